"""The record of what was printed: one for each deck, with its backs, and the one that release 2 left."""

from pathlib import Path

import pytest

PLAYERS = """
players:
  - {name: Ann, team: Miami, position: QB, stars: 3}
  - {name: Bo, team: Miami, position: K, stars: 2}
"""
# As release 2 wrote it for these players in bridge size.
OLD_RECORD = '{"MIA-QB":["0cb350626119cf16 bridge",1],"MIA-K":["7ef6a221cd4055b6 bridge",1]}'


def changed(huddle, deck, options=""):
    """How many cards `--changed` prints."""
    said = huddle(f"print players --deck {deck} --changed {options}").out
    return 0 if "No player card" in said else int(said.partition(" player card")[0].split()[-1])


def test_two_decks_printed_to_one_folder_have_a_record_each(huddle):
    Path("a.yaml").write_text(PLAYERS)
    Path("b.yaml").write_text(PLAYERS.replace("Ann", "Cy").replace("Bo", "Di"))
    huddle("print players --deck a.yaml")
    huddle("print players --deck b.yaml --changed", code=1)
    huddle("print players --deck b.yaml")
    assert (changed(huddle, "a.yaml"), changed(huddle, "b.yaml")) == (0, 0)


def test_a_leagues_kit_a_folder_and_its_one_file_share_a_record(huddle):
    huddle("deck new family")
    huddle("ledger new Ana Ben --deck family")
    huddle("print players --ledger league.jsonl")
    assert (changed(huddle, "family"), changed(huddle, "family/deck.yaml")) == (0, 0)


def test_changed_backs_count_where_backs_were_printed(huddle):
    for deck, backs in (("a.yaml", "duplex"), ("b.yaml", "none")):
        Path(deck).write_text(f"name: Ours{PLAYERS}")
        huddle(f"print players --deck {deck} --backs {backs}")
        Path(deck).write_text(f"name: Theirs{PLAYERS}")
    assert (changed(huddle, "a.yaml", "--backs duplex"), changed(huddle, "b.yaml")) == (2, 0)


@pytest.mark.parametrize("art", ["mine/mug", "mine/plain+parts/dot"])
def test_a_changed_part_or_layer_in_another_file_changes_the_cards_that_show_it(huddle, write, art):
    write("a.yaml", f"layout: mine{PLAYERS}")
    write("templates/layouts/mine.yaml", f"faces: {{player: {{it: {{art: {art}}}}}, back: {{}}}}")
    mug = "mug: {use: parts/dot}\n" if "mug" in art else ""
    write("templates/art/mine.yaml", mug + "plain: {circle: [9, 9, 5], fill: gold}")
    write("templates/art/parts.yaml", "dot: {circle: [50, 50, 5], fill: gold}")
    huddle("print players --deck a.yaml")
    write("templates/art/unused.yaml", "dot: {circle: [50, 50, 7], fill: gold}")
    assert changed(huddle, "a.yaml") == 0
    write("templates/art/parts.yaml", "dot: {circle: [50, 50, 9], fill: gold}")
    assert changed(huddle, "a.yaml") == 2


def test_a_record_of_release_2_vouches_for_no_deck(huddle):
    Path("a.yaml").write_text(PLAYERS)
    Path("output").mkdir()
    Path("output/.printed-cards.json").write_text(OLD_RECORD)
    huddle("print players --deck a.yaml --changed --size bridge", code=1)
    huddle("print players --deck a.yaml")
    assert changed(huddle, "a.yaml") == 0
