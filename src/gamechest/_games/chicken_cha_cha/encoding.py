"""Chicken Cha-Cha for learning agents. An observation holds every tile that has been shown."""

from collections.abc import Sequence

from gamechest._core.encoding import DiscreteEncoding, Part, Parts
from gamechest._core.infostate import InfoState
from gamechest._games.chicken_cha_cha.rules import ChickenChaCha, shown_so_far


class ChickenEncoding(DiscreteEncoding[ChickenChaCha]):
    @property
    def action_count(self) -> int:
        return self.rules.options.pictures

    def parts(self) -> dict[str, Part]:
        pictures = self.rules.options.pictures
        return {
            "shown": Part((pictures, pictures)),
            "wanted": Part(pictures),
            "ring": Part((2 * pictures, pictures)),
            "chickens": Part((self.players, 2 * pictures)),
            "feathers": Part(self.players, high=self.players),
        }

    def write(self, seen: InfoState, parts: Parts) -> None:
        view = seen.view
        for tile, picture in shown_so_far(seen).items():
            parts["shown"][tile - 1, picture] = 1
        ring, own = view["ring"], view["chickens"][self.seat]
        if view["target"] is not None:
            parts["wanted"][ring[view["target"]]] = 1
        parts["ring"][range(len(ring)), ring[own:] + ring[:own]] = 1
        for place, egg in enumerate(self.own_first(view["chickens"])):
            parts["chickens"][place, (egg - own) % len(ring)] = 1
        parts["feathers"][:] = [len(worn) for worn in self.own_first(view["feathers"])]

    def actions(self, moves: Sequence[str]) -> list[int]:
        return [int(move) - 1 for move in moves]


ENCODING = ChickenEncoding
