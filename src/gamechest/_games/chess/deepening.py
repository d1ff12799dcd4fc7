"""Runs the compiled search ever deeper. Importing this compiles it, or reads it from the cache."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from gamechest._bots.compiled import alarm
from gamechest._bots.skill import Skill, Verdict
from gamechest._games.chess.kernel.board import Board, board_of, uci_of
from gamechest._games.chess.kernel.mind import DEEPEST, MATE, MATING, MIND, PAST, SLOTS, Mind
from gamechest._games.chess.kernel.moves import least_promotion
from gamechest._games.chess.kernel.search import key_for, search
from gamechest._games.chess.position import Position
from gamechest._games.chess.rules import ChessOptions, State

_WINDOW = 30
"""How far from the last round's worth the next is first looked for."""
_FIRST_LOOK = 5000
"""The positions that are looked at however little time there is."""
_TIDYING = 0.002
"""The seconds that it takes to stop and hand the memory back."""


def decide_compiled(
    state: State, options: ChessOptions, skill: Skill, rng: Random, deadline: float | None
) -> Verdict:
    minds = np.zeros(1, MIND).view(np.recarray)
    mind, board = minds[0], board_of(state.position, state.quiet)
    _prepare(mind, state, options, skill, rng)

    # A glance considers no reply, so it cannot fail to finish with a move.
    mind.horizon, mind.positions_left = 1, _FIRST_LOOK
    search(mind, board, 0, 1, -MATE, MATE)
    if rng.random() >= skill.oversight:
        mind.horizon = DEEPEST
        search(mind, board, 0, 1, -MATE, MATE)
        mind.is_stopped, mind.positions_left = 0, skill.positions
        with alarm(minds.is_stopped, deadline and deadline - _TIDYING):
            _deepen(mind, board, skill, is_timed=deadline is not None)
    move = uci_of(int(mind.best_move), state.position.is_whites_turn)
    return Verdict(move, int(mind.best_worth))


def _prepare(mind: Mind, state: State, options: ChessOptions, skill: Skill, rng: Random) -> None:
    mind.least_promotion = least_promotion(options.promotion)
    mind.most_quiet = _most_quiet(state, options)
    mind.last_slot = min(SLOTS, 1 << skill.positions.bit_length()) - 1
    mind.keys[PAST - len(state.earlier) : PAST] = _drawing_keys(state.earlier)
    if skill.noise:
        for move in state.board().legal_moves:
            route = move.from_square | move.to_square << 6
            facing = route if state.position.is_whites_turn else route ^ 0o7070
            mind.errors[facing] = round(rng.gauss(0, skill.noise))


def _most_quiet(state: State, options: ChessOptions) -> int:
    """A draw that the rival may claim is as good as made, unless it has let the chance go by."""
    if options.draws == "off":
        return 2**62
    return 100 if state.quiet < 100 else 150


def _drawing_keys(earlier: Sequence[Position]) -> list[int]:
    """A key for each position that has stood twice, and so would draw. The rest are blank."""
    times = Counter(earlier)
    return [key_for(board_of(position)) if times[position] > 1 else 0 for position in earlier]


def _deepen(mind: Mind, board: Board, skill: Skill, *, is_timed: bool) -> None:
    for depth in range(2, skill.depth + 1):
        worth, window = int(mind.best_worth), _WINDOW if depth > 4 else 2 * MATE
        alpha, beta = max(worth - window, -MATE), min(worth + window, MATE)
        while not alpha < (worth := search(mind, board, 0, depth, alpha, beta)) < beta:
            if mind.is_stopped:
                return
            window *= 3
            if worth <= alpha:
                alpha = max(worth - window, -MATE)
            else:
                beta = min(worth + window, MATE)
        is_mate_sure = abs(worth) >= MATING and depth >= MATE - abs(worth) + 4
        # With half the budget gone, another round would seldom get far enough to matter.
        is_late = not is_timed and mind.positions_left < skill.positions // 2
        if mind.is_stopped or is_mate_sure or is_late:
            return
