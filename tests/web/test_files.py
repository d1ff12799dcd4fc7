"""Open, step through, play on and download, as a person does."""

import re

import pytest
from playwright.sync_api import expect

import gamechest
from tests.support.pocket import PocketDevice
from tests.support.sampling import sampled
from tests.web.journeys import start

MARKUP = "<img src=x onerror=alert(1)>"
CLUB = (
    "".join(f'[Event "Round {n}"]\n[White "Ann"]\n[Black "Bo"]\n1. d4 d5 *\n' for n in range(150))
    + f'[White "{MARKUP}"]\n[Black "Polgár"]\n1. e4 e5 2. Nf3 Nc6 0-1\n'
    + '[Event "Odd"]\n[Variant "Antichess"]\n1. e3 *\n[Event "Typo"]\n1. e4 e5 2. Ke3 *'
)


def choose_file(device, name, content):
    device.visit()
    device.press_button("Open a game file")
    with device.page.expect_file_chooser() as chooser:
        device.press(device.page.get_by_text("Choose a file"))
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def choose_game(device, words):
    device.page.get_by_label("Search by player").fill(words)
    device.press(device.page.locator(".games button"))


def download(device, name):
    device.press_button("Menu")
    device.press_button("Download")
    with device.page.expect_download() as saving:
        device.press_button(name)
    path = saving.value.path().with_name(saving.value.suggested_filename)
    saving.value.save_as(path)
    return path


def test_one_of_many_games_is_chosen_stepped_through_and_played_on(size, new_device, server):
    device = new_device(size)
    page, prompt = device.page, device.page.locator(".prompt")
    choose_file(device, "club.pgn", CLUB.encode("latin-1"))
    expect(page.locator(".chooser h2")).to_have_text("153 games")
    choose_game(device, "polgár")
    expect(page.locator(".player .name")).to_have_text([MARKUP, "Polgár"])
    page.keyboard.press("End")
    expect(prompt).to_have_text("Polgár wins!")
    device.press_button("Previous move")
    expect(page.locator(".move-list [aria-current]")).to_have_text("Nf3")
    assert not device.overflows()
    assert page.locator("img").count() == 0
    assert gamechest.Match.load(download(device, "PGN, for other programs")).outcome.ranks == (2, 1)

    device.press_button("Play on")
    with page.expect_navigation():
        start(device)
    device.await_turn()
    device.make_move("chess", "g8f6")
    assert server.snapshot(device.table)["seats"] == [{"bot": 1}, {"name": "Player 2"}]


def test_a_bad_game_is_explained_and_the_others_stay_at_hand(new_device):
    device = new_device("phone")
    choose_file(device, "club.pgn", CLUB.encode())
    choose_game(device, "odd")
    expect(device.page.get_by_role("alert")).to_contain_text("This is Antichess")
    choose_game(device, "typo")
    expect(device.page.locator("dialog.confirm")).to_contain_text("move 2, “Ke3”")
    device.press_button("Show that part")
    expect(device.page.locator(".move-list button")).to_have_text(["e4", "e5"])
    device.press_button("Other games in this file")
    choose_game(device, "150 round")
    expect(device.page.locator(".move-list button")).to_have_text(["d4", "d5"])
    device.page.go_back()
    expect(device.page.locator(".box").first).to_be_visible()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"Dear Ann", "No game was found in a.txt"),
        pytest.param(20_000_001, "over 20 MB", marks=pytest.mark.long),
    ],
)
def test_a_wrong_file_is_explained(content, said, new_device):
    device = new_device()
    choose_file(device, "a.txt", bytes(content))
    expect(device.page.get_by_role("alert")).to_contain_text(said)


def test_a_position_is_pasted_and_copied_back(new_device):
    device = new_device("phone")
    device.visit()
    device.press_button("Open a game file")
    device.page.get_by_label("Or paste").fill("w:WK22,21:B2,1.")
    device.press_button("Open")
    device.page.wait_for_selector(".board.checkers")
    device.press_button("Menu")
    device.press_button("Download")
    expect(device.page.get_by_label("FEN")).to_have_value("W:W21,K22:B1,2")


@pytest.mark.parametrize("how", ["drop", "paste"])
def test_a_file_is_dropped_or_pasted_on_the_shelf(how, new_device):
    device = new_device()
    device.visit()
    device.page.wait_for_selector(".box")
    device.page.evaluate(
        """(how) => {
            const data = new DataTransfer();
            if (how === "drop") data.items.add(new File(["1. 11-15 23-19"], "a.pdn"));
            else data.setData("text/plain", "1. 11-15 23-19");
            const facts = { bubbles: true, dataTransfer: data, clipboardData: data };
            const Kind = how === "drop" ? DragEvent : ClipboardEvent;
            document.body.dispatchEvent(new Kind(how, facts));
        }""",
        how,
    )
    expect(device.page.locator(".move-list button")).to_have_text(["11-15", "23-19"])


