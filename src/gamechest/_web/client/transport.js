/** How the page reaches the chest: over the network, or through the pocket edition's shell. */

import { currentAddress, fileUrl, isPocket } from "../kit/addresses.js";

/** @import { Shell, Socket } from "./types.js" */

/** Null in the full chest. @type {Shell | null} */
export const shell = isPocket ? (Reflect.get(parent, "gamechestShell") ?? null) : null;

shell?.restoreState();

// A link was opened in a tab of its own.
if (isPocket && !shell) {
  const { pathname, search } = currentAddress();
  location.replace(`${fileUrl("/")}../#${pathname}${search}`);
}

/** @param {string} path @param {RequestInit} init */
export const send = (path, init) => (shell ? shell.fetch(path, init) : fetch(path, init));

/** @param {string} path @returns {Socket} */
export const openSocket = (path) =>
  shell?.openSocket(path) ?? new WebSocket(location.origin.replace(/^http/, "ws") + path);
