/**
 * Animates the events before play: choosing the dealer, the stakes, the deal and the extra hand.
 */

import { wait } from "../../../../_web/kit/animation.js";
import { range, sum } from "../../../../_web/kit/geometry.js";
import { sound } from "../../../../_web/kit/sound.js";
import { fly, tossChips } from "../animation.js";
import { cardBack } from "../art/cards.js";
import { faceDownFan } from "../art/middle.js";
import { bubble, chipsPosition, extraPosition } from "../art/seats.js";
import { fittedText, wellChipsPosition } from "../art.js";
import { bySuit } from "../descriptions.js";

/** @import { Renderer } from "../renderer.js" */
/** @import { View } from "../types.js" */

/** @param {Renderer} renderer @param {Partial<View>} changes */
function clearTable(renderer, changes) {
  const held = renderer.view.held.map(() => 0);
  const bare = { hand: null, extra: 0, runs: [], needed: null, shown: null, turn: null };
  const open = renderer.view.open?.map(() => []);
  Object.assign(renderer.view, { ...bare, held, open, phase: "choose", ...changes });
  renderer.patchLayer("keys");
  renderer.renderAll();
}

/** The opening events start from the view that follows them, so this first resets the board. @param {Renderer} renderer @param {number} dealer */
export async function chooseDealer(renderer, dealer) {
  const { stage, view } = renderer;
  const spaces = Object.fromEntries(Object.keys(view.spaces).map((space) => [space, 0]));
  clearTable(renderer, { spaces });
  for (const seat of range(stage.players)) {
    renderer.addPoints(seat, stage.options.starting_points - view.points[seat]);
  }
  for (const left of range(7).reverse()) {
    view.dealer = view.turn = (dealer + left * (stage.players - 1)) % stage.players;
    renderer.renderSeats();
    sound.wood(0.4);
    await wait(190 - left * 18);
  }
  stage.narrate(stage.t("story.lot", { name: stage.name(dealer) }));
  await wait(700);
}

/** Keeps the last deal's hands on screen until the player on this device continues. @param {Renderer} renderer @param {View} after */
export async function waitForNextDeal(renderer, after) {
  const { stage } = renderer;
  const count = sum(Object.values(renderer.view.spaces));
  const name = stage.name(renderer.view.held.indexOf(0));
  stage.narrate(stage.t(count ? "story.left_over" : "story.cleared", { name, count }));
  await stage.waitForContinue(stage.t("next_deal"));
  clearTable(renderer, { deal: after.deal, dealer: after.dealer, phase: after.phase });
}

/** @param {Renderer} renderer @param {number} seat @param {Record<string, number>} spaces */
export async function stake(renderer, seat, spaces) {
  const [{ stage, layout }, paid] = [renderer, Object.entries(spaces)];
  const [name, count] = [stage.name(seat), sum(Object.values(spaces))];
  const isEven = count > 0 && paid.every(([, points]) => points === paid[0][1]);
  const each = { name, count: paid[0][1] };
  stage.narrate(
    isEven ? stage.t("story.stake", each) : stage.t("story.short_stake", { name, count }),
  );
  renderer.view.turn = seat;
  await Promise.all(
    paid.map(async ([space, points], index) => {
      await wait(index * 45);
      renderer.addPoints(seat, -points);
      await tossChips(
        renderer.flights,
        points,
        chipsPosition(layout.seats[seat]),
        wellChipsPosition(layout.wells[space]),
      );
      renderer.addToSpace(space, points);
    }),
  );
  await wait(isEven ? 80 : 900);
}

/** @param {Renderer} renderer @param {number} dealer @param {View} after */
export async function deal(renderer, dealer, after) {
  const { stage, view, layout } = renderer;
  const [players, circuits] = [stage.players, 4];
  stage.narrate(stage.t("story.deal", { name: stage.name(dealer) }));
  Object.assign(view, { turn: dealer, phase: after.phase === "lead" ? "deal" : "choose" });
  const deck = { x: layout.middle.x, y: layout.middle.y, scale: 0.5, turn: 0 };
  await fly(renderer.flights, cardBack(), [renderer.handPose(dealer), deck], 260);
  await Promise.all(
    range(circuits * (players + 1)).map(async (card) => {
      const [place, circuit] = [card % (players + 1), Math.floor(card / (players + 1)) + 1];
      const seat = place < players ? (dealer + 1 + place) % players : null;
      await wait(card * 60);
      sound.card(0.5);
      const goal = seat === null ? extraPosition(layout.extra) : renderer.handPose(seat);
      await fly(renderer.flights, cardBack(), [deck, { ...goal, turn: 180 }], 280);
      if (seat !== null) view.held[seat] = Math.ceil((after.held[seat] * circuit) / circuits);
      renderer.renderSeats();
      if (seat === layout.fanned) renderer.renderHand();
    }),
  );
  view.extra = after.extra;
  renderer.renderSeats();
  if (after.hand) await revealOwnHand(renderer, after);
}

/** Skipped on a shared screen, where the next player could replay the announcement. @param {Renderer} renderer @param {View} view */
function announceHand({ stage }, { hand }) {
  if (!hand || stage.isShared()) return;
  stage.announce(stage.t("describe.hand", { cards: bySuit(stage.t, hand) }));
}

/** @param {Renderer} renderer @param {View} after */
async function revealOwnHand(renderer, after) {
  const { hand, layout } = renderer;
  await hand.gather(layout.fan(1)[0]);
  renderer.view.hand = after.hand && [...after.hand];
  renderer.renderHand();
  announceHand(renderer, after);
  sound.card();
  await hand.spread(layout, layout.fan(1)[0]);
}

/** @param {Renderer} renderer @param {number} seat @param {string} text @param {string} story */
export async function declare(renderer, seat, text, story) {
  renderer.stage.narrate(story);
  renderer.patchLayer(
    "speech",
    bubble(renderer.layout.seats[seat], fittedText(text, 0, 0, 15, "#35220f", 56)),
  );
  sound.wood(0.5);
  await wait(750);
  renderer.patchLayer("speech");
}

/** @param {Renderer} renderer @param {number} seat @param {View} after */
export async function swap(renderer, seat, after) {
  const { stage, view, layout } = renderer;
  const [own, extra, isNear] = [
    renderer.handPose(seat),
    renderer.extraPose,
    seat === layout.fanned,
  ];
  stage.narrate(stage.t("story.swap", { name: stage.name(seat) }));
  if (isNear) await renderer.hand.gather(own);
  Object.assign(view, { extra: 0, hand: isNear ? null : view.hand });
  view.held[seat] = 0;
  renderer.renderAll();
  sound.card();
  const packet = faceDownFan(5, 1, 40);
  await Promise.all([
    fly(renderer.flights, packet, [own, extraPosition(layout.extra)], 750),
    fly(renderer.flights, packet, [extra, own], 750),
  ]);
  Object.assign(view, structuredClone(after));
  renderer.renderAll();
  if (seat === after.seat) announceHand(renderer, after);
  if (isNear) await renderer.hand.spread(layout, own);
  await wait(isNear && after.hand && !stage.isShared() ? 1600 : 400);
}
