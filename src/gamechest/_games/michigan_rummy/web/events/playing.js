/** Animates the events of play: cards, misses, stops and payments. */

import { wait } from "../../../../_web/kit/animation.js";
import { svg } from "../../../../_web/kit/dom.js";
import { offsetBy } from "../../../../_web/kit/geometry.js";
import { sound } from "../../../../_web/kit/sound.js";
import { fly, showGain, tossChips } from "../animation.js";
import { cardFace, rankOf, suitOf } from "../art/cards.js";
import { neededArt, runPoses } from "../art/middle.js";
import { bubble, chipsPosition } from "../art/seats.js";
import { ranksWithSuit, roundedRect, wellChipsPosition } from "../art.js";
import { bySuit, cardName, cardNames } from "../descriptions.js";

/** @import { Renderer } from "../renderer.js" */

/** @param {Renderer} renderer @param {number} seat @param {string} card @param {boolean} leads */
export async function play(renderer, seat, card, leads) {
  const { stage, view, layout, hand } = renderer;
  const facts = { name: stage.name(seat), card: cardName(stage.t, card, "played") };
  stage.narrate(leads ? stage.t("story.lead", facts) : stage.t("story.play", facts));
  const isNear = seat === layout.fanned;
  const held = isNear ? hand.take(card) : renderer.take(seat, card);
  const [offered, dropOffset] = [renderer.offered.take(), stage.dropOffset()];
  const start = offered ?? held;
  const isFirst = view.runs.at(-1)?.at(-1)?.[0] !== seat || leads;
  const goal = runPoses(layout.middle, 1)[0];
  // A card is first raised clear of the hand, so that its owner sees which it is.
  const drawn = { ...start, y: start.y - 42, turn: 0 };
  const dropped = dropOffset && isFirst && { ...start, ...offsetBy(start, dropOffset) };
  const route = isNear && !offered && !dropped ? [start, drawn, goal] : [dropped || start, goal];
  view.held[seat] -= 1;
  view.hand &&= view.hand.filter((held) => held !== card);
  if (leads) view.runs.push([]);
  renderer.renderSeats();
  renderer.renderRun(false);
  await Promise.all([
    fly(renderer.flights, cardFace(card), route, isNear ? 260 : 400),
    isNear && hand.spread(layout),
  ]);
  sound.card();
  view.runs.at(-1)?.push([seat, card]);
  renderer.renderRun(false);
  renderer.patchLayer("sign");
  await wait(80);
}

/** @param {Renderer} renderer @param {number} seat @param {string} card @param {number} points */
export async function miss(renderer, seat, card, points) {
  const { stage, layout } = renderer;
  const facts = { name: stage.name(seat), card: cardName(stage.t, card, "lacked") };
  stage.narrate(points ? stage.t("story.miss_and_pay", facts) : stage.t("story.miss", facts));
  const cross = svg`<path d="M-25,-5 l10,10 m0,-10 l-10,10" stroke="#7a4a26" stroke-width="3" stroke-linecap="round"/>`;
  renderer.patchLayer(
    "speech",
    bubble(
      layout.seats[seat],
      svg`${cross}${ranksWithSuit([rankOf(card)], suitOf(card), 8, 0, 16)}`,
    ),
  );
  if (!points) return wait(200);
  renderer.addPoints(seat, -points);
  await tossChips(
    renderer.flights,
    points,
    chipsPosition(layout.seats[seat]),
    wellChipsPosition(layout.wells.kitty),
    340,
  );
  renderer.addToSpace("kitty", points);
}

/** @param {Renderer} renderer @param {string | null} card @param {string} reason */
export async function stop(renderer, card, reason) {
  const { t, narrate } = renderer.stage;
  if (reason === "missing") await wait(200);
  narrate(t(`story.stop.${reason}`, { card: card ? cardName(t, card, "lacked") : "" }));
  if (card)
    renderer.patchLayer("sign", neededArt(renderer.layout.middle, card, t("label.stop"), true));
  renderer.renderRun(true);
  sound.wood(0.7);
  await wait(500);
}

/** @param {Renderer} renderer @param {number} seat @param {string} space @param {number} count */
export async function collect(renderer, seat, space, count) {
  const { stage, layout } = renderer;
  const facts = { name: stage.name(seat), count, ranks: stage.options.run_space };
  stage.narrate(stage.t(`story.collect.${space}`, facts));
  renderer.patchLayer(
    "highlights",
    svg`<rect class="won" ${roundedRect(layout.wells[space], 9, 1)}/>`,
  );
  sound.good();
  await wait(350);
  renderer.addToSpace(space, -count);
  await receive(renderer, seat, count, wellChipsPosition(layout.wells[space]));
  renderer.patchLayer("highlights");
}

/** @param {Renderer} renderer @param {{seat: number, to: number, points: number, reason: string}} payment */
export async function pay(renderer, { seat, to, points, reason }) {
  const { stage, layout, view } = renderer;
  const isShort = reason === "cards" && points < view.held[seat];
  const facts = { name: stage.name(seat), other: stage.name(to), count: points };
  stage.narrate(stage.t(`story.pay.${isShort ? "all" : reason}`, facts));
  await wait(350);
  renderer.addPoints(seat, -points);
  await receive(renderer, to, points, chipsPosition(layout.seats[seat]));
}

/** @param {Renderer} renderer @param {number} seat @param {number} points @param {{x: number, y: number}} from */
async function receive(renderer, seat, points, from) {
  const purse = chipsPosition(renderer.layout.seats[seat]);
  await tossChips(renderer.flights, points, from, purse);
  renderer.addPoints(seat, points);
  // Not awaited: the number keeps rising during the next event.
  showGain(renderer.flights, points, purse);
  await wait(250);
}

/** @param {Renderer} renderer @param {number} out @param {string[][]} hands */
export async function reveal(renderer, out, hands) {
  const { stage } = renderer;
  await wait(500);
  stage.narrate(stage.t("story.reveal", { name: stage.name(out) }));
  for (const [seat, cards] of hands.entries()) {
    const facts = { name: stage.name(seat), cards: bySuit(stage.t, cards) };
    if (cards.length) stage.announce(stage.t("spoken.shown", facts));
  }
  Object.assign(renderer.view, { shown: hands, hand: null });
  renderer.renderAll();
  sound.card();
  await wait(1500);
}

/** @param {Renderer} renderer @param {number} seat @param {string} kind @param {string[]} cards */
export async function poker(renderer, seat, kind, cards) {
  const { t, name, narrate, announce } = renderer.stage;
  narrate(t("story.poker", { name: name(seat), hand: t(`poker.${kind}`) }));
  announce(cardNames(t, cards));
  renderer.showHands([[seat, cards]]);
  sound.card();
  await wait(2200);
  renderer.renderMiddle();
}
