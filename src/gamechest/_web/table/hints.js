/** The Hint button, which asks the server for a good move and shows it with its reason. */

import { describeMove, drawHint, hintReason } from "../board/hint-marks.js";
import { onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { iconButton } from "../ui/icons.js";
import { readAloud } from "../ui/speech.js";

/** @import { Presenter } from "../board/presenter.js" */
/** @import { Hint, Snapshot } from "../client/types.js" */
/** @import { TableSession } from "./session.js" */

export class Hints {
  /** @type {Snapshot | null} The current snapshot, while this device may move. */
  #position = null;
  /** @type {Hint & {at: number} | null} */
  #cached = null;
  #isRequesting = false;

  /** @param {Presenter} presenter @param {TableSession} session */
  constructor(presenter, session) {
    this.presenter = presenter;
    this.session = session;
    onAction(presenter.screen.main, { hint: () => this.#request() });
  }

  /** The buttons to show beside the prompt. @param {string[]} moves */
  buttons(moves) {
    return this.session.roster.hints && moves.length > 1
      ? [iconButton("hint", "bulb", t("hint"))]
      : [];
  }

  /** Call this after moves are enabled: it restores a cached hint, which a redraw erases. @param {Snapshot | null} position */
  setPosition(position) {
    this.#position = position;
    const [cached, { presenter }] = [this.#cached, this];
    if (cached && cached.at === position?.at) drawHint(presenter, cached.move, position.moves);
  }

  async #request() {
    const [position, { screen }] = [this.#position, this.presenter];
    if (!position || this.#isRequesting) return;
    this.#isRequesting = true;
    screen.narrate(t("hint.thinking"));
    try {
      const hint =
        this.#cached?.at === position.at
          ? this.#cached
          : await this.session.post("hint", { at: position.at });
      if (this.#position?.at !== position.at || !this.presenter.isLive) return;
      this.#cached = { ...hint, at: position.at };
      this.setPosition(this.#position);
      screen.setPrompt(position.turn, t("hint.try"), "");
      const line = t("hint.line", { reason: hintReason(this.presenter, hint) });
      const move = describeMove(this.presenter, hint.move, position.moves);
      screen.announce(t("hint.move", { move }));
      screen.narrate(line);
      readAloud(`${t("hint.try")} ${line}`);
    } catch (error) {
      if (this.#position?.at === position.at) screen.showError(error);
    } finally {
      this.#isRequesting = false;
    }
  }
}
