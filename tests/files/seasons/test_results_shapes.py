"""Results in the shapes that leagues and sites keep them: read rightly, or refused with a remedy."""

import datetime
import shlex
import sys
from pathlib import Path

import openpyxl
import pytest

from support import CASES
from support.imports import changes_nothing, column, imported, records, refused, status

RESULTS = CASES / "results"
USUAL = [("Cho", 2, 0, 182), ("Ana", 1, 1, 184), ("Dev", 1, 1, 150), ("Ben", 0, 2, 167)]
GAMES = [
    (1, "Ana", 96, "Ben", 90),
    (1, "Cho", 80, "Dev", 71),
    (2, "Ana", 88, "Cho", 102),
    (2, "Dev", 79, "Ben", 77),
]


def shaped(header, row, both_ways=False):
    """The usual games, each as `row` writes it."""
    lines = [header]
    for number, (week, a, x, b, y) in enumerate(GAMES, 1):
        for a, x, b, y in [(a, x, b, y), (b, y, a, x)][: 1 + both_ways]:  # noqa: B020
            won, lost = (a, b) if x > y else (b, a)
            more = {
                "won": won,
                "lost": lost,
                "hi": max(x, y),
                "lo": min(x, y),
                "wl": "WL"[x < y],
                "ha": "HA"[x < y],
            }
            lines.append(
                row.format(w=week, a=a, x=x, b=b, y=y, n=number, d=6 + 7 * week, pts=3 * (x > y), **more)
            )
    return "\n".join(lines) + "\n"


def table(huddle, text, *options):
    return imported(huddle, text, *options, name="results.csv")


def faults(huddle, text, *options):
    return "\n".join(refused(huddle, text, *options, name="results.csv"))


def standings(huddle):
    now = status(huddle)
    assert now["rolloffs_due"] == []
    return [(row["manager"], row["wins"], row["losses"], row["points_for"]) for row in now["standings"]]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("home-visitor", ""),
        ("score-in-one-cell", ""),
        ("fixture-list", ""),
        ("winner-loser", ""),
        ("unplayed-as-zero", ":6: 0–0 was read as not played yet, for 2 games"),
        ("dates-only", "a new one starts when somebody plays again, which makes 2 weeks"),
    ],
)
def test_the_usual_season_in_each_case(huddle, name, said):
    warned = huddle("ledger import", RESULTS / f"{name}.csv").err
    assert said in warned and bool(said) == bool(warned)
    assert (standings(huddle), status(huddle)["week"]) == (USUAL, 3)
    assert changes_nothing(huddle, RESULTS / f"{name}.csv")


@pytest.mark.parametrize(
    ("name", "encoding", "names"),
    [
        ("mac-roman", "mac-roman", {"Zoë", "José", "Björn", "Renée"}),
        ("windows-1250", "cp1250", {"Paweł", "Małgosia", "Jiří", "Łucja"}),
    ],
)
def test_old_encodings(huddle, name, encoding, names):
    huddle("ledger import", RESULTS / f"{name}.csv")
    assert set(records(huddle)) == names
    told = huddle("ledger import", RESULTS / f"{name}.csv", "--encoding", encoding)
    assert "nothing changed" in told.out and told.err == ""


