"""The tags, moves, marks and comments of PGN and PDN, one at a time.

No pattern may look far ahead and then fail, or junk would cost more than its length.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gamechest._core import i18n
from gamechest._core.errors import GamechestError
from gamechest._core.formats.limits import LETTERS_A_TOKEN, NOTE_LETTERS, SPARE_TOKENS, TAG_LETTERS
from gamechest._core.formats.marks import NAGS
from gamechest._core.notation import HOUSE_RULES


class Token(NamedTuple):
    kind: str
    """tag, number, digits, word, run, mark, comment, result, open, close or unclosed."""
    text: str
    start: int
    """Its offset in the file's text."""
    newlines: int
    """How many line ends come between it and the token before."""
    name: str = ""
    """A tag's name."""
    moves: Sequence[tuple[str, ...]] = ()
    """A run's, each as its number, its word and its comment. The first and last may be empty."""


_WINDOW = 1 << 16
_LONGEST_RUN = 200
_KNOWN_TAGS = "Event|Site|Date|Round|White|Black|Result|FEN|SetUp|Variant|GameType|Termination|ECO"
_SPELLING = {name.lower(): name for name in (*_KNOWN_TAGS.split("|"), HOUSE_RULES)}
_DASH = "[-‐‑‒–—−－]"
_JOIN = "[-‐‑‒–—−－xXхХ×:ｘ]"
_GAP = r"\s{0,9}+"
_SCORE = rf"{_GAP}[-‐‑‒–—−－:]{_GAP}"
_HALF = "(?:1[/⁄]2|½|0[.,]5)"
_LETTER = r"(?:(?![eE]\.\ ?[pP])[\w♔-♟])"
_MARKS = "|".join(
    re.escape(mark).replace(r"\-", _DASH)
    for mark in sorted(NAGS, key=len, reverse=True)
    if not mark.isalpha() and mark[0] not in "!?"
)

_TOKEN = re.compile(
    rf"""(\s{{0,4096}}+)(?:
      (?=[-+012½])(?P<result>(?:{_HALF}{_SCORE}(?:{_HALF}|[01])|[01]{_SCORE}{_HALF}|[12]{_SCORE}0
          |0{_SCORE}[12]|1{_SCORE}1|0:0|[-+]:[-+]|1[/⁄]2|½)(?!\d|{_JOIN}\d))
    | (?!00+\b)(?P<number>\d{{1,6}}+)[^\S\n]{{0,9}}+[.…．][.…\s]{{0,12}}?(?![.…]|\ [.…])
    | (?P<tag>\[) | (?P<comment>\{{) | (?P<open>\(++) | (?P<close>\)++)
    | (?P<remark>(?i:e\.\ ?p\.?|(?:ep|ch|check|шах)(?![\w♔-♟]|{_JOIN}\w))
          |(?<=[\w+\#!?]);(?=\ ?\d{{1,6}}\.)|\*\*++)
    | (?P<novelty>(?i:t?n)(?![\w♔-♟]|{_JOIN}|\ [xX×]\ )|Δ)
    | (?P<word>[Oo0Оо](?:{_GAP}{_DASH}{_GAP}[Oo0Оо]){{1,2}}(?!\d)|00{{1,3}}\b
          |\d{{1,4}}+(?:{_GAP}{_JOIN}{_GAP}\d{{1,4}}){{1,40}}|\d{{1,2}}{_JOIN}
          |(?<!\w)[:×][a-h][1-8]
          |(?!\d{{1,40}}+\b){_LETTER}{{1,40}}+
              (?:(?:{_JOIN}|@|\ {_JOIN}\ (?=[a-h][1-8])){_LETTER}{{1,40}}+)?
              (?:(?<=[18])(?:(?:\ ?=\ ?|/)[^\W\d_](?![\w.])|=?[♕-♘♛-♞]|\([^\W\d_]\))|=[^\W\d_]\b)?)
    | (?P<digits>\d++)
    | (?<![\w!?+\#])(?P<star>\*)
    | (?P<mark>\$\d{{1,3}}+(?!\d)|[!?]++|{_MARKS})
    | (?P<rest>;|(?<![^\n])%)
    | (?P<punctuation>[+\#†‡≠×.…,:"'“”‘’«»`|\0]+?(?![\#†‡≠×.…,:"'“”‘’«»`|\0]))
    | (?P<unknown>[^\s\w♔-♟\[{{();]++)
    | )""",
    re.VERBOSE,
)
_USUAL = re.compile(
    r"""[ \n](?:(?!1\.)(?P<number>[1-9][0-9]{0,3})\.(?:\.\.)?[ \n]?)?
    (?P<word>(?:[KQRBN][a-h1-8]?x?|[a-h]x)?[a-h][1-8]|O-O(?:-O)?
        |(?!1-1\b)[1-9][0-9]?(?:[-x][1-9][0-9]?){1,9})
    [+\#]?(?=[ \n][0-9a-hKQRBNO{($*])
    (?:[ \n]\{(?P<comment>[^{}"]{1,200}+)\})?""",
    re.VERBOSE,
)
"""A move as programs write it, with its number and a short comment. These fill most files.

It is only a quicker way to read what `_TOKEN` would. So it leaves out the number 1, which may begin
a game, and a move that might go on after a space.
"""
_PLAIN = ("number", "digits", "open", "close")
_NAME = r"\[[ \t]{0,9}+([A-Za-z]\w{0,60}+)"
_SPACE = r"[^\S\n]{0,9}+"
_QUOTE = """["“”„'‘’«»]"""
_TAG_FORMS = [
    re.compile(form)
    for form in (
        rf'{_NAME}\s*+"((?:[^"\\\n]++|\\.)*+)"\s*+\]',
        # Quotes left unescaped, turned curly or left open, and a tag that its line cuts short.
        rf"{_NAME}[^\S\n]*+{_QUOTE}([^\n]*?)(?:{_QUOTE}{_SPACE}\]"
        rf'|\](?={_SPACE}(?:\[\w{{1,60}}+ "|1\.))|"?\]?{_SPACE}(?=\n|\Z))',
        rf"(?i)\[[ \t]{{0,9}}+({_KNOWN_TAGS})[ \t]++([^\[\]\n]*+)\]",
    )
]
_ESCAPED = re.compile(r'\\([\\"])')
_BRACKETED = re.compile(r"\[[^\[\]\n]*+\]")
_BRACE = re.compile("[{}]")
# The look ahead spares most of junk's brackets a comparison with every name.
_GAME_TAG = re.compile(rf'\[(?=[\sa-zA-Z]{{3,29}}+")[ \t]{{0,9}}+(?ai:{_KNOWN_TAGS})\s{{0,9}}+"')
_BRACE_OR_TAG = re.compile(rf"\{{++|\}}|{_GAME_TAG.pattern}")
_LINE_END = re.compile("\n")
_BETWEEN_POSITIONS = re.compile(rf"[.,;]?{_SPACE}")
_MOVES_FOLLOW = re.compile(r"[^\S\n]*+(?:\d{1,6}\.|\{|\n|\Z)")
_TO_ASCII = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | {"×": "x", "⁄": "/"} | dict.fromkeys(" \t\n")
)


