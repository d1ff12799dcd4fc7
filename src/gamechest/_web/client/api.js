/** HTTP requests to the server, and their errors. */

import { hasTranslation, t, translator } from "../kit/i18n.js";
import { readStorage } from "../kit/storage.js";
import { send } from "./transport.js";

/** @import { Words } from "../kit/i18n.js" */
/** @import { Facts } from "../kit/types.js" */

/** The secret by which this browser holds its players and past games. */
export const deviceKey = () => readStorage("device", "");

/** Cookies ignore ports, so the routes that set them have it in their paths. */
export const port = () => location.port || (location.protocol === "https:" ? 443 : 80);

/** Browsers give a script that could not be fetched no error type of its own. @param {unknown} error */
export const isFailedImport = (error) =>
  error instanceof TypeError &&
  /dynamically imported module|module script failed/.test(error.message);

/** An error response. The code `offline` means that there was no response. */
export class ApiError extends Error {
  /** @param {{code: string, message?: string, facts?: Facts}} payload */
  constructor({ code, message, facts }) {
    super(message);
    this.code = code;
    this.facts = facts;
  }
}

/** Whether the server did not answer. @param {unknown} error */
export const isOffline = (error) =>
  isFailedImport(error) || (error instanceof ApiError && error.code === "offline");

/**
 * @param {string} path
 * @param {{body?: unknown, key?: string | null, keepalive?: boolean}} [options] A body is POSTed.
 * @returns {Promise<any>}
 */
export async function request(path, { body, key, keepalive } = {}) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (deviceKey()) headers.set("X-Device-Key", deviceKey());
  headers.set("Accept-Language", document.documentElement.lang);
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  let response, payload;
  try {
    response = await send(path, {
      method: body ? "POST" : "GET",
      headers,
      body: content,
      keepalive,
    });
    payload = await response.json();
  } catch {
    throw new ApiError({ code: "offline" });
  }
  if (!response.ok) throw new ApiError(payload);
  return payload;
}

/** A message for the user, translated if the error's code has a translation. @param {unknown} error @param {Words} [gameWords] */
export function errorMessage(error, gameWords = {}) {
  if (isFailedImport(error)) return t("error.offline");
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("error.fault");
  }
  const known = [`refusal.${error.facts?.rule ?? error.code}`, `error.${error.code}`].find((key) =>
    hasTranslation(key, gameWords),
  );
  return known ? translator(gameWords)(known, error.facts) : error.message;
}
