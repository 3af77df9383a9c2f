"""`ledger next`."""

import json
import shutil
from pathlib import Path

import pytest

import huddle as api
from huddle.app.league import League
from support import CASES


def opened(path="next.jsonl"):
    return League(Path(path)).read().season


def held(path="next.jsonl"):
    season = opened(path)
    return {
        name: ([card.id for card in season.rosters[seat]], season.balance(seat))
        for seat, name in season.names.items()
        if season.rosters[seat]
    }


def test_a_keeper_costs_one_more_than_was_last_paid_by_anyone(drafted):
    drafted("waiver Ana NO-K=3 --drop MIA-WR", "claim Dev MIA-WR --drop NO-WR", "trade Ana=MIA-QB Dev=CHI-QB")
    before = Path("league.jsonl").read_bytes()
    assert "Last Paid" in drafted("next --prices").out
    said = drafted("next -o next.jsonl --keep ana=NO-K,CHI-QB --keep Dev=MIA-WR Dev=SEA-WR")
    assert held() == {"Ana": (["NO-K", "CHI-QB"], 20 - 4 - 7), "Dev": (["MIA-WR", "SEA-WR"], 20 - 6 - 4)}
    assert "has 9 tokens left" in said.out and "not over" in said.err
    assert (opened().phase, Path("league.jsonl").read_bytes()) == ("draft", before)
    drafted("next -o third.jsonl --ledger next.jsonl --keep Ana=NO-K")
    assert held("third.jsonl") == {"Ana": (["NO-K"], 15)}


def test_a_card_won_again_on_waivers_has_that_price(drafted):
    drafted("waiver Ana NO-K=1 --drop MIA-WR", "waiver Ana MIA-WR=2 --week 2")
    drafted("next -o next.jsonl --keep Ana=MIA-WR")
    assert held() == {"Ana": (["MIA-WR"], 17)}


@pytest.mark.parametrize(
    ("before", "keep", "cause"),
    [
        ("log", "Ana=MIA-QB,MIA-WR,MIA-TE", "may keep 2 cards, not 3"),
        ("set --rule keepers=0", "Ana=MIA-QB", "may keep 0 cards"),
        ("log", "Ana=CHI-QB", "Dev has it"),
        ("log", "Ben=NO-K", "does not know what was paid"),
        ("leave Dev", "Dev=CHI-QB", "has left"),
        ("set --rule draft_tokens=10 --force", "Ana=MIA-QB,MIA-WR", "cost 11 tokens"),
        ("log", "Zed=MIA-QB", "no manager"),
    ],
)
def test_a_keeper_that_the_rules_forbid_writes_nothing(drafted, before, keep, cause):
    drafted(before)
    assert cause in drafted.refuses(f"next -o next.jsonl --keep {keep}")
    assert not Path("next.jsonl").exists()


def test_no_file_is_overwritten(drafted):
    assert "-o" in drafted.refuses("next -o league.jsonl")


def test_it_has_those_who_are_in_the_league_now_and_its_changed_rules(night):
    night("new Ana Ben Cho Dev --deck none --season long", "draft Dev GB-QB:4=6", "set --rule flex=any")
    night("score Ana=9 Ben=8 Cho=7 Dev=6", "join Eve", "join Fay", "leave Ben", "handover Dev Gus")
    night("rename Ana Anna", "next -o next.jsonl --keep Gus=GB-QB --league Second")
    season = opened()
    assert list(season.names.values()) == ["Anna", "Cho", "Gus", "Eve", "Fay"]
    assert (season.setup.league, season.setup.length.weeks, len(season.rules.flex)) == ("Second", 10, 6)
    assert (held(), season.cards["GB-QB"].stars, season.problems) == ({"Gus": (["GB-QB"], 13)}, 4, ())


def test_a_league_that_shrank_to_three_plays_as_three_do(night):
    night("new Ana Ben Cho Dev --rule semifinals=true", "leave Dev")
    assert "semifinals" in night("next -o next.jsonl").out
    assert (opened().setup.length.first_to, opened().rules.semifinals) == (3, False)


def test_the_decks_folder_is_found_from_the_new_place(night):
    Path("cards").mkdir()
    shutil.copy(CASES / "rulebook-deck.yaml", "cards/deck.yaml")
    night("new Ana Ben --deck cards/deck.yaml", "next -o 2031/league.jsonl")
    new = opened("2031/league.jsonl")
    assert (new.setup.deck_folder, new.deck) == ("../cards", opened("league.jsonl").deck)


def test_huck_has_a_next_season_and_no_keepers(night):
    night("new Owls Bats --game huck", "score Owls=7 Bats=3")
    assert "no cards" in night.refuses("next -o next.jsonl --keep Owls=X")
    assert night("next -o next.jsonl").err == ""
    assert [row["wins"] for row in api.status("next.jsonl")["standings"]] == [0, 0]
    assert "is no copy" in night.refuses("merge league.jsonl")


@pytest.mark.parametrize(
    "old", sorted((CASES.parent / "format-1").glob("*.jsonl")), ids=lambda path: path.name
)
def test_a_ledger_of_format_1_has_a_next_season_in_todays_format(night, old):
    shutil.copy(old, "league.jsonl")
    night("next -o next.jsonl", "history league.jsonl next.jsonl")
    assert json.loads(Path("next.jsonl").read_bytes().splitlines()[0])["format"] == 3
    stated = json.loads(old.read_bytes().splitlines()[0])["rules"]
    assert (
        stated.keys() < opened().setup.rules.keys()
        and opened().setup.deck == opened("league.jsonl").setup.deck
    )


def test_a_huck_season_after_format_1_ranks_as_ultimate_does(night):
    shutil.copy(Path(__file__).parents[1] / "data" / "format-1" / "huck.jsonl", "league.jsonl")
    night("next -o next.jsonl")
    assert night.status["rules"]["tiebreak"] == "wfdf"
