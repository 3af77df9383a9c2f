"""Any input gives a clear error, or a deck that reads back from its own data."""

import io
import json
import random
import zipfile
from collections import Counter

import openpyxl
import pytest

from huddle.errors import HuddleError, Place
from huddle.files.sandbox import render
from huddle.files.yamlnodes import parse_yaml
from huddle.games.huddle.deck.cards import Deck
from huddle.games.huddle.deck.files import deck_as_data, deck_from_node, load_deck
from huddle.games.huddle.deck.files.rankings import read_rankings
from huddle.games.huddle.deck.rankings import ImportOptions, choose

ROUNDS = 250
PIECES = [
    *(bytes([sign]) for sign in b"{}[]:,;\"'#&*!|>-?%\\\n\t 09\0\xff"),
    *(
        text.encode()
        for text in ("{{", "<<: ", "&a ", "*a", "---\n", "ß", "٣", "²", "\u2028", "\ufeff", "1e9")
    ),
    *(b"null", b'"\\ud800"', b"../", b"team: ", b"id: P01", b"\n- ", b"~"),
]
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
}


def mutants(sample, rounds=ROUNDS):
    chance = random.Random(7)
    for _ in range(rounds):
        data = bytearray(sample)
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((0, 0, 1, 4))] = chance.choice([*PIECES, b""])
        yield bytes(data)


def survives(read, path, samples):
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
    assert outcomes["refused"] and outcomes["read"]


def deck_at(path):
    return load_deck(path).deck


@pytest.mark.parametrize("name", SAMPLES)
def test_decks(tmp_path, name):
    survives(deck_at, tmp_path / name, mutants(SAMPLES[name]))


def test_rankings(tmp_path, cases):
    def imported(path):
        chosen = choose(read_rankings([path], ImportOptions()))
        return Deck(teams=chosen.teams, players=chosen.players)

    survives(imported, tmp_path / "r.csv", mutants((cases / "rankings.csv").read_bytes()))


def test_workbooks(tmp_path):
    book = openpyxl.Workbook()
    for line in CSV.decode().splitlines():
        book.active.append(line.split(","))
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def packed(sheet):
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name, part in (parts | {"xl/worksheets/sheet1.xml": sheet}).items():
                archive.writestr(zipfile.ZipInfo(name), part)
        return data.getvalue()

    sheet = parts["xl/worksheets/sheet1.xml"]
    survives(deck_at, tmp_path / "d.xlsx", [*map(packed, mutants(sheet, 60)), *mutants(packed(sheet), 30)])


def test_templates():
    outcomes = Counter()
    for data in mutants(
        b"{% for n in range(3) if n is odd %}{{ team[:n]|upper ~ 2 * n % 3 }}{% endfor %} ok"
    ):
        try:
            outcomes[type(render(data.decode("latin-1"), {"team": "Miami"}, Place("f", 1)))] += 1
        except HuddleError as error:
            assert "The template" in str(error)
            outcomes["refused"] += 1
    assert set(outcomes) == {str, "refused"}
