"""The page in a real browser, against a real server on loopback."""

import random
import re
from pathlib import Path

from playwright.sync_api import expect

from support.browser import LAPTOP, form, sent, tap

DRAFT = {
    "Ana": {"MIA-QB": 3, "MIA-WR": 1, "CHI-RB": 2},
    "Ben": {"CHI-QB": 2, "SEA-K": 1, "DEN-TE": 1},
    "Cho": {"SEA-QB": 2, "SEA-RB": 1},
    "Dev": {"DEN-QB": 4, "MIA-K": 1},
}


def enter(page, start, text):
    box = form(page, start).locator("input:not([type])").first
    box.fill(str(text))
    sent(page, lambda: box.press("Enter"))


def bid(page, start, card, price, manager=None):
    """Three taps and a few letters."""
    bidding = form(page, start)
    bidding.get_by_label("Card").fill(card.lower())
    bidding.locator(".found button").first.click()
    if manager:
        bidding.get_by_label(manager, exact=True).check()
    tap(page, str(price), bidding)


class Table:
    """Plays on the page, and types each thing as a command into a second ledger."""

    def __init__(self, huddle, boss, phones):
        self.huddle, self.boss, self.phones, self.chance = huddle, boss, phones, random.Random(4)
        self.seats = {name: seat for seat, name in enumerate(DRAFT, 1)}

    def typed(self, line):
        return self.huddle(f"ledger {line} --ledger typed.jsonl")

    def rolled(self, dice):
        return sum(self.chance.randint(1, 6) for _ in range(dice))

    def roll(self, name, week, slots):
        page, parts = self.phones.get(name, self.boss), []
        for slot, rolling in slots.items():
            parts.append(self.rolled(rolling["dice"]))
            if rolling["dice"]:
                if name not in self.phones:  # out of the table's order, from the score sheet
                    page.get_by_label(f"{name}, {slot}: enter it").click()
                place = page if name in self.phones else page.get_by_role("dialog")
                tap(page, str(parts[-1]), form(place, f"roll:{week}:{self.seats[name]}:{slot}"))
            yield
        self.typed(f"score {name}={','.join(map(str, parts))}")

    def ties(self, week):
        """Those of a week's games or, for None, the one for the final once the table has come to it."""
        while due := self.typed("status --json").json["rolloffs_due"]:
            if due[0]["for"] == "playoff" and (week or self.boss.locator(".onward").count()):
                return
            for name in due[0]["managers"]:
                page = self.phones.get(name, self.boss)
                asking = page.locator("form[data-key^=rolloff]", has_text=f"{name}’s").first
                roll = self.rolled(1) if "’s die" in asking.inner_text() else 0
                enter(page, asking.get_attribute("data-key"), roll)
                self.typed(f"rolloff {name}={roll}")


def test_a_whole_season_with_two_phones_and_a_restart(huddle, serve, screen):
    server = serve()
    boss = screen(server.links["commissioner"], LAPTOP)
    boss.get_by_label("Managers").fill("\n".join(DRAFT))
    boss.get_by_role("button", name="Start the league").click()
    boss.get_by_role("link", name="scan their code").click()
    expect(boss.locator(".code svg")).to_have_count(len(DRAFT) + 1)
    phones = {
        n: screen(boss.get_by_role("link", name=f"Open {n}").get_attribute("href")) for n in ("Ana", "Ben")
    }
    boss.get_by_role("link", name="Tonight").click()
    table = Table(huddle, boss, phones)
    table.typed(f"new {' '.join(DRAFT)}")

    for name, picks in DRAFT.items():
        for card, price in picks.items():
            bid(phones["Ana"], "pick", card, price) if name == "Ana" else bid(boss, "pick", card, price, name)
            table.typed(f"draft {name} {card}={price}")
    expect(phones["Ben"].locator(".roster").first).to_contain_text(re.compile(r"Ben\s*16 tokens\s*6 open"))
    tap(boss, "End the draft")

    enter(boss, "news:1:0", "T03")
    enter(phones["Ben"], "news:1:2", "P01")
    expect(phones["Ana"].locator(".card img")).to_have_count(2)
    tap(boss, "On to waivers")
    tap(boss, "Go on without it")
    form(phones["Ana"], "waiver").get_by_label("Dropping").select_option("CHI-RB")
    bid(phones["Ana"], "waiver", "DEN-RB", 2)
    tap(boss, "On to claims")
    tap(boss, "Flip the coin")
    while "Ben may claim" not in boss.locator("main").inner_text():
        tap(boss, re.compile("passes"))
    tap(phones["Ben"], "Claim")
    tap(boss, "On to lineups")
    phones["Ana"].get_by_text("Place the stack dice").click()
    form(phones["Ana"], "stack").locator('[value="MIA-WR"]').check()
    tap(phones["Ana"], "Place")
    for line in (
        "news T03 Ben=P01",
        "waiver Ana DEN-RB=2 --drop CHI-RB",
        "claim Ben CHI-RB",
        "stack Ana MIA-WR",
    ):
        table.typed(line)

    for week in (1, 2, 3, 1003):  # the last is the final
        while not form(boss, f"step:{week}:Dice").count():
            table.ties(None)
            tap(boss, re.compile("On to (week|the)"))
        tap(boss, "Dice")
        if week > 1:
            tap(boss, "Go on without it")
        for name, lineup in table.typed("dice --json").json["managers"].items():
            for slot, _ in enumerate(table.roll(name, week, lineup["slots"])):
                if (week, name, slot) == (2, "Ana", 0):  # with her score half rolled
                    server.kill()
                    expect(phones["Ana"].get_by_role("alert")).to_contain_text("No connection")
                    server.start()
                    expect(phones["Ana"].get_by_role("alert")).to_be_empty()
        table.ties(week)

    status = table.typed("status --json").json
    assert status["phase"] == "over" and huddle("ledger status --json").json == status
    for page in (boss, *phones.values()):
        expect(page.locator(".under")).to_contain_text(status["champion"])


def test_the_keyboard_alone_drafts_and_rolls_and_typing_outlasts_a_change(huddle, serve, screen):
    huddle("ledger new Ana Ben")
    boss = screen(serve().links["commissioner"], LAPTOP)
    keys = boss.keyboard
    boss.get_by_label("Card").focus()
    keys.type("rex cal")
    huddle("ledger draft Ben CHI-QB=2 CHI-RB=1")
    expect(boss.locator(".roster").last).to_contain_text("17 tokens")
    for key in ("Enter", "Space", "Tab", "5"):
        keys.press(key)
    sent(boss, lambda: keys.press("Enter"))
    expect(boss.get_by_role("status")).to_contain_text("Ana drafts Rex Calloway")
    expect(boss.get_by_label("Card")).to_be_focused()

    tap(boss, "End the draft")
    tap(boss, "Dice")
    tap(boss, "Go on without it")
    for points in ("14", "9", "6"):
        keys.type(points)
        sent(boss, lambda: keys.press("Enter"))
    expect(boss.get_by_role("status")).to_contain_text("Ben beats Ana 15–14")


def test_the_timer_runs_on_every_screen(huddle, serve, screen):
    huddle("ledger new Ana Ben")
    links = serve().links
    boss, watcher = screen(links["commissioner"], LAPTOP), screen(links["watch"])
    watcher.clock.install()
    tap(boss, "Start the timer")
    expect(watcher.get_by_role("timer")).to_have_text(re.compile(r"0:[345]\d"))
    watcher.clock.fast_forward(60_000)
    expect(watcher.locator(".timer.up")).to_contain_text("0:00")
    assert Path("league.jsonl").read_text("utf-8").count("\n") == 1