@pytest.mark.parametrize(
    ("name", "text"), [("r.csv", "week,manager,score\n1,Åse,9\n1,Bo,8\n"), ("s.yaml", "managers: [Åse, Bo]")]
)
def test_an_encoding_that_is_given_is_used(huddle, name, text):
    Path(name).write_bytes(text.encode("cp850"))
    huddle("ledger import --encoding cp850", name)
    assert set(records(huddle)) == {"Åse", "Bo"}


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("week,team1,team2,team1_score,team2_score", "{w},{a},{b},{x},{y}"),
        ("Matchday,Team A,Score A,Score B,Team B", "Matchday {w},{a},{x},{y},{b}"),
        ("GW,team_a,team_h,team_h_score,team_a_score", "GW{w},{b},{a},{x},{y}"),
        ("matchup_period,home_id,home,home_pts,away_id,away,away_pts", "{w},{n},{a},{x}.0,1{n},{b},{y}.0"),
        ("Week,Home,Away,Total,Home Score,Away Score", "{w},{a},{b},17{n},{x},{y}"),
        ("Week,Visitor/Neutral,PTS,Home/Neutral,PTS", "{w},{b},{y},{a},{x}"),
        ("Week,Away,Home,Score 1,Score 2", "{w},{b},{a},{y},{x}"),
        ("Week,Away,Home,Home Score,Away Score", "{w},{b},{a},{x},{y}"),
        ("Week,Away,Score,Home", "{w},{b},{y}-{x},{a}"),
        ("Week,Team,Score,Team,Score", "{w},{a},{x},{b},{y}"),
        ("Week,Home Team,Away Team,Home,Away", "{w},{a},{b},{x},{y}"),
        ("Week,Home,vs,Away,Result", "{w},{a},v,{b},{x}:{y}"),
        ("Week,Team,Opponent,Pts,For,Against", "{w},{a},{b},{pts},{x},{y}"),
        ("Week,Winner/tie,,Loser/tie,Pts,Pts,YdsW,YdsL", "{w},{won},@,{lost},{hi},{lo},300,400"),
        ("Week,Winner,Loser,Score", "{w},{won},{lost},{x}-{y}"),
        ("Week,Home,Away,Winner,Loser,Winner Pts,Loser Pts", "{w},{a},{b},{won},{lost},{hi},{lo}"),
        ("Week,Home,Away,Winner,Home Goals,Away Goals", "{w},{a},{b},{won},{x},{y}"),
        ("Week,Team,Opponent,Result", "{w},{a},{b},{wl} {hi}-{lo}"),
        ("Week,Match,Result", "{w},{a} v {b},{x}-{y}"),
        ("Week,Team 1,HT,FT,Team 2", "{w},{a},1-2,{x}-{y},{b}"),
        ("Week,Team 1,FT,Team 2", "{w},{a} ({w}),{x}-{y},{b} ({w})"),
        ("Week,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HS,AS", "{w},{a},{b},{x},{y},{ha},1,2,3,4"),
        ("Week,Home,Away,Home Score,Away Score,Status", "{w},{a},{b},{x},{y},Final"),
    ],
)
def test_a_row_for_each_game_needs_no_question(huddle, header, row):
    assert table(huddle, shaped(header, row)).err == ""
    assert standings(huddle) == USUAL


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("week,matchup_id,team_id,team_name,points", "{w},{n},{n}{pts},{a},{x}"),
        ("year,game,week,home,score,winner,id", "2029,{n},{w},TRUE,{x},{wl},{a}"),
        ("Week,Team,Opp,Score,W/L", "{w},{a},@{b},{x},{wl}"),
        ("Week,Team,Opponent,Result", "{w},{a},{b},{x}-{y}"),
        ("Week,Team,Played,Score", "{w},{a},{b},{x}"),
        ("Date,Team,Opponent,Score", "2029-08-{d},{a},{b},{x}"),
        ("Date,Team,Opponent,PF,PA", "{d} Aug 2029,{a},{b},{x},{y}"),
    ],
)
def test_a_row_for_each_side(huddle, header, row):
    table(huddle, shaped(header, row, both_ways=True))
    assert standings(huddle) == USUAL


@pytest.mark.parametrize(
    ("header", "row", "said"),
    [
        (
            "Week,Home,Challenger,Home Score,Away Score",
            "{w},{a},{b},{x},{y}",
            "'Challenger' was read as the opponent",
        ),
        ("Week,Home,Away,Time,Endstand", "{w},{a},{b},19:30,{x}:{y}", "'Endstand' was read as the result"),
        ("Week,Home,Score,,Away", "{w},{a},{x},{y},{b}", "column D was read as the opponent score"),
        ("Round,Date,Team 1,FT,Team 2", "?,Sat Aug {d} 2029,{a},{x}-{y},{b}", "The table has no weeks"),
        ("Home,Away,HomeScore,AwayScore", "{a},{b},{x},{y}", "in the order of the rows"),
    ],
)
def test_what_only_the_values_show_is_said(huddle, header, row, said):
    assert said in table(huddle, shaped(header, row)).err
    assert standings(huddle) == USUAL


