"""Making a move, and resigning."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from gamechest._core.errors import GamechestError
from gamechest._core.formats.limits import MAX_MOVES
from gamechest._core.frames import Frame, simulate_physics
from gamechest._core.timeline import Timeline
from gamechest._core.types import CHANCE
from gamechest._tables import clocks
from gamechest._tables.interfaces import Workers
from gamechest._tables.table import Table, stale, transaction

T = TypeVar("T")

_KEYFRAMES_KEPT = 16
"""In steps: enough for a device that has missed everyone else's turn."""


@transaction
async def play(table: Table, key: str, at: int, move: str, reply: Callable[[range], T]) -> T:
    """Make a person's move. `reply` is given its frames before anything else can change."""
    return reply(await play_in_transaction(table, key, at, move))


async def play_in_transaction(table: Table, key: str, at: int, move: str) -> range:
    table.roster.require_seats(key)
    await table.require_at(at)
    turn = table.timeline.turn
    if turn is not None and turn not in table.roster.seats_of(key):
        raise GamechestError("out_of_turn", "It is someone else's turn.")
    if turn is not None and _is_too_long(table):
        message = f"A game at a table may have {MAX_MOVES:,} moves. Agree a draw, or resign."
        raise GamechestError("too_many_moves", message)
    table.resume_clock()
    return await _make_move(table, move)


@transaction
async def play_for_bot(table: Table, at: int, move: str) -> None:
    await table.require_at(at)
    if not table.is_bots_turn:
        raise stale()
    if _is_too_long(table):
        await table.append(table.timeline.after_action(table.timeline.turn or 0, "draw"))
    else:
        await _make_move(table, move)


@transaction
async def resign(table: Table, match_number: int, seat: int) -> None:
    table.require_match(match_number)
    await table.append(table.timeline.after_action(seat, "resign"))


async def with_chance(workers: Workers, timeline: Timeline, frames: list[Frame]) -> list[Frame]:
    """These frames, followed by chance's until a player is to move."""
    rules = timeline.rules
    state = frames[-1].state if frames else timeline.state
    if rules.turn(state) != CHANCE:
        return frames
    if rules.physical:
        return frames + await workers.simulate(partial(simulate_physics, rules, state, Random()))
    return timeline.after_chance(frames)


def _is_too_long(table: Table) -> bool:
    """Moves that were taken back count too, since they stay in the log."""
    if table.at < MAX_MOVES:  # it has counted them all, and is quicker to ask
        return False
    return table.timeline.count_moves() + table.takebacks.total() >= MAX_MOVES


async def _make_move(table: Table, move: str) -> range:
    timeline = table.timeline
    if await clocks.flag_if_out(table):
        raise stale()
    frame = clocks.with_time_left(table, timeline.move_frame(move))
    ply = await table.append(await with_chance(table.workers, timeline, [frame]))
    if timeline.rules.physical:
        for index in range(max(0, ply.start - _KEYFRAMES_KEPT), ply.stop - _KEYFRAMES_KEPT):
            timeline.frames[index] = timeline.frames[index]._replace(keyframes=None)
    return ply
