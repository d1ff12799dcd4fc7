"""What the reporting commands share."""

import json
from typing import Annotated

from typer import Option

AsJson = Annotated[bool, Option("--json", help="Print JSON, for programs.")]


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
