/** Renders the board from `view`, a copy which each event's animation updates. */

import { svg } from "../../../_web/kit/dom.js";
import { range } from "../../../_web/kit/geometry.js";
import { createLayers, flightLayer } from "../../../_web/kit/layers.js";
import { material } from "../../../_web/kit/materials.js";
import { memoize, patch } from "../../../_web/kit/patch.js";
import { setStaticContent } from "../../../_web/kit/static-layer.js";
import { allHandsArt, handAreas } from "./art/all-hands.js";
import { rankOf, suitOf } from "./art/cards.js";
import { faceDownFan, IVORY, leadArt, neededArt, runArt, shownArt } from "./art/middle.js";
import {
  cardsPosition,
  dealerButton,
  dealerButtonPosition,
  extraArt,
  extraPosition,
  seatArt,
} from "./art/seats.js";
import { fittedText, HEARTS, roundedRect, trayArt, wellChips } from "./art.js";
import { Buttons } from "./input.js";
import { Layout } from "./layout.js";
import { OfferedCard } from "./offered-card.js";
import { Hand } from "./pieces.js";

/** @import { Colour } from "../../../_web/kit/colours.js" */
/** @import { Markup } from "../../../_web/kit/dom.js" */
/** @import { Stage } from "../../../_web/kit/types.js" */
/** @import { Pose, View } from "./types.js" */

const LAYERS = /** @type {const} */ ([
  "background",
  "wells",
  "highlights",
  "seats",
  "run",
  "sign",
  "keys",
  "hand",
  "spread",
  "speech",
  "offered",
]);
const EXTRA_HAND_PHASES = ["choose", "bid", "unsold"];

export class Renderer {
  #layoutKey = "";
  /** Whether the buttons fill the middle, which moves the extra hand to its own panel. */
  #hasButtons = false;
  /** Each chip or card that lands changes one seat or space, while others are still in flight. */
  #seatArt = memoize(seatArt);
  #wellChips = memoize(wellChips);

  /** @param {Stage} stage @param {View} view */
  constructor(stage, view) {
    this.layers = createLayers(stage.layer, LAYERS);
    this.stage = stage;
    this.view = view;
    this.layout = new Layout(1, 1, stage.players, 0, null);
    this.hand = new Hand(this.layers.hand);
    this.offered = new OfferedCard(this.layers.offered);
    this.buttons = new Buttons(stage.t, stage.options.extra_hand === "swap_or_sell");
  }

  get flights() {
    return flightLayer(this.stage);
  }

  /** @param {(typeof LAYERS)[number]} name @param {Markup | Markup[]} [art] Each item of a list is diffed separately. */
  patchLayer(name, art = []) {
    patch(this.layers[name], [art].flat());
  }

  /** @param {View} view @param {number} nearSeat @param {number} width @param {number} height */
  render(view, nearSeat, width, height) {
    const { players, isMine } = this.stage;
    const own = range(players).some(isMine) ? "fan" : null;
    const hands = view.open ? "spread" : own;
    const layoutKey = `${width} ${height} ${nearSeat} ${hands}`;
    if (layoutKey !== this.#layoutKey)
      this.#setLayout(new Layout(width, height, players, nearSeat, hands));
    this.#layoutKey = layoutKey;
    this.view = structuredClone(view);
    this.offered.take();
    this.#hasButtons = this.buttons.boxes(view, this.layout.middle).length > 0;
    this.renderAll();
    this.renderButtons();
  }

  /** @param {Layout} layout */
  #setLayout(layout) {
    const [{ felt }, { t, options, svg: board }] = [layout, this.stage];
    const names = { pot: t("space.pot"), kitty: t("space.kitty"), run: options.run_space };
    this.layout = layout;
    board.setAttribute("viewBox", `0 0 ${felt.w} ${felt.h}`);
    setStaticContent(
      this.layers.background,
      svg`<rect ${roundedRect(felt, 14, -1)} fill="${material.felt}" stroke="#5a3214" stroke-width="2.5"/>${trayArt(layout, names)}`,
    );
  }

  renderAll() {
    this.renderWells();
    this.renderSeats();
    this.renderHand();
    this.renderMiddle();
  }

  renderWells() {
    const { wells } = this.layout;
    this.patchLayer(
      "wells",
      Object.entries(this.view.spaces).map(
        ([space, points]) =>
          svg`<g data-space="${space}">${this.#wellChips(wells[space], points)}</g>`,
      ),
    );
  }

