"""No tap records what was not meant, and a week takes few of them. In a real browser."""

import random
import re

import pytest
from playwright.sync_api import expect

from support.browser import LAPTOP, form, tap

FULL = {
    name: " ".join(
        f"{card}=1" for card in [*(f"{team}-{p}" for p in ("QB", "RB", "WR", "TE", "DST", "K")), *more]
    )
    for name, team, more in [
        ("Ana", "MIA", ("BAL-RB", "BAL-WR", "BAL-TE")),
        ("Ben", "CHI", ("BUF-RB", "BUF-WR", "BUF-TE")),
        ("Cho", "SEA", ("DAL-RB", "DAL-WR", "DAL-TE")),
        ("Dev", "DEN", ("DET-RB", "DET-WR", "DET-TE")),
    ]
}

# A thumb that taps one spot again and again, until 600 ms after what was there has gone.
IMPATIENT = """(target, every) => new Promise((done) => {
    const box = target.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
    let seen = Date.now();
    const thumb = setInterval(() => {
        if (target.isConnected) seen = Date.now();
        if (Date.now() - seen > 600) return done(clearInterval(thumb));
        const under = document.elementFromPoint(x, y);
        const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
        if (under.closest("button, .notice")) under.dispatchEvent(click);
    }, every);
})"""
OVERLAP = """main.getBoundingClientRect().bottom - notices.getBoundingClientRect().top"""


@pytest.fixture
def full(huddle):
    """Four managers with nine cards each, in week 1."""
    huddle("ledger new Ana Ben Cho Dev")
    for name, picks in FULL.items():
        huddle(f"ledger draft {name} {picks}")
    huddle("ledger start")


class Weather:
    """A connection that drops requests, and loses the replies to others."""

    def __init__(self, page, chance):
        self.chance, self.dropped, self.lost = chance, 0, 0
        page.route(re.compile(r"/[0-9a-f]{32}/(change.*)?$"), self.carry)

    def carry(self, route):
        is_answer = route.request.method == "POST"
        luck = (self.chance if is_answer else random.Random(self.dropped + self.lost)).random()
        if luck > 0.5 or (not is_answer and luck > 0.2):
            return route.continue_()
        if luck < 0.25:
            self.dropped += 1
        else:
            route.fetch()
            self.lost += 1
        return route.abort()


def mash(page, button, chance):
    expect(button).to_have_attribute("aria-disabled", "false", timeout=20_000)
    page.wait_for_timeout(chance.uniform(0, 300))
    button.scroll_into_view_if_needed()
    button.evaluate(IMPATIENT, chance.randint(40, 280))
    assert page.evaluate(OVERLAP) < 1
    page.evaluate(
        f"async () => {{ const x = document.querySelector('.close'); if (x) await ({IMPATIENT})(x, 60) }}"
    )


def test_in_bad_weather_a_phone_records_the_rolls_that_were_meant(full, huddle, serve, screen, served):
    served.commissioner.send("step:1:Dice", sure="yes")
    phone, chance = screen(serve().links["managers"]["Ana"]), random.Random(23)
    weather, meant = Weather(phone, random.Random(1)), {}
    for slot, rolling in huddle("ledger dice --json").json["managers"]["Ana"]["slots"].items():
        meant[slot] = sum(chance.randint(1, 6) for _ in range(rolling["dice"]))
        mash(phone, form(phone, f"roll:1:1:{slot}").locator(f'.pad [value="{meant[slot]}"]'), chance)
        served.phone("Dev").send("roll", points=1)
    expect(phone.get_by_role("alert")).not_to_contain_text("Not saved")
    scores = [
        entry["text"] for entry in huddle("ledger log --json").json["entries"] if entry["kind"] == "score"
    ]
    assert scores[0] == f"Ana {sum(meant.values())} ({', '.join(f'{slot} {n}' for slot, n in meant.items())})"
    assert len(scores) == 2 and weather.dropped and weather.lost


def test_in_bad_weather_a_phone_records_the_points_that_were_meant(huddle, serve, screen):
    huddle("ledger new Owls Foxes --game huck --weeks 2")
    phone, chance = screen(serve().links["managers"]["Owls"]), random.Random(5)
    weather = Weather(phone, random.Random(1))
    for point in range(7):
        mash(phone, form(phone, f"point:1:1:{point}").get_by_role("button"), chance)
        if point % 2:
            huddle("ledger point Foxes")
    expect(phone.locator(".total")).to_have_text(["7", "3"])
    assert len(huddle("ledger log --json").json["entries"]) == 10 and weather.dropped and weather.lost


