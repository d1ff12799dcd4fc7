"""How a record says that its game ended: the result, the tags, and closing words like "Resigns"."""

import re
from dataclasses import replace

from gamechest._core.errors import Refusal, clipped
from gamechest._core.formats.annotations import add_notes
from gamechest._core.formats.movetext import comment_text
from gamechest._core.frames import Action, Frame
from gamechest._core.notation import Notation, Record
from gamechest._core.timeline import Timeline
from gamechest._core.types import Note

RESULTS: dict[tuple[int, ...], str] = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}
"""By the seats' ranks."""
_DRAW = RESULTS[1, 1]
_WINS = ("1-0", "0-1")
_SAME_RESULT = {"2-0": "1-0", "0-2": "0-1", "*": "", "?": "", "-": ""} | dict.fromkeys(
    ("1/2", "1-1", "=", "=-=", "draw", "drawn", "remis", "ничья"), _DRAW
)
_HALF = re.compile(r"½|1⁄2|0[.,]5")
_DASH = re.compile("[‐‑‒–—−:]")

_CLOSING_WORDS = {
    "resigns": "resigns resign resigned res сдался сдалась сдались сдаюсь сдаются",
    "wins": "wins win won выиграли победили",
    "draw": "draw drawn drew remis ничья",
    "mate": "mate checkmate mates stalemate мат пат",
    "White": "white red белые",
    "Black": "black черные чёрные",
    "": "and a by on game agreed agreement resignation repetition time и",
}
_MEANING = {word: meaning for meaning, words in _CLOSING_WORDS.items() for word in words.split()}
_ON_TIME = re.compile(r"(?<![a-z])(?:outof)?time(?:d|out|forfeit)?(?![a-z])|\bflag|врем|\bzeit")
_RESIGNED = re.compile("resign|сдал")
_MATE = re.compile(r"\b(?:check|stale)mate\b")
_AGREED = re.compile("agree|соглас|соглаш")


def split_closing(record: Record, notation: Notation) -> tuple[Record, list[str]]:
    """The record with only its moves left in `moves`, and the words that closed it."""
    moves, result = record.moves, record.result
    # In chess `0-0` is castling, unless the tag agrees or there is no game to castle in.
    if moves[-1:] == ["0-0"] and not result:
        is_alone = len(moves) == 1 and "FEN" not in record.tags
        if is_alone or _spelt(record.tags.get("Result")) == "0-0" or not notation.move.match("0-0"):
            moves, result = moves[:-1], "0-0"
    end = len(moves)
    while end and moves[end - 1].lower() in _MEANING:
        end -= 1
    closing = [word.lower() for word in moves[end:]]
    meanings = {_MEANING[word] for word in closing}
    names_winner = "wins" in meanings and meanings & set(notation.sides)
    if not (names_winner or meanings & {"resigns", "draw", "mate"}):
        end, closing = len(moves), []
    notes = {count: tokens for count, tokens in record.notes.items() if count < end}
    notes[end] = [t for count, tokens in record.notes.items() if count >= end for t in tokens]
    return replace(record, moves=moves[:end], result=result, notes=notes), closing


def end_as_recorded(
    timeline: Timeline, record: Record, notation: Notation, closing: list[str]
) -> None:
    """Raises a `Refusal` if the record contradicts itself, and then leaves the game open."""
    result = _result(timeline, record, notation, closing)
    if result and result not in RESULTS.values():
        # An arbiter's ruling, such as 0-0 or 1/2-0, is none of our outcomes.
        timeline.setup = replace(timeline.setup, tags={**record.tags, "Result": result})
        add_notes(timeline, len(timeline.frames), (Note("comment", comment_text(result)),))
    elif result and timeline.frames:  # With no moves, the result is a problem's answer.
        ending = [] if timeline.outcome else _ending(timeline, record, notation, result, closing)
        outcome = ending[0].outcome if ending else timeline.outcome
        if outcome and RESULTS[outcome.ranks] != result:
            raise Refusal("result_position", recorded=result, shown=RESULTS[outcome.ranks])
        timeline.extend(ending)


def with_reason(ending: Frame, reason: str) -> Frame:
    assert ending.outcome
    return ending._replace(outcome=replace(ending.outcome, reason=reason))


def _spelt(result: str | None) -> str:
    text = _DASH.sub("-", _HALF.sub("1/2", "".join((result or "").lower().split())))
    return _SAME_RESULT.get(text, text)


def _result(timeline: Timeline, record: Record, notation: Notation, closing: list[str]) -> str:
    tag, last = _spelt(record.tags.get("Result")), _spelt(record.result)
    meanings = [_MEANING[word] for word in closing]
    seat = next((notation.sides.index(m) for m in meanings if m in notation.sides), None)
    said = ""
    if "mate" in meanings and timeline.turn is not None:
        raise Refusal("not_mate", word=closing[meanings.index("mate")])
    if "draw" in meanings:
        said = _DRAW
    elif seat is not None and "resigns" in meanings:
        said = _WINS[1 - seat]
    elif seat is not None and "wins" in meanings:
        said = _WINS[seat]
    elif "resigns" in meanings and timeline.turn is not None and not {tag, last} & {*_WINS}:
        said = _WINS[1 - timeline.turn]
    # A tag such as "White won" is no score, so it cannot contradict one.
    if (last or said) and not re.fullmatch(r"[\d/]+-[\d/]+", tag):
        tag = ""
    first, *others = dict.fromkeys(filter(None, (tag, last, said))) or [""]
    if others:
        raise Refusal("result_conflict", one=clipped(first), other=clipped(others[0]))
    return first


def _ending(
    timeline: Timeline, record: Record, notation: Notation, result: str, closing: list[str]
) -> list[Frame]:
    """A result that the position does not explain was resigned or agreed, unless it says how."""
    how = record.tags.get("Termination", "").lower()
    for side in notation.sides:
        how = how.removeprefix(record.tags.get(side, "").lower() + " ")
    how = " ".join([re.split(r"\b(?:won|wins)\b", how)[-1], *closing])
    on_time = bool(_ON_TIME.search(how)) and not _RESIGNED.search(how)
    if (mate := _MATE.search(how)) and not _RESIGNED.search(how):
        raise Refusal("not_mate", word=mate[0])
    if result != _DRAW:
        action: Action = "timeout" if on_time else "resign"
        return timeline.after_action(1 - _WINS.index(result), action)
    mover = timeline.turn or 0
    flagged = timeline.after_action(mover, "timeout")
    if on_time and flagged[0].outcome and RESULTS[flagged[0].outcome.ranks] == _DRAW:
        return flagged
    (drawn,) = timeline.after_action(mover, "draw")
    reason = next((code for code, words in notation.draws.items() if re.search(words, how)), None)
    if not reason and not _AGREED.search(how):
        reason = notation.draw_by_rule([timeline.origin, *(f.state for f in timeline.frames)])
    return [with_reason(drawn, reason) if reason else drawn]
