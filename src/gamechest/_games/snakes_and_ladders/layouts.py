"""Where the snakes and ladders lie. A jump is (start, end): upward a ladder, downward a snake."""

import re
from functools import cache
from itertools import combinations, islice, permutations, product
from math import dist
from random import Random

from gamechest._core.errors import Refusal, clipped

Jumps = tuple[tuple[int, int], ...]

# The Milton Bradley board, as Althoen, King and Schilling analysed it in 1993.
_LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
_SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}

PRINTED: dict[str, Jumps] = {
    "classic": tuple(sorted((_LADDERS | _SNAKES).items())),
    "classic_48": tuple(sorted((48 if s == 47 else s, e) for s, e in (_LADDERS | _SNAKES).items())),
}

ROWS_CROSSED = (5, 4, 3, 2, 2, 2, 1, 1)
"""A dealt board has a ladder and a snake of each of these heights."""

_SHORTLIST = 12
"""Each jump takes the least crowded of this many places, which spreads them over the board."""


def cell(square: int) -> tuple[int, int]:
    """The column from the left and the row from the bottom."""
    row, along = divmod(square - 1, 10)
    return (9 - along if row % 2 else along), row


def deal(rng: Random) -> Jumps:
    """A new board that is easy to read: no two ends on a square, and no ladder over a ladder.

    It looks at each place once, so it always ends; a jump with no room is left out.
    """
    jumps: list[tuple[int, int]] = []
    for rows in ROWS_CROSSED:
        for rise in (rows, -rows):
            places = rng.sample(_places(rise), len(_places(rise)))
            free = (place for place in places if all(_clear_of(place, other) for other in jumps))
            if shortlist := list(islice(free, _SHORTLIST)):
                jumps.append(min(shortlist, key=lambda place: _crowding(place, jumps)))
    return tuple(sorted(jumps))


@cache
def _places(rise: int) -> Jumps:
    """Every jump of so many rows that is neither stubby nor flat. Squares 1 and 100 stay bare."""
    return tuple(
        (start, end)
        for start, end in permutations(range(2, 100), 2)
        if cell(end)[1] - cell(start)[1] == rise
        and abs(cell(end)[0] - cell(start)[0]) <= 3
        and dist(cell(start), cell(end)) >= 2
    )


def _crowding(jump: tuple[int, int], others: list[tuple[int, int]]) -> float:
    """Greater the nearer a jump lies to the others."""
    pairs = (pair for other in others for pair in product(_course(jump), _course(other)))
    return sum(1 / (0.2 + dist(*pair) ** 4) for pair in pairs)


@cache
def _course(jump: tuple[int, int]) -> tuple[tuple[float, float], ...]:
    (x0, y0), (x1, y1) = map(cell, jump)
    return tuple((x0 + (x1 - x0) * step / 4, y0 + (y1 - y0) * step / 4) for step in range(5))


def _clear_of(one: tuple[int, int], other: tuple[int, int]) -> bool:
    if set(one) & set(other):
        return False
    if (one[0] < one[1]) != (other[0] < other[1]):
        return True
    (a, b), (c, d) = map(cell, one), map(cell, other)
    if one[0] < one[1] and any(map(_touches, (a, b, c, d), (c, c, a, a), (d, d, b, b))):
        return False
    if max(a[1], b[1]) < min(c[1], d[1]) or max(c[1], d[1]) < min(a[1], b[1]):
        return True
    return _side(a, b, c) * _side(a, b, d) > 0 or _side(c, d, a) * _side(c, d, b) > 0


def _touches(end: tuple[int, int], foot: tuple[int, int], top: tuple[int, int]) -> bool:
    """Whether one ladder's end lies so near another ladder that they would look joined."""
    length = dist(foot, top)
    is_alongside = max(dist(end, foot), dist(end, top)) < length
    return is_alongside and abs(_side(foot, top, end)) / length < 0.8


def _side(a: tuple[int, int], b: tuple[int, int], point: tuple[int, int]) -> int:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def well_formed(jumps: Jumps) -> bool:
    """No start is another jump's start or end, nor on 100."""
    return all(
        1 <= start < 100 and 1 <= end <= 100 and start != end for start, end in jumps
    ) and all(a[0] not in b and b[0] not in a for a, b in combinations(jumps, 2))


def read_typed(text: str) -> Jumps:
    """A board of one's own, such as `4-14 17-7`, or a `Refusal` that names what is wrong."""
    jumps: list[tuple[int, int]] = []
    for word in re.sub(r"\s*(?:->|[-–—→])\s*", "-", re.sub("[,;]", " ", text)).split():
        if not (found := re.fullmatch("([0-9]{1,3})-([0-9]{1,3})", word)):
            raise Refusal("not_a_jump", jump=clipped(word))
        if not well_formed((jump := (int(found[1]), int(found[2])),)):
            raise Refusal("off_the_board", jump=word)
        if clash := next((other for other in jumps if not well_formed((other, jump))), None):
            raise Refusal("shared_square", jump=word, other="{}-{}".format(*clash))
        jumps.append(jump)
    return tuple(sorted(jumps))


def to_text(jumps: Jumps) -> str:
    return " ".join(["layout", *(f"{start}-{end}" for start, end in jumps)])


def from_text(text: str) -> Jumps | None:
    if not re.fullmatch(r"layout( [1-9][0-9]{0,2}-[1-9][0-9]{0,2}){1,99}", text):
        return None
    return tuple((int(start), int(end)) for start, end in re.findall(r"(\d+)-(\d+)", text))
