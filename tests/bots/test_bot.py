import itertools
from random import Random

import pytest

import gamechest
from gamechest._bots import alpha_beta
from gamechest._bots.alpha_beta import Attention, Budget, Tree
from gamechest._bots.search import Level, PythonSearch, Root, pick_move
from gamechest._core.bot_interface import SearchParams


def test_level_zero_plays_every_move_sooner_or_later():
    seen = gamechest.Match("mancala", options={"first": "a"}).seen(0)
    bot = gamechest.bot("mancala", level=0, seed=1)
    assert {bot.choose(seen) for _ in range(100)} == set(seen.moves)


def test_the_search_stops_at_its_deadline_with_the_best_move_so_far(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(alpha_beta.time, "monotonic", lambda: next(clock))
    endless = Tree(
        turn=lambda n: 0,
        children=lambda n: [n, n - 1],
        evaluate=lambda n: n,
        salience=lambda *_: (0, 1),
    )
    root = Root(None, 0, endless)
    root.children = {"poor": 1, "good": 5}
    attention = Attention(0, Random(1))
    search, params = (
        PythonSearch(root, Budget(deadline=50), attention),
        SearchParams(1, Random(1), 50),
    )
    assert pick_move(search, root.candidates(attention), Level(500, 0, 0), params).move == "good"
    assert next(clock) == 52


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gamechest.bot("ludo"), "no game 'ludo'"),
        (lambda: gamechest.bot("mancala", level=99), "levels 0 to"),
        (lambda: gamechest.bot("mancala", level=True), "not True"),
        (lambda: gamechest.bot("mancala", think=0), "seconds above zero"),
        (lambda: gamechest.bot("mancala", think=float("nan")), "not nan"),
        (lambda: gamechest.bot("mancala").choose(gamechest.Match("mancala")), "match.seen"),
        (
            lambda: gamechest.bot("mancala").choose(gamechest.Match("chicken-cha-cha").seen(0)),
            "of Mancala",
        ),
        (
            lambda: gamechest.bot("chicken-cha-cha").choose(
                gamechest.Match("chicken-cha-cha").seen(1)
            ),
            "not seat 1's turn",
        ),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(gamechest.GamechestError, match=cause):
        call()
