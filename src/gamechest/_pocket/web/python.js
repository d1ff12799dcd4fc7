/** Starts Pyodide in a worker, with the chest and its packages. */

import { fileUrl } from "../../_web/kit/addresses.js";

/** @param {string} name */
async function fetchZip(name) {
  const { body } = await fetch(fileUrl(`/python/${name}.pack`));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @returns {Promise<any>} */
export async function startPython() {
  const archives = Promise.all(["packages", "files"].map(fetchZip));
  const [{ loadPyodide }, standard] = await Promise.all([
    import(fileUrl("/python/pyodide.mjs")),
    fetchZip("standard"),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([standard]));
  const python = await loadPyodide({ stdLibURL });
  URL.revokeObjectURL(stdLibURL);
  python._api.on_fatal = reportFault;
  const [packages, files] = await archives;
  python.FS.writeFile("/packages.zip", new Uint8Array(packages), { canOwn: true });
  python.unpackArchive(files, "zip", { extractDir: "/chest" });
  python.runPython("import sys; sys.path += ['/chest', '/packages.zip']");
  // Collecting while so much is being imported would only slow the start.
  python.runPython("import gc; gc.set_threshold(500_000)");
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
