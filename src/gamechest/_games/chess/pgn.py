"""PGN's tags and moves, read leniently enough for real files."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from gamechest._core.errors import Refusal, clipped
from gamechest._core.notation import HOUSE_RULES, Notation, Readings, Record
from gamechest._core.rules import Rules
from gamechest._core.types import Event
from gamechest._games.chess import letters
from gamechest._games.chess.position import FEN_SPACE, is_chess960
from gamechest._games.chess.rules import State

_STANDARD = re.compile(r"(?:standard|normal|classical|fromposition|setup|[?-])?(?:chess)?")
_ODDS = re.compile("odds|handicap")
_ANY_CASE = re.compile(r"([kqrbnp]??)([a-h]?[1-8]?[-x]?[a-h][1-8])(?:[=/(]?([qrbn])\)?|ep)?")
_STRICT = re.compile(
    r"(?:(?:[KQRBN][a-h1-8]?x?)?[a-h]|axb|bx[ac]|cx[bd]|dx[ce]|ex[df]|fx[eg]|gx[fh]|hxg)[1-8]|O-O"
)
"""Most moves of most files. They have one reading, so the search for others is skipped."""
_CASTLING = re.compile(r"[o0]-?[o0](-?[o0])?")
_SHORT_CAPTURE = re.compile(r"(?:x([a-h])([1-8])|([a-h])x?([a-h]))(?:=?([qrbn]))?")
_DESCRIPTIVE = re.compile(r"[KQ]?(?:[PRNBKQ]|KT)(?:-[KQ]?(?:[RNBKQ]|KT)[1-8]|X[KQ]?[PRNBQ])")
_FIELD = rf"{FEN_SPACE}[A-Za-z0-9–—-]++(?!\.)"


class _EventsOnDemand(Sequence[Event]):
    """A move's events, which most who read a file never ask for."""

    def __init__(self, rules: Rules[Any, Any], before: State, move: str) -> None:
        self._rules, self._before, self._move = rules, before, move

    @cached_property
    def _events(self) -> Sequence[Event]:
        return self._rules.apply(self._before, self._move)[1]

    def __getitem__(self, index: Any) -> Any:
        return self._events[index]

    def __len__(self) -> int:
        return len(self._events)


class Pgn(Notation):
    name = "PGN"
    sides = ("White", "Black")
    move = re.compile(
        r"(?i:(?:[^\W\d_]|кр|[♔-♟])?[a-hасе]?[1-8]?[-x:]?[a-hасе][1-8](?!\d)|[o0]-[o0]|p-[kq])"
    )
    position = re.compile(
        r"(?:https?://\S{1,80}?[/=](?=[1-8pnbrqkPNBRQK]{1,8}/)|(?i:fen):?[^\S\n]{0,9})?"
        r"([A-Za-z0-9]{1,20}+(?:/[A-Za-z0-9]{1,20}+){6,8}"
        rf"(?:{_FIELD}){{0,3}}(?:{FEN_SPACE}[0-9]++(?!\.\s*+\S)){{0,2}})"
    )
    draws: ClassVar = {
        "threefold_repetition": "repetition|threefold|3-fold|повтор",
        "fifty_moves": r"(?:\b50|fifty).?(?:move|ход)",
        "insufficient_material": "insufficient|dead position|недостат",
    }

    def likeness(self, record: Record) -> float:
        # Of files that give no sign either way, far more are chess.
        return super().likeness(record) + 0.1

    def check(self, record: Record) -> None:
        tags, variant = record.tags, record.tags.get("Variant", "")
        if _ODDS.search(variant.lower()):
            if not (tags.get("FEN") or tags.get(HOUSE_RULES)):
                raise Refusal("odds_without_fen")
        elif not _STANDARD.fullmatch(re.sub(r"[\s_]", "", variant.lower())):
            raise Refusal("other_game", other=clipped(variant))
        if is_chess960(tags.get("FEN", "")):
            raise Refusal("other_game", other="Chess960")

    def readings(self, rules: Rules[Any, Any], record: Record) -> Readings:
        # Where pieces or files are in the wrong case, a "b" may be a bishop or a pawn.
        words = " ".join(record.moves)
        is_one_case = bool(re.search(r"[A-H][1-8]", words)) or (
            words.islower() and bool(re.search(r"\b[kqrn]|\bb[a-h][1-8]", words))
        )
        languages = letters.languages_of(record.moves)
        is_english = languages == [letters.ENGLISH] and not is_one_case

        def read(state: Any, word: str) -> list[str]:
            if is_english and _STRICT.fullmatch(word):
                return [rules.parse(state, word)]

            def as_english(english: str) -> list[str]:
                return _moves_meant(rules, state, english, is_one_case)

            return _all_that_work(as_english, letters.in_english(word, languages))

        return read

    def apply(self, rules: Any, state: State, move: str) -> tuple[State, Sequence[Event]]:
        return rules.advance(state, move), _EventsOnDemand(rules, state, move)

    def draw_by_rule(self, states: Sequence[State]) -> str | None:
        last = states[-1]
        if last.board().is_insufficient_material():
            return "insufficient_material"
        if sum(state.position == last.position for state in states) >= 3:
            return "threefold_repetition"
        return "fifty_moves" if last.quiet >= 100 else None

    def first_number(self, position: str) -> int:
        return int(position.rsplit(" ", 1)[1])


