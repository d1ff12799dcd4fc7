/** A position on its game's real board, as a picture that cannot be touched. */

import { COLOURS } from "../kit/colours.js";
import { append, find, html, setContent } from "../kit/dom.js";
import { seatName } from "../ui/seats.js";

/** @import { GameWithBoard, Snapshot } from "../client/types.js" */

/** The room that the board is told it has, so that it is laid out as on a tablet. */
const SIZE = { width: 800, height: 600 };

/** Gives a function that shows a later view. @param {HTMLElement} frame @param {GameWithBoard} game @param {Pick<Snapshot, "options" | "seats" | "you" | "view">} position */
export function drawPicture(frame, game, { options, seats, you, view }) {
  setContent(frame, []);
  frame.inert = true;
  /** @type {SVGSVGElement} */
  const svg = append(frame, html`<svg class="board ${game.id}"><g></g></svg>`);
  const nothing = () => {};
  const board = game.createBoard({
    svg,
    layer: find(svg, "g"),
    options,
    players: seats.length,
    t: game.t,
    name: (seat) => seatName(seats, seat),
    colour: (seat) => COLOURS[game.colours[seat]],
    isMine: () => false,
    isShared: () => false,
    isLive: () => false,
    narrate: nothing,
    announce: nothing,
    announceOnce: nothing,
    setScore: nothing,
    play: nothing,
    chooseSpot: async () => null,
    waitForContinue: async () => {},
    dialog: () => document.createElement("dialog"),
    dropOffset: () => null,
  });
  const show = (/** @type {unknown} */ shown) =>
    board.render({ view: shown, turn: null, nearSeat: you[0] ?? 0, ...SIZE });
  show(view);
  return show;
}
