/** The worker that runs the tables and their store. */

import { Disk } from "./disk.js";
import { reportFault, startPython } from "./python.js";

const DATABASE = "/tmp/gamechest.db";

self.onmessage = ({ data, ports: [page, jobs] }) => serve(data.site, page, jobs).catch(reportFault);

/** @param {string} site @param {MessagePort} page @param {MessagePort} jobs */
async function serve(site, page, jobs) {
  const starting = startPython(["common", "server"], ["gamechest._pocket.app"]);
  const [disk, python] = await Promise.all([Disk.open(`gamechest ${site}`), starting]);
  disk.mount(python.FS, DATABASE);
  /** @type {((answer: Uint8Array) => void)[]} */
  const waiting = [];
  jobs.onmessage = ({ data }) => waiting.shift()?.(data);
  const host = {
    save: () =>
      disk.save().catch((error) => {
        if (error.fault) reportFault(error);
        return false;
      }),
    think(/** @type {any} */ job) {
      jobs.postMessage(job.toJs());
      return new Promise((resolve) => waiting.push(resolve));
    },
  };
  const asgi = python.pyimport("gamechest._pocket.asgi");
  const app = await python.pyimport("gamechest._pocket.app").create_app(DATABASE, host);
  await disk
    .save()
    .catch((error) => Promise.reject(error.fault ? error : { fault: "storage_full" }));
  Object.assign(self, { python, app }); // for the browser's console, and for tests
  /** @type {Map<number, any>} */
  const sockets = new Map();

  /** @type {Record<string, (message: any) => unknown>} */
  const handlers = {
    async request({ id, method, address, headers, body }) {
      const answer = await asgi.request(app, method, address, headers, new Uint8Array(body));
      const [status, text] = answer;
      page.postMessage({ id, status, text });
    },
    open({ id, address }) {
      page.postMessage({ id, isOpen: true });
      const deliver = (/** @type {string=} */ text) => page.postMessage({ id, text });
      sockets.set(id, asgi.Socket(app, address, deliver));
    },
    text: ({ id, text }) => sockets.get(id).receive(text),
    close({ id }) {
      sockets.get(id).close();
      sockets.delete(id);
    },
  };
  page.onmessage = ({ data }) => handlers[data.kind](data);
  postMessage({});
}
