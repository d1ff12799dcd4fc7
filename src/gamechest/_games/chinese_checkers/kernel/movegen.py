"""Compiled move generation under every house rule."""

from gamechest._bots.kernel.intrinsics import bit_count, lowest_bit
from gamechest._bots.kernel.jit import kernel
from gamechest._games.chinese_checkers.kernel.board import (
    KEYS,
    LAYERS,
    LINES,
    SHIFTS,
    SPANS,
    STEPS,
    Record,
)


@kernel(_nrt=False, forceinline=True)
def jumped_to(position: Record, layer: int, holes: int) -> int:
    """Where one jump from any of these holes would land, whether or not there is room."""
    landings = 0
    for direction in range(3):
        bridges, shift = position.bridges[layer, direction], SHIFTS[direction]
        landings |= (holes & bridges) << shift | (holes >> shift) & bridges
    return landings


@kernel(_nrt=False)
def _chains(position: Record, start: int) -> int:
    """The holes that chains of jumps reach, by a flood fill over the bitboard."""
    layer = start >> 6
    unseen = empty = position.empty[layer]
    front = 1 << (start & 63)
    while front:
        front = jumped_to(position, layer, front) & unseen
        unseen ^= front
    return int(empty ^ unseen)


@kernel(_nrt=False)
def _is_clear(position: Record, cell: int, start: int) -> bool:
    return cell >= 0 and (cell == start or position.empty[cell >> 6] >> (cell & 63) & 1 == 1)


@kernel(_nrt=False)
def _long_chains(position: Record, start: int) -> int:
    found = front = 1 << (start & 63)
    while front:
        cell = start & ~63 | lowest_bit(front)
        front &= front - 1
        for direction in range(6):
            gap = 0
            while _is_clear(position, LINES[cell, direction, gap], start):
                gap += 1
            beyond = gap + 1
            while beyond <= 2 * gap + 1 and _is_clear(
                position, LINES[cell, direction, beyond], start
            ):
                beyond += 1
            if beyond > 2 * gap + 1:
                landing = 1 << (LINES[cell, direction, beyond - 1] & 63)
                front |= landing & ~found
                found |= landing
    return int(found ^ 1 << (start & 63))


@kernel(_nrt=False, forceinline=True)
def ends(position: Record, config: Record, seat: int, start: int, layer: int) -> int:
    """The holes of one layer where a marble may end its move."""
    if layer != start >> 6:
        enterable = position.empty[layer]
        if config.swap:
            friends = position.marbles[seat, layer] | position.marbles[config.partners[seat], layer]
            enterable |= config.goals[seat, layer] & ~friends
        reach = STEPS[start, layer] & enterable
    else:
        reach = _long_chains(position, start) if config.long_jumps else _chains(position, start)
    is_locked = config.goal_lock and config.goals[seat, start >> 6] >> (start & 63) & 1
    reach &= config.goals[seat, layer] if is_locked else config.resting_places[seat, layer]
    return int(reach)


@kernel(_nrt=False, forceinline=True)
def toggle(position: Record, seat: int, cell: int) -> None:
    bit = 1 << (cell & 63)
    position.marbles[seat, cell >> 6] ^= bit
    position.empty[cell >> 6] ^= bit
    position.key ^= KEYS[seat, cell]
    for direction in range(3):
        position.bridges[SPANS[cell, direction, 0], direction] ^= SPANS[cell, direction, 1]


@kernel(_nrt=False)
def make_move(position: Record, config: Record, seat: int, move: int) -> None:
    """Exchange what is in the move's two holes. Making it again takes it back."""
    start, end = move >> 8 & 255, move & 255
    if config.swap:
        for rival in range(config.players):
            at_start = position.marbles[rival, start >> 6] >> (start & 63)
            at_end = position.marbles[rival, end >> 6] >> (end & 63)
            if rival != seat and (at_start | at_end) & 1:
                toggle(position, rival, start)
                toggle(position, rival, end)
    toggle(position, seat, start)
    toggle(position, seat, end)


@kernel(_nrt=False, forceinline=True)
def goal_counts(position: Record, config: Record, seat: int) -> tuple[int, int]:
    """How many holes of a seat's goal hold its own marbles, and how many are empty."""
    home = gaps = 0
    for layer in range(LAYERS):
        home += bit_count(config.goals[seat, layer] & position.marbles[seat, layer])
        gaps += bit_count(config.goals[seat, layer] & position.empty[layer])
    return home, gaps
