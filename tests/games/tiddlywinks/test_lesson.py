from gamechest._games.tiddlywinks.lesson import LESSON


def test_the_learner_wins_even_if_the_last_wink_misses_the_tray():
    end = LESSON.play(len(LESSON.tasks) - 1, "shoot 45 1")[-1].state
    assert end.last.zone.name == "outside"
    assert LESSON.rules.outcome(end).ranks == (1, 2)


def test_the_marked_shot_reaches_the_tray_in_every_task():
    for number, task in enumerate(LESSON.tasks):
        assert LESSON.play(number, task.accept[0])[-1].state.last.zone.points
