"""Rankings in the shapes that sites publish. The players are invented."""

import json
from pathlib import Path

import openpyxl
import pytest

from huddle.games.huddle.deck.load import load_deck
from support import CASES
from support.imports import offered

SITES = CASES / "rankings"
BEST = ["Emmett Roake", "Dell Hartigan", "Kip Aldous"]
A, B, C = BEST


@pytest.fixture
def made(huddle):
    def run(*arguments):
        Path("deck.yaml").unlink(missing_ok=True)
        huddle("deck import", *arguments)
        return load_deck(Path("deck.yaml")).deck

    return run


@pytest.fixture
def asked(huddle):
    def run(*arguments):
        said = huddle("deck import", *arguments, code=1).err
        assert not Path("deck.yaml").exists()
        return said

    return run


@pytest.fixture
def table(write):
    return lambda *rows, name="in.csv": write("\n".join(rows), name)


def ranked(deck, position="QB"):
    """The names of the real cards, whose stars must all differ."""
    cards = [card for card in deck.players if card.position == position and not card.stand_in]
    assert len({card.stars for card in cards}) == len(cards)
    return [card.name for card in sorted(cards, key=lambda card: -card.stars)]


def rated(heading, a, b, c):
    return [f"Player;Team;Pos;{heading}", f"{B};BUF;QB;{b}", f"{C};MIA;QB;{c}", f"{A};BAL;QB;{a}"]


@pytest.mark.parametrize(
    "name",
    [
        *("average-is-points.csv", "points-heading.csv", "salaries.csv", "row-per-game.csv"),
        *("two-name-columns.csv", "players.json", "by-position", "team-is-dst.csv"),
    ],
)
def test_the_cases(made, name):
    deck = made(SITES / name)
    assert (ranked(deck), [team.code for team in deck.teams]) == (BEST, ["BAL", "BUF", "MIA"])
    assert len(ranked(deck, "D/ST")) == (3 if "dst" in name else 0)


def test_a_file_for_each_position(made):
    deck = made(*sorted((SITES / "by-position").iterdir()))
    assert (ranked(deck), ranked(deck, "K")) == (BEST, ["Ivo Marsh", "Amos Tull"])


def test_a_preview_says_the_encoding_the_roles_and_the_best_cards(huddle):
    said = huddle("deck import --preview", SITES / "players.json").out
    assert all(
        part in said for part in ("ascii", "'TotalPoints' as points", "Emmett Roake (BAL, points: 388.9)")
    )
    assert not Path("deck.yaml").exists()


def test_past_teams_are_kept_apart(made):
    deck = made(SITES / "old-teams.csv")
    assert sum(card.position == "QB" and not card.stand_in for card in deck.players) == len(deck.teams) == 5


def test_a_cell_past_the_header_is_named(asked):
    assert ".csv:2: '041.5'" in asked(SITES / "cell-past-the-header.csv")


def test_a_suffix_is_no_team(asked, made):
    path = CASES / "questions/suffix-team.csv"
    assert [team.code for team in made(path, *offered(asked(path))[0]).teams] == ["GB", "MIA"]


def test_defenses_whose_names_were_cut_short(asked, made):
    path = CASES / "questions/defense-names.csv"
    assert ranked(made(path, *offered(asked(path))[0]), "D/ST") == [
        "Kansas City",
        "Pittsburgh",
        "New Orleans",
    ]


SHAPES = {
    "a nickname beside a code": [
        "Player,Team,Abbr,Pos,Pts",
        f"{C},Jets,NYJ,QB,10",
        f"{A},Bears,CHI,QB,30",
        f"{B},Bills,BUF,QB,20",
    ],
    "the team after the name": [
        "Rank,Player,Pos",
        f"2,{B} BUF (7),QB2",
        f"1,{A} (BAL),QB1",
        f'3,"{C}, MIA",QB3',
    ],
    "the last of two seasons": [
        "Season,Player,Team,Pos,Pts",
        *(
            f"2029,{C},MIA,QB,400",
            f"2029,{A},BAL,QB,1",
            f"2030,{C},MIA,QB,10",
            f"2030,{A},BAL,QB,300",
            f"2030,{B},BUF,QB,200",
        ),
    ],
    "a trade between games": [
        "Week,Player,Team,Pos,Pts",
        *(f"2,{A},BAL,QB,20", f"1,{A},BUF,QB,20", f"1,{B},BUF,QB,30", f"1,{C},MIA,QB,10", f"2,{C},MIA,QB,10"),
    ],
    "two ratings that are alike": rated("PPR;Points;Yards", "30;30;1", "20;20;9", "10;10;5"),
    "two ratings that agree": rated("Rank;Points;Yards", "1;30;1", "2;20;9", "3;10;5"),
    "three decimals": rated("Points", "30.125", "20.5", "9"),
    "three decimals in all": rated("Points", "30.125", "20.500", "9.000"),
    "thousands beside decimals": rated("Points", "1,010", "999.5", "9"),
    "tied ranks": rated("Rank", "1st", "T-2", "#4"),
    "no rank": rated("Rank", 1, 2, -1),
    "decimal commas": rated("Points", "1.010,5", "99,5", "9"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes_that_need_no_question(table, made, shape):
    assert ranked(made(table(*SHAPES[shape]))) == BEST


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Roake, Emmett", A),
        ("Roake, Emmett (BAL)", A),
        ("Roake Jr., Emmett", f"{A} Jr."),
        ("Roake, Emmett, III", f"{A} III"),
        ("Roake, DJ", "DJ Roake"),
        ("Roake, Dallas", "Dallas Roake"),
        (f"{A}, Jr.", f"{A}, Jr."),
        (f"{A}, Baltimore", f"{A}, Baltimore"),
        (f"{A} (Q)", A),
        (f"{A} (IR)*", A),
        (f"{A} PUP", A),
        (f"{A}*+\\RoakEm00", A),
        (f"{A} (Q) BAL", A),
        ("Roake, Emmett (O)", A),
        ("Emmett&nbsp;O&#39;Roake", "Emmett O'Roake"),
        ("Ren&eacute; Roake", "René Roake"),
        ("Al&para Roake", "Al&para Roake"),
    ],
)
def test_a_card_has_the_name_without_a_sites_ways(table, made, typed, printed):
    assert ranked(made(table("Player,Team,Pos,Rank", f'"{typed}",BAL,QB,1'))) == [printed]


