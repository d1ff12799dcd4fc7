/** Laying out a list as large as it can be, with all of it on the screen. */

import { range } from "../kit/geometry.js";

/**
 * Chooses the number of columns, and the size of type.
 * @param {HTMLElement} list It fills the room that it may have.
 * @param {{width: number, height: number}} item In ems.
 * @param {number} largest The largest type, as a share of the screen's height.
 */
export function fit(list, item, largest) {
  const [{ clientWidth, clientHeight }, count] = [list, Math.max(1, list.childElementCount)];
  const ways = range(count).map((below) => {
    const [columns, rows] = [below + 1, Math.ceil(count / (below + 1))];
    const across = clientWidth / (columns * item.width);
    const size = Math.min(across, clientHeight / (rows * item.height), largest * innerHeight);
    return { columns, rows, size };
  });
  const { columns, rows, size } = ways.reduce((best, way) => (way.size > best.size ? way : best));
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(rows));
  list.style.setProperty("--tallest", `${item.height + 1.1}em`);
  list.style.fontSize = `${Math.floor(size)}px`;
}
