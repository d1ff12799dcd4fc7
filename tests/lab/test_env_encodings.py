"""What the numbers mean, in every game, at every player count and under every house rule."""

import copy
import re
from random import Random

import chess
import numpy as np
import pytest

import gamechest
from gamechest._core.game import all_games, find_game
from gamechest._core.match import timeline_of
from gamechest._core.setup import set_up
from tests.support.agents import is_over, play, random_action, started
from tests.support.cases import GAMES, case_id, cases, shortened
from tests.support.kits import kit_of


def parts(env, seat=0):
    return env._encodings[seat].split(env.observe(f"player_{seat}")["observation"])


def ones(part):
    return np.argwhere(part).tolist()


def check_turn(env):
    match = env.match
    for seat, agent in enumerate(env.possible_agents):
        observation = env.observe(agent)
        assert env.observation_space(agent).contains(observation)
        assert (observation["observation"][..., -1] == (seat == match.turn)).all()
        moves = match.moves() if seat == match.turn and not is_over(env) else ()
        if "action_mask" in observation:
            actions = np.flatnonzero(observation["action_mask"])
            assert sorted(map(env.move_of, actions)) == sorted(moves)
            assert sorted(map(env.action_of, moves)) == list(actions)
        else:
            assert all(env.move_of(env.action_of(move)) == move for move in moves[::20])


def some_cases(game):
    """Each set of house rules at one player count, and the usual ones at every count."""
    counts = {}
    for players, options in cases(game):
        counts.setdefault(case_id(options), []).append((players, options))
    usual = counts.pop("usual")
    return usual + [each[turn % len(each)] for turn, each in enumerate(counts.values())]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_the_mask_is_the_legal_moves_and_observations_fit(game, long):
    most = 3000 if long else 3 if find_game(game).rules.physical else 200
    for seed, (players, options) in enumerate(cases(game) if long else some_cases(game)):
        options = options if long else shortened(game, players, options)
        print(players, options)  # shown if it fails
        env, rng, made = started(game, players, options, seed, max_moves=most), Random(seed), 0
        while not is_over(env):
            if rng.random() < (50 if long else 2) / (made + 1):
                check_turn(env)
            env.step(random_action(env, rng))
            made += 1
        check_turn(env)


@pytest.mark.parametrize("game", [game.id for game in all_games() if game.rules.hidden])
def test_an_observation_is_the_same_wherever_the_unseen_pieces_lie(game, long):
    options, differing = getattr(kit_of(game), "SECRET_HANDS", {}), 0
    for players in GAMES[game].players if long else [3]:
        env, rng = started(game, players, options), Random(0)
        for turn in range(40 if long else 8):
            for seat, agent in enumerate(env.possible_agents):
                twin = copy.deepcopy(env)
                twin._timeline = timeline_of(env.match.seen(seat).imagine(seed=turn))
                twin._next_turn()
                differing += twin._timeline.state != env._timeline.state
                np.testing.assert_equal(twin.observe(agent), env.observe(agent))
            play(env, rng, 2)
            if is_over(env):
                env.reset()
    assert differing >= 12


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_gives_each_layout(game, request):
    manual = (request.config.rootpath / "docs/environments.md").read_text("utf-8")
    setup = set_up(game)
    encoding = setup.game.encoding()(setup.rules, 0)
    section = manual.split(f"### {setup.game.title}\n")[1].split("\n#")[0]
    rows = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    assert re.findall(r"`(\w+)`", "".join(rows)) == list(encoding.parts())
    shape = " × ".join(map(str, encoding.bounds()[0].shape))
    actions = f"{encoding.action_count:,}" if hasattr(encoding, "action_count") else "Continuous"
    assert f"| `{game}` | {shape} | {actions} |" in manual


@pytest.mark.parametrize(
    ("game", "players", "action", "moves"),
    [
        ("chess", 2, 12 * 64 + 28, ["e2e4", "e7e5"]),
        ("checkers", 2, 10 * 32 + 14, ["11-15", "22-18"]),
        ("chinese-checkers", 2, 6 * 121 + 14, ["7-15", "115-107"]),
        ("chinese-checkers", 6, 6 * 121 + 14, ["7-15", "20-19"]),
    ],
)
def test_every_seat_sees_the_opening_from_its_own_side(game, players, action, moves):
    env = started(game, players)
    for agent in env.agents:
        opening, first = (env.observe(each)["observation"] for each in (agent, "player_0"))
        np.testing.assert_equal(opening[..., :-1], first[..., :-1])
    for move in moves:
        assert env.move_of(action) == move
        env.step(action)


def test_every_seat_shoots_from_the_same_place():
    env = started("tiddlywinks", 3)
    for seat in range(3):
        np.testing.assert_allclose(parts(env, seat)["start"], [0, -300], atol=0.11)
        env.step([0, 0.5])


