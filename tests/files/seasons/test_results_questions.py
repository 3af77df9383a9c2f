"""What is not certain in a results table is a question, and the ledger remembers the answers."""

import random
import re
import sys
from pathlib import Path

import pytest

import huddle as api
from support import CASES
from support.imports import (
    GAMES,
    JOURNAL,
    SIDES,
    changes_nothing,
    column,
    imported,
    is_right,
    offered,
    records,
    refused,
    shaped,
    sheet_rows,
    status,
)

QUESTIONS = CASES / "questions"
PLAIN = "Week,Home,Home Score,Away,Away Score", "{w},{a},{x},{b},{y}"
THREE_WEEKS = {"Ana": (3, 0), "Cho": (2, 1), "Ben": (1, 2), "Dev": (0, 3)}


def asked(huddle, name, *options):
    run = huddle("ledger import", QUESTIONS / name, *options, code=1)
    assert not JOURNAL.exists() and "--force" not in run.err
    return run.err


def table(huddle, text, *options):
    return imported(huddle, text, *options, name="r.csv")


def answers(huddle, text, *options):
    return offered(refused(huddle, text, *options, name="r.csv"))


@pytest.mark.parametrize(
    ("name", "game", "right"),
    [
        ("swapped-scores.csv", "huddle", THREE_WEEKS),
        ("consolation-counted.csv", "huddle", THREE_WEEKS),
        (
            "bye-word.csv",
            "huddle",
            {"Ana": (2, 0), "Ben": (1, 1), "Cho": (1, 1), "Dev": (0, 1), "Eve": (0, 1)},
        ),
        ("two-spellings.csv", "huddle", {"Ana": (2, 0), "Robert": (1, 1), "Cho": (1, 1), "Dev": (0, 2)}),
        ("no-opponents.csv", "huddle", {"Ana": (1, 0), "Ben": (1, 0), "Cho": (0, 1), "Dev": (0, 1)}),
        ("unmarked-final.csv", "huddle", {"Ana": (3, 1), "Ben": (3, 1), "Cho": (2, 2), "Dev": (0, 4)}),
        ("ids-over-names.csv", "huck", {"Owls": (3, 0), "Foxes": (2, 1), "Elks": (1, 2), "Bats": (0, 3)}),
    ],
)
def test_a_case_is_a_question_and_right_once_answered(huddle, name, game, right):
    options = ["--game", game]
    for _ in range(2 if "consolation" in name else 1):
        options += offered(asked(huddle, name, *options))[0]
    huddle("ledger import", QUESTIONS / name, *options)
    assert records(huddle) == right
    assert changes_nothing(huddle, QUESTIONS / name)


def test_a_status_shows_its_values_and_no_answer_counts_the_game(huddle):
    said = asked(huddle, "status-column.csv", "--yes")
    assert "'not played' and 'final'" in said
    for number, options in enumerate(offered(said)):
        huddle("ledger import", QUESTIONS / "status-column.csv", *options, "--ledger", f"{number}.jsonl")
        rows = status(huddle, "--ledger", f"{number}.jsonl")["standings"]
        assert [row["manager"] for row in rows if row["wins"]] == ["Cho"] and len(rows) == 4


