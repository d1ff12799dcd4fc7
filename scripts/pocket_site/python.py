"""Pyodide and the packages that it runs: fetched by their hashes, and compiled."""

import shutil
import subprocess
import sys
from pathlib import Path

from gamechest._server.routes.assets import PACKAGE

HERE = Path(__file__).parent
_FOR_THE_BROWSER = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
_FOR_MARKUPSAFE = "--platform=manylinux2014_x86_64"
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_NOT_FOR_PYTHON = ("__pycache__", "kernel", "_cli", "*.js", "*.css", "*.svg", "*.html")


def fetch(scratch: Path) -> None:
    """Into its folders `node_modules` and `packages`."""
    if not (npm := shutil.which("npm")):
        sys.exit("Building the pocket edition needs Node and npm.")
    for name in ("package.json", "package-lock.json", "compile.mjs", "archives.py"):
        shutil.copy(HERE / name, scratch)
    _run("fetch Pyodide", [npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts"], scratch)
    pip = [sys.executable, "-m", "pip", "install", "--target=packages", *_FOR_THE_BROWSER]
    pinned = ["--require-hashes", "--no-deps", "-r", str(HERE / "requirements.txt")]
    _run(
        "fetch the wheels",
        [*pip, "--only-binary=:all:", "--no-compile", _FOR_MARKUPSAFE, *pinned],
        scratch,
    )


def files(scratch: Path) -> dict[str, bytes]:
    ours = scratch / "packages/gamechest"
    shutil.copytree(PACKAGE, ours, ignore=shutil.ignore_patterns(*_NOT_FOR_PYTHON))
    shutil.copy(PACKAGE / "_pocket/orjson_stand_in.py", scratch / "packages/orjson.py")
    _run("compile for Pyodide", ["node", "compile.mjs"], scratch)
    pyodide = [scratch / "node_modules/pyodide" / name for name in _OF_PYODIDE]
    return {
        f"python/{path.name}": path.read_bytes() for path in (*pyodide, *scratch.glob("*.pack"))
    }


def _run(purpose: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr[-3000:]}\nCould not {purpose}, for the reason above.")
