"""The chessmen, which python-chess supplies."""

import re
from importlib import import_module

_KINDS = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q", "king": "k"}
_SYMBOLS = {f"black-{kind}": letter for kind, letter in _KINDS.items()} | {
    f"white-{kind}": letter.upper() for kind, letter in _KINDS.items()
}


def chessman(name: str) -> str | None:
    """The SVG of `white-king`, `black-pawn` and so on."""
    if name not in _SYMBOLS:
        return None
    shapes = import_module("chess.svg").PIECES[_SYMBOLS[name]]
    shapes = re.sub(r'style="([^"]*)"', _as_attributes, shapes)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">{shapes}</svg>'


def _as_attributes(style: re.Match[str]) -> str:
    """The page's security policy forbids `style`."""
    declarations = re.findall(r"([\w-]+)\s*:\s*([^;]+)", style[1])
    return " ".join(f'{name}="{value.strip()}"' for name, value in declarations)
