"""The lesson writes out where the pack comes to rest, so the physics must agree with it."""

from random import Random

from gamechest._games.tension_bar import physics
from gamechest._games.tension_bar.lesson import LESSON
from gamechest._games.tension_bar.pack import MM

RULES = LESSON.rules
NUMBERS = {task.name: number for number, task in enumerate(LESSON.tasks)}


def looks(name):
    return {d["number"]: d["looks"] for d in RULES.view(LESSON.start(NUMBERS[name]), 0)["disks"]}


def test_each_disk_that_is_said_to_be_loose_looks_it_and_leaves_the_pack_still():
    pulls = 0
    for number, task in enumerate(LESSON.tasks):
        state = LESSON.start(number)
        for move in (*task.accept, *task.then):
            if move == "rest":
                assert looks(task.name)[state.pulled.number] == "loose"
                assert RULES.draw(state, Random(0)) == "rest"
                pulls += 1
            state, _ = RULES.apply(state, move)
    assert pulls == 5


def test_nothing_is_loose_when_passing_is_taught_and_then_a_pull_is_forced():
    assert "loose" not in looks("pass").values()
    assert "pass" not in RULES.moves(LESSON.start(NUMBERS["snap"]))


def test_the_snap_does_not_hang_on_a_hair():
    pack, rng = LESSON.start(NUMBERS["snap"]).pack.without(28), Random(0)
    for _ in range(3):
        nudged = tuple(disk._replace(x=disk.x + rng.randint(-3, 3)) for disk in pack.disks)
        assert pack.bar - physics.settled(pack._replace(disks=nudged)).bar > 2 * MM


def test_the_learner_wins():
    assert RULES.outcome(LESSON.play(NUMBERS["end"], "take 16")[-1].state).ranks == (1, 2)
