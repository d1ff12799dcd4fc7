"""The reason given for a hinted tile: above all, whether it is remembered or a guess."""

from gamechest._core.bot_interface import HintReason
from gamechest._core.infostate import InfoState
from gamechest._games.chicken_cha_cha.rules import shown_so_far


def reason(seen: InfoState, move: str) -> HintReason:
    wanted, known = seen.view["ring"][seen.view["target"]], shown_so_far(seen)
    if int(move) in known:
        return HintReason("seen" if known[int(move)] == wanted else "reminds")
    if wanted in known.values():
        return HintReason("explores")
    unseen = len(seen.moves) - len(known)
    return HintReason("last") if unseen == 1 else HintReason("guess")
