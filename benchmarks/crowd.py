"""A family's bot while one visitor does her worst, against the same bot on an idle server.

    .venv/bin/python -m benchmarks.crowd

The visitor keeps tables of the top bots playing, and sends the costliest uploads that the limits
allow, five at a time. She has the family's own address, which is the harder case. A reply is
timed from sending a move to hearing the bot's, in the same positions on both runs.
"""

import argparse
import json
import statistics
import tempfile
import threading
import time
from collections import Counter, deque
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import httpx

import gamechest
from benchmarks.junk import junk, real_games
from gamechest._core.formats.limits import MAX_BYTES, MAX_MOVES
from tests.support.server import Server
from tests.support.sockets import live

OPENINGS = ["e4", "d4", "c4", "Nf3", "g3", "b3", "f4", "e3", "Nc3", "d3"]
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]
JUNK = ["'[ECO ' alone", "'(e4)' in a game"]
CROWDED_GAMES = ["chess", "checkers", "mancala", "chinese-checkers"]


def replies(server: Server, level: int, how_many: int) -> list[float]:
    seconds = []
    for _, move in zip(range(how_many), cycle(OPENINGS)):
        table, key = server.create("chess", [{"name": "Ann"}, {"bot": level}])
        with live(server, table, key) as socket:
            socket.next()
            began = time.perf_counter()
            socket.send(at=0, move=move)
            while socket.next()["at"] < 2:
                pass
            seconds.append(time.perf_counter() - began)
        time.sleep(0.2)
    return seconds


def worst_uploads(size: int, moves: int) -> list[tuple[str, bytes]]:
    """Routes with their bodies: files at the limit of size, and a game at the limit of moves."""
    steps = (json.dumps({"by": n % 2, "move": SHUFFLE[n % 4]}) for n in range(moves - 1))
    header = {"format": 1, "game": "chess", "rules": 1, "names": ["a", "b"]}
    saved = "\n".join([json.dumps(header | {"options": {"draws": "off"}}), *steps])
    seats = [{"name": "a"}, {"name": "b"}]
    longest = json.dumps({"found": {"saved": saved}, "moves": moves, "seats": seats}).encode()
    files = [real_games(size), *(junk(kind, size) for kind in JUNK)]
    return [("open", longest), ("play-on", longest), *(("list?name=a", each) for each in files)]


def keep_sending(server: Server, route: str, body: bytes, statuses: list[int]) -> None:
    """Until the server goes."""
    with (
        httpx.Client(base_url=server.url, trust_env=False, timeout=None) as http,
        suppress(httpx.TransportError),
    ):
        while True:
            with http.stream("POST", f"/_page/files/{route}", content=body) as answer:
                deque(answer.iter_raw(), maxlen=0)
            statuses.append(answer.status_code)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--bytes", type=int, default=MAX_BYTES)
    parser.add_argument("--moves", type=int, default=MAX_MOVES)
    parser.add_argument("--replies", type=int, default=150)
    parser.add_argument("--level", type=int, default=10, help="of the family's chess bot")
    asked = parser.parse_args()
    games = [game for _, game in zip(range(asked.tables), cycle(CROWDED_GAMES))]
    for game in {"chess", *games}:  # compiles its kernel, if this is the first run
        gamechest.bot(game, 3).choose((match := gamechest.Match(game)).seen(match.turn))
    uploads, statuses = worst_uploads(asked.bytes, asked.moves), []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        replies(server, asked.level, 2)
        idle = replies(server, asked.level, asked.replies)
        tables = [
            server.create(game, [{"bot": gamechest.games()[game].levels}] * 2)[0] for game in games
        ]
        for upload in uploads:
            threading.Thread(target=keep_sending, args=(server, *upload, statuses)).start()
        crowded = replies(server, asked.level, asked.replies)
        steps = sum(server.snapshot(table)["at"] for table in tables)
        server.kill()
        server.start()
    print(f"{len(tables)} tables of bots made {steps} steps. Uploads ended {Counter(statuses)}.")
    for figure in (statistics.median, statistics.mean, max):
        alone, busy = figure(idle), figure(crowded)
        print(f"  {figure.__name__:8} {alone:.3f} s idle, {busy:.3f} s busy {busy / alone:.2f}x")


if __name__ == "__main__":
    main()
