"""Rankings whose numbers or layout would mislead a reader that took them at their word."""

import json

import pytest

from huddle.errors import BadFile
from huddle.files.columns import UnclearColumns
from huddle.games.huddle.deck.files.rankings import read_rankings
from huddle.games.huddle.deck.rankings import ImportOptions

BEST_FIRST = ["Emmett Roake", "Dell Hartigan", "Kip Aldous", "Omar Vance", "Ravi Okoro"]
TEAMS = ["BAL", "BUF", "MIA", "KC", "GB"]


def table(heading, *cells):
    """The quarterbacks with these cells, the worst first."""
    rows = [f"{BEST_FIRST[n]};{TEAMS[n]};QB;{cells[n]}" for n in (4, 1, 3, 0, 2)]
    return "\n".join([f"Player;Team;Pos;{heading}", *rows])


@pytest.fixture
def players(write):
    def read(text, *columns):
        found = read_rankings([write(text, "in.txt")], ImportOptions(columns=columns))
        return [(player.name, player.team, player.position) for player in found.players]

    return read


QUARTERBACKS = [(name, team, "QB") for name, team in zip(BEST_FIRST, TEAMS, strict=True)]


@pytest.mark.parametrize(
    "column",
    [
        ("ADP", "1.2", "1.9", "1.10", "1.12", "2.1"),
        ("ADP", "1.02", "1.09", "1.1", "1.12", "2.01"),
        ("ADP", "1.5", "2", "7.25", "9", "0"),
        ("Rank", 1, 2, 3, 4, -1),
        ("Points", "3.800", "1.204", "987", "405", "12"),
        ("Points", "30.125", "25", "20.375", "9.500", "1"),
    ],
    ids=str,
)
def test_numbers_are_read_in_the_light_of_their_column(players, column):
    assert players(table(*column)) == QUARTERBACKS


@pytest.mark.parametrize(
    ("column", "choice"),
    [
        (("Pick", "1.01", "1.09", "2.03", "3.10", "14.02"), ("rank", "Pick")),
        (("Avg", "1.3", "8.5", "13", "22.9", "49"), ("rank", "Avg")),
        (("Tier", "Tier 1", "Tier 2", "Tier 3", "Tier 4", "Tier 5"), ("rank", "Tier")),
        (("Drafted", "99.5%", "80%", "61%", "40%", "9%"), ("points", "Drafted")),
        (("Yards", "4,100", "1,204", "987", "405", "12"), ("points", "Yards")),
    ],
    ids=str,
)
def test_the_first_remedy_is_the_right_one(players, column, choice):
    with pytest.raises(UnclearColumns) as asked:
        players(table(*column))
    assert asked.value.choices[0] == choice
    assert players(table(*column), choice) == QUARTERBACKS


def test_an_average_that_rises_with_a_total_is_not_taken_for_ranks(players):
    with pytest.raises(UnclearColumns) as asked:
        players(table("AVG;TTL", "9.5;161", "8;136", "6.1;104", "4;68", "2;34"))
    assert ("points", "TTL") in asked.value.choices


@pytest.mark.parametrize(
    "text",
    [
        "Rank,QB,Team,RB,Team\n1,Al Bo,BAL,Ib Jo,MIA\n2,Cy Do,BUF,,\n",
        "Rank,Player,Team\nQBs,,\n1,Al Bo,BAL\n2,Cy Do,BUF\nRBs,,\n1,Ib Jo,MIA\n",
        "Rank,Player (Team),Pos\n1,Al Bo (BAL),QB1\n2,Cy Do (BUF),QB2\n3,Ib Jo (MIA),RB1\n",
        "1. Al Bo, QB, BAL\n2. Cy Do (Q), QB, BUF\n3. Ib Jo, RB, MIA\n",
        json.dumps(
            {
                "columns": ["name", "team", "pos", "pts"],
                "data": [["Cy Do", "BUF", "QB", 20], ["Al Bo", "BAL", "QB", 30], ["Ib Jo", "MIA", "RB", 9]],
            }
        ),
    ],
    ids=["under positions", "sections", "team after the name", "numbered list", "headings apart"],
)
def test_layouts(players, text):
    assert players(text) == [("Al Bo", "BAL", "QB"), ("Cy Do", "BUF", "QB"), ("Ib Jo", "MIA", "RB")]


def test_an_injury_tag_is_no_part_of_a_name(players):
    assert players("Player,Team,Pos,Pts\nAl Bo IR,BAL,QB,9\nCy Do (Q),BUF,QB,8\n")[0][0] == "Al Bo"


def test_defenses_by_nickname_alone(players):
    found = players("Player,Pos,Pts\nBillies D/ST,D/ST,90\nRavers D/ST,D/ST,120\n")
    assert [team for _, team, _ in found] == ["BAL", "BUF"]


def test_a_short_row_does_not_lend_its_next_number_to_the_team(players):
    rows = [f"{n},{name},{team},QB,9" for n, (name, team, _) in enumerate(QUARTERBACKS, 1)]
    text = "\n".join(["Rank,Player,Team,Pos,Bye", *rows[:2], "3,Lew Marsh,35,QB", *rows[2:]])
    assert players(text) == QUARTERBACKS


def test_a_position_that_heads_the_ranks(players):
    rows = [f"{n},{name},{team}" for n, (name, team, _) in enumerate(QUARTERBACKS, 1)]
    assert players("\n".join(["QB,Player,Team", *rows])) == QUARTERBACKS


def test_a_nickname_after_a_comma_is_the_team(players):
    text = '1,"Emmett Roake, Ravers",QB\n2,"Dell Hartigan, Billets",QB\n'
    assert players(text) == [("Emmett Roake", "Ravers", "QB"), ("Dell Hartigan", "Billets", "QB")]


