"""The longest run of tiles that a hand can lay from a number."""

from gamechest._games.mexican_train.tiles import Tiles, is_double

_MOST_TRIES = 1500
"""A hand of thirty has millions of runs, and the first thousand or so hold a good one."""
_TILE_WORTH = 30
"""In pips, so that length comes first and weight settles ties."""


def longest_run(hand: Tiles, start: int) -> Tiles:
    links: list[list[tuple[int, int, int]]] = [[] for _ in range(13)]
    # Doubles are tried first, since a run that passes one by is never the longer for it.
    for index, (high, low) in sorted(enumerate(hand), key=lambda each: not is_double(each[1])):
        for near, far in {(high, low), (low, high)}:
            links[near].append((index, far, _TILE_WORTH + high + low))
    run: list[int] = []
    best: list[int] = []
    best_worth = tries = 0

    def extend(end: int, worth: int) -> None:
        nonlocal best, best_worth, tries
        tries += 1
        if worth > best_worth:
            best, best_worth = run.copy(), worth
        for index, far, gain in links[end]:
            if index not in run and tries < _MOST_TRIES:
                run.append(index)
                extend(far, worth + gain)
                run.pop()
                if far == end:
                    return

    extend(start, 0)
    return tuple(hand[index] for index in best)
