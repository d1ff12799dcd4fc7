"""An encoding's observations and actions, as Gymnasium describes them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gamechest._core.encoding import BoxEncoding, DiscreteEncoding, Encoding


class MaskedDiscrete(spaces.Discrete):
    """It samples only what its `mask` allows, unless it is told otherwise."""

    mask: NDArray[np.int8] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        is_told = mask is not None or probability is not None
        return super().sample(mask if is_told else self.mask, probability)


def action_space(
    encoding: Encoding[Any], discrete: type[Any] = spaces.Discrete
) -> spaces.Space[Any]:
    if isinstance(encoding, BoxEncoding):
        return spaces.Box(*np.array(list(encoding.limits.values()), np.float32).T)
    assert isinstance(encoding, DiscreteEncoding)
    space: spaces.Space[Any] = discrete(encoding.action_count)
    return space


def observation_space(encoding: Encoding[Any]) -> spaces.Dict:
    parts: dict[str, spaces.Space[Any]] = {"observation": spaces.Box(*encoding.bounds())}
    if isinstance(encoding, DiscreteEncoding):
        parts["action_mask"] = spaces.Box(0, 1, (encoding.action_count,), np.int8)
    return spaces.Dict(parts)
