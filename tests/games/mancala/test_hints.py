"""Each reason is checked by playing the move and counting stones."""

from gamechest._core.match import timeline_of
from gamechest._games.mancala.rules import ROW, STORE, Board
from tests.support.hints import check_reasons, positions, some_moves, under_house_rules


def captures(rules, board, seat):
    """The size of each capture that a seat could make, were it to move."""
    board = Board(board.pits, seat)
    events = (event for move in rules.moves(board) for event in rules.apply(board, move)[1])
    return [event.facts["stones"] for event in events if event.kind == "capture"]


def captures_in_a_turn(rules, board):
    yield from captures(rules, board, board.mover)
    for later, _ in (rules.apply(board, move) for move in rules.moves(board)):
        if later.mover == board.mover:
            yield from captures_in_a_turn(rules, later)


def holds(match, move, code, count=None):
    rules, board = timeline_of(match).rules, timeline_of(match).state
    seat, (after, events) = board.mover, rules.apply(board, move)
    store, rival = STORE[seat], 1 - seat
    match code:
        case "wins":
            return rules.outcome(after).ranks[rival] == 2
        case "swap":
            return move == "swap" and count == board.pits[STORE[rival]]
        case "again":
            return after.mover == seat
        case "capture":
            return (events[1].kind, events[1].facts["stones"]) == ("capture", count)
        case "saves":
            is_safe = set(captures_in_a_turn(rules, after)) <= {1}
            return is_safe and count + 1 in captures(rules, board, rival)
        case "threatens":
            return count in captures(rules, after, seat)
        case "stores":
            return after.pits[store] - board.pits[store] == count > 0
        case "keeps":
            return all(after.pits[pit] == board.pits[pit] for pit in ROW[rival])


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = under_house_rules("mancala", long)
    check_reasons("mancala", holds, some_moves(positions(matches), 7))