  renderSeats() {
    const [{ view, layout, stage }, { t }] = [this, this.stage];
    const seats = layout.seats.flatMap((plaque, seat) =>
      this.#seatArt(plaque, {
        name: stage.name(seat),
        colour: stage.colour(seat),
        held: view.shown ? 0 : view.held[seat],
        points: view.points[seat],
        isMoving: seat === view.turn,
        isDealer: seat === view.dealer,
      }),
    );
    const title = EXTRA_HAND_PHASES.includes(view.phase) ? t("label.extra") : t("label.dead");
    const [button, { note }] = [dealerButtonPosition(layout.seats[view.dealer]), layout];
    this.patchLayer("seats", [
      ...seats,
      extraArt(layout.extra, title, this.#isExtraInMiddle ? 0 : view.extra),
      svg`<g transform="translate(${button.x} ${button.y})">${dealerButton(t("label.dealer_initial"))}</g>
        ${fittedText(t("label.deal", { deal: view.deal, deals: view.deals }), note.x, note.y, 13, IVORY, note.w)}`,
    ]);
  }

  renderHand() {
    const { hand, held, shown, open, turn } = this.view;
    const { fanned, spread } = this.layout;
    this.patchLayer("spread", open ? allHandsArt(this.stage, spread, open, turn) : []);
    // Once the hands are shown, they lie in the middle.
    const cards = shown || fanned === null ? [] : (hand ?? range(held[fanned]).map(() => null));
    this.hand.render(this.layout, cards, this.payCards());
  }

  /** The cards in hand that are pictured on a space with chips in it. */
  payCards() {
    const [hand, { spaces }] = [this.view.hand ?? [], this.view];
    /** @type {string[]} */
    const three = this.stage.options.run_space.split("-");
    /** @param {string} card @param {string} space @param {string[]} ranks */
    const wins = (card, space, ranks) =>
      spaces[space] > 0 &&
      ranks.includes(rankOf(card)) &&
      ranks.every((rank) => hand.includes(rank + suitOf(card)));
    return new Set(
      hand.filter(
        (card) =>
          wins(card, "run", three) ||
          (suitOf(card) === "H" && Object.entries(HEARTS).some((each) => wins(card, ...each))),
      ),
    );
  }

  renderMiddle() {
    const [{ view }, { middle }, { t }] = [this, this.layout, this.stage];
    const colour = view.colour ?? "any";
    if (view.shown) {
      this.showHands(view.shown.map((cards, seat) => [seat, cards]));
      return;
    }
    this.renderRun(view.phase === "lead");
    if (view.needed) this.patchLayer("sign", neededArt(middle, view.needed, t("label.needed")));
    else if (view.phase === "lead") {
      this.patchLayer("sign", leadArt(middle, colour, t(`label.lead.${colour}`)));
    } else if (this.#isExtraInMiddle && view.extra) {
      const { x, y, scale } = this.extraPose;
      const caption = view.phase === "bid" ? this.#bidCaption() : t("label.extra");
      this.patchLayer(
        "sign",
        svg`<g transform="translate(${x} ${y})">${faceDownFan(view.extra, scale, 96)}</g>
          ${fittedText(caption, x, y + 70 * scale + 24, 14, IVORY, middle.w - 10)}`,
      );
    } else this.patchLayer("sign");
  }

  /** @param {boolean} isStopped */
  renderRun(isStopped) {
    this.patchLayer(
      "run",
      runArt(this.layout.middle, this.#coloured(this.view.runs.at(-1) ?? []), isStopped),
    );
  }

  /** Lays hands face up in the middle. @param {[seat: number, cards: string[]][]} hands */
  showHands(hands) {
    this.patchLayer("run");
    this.patchLayer(
      "sign",
      shownArt(this.layout.middle, this.#coloured(hands.filter(([, cards]) => cards.length))),
    );
  }

  /** @template Item @param {[number, Item][]} pairs @returns {[Colour, Item][]} */
  #coloured(pairs) {
    return pairs.map(([seat, item]) => [this.stage.colour(seat), item]);
  }

  renderButtons() {
    this.patchLayer("keys", this.buttons.art(this.view, this.layout.middle, this.#bidCaption()));
  }

  #bidCaption() {
    const [{ bid }, { t }] = [this.view, this.stage];
    return bid ? t("label.top_bid", { count: bid }) : t("label.for_sale");
  }

  get #isExtraInMiddle() {
    return EXTRA_HAND_PHASES.includes(this.view.phase) && !this.#hasButtons;
  }

  /** @returns {Pose} */
  get extraPose() {
    const { middle, extra } = this.layout;
    const inMiddle = { x: middle.x, y: middle.y - 14, scale: 0.52, turn: 0 };
    return this.#isExtraInMiddle ? inMiddle : extraPosition(extra);
  }

  /** Where a seat's cards are, as one packet. @param {number} seat @returns {Pose} */
  handPose(seat) {
    const { layout } = this;
    return seat === layout.fanned ? layout.fan(1)[0] : cardsPosition(layout.seats[seat]);
  }

  /** Removes a card from a hand that is not fanned, and returns its pose. @param {number} seat @param {string} card @returns {Pose} */
  take(seat, card) {
    const hand = this.view.open?.[seat];
    if (!hand) return this.handPose(seat);
    const area = handAreas(this.layout.spread, this.stage.players).areas[seat];
    const at = area.place(hand.indexOf(card));
    hand.splice(hand.indexOf(card), 1);
    this.renderHand();
    return { ...at, scale: 0.2, turn: 0 };
  }

  /** Changes a seat's chips, and its score with them. @param {number} seat @param {number} by */
  addPoints(seat, by) {
    this.view.points[seat] += by;
    this.stage.setScore(seat, String(this.view.points[seat]));
    this.renderSeats();
  }

  /** @param {string} space @param {number} by */
  addToSpace(space, by) {
    this.view.spaces[space] += by;
    this.renderWells();
  }
}
