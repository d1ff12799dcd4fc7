"""A bot at a distant table, from game to game."""

import time
from contextlib import closing
from functools import cache, partial

from gamechest._cli.own_bot import OwnBot
from gamechest._cli.remote_table import RemoteTable, Unreachable
from gamechest._core.errors import GamechestError, printable
from gamechest._core.game import all_games, find_game
from gamechest._core.match import seen_from_json
from gamechest._core.setup import set_up
from gamechest._core.types import Json

_RETRY_SECONDS = 1
_HIGHEST_LEVEL = max(game.levels for game in all_games())
_TOO_LATE = ("stale", "game_over", "not_your_seat", "out_of_turn")
"""The table changed while the bot thought."""


class Guest:
    def __init__(self, table: RemoteTable, entrant: str, name: str | None) -> None:
        self._table, self._news = table, ""
        self._bot_for = cache(partial(_bot_for, entrant))
        # Loaded first, so that a bot that cannot be takes no seat.
        own = self._bot_for(table.ask()["game"])
        self._name = name or own.name[:1].upper() + own.name[1:]

    def play_until_interrupted(self) -> None:
        try:
            self._sit()
            while True:
                try:
                    self._follow()
                except Unreachable:
                    self._say("The table does not answer. Trying again…")
                    time.sleep(_RETRY_SECONDS)
        except KeyboardInterrupt:
            pass
        finally:
            self._leave()

    def _sit(self) -> None:
        self._table.key = self._table.ask("/join", {"name": self._name})["key"]

    def _leave(self) -> None:
        if self._table.key:
            try:
                self._table.ask("/leave", {})
                self._say("The bot has left, and its seat is open.")
            except Unreachable:
                self._say("The table does not answer, so its host must give the seat away.")
            except GamechestError:  # it has been sent away, or the table is gone
                pass

    def _follow(self) -> None:
        """Until the connection breaks, or the bot gives up its key for a new one."""
        if not self._table.key:
            self._sit()
        with closing(self._table.changes()) as changes:
            for told in changes:
                # A snapshot from the socket may be old by now, so it only prompts a look.
                if told and not told["moves"] and told["you"]:
                    self._report(told)
                elif self._take_turn(self._table.ask()):
                    return

    def _take_turn(self, now: Json) -> bool:
        self._report(now)
        if now["moves"]:
            self._move(now)
        elif not now["you"] and not now["outcome"] and {"open": True} in now["seats"]:
            # A new game has a seat for it, but was begun without it.
            self._table.ask("/leave", {})
            self._table.key = None
            return True
        return False

    def _move(self, now: Json) -> None:
        seat = now["turn"]
        try:
            told, shown = (self._table.ask(f"{path}?seat={seat}") for path in ("/events", ""))
            if told["at"] == shown["at"] == now["at"]:
                setup = set_up(now["game"], len(now["seats"]), now["options"])
                seen = seen_from_json(setup, seat, shown["view"], told["events"])
                move = self._bot_for(now["game"]).choose(seen)
                self._table.ask("/moves", {"at": now["at"], "move": move})
        except GamechestError as error:
            if error.code not in _TOO_LATE:
                raise

    def _report(self, now: Json) -> None:
        game = f"Game {now['match']}, {find_game(now['game']).title}"
        if not now["you"]:
            self._say(f"{game}: the bot has no seat, and waits for one.")
        elif now["outcome"]:
            ranks = now["outcome"]["ranks"]
            result = (
                "loses"
                if ranks[now["you"][0]] > 1
                else "wins"
                if ranks.count(1) == 1
                else "shares first place"
            )
            self._say(f"{game}: the bot {result}.")
        else:
            self._say(f"{game}: {self._name} has seat {now['you'][0]}. Ctrl-C leaves.")

    def _say(self, news: str) -> None:
        if news != self._news:
            print(printable(news), flush=True)
        self._news = news


def _bot_for(entrant: str, game_id: str) -> OwnBot:
    """A level is no higher than the game's own top, since the table may go on to another game."""
    game = find_game(game_id)
    is_too_high = entrant.isdecimal() and game.levels < int(entrant[:9]) <= _HIGHEST_LEVEL
    return OwnBot(str(game.levels) if is_too_high else entrant, game)
