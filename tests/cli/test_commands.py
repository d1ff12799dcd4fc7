import json
import os
import signal
import socket
import subprocess
import sys

import pytest

import gamechest
from tests.support.commands import heed_ctrl_c
from tests.support.sockets import eventually

COMMAND = [sys.executable, "-m", "gamechest"]


def run(*arguments, **env):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=60,
        env=os.environ | env,
    )


def complaint(*arguments, **env):
    done = run(*arguments, **env)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def test_games_lists_the_chest_for_people_and_for_programs():
    table = run("games").stdout
    assert [game for game in gamechest.games() if game not in table] == []
    assert [game["id"] for game in json.loads(run("games", "--json").stdout)] == list(
        gamechest.games()
    )


@pytest.mark.slow
def test_rules_gives_the_page_and_the_house_rules_even_on_a_plain_console():
    page = run("rules", "mancala", PYTHONIOENCODING="ascii").stdout
    assert "store" in page
    assert "stones: 4, 3, 5, 6" in page
    assert "## " in json.loads(run("rules", "mancala", "--json").stdout)["rules"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rules", "ludo"], "There is no game 'ludo'"),
        (["dance"], "No such command 'dance'"),
        (["--port", "70000"], "--port"),
        (["--lan", "--host", "127.0.0.1"], "not both"),
        (["--port", "0", "--db", "mysql://ann:secret@localhost/games"], "not mysql://."),
    ],
)
@pytest.mark.slow
def test_bad_input_gets_one_clear_message(arguments, cause):
    message = complaint(*arguments)
    assert cause in message
    assert "secret" not in message


@pytest.mark.slow
def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = complaint("--port", port, "--db", tmp_path / "games.db")
    assert message.startswith(f"gamechest: Port {port} is in use.")
    assert message.count("\n") == 1


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        ("letter.txt/games.db", "a file is in the way"),
        ("letter.txt", "not a database"),
        (".", "Is a directory"),
    ],
)
@pytest.mark.slow
def test_a_place_where_games_cannot_be_kept_gets_a_plain_message(tmp_path, database, cause):
    (tmp_path / "letter.txt").write_text("Dear Grandpa, " * 100)
    message = complaint("serve", "--port", 0, "--db", tmp_path / database)
    assert message.startswith("gamechest: Cannot keep games in ")
    assert cause in message
    assert (tmp_path / "letter.txt").read_text() == "Dear Grandpa, " * 100


@pytest.mark.skipif(sys.platform != "linux", reason="sets the data folder as Linux does")
@pytest.mark.slow
def test_alone_it_serves_from_the_data_folder_opens_the_browser_and_closes_quietly(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)}
    with subprocess.Popen(
        [*COMMAND, "--port", "0"],
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed_ctrl_c,
    ) as process:
        try:
            url = eventually(lambda: opened.exists() and opened.read_text().strip())
        finally:
            process.send_signal(signal.SIGINT)
        said, complained = process.communicate(timeout=30)
    assert url.startswith("http://127.0.0.1:")
    assert f"Gamechest is open at {url}\n" in said
    assert (tmp_path / "gamechest" / "gamechest.db").stat().st_size > 0
    assert (process.returncode, complained) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
@pytest.mark.slow
def test_a_stop_just_as_the_server_starts_closes_it_quietly(stop, tmp_path):
    script = f"""
import signal, uvicorn
from gamechest._server import launch
signal.signal(signal.SIGINT, signal.default_int_handler)
uvicorn.Config.get_loop_factory = lambda _: signal.raise_signal(signal.{stop})
launch.serve("127.0.0.1", 0, {str(tmp_path / "games.db")!r}, None, lambda *_: None)
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.slow
def test_a_usage_error_repeats_no_escape_codes():
    assert "\x1b" not in complaint("replay", "one.pgn", "two\x1bc.pgn")
    assert "\x1b" not in complaint("replay", "--two\x1bc.pgn")
