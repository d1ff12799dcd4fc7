"""`gym_env`, `env(start=…)`, `encode` and `decode`."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import gamechest
from gamechest import GamechestError, IllegalMove, Match
from tests.support.kits import kit_of
from tests.support.positions import after_moves

every_game = pytest.mark.parametrize("game", gamechest.games())


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_gymnasiums_own_check_passes(game):
    check_env(gamechest.gym_env(game, render_mode="ansi"))


@pytest.mark.parametrize(("game", "opponents"), [("checkers", [0]), ("michigan-rummy", [1, 0])])
def test_samples_are_legal_and_the_learner_gets_her_seats_view_and_reward(game, opponents):
    options, seats = getattr(kit_of(game), "SHORT_GAME", {}), set()
    env = gamechest.gym_env(game, opponents, options=options)
    for seed in range(6):
        (observation, info), reward, is_over = env.reset(seed=seed), 0, False
        while not is_over:
            told = gamechest.encode(env.match.seen(info["seat"]))
            assert (reward, env.match.turn) == (0, info["seat"])
            assert np.array_equal(observation, told["observation"])
            assert np.array_equal(env.action_masks(), told["action_mask"])
            observation, reward, is_over, is_cut, info = env.step(env.action_space.sample())
            assert (is_cut, list(info)) == (False, ["seat"])
        assert reward == env.match.rollouts(1)[info["seat"]]
        seats.add(info["seat"])
    assert len(seats) > 1
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)


def test_the_users_own_opponent_is_the_very_object_and_its_illegal_move_is_named():
    asked = []

    def rival(seen):
        asked.append(seen.seat)
        return "e2e4"

    env = gamechest.gym_env("chess", [rival], seat=1)
    env.reset()
    with pytest.raises(GamechestError, match="rival, in seat 0, played 'e2e4'"):
        env.step(env.action_space.sample())
    assert asked == [0, 0]


def test_a_masked_action_is_passed_over_aloud_and_counts_towards_the_cut_off():
    env = gamechest.gym_env("chess", seat=0, max_moves=2)
    first, _ = env.reset()
    with pytest.warns(UserWarning, match="action_masks"):
        steps = [env.step(0) for _ in range(2)]
    assert [step[1:4] for step in steps] == [(0, False, False), (0, False, True)]
    assert (np.array_equal(steps[0][0], first), "not legal" in steps[0][4]["illegal"]) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("asked", "said"),
    [({"opponents": 3}, "list"), ({"opponents": [1, 1]}, "2 players"), ({"seat": 2}, "no seat 2")],
)
def test_what_gym_env_is_asked_is_checked(asked, said):
    with pytest.raises(GamechestError, match=said):
        gamechest.gym_env("mancala", **asked)


@pytest.mark.long
@pytest.mark.parametrize("game", [it for it in gamechest.games() if it != "tiddlywinks"])
def test_maskable_ppo_trains_on_it_unchanged(game, tmp_path):
    ppo = pytest.importorskip("sb3_contrib").MaskablePPO
    model = ppo("MlpPolicy", env := gamechest.gym_env(game), n_steps=32, batch_size=32, seed=1)
    before = model.policy.parameters_to_vector()
    model.learn(64).save(tmp_path / "model")
    model = ppo.load(tmp_path / "model", env)
    assert not np.array_equal(model.policy.parameters_to_vector(), before)
    action, _ = model.predict(env.reset()[0], action_masks=env.action_masks())
    assert "illegal" not in env.step(action)[4]


@every_game
def test_encode_and_decode_are_those_of_an_env_that_starts_there(game):
    match = after_moves(4, game)
    env, seen = gamechest.env(game, start=match), match.seen(match.turn)
    match.play(match.moves()[0])
    for _ in range(2):
        env.reset()
        for seat, agent in enumerate(env.agents):
            np.testing.assert_equal(gamechest.encode(env.match.seen(seat)), env.observe(agent))
        assert len(env.match.history) == 4
        action = env.action_of(seen.moves[-1])
        assert gamechest.decode(seen, action) == env.move_of(action) == seen.moves[-1]
        env.step(action)


def test_decode_refuses_what_is_not_legal():
    match = Match("chess")
    for seen, action in [(match.seen(0), 0), (match.seen(0), "e4"), (match.seen(1), 796)]:
        with pytest.raises(IllegalMove):
            gamechest.decode(seen, action)
    with pytest.raises(GamechestError, match="seen"):
        gamechest.encode(match)


def test_a_start_keeps_its_rules_and_gets_new_luck_from_each_seed():
    start = Match("snakes-and-ladders", 3, {"bump": True})
    env, rolls = gamechest.env("snakes-and-ladders", options={"bump": True}, start=start), []
    for seed in (*range(8), 0):
        env.reset(seed=seed)
        env.step(0)
        rolls.append(env.match.view(None)["die"])
    assert (len(env.agents), rolls[0], len(set(rolls)) > 1) == (3, rolls[-1], True)
    for game, asked in [
        ("chess", {}),
        ("snakes-and-ladders", {"players": 2}),
        ("snakes-and-ladders", {"options": {"bump": False}}),
    ]:
        with pytest.raises(GamechestError, match="start"):
            gamechest.env(game, start=start, **asked)
