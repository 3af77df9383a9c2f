"""Rankings in the shapes that sites publish. The players are invented."""

import json
from pathlib import Path

import openpyxl
import pytest

from huddle.commands import columns as asking
from huddle.decks.tasks import import_rankings
from huddle.errors import HuddleError
from huddle.files.columns import UnclearColumns
from huddle.games.huddle.deck.files import load_deck
from huddle.games.huddle.deck.rankings import ImportOptions
from support import CASES

SITES = CASES / "rankings"
BEST = ["Emmett Roake", "Dell Hartigan", "Kip Aldous"]
A, B, C = BEST


def made(*paths, **options):
    return import_rankings(paths, None, ImportOptions(**options))


def ranked(imported, position="QB"):
    """The names of the real cards, whose stars must all differ."""
    cards = [card for card in imported.deck.players if card.position == position and not card.stand_in]
    assert len({card.stars for card in cards}) == len(cards)
    return [card.name for card in sorted(cards, key=lambda card: -card.stars)]


@pytest.fixture
def table(write):
    return lambda *rows, name="in.csv": write("\n".join(rows), name)


@pytest.mark.parametrize(
    "name",
    [
        *("average-is-points.csv", "points-heading.csv", "salaries.csv", "row-per-game.csv"),
        *("two-name-columns.csv", "players.json", "by-position", "team-is-dst.csv"),
    ],
)
def test_the_cases(name):
    imported = made(SITES / name)
    assert ranked(imported) == BEST
    assert [team.code for team in imported.deck.teams] == ["BAL", "BUF", "MIA"]


def test_a_file_for_each_position(huddle):
    reply = huddle("deck import", *sorted((SITES / "by-position").iterdir())).out
    real = [card.position for card in load_deck(Path("deck.yaml")).deck.players if not card.stand_in]
    assert (real.count("QB"), real.count("K")) == (3, 2)
    assert "Emmett Roake (BAL, 388.9 points)" in reply


def test_each_team_gets_its_defense():
    assert len(ranked(made(SITES / "team-is-dst.csv"), "D/ST")) == 3


def test_past_teams_are_kept_apart():
    deck = made(SITES / "old-teams.csv").deck
    assert sum(card.position == "QB" and not card.stand_in for card in deck.players) == len(deck.teams) == 5
    assert {"St. Louis", "San Diego", "Phoenix"} < {team.name for team in deck.teams}


def test_a_cell_past_the_header_is_named(huddle):
    assert ".csv:2: '041.5'" in huddle("deck import", SITES / "cell-past-the-header.csv", code=1).err


