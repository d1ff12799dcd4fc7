"""Each reason is checked by playing the move and looking at the board."""

from gamechest._games.checkers import GAME
from gamechest._games.checkers.board import row_and_column, steps_between
from gamechest._games.checkers.notation import read_path
from tests.games.checkers.kit import match_at
from tests.support.hints import check_reasons, positions, some_moves, under_house_rules

SIDES = ("black", "red")
EXAMPLES = {
    "wins": ("B:W18:B15", "15x22"),
    "takes": ("B:W18,26,28:B15", "15x22x31"),
    "crowns": ("B:W12:B25", "25-29"),
    "shot": ("B:W19,20,32:B2,7,11,12", "11-16"),
    "trade": ("B:W22,32:B6,10,14", "14-18"),
    "rescues": ("B:W18,23:B6,14", "6-9"),
    "threatens": ("B:W14:BK22", "22-18"),
    "chases": ("B:WK32:BK1", "1-6"),
    "safe": (None, "11-15"),
    "advances": ("B:W22,32:B14", "14-17"),
    "waits": ("B:W22,32:B1,K14", "14-17"),
    "roams": ("B:W22,32:BK14", "14-17"),
}


def can_jump(match, seat):
    """Were it that seat's turn."""
    return bool(
        match_at("BW"[seat] + match.position[1:], **match.seen(0).options).view(0)["jumpers"]
    )


def played(match, move):
    after = match.seen(match.turn).imagine()
    after.play(move)
    return after


def holds(match, move, code, **facts):
    seat, after = match.turn, played(match, move)
    was, now = match.view(None), after.view(None)
    mine, theirs = SIDES[seat], SIDES[1 - seat]
    start, end = (now["last"]["path"] or [None])[0], (now["last"]["path"] or [None])[-1]
    is_safe = not now["jumpers"] and not now["huffable"]

    def gains():
        assert all("x" in reply for reply in after.moves())
        for reply in after.moves():
            back = [each.count("x") for each in played(after, reply).moves()]
            yield max(back) - reply.count("x")

    def gap(square):
        return min(steps_between(square, other) for other in now[theirs])

    claims = {
        "wins": lambda: after.outcome.scores[seat] == 1,
        "draws": lambda: after.outcome.scores[seat] == 0.5,
        "huff": lambda: len(now[theirs]) == len(was[theirs]) - 1 and now[mine] == was[mine],
        "takes": lambda: len(was[theirs]) - len(now[theirs]) == facts["count"] > 0,
        "crowns": lambda: len(now["kings"]) > len(was["kings"]),
        "shot": lambda: min(gains()) > 0,
        "trade": lambda: min(gains()) == 0,
        "rescues": lambda: can_jump(match, 1 - seat) and is_safe,
        "threatens": lambda: can_jump(after, seat),
        "chases": lambda: start in was["kings"] and gap(end) < gap(start),
        "safe": lambda: is_safe,
        "advances": lambda: end not in now["kings"] and is_forward(move, seat),
        "waits": lambda: start in was["kings"] and len(now[mine]) > 1,
        "roams": lambda: start in was["kings"] and now[mine] == [end],
    }
    return claims[code]()


def is_forward(move, seat):
    start, end = (row_and_column(square)[0] for square in read_path(move))
    return end - start == (1, -1)[seat]


def examples():
    found = {code: (match_at(position), move) for code, (position, move) in EXAMPLES.items()}
    found["huff"] = match_at("B:W18,32:B1,2,14", "14-17", capture="huff"), "huff 17"
    shuffle = ["1-5", "32-28", "5-1", "28-32"] * 2
    found["draws"] = match_at("B:WK32:BK1", *shuffle[:-1]), shuffle[-1]
    return found


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("checkers", long), levels=[0], plies=120)
    check_reasons("checkers", holds, examples().values(), some_moves(matches, 6))


def test_each_reason_is_given_where_it_fits():
    for code, (match, move) in examples().items():
        assert GAME.hint_reason(match.seen(match.turn), move).code == code
