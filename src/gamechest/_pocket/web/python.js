/** Starts Pyodide in a worker, with the chest and its packages. */

import { fileUrl } from "../../_web/kit/addresses.js";
import { collectGarbage } from "./garbage.js";
import { Library, ROOT } from "./library.js";

/** Pyodide must be given a zip of the standard library, though ours is among the packs. */
const EMPTY_ZIP = `PK\x05\x06${"\0".repeat(18)}`;

/**
 * @param {string[]} packs @param {string[]} modules Those to import at once.
 * @returns {Promise<any>}
 */
export async function startPython(packs, modules) {
  const library = new Library(packs);
  const { loadPyodide } = await import(fileUrl("/python/pyodide.mjs"));
  const python = await loadPyodide({
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
    env: { PYTHONPATH: ROOT },
    fsInit: library.install.bind(library),
  });
  python._api.on_fatal = reportFault;
  // Collecting while so much is being imported would only slow the start.
  python.runPython("import gc; gc.set_threshold(500_000)");
  for (const name of modules) python.pyimport(name);
  const loaded = `import sys
[getattr(it, "__dict__", {}).get("__file__") for it in sys.modules.values()]`;
  library.release(python.FS, new Set(python.runPython(loaded)));
  collectGarbage();
  return python;
}

/** Tells the shell, which shows it in the page's place. @param {any} error */
export function reportFault(error) {
  if (!error.fault) console.error(error);
  postMessage({ fault: error.fault ?? "no_python" });
}

/** Takes bytes out of Python's memory. @param {any} proxy @returns {Uint8Array} */
export function takeBytes(proxy) {
  const bytes = proxy.toJs();
  proxy.destroy();
  return bytes;
}
