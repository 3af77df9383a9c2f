"""The page in a real browser, against a real server on loopback."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import LAPTOP

# A second tap on the same spot at once would be taken for a slip.
_AFTER_A_PAUSE = """(button) => {
    button.scrollIntoView({ block: "center" });
    const box = button.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
    const near = lastTap && Math.hypot(x - lastTap.clientX, y - lastTap.clientY) < 2 * DOUBLE_TAP_PX;
    const wait = near ? lastTap.timeStamp + DOUBLE_TAP_MS + 50 - performance.now() : 0;
    return new Promise((go) => setTimeout(go, wait));
}"""

DRAFT = {
    "Ana": {"MIA-QB": 3, "MIA-WR": 1, "CHI-RB": 2},
    "Ben": {"CHI-QB": 2, "SEA-K": 1, "DEN-TE": 1},
    "Cho": {"SEA-QB": 2, "SEA-RB": 1},
    "Dev": {"DEN-QB": 4, "MIA-K": 1},
}


def form(page, start):
    return page.locator(f'form[data-key^="{start}"]').first


def sent(page, do):
    """Do something that sends a form, and wait until the page has drawn the answer."""
    with page.expect_response(lambda response: response.request.method == "POST"):
        do()
    expect(page.locator(".sending")).to_have_count(0)


def tap(page, name, within=None):
    button = (within or page).get_by_role("button", name=name, exact=True)
    button.evaluate(_AFTER_A_PAUSE)
    sent(page, button.click)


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
            if rolling["dice"] and name in self.phones:
                tap(page, str(parts[-1]), form(page, f"roll:{week}:{self.seats[name]}:{slot}"))
            elif rolling["dice"]:
                enter(page, f"roll:{week}:{self.seats[name]}:{slot}", parts[-1])
            yield
        self.typed(f"score {name}={','.join(map(str, parts))}")

    def ties(self):
        while due := self.typed("status --json").json["rolloffs_due"]:
            for name in due[0]["managers"]:
                page = self.phones.get(name, self.boss)
                asking = page.locator("form[data-key^=rolloff]", has_text=f"{name}’s").first
                roll = self.rolled(1) if "single die" in asking.inner_text() else 0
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
        expect(form(boss, f"step:{week}:Dice")).to_be_visible()
        tap(boss, "Dice")
        for name, lineup in table.typed("dice --json").json["managers"].items():
            for slot, _ in enumerate(table.roll(name, week, lineup["slots"])):
                if (week, name, slot) == (2, "Ana", 0):  # with her score half rolled
                    server.kill()
                    expect(phones["Ana"].get_by_role("alert")).to_contain_text("No connection")
                    server.start()
                    expect(phones["Ana"].get_by_role("alert")).to_be_empty()
        table.ties()

    status = table.typed("status --json").json
    assert status["phase"] == "over" and huddle("ledger status --json").json == status
    keys = ("rank", "manager", "wins", "losses", "points_for", "points_against", "tokens")
    for page in (boss, *phones.values()):
        expect(page.locator(".banner .text")).to_have_text(status["champion"])
        expect(page.locator(".ranked .champion")).to_contain_text(status["champion"])
        expect(page.locator(".ranked td > a")).to_have_text(
            [str(row[k]) for row in status["standings"] for k in keys]
        )


@pytest.fixture
def owls(huddle, serve, screen):
    huddle("ledger new Owls Foxes --game huck")
    server = serve()
    return server, screen(server.links["managers"]["Owls"])


def test_a_double_tap_counts_once_and_the_terminal_is_seen(owls, huddle):
    _, phone = owls
    point = phone.get_by_role("button", name="Point for Owls")
    sent(phone, lambda: point.dblclick(delay=40))
    huddle("ledger point Foxes")
    expect(phone.locator(".total")).to_have_text(["1", "1"])
    assert huddle("ledger log").out.count("a point for Owls") == 1


def test_a_phone_without_the_network_says_so_and_catches_up(owls, huddle):
    _, phone = owls
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Point for Owls").click()
    expect(phone.get_by_role("status")).to_contain_text("Not saved")
    phone.context.set_offline(False)
    tap(phone, "Try again")
    expect(phone.locator(".total")).to_have_text(["1", "0"])

    phone.context.set_offline(True)
    huddle("ledger point Foxes")
    late = phone.get_by_role("button", name="Point for Owls")
    late.evaluate(_AFTER_A_PAUSE)
    late.click()
    expect(phone.get_by_role("status")).to_contain_text("Not saved")
    phone.context.set_offline(False)
    expect(phone.locator(".total")).to_have_text(["1", "1"])
    tap(phone, "Try again")
    expect(phone.get_by_role("status")).to_contain_text("the table has moved on")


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
    boss.get_by_label("Ana’s QB").focus()
    for points in ("14", "9", "7"):
        keys.type(points)
        sent(boss, lambda: keys.press("Enter"))
    expect(boss.get_by_role("status")).to_contain_text("Ben beats Ana 16–14")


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
