"""`gamechest simulate`."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from gamechest._cli import arguments
from gamechest._cli.output import INTERRUPTED, AsCsv, AsJson, Plot, check_one_format, print_json
from gamechest._core.errors import GamechestError
from gamechest._core.game import Game, find_game
from gamechest._core.setup import set_up
from gamechest._core.types import MAX_MOVES
from gamechest._lab import loading, report_formats, simulation
from gamechest._lab.plot import draw_reports
from gamechest._lab.plot_file import plotter


def simulate(
    game: arguments.GameId,
    games: Annotated[int, Option("--games", "-n", help="How many to play.")] = 1000,
    bots: Annotated[
        list[str] | None,
        Option(
            "--bots",
            "--bot",
            metavar="A,B",
            help=f"One for each seat, or one for all: {loading.ENTRANT}",
        ),
    ] = None,
    players: Annotated[int | None, Option(help="By default, as many as there are bots.")] = None,
    option: arguments.HouseRules = None,
    compare: Annotated[
        str | None, Option(metavar="NAME=A,B", help="Play each value of a house rule.")
    ] = None,
    rotate: Annotated[bool, Option("--rotate", help="Move the bots on a seat each game.")] = False,
    seed: Annotated[int | None, Option(help="Repeats a report exactly.")] = None,
    max_moves: Annotated[int, Option(help="Cut off a longer game.")] = MAX_MOVES,
    workers: arguments.Workers = None,
    scheduler: arguments.Scheduler = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    record: Annotated[
        Path | None,
        Option(
            metavar="PATH",
            help="Keep the games: in a .pgn or .pdn file, or in a folder.",
            readable=False,
        ),
    ] = None,
    plot: Plot = None,
) -> None:
    """Play many games between bots, and say who wins and how long it takes."""
    check_one_format(as_json, as_csv)
    if record and compare:
        raise GamechestError("bad_flags", "--record keeps one run. Give it without --compare.")
    found = find_game(game)
    entrants = _entrants(found, bots, players)
    variants = _variants(found, arguments.house_rules(found, option), compare)
    for options in variants.values():
        seed = simulation.job_of(game, entrants, options, seed, rotate, max_moves).seed
    draw = plot and plotter(plot, draw_reports)
    if scheduler:
        _send_source(entrants)
    reports = {}
    for name, options in variants.items():
        reports[name] = report = simulation.simulate(
            game,
            games,
            entrants,
            options,
            seed,
            workers,
            rotate=rotate,
            max_moves=max_moves,
            scheduler=scheduler,
            record=record,
        )
        if report.interrupted:
            break
    if as_json:
        print_json(report_formats.as_json(reports))
    else:
        print(report_formats.as_csv(reports).rstrip() if as_csv else report_formats.table(reports))
    if draw:
        draw(reports)
    if report.interrupted:
        raise Exit(INTERRUPTED)


def _entrants(game: Game, typed: list[str] | None, players: int | None) -> list[Any]:
    bots = [
        loading.load_bot(each.strip(), game) for some in typed or ["0"] for each in some.split(",")
    ]
    if len(bots) == 1:
        return bots * set_up(game.id, players).rules.players
    if players not in (None, len(bots)):
        raise GamechestError("bad_players", f"There are {len(bots)} bots for {players} players.")
    return bots


def _variants(game: Game, options: dict[str, Any], compare: str | None) -> dict[str, Any]:
    if compare is None:
        return {"": options}
    name, listed = arguments.name_and_value(compare, "--compare takes NAME=A,B")
    values = [arguments.option_value(game, name, each.strip()) for each in listed.split(",")]
    variants = {
        f"{name}={report_formats.option_text(each)}": options | {name: each} for each in values
    }
    if len(variants) < 2:
        raise GamechestError("bad_option", "--compare needs two different values: NAME=A,B.")
    return variants


def _send_source(bots: list[Any]) -> None:
    """A cluster's workers do not have a bot that lies in this folder, so it travels by value."""
    import cloudpickle

    for bot in bots:
        module = sys.modules.get(getattr(bot, "__module__", ""))
        if module and Path(module.__file__ or "").parent == Path.cwd():
            cloudpickle.register_pickle_by_value(module)
