"""The compiled code against the plain rules."""

import math
from functools import partial
from itertools import product
from random import Random

import numpy as np
import pytest

from gamechest import bot
from gamechest._bots.search import Level, Root
from gamechest._games.checkers.board import SQUARES, START
from gamechest._games.checkers.evaluate import DECIDED, PLY_COST, WIN
from gamechest._games.checkers.kernel import movegen
from gamechest._games.checkers.kernel.movegen import MAX_MOVES, bit_of, bits, packed, rule_flags
from gamechest._games.checkers.kernel.playouts import play
from gamechest._games.checkers.kernel.root import KernelSearch
from gamechest._games.checkers.notation import spell
from gamechest._games.checkers.python_search import tree
from gamechest._games.checkers.rules import QUIET_LIMIT, Position
from tests.games.checkers.kit import match_at, rules_with
from tests.support.playouts import check_even_first_moves, check_repeatable_and_cut_off

HOUSES = [
    {"capture": capture, "flying_kings": flying, "men_capture_backward": backward, "draws": draws}
    for capture, flying, backward, draws in product(
        ["forced", "huff", "optional"], [False, True], [False, True], ["automatic", "off"]
    )
]
every_house = pytest.mark.parametrize("options", HOUSES, ids=str)
every_way_to_move = pytest.mark.parametrize("options", HOUSES[::2], ids=str)
MAZE = "B:W6,7,8,14,15,16,22,23,24:BK2"
CROWD = "B:WK7,K8,K9,K15,K16,K17,K25,K26,K27:BK5,K29,K31,K32"
"""Flying kings have well over a hundred ways to jump here."""


def coded_moves(rules, state):
    """Each legal move as the kernel spells it, and as the rules do. Two routes may share a code."""
    moves = [
        (bits(taken) | bit_of(path[0]) << 40 | bit_of(path[-1]) << 46, spell(path, taken))
        for path, taken in rules.routes(state.board, state.mover).items()
    ]
    huffs = [(bits([at]) | bit_of(at) << 40 | 63 << 46, f"huff {at}") for at in state.huffable]
    assert sorted(text for _, text in moves + huffs) == sorted(rules.moves(state))
    return moves + huffs


def scattered(rng, letters):
    """Pieces anywhere, as a set position may have them."""
    pieces = dict(zip(rng.sample(SQUARES, len(letters)), letters, strict=True))
    return Position("".join(pieces.get(square, ".") for square in range(33)), rng.randrange(2))


def random_game(rules, state, rng):
    for _ in range(100):
        if not rules.moves(state):
            return
        yield state
        state = rules.apply(state, rng.choice(rules.moves(state)))[0]


def check_moves(rules, state):
    flags, moves = rule_flags(rules.options), np.zeros(2 * MAX_MOVES, np.int64)
    *sides, huffable, quiet = packed(state)
    end = movegen.list_jumps(*sides, flags, moves, 0)
    if not end or rules.options.capture != "forced":
        end = movegen.list_steps(*sides, flags, moves, end)
    end, legal = movegen.list_huffs(huffable, moves, end), coded_moves(rules, state)
    assert end <= MAX_MOVES
    assert sorted(moves[:end]) == sorted(code for code, _ in legal)
    jumping = movegen.jumpers(*sides, flags)
    assert jumping == bits(rules.view(state, None)["jumpers"])
    for code, text in legal:
        after = rules.apply(state, text)[0]
        onward = movegen.make_move(*sides, quiet, code, jumping, flags)
        assert onward[:4] == packed(after)[:4]
        assert after.ending or onward == packed(after)


@every_way_to_move
def test_the_moves_and_where_they_lead_are_those_of_the_plain_rules(options, long):
    rules, rng = rules_with(**options), Random(1)
    starts = [rules.start(), rules.read_position(MAZE), rules.read_position(CROWD)]
    for letters in ("bbbBBBrrrRRR", "B" * 8 + "R" * 8):
        starts += [scattered(rng, letters) for _ in range(60 if long else 3)]
    for start in starts:
        for state in random_game(rules, start, rng):
            check_moves(rules, state)


def replayed(options, game, start=None):
    """Plays one playout's moves by the rules, and gives the ending that both agree on."""
    rules, trail = rules_with(**options), np.zeros(100_000, np.int64)
    state = start or rules.start()
    (moves,), (winners,) = play(rules, 7, range(game, game + 1), len(trail), trail, state)
    for move in trail[:moves]:
        state = rules.apply(state, dict(coded_moves(rules, state))[move])[0]
    assert winners == sum(
        (rank == 1) << seat for seat, rank in enumerate(rules.outcome(state).ranks)
    )
    return state.ending


@every_house
def test_a_playout_replays_by_the_rules(options, long):
    rules, rng = rules_with(**options), Random(3)
    replayed(options, 0, rules.read_position(CROWD))
    for game in range(60 if long else 3):
        replayed(options, game)
        replayed(options, game, rng.choice([*random_game(rules, rules.start(), rng)]))


