/** The worker in which bots think and files are read. */

import { reportFault, startPython, takeBytes } from "./python.js";

self.onmessage = ({ ports: [jobs] }) => serve(jobs).catch(reportFault);

/** Jobs are answered in order. @param {MessagePort} jobs */
async function serve(jobs) {
  const python = await startPython(["common", "thinker"], ["gamechest._tables.bot_turns"]);
  const { run } = python.pyimport("gamechest._pocket.thinker");
  jobs.onmessage = ({ data }) => {
    const job = python.toPy(data);
    jobs.postMessage(takeBytes(run(job)));
    job.destroy();
  };
}
