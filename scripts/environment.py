"""Sets up `.venv` for the other scripts, with nothing but Python to start from."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST = (3, 11)


def prepare(*groups: str) -> None:
    """Install Gamechest and some dependency groups. Done again only when the project changes."""
    _find_newer_python()
    import tomllib

    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    digest = hashlib.sha256(f"{ROOT}{project}".encode()).hexdigest()[:12]
    stamps = [VENV / f"installed-{group}-{digest}" for group in ("gamechest", *groups)]
    if Path(PYTHON).exists() and all(stamp.exists() for stamp in stamps):
        return
    print("Setting up. This takes a minute, the first time only.", flush=True)
    listed = tomllib.loads(project)["dependency-groups"]
    wanted = [requirement for group in groups for requirement in listed[group]]
    # Playing needs no extra, and checking needs them all.
    extras = ",".join(tomllib.loads(project)["project"]["optional-dependencies"])
    ours = f"{ROOT}[{extras}]" if groups else str(ROOT)
    if not succeeds(*_pip(), "install", "--quiet", "--editable", ours, *wanted):
        sys.exit("Installing failed, for the reason above. Check the network and try again.")
    for stamp in stamps:
        stamp.touch()


def succeeds(*command: str, quietly: bool = False) -> bool:
    try:
        return subprocess.run(command, capture_output=quietly).returncode == 0
    except OSError:
        return False


def become(*command: str) -> NoReturn:
    """Hand this process over to a command, so that Ctrl+C and the exit status are its own."""
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _find_newer_python() -> None:
    if sys.version_info >= OLDEST:
        return
    for minor in range(OLDEST[1], OLDEST[1] + 10):
        found = shutil.which(f"python3.{minor}")
        if found and succeeds(found, "--version", quietly=True):
            become(found, *sys.argv)
    sys.exit(f"Gamechest needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")


def _pip() -> "list[str]":
    """A pip that installs into `.venv`, which is made if need be."""
    own, make = [PYTHON, "-m", "pip"], [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if succeeds(*own, "--version", quietly=True) or succeeds(*make, quietly=True):
        return own
    # Debian and Ubuntu ship a Python that cannot put pip into an environment.
    outside = [sys.executable, "-m", "pip", "--python", PYTHON]
    if succeeds(*make, "--without-pip") and succeeds(*outside, "--version", quietly=True):
        return outside
    sys.exit(f"Cannot make {VENV} with pip. On Debian or Ubuntu: sudo apt install python3-venv")
