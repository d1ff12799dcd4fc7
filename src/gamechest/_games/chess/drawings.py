"""The chessmen, which python-chess supplies."""

import re
from functools import partial
from importlib import import_module

_KINDS = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q", "king": "k"}
_SYMBOLS = {f"black-{kind}": letter for kind, letter in _KINDS.items()} | {
    f"white-{kind}": letter.upper() for kind, letter in _KINDS.items()
}


def _chessman(symbol: str) -> str:
    shapes = import_module("chess.svg").PIECES[symbol]
    shapes = re.sub(r'style="([^"]*)"', _as_attributes, shapes)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">{shapes}</svg>'


def _as_attributes(style: re.Match[str]) -> str:
    """The page's security policy forbids `style`."""
    declarations = re.findall(r"([\w-]+)\s*:\s*([^;]+)", style[1])
    return " ".join(f'{name}="{value.strip()}"' for name, value in declarations)


CHESSMEN = {name: partial(_chessman, symbol) for name, symbol in _SYMBOLS.items()}
"""`white-king`, `black-pawn` and so on."""
