"""Which positions become practice, and which moves are right in them."""

from random import Random

import pytest

import gamechest
from gamechest._core.game import all_games
from gamechest._core.match import timeline_of
from gamechest._tables import judge
from gamechest._tables.players import practice, puzzles
from gamechest._tables.players.practice import Schedule
from gamechest._tables.results import winners
from tests.support.in_memory import KernelWorkers, in_event_loop
from tests.support.sampling import sampled

pytestmark = pytest.mark.slow

GAMES = {game.id: game for game in all_games() if game.analyse}


def chess_position(fen):
    return timeline_of(gamechest.Match("chess", position=fen))


def right_moves(puzzle):
    position = puzzle.position()
    return {move for move in position.moves() if puzzles.is_right(position, puzzle, move)}


def test_either_of_two_mates_is_right():
    position = chess_position("6k1/5ppp/8/8/8/q7/5PPP/3RR1K1 w - - 0 1")
    assert right_moves(puzzles.missed_chance(position, "h2h3")) == {"d1d8", "e1e8"}


def test_a_free_queen_is_a_puzzle_unless_she_took_it():
    position = chess_position("rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")
    assert right_moves(puzzles.missed_chance(position, "d2d3")) == {"f3g5"}
    assert puzzles.missed_chance(position, "f3g5") is None


def test_a_blunder_among_many_good_moves_is_no_puzzle():
    position = chess_position("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2")
    assert puzzles.missed_chance(position, "f1a6") is None


@pytest.mark.parametrize("game", GAMES)
@in_event_loop
async def test_a_beginner_gets_a_win_in_one_move_and_just_the_winning_moves_are_right(game):
    (puzzle,) = await practice.from_bots(KernelWorkers(), GAMES[game], 0, Random(1))
    position = puzzle.position()
    ends = {move: judge.after(position, move).outcome for move in position.moves()}
    winning = {move for move, end in ends.items() if end and position.turn in winners(end.ranks)}
    assert (puzzle.task, right_moves(puzzle)) == ("win", winning)
    assert 0 < len(winning) < len(ends)


@pytest.mark.parametrize("game", sampled(GAMES, "mancala", "checkers"))
@in_event_loop
async def test_the_move_that_was_played_is_answered_without_giving_the_best_away(game):
    workers, rng, found = KernelWorkers(), Random(1), []
    for _ in range(10):
        found = found or await practice.from_bots(workers, GAMES[game], 6, rng)
    (puzzle,) = found
    wrong, shown = [
        await practice.answer(workers, GAMES[game], puzzle, it) for it in (puzzle.played, None)
    ]
    assert (wrong["verdict"], wrong["line"][0]["move"]) == ("wrong", puzzle.played)
    assert wrong["reason"]["code"]
    assert (shown["verdict"], shown["line"][0]["move"]) == ("shown", puzzle.best)


def test_a_missed_position_comes_back_twice_and_a_second_try_changes_nothing():
    assert Schedule().after_try(True, 100).due is None
    missed = Schedule().after_try(False, 100)
    assert missed.after_try(True, 101) == missed == (700, 2)
    recovered = missed.after_try(True, 700)
    assert recovered.due == 700 + 2 * 86400
    assert recovered.after_try(False, 1e6) == (1e6 + 600, 2)
    assert recovered.after_try(True, 1e6).due is None
