"""Compiled principal variation search, with a transposition table and history heuristic."""

from gamechest._bots.kernel.intrinsics import bit_count
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.overlook import overlooks
from gamechest._games.checkers.evaluate import DECIDED, MAN, PLY_COST, WIN
from gamechest._games.checkers.kernel.evaluate import evaluate
from gamechest._games.checkers.kernel.movegen import (
    ALL,
    DRAWS,
    FORCED,
    HUFFING,
    MAX_MOVES,
    jumpers,
    list_huffs,
    list_jumps,
    list_steps,
    make_move,
    steppers,
)
from gamechest._games.checkers.kernel.weights import WEIGHTS
from gamechest._games.checkers.rules import QUIET_LIMIT

_MAX_PLY = 120

# `ss`, the search state, is one flat array, since each array argument slows a recursive call. These
# are indices into it.
STOP, NODES_LEFT, FLAGS, MISS_RATE, SALT = range(5)
ROOT = 5 + QUIET_LIMIT
"""The root's hash key. The game's earlier keys lie before it, and the current line's after."""
_HISTORY = ROOT + _MAX_PLY + 1
"""The history heuristic: by seat, start and end, how often that move has caused a cutoff."""
_MOVES = _HISTORY + (2 << 12)
STATE_SIZE = _MOVES + _MAX_PLY * MAX_MOVES

_LOWER, _UPPER = 1, 2


@kernel()
def hash_key(mine: int, theirs: int, kings: int, seat: int) -> int:
    key = seat
    for squares in (mine << 1, theirs, kings):
        key = (key ^ squares) * 0x2545F4914F6CDD1D
        key = (key ^ key >> 31 & 0x1FFFFFFFF) * 0x5851F42D4C957F2D
    return key ^ key >> 32 & 0xFFFFFFFF


@kernel(_nrt=False)
def _is_repetition(ss: Numbers, ply: int, quiet: int) -> bool:
    """A third occurrence, or a second within the searched line, which could be repeated at will."""
    times = 1
    for back in range(4, quiet + 1, 2):
        if ss[ROOT + ply - back] == ss[ROOT + ply]:
            times += 2 if back <= ply else 1
    return times >= 3


@kernel(_nrt=False)
def _pick_next(ss: Numbers, first: int, end: int, seat: int, tt_move: int) -> int:
    """Swaps the best remaining move to the front: the table's, then captures, then by history."""
    best, most = first, -(1 << 62)
    for at in range(first, end):
        ends = ss[at] >> 40
        priority = ss[_HISTORY + (seat << 12 | ends)] + (bit_count(ss[at] & ALL) << 40)
        priority += (ends == tt_move) << 50
        if priority > most:
            best, most = at, priority
    move: int = ss[best]
    ss[best], ss[first] = ss[first], move
    return move


@kernel(_nrt=False)
def _keep_noticed(ss: Numbers, first: int, end: int, seat: int) -> int:
    """Drops the overlooked moves, and gives the new end. A capture is plainer than a step."""
    kept = first
    for move in ss[first:end]:
        ss[kept] = move
        kept += not overlooks(
            ss[SALT], seat << 12 | move >> 40, 2 if move & ALL else 1, ss[MISS_RATE]
        )
    return kept


@kernel()
def _shift_win(score: int, plies: int) -> int:
    """Moves a winning score so many plies nearer, since the table counts wins from the node."""
    return score + PLY_COST * plies * ((score > DECIDED) - (score < -DECIDED))


