"""Tension Bar: take a disk without moving the bar. Chance answers with where all came to rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from gamechest._core.ascii_grid import ascii_grid
from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Outcome, event, ranked
from gamechest._games.tension_bar.pack import (
    DRAWN_BACK,
    MM,
    RADII,
    WIDTH,
    Disk,
    Pack,
    contacts,
    free_arc,
    looks,
)

MARK = 20
"""One mark of the gauge, 0.2 mm. The bar may travel this far in a turn, and no further."""


class TensionOptions(Options):
    disks_per_size: Literal[20, 10] = 20
    penalty: Literal[3, 0] = 3
    score_floor: bool = False
    passing: Literal["two_rounds", "never"] = "two_rounds"


@dataclass(frozen=True, slots=True)
class Tray:
    pack: Pack
    points: tuple[int, ...]
    kept: tuple[tuple[int, ...], ...]
    """For each seat, what each disk that it has won is worth."""
    mover: int = 0
    is_dealt: bool = False
    pulled: Disk | None = None
    """The disk just taken, until the pack has settled."""
    passes: int = 0
    last: tuple[int, Disk, int] | None = None
    """Who took a disk last, the disk, and the bar's travel."""


class TensionBar(Rules[Tray, TensionOptions]):
    physical = True

    def start(self) -> Tray:
        worths = [worth for worth in RADII for _ in range(self.options.disks_per_size)]
        disks = tuple(Disk(number, worth, 0, 0) for number, worth in enumerate(worths, start=1))
        return Tray(Pack(disks, DRAWN_BACK * len(disks)), (0,) * self.players, ((),) * self.players)

    def turn(self, state: Tray) -> int | None:
        if state.pulled or not state.is_dealt:
            return CHANCE
        return None if len(state.pack.disks) == self.players else state.mover

    def passes_left(self, state: Tray) -> int:
        return 2 * self.players - state.passes if self.options.passing == "two_rounds" else 0

    def moves(self, state: Tray) -> tuple[str, ...]:
        takes = tuple(f"take {disk.number}" for disk in state.pack.disks)
        return (*takes, "pass") if self.passes_left(state) else takes

    def parse(self, state: Tray, text: str) -> str:
        move = " ".join(text.lower().split())
        if move in self.moves(state):
            return move
        if move == "pass":
            raise Refusal("no_passing") if self.options.passing == "never" else Refusal("must_take")
        if move.startswith("take "):
            raise Refusal("no_such_disk", disk=clipped(move.removeprefix("take ")))
        raise Refusal("not_a_move", move=clipped(text))

    def draw(self, state: Tray, rng: Random) -> str:
        return self._come_to_rest(state, rng, None)

    def chances(self, state: Tray) -> tuple[str, ...] | None:
        """There is no luck in how the pack settles after a pull."""
        return (self.draw(state, Random(0)),) if state.is_dealt else None

    def simulate(self, state: Tray, rng: Random) -> tuple[str, Json]:
        keyframes: list[list[int]] = []
        move = self._come_to_rest(state, rng, keyframes)
        return move, {"frames": [[length / MM for length in frame] for frame in keyframes]}

    def _come_to_rest(self, state: Tray, rng: Random, keyframes: list[list[int]] | None) -> str:
        from gamechest._games.tension_bar import physics  # loading a game needs no pymunk

        start = state.pack if state.is_dealt else physics.scattered(state.pack, rng)
        if keyframes is not None:
            keyframes.append(physics.keyframe_of(start))
        rest = (physics.settled if state.is_dealt else physics.released)(start, keyframes)
        if keyframes is not None:
            keyframes.append(physics.keyframe_of(rest))
        return "rest" if rest == state.pack else f"rest {rest.spelt()}"

    def parse_chance(self, state: Tray, text: str) -> str:
        is_still = text == "rest" and state.is_dealt
        if not is_still and not (text.startswith("rest ") and state.pack.moved_to(text[5:])):
            raise Refusal("impossible_chance", move=clipped(text))
        return text

    def apply(self, state: Tray, move: str) -> tuple[Tray, Sequence[Event]]:
        seat, (word, _, rest) = state.mover, move.partition(" ")
        if word == "pass":
            after = replace(state, mover=(seat + 1) % self.players, passes=state.passes + 1)
            return after, [event("pass", seat=seat, forces=not self.passes_left(after))]
        if word == "take":
            disk = next(disk for disk in state.pack.disks if disk.number == int(rest))
            after = replace(state, pack=state.pack.without(disk.number), pulled=disk, passes=0)
            return after, [event("take", seat=seat, disk=disk.number, worth=disk.worth)]
        pack = state.pack.moved_to(rest) or state.pack
        if state.pulled is None:
            return replace(state, pack=pack, is_dealt=True), [event("release")]
        return self._judge(state, state.pulled, pack)

    def _judge(self, state: Tray, disk: Disk, pack: Pack) -> tuple[Tray, Sequence[Event]]:
        seat, travel = state.mover, state.pack.bar - pack.bar
        points, kept = list(state.points), list(state.kept)
        if travel <= MARK:
            change = disk.worth
            kept[seat] += (disk.worth,)
        else:
            most = points[seat] if self.options.score_floor else self.options.penalty
            change = -min(self.options.penalty, most)
        points[seat] += change
        mover, last = (seat + 1) % self.players, (seat, disk, travel)
        kind = "safe" if travel <= MARK else "snap"
        told = event(kind, seat=seat, travel=travel / MM, points=change)
        return Tray(pack, tuple(points), tuple(kept), mover, is_dealt=True, last=last), [told]

    def view(self, state: Tray, seat: int | None) -> Json:
        pack = state.pack
        return {
            "width": WIDTH / MM,
            "mark": MARK / MM,
            "bar": pack.bar / MM,
            "disks": [
                _disk_json(disk) | {"contacts": list(ways), "looks": looks(free_arc(ways))}
                for disk, ways in zip(pack.disks, contacts(pack), strict=True)
            ],
            "points": list(state.points),
            "kept": [list(worths) for worths in state.kept],
            "passes": state.passes,
            "passes_left": self.passes_left(state),
            "last": state.last and _pull_json(*state.last),
        }

    def imagine(self, seen: InfoState, rng: Random) -> Tray:
        view, last = seen.view, seen.view["last"]
        return Tray(
            pack=Pack(tuple(map(_disk_of, view["disks"])), round(view["bar"] * MM)),
            points=tuple(view["points"]),
            kept=tuple(map(tuple, view["kept"])),
            mover=seen.seat,
            is_dealt=True,
            passes=view["passes"],
            last=last and (last["seat"], _disk_of(last["disk"]), round(last["travel"] * MM)),
        )

    def scores(self, state: Tray) -> tuple[int, ...]:
        return state.points

    def outcome(self, state: Tray) -> Outcome | None:
        if self.turn(state) is not None:
            return None
        return Outcome(ranked(state.points), state.points, "disks_gone")

    def diagram(self, state: Tray) -> str:
        rows = [f"bar at {state.pack.bar / MM:.2f} mm, points {' '.join(map(str, state.points))}"]
        disks = self.view(state, None)["disks"]
        width, depth = self.view(state, None)["width"], state.pack.bar / MM
        marks = ((d["x"] / width, d["y"] / depth, str(d["number"])) for d in disks)
        rows += [f"|{row}|" for row in ascii_grid(50, round(depth / 7) + 1, marks)] + ["=" * 52]
        for look in ("loose", "snug", "tight"):
            listed = (f"{d['number']}({d['worth']})" for d in disks if d["looks"] == look)
            rows.append(f"{look}: {' '.join(listed)}".rstrip())
        return "\n".join(rows)


def _disk_json(disk: Disk) -> Json:
    lengths = {"x": disk.x / MM, "y": disk.y / MM, "radius": disk.radius / MM}
    return {"number": disk.number, "worth": disk.worth, **lengths}


def _disk_of(shown: Json) -> Disk:
    return Disk(shown["number"], shown["worth"], round(shown["x"] * MM), round(shown["y"] * MM))


def _pull_json(seat: int, disk: Disk, travel: int) -> Json:
    return {"seat": seat, "disk": _disk_json(disk), "travel": travel / MM, "safe": travel <= MARK}
