from collections import Counter
from itertools import combinations

import pytest

from support.paper import SIX, text_of


def panels(pages, names):
    """The names under each week's heading, from the top down, going by where they are on the page."""
    found = {}
    for page in pages:
        heads, standings = page.all(r"(WEEK|ROUND) \d+|FINAL"), page.all("STANDINGS")
        found.update({head.text: [] for head in heads})
        for word in sorted(page.words, key=lambda word: word.y):
            if word.text in names and not (standings and word.y > standings[0].y):
                above = [head for head in heads if head.y < word.y and abs(head.left - word.left) < 5]
                found[above[-1].text].append(word.text)
    return found


def test_six_managers_follow_the_berger_table(printed):
    pages = printed("schedule", names=SIX)
    seats = ["162534", "645312", "263145", "651423", "364251", ""]
    assert list(panels(pages, SIX).values()) == [[SIX[int(seat) - 1] for seat in week] for week in seats]
    assert len(pages) == 1
    assert "CHAMPION" in pages[0].text


def test_each_of_five_has_one_bye(printed):
    (page,) = printed("schedule", names=SIX[:5])
    resting = [
        word.text
        for bye in page.all("BYE")
        for word in page.all("|".join(SIX))
        if abs(word.y - bye.y) < 4 and 0 < bye.x - word.x < 170
    ]
    assert resting == ["Ana", "Dev", "Ben", "Eve", "Cho"]


@pytest.mark.parametrize(
    ("options", "weeks", "final"),
    [
        ("--managers 2", 5, False),
        ("--managers 3 --season long", 13, False),
        ("--managers 2 --weeks 3", 3, False),
        ("--managers 2 --weeks 4", 4, True),
        ("--managers 3 --weeks 1", 1, False),
        ("--managers 3 --weeks 2", 2, True),
        ("--managers 4 --season short", 3, True),
        ("--managers 5 --season long", 10, True),
        ("--managers 6 --weeks 52", 52, True),
    ],
)
def test_every_week_is_there_and_a_final_only_where_one_can_happen(printed, options, weeks, final):
    expected = [f"WEEK {n}" for n in range(1, weeks + 1)] + ["FINAL"] * final
    assert list(panels(printed(f"schedule {options}"), ())) == expected


def test_a_ledgers_own_pairings_and_names_are_printed(huddle, printed):
    huddle("ledger new Ana Ben Cho Dev")
    huddle("ledger matchups Ana=Cho Ben=Dev --week 1")
    huddle("ledger rename Ben=Bea")
    weeks = panels(printed("schedule --ledger league.jsonl"), ["Ana", "Bea", "Cho", "Dev"])
    recorded = huddle("ledger status --json").json["schedule"]
    assert weeks["WEEK 1"] == ["Ana", "Cho", "Bea", "Dev"]
    assert list(weeks.values())[:-1] == [[name for pair in week for name in pair] for week in recorded]


def test_finalists_are_filled_in_once_known(huddle, printed):
    huddle("ledger new Ana Ben Cho Dev --weeks 1")
    huddle("ledger score Ana=90 Dev=80 Ben=70 Cho=75")
    assert panels(printed("schedule --ledger league.jsonl"), SIX)["FINAL"] == ["Ana", "Cho"]


def test_the_way_to_the_final_follows_the_house_rule(printed):
    assert "goes to points scored" in text_of(printed("schedule --rule final_ties=points"))


@pytest.mark.parametrize("sides", [2, 7, 11, 16])
def test_all_teams_meet_once(printed, sides):
    names = [f"Team {chr(65 + number)}" for number in range(sides)]
    weeks = panels(printed("schedule --game huck", names=names), names).values()
    met = Counter(frozenset(pair) for week in weeks for pair in zip(week[::2], week[1::2], strict=False))
    assert met == Counter(map(frozenset, combinations(names, 2)))
