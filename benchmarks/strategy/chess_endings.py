"""Won chess endings, which the top level must win against the best defence and the fifty moves."""

import statistics
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import chess
from chess.engine import Limit, SimpleEngine

import gamechest
from benchmarks.strategy import lone_king
from benchmarks.strategy.contest import Run
from benchmarks.strategy.results import report
from gamechest._games.chess import stockfish

TOP = gamechest.games()["chess"].levels
_ENDINGS = {
    "Q": ("a queen", 7),
    "R": ("a rook", 12),
    "BB": ("two bishops", 15),
    "P": ("a pawn", 18),
}
"""With the fewest moves to mate, so that the easy positions are left out."""
_CLEARLY_WON = 500
"""In centipawns, by Stockfish."""


def played_out(board: chess.Board, defend: Callable[[str], str], seed: int) -> gamechest.Match:
    """The top level has White."""
    match, top = gamechest.Match("chess", position=board.fen()), gamechest.bot("chess", TOP, seed)
    while match.turn is not None:
        match.play(defend(match.position) if match.turn else top.choose(match.seen(0)))
    return match


def _against_a_lone_king(men: str, run: Run) -> None:
    name, fewest = _ENDINGS[men]
    count, extra, missed = run.size(30, 1), [], []
    for board in islice(lone_king.won_positions(men, Random(run.seed), fewest), count):
        match = played_out(board, lone_king.best_defence, run.seed)
        if match.outcome.ranks == (1, 2):
            extra.append((len(match.history) + 1) // 2 - lone_king.moves_to_mate(board))
        else:
            missed.append(board.fen())
    mean, most = statistics.fmean(extra or [0]), max(extra, default=0)
    note = f"{mean:.1f} moves more than the fewest, at most {most}"
    report(f"mates with {name}", f"{len(extra)} of {count}", "all", "; ".join([note, *missed]))


def _won_pawn_endings(engine: SimpleEngine, rng: Random) -> Iterator[chess.Board]:
    """Two to five pawns a side, with White level or one up, and none past the middle."""
    while True:
        board, theirs = chess.Board(None), rng.randint(2, 4)
        whites = ["K", *"P" * (theirs + rng.randrange(2))]
        for men, half in ((whites, range(8, 32)), (["k", *"p" * theirs], range(32, 56))):
            for symbol, square in zip(men, rng.sample(half, len(men)), strict=True):
                board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid():
            verdict = engine.analyse(board, Limit(nodes=200_000))["score"].white()
            if verdict.score(mate_score=10_000) >= _CLEARLY_WON:
                yield board


def _with_pawns_on_both_sides(run: Run) -> None:
    count = run.size(30, 1)
    with stockfish.running() as engine:

        def defend(position: str) -> str:
            return engine.play(chess.Board(position), Limit(nodes=100_000)).move.uci()

        boards = islice(_won_pawn_endings(engine, Random(run.seed)), count)
        missed = [
            b.fen() for b in boards if played_out(b, defend, run.seed).outcome.ranks != (1, 2)
        ]
    report(
        "pawn endings against Stockfish",
        f"{count - len(missed)} of {count}",
        "all",
        "; ".join(missed),
    )


def measure(run: Run) -> None:
    for men in "Q" if run.is_small else _ENDINGS:
        _against_a_lone_king(men, run)
    if stockfish.find() and not run.is_small:
        _with_pawns_on_both_sides(run)
