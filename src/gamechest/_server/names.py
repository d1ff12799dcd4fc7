"""What a person may be called, and how her badge is named."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field

from gamechest._server import limits


def _checked_name(name: str) -> str:
    if not name.strip():
        raise ValueError("a name cannot be blank")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise ValueError("a name cannot hold line breaks or control characters")
    return name.strip()


Name = Annotated[str, Field(max_length=limits.NAME_LETTERS), AfterValidator(_checked_name)]
Badge = Annotated[str, Field(max_length=32, pattern="^[a-z]+$")]
