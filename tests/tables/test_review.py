"""Which moves a review marks. Scripted chances stand in for the search."""

from dataclasses import replace

import pytest

from gamechest import Match
from gamechest._core.bot_interface import Analysis
from gamechest._core.match import timeline_of
from gamechest._core.mistakes import GENERAL, MistakeReason
from gamechest._tables.review import MOST_MARKS, Progress, next_job, people_among

SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]
BEST = ["a2a3", "a7a6"]


def scripted(quick, deep=None, moves=None, least_loss=0.15, code="loses"):
    """A game with White's chances after each move. A best move, never played, keeps them."""
    match = Match("chess", options={"draws": "off"})
    for ply in range(len(quick) - 1):
        match.play((moves or SHUFFLE)[ply % 4])

    def analyse(seen, _params, effort=1):
        ply = len(seen.events)
        is_tested = ply and seen.view["last"] in BEST and not moves
        white = (deep if deep and effort > 1 else quick)[ply - bool(is_tested)]
        return Analysis(BEST[seen.seat], (white, 1 - white))

    timeline = timeline_of(match)
    game = replace(
        timeline.setup.game,
        analyse=analyse,
        mistake_reason=lambda case: MistakeReason(code, case.played(1)),
        least_loss=least_loss,
    )
    timeline.setup = replace(timeline.setup, game=game)
    return timeline


def parts_of(timeline, people=(0, 1)):
    progress = {}
    while progress is not None:
        part = next_job(timeline, people, Progress.model_validate(progress))(lambda _game: True)
        progress = part["progress"]
        yield part


def marked(timeline, people=(0, 1)):
    return [part["mistake"]["ply"] for part in parts_of(timeline, people) if "mistake" in part]


def swinging(losses):
    """White's chances, where each move in turn loses so much."""
    chances = [0.5]
    for ply, loss in enumerate(losses):
        chances.append(chances[-1] + (loss if ply % 2 else -loss))
    return chances


def test_a_move_is_marked_if_it_costs_its_own_player_much():
    assert marked(scripted([0.5, 0.45, 0.9, 0.95, 0.6, 0.1])) == [5, 2]


def test_a_suspect_that_the_deeper_search_clears_is_not_marked():
    assert marked(scripted([0.5, 0.1, 0.5], deep=[0.15, 0.1, 0.5])) == [2]


def test_the_best_move_is_never_marked():
    assert marked(scripted([0.5, 0.1], moves=BEST)) == []


def test_a_small_loss_is_marked_only_with_a_reason_to_show():
    assert marked(scripted([0.5, 0.4], least_loss=0.05)) == [1]
    assert marked(scripted([0.5, 0.4], least_loss=0.05, code=GENERAL)) == []


@pytest.mark.parametrize(("people", "white"), [([0], MOST_MARKS), ([1], 0), ([0, 1], 3), ([], 3)])
def test_people_come_before_bots_and_otherwise_players_take_turns(people, white):
    plies = marked(scripted(swinging([0.3, 0.33] * 8)), people)
    assert (len(plies), sum(ply % 2 for ply in plies)) == (MOST_MARKS, white)


@pytest.mark.parametrize("worst", [1, 16, 17, 32, 33, 50])
def test_the_worst_of_many_is_marked_wherever_a_job_ends(worst):
    losses = [0.2] * 50
    losses[worst - 1] = 0.4
    assert marked(scripted(swinging(losses)))[0] == worst


def test_the_graph_has_every_position_once_and_none_for_a_resignation():
    chances = swinging([0.01] * 33)
    timeline, drawn = scripted(chances), {}
    timeline.extend(timeline.after_action(0, "resign"))
    for part in parts_of(timeline):
        drawn |= dict(enumerate((white for white, _ in part["chances"]), part["first"]))
    assert drawn == dict(enumerate(chances))


def test_there_is_no_progress_until_the_kernel_is_loaded():
    job = next_job(scripted([0.5, 0.1]), [], Progress())
    assert job(lambda _game: False) == {"progress": Progress().model_dump()}


def test_a_seat_that_a_bot_finished_is_still_a_persons():
    assert people_among([{"bot": 1}, {"name": "Ann"}, {"bot": 1, "_for": "Bo"}]) == [1, 2]