def test_positions_as_titles(table, asked, made):
    rows = ["QBs,,", f"1,{A},BAL", "Tier 2,,", f"2,{B},BUF", "Kickers,,", f"1,{C},MIA"]
    path = table("Rank,Player,Team", *rows, "Linebackers,,", "1,Ib Jo,BAL")
    deck = made(path, *offered(asked(path))[0])
    assert (ranked(deck), ranked(deck, "K")) == ([A, B], [C])


UNCLEAR = {
    "points=Worth": rated("Worth", 70, 50, 9),
    "rank=Pick": rated("Pick", "1.01", "1.09", "14.02"),
    "points=Pts": rated("Rk;Pts", "3;30", "2;20", "1;9"),
    "rank=ADP": rated("ADP;Pts", "4;200", "9;300", "30;250"),
    "rows": ["Player,Team,Pos,G", f"{A},BAL,QB,9", f"{B},BUF,QB,17", f"{C},MIA,QB,12"],
    "decimal-point": rated("Points", "30.125", "20", "9"),
    "points=Points": rated("Rank;Points", "3;3", "2;2", "1;1"),
    "decimal-comma": rated("Points", "3.800", "1.204", "987"),
    "name=Overall": ["Rank,Overall,Team,Pos", f"2,{B},BUF,QB2", f"1,{A},BAL,QB1", f"3,{C},MIA,QB3"],
    "team=Equipe": ["Rank,Player,Equipe,Pos", f"2,{B},BUF,QB", f"1,{A},BAL,QB", f"3,{C},MIA,QB"],
    "QB": ["Rank,Player,Team", f"1,{A},BAL", f"2,{B},BUF", f"3,{C},MIA"],
    "position:QV=QB": ["Rank,Player,Team,Pos", f"2,{B},BUF,QV", f"1,{A},BAL,QB", f"3,{C},MIA,QB"],
    "add-up": [*rated("Points", 20, 30, 9), f"{A};BAL;QB;21"],
    "Season Type=REG": [
        *rated("Week;Points;Season Type", "1;30;REG", "1;20;REG", "1;9;REG"),
        f"{C};MIA;QB;19;50;POST",
    ],
    "points=Yards": [*rated("Points;Yards", "0;900", "0;500", "0;20"), "Ib Jo;MIA;QB;0;1"],
}


@pytest.mark.parametrize("answer", UNCLEAR)
def test_what_is_unclear_is_right_once_answered(table, asked, made, answer):
    path = table(*UNCLEAR[answer])
    options = next(each for each in offered(asked(path)) if answer in each)
    assert ranked(made(path, *options)) == BEST


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["Rank,Player,Team,,Rank,Player,Team", f"1,{A},BAL,,1,{B},MIA"], "side by side"),
        (rated("ADP", "1.2", "1.9", "1.10"), "rounds and picks"),
        (
            [json.dumps([{"name": name, "team": n, "pos": "QB", "pts": n} for n, name in enumerate(BEST)])],
            "teams",
        ),
    ],
)
def test_what_no_answer_would_mend_is_refused_with_its_cause(table, asked, rows, cause):
    assert cause in (said := asked(table(*rows))) and not offered(said)


@pytest.mark.parametrize(
    "row", ["Miami,,DEF", "Miami D/ST,MIA,D", "MIA,,DST", ",MIA,Team Defense", "Miami (MIA),DST,"]
)
def test_defenses_however_they_are_written(table, made, row):
    deck = made(table("Player,Team,Pos", f"{A},MIA,QB", row), "--by", "rows")
    assert [card.id for card in deck.players if not card.stand_in] == ["MIA-QB", "MIA-DST"]


def workbook(sheets):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in (("Player", "Team", "FPTS"), *rows):
            sheet.append(row)
    book.save("in.xlsx")
    return "in.xlsx"


