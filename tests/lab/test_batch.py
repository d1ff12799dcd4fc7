"""A batch gives what an environment would, array for array."""

from itertools import count

import numpy as np
import pytest

import gamechest
from gamechest import IllegalMove
from gamechest._core.match import match_of
from gamechest._lab import compiled_games
from tests.support.cases import cases

COMPILED = ["mancala", "checkers", "chess", "chinese-checkers"]
pytestmark = pytest.mark.slow


def at_random(step, rng):
    if step.masks is None:
        return rng.uniform(0, 1, (len(step.turns), 2))
    return np.array([rng.choice(mask.nonzero()[0]) for mask in step.masks])


def follow(game, players, options, games, choose=at_random, size=None, **limit):
    """Plays so many games in a batch, each beside an environment. Gives how they ended."""
    size, rng, endings = size or min(games, 8), np.random.default_rng(1), []
    batch = gamechest.batch(game, size, players, options, seed=1, **limit)
    envs, seeds = [gamechest.env(game, players, options, **limit) for _ in range(size)], count()
    step, is_new = batch.reset(), [True] * size
    while len(endings) < games:
        for number, env in enumerate(envs):
            mover = f"player_{step.turns[number]}"
            while is_new[number]:  # until the toss is the same
                env.reset(seed=next(seeds))
                is_new[number] = env.agent_selection != mover
            told = env.observe(mover)
            assert env.agent_selection == mover
            assert np.array_equal(step.observations[number], told["observation"]), env.match
            assert np.array_equal(step.masks[number], told["action_mask"]), env.match
        actions = choose(step, rng)
        step = batch.step(actions)
        for number, env in enumerate(envs):
            env.step(actions[number])
            is_new[number] = env.terminations["player_0"] or env.truncations["player_0"]
            assert step.ended[number] == is_new[number]
            assert np.array_equal(step.rewards[number], np.float32([*env.rewards.values()]))
            endings += [env.match.outcome and env.match.outcome.reason] * is_new[number]
    return endings


@pytest.mark.parametrize("game", COMPILED)
def test_random_games_are_those_of_env_under_every_house_rule(game, long):
    every = cases(game)
    for players, options in every if long else [every[0], every[-1]]:
        games = -(-1000 // len(every)) if long else {"mancala": 40, "checkers": 10}.get(game, 1)
        follow(game, players, options, games, max_moves=1300 if long else 500)


@pytest.mark.parametrize("capture", ["forced", "huff"])
def test_routes_that_share_their_ends_take_the_same_spare_actions(capture, long):
    spares = []

    def choose(step, rng):
        actions = at_random(step, rng)
        for number, mask in enumerate(step.masks):
            if len(found := mask[1056:].nonzero()[0]):
                spares.append(found)
                actions[number] = 1056 + rng.choice(found)
        return actions

    options = {"capture": capture, "flying_kings": True, "men_capture_backward": True}
    follow("checkers", 2, options, 1500 if long else 90, choose)
    assert len(spares) >= (10 if long else 2)


@pytest.mark.parametrize(
    ("players", "options", "is_left"), [(2, {}, True), (4, {"play_on": True}, False)]
)
def test_races_that_reach_the_goals_end_as_in_env(players, options, is_left, long):
    rows = np.repeat(np.arange(17), [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1])
    aside = np.concatenate([abs(np.arange(n) - (n - 1) / 2) for n in np.bincount(rows)])
    worth = rows - 0.6 * aside - 0.03 * (16 - rows) ** 2
    gains = (worth[None, :] - worth[:, None]).ravel()

    def greedily(step, rng):
        legal = [mask.nonzero()[0] for mask in step.masks]
        # A marble that is left at home gets its seat a warning.
        least = 121 * (is_left & (step.turns == 0))
        legal = [
            own[own >= low] if own[-1] >= low else own
            for own, low in zip(legal, least, strict=True)
        ]
        return np.array([own[(gains[own] + rng.random(len(own))).argmax()] for own in legal])

    endings = follow("chinese-checkers", players, options, 40 if long else 4, greedily, size=4)
    assert ("filled_goal" if is_left else "all_home") in endings


def test_repetitions_and_promotions_in_chess_are_as_in_env():
    def numbered(moves):
        match = gamechest.Match("chess")
        for move in moves.split():
            seen = match.seen(match.turn)
            legal = gamechest.encode(seen)["action_mask"].nonzero()[0]
            match.play(move)
            yield next(it for it in legal if gamechest.decode(seen, it) == match.history[-1][1])

    line = "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=N Rxb8" + " Nf3 Nf6 Ng1 Ng8" * 2
    actions = numbered(line)
    assert follow("chess", 2, {}, 1, lambda *_: [next(actions)]) == ["threefold_repetition"]


@pytest.mark.parametrize("game", [it for it in gamechest.games() if it not in COMPILED])
def test_the_other_games_give_what_env_would_for_the_match_that_they_are_in(game):
    batch, rng = gamechest.batch(game, 2, seed=1, max_moves=5), np.random.default_rng(1)
    step = batch.reset()
    for made in range(1, 7):
        env = gamechest.env(game, start=match_of(batch._games._timelines[1]))
        told = env.observe(f"player_{step.turns[1]}")
        assert np.array_equal(step.observations[1], told["observation"])
        assert np.array_equal(
            step.masks if step.masks is None else step.masks[1], told.get("action_mask")
        )
        step = batch.step(at_random(step, rng))
        assert (step.ended.tolist(), step.rewards.any()) == ([made == 5] * 2, False)


def test_a_game_in_python_gives_its_rewards_as_it_ends():
    batch = gamechest.batch("snakes-and-ladders", 3, players=3, options={"jumps": "2-100"}, seed=1)
    step = batch.reset()
    while not step.ended.any():
        mover, step = step.turns, batch.step([0] * 3)
    number = step.ended.argmax()
    assert (step.rewards[number, mover[number]], step.rewards[number].sum()) == (1, 0)
    assert step.observations[number, :3].tolist() == [1, 1, 1]


@pytest.mark.parametrize("game", ["mancala", "pop-race"])
def test_an_illegal_action_names_its_game_and_changes_nothing(game):
    batch, twin = (gamechest.batch(game, 4, seed=1) for _ in range(2))
    with pytest.raises(IllegalMove, match="reset"):
        batch.step([0] * 4)
    batch.reset(), twin.reset()
    for bad in (6, -1, 2**16, 2**40):
        with pytest.raises(IllegalMove, match="Game 2 of the batch"):
            batch.step([0, 0, bad, 0])
    for bad in ([0] * 3, [0.0] * 4, [[0], 0, 0, 0], None, [True] * 4):
        with pytest.raises(IllegalMove, match="4 whole numbers"):
            batch.step(bad)
    assert all(map(np.array_equal, batch.step([0] * 4), twin.step([0] * 4)))


def test_a_seed_gives_the_same_games_on_any_number_of_cores_and_steps_can_be_kept(monkeypatch):
    def played(cores):
        monkeypatch.setattr(compiled_games, "cpu_count", lambda: cores)
        monkeypatch.setattr(compiled_games, "_LEAST_SHARE", 1)
        batch, rng = gamechest.batch("mancala", 7, seed=3), np.random.default_rng(1)
        steps = [batch.reset()]
        for _ in range(80):
            steps.append(batch.step(at_random(steps[-1], rng)))
        return [np.array(part) for part in zip(*steps, strict=True)]

    one = played(1)
    assert all(map(np.array_equal, one, played(3)))
    assert (one[0][0, :, :6] == 4).all()
    assert set(one[2][0]) == {0, 1}
