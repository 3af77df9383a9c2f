import datetime
from pathlib import Path

import openpyxl
import pytest

from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.deck.looks import EMBLEMS

YAML = """
    players:
      - {name: Zoë, team: NO, position: QB, stars: 4, copies: 2}
      - {name: "007", team: Green Bay, position: D/ST, stars: 3, text: "Quiet, mostly."}
"""


@pytest.mark.parametrize(
    "text",
    [
        'name,team,position,stars,copies,text\nZoë,NO,QB,4,2,\n007,Green Bay,D/ST,3,,"Quiet, mostly."',
        "My deck\n\nPlayer;Tm;POS;Rating;Qty;Flavor\n"
        "Zoë ;NO;qb;4,0;2;\n;;\n007;Green Bay;DEF;3;;Quiet, mostly.",
    ],
)
def test_a_table_is_the_same_deck_and_a_blank_cell_affects_only_its_card(deck, text):
    assert deck(text, "deck.csv") == deck(YAML)


def test_a_teams_color_may_stand_in_any_of_its_rows(deck, faults):
    text = "name,team,position,stars,color\nA,Owls,QB,1,\nB,owls,K,1,#112233\nC,MIA,K,1,\n"
    owls, other = deck(text, "deck.csv").teams
    assert (owls.code, owls.name, owls.color, other.code) == ("OWL", "Owls", "#112233", "MIA")
    [fault] = faults(text + "D,Owls,RB,1,red", "deck.csv")
    assert fault.startswith("5:") and "line 3" in fault


def test_a_workbook_with_teams_and_news(tmp_path):
    book = openpyxl.Workbook()
    for name, rows in {
        "News": [
            ["Title", "Team", "Slot", "Dice", "Out"],
            ["Late", "MIA", None, -1],
            ["Ow", None, "K", None, True],
        ],
        "Roster": [["Name", "Team", "Position", "Stars"], ["Rex", "Miami", "QB", 4.0]],
        "Teams": [["Code", "Name", "Color"], ["MIA", "Miami", "teal"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "deck.xlsx")
    deck = load_deck(tmp_path / "deck.xlsx").deck
    assert [(card.id, card.stars) for card in deck.players] == [("MIA-QB", 4)]
    assert [(card.id, card.dice, card.out) for card in deck.news] == [("T01", -1, False), ("P01", 0, True)]
    assert deck.teams[0].color == "#008080"


def test_faults_name_their_rows(faults):
    first, second = faults("name,team,position,stars\nA,X,QB,6\n\nB,X,QB,", "deck.csv")
    assert first.startswith("2:") and "6 stars" in first
    assert second.startswith("4:") and "`stars`" in second


def test_rankings_are_sent_to_the_import(huddle, write):
    path = write("Player,Tm,Pos,FantasyPoints\nA,MIA,QB,300", "deck.csv")
    assert "deck import" in huddle("deck check", path, code=1).err


HEAD = "Name,Team,Position,Stars"


@pytest.mark.parametrize("heading", ["Count", "Qty", "Copies"])
def test_a_count_is_copies_and_none_leaves_the_card_out(deck, heading):
    read = deck(f"{HEAD},{heading}\nA,X,QB,1,0\nB,X,QB,2,3\nC,X,K,3,", "deck.csv")
    assert [(card.id, card.copies) for card in read.players] == [("X-QB2", 3), ("X-K", 1)]


def test_no_copies_take_out_a_default_card(deck):
    read = deck("extends: default\nplayers: [{id: MIA-QB, qty: 0}]\nnews: [{id: P01, copies: 0}]")
    assert {card.id for card in (*read.players, *read.news)} & {"MIA-QB", "MIA-RB", "P01", "P02"} == {
        "MIA-RB",
        "P02",
    }


@pytest.mark.parametrize("heading", ["Count", "Emblem", "Subject", "Focus", "Zoom", *looks.KEYS])
@pytest.mark.parametrize("times", [1, 2])
def test_a_tables_own_column_may_be_named_like_a_key(deck, heading, times):
    rows = [f"{HEAD}{f',{heading}' * times}", "A,X,QB,1,Maths", "B,X,K,2,250", ",,,,Total"]
    assert deck("\n".join(rows), "own.csv") == deck(f"{HEAD}\nA,X,QB,1\nB,X,K,2", "plain.csv")


def test_so_may_those_of_a_workbooks_other_sheets(tmp_path):
    def saved(*more):
        book = openpyxl.Workbook()
        for name, header, row in (
            ("Players", HEAD.split(","), ["A", "X", "QB", 1]),
            ("Teams", ["Name"], ["X"]),
            ("News", ["Title", "Tokens"], ["Rain", 1]),
        ):
            sheet = book.create_sheet(name)
            own = [key for key in more if (name, key) != ("Players", "Picture")]
            sheet.append(header + own)
            sheet.append(row + [datetime.date(2030, 1, 2) if key == "Zoom" else "Maths" for key in own])
        book.save(tmp_path / "deck.xlsx")
        return load_deck(tmp_path / "deck.xlsx")

    source = saved("Subject", "Emblem", "Picture", "Focus", "Zoom", "Count")
    assert source.deck == saved().deck
    assert any("picture 'Maths'" in doubt.text for doubt in source.doubts)


def test_two_emblems_for_a_team_only_get_a_warning(write):
    source = load_deck(write(f"{HEAD},Emblem\nA,X,QB,1,{EMBLEMS[0]}\nB,X,K,2,{EMBLEMS[1]}", "deck.csv"))
    assert (source.deck.teams[0].emblem, source.doubts[0].place.line) == (EMBLEMS[0], 3)


def test_a_cell_past_the_last_heading_is_named(faults):
    [fault] = faults(f"{HEAD},Text\nRex,Miami,QB,4,Fast, tall", "deck.csv")
    assert fault.startswith("2: 'tall' stands past")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.csv", f"{HEAD}\nZoë,X,QB,1\nBjörn,X,K,1\nRenée,X,TE,1"),
        ("deck.yaml", "players: [{name: Zoë, team: X, position: QB, stars: 1, text: Björn and Renée}]"),
    ],
)
def test_a_deck_in_an_old_encoding_keeps_its_accents(huddle, name, text):
    Path(name).write_bytes(text.encode("mac-roman"))
    assert load_deck(Path(name)).deck.players[0].name == "Zoë"


@pytest.mark.parametrize("retyped", ["green bay", "GreenBay", "Green-Bay", "Gréen Bay", "Gren Bay"])
def test_a_retyped_team_is_named_when_the_deck_is_printed(huddle, write, deck, retyped):
    text = "name,team,position,stars\nA,{},QB,1\nB,Green Bay,K,1\nC,Green Bay,RB,1\n"
    said = huddle("print players --deck", write(text.format(retyped), "t.csv")).err
    assert "t.csv:2" in said and retyped in said
    is_same = deck(text.format(retyped), "t.csv") == deck(text.format("Green Bay"), "t.csv")
    assert is_same == (retyped != "Gren Bay")
