"""What the page's Open asks of a file. Nothing is kept: each request brings the game it means.

Reading a large file takes seconds, so these run in a worker process.
"""

import io
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any

import orjson
from pydantic import BaseModel

from gamechest._core import i18n
from gamechest._core.errors import GamechestError
from gamechest._core.formats import game_file, marks
from gamechest._core.formats.decoding import Text
from gamechest._core.formats.game_file import FileGame
from gamechest._core.setup import Setup, set_up
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json, Note, outcome_json
from gamechest._server.workers import kernels, upload_limits
from gamechest._server.workers.player_names import name_of_seat, seat_of_name, side_name
from gamechest._server.workers.upload_limits import MAX_LISTED, validated
from gamechest._tables.history import history
from gamechest._tables.review import next_job, people_among

_COMMAND = re.compile(r"\[%[^\[\]]*+\]")
"""For programs, such as `[%clk 0:01:00]`."""
_NAG = re.compile(r"(\{[^}]*+\})| ?(\$\d+)")


def in_language(language: str, job: Callable[..., object], *args: object) -> object:
    """A file's problems are nested sentences, so they are translated here, not in the page."""
    with i18n.use_language(language):
        return job(*args)


def list_games(content: bytes, name: str, encoding: str | None = None) -> bytes:
    text = Text(io.BufferedReader(io.BytesIO(content)), encoding)
    chunks: list[str] = []
    games, spans = [], []
    for found in islice(game_file.find_games(text, name, chunks), MAX_LISTED + 1):
        shown = None
        if record := found.record:
            shown = {"number": record.number, "tags": record.tags, "result": record.result}
            spans.append((shown, record.start, record.end))
        else:
            upload_limits.check_saved(found.saved or "")
        games.append({"saved": found.saved, "record": shown, "suffix": found.suffix})
    if not games:
        raise game_file.no_games(name)
    source = "".join(chunks)
    for shown, start, end in spans:
        shown["text"] = source[start:end]
    is_cut = len(games) > MAX_LISTED
    return orjson.dumps({"games": games[:MAX_LISTED], "isCut": is_cut, "encoding": text.encoding})


def open_game(body: bytes, model: type[BaseModel]) -> bytes:
    timeline, problem = _replay(validated(body, model).found)
    setup, outcome = timeline.setup, timeline.outcome
    line, plies = history(timeline), {ply.stop: ply for ply in timeline.plies(1)}
    for entry in line:
        ply = plies.get(entry["steps"])
        entry |= _shown_notes(timeline.frames[ply.start].notes if ply else setup.notes)
    opened = {
        "game": setup.game.id,
        "options": setup.rules.options.model_dump(),
        "seats": _seats(setup),
        "line": line,
        "outcome": outcome and outcome_json(outcome),
        "problem": problem,
    }
    return orjson.dumps(opened, option=orjson.OPT_NON_STR_KEYS)


def review(body: bytes, model: type[BaseModel]) -> bytes:
    """The next part of a game's review. It runs among the uploads, so it takes no bot's place."""
    request = validated(body, model)
    timeline = _replay(request.found)[0]
    job = next_job(timeline, people_among(_seats(timeline.setup)), request.progress)
    return orjson.dumps(job(kernels.wait_briefly))


def _seats(setup: Setup) -> list[Json]:
    names = (side_name(name, seat, setup.game) for seat, name in enumerate(setup.names))
    return [seat_of_name(name, setup.game) for name in names]


def _shown_notes(notes: tuple[Note, ...]) -> Json:
    """A move's own `mark`, such as `!?`, and its other `notes`, as people read them."""
    shown: Json = {}
    for kind, text in notes:
        text = _COMMAND.sub("", text).strip()
        if kind != "comment":
            text = _NAG.sub(lambda found: found[1] or _spaced(marks.symbol(found[2])), text)
            text = text.replace("{", "").replace("}", "").strip()
        if kind == "mark" and text in marks.OF_THE_MOVE and "mark" not in shown:
            shown["mark"] = text
        elif text:
            shown.setdefault("notes", []).append({"kind": kind, "text": text})
    return shown


def _spaced(mark: str) -> str:
    return mark if mark in marks.OF_THE_MOVE else f" {mark}"


def download(body: bytes, model: type[BaseModel]) -> bytes:
    request = validated(body, model)
    found = request.found
    timeline, name = _replay(found)[0], f"game.{request.suffix}"
    setup = timeline.setup
    if found.saved and game_file.is_notation(name, setup.game):
        seats = [seat_of_name(each, setup.game) for each in setup.names]
        names = tuple(name_of_seat(seats, seat) for seat in range(len(seats)))
        timeline.setup = replace(setup, names=names)
    return orjson.dumps({"text": game_file.write(timeline, name)})


def resume(body: bytes, model: type[BaseModel]) -> tuple[Timeline, list[Any]]:
    """The game after some of its moves, to play on from, and who is to play it."""
    request = validated(body, model)
    timeline = _replay(request.found)[0].up_to(request.moves)
    if len(request.seats) != timeline.rules.players:
        raise GamechestError("bad_players", f"This game has {timeline.rules.players} players.")
    if request.found.record:
        return _afresh(timeline), request.seats
    timeline.setup = upload_limits.to_store(timeline.setup)
    timeline.frames = [frame._replace(notes=()) for frame in timeline.frames]
    return timeline, request.seats


def _afresh(timeline: Timeline) -> Timeline:
    setup, rules = timeline.setup, timeline.rules
    assert setup.game.notation
    # The file was read with no draws, and its moves may have passed one. So begin afresh from the
    # position, with the usual draws unless those would end the game at once.
    options = rules.options.model_dump()
    usual = {name: v for name, v in options.items() if name not in setup.game.notation.options}
    position = rules.write_position(timeline.state)
    afresh = Timeline(set_up(setup.game.id, rules.players, usual, position=position))
    if afresh.outcome:
        return Timeline(set_up(setup.game.id, rules.players, options, position=position))
    return afresh


def _replay(listed: Any) -> tuple[Timeline, str | None]:
    if record := listed.record:
        found = game_file.listed_again(record.text, record.number, listed.suffix)
    else:
        upload_limits.check_saved(listed.saved)
        found = FileGame(saved=listed.saved)
    timeline, problem = found.play_through()
    if timeline is None:
        raise GamechestError("bad_game", str(problem))
    timeline.setup = upload_limits.to_show(timeline.setup)
    return timeline, problem
