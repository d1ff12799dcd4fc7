"""The library's `Match`, and the `Seen` that it hands to bots. Each can make the other."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from gamechest._core import lookahead
from gamechest._core.event_log import EventLog
from gamechest._core.formats import files, game_file
from gamechest._core.infostate import InfoState, determinize
from gamechest._core.setup import Setup, checked_names, set_up
from gamechest._core.timeline import Timeline, begun
from gamechest._core.types import CHANCE, Event, Json, Outcome
from gamechest._core.validation import checked_seat, checked_seed


class Match:
    """One game from start to end. Rolls, tosses and shuffles are made for you.

    A call that raises `GamechestError` leaves the match as it was.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        position: str | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        named = None if names is None else checked_names(names, players)
        count = len(named) if named and players is None else players
        setup = set_up(game, count, options, names=named, position=position)
        self._timeline = begun(setup, seed)

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's. They are saved with the game."""
        return self._timeline.setup.names

    @property
    def turn(self) -> int | None:
        """The seat to move, counted from 0, or None when the game is over."""
        return self._timeline.turn

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over; then `.ranks`, `.scores` and `.reason`."""
        return self._timeline.outcome

    @property
    def history(self) -> tuple[tuple[int, str], ...]:
        """The players' moves so far, as (seat, move)."""
        steps = (frame.step for frame in self._timeline.frames)
        return tuple((step.by, step.move) for step in steps if step.move and step.by != CHANCE)

    @property
    def position(self) -> str | None:
        """The position now as a FEN, or None in a game that has no such notation."""
        return self._timeline.rules.write_position(self._timeline.state)

    def moves(self) -> tuple[str, ...]:
        """The legal moves of the seat whose turn it is."""
        return self._timeline.moves()

    def play(self, move: str) -> None:
        """Make a move for the seat whose turn it is, or raise `IllegalMove`."""
        self._timeline.extend(self._timeline.after_move(move))

    def after(self, move: str) -> Match:
        """A new match with the move made, and the same luck as `play` would have."""
        match, timeline = Match.__new__(Match), self._timeline
        match._timeline = timeline.with_frames(timeline.after_move(move))
        return match

    def chances(self, move: str) -> tuple[tuple[float, Match], ...]:
        """Each match that the move may lead to, after its probability: one for each roll of a die.

        A shuffle or a shot has too many results, and raises `GamechestError`.
        """
        ways = lookahead.chances(self._timeline, move)
        return tuple((share, match_of(self._timeline.with_frames(it))) for share, it in ways)

    def rollouts(self, n: int, seed: int | None = None) -> tuple[float, ...]:
        """Each seat's mean reward, from -1 to 1, over `n` random games from here."""
        return lookahead.rollouts(self._timeline, n, seed)

    def view(self, seat: int | None) -> dict[str, Any]:
        """What a seat may see, or with None a spectator, ready for JSON."""
        viewer = None if seat is None else self._seat(seat)
        return self._timeline.rules.view(self._timeline.state, viewer)

    def seen(self, seat: int | None) -> Seen:
        """All that a seat knows, to hand to a bot."""
        return Seen(self._timeline, self._seat(seat))

    def resign(self, seat: int) -> None:
        """End the game with this seat last and the others as they stand."""
        self._timeline.extend(self._timeline.after_action(self._seat(seat), "resign"))

    def agree_draw(self) -> None:
        """End the game with everyone sharing first place. This also claims a draw that is due."""
        self._timeline.extend(self._timeline.after_action(self.turn or 0, "draw"))

    def undo(self) -> None:
        """Take back one player's move and the chance after it. Made again, it rolls the same."""
        self._timeline.undo()

    def copy(self, seed: int | None = None) -> Match:
        """An independent match in the same position. A seed changes its rolls from here on."""
        return match_of(self._timeline.fork(seed))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game: as PGN or PDN if the name ends so, and otherwise as JSON Lines.

        If writing fails, an older file stays whole.
        """
        files.write_text(path, game_file.write(self._timeline, str(path)))

    @classmethod
    def load(cls, path: str | os.PathLike[str], encoding: str | None = None) -> Match:
        """Read a file that holds one game, checking each step against the rules."""
        return match_of(game_file.load(path, encoding))

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Match:
        return self.copy()

    def __str__(self) -> str:
        setup, outcome = self._timeline.setup, self.outcome
        if outcome:
            ending = setup.game.translate(f"end.{outcome.reason}")
            status = f"{ending} Ranks by seat: {', '.join(map(str, outcome.ranks))}."
        else:
            status = f"Seat {self.turn} to move."
        return f"{setup.rules.diagram(self._timeline.state)}\n{status}"

    def __repr__(self) -> str:
        return f"<Match of {self._timeline.setup.game.id} after {len(self.history)} moves>"

    def _seat(self, seat: object) -> int:
        return checked_seat(seat, self._timeline.rules.players)


class Seen(InfoState):
    """What one seat knows: its view, the events it was told, and its moves if it is to play."""

    def __init__(self, timeline: Timeline, seat: int) -> None:
        setup, log, last = timeline.setup, timeline.event_log(seat), timeline.last
        moves = timeline.moves() if timeline.turn == seat else ()
        super().__init__(setup.game.id, setup.rules, timeline.state, seat, moves, log)
        self._setup = setup
        self._last_action = last.step if last and last.step.do else None

    def imagine(self, seed: int | None = None) -> Match:
        """A match that fits what this seat has seen, with whatever is hidden made up."""
        rng = Random(checked_seed(seed))
        _, state = determinize(self, rng)
        timeline = Timeline(self._setup, rng.getrandbits(128), state, self._log)
        if self._last_action:
            timeline.replay(self._last_action)
        return match_of(timeline)

    def __repr__(self) -> str:
        return f"<Seen by seat {self.seat} of {self.game}>"


def seen_from_json(
    setup: Setup, seat: int, view: Json, events: Sequence[Json], earlier: Seen | None = None
) -> Seen:
    """What a seat at a distant table knows, on its turn. `events` are those since `earlier`."""
    told = [Event(it["kind"], {n: v for n, v in it.items() if n != "kind"}) for it in events]
    log, rules = EventLog(told, earlier._log if earlier else None), setup.rules
    shown = InfoState(setup.game.id, rules, None, seat, (), log, view)
    return Seen(Timeline(setup, origin=rules.imagine(shown, Random()), told=log), seat)


def match_of(timeline: Timeline) -> Match:
    match = Match.__new__(Match)
    match._timeline = timeline
    return match


def timeline_of(match: Match) -> Timeline:
    return match._timeline
