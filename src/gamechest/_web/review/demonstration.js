/** Plays on the board what a mistake leads to, or what it missed. */

import { drawHint } from "../board/hint-marks.js";
import { wait } from "../kit/animation.js";

/** @import { Presenter } from "../board/presenter.js" */
/** @import { Ply } from "../client/types.js" */
/** @import { LinePly, Mistake } from "./types.js" */

/** Long enough for a child to find the arrow before its piece moves. */
const POINTING_MS = 900;

/** @param {Mistake} mistake */
const isMissed = ({ line, move }) => line[0].move !== move;

/** Whether a mistake's line is more than the move itself. @param {Mistake} mistake */
export const hasMoreToShow = (mistake) => isMissed(mistake) || mistake.line.length > 1;

/** On the position after a mistake, points at the reply that punishes it. @param {Presenter} presenter @param {Mistake} mistake */
export function pointAtReply(presenter, mistake) {
  const reply = isMissed(mistake) ? undefined : mistake.line[1];
  if (reply) drawHint(presenter, reply.move, [reply.move], true);
}

/** @param {Presenter} presenter @param {Mistake} mistake @param {Ply} before @param {Ply} played */
export async function demonstrate(presenter, mistake, before, played) {
  /** @param {Omit<LinePly, "move">} ply @param {string} move @param {boolean} isWarning */
  async function play(ply, move, isWarning) {
    drawHint(presenter, move, [move], isWarning);
    await wait(POINTING_MS);
    await presenter.animate(ply.events, ply.view);
    presenter.draw(ply);
  }

  // The reason stays on show, so the board's own account of each move is only spoken.
  presenter.isNarrating = false;
  try {
    presenter.draw(before);
    if (isMissed(mistake)) {
      await play(played, mistake.move, true);
      await wait(POINTING_MS);
      presenter.draw(before);
    }
    for (const ply of mistake.line) await play(ply, ply.move, !isMissed(mistake));
  } finally {
    presenter.isNarrating = true;
  }
}
