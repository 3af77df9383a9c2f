"""A folder holds leagues, and one is open. The browser and the commands agree on which."""

import json
import os
import shutil
from pathlib import Path

import pytest

import huddle as api
from support.served import Screen, Served


@pytest.fixture
def over(night):
    """Ben is the champion of the Kitchen Cup."""
    night("new Ana Ben Cho Dev --weeks 1 --league Kitchen", "score Ana=30 Dev=10 Ben=20 Cho=9")
    night("score Ana=10 Ben=20")
    return Served()


def opens(key, served):
    return Screen(served.app, key).get().status == 200


def test_after_next_commands_and_the_running_page_use_the_new_season(over, night):
    before = Path("league.jsonl").read_bytes()
    night("next -o spring.jsonl --league Spring", "score Ana=50 Dev=40")
    assert Path("league.jsonl").read_bytes() == before
    assert api.status("spring.jsonl")["standings"][0]["points_for"] == 50
    assert "Spring" in over.watcher.get().text
    night("open league.jsonl")
    assert night.status["champion"] == "Ben" and "Kitchen" in over.watcher.get().text
    over.commissioner.send("open:spring", "leagues", 303)
    assert night.status["league"] == "Spring"
    assert [line.startswith("Open") for line in night("open").out.splitlines()] == [False, True]


def test_when_the_open_ledger_has_gone_last_years_does_not_take_its_scores(over, night):
    night("next -o spring.jsonl")
    Path("spring.jsonl").unlink()
    assert "ledger open league.jsonl" in night.refuses("score Ana=1 --week final")


@pytest.mark.parametrize("name", ["gone.jsonl", "notes.txt"])
def test_only_a_ledger_can_be_opened(over, night, name):
    Path("notes.txt").write_text("no ledger")
    night.refuses(f"open {name}")
    assert night.status["league"] == "Kitchen"


