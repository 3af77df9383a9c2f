"""Whatever is tapped, in whatever league, the answer is a page and the ledger still reads."""

import random
from urllib.parse import parse_qsl, urlsplit

import pytest

from huddle.web.blocks import forms_in
from huddle.web.pages import PageRequest
from huddle.web.routes import PAGES

TAPS = 120
LEAGUES = [
    "Ana Ben",
    "Ana Ben Cho --weeks 1",
    "Ana Ben Cho Dev --deck none --weeks 1",
    "Ana Ben Cho Dev Eve --weeks 1 --rule semifinals=true --rule third_place=true",
    "Owls Foxes Herons Otters --game huck --weeks 1 --rule semifinals=true --rule game=scrimmage",
]
_ELSEWHERE = ("revoke", "next", "open")  # these change the keys or the ledger that is served
_TYPED = ("0", "1", "2", "3", "3", "6", "-1", "", "MIA-QB", "CHI-K", "K +1", "MIA -1", "Gil", "Hal", "x,y")


def page_of(link):
    return urlsplit(link).path.split("/", 2)[2] or "night"


def answer(field, chance):
    if field.options and field.kind != "tap":
        return chance.choice(field.options).value
    return (
        field.value
        if field.value and chance.random() < 0.8
        else chance.choice(_TYPED[: 6 if field.kind in ("tap", "number") else None])
    )


def tap_about(served, seed, taps):
    chance, folder, watcher, saved = random.Random(seed), served.folder, served.watcher, 0
    for _ in range(taps):
        who = chance.choice([served.commissioner] * 3 + [served.phone(chance.choice(list(folder.holders())))])
        address = f"/{who.key}/"
        while chance.random() < 0.45:
            address = chance.choice([link for link in who.get(address).links if page_of(link) in PAGES])
        shown, parts = who.get(address), urlsplit(address)
        assert shown.status == 200, (address, shown.text)
        request = PageRequest(
            folder, folder.live.ledger(), folder.viewer(who.key), dict(parse_qsl(parts.query))
        )
        page = PAGES[page_of(address)].build(request)
        offered = [*forms_in(page), folder.live.undo(request.ledger) if chance.random() < 0.2 else None]
        if forms := [f for f in offered if f and f.id in shown.forms and not f.id.startswith(_ELSEWHERE)]:
            form = chance.choice(forms)
            data = {"_form": form.id, **{field.name: answer(field, chance) for field in form.fields}}
            data |= {"force": "1"} if chance.random() < 0.1 else {}
            if chance.random() < 0.3:
                before = folder.version
                tried = watcher.client.post(address.replace(who.key, watcher.key), data=data)
                assert tried.status_code in (403, 409) and folder.version == before, (address, data)
            status = who.client.post(address, data=data).status_code
            assert status in (200, 403, 422), (address, data)
            saved += status == 200
    return saved


@pytest.mark.parametrize("league", LEAGUES)
def test_any_taps(league, huddle, served):
    huddle(f"ledger new {league}")
    served.app.testing = True
    assert tap_about(served, 1, TAPS) > TAPS // 5
    assert huddle("ledger status --json").json["standings"]
