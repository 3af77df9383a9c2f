"""Tables whose headings or cells would mislead a reader that took them at their word."""

import json

import pytest

from support.imports import GAMES, SIDES, imported, is_right, refused, shaped, status


@pytest.mark.parametrize(
    ("header", "row", "games", "said"),
    [
        ("Spieltag;Heim;Gast;Ergebnis", "{w}. Spieltag;{a};{b};{x}:{y} (40:38)", GAMES, "'Gast' was read as"),
        ("Journée;Domicile;Score;Extérieur", "J{w};{a};{x} - {y};{b}", GAMES, "as the manager"),
        ("Week,Away,Home,Score (H-A)", "{w},{b},{a},{x}-{y}", GAMES, ""),
        ("Week,Away,Home,Score", "{w},{b},{a},{y}-{x}", GAMES, "head them 'Score (H-A)'"),
        ("Week,Home,Away,Winner,Score", "{w},{a},{b},{won},{hi}-{lo}", GAMES, "always stands first"),
        ("Week,Team,Opponent,W/L,Score", "{w},{a},{b},{wl},{hi}-{lo}", SIDES, "always stands first"),
        ("Week,Home,Away,Winner,Winning Score,Losing Score", "{w},{a},{b},{won},{hi},{lo}", GAMES, ""),
        ("Week,Player,Opponent,Scored,Conceded,Points", "{w},{a},{b},{x},{y},{pts}", SIDES, ""),
        ("Week,Manager,Points For,Points Against", "{w},{a},{x},{y}", SIDES, ""),
        ("Week,Team,Score", "{w},{a},{x}\n,{b},{y}\n,,", GAMES, "between blank lines"),
        ("Date,Home,Away,Score", "{day},{a},{b},{x}-{y}", GAMES[::-1], "3 weeks"),
        ("| Week | Home | Score | Away |\n|---|---|:---:|---|", "| {w} | {a} | {x}-{y} | {b} |", GAMES, ""),
    ],
)
def test_read_without_a_question(huddle, header, row, games, said):
    assert said in imported(huddle, shaped(header, row, games), name="r.csv").err
    assert is_right(huddle)


@pytest.mark.parametrize(
    ("header", "row", "games", "remedies"),
    [
        ("Week,Manager,Opponent,GW,Total", "{w},{a},{b},{x},{sum}", SIDES, ["score=GW"]),
        ("Week,Manager,Opponent,Rolled,Points", "{w},{a},{b},{x},{pts}", SIDES, ["score=Rolled"]),
        ("Home,Away,Tore,Gegentore", "{a},{b},{x},{y}", GAMES, ["score=Tore", "opponent-score=Gegentore"]),
    ],
)
def test_the_first_remedy_is_the_right_one(huddle, header, row, games, remedies):
    text, options = shaped(header, row, games), []
    for remedy in remedies:
        assert f"Settle it with --column {remedy}" in refused(huddle, text, *options, name="r.csv")[0]
        options += "--column", remedy
    imported(huddle, text, *options, name="r.csv")
    assert is_right(huddle)


def test_a_list_of_games_in_json(huddle):
    games = [
        {"week": w, "home": {"name": a, "score": x}, "away": {"name": b, "score": y}}
        for w, a, x, b, y in GAMES
    ]
    imported(huddle, json.dumps(games), name="r.json")
    assert is_right(huddle)


def test_a_game_under_way_is_no_result(huddle):
    text = (
        shaped("Week,Home,Away,Score,Status", "{w},{a},{b},{x}-{y},Final") + "4,Ana,Ben,12-30,In Progress\n"
    )
    assert ":8: This game is marked 'In Progress'" in imported(huddle, text, name="r.csv").err
    assert is_right(huddle)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            shaped("Week,Home,Result,Away", "{w},{a},{x}-{y},{b}") + "4,Ana,19:30,Ben",
            "time of a game to come",
        ),
        (shaped("Week,Manager,Score,Result", "{w},{a},{x},{wl}", SIDES), "add an opponent column"),
        (",Ana,Ben,Cho\nAna,,9-8,7-6\nBen,,,5-4\nCho,,,\n", "give each game a row"),
        ("Week,Home,Away,Winner,Winning Score,Losing Score\n1,Ana,Ben,,9,8\n", "as the winner"),
        ("Week,Home,Away,Winner,Score\n1,Ana,Ben,Ana,9-8\n1,Cho,Dev,Dev,7-6\n", "Dev is the winner here"),
    ],
    ids=["time", "wins without opponents", "cross table", "no winner", "one slip"],
)
def test_refused_with_the_cause(huddle, text, said):
    assert said in refused(huddle, text, name="r.csv")[0]


