"""A game's entry in the catalogue, and the catalogue itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal

from gamechest._core import i18n
from gamechest._core.bot_interface import Analyser, Engine, HintReason, Kernel, SearchParams
from gamechest._core.errors import GamechestError, IllegalMove, Refusal, quoted
from gamechest._core.infostate import InfoState
from gamechest._core.lesson import Lesson
from gamechest._core.mistakes import Comparison, MistakeReason
from gamechest._core.notation import Notation
from gamechest._core.options import Options
from gamechest._core.rules import Rules

if TYPE_CHECKING:
    from gamechest._core.encoding import Encoding


@dataclass(frozen=True)
class Game:
    id: str
    folder: Path
    """Holds the sentences and the rules page in `words/`, and the board in `web/`."""
    rules: type[Rules[Any, Any]]
    options: type[Options]
    players: range
    levels: int
    choose: Callable[[InfoState, SearchParams], str] | None
    """The bot, asked only when there is a choice. None in a game that never offers one."""
    age: int
    minutes: int
    starter: Literal["youngest", "anyone", "sides", "rules"]
    """Who gets seat 0. The set-up asks who is youngest; or who starts; or who takes the first
    side, and then a rematch changes sides; or it leaves the start to the rules."""
    ratings: tuple[int, ...] = ()
    """A rough Elo rating for each level, in a game whose players know what that means."""
    level_gap: int = 150
    """Without `ratings`, the Elo points from one level to the next."""
    former_levels: tuple[int, ...] = ()
    """For each level that an earlier release may have stored, the nearest in strength today."""
    tools: tuple[Literal["moves", "flip", "draw", "clock"], ...] = ()
    """What the table adds: a list of moves during play, turning the board, draws, and clocks."""
    hint_reason: Callable[[InfoState, str], HintReason] | None = None
    """Says something true in favour of a hinted move. Every game with a bot has this."""
    hint_move: Callable[[InfoState], str] | None = None
    """The move to hint, in a game where even the top bot's move has deliberate noise in it."""
    analyse: Analyser | None = None
    """Evaluates a position for a review. Only for a game with no secrets, and no chance in play."""
    mistake_reason: Callable[[Comparison], MistakeReason] | None = None
    """Says something true against a move that a review marks. It goes with `analyse`."""
    least_loss: float = 0.15
    """The share of the win that a move must lose for a review to mark it."""
    starts_with_hints: bool = True
    kernel: Kernel | None = None
    pocket_levels: int | None = None
    """How many levels the pocket edition offers, if not all. It has no kernels. With 0, it cannot
    run the game."""
    uci_bot: Callable[[str], Any] | None = None
    """Makes a bot of a program that speaks UCI, given its name or path."""
    engines: tuple[Engine, ...] = ()
    notation: Notation | None = None
    """Reads and writes the files that other programs keep this game in."""
    drawings: Mapping[str, Callable[[], str]] = field(default_factory=dict, compare=False)
    """SVG by name, for art that a library supplies: `/_page/games/{id}/{name}.svg`."""
    featured: tuple[str, ...] = ()
    """Options that the set-up shows outside the folded house rules."""
    colours: tuple[str, ...] = (
        "red",
        "blue",
        "yellow",
        "green",
        "purple",
        "orange",
        "teal",
        "pink",
    )

    @property
    def title(self) -> str:
        return self.translate("title")

    def translate(self, key: str, /, **facts: Any) -> str:
        """A sentence from this game's words, or from those that all games share."""
        return i18n.translate(self.folder, key, facts)

    def explain(self, refusal: Refusal) -> str:
        return self.translate(f"refusal.{refusal.code}", **refusal.facts)

    def illegal(self, refusal: Refusal) -> IllegalMove:
        return IllegalMove(refusal.code, self.explain(refusal), refusal.facts)

    def encoding(self) -> type[Encoding[Any]]:
        """`ENCODING` from the `encoding.py` beside the rules, loaded late since it needs NumPy."""
        if not (self.folder / "encoding.py").exists():
            raise GamechestError("no_encoding", f"{self.title} has no encoding.py in its folder.")
        found: type[Encoding[Any]] = self._module("encoding").ENCODING
        return found

    @property
    def has_lesson(self) -> bool:
        return (self.folder / "lesson.py").exists()

    def lesson(self) -> Lesson:
        """`LESSON` from the `lesson.py` beside the rules."""
        if not self.has_lesson:
            raise GamechestError("not_found", f"{self.title} has no lesson.")
        found: Lesson = self._module("lesson").LESSON
        return found

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{self.rules.__module__.rpartition('.')[0]}.{name}")

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return find_game, (self.id,)


_catalogue: dict[str, Game] = {}


def register(*games: Game) -> None:
    _catalogue.update((game.id, game) for game in games)


def all_games() -> tuple[Game, ...]:
    return tuple(_catalogue.values())


def find_game(game_id: object) -> Game:
    if isinstance(game_id, str) and game_id in _catalogue:
        return _catalogue[game_id]
    message = i18n.message("set_up.game", given=quoted(game_id), known=", ".join(_catalogue))
    raise GamechestError("unknown_game", message)
