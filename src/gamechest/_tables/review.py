"""The review of a game: everyone's chances after each move, and which moves to mark as mistakes.

It goes in short jobs, so that it holds up no table, and the server keeps nothing between them: each
answer ends with the `Progress` to ask with next. First a quick search of every position draws the
graph and picks suspects. Then a deeper one judges those, until enough of them are marked.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import pairwise
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from gamechest._bots.bot import KernelWait
from gamechest._core.errors import GamechestError
from gamechest._core.mistakes import GENERAL
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._tables import judge

MOST_MARKS = 6
_LEAST_UNEXPLAINED = 0.15
"""A smaller loss may be the search's own error, so it is marked only with a reason to show."""
_SUSPECTED = 2 / 3
"""Of a game's `least_loss`."""
_SUSPECTS_A_SEAT = 8
_MOVES_AT_ONCE = 16
"""Few enough that other tables' bots soon get their turn."""

_Count = Annotated[int, Field(ge=0, le=2**53)]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Suspect(_Model):
    ply: _Count
    """The first move is 1."""
    by: _Count
    loss: Annotated[float, Field(ge=0, le=100)]


class Progress(_Model):
    scanned: _Count = 0
    """How many positions have their chances."""
    suspects: Annotated[list[Suspect], Field(max_length=100)] = []
    marked: Annotated[list[_Count], Field(max_length=MOST_MARKS)] = []
    """Whose each mark so far is."""


def people_among(seats: Sequence[Json]) -> list[int]:
    """The seats that are people's, even if a bot stood in for one by the end."""
    return [number for number, seat in enumerate(seats) if "bot" not in seat or "_for" in seat]


def next_job(
    timeline: Timeline, people: Collection[int], progress: Progress
) -> Callable[[KernelWait], Json]:
    """The next piece of work, which can be pickled.

    It gives the `chances` in some positions from the `first` on, or a `mistake`, or neither;
    and the `progress` that follows, or None at the end.
    """
    if timeline.setup.game.analyse is None:
        raise GamechestError("bad_request", f"{timeline.setup.game.title} has no analysis.")
    total = _count_board_moves(timeline)
    if progress.scanned <= total:
        first = max(0, progress.scanned - 1)
        position, moves = _excerpt(timeline, first, min(_MOVES_AT_ONCE, total - first))
        job = partial(_scan, position, moves, first, total, progress)
    else:
        suspect = _next_suspect(progress, people)
        if suspect is None or not 1 <= suspect.ply <= total:
            raise GamechestError("bad_request", "That review has no such move left to judge.")
        position, (move,) = _excerpt(timeline, suspect.ply - 1, 1)
        job = partial(_confirm, position, move, suspect, progress)
    return partial(_once_loaded, job, position, progress)


def _count_board_moves(timeline: Timeline) -> int:
    """Resigning and the like are steps too, but only ever the last."""
    is_cut_short = bool(timeline.frames and timeline.frames[-1].step.do)
    return timeline.count_moves() - is_cut_short


def _excerpt(timeline: Timeline, first: int, count: int) -> tuple[Timeline, list[str]]:
    """The position after `first` moves, and the `count` that follow."""
    opening, *plies = timeline.plies(first, count + 1)
    moves = [str(timeline.frames[ply.start].step.move) for ply in plies]
    return timeline.for_search(opening.stop).fork(), moves


def _next_suspect(progress: Progress, people: Collection[int]) -> Suspect | None:
    """People's before bots', and everyone's worst before anyone's second worst."""
    return min(
        progress.suspects,
        key=lambda each: (each.by not in people, progress.marked.count(each.by), -each.loss),
        default=None,
    )


def _once_loaded(
    job: Callable[[], Json], position: Timeline, progress: Progress, wait: KernelWait
) -> Json:
    """While the kernel is being compiled there is no progress, and the page asks again."""
    return job() if wait(position.setup.game) else {"progress": progress.model_dump()}


def _scan(
    position: Timeline, moves: Sequence[str], first: int, total: int, progress: Progress
) -> Json:
    positions = [position]
    for move in moves:
        positions.append(judge.after(positions[-1], move))
    analyses, suspects = [judge.analyse(each) for each in positions], list(progress.suspects)
    least = _SUSPECTED * position.setup.game.least_loss
    for index, (before, after) in enumerate(pairwise(analyses)):
        seat = positions[index].turn
        assert seat is not None
        loss = judge.loss_of(seat, before.win_chances, after.win_chances)
        if loss >= least and len(positions[index].moves()) > 1:
            suspects.append(Suspect(ply=first + index + 1, by=seat, loss=round(loss, 3)))
    suspects.sort(key=lambda each: -each.loss)
    seats = range(position.rules.players)
    kept = [[each for each in suspects if each.by == seat][:_SUSPECTS_A_SEAT] for seat in seats]
    later = Progress(scanned=first + len(positions), suspects=[s for own in kept for s in own])
    return {
        "first": first,
        "chances": [each.win_chances for each in analyses],
        "progress": later.model_dump() if later.scanned <= total or later.suspects else None,
    }


def _confirm(position: Timeline, move: str, suspect: Suspect, progress: Progress) -> Json:
    verdict, answer, marked = judge.judge(position, move), {}, list(progress.marked)
    if verdict.loss >= position.setup.game.least_loss:
        mistake = judge.explain(position, verdict)
        if verdict.loss >= _LEAST_UNEXPLAINED or mistake["reason"]["code"] != GENERAL:
            answer["mistake"] = {"ply": suspect.ply, **mistake}
            marked.append(suspect.by)
    left = [each for each in progress.suspects if each != suspect]
    if not left or len(marked) >= MOST_MARKS:
        return answer | {"progress": None}
    later = Progress(scanned=progress.scanned, suspects=left, marked=marked)
    return answer | {"progress": later.model_dump()}
