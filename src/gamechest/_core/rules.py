"""The interface that a game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState
from gamechest._core.options import AnyOptions
from gamechest._core.types import Event, Json, Outcome, ranked

State = TypeVar("State", bound=Hashable)


class Rules(ABC, Generic[State, AnyOptions]):
    """One game under one set of house rules: pure functions over a frozen, hashable state."""

    latest_version: ClassVar[int] = 1
    """Raise this when a fix would make an old log illegal, and go by `self.version` for those."""

    hidden: ClassVar[bool] = False
    """Whether the state holds anything that some seat may not know."""

    physical: ClassVar[bool] = False
    """Whether chance is a simulation. If so, write `simulate`, and have `draw` give its move."""

    def __init__(self, players: int, options: AnyOptions, version: int | None = None) -> None:
        """Extend this to raise a `Refusal` where the options do not suit the number of players."""
        self.players = players
        self.options = options
        self.version = self.latest_version if version is None else version

    @property
    def secret_hands(self) -> bool:
        """Whether a seat sees what others may not, so that people on one screen need a curtain."""
        return False

    @abstractmethod
    def start(self) -> State:
        """The state before any move, the opening shuffle or toss included."""

    @abstractmethod
    def turn(self, state: State) -> int | None:
        """The seat to move, `CHANCE`, or None when the game is over."""

    @abstractmethod
    def moves(self, state: State) -> tuple[str, ...]:
        """The mover's legal moves, never empty. For `CHANCE`, its equally likely results."""

    @abstractmethod
    def apply(self, state: State, move: str) -> tuple[State, Sequence[Event]]:
        """Make a move that `parse` or `parse_chance` has passed."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Json:
        """What a seat may see, built up afresh and JSON-ready. None is a spectator.

        Unless the game is `hidden`, it must be the same for all.
        """

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """The result, exactly when `turn` is None."""

    @abstractmethod
    def diagram(self, state: State) -> str:
        """The spectator's view drawn in text."""

    def open_view(self, state: State) -> Json:
        """The spectator's view with every secret in it, for the review of a finished game alone."""
        return self.view(state, None)

    def forced_move(self, state: State) -> str | None:
        """The mover's only move, which a shared screen may make without showing her hand.

        Override to give None where having no choice is itself a secret.
        """
        only, *others = self.moves(state)
        return None if others else only

    def parse(self, state: State, text: str) -> str:
        """A player's move in its one spelling. Override to name the rule in the `Refusal`."""
        if text not in self.moves(state):
            raise Refusal("unknown_move", move=clipped(text))
        return text

    def draw(self, state: State, rng: Random) -> str:
        """Make chance's move. Override, with `parse_chance`, where results are too many to list."""
        return rng.choice(self.moves(state))

    def chances(self, state: State) -> tuple[str, ...] | None:
        """Chance's equally likely moves, or None if they are too many to list."""
        return None if self.hidden or self.physical else self.moves(state)

    def simulate(self, state: State, rng: Random) -> tuple[str, Json]:
        """Chance's move, and keyframes of how it came about. Those are shown, but never logged."""
        raise NotImplementedError

    def parse_chance(self, state: State, text: str) -> str:
        """Check a chance move that was read from a log."""
        if text not in self.moves(state):
            raise Refusal("impossible_chance", move=clipped(text))
        return text

    def imagine(self, seen: InfoState, rng: Random) -> State:
        """A state that fits all that a seat has seen, from its view and events.

        Where nothing is hidden, it is asked only on that seat's turn at a distant table.
        """
        raise NotImplementedError

    def reveals(self, events: Sequence[Event], is_own: bool) -> bool:
        """Whether a move, a seat's own or another's, may have shown that seat something hidden."""
        return self.hidden

    def read_position(self, text: str) -> State:
        """The state that a position such as a FEN describes, in a game that has such a notation."""
        raise Refusal("no_positions")

    def write_position(self, state: State) -> str | None:
        return None

    def claimable_draw(self, state: State) -> str | None:
        """The ending's code, if either player may now have a draw without the other's consent."""
        return None

    def label(self, state: State, move: str) -> str:
        """A move as the move list writes it."""
        return move

    def scores(self, state: State) -> tuple[float, ...] | None:
        """Each seat's score so far, or None in a game that is only won, lost or drawn."""
        return None

    def standings(self, state: State) -> Sequence[Any]:
        """Who is ahead so far: for each seat a value, greater being better."""
        return self.scores(state) or (0,) * self.players

    def adjudicate(self, state: State, reason: str, loser: int | None) -> Outcome:
        """A game cut short: `loser` comes last, or with None all share first place."""
        if loser is None:
            ranks = (1,) * self.players
        else:
            ranks = ranked([(seat != loser, m) for seat, m in enumerate(self.standings(state))])
        points = tuple(0.5 if loser is None else int(rank == 1) for rank in ranks)
        return Outcome(ranks, self.scores(state) or points, reason)
