"""Reports drawn: who wins, with intervals, and how long the games are."""

import math
from typing import Any

from gamechest._lab.report_formats import Reports, rows, title
from gamechest._lab.stats import quantile

_COLOURS = ("#2670d0", "#f07f1a", "#139a98", "#8449c7", "#d8382b", "#6c5335")
_MOST_BARS = 50


def draw_reports(figure: Any, reports: Reports) -> None:
    figure.set_size_inches(11, 4.5)
    wins, lengths = figure.subplots(1, 2)
    played = {name: report for name, report in reports.items() if report.games}
    if played:
        _draw_wins(wins, played)
        _draw_lengths(lengths, played)
    for axes in (wins, lengths):
        axes.spines[["top", "right"]].set_visible(False)
    if len(played) > 1:
        lengths.legend(frameon=False)
    figure.suptitle(title(reports))


def _draw_wins(axes: Any, reports: Reports) -> None:
    first, height = next(iter(reports.values())), 0.8 / len(reports)
    labels = {"seat_wins": "Seat {}", "draws": "Draws"}
    if first.rotate:
        labels["bot_wins"] = "{}"
    if any(report.unfinished for report in reports.values()):
        labels["unfinished"] = "Cut off"
    for number, report in enumerate(reports.values()):
        shown = [row for row in rows(report) if row.measure in labels]
        values, lows, highs = (
            [100 * (row.figures or {})[name] for row in shown] for name in ("value", "low", "high")
        )
        errors = [
            [abs(v - end) for v, end in zip(values, ends, strict=True)] for ends in (lows, highs)
        ]
        places = [at - 0.4 + height * (number + 0.5) for at in range(len(shown))]
        colour = _COLOURS[number % len(_COLOURS)]
        bars = axes.barh(places, values, height * 0.92, xerr=errors, capsize=3, color=colour)
        axes.bar_label(bars, fmt="%.1f", padding=4)
    names = [labels[row.measure].format(row.who) for row in shown]
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.set(title="Wins, with 95% intervals", xlabel="% of games")


def _draw_lengths(axes: Any, reports: Reports) -> None:
    least = min(quantile(report, 0) for report in reports.values())
    most = max(quantile(report, 0.995) for report in reports.values())
    # Whole rounds to a bar, since many games can only end on some seats' turns.
    seats = len(next(iter(reports.values())).wins)
    step = seats * math.ceil((most - least + 1) / _MOST_BARS / seats)
    edges = [edge - 0.5 for edge in range(least, most + step + 1, step)]
    for number, (name, report) in enumerate(reports.items()):
        weights = [100 * games / report.games for games in report.lengths.values()]
        colour = _COLOURS[number % len(_COLOURS)]
        axes.hist(list(report.lengths), edges, weights=weights, color=colour, alpha=0.6, label=name)
    axes.set(title="Length", xlabel="Moves in a game", ylabel="% of games")
