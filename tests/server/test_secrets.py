"""Two tables differ only in where two unseen tiles or cards lie. Nobody can tell them apart."""

import json
from contextlib import ExitStack
from random import Random

import pytest

import gamechest
from gamechest._core.frames import Step
from gamechest._core.match import match_of, timeline_of
from gamechest._core.types import CHANCE
from tests.support.kits import kit_of, secret_tables
from tests.support.sampling import sampled
from tests.support.server import bearer
from tests.support.sockets import live

SECRET = secret_tables()


def random_game(game, players, seed):
    options = SECRET[game] | getattr(kit_of(game), "SEVERAL_ROUNDS", {})
    match, rng = gamechest.Match(game, players, options, seed), Random(seed)
    while match.turn is not None:
        match.play(rng.choice(match.moves()))
    return timeline_of(match)


def rounds(timeline):
    """Each round's frames, from its deal up to the step that shows the hands."""
    frames = list(enumerate(timeline.frames))
    deals = [at for at, f in frames if f.step.by == CHANCE and f.step.move.startswith("deal ")]
    ends = [at for at, f in frames if any(event.kind == "reveal" for event in f.events)]
    return [range(deal, end) for deal, end in zip(deals, ends, strict=True)]


def twin_of(timeline, span, seat, rng):
    """The round dealt with two pieces changed over that the seat never sees, one of them a rival's.

    None if no such change allows the same moves.
    """
    held, frames = kit_of(timeline.setup.game.id).held, timeline.frames[span.start : span.stop]
    everyone = range(timeline.rules.players)
    ever = [{piece for f in frames for piece in held(f.state, each)} for each in everyone]
    last = timeline.frames[span.stop].state
    kept = [set(held(last, each)) - ever[seat] for each in everyone]
    deal = frames[0].step.move.split()
    unseen = set(deal[1:]).difference(*ever).union(*kept)
    pairs = [(a, b) for hand in kept for a in sorted(hand) for b in sorted(unseen - hand)]
    for a, b in rng.sample(pairs, len(pairs)):
        twin, swap = timeline.before(span.start), {a: b, b: a}
        try:
            twin.replay(Step(CHANCE, " ".join(swap.get(piece, piece) for piece in deal)))
            for frame in timeline.frames[span.start + 1 : span.stop + 1]:
                twin.replay(frame.step)
        except gamechest.IllegalMove:
            continue
        # In the twin too, neither piece may come into play.
        ends = [(held(last, each), held(twin.state, each)) for each in everyone]
        if all({swap.get(piece, piece) for piece in true} == set(other) for true, other in ends):
            return twin, (a, b)
    return None


def overheard(server, timeline, span, seat, pieces, long):
    """Every byte sent to the seat and to a spectator, by socket and by HTTP, refusals included."""
    keys = [f"key-{each}" for each in range(timeline.rules.players)]
    seats = [{"name": key, "key": key} for key in keys]
    table, _ = server.plant(match_of(timeline.before(span.start + 1)), seats)
    paths = [f"/api/tables/{table}", f"/_page/tables/{table}/line"]
    paths.append(f"/_page/tables/{table}/download?suffix=jsonl")
    heard = []
    with ExitStack() as stack:
        ears = [stack.enter_context(live(server, table, k, _since=-1)) for k in (keys[seat], None)]
        for at in span[1:]:
            step = timeline.frames[at].step
            if step.by == seat and (long or at % 5 == 0):
                for key in (keys[seat], None):
                    heard += [server.http.get(path, headers=bearer(key)).text for path in paths]
                for piece in pieces:
                    heard.append(server.move(table, keys[seat], at, piece).text)
                heard.append(server.move(table, keys[seat], at - 1, step.move).text)
            answer = server.move(table, keys[step.by], at, step.move)
            assert answer.is_success
            heard += [answer.text] if step.by == seat else []
        for ear in ears:
            ear.send(at=-1, move="")  # its refusal marks the end of all that came before
            while not (message := ear.raw.recv(timeout=30)).startswith('{"code"'):
                heard.append(message)
    assert len(heard) >= 2 * len(span)
    return heard