SHAPES = {
    "names under Overall": ["Rank,Overall,Team,Pos", f"2,{B},BUF,QB2", f"1,{A},BAL,QB1", f"3,{C},MIA,QB3"],
    "a key beside the name": [
        "name,name_site,pos,team_site,pts_site",
        *(f"KIPALDOUS,{C},QB,MIA,90", f"EMMETTROAKE,{A},QB,BAL,300", f"DELLHARTIGAN,{B},QB,BUF,200"),
    ],
    "expected beside real points": [
        "week,name,pos,team,ep_ppr,pts_std",
        *(f"{week},{row}" for week in (1, 2) for row in (f"{C},QB,MIA,30,{week}", f"{B},QB,BUF,20,1{week}")),
        *(f"1,{A},QB,BAL,10,31", f"2,{A},QB,BAL,11,9"),
    ],
    "a pasted page": [
        "Offense,,Owner,Pts",
        *(
            line
            for name in (f"{A} Bal", f"{B} Buf", f"{C} Mia")
            for line in ("?,No new Notes,?,FA", f",{name} - QB", ",Sun 1:00 pm vs Ind")
        ),
    ],
    "lists between blank columns": [
        "ADP,All (3),,ADP,May (3)",
        *(
            f"1.5,{A} BAL QB,,1.1,{C} MIA QB",
            f"2.5,{B} BUF QB,,2,{A} BAL QB",
            f"3.5,{C} MIA QB,,3,{B} BUF QB",
        ),
    ],
    "lists side by side": [
        "QB,,,,K",
        "Rank,Player,Team,,Rank,Player,Team",
        *(f"1,{A},BAL,,1,Ivo Marsh,MIA", f"2,{B},BUF", f"3,{C},MIA"),
    ],
    "surname first": [
        "Player,Team,Pos,ADP",
        *('"Aldous, Kip",MIA,QB,30', '"Roake, Emmett",BAL,QB,4', '"Hartigan, Dell",BUF,QB,9'),
    ],
    "a nickname beside a code": [
        "Player,Team,Abbr,Pos,Pts",
        *(f"{C},Jets,NYJ,QB,10", f"{A},Bears,CHI,QB,30", f"{B},Bills,BUF,QB,20"),
    ],
    "a forecast unlike last year": [
        "Player,Team,Pos,ADP,Pts",
        *(f"{A},BAL,QB,4,200", f"{B},BUF,QB,9,300", f"{C},MIA,QB,30,250"),
    ],
    "ranks under Overall, worst first": [
        "Player,Team,Pos,Overall",
        f"{C},MIA,QB,3",
        f"{B},BUF,QB,2",
        f"{A},BAL,QB,1",
    ],
    "rows in order, beside games played": [
        "Player,Team,Pos,G",
        f"{A},BAL,QB,9",
        f"{B},BUF,QB,17",
        f"{C},MIA,QB,12",
    ],
    "the last of two seasons": [
        "Season,Player,Team,Pos,Pts",
        *(f"2029,{C},MIA,QB,400", f"2029,{A},BAL,QB,1", f"2030,{C},MIA,QB,10"),
        *(f"2030,{A},BAL,QB,300", f"2030,{B},BUF,QB,200"),
    ],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(table, shape):
    assert ranked(made(table(*SHAPES[shape]))) == BEST


def test_defenses_scraped_from_a_page(table):
    rows = ["Rank,Team DST,Avg", "&nbsp,&nbsp,&nbsp", "Tier 1,", "1,Los Angeles (LAC)LAC DST,1.2"]
    imported = made(table(*rows, "2,Los Angeles (LAR)LAR DST,2.4", name="dst-2030.csv"))
    assert ranked(imported, "D/ST") == ["Los Angeles", "Los Angeles"]
    assert [card.id for card in imported.deck.players if card.stars == 4 and not card.stand_in] == ["LAC-DST"]


@pytest.mark.parametrize(
    "row", ["Miami,,DEF", "Miami D/ST,MIA,D", "MIA,,DST", ",MIA,Team Defense", "Miami (MIA),DST,"]
)
def test_defenses_however_they_are_written(table, row):
    deck = made(table("Player,Team,Pos", f"{A},MIA,QB", row)).deck
    assert [card.id for card in deck.players if not card.stand_in] == ["MIA-QB", "MIA-DST"]


def test_a_workbook_with_a_sheet_for_each_position(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for name, rows in {"Quarterbacks": [(B, "BUF", 20), (A, "BAL", 30)], "K": [(C, "MIA", 9)]}.items():
        sheet = book.create_sheet(name)
        for row in (("Player", "Team", "FPTS"), *rows):
            sheet.append(row)
    book.save(tmp_path / "in.xlsx")
    imported = made(tmp_path / "in.xlsx")
    assert (ranked(imported), ranked(imported, "K")) == ([A, B], [C])


UNCLEAR = {
    "look like points": (
        ["Player,Team,Pos,Rank", f"{A},BAL,QB,301", f"{B},BUF,QB,250", f"{C},MIA,QB,90"],
        "Rank",
    ),
    "disagree": (
        ["Rk,Player,Team,Pos,Pts", f"1,{C},MIA,QB,9", f"2,{B},BUF,QB,20", f"3,{A},BAL,QB,30"],
        "Pts",
    ),
    "do not look sorted": (
        ["Player,Team,Pos,Worth", f"{B},BUF,QB,50", f"{C},MIA,QB,9", f"{A},BAL,QB,70"],
        "Worth",
    ),
}


@pytest.mark.parametrize("cause", UNCLEAR)
def test_a_doubt_lists_the_columns_and_the_option_that_settles_it(huddle, table, cause):
    rows, heading = UNCLEAR[cause]
    refusal = huddle("deck import", path := table(*rows), code=1).err
    assert all(said in refusal for said in (cause, f"--column points={heading}", "The columns are:", A))
    assert not Path("deck.yaml").exists()
    assert ranked(made(path, columns=[("points", heading)])) == BEST


def test_a_terminal_is_asked(table, monkeypatch):
    path = table(*UNCLEAR["disagree"][0])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(asking.terminal, "ask", lambda _: "1")
    assert ranked(asking.settled(lambda columns: made(path, columns=columns), [])) == BEST


def test_only_columns_that_could_help_are_offered(write):
    rows = [{"player": {"fullName": name, "proTeamId": n, "active": bool(n)}} for n, name in enumerate(BEST)]
    with pytest.raises(UnclearColumns, match=r"proTeamId' has only a site's own numbers") as raised:
        made(write(json.dumps({"players": rows}), "in.json"))
    assert raised.value.choices == ()


def test_two_kinds_of_row_are_not_mixed(table):
    rows = [f"{C},MIA,QB,350,true", f"{B},BUF,QB,150,true", "Ravi Okoro,BAL,QB,2,false"]
    path = table("name,team,pos,ecr,overall", *rows)
    with pytest.raises(HuddleError, match="two kinds of row"):
        made(path)
    assert ranked(made(path, where=[("overall", "true")])) == [B, C]


def test_row_order_comes_with_a_warning_and_a_position_can_be_given(huddle, table):
    path = table("Player,Team", f"{A},BAL", f"{B},BUF")
    assert "--position QB" in huddle("deck import", path, code=1).err
    assert "order of the rows" in huddle("deck import --position qb --preview", path).err
    assert not Path("deck.yaml").exists()


def test_teams_are_chosen_and_the_others_named(huddle, table):
    path = table("Player,Team,Pos,Pts", *(f"Player {n},Club {n:02},QB,{400 - n}" for n in range(22)))
    assert "Left out 2 weaker teams: Club 20 and Club 21" in " ".join(made(path).notes)
    assert len(made(path, teams="all").deck.teams) == 22
    chosen = made(SITES / "players.json", teams="mia, Buffalo")
    assert (ranked(chosen), chosen.left_out) == ([B, C], ["BAL"])
    assert "no team 'CHI'" in huddle("deck import --teams CHI", SITES / "players.json", code=1).err


def test_a_place_has_its_own_colours_whoever_else_is_in_the_deck(table):
    alone = made(table("Player,Team,Pos", f"{A},GNB,QB")).deck.teams[0]
    assert alone in made(table("Player,Team,Pos", f"{B},ARI,QB", f"{A},Green Bay,QB")).deck.teams
    red, green, blue = bytes.fromhex(alone.color[1:])
    assert green > max(red, blue)


def test_a_team_that_goes_by_its_nickname_has_the_colours_of_its_place(huddle):
    colours = []
    for team in ("BAL", "Ravers"):
        Path("in.csv").write_text(f"Player,Team,Pos,Rank\nEmmett Roake,{team},QB,1\n", encoding="utf-8")
        huddle(f"deck import in.csv -o {team}.yaml")
        colours.append(huddle(f"deck show {team}.yaml --json").json["teams"][0]["color"])
    assert colours[0] == colours[1]
