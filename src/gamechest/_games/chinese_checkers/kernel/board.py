"""The star as bitboards.

A jump goes an even way along each axis, so the holes fall into four layers that no chain leaves.
Each layer fits a 64-bit word, in which a jump is a shift. A cell is 64 * layer + bit.
"""

from collections.abc import Iterable
from random import Random
from typing import Any

import numpy as np

from gamechest._bots.kernel.jit import Numbers
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers

Record = Any
"""One element of an array of records, which a kernel changes in place."""

SEATS, LAYERS, CELLS = 6, 4, 256
MAX_MOVES = 420  # ten marbles, each with six steps and 36 other holes in its layer
SHIFTS = (1, 8, 7)
"""What a jump adds to a cell, in each of the first three `star.DIRECTIONS`."""

POSITION = np.dtype(
    [
        ("marbles", np.int64, (SEATS, LAYERS)),
        ("empty", np.int64, LAYERS),
        # For each layer and direction, the holes from which that jump has a marble to cross.
        ("bridges", np.int64, (LAYERS, len(SHIFTS))),
        ("key", np.int64),
    ]
)
CONFIG = np.dtype(
    [
        ("goals", np.int64, (SEATS, LAYERS)),
        ("resting_places", np.int64, (SEATS, LAYERS)),
        ("steps", np.int8, (SEATS, CELLS)),  # from each cell to the tip of the seat's goal
        ("points", np.int64, SEATS),
        ("partners", np.int64, SEATS),  # the seat itself, where it has none
        *((name, np.int64) for name in ("players", "goal_lock", "long_jumps", "swap", "play_on")),
        ("counts_filled_goals", np.int64),
    ]
)

CELL_OF = {
    hole: 64 * (q % 2 + 2 * (r % 2)) + 31 + q // 2 + 8 * (r // 2)
    for hole, (q, r, _) in star.PLACES.items()
}
HOLE_OF = {cell: hole for hole, cell in CELL_OF.items()}
_CELLS_IN_ORDER = np.array([CELL_OF[hole] for hole in sorted(star.HOLES)])


def layers(holes: Iterable[int]) -> list[int]:
    words = [0] * LAYERS
    for hole in holes:
        words[CELL_OF[hole] // 64] |= 1 << CELL_OF[hole] % 64
    return words


def by_cell(values: Iterable[float], scale: int = 1) -> Numbers:
    """A table that the kernels can look up, from a value for each hole in order."""
    table = np.zeros(CELLS, np.int64)
    table[_CELLS_IN_ORDER] = np.rint(scale * np.fromiter(values, float))
    return table


def _tables() -> tuple[Numbers, Numbers, Numbers]:
    steps = np.zeros((CELLS, LAYERS), np.int64)
    lines = np.full((CELLS, 6, 25), -1, np.int64)
    spans = np.zeros((CELLS, len(SHIFTS), 2), np.int64)
    for hole, cell in CELL_OF.items():
        steps[cell] = layers(star.NEIGHBOURS[hole])
        runs = [[CELL_OF[each] for each in run] for run in star.lines(hole)]
        for direction, run in enumerate(runs):
            lines[cell, direction, : len(run)] = run
        for direction, (ahead, behind) in enumerate(zip(runs[:3], runs[3:], strict=True)):
            if ahead and behind:
                spans[cell, direction] = behind[0] // 64, 1 << behind[0] % 64
    return steps, lines, spans


STEPS, _LINES, SPANS = _tables()
"""For each cell: its neighbours by layer; and by direction, the layer and bit that it bridges."""
LINES = _LINES.astype(np.int16)
"""The cells from each cell to the edge in each direction, and then -1 as far as a jump may look."""
KEYS = np.frombuffer(Random(0).randbytes(8 * SEATS * CELLS), "<i8").reshape(SEATS, CELLS)


def position_of(board: Board) -> Record:
    position = np.zeros(1, POSITION)[0]
    position["empty"] = layers(star.HOLES - board.taken)
    bridges = position["bridges"]
    for seat, holes in enumerate(board.marbles):
        position["marbles"][seat] = layers(holes)
        for cell in map(CELL_OF.__getitem__, holes):
            position["key"] ^= KEYS[seat, cell]
            for direction, (layer, bit) in enumerate(SPANS[cell].tolist()):
                bridges[layer, direction] |= bit
    return position


def marbles_of(position: Record) -> tuple[frozenset[int], ...]:
    """The holes of each of the six seats."""
    return tuple(
        frozenset(hole for hole, cell in CELL_OF.items() if words[cell // 64] >> cell % 64 & 1)
        for words in position["marbles"].tolist()
    )


def config_of(rules: ChineseCheckers) -> Record:
    config, options = np.zeros(1, CONFIG)[0], rules.options
    for seat, movement in enumerate(rules.movements):
        config["goals"][seat] = layers(movement.goal)
        config["resting_places"][seat] = layers(movement.resting_places)
        config["steps"][seat] = by_cell(star.steps_to_goal(rules.points[seat]).values())
        config["points"][seat] = rules.points[seat]
        config["partners"][seat] = min(rules.sides[seat] - {seat}, default=seat)
    config["players"], config["counts_filled_goals"] = rules.players, rules.counts_filled_goals
    config["goal_lock"], config["long_jumps"] = options.goal_lock, options.long_jumps
    config["swap"], config["play_on"] = options.spoiling == "swap", options.play_on
    return config


def holes_of(move: int) -> tuple[int, int]:
    """A kernel's move has its start and end cells in its two lowest bytes."""
    return HOLE_OF[move >> 8 & 255], HOLE_OF[move & 255]
