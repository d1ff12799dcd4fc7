"""The compiled code against the plain rules."""

import math
from functools import cache, partial
from itertools import product
from random import Random

import numpy as np
import pytest

from gamechest import Match
from gamechest._bots.search import Level, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._games.mancala.bot import MAX_DEPTH
from gamechest._games.mancala.evaluate import STONE
from gamechest._games.mancala.kernel.movegen import rows_of, rule_flags, sow, swept
from gamechest._games.mancala.kernel.playouts import SWAP, play
from gamechest._games.mancala.kernel.root import KernelSearch
from gamechest._games.mancala.rules import Board
from tests.games.mancala.kit import rules_with
from tests.support.playouts import check_even_first_moves, check_repeatable_and_cut_off

every_house = pytest.mark.parametrize(
    "options",
    [
        {"leftovers": leftovers, **capturing}
        for leftovers, capturing in product(
            ["owner", "emptier", "nobody"], [{}, {"empty_capture": False}, {"captures": False}]
        )
    ],
    ids=str,
)


def random_game(rules, seed):
    rng, board = Random(seed), rules.start()
    while board.mover is not None:
        yield board
        board = rules.apply(board, rng.choice(rules.moves(board)))[0]


def lead(rules, board, seat):
    return rules.scores(board)[seat] - rules.scores(board)[1 - seat]


def searched(rules, board, depth=MAX_DEPTH):
    static_scores, positions = dict.fromkeys(rules.moves(board), 0), 10**9
    search = KernelSearch(rules, board, Level(depth, positions, 0), Random(0))
    return pick_move(
        search, static_scores, Level(depth, positions, 0), SearchParams(1, Random(0), None)
    )


@every_house
def test_every_sowing_is_that_of_the_plain_rules(options, long):
    for seed in range(400 if long else 12):
        rules = rules_with(first="a", stones=3 + seed % 4, **options)
        flags = rule_flags(rules.options)
        for board in random_game(rules, seed):
            for move in rules.moves(board):
                after, seat = rules.apply(board, move)[0], board.mover
                mine, theirs, stored, again = sow(*rows_of(board), (int(move) - 1) % 6, flags)
                if mine and theirs:
                    assert after.mover == (seat if again else 1 - seat)
                    assert (mine, theirs) == rows_of(after._replace(mover=seat))
                else:
                    assert after.mover is None
                    stored += swept(mine, theirs, flags)
                assert stored == lead(rules, after, seat) - lead(rules, board, seat)


@every_house
def test_a_playout_replays_through_a_match(options, long):
    trail, swaps = np.zeros(1000, np.int64), 0
    for game in range(1000 if long else 40):
        chosen = {"stones": 3 + game % 4, "pie_rule": game % 3 > 0, **options}
        (moves,), (winners,) = play(rules_with(**chosen), 7, range(game, game + 1), 1000, trail)
        match = Match("mancala", options={"first": "ab"[trail[0] // 6], **chosen})
        for step in trail[:moves]:
            match.play("swap" if step == SWAP else str(step + 1))
            swaps += step == SWAP
        assert winners == sum((rank == 1) << seat for seat, rank in enumerate(match.outcome.ranks))
    assert swaps


@pytest.mark.parametrize(
    ("first", "bins"), [("a", range(6)), ("b", range(6, 12)), ("toss", range(12))]
)
def test_a_playout_picks_evenly_among_the_moves(first, bins):
    check_even_first_moves(partial(play, rules_with(first=first)), bins)


def test_a_playout_from_any_board_picks_evenly_and_ends_as_the_rules_do(long):
    rules, trail = rules_with(first="a", pie_rule=True), np.zeros(1000, np.int64)
    for seed in range(40 if long else 2):
        for start in random_game(rules, seed):
            moves = [SWAP if move == "swap" else int(move) - 1 for move in rules.moves(start)]
            check_even_first_moves(partial(play, rules, start=start), moves, 60, 5)
            # More games than there are lanes: the trail is the last one's.
            board, played = start, play(rules, seed, range(9), 1000, trail, start)
            for step in trail[: played.moves[-1]]:
                move = rules.parse(board, "swap" if step == SWAP else str(step + 1))
                board = rules.apply(board, move)[0]
            ranks = rules.outcome(board).ranks
            assert played.winners[-1] == sum((rank == 1) << seat for seat, rank in enumerate(ranks))


def test_a_playout_depends_on_its_seed_and_number_alone_and_can_be_cut_off():
    check_repeatable_and_cut_off(partial(play, rules_with()), 40)


def perfect_play(rules):
    """The final margin for the mover after a move, by plain minimax."""

    @cache
    def margin(board, move):
        after = rules.apply(board, move)[0]
        if after.mover is None:
            return lead(rules, after, board.mover)
        best = max(margin(after, reply) for reply in rules.moves(after))
        return best if after.mover == board.mover else -best

    return margin


@pytest.mark.slow
@every_house
def test_the_search_finds_the_margin_of_perfect_play(options, long):
    rules, rng = rules_with(**options), Random(1)
    margin = perfect_play(rules)
    for case in range(200 if long else 8):
        pits = [0] * 14
        for pit in rng.choices(range(6), k=4) + rng.choices(range(7, 13), k=3):
            pits[pit] += 1
        board = Board(tuple(pits), case % 2, "ahead" if case % 4 > 1 else "gone")
        move, score, is_proven = searched(rules, board)
        assert is_proven
        assert score / STONE == margin(board, move)
        assert score / STONE == max(margin(board, other) for other in rules.moves(board))


@pytest.mark.slow
def test_three_stones_a_bin_is_a_win_by_two_for_the_first_player():
    rules = rules_with(first="a", stones=3)
    assert searched(rules, rules.start())[1:] == (2 * STONE, True)
    assert not searched(rules, rules.start(), depth=8).is_proven


def test_a_swap_is_worth_what_the_other_side_was():
    rules = rules_with(first="a", pie_rule=True)
    board = rules.apply(rules.apply(rules.start(), "3")[0], "6")[0]
    search = KernelSearch(rules, board, Level(8, 10**6, 0), Random(0))
    assert search.score("swap", 8, -math.inf, math.inf) > 2 * STONE
    assert searched(rules, board, depth=8).move == "swap"
