"""The compiled search's entry from Python. Importing this compiles it, or reads the cache."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from gamechest._bots.deepening import stopped_at
from gamechest._bots.kernel.overlook import attention_of
from gamechest._bots.search import Level, Root, SearchResult
from gamechest._core.bot_interface import SearchParams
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
from gamechest._games.chess.rules import ChessOptions, State

_MIN_NODES = 5000
"""The nodes that the first depth may take, however little time there is."""
_MOVE_OVERHEAD = 0.001
"""The seconds that it takes to stop the search."""


def best_move(root: Root[State], level: Level, params: SearchParams) -> SearchResult:
    state, deadline = root.state, params.deadline
    # Taken out while in use, so that two threads with one bot cannot share it.
    memory, rules = {} if params.memory is None else params.memory, root.rules.options
    records = memory.pop(rules, None)
    records = np.zeros(1, SEARCH_STATE) if records is None else records
    ss, board = records[0], board_of(state.position, state.quiet)
    _prepare(ss, root, level, params.rng)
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
    memory[rules] = records
    return SearchResult(move, score)


def _prepare(ss: SearchState, root: Root[State], level: Level, rng: Random) -> None:
    state, options = root.state, root.rules.options
    for name in ("is_stopped", "root_depth", "best_move", "best_score", "keys", "noise", "killers"):
        ss[name] = 0
    ss["age"] = (ss["age"] + 1) % AGES
    ss["root_seat"] = not state.position.is_whites_turn
    if state.last:
        # The search asks only where the last move ended, as its maker saw the board.
        target = chess.parse_square(state.last[2:4]) ^ (56 if state.position.is_whites_turn else 0)
        ss["arrivals"][1] = PAWN << 6 | target
    ss["min_promotion"] = min_promotion(options.promotion)
    ss["max_rule50"] = _rule50_limit(state, options)
    ss["miss_rate"], ss["salt"] = attention_of(level, rng)
    ss["keys"][GAME_KEYS - len(state.earlier) : GAME_KEYS] = _repetition_keys(state.earlier)
    if level.noise:
        noise = np.random.default_rng(rng.getrandbits(64)).normal(0, level.noise, len(ss["noise"]))
        ss["noise"] = noise.round()


def _rule50_limit(state: State, options: ChessOptions) -> int:
    """A claimable draw counts as a draw, unless the opponent has already passed up the claim."""
    if options.draws == "off":
        return 2**62
    return 100 if state.quiet < 100 else 150


def _repetition_keys(earlier: Sequence[Position]) -> list[int]:
    """The hash key of each position that has occurred twice, and so would draw; 0 for the rest."""
    times = Counter(earlier)
    return [position_key(board_of(position)) if times[position] > 1 else 0 for position in earlier]
