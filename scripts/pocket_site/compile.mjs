/** Runs `archives.py` in Pyodide, whose bytecode no other Python can make. */

import { loadPyodide } from "pyodide";

// Tracebacks keep their lines and lose their columns, which are a tenth of the download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/scratch", process.cwd());
python.runPython("import os, runpy; os.chdir('/scratch'); runpy.run_path('archives.py')");
