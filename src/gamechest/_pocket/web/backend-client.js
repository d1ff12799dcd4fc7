/** The shell's side of the two workers: requests and sockets, as a server would give them. */

import { DEVICE_KEY } from "./static-routes.js";

/** @import { Socket } from "../../_web/client/types.js" */

export class Backend {
  /** @type {Worker[]} */
  #workers = [];
  /** Messages wait in it until the backend is there to take them. */
  #channel = new MessageChannel();
  /** By the number of a request or socket. @type {Map<number, (answer: any) => void>} */
  #listeners = new Map();
  /** @type {Set<Socket>} */
  #sockets = new Set();
  #count = 0;
  #isStopped = false;

  /** @param {(code: string) => unknown} onFault */
  constructor(onFault) {
    this.onFault = onFault;
    this.#channel.port1.onmessage = ({ data }) => this.#listeners.get(data.id)?.(data);
  }

  /** Resolves once it answers. */
  async start() {
    if (this.#isStopped) return;
    const [backend, jobs] = [this.#add("backend.js"), new MessageChannel()];
    const site = new URL(".", location.href).pathname;
    backend.postMessage({ site }, [this.#channel.port2, jobs.port1]);
    await new Promise((resolve) => backend.addEventListener("message", resolve));
    // Later, so that on a phone with few cores it does not hold up the first move.
    if (!this.#isStopped) this.#add("thinker.js").postMessage({}, [jobs.port2]);
  }

  /** @param {string} code Why, as one of the page's errors. */
  stop(code) {
    if (this.#isStopped) return;
    this.#isStopped = true;
    for (const worker of this.#workers) worker.terminate();
    this.onFault(code);
  }

  /** @param {string} address @param {RequestInit} init @returns {Promise<Response>} */
  async fetch(address, init) {
    const headers = new Headers(init.headers);
    headers.set("X-Device-Key", DEVICE_KEY);
    const [id, body] = [this.#count++, await new Response(init.body).arrayBuffer()];
    // Some browsers ask the user, so it is left until there is a game to keep.
    if (address === "/_page/tables") navigator.storage?.persist?.();
    const message = {
      kind: "request",
      id,
      method: init.method,
      address,
      headers: [...headers],
      body,
    };
    this.#channel.port1.postMessage(message, [body]);
    const { status, text } = await new Promise((resolve) => this.#listeners.set(id, resolve));
    this.#listeners.delete(id);
    return new Response(text, { status });
  }

  /** @param {string} address @returns {Socket} */
  openSocket(address) {
    const [id, { port1 }] = [this.#count++, this.#channel];
    /** @type {any} */
    const socket = {
      readyState: WebSocket.CONNECTING,
      send: (/** @type {string} */ text) => port1.postMessage({ kind: "text", id, text }),
      close: () => {
        socket.readyState = WebSocket.CLOSED;
        this.#sockets.delete(socket);
        if (this.#listeners.delete(id)) port1.postMessage({ kind: "close", id });
      },
    };
    this.#listeners.set(id, ({ isOpen, text }) => {
      if (isOpen) {
        socket.readyState = WebSocket.OPEN;
        socket.onopen?.();
      } else if (text) socket.onmessage?.({ data: text });
      else {
        socket.close();
        socket.onclose?.();
      }
    });
    this.#sockets.add(socket);
    port1.postMessage({ kind: "open", id, address });
    return socket;
  }

  /** A page that goes away does not close its own. */
  closeSockets() {
    for (const socket of this.#sockets) socket.close();
  }

  /** @param {string} name */
  #add(name) {
    const worker = new Worker(new URL(name, import.meta.url), { type: "module" });
    worker.onerror = () => this.stop("no_python");
    worker.onmessage = ({ data }) => data.fault && this.stop(data.fault);
    this.#workers.push(worker);
    return worker;
  }
}
