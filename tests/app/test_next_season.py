"""`ledger next`."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

import huddle as api
from support import CASES


def dumped(night, path="next.jsonl"):
    return yaml.safe_load(night(f"dump --ledger {path}").out)


def first_line(path):
    return json.loads(Path(path).read_bytes().splitlines()[0])


def test_a_keeper_costs_one_more_than_was_last_paid_by_anyone(drafted):
    drafted("waiver Ana NO-K=3 --drop MIA-WR", "claim Dev MIA-WR --drop NO-WR", "trade Ana=MIA-QB Dev=CHI-QB")
    before = Path("league.jsonl").read_bytes()
    assert "MIA-WR" in drafted("next --prices").out
    said = drafted("next -o next.jsonl --keep ana=NO-K,CHI-QB --keep Dev=MIA-WR Dev=SEA-WR")
    assert dumped(drafted)["draft"] == {"Ana": {"NO-K": 4, "CHI-QB": 7}, "Dev": {"MIA-WR": 6, "SEA-WR": 4}}
    assert drafted.column("tokens")["Ana"] == 9 and "league.jsonl" in said.err  # whose season is not over
    assert (drafted.status["phase"], Path("league.jsonl").read_bytes()) == ("draft", before)
    drafted("next -o third.jsonl --ledger next.jsonl --keep Ana=NO-K")
    assert dumped(drafted, "third.jsonl")["draft"] == {"Ana": {"NO-K": 5}}


def test_a_card_won_again_on_waivers_has_that_price(drafted):
    drafted("waiver Ana NO-K=1 --drop MIA-WR", "waiver Ana MIA-WR=2 --week 2")
    drafted("next -o next.jsonl --keep Ana=MIA-WR")
    assert dumped(drafted)["draft"] == {"Ana": {"MIA-WR": 3}}


@pytest.mark.parametrize(
    ("before", "keep", "cause"),
    [
        ("log", "Ana=MIA-QB,MIA-WR,MIA-TE", "2 cards"),
        ("set --rule keepers=0", "Ana=MIA-QB", "0 cards"),
        ("log", "Ana=CHI-QB", "Dev"),
        ("log", "Ben=NO-K", "paid"),
        ("leave Dev", "Dev=CHI-QB", "left"),
        ("set --rule draft_tokens=10 --force", "Ana=MIA-QB,MIA-WR", "11"),
        ("log", "Zed=MIA-QB", "Zed"),
    ],
)
def test_a_keeper_that_the_rules_forbid_writes_nothing(drafted, before, keep, cause):
    drafted(before)
    assert cause in drafted.refuses(f"next -o next.jsonl --keep {keep}")
    assert not Path("next.jsonl").exists()


def test_a_game_without_cards_has_no_keepers(night):
    night("new Owls Bats --game huck")
    assert "no cards" in night.refuses("next -o next.jsonl --keep Owls=MIA-QB")
    assert not Path("next.jsonl").exists()


def test_each_season_starts_later_than_the_one_before(night):
    night("new Ana Ben --deck none", "next -o b.jsonl", "next -o c.jsonl")
    times = [first_line(name)["time"] for name in ("league.jsonl", "b.jsonl", "c.jsonl")]
    assert times == sorted(set(times))


def test_no_file_is_overwritten(drafted):
    assert "-o" in drafted.refuses("next -o league.jsonl")


def test_it_has_those_who_are_in_the_league_now_and_its_changed_rules(night):
    night("new Ana Ben Cho Dev --deck none --season long", "draft Dev GB-QB:4=6", "set --rule flex=any")
    night("score Ana=9 Ben=8 Cho=7 Dev=6", "join Eve", "join Fay", "leave Ben", "handover Dev Gus")
    night("rename Ana Anna", "next -o next.jsonl --keep Gus=GB-QB --league Second")
    new = dumped(night)
    assert new["managers"] == ["Anna", "Cho", "Gus", "Eve", "Fay"]
    assert (new["league"], new["length"], len(new["rules"]["flex"])) == ("Second", 10, 6)
    assert (new["draft"], new["cards"], night.status["problems"]) == ({"Gus": {"GB-QB": 7}}, {"GB-QB": 4}, [])


def test_a_league_that_shrank_to_three_plays_as_three_do(night):
    night("new Ana Ben Cho Dev --rule semifinals=true", "leave Dev")
    assert "semifinals" in night("next -o next.jsonl").out
    assert (dumped(night)["first_to"], night.status["rules"]["semifinals"]) == (3, False)


def test_the_decks_folder_is_found_from_the_new_place(night):
    Path("cards").mkdir()
    shutil.copy(CASES / "rulebook-deck.yaml", "cards/deck.yaml")
    night("new Ana Ben --deck cards/deck.yaml", "next -o 2031/league.jsonl")
    new = first_line("2031/league.jsonl")
    assert (new["deck_folder"], new["deck"]) == ("../cards", first_line("league.jsonl")["deck"])


def test_huck_has_a_next_season_and_no_keepers(night):
    night("new Owls Bats --game huck", "score Owls=7 Bats=3")
    assert "no cards" in night.refuses("next -o next.jsonl --keep Owls=X")
    assert night("next -o next.jsonl").err == ""
    assert [row["wins"] for row in api.status("next.jsonl")["standings"]] == [0, 0]
    assert "no copy" in night.refuses("merge league.jsonl")


@pytest.mark.parametrize(
    "old", sorted((CASES.parent / "format-1").glob("*.jsonl")), ids=lambda path: path.name
)
def test_a_ledger_of_format_1_has_a_next_season_in_todays_format(night, old):
    shutil.copy(old, "league.jsonl")
    night("next -o next.jsonl", "history league.jsonl next.jsonl")
    assert first_line("next.jsonl")["format"] == 3
    assert first_line(old)["rules"].keys() < first_line("next.jsonl")["rules"].keys()
    assert dumped(night)["deck"] == dumped(night, "league.jsonl")["deck"]


def test_a_huck_season_after_format_1_ranks_as_ultimate_does(night):
    shutil.copy(Path(__file__).parents[1] / "data" / "format-1" / "huck.jsonl", "league.jsonl")
    night("next -o next.jsonl")
    assert night.status["rules"]["tiebreak"] == "wfdf"
