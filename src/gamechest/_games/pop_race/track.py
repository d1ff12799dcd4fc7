"""The holes. A peg's place is counted from its own start circle: 0 to 27, then four of FINISH."""

from collections.abc import Sequence

HOME = -1
START = 0
LOOP = 28
LANE = range(LOOP, LOOP + 4)
SIDE = LOOP // 4
PEGS = len(LANE)

Pegs = tuple[int, ...]
"""One seat's places in ascending order, since its pegs are alike."""


def corners(players: int) -> tuple[int, ...]:
    """Each seat's corner, numbered clockwise. Two players sit opposite each other."""
    return (0, 2) if players == 2 else tuple(range(players))


def on_loop(place: int) -> bool:
    return START <= place < LOOP


def hole(corner: int, place: int) -> int:
    """The number that all seats share for a place on the loop."""
    return (corner * SIDE + place) % LOOP


def moved(pegs: Pegs, start: int, end: int) -> Pegs:
    index = pegs.index(start)
    return tuple(sorted((*pegs[:index], end, *pegs[index + 1 :])))


def in_finish(pegs: Pegs) -> int:
    return sum(place in LANE for place in pegs)


def rival_at(pegs: Sequence[Pegs], seat: int, place: int) -> tuple[int, int] | None:
    """The rival whose peg stands in the hole that a seat calls `place`, and that peg's place."""
    seated = corners(len(pegs))
    for rival, corner in enumerate(seated):
        theirs = hole(seated[seat] - corner, place)
        if rival != seat and on_loop(place) and theirs in pegs[rival]:
            return rival, theirs
    return None


def diagram(pegs: Sequence[Pegs]) -> list[str]:
    """The loop as a square with seat 0's start at bottom left, and each seat's HOME and FINISH."""
    seated = corners(len(pegs))
    marks = ["." if number % SIDE else "o" for number in range(LOOP)]
    for seat, own in enumerate(pegs):
        for place in filter(on_loop, own):
            marks[hole(seated[seat], place)] = str(seat)
    sides = [
        [marks[SIDE - row], *" " * (SIDE - 1), marks[2 * SIDE + row]] for row in range(1, SIDE)
    ]
    rows = [marks[SIDE : 2 * SIDE + 1], *sides, [marks[-step] for step in range(SIDE + 1)]]
    lines = [" ".join(row) for row in rows]
    for seat, own in enumerate(pegs):
        lane = "".join(str(seat) if place in own else "." for place in LANE)
        lines.append(f"{seat}: HOME {own.count(HOME)}  FINISH {lane}")
    return lines
