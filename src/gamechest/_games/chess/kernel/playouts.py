"""Random games under every house rule."""

import numpy as np

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import Batch, random_below, run_batch, seed_rng
from gamechest._core.bot_interface import Playouts
from gamechest._games.chess.kernel.bitboard import inline
from gamechest._games.chess.kernel.board import (
    Board,
    board_of,
    checkers,
    hash_key,
    is_dead,
    make_move,
)
from gamechest._games.chess.kernel.movegen import MAX_MOVES, Moves, legal_moves, min_promotion
from gamechest._games.chess.kernel.random_move import GROUPS_SHAPE, NO_MOVE, draw_move
from gamechest._games.chess.rules import Chess, State

_DRAWN_AT = {"automatic": (3, 100), "claim": (5, 150), "off": (0, 0)}
"""By house rule: the occurrences of a position, and the quiet plies, that end a game."""
_BOTH = 0b11
_MOST_QUIET = _DRAWN_AT["claim"][1]
_SLOTS = 1024


def play(
    rules: Chess,
    seed: int,
    games: range,
    limit: int,
    trail: Numbers | None = None,
    start: State | None = None,
) -> Playouts:
    options, start = rules.options, start or rules.start()
    board, seat = board_of(start.position, start.quiet), int(not start.position.is_whites_turn)
    limits = min_promotion(options.promotion), *_DRAWN_AT[options.draws]
    # A position that was set up may have a count of quiet plies, but no history.
    history = np.zeros(min(start.quiet, _MOST_QUIET), np.int64)
    for back, position in enumerate(reversed(start.earlier), 1):
        history[-back] = _key_of(board_of(position))
    setup = board, seat, history, limits
    return run_batch(lambda batch: _play_all(batch, *setup, *_room()), seed, games, limit, trail)


def _room() -> tuple[Numbers, Moves, Numbers, Numbers]:
    keys, stamps = np.zeros(_MOST_QUIET, np.int64), np.zeros(_SLOTS, np.int64)
    return np.zeros(GROUPS_SHAPE, np.int64), np.zeros(MAX_MOVES, np.int32), keys, stamps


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
    limits: tuple[int, int, int],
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