@pytest.mark.parametrize(
    ("header", "row", "remedies"),
    [
        ("Week,Manager,Opponent,Score,Theirs", "{w},{a},{b},{x},{y}", ["opponent-score=Theirs"]),
        (
            "Week,Home,Away,Home Pts,Away Pts,Home Goals,Away Goals",
            "{w},{a},{b},{pts},0,{x},{y}",
            ['score="Home Goals"'],
        ),
        ("Week,Home,Away,Erst,Ende", "{w},{a},{b},1-2,{x}-{y}", ["result=Ende"]),
        (
            "Kierros,Koti,Vieras,Tulos",
            "{w},{a},{b},{x}:{y}",
            ["week=Kierros"],
        ),
    ],
)
def test_each_remedy_that_is_offered_leads_on(huddle, header, row, remedies):
    text, options = shaped(header, row), []
    for remedy in remedies:
        asked = faults(huddle, text, *options)
        assert f"--column {remedy}" in asked and "The columns are:" in asked
        options += ["--column", *shlex.split(remedy)]
    table(huddle, text, *options)
    assert standings(huddle) == USUAL


def test_at_a_terminal_it_asks(huddle, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: "1")
    run = table(huddle, shaped("Week,Manager,Opponent,Score,Theirs", "{w},{a},{b},{x},{y}"))
    assert "1. Read 'Theirs' as opponent score" in run.out
    assert standings(huddle) == USUAL


@pytest.mark.parametrize(
    "text",
    [
        (RESULTS / "weeks-across.csv").read_text("utf-8"),
        "Our league\n,1,2,3\nAna,96,88,0\nBen,90,77,0\nCho,80,102,0\nDev,71,79,0\nTotal,337,346,0\n",
        "Team,Week1,Week2\nAna,96,88\nBen,90,77\nCho,80,102\nDev,71,79\n",
        "Week,Ana,Ben,Cho,Dev,Best\n1,96,90,80,71,Ana\n2,88,77,102,79,Cho\n3,,,,,\nTotal,184,167,182,150\n",
    ],
)
def test_a_grid_is_paired_by_the_schedule(huddle, text):
    assert "the schedule pairs them" in table(huddle, text).err
    assert records(huddle) == {"Ana": (2, 0), "Cho": (1, 1), "Ben": (1, 1), "Dev": (0, 2)}
    assert column(huddle, "points_for") == {name: points for name, _, _, points in USUAL}
    assert (status(huddle)["week"], status(huddle)["rolloffs_due"]) == (3, [])


@pytest.mark.parametrize(
    "date", ["2029-08-{d} 19:30", "{d}/08/2029", "8/{d}/29", '"Tue, {d} Aug 2029 7:40 PM"']
)
def test_dates_put_the_latest_first_in_order(huddle, date):
    header, *rows = shaped("Date,Home,Away,Result", date + ",{a},{b},{x}-{y}").splitlines()
    table(huddle, "\n".join([header, *rows[::-1]]))
    assert {frozenset(box) for box in status(huddle)["schedule"][0]} == {
        frozenset(game[1::2]) for game in GAMES[:2]
    }


def test_weeks_as_titles_between_the_rows(huddle):
    table(
        huddle,
        "Week 2\nHome,Result,Away\nAna,88-102,Cho\nDev,79-77,Ben\nWeek 1\nAna,96-90,Ben\nCho,80-71,Dev",
    )
    assert standings(huddle) == USUAL
    assert {"Ana", "Ben"} in map(set, status(huddle)["schedule"][0])


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("results.xlsx")


