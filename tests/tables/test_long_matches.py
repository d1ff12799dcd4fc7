"""A long match costs in step with its length, and none goes on for ever."""

import asyncio
import pickle
from random import Random

import pytest

import gamechest
from gamechest._core.match import Seen, timeline_of
from gamechest._games.chess.history import with_history
from gamechest._tables import coach, moves, takebacks
from gamechest._tables.history import history
from gamechest._tables.review import Progress
from gamechest._tables.roster import Seat
from gamechest._tables.snapshots import Viewer, missed_snapshots
from tests.support.in_memory import ANN_KEY, in_event_loop, new_table, play, registry_on, until

ENDLESS = {"draws": "off"}
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]
ANN, BO, BOT = {"name": "Ann"}, {"name": "Bo"}, {"bot": 0}


def shuffled(count):
    match = gamechest.Match("chess", options=ENDLESS)
    for move in ["e2e4", "e7e5", *SHUFFLE * (count // 4)]:
        match.play(move)
    return timeline_of(match)


@pytest.mark.parametrize("game", gamechest.games())
@in_event_loop
async def test_bots_agree_a_draw_at_the_limit_of_moves(game, monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 2)
    table = await new_table(game, [BOT, BOT])
    await until(lambda: table.timeline.outcome)
    assert table.timeline.count_moves() <= 3


@in_event_loop
async def test_people_are_stopped_at_the_limit_and_takebacks_count_towards_it(monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 3)
    table = await new_table("chess", [ANN, BO])
    await play(table, "e4", "e5")
    await takebacks.ask(table, ANN_KEY, 1, table.at_offset)
    await play(table, "d5")
    with pytest.raises(gamechest.GamechestError, match="may have 3 moves"):
        await play(table, "d4")
    await moves.resign(table, 1, 0)
    assert table.timeline.outcome.ranks == (2, 1)


@in_event_loop
async def test_bots_alone_stop_when_nobody_looks_even_on_a_clock_and_go_on_when_someone_does():
    seed = await new_table("chess", [ANN, BO], ENDLESS, seconds=600, increment=5)
    registry = registry_on(seed.store, idle_seconds=0.05)
    roster = seed.roster.with_seat(0, Seat(bot=0))
    roster = roster.with_seat(1, roster.seats[0])
    table = await registry.create(timeline_of(gamechest.Match("checkers")), roster, seed.settings)
    # A store that takes its time keeps the game from ending first.
    add_steps = seed.store.add_steps
    seed.store.add_steps = lambda *args: asyncio.gather(add_steps(*args), asyncio.sleep(0.01))
    await until(lambda: not table.listeners)
    await asyncio.sleep(0.05)
    stopped_at = table.at
    await asyncio.sleep(0.05)
    assert (table.at, table.timeline.outcome) == (stopped_at, None)
    again = await registry.find(table.id)
    await until(lambda: again.at > stopped_at)


def test_what_a_bot_is_sent_stops_growing_and_still_shows_it_the_repetitions():
    long, longer = shuffled(700), shuffled(2100)
    sizes = [len(pickle.dumps(Seen(each.for_search(), 0))) for each in (long, longer)]
    assert sizes[1] < 1.05 * sizes[0]
    whole, recent = (Seen(each, 0) for each in (longer, longer.for_search()))
    assert with_history(recent, Random())[1] == with_history(whole, Random())[1]


@in_event_loop
async def test_a_review_is_sent_no_more_at_the_end_of_a_long_match_than_in_its_middle():
    table = await new_table("chess", [ANN, BO], ENDLESS)
    await play(table, *SHUFFLE * 400)
    await moves.resign(table, 1, 0)
    sizes = []

    async def search(job):
        sizes.append(len(pickle.dumps(job)))
        return []

    table.workers.search = search
    for start in (700, 1500):
        await coach.review(table, 1, Progress(scanned=start))
    assert sizes[1] < 1.05 * sizes[0] < 300_000


def test_a_history_in_parts_is_the_whole_history():
    match = gamechest.Match("snakes-and-ladders", seed=1)
    for _ in range(9):
        match.play("roll")
    timeline = timeline_of(match)
    assert timeline.count_moves() == 9
    match.undo()
    parts = [entry for start in (0, 4, 8, 12) for entry in history(timeline, start, 4)]
    assert parts == history(timeline.fork())
    assert len(parts) == 9


@in_event_loop
async def test_a_host_who_comes_late_to_her_bots_is_sent_only_their_last_moves():
    table = await new_table("chess", [BOT, BOT], ENDLESS)
    table.timeline = shuffled(900)
    table.at = len(table.timeline.frames)
    sent = missed_snapshots(table, Viewer(ANN_KEY), -1)
    assert (len(sent), sent[-1]["at"]) == (501, 902)
