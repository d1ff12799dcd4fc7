/** Requests to the server, and the shapes of its answers. */

/** @import { Facts, Outcome } from "../kit/types.js" */

/** @typedef {{name?: string, bot?: number, open?: true}} Seat */

/**
 * @typedef {object} Snapshot
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {number} match
 * @property {number} at
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {number | null} turn
 * @property {string[]} moves
 * @property {any} view
 * @property {Outcome | null} outcome
 * @property {{kind: string}[]} [events]
 * @property {string | null} [_forced] Set when the mover's hand is behind the curtain: the move, if there is only one.
 * @property {{wanted: number[], claim: string | null}} [_draw] Who is for a draw, and any rule that gives one.
 */

/** The server said no, or with the code `offline`, said nothing. */
export class Refused extends Error {
  /** @param {{code: string, message?: string, facts?: Facts}} answer */
  constructor({ code, message, facts }) {
    super(message);
    this.code = code;
    this.facts = facts;
  }
}

/**
 * @param {string} path @param {{body?: unknown, key?: string | null}} [request] A body is POSTed.
 * @returns {Promise<any>}
 */
export async function ask(path, { body, key } = {}) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  let response, answer;
  try {
    response = await fetch(path, { method: body ? "POST" : "GET", headers, body: content });
    answer = await response.json();
  } catch {
    throw new Refused({ code: "offline" });
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}
