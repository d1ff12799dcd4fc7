"""Many games stepped at once, as `_bots/kernel/batch.py` describes."""

from typing import Any

import numpy as np

from gamechest._bots.kernel.batch import NO_MOVE, Flags, Floats, Games, add_legal, legal_fields
from gamechest._bots.kernel.intrinsics import lowest_bit
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._games.checkers.board import SQUARES, row_and_column
from gamechest._games.checkers.encoding import HUFFS, SPARES
from gamechest._games.checkers.kernel.movegen import (
    ALL,
    BACKWARD,
    DRAWS,
    FLYING,
    FORCED,
    MAX_MOVES,
    bit_of,
    holds,
    jumpers,
    list_huffs,
    make_move,
    packed,
    rule_flags,
)
from gamechest._games.checkers.rules import QUIET_LIMIT, Checkers, Position

_FIELDS = ("mine", "theirs", "kings", "seat", "huffable", "quiet")
_GAME = np.dtype(
    [
        *((name, np.int64) for name in (*_FIELDS, "jumping", "repeats")),
        ("earlier", np.int64, (QUIET_LIMIT + 1, 3)),
        *legal_fields(MAX_MOVES),
    ]
)
_STEPS = (4, 5, -4, -5)


def _tables() -> tuple[Numbers, Numbers]:
    numbers, cells = np.zeros((2, 2, 64), np.int64)
    for square in SQUARES:
        for seat, turned in enumerate((square, SQUARES.stop - square)):
            row, column = row_and_column(turned)
            numbers[seat, bit_of(square)], cells[seat, bit_of(square)] = (
                turned - 1,
                8 * row + column,
            )
    return numbers, cells


_NUMBER, _CELL = _tables()
"""By seat and bit: the square's number in an action, and its place in an observation."""


def config_of(rules: Checkers) -> int:
    return rule_flags(rules.options)


def game_of(rules: Checkers, start: Position) -> Games:
    games = np.zeros(1, _GAME)
    games[list(_FIELDS)] = packed(start)
    return games


@kernel(_nrt=False, forceinline=True)
def _first(squares: int, seat: int) -> int:
    """The bit with the lowest number, as the seat sees the board."""
    while seat and squares & squares - 1:
        squares &= squares - 1
    return lowest_bit(squares)


@kernel(_nrt=False, forceinline=True)
def _look(here: int, step: int, foes: int, empty: int, flies: bool) -> tuple[int, int, int]:
    """One way from a square: where a step may end, the piece to jump, and the landings."""
    slides = landings = 0
    over = here + step
    while holds(empty, over) and (flies or not slides):
        slides, over = slides | 1 << over, over + step
    if (slides and not flies) or not holds(foes, over):
        return slides, 0, 0
    beyond = over + step
    while holds(empty, beyond) and (flies or not landings):
        landings, beyond = landings | 1 << beyond, beyond + step
    return slides, 1 << over, landings


@kernel("i8(i8, i8, i8, i8, i8, i8, b1, i8, i8[::1], i8)", _nrt=False)
def _list_routes(
    move: int,
    here: int,
    foes: int,
    empty: int,
    jump_ways: int,
    step_ways: int,
    flies: bool,
    seat: int,
    moves: Numbers,
    end: int,
) -> int:
    """A piece's moves in the order of their squares, which is how routes are told apart as actions.

    The ways have a bit for each of `_STEPS`.
    """
    # Not a literal, with which the recursive call would not be found again in Numba's cache.
    no_steps = step_ways & 0
    slides = landings = 0
    for way in range(4):
        steps, _, beyond = _look(here, _STEPS[way], foes, empty, flies)
        slides |= steps * (step_ways >> way & 1)
        landings |= beyond * (jump_ways >> way & 1)
    if move & ALL and not landings:
        moves[end] = move | here << 46
        return end + 1
    while slides | landings:
        there = _first(slides | landings, seat)
        if slides >> there & 1:
            moves[end], end = move | there << 46, end + 1
        else:
            for way in range(4):
                _, over, beyond = _look(here, _STEPS[way], foes, empty, flies)
                if beyond >> there & 1:
                    left = foes ^ over
                    end = _list_routes(
                        move | over,
                        there,
                        left,
                        empty,
                        jump_ways,
                        no_steps,
                        flies,
                        seat,
                        moves,
                        end,
                    )
        slides, landings = slides & ~(1 << there), landings & ~(1 << there)
    return end


