"""`print week` and `print recap`, read back."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from support import CASES
from support.paper import read
from support.random_seasons import random_ledger
from support.scored_tables import SIX, play_season, scored, setup, table, won_by

RULEBOOK = CASES / "rulebook-season.yaml"
AWKWARD = ("=Aces", "<b>Bo", "R&B", "W" * 40, "{{ 7*7 }}", "Łukasz " * 5 + "Kruk")


@pytest.fixture
def printed(huddle):
    def run(line):
        Path("out.pdf").unlink(missing_ok=True)
        huddle(f"print {line} -o out.pdf")
        return read("out.pdf")

    return run


def assert_tidy(page):
    """All text is inside the margins, and none lies on other text."""
    width, height = page.size
    words = [word for word in page.words if word.text]
    assert all(w.left > 20 and w.right < width - 20 and w.top > 20 and w.bottom < height - 20 for w in words)
    upright = [word for word in words if word.left < width * 0.6 or word.top > 290]  # a recap tilts its cards
    for one, other in combinations(upright, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        assert across < 1 or min(one.bottom, other.bottom) - max(one.top, other.top) < 1, (one, other)


def test_a_sheet_has_the_dice_and_odds_that_the_ledger_gives(huddle, keep, printed):
    season = keep(play_season(setup(weeks=5), seed=1, weeks=2))
    dice, odds = huddle("ledger dice --json").json["managers"], huddle("ledger odds --json").json["matchups"]
    pages = printed("week")
    assert len(pages) == 3
    for page, matchup in zip(pages, odds, strict=True):
        for half, (name, chance) in enumerate(matchup.items()):
            assert f"{chance:.0%}" in page.text
            words = [word for word in page.words if (word.x > page.size[0] / 2) == half]
            for slot, roll in dice[name]["slots"].items():
                (label,) = (word for word in words if word.text == slot)
                row = [word.text for word in words if abs(word.y - label.y) < 9]
                assert str(roll["dice"]) in row
                assert (season.cards[roll["player"]].name if roll["player"] else "Empty") in row


def test_a_played_week_shows_its_news_stacks_and_scores(huddle, printed):
    huddle("ledger import", RULEBOOK)
    first, second = printed("week --week 1")
    for text in ("T01", "every Miami player", "Ana draws P01", "Stack +1", "News –1", "only 3 count", "96"):
        assert text in first.text
    assert re.search(r"Dev beats Ana[^.]*benches", first.text)
    assert "Stack +1" not in second.text
    assert "THE FINAL" in printed("week")[0].text


def test_a_bye_is_named_and_three_share_a_sheet(keep, printed):
    keep(table([None] * 5, weeks=5))
    assert ["Bye: Ana" in page.text for page in printed("week")] == [True, True]
    keep(table([None] * 3, first_to=3))
    (page,) = printed("week")
    assert len(page.all("TOTAL")) == 3


def test_a_recap_tells_the_week(keep, printed):
    keep(scored(table([(20, 2), (24, 2), (20, 2), (26, 2)], weeks=3), [90, 88, 60, 85]))
    (page,) = printed("recap")
    assert "WEEK 1 OF 3" in page.text and "THE UPSET" in page.text and "BEST ROLL" in page.text
    assert "20 dice to 26" in page.text and "90 on 20 dice" in page.text
    assert "NEXT: WEEK 2" in page.text


def test_an_earlier_recap_knows_nothing_later(keep, printed):
    ledger = table([(20, 2), (24, 2), (20, 2), (26, 2)], weeks=3)
    keep(scored(ledger, [90, 88, 60, 85]))
    then = printed("recap")[0].text
    keep(scored(ledger, [90, 88, 60, 85], [70, 71, 72, 73], [61, 62, None, None]))
    assert printed("recap --week 1")[0].text == then
    assert "WEEK 2 OF 3" in printed("recap")[0].text


def test_after_the_final_the_recap_is_the_seasons_page(huddle):
    huddle("ledger import", RULEBOOK)
    assert str(Path("output/recap-season.pdf")) in huddle("print recap").out
    (page,) = read("output/recap-season.pdf")
    assert "CHAMPION Ana" in page.text
    assert "single die, 6 to 1" in page.text
    assert "CHAMPION" not in huddle("print recap --week 3 -o three.pdf").out + read("three.pdf")[0].text


@pytest.mark.parametrize(
    ("options", "file"), [("--png", "output/recap-season.png"), ("-o chat.PNG", "chat.PNG")]
)
def test_a_recap_can_be_a_picture(huddle, options, file):
    huddle("ledger import", RULEBOOK)
    huddle(f"print recap {options}")
    with Image.open(file) as picture:
        assert (picture.format, picture.size) == ("PNG", (1080, 1920))


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("week --week 9", "This season has no week 9"),
        ("week --week final", "week 2"),
        ("week --week soon", "is not a week"),
        ("recap --week 2", "No matchup has been played in week 2"),
        ("recap -o chat.jpg", "end it in .pdf or .png"),
        ("recap --png -o chat.pdf", "end it in .png"),
        ("recap --ledger missing.jsonl", "There is no ledger"),
    ],
)
def test_what_cannot_be_printed_gets_a_sentence_and_no_file(huddle, keep, line, why):
    keep(won_by(table([None] * 4, weeks=3), "AB"))
    assert why in huddle(f"print {line}", code=1).err
    assert not [path for path in Path().rglob("*") if path.suffix in (".pdf", ".png", ".jpg")]


def test_nothing_played_and_a_roll_off_due_are_said(huddle, keep):
    keep(table([None] * 4, weeks=3))
    assert "nothing to recap" in huddle("print recap", code=1).err
    keep(won_by(table([None] * 4, weeks=3), "AB", "AC", "BC"))
    assert "roll-off" in huddle("print week", code=1).err


@pytest.mark.parametrize("command", ["print week", "ledger odds"])
def test_the_other_game_gets_a_sentence(huddle, command):
    huddle("ledger new Owls Bats --game huck")
    assert "ledger keeps Huck + Monster" in huddle(command, code=1).err


@pytest.mark.parametrize("managers", [2, 3, 5, 6])
def test_awkward_names_stay_text_and_in_their_place(managers, keep, printed):
    names = AWKWARD[6 - managers :] if managers < 4 else AWKWARD[:managers]
    for weeks in (4, None):
        keep(play_season(setup(names, weeks=5), seed=managers, weeks=weeks))
        for page in [*printed("week"), *printed("recap --paper a4")]:
            assert_tidy(page)
        assert all(name in page.text for name in names if len(name) < 20)


@pytest.mark.parametrize("seed", range(5))
def test_any_week_of_any_ledger_prints_tidily(seed, keep, printed):
    season = keep(random_ledger(seed))
    for week in {match.week for match in season.matches[-4:] if match.complete}:
        option = f"--week {week if week <= len(season.schedule) else 'final'}"
        for page in [*printed(f"week {option}"), *printed(f"recap {option}")]:
            assert_tidy(page)
    assert len(printed("week --week 1")) == len(season.schedule[0])


def test_a_year_of_weeks_fits_the_chart(keep, printed):
    keep(won_by(table([None] * len(SIX[:2]), weeks=52), *["A", "B", "A"] * 17))
    assert_tidy(printed("recap")[0])
