/**
 * Keeps a file of Pyodide's in IndexedDB, a page to a record. Each save is one transaction with
 * just the pages that have changed, so a browser that is killed has all of a commit or none.
 */

import { resultOf } from "../../_web/kit/indexed-db.js";

const PAGE = 4096;
const [PAGES, OWNER] = ["pages", "owner"];

/** @param {IDBTransaction} transaction */
const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? { fault: "other_tab" });
  });

export class Disk {
  /** What each page that has been written to held before. @type {Map<number, Uint8Array>} */
  #before = new Map();
  #savedSize = 0;
  /** Emscripten's node for the file. @type {any} */
  #file = null;

  /** Reads the pages, and takes over from any other tab. @param {string} name */
  static async open(name) {
    try {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () =>
        [PAGES, OWNER].map((it) => opening.result.createObjectStore(it));
      const [database, owner] = [await resultOf(opening), crypto.randomUUID()];
      const transaction = database.transaction([PAGES, OWNER], "readwrite");
      transaction.objectStore(OWNER).put(owner, OWNER);
      const pages = resultOf(transaction.objectStore(PAGES).getAll());
      await committed(transaction);
      return new Disk(database, owner, await pages);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw { fault: isFull ? "storage_full" : "no_storage" };
    }
  }

  /** @param {IDBDatabase} database @param {string} owner @param {Uint8Array[]} pages */
  constructor(database, owner, pages) {
    this.database = database;
    this.owner = owner;
    this.pages = pages;
  }

  /** @param {any} fileSystem Emscripten's. @param {string} path */
  mount(fileSystem, path) {
    const bytes = new Uint8Array(this.pages.length * PAGE);
    for (const [number, page] of this.pages.splice(0).entries()) bytes.set(page, number * PAGE);
    fileSystem.writeFile(path, bytes, { canOwn: true });
    const file = fileSystem.lookupPath(path).node;
    const { write } = file.stream_ops;
    /** @param {any[]} all */
    const noteAndWrite = (...all) => {
      const [length, position] = all.slice(3);
      for (let number = Math.floor(position / PAGE); number * PAGE < position + length; number++) {
        if (!this.#before.has(number)) this.#before.set(number, this.#page(number));
      }
      return write(...all);
    };
    file.stream_ops = { ...file.stream_ops, write: noteAndWrite };
    [this.#file, this.#savedSize] = [file, bytes.length];
  }

  /** If it fails, the file is put back as it was last saved. */
  async save() {
    const before = this.#before;
    this.#before = new Map();
    try {
      if (before.size) await this.#store([...before.keys()]);
    } catch (error) {
      for (const [number, page] of before) {
        if (number * PAGE < this.#savedSize) this.#file.contents.set(page, number * PAGE);
      }
      this.#file.usedBytes = this.#savedSize;
      throw error;
    }
    this.#savedSize = this.#file.usedBytes;
    return true;
  }

  /** @param {number[]} changed */
  async #store(changed) {
    const transaction = this.database.transaction([PAGES, OWNER], "readwrite", {
      durability: "strict",
    });
    const owner = transaction.objectStore(OWNER).get(OWNER);
    owner.onsuccess = () => owner.result === this.owner || transaction.abort();
    const pages = transaction.objectStore(PAGES);
    // Pages are read back by their order, so there must be no gap where the file has grown.
    const added = [];
    for (let at = this.#savedSize; at < this.#file.usedBytes; at += PAGE) added.push(at / PAGE);
    try {
      for (const number of new Set([...changed, ...added])) {
        if (number * PAGE < this.#file.usedBytes) pages.put(this.#page(number), number);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await committed(transaction);
  }

  /** A copy. @param {number} number @returns {Uint8Array} */
  #page(number) {
    return this.#file.contents?.slice(number * PAGE, (number + 1) * PAGE) ?? new Uint8Array();
  }
}
