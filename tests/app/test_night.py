"""The guided night, as any front end leads it."""

from pathlib import Path

import pytest

from huddle.app.league import League
from huddle.app.night import NeedsChoice, Night, Recorded, Stale
from huddle.games.actions import EnterScores


@pytest.fixture
def table(drafted):
    drafted("start")
    return Night(League.open(Path("league.jsonl")))


def test_everybody_s_score_is_open_at_once_and_counts_once(table, drafted):
    table.keep_totals_only()
    asked = table.open_questions()
    assert [(question.kind, question.owner) for question in asked] == [
        ("score", seat) for seat in (1, 4, 2, 3)
    ]
    assert isinstance(table.answer(asked[2].id, "88"), Recorded)
    assert table.answer(asked[2].id, "88") == Stale()
    table.answer(asked[3].id, EnterScores({3: "71"}, week=asked[3].week))
    assert [question.id for question in table.open_questions()] == [question.id for question in asked[:2]]
    assert drafted.column("points_for") == {"Ben": 88, "Cho": 71, "Ana": 0, "Dev": 0}


def test_a_night_is_resumed_from_the_ledger_and_what_was_skipped(table):
    team_news = table.open_questions()[0]
    assert "T01" in team_news.choices
    assert table.answer(team_news.id, "") == Recorded(None)
    assert [question.kind for question in Night(table.league, table.skipped).open_questions()] == ["waiver"]


def test_a_holder_s_choice_is_asked_for_without_waiting(table, drafted):
    table.answer(table.open_questions()[0].id, "")
    (waiver,) = table.open_questions()
    asked = table.answer(waiver.id, "dev no-k 3")
    assert isinstance(asked, NeedsChoice)
    assert (asked.problem.lacks, len(asked.problem.choices)) == ("drop", 9)
    assert isinstance(table.answer(waiver.id, "dev no-k 3", ["CHI-K"]), NeedsChoice)
    assert isinstance(table.answer(waiver.id, "dev no-k 3", ["MIA-K"]), Recorded)
    assert drafted.slot("Dev", "K")["player"] == "NO-K"
