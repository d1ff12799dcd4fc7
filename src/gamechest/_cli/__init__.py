"""The `gamechest` command."""

import io
import sys

from gamechest._cli.commands import app
from gamechest._core.errors import GamechestError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show some character should still show the rest.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(_with_default_command(sys.argv[1:]), prog_name="gamechest")
    except GamechestError as error:
        sys.exit(f"gamechest: {error}")


def _with_default_command(arguments: list[str]) -> list[str]:
    """`gamechest` alone is `gamechest serve`, and takes its flags."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "-h")):
        return ["serve", *arguments]
    return arguments
