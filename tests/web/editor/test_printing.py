"""The one Print page: for a league, and for each game as it comes. A deck's is in test_pages.py."""

import io
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from huddle.render.pdf.raster import as_webp


def download(screen, slug, **choices):
    response = screen.client.post(f"/{screen.key}/deck/{slug}/download", data=choices)
    assert response.status_code == 200, response.text
    return [page.extract_text() for page in PdfReader(io.BytesIO(response.data)).pages]


def sheets(page):
    counts = re.findall(
        r"(\d+) (?:sheets? )?of (?:card stock|plain paper)",
        re.search(r'(?s)id="needed".*?</h2>', page.html)[0],
    )
    return sum(map(int, counts))


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_the_first_screen_leads_to_it_and_the_count_is_that_of_the_download(served, game):
    me = served.commissioner
    assert f"/{me.key}/deck/~{game}/print" in me.get().links
    page = me.get(f"deck/~{game}/print?managers=2&paper=a4")
    for field in ("managers", "what", "paper", "ink", "backs"):
        assert f'name="{field}"' in page.html
    assert sheets(page) == len(download(me, f"~{game}", managers=2, paper="a4")) > 3


def test_a_starter_kit_is_the_first_choice_and_takes_fewer_sheets(served):
    starter, whole = (served.commissioner.get(f"deck/~huddle/print{asked}") for asked in ("", "?what=kit"))
    assert sheets(starter) < sheets(whole)


def test_a_leagues_cards_count_as_printed_and_any_card_can_be_reprinted(huddle, served):
    huddle("deck new family")
    huddle("ledger new Ana Ben --deck family")
    me = served.commissioner
    assert f"/{me.key}/deck/~league/print" in me.get("manage").links
    download(me, "~league", what="cards")
    huddle("print cards --deck family --changed")
    assert not Path("output/cards-changed.pdf").exists()
    (sheet,) = download(me, "~league", what="chosen", card=["GAR-QB", "T01"])
    assert "GAR-QB" in sheet and "T01" in sheet and "KIT-QB" not in sheet


def test_fed_twice_gives_fronts_and_backs_as_two_files(huddle, served):
    huddle("deck new family")
    me, choices = served.commissioner, {"what": "cards", "backs": "separate"}
    assert "Download the backs" in me.get("deck/family/print", query_string=choices).text
    fronts, backs = download(me, "family", **choices), download(me, "family", **choices, side="backs")
    assert len(fronts) == len(backs) == 4
    assert "Grandma" in fronts[0] and not any("Grandma" in page for page in backs)


def test_the_leagues_pages_show_a_changed_deck_and_ask_which_card_is_which(huddle, served):
    huddle("deck new family")
    huddle("ledger new Ana Ben --deck family")
    huddle("ledger draft Ana Dad=3")
    me, file = served.commissioner, Path("family/deck.yaml")
    assert "deck has changed" not in me.get().text
    file.write_text(
        re.sub("name: Dad,.*", "name: Zed, team: GAR, position: QB, stars: 5}", file.read_text("utf-8")),
        "utf-8",
    )
    assert all("deck has changed" in me.get(page).text for page in ("", "manage"))
    assert "It is now Zed" in me.post("new-cards", status=422, card="").notice
    me.post("new-cards", card="GAR-QB=GAR-QB")
    assert "deck has changed" not in me.get().text
    assert huddle("ledger dice --json").json["managers"]["Ana"]["slots"]["QB"]["stars"] == 5


def test_a_new_league_is_offered_the_deck_that_was_being_edited(huddle, served):
    huddle("deck new family")
    me = served.commissioner
    (link,) = (link for link in me.get("deck/family/").links if "deck=family" in link)
    assert (
        re.search(r'(?s)name="deck".*?<option value="([^"]*)"[^>]* selected', me.get(link).html)[1]
        == "./family"
    )


def test_the_preview_has_the_downloads_order_and_cover(served):
    me = served.commissioner
    pictures = re.findall(r'<img src="([^"]*/page/[^"]*)"', me.get("deck/~huck/print").html)
    whole = me.client.post(f"/{me.key}/deck/~huck/download").data
    assert len(pictures) == len(PdfReader(io.BytesIO(whole)).pages)
    for number in (0, 1, len(pictures) - 1):
        assert me.client.get(pictures[number]).data == as_webp(whole, 520, number)
