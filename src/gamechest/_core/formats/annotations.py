"""Putting a record's comments, marks and variations on its moves, in the strict spelling."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gamechest._core import i18n
from gamechest._core.errors import Refusal
from gamechest._core.formats import movetext
from gamechest._core.formats.marks import NAGS
from gamechest._core.formats.movetext import TIE, Numbering, comment_text
from gamechest._core.notation import Notation, Readings, Record
from gamechest._core.timeline import Timeline
from gamechest._core.types import Note

_Tree = list[tuple[str, Any]]
"""Tokens as (kind, text), with each variation as ("variation", its own tree)."""


def annotate(timeline: Timeline, record: Record, notation: Notation, readings: Readings) -> None:
    """Call this while the timeline holds the record's moves and nothing else."""
    speller = _Speller(timeline, notation, readings)
    position = timeline.setup.position
    numbering = Numbering(notation.first_number(position) if position else 1)
    add_notes(timeline, 0, speller.notes(record.notes.get(0, []), timeline.origin, numbering))
    for count, frame in enumerate(timeline.frames, start=1):
        if tokens := record.notes.get(count):
            before = timeline.state_after(count - 1)
            add_notes(timeline, count, speller.notes(tokens, before, numbering))
        numbering = numbering.after(frame.step.by)
    if record.has_more_notes:
        last = max((count for count, tokens in record.notes.items() if tokens), default=0)
        last = min(last, len(timeline.frames))
        add_notes(timeline, last, (Note("comment", i18n.message("file.more_notes")),))


def add_notes(timeline: Timeline, moves: int, notes: tuple[Note, ...]) -> None:
    """After this many moves."""
    if moves:
        frame = timeline.frames[moves - 1]
        timeline.frames[moves - 1] = frame._replace(notes=frame.notes + notes)
    else:
        # With no move to belong to, a mark or a variation is not valid in a file.
        comments = (Note("comment", comment_text(note.text)) for note in notes)
        timeline.setup = replace(timeline.setup, notes=(*timeline.setup.notes, *comments))


class _Speller:
    def __init__(self, timeline: Timeline, notation: Notation, readings: Readings) -> None:
        self._rules = timeline.rules
        self._notation = notation
        self._readings = readings

    def notes(
        self, tokens: list[tuple[str, str]], before: Any, numbering: Numbering
    ) -> tuple[Note, ...]:
        """Of the move that was made from the state `before`."""
        if len(tokens) == 1 and tokens[0][0] == "comment":  # some files have one for every move
            text = comment_text(tokens[0][1])
            return (Note("comment", text),) if text else ()
        pieces: list[str] = []
        for kind, content in _nested(tokens):
            self._add(pieces, kind, content, before, numbering)
        return movetext.read_notes(" ".join(pieces))

    def _add(
        self, pieces: list[str], kind: str, content: Any, before: Any, numbering: Numbering
    ) -> None:
        if kind == "mark":
            pieces.append(_nag(content))
        elif kind != "variation":
            pieces += [f"{{{text}}}"] if (text := comment_text(content)) else []
        elif all(each == "mark" for each, _ in content):
            pieces += [_nag(mark) for _, mark in content]
        elif line := self._played(content, before):
            self._add_variation(pieces, content, line, numbering)
        else:
            # Prose in parentheses, or moves that cannot be made here.
            pieces.append(f"{{{comment_text(movetext.joined(list(_texts(content))))}}}")

    def _add_variation(
        self, pieces: list[str], tree: _Tree, line: list[tuple[Any, str]], numbering: Numbering
    ) -> None:
        moves, before, earlier, resumes = iter(line), line[0][0], numbering, True
        pieces.append("(")
        for kind, content in tree:
            if kind == "word":
                before, move = next(moves)
                seat = self._rules.turn(before) or 0
                word = self._notation.spell(self._rules, before, move)
                pieces.append(numbering.numbered(seat, word, resumes).replace(TIE, " "))
                earlier, numbering, resumes = numbering, numbering.after(seat), False
            elif kind != "number":
                self._add(pieces, kind, content, before, earlier)
                resumes = resumes or kind != "mark"
        pieces.append(")")

    def _played(self, tree: _Tree, state: Any) -> list[tuple[Any, str]]:
        """Each of a variation's own moves with the state before it, or none unless all are good."""
        line = []
        for word in (content for kind, content in tree if kind == "word"):
            try:
                moves = [] if self._rules.turn(state) is None else self._readings(state, word)
            except Refusal:
                return []
            if len(moves) != 1:
                return []
            line.append((state, moves[0]))
            state = self._rules.apply(state, moves[0])[0]
        return line


def _nested(tokens: list[tuple[str, str]]) -> _Tree:
    trees: list[_Tree] = [[]]
    for kind, text in tokens:
        if kind == "open":
            for _ in text:
                trees.append([])
                trees[-2].append(("variation", trees[-1]))
        elif kind == "close":
            del trees[max(1, len(trees) - len(text)) :]
        else:
            trees[-1].append((kind, text))
    return trees[0]


def _texts(tree: _Tree) -> Iterator[str]:
    stack = list(reversed(tree))
    while stack:
        kind, content = stack.pop()
        if kind == "variation":
            stack += [("close", ")"), *reversed(content), ("open", "(")]
        else:
            yield content


def _nag(mark: str) -> str:
    return mark if mark[0] == "$" else NAGS.get(mark.upper()) or NAGS[mark[:2]]
