/** A tap on one of the last three counters takes it, and those after it. */

import { range } from "../../../_web/kit/geometry.js";
import { put } from "../../../_web/kit/markup.js";
import { wait } from "../../../_web/kit/pace.js";
import { sound } from "../../../_web/kit/sound.js";
import { centre, row, VIEW_BOX } from "./picture.js";

/** @import { Board, Stage } from "../../../_web/kit/types.js" */

/** @param {Stage} stage @returns {Board<{left: number}, {seat: number, count: number}>} */
export function createBoard({ svg, layer, t, name, narrate }) {
  svg.setAttribute("viewBox", VIEW_BOX);
  return {
    draw: ({ view }) => put(layer, row(view.left)),
    async animate({ seat, count }) {
      narrate(t("took", { name: name(seat), count }));
      for (const _ of range(count)) {
        layer.querySelector(".counter:last-child")?.remove();
        sound.wood();
        await wait(200);
      }
    },
    spots: ({ left }) =>
      range(Math.min(3, left)).map((back) => ({
        id: String(back + 1),
        label: t("take", { count: back + 1 }),
        r: 44,
        ...centre(left - 1 - back),
      })),
    choices: (moves) => moves.map((move) => ({ move, path: [move] })),
    prompt: () => t("prompt"),
    score: () => "",
    standing: () => "",
    describe: ({ left }) => t("left", { count: left }),
  };
}
