"""Word catalogues: one JSON file a language, of dotted keys and sentences with `{facts}`.

A sentence that depends on a number is an object of plural forms, chosen by the fact `count`.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

Words = dict[str, str | dict[str, str]]


@cache
def read(folder: Path, language: str) -> Words:
    found: Words = json.loads(_text(folder, "{}.json", language))
    return found


@cache
def for_game(folder: Path, language: str) -> Words:
    return read(Path(__file__).parent, language) | read(folder, language)


def say(english: Words, key: str, facts: dict[str, Any]) -> str:
    sentence = english[key]
    if isinstance(sentence, dict):
        sentence = sentence["one" if facts["count"] == 1 else "other"]
    return re.sub(r"\{(\w+)\}", lambda found: str(facts[found[1]]), sentence)


def shared(key: str, /, **facts: Any) -> str:
    """An English sentence that belongs to no one game."""
    return say(read(Path(__file__).parent, "en"), key, facts)


def rules_page(folder: Path, language: str) -> str:
    """How to play, in Markdown."""
    return _text(folder, "rules.{}.md", language)


def _text(folder: Path, pattern: str, language: str) -> str:
    """A new game plays in English until it is translated."""
    wanted, english = (folder / "words" / pattern.format(each) for each in (language, "en"))
    return (wanted if wanted.exists() else english).read_text(encoding="utf-8")