def test_sheets_named_for_their_weeks_beside_a_summary(huddle):
    weeks = {
        f"Week{n}": [["Home", "Score", "Away", "Score"], *(g[1:] for g in GAMES if g[0] == n)] for n in (2, 1)
    }
    workbook(Table=[["Team", "Points"], ["Cho", 6]], Race=[["Week", "Ana", "Ben"], [1, 1, 0]], **weeks)
    huddle("ledger import results.xlsx")
    assert standings(huddle) == USUAL


def test_a_workbook_s_dates_are_dates_but_a_score_that_became_one_is_named(huddle):
    rows = [[datetime.date(2029, 8, 7 * week), a, b, f"{x}-{y}"] for week, a, x, b, y in GAMES]
    workbook(Games=[["Date", "Home", "Away", "Result"], *rows])
    huddle("ledger import results.xlsx")
    assert standings(huddle) == USUAL
    workbook(Games=[["Date", "Home", "Away", "Result"], [*rows[0][:3], datetime.date(2029, 7, 6)]])
    assert ":2: The score '2029-07-06' is a date" in huddle("ledger import results.xlsx", code=1).err


@pytest.mark.parametrize("mangled", ["07-Jun", "Jul-06", "06/07/2029", "07:06:00", "47305"])
@pytest.mark.parametrize("others", ["", "1,Cho,Dev,17-0\n"])
def test_a_score_that_a_spreadsheet_turned_into_a_date(huddle, mangled, others):
    said = faults(huddle, f"Week,Home,Away,Result\n1,Ana,Ben,{mangled}\n{others}")
    assert "results.csv:2" in said and "a spreadsheet turns scores like 7-6 into those" in said


def test_0_0_among_low_scores_is_a_tie(huddle):
    table(huddle, "Week,Home,Away,Result\n1,Ana,Ben,0-0\n1,Cho,Dev,2-1\n2,Ana,Cho,0-0\n")
    assert [due["managers"] for due in status(huddle)["rolloffs_due"]] == [["Ana", "Ben"]]


@pytest.mark.parametrize("cells", ["v,", "-:-,", "TBD,", "0-0,unreported", "0-0,Scheduled"])
def test_a_game_to_come(huddle, cells):
    table(huddle, f"Week,Home,Away,Result,Status\n1,Ana,Ben,{cells}\n1,Cho,Dev,2-1,\n")
    assert (records(huddle)["Ana"], status(huddle)["rolloffs_due"]) == ((0, 0), [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Week,Home,Away,Result\n1,Ana,Ben,9-8\n1,Ana,Cho,7-6\n1,Ben,Dev,5-4",
            "Nobody has two games in one week",
        ),
        ("Week,Home,Away,Result\n1,Ana,Ben,9-8\n1,Ben,Ana,7-6\n", "if these are two games in one week"),
        ("Week,Home,Away,Result,Winner\n1,Ana,Ben,9-8,Ben\n", "Ben is the winner here, but has 8 to Ana's 9"),
        ("Week,Winner,Loser,PtsW,PtsL\n1,Ana,Ben,8,9\n", "Ana is the winner here, but has 8"),
        ("Week,Winner,Loser,Home Score,Away Score\n1,Ana,Ben,8,9\n", "whose is which is unclear"),
        ("Week,Home,Foe,Home Score,Away Score\n1,Ana,Ben,8,9\n", "--column opponent=Foe"),
        ("Week,Winner,Loser\n1,Ana,Ben\n", "no column for score"),
        ("Week,Manager,Score,Score\n1,Ana,9,7\n1,Ben,8,6\n", "--column score=C or --column score=D"),
        ("Week,Home,Away,Result\n1,Ana,Ben,9-8\n2,Ana,Ben,Ana won\n", "'Ana won' is not a result"),
        ("Week,Home,Away,Result\n1,Ana,Ben,9.5-8\n", "dice give no fractions, so round it"),
        ("Week,Home,Away,Result\n1,Ana,Ben,9.5-8.2\n2,Ana,Ben,7.1-6.4\n", ":2: 4 scores are not whole"),
        ("Round,Player A,Player B,Winner\n1,Ana,Ben,Ben\n", "no column for score; add one"),
        ("Year,Home,Away,Result\n2028,Ana,Ben,9-8\n2029,Ana,Ben,7-6\n", "2 seasons (2028 and 2029)"),
        ("Week,Type,Home,Away,Result\n1,regular,Ana,Ben,9-8\n2,PLAYOFF,Ana,Ben,7-6\n", "marked 'PLAYOFF'"),
        ("Date,Home,Away,Result\n01/02/29,Ana,Ben,9-8\n02/01/29,Ana,Ben,7-6\n", "day or the month first"),
        ("Team,Points\nAna,184\nBen,167\n", "no column for week"),
        ("Name,1,2,3\nAna,,1,0\nBen,0,,1\nCho,1,0,\n", "no column for score"),
        ("Team,Week 1,Week 1 Foe\nAna,9,Ben\nBen,8,Ana\n", "seems to name opponents"),
        ("Week,Home,Away,Result,Status\n1,Ana,Ben,9-8,Cancelled\n", "is cancelled, but has a score"),
        ("Week,Manager,Score\n1,Ana,1,041\n1,Ben,8\n", "results.csv:2: '041' stands in column D"),
    ],
)
def test_what_is_unclear_or_wrong_is_named(huddle, text, words):
    assert words in faults(huddle, text)


