"""Chess's part in the benchmark."""

import os
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

import chess
import pyspiel
from chess.engine import Limit, SimpleEngine

import gamechest
from benchmarks.strategy import chess_endings
from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import elo, points_of, report, score
from gamechest._games.chess import GAME, stockfish
from gamechest._games.chess.history import replayed

TOP = gamechest.games()["chess"].levels
ELO = 2400


def to_move(state: pyspiel.State, actions: Sequence[int]) -> str:
    return pyspiel.chess.action_to_move(actions[0], state.board()).to_lan()


def to_actions(state: pyspiel.State, _match: gamechest.Match, move: str) -> list[int]:
    return [state.parse_move_to_action(move)]


def game_against(
    engine: SimpleEngine,
    limit: Limit,
    ours: gamechest.Bot,
    seat: int,
    spent: list[tuple[float, float]],
) -> float:
    """Our points. The CPU and wall seconds of our moves are added to `spent`."""
    match = gamechest.Match("chess")
    while match.turn is not None:
        seen, cpu, wall = match.seen(match.turn), time.process_time(), time.monotonic()
        if match.turn == seat:
            move = ours.choose(seen)
            spent.append((time.process_time() - cpu, time.monotonic() - wall))
        else:
            move = engine.play(replayed(seen), limit, game=match).move.uci()
        match.play(move)
    return points_of(match, seat)


def against_stockfish(run: Run) -> None:
    """The two take turns by the same wall clock, on one thread each."""
    if not stockfish.find():
        report("Stockfish", "skipped: it is not installed")
        return
    think, spent = 0.005 if run.is_small else 0.1, []
    with stockfish.running() as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": ELO})
        points = [
            game_against(
                engine, Limit(time=think), gamechest.bot("chess", TOP, seed, think), seed % 2, spent
            )
            for seed in range(run.seed, run.seed + run.size(200, 2))
        ]
        name = engine.id["name"]
    cpu, wall = (1000 * statistics.fmean(times) for times in zip(*spent, strict=True))
    note = f"{name}; our moves took {wall:.0f} ms, with {cpu:.0f} ms of CPU"
    report(f"Stockfish {ELO} at {1000 * think:g} ms", score(points), "50%", note)


def ratings(run: Run) -> None:
    """Each level's performance against Stockfish, set as near as it goes to the rating on show.

    A limited Stockfish picks its move at a low depth and then waits out its time, so it is stopped
    a little past that depth. Far below its range, a rating comes from the ladder's steps instead.
    """
    if not stockfish.find():
        report("Ratings", "skipped: Stockfish is not installed")
        return
    with stockfish.running() as engine:
        reach = engine.options["UCI_Elo"]
        for level in run.levels or range(1, TOP + 1):
            shown = GAME.ratings[level - 1]
            if shown < reach.min - 300 or (run.is_small and shown > reach.min):
                continue
            theirs = min(max(shown, reach.min), reach.max)
            engine.configure({"UCI_LimitStrength": True, "UCI_Elo": theirs})
            limit = Limit(time=0.1, depth=3 + (theirs - reach.min) // 75)
            points = [
                game_against(engine, limit, gamechest.bot("chess", level, seed), seed % 2, [])
                for seed in range(run.seed, run.seed + run.size(60, 1))
            ]
            note = f"a performance of {theirs + elo(points):.0f}; the set-up says {shown}"
            report(f"level {level}, Stockfish {theirs}", score(points), note=note)


def win_at_chess(run: Run) -> None:
    suite = Path(os.environ.get("GAMECHEST_DATA", ""), "chess/wac.epd")
    if not suite.is_file():
        report("Win at Chess", "skipped: GAMECHEST_DATA has no chess/wac.epd")
        return
    think, missed, began = 0.05 if run.is_small else 1, [], time.process_time()
    lines = [line for line in suite.read_text("ascii").splitlines() if line.strip()]
    lines = lines[: run.size(len(lines), 10)]
    for line in lines:
        board, notes = chess.Board.from_epd(line)
        match = gamechest.Match("chess", position=board.fen())
        move = gamechest.bot("chess", TOP, run.seed, think).choose(match.seen(match.turn))
        if chess.Move.from_uci(move) not in notes["bm"]:
            missed.append(notes["id"].removeprefix("WAC."))
    cpu = (time.process_time() - began) / len(lines)
    note = f"{cpu:.2f} s of CPU each; missed {' '.join(missed) or 'none'}"
    solved = f"{len(lines) - len(missed)} of {len(lines)}"
    report(f"Win at Chess at {think:g} s", solved, "270 of 300", note)


CONTEST = Contest(
    game="chess",
    peer="chess",
    to_actions=to_actions,
    to_move=to_move,
    playouts_target=40,
    peer_players=(1, 0),
    parts={
        "stockfish": against_stockfish,
        "ratings": ratings,
        "endings": chess_endings.measure,
        "wac": win_at_chess,
    },
)
