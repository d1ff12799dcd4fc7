"""Running a command."""

import signal

from typer.testing import CliRunner

from gamechest._cli.commands import app


def run(*arguments, typed=None):
    """In this process, which spares the second that a new one takes. An error is raised."""
    return CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False).stdout


def heed_ctrl_c():
    """A `preexec_fn`. A test run in the background ignores SIGINT, and its children would too."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
