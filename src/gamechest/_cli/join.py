"""`gamechest join`."""

import signal
from typing import Annotated

from typer import Argument, Option

from gamechest._cli import arguments


def join(
    table_url: Annotated[str, Argument(help="The table's link, as its invitation gives it.")],
    bot: Annotated[str, Option(metavar="[NAME=]ENTRANT", help=f"Who plays: {arguments.ENTRANT}")],
) -> None:
    """Seat a bot at an open seat of a table, and play there until Ctrl-C."""
    from gamechest._cli.guest import Guest
    from gamechest._cli.remote_table import RemoteTable

    name, _, entrant = bot.rpartition("=")
    guest = Guest(RemoteTable(table_url), entrant, name or None)
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        guest.play_until_interrupted()
    finally:
        signal.signal(signal.SIGTERM, usual)
