"""Tables and workbooks of leagues that change: games put off, people who come and go, and semifinals."""

from pathlib import Path

import openpyxl
import pytest

from huddle.app.league import League
from support import CASES
from support.imports import changes_nothing, column, imported, offered, records, refused, status

HEADER = "Week,Home,Away,Result\n"
WEEK_1 = "1,Ana,Ben,96-90\n1,Cho,Dev,80-71\n"
POOL = WEEK_1 + "2,Ana,Cho,9-8\n2,Dev,Ben,5-7\n3,Ana,Dev,9-1\n3,Ben,Cho,4-6\n"


def table(huddle, text, *options):
    return imported(huddle, text, *options, name="results.csv")


def faults(huddle, text, *options):
    return "\n".join(refused(huddle, text, *options, name="results.csv"))


def season():
    return League.open(Path("league.jsonl")).read().season


def put_off():
    matches = (match for match in season().matches if match.postponed or match.cancelled)
    return [(match.week, set(match.sides), match.cancelled) for match in matches]


def test_the_postponed_case_and_its_making_up(huddle):
    case = CASES / "results/postponed.csv"
    huddle("ledger import", case)
    assert records(huddle) == {"Ana": (1, 1), "Ben": (0, 2), "Cho": (1, 0), "Dev": (1, 0)}
    assert (put_off(), status(huddle)["week"]) == ([(1, {3, 4}, False)], 3)
    assert changes_nothing(huddle, case)
    table(huddle, HEADER + WEEK_1)
    assert (records(huddle)["Cho"], put_off()) == ((2, 0), [])
    assert changes_nothing(huddle, case)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "1,Ana,Ben,9-8\n1,Cho,Dev,{}\n",
        "Week,Home,Away,Result,Status\n1,Ana,Ben,9-8,\n1,Cho,Dev,0-0,{}\n",
        "Week,Team,Opponent,Score\n1,Ana,Ben,9\n1,Ben,Ana,8\n1,Cho,Dev,{0}\n1,Dev,Cho,{0}\n",
    ],
)
@pytest.mark.parametrize("word", ["Postponed (snow)", "canceled"])
def test_a_game_put_off_is_one_entry(huddle, text, word):
    table(huddle, text.format(word))
    assert put_off() == [(1, {3, 4}, word == "canceled")]
    assert sum(entry.kind in ("postpone", "cancel") for entry in season().entries) == 1


def test_one_that_the_ledger_has_under_the_other_name(huddle):
    table(huddle, HEADER + "1,Ana,Ben,9-8\n1,Cho,Dev,P-P\n")
    assert "nothing changed" in table(huddle, HEADER + "1,Dev,Cho,ppd\n").out
    assert "--replace" in faults(huddle, HEADER + "1,Dev,Cho,cancelled\n")
    table(huddle, HEADER + "1,Dev,Cho,cancelled\n", "--replace")
    assert put_off() == [(1, {3, 4}, True)]
    assert "has its results" in faults(huddle, HEADER + "1,Ana,Ben,cancelled\n")


def test_a_cancelled_game_that_was_played_after_all(huddle):
    table(huddle, HEADER + "1,Ana,Ben,9-8\n1,Cho,Dev,cancelled\n")
    assert "postpone" in faults(huddle, HEADER + "1,Cho,Dev,5-4\n")
    huddle("ledger postpone Cho --week 1")
    table(huddle, HEADER + "1,Cho,Dev,5-4\n")
    assert (records(huddle)["Cho"], put_off()) == ((1, 0), [])


@pytest.mark.parametrize("postponed", ["", "2029-08-01,Cho,Dev,P-P\n"])
def test_among_dates_a_game_made_up_goes_to_its_week(huddle, postponed):
    later = "2029-08-08,Ana,Cho,7-6\n2029-08-08,Ben,Dev,5-4\n2029-09-20,Dev,Cho,3-2\n"
    table(huddle, f"Date,Home,Away,Result\n2029-08-01,Ana,Ben,9-8\n{postponed}{later}")
    assert [match.week for match in season().matches if match.decided] == [1, 1, 2, 2]


