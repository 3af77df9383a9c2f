"""axe on every kind of screen, which must also fit its window."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from support.browser import LAPTOP, PHONE


def states(huddle, served):
    """Lead the league on, and at each stop give whose pages to look at: None is the commissioner."""
    boss = served.commissioner
    yield None, [""]
    huddle("ledger new Ana Ben Cho", "Wolfeschlegelsteinhausenbergerdorff", "--weeks", "1")
    huddle("ledger draft Ana MIA-QB=3 MIA-WR=1 CHI-RB=2")
    for name, card in (("Ben", "CHI-QB"), ("Cho", "SEA-QB"), ("Wolf", "DEN-QB")):
        huddle(f"ledger draft {name} {card}=2")
    yield None, ["", "phones", "manage", "entry?id=1", "nowhere"]
    huddle("ledger news T03")
    yield "Ana", [""]
    huddle("ledger waiver Ben DEN-K=1 --drop CHI-QB")
    boss.send("step:1:Claims")
    yield None, ["", "side?seat=1", "week?week=1"]
    boss.send("step:1:Dice")
    yield "Ana", ["", "tool", "rosters"]
    huddle("ledger score Ben=9 Cho=9")
    yield None, ["", "game?week=1&seat=2", "log"]
    huddle("ledger rolloff Ben=0 Cho=1")
    huddle("ledger score Ana=20 Wolf=9")
    huddle("ledger score Ana=20 Cho=9")
    yield None, ["", "standings", "why?topic=tokens&seat=1"]
    Path("league.jsonl").unlink()
    huddle("ledger new Owls Foxes --game huck")
    yield None, ["", "tool?throw=12&mark=13"]


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")], ids=["phone", "laptop"])
def test_axe_finds_nothing_serious(huddle, served, serve, screen, size, scheme):
    origin, axe, found = f"http://127.0.0.1:{serve().port}", Axe(), []
    page = screen("about:blank", size, scheme)
    for who, addresses in states(huddle, served):
        for address in addresses:
            page.goto(f"{origin}/{(served.phone(who) if who else served.commissioner).key}/{address}")
            page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
            found += [
                (page.title(), fault["id"], fault["nodes"][0]["html"])
                for fault in axe.run(page).response["violations"]
                if fault["impact"] in ("serious", "critical")
            ]
            if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
                found.append((page.title(), "wider than the window"))
    assert found == []
