"""Any game as a PettingZoo AEC environment."""

from __future__ import annotations

from copy import deepcopy
from random import Random
from typing import Any

from gymnasium import Space, logger
from pettingzoo import AECEnv

from gamechest._core.errors import GamechestError, IllegalMove, quoted
from gamechest._core.match import Match, Seen, match_of
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline, begun
from gamechest._core.types import rewards
from gamechest._core.validation import checked_seed
from gamechest._lab import spaces
from gamechest._lab.actions import Actions, actions_for


class Environment(AECEnv):  # type: ignore[misc]
    """Seat n is the agent `player_n`. A call that raises `GamechestError` changes nothing."""

    def __init__(
        self,
        setup: Setup,
        render_modes: tuple[str, ...],
        render_mode: str | None,
        max_moves: int,
        start: Timeline | None,
    ) -> None:
        super().__init__()
        self._setup, self._start = setup, start
        self._max_moves = max_moves
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setup.rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        encoding = setup.game.encoding()
        self._encodings = [encoding(setup.rules, seat) for seat in self._seats.values()]
        self.metadata = {
            "name": f"gamechest_{setup.game.id.replace('-', '_')}_v{encoding.version}",
            "render_modes": list(render_modes),
            "is_parallelizable": False,
        }
        self._begin(checked_seed(None))
        own = dict(zip(self.agents, self._encodings, strict=True))
        self.action_spaces = {agent: spaces.action_space(it) for agent, it in own.items()}
        self.observation_spaces = {agent: spaces.observation_space(it) for agent, it in own.items()}

    @property
    def match(self) -> Match:
        """A copy of the game so far, secrets included: to save, to show, or to ask a bot about."""
        return match_of(self._timeline.fork())

    def move_of(self, action: Any) -> str:
        """The move that an action would be now, or raise `IllegalMove`."""
        return self._timeline.parse(self._playing().move_of(action))

    def action_of(self, move: str) -> Any:
        """The action for a move that is legal now, in any spelling that `Match.play` takes."""
        return self._playing().action_of(self._timeline.parse(move))

    def observation_space(self, agent: str) -> Space[Any]:
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game that `Match` gives for a seed, or with None the next after the last seed.

        `options` is ignored: house rules shape the spaces, so they are given to `gamechest.env`.
        """
        self._begin(self._next_seed if seed is None else checked_seed(seed))
        self._show()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat(agent)
        encoding = self._encodings[seat]
        if seat == self._seen.seat:
            seen, actions = self._seen, self._actions
        else:
            seen, actions = Seen(self._timeline, seat), actions_for(encoding, ())
        return {"observation": encoding.observe(seen), **actions.mask()}

    def step(self, action: Any) -> None:
        if self._is_over and self.agents and action is None:
            self._was_dead_step(None)
            return
        timeline = self._timeline
        timeline.extend(timeline.after_move(self._playing().move_of(action)))
        self._moves_left -= 1
        self._next_turn()
        self._show()

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn('There is nothing to render: give gamechest.env render_mode="ansi".')
            return None
        text = str(match_of(self._timeline))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def __copy__(self) -> Environment:
        return deepcopy(self)

    def _begin(self, seed: int) -> None:
        self._next_seed = Random(f"{seed:x}/next").getrandbits(128)
        self._timeline = self._start.fork(seed) if self._start else begun(self._setup, seed)
        self._moves_left = self._max_moves
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._next_turn()

    def _next_turn(self) -> None:
        turn = self._timeline.turn
        self._is_over = turn is None or not self._moves_left
        seat = turn or 0
        self.agent_selection = self.possible_agents[seat]
        self._seen = Seen(self._timeline, seat)
        moves = () if self._is_over else self._seen.moves
        self._actions = actions_for(self._encodings[seat], moves)
        if self._is_over:
            self._end()

    def _end(self) -> None:
        if outcome := self._timeline.outcome:
            self.rewards = dict(zip(self.agents, rewards(outcome.ranks), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.truncations = dict.fromkeys(self.agents, True)

    def _playing(self) -> Actions:
        if self._is_over:
            message = "The game is over. Each agent steps once with None, and reset() starts anew."
            raise IllegalMove("game_over", message)
        return self._actions

    def _seat(self, agent: object) -> int:
        if not isinstance(agent, str) or agent not in self._seats:
            known = ", ".join(self._seats)
            message = f"There is no agent {quoted(agent)}. The agents are: {known}."
            raise GamechestError("bad_agent", message)
        return self._seats[agent]

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
