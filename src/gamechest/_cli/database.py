"""`gamechest tables`, `player` and `backup`. All are safe while a server is running."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from gamechest._cli.output import AsJson, Database, print_json, print_qr
from gamechest._core.errors import GamechestError, clipped, printable
from gamechest._core.formats.files import full_path
from gamechest._core.game import find_game
from gamechest._core.types import Json

_Url = Annotated[str, Option(help="The chest's address, for the link.")]
_USUAL_URL = "http://127.0.0.1:8470"


def tables(
    host_link: Annotated[
        str | None,
        Option(metavar="ID", help="Issue a new host link for a table, a club night, or `all`."),
    ] = None,
    url: _Url = _USUAL_URL,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """List the saved tables, or give one back to a host whose browser has lost its key."""
    from gamechest._server.addresses import checked_origin
    from gamechest._server.store import admin  # slow to load

    if host_link is None:
        (print_json if as_json else _print_list)(admin.list_tables(db))
        return
    origin = checked_origin(url)
    code, count, nights = admin.host_pass(db, host_link)
    link = f"{origin}/#{code}"
    if as_json:
        print_json({"link": link, "code": code, "tables": count, "club_nights": nights})
        return
    covered = {_counted(count): count, f"{nights:,} club night{'s' * (nights > 1)}": nights}
    print(
        f"Whoever opens this link becomes the host of {' and '.join(filter(covered.get, covered))}:"
    )
    _print_pass(link, code)
    if count:
        print("A table's old key then stops working.")


def player(
    name: Annotated[str, Argument(help="Her name, or if several have it the start of her id.")],
    url: _Url = _USUAL_URL,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Give a player back, with her games and records, when every device has lost her."""
    from gamechest._server.addresses import checked_origin
    from gamechest._server.store import admin  # slow to load

    origin, found = checked_origin(url), admin.find_players(db, name)
    if len(found) > 1:
        choices = "".join(f"\n  {each['id'][:8]}  {_described(each)}" for each in found)
        message = f"{len(found)} players have that name. Give one of these ids in its place:"
        raise GamechestError("many_players", message + choices)
    code = admin.player_pass(db, found[0]["id"])
    link = f"{origin}/#{code}"
    if as_json:
        print_json(found[0] | {"link": link, "code": code})
        return
    print(f"The device that opens this link gets {_described(found[0])}:")
    _print_pass(link, code)


def _described(player: Json) -> str:
    games = "1 game" if player["games"] == 1 else f"{player['games']:,} games"
    last = player["played"] and f", the last on {_day(player['played'])}"
    return f"{clipped(player['name'])} ({player['badge']}, {games}{last or ''})"


def _day(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d}"


def _print_pass(link: str, code: str) -> None:
    print(link)
    if "127.0.0.1" not in link:
        print_qr(link)
    print(f"Or open the chest at any address, choose Join with a code, and type {code}")
    print("It works once, within a day.")


def backup(
    file: Annotated[Path, Argument(help="A new file. `gamechest --db FILE` opens it.")],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy every table and player to a file."""
    from gamechest._server.store import admin  # slow to load

    count = admin.back_up(db, full_path(file))
    if as_json:
        print_json({"file": str(file), "tables": count})
    else:
        print(f"Copied {_counted(count)} to {printable(file)}")


def _counted(tables: int) -> str:
    return "1 table" if tables == 1 else f"{tables:,} tables"


def _state(table: Json) -> str:
    from gamechest._tables.results import winners

    if table["outcome"] is None:
        return str(table["state"])
    names = [clipped(table["players"][seat]) for seat in winners(table["outcome"]["ranks"])]
    return f"won by {' and '.join(names)}" if names else "drawn"


def _print_list(saved: list[Json]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    if not saved:
        print("There are no tables yet.")
        return
    heads = [Column("Id", min_width=24), "Game", "Players", "State", Column("Played", min_width=10)]
    shown = Table(*heads, box=None, pad_edge=False)  # type: ignore[arg-type]
    for table in saved:
        title = find_game(table["game"]).title if table["game"] else ""
        players = Text(", ".join(clipped(name) for name in table["players"]))
        played = _day(table["played"])
        shown.add_row(Text(clipped(table["id"])), title, players, Text(_state(table)), played)
    Console().print(shown)
    print("\nLost your way back to one? Run: gamechest tables --host-link ID (or all)")
