/** A table's WebSocket. It reconnects by itself, and resends a move until it is answered. */

import { ApiError, request } from "./api.js";
import { catalogue } from "./catalogue.js";
import { openSocket } from "./transport.js";

/** @import { Look, Reaction, Roster, Snapshot, Socket } from "./types.js" */

/**
 * @typedef {object} ConnectionHandlers
 * @property {(snapshot: Snapshot) => void} onSnapshot
 * @property {(roster: Roster) => void} onRoster
 * @property {(reaction: Reaction) => void} onReaction
 * @property {(error: ApiError) => void} onRejected The server rejected a move.
 * @property {(error: ApiError) => void} onFatal The server refused the connection for good.
 * @property {(isOnline: boolean) => void} onOnline
 */

const REPLY_TIMEOUT_MS = 5000;
const PING_INTERVAL_MS = 15_000;
const MAX_RETRY_MS = 2000;
/** Handshake errors that are worth a retry. */
const TRANSIENT_ERRORS = ["no_database", "no_hello"];

export class Connection {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {{at: number, move: string} | null} */
  #pendingMove = null;
  /** @type {{at: number, seat: number, onView: (view: unknown) => void} | null} */
  #pendingLook = null;
  #failures = 0;
  #timer = 0;
  #listeners = new AbortController();

  /**
   * @param {{table: string, key: string | null, isBigScreen: boolean}} target
   * @param {number | null} since The last `at` shown, so that the server sends the later events.
   * @param {ConnectionHandlers} handlers
   */
  constructor(target, since, handlers) {
    this.target = target;
    this.since = since;
    this.handlers = handlers;
    this.#connect();
    // After a phone sleeps, its socket may be dead though it looks open.
    const { signal } = this.#listeners;
    addEventListener("online", () => this.#connect(), { signal });
    const reconnectIfVisible = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", reconnectIfVisible, { signal });
  }

  close() {
    this.#listeners.abort();
    this.#disconnect();
  }

  /** Safe to resend, since the server accepts only one move for each `at`. @param {number} at @param {string} move */
  send(at, move) {
    this.#pendingMove = { at, move };
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(this.#pendingMove));
    this.#setTimer(REPLY_TIMEOUT_MS, () => this.#reconnectLater());
  }

  /** Reconnects to get one seat's private view, until that seat's turn ends. @param {number} seat */
  reveal(seat) {
    this.#connect(seat);
  }

  /**
   * Asks for one seat's private view as of `at`, and again after each reconnection until it comes.
   * @param {number} at @param {number} seat @param {(view: unknown) => void} onView Gets null if refused.
   */
  look(at, seat, onView) {
    this.#pendingLook = { at, seat, onView };
    this.#sendLook();
  }

  #sendLook() {
    if (!this.#pendingLook || this.#socket?.readyState !== WebSocket.OPEN) return;
    const { at, seat } = this.#pendingLook;
    this.#socket.send(`_look ${JSON.stringify({ at, seat })}`);
    this.#setTimer(REPLY_TIMEOUT_MS, () => this.#reconnectLater());
  }

  /** @param {Look} look */
  #receiveLook({ at, seat, view }) {
    const pending = this.#pendingLook;
    if (pending?.at !== at || pending.seat !== seat) return;
    this.#pendingLook = null;
    pending.onView(view);
  }

  /** @param {number} [seat] */
  #connect(seat) {
    this.#disconnect();
    const { table, key, isBigScreen } = this.target;
    const socket = openSocket(`/api/tables/${table}/live`);
    let isAccepted = false;
    this.#socket = socket;
    this.#setTimer(REPLY_TIMEOUT_MS, () => this.#reconnectLater());
    socket.onclose = () => this.#reconnectLater();
    socket.onopen = () => {
      const hello = { key, _since: this.since, _seat: seat, _company: true, _screen: isBigScreen };
      socket.send(JSON.stringify(hello));
      if (this.#pendingMove) this.send(this.#pendingMove.at, this.#pendingMove.move);
      this.#sendLook();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (!isAccepted && TRANSIENT_ERRORS.includes(message.code)) return this.#reconnectLater();
      if (message.code && (!isAccepted || message.code === "unknown_table")) {
        return this.handlers.onFatal(new ApiError(message));
      }
      if (!isAccepted) this.#connected();
      isAccepted = true;
      this.#receive(message);
    };
  }

  /** @param {Snapshot & {code?: string, _company?: Roster, _reaction?: Reaction, _look?: Look}} message */
  #receive(message) {
    const { _company, _reaction, _look, code, at } = message;
    if (code || (at !== undefined && at !== this.#pendingMove?.at)) this.#pendingMove = null;
    if (!this.#pendingMove) this.#setTimer(PING_INTERVAL_MS, () => this.#ping());
    if (_company) return this.handlers.onRoster(_company);
    if (_look) return this.#receiveLook(_look);
    if (_reaction) return this.handlers.onReaction(_reaction);
    // A stale move needs no message: the snapshot that superseded it has already arrived.
    if (code === "stale") return;
    if (code) return this.handlers.onRejected(new ApiError({ ...message, code }));
    this.since = at;
    this.handlers.onSnapshot(message);
  }

  /** Detects a socket that has died silently, even on an idle screen. */
  #ping() {
    this.#socket?.send("_ping");
    this.#setTimer(REPLY_TIMEOUT_MS, () => this.#reconnectLater());
  }

  #connected() {
    if (this.#failures) {
      const reloadIfNew = (/** @type {{build: string}} */ { build }) =>
        build !== catalogue.build && location.reload();
      request("/_page/build").then(reloadIfNew, () => {});
    }
    this.#failures = 0;
    this.handlers.onOnline(true);
  }

  #reconnectLater() {
    this.#disconnect();
    this.handlers.onOnline(false);
    this.#setTimer(Math.min(MAX_RETRY_MS, 250 * 2 ** this.#failures++), () => this.#connect());
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} ms @param {() => void} callback */
  #setTimer(ms, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, ms);
  }
}
