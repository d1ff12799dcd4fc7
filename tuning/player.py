"""One side of `compare`: a bot in a process of its own, on whichever Gamechest is on its path.

It uses public names only, so it runs on any commit. Each line in is JSON: a new game, or the moves
made since its last line out. Each line out is its move.
"""

import json
import sys

import gamechest


def main() -> None:
    for line in sys.stdin:
        asked = json.loads(line)
        if isinstance(asked, dict):
            game, seed = asked["game"], asked["seed"]
            level = asked["level"] or gamechest.games()[game].levels
            match = gamechest.Match(game, 2, seed=asked["luck"])
            bot = gamechest.bot(game, level, seed, asked["think"])
            continue
        for move in asked:
            match.play(move)
        print(bot.choose(match.seen(match.turn)), flush=True)


if __name__ == "__main__":
    main()
