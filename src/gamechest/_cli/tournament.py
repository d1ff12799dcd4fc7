"""`gamechest tournament`."""

from typing import Annotated

from typer import Argument, Exit, Option

from gamechest._cli import arguments
from gamechest._cli.output import INTERRUPTED, AsCsv, AsJson, Plot, check_one_format, print_json
from gamechest._core.game import find_game
from gamechest._lab.league import report, run
from gamechest._lab.league.entries import entries
from gamechest._lab.loading import ENTRANT
from gamechest._lab.plot_file import plotter


def tournament(
    game: arguments.GameId,
    entrants: Annotated[
        list[str], Argument(metavar="[NAME=]ENTRANT...", help=f"A folder of files; {ENTRANT}")
    ],
    games: Annotated[int, Option("--games", "-n", help="For each pair.")] = run.GAMES,
    move_seconds: Annotated[float, Option(help="A slower move forfeits.")] = run.MOVE_SECONDS,
    memory_mb: Annotated[int, Option(help="For each entrant, on Linux.")] = run.MEMORY_MB,
    option: arguments.HouseRules = None,
    seed: Annotated[int | None, Option(help="Repeats the deals and openings.")] = None,
    workers: arguments.Workers = None,
    scheduler: arguments.Scheduler = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    plot: Plot = None,
) -> None:
    """Play a league of bots, and rate them. This is no sandbox: run only code that you trust."""
    check_one_format(as_json, as_csv)
    found, draw = find_game(game), plot and plotter(plot, report.draw)
    entered = entries(found, map(arguments.name_and_entrant, entrants))
    league = run.tournament(
        game,
        dict(entered),
        games,
        move_seconds,
        seed,
        options=arguments.house_rules(found, option),
        memory_mb=memory_mb,
        workers=workers,
        scheduler=scheduler,
    )
    told = league.to_dict()
    if as_json:
        print_json(told)
    else:
        print(report.as_csv(league).rstrip() if as_csv else league)
    if draw:
        draw(league)
    if told["interrupted"]:
        raise Exit(INTERRUPTED)