class Lexer:
    """Holds only a window of the text, so that a file of any size takes the same memory."""

    def __init__(self, chunks: Iterator[str], position: re.Pattern[str], is_upload: bool):
        self._is_upload = is_upload
        self._tokens = 0
        self._chunks = chunks
        self._position = position
        self._text = ""
        self._at = 0
        self._dropped = 0
        """How much text came before the window."""

    @property
    def offset(self) -> int:
        return self._dropped + self._at

    def __iter__(self) -> Iterator[Token]:
        newlines, after_result = 1, False
        while self._at + _WINDOW <= len(self._text) or self._fill_buffer():
            # An upload's tokens are counted one by one.
            may_run = not (newlines or after_result or self._is_upload)
            if may_run and (run := self._run()):
                yield run
                continue
            self._count_token()
            found = _TOKEN.match(self._text, self._at)
            assert found
            kind, start, self._at = found.lastgroup, found.end(1), found.end()
            newlines += found[1].count("\n")
            if kind is None:
                continue
            text, offset = found[kind], self._dropped + start
            may_be_position = newlines or after_result
            if may_be_position and (position := self._position.match(self._text, start)):
                yield from self._bare_positions(position, offset, newlines)
            elif kind == "word" or kind == "result":
                yield Token(kind, _normalised(text), offset, newlines)
            elif kind in _PLAIN:
                yield Token(kind, text, offset, newlines)
            elif kind == "tag":
                yield self._tag(start, newlines)
            elif kind == "comment":
                yield Token(*self._comment(), offset, newlines)
            elif kind == "mark" or kind == "novelty":
                yield Token("mark", text.translate(_TO_ASCII), offset, newlines)
            elif kind == "star":
                yield Token("result", text, offset, newlines)
            elif kind == "unknown":
                yield Token("word", text[:40], offset, newlines)
            elif kind == "rest":
                line = self._rest_of_line()
                # A line that begins with "%" is for the program that wrote it.
                if text == ";":
                    yield Token("comment", line, offset, newlines)
            newlines, after_result = 0, kind == "result" or kind == "star"

    def skip_to_next_game(self) -> None:
        self._read_until(_GAME_TAG, 0)

    def _run(self) -> Token | None:
        start = self._at
        moves: list[tuple[str, ...]] = []
        while len(moves) < _LONGEST_RUN and (found := _USUAL.match(self._text, self._at)):
            moves.append(found.groups(""))
            self._at = found.end()
        if not moves:
            return None
        newlines = self._text.count("\n", start, start + 1)
        return Token("run", "", self._dropped + start + 1, newlines, moves=moves)

    def _count_token(self) -> None:
        self._tokens += 1
        if self._is_upload and LETTERS_A_TOKEN * (self._tokens - SPARE_TOKENS) > self.offset:
            raise GamechestError("too_long", i18n.message("file.too_dense"))

    def _fill_buffer(self) -> bool:
        """Keep at least a window of unread text in the buffer. False at the end of the file."""
        while (
            len(self._text) - self._at < _WINDOW and (chunk := next(self._chunks, None)) is not None
        ):
            cut = max(self._at - 1, 0)  # the patterns look one letter back
            self._text, self._at = self._text[cut:] + chunk, self._at - cut
            self._dropped += cut
        return self._at < len(self._text)

    def _read_until(self, marks: re.Pattern[str], most: int) -> tuple[str, re.Match[str] | None]:
        """Stops before the next match, however far on. Gives about `most` of the letters passed."""
        passed, found = "", None
        while not found and self._fill_buffer():
            found = marks.search(self._text, self._at)
            end = found.start() if found else max(self._at + 1, len(self._text) - 40)
            if len(passed) < most:
                passed += self._text[self._at : end]
            self._at = end
        return passed, found

    def _rest_of_line(self) -> str:
        return self._read_until(_LINE_END, NOTE_LETTERS)[0]

    def _bare_positions(
        self, found: re.Match[str] | None, offset: int, newlines: int
    ) -> Iterator[Token]:
        while found:
            self._at = found.end()
            yield Token("tag", found[found.lastindex or 0][:TAG_LETTERS], offset, newlines, "FEN")
            self._fill_buffer()
            gap = _BETWEEN_POSITIONS.match(self._text, self._at)
            found = gap and self._position.match(self._text, gap.end())
            offset = self._dropped + found.start() if found else offset
        # Such as EPD's operations.
        if not _MOVES_FOLLOW.match(self._text, self._at):
            yield Token("comment", self._rest_of_line().lstrip(" .;"), offset, 0)

    def _tag(self, start: int, newlines: int) -> Token:
        offset = self._dropped + start
        for form in _TAG_FORMS:
            if found := form.match(self._text, start):
                self._at = found.end()
                value = found[2][: 2 * TAG_LETTERS]
                value = _ESCAPED.sub(r"\1", value) if "\\" in value else value
                name = _SPELLING.get(found[1].lower(), found[1])
                return Token("tag", value.strip()[:TAG_LETTERS], offset, newlines, name)
        if found := _BRACKETED.match(self._text, start):
            self._at = found.end()
            return Token("comment", found[0], offset, newlines)
        return Token("word", "[", offset, newlines)

    def _comment(self) -> tuple[str, str]:
        """One that is `unclosed` ends where the next game's tags begin."""
        parts: list[str] = []
        room, inner = NOTE_LETTERS, 0
        while True:
            self._count_token()
            passed, found = self._read_until(_BRACE_OR_TAG, room)
            if not found:
                return "unclosed", ""
            end = found.end()
            if found[0][0] == "[":
                if not (closing := self._closing(_BRACE, end)):
                    return "unclosed", ""
                end = closing.start()
            elif found[0] != "}":
                inner += len(found[0])
            # Braces do not nest, but people who write them in pairs mean them to.
            elif inner and self._closing(_BRACE_OR_TAG, end):
                inner -= 1
            else:
                self._at = end
                return "comment", "".join([*parts, passed])
            if room > 0:
                parts.append(passed + self._text[self._at : end])
                room -= len(parts[-1])
            self._at = end

    def _closing(self, marks: re.Pattern[str], start: int) -> re.Match[str] | None:
        """The next of these marks, if it is near and is a closing brace."""
        found = marks.search(self._text, start, start + 2000)
        return found if found and found[0] == "}" else None


def _normalised(word: str) -> str:
    if word.isalnum() and word.isascii():
        return word
    return "".join(unicodedata.normalize("NFKC", word).translate(_TO_ASCII).split())