def test_without_dates_a_return_game_with_the_same_score_is_a_second_game(huddle):
    table(huddle, "Home,Away,Result\nAna,Ben,2-1\nAna,Ben,0-3\nBen,Ana,1-2\n")
    assert records(huddle) == {"Ana": (2, 1), "Ben": (1, 2)}


def test_one_season_after_another_is_not_one_league(huddle):
    pairs = ["Ana,Ben", "Ben,Ana", "Cho,Dev", "Dev,Cho"]
    rows = "".join(f"2029-0{month}-01,{pair},9-{month}\n" for month, pair in enumerate(pairs, 1))
    assert offered(faults(huddle, "Date,Home,Away,Result\n" + rows))


def test_rows_say_who_joins_leaves_and_takes_over(huddle):
    changes = "2,Eve,,joins\n2,Ben,,hands over to Fay\n3,Dev,,leaves\n"
    run = table(huddle, HEADER + WEEK_1 + changes + "2,Eve,Ana,9-8\n2,Fay,Cho,7-6\n3,Ana,Cho,5-4\n")
    assert (season().setup.managers, season().joined, season().left) == (
        ("Ana", "Ben", "Cho", "Dev"),
        {5: 2},
        {4: 3},
    )
    assert (column(huddle, "points_for")["Fay"], run.err) == (97, "")
    assert changes_nothing(huddle, "results.csv")


def test_one_who_stops_without_a_word_is_named(huddle):
    later = "".join(f"{week},Ana,Ben,9-8\n" for week in (4, 5))
    assert "Cho and Dev" in faults(huddle, HEADER + POOL + later)
    table(huddle, HEADER + POOL + later, "--weeks", "5", "--assume", "missing-cancelled")
    assert (records(huddle)["Ana"], put_off()) == ((5, 0), [(4, {3, 4}, True), (5, {3, 4}, True)])


def round_of(week, names):
    turned = [names[0], *(names[1:] * 2)[week - 1 : week + len(names) - 2]]
    return "".join(f"{week},{turned[n]},{turned[-1 - n]},{50 + n}-{week}\n" for n in range(len(names) // 2))


NAMES = ["Ana", "Ben", "Cho", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]


@pytest.mark.parametrize("size", [7, 8, 12])
def test_a_large_league(huddle, size):
    names = NAMES[:size] if size % 2 == 0 else ["bye", *NAMES[:size]]
    text = "".join(round_of(week, names) for week in (1, 2, 3))
    assert table(huddle, HEADER + "".join(row for row in text.splitlines(True) if "bye" not in row)).err == ""
    assert sum(wins for wins, _ in records(huddle).values()) == 3 * (size // 2)


@pytest.mark.parametrize("size", [6, 8, 10])
@pytest.mark.parametrize("weeks", [(2,), (3, 4)])
def test_a_second_name_for_somebody_makes_no_large_league(huddle, size, weeks):
    rounds = (round_of(w, ["Skipper" if w in weeks else "Ana", *NAMES[1:size]]) for w in (1, 2, 3, 4))
    said = faults(huddle, HEADER + "".join(rounds))
    assert ["--read", "name:Skipper=Ana"] in offered(said)


def test_semifinals_and_a_third_place_in_a_table_turn_those_rules_on(huddle):
    last = "Semifinal,Ana,Dev,3-9\nSemifinal,Cho,Ben,8-2\nThird place,Ana,Ben,5-6\nFinal,Dev,Cho,7-1\n"
    table(huddle, HEADER + POOL + last)
    assert (status(huddle)["champion"], season().third, season().problems) == ("Dev", 2, ())
    assert changes_nothing(huddle, "results.csv")


def test_the_fill_in_workbook_takes_those_words(huddle):
    huddle("ledger new Ana Ben Cho Dev --deck none")
    huddle("ledger blank -o", path := Path("fill.xlsx"))
    book = openpyxl.load_workbook(path)
    book["Results"]["D2"], book["Results"]["D4"] = "postponed", "cancelled"
    book.save(path)
    huddle("ledger import", path)
    assert [(week, cancelled) for week, _, cancelled in put_off()] == [(1, False), (1, True)]
