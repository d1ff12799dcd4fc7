"""How truly a review marks mistakes in Chess, with Stockfish as the judge.

The games are between levels 2 to 5, and the marks come from the code that a table's review runs.
Stockfish scores every position, and Lichess's curve turns its centipawns into points in a hundred.
A move loses the points between the position before it and the one after, or none if it is
Stockfish's own choice.
"""

import argparse
import json
import math
import sys
import time
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from random import Random
from unittest.mock import patch

import chess
import chess.engine

import gamechest
from gamechest._bots.bot import load_kernel
from gamechest._core.game import find_game
from gamechest._core.match import timeline_of
from gamechest._games.chess import stockfish
from gamechest._lab.stats import share
from gamechest._tables import review

LEVELS = range(2, 6)
REAL_LOSS, GREAT_LOSS = 8, 25
LICHESS_SLOPE = 0.00368208
"""From https://lichess.org/page/accuracy."""


def play(seed: int) -> list[str]:
    match, rng = gamechest.Match("chess"), Random(seed)
    bots = [gamechest.bot("chess", rng.choice(LEVELS), rng.getrandbits(32)) for _ in range(2)]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seen(match.turn)))
    return [move for _, move in match.history]


def judge(moves: list[str], depth: int) -> list[tuple[float, str | None]]:
    """White's points, and the best move, in each position from the first to the last."""
    board, verdicts = chess.Board(), []
    with stockfish.running() as engine:
        for move in moves:
            found = engine.analyse(board, chess.engine.Limit(depth=depth))
            centipawns = found["score"].white().score(mate_score=10_000)
            points = 100 / (1 + math.exp(-LICHESS_SLOPE * centipawns))
            verdicts.append((points, found["pv"][0].uci()))
            board.push_uci(move)
    return [*verdicts, (100 * (not board.turn) if board.is_checkmate() else 50, None)]


def judged_game(seed: int, depth: int, cache: Path | None) -> dict:
    lines = cache.read_text().splitlines() if cache and cache.exists() else []
    for game in map(json.loads, lines):
        if (game["seed"], game["depth"]) == (seed, depth):
            return game
    moves = play(seed)
    game = {"seed": seed, "depth": depth, "moves": moves, "verdicts": judge(moves, depth)}
    if cache:
        with cache.open("a") as file:
            print(json.dumps(game), file=file)
    return game


def losses_of(game: dict) -> list[float]:
    """The points that each move lost."""
    losses = []
    for ply, move in enumerate(game["moves"]):
        (before, best), (after, _) = game["verdicts"][ply : ply + 2]
        losses.append(0 if move == best else (before - after) * (-1 if ply % 2 else 1))
    return losses


def marks_of(moves: list[str]) -> list[dict]:
    match = gamechest.Match("chess")
    for move in moves:
        match.play(move)
    progress, marks = {}, []
    while progress is not None:
        job = review.next_job(timeline_of(match), [], review.Progress.model_validate(progress))
        answer = job(load_kernel)
        marks += [answer["mistake"]] if "mistake" in answer else []
        progress = answer["progress"]
    return marks


def report(what: str, hits: list[bool]) -> None:
    figures = hits and "{value:.1%} ({low:.0%}–{high:.0%})".format(**share(sum(hits), len(hits)))
    print(f"{what}: {sum(hits)} of {len(hits)}, {figures or 'no share'}; target 90%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--depth", type=int, default=16, help="of Stockfish's search")
    parser.add_argument("--cache", type=Path, help="a file that keeps games and verdicts by seed")
    parser.add_argument("--python", action="store_true", help="review as the pocket edition does")
    asked = parser.parse_args()
    if not stockfish.find():
        parser.exit(message="Skipped: Stockfish is not installed.\n")
    find_game("chess").kernel.load()
    true, found, reasons, seconds = [], [], Counter(), 0.0
    for seed in range(asked.seed, asked.seed + asked.games):
        game = judged_game(seed, asked.depth, asked.cache)
        started, losses = time.process_time(), losses_of(game)
        with patch.dict(sys.modules, numba=None) if asked.python else nullcontext():
            marks = marks_of(game["moves"])
        seconds += time.process_time() - started
        marked = [losses[mark["ply"] - 1] for mark in marks]
        true += [loss >= REAL_LOSS for loss in marked]
        found += [max(losses) in marked] if max(losses) >= GREAT_LOSS else []
        reasons.update(mark["reason"]["code"] for mark in marks)
    report(f"Marked moves that lose {REAL_LOSS} points or more", true)
    report(f"Games whose worst mistake, of {GREAT_LOSS} points or more, is marked", found)
    print("Reasons:", ", ".join(f"{code} {count}" for code, count in reasons.most_common()))
    print(f"A review takes {seconds / asked.games:.1f} CPU seconds")


if __name__ == "__main__":
    main()
