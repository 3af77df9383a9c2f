import subprocess
import sys

import pytest

from huddle.app.printing.cards import CardOptions, draw_cards
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.app.printing.kit import draw_kit
from huddle.app.printing.paper import draw_piece, draw_recap
from huddle.errors import HuddleError


def test_drawing_returns_documents_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    job = start_job(PrintRequest(managers="Ana,Ben,Cho"))
    sheets, cards = (
        draw_piece(job, "scoresheets"),
        draw_cards(job, job.kit.piles[0], CardOptions(only=("MIA",))),
    )
    assert (sheets.data[:5], sheets.pages) == (b"%PDF-", 3)
    assert (cards.document.data[:5], cards.copies, cards.document.pages) == (b"%PDF-", 6, 1)
    assert not list(tmp_path.iterdir())
    assert tuple(capsys.readouterr()) == ("", "")


def test_a_kit_reports_its_progress():
    seen = []

    def progress(items, label, total):
        seen.append((label, total))
        return items

    files = draw_kit(start_job(PrintRequest(game="huck")), CardOptions(), progress)
    assert files[0].part.file == "cover.pdf"
    assert seen == [("Drawing the kit", len(files) - 1)]


def test_a_recap_needs_a_league():
    with pytest.raises(HuddleError, match="filled in from a ledger"):
        draw_recap(start_job(PrintRequest()))


def test_the_use_cases_load_no_click():
    code = "import sys, huddle.app.demo, huddle.decks.tasks, huddle.app.printing.paper; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "huddle.app.printing.kit" in loaded
    assert "click" not in loaded