@pytest.mark.parametrize("game", sampled(gamechest.games(), "checkers", "michigan-rummy"))
def test_any_game_is_downloaded_opened_and_played_on(game, new_device, server):
    match = gamechest.Match(game, seed=2)
    for _ in range(3):
        match.play(match.moves()[0])
    match.resign(0)
    device = new_device("phone")
    device.sit(*server.plant(match, [{"name": "Ján – 李"}, {"name": 'a"b\\c'}]))
    device.press_button("Close")
    saved = download(device, "Gamechest saved game")
    assert gamechest.Match.load(saved).history == match.history

    choose_file(device, saved.name, saved.read_bytes())
    expect(device.page.locator(".player .name")).to_have_text(["Ján – 李", 'a"b\\c'])
    rows = device.page.locator(".move-list li")
    for ply in (1, 2):
        device.press_button("Next move")
        number, count = ply, 3
        if rows.count():
            row = rows.filter(has=device.page.locator(f'[data-ply="{ply}"]'))
            number, count = row.locator(".number").text_content(), rows.count()
        expect(device.page.locator(".prompt")).to_have_text(f"Move {number} of {count}")
    assert not device.overflows()
    device.press_button("Play on")
    with device.page.expect_navigation():
        start(device)
    device.play(game, moves=1)
    history = server.stored_match(device.table).history
    # Steps with no choice play themselves, so there may be more than one new move.
    assert history[:2] == match.history[:2] != history


def test_a_resigned_file_is_counted_as_its_list_is_and_played_on_from_its_end(new_device):
    device = new_device("phone")
    choose_file(device, "a.pgn", b"1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0")
    for number in (1, 1, 2, 2):
        device.press_button("Next move")
        expect(device.page.locator(".prompt")).to_have_text(f"Move {number} of 3")
    device.press_button("Next move")
    expect(device.page.locator(".prompt")).to_have_text("White wins!")
    device.press_button("Play on")
    with device.page.expect_navigation():
        start(device)
    device.await_turn()
    device.make_move("chess", "a7a6")


@pytest.mark.long
def test_a_file_outlasts_a_reload_back_and_forward(new_device):
    device = new_device("phone")
    page, current = device.page, device.page.locator(".move-list [aria-current]")
    choose_file(device, "club.pgn", CLUB.encode())
    choose_game(device, "polgár")
    page.locator(".move-list").get_by_text("Nf3").tap()
    expect(page.get_by_role("button", name="Play on")).to_be_visible()
    page.wait_for_function("() => sessionStorage['gamechest.viewer.ply'] === '3'")
    page.reload()
    expect(current).to_have_text("Nf3")
    device.press_button("Other games in this file")
    expect(page.locator(".chooser h2")).to_have_text("153 games")
    device.press_button("Close")

    device.press_button("Play on")
    with page.expect_navigation():
        start(device)
    page.go_back()
    expect(current).to_have_text("Nf3")
    if isinstance(device, PocketDevice):
        pytest.skip("a reload gives a pocket a new frame, which has no earlier pages")
    page.evaluate("history.back()")
    expect(page.locator(".games [aria-current=true]")).to_contain_text("Polgár")
    page.evaluate("history.forward()")
    expect(current).to_have_text("Nf3")
    device.press(page.get_by_role("link", name="All games"))
    expect(page.locator(".box").first).to_be_visible()


def test_a_guessed_encoding_is_said_and_another_is_chosen(new_device):
    device = new_device("phone")
    page, choice = device.page, device.page.get_by_label("Text encoding")
    choose_file(device, "a.pgn", '[White "Таль"]\n[Black "Керес"]\n1. e4 *'.encode("koi8-r"))
    expect(choice).to_have_value(re.compile("windows-125[012]"))
    choice.select_option("utf-8")
    expect(page.get_by_role("alert")).to_contain_text("Line 1 is not utf-8")
    choice.select_option("koi8-r")
    device.press(page.get_by_text("Таль – Керес"))
    expect(page.locator(".player .name")).to_have_text(["Таль", "Керес"])
    page.reload()
    device.press_button("Other games in this file")
    expect(choice).to_have_value("koi8-r")


def test_notes_are_shown_at_their_move_and_kept_in_a_download(size, new_device):
    device = new_device(size)
    notes = device.page.get_by_role("region", name="Notes on this move")
    text = f"{{Intro}} 1. e4!? {{[%clk 0:01:00] {MARKUP}}} ± (1. d4?! {{slow}} d5) e5 *"
    choose_file(device, "a.pgn", text.encode())
    expect(notes).to_have_text("Intro")
    device.press_button("Next move")
    expect(notes).to_have_text(f"{MARKUP} ± Instead: 1. d4?! slow 1... d5")
    expect(device.page.locator(".move-list button")).to_have_text(["e4!?", "e5"])
    assert not device.overflows()
    device.press_button("Next move")
    expect(notes).to_be_empty()
    kept = " ".join(download(device, "PGN, for other programs").read_text().split())
    assert f"1. e4 $5 {{[%clk 0:01:00] {MARKUP}}} $16 (1. d4 $6 {{slow}} 1... d5)" in kept
