"""Between one turn's moves and an agent's actions, which are numbered or continuous."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._core.encoding import BoxEncoding, DiscreteEncoding, Encoding, Numbers
from gamechest._core.errors import IllegalMove, quoted
from gamechest._core.game import find_game
from gamechest._core.rules import Rules
from gamechest._core.validation import is_integer

_MAX_LISTED = 12


def masked_action(action: int, allowed: Iterable[int]) -> IllegalMove:
    legal = sorted(allowed)
    listed = ", ".join(map(str, legal[:_MAX_LISTED])) + "…" * (len(legal) > _MAX_LISTED)
    message = f"Action {action} is not legal now. The action mask allows {listed or 'none'}."
    return IllegalMove("masked_action", message)


def in_game(number: int, refusal: IllegalMove) -> IllegalMove:
    return IllegalMove(refusal.code, f"Game {number} of the batch: {refusal}", {"game": number})


class DiscreteActions:
    def __init__(self, encoding: DiscreteEncoding[Any], moves: tuple[str, ...]) -> None:
        self._count = encoding.action_count
        self._moves = dict(zip(encoding.actions(moves), moves, strict=True))

    def mask(self) -> dict[str, NDArray[np.int8]]:
        mask = np.zeros(self._count, np.int8)
        mask.put(list(self._moves), 1)
        return {"action_mask": mask}

    def move_of(self, action: object) -> str:
        if isinstance(action, np.ndarray) and action.shape == ():
            action = action.item()
        if not is_integer(action) or not 0 <= action < self._count:
            message = f"An action is a whole number from 0 to {self._count - 1}"
            raise IllegalMove("bad_action", f"{message}, not {quoted(action)}.")
        if action not in self._moves:
            raise masked_action(action, self._moves)
        return self._moves[action]

    def action_of(self, move: str) -> int:
        return next(action for action, legal in self._moves.items() if legal == move)


class ContinuousActions:
    """There is no mask: every point of the space is legal."""

    def __init__(self, encoding: BoxEncoding[Any]) -> None:
        self._encoding = encoding

    def mask(self) -> dict[str, NDArray[np.int8]]:
        return {}

    def move_of(self, action: object) -> str:
        names = self._encoding.limits
        try:
            values = np.asarray(action)
        except ValueError:  # rows of unequal length
            values = np.empty(0)
        if values.shape != (len(names),) or values.dtype.kind not in "iuf":
            message = f"An action is the numbers [{', '.join(names)}], not {quoted(action)}."
            raise IllegalMove("bad_action", message)
        return self._encoding.move(values.tolist())

    def action_of(self, move: str) -> Numbers:
        return np.array(self._encoding.values(move), np.float32)


Actions = DiscreteActions | ContinuousActions


def actions_for(encoding: Encoding[Any], moves: tuple[str, ...]) -> Actions:
    if isinstance(encoding, BoxEncoding):
        return ContinuousActions(encoding)
    assert isinstance(encoding, DiscreteEncoding)
    return DiscreteActions(encoding, moves)


@lru_cache(maxsize=256)
def encoding_for(game: str, rules: Rules[Any, Any], seat: int) -> Encoding[Any]:
    return find_game(game).encoding()(rules, seat)
