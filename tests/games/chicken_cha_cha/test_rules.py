from dataclasses import replace

import pytest

from gamechest import GamechestError, IllegalMove, Match
from gamechest._core.errors import Refusal
from gamechest._core.match import timeline_of
from gamechest._games.chicken_cha_cha.rules import ChickenChaCha, ChickenOptions, Farmyard
from tests.games.chicken_cha_cha.kit import GAME, conserved, in_order, right_tile


class Ring:
    """Chickens drawn by seat from egg 0 on, as "0.1". Egg n's picture is under tile n % 12 + 1."""

    def __init__(self, drawn, feathers=None, **options):
        seats = range(sum(map(str.isdigit, drawn)))
        chickens = tuple(drawn.index(str(seat)) for seat in seats)
        worn = tuple(map(tuple, feathers or [[seat] for seat in seats]))
        self.rules = ChickenChaCha(len(seats), ChickenOptions(**options))
        self.state = Farmyard(tuple(range(12)) * 2, tuple(range(12)), chickens, worn, mover=0)

    def flip(self, *tiles):
        for tile in tiles:
            move = self.rules.parse(self.state, str(tile))
            self.state, events = self.rules.apply(self.state, move)
            self.events = [event.as_json() for event in events]
            conserved(self.rules, self.state)
        return self

    @property
    def drawn(self):
        seats = {egg: str(seat) for seat, egg in enumerate(self.state.chickens)}
        return "".join(seats.get(egg, ".") for egg in range(24)).rstrip(".")

    @property
    def feathers(self):
        return [list(worn) for worn in self.state.feathers]

    @property
    def turn(self):
        return self.rules.turn(self.state)


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(GamechestError):
        Match(GAME, players=players)


@pytest.mark.parametrize("pictures", [12, 8, 6])
def test_each_picture_is_on_two_eggs_and_one_tile(pictures):
    match = Match(GAME, options={"pictures": pictures}, seed=1)
    state = timeline_of(match).state
    assert sorted(state.ring) == sorted([*range(pictures)] * 2)
    assert sorted(state.yard) == [*range(pictures)]
    assert match.moves() == tuple(str(tile) for tile in range(1, pictures + 1))


def test_eggs_and_tiles_are_shuffled_and_twin_eggs_may_be_neighbours():
    deals = [timeline_of(Match(GAME, seed=seed)).state for seed in range(20)]
    assert len({deal.ring for deal in deals}) == len({deal.yard for deal in deals}) == 20
    assert any(deal.ring[egg] == deal.ring[egg + 1] for deal in deals for egg in range(23))


@pytest.mark.parametrize(
    ("players", "pictures", "eggs"),
    [
        (2, 12, [0, 12]),
        (3, 12, [0, 8, 16]),
        (4, 12, [0, 6, 12, 18]),
        (3, 8, [0, 5, 10]),
        (4, 6, [0, 3, 6, 9]),
    ],
)
def test_chickens_start_evenly_spaced_with_a_feather_each(players, pictures, eggs):
    view = Match(GAME, players=players, options={"pictures": pictures}).view(None)
    assert view["chickens"] == eggs
    assert view["feathers"] == [[seat] for seat in range(players)]


def test_seat_0_starts_and_each_miss_passes_the_turn_on():
    match = in_order(players=3)
    for _ in range(4):
        match.play("1")
    assert [seat for seat, _ in match.history] == [0, 1, 2, 0]


def test_a_match_steps_onto_the_egg_ahead_and_goes_again():
    ring = Ring("0....1").flip(2)
    assert (ring.drawn, ring.turn) == (".0...1", 0)
    assert ring.events == [
        {"kind": "flip", "seat": 0, "tile": 2, "picture": 1, "matched": True},
        {"kind": "step", "seat": 0, "start": 0, "end": 1, "hopped": []},
    ]


def test_a_miss_ends_the_turn_and_keeps_the_ground_gained():
    ring = Ring("0....1").flip(2, 9)
    assert (ring.drawn, ring.turn) == (".0...1", 1)
    assert ring.events == [{"kind": "flip", "seat": 0, "tile": 9, "picture": 8, "matched": False}]


def test_egg_0_follows_egg_23():
    assert Ring(".....1.................0").flip(1).drawn == "0....1"


def test_a_hop_may_cross_from_egg_23_to_egg_0():
    assert Ring("1....2.................0").flip(2).drawn == "10...2"


@pytest.mark.parametrize("move", ["pass", "0", "13", "01", ""])
def test_there_is_no_move_but_a_tile(move):
    with pytest.raises(IllegalMove, match="from 1 to 12") as refusal:
        in_order().play(move)
    assert refusal.value.code == "no_such_tile"


def test_a_smaller_yard_has_no_seventh_tile():
    with pytest.raises(IllegalMove, match="from 1 to 6"):
        in_order(pictures=6).play("7")


