"""The star's 121 holes, numbered row by row from the top, and the jumps between them."""

from collections.abc import Set
from functools import cache
from itertools import takewhile

PLACES = dict(
    enumerate(
        (
            (q, r, -q - r)
            for r in range(-8, 9)
            for q in range(-8, 9)
            if min(q, r, -q - r) >= -4 or max(q, r, -q - r) <= 4
        ),
        start=1,
    )
)
"""Each hole's (q, r, s), which sum to 0. It is drawn q + r/2 across and r rows down."""
HOLES = frozenset(PLACES)

_HOLE_AT = {(q, r): hole for hole, (q, r, _) in PLACES.items()}
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_OUTWARD = ((1, -1), (0, 1), (2, -1), (1, 1), (0, -1), (2, 1))
"""For each point, clockwise from the top: the coordinate that runs out along it, and its sign."""


def _reaching(depth: int, axis: int, sign: int) -> frozenset[int]:
    return frozenset(hole for hole, place in PLACES.items() if sign * place[axis] >= depth)


POINTS = tuple(_reaching(5, *outward) for outward in _OUTWARD)
TIPS = tuple(min(_reaching(8, *outward)) for outward in _OUTWARD)
HEXAGON = HOLES.difference(*POINTS)


def opposite(point: int) -> int:
    return (point + 3) % 6


def distance(a: int, b: int) -> int:
    """How many steps apart two holes are."""
    return max(abs(here - there) for here, there in zip(PLACES[a], PLACES[b], strict=True))


@cache
def distances(origin: int) -> dict[int, int]:
    """The steps from one hole to each, in order."""
    return {hole: distance(origin, hole) for hole in PLACES}


def steps_to_goal(point: int) -> dict[int, int]:
    """From each hole to the tip of the point opposite this one."""
    return distances(TIPS[opposite(point)])


def aside(hole: int, point: int) -> float:
    """How far a hole lies from the line between a point's tip and the opposite one."""
    axis, place = _OUTWARD[point][0], PLACES[hole]
    return abs(place[axis - 1] - place[axis - 2]) / 2


def lines(hole: int) -> tuple[tuple[int, ...], ...]:
    """The straight run of holes to the edge of the board, in each direction."""
    q, r, _ = PLACES[hole]
    return tuple(
        tuple(takewhile(bool, (_HOLE_AT.get((q + n * dq, r + n * dr), 0) for n in range(1, 13))))
        for dq, dr in DIRECTIONS
    )


_LINES = {hole: tuple(filter(None, lines(hole))) for hole in PLACES}
_JUMPS = {hole: [line[:2] for line in runs if line[1:]] for hole, runs in _LINES.items()}
NEIGHBOURS = {hole: tuple(line[0] for line in runs) for hole, runs in _LINES.items()}


def jumps(hole: int, taken: Set[int]) -> list[int]:
    """Where one jump over a neighbouring marble can land."""
    return [beyond for over, beyond in _JUMPS[hole] if over in taken and beyond not in taken]


def long_jumps(hole: int, taken: Set[int]) -> list[int]:
    """Where one jump can land as far beyond a lone marble as it began before it."""
    landings = []
    for line in _LINES[hole]:
        for gap, over in enumerate(line):
            if over in taken:
                beyond = line[gap + 1 : 2 * gap + 2]
                if len(beyond) > gap and taken.isdisjoint(beyond):
                    landings.append(beyond[-1])
                break
    return landings


def drawn(signs: dict[int, str]) -> str:
    """The star in text, with each row's first hole numbered at the left."""
    rows: dict[int, str] = {}
    for hole, (q, r, _) in PLACES.items():
        row = rows.get(r, f"{hole:>3}")
        rows[r] = row.ljust(17 + 2 * q + r) + signs.get(hole, ".")
    return "\n".join(rows.values())
