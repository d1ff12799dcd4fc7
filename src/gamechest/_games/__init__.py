"""The catalogue, in shelf order. A new game is a folder beside this file and a line here."""

from importlib import import_module

from gamechest._core.game import register

_FOLDERS = (
    "chicken_cha_cha",
    "mexican_train",
    "mancala",
    "pop_race",
    "tension_bar",
    "chinese_checkers",
    "checkers",
    "chess",
    "snakes_and_ladders",
    "michigan_rummy",
    "tiddlywinks",
)

register(*(import_module(f"{__name__}.{folder}").GAME for folder in _FOLDERS))
