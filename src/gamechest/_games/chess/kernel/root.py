"""The compiled search's entry from Python. Importing this compiles it, or reads the cache."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from gamechest._bots.deepening import stopped_at
from gamechest._bots.kernel.overlook import attention_of
from gamechest._bots.search import Level, SearchResult
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chess.history import quiet_limit
from gamechest._games.chess.kernel.board import PAWN, board_of, uci_of
from gamechest._games.chess.kernel.movegen import min_promotion
from gamechest._games.chess.kernel.search import deepen, position_key
from gamechest._games.chess.kernel.search_state import (
    AGES,
    GAME_KEYS,
    SEARCH_STATE,
    TT_SIZE,
    SearchState,
)
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.position import Position
from gamechest._games.chess.rules import Chess, ChessOptions, State

_MIN_NODES = 5000
"""The nodes that the first depth may take, however little time there is."""
_MOVE_OVERHEAD = 0.001
"""The seconds that it takes to stop the search."""


def best_move(rules: Chess, state: State, level: Level, params: SearchParams) -> SearchResult:
    options, deadline = rules.options, params.deadline
    # Taken out while in use, so that two threads with one bot cannot share it.
    memory = {} if params.memory is None else params.memory
    records = memory.pop(options, None)
    records = np.zeros(1, SEARCH_STATE) if records is None else records
    ss, board = records[0], board_of(state.position, state.quiet)
    _prepare(ss, state, options, level, params.rng)
    # A small search keeps to a part of the table, which then fits the processor's cache.
    slots = TT_SIZE if params.memory is not None else min(TT_SIZE, 2 << level.nodes.bit_length())
    ss["tt_mask"] = slots - 1

    ss["nodes_left"] = _MIN_NODES
    deepen(ss, board, 1)
    ss["is_stopped"], ss["nodes_left"] = 0, level.nodes
    with stopped_at(records["is_stopped"], deadline and deadline - _MOVE_OVERHEAD):
        score = deepen(ss, board, level.depth)
    move = uci_of(int(ss["best_move"]), state.position.is_whites_turn)
    memory.clear()
    memory[options] = records
    return SearchResult(move, score)


def _prepare(
    ss: SearchState, state: State, options: ChessOptions, level: Level, rng: Random
) -> None:
    for name in ("is_stopped", "root_depth", "best_move", "best_score", "keys", "noise", "killers"):
        ss[name] = 0
    ss["age"] = (ss["age"] + 1) % AGES
    ss["root_seat"] = not state.position.is_whites_turn
    if state.last:
        # The search asks only where the last move ended, as its maker saw the board.
        target = chess.parse_square(state.last[2:4]) ^ (56 if state.position.is_whites_turn else 0)
        ss["arrivals"][1] = PAWN << 6 | target
    ss["min_promotion"] = min_promotion(options.promotion)
    ss["max_rule50"] = quiet_limit(state, options)
    ss["miss_rate"], ss["salt"] = attention_of(level, rng)
    ss["keys"][GAME_KEYS - len(state.earlier) : GAME_KEYS] = _repetition_keys(state.earlier)
    if level.noise:
        noise = np.random.default_rng(rng.getrandbits(64)).normal(0, level.noise, len(ss["noise"]))
        ss["noise"] = noise.round()


def _repetition_keys(earlier: Sequence[Position]) -> list[int]:
    """The hash key of each position that has occurred twice, and so would draw; 0 for the rest."""
    times = Counter(earlier)
    return [position_key(board_of(position)) if times[position] > 1 else 0 for position in earlier]