def test_a_playout_knows_which_positions_the_game_has_had():
    rules = rules_with()
    state = rules.read_position("B:WK32:BK1")
    for move in ["1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1"]:
        state = rules.apply(state, move)[0]
    played = play(rules, 7, range(20), 1, None, state)
    assert set(played.winners) == {0, 0b11}


@pytest.mark.parametrize(
    ("options", "reasons"),
    # When jumps are forced, random kings hardly ever go forty moves without one.
    [({}, {"repetition"}), ({"capture": "optional"}, {"repetition", "forty_moves"})],
    ids=["forced", "optional"],
)
def test_drawn_playouts_end_on_the_move_that_the_rules_say(options, reasons, long):
    played = play(rules_with(**options), 7, range(5000), 10_000)
    drawn = [game for game, winners in enumerate(played.winners) if winners == 0b11]
    drawn.sort(key=played.moves.__getitem__)
    endings = {
        replayed(options, game) for game in (drawn[:200] if long else drawn[:5]) + drawn[-5:]
    }
    assert endings >= reasons


@every_way_to_move
def test_a_playout_picks_evenly_among_the_moves(options, long):
    rules, rng = rules_with(**options), Random(4)
    for start in (rules.start(), scattered(rng, "bbbBBBrrrRRR")):
        states = [*random_game(rules, start, rng)]
        for state in states[:: 4 if long else 16]:
            moves = [code for code, _ in coded_moves(rules, state)]
            check_even_first_moves(partial(play, rules, start=state), moves, 60, 5)


def test_a_playout_depends_on_its_seed_and_number_alone_and_can_be_cut_off():
    check_repeatable_and_cut_off(partial(play, rules_with()), 60)


def score_of(rules, state, move, depth):
    search = KernelSearch(Root(rules, state, tree(rules)), Level(depth, 10**5, 0), Random(0))
    return search.score(move, depth, -math.inf, math.inf)


def forced_result(rules, state, move, plies):
    """By plain minimax: the score of a win or loss within so many plies, or else 0."""
    after = rules.apply(state, move)[0]
    if outcome := rules.outcome(after):
        return (WIN - PLY_COST) * (outcome.scores[state.mover] - outcome.scores[1 - state.mover])
    if plies == 1:
        return 0
    reply = max(forced_result(rules, after, each, plies - 1) for each in rules.moves(after))
    score = reply if after.mover == state.mover else -reply
    return score - PLY_COST * ((score > 0) - (score < 0))


@every_way_to_move
def test_the_search_finds_the_wins_and_losses_that_plain_minimax_does(options, long):
    rules, rng, decided = rules_with(**options), Random(2), 0
    for _ in range(100 if long else 12):
        state = scattered(
            rng,
            rng.choice(["bBr", "BrR", "Br"] if options["flying_kings"] else ["bBr", "BrR", "bBRr"]),
        )
        for move in rules.moves(state):
            score, result = score_of(rules, state, move, 4), forced_result(rules, state, move, 4)
            assert (score if abs(score) >= WIN - 4 * PLY_COST else 0) == result
            decided += bool(result)
    assert decided


def test_a_blocked_side_that_may_huff_has_not_yet_lost():
    rules = rules_with(capture="huff")
    # Red's man on 5 is blocked, until the king that could have jumped it is huffed.
    assert abs(score_of(rules, rules.read_position("B:W5,6:BK1,K2,K4"), "4-8", 0)) < DECIDED
    assert score_of(rules, rules.read_position("B:W5:BK1,K4"), "4-8", 0) > DECIDED
    assert score_of(rules, rules.read_position("B:W18:B14"), "14-17", 0) == 2 * PLY_COST - WIN


@every_way_to_move
def test_the_search_ends_with_a_legal_move_among_a_crowd_of_kings(options):
    match = match_at(CROWD, **options)
    assert bot("checkers", 6, 0).choose(match.seen(0)) in match.moves()


def test_the_search_knows_which_positions_the_game_has_had():
    rules, shuffle = rules_with(), ["1-5", "32-28", "5-1", "28-32"]
    state, scores = rules.read_position("B:WK32:BK1,K2,K3"), []
    for _ in range(2):
        for move in shuffle[:2]:
            state = rules.apply(state, move)[0]
        scores.append(score_of(rules, state, "5-1", 2))
        for move in shuffle[2:]:
            state = rules.apply(state, move)[0]
    # The second time round, Red's reply makes it three.
    assert scores[0] > 200
    assert scores[1] == 0


def test_the_search_knows_the_forty_move_rule_and_that_a_win_comes_first():
    rules = rules_with()

    def score(position, move, plies_left):
        state = rules.read_position(position)._replace(quiet=(START,) * (QUIET_LIMIT - plies_left))
        return score_of(rules, state, move, 2)

    assert score("B:WK32:BK1,K2,K3", "1-5", 9) > 200
    assert score("B:WK32:BK1,K2,K3", "1-5", 2) == 0
    assert score("B:WK29:BK22,K30", "30-25", 1) > DECIDED
