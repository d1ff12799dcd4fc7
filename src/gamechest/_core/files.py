"""Reading and writing users' files, with errors that name the cause."""

import codecs
import os
import secrets
from contextlib import suppress
from pathlib import Path

from gamechest._core.errors import GamechestError, quoted

MAX_BYTES = 20_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def checked_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise GamechestError("bad_path", f"A file is named by a path, not by {quoted(path)}.")
    return Path(path)


def unreadable(path: Path, error: OSError) -> GamechestError:
    return GamechestError("unreadable_file", f"Cannot read {path}: {error.strerror}.")


def read_text(path: object) -> str:
    source = checked_path(path)
    try:
        with source.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise unreadable(source, error) from None
    if len(data) > MAX_BYTES:
        raise GamechestError("too_large", f"{source} is over 20 MB, the limit for a saved game.")
    return decode(data)


def decode(data: bytes) -> str:
    """UTF-8, or whichever Unicode encoding a byte order mark names, as Notepad may leave."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"Line {line} of the saved game: this is not {error.encoding.upper()} text."
        raise GamechestError("damaged_save", message) from None


def write_text(path: object, text: str) -> None:
    """Write beside the file and then swap, so that a failure never costs what was there."""
    named = checked_path(path)
    target = Path(os.path.realpath(named))
    draft = target.parent / f".gamechest-{secrets.token_hex(4)}"
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        message = f"Cannot write {named}: {error.strerror}."
        raise GamechestError("unwritable_file", message) from None