def test_names_that_do_not_pair_up_are_no_opponents(huddle):
    text = "Week,Manager,Score,Scorekeeper\n1,Ana,9,Ben\n1,Ben,8,Ana\n1,Cho,7,Ana\n1,Dev,6,Ben\n"
    assert "the schedule pairs them" in table(huddle, text).err


def test_an_opponent_whose_name_is_a_number(huddle):
    table(huddle, "Week,Team,Score,Opponent,Opp Score\n1,Ana,9,007,8\n")
    assert records(huddle) == {"Ana": (1, 0), "007": (0, 1)}


def test_too_many_managers_are_listed(huddle):
    rows = "".join(f"1,Team {n},Team {n + 7},9-8\n" for n in range(7))
    assert "not 14. The file has Team 0, Team 7, " in faults(huddle, "Week,Home,Away,Result\n" + rows)


def test_an_ultimate_pool_goes_by_the_games_among_those_level(huddle):
    huddle("ledger import --game huck", RESULTS / "ultimate-pool.csv")
    assert list(records(huddle)) == ["Foxes", "Owls", "Bats", "Elks"]


def test_a_choice_of_no_such_column_lists_those_there_are(huddle):
    said = faults(huddle, shaped("Week,Home,Away,Result", "{w},{a},{b},{x}-{y}"), "--column", "week=Weak")
    assert "No column is headed 'Weak'" in said and "Home" in said


@pytest.mark.parametrize(
    "text",
    [
        "week,manager,team,score,total,notes\n1,Ana,Owls,9,9,good one\n1,Ben,Bats,8,8,\n",
        "ID,week,home,score,Team Name,Notes\n17,1,Ana,9,Owls,snow\n18,1,Ben,8,Bats,late\n",
        "week,player,points,away,away score,host\n1,Ana,9,Ben,8,Ben\n",
        "week,away,home,score,opponent score\n1,Ben,Ana,9,8\n",
        "week,home,score,Winner,Loser,Result\n1,Ana,9,Ana,Ben,W\n1,Ben,8,Ana,Ben,L\n",
        "week,manager,score,winner\n1,Ana,9,Ana\n1,Ben,8,Ana\n",
        "week,date,manager,points,dice,tokens\n1,2029-08-11,Ana,9,24,3\n1,2029-08-11,Ben,8,22,4\n",
    ],
)
def test_columns_that_change_nothing_bring_no_question(huddle, text):
    assert table(huddle, text).err == ""
    assert column(huddle, "points_for") == {"Ana": 9, "Ben": 8}
