import openpyxl
import pytest

from huddle.games.huddle.deck.files import load_deck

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
    assert faults(text + "D,Owls,RB,1,red", "deck.csv") == [
        "5: This team has another color on line 3; keep one."
    ]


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
    assert faults("name,team,position,stars\nA,X,QB,6\n\nB,X,QB,", "deck.csv") == [
        "2: A has 6 stars; ratings go from 1 to 5.",
        "4: B needs `stars`.",
    ]


def test_rankings_are_sent_to_the_import(faults):
    assert "use `deck import`" in faults("Player,Tm,Pos,FantasyPoints\nA,MIA,QB,300", "deck.csv")[0]
