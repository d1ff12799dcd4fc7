"""What must hold of the reasons that a review gives against a move."""

import re
from random import Random
from typing import NamedTuple

from gamechest import Match
from gamechest._core import i18n
from gamechest._core.game import find_game
from gamechest._core.match import timeline_of
from gamechest._core.mistakes import Comparison
from gamechest._tables import judge
from tests.support.hints import after

HASTY = 0.02
"""An effort for thousands of searches. A reason must be true of whatever line they find."""


class Scene(NamedTuple):
    """The line that a reason shows, played out again through the public `Match`."""

    seat: int
    moves: list[str]
    matches: list[Match]
    """Before the first move, and after each."""
    played: Match
    better: Match
    """With `played`, the game one move on."""

    @property
    def start(self):
        return self.matches[0]

    @property
    def end(self):
        return self.matches[-1]

    @property
    def movers(self):
        return [match.turn for match in self.matches[:-1]]

    def is_won_by(self, seat):
        return self.end.outcome.ranks[seat] == 1 and self.end.outcome.ranks.count(1) == 1

    def is_drawn(self):
        return set(self.end.outcome.ranks) == {1}


def explained(match, effort, played, better=None):
    """The reason against a move with its scene, or None if the search likes the move.

    With `better`, both are the first moves of a line, so that no search can choose otherwise.
    """
    position = timeline_of(match)
    if better:
        lines = (judge.line_of(position, each.split(), effort) for each in (played, better))
        case = Comparison(position.rules, position.state, match.turn, *lines)
        move, best, why = (
            played.split()[0],
            better.split()[0],
            position.setup.game.mistake_reason(case),
        )
    elif (verdict := judge.judge(position, played, effort)).loss:
        move, best, why = played, verdict.best, judge.reason_for(position, verdict, effort)
    else:
        return None
    moves, matches = [frame.step.move for frame in why.shown], [match]
    for each in moves:
        matches.append(after(matches[-1], each))
    assert moves[0] == (best if why.code.startswith("misses") else move)
    assert timeline_of(matches[-1]).state == why.shown[-1].state
    return why, Scene(match.turn, moves, matches, after(match, move), after(match, best))


def check_reasons(game, holds, examples, matches):
    """Asks `holds(scene, code, **facts)` of each example, and of a random move in each match.

    `examples` has by code a match, and what `explained` takes of it. A code that `holds` does not
    know fails, and so does a sentence that never comes up.
    """
    folder, given, rng = find_game(game).folder, set(), Random(0)

    def check(match, effort, move, *chosen):
        if not (found := explained(match, effort, move, *chosen)):
            return None
        why, scene = found
        context = f"{move}: {why.code} {why.facts} {scene.moves}\n{match.seen(0).options}\n{match}"
        assert holds(scene, why.code, **why.facts), context
        for language in i18n.PLURAL_FORM:
            _check_words(i18n.read(folder, language), why)
        given.add(why.code)
        return why.code

    for code, (match, *moves) in examples.items():
        assert (found := check(match, 0.3, *moves)) == code, f"{found} for {code}"
    for match in matches:
        check(match, HASTY, rng.choice(match.moves()))
    keys = (key.split(".") for key in i18n.read(folder, "en"))
    written = {key[1] for key in keys if key[0] == "mistake"}
    assert given == written, written - given


def _check_words(words, why):
    for key in (f"mistake.{why.code}", f"mistake.{why.code}.yours"):
        wanted = set(re.findall(r"\{(\w+)\}", str(words.get(key, "")))) - {"name"}
        assert wanted <= why.facts.keys()
    for name, value in why.facts.items():
        assert isinstance(value, int) or f"fact.{name}.{value}" in words