def test_a_workbook_with_a_sheet_for_each_position(made):
    deck = made(workbook({"Quarterbacks": [(B, "BUF", 20), (A, "BAL", 30)], "K": [(C, "MIA", 9)]}))
    assert (ranked(deck), ranked(deck, "K")) == ([A, B], [C])


@pytest.mark.parametrize(("names", "best"), [(("2029", "2028"), [B, A]), (("Week 1", "Week 2"), [A, B])])
def test_of_years_the_last_is_read_and_weeks_are_added_up(made, names, best):
    sheets = dict(
        zip(names, ([(A, "BAL", 10), (B, "BUF", 20)], [(A, "BAL", 50), (B, "BUF", 20)]), strict=True)
    )
    assert ranked(made(workbook(sheets), "--position", "QB")) == best


def test_a_week_is_not_added_to_a_whole_season(asked):
    path = workbook({"Week 1": [(A, "BAL", 10)], "Season": [(A, "BAL", 50)]})
    assert ["--sheet", "Season"] in offered(asked(path, "--position", "QB"))


def test_namesakes_in_one_week_are_two_players(made):
    deck = made(workbook({"Week 1": [(A, "BAL", 10), (B, "MIA", 15), (A, "BUF", 20)]}), "--position", "QB")
    assert ranked(deck) == [A, B, A]


def test_sheets_that_rank_the_same_players_are_a_question(asked, made):
    path = workbook(
        {"Last year": [(A, "BAL", 10), (B, "BUF", 20)], "This year": [(A, "BAL", 50), (B, "BUF", 20)]}
    )
    assert ["--sheet", "This year"] in offered(asked(path, "--position", "QB"))
    assert ranked(made(path, "--position", "QB", "--sheet", "This year")) == [A, B]


def test_a_team_can_be_a_number(made):
    deck = made(workbook({"QB": [(A, 49, 30), (B, "Owls", 20)]}))
    assert [team.name for team in deck.teams] == ["49", "Owls"]


def test_an_error_in_a_cell_that_is_used_is_named(asked):
    rows = [*((f"Player {n}x", "BAL", n) for n in range(300)), (A, "BUF", "#DIV/0!")]
    assert ":302: Cell C302" in (said := asked(workbook({"QB": rows}))) and "#DIV/0!" in said


def test_flavour_and_shirt_numbers_reach_the_cards(table, made):
    path = table("Player,Team,Pos,Rank,Motto,No", f"{A},BAL,QB,1,Never late.,12")
    card = made(path, "--column", "text=Motto", "--column", "number=No").players[0]
    assert (card.text, card.number) == ("Never late.", 12)


def test_teams_are_chosen_and_the_others_named(huddle, table, made):
    path = table("Player,Team,Pos,Pts", *(f"Player {n},Club {n:02},QB,{400 - n}" for n in range(22)))
    assert "Club 20 and Club 21" in huddle("deck import --preview", path).out
    assert len(made(path, "--teams", "all").teams) == 22
    assert ranked(made(SITES / "players.json", "--teams", "mia, Buffalo")) == [B, C]
    assert "'CHI'" in huddle("deck import --teams CHI --preview", SITES / "players.json", code=1).err


def test_a_place_has_its_own_colours_however_it_is_written(table, made):
    teams = [
        made(table("Player,Team,Pos,Rank", f"{A},{team},QB,1")).teams[0]
        for team in ("GNB", "Green Bay", "Packs")
    ]
    red, green, blue = bytes.fromhex(teams[0].color[1:])
    assert green > max(red, blue) and {team.color for team in teams} == {teams[0].color}


def test_shirt_numbers_as_sites_write_them(table, made):
    deck = made(table(*rated("Rank;Jersey", "1;#12", "2;N/A", "3;7.0")))
    numbers = {card.name: card.number for card in deck.players}
    assert [numbers[name] for name in BEST] == [12, None, 7]


def test_a_players_weeks_are_joined_whatever_the_accents_and_a_copied_row_counts_once(table, made):
    rows = ["1,René Roake,BAL,10", "2,Rene Roake,BAL,10", f"1,{B},BUF,14", f"1,{B},BUF,14", f"2,{B},BUF,1"]
    assert ranked(made(table("Week,Player,Team,Pts", *rows), "--position", "QB")) == ["René Roake", B]


def test_picks_are_not_read_as_decimals(table, asked):
    assert "picks" in asked(table(*rated("ADP", "1.2", "1.10", "2.1")))


def test_by_points_asks_where_the_columns_of_points_disagree(table, asked):
    path = table(*rated("Points;PPR", "30;10", "20;20", "10;30"))
    assert ["--column", "points=PPR"] in offered(asked(path, "--by", "points"))


def test_a_defense_has_the_files_own_team_that_its_name_holds(table, made):
    deck = made(table("Player,Team,Pos,Rank", f"{A},Owls,QB,1", "Oak Owls,,DST,2", f"{B},Owls,IDP,3"))
    assert (len(deck.teams), ranked(deck, "D/ST")) == (1, ["Oak Owls"])
