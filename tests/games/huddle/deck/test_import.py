import random
from pathlib import Path

import pytest

from huddle.games.huddle.deck.cards import POSITIONS, STAR_CURVE, STARS
from huddle.games.huddle.deck.load import load_deck

CODES = """ARI ATL BAL BUF CAR CHI CIN CLE DAL DEN DET GNB HOU IND JAX KAN LAC LAR LVR MIA MIN NOR NWE NYG
    NYJ PHI PIT SEA SFO TAM TEN WAS"""


@pytest.fixture
def imported(huddle, write):
    def run(text, *options):
        reply = huddle("deck import -o out.yaml", write(text, "in.csv"), *options).out
        deck = load_deck(Path("out.yaml")).deck
        return {card.id: card for card in deck.players if not card.stand_in}, deck, reply

    return run


def test_a_rankings_export(imported, cases):
    real, deck, reply = imported((cases / "rankings.csv").read_text(encoding="utf-8"))
    assert {key: card.name for key, card in real.items()} == {
        "SF-RB": "Marlon Te'Vai",
        "SF-TE": "Kip Aldous",
        "SF-DST": "San Francisco Fog",
        "NO-WR": "J.T. Wexford Jr.",
        "NO-QB": "Emmett Roake",
        "JAX-WR": "Ravi St. Clair",
        "JAX-K": "Olaf Brisk",
    }
    assert real["NO-WR"].stars > real["JAX-WR"].stars  # the other way round by the "out of 5 stars" column
    assert [team.name for team in deck.teams] == ["Jacksonville", "New Orleans", "San Francisco"]
    assert (len(deck.players), [card.team for card in deck.news[:4]]) == (18, ["JAX", "NO", "SF", ""])
    for said in ("in.csv:5", "in.csv:9", "Could not fill QB for JAX and SF", "by rank"):
        assert said in reply


def test_550_rows_of_points(imported):
    shuffle, codes = random.Random(4), CODES.split()
    rows = [
        (f"Player {n}", codes[n % 32], POSITIONS[n // 32 % 4], 400 - n % 32 * 10 - n // 128 - 0.25)
        for n in range(548)
    ]
    rows += [("Traded Twice", "2TM", "RB", 999), ("Line Backer", "ARI", "LB", 999)]
    shuffle.shuffle(rows)
    real, deck, reply = imported(
        "Player,Tm,Pos,FantasyPoints\n" + "".join("{},{},{},{}\n".format(*r) for r in rows)
    )

    assert (len(real), len(deck.players), len(deck.news)) == (80, 120, 100)
    assert {team.code for team in deck.teams} == {*codes[:20], "GB", "KC", "LV"} - {"GNB", "KAN", "LVR"}
    assert (real["ARI-QB"].name, real["ARI-QB"].stars, real["MIA-QB"].stars) == ("Player 0", 5, 1)
    assert len({team.name for team in deck.teams}) == len({team.color for team in deck.teams}) == 20
    for position in POSITIONS:
        stars = [card.stars for card in deck.players if card.position == position]
        assert tuple(map(stars.count, STARS)) == STAR_CURVE
    for said in (
        "by points",
        "left out",
        "more than one team",
        "no position that the game has",
        "fill K for any team",
    ):
        assert said in reply


@pytest.mark.parametrize(
    "text",
    [
        "Rank,Name,Team,Position\n10,B,Chicago,QB\n9,A,Miami Iguanas,QB",
        "Player;Tm;FantPos;FPTS\nB;chi;qb;99,5\nA*+;Mia.;qb;1 010,25",
        'Player,Team,Pos,Proj. Pts\nB,CHI,QB,999.5\nA\\AaaaBb00,MIA,QB,"1,010"',
        "First Name,Last Name,Team,Pos,ADP\n,B,CHI,QB,-\n,A,MIA,QB,3.5",
        "Player,Team,Pos,Rank\nB,CHI,QB,QB12\nA,MIA,QB,QB2",
    ],
)
def test_usual_headers_and_numbers(imported, text):
    real, _, _ = imported(text)
    assert {key: (card.name, card.stars) for key, card in real.items()} == {
        "MIA-QB": ("A", 4),
        "CHI-QB": ("B", 2),
    }


def test_points_can_be_chosen_over_rank(imported):
    real, _, _ = imported("Rk,Player,Tm,Pos,Pts\n1,A,MIA,QB,1\n2,B,MIA,QB,2", "--by", "points")
    assert real["MIA-QB"].name == "B"


def test_names_and_teams_of_any_kind_survive(imported):
    real, deck, _ = imported(
        'Player,Team,Pos\n"No: {{ x }}, #1",R&D Lab,QB\nnull,r&d lab,K\nNew York Jays,,DST', "--by", "rows"
    )
    assert [card.name for card in real.values()] == ["New York Jays", "No: {{ x }}, #1", "null"]
    assert [team.name for team in deck.teams] == ["New York", "R&D Lab"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Player,Pos\nA,QB", "in.csv:1: "),
        ("Player,Team,Pos,Rk\nA,FA,QB,1", "No row below this header"),
        ("Rk,Player,Team,Pos\n4-Mar,A,MIA,QB", "in.csv:2: '4-Mar'"),
    ],
)
def test_a_bad_file_writes_nothing(huddle, write, text, cause):
    assert cause in huddle("deck import -o out.yaml", write(text, "in.csv"), code=1).err
    assert not Path("out.yaml").exists()


def test_a_deck_is_never_overwritten(huddle, write, cases):
    mine = write("mine", "out.yaml")
    assert "already exists" in huddle("deck import -o out.yaml", cases / "rankings.csv", code=1).err
    assert mine.read_text(encoding="utf-8") == "mine"
