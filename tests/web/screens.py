"""Walks through the page's screens, in any language, stopping at each to name it."""

import gamechest
from gamechest._core.game import find_game
from tests.support.cases import shortened
from tests.support.club import DRAW, Night, open_night
from tests.support.kits import secret_tables
from tests.support.players import Browser, miss_a_mate, win_and_lose
from tests.support.tables import OPEN, gather, play, post
from tests.support.wording import page_words
from tests.web.journeys import browser_of, open_box

NAMES = {
    "en": ["Mia", "Grandpa", "Leo", "Nana", "Sam", "Ada", "Kit", "Jo"],
    "ru": ["Маша", "Дедушка", "Лёва", "Бабушка", "Саша", "Ада", "Катя", "Юра"],
}


class Walk:
    def __init__(self, device, language="en"):
        self.device, self.page, self.server = device, device.page, device.server
        self.people = [{"name": name} for name in NAMES[language]]
        self.said = page_words(language)

    def _act(self, action, shown, within=""):
        self.device.press(self.page.locator(f"{within} [data-action={action}]").last)
        self.page.wait_for_selector(shown)

    def _from_menu(self, key, shown):
        self._act("menu", "dialog.menu")
        self.device.press(self.page.locator("dialog").get_by_role("button", name=self.said[key]))
        self.page.wait_for_selector(shown)

    def _close(self):
        self.page.keyboard.press("Escape")

    def of_a_game(self, game):
        """Its set-up, rules, lesson, fullest table, ending and review."""
        device, page = self.device, self.page
        open_box(device, game)
        device.press(page.locator("summary"))
        yield "set-up"
        self._act("rules", "dialog.rules")
        yield "rules"
        device.visit(f"/learn/{game}")
        page.wait_for_selector("main[data-state]")
        yield "lesson"

        players = find_game(game).players[-1]
        match = gamechest.Match(game, players, shortened(game, players, {}), seed=1)
        bot = gamechest.bot(game, 0, seed=1)
        while match.turn is not None and len(match.history) < 12:
            match.play(bot.choose(match.seen(match.turn)))
        if match.turn is None:
            match.undo()
        device.sit(*self.server.plant(match, self.people[:players]))
        device.await_turn()
        yield "table"
        match.resign(0)
        device.sit(*self.server.plant(match, self.people[:players]))
        page.wait_for_selector("dialog.ending")
        yield "ending"
        self._act("review", "main[data-state=reviewing]")
        yield "review"
        if find_game(game).analyse:
            page.wait_for_selector(".analysis-panel.done", timeout=180_000)
        if page.locator(".graph circle").count():
            self._act("turning", "[data-action=better]")
            yield "mistake"
            self._act("better", "[data-action=why]")
            yield "better move"

    def of_the_shelf(self):
        device, page = self.device, self.page
        device.sit(*self.server.create("mancala", self.people[:2]))
        device.visit()
        page.wait_for_selector(".table-card")
        yield "shelf"
        self._act("elsewhere", "dialog .qr")
        yield "continue-elsewhere"
        self._close()
        self._act("join", "dialog input")
        page.fill("dialog input", "ZZZZZZ")
        page.keyboard.press("Enter")
        page.wait_for_selector("dialog .problem:not(:empty)")
        yield "wrong-code"
        self._close()
        self._act("file", "dialog.open")
        yield "open"
        first, second = (person["name"] for person in self.people[:2])
        page.fill("textarea", f'[White "{first}"]\n[Black "{second}"]\n1. e4 e5 2. Ke3 *\n' * 2)
        device.press(page.locator("dialog .primary"))
        page.wait_for_selector("dialog.chooser")
        yield "chooser"
        device.press(page.locator(".games button").first)
        page.wait_for_selector("dialog.confirm")
        yield "file-problem"
        self._close()
        yield "viewer"
        device.visit("/t/none")
        page.wait_for_selector(".notice")
        yield "notice"

    def of_a_table(self):
        device, page = self.device, self.page
        table, key = self.server.create("mexican-train", [*self.people[:2], OPEN])
        device.visit(f"/t/{table}")
        page.wait_for_selector(".join-form")
        yield "join"
        device.sit(table, key, below="/screen")
        page.wait_for_selector(".side-panel .qr")
        yield "big-screen"
        device.sit(
            *self.server.create("mexican-train", self.people[:2], secret_tables()["mexican-train"])
        )
        page.wait_for_selector(".curtain")
        yield "curtain"

        clock = {
            "game": "chess",
            "seats": [self.people[0], OPEN],
            "clock": {"seconds": 600, "increment": 5},
        }
        made = self.server.http.post("/_page/tables", json=clock).json()
        device.sit(made["id"], made["key"])
        page.keyboard.press("m")
        yield "move-box"
        self._close()
        self._act("menu", "dialog.menu")
        yield "menu"
        self._close()
        for key, shown in [
            ("ask.keys", "dialog.keys"),
            ("people", "dialog.people"),
            ("invite", "dialog .qr"),
            ("download", "dialog.download"),
            ("ending.another", "dialog.next-game"),
            ("resign", "dialog.confirm"),
        ]:
            self._from_menu(key, shown)
            yield key
            self._close()

    def of_an_evening(self):
        """What people meet when they come late, lose a browser, ask for something or leave."""
        device, page, server = self.device, self.page, self.server
        host, *guests = (person["name"] for person in self.people[:4])
        seats = [self.people[0], OPEN, OPEN, OPEN]
        table, key, guest_key, *_ = gather(server, "snakes-and-ladders", guests, seats)
        device.visit(f"/t/{table}")
        page.fill(".join-form input", host)
        page.keyboard.press("Enter")
        page.wait_for_selector(".problem:not(:empty)")
        yield "join-full"
        self._act("lost", "dialog.claim")
        yield "claim"
        self._act("claim", "dialog.claim .code")
        yield "claim-waiting"
        device.sit(table, key)
        page.wait_for_selector(".seat-banner button")
        yield "claim-asked"
        self._act("answer", ".status")
        self._act("people", "dialog.people")
        yield "people-of-a-host"
        device.sit(table, guest_key)
        self._from_menu("resign", "dialog.leaving")
        yield "leaving"
        self._act("bot", ".seat-banner button")
        yield "seat-lent"
        device.visit()
        self._act("away", "dialog.confirm")
        yield "put-away"

        clock, seats = {"seconds": 600, "increment": 5}, [self.people[1], OPEN]
        table, key, guest_key = gather(server, "chess", [host], seats, clock=clock)
        play(server, table, (key, "e4"), (guest_key, "e5"), (key, "Nf3"))
        post(server, table, key, "takeback", match=1, began=0)
        device.sit(table, guest_key)
        page.wait_for_selector(".offer button")
        yield "takeback-asked"
        table, key = server.create("mancala", [self.people[0], OPEN])
        device.sit(table, key)
        page.evaluate("sessionStorage.clear()")
        page.reload()
        page.wait_for_selector(".join-form [data-action=resume]")
        yield "join-again"

    def of_players(self):
        """A family's device with some history."""
        device, page, server = self.device, self.page, self.server
        browser = browser_of(device)
        first, second, third = (
            browser.player(person["name"], badge)
            for person, badge in zip(self.people, ("fox", "owl", "lion"), strict=False)
        )
        win_and_lose(browser, first)
        browser.lose("chess", first, second)
        browser.lose("pop-race", third, first, second, {"bot": 2})
        device.visit()
        page.wait_for_selector(".box .stars")
        yield "shelf-with-players"
        open_box(device, "mancala")
        page.select_option("[name='level.1']", "8")
        yield "set-up-with-players"
        device.visit(f"/t/{server.create('chess', [self.people[3], OPEN])[0]}")
        page.wait_for_selector(".join-form .chip")
        yield "door-with-players"
        device.visit(f"/players/{first['player']}")
        page.wait_for_selector(".rating svg")
        yield "player"
        for key, shown in [
            ("player.looks", "dialog.looks"),
            ("player.copy", "dialog .qr"),
            ("player.merge", "dialog.merge"),
            ("player.delete", "dialog.confirm"),
        ]:
            self._act("manage", "dialog.menu")
            if key == "player.looks":
                yield "player-menu"
            device.press(page.locator("dialog").get_by_role("button", name=self.said[key]))
            page.wait_for_selector(shown)
            yield key
            self._close()
        device.visit("/past")
        page.wait_for_selector(".picture svg")
        yield "past-games"
        page.select_option("select", "chess")
        page.wait_for_selector("[data-action=download]")
        yield "past-chess"
        self._act("actions", "dialog.menu")
        device.press(page.locator("dialog").get_by_role("button", name=self.said["past.share"]))
        page.wait_for_selector("dialog .qr")
        yield "share"
        self._close()
        device.press(page.locator(".past-games a"))
        page.wait_for_selector("main[data-state=reviewing]")
        yield "past-game"
        yield from self._of_practice(browser, second)

    def _of_practice(self, browser, player):
        device, page, held = self.device, self.page, []
        miss_a_mate(browser, player)
        device.visit(f"/players/{player['player']}")
        page.route("**/_page/practice", lambda route: held.append(route), times=1)
        device.press(page.locator("[data-game=chess] a"))
        page.wait_for_selector(".searching")
        yield "practice-searching"
        held[0].continue_()
        device.await_state("main[data-state=yours]")
        yield "practice"
        device.tap("d2", "d3")
        device.await_state("main[data-state=wrong]")
        yield "practice-wrong"
        self._act("reveal", "main[data-state=shown]")
        yield "practice-shown"

    def of_the_big_screen(self):
        """Eight people, with a scoreboard, at the games that crowd it most."""
        server, names = self.server, [person["name"] for person in self.people]
        seats = [self.people[0], *[OPEN] * 7]
        table, key, *_ = gather(server, "mexican-train", names[1:], seats)
        games = [("mexican-train", 8), ("michigan-rummy", 4), ("chess", 2)]
        for match, (game, players) in enumerate(games, start=1):
            post(server, table, key, "resign", match=match, seat=0)
            seats = [{"person": person} for person in range(players)]
            post(server, table, key, "next", match=match, game=game, seats=seats)
            self.device.visit(f"/t/{table}/screen")
            self.page.wait_for_selector("main[data-state=waiting]:has(.qr):has(.score-rows)")
            yield game

    def of_a_club_night(self):
        device, page, names = self.device, self.page, [each["name"] for each in self.people]
        night = Night(self.server, rounds=2, clock={"seconds": 600, "increment": 5})
        for name in names[:4]:
            night.join(name)
        open_night(device, night.host, "/")
        page.wait_for_selector(".table-card")
        yield "shelf"
        self._act("club", "dialog.club-setup")
        for summary in page.locator("dialog summary").all():
            device.press(summary)
        yield "set-up"
        device.visit(f"/club/{night.id}")
        page.wait_for_selector(".qr")
        yield "entry"
        self._act("add", "dialog textarea")
        yield "add"
        self._close()
        night.post("bots", level=2)
        night.add(*names[4:6])
        night.play_round()
        night.post("status", entrant=1, status="left")
        night.start()
        page.wait_for_selector("main[data-stage=playing]:has(.entrant.left)")
        yield "playing"
        self._act("board", "dialog.board-result")
        device.press(page.locator("dialog summary"))
        yield "result"
        self._close()
        self._act("entrant", "dialog .sums")
        yield "entrant"
        self._close()
        self._act("bell", "dialog.confirm")
        yield "bell"
        self._close()
        self._act("menu", "dialog.menu")
        yield "menu"
        yield from self._of_a_club_player(night)

    def _of_a_club_player(self, night):
        device, page = self.device, self.page
        open_night(device, Browser(self.server), f"/club/{night.id}")
        page.wait_for_selector(".join input")
        yield "join"
        open_night(device, night.phones[0], f"/club/{night.id}")
        page.wait_for_selector("main[data-state]")
        device.press(page.locator(".bar > a"))
        page.wait_for_selector(".own .primary")
        yield "own board"
        for board in night.boards():
            night.rule(board, DRAW)
        page.wait_for_selector(".podium")
        yield "podium"

    def of_a_club_screen(self, players=40):
        device, page, night = self.device, self.page, Night(self.server, rounds=2)
        for number in range(players):
            night.join(self.people[number % len(self.people)]["name"])
        open_night(device, night.host, f"/club/{night.id}/screen")
        page.wait_for_selector("section .qr")
        yield "entry"
        night.play_round()
        page.wait_for_selector("main[data-stage=between]")
        yield "pairings"
        night.start()
        page.wait_for_selector("main[data-stage=playing]")
        for panel in ("ranking", "boards"):
            if (tab := page.locator(f"nav [data-key={panel}]")).count():
                device.press(tab)
            page.wait_for_selector(f"[data-panel={panel}] li:last-child svg")
            yield panel
        night.post("bell", round=2, is_drawn=True)
        page.wait_for_selector(".podium")
        yield "podium"

    def of(self, part):
        """One of `PARTS`, or `big-screen`, `club-screen` or `small-club-screen`."""
        shared = {
            "shelf": self.of_the_shelf,
            "table": self.of_a_table,
            "evening": self.of_an_evening,
            "players": self.of_players,
            "club": self.of_a_club_night,
            "big-screen": self.of_the_big_screen,
            "club-screen": self.of_a_club_screen,
            "small-club-screen": lambda: self.of_a_club_screen(8),
        }
        return shared[part]() if part in shared else self.of_a_game(part)


PARTS = ["shelf", "table", "evening", "players", "club", *gamechest.games()]
