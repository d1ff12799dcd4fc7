"""Random games under every house rule."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import (
    Batch,
    duel_rewards,
    new_batch,
    random_below,
    run_batch,
    seed_rng,
)
from gamechest._core.bot_interface import Playouts, Rollouts
from gamechest._games.chess.kernel.bitboard import inline
from gamechest._games.chess.kernel.board import (
    Board,
    board_of,
    checkers,
    hash_key,
    is_dead,
    make_move,
    uci_of,
)
from gamechest._games.chess.kernel.movegen import MAX_MOVES, Moves, legal_moves, min_promotion
from gamechest._games.chess.kernel.random_move import GROUPS_SHAPE, NO_MOVE, draw_move
from gamechest._games.chess.position import Position
from gamechest._games.chess.rules import Chess, State

_DRAWN_AT = {"automatic": (3, 100), "claim": (5, 150), "off": (0, 0)}
"""By house rule: the occurrences of a position, and the quiet plies, that end a game."""
_BOTH = 0b11
MOST_QUIET = _DRAWN_AT["claim"][1]
_SLOTS = 1024
Limits = tuple[int, int, int]
"""The least that a pawn becomes, and then as in `_DRAWN_AT`."""


def play(
    rules: Chess,
    seed: int,
    games: range,
    limit: int,
    trail: Numbers | None = None,
    start: State | None = None,
) -> Playouts:
    setup = *_start_of(start or rules.start()), limits_of(rules)
    return run_batch(lambda batch: _play_from(batch, *setup), seed, games, limit, trail)


def spelt(rules: Chess, trail: list[int]) -> Iterator[str]:
    return (uci_of(move, ply % 2 == 0) for ply, move in enumerate(trail))


def rollouts(rules: Chess) -> Rollouts:
    limits = limits_of(rules)
    return lambda state, games, seed: _rollouts(*_start_of(state), limits, games, seed)


def limits_of(rules: Chess) -> Limits:
    return min_promotion(rules.options.promotion), *_DRAWN_AT[rules.options.draws]


def _start_of(state: State) -> tuple[Board, int, Numbers]:
    # A position that was set up may have a count of quiet plies, but no history.
    history = np.zeros(min(state.quiet, MOST_QUIET), np.int64)
    for back, position in enumerate(reversed(state.earlier), 1):
        history[-back] = _key_of_position(position)
    return board_of(state.position, state.quiet), int(not state.position.is_whites_turn), history


@lru_cache(maxsize=4096)
def _key_of_position(position: Position) -> int:
    return _key_of(board_of(position))


@kernel()
def _rollouts(
    board: Board, seat: int, history: Numbers, limits: Limits, games: int, seed: int
) -> tuple[float, float]:
    batch = new_batch(seed, games)
    _play_from(batch, board, seat, history, limits)
    return duel_rewards(batch)


@kernel()
def _play_from(batch: Batch, board: Board, seat: int, history: Numbers, limits: Limits) -> None:
    groups, moves = np.empty(GROUPS_SHAPE, np.int64), np.empty(MAX_MOVES, np.int32)
    keys, stamps = np.zeros(MOST_QUIET, np.int64), np.zeros(_SLOTS, np.int64)
    _play_all(batch, board, seat, history, limits, groups, moves, keys, stamps)


@kernel()
def _key_of(board: Board) -> int:
    return hash_key(board)


@inline
def _occurrences(board: Board, keys: Numbers, stamps: Numbers, now: int) -> int:
    """How often the position has occurred. Also records its key in `keys`, indexed by `rule50`.

    `stamps` has the latest ply at which a key fell in each slot, which saves most searches.
    """
    key, occurrences, earlier = hash_key(board), 1, board.rule50 - 4
    keys[board.rule50] = key
    latest, stamps[key & _SLOTS - 1] = stamps[key & _SLOTS - 1], now
    if latest < now - board.rule50:
        return 1
    while earlier >= 0:
        occurrences += keys[earlier] == key
        earlier -= 2
    return occurrences


@kernel(_nrt=False)
def _play_all(
    batch: Batch,
    start: Board,
    seat: int,
    history: Numbers,
    limits: Limits,
    groups: Numbers,
    moves: Moves,
    keys: Numbers,
    stamps: Numbers,
) -> None:
    least, repeats, max_rule50 = limits
    rng, winners, trail = batch.rng, batch.winners, batch.trail
    now = 0
    for index in range(len(batch.games)):
        seed_rng(rng, batch.seed, batch.games[index])
        board, made = start, 0
        for ply, key in enumerate(history):
            keys[ply], stamps[key & _SLOTS - 1] = key, now
        while True:
            move, now = draw_move(board, groups, least, rng), now + 1
            if move == NO_MOVE:
                choices = legal_moves(board, moves, least, -1)
                if choices == 0:
                    winners[index] = 2 >> ((seat + made) & 1) if checkers(board) else _BOTH
                    break
                move = moves[random_below(rng, choices)]
            if repeats and (
                board.rule50 >= max_rule50
                or is_dead(board)
                or _occurrences(board, keys, stamps, now) >= repeats
            ):
                winners[index] = _BOTH
                break
            if made >= batch.max_moves:
                break
            if made < len(trail):
                trail[made] = move
            board = make_move(board, move)
            made += 1
        batch.lengths[index] = made
