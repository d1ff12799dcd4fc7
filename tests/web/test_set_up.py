import pytest
from playwright.sync_api import expect

from tests.web.journeys import choose_options, open_box, start

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.long
def test_any_mix_of_seats_with_the_youngest_first_and_it_is_all_remembered(new_device, server):
    device = new_device("phone")
    page = device.page
    open_box(device, "chicken-cha-cha")
    page.get_by_label("Name of player 1").fill("Grandpa")
    page.get_by_label("Level of player 2").select_option("4")
    for number, kind in [(3, "Here"), (4, "By link")]:
        device.press_button("Add a player")
        page.get_by_label(f"Who is player {number}?").select_option(label=kind)
    expect(page.get_by_role("button", name="Add a player")).to_have_count(0)
    page.get_by_label("Name of player 3").fill("Mia")
    page.get_by_role("radio", name="Mia").check()
    choose_options(device, {"pictures": 8, "steal": "one"})
    expect(page.locator(".changed")).to_have_text("2 changed")
    start(device)
    first = server.snapshot(device.table)
    assert first["seats"] == [{"name": "Mia"}, {"open": True}, {"name": "Grandpa"}, {"bot": 4}]
    assert first["options"] == {"steal": "one", "pictures": 8, "preview": False}

    open_box(device, "chicken-cha-cha")
    start(device)
    second = server.snapshot(device.table)
    assert (second["seats"], second["options"]) == (first["seats"], first["options"])


def test_removing_a_player_keeps_the_others_names(new_device, server):
    device = new_device()
    open_box(device, "snakes-and-ladders")
    device.press_button("Add a player")
    device.page.get_by_label("Who is player 3?").select_option(label="Here")
    device.page.get_by_label("Name of player 3").fill("Leo")
    device.page.get_by_role("radio", name="Leo").check()
    device.press_button("Remove player 1")
    start(device)
    assert server.snapshot(device.table)["seats"] == [{"name": "Leo"}, {"bot": 1}]


def test_a_house_rule_that_does_not_suit_the_table_is_explained(new_device):
    device = new_device("phone")
    open_box(device, "chinese-checkers")
    choose_options(device, {"partners": True})
    device.press_button("Play")
    expect(device.page.get_by_role("alert")).to_contain_text("not 2")


@pytest.mark.long
def test_the_rules_page_names_the_house_rules_in_force(new_device, server):
    device = new_device()
    listed = device.page.locator("dialog.rules .in-force b")
    open_box(device, "mancala")
    choose_options(device, {"first": "b", "stones": 6, "captures": False})
    start(device)
    device.press_button("How to play")
    expect(listed).to_have_text(["Stones in each bin: 6", "Captures: Off"])
    expect(device.page.locator("dialog.rules")).to_contain_text("starts with six stones")
    expect(device.page.locator("dialog.rules")).not_to_contain_text("you capture")
    device.sit(*server.create("tiddlywinks", [{"name": "Ann"}, {"bot": 1}], {"mode": "pot_out"}))
    device.press_button("How to play")
    expect(listed).to_have_text(["How to win: Five in the cup"])


def test_with_no_answer_the_rules_page_says_that_house_rules_come_first(new_device, server):
    device = new_device()
    device.sit(*server.create("mancala", [{"name": "Ann"}, {"bot": 1}], {"stones": 6}))
    device.page.route("**/mancala/rules?*", lambda route: route.abort())
    device.press_button("How to play")
    expect(device.page.locator("dialog.rules .in-force")).to_contain_text("These come before")
    expect(device.page.locator("dialog.rules")).to_contain_text("starts with four stones")


def test_two_taps_while_the_rules_are_fetched_open_them_once(new_device, server):
    device, held = new_device(), []
    device.sit(*server.create("mancala", [{"name": "Ann"}, {"bot": 1}], {"stones": 6}))
    device.page.route("**/mancala/rules?*", lambda route: held.append(route))
    device.page.locator("[data-action=rules]").evaluate("(it) => [it.click(), it.click()]")
    expect(device.page.locator("dialog.rules")).to_be_visible(timeout=30_000)
    assert len(held) == 1
    device.page.keyboard.press("Escape")
    expect(device.page.locator("dialog.rules")).to_have_count(0)


