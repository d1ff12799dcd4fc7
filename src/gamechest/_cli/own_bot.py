"""An entrant from the command line, as the bot of one seat at a time."""

from gamechest._core.errors import GamechestError, IllegalMove
from gamechest._core.game import Game
from gamechest._core.match import Seen, timeline_of
from gamechest._core.validation import checked_seed
from gamechest._lab import loading
from gamechest._lab.entrants import entrant, failure_of, illegal_move_by


class OwnBot:
    def __init__(self, text: str, game: Game, seed: int | None = None) -> None:
        found = entrant(game, loading.load_bot(text, game), is_copied=False)
        self.name, self._choose = found.name, found.fresh(game, checked_seed(seed))

    def choose(self, seen: Seen) -> str:
        """A legal move. Whatever goes wrong in the bot is told as a `GamechestError`."""
        try:
            move = self._choose(seen)
        except (Exception, SystemExit) as error:
            raise GamechestError("bot_failed", failure_of(self.name, seen.seat, error)) from None
        try:
            return timeline_of(seen.imagine()).parse(move)
        except IllegalMove as refusal:
            message = illegal_move_by(self.name, seen.seat, move, refusal)
            raise GamechestError("bot_failed", message) from None
