"""Each kind of quirk that real files have, in a small file of our own."""

import pickle

import pytest

import gamechest

CHESS = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 b7c6 e1g1"
CHECKERS = "11-15 22-18 15x22 25x18"
TAGS = '[Event "Club night"]\n[White "Ann"]\n[Black "Bo"]\n'
SHORT = f"{TAGS}\n1. e4 e5 1-0\n\n"


def moves(entry):
    assert entry.problem is None
    return " ".join(move for _, move in entry.match.history)


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 bxc6 5. O-O *",
        "1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 bxc6 5.0-0",
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6 O-O",
        "1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 4 B:c6 b:c6 5 O – O",
        CHESS,
        "1. e2-e4 e7 - e5 2. Ng1–f3 Nb8-c6 3. Bf1-b5 a7-a6 4. Bb5×c6 b7xc6 5. O-O",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 a6 4. ♗xc6 bxc6 5. O-O",
        "1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 bxc6 5. o-o",
        "1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 BXC6 5. O-O",
        "1.\xa0e4\te5 2 . Nf3 2… Nc6 3.\nBb5 3. ... a6\u200b 4. Bxc6 bxc6 5. Ｏ-Ｏ\x1a",
        "1. e4! e5?! 2. Nf3 $1 Nc6 = 3. Bb5 +/- a6 N 4. Bxc6+ ± bxc6 -+ 5. O-O!! ∞",
        "{Before} 1. e4 {1. d4 (or\n\n1-0)} {two} e5 ; 2. d4\n2. Nf3 Nc6\n% 3. d4\n"
        "3. Bb5 {a {pair} b} a6 4. Bxc6 {[%clk 0:01:00] an open { brace} bxc6 5. O-O {End} *",
        '1. e4 e5 {As in\n[Event "Other"]\nlast week} 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 bxc6 5. O-O',
        "1. e4 (1. d4 d5 (1... Nf6 {)} 0-1)) e5 2. Nf3 Nc6(2...d6)3. Bb5 a6 4. Bxc6 bxc6 5. O-O",
    ],
)
@pytest.mark.parametrize("tags", [TAGS, ""])
def test_chess_moves_as_people_write_them(tags, text, read):
    assert [moves(entry) for entry in read(tags + text)] == [CHESS]


@pytest.mark.parametrize("last", ["exd6", "exd6 e.p.", "exd6e.p.", "exd6ep", "exd6 ep"])
def test_en_passant_may_be_marked(last, read):
    assert moves(read(f"1. e4 a6 2. e5 d5 3. {last}")[0]).endswith("e5d6")


@pytest.mark.parametrize(
    "move", ["b8=N", "b8N", "b8=n", "b8(N)", "b8/N", "b8 = N", "b7b8n", "B8=N"]
)
def test_a_promotion_has_many_spellings(move, read):
    assert moves(read(f'[FEN "7k/1P6/8/8/8/8/8/K7 w - - 0 0"]\n1. {move}')[0]) == "b7b8n"


def test_the_rest_of_a_game_in_one_case_tells_a_bishop_from_a_pawn(read):
    fen = '[FEN "7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1"]\n'
    assert moves(read(fen + "1. bxc3 kg8 2. c4")[0]).startswith("b2c3")
    assert moves(read(fen + "1. bxc3+ kg8 2. b4")[0]).startswith("d2c3")
    assert "b2c3 / d2c3" in read(fen + "1. bxc3 kg8")[0].problem
    assert "“b4”" in read(fen + "1. bxc3 Kg8 2. b4")[0].problem


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 25x18 *",
        "1.11x15 22X18 2.15-22 25:18",
        "1. 11 - 15 22–18 15×22\n25x18",
        "1.\n11-15! 22-18?(24-20) 2. 15x22* {12-16 loses} 25x18 0-0",
    ],
)
def test_checkers_moves_as_people_write_them(text, read):
    assert [moves(entry) for entry in read(TAGS + text, "games.pgn")] == [CHECKERS]


@pytest.mark.parametrize("opening", ["1. 27-23", "1... 27-23", "1. ... 27-23", "1. -- 27-23"])
def test_white_may_begin_a_checkers_problem(opening, read):
    assert moves(read(f'[Setup "1"]\n[fen "w:W32,27:B5,1."]\n{opening} 1-6')[0]) == "27-23 1-6"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (SHORT.replace("\n\n", "\n") * 3, 3),
        (SHORT.replace("\n", "\n\n") * 3, 3),
        (SHORT.strip() * 3, 3),
        (SHORT.replace("1-0", "") * 3, 3),
        (("\ufeff" + SHORT) * 3, 3),
        ("1. e4 e5 1-0 1. e4 e5 *\n1. e4 e5 ½–½", 3),
        ("Our games 1-3 (from 2024)\n\n```\n" + SHORT * 3 + "```\nTyped up by the club.", 3),
        (SHORT + "\0" + SHORT + "\0" * 500, 2),
        ("Look at this one: 1. e4 e5", 1),
        (SHORT + "{A remark after the result}\n" + SHORT, 2),
        ('[Event "Once"]\n' + SHORT, 1),
    ],
)
def test_games_are_told_apart_without_blank_lines(text, count, read):
    assert [moves(entry) for entry in read(text)] == ["e2e4 e7e5"] * count


def test_games_with_tags_alone_are_told_apart(read):
    text = "".join(f'[Event "{n}"]\n[FEN "B:W{30 + n}:B1"]\n' for n in range(3))
    found = [(entry.tags["Event"], entry.match.position) for entry in read(text)]
    assert found == [("0", "B:W30:B1"), ("1", "B:W31:B1"), ("2", "B:W32:B1")]


