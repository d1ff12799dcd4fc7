"""Many games stepped at once, as `_bots/kernel/batch.py` describes."""

import numpy as np

from gamechest._bots.kernel.batch import NO_MOVE, Flags, Floats, Games, add_legal, legal_fields
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._games.mancala.encoding import SWAP
from gamechest._games.mancala.kernel.movegen import rows_of, rule_flags, sow, swept
from gamechest._games.mancala.rules import Board, Mancala

_FIELDS = ("mine", "theirs", "my_store", "their_store", "seat", "is_pie_ahead", "may_swap")
_GAME = np.dtype([*((name, np.int64) for name in _FIELDS), *legal_fields(SWAP + 1)])


def config_of(rules: Mancala) -> int:
    return rule_flags(rules.options)


def game_of(rules: Mancala, board: Board) -> Games:
    seat, stores, games = board.mover or 0, rules.scores(board), np.zeros(1, _GAME)
    pie = board.pie == "ahead", board.pie == "offered"
    games[list(_FIELDS)] = *rows_of(board), stores[seat], stores[1 - seat], seat, *pie
    return games


@kernel(_nrt=False)
def advance(games: Games, flags: int, moves: Numbers, rewards: Floats, ended: Flags) -> None:
    for index, game in enumerate(games):
        if moves[index] == SWAP:
            # The other seat takes over the mover's row and store.
            game.seat, game.may_swap = 1 - game.seat, False
        elif moves[index] != NO_MOVE:
            game.mine, game.theirs, stored, again = sow(game.mine, game.theirs, moves[index], flags)
            game.my_store += stored
            game.may_swap = game.is_pie_ahead and not again
            if not again:
                game.mine, game.theirs, game.seat = game.theirs, game.mine, 1 - game.seat
                game.my_store, game.their_store = game.their_store, game.my_store
                game.is_pie_ahead = False
        if not game.mine or not game.theirs:
            won = np.sign(game.my_store - game.their_store + swept(game.mine, game.theirs, flags))
            rewards[index, game.seat], rewards[index, 1 - game.seat], ended[index] = won, -won, True
        game.count = 0
        for start in range(6):
            if game.mine >> 8 * start & 255:
                add_legal(game, start, start)
        if game.may_swap:
            add_legal(game, SWAP, SWAP)


@kernel(_nrt=False)
def observe(games: Games, flags: int, observations: Floats, turns: Numbers) -> None:
    for index, game in enumerate(games):
        seen, turns[index] = observations[index], game.seat
        for pit in range(6):
            seen[pit], seen[7 + pit] = game.mine >> 8 * pit & 255, game.theirs >> 8 * pit & 255
        seen[6], seen[13] = game.my_store, game.their_store
        seen[14], seen[15], seen[16] = game.is_pie_ahead, game.may_swap, 1
