"""Whatever is tapped, in whatever league, the answer is a page and the ledger still reads."""

import html
import random
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest

TAPS = 120
LEAGUES = [
    "Ana Ben",
    "Ana Ben Cho --weeks 1",
    "Ana Ben Cho Dev --deck none --weeks 1",
    "Ana Ben Cho Dev Eve --weeks 1 --rule semifinals=true --rule third_place=true",
    "Owls Foxes Herons Otters --game huck --weeks 1 --rule semifinals=true --rule game=scrimmage",
]
_OTHER_SCREENS = ("files", "deck", "import", "leagues")
_ELSEWHERE = ("revoke", "next", "open")  # these change the keys or the ledger that is served
_TYPED = ("0", "1", "2", "3", "3", "6", "-1", "", "MIA-QB", "CHI-K", "K +1", "MIA -1", "Gil", "Hal", "x,y")


def filled_in(form, chance):
    """Random answers to a form as the page draws it."""
    data = dict(re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', form))
    for field in form.split('data-name="')[1:]:
        options = re.findall(
            r'(?:<option|type="(?:radio|checkbox)"[^>]* name="[^"]*") value="([^"]*)"', field
        )
        typed = _TYPED[: 6 if "numeric" in field else None]
        now = re.search(r'value="([^"]*)"|$', field)[1]
        kept = now if now and not options and chance.random() < 0.8 else None
        data[field.partition('"')[0]] = kept or chance.choice(options or typed)
    return {name: html.unescape(value) for name, value in data.items()}


def stored():
    return [path.read_bytes() for path in Path().glob("*league.jsonl*")]


def tap_about(served, names, chance):
    watcher, saved = served.watcher, 0
    for _ in range(TAPS):
        who = chance.choice([served.commissioner] * 3 + [served.phone(chance.choice(names()))])
        address = f"/{who.key}/"
        while chance.random() < 0.45:
            links = who.get(address).links
            address = chance.choice(
                [a for a in links if urlsplit(a).path.split("/")[2] not in _OTHER_SCREENS]
            )
        shown = who.get(address)
        assert shown.status == 200, (address, shown.text)
        forms = dict(re.findall(r'(?s)<form method="post"[^>]* data-key="([^"]*)"(.*?)</form>', shown.html))
        passed_over = _ELSEWHERE if chance.random() < 0.2 else (*_ELSEWHERE, "undo")
        if offered := [form for key, form in forms.items() if not key.startswith(passed_over)]:
            data = filled_in(chance.choice(offered), chance) | (
                {"force": "1"} if chance.random() < 0.1 else {}
            )
            if chance.random() < 0.3:
                before = stored()
                tried = watcher.client.post(address.replace(who.key, watcher.key), data=data)
                assert tried.status_code == 403 and stored() == before, (address, data)
            status = who.client.post(address, data=data).status_code
            assert status in (200, 403, 422), (address, data)
            saved += status == 200
    return saved


@pytest.mark.parametrize("league", LEAGUES)
def test_any_taps(league, huddle, served):
    huddle(f"ledger new {league}")
    assert tap_about(served, lambda: list(served.folder.holders()), random.Random(1)) > TAPS // 5
    assert huddle("ledger status --json").json["standings"]
