"""Tie-breaks against the figures that FIDE has published."""

from gamechest._tournament.rounds import Pairing, Round
from gamechest._tournament.tiebreaks import standings

# The Swiss event in "Exercises in Tie-Breaking" (Mario Held, FIDE Technical Commission, 2024).
# Each game is White, the result and Black; `f` marks a forfeit, and a lone number has a bye.
EXERCISES = [
    "1+9 10-2 3=11 12-4 5-13 14+6 7+15 16=8",
    "13=1 2+7 6-3 15+5 8+14 9-10 11-16 4= 12+",
    "1=2 3+8 4+13 5+11 16+7 10-15 12+14f 6+ 9=",
    "15-1 2+16 4=3 7=5 6+10 8+13 11+9f",
    "1=4 3=2 5+10 8-6 11+7 13-14 16+15 9+",
]
POINTS = {"+": (1, 0), "=": (0.5, 0.5), "-": (0, 1)}


def read_round(text):
    pairings, byes = [], []
    for word in text.split():
        (sign,) = set(word) & POINTS.keys()
        first, second = word.removesuffix("f").split(sign)
        if second:
            pairings.append(Pairing((int(first), int(second)), POINTS[sign], word.endswith("f")))
        else:
            byes.append((int(first), POINTS[sign][0]))
    return Round(tuple(pairings), tuple(byes))


def table(players, rounds, is_swiss=True):
    return {row.player: row for row in standings(players, list(map(read_round, rounds)), is_swiss)}


def test_buchholz_in_fides_exercises():
    rows = table(range(1, 17), EXERCISES)
    points = [3.5, 4, 3.5, 3.5, 2.5, 3, 1.5, 2.5, 1.5, 1, 2.5, 2, 1.5, 2, 2, 3.5]
    assert [rows[player].points for player in range(1, 17)] == points
    published = {2: 13, 1: 12.5, 3: 15.5, 16: 12.5, 5: 8.5, 8: 13.5}
    assert {player: rows[player].buchholz for player in published} == published
    # These are published without their lowest term.
    published = {1: 11, 3: 13, 16: 11, 5: 7.5, 8: 12, 7: 12.5, 13: 12, 15: 11}
    assert {it: rows[it].buchholz - min(rows[it].worths) for it in published} == published
    # The Arbiters' Manual of 2026 leaves out 4's bye. Her opponent 12 has gone, with 2 points.
    assert rows[4].worths[0] == 3
    assert rows[4].buchholz - rows[4].worths[1] == 11.5


def test_an_unplayed_round_is_worth_ones_own_score_up_to_a_limit():
    rows = table(range(1, 17), EXERCISES)
    assert (rows[4].worths[1], rows[9].worths[4]) == (2.5, 1.5)
    assert rows[11].worths[3] == rows[9].points


def test_both_tie_breaks_in_the_first_example_of_the_arbiters_manual_of_2026():
    """A player who sits out round 4 of 10. The manual gives his results and his opponents' scores,
    which they get here from others."""
    results = ["+", "+", "-", None, "+", "=", "+", "=", "+", "+"]
    scores = [5, 5, 6.5, None, 4.5, 6, 5, 6.5, 5.5, 6]
    rounds = [[f"0{sign}{number + 1}"] if sign else [] for number, sign in enumerate(results)]
    for number, (sign, score) in enumerate(zip(results, scores, strict=True)):
        owed = score - POINTS[sign][1] if sign else 0
        for games in rounds[:number] + rounds[number + 1 :]:
            games.append(f"{number + 1}{'+' if owed >= 1 else '=' if owed else '-'}{number + 21}")
            owed = max(0, owed - 1)
    row = table(range(31), [" ".join(games) for games in rounds])[0]
    assert (row.points, row.buchholz, row.sonneborn_berger) == (7, 55, 37.25)


def test_points_come_first_then_buchholz_then_sonneborn_berger():
    rows = table(range(1, 17), EXERCISES)
    assert list(rows)[:6] == [2, 3, 4, 1, 16, 6]
    assert rows[1].buchholz == rows[16].buchholz
    assert (rows[1].sonneborn_berger, rows[16].sonneborn_berger) == (8, 7.25)


def test_a_round_robin_has_no_buchholz_and_a_rest_is_worth_nothing():
    rows = table(range(3), ["0+1", "1+2", "2+0"], is_swiss=False)
    assert [(row.rank, row.buchholz, row.sonneborn_berger) for row in rows.values()] == [
        (1, None, 1)
    ] * 3
    assert rows[0].worths == [1, None, 1]


def test_a_game_in_play_adds_nothing_yet():
    rounds = [read_round("0+1 2+3"), Round((Pairing((2, 0)), Pairing((1, 3), (1, 0))))]
    rows = {row.player: row for row in standings(range(4), rounds, is_swiss=True)}
    assert (rows[0].worths, rows[0].buchholz, rows[1].worths) == ([1, None], 1, [1, 0])