@pytest.mark.parametrize(
    ("last", "managers"),
    [("High\n1,9,8,7,6,9\n2,2,3,4,5,5", 4), ("Max,Fay\n1,9,8,7,6,10,1\n2,2,3,4,5,6,1", 6)],
)
def test_a_weeks_best_is_no_manager(huddle, last, managers):
    text = f"Week,Ana,Ben,Cho,Dev,{last}"
    imported(huddle, text, name="r.csv")
    assert len(status(huddle)["managers"]) == managers


PLAIN = "Week,Home,Score,Away,Score", "{w},{a},{x},{b},{y}"


@pytest.mark.parametrize(
    "below",
    [
        ("Week,Manager,Score,Opponent,Opponent score", "{w},{a},{x},{b},{y}"),
        ("Week 3\nHome,Away,Home score,Away score", "{a},{b},{x},{y}"),
        ("Last night\nRound,Home,Away,Result", "{w},{a},{b},{x}-{y}"),
    ],
)
def test_tables_below_each_other_are_each_read_by_their_own_header(huddle, below):
    run = imported(huddle, shaped(*PLAIN, GAMES[:4]) + "\n" + shaped(*below, GAMES[4:]), name="r.csv")
    assert is_right(huddle) and run.err == ""


def test_standings_below_the_results_are_passed_over_with_a_word(huddle):
    run = imported(huddle, shaped(*PLAIN) + "\nStandings\nManager,W,L,Points\nAna,2,1,262\n", name="r.csv")
    assert is_right(huddle) and "r.csv:9: The table that starts here" in run.err


def test_scores_above_the_header_are_not_dropped_in_silence(huddle):
    assert (
        "r.csv:1: The header is on line 2"
        in imported(huddle, "1,Eve,9,Fay,8\n" + shaped(*PLAIN), name="r.csv").err
    )


@pytest.mark.parametrize(
    "text",
    [
        "Week,Home,Score,Away,Score,Home,Score,Away,Score\n1,Ana,96,Ben,90,Cho,80,Dev,85\n",
        "Week,Manager,Score,Opponent,Opponent Score,,Round,Home,Pts,Away,Pts\n"
        "1,Ana,96,Ben,90,,Final,Ana,99,Cho,104\n1,Cho,80,Dev,85\n2,Ben,70,Cho,88\n2,Dev,70,Ana,88\n",
        "Week,Manager,Score,,Week,Manager,Score\n1,Ana,96,,2,Ana,70\n1,Ben,90,,2,Ben,75\n",
    ],
)
def test_tables_side_by_side_are_refused_as_such(huddle, text):
    assert "Another table of results stands beside the first" in refused(huddle, text, name="r.csv")[0]


def test_a_team_and_an_owner_for_each_side_are_one_table(huddle):
    header = "Week,Home,Home owner,Home score,Home total,Away,Away owner,Away score,Away total,Winner"
    imported(huddle, shaped(header, "{w},{a},Mr {a},{x},{hi},{b},Mr {b},{y},{lo},{won}"), name="r.csv")
    assert is_right(huddle)


@pytest.mark.parametrize(
    ("word", "managers"), [("BYE WEEK,", 5), ("-- bye --,", 5), ("No game,0", 5), ("Off,", 6), ("libre,0", 6)]
)
def test_a_word_for_a_bye_is_understood_or_doubted(huddle, word, managers):
    games = "1,Ana,96,Ben,90\n1,Cho,80,Dev,85\n1,Eve,,{0}\n2,Ana,70,Eve,88\n2,Ben,99,Dev,77\n2,Cho,,{0}\n"
    run = imported(huddle, f"{PLAIN[0]}\n{games.format(word)}", name="r.csv")
    assert len(status(huddle)["standings"]) == managers
    assert ("has no score in any week" in run.err) == (managers == 6)


def test_a_word_for_a_bye_is_named_where_it_spoils_the_pairings(huddle):
    games = "1,Ana,96,Ben,90\n1,Cho,80,Dev,85\n1,Eve,,bye,\n2,Ana,70,Eve,88\n2,Cho,,Off,\n3,Ben,9,Cho,8\n"
    assert "r.csv:6: 'Off' has no score" in refused(huddle, f"{PLAIN[0]}\n{games}", name="r.csv")[-1]


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Playoffs,Ana,99,Dev,104", "r.csv:8: Here 'playoff' is the roll-off"),
        ("Final,Ana,99,Dev,104\n3rd place,Ben,50,Cho,60", "r.csv:9: A game for third place needs semifinals"),
    ],
)
def test_last_games_that_cannot_be_kept_name_their_row_and_no_force(huddle, rows, said):
    (line,) = refused(huddle, f"{shaped(*PLAIN)}{rows}\n", name="r.csv")
    assert line.startswith(said)


def test_a_missing_space_after_a_colon_is_named(huddle):
    text = "managers: [Ana, Ben]\nweeks: [{week: 1, scores: {Ana:96, Ben: 70}}]"
    assert "as in Ana: 96" in refused(huddle, text)[0]
