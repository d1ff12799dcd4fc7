"""Makes the three packs of Python that a browser loads. It runs in Pyodide, by `compile.mjs`.

Compiling is two thirds of Pyodide's own start, so what every start imports is shipped as bytecode.
The rest stays as source, which is smaller.
"""

import gzip
import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile

PACKAGES = Path("packages").resolve()
STANDARD = Path("node_modules/pyodide/python_stdlib.zip")
SERVER = ("sqlalchemy/", "alembic/", "mako/", "fastapi/", "starlette/", "anyio/", "opentelemetry/")
THINKER = ("chardet/", "encodings/cp", "encodings/iso", "encodings/koi", "encodings/mac")
"""Each worker is spared the memory of the other's."""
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
AT_START = ("gamechest._pocket.app", "gamechest._pocket.asgi", "sqlalchemy.dialects.sqlite")
AT_START += ("chess", "openskill.models", "gamechest._games.chess.python_search")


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


def write(pack: str, files: dict[str, bytes], compiled: set[str]) -> None:
    """In the form that `library.js` reads. One gzip of the whole is smaller than a zip."""
    # anyio reads its own source.
    for name in [it for it in files if it in compiled and it.endswith(".py")]:
        if not name.startswith("anyio/"):
            files[f"{name}c"] = bytecode(name, files.pop(name))
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    whole = b"".join([index.encode(), b"\n", *files.values()])
    # Some hosts would unpack a `.gz` on the way. With no date, the same sources give the same site.
    Path(f"{pack}.pack").write_bytes(gzip.compress(whole, mtime=0))


def is_used(name: str, hot: set[str]) -> bool:
    is_for_others = name.endswith((".pyi", "-linux-gnu.so")) or ".dist-info/" in name
    return name in hot or not (is_for_others or name.startswith(UNUSED))


sys.dont_write_bytecode = True
paths = sorted(path for path in PACKAGES.rglob("*") if path.is_file())
hot = imported_at_start()
used = {
    name: path.read_bytes()
    for path in paths
    if is_used(name := path.relative_to(PACKAGES).as_posix(), hot)
}
with ZipFile(STANDARD) as standard:
    names = [name for name in sorted(standard.namelist()) if not name.endswith("/")]
    used |= {name: standard.read(name) for name in names if is_used(name, hot)}
for pack, own in (("server", SERVER), ("thinker", THINKER), ("common", "")):
    write(pack, {name: used.pop(name) for name in [*used] if name.startswith(own)}, hot)
