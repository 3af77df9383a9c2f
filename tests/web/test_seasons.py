"""From one season to the next, and how a season that is over is shown."""

import re
from pathlib import Path

import pytest

from support.served import Screen, Served


@pytest.fixture
def over(huddle, served):
    """Ben is second in the table, and champion."""
    huddle("ledger new Ana Ben Cho Dev --weeks 1 --league", "Kitchen Cup")
    huddle("ledger score Ana=30 Dev=10 Ben=20 Cho=9")
    huddle("ledger score Ana=10 Ben=20")
    return served


def test_a_restart_reopens_the_next_season_with_everyones_links(over, serve, screen, monkeypatch):
    key = over.phone("Ana").key
    over.commissioner.send("next", status=303, league="Second")

    def shown():
        return (
            screen(serve().links["commissioner"].rsplit("/", 2)[0] + f"/{key}/").inner_text(".brand").lower()
        )

    assert "second" in shown()
    monkeypatch.setenv("HUDDLE_LEDGER", "league.jsonl")
    assert "kitchen cup" in shown()


@pytest.mark.parametrize("name", ["league-2.jsonl", "spring.jsonl"])
def test_a_season_with_a_successor_points_to_it_and_offers_no_other(over, huddle, name):
    stale, key = over.commissioner.get().form("next"), over.phone("Ana").key
    huddle(f"ledger next -o {name}")
    huddle("ledger open league.jsonl")
    shown = over.commissioner.get()
    assert shown.text.index("Go to the next season") < shown.text.index("Champion")
    assert "Start the next season" not in shown.text + over.commissioner.get("manage").text
    over.commissioner.post(stale, status=409)
    over.commissioner.post(f"open:{name}", status=303)
    assert "draft" in Screen(Served(name).app, key).get().text.lower()
    assert "Start the next season" in over.commissioner.get("manage").text


def test_another_league_in_the_folder_is_no_successor(over, huddle):
    huddle("ledger new Eve Fay --ledger office.jsonl")
    Path("notes.jsonl").write_text("no ledger")
    assert "Start the next season" in over.commissioner.get().text


def test_history_numbers_a_shared_name_and_counts_only_what_was_played(over, huddle):
    huddle("ledger next -o league-2.jsonl")
    text, data = over.commissioner.get("history").text, huddle("ledger history . --json").json
    assert "1 season" in text and "Ben, with 1" in text and "Kitchen Cup 2" in text
    assert [(s["season"], s["played"]) for s in data["seasons"]] == [
        ("Kitchen Cup", True),
        ("Kitchen Cup 2", False),
    ]
    assert {each["seasons"] for each in data["managers"]} == {1}
    huddle("ledger score Ana=3 Dev=1 --ledger league-2.jsonl")
    text = over.commissioner.get("history").text
    assert "2 seasons" in text and "week 1 of 1" in text


def test_the_standings_mark_the_champion_and_the_finalist(over):
    assert re.findall(r"\d (\w+) (Champion|Finalist)", over.watcher.get().text) == [
        ("Ben", "Champion"),
        ("Ana", "Finalist"),
    ]


def test_the_standings_fit_a_phone_whatever_the_names(over, huddle, serve, screen):
    huddle("ledger rename Ana Wolfgang-Maximiliane")
    huddle("ledger rename Ben Bartholomewww")
    page = screen(serve().links["commissioner"] + "standings")
    assert page.locator(".plate:has(.ranks)").evaluate("box => box.scrollWidth - box.clientWidth") == 0
