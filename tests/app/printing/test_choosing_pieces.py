import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from huddle.app.printing import kit
from huddle.app.printing.cards import CardOptions
from huddle.app.printing.jobs import PrintRequest, start_job
from huddle.errors import HuddleError

MIAMI = CardOptions(only=("MIA",), backs="separate")


def names(files):
    return [file.part.file for file in files]


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_each_piece_on_offer_can_be_drawn_alone(game):
    job, options = (
        start_job(PrintRequest(game=game, managers="2")),
        CardOptions(only=("MIA",) * (game != "huck")),
    )
    for offer in kit.offers(job):
        (file,) = kit.draw_kit(job, options, pieces=[offer.name])
        assert (file.part.file, file.part.stock) == (f"{offer.name}.pdf", offer.stock)


def test_chosen_pieces_are_counted_and_bound():
    job = start_job(PrintRequest(managers="3", paper="a4"))
    files = kit.draw_kit(job, MIAMI, pieces=["scoresheets", "players"])
    assert names(files) == ["players.pdf", "players-backs.pdf", "scoresheets.pdf"]
    assert kit.paper_needed(files) == "1 sheet of card stock and 3 sheets of plain paper"
    whole = PdfReader(io.BytesIO(kit.bind_kit(job, files).data))
    assert [mark.title for mark in whole.outline] == ["Score sheets", "6 player cards", "Player card backs"]
    assert len(whole.pages) == 5


@pytest.mark.parametrize("pieces", [[], ["players", "poster"]])
def test_a_choice_of_nothing_known_lists_the_pieces(pieces):
    with pytest.raises(HuddleError, match="Choose what to print from cover, players, news"):
        kit.draw_kit(start_job(PrintRequest()), MIAMI, pieces=pieces)


def test_looking_at_what_changed_does_not_count_as_printing_it(tmp_path):
    (deck := tmp_path / "deck.yaml").write_text("extends: default\nplayers: [{id: MIA-QB, stars: 1}]")
    before, after = start_job(PrintRequest()), start_job(PrintRequest(deck=deck))
    assert kit.record_kit(kit.draw_kit(before, MIAMI, pieces=["players", "news"]), tmp_path) == []
    assert kit.draw_changed(before, MIAMI, tmp_path) == []
    for _ in range(2):
        files = kit.draw_changed(after, MIAMI, tmp_path)
        assert names(files) == ["cards-changed.pdf", "cards-changed-backs.pdf"]
        assert [card.id for card in files[0].cards.cards.cards] == ["MIA-QB"]
    kit.record_kit(files, tmp_path, changed=True)
    assert kit.draw_changed(after, MIAMI, tmp_path) == []


def test_backs_and_a_bound_kit_from_an_earlier_print_go_unless_somebody_changed_them(huddle):
    huddle("print kit --game huck --one-file --backs separate")
    Path("output/kit.pdf").write_bytes(b"with my notes")
    huddle("print kit --game huck --size mini")
    assert not list(Path("output").glob("*-backs.pdf"))
    assert Path("output/kit.pdf").read_bytes() == b"with my notes"
