"""A league's result, and that as a table, JSON, CSV or a plot."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple, dataclass, fields
from pathlib import Path
from typing import Any, NamedTuple

from gamechest._core.errors import printable
from gamechest._core.formats.spreadsheet import inert
from gamechest._core.types import Json
from gamechest._lab.league.referee import Terms
from gamechest._lab.report_formats import game_title
from gamechest._tournament.elo import AVERAGE, ratings
from gamechest._tournament.standings import Result, crosstable


class Forfeit(NamedTuple):
    number: int
    player: int
    opponent: int
    kind: str
    cause: str
    saved: str


@dataclass(frozen=True)
class Standing:
    name: str
    games: int
    points: float
    forfeits: int
    rating: int
    low: int
    high: int


class League:
    def __init__(
        self,
        terms: Terms,
        names: Sequence[str],
        results: Sequence[Result],
        forfeits: Sequence[Forfeit],
        folder: Path | None,
        is_interrupted: bool,
    ) -> None:
        table, rated = crosstable(len(names), results), ratings(len(names), results)
        games = Counter(player for result in results for player in result.players)
        lost = Counter(forfeit.player for forfeit in forfeits)
        order = sorted(
            range(len(names)), key=lambda it: (-sum(table[it]), -round(rated[it].rating))
        )
        self.standings = tuple(
            Standing(names[it], games[it], sum(table[it]), lost[it], *map(round, rated[it]))
            for it in order
        )
        """Best first."""
        met = {frozenset(result.players) for result in results}
        self._crosstable = [
            [table[one][other] if {one, other} in met else None for other in order] for one in order
        ]
        self._terms, self._names, self._forfeits = terms, names, forfeits
        self._games, self._folder, self._is_interrupted = len(results), folder, is_interrupted

    def to_dict(self) -> dict[str, Any]:
        """All of it, ready for JSON."""
        return {
            "game": self._terms.setup.game.id,
            "options": self._terms.setup.rules.options.model_dump(),
            "seed": self._terms.seed,
            "games": self._games,
            "interrupted": self._is_interrupted,
            "standings": [asdict(each) for each in self.standings],
            "crosstable": [list(row) for row in self._crosstable],
            "forfeits": [
                {"name": self._names[player], "opponent": self._names[other], "kind": kind}
                | {"cause": cause, "saved": saved}
                for _, player, other, kind, cause, saved in self._forfeits
            ],
            "folder": self._folder and str(self._folder),
        }

    def __str__(self) -> str:
        told = self.to_dict()
        return "\n".join(map(printable, [_title(told), "", *_grid(self), "", *_notes(told)]))


def _title(told: Json) -> str:
    return f"{game_title(told['game'], told['options'])}, seed {told['seed']}"


def _grid(league: League) -> Iterator[str]:
    from rich.cells import cell_len

    places = [str(place + 1) for place in range(len(league.standings))]
    grid = [["", "", "Games", "Points", "Forfeits", "Rating", "", *places]]
    for place, it, row in zip(places, league.standings, league._crosstable, strict=True):
        figures = it.games, _points(it.points), it.forfeits, it.rating, f"({it.low} to {it.high})"
        grid.append([place, it.name, *map(str, figures), *map(_points, row)])
    widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
    for line in grid:
        gaps = [" " * (width - cell_len(it)) for width, it in zip(widths, line, strict=True)]
        cells = [gap + it for gap, it in zip(gaps, line, strict=True)]
        cells[1] = line[1] + gaps[1]
        yield "  ".join(cells)


def _points(points: float | None) -> str:
    return "-" if points is None else f"{points:.1f}".removesuffix(".0")


def _notes(told: Json) -> Iterator[str]:
    yield f"Ratings average {AVERAGE}, and in brackets are 95% intervals."
    yield "The numbered columns have the points against each rival."
    if told["interrupted"]:
        yield "Interrupted: these are the games that had been played."
    alike: dict[tuple[str, str], list[Json]] = {}
    for forfeit in told["forfeits"]:
        alike.setdefault((forfeit["name"], forfeit["kind"]), []).append(forfeit)
    yield from [""] * bool(told["folder"])
    for (name, _), (first, *others) in sorted(alike.items()):
        more = f" and {len(others)} more" if others else ""
        yield f"{name} forfeited {Path(first['saved']).stem}{more}. {first['cause']}"
    if told["folder"]:
        yield f"Forfeited games, and what the bots printed, are in {told['folder']}."


def as_csv(league: League) -> str:
    written, names = io.StringIO(), [inert(each.name) for each in league.standings]
    sheet = csv.writer(written, lineterminator="\n")
    sheet.writerow([*(field.name for field in fields(Standing)), *(f"vs {it}" for it in names)])
    for name, standing, row in zip(names, league.standings, league._crosstable, strict=True):
        sheet.writerow([name, *astuple(standing)[1:], *row])
    return written.getvalue()


def draw(figure: Any, league: League) -> None:
    every = league.standings
    figure.set_size_inches(8, 1.5 + 0.3 * len(every))
    axes, places = figure.subplots(), range(len(every))
    margins = [(it.high - it.low) / 2 for it in every]
    axes.errorbar([it.rating for it in every], places, xerr=margins, fmt="o", capsize=3)
    axes.set_yticks(places, [it.name for it in every], parse_math=False)
    axes.set(xlabel="Elo rating, with 95% intervals", ylim=(len(every) - 0.5, -0.5))
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(_title(league.to_dict()))
