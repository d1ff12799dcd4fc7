"""`gamechest join`."""

import signal
from typing import Annotated

from typer import Argument, Option

from gamechest._cli import arguments
from gamechest._lab import loading


def join(
    table_url: Annotated[str, Argument(help="The table's link, as its invitation gives it.")],
    bot: Annotated[str, Option(metavar="[NAME=]ENTRANT", help=f"Who plays: {loading.ENTRANT}")],
) -> None:
    """Seat a bot at an open seat of a table, and play there until Ctrl-C."""
    from gamechest._cli.guest import Guest
    from gamechest._cli.remote_table import RemoteTable

    name, entrant = arguments.name_and_entrant(bot)
    guest = Guest(RemoteTable(table_url), entrant, name)
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        guest.play_until_interrupted()
    finally:
        signal.signal(signal.SIGTERM, usual)
