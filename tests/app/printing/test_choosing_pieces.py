"""Pieces of a kit by themselves, and what an earlier print leaves behind."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from support.served import Served


@pytest.fixture
def served(huddle):
    return Served()


def download(served, slug, status=200, **choices):
    me = served.commissioner
    response = me.client.post(f"/{me.key}/deck/{slug}/download", data=choices)
    assert response.status_code == status, response.text
    return PdfReader(io.BytesIO(response.data)) if status == 200 else None


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_each_piece_on_offer_can_be_downloaded_alone(served, game):
    page = served.commissioner.get(f"deck/~{game}/print?what=some")
    pieces = re.findall(r'name="piece" value="(\w+)"', page.html)
    files = [download(served, f"~{game}", what="some", managers=2, piece=piece) for piece in pieces]
    assert len({file.pages[0].extract_text() for file in files}) == len(pieces) > 6


def test_chosen_pieces_are_counted_and_bound_and_a_look_at_them_writes_nothing(served):
    choices = {"what": "some", "managers": 3, "backs": "separate", "piece": ["scoresheets", "players"]}
    page = served.commissioner.get("deck/~huddle/print", query_string=choices)
    assert "14 sheets of card" in page.text and "3 sheets of plain" in page.text
    assert not Path("output").exists()
    whole = download(served, "~huddle", **choices)
    assert [mark.title for mark in whole.outline] == ["Score sheets", "120 player cards"]
    assert len(whole.pages) == 17


@pytest.mark.parametrize("pieces", [[], ["poster"]])
def test_a_choice_of_nothing_known_is_refused(served, pieces):
    download(served, "~huddle", 422, what="some", piece=pieces)


def test_looking_at_what_changed_does_not_count_as_printing_it(huddle, served):
    huddle("print players")
    Path("mine").mkdir()
    Path("mine/deck.yaml").write_text("extends: default\nplayers: [{id: MIA-QB, stars: 1}]")
    huddle("print news")
    for _ in range(2):
        assert "1 sheet of card" in served.commissioner.get("deck/mine/print?what=changed").text
    (sheet,) = download(served, "mine", what="changed").pages
    assert re.findall(r"[A-Z]+-[A-Z]+", sheet.extract_text()) == ["MIA-QB"]
    download(served, "mine", 422, what="changed")


def test_a_kit_reports_its_progress(huddle, monkeypatch):
    totals = []

    def progress(items, label, total):
        totals.append(total)
        return items

    monkeypatch.setattr("huddle.commands.terminal.progress", progress)
    huddle("print kit --game huck")
    assert totals == [len(list(Path("output").glob("*.pdf"))) - 1]  # all but the cover


def test_a_recap_needs_a_league(huddle):
    huddle("print recap", code=1)
    assert not Path("output").exists()


def test_the_use_cases_load_no_click():
    code = "import sys, huddle.app.demo, huddle.decks.tasks, huddle.app.printing.paper; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "huddle.app.printing.kit" in loaded
    assert "click" not in loaded


def test_backs_and_a_bound_kit_from_an_earlier_print_go_unless_somebody_changed_them(huddle):
    huddle("print kit --game huck --one-file --backs separate")
    Path("output/kit.pdf").write_bytes(b"with my notes")
    huddle("print kit --game huck --size mini")
    assert not list(Path("output").glob("*-backs.pdf"))
    assert Path("output/kit.pdf").read_bytes() == b"with my notes"