@kernel("i8(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8[::1], i8[::1])", _nrt=False)
def search(
    mine: int,
    theirs: int,
    kings: int,
    seat: int,
    huffable: int,
    quiet: int,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
    tt: Numbers,
    ss: Numbers,
) -> int:
    """The position's score for its mover. Meaningless if `STOP` is set."""
    ss[NODES_LEFT] -= 1
    if ss[NODES_LEFT] < 0:
        ss[STOP] = 1
    if not theirs:
        return WIN - PLY_COST * ply
    flags, ways = ss[FLAGS], steppers(mine, theirs, kings, seat)
    jumping = jumpers(mine, theirs, kings, seat, flags)
    can_jump, can_take = jumping != 0, jumping | huffable != 0
    can_step = ways[0] | ways[1] | ways[2] | ways[3] != 0
    if not can_take and not can_step:
        return PLY_COST * ply - WIN
    key = ss[ROOT + ply] = hash_key(mine, theirs, kings, seat)
    if (quiet >= QUIET_LIMIT and flags & DRAWS) or _is_repetition(ss, ply, quiet):
        return 0
    if ply >= _MAX_PLY:
        return evaluate(mine, theirs, kings, seat, quiet, flags, WEIGHTS[0])
    if alpha >= WIN - PLY_COST * (ply + 1):
        return alpha

    may_step = can_step and not (can_jump and flags & FORCED)
    # The right to huff changes a position's score, though it is still a repetition.
    if huffable:
        key = hash_key(key, huffable, 0, 0)
    best, tt_move, slot = -WIN, 0, key & (len(tt) - 1)
    if depth > 0 and tt[slot] >> 38 == key >> 38:
        # From the top: 26 bits of the key, the score, the depth, the bound and the move's ends.
        entry = int(tt[slot])
        score = _shift_win((entry >> 22 & 0xFFFF) - 0x8000, -ply)
        tt_move, bound = entry & 0xFFF, entry >> 12 & 3
        is_cutoff = (bound != _LOWER or score >= beta) and (bound != _UPPER or score <= alpha)
        if is_cutoff and entry >> 14 & 255 >= depth:
            return score
    # Quiescence: past the depth only captures are searched, but a threatened side may step once.
    is_threatened = jumpers(theirs, mine, kings, 1 - seat, flags) != 0
    if may_step and (depth < 0 or (depth == 0 and not is_threatened)):
        best, may_step = evaluate(mine, theirs, kings, seat, quiet, flags, WEIGHTS[0]), False
        if flags & HUFFING and can_jump:
            best -= MAN
        if best >= beta or not can_take:
            return best

    first = _MOVES + ply * MAX_MOVES
    end = list_jumps(mine, theirs, kings, seat, flags, ss, first) if can_jump else first
    if may_step:
        end = list_steps(mine, theirs, kings, seat, flags, ss, end)
    if huffable:
        end = list_huffs(huffable, ss, end)
    if ss[MISS_RATE]:
        end = _keep_noticed(ss, first, end, seat)
        if end == first:
            return evaluate(mine, theirs, kings, seat, quiet, flags, WEIGHTS[0])
    new_depth = depth if end == first + 1 and can_jump and depth > 0 else depth - 1
    may_reduce = depth >= 3 and not can_take and not is_threatened and bit_count(mine | theirs) > 4
    for at in range(first, end):
        move, floor = _pick_next(ss, at, end, seat, tt_move), max(alpha, best)
        # Later moves get a null window and a reduced depth, and are searched again if they win.
        ceiling = beta if at == first else floor + 1
        is_late = may_reduce and at > first + 1
        reduced = new_depth - is_late * (1 + (depth >= 7 and at > first + 3))
        a, b, crowned, mover, exposed, since = make_move(
            mine, theirs, kings, seat, quiet, move, jumping, flags
        )
        # A huff is part of the same turn, so it uses no depth and the score keeps its sign.
        sign = 1 if mover == seat else -1
        while True:
            low, high = (floor, ceiling) if sign > 0 else (-ceiling, -floor)
            left = depth if sign > 0 else reduced
            score = sign * search(
                a, b, crowned, mover, exposed, since, ply + 1, left, low, high, tt, ss
            )
            if ss[STOP]:
                return 0
            if score > floor and reduced < new_depth:
                reduced = new_depth
            elif ceiling <= score < beta:
                ceiling = beta
            else:
                break
        best = max(best, score)
        if score > floor:
            tt_move = move >> 40
        if depth > 0:
            ss[_HISTORY + (seat << 12 | move >> 40)] += depth * depth if best >= beta else -depth
        if best >= beta:
            break

    if depth > 0:
        bound = _LOWER if best >= beta else _UPPER if best <= alpha else 0
        stored = _shift_win(best, ply) + 0x8000
        tt[slot] = key >> 38 << 38 | stored << 22 | depth << 14 | bound << 12 | tt_move
    return best
