"""Each reason is checked against the true hand and trains, before and after the move."""

from gamechest import Match
from gamechest._core.match import timeline_of
from gamechest._games.mexican_train.tiles import TILE
from tests.support.hints import check_reasons, check_twins, positions, some_moves, under_house_rules


def has_run(hand, end, length):
    return not length or any(
        has_run(hand - {tile}, sum(tile) - end, length - 1) for tile in hand if end in tile
    )


def holds(match, move, code, count=None):
    rules, table, seat = timeline_of(match).rules, timeline_of(match).state, match.turn
    later, _ = rules.apply(table, move)
    left, tile = set(later.hands[seat]), TILE.get(move.split()[0])
    match code:
        case "draw":
            return match.moves() == ("draw",) and len(left) == len(table.hands[seat]) + 1
        case "pass":
            return match.moves() == ("pass",)
        case "stop":
            return move == "stop" and left == set(table.hands[seat])
        case "last":
            return not left
        case "double":
            covers = (each.split()[2] for each in rules.moves(later))
            return tile[0] == tile[1] and later.mover == seat and move.split()[2] in covers
        case "unmarks":
            return table.markers - later.markers == {seat}
        case "starts_run":
            return later.last == seat and has_run(left, later.end(seat), count - 1)
        case "covers":
            return later.last in set(table.doubles) - set(later.doubles)
        case "keeps_run":
            return later.last != seat and has_run(left, table.end(seat), count)
        case "elsewhere":
            return later.last != seat and not has_run({tile}, table.end(seat), 1)
        case "heaviest":
            weights = sorted(rules.turns.points((held,)) for held in table.hands[seat])
            return weights[-1] == count == rules.turns.points((tile,))
        case "sheds":
            return len(left) == count


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("mexican-train", long))
    check_reasons("mexican-train", holds, some_moves(matches, 12))


def test_a_hint_does_not_depend_on_unseen_tiles():
    check_twins(Match("mexican-train", players=3, options={"hands": "hidden"}, seed=1), 20)
