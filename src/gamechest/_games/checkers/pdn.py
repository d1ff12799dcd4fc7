"""PDN's tags and moves, read leniently enough for real files."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from gamechest._core import i18n
from gamechest._core.errors import Refusal, clipped
from gamechest._core.notation import Notation, Readings, Record
from gamechest._core.rules import Rules
from gamechest._games.checkers.notation import read_path, shortens

_ENGLISH = "21"
_INTERNATIONAL = "20"
_GAME_TYPES = {*map(str, range(22, 32)), _INTERNATIONAL, "40", "41"}
"""The other kinds of draughts that `game_type.*` in the game's words has a name for."""
_OUR_NAMES = re.compile(r"english|american|^(checkers|standard|from ?position|\?|-|)$")
_ALGEBRAIC_OPENING = re.compile(r"[aceg]3?-?[bdfh]4|[bdfh]6?-?[aceg]5", re.IGNORECASE)
"""No game of chess can begin like this."""
_ALGEBRAIC_FEN = re.compile(r"[WB]\s*:\s*[WB]K?[a-h][1-8]", re.IGNORECASE)
_WHITES_OPENING = re.compile(r"2[1-4]-(?:1[7-9]|20)")
_INTERNATIONAL_OPENING = re.compile(r"3[1-5]-(?:2[6-9]|30)")
_COLON = r"[^\S\n]{0,9}+:[^\S\n]{0,9}+"
_SQUARES = r"[WB](?:[K\d,-]|[^\S\n]|[a-h](?=[1-8])){0,1000}"


class Pdn(Notation):
    name = "PDN"
    sides = ("Black", "White")
    move = re.compile(r"(?i:0?[1-9]\d?[-x:х]\d\d?(?!\d)|huff\d)")
    position = re.compile(rf"(?i:([WB]{_COLON}{_SQUARES}+{_COLON}{_SQUARES})(?=[.:;\[\s]|\Z))")
    draws: ClassVar = {"repetition": "repetition|повтор", "forty_moves": r"(?:\b40|forty).?move"}
    own_tags: ClassVar = {"GameType": _ENGLISH}
    terminator = "*"
    """PDN 3.0 allows no other, since a result looks like a move."""

    def likeness(self, record: Record) -> float:
        # Draughts in other countries is written like chess, so these signs outweigh the moves.
        is_draughts = _game_type(record) in (_ENGLISH, *_GAME_TYPES) or _is_algebraic(record)
        return super().likeness(record) + 10 * is_draughts

    def check(self, record: Record) -> None:
        if other := _other_game(record):
            raise Refusal("other_game", other=clipped(other, 60))
        if _is_algebraic(record):
            raise Refusal("algebraic")
        if _WHITES_OPENING.fullmatch(_opening(record)):
            raise Refusal("white_opens")

    def readings(self, rules: Rules[Any, Any], record: Record) -> Readings:
        def read(state: Any, word: str) -> list[str]:
            text = word.lower().replace(":", "x")
            text = text.replace("huff", "huff ", 1) if text.startswith("huff") else text
            try:
                return [rules.parse(state, text)]
            except Refusal as refusal:
                if refusal.code != "ambiguous":
                    raise
            jumps = (move for move in rules.moves(state) if "x" in move)
            return [move for move in jumps if shortens(read_path(text), read_path(move))]

        return read

    def draw_by_rule(self, states: Sequence[Any]) -> str | None:
        last = states[-1]
        times = sum((state.board, state.mover) == (last.board, last.mover) for state in states)
        return "repetition" if times >= 3 else None

    def spell(self, rules: Rules[Any, Any], state: Any, move: str) -> str:
        """PDN 3.0 gives a jump's whole route only where its two ends are ambiguous."""
        if move.count("x") > 1:
            path = read_path(move)
            routes = (read_path(each) for each in rules.moves(state) if each[0].isdigit())
            if sum(shortens((path[0], path[-1]), route) for route in routes) == 1:
                return f"{path[0]}x{path[-1]}"
        return move.replace(" ", "")


def _other_game(record: Record) -> str | None:
    variant = record.tags.get("Variant", "")
    if not _OUR_NAMES.search(variant.lower()):
        return variant
    if number := _game_type(record):
        return None if number == _ENGLISH else _named(number)
    if _INTERNATIONAL_OPENING.fullmatch(_opening(record)):
        return _named(_INTERNATIONAL)
    # One square past 32 is a typo. Several mean a larger board.
    squares = re.findall(r"\d{1,4}", " ".join(_texts(record)))
    return _named(_INTERNATIONAL) if sum(32 < int(n) <= 50 for n in squares) > 1 else None


def _opening(record: Record) -> str:
    """The first move, if the game is played from its usual start."""
    return "" if record.tags.get("FEN") or not record.moves else record.moves[0]


def _is_algebraic(record: Record) -> bool:
    fen = record.tags.get("FEN", "")
    return bool(_ALGEBRAIC_OPENING.fullmatch(_opening(record)) or _ALGEBRAIC_FEN.match(fen))


def _named(game_type: str) -> str:
    if game_type not in _GAME_TYPES:
        return f"GameType {game_type}"
    return i18n.translate(Path(__file__).parent, f"game_type.{game_type}", {})


def _game_type(record: Record) -> str | None:
    found = re.match(r"\d+", record.tags.get("GameType", ""))
    return found and found[0]


def _texts(record: Record) -> list[str]:
    return [record.tags.get("FEN", "").upper().partition(":H")[0], *record.moves]
