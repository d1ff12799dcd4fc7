"""Playing a record through its game's rules, as far as it is good."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gamechest._core import i18n
from gamechest._core.errors import GamechestError, Refusal, clipped
from gamechest._core.formats.annotations import annotate
from gamechest._core.formats.endings import end_as_recorded, split_closing
from gamechest._core.formats.limits import MAX_DEPTH, MAX_MOVES
from gamechest._core.frames import Frame, Step
from gamechest._core.game import Game, all_games
from gamechest._core.notation import HOUSE_RULES, NULL_MOVES, Notation, Readings, Record
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline

_MAX_BRANCHES = 32
"""An ambiguous move is followed each way, up to this many, until later moves rule some out."""
_MAX_DETOUR = 4096
"""And for this many extra moves in all, so that doubt cannot multiply a long game's cost."""


class Imported(NamedTuple):
    timeline: Timeline | None
    problem: str | None


class _Branch(NamedTuple):
    """One way to read the moves so far."""

    frames: list[Frame]
    state: Any


def notations() -> dict[Notation, Game]:
    return {game.notation: game for game in all_games() if game.notation}


def notation_of(record: Record, suffix: str = "") -> Notation:
    """The notation that a record looks most like. The file's suffix only breaks a tie."""
    return max(notations(), key=lambda n: n.likeness(record) + (suffix == n.name.lower()) / 2)


def play_through(record: Record, notation: Notation) -> Imported:
    game = notations()[notation]
    try:
        notation.check(record)
        timeline = _opening(record, notation, game)
    except Refusal as refusal:
        return Imported(None, _problem(record, game.explain(refusal)))
    except GamechestError as error:
        return Imported(None, _problem(record, str(error)))
    record, closing = split_closing(_without_placeholder(record, timeline), notation)
    readings = notation.readings(timeline.rules, record)
    problem = _play(timeline, record, notation, readings)
    if any(record.notes.values()) or record.has_more_notes:
        annotate(timeline, record, notation, readings)
    if record.fault and not problem:
        cause = i18n.message(f"file.{record.fault}", deepest=MAX_DEPTH, most=MAX_MOVES)
        last = len(record.moves) - 1
        problem = _problem(record, cause, "file.after_move", last if record.moves else None)
    if not problem:
        try:
            end_as_recorded(timeline, record, notation, closing)
        except Refusal as refusal:
            problem = _problem(record, game.explain(refusal))
    return Imported(timeline, problem)


def _without_placeholder(record: Record, timeline: Timeline) -> Record:
    """In `1. -- e5`, dashes hold the first side's place when the second is to move."""
    if record.moves[:1] not in (["--"], ["-"]) or timeline.turn != 1:
        return record
    notes = {count - 1: tokens for count, tokens in record.notes.items() if count}
    notes[0] = record.notes.get(0, []) + notes.get(0, [])
    return replace(
        record, moves=record.moves[1:], move_numbers=record.move_numbers[1:], notes=notes
    )


def _opening(record: Record, notation: Notation, game: Game) -> Timeline:
    tags = record.tags
    names = tuple(_name(tags, side) or side for side in notation.sides)
    options = _house_rules(tags.get(HOUSE_RULES, "")) | notation.options
    position = tags.get("FEN") or None
    return Timeline(set_up(game.id, 2, options, names=names, position=position, tags=tags))


def _name(tags: Mapping[str, str], side: str) -> str | None:
    name = tags.get(side, "")
    return name if name.strip("?-. ") else None


def _house_rules(text: str) -> dict[str, Any]:
    pairs = (pair.partition("=") for pair in text.lower().split())
    return {name: json.loads(v) if v in ("true", "false") else v for name, _, v in pairs}


def _play(timeline: Timeline, record: Record, notation: Notation, readings: Readings) -> str | None:
    """Follows every reading of the moves, and keeps those that the later moves allow."""
    frames = _until_in_doubt(timeline, record.moves, notation, readings)
    branches = [_Branch(frames, frames[-1].state if frames else timeline.state)]
    problem, detour = None, 0
    for at, word in enumerate(record.moves[len(frames) :], start=len(frames)):
        try:
            branches = _advance(timeline, branches, readings, word)
        except Refusal as refusal:
            cause = timeline.setup.game.explain(refusal)
            problem = _problem(record, cause, "file.at_move", at)
            break
        detour += len(branches) - 1
        if len(branches) > _MAX_BRANCHES or detour > _MAX_DETOUR:
            break
    frames = branches[0].frames
    if len(branches) > 1:
        fork = next(n for n, f in enumerate(frames) if any(o.frames[n] != f for o in branches))
        ways = " / ".join(dict.fromkeys(str(branch.frames[fork].step.move) for branch in branches))
        cause = i18n.message("file.ambiguous", ways=clipped(ways, 200))
        frames, problem = frames[:fork], _problem(record, cause, "file.at_move", fork)
    timeline.extend(frames)
    return problem


def _until_in_doubt(
    timeline: Timeline, words: list[str], notation: Notation, readings: Readings
) -> list[Frame]:
    """The quick way through the first moves, while each has one reading. Most games have no others.

    The last of them is left out, since `Notation.apply` may not have seen that it ends the game.
    """
    rules, state, frames = timeline.rules, timeline.state, []
    with suppress(Refusal):
        for word in words:
            if (seat := rules.turn(state)) is None or len(moves := readings(state, word)) > 1:
                break
            state, events = notation.apply(rules, state, moves[0])
            frames.append(Frame(Step(seat, moves[0]), state, events))
    return frames[:-1]


def _advance(
    timeline: Timeline, branches: list[_Branch], readings: Readings, word: str
) -> list[_Branch]:
    if word.lower() in NULL_MOVES:
        raise Refusal("null_move")
    rules, advanced, refusals = timeline.rules, [], []
    for branch in branches:
        try:
            if (seat := rules.turn(branch.state)) is None:
                raise Refusal("game_over")
            moves = readings(branch.state, word)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        frames = [Frame(Step(seat, move), *rules.apply(branch.state, move)) for move in moves]
        others = [_Branch([*branch.frames, frame], frame.state) for frame in frames[1:]]
        branch.frames.append(frames[0])
        advanced += [_Branch(branch.frames, frames[0].state), *others]
    if not advanced:
        raise refusals[0]
    if len(advanced) == 1:
        return advanced
    # Readings that reach one position, such as a king's round trip either way, count as one.
    by_position: dict[str | None, _Branch] = {}
    for branch in advanced:
        by_position.setdefault(rules.write_position(branch.state), branch)
    return list(by_position.values())


def _problem(record: Record, cause: str, key: str = "file.at_move", at: int | None = None) -> str:
    """A problem that names the game, the move and the cause."""
    names = [_name(record.tags, tag) for tag in record.tags if tag in ("White", "Black")]
    title = " – ".join(filter(None, names)) or _name(record.tags, "Event")
    game = i18n.message(
        "file.named" if title else "file.game", number=record.number, title=clipped(title or "", 80)
    )
    if at is None:
        return i18n.message("file.in_game", game=game, cause=cause)
    move = clipped(record.moves[at])
    return i18n.message(key, game=game, number=record.move_numbers[at], move=move, cause=cause)