def test_bare_positions_are_games(read):
    entries = read(
        '7k/8/8/8/8/8/8/KR6 w - - bm Rb7; id "a.1";\n\n W:WK5,21:B1.\n7k/8/8/8/8/8/8/KQ6 b'
    )
    assert [entry.match.position for entry in entries[:2]] == [
        "7k/8/8/8/8/8/8/KR6 w - - 0 1",
        "W:WK5,21:B1",
    ]
    assert len(entries) == 3


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[("Ján – 李", e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")],
        ("Polgár", "latin-1"),
        ("O’Kelly", "cp1252"),
        ("Таль, М.", "cp1251"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(name, encoding, line_end, read):
    text = f'[White "{name}"]\n\n1. e4 ; remark\ne5 *\n'.replace("\n", line_end)
    (entry,) = read(text.encode(encoding))
    assert (entry.tags["White"], moves(entry)) == (name, "e2e4 e7e5")


def test_one_file_may_mix_encodings_and_games(read):
    first = '[White "Polgár"]\n1. e4 *\n'
    entries = read(first.encode() + first.encode("latin-1") + b"1. 11-15 *")
    assert [entry.tags.get("White") for entry in entries] == ["Polgár", "Polgár", None]
    assert [moves(entry) for entry in entries] == ["e2e4", "e2e4", "11-15"]


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        ('[ white  " Ann "  ]', "Ann"),
        ("[WHITE “Ann”]", "Ann"),
        ("[White Ann]", "Ann"),
        ('[White "Ann"', "Ann"),
        ('[White "Ann "Rook" Lee"]', 'Ann "Rook" Lee'),
        (r'[White "a\"b\\c\"]"]', 'a"b\\c"]'),
        (r'[White "C:\games\"]', "C:\\games\\"),
        ('[White "{1. d4; (*"]', "{1. d4; (*"),
    ],
)
def test_tags_as_people_write_them(tag, value, read):
    (entry,) = read(f'{tag}\n[Black "Bo"]\n1. e4')
    assert (entry.tags, moves(entry)) == ({"White": value, "Black": "Bo"}, "e2e4")


def test_tokens_and_comments_may_straddle_the_pieces_that_a_file_is_read_in(read):
    game = f"{TAGS}1. e4 {{{'long ' * 30_000}}} e5 *\n"
    assert [moves(e) for e in read(game + SHORT * 2000 + game)] == ["e2e4 e7e5"] * 2002


def test_a_game_plays_on_past_draws_that_nobody_claimed(read):
    (entry,) = read("Nf3 Nf6 Ng1 Ng8 " * 40 + "e4 *")
    assert (len(entry.match.history), entry.match.outcome) == (161, None)
    (entry,) = read('[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 25)
    assert (len(entry.match.history), entry.match.outcome) == (100, None)


@pytest.mark.parametrize(
    ("text", "ranks", "reason"),
    [
        ("1. e4 1-0", (1, 2), "resignation"),
        ("1. e4 0–1", (2, 1), "resignation"),
        ('[Result "0-1"] 1. e4', (2, 1), "resignation"),
        ('[Termination "Time forfeit"] 1. e4 1-0', (1, 2), "timeout"),
        ("1. e4 1/2-1/2", (1, 1), "agreement"),
        ("1. f3 e5 2. g4 Qh4# *", (2, 1), "checkmate"),
        ("1. 11-15 0-2", (2, 1), "resignation"),
        ("1. 11-15 1-1", (1, 1), "agreement"),
    ],
)
def test_the_result_is_kept(text, ranks, reason, read):
    outcome = read(text)[0].match.outcome
    assert (outcome.ranks, outcome.reason) == (ranks, reason)


def test_in_pdn_1_0_means_that_black_won(read):
    black = gamechest.Match("checkers").turn
    assert read(f"{TAGS}1. 11-15 1-0")[0].match.outcome.ranks[black] == 1


TWO_ROUTES = '[FEN "B:W14,15,18,21,22,23,30:B6,7,8,10,12,13"]\n1. 10x26 '


@pytest.mark.parametrize(("then", "route"), [("15-10", "10x17x26"), ("14-9", "10x19x26")])
def test_a_short_jump_is_settled_by_the_rest_of_the_game(then, route, read):
    (entry,) = read(f'[FEN "B:W14,15,22,23,29:B4,10"]\n1. 10x26 29-25 2. 4-8 {then}')
    assert moves(entry).startswith(route)


def test_a_short_jump_that_nothing_settles_is_a_problem(read):
    (entry,) = read(TWO_ROUTES)
    assert entry.match.history == ()
    assert "move 1, “10x26”" in entry.problem
    assert "10x17x26 / 10x19x26" in entry.problem


def test_a_round_trip_needs_no_settling(read):
    assert read('[FEN "B:W6,7,14,15:BK2"] 1. 2x2')[0].match.position == "W:W:BK2"


def test_a_game_that_was_read_has_the_events_of_one_that_was_played(read):
    moves = "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=Q Qd6 Qh5+ Kd7 Nf3 a6 Be2 a5 O-O a4"
    played = gamechest.Match("chess")
    for move in moves.split():
        played.play(move)
    match = pickle.loads(pickle.dumps(read(f"1. {moves} *")[0].match))
    assert match.seen(0).events == played.seen(0).events
    match.undo()
    played.undo()
    assert match.view(0) == played.view(0)


def test_no_move_follows_a_mate(read):
    (entry,) = read("1. f3 e5 2. g4 Qh4# 3. a3 a6 *")
    assert (len(entry.match.history), entry.match.outcome.reason) == (4, "checkmate")
    assert "The game is over" in entry.problem
