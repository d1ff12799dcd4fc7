"""What the commands share."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from gamechest._core.errors import GamechestError

INTERRUPTED = 130

AsJson = Annotated[bool, Option("--json", help="Print JSON, for programs.")]
AsCsv = Annotated[bool, Option("--csv", help="Print CSV, for spreadsheets.")]
Plot = Annotated[Path | None, Option(metavar="FILE", help="Also draw the results.")]
Database = Annotated[
    str | None,
    Option(
        metavar="PATH_OR_URL",
        envvar="GAMECHEST_DB",
        help="Where games are kept: a file, or postgresql://… By default, your data folder.",
    ),
]


def check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise GamechestError("bad_flags", "Give --json or --csv, not both.")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_qr(text: str) -> None:
    """Black on white whatever the terminal's colours, since not every phone reads the reverse."""
    import segno
    from rich.console import Console

    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=3)]
    blocks = " ▄▀█"
    try:
        blocks.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return
    # Rich colours an old Windows console through its API, where escape codes would show as text.
    console = Console(no_color=False, width=len(rows[0]) + 1)
    for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=False):
        line = "".join(blocks[2 * above + below] for above, below in zip(upper, lower, strict=True))
        console.print(line, style="black on bright_white")
