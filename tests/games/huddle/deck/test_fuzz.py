"""Any input gives a clear error, or a deck that reads back from its own data."""

import io
import json
from collections import Counter

import openpyxl
import pytest

from huddle.errors import HuddleError, Place
from huddle.files.columns import Answers, ReadLog
from huddle.files.sandbox import render
from huddle.files.yamlnodes import parse_yaml
from huddle.games.huddle.deck.cards import Deck, deck_as_data
from huddle.games.huddle.deck.load import deck_from_node, load_deck
from huddle.games.huddle.deck.rankings import deck_from_rankings
from support.mutation import mutants, table_mutants, zip_mutants

YAML = b"""teams:
  - {code: MIA, name: Orlando, color: "#0B7A75"}
players:
  - name: Bo
    team: MIA
    position: K
    stars: 2
news:
  - {team: MIA, dice: -1, title: Late, text: "{{ team }} was late."}
"""
CSV = b"name,team,position,stars,color\nRex,Green Bay,QB,4,teal\nBo,MIA,DEF,2,\nAl,MIA,K,1,\n"
SAMPLES = {
    "own.yaml": YAML,
    "extends.yaml": b"extends: default\nremove: [SEA]\n" + YAML + b"  - {id: P01, tokens: 2}\n",
    "deck.csv": CSV,
    "words.yaml": b"""words:
  QB: POR
  your_slot: tu {slot}
  more_dice: {one: "+{n} dado, {target}.", 2-4 22-24: "+{n} kostki {target}", other: "+{n} dados, {target}."}
players: [{name: Bo, team: MIA, position: QB, stars: 2, number: 9, hair: curls}]
news: [{slot: QB, dice: 2, title: Hola}]
""",
}
RANKINGS = {
    "games.csv": "Player,Pos,Team,Season,Week,FPTS\nAl Bo,QB,BAL,2029,1,20.5\nAl Bo,QB,BAL,2029,2,11\n"
    "Cy Do,RB,BUF,2029,1,9\nCy Do,RB,BUF,2029,2,3\nBuffalo,DST,BUF,2028,1,4\n",
    "sides.csv": "Rank,QB,Team,RB,Team\n1,Al Bo,BAL,Cy Do,BUF\n2,Ed Fo,MIA,Gus Ho,KC\n3,Ib Jo,GB,,\n",
    "odd.csv": "Tier,Wer,Pos,AVG,TTL,1,2\n1,Al Bo (BAL),QB1,1.10,40,20,20\n1,Ed Fo (MIA),QB2,1.2,30,9,21\n"
    "2,Ib Jo (GB),QB3,3,9,BYE,9\nKickers\n2,Kit Lo (SF),,4,8,4,4\n",
    "list.json": '{"QB": [{"name": "Al Bo", "team": {"abbr": "BAL"}, "adp": 1.5},\n'
    '{"name": "Ed Fo", "team": {"abbr": "MIA"}, "adp": 7}]}',
    "split.json": '{"columns": ["name", "team", "pos", "pts"],\n'
    '"data": [["Al Bo", "BAL", "QB", 30], ["Ed Fo", "MIA", "QB", 20]]}',
}


def survives(read, path, samples, readable=True):
    outcomes = Counter()
    for data in samples:
        path.write_bytes(data)
        try:
            deck = read(path)
        except HuddleError as error:
            assert path.name in str(error), data
            outcomes["refused"] += 1
        else:
            text = json.dumps(deck_as_data(deck), ensure_ascii=False)
            assert deck_from_node(parse_yaml(text, "f"), None).deck == deck, data
            outcomes["read"] += 1
    assert outcomes["refused"] and (outcomes["read"] or not readable)


def deck_at(path):
    return load_deck(path).deck


@pytest.mark.parametrize("name", SAMPLES)
def test_decks(tmp_path, name):
    survives(deck_at, tmp_path / name, mutants(SAMPLES[name]))


def imported(path):
    chosen = deck_from_rankings([path], Answers(), ReadLog())
    return Deck(teams=chosen.teams, players=chosen.players)


def test_rankings(tmp_path, cases):
    survives(imported, tmp_path / "r.csv", mutants((cases / "rankings.csv").read_bytes()))


@pytest.mark.parametrize("name", RANKINGS)
def test_rankings_of_other_shapes(tmp_path, name):
    text = RANKINGS[name]
    readable = name in ("games.csv", "list.json")  # the others are questions
    survives(imported, tmp_path / name, [*mutants(text.encode(), 30), *table_mutants(text)], readable)


def test_workbooks(tmp_path):
    book = openpyxl.Workbook()
    for line in CSV.decode().splitlines():
        book.active.append(line.split(","))
    book.save(saved := io.BytesIO())
    survives(deck_at, tmp_path / "d.xlsx", zip_mutants(saved.getvalue(), "xl/worksheets/sheet1.xml"))


def test_templates():
    outcomes = Counter()
    for data in mutants(
        b"{% for n in range(3) if n is odd %}{{ team[:n]|upper ~ 2 * n % 3 }}{% endfor %} ok"
    ):
        try:
            outcomes[type(render(data.decode("latin-1"), {"team": "Miami"}, Place("f", 1)))] += 1
        except HuddleError as error:
            assert "The text" in str(error)
            outcomes["refused"] += 1
    assert set(outcomes) == {str, "refused"}
