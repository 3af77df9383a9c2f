import csv
from pathlib import Path

import msgspec
import openpyxl
import pytest
from PIL import Image

from huddle import limits
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.cards import Deck, NewsCard, Player, Team
from huddle.games.huddle.deck.keys import NEWS, PLAYER, TEAM
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.deck.looks import EMBLEMS, SUBJECTS

LOOK = ", ".join(f"{key}: {choices[-1]}" for key, choices in looks.CHOICES.items())
FULL = f"""
    name: "=Ours, all"
    layout: classic
    words: {{untitled: Eilmeldung, D/ST: Abwehr}}
    teams:
      - {{code: "007", name: Zoë's, nickname: "#N/A", color: teal, logo: art/a.png, emblem: {EMBLEMS[0]}}}
      - {{code: NO, name: "+Plus"}}
    players:
      - {{name: "=1+1", team: "007", position: QB, stars: 5, text: "A, \\"b\\"\\nc", copies: 3, {LOOK}}}
      - {{name: 3-4, team: NO, position: DST, stars: 1, number: 0, stand_in: true}}
      - {{name: Kim, team: NO, position: K, stars: 2, picture: art/a.png, focus: [0.5, 1], zoom: 1.25}}
    news:
      - {{title: Rain, text: "{{{{ team }}}} slip", team: NO, dice: -1, subject: {SUBJECTS[0]}, copies: 2}}
      - {{title: Flu, who: opponent, slot: FLEX, out: true, picture: art/a.png, focus: top left}}
"""


@pytest.fixture
def full(write):
    path = write(FULL, "mine/deck.yaml")
    (path.parent / "art").mkdir()
    Image.new("RGB", (9, 9)).save(path.parent / "art/a.png")
    return path


@pytest.mark.parametrize("name", ["ours.xlsx", "ours.csv"])
def test_the_default_deck_reads_back(huddle, name):
    huddle("deck export -o", name)
    source, default = load_deck(Path(name)), load_deck().deck
    assert (source.deck.teams, source.deck.players, source.doubts + source.unread) == (
        default.teams,
        default.players,
        (),
    )
    assert name.endswith("csv") or source.deck == default


def test_every_key_reads_back_from_a_workbook_in_another_folder(huddle, full):
    assert "Copied 1 file" in huddle("deck export", full, "-o", "out/deck.xlsx").out
    source = load_deck(Path("out/deck.xlsx"))
    assert (source.deck, source.doubts + source.unread) == (load_deck(full).deck, ())
    cell = openpyxl.load_workbook("out/deck.xlsx")["Players"]["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_every_field_of_a_deck_has_a_column_or_a_setting(huddle, write):
    for record, keys in ((Team, TEAM), (Player, PLAYER), (NewsCard, NEWS)):
        assert set(record.__struct_fields__) == set(keys)
    deck = load_deck(path := write("name: Ours\nextends: default\nremove: [MIA]\nlayout: classic")).deck
    huddle("deck export", path, "-o", "out.xlsx")
    assert msgspec.to_builtins(load_deck(Path("out.xlsx")).deck) == msgspec.to_builtins(deck)


def test_a_csv_holds_the_players_and_says_so(huddle, full):
    assert "players alone" in huddle("deck export", full, "-o", "deck.csv").out
    read, deck = load_deck(Path("deck.csv")).deck, load_deck(full).deck
    assert Deck(teams=read.teams, players=read.players) == Deck(teams=deck.teams, players=deck.players)
    with Path("deck.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell.startswith(("=", "+"))]


def test_a_deck_without_news_stays_so(huddle, write):
    path = write("players: [{name: A, team: X, position: K, stars: 1}]\nnews: []")
    huddle("deck export", path, "-o", "out.xlsx")
    assert load_deck(Path("out.xlsx")).deck.news == ()


def test_nothing_is_overwritten(huddle, write, full):
    mine, picture = write("mine", "deck.csv"), write("another", "out/art/a.png")
    assert "deck-2.csv" in huddle("deck export -o", mine).out
    assert "another folder" in huddle("deck export", full, "-o", picture.parents[1] / "d.xlsx", code=1).err
    assert (mine.read_text(), picture.read_text()) == ("mine", "another")
    assert not (picture.parents[1] / "d.xlsx").exists()


def test_what_could_not_be_read_back_is_refused(huddle, monkeypatch):
    assert ".xlsx or .csv" in huddle("deck export -o deck.pdf", code=1).err
    monkeypatch.setattr(limits, "TABLE_CELLS", 100)
    assert "limit of 100 cells" in huddle("deck export", code=1).err


def test_a_table_in_an_old_encoding_becomes_a_workbook(huddle):
    Path("club.csv").write_bytes("Name,Team,Position,Stars\nJiří Paweł,Miami,QB,4\n".encode("cp852"))
    assert huddle("deck export club.csv --encoding cp852 -o club.xlsx").err == ""
    assert load_deck(Path("club.xlsx")).deck.players[0].name == "Jiří Paweł"
