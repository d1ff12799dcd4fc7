"""What is public is kept for good, so each name here was chosen. tests/server pins the routes."""

import inspect
import pkgutil

import pytest
from pettingzoo import AECEnv
from typer.main import get_command

import gamechest
from gamechest._cli.commands import app


def public(names):
    return " ".join(sorted(name for name in names if not name.startswith("_")))


def test_the_package_has_these_names_and_no_public_module():
    names = (
        "Bot GamechestError IllegalMove Match Outcome Seen "
        "batch bot decode encode env games gym_env read_games simulate tournament"
    )
    assert public(vars(gamechest)) == public(gamechest.__all__) == names
    assert public(module.name for module in pkgutil.iter_modules(gamechest.__path__)) == ""


def test_the_exported_types_are_those_that_the_library_hands_out():
    class Own:
        def choose(self, seen):
            return seen.moves[0]

    match = gamechest.Match("chess")
    assert isinstance(match.seen(0), gamechest.Seen)
    match.resign(0)
    assert isinstance(match.outcome, gamechest.Outcome)
    bots = [gamechest.bot("chess"), Own(), match]
    assert [isinstance(each, gamechest.Bot) for each in bots] == [True, True, False]


def test_what_the_library_hands_out_has_these_names(tmp_path):
    match = gamechest.Match("chess")
    match.resign(0)
    match.save(tmp_path / "game.pgn")
    things = {
        "after agree_draw chances copy history load moves names outcome play position resign "
        "rollouts save seen turn undo view": match,
        "events game imagine moves options players seat view": match.seen(0),
        "ranks reason scores": match.outcome,
        "choose": gamechest.bot("chess", 0),
        "levels options players": gamechest.games()["chess"],
        "match problem tags": next(iter(gamechest.read_games(tmp_path / "game.pgn"))),
        "bot_wins bots draws game games interrupted lengths moves options rotate seed to_dict "
        "unfinished wins": gamechest.simulate("pop-race", 1, workers=1),
    }
    assert [public(dir(thing)) for thing in things.values()] == list(things)
    own = set(dir(gamechest.env("mancala"))) - {*dir(AECEnv), *AECEnv.__annotations__}
    assert public(own) == "action_of match move_of render_mode"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Match", "game players options seed position names"),
        ("batch", "game size players options seed max_moves"),
        ("bot", "game level seed think"),
        ("decode", "seen action"),
        ("encode", "seen"),
        ("gym_env", "game opponents seat options render_mode max_moves"),
        ("env", "game players options render_mode max_moves start"),
        ("read_games", "path encoding"),
        (
            "tournament",
            "game entrants games move_seconds seed options memory_mb workers scheduler progress",
        ),
        (
            "simulate",
            "game games bots options seed workers rotate max_moves scheduler progress record",
        ),
    ],
)
def test_a_function_takes_these_arguments(name, arguments):
    assert " ".join(inspect.signature(getattr(gamechest, name)).parameters) == arguments


def test_the_commands_take_these_flags():
    flags = {
        name: " ".join(flag for it in command.params for flag in it.opts if flag.startswith("-"))
        for name, command in get_command(app).commands.items()
    }
    assert flags == {
        "serve": "--host --port --lan --url --db --no-browser",
        "games": "--json",
        "rules": "--json",
        "play": "--level --bot --players --seat --option -o --seed --load",
        "replay": "--json --encoding",
        "simulate": "--games -n --bots --bot --players --option -o --compare --rotate "
        "--seed --max-moves --workers --scheduler --json --csv --record --plot",
        "join": "--bot",
        "tournament": "--games -n --move-seconds --memory-mb --option -o --seed --workers "
        "--scheduler --json --csv --plot",
        "tables": "--host-link --url --db --json",
        "player": "--url --db --json",
        "backup": "--db --json",
    }
