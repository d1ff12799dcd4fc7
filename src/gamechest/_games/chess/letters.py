"""Other ways of writing SAN's letters: figurines, typeset marks and other languages."""

import re
from collections.abc import Sequence

_TYPESET = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟–—×:", "KQRBNPKQRBNP--xx")
# The pieces' initials, and then the letters that only look Latin.
_RUSSIAN = str.maketrans("ФфЛлСКкАаЕесХхОо", "QQRRBNNaaeecxxOO")
_RUSSIAN_KING = re.compile("кр", re.IGNORECASE)
# A phone capitalises the first letter, which would turn a pawn of the c-file into a bishop.
_CAPITALISED_FILE = re.compile("^С(?=[1-8])")

ENGLISH = "KQRBN"
_LANGUAGES = {
    "German, Scandinavian": "KDTLS",
    "French": "RDTFC",
    "Spanish, Italian": "RDTAC",
    "Portuguese": "RDTBC",
    "Dutch": "KDTLP",
    "Polish": "KHWGS",
    "Czech, Slovak": "KDVSJ",
    "Hungarian": "KVBFH",
}
_NOT_ENGLISH = re.compile(f"(?![{ENGLISH}O])[A-Z]")
_LETTERED = re.compile(
    r"(?P<piece>[A-Z])?[a-h]?[1-8]?[-x:]?[a-h][1-8](?:[=/(]?(?P<becomes>[A-Z])\)?)?"
)
_OTHER_LETTER = re.compile(r"(?![kqrbnp])[^\W\d_](?:[a-h][1-8]?)?[-x]?[a-h][1-8]", re.IGNORECASE)
_PAWN_CAPTURE = re.compile(r"([a-h])[-x:]?([a-h])")


def to_ascii(move: str) -> str:
    """A move in SAN's own ASCII characters."""
    if move.isascii():
        return move.replace(":", "x")
    move = _RUSSIAN_KING.sub("K", _CAPITALISED_FILE.sub("c", move))
    return move.translate(_TYPESET | _RUSSIAN)


def languages_of(words: Sequence[str]) -> list[str]:
    """The sets of piece letters that a game's moves fit. English is preferred, and comes first."""
    if not _NOT_ENGLISH.search(" ".join(words)):
        return [ENGLISH]
    found = [match for match in map(_LETTERED.fullmatch, words) if match]
    used = {letter for match in found for letter in match.group("piece", "becomes") if letter}
    # English sometimes writes P for a pawn, but then does so throughout.
    english = set(ENGLISH if any(not match["piece"] for match in found) else ENGLISH + "P")
    fitting = [letters for letters in _LANGUAGES.values() if used <= set(letters)]
    if used <= english or not fitting:
        return [ENGLISH]
    # `Dxe5` may also be a pawn's capture that a phone has capitalised.
    foreign = (match[0] for match in found if {*match.group("piece", "becomes")} - english - {None})
    return [ENGLISH, *fitting] if all(map(_is_pawn_capture, foreign)) else fitting


def in_english(word: str, languages: list[str]) -> list[str]:
    """A word as each of these languages would mean it."""
    word = to_ascii(word)
    if languages == [ENGLISH] or not _LETTERED.fullmatch(word):
        return [word]
    return list(dict.fromkeys(word.translate(str.maketrans(own, ENGLISH)) for own in languages))


def has_unknown_piece(word: str) -> bool:
    """Whether a move begins with a letter that is neither an English piece nor a pawn's file."""
    return bool(_OTHER_LETTER.fullmatch(word)) and not _is_pawn_capture(word)


def _is_pawn_capture(word: str) -> bool:
    found = _PAWN_CAPTURE.match(word.lower())
    return found is not None and abs(ord(found[1]) - ord(found[2])) == 1
