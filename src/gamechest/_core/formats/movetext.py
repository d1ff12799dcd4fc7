"""Moves with their numbers, and the notes between them, as PGN and PDN write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from gamechest._core.types import Note

TIE = "\xa0"
"""Joins a number to its move, so that no line ends between them."""

_PIECE = re.compile(r"\{[^{}]*+\}|[()]|\$[0-9]{1,3}+|[A-Za-z0-9.+#=-]++")
_UNSAFE = {ord("{"): "(", ord("}"): ")"} | dict.fromkeys([*range(32), *range(127, 160)], " ")
_FORMS = {"mark": "{}", "comment": "{{{}}}", "variation": "({})"}


class Numbering(NamedTuple):
    """The last move's number and seat. A seat may move twice in a row."""

    number: int
    seat: int | None = None

    def after(self, seat: int) -> Numbering:
        return Numbering(self.number + (seat == 0 and self.seat == 1), seat)

    def numbered(self, seat: int, word: str, resumes: bool) -> str:
        """The next move. One that `resumes` a line, as after a comment, always has its number."""
        if not resumes and (seat != 0 or self.seat == 0):
            return word
        return f"{self.after(seat).number}{'...' if seat else '.'}{TIE}{word}"


def comment_text(text: str) -> str:
    """On one line, and with nothing that could close the comment."""
    if not text.isprintable() or "{" in text or "}" in text:
        text = text.translate(_UNSAFE).encode(errors="replace").decode()
    return " ".join(text.split())


def write_notes(notes: Iterable[Note]) -> str:
    return " ".join(_FORMS[note.kind].format(note.text) for note in notes)


def read_notes(text: str) -> tuple[Note, ...]:
    """The reverse of `write_notes`. Nothing that it gives can add a move or a tag to a file."""
    notes, pieces, depth = [], [], 0
    for piece in _PIECE.findall(text):
        if piece[0] == "{":
            piece = f"{{{comment_text(piece[1:-1])}}}"
        if depth or piece == "(":
            pieces.append(piece)
            depth += (piece == "(") - (piece == ")")
            if not depth:
                notes.append(Note("variation", joined(pieces[1:-1])))
                pieces = []
        elif piece[0] == "{":
            notes.append(Note("comment", piece[1:-1]))
        elif piece[0] == "$":
            notes.append(Note("mark", piece))
    return tuple(notes)


def joined(pieces: list[str]) -> str:
    """With spaces between, but none just inside parentheses."""
    pairs = zip(["(", *pieces], pieces, strict=False)
    return "".join(piece if last == "(" or piece == ")" else f" {piece}" for last, piece in pairs)