def _all_that_work(read: Callable[[str], list[str]], words: list[str]) -> list[str]:
    """The moves that any of these words gives. With none, raises the most helpful refusal."""
    moves, refusals = [], []
    for word in words:
        try:
            moves += read(word)
        except Refusal as refusal:
            refusals.append(refusal)
    if not moves:
        raise next((each for each in refusals if "promotion" in each.code), refusals[0])
    return list(dict.fromkeys(moves))


def _moves_meant(rules: Rules[Any, Any], state: Any, word: str, is_one_case: bool) -> list[str]:
    spellings = _spellings(word, is_one_case)
    try:
        return _all_that_work(lambda spelling: [rules.parse(state, spelling)], spellings)
    except Refusal as refusal:
        # Why one of several guessed squares is wrong would only mislead.
        is_guess = len(spellings) > 1 and _SHORT_CAPTURE.fullmatch(word.lower())
        if is_guess and "promotion" not in refusal.code:
            raise Refusal("no_pawn_capture") from None
        raise


def _spellings(word: str, is_one_case: bool) -> list[str]:
    """Each move in SAN that a word may stand for."""
    lower = word.lower()
    if castling := _CASTLING.fullmatch(lower):
        return ["O-O-O" if castling[1] else "O-O"]
    if short := _SHORT_CAPTURE.fullmatch(lower):
        if word[0] == "B" and not is_one_case:
            return [word]
        return _pawn_captures(*short.groups(""))
    if letters.has_unknown_piece(word):
        raise Refusal("piece_letter", letter=clipped(word[0]))
    if not (found := _ANY_CASE.fullmatch(lower)):
        if _DESCRIPTIVE.match(word.upper()):
            raise Refusal("descriptive")
        return [word]
    piece, route, promotion = found.groups("")
    ending = promotion and f"={promotion.upper()}"
    spelt = piece.upper().replace("P", "") + route + ending
    if piece or promotion or not route.startswith("b") or len(route) < 3:
        return [spelt]
    as_bishop = f"B{route[1:]}"
    if not re.match(r"b([1-8]|[-x]?[ac])", route):
        return [as_bishop]
    if is_one_case:
        return [spelt, as_bishop]
    return [as_bishop if word[0] == "B" else spelt]


def _pawn_captures(file: str, rank: str, origin: str, target: str, promotion: str) -> list[str]:
    """For `xd5`, which leaves out the pawn, and `ed`, which leaves out the rank."""
    target, ending = file or target, promotion and f"={promotion.upper()}"
    origins = [each for each in origin or "abcdefgh" if abs(ord(each) - ord(target)) == 1]
    if not origins:
        raise Refusal("no_pawn_capture")
    return [f"{each}x{target}{to}{ending}" for each in origins for to in rank or "12345678"]
