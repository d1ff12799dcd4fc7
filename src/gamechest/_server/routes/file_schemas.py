"""The bodies of requests about an uploaded file. They can be megabytes, so a worker checks them."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from gamechest._core.formats.limits import MAX_BYTES, MAX_TAGS, TAG_LETTERS
from gamechest._server.routes.schemas import Count, Few, PageSeat, Request, Text
from gamechest._tables.review import Progress

Encoding = Literal[
    "utf-8",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "iso-8859-2",
    "koi8-r",
    "cp866",
    "cp850",
    "mac-roman",
]
"""Those that the page offers. The library takes any."""

_Source = Annotated[str, Field(max_length=MAX_BYTES)]
_TagValue = Annotated[str, Field(max_length=TAG_LETTERS)]


class _Record(Request):
    text: _Source
    number: Count = 1
    tags: Annotated[dict[Text, _TagValue], Field(max_length=MAX_TAGS)] | None = None
    """With `result`, only for the page to show. The game is read from `text` again."""
    result: Text | None = None


class _Listed(Request):
    saved: _Source | None = None
    record: _Record | None = None
    suffix: Text = ""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.saved is None) == (self.record is None):
            raise ValueError("a game is either 'saved' or a 'record'")
        return self


class Chosen(Request):
    model_config = ConfigDict(extra="ignore")

    found: _Listed


class Download(Chosen):
    suffix: Text


class Review(Chosen):
    progress: Progress


class PlayOn(Chosen):
    moves: Count
    seats: Few[PageSeat]
