from itertools import pairwise

import pytest

from support.paper import SIX

SLOTS = ["QB", "RB", "WR", "TE", "D/ST", "K", "FLEX"]
WEEK = r"WEEK \d+|FINAL"
PEN = 7 * 72 / 25.4  # two digits in ballpoint


def opponents(page):
    """What the Opponent row says under each week."""
    row = page.one("OPPONENT")
    return {
        week.text: [
            word.text for word in page.words if abs(word.y - row.y) < 13 and abs(word.x - week.x) < 34
        ]
        for week in page.all(WEEK)
    }


def test_slots_come_in_rolling_order_and_then_the_sums(printed):
    page = printed("scoresheets")[0]
    rows = [page.one(title).y for title in [*SLOTS, "TOTAL", "OPPONENT", "RESULT", "TOKENS"]]
    assert rows == sorted(rows)
    assert len(page.all("BENCH")) == 2


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_fullest_page_has_a_score_left_of_each_change_and_room_for_a_pen(printed, paper):
    page = printed(f"scoresheets --managers 4 --season long --paper {paper}")[0]
    weeks, scores, changes = page.all(WEEK), page.all("Score"), page.all(r"\+/–")
    assert len(weeks) == 7
    for week, score, change in zip(weeks, scores, changes, strict=True):
        assert score.x < week.x < change.x
    top, bottom = page.one("QB").y, page.one("FLEX").y
    stars, tab = page.one("Stars").right, weeks[0].y
    upright = [(x, y, right) for x, y, right, end in page.shapes() if x > stars and y < top and end > bottom]
    rules = sorted({round(x) for x, y, right in upright if right - x < 4 or y < tab})  # and each week's frame
    assert len(rules) == 14
    assert min(after - before for before, after in pairwise(rules)) >= PEN
    assert (bottom - top) / 6 >= PEN


def test_each_manager_has_a_sheet_with_their_opponents(printed):
    pages = printed("scoresheets", names=SIX)
    assert [page.all("|".join(SIX))[0].text for page in pages] == SIX
    assert list(opponents(pages[0]).values()) == [["Fay"], ["Ben"], ["Cho"], ["Dev"], ["Eve"], []]


def test_without_names_there_are_six_sheets_by_seat(printed):
    pages = printed("scoresheets")
    assert len(pages) == 6
    assert "SEAT 2" in pages[1].text
    assert opponents(pages[1])["WEEK 1"] == ["Seat 5"]


def test_a_bye_takes_the_place_of_that_weeks_boxes(printed):
    for page, week in zip(printed("scoresheets", names=SIX[:5]), [1, 3, 5, 2, 4], strict=True):
        assert page.one("BYE").x == pytest.approx(page.one(f"WEEK {week}").x, abs=3)
        assert len(page.all("Score")) == 5


def test_a_year_of_weeks_runs_over_pages_with_each_week_once(printed):
    pages = printed("scoresheets --weeks 52", names=SIX[:2])
    first = pages[: len(pages) // 2]
    assert [week.text for page in first for week in page.all(WEEK)] == [
        *(f"WEEK {n}" for n in range(1, 53)),
        "FINAL",
    ]
    assert ["CARRIED OVER" in page.text for page in first] == [False] + [True] * 7


def test_first_to_three_has_every_week_that_it_can_take_and_no_final(printed):
    page = printed("scoresheets", names=SIX[:3])[0]
    assert opponents(page) == {f"WEEK {n}": ["Ben", "Cho"] for n in range(1, 8)}
    assert len(page.all("take 1 extra")) == 4


@pytest.mark.parametrize(
    ("options", "tokens"),
    [
        ("--managers 4", "3"),
        ("--managers 4 --rule final_week_token=true", "4"),
        ("--managers 2 --first-to 5", "5"),
        ("--managers 2 --weeks 6 --rule final_week_token=true", "6"),
    ],
)
def test_the_tokens_for_the_weeks_are_filled_in(printed, options, tokens):
    assert [word.text for word in printed(f"scoresheets {options}")[0].all(r"\d+")] == [tokens]
