"""Each reason is checked by playing the move and looking at the pegs."""

from dataclasses import replace

from gamechest._core.match import timeline_of
from gamechest._games.pop_race.track import HOME, LANE, LOOP
from tests.support.hints import check_reasons, positions, some_moves, under_house_rules


def bumps(rules, race, seat):
    """Each peg move of any one pop by a seat that bumps: its start, the rival, and their place."""
    for die in range(1, 7):
        popped = replace(race, mover=seat, step="move", die=die)
        for move, (start, _) in rules.peg_moves(popped).items():
            for event in rules.apply(popped, move)[1]:
                if event.kind == "bump":
                    yield start, event.facts["rival"], event.facts["start"]


def holds(match, move, code, seat=None, count=None):
    if code == "pop":
        return move == "pop"
    rules, race, mover = timeline_of(match).rules, timeline_of(match).state, match.turn
    (start, end), later = rules.peg_moves(race)[move], rules.apply(race, move)[0]

    def is_in_reach(race, place):
        rivals = set(range(rules.players)) - {mover}
        return any(hit[1:] == (mover, place) for by in rivals for hit in bumps(rules, race, by))

    match code:
        case "finishes":
            return mover in later.finished
        case "bumps":
            return later.pegs[seat].count(HOME) == race.pegs[seat].count(HOME) + 1
        case "enters":
            return later.pegs[mover].count(HOME) == race.pegs[mover].count(HOME) - 1
        case "safe":
            return start < LOOP <= end
        case "deeper":
            return start in LANE and end > start and start not in later.pegs[mover]
        case "escapes":
            return is_in_reach(race, start) and not is_in_reach(later, end)
        case "chases":
            return any(hit[:2] == (end, seat) for hit in bumps(rules, later, mover))
        case "leads":
            return not any(start < place < LOOP for place in race.pegs[mover])
        case "advances":
            return count == race.die == sum(later.pegs[mover]) - sum(race.pegs[mover])


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("pop-race", long), plies=1000)
    check_reasons("pop-race", holds, some_moves(matches, 4))