def test_a_server_that_goes_while_the_page_loads_is_explained_and_tried_again(new_device, server):
    device = new_device("phone")
    device.page.route("**/shelf/shelf.js", lambda route: route.abort(), times=1)
    device.page.goto(server.url)
    expect(device.page.locator("main")).to_contain_text("not answering")
    device.press(device.page.locator("[data-action=retry]"))
    expect(device.page.locator(".box").first).to_be_visible()


@pytest.mark.long
def test_a_table_that_could_not_be_loaded_opens_by_itself_once_the_server_is_back(
    new_device, server
):
    device = new_device("phone")
    device.sit(*server.create("mancala", [{"name": "Ann"}, {"name": "Bo"}]))
    device.page.route("**/_page/tables/*", lambda route: route.abort(), times=1)
    device.page.reload()
    expect(device.page.locator("main")).to_contain_text("not answering")
    expect(device.page.locator(".board")).to_be_visible(timeout=30_000)


def test_a_server_that_goes_before_a_dialog_is_loaded_is_explained_too(new_device, server):
    device = new_device("phone")
    device.sit(*server.create("mancala", [{"name": "Ann"}, {"open": True}]))
    device.page.route("**/people-dialog.js", lambda route: route.abort(), times=1)
    device.page.locator("[data-action=people]").evaluate("(it) => it.click()")
    expect(device.page.locator("dialog.unreachable")).to_contain_text("not answering")
    with device.page.expect_navigation():
        device.press(device.page.locator("[data-action=retry]"))


def test_a_name_that_looks_like_markup_is_shown_as_typed_everywhere(new_device):
    device, guest = new_device(), new_device()
    page = device.page
    open_box(device, "mancala")
    page.get_by_label("Name of player 1").fill(MARKUP)
    page.get_by_role("radio", name=MARKUP).check()
    start(device)
    expect(page.locator(".player .name").first).to_have_text(MARKUP)
    guest.visit(f"/t/{device.table}")
    expect(guest.page.locator(".join-form")).to_contain_text(MARKUP)
    guest.press_button("Just watch")
    expect(guest.page.locator(".prompt")).to_contain_text(MARKUP)
    device.visit()
    expect(page.locator(".table-card")).to_contain_text(MARKUP)
    device.press(page.locator(".table-card a"))
    device.play("mancala")
    expect(page.locator(".standings")).to_contain_text(MARKUP)
    assert page.locator("img").count() == guest.page.locator("img").count() == 0


@pytest.mark.long
def test_an_unfinished_game_is_continued_from_the_shelf_or_put_away(new_device, server):
    device = new_device("phone")
    open_box(device, "snakes-and-ladders")
    start(device)
    device.play("snakes-and-ladders", moves=2)
    table = device.table
    device.page.close()

    later = new_device("phone", context=device.context)
    later.visit()
    later.press(later.page.locator(".table-card a"))
    later.await_turn()
    assert (later.table, later.at) == (table, 8)
    later.visit()
    later.press_button("Take this game of Snakes and Ladders off the list")
    later.press_button("Take it off")
    expect(later.page.locator(".unfinished")).to_be_hidden()
    assert server.snapshot(table)["at"] == 8


@pytest.mark.long
def test_a_server_that_has_gone_is_explained_and_the_form_is_kept(new_device, own_server):
    device = new_device(on=own_server)
    open_box(device, "mancala")
    device.page.get_by_label("Name of player 1").fill("Mia")
    own_server.kill()
    device.press_button("Play")
    expect(device.page.get_by_role("alert")).to_contain_text("not answering")
    own_server.start()
    start(device)
    assert own_server.snapshot(device.table)["seats"][0] == {"name": "Mia"}
