"""Learn Mancala by self-play in a batch of games, and then take a seat.

    python examples/train_mancala.py
    gamechest join TABLE_URL --bot examples/train_mancala.py:Trained

The agent is a network with one hidden layer, written in NumPy. It plays both seats, and learns by
REINFORCE: moves that were followed by stones gained, or by a win, are made likelier.
"""

import argparse
import time

import numpy as np

import gamechest

WEIGHTS_FILE = "mancala.npz"
HIDDEN = 64
GAMES, MOVES_PER_UPDATE, LOOKAHEAD = 256, 16, 12
LEARNING_RATE = 0.004
DISCOUNT = 0.9
STONES_FOR_A_WIN = 3
OWN_STORE, RIVALS_STORE = 6, 13


def features(observations):
    """One-hot counts from 0 to 13, since where a sowing ends depends on the exact count."""
    counts = np.minimum(observations, 13)[..., None] == np.arange(14)
    return counts.reshape(*observations.shape[:-1], -1).astype(np.float32)


def forward(weights, inputs, masks):
    """The hidden layer and each action's probability, for one position or for many."""
    hidden = np.maximum(inputs @ weights[0], 0)
    logits = np.where(masks, hidden @ weights[1], -np.inf)
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return hidden, odds / odds.sum(axis=-1, keepdims=True)


class Trained:
    """The network as a bot."""

    def __init__(self, weights=None):
        self.weights = weights or list(np.load(WEIGHTS_FILE).values())

    def choose(self, seen):
        told = gamechest.encode(seen)
        _, policy = forward(self.weights, features(told["observation"]), told["action_mask"])
        return gamechest.decode(seen, policy.argmax())


def lead_of_seat_0(step):
    lead = step.observations[:, OWN_STORE] - step.observations[:, RIVALS_STORE]
    return np.where(step.turns == 0, lead, -lead)


def self_play(games, weights, rng):
    """Step after step: the inputs, the masks, the actions, the turns, and what each led to."""
    step = games.reset()
    while True:
        inputs = features(step.observations)
        policy = forward(weights, inputs, step.masks)[1]
        actions = (policy / rng.exponential(size=policy.shape)).argmax(axis=1)
        before, step = step, games.step(actions)
        # Stones are rewarded too, since a win alone is too sparse.
        stones = lead_of_seat_0(step) - lead_of_seat_0(before)
        gains = np.where(step.ended, STONES_FOR_A_WIN * step.rewards[:, 0], stones)
        yield inputs, before.masks, actions, before.turns, gains, step.ended


def gradients(weights, steps):
    """For all but the last steps, which only show what followed."""
    inputs, masks, actions, turns, gains, ended = map(np.array, zip(*steps, strict=True))
    for at in reversed(range(len(steps) - 1)):
        gains[at] += DISCOUNT * gains[at + 1] * ~ended[at]
    returns = np.where(turns == 0, gains, -gains)
    inputs, masks, actions, returns = (
        np.concatenate(it[:MOVES_PER_UPDATE]) for it in (inputs, masks, actions, returns)
    )
    hidden, policy = forward(weights, inputs, masks)
    chosen = np.eye(policy.shape[1], dtype=np.float32)[actions]
    # An entropy bonus, without which the policy collapses early.
    returns -= 0.5 * np.log((chosen * policy).sum(axis=1))
    error = (chosen - policy) * (returns - returns.mean())[:, None]
    return inputs.T @ (error @ weights[1].T * (hidden > 0)), hidden.T @ error


def train(updates, seed):
    games, rng = gamechest.batch("mancala", GAMES, seed=seed), np.random.default_rng(seed)
    first = games.reset()
    sizes = (features(first.observations).shape[1], HIDDEN), (HIDDEN, first.masks.shape[1])
    weights = [rng.normal(0, 0.1, size).astype(np.float32) for size in sizes]
    squares, playing = [np.zeros_like(layer) for layer in weights], self_play(games, weights, rng)
    steps = [next(playing) for _ in range(LOOKAHEAD)]
    for update in range(updates):
        rate = LEARNING_RATE * min(1, 3 * (1 - update / updates))
        steps = steps[-LOOKAHEAD:] + [next(playing) for _ in range(MOVES_PER_UPDATE)]
        for layer, square, gradient in zip(
            weights, squares, gradients(weights, steps), strict=True
        ):
            square += 0.1 * (gradient**2 - square)  # RMSProp
            layer += rate * gradient / (np.sqrt(square) + 1e-8)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=4000)
    parser.add_argument("--tests", type=int, default=400, help="games against level 2")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    began = time.perf_counter()
    weights = train(asked.updates, asked.seed)
    np.savez(WEIGHTS_FILE, *weights)
    moves, seconds = asked.updates * MOVES_PER_UPDATE * GAMES, time.perf_counter() - began
    print(f"Trained on {moves:,} moves in {seconds:.0f} seconds, and saved as {WEIGHTS_FILE}.")
    bots = [Trained(weights), 2]
    report = gamechest.simulate(
        "mancala", asked.tests, bots, seed=asked.seed, workers=1, rotate=True
    )
    print(
        f"It wins {report.bot_wins[0] / report.games:.1%} of {report.games} games against level 2."
    )


if __name__ == "__main__":
    main()
