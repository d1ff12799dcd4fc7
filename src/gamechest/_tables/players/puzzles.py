"""Finding positions to practise, and judging a move in one.

These block, and they load the game's kernel. Searches are limited by nodes, so a move is always
judged alike.
"""

import math
from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import BaseModel

from gamechest._bots.bot import choose_move, load_kernel
from gamechest._core.formats import saves
from gamechest._core.game import Game
from gamechest._core.match import Seen
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline, begun
from gamechest._core.types import Json
from gamechest._tables import judge
from gamechest._tables.records import replay_match
from gamechest._tables.results import winners

_GLANCE, _CAREFUL = 0.3, 8
"""Efforts, where that of a review's graph is 1."""
_AS_GOOD, _CLEARLY_WORSE = 0.1, 0.6
"""In log odds of winning. In chess they are 0.2 and 1.2 pawns."""
_SURE = 30.0
"""The log odds of a forced win."""
_MISSED = 4 / 3
"""Of a game's `least_loss`: the share of the win that the move played must have cost."""
_WORTH_PLAYING = 0.3
"""The least share of the win after the best move."""
_MOST_RIGHT = 2
_MOST_MOVES = 300
_SUSPECTS = 4
_LAST_MOVES = 6


class Puzzle(BaseModel):
    header: Json
    steps: list[Json]
    """With `header`, the lines of a saved game up to the position."""
    task: Literal["best", "win"]
    """To find the best move, or one that wins at once."""
    best: str
    odds: float
    """The mover's log odds after the best move."""
    played: str | None = None

    def position(self) -> Timeline:
        return replay_match(self.header, self.steps).timeline


def suspects(timeline: Timeline, seats: Collection[int]) -> list[tuple[Timeline, str]]:
    """The positions in which these seats seem to have lost most, with the moves that they made."""
    game, found = timeline.setup.game, []
    for ply in timeline.plies(1, _MOST_MOVES):
        seat, move = timeline.frames[ply.start].step.by, timeline.frames[ply.start].step.move
        position = timeline.before(ply.start)
        if move and seat in seats and len(position.moves()) > 1:
            best, chances = judge.analyse(position, _GLANCE)
            if best != move and chances[seat] * len(chances) / 2 >= _WORTH_PLAYING:
                after = judge.analyse(judge.after(position, move), _GLANCE).win_chances
                found.append((judge.loss_of(seat, chances, after), position, move))
    found.sort(key=lambda each: -each[0])
    return [(at, move) for loss, at, move in found[:_SUSPECTS] if loss >= game.least_loss]


def missed_chance(position: Timeline, played: str) -> Puzzle | None:
    """A puzzle, if a move was clearly best, could be seen at a glance, and was not `played`."""
    game, seat = position.setup.game, _mover(position)
    best = judge.analyse(position, _GLANCE).move
    before, after = (_chances(position, move, _CAREFUL) for move in (best, played))
    if judge.loss_of(seat, before, after) < _MISSED * game.least_loss:
        return None
    puzzle = _puzzle(position, "best", best, _log_odds(before[seat]), played)
    if puzzle.odds == _SURE:
        return puzzle
    close = 1
    for move in (each for each in position.moves() if each not in (best, played)):
        shortfall = _shortfall(position, puzzle, move)
        # A move that is neither as good nor clearly worse could not be judged fairly.
        if shortfall < _CLEARLY_WORSE:
            close += 1
            if abs(shortfall) > _AS_GOOD or close > _MOST_RIGHT:
                return None
    return puzzle


def win_in_one(timeline: Timeline) -> Puzzle | None:
    """A position near a game's end in which some moves win at once, and at least half do not."""
    for ply in reversed(timeline.plies(1)[-_LAST_MOVES:]):
        position = timeline.before(ply.start)
        winning = [move for move in position.moves() if _wins(position, move)]
        if 0 < 2 * len(winning) <= len(position.moves()):
            return _puzzle(position, "win", winning[0], _SURE, None)
    return None


def bots_game(game: Game, level: int, seed: int) -> Timeline:
    timeline, rng = begun(set_up(game.id), seed), Random(seed)
    while (seat := timeline.turn) is not None and len(timeline.frames) < _MOST_MOVES:
        move = choose_move(Seen(timeline, seat), level, rng, None, load_kernel)
        timeline.extend(timeline.after_move(move))
    return timeline


def is_right(position: Timeline, puzzle: Puzzle, move: str) -> bool:
    if _wins(position, move) or move == puzzle.best:
        return True
    return puzzle.task == "best" and _shortfall(position, puzzle, move) <= _AS_GOOD


def _shortfall(position: Timeline, puzzle: Puzzle, move: str) -> float:
    """How far below the best a move is. Only one that comes near is searched with care."""
    seat = _mover(position)
    odds = _log_odds(_chances(position, move, _GLANCE)[seat])
    if odds > min(puzzle.odds, 2) - 2 * _CLEARLY_WORSE:
        odds = _log_odds(_chances(position, move, _CAREFUL)[seat])
    return puzzle.odds - odds


def _chances(position: Timeline, move: str, effort: float) -> tuple[float, ...]:
    return judge.analyse(judge.after(position, move), effort).win_chances


def _log_odds(share: float) -> float:
    if share in (0, 1):
        return _SURE if share else -_SURE
    return max(1 - _SURE, min(_SURE - 1, math.log(share / (1 - share))))


def _wins(position: Timeline, move: str) -> bool:
    outcome = position.outcome_after(position.move_frame(move))
    return outcome is not None and _mover(position) in winners(outcome.ranks)


def _mover(position: Timeline) -> int:
    assert position.turn is not None
    return position.turn


def _puzzle(
    position: Timeline, task: Literal["best", "win"], best: str, odds: float, played: str | None
) -> Puzzle:
    nameless = replace(position.setup, names=("",) * position.rules.players, tags={})
    steps = [saves.step_json(frame.step._replace(clock=None)) for frame in position.frames]
    header = saves.header_json(nameless)
    return Puzzle(header=header, steps=steps, task=task, best=best, odds=odds, played=played)
