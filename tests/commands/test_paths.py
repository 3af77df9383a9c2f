"""`~` is the home folder wherever a path is typed, also where no shell expands it."""

import re
import sys
from pathlib import Path

import click
import pytest

import huddle as api
from huddle.commands import options, root
from huddle.files.paths import typed_path


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


def parameters(command):
    yield from ((command.name, parameter) for parameter in command.params)
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from parameters(command.get_command(None, name))


def test_every_path_is_read_the_same_way():
    paths = [
        (command, parameter)
        for command, parameter in parameters(root.huddle)
        if isinstance(parameter.type, click.Path | click.File)
        or re.search("PATH|FILE|DIR|LEDGER", parameter.metavar or "")
        or parameter.name in ("output", "deck", "ledger", "file", "files", "folder", "path")
    ]
    assert len(paths) > 50
    assert [(c, p.name) for c, p in paths if p.type not in (options.PATH, options.PATH_TEXT)] == []


def test_a_deck_and_a_season_in_the_home_folder(huddle, home, monkeypatch):
    huddle("deck new ~/family")
    huddle("ledger new Ana Ben --deck ~/family --ledger=~/league.jsonl")
    monkeypatch.setenv("HUDDLE_LEDGER", "~/league.jsonl")
    huddle("ledger score Ana=9 Ben=8")
    huddle("ledger export -o ~/Desktop/x.xlsx")
    huddle("ledger dump -o ~/new/")
    assert (home / "Desktop" / "x.xlsx").is_file() and (home / "new" / "league.yaml").is_file()
    assert api.status("~/league.jsonl") == api.status(home / "league.jsonl")
    assert api.load_deck("~/family") == api.load_deck(home / "family")
    assert not Path("~").exists()


@pytest.mark.parametrize("name", ["~$book.xlsx", "~root/x", "old~", "a/~/b", ""])
def test_other_tildes_are_part_of_the_name(name):
    assert typed_path(name) == name


def test_quotes_that_windows_leaves_in(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert typed_path('.\\My Deck"') == ".\\My Deck\\"
    assert typed_path('"C:\\Our league\\league.jsonl"') == "C:\\Our league\\league.jsonl"


def test_no_ledger_names_the_home_folder_and_its_deck_is_still_found(huddle, home):
    huddle("deck new ~/family")
    huddle("ledger new Ana Ben --deck ~/family")
    Path("season.yaml").write_text(f"managers: [Ana, Ben]\ndeck: '{home / 'family'}'")
    huddle("ledger import season.yaml --ledger imported.jsonl")
    huddle("ledger next -o next.jsonl")
    assert not any(b"home/" in path.read_bytes() for path in Path().glob("*.jsonl"))
    deck = home / "family" / "deck.yaml"
    deck.write_text(deck.read_text("utf-8").replace("stars: 4", "stars: 5", 1), "utf-8")
    assert "family" in "".join(huddle("ledger status")[1:])