def test_twin_eggs_side_by_side_take_the_same_tile_twice():
    ring = Ring("0....1")
    ring.state = replace(ring.state, ring=tuple(egg // 2 for egg in range(24)))
    assert ring.flip(1, 2, 2).drawn == "...0.1"


def test_the_picture_under_a_rival_is_a_miss():
    ring = Ring("01...2").flip(2)
    assert (ring.drawn, ring.turn) == ("01...2", 1)


def test_the_picture_beyond_a_rival_hops_it_and_takes_its_feather():
    ring = Ring("01...2").flip(3)
    assert (ring.drawn, ring.feathers) == (".10..2", [[0, 1], [], [2]])
    assert ring.events[1:] == [
        {"kind": "step", "seat": 0, "start": 0, "end": 2, "hopped": [1]},
        {"kind": "steal", "seat": 0, "rival": 1, "feathers": [1]},
    ]


def test_a_hop_takes_stolen_feathers_too():
    ring = Ring("01..2.3", feathers=[[0], [1, 2], [], [3]]).flip(3)
    assert ring.feathers == [[0, 1, 2], [], [], [3]]


@pytest.mark.parametrize(
    ("before", "tile", "after", "feathers"),
    [
        ("012..3", 4, ".120.3", [[0, 1, 2], [], [], [3]]),
        ("0312", 5, ".3120", [[0, 3, 1, 2], [], [], []]),
    ],
)
def test_one_match_clears_a_whole_queue_and_plucks_each(before, tile, after, feathers):
    ring = Ring(before).flip(tile)
    assert (ring.drawn, ring.feathers) == (after, feathers)


def test_the_turn_goes_on_after_a_hop_and_another_may_follow():
    ring = Ring("01.2...3").flip(3, 5)
    assert (ring.drawn, ring.feathers[0], ring.turn) == (".1.20..3", [0, 1, 2], 0)


def test_a_bare_chicken_blocks_its_egg_and_hopping_it_earns_nothing():
    ring = Ring("01...2", feathers=[[0], [], [2, 1]]).flip(3)
    assert (ring.drawn, ring.feathers) == (".10..2", [[0], [], [2, 1]])
    assert [event["kind"] for event in ring.events] == ["flip", "step"]


def test_a_bare_chicken_takes_its_turn_and_can_win():
    ring = Ring("120", feathers=[[0, 1], [], [2]]).flip(12)
    assert ring.turn == 1
    assert ring.rules.outcome(ring.flip(4).state).ranks == (2, 1, 2)


def test_holding_every_feather_wins_without_passing_every_rival():
    ring = Ring("01.....2", feathers=[[0], [1, 2], []]).flip(3)
    outcome = ring.rules.outcome(ring.state)
    assert ring.turn is None
    assert (outcome.ranks, outcome.scores, outcome.reason) == ((1, 2, 2), (3, 0, 0), "all_feathers")


def test_with_two_players_the_first_hop_wins():
    assert Ring("01").flip(3).turn is None


@pytest.mark.parametrize(("players", "flips"), [(2, 12), (3, 15), (4, 16)])
def test_a_player_who_knows_the_yard_wins_in_one_turn(players, flips):
    match = in_order(players)
    while match.turn == 0:
        match.play(right_tile(match))
    assert len(match.history) == flips
    assert match.outcome.ranks == (1, *[2] * (players - 1))


def test_tiles_never_change_place():
    ring = Ring("0....1").flip(2, 9, 7, 1)
    assert ring.state.yard == tuple(range(12))


def test_everyone_sees_a_flip_but_no_view_keeps_it():
    one, other = in_order(), in_order()
    one.play("5")
    other.play("9")
    assert [one.seen(seat).events[-1]["picture"] for seat in (0, 1)] == [4, 4]
    assert all(one.view(seat) == other.view(seat) for seat in (0, 1, None))
    assert str(one) == str(other)


def test_the_yard_is_hidden_until_the_end():
    match = in_order()
    while match.turn is not None:
        assert match.view(0)["yard"] is None
        match.play(right_tile(match))
    assert (match.view(None)["yard"], match.view(None)["target"]) == ([*range(12)], None)


def test_an_imagined_yard_keeps_the_tiles_seen_and_makes_up_the_rest():
    match = in_order()
    match.play("5")
    yards = {timeline_of(match.seen(1).imagine(seed)).state.yard for seed in range(10)}
    assert len(yards) == 10
    assert {yard[4] for yard in yards} == {4}


def test_steal_one_takes_the_newest_feather_of_each_chicken_hopped():
    ring = Ring("012..3", feathers=[[0], [1, 3], [2], []], steal="one").flip(4)
    assert ring.feathers == [[0, 3, 2], [1], [], []]


def test_steal_one_takes_nothing_from_a_bare_chicken():
    ring = Ring("01...2", feathers=[[0], [], [2, 1]], steal="one").flip(3)
    assert ring.feathers == [[0], [], [2, 1]]


def test_the_yard_is_previewed_once_and_only_if_asked_for():
    assert in_order().seen(1).events == ()
    match = in_order(preview=True)
    match.play("1")
    preview, flip = match.seen(1).events
    assert (preview, flip["kind"]) == ({"kind": "preview", "yard": [*range(12)]}, "flip")
    assert match.view(1)["yard"] is None


@pytest.mark.parametrize(
    "deal",
    ["deal abcdefabcdea abcdef", "deal abcdefabcdef abcdea", "deal abcdefabcdef", "roll 6"],
)
def test_a_deal_must_use_the_pieces_in_the_box(deal):
    rules = ChickenChaCha(2, ChickenOptions(pictures=6))
    with pytest.raises(Refusal, match="impossible_chance"):
        rules.parse_chance(rules.start(), deal)
