"""`gamechest play`, by someone who reads the screen and types."""

from functools import partial

import pytest
from rich.console import Console

import gamechest
from gamechest import GamechestError
from gamechest._cli import terminal
from gamechest._cli.narrator import Narrator
from gamechest._cli.terminal import Terminal
from gamechest._core.game import find_game
from tests.support.commands import run
from tests.support.kits import kit_of


def play(flags, *typed):
    return run("play", *flags.split(), typed="".join(f"{line}\n" for line in typed))


@pytest.mark.parametrize("game", gamechest.games())
def test_a_game_is_played_to_its_end_and_all_its_events_can_be_told(game, monkeypatch, capsys):
    match = gamechest.Match(game, options=getattr(kit_of(game), "SHORT_GAME", {}), seed=2)
    adviser = gamechest.bot(game, min(3, gamechest.games()[game].levels), seed=1)
    monkeypatch.setattr("builtins.input", lambda _prompt: adviser.choose(match.seen(1)))
    Terminal(match, seat=1, rival=gamechest.bot(game, 0, seed=1)).play()
    said = capsys.readouterr().out
    assert match.outcome
    assert f"{match}\nYou " in said
    narrator = Narrator(find_game(game), 1)
    told = [sentence for event in match.seen(1).events if (sentence := narrator.tell(event))]
    assert len(told) >= len(match.history) / 2
    assert all(sentence in " ".join(said.split()) for sentence in told)


def test_a_refusal_names_the_rule_and_the_commands_work(tmp_path):
    saved = tmp_path / "my.jsonl"
    typed = ["e5", "", "moves", "hint", "undo", "e4", "undo", "d4", "save", f"save {saved}", "quit"]
    said = play("chess --seed 1", *typed)
    for words in ("b1a3, b1c3", "Try ", "no move of yours", "from e2 to e4", "Say where", "left"):
        assert words in said
    assert gamechest.Match.load(saved).history[0] == (0, "d2d4")
    assert len(gamechest.Match.load(saved).history) == 2
    assert play(f"chess --load {saved}", "resign").endswith("You lose.\n")


def test_a_secret_hand_is_shown_to_its_owner_alone():
    said, match = play("michigan-rummy --seed 3"), gamechest.Match("michigan-rummy", seed=3)
    shown = next(line for line in said.splitlines() if line.startswith("Your cards:")).split()[2:]
    assert len(shown) > 5
    assert not set(shown) & set(match.view(1)["hand"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("chess --level 13", "levels 0 to 12"),
        ("chess --seat 2", "no seat 2"),
        ("chess --players 3", "for 2 players"),
        ("chess -o colour=red", "no option 'colour'"),
        ("chess --load nothing.jsonl", "nothing.jsonl"),
    ],
)
def test_a_bad_flag_names_its_cause(flags, cause):
    with pytest.raises(GamechestError, match=cause):
        play(flags)


@pytest.mark.parametrize("is_old", [False, True])
def test_a_memory_game_hides_its_flips_with_codes_that_the_console_knows(monkeypatch, is_old):
    console = partial(Console, force_terminal=True, legacy_windows=is_old, height=30, width=100)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(terminal, "Console", console)
    said = play("chicken-cha-cha --seed 1", "1", "quit")
    if is_old:
        assert "\x1b" not in said
        assert "\n" * 30 in said
    else:
        assert said.index("\x1b[?1049h") < said.index("\x1b[2J") < said.index("\x1b[?1049l")
