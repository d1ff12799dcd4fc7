"""Practice: where its positions come from, how a try is answered, and when one comes back."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from gamechest._bots.bot import KernelWait
from gamechest._core.errors import GamechestError
from gamechest._core.frames import Frame
from gamechest._core.game import Game
from gamechest._core.match import Seen
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._tables import judge
from gamechest._tables.interfaces import Workers
from gamechest._tables.players import puzzles
from gamechest._tables.players.puzzles import Puzzle

T = TypeVar("T")

_MOST_FROM_A_GAME = 2
_SOLVED_A_STAGE = 3
_HIGHEST_BOT = 6
_GAMES_FOR_A_WIN = 200
_AFTER_A_MISS, _AFTER_A_RECOVERY = 10 * 60, 2 * 24 * 60 * 60


class Schedule(NamedTuple):
    due: float | None = 0
    """When it is next to be tried. It is 0 for a new one, and None once it is learnt."""
    owed: int = 1
    """How many more times it has to be got right."""

    def after_try(self, is_right: bool, now: float) -> "Schedule":
        """Only the first try counts, each time that it comes up."""
        if self.due is None or self.due > now:
            return self
        if not is_right:
            return Schedule(now + _AFTER_A_MISS, 2)
        return Schedule(now + _AFTER_A_RECOVERY, 1) if self.owed > 1 else Schedule(None, 0)


async def from_own_game(
    workers: Workers, timeline: Timeline, seats: Collection[int], most: int = _MOST_FROM_A_GAME
) -> list[Puzzle]:
    """In short jobs, so that it holds up no table."""
    game, found = timeline.setup.game, list[Puzzle]()
    for position, played in await _run(workers, game, puzzles.suspects, timeline, seats):
        puzzle = await _run(workers, game, puzzles.missed_chance, position, played)
        # A chance that stays open for several moves is one lesson.
        if puzzle and puzzle.best not in [each.best for each in found]:
            found.append(puzzle)
        if len(found) == most:
            break
    return found


async def from_bots(workers: Workers, game: Game, solved: int, rng: Random) -> list[Puzzle]:
    """First wins in one move, and then what ever stronger bots have missed. It may find none."""
    level = min(_HIGHEST_BOT, solved // _SOLVED_A_STAGE)
    if level:
        timeline = await _run(workers, game, puzzles.bots_game, game, level, rng.getrandbits(32))
        return await from_own_game(workers, timeline, range(timeline.rules.players), most=1)
    return await _run(workers, game, _wins_in_one, game, rng.getrandbits(32))


def _wins_in_one(game: Game, seed: int) -> list[Puzzle]:
    """In some games few endings leave a choice, so most tries are at random, which is quick."""
    for number in range(_GAMES_FOR_A_WIN):
        if puzzle := puzzles.win_in_one(
            puzzles.bots_game(game, 0 if number % 8 else 2, seed + number)
        ):
            return [puzzle]
    return []


def task_json(puzzle: Puzzle) -> Json:
    """The position, with the move that led to it, and nothing of the answer."""
    position = puzzle.position()
    rules, last = position.rules, position.plies()[-1]
    is_move = position.count_moves() > 0
    return {
        "task": puzzle.task,
        "options": rules.options.model_dump(),
        "players": rules.players,
        "turn": position.turn,
        "view": rules.view(position.state, None),
        "moves": position.moves(),
        "before": is_move and rules.view(position.state_after(last.start), None),
        "last": is_move and judge.line_json(rules, position.frames[last.start :])[0],
    }


async def answer(workers: Workers, game: Game, puzzle: Puzzle, move: str | None) -> Json:
    """Judges a move, and gives the play to show. With no move, it shows the best."""
    legal = move if move is None else puzzle.position().parse(move)
    return await _run(workers, game, _answer, puzzle, legal)


def _answer(puzzle: Puzzle, move: str | None) -> Json:
    position = puzzle.position()
    game, seat = position.setup.game, position.turn
    assert game.hint_reason
    assert seat is not None
    line: Sequence[Frame]
    if move is None or puzzles.is_right(position, puzzle, move):
        line = [position.move_frame(move or puzzle.best)]
        reason = asdict(game.hint_reason(Seen(position, seat), move or puzzle.best))
        verdict = "shown" if move is None else "right"
        return {"verdict": verdict, "reason": reason, "line": judge.line_json(position.rules, line)}
    line, why = _refutation(position, puzzle, move)
    return {"verdict": "wrong", "reason": why, "line": judge.line_json(position.rules, line)}


def _refutation(
    position: Timeline, puzzle: Puzzle, move: str
) -> tuple[Sequence[Frame], Json | None]:
    """The move and the replies to it. The best move is never among them: she may try again."""
    reply = judge.analyse(judge.after(position, move), judge.CAREFUL).move
    line = judge.line_of(position, [move, reply], 1)(2)
    if puzzle.task == "win":
        return line, None
    why = judge.reason_for(position, judge.Verdict(move, puzzle.best, reply, (), (), 0))
    is_longer = why.shown[0].step.move == move and len(why.shown) > len(line)
    return why.shown if is_longer else line, {"code": why.code, "facts": why.facts}


async def _run(workers: Workers, game: Game, job: Callable[..., T], *args: object) -> T:
    done = await workers.search(partial(_once_loaded, game, partial(job, *args)))
    if not done:
        raise GamechestError("warming_up", "The coach is getting ready. Try again in a moment.")
    return done[0]


def _once_loaded(game: Game, job: Callable[[], T], wait: KernelWait) -> list[T]:
    return [job()] if wait(game) else []
