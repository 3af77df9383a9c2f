import re
from pathlib import Path

import pytest

from support.paper import page_count, read, text_of

FILES = [
    "cover",
    "players",
    "news",
    "boards",
    "tokens",
    "markers",
    "labels",
    "auction",
    "robot",
    "scoresheets",
    "schedule",
    "aids",
    "rulebook",
]
ONE_CARD = "players: [{name: Only One, team: ONE, position: QB, stars: 2}]"


def test_the_kit_says_how_many_pages_each_file_has(huddle):
    reply = huddle("print kit --managers Ana,Ben,Cho,Dev --backs duplex").out
    said = {name: int(pages) for name, pages in re.findall(r"(\w+)\.pdf +(\d+) page", reply)}
    assert said == {name: page_count(f"output/{name}.pdf") for name in [*FILES, "fieldbox", "box", "tray"]}
    assert (said["players"], said["boards"], said["scoresheets"]) == (28, 12, 4)
    assert "100%" in reply

    (cover,) = read("output/cover.pdf")
    assert re.search(r"120 player cards players.pdf \D+14 \D+both sides", cover.text)
    assert re.findall(r"(\d+) sheets of (\w+)", cover.text) == [("27", "plain"), ("40", "card")]
    for words in ("For Ana, Ben, Cho and Dev", "24 six-sided dice", "timer", "2 box lids"):
        assert words in cover.text
    ticks = sorted(x for x, y, right, end in cover.shapes() if right - x < 2 and 10 < end - y < 13)
    assert ticks[-1] - ticks[0] == pytest.approx(80 * 72 / 25.4, abs=0.1)


def test_the_fullest_cover_is_one_page(huddle):
    names = ",".join("W" * 39 + letter for letter in "abcdefghijkl")
    huddle(f"print kit --backs separate --only MIA,CHI,T01 --managers {names}")
    (cover,) = read("output/cover.pdf")
    assert all(path.name in cover.text for path in Path("output").glob("*.pdf"))


def test_a_ledger_supplies_managers_season_deck_and_rules(huddle):
    Path("deck.yaml").write_text(ONE_CARD, encoding="utf-8")
    huddle("ledger new Ana Ben --first-to 2 --deck deck.yaml --rule draft_tokens=33")
    Path("deck.yaml").unlink()
    huddle("print kit --ledger league.jsonl -o box")
    assert "Only One" in text_of(read("box/players.pdf"))
    assert "33 tokens" in text_of(read("box/aids.pdf"))
    (cover,) = read("box/cover.pdf")
    assert cover.all("2 managers · first to 2 wins") and cover.all("For Ana and Ben")


@pytest.mark.parametrize("source", ["--deck none", "--ledger league.jsonl"])
def test_owners_of_the_boxed_game_get_the_paper_without_cards(huddle, source):
    huddle("ledger new Ana Ben --deck none")
    huddle(f"print kit {source}")
    assert {path.stem for path in Path("output").glob("*.pdf")} == {*FILES, "fieldbox"} - {"players", "news"}
    assert "0 player" not in text_of(read("output/rulebook.pdf"))


def test_one_file_that_cannot_be_replaced_leaves_the_whole_kit_as_it_was(huddle):
    huddle("print kit --deck none --managers 2")
    old = Path("output/cover.pdf").read_bytes()
    Path("output/rulebook.pdf").unlink()
    Path("output/rulebook.pdf").mkdir()
    assert "rulebook.pdf" in huddle("print kit --deck none", code=1).err
    assert Path("output/cover.pdf").read_bytes() == old


@pytest.mark.parametrize(
    ("options", "path"), [("", "output/schedule.pdf"), ("-o a/b.pdf", "a/b.pdf"), ("-o a", "a/schedule.pdf")]
)
def test_where_a_piece_goes(huddle, options, path):
    assert f"{Path(path)}: 1 page" in huddle(f"print schedule {options}").out
    assert page_count(path) == 1


@pytest.mark.parametrize(
    ("line", "code", "says"),
    [
        ("schedule --managers 13", 1, "2 to 12 managers"),
        ("schedule --managers 0", 1, "2 to 12 managers"),
        ("schedule --managers Ana", 1, "commas"),
        ("schedule --managers Ana,ana", 1, "Two are called"),
        (f"schedule --managers Ana,{'x' * 41}", 1, "longer than 40"),
        ("schedule --managers Ana,\U0010fffd", 1, "--font"),
        ("schedule --weeks 53", 1, "1 to 52 weeks"),
        ("schedule --first-to 3", 1, "--managers"),
        ("schedule --weeks 3 --season long", 1, "one way"),
        ("schedule -o notes.txt", 1, ".pdf"),
        ("schedule --deck missing.yaml", 1, "no deck"),
        ("schedule --font missing.ttf", 1, "no font file"),
        ("schedule --ledger missing.jsonl", 1, "no ledger"),
        ("schedule --ledger league.jsonl --weeks 3", 2, "leave out --weeks"),
        ("aids --rule flex=coach", 1, "flex cannot be"),
        ("kit -o kit.pdf", 1, "folder"),
        ("kit --changed", 2, "whole"),
        ("kit --managers Ana,\U0010fffd", 1, "--font"),
    ],
)
def test_bad_options_get_a_sentence_and_nothing_is_written(huddle, line, code, says):
    assert says in huddle(f"print {line}", code=code).err
    assert list(Path().iterdir()) == []


def test_a_piece_that_a_game_lacks_is_refused_with_those_that_it_has(huddle):
    assert "field, markers" in huddle("print robot --game huck", code=1).err


def test_a_kit_says_when_its_deck_is_too_small_for_the_table(huddle):
    huddle("deck new family")
    assert "6 managers" in huddle("print kit --deck family").err
    assert huddle("print kit --deck family --managers 2").err == ""
