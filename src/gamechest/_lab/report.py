"""The public report of a simulation."""

from typing import Any

from gamechest._lab import report_formats
from gamechest._lab.jobs import Job, Tally
from gamechest._lab.stats import Stats


class Report(Stats):
    """`sum(wins) + draws + unfinished == games`."""

    def to_dict(self) -> dict[str, Any]:
        """All of it ready for JSON, with `shares` and `length`, which have their intervals."""
        return report_formats.as_json({"": self})

    def __str__(self) -> str:
        return report_formats.table({"": self})


def report_of(job: Job, tally: Tally, is_interrupted: bool) -> Report:
    seats = len(job.bots)
    wins, bot_wins, draws, unfinished = [0] * seats, [0] * seats, 0, 0
    for (shift, winners), games in tally.results.items():
        if winners.bit_count() == 1:
            wins[seat := winners.bit_length() - 1] += games
            bot_wins[(seat - shift) % seats] += games
        elif winners:
            draws += games
        else:
            unfinished += games
    return Report(
        game=job.setup.game.id,
        options=job.setup.rules.options.model_dump(),
        bots=tuple(bot.name for bot in job.bots),
        seed=job.seed,
        rotate=job.rotate,
        games=tally.lengths.total(),
        moves=sum(moves * games for moves, games in tally.lengths.items()),
        wins=tuple(wins),
        bot_wins=tuple(bot_wins),
        draws=draws,
        unfinished=unfinished,
        interrupted=is_interrupted,
        lengths=dict(sorted(tally.lengths.items())),
    )
