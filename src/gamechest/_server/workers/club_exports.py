"""A club night's standings as CSV, and what its games' files say of them."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from gamechest._core import i18n
from gamechest._core.formats.spreadsheet import inert
from gamechest._core.game import find_game
from gamechest._core.types import Json
from gamechest._tables.club.night import Night
from gamechest._tables.club.state import Club
from gamechest._tournament.rounds import Outing

_WORDS = Path(__file__).parents[2] / "_web/club"
_BOM = "\ufeff"
"""Without it, Excel reads names in the computer's own code page."""


def standings_csv(club: Club, language: str) -> str:
    """After the totals, each round has two columns: the opponent and the points."""
    night, written = club.night, io.StringIO()
    sheet = csv.writer(written)
    with i18n.use_language(language):
        totals = [_say(each) for each in ("place", "name", "points", "buchholz", "sonnebornBerger")]
        numbers = range(1, len(night.rounds) + 1)
        rounds = [_say(each, number=n) for n in numbers for each in ("round", "round.points")]
        sheet.writerow([*totals, *rounds])
        for row in club.standings():
            figures = map(_figure, (row.points, row.buchholz, row.sonneborn_berger))
            outings = (cell for outing in row.card for cell in _cells(night, outing))
            sheet.writerow([row.rank, inert(_name(night, row.player)), *figures, *outings])
    return _BOM + written.getvalue()


def games_of_round(
    club: Club, number: int, language: str
) -> Iterator[tuple[str, list[Json], dict[str, str]]]:
    """For each game that has been played, its link, seats and tags."""
    night = club.night
    boards = night.rounds[number - 1].boards if 0 < number <= len(night.rounds) else []
    for place, board in enumerate(boards, start=1):
        if (ended := club.results.get(board.table)) and not ended.verdict.is_forfeit:
            with i18n.use_language(language):
                seats = [{"name": _name(night, each)} for each in board.players]
                tags = {"Event": night.title or _say("untitled"), "Round": f"{number}.{place}"}
            yield ended.link, seats, tags


def _cells(night: Night, outing: Outing) -> tuple[str, str]:
    points = "" if outing.kind == "unfinished" else _figure(outing.points)
    if outing.opponent is None:
        return _say(f"outing.{outing.kind}"), points
    name = inert(_name(night, outing.opponent))
    return _say("outing.forfeit", name=name) if outing.kind == "forfeit" else name, points


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:g}"


def _name(night: Night, number: int) -> str:
    """As `nameOf` in the page."""
    if (level := night.entrants[number].bot) is None:
        return night.entrants[number].name
    name = _say("bot.level", level=level) if find_game(night.game).levels > 1 else _say("bot")
    twin = night.bot_number(number)
    return name if twin == 1 else f"{name} ({twin})"


def _say(key: str, **facts: object) -> str:
    return i18n.translate(_WORDS, f"club.{key}", facts)
