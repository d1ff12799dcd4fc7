"""A hint says honestly whether its tile is remembered or a guess."""

from gamechest import Match
from gamechest._core.match import timeline_of
from tests.support.hints import check_reasons, check_twins, positions, some_moves, under_house_rules


def holds(match, move, code):
    yard, seen = timeline_of(match).state.yard, match.seen(match.turn)
    right = str(yard.index(seen.view["ring"][seen.view["target"]]) + 1)
    turned = {made for _, made in match.history}
    unseen = set() if seen.options["preview"] else set(seen.moves) - turned
    return {
        "seen": move == right and move not in unseen,
        "last": unseen == {move} == {right},
        "guess": {move, right} <= unseen and len(unseen) > 1,
        "explores": move in unseen and right not in unseen,
        "reminds": move != right and move not in unseen,
    }[code]


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("chicken-cha-cha", long), plies=100)
    check_reasons("chicken-cha-cha", holds, some_moves(matches, 12))


def test_a_hint_does_not_depend_on_unseen_tiles():
    check_twins(Match("chicken-cha-cha", seed=1), 10)
