/** The socket to a table. It reconnects by itself, and sends a move until it is answered. */

import { ask, Refused } from "../shell/api.js";
import { chest } from "../shell/chest.js";

/** @import { Snapshot } from "../shell/api.js" */

/**
 * @typedef {object} ConnectionHandlers
 * @property {(snapshot: Snapshot) => void} changed
 * @property {(error: Refused) => void} refused A move was not made.
 * @property {(error: Refused) => void} shut The table will not have this device.
 * @property {(isOnline: boolean) => void} online
 */

const ANSWER_MS = 5000;
const LONGEST_RETRY_MS = 2000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{at: number, move: string} | null} */
  #unanswered = null;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} table @param {string | null} key
   * @param {number | null} since The `at` last shown, so that what came after is played.
   * @param {ConnectionHandlers} handlers
   */
  constructor(table, key, since, handlers) {
    this.table = table;
    this.key = key;
    this.since = since;
    this.handlers = handlers;
    this.#connect();
    // A phone that has slept holds a socket that only looks open.
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
  }

  /** `at` makes this safe to repeat: a move counts at most once. @param {number} at @param {string} move */
  send(at, move) {
    this.#unanswered = { at, move };
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(this.#unanswered));
    this.#later(ANSWER_MS, () => this.#lost());
  }

  /** Asks for one seat's view, for as long as its turn lasts. @param {number} seat */
  reveal(seat) {
    this.#connect(seat);
  }

  /** @param {number} [seat] */
  #connect(seat) {
    this.#hangUp();
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/tables/${this.table}/live`);
    let isWelcome = false;
    this.#socket = socket;
    this.#later(ANSWER_MS, () => this.#lost());
    socket.onclose = () => this.#lost();
    socket.onopen = () => {
      socket.send(JSON.stringify({ key: this.key, _since: this.since, _seat: seat }));
      if (this.#unanswered) this.send(this.#unanswered.at, this.#unanswered.move);
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.code && !isWelcome) {
        this.#hangUp();
        return this.handlers.shut(new Refused(message));
      }
      if (!isWelcome) this.#welcomed();
      isWelcome = true;
      this.#receive(message);
    };
  }

  /** @param {Snapshot & {code?: string}} message */
  #receive(message) {
    if (message.code || message.at !== this.#unanswered?.at) {
      this.#unanswered = null;
      clearTimeout(this.#timer);
    }
    // A stale move needs no words: the change that overtook it has already come.
    if (message.code === "stale") return;
    if (message.code) return this.handlers.refused(new Refused({ ...message, code: message.code }));
    this.since = message.at;
    this.handlers.changed(message);
  }

  #welcomed() {
    if (this.#failures) {
      const reloadIfNew = (/** @type {{build: string}} */ { build }) =>
        build !== chest.build && location.reload();
      ask("/_page/build").then(reloadIfNew, () => {});
    }
    this.#failures = 0;
    this.handlers.online(true);
  }

  #lost() {
    this.#hangUp();
    this.handlers.online(false);
    this.#later(Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++), () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} ms @param {() => void} then */
  #later(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