@pytest.mark.parametrize(
    ("game", "players"),
    sampled(
        [(game, n) for game in SECRET for n in gamechest.games()[game].players],
        *((game, 3) for game in SECRET),
    ),
)
def test_swapping_two_unseen_pieces_changes_no_byte(game, players, server, long):
    wanted, compared = (6 if long else 1), 0
    for seed in range(40):
        timeline, seat = random_game(game, players, seed), seed % players
        for span in rounds(timeline):
            if found := twin_of(timeline, span, seat, Random(seed)):
                twin, pieces = found
                assert twin.frames[span.stop].events != timeline.frames[span.stop].events
                true = overheard(server, timeline, span, seat, pieces, long)
                assert overheard(server, twin, span, seat, pieces, long) == true
                compared += 1
                if compared >= wanted and not long:
                    break
        if compared >= wanted:
            break
    assert compared >= wanted


@pytest.mark.parametrize("game", SECRET)
def test_a_key_with_several_seats_sees_no_hand_until_it_asks_for_one(game, server):
    table, key = server.create(game, [{"name": "Ann"}, {"name": "Bo"}], SECRET[game])
    shared, match = server.snapshot(table, key), server.stored_match(table)
    assert shared == server.snapshot(table) | {"you": [0, 1]}
    assert (shared["moves"], shared["view"]) == ([], match.view(None))
    for seat in (0, 1):
        own = server.http.get(f"/api/tables/{table}?seat={seat}", headers=bearer(key)).json()
        assert own["view"] == match.view(seat) != match.view(None)
        assert own["moves"] == list(match.seen(seat).moves)


@pytest.mark.parametrize("game", SECRET)
def test_a_lifted_curtain_shows_one_turn_and_never_the_next_deal(game, server):
    timeline = random_game(game, 2, seed=1)
    last = rounds(timeline)[0].stop
    passing = next(
        at
        for at in range(1, last)
        if timeline.frames[at].step.by not in (CHANCE, timeline.frames[at + 1].step.by)
    )
    for at, after in [(passing, ["own", None]), (last, [None])]:
        step = timeline.frames[at].step
        table, key = server.plant(match_of(timeline.before(at)), [{"name": "Ann"}, {"name": "Bo"}])
        with live(server, table, key, _since=at, _seat=step.by) as socket:
            assert step.move in socket.next()["moves"]
            socket.send(at=at, move=step.move)
            views = [socket.next()["view"] for _ in after]
        match = server.stored_match(table)
        assert match.turn is not None
        assert views == [match.view(whose and step.by) for whose in after]


@pytest.mark.parametrize("game", SECRET)
def test_a_look_shows_only_a_seat_that_the_key_holds(game, server):
    match = match_of(
        (timeline := random_game(game, 3, seed=1)).before(rounds(timeline)[0].start + 1)
    )
    seats = [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy", "key": "cy"}]
    table, key = server.plant(match, seats)

    def look(key, seat, later=0, **hello):
        with live(server, table, key, _since=None, **hello) as socket:
            socket.raw.send(
                "_look " + json.dumps({"at": socket.next()["at"] + later, "seat": seat})
            )
            return socket.next()["_look"]["view"]

    assert [look(key, seat) for seat in range(-1, 4)] == [
        None,
        *map(match.view, (0, 1)),
        None,
        None,
    ]
    assert [look(None, 0), look("cy", 0), look(key, 0, _screen=True)] == [None] * 3
    assert [look(key, 0, later) for later in (1, -99)] == [None] * 2


def test_a_shared_screen_cannot_tell_a_forced_lead_from_a_choice(server):
    timeline, told = random_game("michigan-rummy", 3, seed=1), {}
    for at, frame in enumerate(timeline.frames, start=1):
        moves = timeline.rules.moves(frame.state) if frame.state.phase == "lead" else ("pass",)
        if moves != ("pass",) and len(moves) not in told:
            table, key = server.plant(match_of(timeline.before(at)), [{"name": n} for n in "ABC"])
            with live(server, table, key, _since=None) as socket:
                told[len(moves)] = socket.next()["_forced"]
    assert told == {1: None, 2: None}
