"""`ledger history`, against figures worked out on paper."""

import shutil
from pathlib import Path

import openpyxl
import pytest

KEYS = ("seasons", "titles", "wins", "losses", "points_for")


@pytest.fixture
def two_seasons(night, monkeypatch):
    """Ana wins the first. In the second she is renamed, and Eve takes Ben's seat after a week and wins."""
    night("new Ana Ben Cho Dev", "score Ana=90 Dev=80 Ben=70 Cho=60", "score Dev=81 Cho=61 Ana=91 Ben=71")
    night("score Ben=82 Dev=72 Cho=62 Ana=92", "score Ana=150 Ben=140", "next -o 2.jsonl")
    monkeypatch.setenv("HUDDLE_LEDGER", "2.jsonl")
    night("score Ana=93 Dev=83 Ben=73 Cho=63", "rename Ana Anna", "handover Ben Eve")
    night(
        "score Dev=84 Cho=64 Anna=74 Eve=94", "forfeit Dev", "score Cho=65 Anna=95", "score Anna=99 Eve=100"
    )
    return night


def table(night, ledgers=""):
    data = night(f"history --json {ledgers}").json
    return {row["manager"]: tuple(row[key] for key in KEYS) for row in data["managers"]}


@pytest.mark.parametrize("named", ["league.jsonl 2.jsonl", "2.jsonl league.jsonl", ".", "*.jsonl 2.jsonl"])
def test_people_keep_their_own_games_through_renames_and_handovers(two_seasons, named):
    assert list(table(two_seasons, named).items()) == [
        ("Anna", (2, 1, 5, 1, 535)),
        ("Eve", (1, 1, 2, 0, 94)),
        ("Ben", (2, 0, 3, 1, 296)),
        ("Dev", (2, 0, 2, 4, 400)),
        ("Cho", (2, 0, 0, 6, 375)),
    ]


def test_titles_head_to_head_weeks_and_streaks(two_seasons):
    data = two_seasons("history . --json").json
    anna, cho = data["managers"][0], data["managers"][-1]
    assert [(s["champion"], s["runners_up"]) for s in data["seasons"]] == [
        ("Anna", ["Ben"]),
        ("Eve", ["Anna"]),
    ]
    met = {name: (games["wins"], games["losses"]) for name, games in anna["head_to_head"].items()}
    assert met == {"Eve": (0, 1), "Ben": (1, 0), "Dev": (2, 0), "Cho": (2, 0)}
    assert [week["points"] for week in data["best_weeks"]] == [95, 94, 93, 92, 91]
    assert list(data["worst_weeks"][0].values()) == [60, "Cho", "league", 1, "Ben", 70]
    assert (anna["most_wins_in_a_row"], anna["streak"], anna["other_names"]) == (4, 1, ["Ana"])
    assert (cho["most_losses_in_a_row"], cho["streak"]) == (6, -6)
    assert "league, week 1 to 2, week 1" in two_seasons("history .").out


def test_the_workbook_and_the_page_keep_names_as_text(two_seasons, huddle):
    huddle("ledger rename Eve", "=<b>Eve</b>")
    two_seasons("history . -o all.xlsx", "history . -o all.html", "history . -o all.html")
    book = openpyxl.load_workbook("all.xlsx")
    assert book.sheetnames == [
        "All-Time Table",
        "Titles",
        "Places",
        "Head to Head",
        "Best Weeks",
        "Worst Weeks",
        "Streaks",
    ]
    assert [cell.value for cell in book.worksheets[0][3]][:7] == [2, "=<b>Eve</b>", 1, 1, 2, 0, 94]
    assert book.worksheets[0]["B3"].data_type == "s"
    page = Path("all.html").read_text("utf-8")
    assert "=&lt;b&gt;Eve" in page and "<b>Eve" not in page and ">535<" in page
    assert len(page.encode()) < 300_000 and not any(word in page for word in ("<script", "http:", "https:"))
    assert not Path("all-2.html").exists()


def test_a_postponed_game_is_credited_to_whoever_played_it(night):
    night(
        "new Ana Ben Cho Dev", "postpone Cho", "score Ana=9 Dev=8", "score Ana=1 Ben=2 Cho=3 Dev=4 --week 2"
    )
    night("handover Cho Eve", "score Eve=50 Ben=40 --week 1", "cancel Ana")
    people = table(night)
    assert (people["Eve"], people["Cho"]) == ((1, 0, 1, 0, 50), (1, 0, 0, 1, 3))


def test_a_title_stays_with_who_won_it_and_who_comes_back_is_the_same_person(night):
    night("new Ana Ben --first-to 3", "score Ana=9 Ben=1", "handover Ana Eve", "score Eve=8 Ben=2")
    night("handover Eve Ana", "score Ana=7 Ben=3", "handover Ana Fay")
    people = table(night)
    assert (people["Ana"], people["Eve"], people["Fay"]) == (
        (1, 1, 2, 0, 16),
        (1, 0, 1, 0, 8),
        (1, 0, 0, 0, 0),
    )


def test_a_newcomer_may_take_a_name_that_was_given_up(night, monkeypatch):
    night("new Sam Ben Cho Dev", "score Sam=9 Dev=1", "next -o 2.jsonl")
    monkeypatch.setenv("HUDDLE_LEDGER", "2.jsonl")
    night("rename Sam Samuel", "join Sam", "rename Ben BEN", "score Samuel=0")
    people = table(night, ".")
    assert (people["Samuel"], people["Sam"], people["BEN"][0]) == ((2, 0, 1, 0, 9), (1, 0, 0, 0, 0), 2)


@pytest.mark.parametrize("old", ["huck/sample-league.yaml", "sample-season.yaml"])
def test_one_seasons_history_is_its_standings(night, huddle, old):
    from huddle.files.paths import CARDS

    huddle("ledger import", CARDS / old)
    status = night.status
    assert table(night) == {
        row["manager"]: (1, int(row["manager"] == status["champion"]), *(row[key] for key in KEYS[2:]))
        for row in status["standings"]
    }


def test_copies_of_a_season_count_once_or_are_refused(night):
    night("new Ana Ben", "score Ana=9 Ben=1")
    shutil.copy("league.jsonl", "backup.jsonl")
    night("score Ana=8 Ben=2")
    assert table(night, ".")["Ana"] == (1, 0, 2, 0, 17) and "counts once" in night("history .").err
    night("score Ana=1 Ben=2 --ledger backup.jsonl")
    assert "ledger merge" in night.refuses("history .")


def test_two_games_or_a_missing_file_are_refused(night):
    night("new Ana Ben", "new Owls Bats --game huck --ledger huck.jsonl", "history", "history -o x.xlsx")
    assert "one game" in night.refuses("history .")
    assert "gone.jsonl" in night.refuses("history league.jsonl gone.jsonl")
    assert ".html" in night.refuses("history -o x.pdf")
