"""How many managers a deck serves: nine cards each and six for waivers, with every slot filled."""

from pathlib import Path

import pytest


def write_deck(piles):
    rows = [f"{spot} Sample {n},Team {n % 5},{spot},3" for spot, cards in piles.items() for n in range(cards)]
    Path("deck.csv").write_text("\n".join(["name,team,position,stars", *rows]), "utf-8")


@pytest.mark.parametrize("command", ["check", "show"])
def test_a_deck_says_how_many_it_serves(huddle, command):
    assert "enough for 12 managers." in huddle(f"deck {command}").out
    write_deck(dict.fromkeys(["QB", "RB", "WR", "TE", "DST", "K"], 13))  # 78 = 8 × 9 + 6
    said = huddle(f"deck {command} deck.csv").out
    assert "8 managers" in said and "9 or more" in said


def test_flex_needs_cards_too(huddle):
    write_deck({"QB": 20, "RB": 6, "WR": 6, "TE": 6, "DST": 20, "K": 20})
    checked = huddle("deck check deck.csv --managers 5")
    assert "enough for 4 managers" in checked.out and "a FLEX each" in checked.err
    assert "cards for 6 managers" in huddle("ledger new Ana Ben --deck deck.csv --rule flex=any").out


def test_a_new_ledger_warns_of_a_deck_too_small(huddle):
    huddle("deck new small")
    warned = huddle("ledger new Ana Ben Cho --deck small").err
    assert "2 managers" in warned and "has 3" in warned


def test_balance_takes_up_to_twelve(huddle):
    found = huddle("deck balance --managers 12 --seasons 2 --json").json
    assert found["managers"] == 12 and found["empty_slots"] < 0.05
    rules = "--rule semifinals=true --rule third_place=true"
    assert "for 7 managers (7 weeks)" in huddle(f"deck balance --managers 7 --seasons 2 {rules}").out
    huddle("deck balance --managers 13", code=2)
    assert "2 to 12" in huddle("deck check --managers 13", code=1).err
