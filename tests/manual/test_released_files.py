"""Files that users stored with a release open, whole, in every later one. Never edit them."""

import json
import shutil
from pathlib import Path

import pypdf
import pytest

import huddle as api
from huddle import games
from huddle.games import game_named
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.league.entries import FORMAT

FORMAT_1 = Path(__file__).parents[1] / "data" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)


def rows(status, *keys):
    return [tuple(row[key] for key in ("manager", "wins", "losses", *keys)) for row in status["standings"]]


@pytest.mark.parametrize("ledger", ["league.jsonl", "imported.jsonl"])
def test_a_huddle_ledger_and_its_season_file(huddle, ledger):
    huddle("ledger import season.yaml --ledger imported.jsonl")
    status = api.status(ledger)
    assert rows(status, "points_for", "points_against", "tokens") == [
        ("Dev", 3, 0, 200, 181, 1),
        ("Zoë", 2, 1, 168, 141, 3),
        ("Cho", 1, 2, 258, 268, 11),
        ("Ana", 0, 3, 242, 278, 9),
    ]
    assert (status["league"], status["champion"], status["problems"]) == ("Sample League", "Zoë", [])
    weeks = [huddle(f"ledger dice --json --week {week} --ledger {ledger}").json for week in (1, 2, 3)]
    assert [[week["managers"][name]["dice"] for week in weeks] for name in ("Ana", "Dev")] == [
        [24, 21, 24],
        [24, 28, 28],
    ]
    assert [found["kind"] for found in huddle("ledger check --json --ledger", ledger).json["findings"]] == [
        "forced"
    ]


def test_a_stored_ledger_keeps_its_history_and_takes_new_entries(huddle):
    before = Path("league.jsonl").read_bytes()
    assert len(huddle("ledger log --json").json["entries"]) == before.count(b'"kind"')
    huddle("ledger score Dev=101 --week final")
    assert api.status("league.jsonl")["champion"] == "Dev"
    assert Path("league.jsonl").read_bytes().startswith(before)


def test_a_huck_ledger_with_a_game_under_way(huddle):
    huddle("ledger point Owls --ledger huck.jsonl")
    huddle("ledger point Owls --ledger huck.jsonl")
    assert rows(api.status("huck.jsonl"), "points_for", "holds", "breaks") == [
        ("Owls", 2, 0, 6, 0, 2),
        ("Foxes", 1, 1, 3, 2, 1),
        ("Bats", 0, 2, 3, 1, 0),
    ]


def test_a_huck_ledger_of_format_2(tmp_path):
    """Its two ties are split against common opponents. Overall point difference would put Moths first."""
    status = api.status(shutil.copy(FORMAT_2 / "huck.jsonl", tmp_path / "new.jsonl"))
    assert rows(status, "points_for", "points_against") == [
        ("Hares", 1, 0, 3, 2),
        ("Moths", 2, 1, 7, 4),
        ("Owls", 1, 1, 5, 4),
        ("Foxes", 1, 1, 3, 5),
        ("Bats", 0, 2, 3, 6),
    ]
    ending = [status[key] for key in ("champion", "third", "left", "problems")]
    assert ending == ["Moths", "Owls", ["Bats"], []]


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_format_has_a_stored_ledger_of_each_game_that_opens(tmp_path, number):
    copied = shutil.copytree(FORMAT_1.with_name(f"format-{number}"), tmp_path / "stored")
    ledgers = sorted(copied.glob("*.jsonl"))
    assert {json.loads(path.read_bytes().splitlines()[0])["format"] for path in ledgers} == {number}
    assert {api.status(path)["game"] for path in ledgers} == {"huck", "huddle"}
    assert all(api.tables(path)["Results"] for path in ledgers)


def test_a_deck(huddle):
    deck = api.load_deck("deck.yaml")
    assert [len(deck[key]) for key in ("teams", "players", "news")] == [4, 24, 6]
    assert deck["teams"][3]["code"] == "NO"
    assert "32 cards" in huddle("print cards --deck deck.yaml").out


def test_the_stored_ledgers_hold_every_kind_of_entry():
    """A new kind of entry needs a stored ledger of its own."""
    lines = [
        line
        for path in FORMAT_1.parent.glob("format-*/*.jsonl")
        for line in path.read_bytes().splitlines()[1:]
    ]
    kinds = {
        kind.__struct_config__.tag
        for game in tuple(games.REGISTRY)
        for kind in game_named(game).rules.entries
    }
    assert {entry["kind"] for line in lines for entry in json.loads(line)["entries"]} == kinds


@pytest.mark.parametrize(
    ("rules", "own"),
    [
        (HUDDLE, "card pick start carryover news waiver claim trade tokens lineup stack rolloff"),
        (HUCK, "point pull"),
    ],
)
def test_the_kinds_that_format_1_stores_keep_their_spelling(rules, own):
    stored = {kind.__struct_config__.tag for kind in rules.entries}
    assert stored >= {"void", "change", "rename", "matchups", "score", "forfeit", *own.split()}


@pytest.fixture(params=[FORMAT_1, FORMAT_2], ids=["1.0.0", "2.0.0"])
def written(request, huddle, monkeypatch, tmp_path):
    """A folder that the release itself wrote, with what it said of it in status.json and deck.json."""
    monkeypatch.chdir(shutil.copytree(request.param / "written", tmp_path / "release"))
    return json.loads(Path("status.json").read_bytes())


def holds(now, then):
    """Whether JSON says all that it did. Keys may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_a_ledger_and_its_dump_say_what_the_release_said(written, huddle):
    huddle("ledger import season.yaml --ledger imported.jsonl")
    assert holds(api.status("league.jsonl"), written) and holds(api.status("imported.jsonl"), written)


@pytest.mark.parametrize("workbook", ["export.xlsx", "fill-in.xlsx"])
def test_a_workbook_adds_nothing_to_its_ledger_and_starts_the_same_season(written, huddle, workbook):
    before = Path("league.jsonl").read_bytes()
    huddle("ledger import", workbook)
    assert Path("league.jsonl").read_bytes() == before
    huddle("ledger import --assume scores-only", workbook, "--ledger", "new.jsonl")
    new = api.status("new.jsonl")
    keys = ("points_for", "points_against", *(["tokens"] if workbook == "export.xlsx" else []))
    assert (rows(new, *keys), new["champion"]) == (rows(written, *keys), written["champion"])


def test_a_deck_prints_with_its_own_copy_of_the_releases_layout(written, huddle):
    deck = json.loads(Path("deck.json").read_bytes())
    assert holds(api.load_deck("family"), deck)
    for table in Path().glob("deck.xlsx"):
        assert holds(api.load_deck(table)["players"], deck["players"])
    huddle("print players --deck family -o cards.pdf")
    text = "".join(page.extract_text() for page in pypdf.PdfReader("cards.pdf").pages)
    assert text.count("Spring league") == len(deck["players"])
