"""The commands, in the order that help lists them."""

import typer

from gamechest._cli import database, games, join, play, replay, serve, simulate, tournament

app = typer.Typer(
    help="A chest of family board games. With no command, it opens in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)

for command in (
    serve.serve,
    games.games,
    games.rules,
    play.play,
    join.join,
    replay.replay,
    simulate.simulate,
    tournament.tournament,
    database.tables,
    database.player,
    database.backup,
):
    app.command()(command)
