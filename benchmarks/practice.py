"""Whether Stockfish agrees with the chess positions that Practice finds.

Bots of levels 2 to 5 stand in for people. Every legal move of a position is judged as a try at it
would be. Stockfish agrees if each accepted move is within half a pawn of its best or keeps a forced
mate, and the move that was played does neither.
"""

import argparse
import asyncio
import time
from collections.abc import Iterator
from itertools import count, islice

import chess
import chess.engine

import gamechest
from benchmarks.coach import play
from gamechest._core.game import find_game
from gamechest._core.match import timeline_of
from gamechest._games.chess import stockfish
from gamechest._lab.stats import share
from gamechest._tables.players import practice, puzzles
from gamechest._tables.players.puzzles import Puzzle
from tests.support.in_memory import KernelWorkers

HALF_A_PAWN, MATE = 50, 100_000


def positions(first_seed: int, seconds: list[float]) -> Iterator[Puzzle]:
    """The CPU seconds that each game took to look through are added to `seconds`."""
    for seed in count(first_seed):
        match = gamechest.Match("chess")
        for move in play(seed):
            match.play(move)
        began = time.process_time()
        found = asyncio.run(practice.from_own_game(KernelWorkers(), timeline_of(match), [seed % 2]))
        seconds.append(time.process_time() - began)
        yield from found


def disagreement(engine: chess.engine.SimpleEngine, puzzle: Puzzle, depth: int) -> str | None:
    position = puzzle.position()
    board = chess.Board(position.rules.write_position(position.state))

    def search(only: str | None = None) -> tuple[int, str]:
        moves = only and [chess.Move.from_uci(only)]
        found = engine.analyse(board, chess.engine.Limit(depth=depth), root_moves=moves)
        return found["score"].relative.score(mate_score=MATE), found["pv"][0].uci()

    best, choice = search()

    def is_good(move: str) -> bool:
        score = best if move == choice else search(move)[0]
        return score >= best - HALF_A_PAWN or score > MATE // 2

    accepted = [move for move in position.moves() if puzzles.is_right(position, puzzle, move)]
    faults = [f"{move} is accepted" for move in accepted if not is_good(move)]
    faults += [f"{puzzle.played} was good"] * is_good(puzzle.played)
    return f"{board.fen()}: {', '.join(faults)}; Stockfish plays {choice}" if faults else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--depth", type=int, default=16, help="of Stockfish's search")
    asked = parser.parse_args()
    if not stockfish.find():
        parser.exit(message="Skipped: Stockfish is not installed.\n")
    find_game("chess").kernel.load()
    agreed, seconds = 0, []
    with stockfish.running() as engine:
        for puzzle in islice(positions(asked.seed, seconds), asked.positions):
            if fault := disagreement(engine, puzzle, asked.depth):
                print(fault, flush=True)
            agreed += not fault
    figures = "{value:.0%} ({low:.0%}–{high:.0%})".format(**share(agreed, asked.positions))
    print(f"Stockfish agrees with {agreed} of {asked.positions}, {figures}; target 95%")
    each = sum(seconds) / len(seconds)
    print(f"They are from {len(seconds)} games, at {each:.1f} CPU seconds a game")


if __name__ == "__main__":
    main()
