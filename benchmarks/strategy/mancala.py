"""Mancala's part in the benchmark."""

import time
from random import Random

from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import report
from gamechest._bots.skill import Skill, decide
from gamechest._games.mancala.bot import DEEPEST
from gamechest._games.mancala.rules import STONE, Mancala, MancalaOptions

THEIR_PITS = [*range(1, 7), *range(8, 14)]
"""Bins 1 to 12."""
UNLIMITED = 10**15


def solved(run: Run) -> None:
    """The search is run to the end of every line. The game is known to be a win by 2."""
    from gamechest._games.mancala.alpha_beta import POSITIONS_LEFT
    from gamechest._games.mancala.search import CompiledSearch

    rules, began = Mancala(2, MancalaOptions(first="a", stones=3)), time.process_time()
    search = CompiledSearch(rules, rules.start(), UNLIMITED)
    glances = dict.fromkeys(rules.moves(rules.start()), 0)
    verdict = decide(search, glances, Skill(DEEPEST, UNLIMITED, 0), Random(run.seed))
    positions = UNLIMITED - search.tally[POSITIONS_LEFT]
    report(
        "margin with three stones",
        f"{verdict.worth / STONE:+g}, {'proved' if verdict.is_certain else 'not proved'}",
        "+2",
        f"bin {verdict.move}; {positions:,} positions in {time.process_time() - began:.2f} s",
    )


CONTEST = Contest(
    game="mancala",
    peer="mancala",
    to_actions=lambda _state, _match, move: [THEIR_PITS[int(move) - 1]],
    to_move=lambda _state, actions: str(THEIR_PITS.index(actions[0]) + 1),
    playouts_target=5,
    peer_options={"first": "a", "empty_capture": False},
    opening=2,
    parts={"solved": solved},
)
