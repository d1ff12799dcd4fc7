"""Reports side by side, by the house rule that differs: as a table, JSON or CSV."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gamechest._core.formats.spreadsheet import inert
from gamechest._core.game import find_game
from gamechest._core.options import spelled
from gamechest._core.types import Json
from gamechest._lab.comparison import difference
from gamechest._lab.stats import Stats, length, share

Reports = Mapping[str, Stats]
"""A report that stands alone has an empty name."""


class Row(NamedTuple):
    measure: str
    who: str
    total: int
    figures: Json | None


def rows(report: Stats) -> Iterator[Row]:
    for seat, wins in enumerate(report.wins):
        yield Row("seat_wins", str(seat), wins, share(wins, report.games))
    for number, (name, wins) in enumerate(zip(report.bots, report.bot_wins, strict=True), start=1):
        who = name if report.bots.count(name) == 1 else f"{name} (bot {number})"
        yield Row("bot_wins", who, wins, share(wins, report.games))
    yield Row("draws", "", report.draws, share(report.draws, report.games))
    yield Row("unfinished", "", report.unfinished, share(report.unfinished, report.games))
    yield Row("moves", "", report.moves, length(report))


def table(reports: Reports) -> str:
    first, *others = reports.values()
    grid = [["", *reports]] if others else []
    grid.append(["Games", *(f"{each.games:,}" for each in reports.values())])
    for same in zip(*map(rows, reports.values()), strict=True):
        if (label := _label(first, same[0])) and (
            same[0].measure != "unfinished" or any(row.total for row in same)
        ):
            grid.append([label, *map(_cell, same)])
    spreads = (length(each) for each in reports.values())
    texts = (it and "{shortest:,}, {median:,}, {longest:,}".format(**it) for it in spreads)
    grid.append(["Least, median, most", *(each or "-" for each in texts)])
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    lines = ["   ".join(map(str.ljust, line, widths)).rstrip() for line in grid]
    return "\n".join([title(reports), "", *lines, "", *_notes(reports)])


def title(reports: Reports) -> str:
    first, *others = reports.values()
    shared = {
        name: value
        for name, value in first.options.items()
        if all(other.options[name] == value for other in others)
    }
    seats = ["seats rotating"] if first.rotate else []
    return ", ".join([game_title(first.game, shared), *seats, f"seed {first.seed}"])


def game_title(game_id: str, options: Mapping[str, object]) -> str:
    """With the house rules that are not the usual ones."""
    game = find_game(game_id)
    usual = game.options().model_dump()
    house = [f"{name}={option_text(it)}" for name, it in options.items() if it != usual[name]]
    return ", ".join([game.title, *house])


def option_text(value: object) -> str:
    """As it is typed on the command line."""
    return "none" if value is None else spelled(value)


def _label(report: Stats, row: Row) -> str | None:
    if row.measure == "seat_wins":
        return f"Seat {row.who} wins" + ("" if report.rotate else f" ({report.bots[int(row.who)]})")
    if row.measure == "bot_wins":
        return f"Wins by {row.who}" if report.rotate else None
    return {"draws": "Draws", "unfinished": "Cut off", "moves": "Moves a game"}[row.measure]


def _cell(row: Row) -> str:
    if row.figures is None:
        return "-"
    value, low, high = (row.figures[name] for name in ("value", "low", "high"))
    if row.measure == "moves":
        return f"{value:,.1f}" + ("" if low is None else f" ({low:,.1f} to {high:,.1f})")
    places = 2 if high - low < 0.01 else 1
    return f"{value:.{places}%} ({100 * low:.{places}f} to {100 * high:.{places}f})"


def _notes(reports: Reports) -> Iterator[str]:
    (base, first), *others = reports.items()
    yield "In brackets are 95% intervals."
    if any(each.interrupted for each in reports.values()):
        yield "Interrupted: these are the games that had been played."
    for name, other in others:
        if not (change := difference(first, other)):
            continue
        moves, gap = change["length"], change["seat_gap"]
        yield f"\nAgainst {base}, {name} is:"
        by = "{value:+,.1f} moves a game ({low:+,.1f} to {high:+,.1f})".format(**moves)
        yield f"  {moves['verdict'] or 'not clearly shorter or longer'}: {by}"
        if gap is None:
            yield "  not judged for fairness, since unequal bots kept their seats. Add --rotate."
            continue
        by = "{value:+.1%} ({low:+.1%} to {high:+.1%})".format(**gap)
        verdict = gap["verdict"] or "not clearly more or less fair"
        yield f"  {verdict}: the best seat's lead over the worst changes by {by}"


def as_json(reports: Reports) -> Json:
    (base, first), *others = reports.items()
    if not base:
        return _one_as_json(first)
    return {
        "reports": {name: _one_as_json(each) for name, each in reports.items()},
        "differences": {name: difference(first, other) for name, other in others},
    }


def _one_as_json(report: Stats) -> Json:
    lists = {name: list(getattr(report, name)) for name in ("bots", "wins", "bot_wins")}
    counts = {name: value for name, value in vars(report).items() if name != "lengths"}
    shares = {
        "seats": [share(wins, report.games) for wins in report.wins],
        "bots": [share(wins, report.games) for wins in report.bot_wins],
        "draws": share(report.draws, report.games),
        "unfinished": share(report.unfinished, report.games),
    }
    extras = {"options": dict(report.options), "shares": shares, "length": length(report)}
    return counts | lists | extras


def as_csv(reports: Reports) -> str:
    written = io.StringIO()
    sheet = csv.writer(written, lineterminator="\n")
    sheet.writerow(["game", "rule", "games", "measure", "who", "count", "value", "low", "high"])
    for name, report in reports.items():
        for row in rows(report):
            figures = [(row.figures or {}).get(each) for each in ("value", "low", "high")]
            who = inert(row.who)
            sheet.writerow([report.game, name, report.games, row.measure, who, row.total, *figures])
    return written.getvalue()
