"""How the shelf, Past games and a player's page slow down as a database fills.

A few real games are played at a server, and their rows are then copied. The servers on the large
database and on two of 100 games are asked in turn, and each figure is a median.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import timedelta
from itertools import islice
from pathlib import Path

from sqlalchemy import Connection, delete, insert, literal, select

import gamechest
from gamechest._server.store import schema
from gamechest._server.store.engine import engine_for, locate
from tests.support.players import FOOLS_MATE, Browser
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.tables import OPEN, play

RIVALS, OTHER_PLAYERS = 30, 1000
COPIED = (schema.tables, schema.matches, schema.results, schema.members, schema.listings)


def play_templates(hers: Browser, ann: dict, his: Browser, bo: dict) -> list[str]:
    """Wins and losses, against a bot and against a player."""
    server, tables = hers.server, []
    for level in (6, 0):
        table, key = hers.create("mancala", ann, {"bot": 3})
        bot = gamechest.bot("mancala", level, seed=1, think=0.05)
        while (turn := server.snapshot(table)["turn"]) is not None:
            if turn == 0:
                play(server, table, (key, bot.choose(server.stored_match(table).seen(0))))
        tables.append(table)
    for seats in ((ann, OPEN), (OPEN, ann)):
        table, key = hers.create("chess", *seats)
        keys = [key, his.enter(table, bo)][:: 1 if seats[0] is ann else -1]
        play(server, table, *zip(keys * 2, FOOLS_MATE, strict=True))
        tables.append(table)
    for table in tables:
        for browser in (hers, his):
            browser.post("device/put-away", table=table, match=1)
    return tables


def copy_games(
    db: Connection, templates: list[str], ann: str, bo: str, games: int, own: int
) -> None:
    """Hers are spread evenly among them, one game a minute."""
    (player,) = db.execute(select(schema.players).filter_by(id=bo)).mappings()
    others = [f"{number:024x}" for number in range(RIVALS + OTHER_PLAYERS)]
    db.execute(insert(schema.players), [{**player, "id": each, "name": each} for each in others])
    links = dict(db.execute(select(*schema.results.c["table_id", "link"])).all())

    def copies(table) -> Iterator[dict]:
        rows = [dict(row) for row in db.execute(select(table)).mappings()]
        for number in range(games):
            turn, is_hers = number * own // games, number % (games // own) == 0
            template, new = templates[(turn if is_hers else number) % 4], f"{number:024x}"
            owners = {bo: others[turn % RIVALS]} if is_hers else {}
            for row in rows:
                if (
                    row.get("table_id", row.get("id")) != template
                    and row.get("link") != links[template]
                ):
                    continue
                copy = row | {key: new for key in ("id", "table_id", "link") if key in row}
                if "owner" in row:
                    stranger = others[
                        RIVALS + (number + sum(map(ord, row["owner"]))) % OTHER_PLAYERS
                    ]
                    stranger = (
                        stranger if row["owner"] in (ann, bo) else f"{row['owner'][:40]}{stranger}"
                    )
                    copy["owner"] = owners.get(row["owner"], row["owner"]) if is_hers else stranger
                if "ended" in row:
                    ago = 60 * (games - number)
                    copy["ended"] -= ago if table is schema.listings else timedelta(seconds=ago)
                yield copy

    for table in COPIED:
        rows = copies(table)
        while some := list(islice(rows, 5000)):
            db.execute(insert(table), some)
    steps, results, original = schema.steps, schema.results, schema.results.alias()
    for template in templates:
        same = (original.c.game == results.c.game) & (original.c.at == results.c.at)
        query = select(results.c.table_id, *steps.c["at", "step", "made"]).select_from(results)
        query = query.join(original, same & (original.c.table_id == template))
        query = query.join(steps, steps.c.table_id == literal(template))
        new = query.where(results.c.table_id.not_in(select(steps.c.table_id).distinct()))
        db.execute(insert(steps).from_select(list(steps.c), new))
    db.execute(delete(schema.tables).where(schema.tables.c.id.in_(templates)))


def filled(server: Server, games: int, own: int) -> tuple[Browser, dict]:
    hers, his = Browser(server), Browser(server)
    ann, bo = hers.player("Ann"), his.player("Bo")
    templates = play_templates(hers, ann, his, bo)
    engine = engine_for(locate(str(server.database)))
    with engine.begin() as db:
        copy_games(db, templates, ann["player"], bo["player"], games, own)
        if engine.name == "postgresql":
            db.exec_driver_sql("ANALYZE")  # as it would have done by itself while filling
    engine.dispose()
    for _ in range(3):
        hers.create("chess", ann, OPEN)
    began = time.perf_counter()
    played = sum(record["played"] for record in hers.page_of(ann)["games"].values())
    print(f"  {games:,} games, {played:,} hers: summed once in {time.perf_counter() - began:.2f} s")
    if played != own:
        raise SystemExit("Her record does not hold all her games.")
    return hers, ann


def finish_a_game(browser: Browser, ann: dict) -> None:
    table, _ = browser.lose("chess", ann, {"name": "Nana"})
    browser.post("device/put-away", table=table, match=1)


ASKED: dict[str, Callable[[Browser, dict], object]] = {
    "the shelf": lambda browser, _: (browser.get("players"), browser.cards()),
    "Past games": lambda browser, _: browser.past(),
    "Past games, her chess": lambda browser, ann: browser.past(game="chess", player=ann["player"]),
    "her page": Browser.page_of,
    "her page after a game": Browser.page_of,
}


def compare(servers: list[Server], sizes: list[tuple[int, int]], rounds: int) -> None:
    askers = [filled(server, *size) for server, size in zip(servers, sizes, strict=True)]
    for what, ask in ASKED.items():
        times: list[list[float]] = [[] for _ in askers]
        for _round in range(min(rounds, 15) if what.endswith("after a game") else rounds):
            for own, asker in zip(times, askers, strict=True):
                if what.endswith("after a game"):
                    finish_a_game(*asker)
                began = time.perf_counter()
                ask(*asker)
                own.append(1000 * (time.perf_counter() - began))
        large, all_hers, few_hers = map(statistics.median, times)
        ratios = f"{large / all_hers:.2f} times 100 of hers, {large / few_hers:.2f} times 5 in 100"
        print(f"  {what}: {large:.1f} ms, {ratios}; target 2", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="a twentieth are one player's")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    sizes = [(asked.games, asked.games // 20), (100, 100), (100, 5)]
    print("PostgreSQL" if asked.postgres else "SQLite")
    with ExitStack() as stack:
        postgres = asked.postgres and stack.enter_context(Postgres())
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in sizes]
        made = [Server(folder, database=postgres and postgres.new_database()) for folder in folders]
        compare([stack.enter_context(server) for server in made], sizes, asked.rounds)


if __name__ == "__main__":
    main()
