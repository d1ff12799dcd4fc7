"""Running a command in this process, which spares the second that a new one takes to start."""

from typer.testing import CliRunner

from gamechest._cli.commands import app


def run(*arguments, typed=None):
    """What it printed. An error is raised."""
    return CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False).stdout
