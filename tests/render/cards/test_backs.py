"""An expansion's cards must not be told from the base deck's by their backs."""

from pathlib import Path

import pytest

from support.cards import mentions, pages, picture, text

EXPANSION = "extends: default\nname: Office Legends\n"


def back(huddle, options):
    huddle(f"print players --only MIA-QB --backs duplex {options}")
    return pages("output/players.pdf")[1]


@pytest.mark.parametrize("layout", ["classic", "vintage"])
def test_an_expansion_with_a_name_has_the_backs_of_the_default_deck(huddle, write, layout):
    write("more.yaml", EXPANSION)
    ours, theirs = (picture(back(huddle, f"--layout {layout} {deck}")) for deck in ("", "--deck more.yaml"))
    assert ours.tobytes() == theirs.tobytes()


def test_the_backs_survive_a_ledger_and_its_dump(huddle, write):
    write("more.yaml", EXPANSION)
    huddle("ledger new Ana Ben --deck more.yaml")
    Path("more.yaml").unlink()
    write("season.yaml", huddle("ledger dump").out)
    huddle("ledger import season.yaml --ledger copy.jsonl")
    for ledger in ("league.jsonl", "copy.jsonl"):
        assert text(back(huddle, f"--ledger {ledger}")).startswith("HUDDLE")


@pytest.mark.parametrize(
    ("deck", "shown"),
    [
        ("name: Family\nplayers: [{name: Pat, team: MIA, position: QB, stars: 3}]", "FAMILY"),
        ("name: Cousins\nback: Family\nplayers: [{name: Pat, team: MIA, position: QB, stars: 3}]", "FAMILY"),
        (f"{EXPANSION}back: Office Legends", "OFFICE LEGENDS"),
    ],
)
def test_a_deck_can_say_whose_backs_it_has(huddle, write, deck, shown):
    write("deck.yaml", deck)
    assert text(back(huddle, "--deck deck.yaml")).startswith(shown)


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        ("{back: {dekc: {hide: true}}}", "dekc|deck?"),
        ("{back: {zzz: {hide: true}}}", "zzz|frame|field"),
        ("{backs: {deck: {hide: true}}}", "backs|`deck`"),
    ],
)
def test_hiding_a_box_that_is_not_there_is_a_fault(huddle, write, faces, said):
    write("templates/layouts/mine.yaml", f"extends: classic\nfaces: {faces}")
    write("deck.yaml", "extends: default\nlayout: mine")
    for command in ("print cards --deck deck.yaml", "deck check deck.yaml"):
        fault = huddle(command, code=1).err
        assert "mine.yaml:2: " in fault and mentions(fault, said)
    assert not Path("output").exists()
