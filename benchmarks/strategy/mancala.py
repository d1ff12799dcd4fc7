"""Mancala's part in the benchmark."""

import time
from random import Random

from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import report
from gamechest._bots.search import Level, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._games.mancala.bot import MAX_DEPTH
from gamechest._games.mancala.evaluate import STONE
from gamechest._games.mancala.rules import Mancala, MancalaOptions

THEIR_PITS = [*range(1, 7), *range(8, 14)]
"""Bins 1 to 12."""
UNLIMITED = 10**15


def solved(run: Run) -> None:
    """The search is run to the end of every line. The game is known to be a win by 2."""
    from gamechest._games.mancala.kernel.root import KernelSearch
    from gamechest._games.mancala.kernel.search import NODES_LEFT

    rules, began = Mancala(2, MancalaOptions(first="a", stones=3)), time.process_time()
    level = Level(MAX_DEPTH, UNLIMITED, 0)
    search = KernelSearch(rules, rules.start(), level, Random(0))
    static_scores = dict.fromkeys(rules.moves(rules.start()), 0)
    params = SearchParams(1, Random(run.seed), None)
    result = pick_move(search, static_scores, level, params)
    positions = UNLIMITED - search.counters[NODES_LEFT]
    report(
        "margin with three stones",
        f"{result.score / STONE:+g}, {'proved' if result.is_proven else 'not proved'}",
        "+2",
        f"bin {result.move}; {positions:,} positions in {time.process_time() - began:.2f} s",
    )


CONTEST = Contest(
    game="mancala",
    peer="mancala",
    to_actions=lambda _state, _match, move: [THEIR_PITS[int(move) - 1]],
    to_move=lambda _state, actions: str(THEIR_PITS.index(actions[0]) + 1),
    playouts_target=10,
    peer_options={"first": "a", "empty_capture": False},
    parts={"solved": solved},
)
