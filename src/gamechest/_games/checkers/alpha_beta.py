"""Checkers' compiled search."""

from gamechest._bots.compiled import kernel
from gamechest._games.checkers.bitboards import (
    ALL,
    DRAWS,
    FORCED,
    MOST_MOVES,
    Numbers,
    after,
    jumpers,
    list_jumps,
    list_steps,
    size,
    steppers,
)
from gamechest._games.checkers.plain_search import DECIDED, HASTE, WIN
from gamechest._games.checkers.rules import QUIET_LIMIT
from gamechest._games.checkers.weighing import weigh

_MOST_PLIES = 120

# All that a search remembers, beside its hash table, is in one array: a call then costs little.
STOP, POSITIONS_LEFT, HOUSE = range(3)
ROOT = 3 + QUIET_LIMIT
"""The key of the position searched from. Those of the game lie before it, and the line's after."""
_MERITS = ROOT + _MOST_PLIES + 1
"""For each seat, start and end, how often that move has refuted another."""
_MOVES = _MERITS + (2 << 12)
MEMORY = _MOVES + _MOST_PLIES * MOST_MOVES

_AT_LEAST, _AT_MOST = 1, 2


@kernel()
def key_of(mine: int, theirs: int, kings: int, seat: int) -> int:
    key = seat
    for squares in (mine << 1, theirs, kings):
        key = (key ^ squares) * 0x2545F4914F6CDD1D
        key = (key ^ key >> 31 & 0x1FFFFFFFF) * 0x5851F42D4C957F2D
    return key ^ key >> 32 & 0xFFFFFFFF


@kernel(_nrt=False)
def _repeats(memory: Numbers, ply: int, quiet: int) -> bool:
    """A third time by the rules, or a second within the line, which could be repeated at will."""
    times = 1
    for back in range(4, quiet + 1, 2):
        if memory[ROOT + ply - back] == memory[ROOT + ply]:
            times += 2 if back <= ply else 1
    return times >= 3


@kernel(_nrt=False)
def _bring_forward(memory: Numbers, first: int, end: int, seat: int, favourite: int) -> int:
    """Swaps the likeliest of the moves left to the front, and gives it."""
    best, most = first, -(1 << 62)
    for at in range(first, end):
        ends = memory[at] >> 40
        merit = memory[_MERITS + (seat << 12 | ends)] + (size(memory[at] & ALL) << 40)
        merit += (ends == favourite) << 50
        if merit > most:
            best, most = at, merit
    move: int = memory[best]
    memory[best], memory[first] = memory[first], move
    return move


@kernel()
def _counted_from(worth: int, plies: int) -> int:
    """A win as seen so many plies nearer to it."""
    return worth + HASTE * plies * ((worth > DECIDED) - (worth < -DECIDED))


@kernel("i8(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8[::1], i8[::1])", _nrt=False)
def search(
    mine: int,
    theirs: int,
    kings: int,
    seat: int,
    quiet: int,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
    table: Numbers,
    memory: Numbers,
) -> int:
    """The position's worth to its mover. Worthless if `STOP` is set."""
    memory[POSITIONS_LEFT] -= 1
    if memory[POSITIONS_LEFT] < 0:
        memory[STOP] = 1
    house, ways = memory[HOUSE], steppers(mine, theirs, kings, seat)
    can_jump = jumpers(mine, theirs, kings, seat, house) != 0
    can_step = ways[0] | ways[1] | ways[2] | ways[3] != 0
    if not can_jump and not can_step:
        return HASTE * ply - WIN
    key = memory[ROOT + ply] = key_of(mine, theirs, kings, seat)
    if (quiet >= QUIET_LIMIT and house & DRAWS) or _repeats(memory, ply, quiet):
        return 0
    if ply >= _MOST_PLIES:
        return weigh(mine, theirs, kings, seat, quiet)
    if alpha >= WIN - HASTE * (ply + 1):
        return alpha

    may_step = can_step and not (can_jump and house & FORCED)
    best, favourite, slot = -WIN, 0, key & (len(table) - 1)
    if depth > 0 and table[slot] >> 38 == key >> 38:
        # From the top: 26 bits of the key, the worth, the depth, the bound and the move's ends.
        entry = int(table[slot])
        worth = _counted_from((entry >> 22 & 0xFFFF) - 0x8000, -ply)
        favourite, bound = entry & 0xFFF, entry >> 12 & 3
        fits = (bound != _AT_LEAST or worth >= beta) and (bound != _AT_MOST or worth <= alpha)
        if fits and entry >> 14 & 255 >= depth:
            return worth
    # Past the depth, jumps are played out, and a threatened side has one move to save itself.
    is_threatened = jumpers(theirs, mine, kings, 1 - seat, house) != 0
    if may_step and (depth < 0 or (depth == 0 and not is_threatened)):
        best, may_step = weigh(mine, theirs, kings, seat, quiet), False
        if best >= beta or not can_jump:
            return best

    first = _MOVES + ply * MOST_MOVES
    end = list_jumps(mine, theirs, kings, seat, house, memory, first) if can_jump else first
    if may_step:
        end = list_steps(mine, theirs, kings, seat, memory, end)
    onward = depth if end == first + 1 and can_jump and depth > 0 else depth - 1
    may_skim = depth >= 3 and not can_jump and not is_threatened and size(mine | theirs) > 4
    for at in range(first, end):
        move, floor = _bring_forward(memory, at, end, seat, favourite), max(alpha, best)
        a, b, crowned, is_quiet = after(mine, theirs, kings, seat, move)
        still = quiet + 1 if is_quiet else 0
        # A later move is only tested against the best, and less deeply, until it proves better.
        ceiling = beta if at == first else floor + 1
        reach = onward - (may_skim and at > first + 1) * (1 + (depth >= 7 and at > first + 3))
        while True:
            worth = -search(
                a, b, crowned, 1 - seat, still, ply + 1, reach, -ceiling, -floor, table, memory
            )
            if memory[STOP]:
                return 0
            if worth > floor and reach < onward:
                reach = onward
            elif ceiling <= worth < beta:
                ceiling = beta
            else:
                break
        best = max(best, worth)
        if worth > floor:
            favourite = move >> 40
        if depth > 0:
            memory[_MERITS + (seat << 12 | move >> 40)] += depth * depth if best >= beta else -depth
        if best >= beta:
            break

    if depth > 0:
        bound = _AT_LEAST if best >= beta else _AT_MOST if best <= alpha else 0
        stored = _counted_from(best, ply) + 0x8000
        table[slot] = key >> 38 << 38 | stored << 22 | depth << 14 | bound << 12 | favourite
    return best