def test_a_league_that_was_begun_by_double_click_is_pointed_to(huddle, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    place = tmp_path if os.name == "nt" else tmp_path / "Documents"  # Windows has its own say in the latter
    ledger = place / "Huddle leagues" / "league.jsonl"
    huddle("ledger new Ana Ben --ledger", ledger)
    assert str(ledger) in huddle("ledger standings", code=1).err
    huddle("ledger open", ledger)
    huddle("ledger score Ana=9 Ben=8")
    assert api.status(ledger)["standings"][0]["wins"] == 1
    huddle("ledger next --league Second -o", ledger.with_name("second.jsonl"))
    assert huddle("ledger status --json").json["league"] == "Second"


def test_the_page_starts_a_league_of_the_other_game_beside_the_first(over, night):
    boss = over.commissioner
    assert any(link.endswith("start?game=huck") for link in boss.get("leagues").links)
    values = boss.get("start?game=huck").values() | {"names": "Owls\nBats", "league": "The Park"}
    boss.post("start:huck", "start?game=huck", 303, **values)
    assert (night.status["game"], api.status("league.jsonl")["champion"]) == ("huck", "Ben")
    listed = boss.get("leagues").text
    assert listed.index("The Park") and "Kitchen" in listed and Path("the-park.jsonl").exists()
    assert "Ana" not in boss.get("history").text


def test_a_season_started_too_early_is_removed_and_got_back(over, night):
    boss = over.commissioner
    boss.send("next", status=303, league="Spring")
    night("score Ana=5")
    spring = Path("league-2.jsonl").read_bytes()
    boss.send("remove:league-2", "leagues")
    assert night.status["champion"] == "Ben" and "Start the next season" in boss.get().text
    boss.send("next", status=303, league="Summer")
    boss.send("restore", "leagues")
    assert [path.read_bytes() for path in Path().glob("*.jsonl")].count(spring) == 1
    assert night.status["league"] == "Summer" and "Spring" in boss.get("leagues").text
    assert not Path("Removed").exists()


def test_a_deck_is_removed_and_got_back_but_not_from_under_a_league(over, huddle):
    boss = over.commissioner
    for name in ("family", "office"):
        huddle("deck new", name)
    huddle("ledger new Eve Fay --deck office --ledger work.jsonl")
    deck = api.load_deck("family")
    assert not any(form.startswith("remove:office") for form in boss.get("leagues").forms)
    boss.send("remove:family", "leagues")
    assert not Path("family").exists()
    boss.send("restore", "leagues")
    assert api.load_deck("family") == deck


def test_only_the_commissioner_sees_the_list(over):
    assert over.watcher.get("leagues").status == over.phone("Ana").get("leagues").status == 403


@pytest.mark.parametrize("first", ["league.jsonl", "spring.jsonl"])
def test_a_replaced_link_is_dead_in_every_season_and_the_new_one_works(over, night, first):
    old, bens, watch = over.phone("Ana").key, over.phone("Ben").key, over.watcher.key
    night("next -o spring.jsonl")
    assert opens(old, over)
    night(f"open {first}")
    over.commissioner.post(f"revoke:{old}", "phones")
    new = over.phone("Ana").key
    for name in ("league.jsonl", "spring.jsonl"):
        night(f"open {name}")
        assert [opens(key, over) for key in (old, new, bens, watch)] == [False, True, True, True]


def test_a_link_follows_its_person_when_seats_and_names_change(night):
    night("new Ana Ben Cho Dev Eve")
    served = Served()
    keys = {name: served.phone(name).key for name in ("Ana", "Ben", "Cho", "Dev")}
    night(
        "leave Ana",
        "rename Ben Bo",
        "handover Cho Ben",
        "next -o 2.jsonl",
        "rename Dev Di",
        "next -o 3.jsonl",
    )
    assert (served.phone("Bo").key, served.phone("Di").key) == (keys["Ben"], keys["Dev"])
    assert not opens(keys["Ana"], served) and not opens(keys["Cho"], served)


def test_another_leagues_links_open_nothing(over, night):
    keys = [over.phone("Ana").key, over.watcher.key]
    night("new Ana Ben --ledger other.jsonl", "open other.jsonl")
    assert [opens(key, over) for key in keys] == [False, False]


def test_the_links_of_release_2_go_on_working(night):
    shutil.copy(Path(__file__).parents[1] / "data" / "format-2" / "league.jsonl", "league.jsonl")
    old = {"commissioner": "c" * 32, "watch": "w" * 32}
    Path(".league.jsonl.keys").write_text(json.dumps(old))
    served = Served()
    assert (served.commissioner.key, served.watcher.key) == tuple(old.values())
    Path(".huddle.keys").unlink()
    assert Served().commissioner.key != old["commissioner"]


def test_a_league_that_is_not_whole_is_served_with_its_usual_links(night):
    night("new Ana Ben", "score Ana=9")
    keys = [screen.key for screen in (Served().watcher, Served().phone("Ana"))]
    Path("league.jsonl").write_bytes(Path("league.jsonl").read_bytes().splitlines(keepends=True)[0])
    served = Served()
    assert [served.watcher.key, served.phone("Ana").key] == keys
    assert served.phone("Ana").get().status == 422 and "job/ledger%20accept" in served.commissioner.get().html


def test_a_conflicted_copy_stops_the_screens_until_its_questions_are_answered(night):
    night("new Ana Ben Cho Dev")
    shutil.copy("league.jsonl", "other.jsonl")
    night("score Ana=9", "score Ana=7 Dev=8 --ledger other.jsonl")
    night("tokens Cho=1 --note tea", "tokens Cho=1 --note cake --ledger other.jsonl")
    served = Served()
    boss, watcher = served.commissioner, served.watcher
    assert watcher.get("standings").status == 200
    Path("other.jsonl").rename("league 2.jsonl")
    assert watcher.get("standings").status == 422 and "job/ledger%20merge" in boss.get().html
    boss.post("", "job/ledger merge", 422)
    assert 'name="keep"' in boss.post("", "job/ledger merge", 422, keep="").html
    boss.post("", "job/ledger merge", 303, keep="", assume="same")
    assert (night.records["Ana"], night.column("tokens")["Cho"]) == ((1, 0), 4)
    assert watcher.get("standings").status == 200


def test_downloads_come_first_for_the_commissioner_and_bear_the_leagues_name(huddle, served):
    huddle("ledger new Ana Ben --league", "Zoë’s Cup")
    huddle("ledger score Ana=50 Ben=60")
    get = served.commissioner.get
    assert "Zo%C3%AB-s-Cup-recap.txt" in get("files/recap.txt").headers["Content-Disposition"]
    assert get("files/league.html").headers["Content-Disposition"].endswith("-s-Cup.html")
    for who, is_first in ((served.commissioner, True), (served.phone("Ana"), False)):
        assert ("<table" in who.get("standings").html.partition("Downloads")[2]) == is_first
