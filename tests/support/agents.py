"""Driving an environment."""

import numpy as np

import gamechest


def started(game, players=None, options=None, seed=0, **more):
    env = gamechest.env(game, players, options, **more)
    env.reset(seed=seed)
    return env


def is_over(env):
    return any(env.last(observe=False)[2:4])


def random_action(env, rng):
    mask = env.last()[0].get("action_mask")
    if mask is None:
        return np.array([rng.gauss(0, 5), rng.uniform(0.3, 0.8)], np.float32)
    return rng.choice(np.flatnonzero(mask))


def play(env, rng, moves):
    for _ in range(moves):
        if is_over(env):
            return
        env.step(random_action(env, rng))


def showing(env):
    """All that the environment tells."""
    observations = [env.observe(agent) for agent in env.possible_agents]
    return env.agent_selection, env.last()[1:], observations, env.match.history
