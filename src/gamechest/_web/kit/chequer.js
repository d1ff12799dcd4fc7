/** The board of 64 squares, for any game played on one. A square is 100 wide, and a1 is cell 0. */

import { range } from "./geometry.js";
import { add, put, svg } from "./markup.js";
import { material, slab } from "./materials.js";

/** @import { Markup } from "./markup.js" */
/** @import { Marks, Point, Spot } from "./types.js" */

export const SQUARE = 100;
const SIDE = 8 * SQUARE;
const [LIGHT, DARK] = ["#f3dcb2", "#b57d49"];
/** Room beside the board for each player's captures. */
const TRAY = 70;

/** @param {number} cell */
export const isDark = (cell) => (cell + (cell >> 3)) % 2 === 0;

/** @param {number} cell @returns {Point} Its centre, with a1 at bottom left unless `isTurned`. */
export function centreOf(cell, isTurned = false) {
  const seen = isTurned ? 63 - cell : cell;
  return { x: ((seen % 8) + 0.5) * SQUARE, y: (7.5 - (seen >> 3)) * SQUARE };
}

/** @param {Point} centre */
export const squareAt = ({ x, y }) =>
  svg`x="${x - SQUARE / 2}" y="${y - SQUARE / 2}" width="${SQUARE}" height="${SQUARE}"`;

/** The bare board, which looks the same from either side. @param {number} [frame] Its border. */
export function woodwork(frame = 26) {
  const field = svg`width="${SIDE}" height="${SIDE}"`;
  const darks = range(64)
    .filter(isDark)
    .map((cell) => svg`<rect ${squareAt(centreOf(cell))}/>`);
  const whole = SIDE + 2 * frame;
  return svg`${slab({ x: -frame, y: -frame, w: whole, h: whole, r: frame * 0.7, depth: 9 })}
    <rect ${field} fill="${LIGHT}"/><g fill="${DARK}">${darks}</g>
    <rect ${field} fill="${material.grain}" opacity="0.45"/>
    <rect ${field} fill="none" stroke="#3d200b" stroke-width="3"/>`;
}

/** Lettering in a corner of a square. @param {Point} at @param {number} cell @param {string} text */
export const coordinate = ({ x, y }, cell, text) =>
  svg`<text class="coordinate" x="${x}" y="${y}" fill="${isDark(cell) ? "#fdf0d5" : "#7d4c1e"}">${text}</text>`;

/** A dot where a piece can go, or a ring. @param {string} spot @param {Point} centre @param {boolean} takes */
export const way = (spot, { x, y }, takes) =>
  svg`<circle class="${takes ? "ring" : "dot"}" data-square="${spot}" cx="${x}" cy="${y}" r="${takes ? 44 : 15}"/>`;

/** The board at a table. Its layers, from the bottom: wood, letters, lights, marks, pieces, top. */
export class Chequer {
  isTurned = false;
  #isWide = false;
  #frame = 0;

  /** @param {{svg: SVGSVGElement, layer: SVGGElement}} stage @param {(spot: string) => number} cellOf */
  constructor(stage, cellOf) {
    this.svg = stage.svg;
    this.cellOf = cellOf;
    const layer = (/** @type {string} */ name) => add(stage.layer, svg`<g class="${name}"></g>`);
    this.wood = layer("wood");
    this.letters = layer("letters");
    this.lights = layer("lights");
    this.marks = layer("marks");
    this.pieces = layer("pieces");
    this.top = layer("top");
    stage.svg.classList.add("chequer");
  }

  /** A phone gets a thin frame, to keep the squares large. @param {number} width @param {number} height @param {boolean} isTurned */
  fit(width, height, isTurned) {
    const frame = Math.min(width, height) < 500 ? 7 : 26;
    if (frame !== this.#frame) put(this.wood, woodwork(frame));
    [this.isTurned, this.#isWide, this.#frame] = [isTurned, width > height, frame];
    const [x, y] = this.#isWide ? [frame + TRAY, frame + 12] : [frame + 1, frame + TRAY];
    this.svg.setAttribute("viewBox", `${-x} ${-y} ${SIDE + 2 * x} ${SIDE + 2 * y}`);
  }

  /** @param {string} spot */
  centre(spot) {
    return centreOf(this.cellOf(spot), this.isTurned);
  }

  /** Where a capture lies beside the board. @param {boolean} isNear Whose it is. @param {number} along From 0 to 800. @returns {Point} */
  tray(isNear, along) {
    const out = this.#frame + TRAY / 2;
    if (!this.#isWide) return { x: along, y: isNear ? SIDE + out + 8 : -out };
    return isNear ? { x: SIDE + out + 4, y: SIDE - along } : { x: -out - 4, y: along };
  }

  /** @param {string} id @param {string} label @returns {Spot} */
  spot(id, label) {
    return { id, label, ...this.centre(id), w: SQUARE, h: SQUARE, r: 4 };
  }

  /** @param {string[]} spots @param {string} kind A class in chequer.css. @returns {Markup[]} */
  tint(spots, kind) {
    return spots.map(
      (spot) => svg`<rect class="${kind}" data-square="${spot}" ${squareAt(this.centre(spot))}/>`,
    );
  }

  /** Dots where the picked piece can go, and rings where it takes. @param {Marks} marks @param {(spot: string) => boolean} takes */
  mark({ path, targets, pointed, premove }, takes) {
    const ways = [...targets].map((spot) =>
      spot === pointed ? this.tint([spot], "aimed") : way(spot, this.centre(spot), takes(spot)),
    );
    put(this.marks, svg`${this.tint(premove, "premove")}${this.tint(path, "picked")}${ways}`);
  }
}
