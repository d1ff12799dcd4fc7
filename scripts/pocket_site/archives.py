"""Makes the three archives of Python that a browser loads. It runs in Pyodide, by `compile.mjs`.

Compiling is two thirds of Pyodide's own start, so what every start imports is shipped as bytecode.
The rest stays as source, which is smaller.
"""

import gzip
import importlib
import importlib.util
import io
import marshal
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

PACKAGES = Path("packages").resolve()
STANDARD = Path("node_modules/pyodide/python_stdlib.zip")
UNPACKED = ("gamechest/", "pydantic_core/", "anyio/")
"""These hold a compiled library or read files of their own, as anyio does its source."""
UNUSED = (
    *("_pyrepl/", "pydoc", "unittest/", "xmlrpc/", "wsgiref/", "doctest", "pdb", "_pydecimal"),
    *("bin/", "pydantic/v1/", "sqlalchemy/testing/", "sqlalchemy/orm/"),
    *("alembic/templates/", "alembic/testing/", "idna/", "mako/ext/", "mako/testing/"),
    *(f"sqlalchemy/ext/{name}" for name in ("associationproxy", "asyncio", "automap", "hybrid")),
    *(f"chess/{name}.py" for name in ("gaviota", "polyglot", "syzygy", "variant")),
    *("multiprocessing/", "tarfile", "mailbox", "imaplib", "smtplib", "ftplib", "poplib", "dbm/"),
    *("optparse", "pickletools", "_pyio", "_pydatetime", "plistlib", "pstats", "bdb"),
    *("xml/dom/", "xml/sax/", "http/cookiejar", "http/server", "logging/handlers", "profile"),
    *("logging/config", "urllib/request"),
)
AT_START = ("gamechest._pocket.app", "gamechest._pocket.asgi", "chess", "openskill.models")


def bytecode(name: str, source: bytes) -> bytes:
    """Unchecked against its source. Only our own keeps its docstrings and assertions."""
    optimize = 0 if name.startswith("gamechest/") else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def imported_at_start() -> set[str]:
    sys.path.insert(0, str(PACKAGES))
    for module in AT_START:
        importlib.import_module(module)
    paths = (getattr(module, "__dict__", {}).get("__file__") for module in [*sys.modules.values()])
    return {path.split(".zip/")[-1].removeprefix(f"{PACKAGES}/") for path in paths if path}


def write(archive: str, files: Iterable[tuple[str, bytes]], compiled: set[str]) -> None:
    """A zip that is gzipped as a whole, which is smaller, and quicker for a browser to open."""
    whole = io.BytesIO()
    with ZipFile(whole, "w") as written:
        for name, content in files:
            if name in compiled and name.endswith(".py") and not name.startswith("anyio/"):
                name, content = f"{name}c", bytecode(name, content)
            # With no date, the same sources give the same site.
            written.writestr(ZipInfo(name), content)
    # Some hosts would unpack a `.gz` on the way.
    Path(f"{archive}.pack").write_bytes(gzip.compress(whole.getvalue(), mtime=0))


def is_used(name: str, hot: set[str]) -> bool:
    is_for_others = name.endswith((".pyi", "-linux-gnu.so")) or ".dist-info/" in name
    return name in hot or not (is_for_others or name.startswith(UNUSED))


sys.dont_write_bytecode = True
paths = sorted(path for path in PACKAGES.rglob("*") if path.is_file())
hot = imported_at_start()
names = [name for path in paths if is_used(name := path.relative_to(PACKAGES).as_posix(), hot)]
for archive, is_unpacked in (("files", True), ("packages", False)):
    own = [name for name in names if name.startswith(UNPACKED) == is_unpacked]
    write(archive, ((name, (PACKAGES / name).read_bytes()) for name in own), hot)
with ZipFile(STANDARD) as standard:
    used = [name for name in sorted(standard.namelist()) if is_used(name, hot)]
    write("standard", ((name, standard.read(name)) for name in used), hot)
