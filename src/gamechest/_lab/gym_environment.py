"""Any game as a Gymnasium environment, for one learner against bots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env, logger
from numpy.typing import NDArray

from gamechest._core.encoding import Numbers
from gamechest._core.errors import GamechestError, IllegalMove
from gamechest._core.match import Match, Seen, match_of
from gamechest._core.setup import Setup
from gamechest._core.timeline import begun
from gamechest._core.types import rewards
from gamechest._core.validation import checked_seed
from gamechest._lab import spaces
from gamechest._lab.actions import actions_for
from gamechest._lab.entrants import Entrant, illegal_move_by


class GymEnvironment(Env[Numbers, Any]):
    def __init__(
        self,
        setup: Setup,
        opponents: Sequence[Entrant],
        seat: int | None,
        render_modes: tuple[str, ...],
        render_mode: str | None,
        max_moves: int,
    ) -> None:
        self._setup, self._opponents, self._max_moves = setup, opponents, max_moves
        self._fixed_seat, self.render_mode = seat, render_mode
        self.metadata = {"render_modes": list(render_modes), "render_fps": 1}
        encoding = setup.game.encoding()
        self._encodings = [encoding(setup.rules, each) for each in range(setup.rules.players)]
        self.observation_space = spaces.observation_space(self._encodings[0])["observation"]
        self.action_space = spaces.action_space(self._encodings[0], spaces.MaskedDiscrete)
        self._timeline, self._seat, self._moves_left = begun(setup), seat or 0, 0
        self._actions = actions_for(self._encodings[0], ())

    @property
    def match(self) -> Match:
        """A copy of the game so far, secrets included."""
        return match_of(self._timeline.fork())

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as MaskablePPO asks."""
        if not (masks := self._actions.mask()):
            message = f"{self._setup.game.title} has no mask: every action in its space is legal."
            raise GamechestError("no_mask", message)
        return masks["action_mask"].view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        """`options` is ignored: house rules shape the spaces, so they are given to `gym_env`."""
        super().reset(seed=seed if seed is None else checked_seed(seed) % 2**128)
        players, game = self._setup.rules.players, self._setup.game
        while True:
            drawn, luck, *seeds = self.np_random.integers(2**63, size=players + 1).tolist()
            self._seat = drawn % players if self._fixed_seat is None else self._fixed_seat
            self._choosers = [
                it.fresh(game, s) for it, s in zip(self._opponents, seeds, strict=True)
            ]
            self._timeline, self._moves_left = begun(self._setup, luck), self._max_moves
            while self._timeline.turn not in (self._seat, None):
                self._play_opponent()
            # A game may be won before the learner has had a turn.
            if self._timeline.turn is not None:
                self._moves_left = max(1, self._moves_left)
                return self._observe(), {"seat": self._seat}

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """Gymnasium may send any action in the space, so one that is masked only loses the step."""
        if not self._is_playing:
            raise IllegalMove("game_over", "No game is under way. reset() starts one.")
        timeline, info = self._timeline, dict[str, Any](seat=self._seat)
        try:
            timeline.extend(timeline.after_move(self._actions.move_of(action)))
        except IllegalMove as refusal:
            if refusal.code != "masked_action":
                raise
            logger.warn("An action that action_masks() forbids was passed over.")
            info["illegal"] = str(refusal)
        self._moves_left -= 1
        while self._is_playing and timeline.turn != self._seat:
            self._play_opponent()
        outcome = timeline.outcome
        reward = rewards(outcome.ranks)[self._seat] if outcome else 0.0
        return self._observe(), reward, bool(outcome), not (outcome or self._is_playing), info

    def render(self) -> Any:
        text = str(match_of(self._timeline))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    @property
    def _is_playing(self) -> bool:
        return self._timeline.turn is not None and self._moves_left > 0

    def _play_opponent(self) -> None:
        timeline, seat = self._timeline, self._timeline.turn or 0
        index = seat - (seat > self._seat)
        move = self._choosers[index](Seen(timeline, seat))
        try:
            timeline.extend(timeline.after_move(move))
        except IllegalMove as refusal:
            self._moves_left = 0
            message = illegal_move_by(self._opponents[index].name, seat, move, refusal)
            raise GamechestError("bot_failed", message) from None
        self._moves_left -= 1

    def _observe(self) -> Numbers:
        seen, encoding = Seen(self._timeline, self._seat), self._encodings[self._seat]
        self._actions = actions_for(encoding, seen.moves if self._is_playing else ())
        if isinstance(self.action_space, spaces.MaskedDiscrete):
            self.action_space.mask = self._actions.mask()["action_mask"]
        if self.render_mode == "human":
            self.render()
        return encoding.observe(seen)
