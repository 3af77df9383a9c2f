"""The page, the summary and the recaps: what the others read on their phones."""

import html
import random
import re
from pathlib import Path

import pytest
from PIL import Image

from huddle.app import exporting
from huddle.app.league import League
from huddle.league.stage import Length
from huddle.reports.digest import played_weeks
from huddle.reports.recap import as_after
from support import CASES
from support.changing_leagues import changing_league, empty_league, played
from support.imports import AWKWARD
from support.paper import read


def words(page):
    return " ".join(html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page)).split())


def exported_page(huddle):
    huddle("ledger export -o league.html")
    return Path("league.html").read_text("utf-8")


def recap_text(huddle, *options):
    huddle("print recap -o recap.pdf", *options)
    (page,) = read("recap.pdf")
    return page.text


@pytest.fixture
def changed(huddle):
    """Ben v Eve is put off in week 1; then Fay takes over from Cho, and later Gil joins."""
    huddle("ledger new Ana Ben Cho Dev Eve --deck none --league Pub")
    huddle("ledger postpone Ben")
    huddle("ledger score Cho=90 Dev=80")
    huddle("ledger handover Cho Fay")
    huddle("ledger score Eve=70 Fay=60 Ana=50 Ben=40")
    huddle("ledger join Gil")


def test_the_page_has_the_season_and_loads_nothing(huddle):
    huddle("ledger new Ana Ben Cho Dev --league Pub")
    huddle("ledger card MIA-QB=4 --name Rex")
    huddle("ledger draft Ana MIA-QB=6")
    huddle("ledger score Ana=20 Dev=80 Ben=70 Cho=60")
    page = exported_page(huddle)
    for told in (
        "Pub Week 2 of 3",
        "1 Dev 1 0 80 20 3",
        "Dev beats Ana 80–20",
        "Rex ★★★★",
        "% to win",
        "Title",
    ):
        assert told in words(page)
    assert page.count("<polyline") == 4
    assert not re.search(r"""<script|<link|<img|<form|@import|url\(|src=|href="[^#]""", page)


def test_names_stay_text_on_the_page(huddle):
    huddle("ledger new --deck none --league", "</title><b>", "<i>Al", *AWKWARD[:3])
    page = exported_page(huddle)
    assert "<i>" not in page and "</title><b>" not in page and "<i>Al" in words(page)


def test_a_page_that_is_not_ours_or_was_edited_is_kept(huddle, changed):
    ours = exported_page(huddle)
    assert huddle("ledger export -o league.html").err == ""
    Path("league.html").write_text(edited := ours.replace("Pub", "Bar"), "utf-8")
    assert "league-2.html" in huddle("ledger export -o league.html").out
    assert Path("league.html").read_text("utf-8") == edited


def test_the_summary(huddle, changed):
    assert huddle("ledger summary --week 1").out.splitlines()[:7] == [
        "Pub: week 1 of 5",
        "Ben v Eve is postponed",
        "Cho beats Dev 90–80",
        "Bye: Ana",
        "",
        "1. Cho 1–0, 90 points, 5 tokens",
        "2. Ana 0–0, 0 points, 5 tokens",
    ]
    latest = huddle("ledger summary").out
    for told in (
        "Eve beats Fay 70–60",
        "Gil 0–0",
        "Postponed from week 1: Ben v Eve.",
        "Next, week 3: ",
        "assume",
    ):
        assert told in latest
    assert "nothing to recap" in huddle("ledger summary --week 3", code=1).err


def test_the_summary_before_the_first_game_and_after_the_last(huddle):
    huddle("ledger new Owls Bats --game huck --ledger new.jsonl")
    assert huddle("ledger summary --ledger new.jsonl").out.endswith("Next, week 1: Owls v Bats.\n")
    huddle("ledger import", CASES / "rulebook-season.yaml")
    assert "Ana is the champion!" in huddle("ledger summary").out


def test_a_recap_names_who_played_and_what_waits(huddle, changed):
    first, second = recap_text(huddle, "--week", 1), recap_text(huddle)
    assert "Cho" in first and "Postponed" in first and "Fay" not in first and "Gil" not in first
    assert "WEEK 2 RECAP" in second and "Gil" in second and "Postponed from week 1" in second


def test_a_recap_has_the_tokens_with_their_assumption(huddle):
    huddle("ledger new Ana Ben --deck none --rule consolation=17")
    huddle("ledger score Ana=90 Ben=80")
    text = recap_text(huddle)
    assert "TOKENS" in text and "Ben 0–1 80 0–1 20" in text and "tokens assume 0" in text
    assert "NO UPSET" not in text


def test_a_top_score_shared_in_one_box_credits_the_winner(huddle):
    huddle("ledger new Ana Ben Cho --deck none")
    huddle("ledger score Ana=90 Ben=90 Cho=80")
    huddle("ledger rolloff Ana=3 Ben=9")
    text = recap_text(huddle)
    assert "Ben and Ana rolled" in text and "Ben won" in text


def test_huck_has_a_recap(huddle):
    huddle("ledger new Owls Bats Cats Dogs --game huck")
    huddle("ledger score Owls=7 Dogs=2 Bats=6 Cats=7")
    huddle("ledger point Owls --week 2")
    text = recap_text(huddle)
    for told in (
        "WEEK 1 RECAP",
        "Owls 1–0 7 2 +5",
        "Owls beats Dogs 7–2",
        "Cats beats Bats 7–6",
        "NEXT: WEEK 2",
    ):
        assert told in text


def test_a_week_can_be_a_picture(huddle, changed):
    assert "3 matchups in one picture" in huddle("print week --png").out
    huddle("print week --week 1 -o one.png")
    with Image.open("output/week-3.png") as three, Image.open("one.png") as two:
        assert (three.format, round(three.width, -1), three.height * 2) == ("PNG", 1600, two.height * 3)
    huddle("print week --week 1 -o one.pdf")
    waiting, done = read("one.pdf")
    assert "Postponed" in waiting.text and "Cho beats Dev" in done.text and "Fay" not in done.text


@pytest.mark.parametrize("seed", range(30, 42))
def test_any_league_can_be_sent_round(huddle, seed):
    ledger = changing_league(seed)
    season, weeks = ledger.season, played_weeks(ledger.season)
    for week in weeks:
        then = as_after(ledger.game, season, week)
        assert [m for m in then.matches if m.week <= week and m.points] == [
            m for m in season.matches if m.week <= week and m.points
        ]
        assert not any(match.points for match in then.matches if match.week > week)
    League.create(Path("league.jsonl"), ledger)
    huddle("ledger export")
    shown = [
        words(exported_page(huddle)),
        *([huddle("ledger summary").out, recap_text(huddle)] if weeks else []),
    ]
    assert all(name in text for name in season.names.values() for text in shown[:2])


def test_a_page_stays_small_for_many_teams_and_weeks():
    ledger = played(empty_league("huck", 12, Length(weeks=11)), random.Random(1))
    assert len(exporting.exported(ledger, ".html")) * 52 / 11 < 300_000
