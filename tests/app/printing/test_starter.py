"""The starter kit: small, whole, like the deck, and completed by the rest."""

import re
from collections import Counter
from pathlib import Path

import pytest

from support.paper import page_count, read, text_of

CARD_ID = r"[A-Z]+-(?:QB|RB|WR|TE|DST|K)|[TP]\d\d"


def ids(path):
    return [word.text for page in read(path) for word in page.all(CARD_ID)]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("managers", "sheets"), [(2, 16), (4, 26)])
def test_it_fits_its_sheets_with_all_that_a_season_needs(huddle, managers, sheets, paper):
    huddle(f"print kit --starter --managers {managers} --paper {paper} --one-file")
    assert page_count("output/kit.pdf") <= sheets
    pieces = {path.stem for path in Path("output").glob("*.pdf")}
    assert pieces >= {"players", "news", "tokens", "auction", "robot", "scoresheets", "rulebook"}
    assert ("schedule" in pieces) == (managers == 4)
    assert all(read("output/tokens.pdf")[0].all(marker) for marker in (r"\+1", "–1", "STACK", "OUT"))
    cover = read("output/cover.pdf")[0].text
    assert "10 and up" in cover and "two colours" in cover and len(re.findall(r"about \d+ min", cover)) == 2
    assert f"All {18 * managers}" in text_of(read("output/rulebook.pdf"))


@pytest.mark.parametrize("managers", [2, 4])
def test_its_cards_are_whole_teams_with_the_decks_stars_and_news_of_every_kind(huddle, managers):
    deck = huddle("deck show --json").json
    huddle(f"print cards --starter --managers {managers}")
    printed = ids("output/cards.pdf")
    players, news = ([card for card in deck[pile] if card["id"] in printed] for pile in ("players", "news"))
    assert len(printed) == len(players) + len(news)
    teams = Counter(card["team"] for card in players)
    assert list(teams.values()) == [6] * 3 * managers
    stars = Counter(card["stars"] for card in players)
    for rating, in_twenty in enumerate((4, 6, 5, 3, 2), 1):
        assert stars[rating] == pytest.approx(len(players) * in_twenty / 20, abs=1.5)

    for_teams = [card["team"] for card in news if card.get("team")]
    assert set(for_teams) <= set(teams) and len(for_teams) == {2: 5, 4: 4}[managers]
    assert len(news) - len(for_teams) >= {2: 10, 4: 14}[managers]
    assert all(any(card.get(kind) for card in news) for kind in ("injury", "out", "no_stacks", "slot"))
    for amount in ("dice", "tokens"):
        assert min(card.get(amount, 0) for card in news) < 0 < max(card.get(amount, 0) for card in news)
    assert {card.get("pick") for card in news} >= {"highest", "lowest", "choice"}
    assert any(card.get("who") == "opponent" for card in news)


def test_the_rest_completes_it_and_the_ledger_knows_every_card(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    huddle("print cards --starter --managers 4 -o first.pdf")
    huddle("print kit --rest --ledger league.jsonl")
    rest = ids("output/players.pdf") + ids("output/news.pdf")
    assert len({*ids("first.pdf"), *rest}) == len(ids("first.pdf")) + len(rest) == 220
    assert Path("output/boards.pdf").exists() and not Path("output/rulebook.pdf").exists()
    assert "MIA, CHI, SEA" in read("output/cover.pdf")[0].text
    assert "220 cards" in text_of(read("output/box.pdf"))
    huddle(f"ledger draft Ana {ids('first.pdf')[-19]}=1 {rest[0]}=1")


def test_a_larger_table_adds_teams_to_a_smaller_ones(huddle):
    for managers in (2, 3):
        huddle(f"print players --starter --managers {managers} -o {managers}.pdf")
    assert set(ids("2.pdf")) < set(ids("3.pdf"))


def test_a_small_deck_is_its_own_starter(huddle):
    huddle("deck new family")
    huddle("print players --starter --deck family --managers 2 -o starter.pdf")
    huddle("print players --deck family -o whole.pdf")
    assert ids("starter.pdf") == ids("whole.pdf")
    assert "leaves out no" in huddle("print players --rest --deck family --managers 2", code=1).err
