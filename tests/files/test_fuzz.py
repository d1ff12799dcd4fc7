"""Whatever a file holds, each reader gives games or our own error, and what it gave saves again."""

import json
from contextlib import suppress

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamechest
from gamechest._core.formats.importer import notations
from gamechest._core.formats.parser import records
from gamechest._server.routes.file_schemas import Chosen
from gamechest._server.workers import uploads

PGN = (
    '[Event "a"]\n[White "Ján"]\n[Result "1-0"]\n\n{Hi} 1. e4 $1 d5 (1... e5 {x} (1... c5) 2. Nf3) '
    '2. exd5!? Qxd5 3. Nc3 1-0\n\n[Event "b"]\n[FEN "4k3/1P6/8/8/8/8/8/R3K3 w Q - 0 1"]\n'
    "1. O-O-O Ke7 ; rest\n2. b8=Q *\n"
)
PDN = (
    '[Event "a"]\n[GameType "21"]\n1. 11-15 22-18 {x} 2. 15x22 25x18 (26x17) 0-1\n[Event "b"]\n'
    '[FEN "B:W14,15,22,23,29:B4,10"]\n1. 10x26 29-25 2. 4-8 14-9 *\n'
)
FEN = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9\nW:WK5,21-23:B1,K9.\n7k/8/8/8/8/8/8/KR6 b\n"
LINES = [
    {"format": 1, "game": "chess", "rules": 1, "names": ["a", "b"], "tags": {"Result": "*"}},
    {"by": 0, "move": "e2e4", "clock": 5, "notes": "$1 {x} (1. d4)"},
    {"by": 1, "do": "draw"},
    {"result": {"ranks": [1, 1], "scores": [0.5, 0.5], "reason": "fifty_moves"}},
]
SAVED = "".join(json.dumps(line) + "\n" for line in LINES)
PARTS = [
    *'[]{}()";%*\\\n\r\0:-/,.+=!?_$ ',
    *("1.", "1...", "e4", "ed", "xd5", "00", "Sf3", "Кf3", "11-15", "2x2", "huff3", "--", "<>"),
    *(
        "1-0",
        "0-0",
        "1/2-0",
        "resigns",
        "mate",
        "White wins",
        "N",
        "Δ",
        "+–",
        "[FEN ",
        '[Event "a"]',
    ),
    *("é", "٣", "²-1", "İ", "ſ", "9" * 5000, "\\ud800", "null", "1e999", '"notes": "('),
]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 300),
        st.integers(0, 8),
        st.sampled_from(PARTS).map(str.encode)
        | st.text(max_size=3).map(str.encode)
        | st.binary(max_size=3),
    ),
    max_size=6,
)


def edited(sample, edits):
    content = sample.encode()
    for at, length, patch in edits:
        at %= len(content) + 1
        content = content[:at] + patch + content[at + length :]
    return content


@pytest.mark.parametrize("sample", [PGN, PDN, FEN, SAVED], ids=["PGN", "PDN", "FEN", "saved"])
def test_a_damaged_file_gives_games_or_our_own_error(sample, read, long, tmp_path):
    @settings(max_examples=10_000 if long else 150)
    @given(EDITS)
    def check(edits):
        content = edited(sample, edits)
        entries = []
        with suppress(gamechest.GamechestError):
            entries = read(content)
        listed = orjson.loads(uploads.list_games(content, "games.txt"))["games"] if entries else []
        for entry, found in zip(entries, listed, strict=True):
            assert entry.match or entry.problem
            assert (entry.problem or "").isprintable()
            if not entry.match:
                continue
            opened = orjson.loads(uploads.open_game(orjson.dumps({"found": found}), Chosen))
            assert (opened["problem"], len(opened["line"]) - 1) == (
                entry.problem,
                len(entry.match.history),
            )
            for name in ("a.jsonl", "a.pdn" if opened["game"] == "checkers" else "a.pgn"):
                entry.match.save(tmp_path / name)
                again = gamechest.Match.load(tmp_path / name)
                assert (again.history, again.position) == (
                    entry.match.history,
                    entry.match.position,
                )

    check()


@pytest.mark.parametrize("sample", [PGN, PDN], ids=["PGN", "PDN"])
def test_runs_of_usual_moves_are_read_as_they_are_one_token_at_a_time(sample, long):
    """An upload is always read the second way."""

    @settings(max_examples=10_000 if long else 300)
    @given(EDITS)
    def check(edits):
        text = edited(sample, edits).decode(errors="replace")
        quick, slow = (list(records(iter([text]), list(notations()), way)) for way in (False, True))
        assert quick == slow

    check()
