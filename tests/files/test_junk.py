"""Junk costs about what real games do, and no upload escapes a limit.

Work is counted in calls, which are the same on every machine. `benchmarks.junk` times it.
"""

import cProfile
import tracemalloc
from contextlib import suppress

import pytest

from benchmarks import junk
from gamechest import GamechestError, Match
from gamechest._server.routes.file_schemas import PlayOn
from gamechest._server.workers import uploads


def calls(job, content):
    with cProfile.Profile() as profile, suppress(GamechestError):
        job(content)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.fixture(scope="module")
def calls_for_a_megabyte():
    return calls(junk.open_upload, junk.real_games(1_000_000))


@pytest.mark.long
@pytest.mark.slow
def test_no_junk_costs_much_more_than_real_games(long):
    # Below the spare tokens, dense junk is read to its end, so small files get a wider margin.
    size, margin = (1_000_000, 4) if long else (20_000, 40)
    most = margin * calls(junk.open_upload, junk.real_games(size))
    costs = {kind: calls(junk.open_upload, junk.junk(kind, size)) for kind in junk.KINDS}
    assert {kind: cost for kind, cost in costs.items() if cost > most} == {}


@pytest.mark.slow
@pytest.mark.parametrize("kind", junk.UPLOADS_PAST_A_LIMIT)
def test_an_upload_past_a_limit_is_refused_with_little_work(kind, calls_for_a_megabyte):
    upload = junk.UPLOADS_PAST_A_LIMIT[kind]()
    with pytest.raises(GamechestError):
        uploads.list_games(upload, "upload")
    assert calls(junk.open_upload, upload) < calls_for_a_megabyte


@pytest.mark.slow
@pytest.mark.parametrize("kind", junk.PLAY_ON_PAST_A_LIMIT)
def test_so_is_a_request_that_skips_the_listing_and_in_little_memory(kind, calls_for_a_megabyte):
    request = junk.PLAY_ON_PAST_A_LIMIT[kind]()
    assert calls(junk.resume, request) < calls_for_a_megabyte
    tracemalloc.start()
    with pytest.raises(GamechestError):
        junk.resume(request)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000_000


def test_playing_on_stores_no_long_tag_and_no_notes():
    saved = junk.saved(tags={"Event": "Cup", "Site": "a" * 900_000}, notes="{Hello}")
    setup = uploads.resume(junk.play_on(saved), PlayOn)[0].setup
    assert (setup.tags, setup.notes) == ({"Event": "Cup"}, ())


@pytest.mark.slow
def test_the_library_still_opens_a_saved_game_whole(tmp_path):
    tag, path = "a" * 3_000_000, tmp_path / "long.jsonl"
    path.write_text(junk.shuffling(20_001).replace("{", f'{{"tags": {{"Event": "{tag}"}}, ', 1))
    match = Match.load(path)
    match.save(path)
    assert (len(match.history), tag in path.read_text()) == (20_001, True)