@kernel(_nrt=False)
def _list_legal(game: Any, flags: int, moves: Numbers) -> None:
    mine, theirs, kings, seat = game.mine, game.theirs, game.kings, game.seat
    game.jumping, game.count, spare = jumpers(mine, theirs, kings, seat, flags), 0, SPARES
    must_jump, forward = game.jumping != 0 and flags & FORCED != 0, 0b11 << 2 * seat
    pieces = game.jumping if must_jump else mine
    while pieces:
        start = _first(pieces, seat)
        pieces ^= 1 << start
        is_king, empty, reached = kings >> start & 1, ALL & ~(mine | theirs) | 1 << start, 0
        ways = 0b1111 if is_king else forward
        jump_ways, flies = 0b1111 if flags & BACKWARD else ways, is_king and flags & FLYING != 0
        count = _list_routes(
            start << 40,
            start,
            theirs,
            empty,
            jump_ways,
            ways * (not must_jump),
            bool(flies),
            seat,
            moves,
            0,
        )
        for move in moves[:count]:
            is_again = reached >> (move >> 46) & 1
            add_legal(
                game,
                spare if is_again else 32 * _NUMBER[seat, start] + _NUMBER[seat, move >> 46],
                move,
            )
            spare, reached = spare + is_again, reached | 1 << (move >> 46)
    for huff in moves[: list_huffs(game.huffable, moves, 0)]:
        add_legal(game, HUFFS + _NUMBER[seat, huff >> 40 & 63], huff)


@kernel(_nrt=False)
def _note_repeats(game: Any) -> None:
    earlier, quiet = game.earlier, game.quiet
    earlier[quiet, 0], earlier[quiet, 1], earlier[quiet, 2] = game.mine, game.theirs, game.kings
    game.repeats = 0
    for at in range(quiet - 2, -1, -2):
        is_same = earlier[at, 0] == game.mine and earlier[at, 1] == game.theirs
        game.repeats += is_same and earlier[at, 2] == game.kings


@kernel()
def advance(games: Games, flags: int, moves: Numbers, rewards: Floats, ended: Flags) -> None:
    room = np.empty(MAX_MOVES, np.int64)
    for index, game in enumerate(games):
        if moves[index] != NO_MOVE:
            before = game.mine, game.theirs, game.kings, game.seat, game.quiet
            game.mine, game.theirs, game.kings, game.seat, game.huffable, quiet = make_move(
                *before, moves[index], game.jumping, flags
            )
            game.quiet = quiet * (flags & DRAWS != 0)
        _list_legal(game, flags, room)
        _note_repeats(game)
        won = 1 if not game.theirs else -1 if not (game.mine and game.count) else 0
        if won or game.repeats >= 2 or game.quiet >= QUIET_LIMIT:
            rewards[index, game.seat], rewards[index, 1 - game.seat], ended[index] = won, -won, True


@kernel(_nrt=False)
def observe(games: Games, flags: int, observations: Floats, turns: Numbers) -> None:
    for index, game in enumerate(games):
        seen, turns[index], men = observations[index], game.seat, ~game.kings
        planes = (
            game.mine & men,
            game.mine & ~men,
            game.theirs & men,
            game.theirs & ~men,
            game.huffable,
        )
        for plane, squares in enumerate(planes):
            while squares:
                seen[8 * _CELL[game.seat, lowest_bit(squares)] + plane] = 1
                squares &= squares - 1
        for cell in range(0, 512, 8):
            seen[cell + 5], seen[cell + 6], seen[cell + 7] = game.quiet, game.repeats, 1
