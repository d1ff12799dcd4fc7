"""A simulation's games are kept, and are the very games of its report."""

from collections import Counter

import pytest

import gamechest
from gamechest import GamechestError, Match


def simulate(game, bots, options=None, games=6, **more):
    return gamechest.simulate(game, games, bots, options, seed=1, **{"workers": 1} | more)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "bots", "options", "name"),
    [
        ("chess", [0, 0], {}, "games.pgn"),
        ("checkers", [0, 0], {"capture": "huff", "flying_kings": True}, "folder"),
        ("checkers", [0, 1], {}, "games.PDN"),
        ("mancala", [0, 0], {"pie_rule": True}, "new/folder"),
        ("chinese-checkers", [0, 0], {}, "folder"),
        (
            "snakes-and-ladders",
            [0, 0, 0],
            {"six_again": True, "three_sixes": True, "play_on": True, "bump": True},
            "folder",
        ),
        ("pop-race", [0, 1], {}, "folder"),
    ],
)
def test_the_record_holds_the_games_that_a_run_without_it_reports(
    game, bots, options, name, tmp_path
):
    report = simulate(game, bots, options, rotate=True, record=(path := tmp_path / name))
    assert report == simulate(game, bots, options, rotate=True)
    if path.is_dir():
        matches = [Match.load(each) for each in sorted(path.iterdir())]
    else:
        matches = [entry.match for entry in gamechest.read_games(path)]
    assert Counter(len(match.history) for match in matches) == report.lengths
    ranks = [match.outcome.ranks for match in matches]
    wins = Counter(each.index(1) for each in ranks if each.count(1) == 1)
    assert tuple(wins[seat] for seat in range(len(bots))) == report.wins
    assert matches[1].names[1] == f"level {bots[0]}"


@pytest.mark.slow
def test_the_record_is_the_same_with_two_workers(tmp_path):
    for workers in (1, 2):
        simulate("pop-race", [0, 0], games=12, workers=workers, record=tmp_path / str(workers))
    one, two = ({it.name: it.read_text() for it in (tmp_path / n).iterdir()} for n in "12")
    assert (one, min(one)) == (two, "game-01.jsonl")


def test_games_are_written_as_they_end_and_ctrl_c_keeps_them(tmp_path):
    def bot(seen, lock=(it for it in ())):  # a generator cannot be copied, so it plays here
        if len(list(tmp_path.iterdir())) >= 2:
            raise KeyboardInterrupt
        return seen.moves[0]

    report = simulate("mancala", [bot, 0], games=10**6, record=tmp_path)
    assert (report.interrupted, report.games) == (True, len(list(tmp_path.iterdir())))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("old.pgn", "in use"),
        (".", "in use"),
        ("a.pdn", "PDN is for"),
        ("a.jsonl", "folder"),
        ("no/a.pgn", "Cannot write"),
    ],
)
def test_a_place_that_cannot_take_them_is_refused_and_left_alone(name, said, tmp_path):
    for old in ("old.pgn", "game-1.jsonl"):
        (tmp_path / old).write_text("mine")
    with pytest.raises(GamechestError, match=said):
        simulate("chess", [0, 0], record=tmp_path / name)
    assert [it.read_text() for it in tmp_path.iterdir()] == ["mine"] * 2
