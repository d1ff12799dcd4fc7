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
from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import points_of, report, score
from gamechest._games.chess import stockfish
from gamechest._games.chess.history import replayed

TOP = gamechest.games()["chess"].levels
ELO = 2000


def to_move(state: pyspiel.State, actions: Sequence[int]) -> str:
    return pyspiel.chess.action_to_move(actions[0], state.board()).to_lan()


def to_actions(state: pyspiel.State, _match: gamechest.Match, move: str) -> list[int]:
    return [state.parse_move_to_action(move)]


def game_against(
    engine: SimpleEngine, think: float, seat: int, seed: int, spent: list[tuple[float, float]]
) -> float:
    """Our points. The CPU and wall seconds of our moves are added to `spent`."""
    match, top = gamechest.Match("chess"), gamechest.bot("chess", TOP, seed, think)
    while match.turn is not None:
        seen, cpu, wall = match.seen(match.turn), time.process_time(), time.monotonic()
        if match.turn == seat:
            move = top.choose(seen)
            spent.append((time.process_time() - cpu, time.monotonic() - wall))
        else:
            move = engine.play(replayed(seen), Limit(time=think), game=seed).move.uci()
        match.play(move)
    return points_of(match, seat)


def against_stockfish(run: Run) -> None:
    """The two take turns by the same wall clock, so a busy machine slows both alike."""
    if not stockfish.find():
        report("Stockfish", "skipped: it is not installed")
        return
    think, spent = 0.005 if run.is_small else 0.1, []
    with stockfish.running() as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": ELO})
        points = [
            game_against(engine, think, number % 2, run.seed + number, spent)
            for number in range(run.size(100, 2))
        ]
        name = engine.id["name"]
    cpu, wall = (1000 * statistics.fmean(times) for times in zip(*spent, strict=True))
    note = f"{name}; our moves took {wall:.0f} ms, with {cpu:.0f} ms of CPU"
    report(f"Stockfish {ELO} at {1000 * think:g} ms", score(points), "50%", note)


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
    parts={"stockfish": against_stockfish, "wac": win_at_chess},
)
