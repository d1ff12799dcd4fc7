/**
 * Python's modules, as files in Pyodide's memory. A pack is gzipped, and holds a line of JSON with
 * each file's name and size, and then the files.
 */

import { fileUrl } from "../../_web/kit/addresses.js";

export const ROOT = "/chest";
const NEWLINE = 10;

/** @param {string} name */
async function fetchPack(name) {
  const { body } = await fetch(fileUrl(`/python/${name}.pack`));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export class Library {
  /** @type {Promise<ArrayBuffer>[]} */
  #fetched;
  /** @type {string[]} */
  #paths = [];

  /** @param {string[]} names */
  constructor(names) {
    this.#fetched = names.map(fetchPack);
  }

  /** @param {any} fileSystem Emscripten's. */
  async install(fileSystem) {
    for (const pack of await Promise.all(this.#fetched)) {
      const bytes = new Uint8Array(pack);
      let at = bytes.indexOf(NEWLINE) + 1;
      for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
        const path = `${ROOT}/${name}`;
        fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        fileSystem.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
        this.#paths.push(path);
        at += size;
      }
    }
  }

  /**
   * Lets go of the packs, and keeps a copy of each file that may yet be read.
   * @param {any} fileSystem @param {Set<string>} loaded The files of the modules so far.
   */
  release(fileSystem, loaded) {
    for (const path of this.#paths) {
      const { node } = fileSystem.lookupPath(path);
      if (loaded.has(path) && !path.endsWith(".py")) fileSystem.unlink(path);
      else node.contents = node.contents?.slice();
    }
    this.#fetched = [];
  }
}
