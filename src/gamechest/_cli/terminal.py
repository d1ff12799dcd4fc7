"""One person at a keyboard, playing a match against bots."""

import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

from gamechest._bots.bot import Bot, bot
from gamechest._cli import games
from gamechest._cli.narrator import Narrator
from gamechest._core.errors import GamechestError, printable
from gamechest._core.match import Match, timeline_of

_COMMANDS = "You can also type: moves, hint, undo, rules, save FILE, resign, quit."
_FEW_MOVES = 12
_WIDTH = 100


class Terminal:
    def __init__(self, match: Match, seat: int, rival: Bot) -> None:
        self._match = match
        self._timeline = timeline_of(match)
        self._game = self._timeline.setup.game
        self._seat = seat
        self._bot = rival
        self._narrator = Narrator(self._game, seat)
        # A game that was loaded is not told again from its start.
        self._events_shown = len(self._timeline.events_for(seat)) if match.history else 0
        self._is_memory_game = "is_shown_once" in self._narrator.sentences
        self._console = Console()

    def play(self) -> None:
        """Until the game ends. Leaving early raises EOFError or KeyboardInterrupt."""
        match = self._match
        with self._screen():
            self._introduce()
            while match.turn is not None:
                self._narrate()
                if match.turn == self._seat:
                    self._take_turn()
                else:
                    match.play(self._bot.choose(match.seen(match.turn)))
        self._narrate()
        ranks = match.outcome.ranks if match.outcome else ()
        is_first, is_shared = ranks[self._seat] == 1, ranks.count(1) > 1
        print(f"\n{match}")
        print(("You share first place." if is_shared else "You win!") if is_first else "You lose.")

    @contextmanager
    def _screen(self) -> Iterator[None]:
        """A memory game is played on the terminal's alternate screen, which has no scrollback."""
        is_alternate = self._is_memory_game and self._console.set_alt_screen(True)
        try:
            yield
        finally:
            if is_alternate:
                self._console.set_alt_screen(False)

    def _hide_flips(self) -> None:
        if self._console.is_alt_screen:
            self._console.clear()
        elif self._is_memory_game and self._console.is_terminal:
            # An old Windows console has no alternate screen, so they are scrolled out of sight.
            self._console.line(self._console.height)

    def _introduce(self) -> None:
        notes = (self._narrator.say(key, {}) for key in ("how", "is_shown_once"))
        print(
            f"{self._game.title}. You are seat {self._seat}.",
            *filter(None, notes),
            _COMMANDS,
            sep="\n",
        )

    def _narrate(self) -> None:
        events = self._timeline.events_for(self._seat)
        sentences = (self._narrator.tell(event.as_json()) for event in events[self._events_shown :])
        if said := " ".join(filter(None, sentences)):
            _print_wrapped(said)
        self._events_shown = len(events)

    def _take_turn(self) -> None:
        match, moves = self._match, self._match.moves()
        print(f"\n{self._timeline.rules.diagram(self._timeline.state)}")
        if own := self._narrator.say("own", match.view(self._seat)):
            _print_wrapped(own)
        offer = f" ({', '.join(moves)})" if len(moves) <= _FEW_MOVES else ""
        prompt = f"Enter to play {moves[0]}: " if len(moves) == 1 else f"Your move{offer}: "
        frames = list(self._timeline.frames)
        while self._timeline.frames == frames:
            try:
                self._run_command(
                    input(prompt).strip() or (moves[0] if len(moves) == 1 else "help")
                )
            except GamechestError as error:
                print(error)
            except UnicodeDecodeError:
                print("That is not text.")
        self._hide_flips()

    def _run_command(self, typed: str) -> None:
        word, _, rest = typed.partition(" ")
        commands: dict[str, Callable[[], object]] = {
            "help": self._introduce,
            "?": self._introduce,
            "moves": lambda: _print_wrapped(", ".join(self._match.moves())),
            "hint": self._hint,
            "undo": self._undo,
            "rules": lambda: games.rules(self._game.id),
            "save": lambda: self._save(rest.strip()),
            "resign": lambda: self._match.resign(self._seat),
        }
        if word.lower() in ("quit", "exit"):
            raise EOFError
        commands.get(word.lower(), lambda: self._match.play(typed))()

    def _hint(self) -> None:
        game, seen = self._game, self._match.seen(self._seat)
        move = (game.hint_move or bot(game.id, game.levels, think=1).choose)(seen)
        if reason := game.hint_reason and game.hint_reason(seen, move):
            facts = {"name": f"seat {reason.facts.get('seat')}"} | reason.facts
            print(f"Try {move}. It {game.translate(f'hint.{reason.code}', **facts)}.")
        else:
            print(f"Try {move}.")

    def _undo(self) -> None:
        if not (count := self._timeline.takeback_length([self._seat])):
            print("There is no move of yours to take back since the last roll or reveal.")
        for _ in range(count):
            self._match.undo()
        self._events_shown = len(self._timeline.events_for(self._seat))

    def _save(self, path: str) -> None:
        if not path:
            raise GamechestError("no_file", "Say where, as: save game.jsonl")
        self._match.save(path)
        again = f"gamechest play {self._game.id} --seat {self._seat} --load {printable(path)}"
        print(f"Saved. Go on with: {again}")


def _print_wrapped(text: str) -> None:
    print(textwrap.fill(text, _WIDTH, break_on_hyphens=False))