def test_a_scored_game_that_was_not_played_can_be_cancelled_in_a_ledger_that_exists(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    choices = offered(huddle("ledger import", QUESTIONS / "status-column.csv", code=1).err)
    assert [options[1].partition("=")[2] for options in choices] == ["unplayed", "postponed", "cancelled"]
    huddle("ledger import", QUESTIONS / "status-column.csv", *choices[2])
    assert (status(huddle)["week"], records(huddle)["Ben"], records(huddle)["Cho"]) == (2, (0, 0), (1, 0))


PASSED_OVER = "Week,Home,Away,Result\n1,Ana,Ben,9-8\n1,Dev,Cho,{}\n2,Ana,Cho,9-1\n2,Ben,Dev,9-2\n"


@pytest.mark.parametrize("blank", ["", "v"])
def test_a_game_without_scores_before_later_results_is_a_question(huddle, blank):
    text = PASSED_OVER.format(blank) + "Final,Ana,Ben,5-7\n"
    choices = answers(huddle, text)
    assert [options[1].partition("=")[2] for options in choices] == ["unplayed", "postponed", "cancelled"]
    table(huddle, text, *choices[2])
    assert (status(huddle)["champion"], status(huddle)["problems"]) == ("Ben", [])
    assert records(huddle)["Dev"] == (0, 1) and changes_nothing(huddle, "r.csv")


@pytest.mark.parametrize("choice", [0, 1])
def test_a_game_that_was_passed_over_can_get_its_scores_later(huddle, choice):
    table(huddle, PASSED_OVER.format(""), *answers(huddle, PASSED_OVER.format(""))[choice])
    assert changes_nothing(huddle, "r.csv")
    table(huddle, PASSED_OVER.format("7-6"))
    assert records(huddle)["Dev"] == (1, 1)


def test_a_game_that_the_ledger_has_needs_no_scores_in_the_table(huddle):
    table(huddle, PASSED_OVER.format("7-6"))
    assert "nothing changed" in table(huddle, PASSED_OVER.format("")).out


def test_leaving_out_the_playoffs_still_asks_about_the_consolation_game(huddle):
    assert "Regular_Season" in asked(huddle, "consolation-counted.csv", "--where", "Playoff!=TRUE")


def test_an_unmarked_week_can_be_the_final(huddle):
    assert offered(asked(huddle, "unmarked-final.csv"))[:2] == [["--weeks", "4"], ["--read", "week:4=final"]]
    huddle("ledger import", QUESTIONS / "unmarked-final.csv", "--read", "week:4=final")
    assert (status(huddle)["places"], records(huddle)["Ana"]) == (["Ben", "Ana", "Cho", "Dev"], (3, 0))


@pytest.mark.parametrize(
    ("name", "game", "right"),
    [
        (
            "pool-never-ends.csv",
            "huck",
            {"Owls": (4, 0), "Foxes": (3, 1), "Hares": (2, 2), "Bats": (1, 3), "Elks": (0, 4)},
        ),
        ("tie-with-winner.csv", "huddle", {"Ana": (2, 0), "Cho": (1, 1), "Dev": (1, 1), "Ben": (0, 2)}),
        ("json-wrapped.json", "huddle", THREE_WEEKS),
    ],
)
def test_a_case_that_is_certain(huddle, name, game, right):
    huddle("ledger import", QUESTIONS / name, "--game", game)
    assert records(huddle) == right and changes_nothing(huddle, QUESTIONS / name)
    assert game != "huck" or status(huddle)["phase"] == "over"


def test_a_final_is_one_game(huddle):
    assert "add the two up" in asked(huddle, "two-week-final.csv")


def test_a_ledger_gives_the_pairings(huddle):
    huddle("ledger new Ana Cho Dev Ben")
    huddle("ledger import", QUESTIONS / "no-opponents.csv")
    assert column(huddle, "points_against")["Ana"] == 90


def test_a_named_winner_leaves_a_recorded_roll_off_alone(huddle):
    huddle("ledger new Ana Cho Dev Ben")
    huddle("ledger score Ana=100 Ben=100")
    huddle("ledger rolloff Ana=9 Ben=4")
    huddle("ledger import", QUESTIONS / "tie-with-winner.csv")
    assert records(huddle)["Ana"] == (2, 0)


@pytest.mark.parametrize(
    "rows",
    [
        "1,Ana,90.1,Ben\n1,Ben,90.2,Ana\n1,Cho,90.4,Dev\n1,Dev,90.3,Cho\n",
        "1,Ana,90.1\n1,Ben,90.2\n1,Cho,90.4\n1,Dev,90.3\n",
    ],
)
def test_rounding_only_rounds_and_the_higher_score_keeps_the_win(huddle, rows):
    huddle("ledger new Ana Cho Dev Ben")
    text = "Week,Manager,Score,Opponent\n" + rows
    assert answers(huddle, text) == [["--round"]]
    table(huddle, text, "--round")
    assert set(column(huddle, "points_for").values()) == {90}
    assert records(huddle) == {"Ana": (0, 1), "Ben": (1, 0), "Cho": (1, 0), "Dev": (0, 1)}


def test_a_preview_shows_the_reading_and_the_standings_and_writes_nothing(huddle):
    said = table(huddle, shaped(*PLAIN), "--preview").out
    assert all(part in said for part in ("ascii", "'Away Score' as opponent score", "262"))
    assert [path.name for path in Path().iterdir()] == ["r.csv"]


def test_a_terminal_asks(huddle, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: "1")
    huddle("ledger import", QUESTIONS / "swapped-scores.csv")
    assert records(huddle) == THREE_WEEKS


def test_answers_hold_as_a_file_grows_but_not_for_a_new_column(huddle):
    header, row = "Year,Week,Team,Mine,Opponent,Score,Pizza", "2029,{w},{a},{x},{b},{y},ham"
    start = shaped(header, row, GAMES[:2]) + "2028,1,Eve,9,Fay,8,egg\n"
    options = ["--column", "score=Mine", "--column", "opponent-score=Score", "--where", "Year=2029", "--yes"]
    table(huddle, start, *options)
    table(huddle, start + shaped("", row, GAMES[2:]))
    assert is_right(huddle)
    assert answers(huddle, shaped(f"{header},Counts", f"{row},no")) == [["--yes"]]
    assert "answers" in huddle("ledger log").out


def test_answers_survive_a_dump_and_go_with_an_undo(huddle):
    text = shaped(f"{PLAIN[0]},Pizza", f"{PLAIN[1]},ham")
    table(huddle, text, "--yes")
    imported(huddle, huddle("ledger dump").out, "--ledger", "copy.jsonl")
    assert "nothing changed" in table(huddle, text, "--ledger", "copy.jsonl").out
    huddle("ledger undo")
    assert answers(huddle, text) == [["--yes"]]


def test_a_name_that_the_ledger_lacks_is_a_question(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    text = shaped(*PLAIN).replace("2,Ben", "2,Benny")
    assert answers(huddle, text) == [["--read", "name:Benny=Ben"]]
    table(huddle, text, "--read", "name:Benny=Ben")
    assert is_right(huddle)


def test_one_season_of_several(huddle):
    text = shaped(f"Year,{PLAIN[0]}", f"2028,{PLAIN[1]}", GAMES[:2]).replace("96", "9") + shaped(
        "", f"2029,{PLAIN[1]}"
    )
    table(huddle, text, *answers(huddle, text)[0])
    assert is_right(huddle)


WORDS = [
    "not played",
    "forfeit",
    "projected",
    "preseason",
    "OFF",
    "void",
    "replay",
    "live",
    "xyzzy",
    "friendly",
    "?!",
]
HEADINGS = [
    "Notes",
    "Status",
    "Type",
    "Counts",
    "Score_2",
    "Points",
    "Adjusted",
    "Result",
    "Winner",
    "",
    "Home",
    "Round",
]
GOOD = [
    (*PLAIN, GAMES),
    ("Week,Manager,Opponent,Score", "{w},{a},{b},{x}", SIDES),
    ("Date,Team 1,FT,Team 2", "2029-08-1{w},{a},{x}-{y},{b}", GAMES),
]


def spoiled(chance):
    """A good table with something added, and whether the addition was to a game that may then not count."""
    header, *rows = [line.split(",") for line in shaped(*chance.choice(GOOD)).splitlines()]
    row, kind = chance.choice(rows), chance.choice(["column", "numbers", "word", "row", "game"])
    if kind in ("column", "numbers"):
        at, usual = chance.randrange(len(header) + 1), chance.choice(["", "ok"])
        header.insert(at, chance.choice(HEADINGS))
        for each in rows:
            each.insert(
                at,
                str(chance.randrange(120))
                if kind == "numbers"
                else chance.choice(WORDS)
                if each is row
                else usual,
            )
    elif kind == "word":
        at = chance.randrange(len(row))
        row[at] = chance.choice([f"{row[at]} {{}}", "{}"]).format(chance.choice(WORDS[2:]))
    else:
        extra = [chance.choice([*WORDS, "", "12"]) for _ in header] if kind == "row" else [*row]
        extra[0] = chance.choice(WORDS[2:]) if kind == "game" else extra[0]
        rows.insert(chance.randrange(len(rows) + 1), extra)
    return "\n".join(map(",".join, [header, *rows])), kind


def test_an_unknown_column_word_or_row_never_gives_other_standings(huddle, capsys):
    chance, endings = random.Random(22), []
    for _ in range(200):
        text, kind = spoiled(chance)
        JOURNAL.unlink(missing_ok=True)
        Path("r.csv").write_text(text, encoding="utf-8")
        ending = api.run("ledger", "import", "r.csv")
        capsys.readouterr()
        endings.append(ending)
        if ending == 0:
            assert kind != "column" and is_right(huddle), text
        else:
            assert (ending, JOURNAL.exists()) == (1, False), text
    assert endings.count(1) > 150


def test_a_given_encoding_holds_until_the_file_is_saved_as_unicode(huddle):
    def save(games, encoding):
        text = shaped(f"{PLAIN[0]},Pīca", f"{PLAIN[1]},ham", games).replace("Ana", "Jānis")
        Path("r.csv").write_bytes(text.encode(encoding))

    save(GAMES[:2], "cp1257")
    huddle("ledger import r.csv --encoding cp1257 --yes")
    save(GAMES[:4], "cp1257")
    assert "cp1257" in huddle("ledger import r.csv").out
    save(GAMES, "utf-8")
    huddle("ledger import r.csv")
    assert records(huddle)["Jānis"] == (2, 1)


LEVEL = "Week,Home,Away,Result,Winner\n1,Ana,Ben,90-90,{}\n1,Cho,Dev,80-70,Cho\n"


def test_a_named_winner_is_no_roll_anywhere(huddle):
    said = table(huddle, LEVEL.format("Ben")).out + huddle("ledger log").out
    assert "rolloff" not in huddle("ledger dump").out
    huddle("ledger export")
    (tie,) = [row for row in sheet_rows("output/league.xlsx", "Tiebreaks") if row["Week"] == 1]
    assert "named winner" in said and not re.search(r"\broll|benches", said)
    assert (tie["Manager"], tie["Bench"], records(huddle)["Ben"]) == ("Ben", None, (1, 0))


@pytest.mark.parametrize("job", ["export", "blank"])
def test_a_named_winner_travels_in_a_workbook(huddle, job):
    table(huddle, LEVEL.format("Ben"))
    huddle(f"ledger {job} -o book.xlsx")
    assert changes_nothing(huddle, "book.xlsx")
    huddle("ledger new Ana Ben Cho Dev --ledger begun.jsonl")
    for ledger in ("begun.jsonl", "new.jsonl"):
        huddle("ledger import book.xlsx --ledger", ledger)
        assert status(huddle, "--ledger", ledger)["standings"] == status(huddle)["standings"]


def test_a_winner_can_be_named_later_changed_and_taken_back(huddle):
    table(huddle, LEVEL.format(""))
    table(huddle, LEVEL.format("Ben"))
    assert answers(huddle, LEVEL.format("Ana")) == [["--replace"]]
    table(huddle, LEVEL.format("Ana"), "--replace")
    assert records(huddle)["Ana"] == (1, 0)
    huddle("ledger score Ana=91 --week 1")
    huddle("ledger score Ana=90 --week 1")
    assert [due["managers"] for due in status(huddle)["rolloffs_due"]] == [["Ana", "Ben"]]


def test_a_named_winner_must_agree_with_the_benches(huddle):
    text = "Week,Manager,Opponent,Result,Bench,Opponent bench,Winner\n1,Ana,Ben,9-9,5,3,Ben\n"
    assert "Ana won" in refused(huddle, text, name="r.csv")[0]


def test_two_sides_cannot_both_be_named(huddle):
    text = "Week,Manager,Opponent,Score,W/L\n1,Ana,Ben,9,W\n1,Ben,Ana,9,W\n"
    assert refused(huddle, text, name="r.csv")[0].startswith("r.csv:2:")


def test_a_curly_apostrophe_is_no_second_spelling(huddle):
    table(huddle, shaped(*PLAIN).replace("Ana", "O’Neil", 1).replace("Ana", "O'Neil"))
    assert records(huddle)["O’Neil"] == (2, 1)
