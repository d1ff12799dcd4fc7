"""Finding where each game begins and ends. Blank lines are no guide: files have them anywhere."""

import re
from collections.abc import Iterator, Sequence

from gamechest._core.formats.lexer import Lexer, Token
from gamechest._core.formats.limits import MAX_DEPTH, MAX_MOVES, MAX_NOTES, MAX_TAGS, NOTE_LETTERS
from gamechest._core.notation import Notation, Record


def records(
    chunks: Iterator[str], notations: Sequence[Notation], is_upload: bool
) -> Iterator[Record]:
    position = re.compile("|".join(notation.position.pattern for notation in notations))
    move = re.compile("|".join(notation.move.pattern for notation in notations))
    number = 0
    for builder in _split_games(Lexer(chunks, position, is_upload), move):
        if builder.is_game():
            record = builder.finished()
            record.number = number = number + 1
            yield record


def _split_games(tokens: Lexer, move: re.Pattern[str]) -> Iterator["_RecordBuilder"]:
    builder = _RecordBuilder(move, 0)
    for token in tokens:
        if following := builder.next_game(token):
            builder.record.end = following.record.start
            yield builder
            builder = following
        builder.add(token)
        if builder.is_past_a_limit:
            tokens.skip_to_next_game()
    builder.record.end = tokens.offset
    yield builder


class _RecordBuilder:
    def __init__(self, move: re.Pattern[str], start: int) -> None:
        self.record = Record(start=start)
        self.is_past_a_limit = False
        self._move = move
        self._depth = 0
        self._number = 0
        self._last_kind = ""
        self._notes = self._note_letters = 0
        self._repeated: dict[str, str] = {}
        """The tags from a repeated one on. They may prove to be the next game's."""
        self._repeated_at = 0

    def is_game(self) -> bool:
        """Without tags, words that do not look like moves are a title or a footnote."""
        record = self.record
        if record.tags or record.fault == "too_deep":
            return True
        shaped = [bool(self._move.match(word)) for word in record.moves[:6]]
        return sum(shaped) > 1 or shaped[:1] == [True]

    def next_game(self, token: Token) -> "_RecordBuilder | None":
        """The next game, if this token belongs to it."""
        record, kind = self.record, token.kind
        if record.result:
            is_next = kind != "comment" or token.newlines > 1
        elif kind == "tag":
            is_next = bool(record.moves or record.fault or self._depth)
            # Some games have a tag twice, and some have tags alone. Two repeats tell them apart.
            if not is_next and token.name in record.tags and self._repeated:
                following = _RecordBuilder(self._move, self._repeated_at)
                following.record.tags, self._repeated = self._repeated, {}
                return following
            is_next = is_next or (token.name == "FEN" and "FEN" in record.tags)
        else:
            is_next = token.text == "1" and kind != "comment" and self._starts_again(token)
        return _RecordBuilder(self._move, token.start) if is_next else None

    def _starts_again(self, one: Token) -> bool:
        """Whether a move number 1 begins another game, or the first after a title."""
        if self._depth or not self.record.moves:
            return False
        if not self.is_game():
            return True
        is_apart = one.newlines > 0 or not self.record.tags
        return one.kind == "number" and is_apart and self._number != 1

    def add(self, token: Token) -> None:
        kind, text = token.kind, token.text
        if kind == "run":
            self._add_run(token.moves)
            return
        if not self._depth and self._is_in_place_of_a_move(kind, text):
            kind = "word"
        if kind == "word" and not self._depth:
            self._add_move(text)
        elif kind == "number" or kind == "digits":
            if self._depth:
                self._add_note("number", text if kind == "digits" else f"{text}.")
            else:
                self._number = int(text)
        elif kind == "tag":
            self._add_tag(token)
        elif kind == "open":
            self._open(len(text))
        elif kind == "close":
            self._close(len(text))
        elif kind == "unclosed":
            self._set_fault("open_comment")
        elif kind == "result" and not self._depth:
            self.record.result = text
        else:
            self._add_note(kind, text)
        self._last_kind = kind

    def _add_run(self, moves: Sequence[tuple[str, ...]]) -> None:
        for number, word, comment in moves:
            if self._depth:
                if number:
                    self._add_note("number", f"{number}.")
                self._add_note("word", word)
            else:
                self._number = int(number or self._number)
                self._add_move(word)
            if self.is_past_a_limit:
                break
            if comment:
                self._add_note("comment", comment)
        self._last_kind = "word"

    def _is_in_place_of_a_move(self, kind: str, text: str) -> bool:
        """What is no move, but cannot be passed over either. The importer then names it."""
        moves = self.record.moves
        if kind == "digits":
            expected = (str(self._number + 1), str(len(moves) // 2 + 1))
            return text not in expected if moves or self._number else len(text) > 3
        if kind == "mark":
            return self._last_kind == "number"
        return kind == "close" and self._last_kind != "digits"

    def _add_move(self, word: str) -> None:
        record = self.record
        if len(record.moves) == MAX_MOVES:
            self._set_fault("too_long")
            self.is_past_a_limit = True
        elif not record.fault:
            record.move_numbers.append(self._number or len(record.moves) // 2 + 1)
            record.moves.append(word[:200])

    def _add_tag(self, token: Token) -> None:
        tags = self.record.tags
        if self._repeated or token.name in tags:
            self._repeated_at = self._repeated_at if self._repeated else token.start
            tags = self._repeated
        if len(tags) < MAX_TAGS:
            tags.setdefault(token.name, token.text)

    def _open(self, count: int) -> None:
        self._depth += count
        if self._depth > MAX_DEPTH:
            self._set_fault("too_deep")
            self.is_past_a_limit = True
        else:
            self._add_note("open", "(" * count)

    def _close(self, count: int) -> None:
        closed = min(count, self._depth)
        if closed:
            self._add_note("close", ")" * closed)
        self._depth -= closed
        if 0 < closed < count:
            self._add_move(")")

    def _add_note(self, kind: str, text: str) -> None:
        record = self.record
        if record.has_more_notes:
            return
        self._notes += len(text) if kind == "open" else 1
        self._note_letters += len(text)
        if self._notes > MAX_NOTES or self._note_letters > NOTE_LETTERS:
            record.has_more_notes = True
        else:
            record.notes.setdefault(len(record.moves), []).append((kind, text))

    def finished(self) -> Record:
        if self._depth:
            self._set_fault("open_variation")
        for name, value in self._repeated.items():
            if len(self.record.tags) < MAX_TAGS:
                self.record.tags.setdefault(name, value)
        return self.record

    def _set_fault(self, code: str) -> None:
        self.record.fault = self.record.fault or code