def test_a_seats_own_pits_come_first():
    env = started("mancala", options={"first": "b"})
    env.step(3)
    own, other = [4, 4, 4, 0, 5, 5, 1], [5, 4, 4, 4, 4, 4, 0]
    assert [list(parts(env, seat)["pits"]) for seat in (0, 1)] == [other + own, own + other]


def test_chess_planes_are_python_chess_board_from_either_side():
    env, rng = started("chess", seed=1), Random(1)
    moves = ["e4", "a6", "e5", "d5"]  # which leaves a capture en passant
    for made in range(40):
        env.step(env.action_of(moves[made]) if made < len(moves) else random_action(env, rng))
        for seat in (0, 1):
            board = chess.Board(env.match.position)
            board = board.mirror() if seat else board
            planes = [board.pieces(kind, side) for side in chess.COLORS for kind in range(1, 7)]
            planes += [chess.SquareSet(board.castling_rights), {board.ep_square} - {None}]
            shown = parts(env, seat)
            assert [set(np.flatnonzero(shown["squares"][..., n])) for n in range(14)] == [
                set(plane) for plane in planes
            ]
            assert (shown["quiet"] == board.halfmove_clock).all()


def numbered(game, position, options=None):
    match = gamechest.Match(game, options=options, position=position)
    encoding = find_game(game).encoding()(timeline_of(match).rules, match.turn)
    numbers = dict(zip(match.moves(), encoding.actions(match.moves()), strict=True))
    assert len(set(numbers.values())) == len(numbers)
    assert max(numbers.values()) < encoding.action_count
    return numbers


def test_each_promotion_has_its_own_action():
    white = numbered("chess", "n1n4k/1P6/8/8/8/8/8/7K w - - 0 1")
    black = numbered("chess", "7k/8/8/8/8/8/1p6/N1N4K b - - 0 1")
    assert white["b7b8q"] == black["b2b1q"] == 49 * 64 + 57
    assert white["b7a8n"] == black["b2a1n"] == 4096 + 9
    assert white["b7c8r"] == black["b2c1r"] == 4096 + 9 + 6 + 2


def test_jumps_that_share_their_ends_take_spare_actions():
    assert numbered("checkers", "B:W6,7,14,15:BK2") == {"2x9x18x11x2": 33, "2x11x18x9x2": 1056}
    assert set(numbered("checkers", "W:WK31:B18,19,26,27").values()) == {33, 1056}
    crowd = "B:W6,7,8,14,15,16,22,23,24:BK1,K2,K3,K4,K25,K26,K27,K28"
    numbers = numbered("checkers", crowd, {"flying_kings": True, "capture": "optional"})
    ends = {tuple(re.split("[-x]", move)[at] for at in (0, -1)) for move in numbers}
    spares = sorted(number for number in numbers.values() if number >= 1056)
    assert spares == list(range(1056, 1056 + len(numbers) - len(ends)))
    assert len(spares) > 1


def test_any_bid_has_an_action():
    env = started("michigan-rummy", 4, {"starting_points": 1000})
    env.step(env.action_of("sell"))
    assert (env.action_of("bid 1"), env.action_of("bid 991")) == (56, 1046)
    assert env.action_space("player_0").n == 56 + 4000


def test_a_domino_is_numbered_by_its_train_and_its_pips():
    env, rng, laid = started("mexican-train", 3), Random(0), set()
    while not is_over(env):
        seat, action = env.match.turn, random_action(env, rng)
        if action >= 3:
            tile, _, train = env.move_of(action).split()
            high, low = map(int, tile.split("-"))
            place = 3 if train == "mexican" else (int(train) - seat) % 3
            number = high * (high + 1) // 2 + low
            assert action == 3 + 91 * place + number
            before = parts(env, seat)
            assert (before["hands"][0, number], before["laid"][number]) == (1, 0)
            assert before["available"][place]
            assert before["ends"][place, [high, low]].any()
            laid.add(place)
        env.step(action)
    assert laid == {0, 1, 2, 3}


def test_a_chicken_remembers_every_tile_that_anyone_turned_until_the_next_game():
    env = started("chicken-cha-cha")
    yard = timeline_of(env.match).state.yard
    for tile in (4, 0, 4, 9):
        env.step(tile)
        parts(env, 0)
    for seat in (0, 1):
        assert ones(parts(env, seat)["shown"]) == [[tile, yard[tile]] for tile in (0, 4, 9)]
    env.reset()
    assert ones(parts(env)["shown"]) == []
    assert len(ones(parts(started("chicken-cha-cha", options={"preview": True}))["shown"])) == 12
