/** Draws a suggested move on the board, or puts it in words, for hints, reviews and lessons. */

import { arrow, HINT_COLOUR } from "../kit/arrow.js";
import { append, svg } from "../kit/dom.js";
import { distance, rectAttributes } from "../kit/geometry.js";

/** @import { Hint } from "../client/types.js" */
/** @import { Spot } from "../kit/types.js" */
/** @import { Presenter } from "./presenter.js" */

const WARNING_COLOUR = "#ff6a4d";

/** @param {Presenter} presenter @param {string} move @param {string[]} moves @returns {Spot[]} */
function spotsOf({ board, position, gestures }, move, moves) {
  const path = board.choices(moves, position?.view).find((choice) => choice.move === move)?.path;
  return (path ?? []).flatMap((id) => gestures.spots.get(id) ?? []);
}

/** @param {Presenter} presenter @param {string} move @param {string[]} moves */
export function describeMove(presenter, move, moves) {
  const labels = new Set(spotsOf(presenter, move, moves).map(({ label }) => label));
  const button = presenter.screen.main.querySelector(".actions .hinted");
  return (
    button?.textContent ?? presenter.board.describeMove?.(move) ?? ([...labels].join("; ") || move)
  );
}

/**
 * Rings a move's spots and joins them with an arrow. A warning is red.
 * @param {Presenter} presenter @param {string} move @param {string[]} moves
 */
export function drawHint(presenter, move, moves, isWarning = false) {
  const { screen, board, position } = presenter;
  presenter.clearHint();
  for (const button of screen.main.querySelectorAll(".actions [data-move]")) {
    button.classList.toggle("hinted", button.getAttribute("data-move") === move);
  }
  const custom = board.renderHint?.(move, position?.view);
  const all = custom ? [] : spotsOf(presenter, move, moves);
  const spots = all.filter((spot, index) => !index || distance(spot, all[index - 1]) > 1);
  const ends = [...new Set([spots[0], spots.at(-1)])].flatMap((spot) => spot ?? []);
  const rects = ends.map(({ x, y, r, w = 2 * r, h = 2 * r }) => rectAttributes({ x, y, w, h, r }));
  const rings = ["edge", "ring"].map((kind) =>
    rects.map((rect) => svg`<rect class="${kind}" ${rect}/>`),
  );
  const unit = Math.min(...spots.map(({ r, w = 2 * r, h = 2 * r }) => Math.min(w, h))) / 80;
  const points = spots.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
  const [kind, colour] = isWarning ? ["hint harmful", WARNING_COLOUR] : ["hint", HINT_COLOUR];
  const route =
    points.length > 1 && svg`<g transform="scale(${unit})">${arrow(points, colour, 22)}</g>`;
  append(screen.svg, svg`<g class="${kind}" aria-hidden="true">${custom ?? rings}${route}</g>`);
}

/** Translates a hint's reason. A `seat` fact also supplies `name`. @param {Presenter} presenter @param {Hint} hint */
export function hintReason(presenter, { reason: { code, facts } }) {
  const name = typeof facts.seat === "number" ? presenter.playerName(facts.seat) : "";
  return presenter.screen.game.t(`hint.${code}`, { name, ...facts });
}