def test_a_point_that_fails_offline_is_named_and_outlasts_the_opponents(huddle, serve, screen):
    huddle("ledger new Owls Foxes --game huck")
    phone = screen(serve().links["managers"]["Owls"])
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Point for Owls").click()
    expect(phone.get_by_role("alert")).to_contain_text("Not saved yet: Point for Owls")
    phone.wait_for_timeout(2100)  # times are kept to the second
    huddle("ledger point Foxes")
    phone.context.set_offline(False)
    expect(phone.locator(".total")).to_have_text(["1", "1"])
    expect(phone.get_by_role("alert")).to_be_empty()
    expect(phone.locator(".side", has_text="to pull")).to_contain_text("Foxes")  # who scored last

    phone.locator(".scored a").click()
    tap(phone, "It was a point for Foxes")
    expect(phone.locator(".total")).to_have_text(["0", "2"])


def test_a_phone_is_told_what_happens_to_its_entries_and_its_link(full, huddle, serve, screen, served):
    phone, boss = screen(serve().links["managers"]["Ana"]), served.commissioner
    phone.get_by_label("Ana’s News").fill("9")
    expect(phone.locator(".found button").first).to_contain_text("P09")
    boss.send("step:1:Dice", sure="yes")
    expect(phone.get_by_role("status")).to_contain_text(re.compile("Ana’s News.*not recorded"))
    pad = phone.locator(".pad button")
    expect(pad.first).to_be_in_viewport()
    points = pad.first.inner_text()
    tap(phone, points)
    expect(phone.locator(".last")).to_be_in_viewport()
    boss.send("undo")
    expect(phone.get_by_role("status")).to_contain_text(f"Taken back: Ana’s QB rolls {points}")

    huddle("ledger handover Ana Fay")
    expect(phone.locator("main")).to_contain_text("opens nothing now")
    huddle("ledger undo")
    expect(phone.locator(".turn")).to_contain_text("Your QB")


def test_a_phone_goes_to_the_top_when_its_news_is_read_and_when_the_step_changes(full, serve, screen, served):
    phone, boss = screen(serve().links["managers"]["Ana"]), served.commissioner
    changes = [
        lambda: boss.send("news:1:1", card="9"),
        lambda: boss.send("onward", sure="yes"),
        lambda: boss.send("step:1:Dice"),
    ]
    for change in changes:
        phone.evaluate("main.scrollTop = 9999")
        expect(phone.locator("h1")).not_to_be_in_viewport()
        change()
        expect(phone.locator("h1")).to_be_in_viewport()


def test_a_typical_week_takes_65_taps_and_keys_on_the_laptop(full, huddle, serve, screen):
    boss, chance = screen(serve().links["commissioner"], LAPTOP), random.Random(2)
    boss.evaluate(
        "spent = 0; for (const e of ['pointerdown', 'keydown']) addEventListener(e, () => spent++, true)"
    )

    assert form(boss, "news:1:2").bounding_box()["width"] < LAPTOP["width"] / 6  # one card's place
    for reader, number in [(0, 3), (1, 9), (4, 12), (2, 21), (3, 33)]:
        tap(boss, str(number), form(boss, f"news:1:{reader}"))
    tap(boss, "On to waivers")
    tap(boss, "Start the timer")
    for name, typed, price, dropped in [("Ana", "houk", 2, "MIA-K"), ("Cho", "phxq", 3, "SEA-QB")]:
        expect(boss.get_by_label("Card")).to_be_focused()
        boss.keyboard.type(f"{typed}\n")
        boss.get_by_label(name, exact=True).check()
        tap(boss, str(price))
        assert boss.evaluate(OVERLAP) < 1
        tap(boss, re.compile(dropped))
    tap(boss, "On to claims")
    tap(boss, "Flip the coin")
    claim = boss.locator('form[data-key^="claim:"]:not(details *)')
    claim.get_by_role("radio").first.check()
    tap(boss, "Claim", claim)
    tap(boss, re.compile("-TE"), boss.locator(".again form", has_text="-TE").first)
    tap(boss, "On to lineups")
    tap(boss, "On to dice")
    order = []
    while boss.locator(".turn").count():
        order.append(boss.locator(".turn form").get_attribute("data-key").split(":")[3])
        tap(boss, chance.choice(boss.locator(".pad button").all_inner_texts()))
    expect(boss.locator(".won")).to_have_count(2)
    tap(boss, "On to week 2")

    assert order == sorted(order, key=["QB", "RB", "WR", "TE", "D/ST", "K", "FLEX"].index)
    kinds = [entry["kind"] for entry in huddle("ledger log --json").json["entries"]]
    assert [kinds.count(kind) for kind in ("news", "waiver", "claim", "score")] == [5, 2, 1, 4]
    without_dice = 28 - len(order)  # counted too, as in a week whose News takes no slot out
    assert boss.evaluate("spent") + without_dice <= 65
