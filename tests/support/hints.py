"""What must hold of every game's hints."""

from random import Random

import gamechest
from gamechest._core import i18n
from gamechest._core.game import find_game
from gamechest._core.match import timeline_of
from tests.support.cases import cases

LONGEST = 60
"""Characters that fit two lines on a phone."""


def under_house_rules(game, long, **usual):
    """A match for each set of house rules: with every number of players if `long`, or else one."""
    by_options, rng = {}, Random(game)
    for players, options in cases(game):
        by_options.setdefault(str(options), []).append((players, options))
    for tables in by_options.values():
        for players, options in tables if long else [rng.choice(tables)]:
            yield gamechest.Match(game, players, usual | options, seed=rng.getrandbits(32))


def positions(matches, levels=(0, 2), every=1, plies=400):
    """Plays matches on by bots, giving each at one turn in `every`."""
    rng = Random(0)
    for match in matches:
        bot = gamechest.bot(timeline_of(match).setup.game.id, rng.choice(levels), seed=0)
        for _ in range(plies):
            if match.turn is None:
                break
            if rng.randrange(every) == 0:
                yield match
            match.play(bot.choose(match.seen(match.turn)))


def some_moves(matches, most):
    """Each match with its first move, and with others at random."""
    rng = Random(0)
    for match in matches:
        first, *others = match.moves()
        for move in [first, *rng.sample(others, min(most - 1, len(others)))]:
            yield match, move


def check_reasons(game, holds, *trials):
    """Asks `holds(match, move, code, **facts)` of each match and move in the `trials`.

    A code that `holds` does not know fails, and so does a sentence that never comes up.
    """
    found, given = find_game(game), set()
    for match, move in (each for some in trials for each in some):
        why = found.hint_reason(match.seen(match.turn), move)
        options = match.seen(0).options
        assert holds(match, move, why.code, **why.facts), f"{move}: {why}\n{options}\n{match}"
        said = found.translate(f"hint.{why.code}", name="Grandpa", **why.facts)
        assert said[0].islower()
        assert len(said) <= LONGEST, said
        given.add(f"hint.{why.code}")
    written = {key for key in i18n.read(found.folder, "en") if key.startswith("hint.")}
    assert given == written, written - given


def after(match, move):
    later = match.copy()
    later.play(move)
    return later


def check_twins(match, moves):
    """Move by move, a twin that differs only in what the mover has not seen gets the same hint."""
    game, differing = timeline_of(match).setup.game, 0
    for seed in range(moves):
        seen = match.seen(match.turn)
        twin = seen.imagine(seed)
        differing += timeline_of(twin).state != timeline_of(match).state
        hints = [
            (
                gamechest.bot(game.id, game.levels, seed).choose(each),
                [game.hint_reason(each, move) for move in each.moves[:12]],
            )
            for each in (seen, twin.seen(seen.seat))
        ]
        assert hints[0] == hints[1]
        match.play(hints[0][0])
    assert differing > moves / 2