CHEAT_SHEET = """Overall,,,QB,,,RB,,,DST,
Wes Tull (RB - GB),$80,,Emmett Roake - BAL,$32,,Wes Tull - GB,$80,,Denver,$2
Emmett Roake (QB - BAL),$32,,Dell Hartigan - BUF,$23,,Lew Marsh - KC,$9,,Seattle,$1
Lew Marsh (RB - KC),$9
"""


def test_a_cheat_sheet_with_a_list_of_all_before_those_of_each_position(players):
    backs = [("Wes Tull", "GB", "RB"), ("Lew Marsh", "KC", "RB")]
    assert players(CHEAT_SHEET) == [
        *QUARTERBACKS[:2],
        *backs,
        ("Denver", "DEN", "D/ST"),
        ("Seattle", "SEA", "D/ST"),
    ]
    assert players(CHEAT_SHEET, ("name", "A")) == [QUARTERBACKS[0], *backs]


def test_of_a_file_a_year_the_last_is_read(write):
    old = write(table("Rank", 5, 4, 3, 2, 1) + "\nLew Marsh;SEA;QB;6", "ranks 2028.csv")
    found = read_rankings([old, write(table("Rank", 1, 2, 3, 4, 5), "ranks 2029.csv")], ImportOptions())
    assert [player.name for player in found.players] == BEST_FIRST
    assert ["list of 2028 was not read" in warning.text for warning in found.warnings] == [True]


def test_the_first_player_of_a_list_without_a_header_is_no_heading(players):
    text = "\n".join(f"{name} (QB - {team}),{'x' * n}" for n, (name, team, _) in enumerate(QUARTERBACKS, 1))
    assert players(text) == QUARTERBACKS


def test_an_unheaded_column_of_opponents_is_not_the_team_of_names_that_have_one(players):
    rows = [f"{n + 1},{name} ({team}),QB,{TEAMS[n - 1]}" for n, (name, team, _) in enumerate(QUARTERBACKS)]
    assert players("\n".join(["Rank,Player,Pos,Sunday", *rows])) == QUARTERBACKS


def test_points_that_are_the_same_for_all_rate_nobody(players):
    text = table("Points;Yards", *(f"0;{yards}" for yards in (4100, 1204, 987, 405, 12)))
    with pytest.raises(UnclearColumns) as unclear:
        players(text)
    assert players(text, unclear.value.choices[0]) == QUARTERBACKS


def test_first_and_last_names_under_longer_headings(players):
    rows = [f"{n},{name.replace(' ', ',')},{team},QB" for n, (name, team, _) in enumerate(QUARTERBACKS, 1)]
    assert players("\n".join(["Rank,Player First Name,Player Last Name,Team,Pos", *rows])) == QUARTERBACKS


BLOCKS = """Rank,Pos,Name,Team,,Rank,Pos,Name,Team
1,QB1,Emmett Roake,BAL / 7,,1,RB1,Wes Tull,GB (9)
{},,2,RB2,Lew Marsh,KC / 6
1,TE1,Kip Aldous,MIA / 5,,3,RB3,Omar Vance,SEA / 8
"""


def test_a_list_that_starts_below_one_while_its_neighbour_goes_on(players):
    backs = [("Wes Tull", "GB", "RB"), ("Lew Marsh", "KC", "RB"), ("Omar Vance", "SEA", "RB")]
    assert players(BLOCKS.format("Rank,,Name,Team")) == [QUARTERBACKS[0], *backs, ("Kip Aldous", "MIA", "TE")]
    with pytest.raises(BadFile, match="3: A list with other columns starts at column C"):
        players(BLOCKS.format("Rank,Pos,Team,Name"))


def test_points_that_start_with_many_zeros_still_rate_the_players(players):
    zeros = [f"Reserve No{n};SEA;QB;0" for n in range(250)]
    header, *rows = table("Points", 50, 40, 30, 20, 10).splitlines()
    assert players("\n".join([header, *zeros, *rows]))[:5] == QUARTERBACKS


@pytest.mark.parametrize(
    ("names", "later", "count"),
    [
        (("veterans 2028", "rookies 2029"), "Player;Team;Pos;Points\nLew Marsh;SEA;QB;6", 6),
        (("week17 2028-12-31", "week18 2029-01-07"), table("Points", 5, 4, 3, 2, 1).rpartition("\n")[0], 5),
    ],
)
def test_other_players_or_weeks_of_another_year_are_kept(write, names, later, count):
    files = [write(table("Points", 5, 4, 3, 2, 1), f"{names[0]}.csv"), write(later, f"{names[1]}.csv")]
    assert len(read_rankings(files, ImportOptions()).players) == count


def test_positions_over_a_header_are_titles(players):
    text = "QB,,,,RB,,,,WR\n" + ",,".join(["Rank,Player,Team"] * 3)
    text += "\n1,Emmett Roake,BAL,,1,Wes Tull,GB,,1,Lew Marsh,KC"
    assert [position for _, _, position in players(text)] == ["QB", "RB", "WR"]


def test_a_databases_single_quotes_and_names_in_two_columns_without_headings(players):
    rows = [(*name.split()[::-1], team, position) for name, team, position in QUARTERBACKS]
    text = "\n".join(",".join(f"'{cell}'" for cell in row) for row in rows)
    with pytest.raises(UnclearColumns) as unclear:
        players(text, ("name", "A"))
    assert players(text, ("name", "A"), unclear.value.choices[0]) == QUARTERBACKS
