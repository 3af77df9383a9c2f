"""A tournament on the page, from its set-up to its places."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.browser import LAPTOP, form, sent, tap

TEAMS = ["Owls", "Bats", "Elks", "Foxes", "Hares", "Jays", "Kites", "Lynx"]


def test_eight_teams_play_in_two_pools_for_eight_places(huddle, serve, screen):
    server = serve()
    boss = screen(server.links["commissioner"], LAPTOP)
    boss.get_by_role("link", name="Play Huck + Monster instead").click()
    boss.get_by_role("link", name="Set up a tournament").click()
    boss.get_by_label("Teams").fill("\n".join(TEAMS))
    for label, answer in {"Tables": "4", "Minutes at hand": "180", "First game at": "10:00"}.items():
        boss.get_by_label(label).fill(answer)
    boss.get_by_role("button", name="Show formats").click()
    offered = boss.locator(".formats article")
    expect(offered).to_have_count(3)
    expect(offered.nth(1)).to_contain_text("5 games each")
    expect(offered.nth(1)).to_contain_text("11:40")
    boss.get_by_label("2 pools, semifinals, a final and games for places").check()
    boss.get_by_role("button", name="Start the tournament").click()

    boss.get_by_text("Change the pairings", exact=True).click()
    pairing = form(boss, "pair:")
    pairing.locator("select").nth(1).select_option("Foxes")
    pairing.locator("select").nth(2).select_option("Lynx")
    tap(boss, "Record", pairing)
    assert huddle("ledger status --json").json["schedule"][0][0] == ["Owls", "Foxes"]

    home = server.links["commissioner"]
    wall = screen(home, LAPTOP)
    wall.get_by_role("link", name="Bracket", exact=True).click()
    for week in range(1, 6):
        boss.goto(home)
        for _ in range(4):
            score = form(boss, "final:").first
            boss.get_by_text("Just the final score").first.click()
            sides = sorted(score.locator("label").all_inner_texts(), key=TEAMS.index)
            for side, points in zip(sides, ("5", "4") if week == 2 else ("7", "3"), strict=True):
                score.get_by_label(side).fill(points)
            sent(boss, score.get_by_role("button").click)
        if week < 5:
            sent(boss, form(boss, "onward").get_by_role("button").click)
        if week == 2:
            expect(wall.locator(".pool").first).to_contain_text("5–4")
        if week == 4:
            expect(wall.locator(".tree .tie").last).to_contain_text("Bats")

    status = huddle("ledger status --json").json
    assert status["places"] == TEAMS and status["problems"] == []
    assert huddle("ledger check --json").json["findings"] == []
    expect(wall.locator(".places li")).to_have_text(TEAMS)


def test_formats_that_do_not_fit_say_by_how_much(served):
    asked = {"game": "huddle", "names": ", ".join(TEAMS[:6]), "tables": "1", "time": "60", "minutes": "15"}
    text = served.commissioner.get("setup", query_string=asked).text
    assert "1 h 45 min 45 minutes too long" in text and "Pool A: Owls, Foxes and Hares" in text


@pytest.mark.parametrize(
    ("slip", "named"),
    [({"names": "Owls, Bats"}, "4"), ({"tables": "0"}, "tables"), ({"start": "noon"}, "10:00")],
)
def test_a_slip_in_the_set_up_is_named(served, slip, named):
    shown = served.commissioner.get("setup", query_string={"game": "huck", "names": ", ".join(TEAMS), **slip})
    assert named in shown.text.partition("Choose a format")[2] and "Start the tournament" not in shown.text


def test_a_phone_has_its_next_game_and_a_watcher_the_bracket_and_schedule(huddle, served):
    rules = "--rule pools=2 --rule quarterfinals=true --rule tables=1 --rule start=19:30"
    huddle(f"ledger new {' '.join(TEAMS[:6])} --game huck {rules}")
    huddle("ledger score Foxes=7 Hares=2")
    assert "table 1 at 19:50" in served.phone("Elks").get().text
    text = served.watcher.get("tournament").text
    assert "7–2" in text and text.count("Quarterfinal") == 2 and "pairings" not in text
    assert served.watcher.get("files/schedule.pdf").data.startswith(b"%PDF")


def test_a_game_keeps_its_table_and_time_when_the_better_seed_comes_from_the_second_semifinal(huddle, served):
    rules = "--rule semifinals=true --rule tables=2 --rule start=10:00"
    huddle(f"ledger new {' '.join(TEAMS[:4])} --game huck --weeks 1 {rules}")
    huddle("ledger score Owls=7 Foxes=1 Bats=7 Elks=3")
    huddle("ledger score Owls=2 Foxes=7 Bats=7 Elks=4")
    assert huddle("ledger status --json").json["finalists"] == ["Bats", "Foxes"]
    assert "table 1 at 10:40" in huddle("ledger summary").out.lower()


def test_every_screen_follows_a_huddle_tournament_to_its_end(huddle, served):
    huddle(f"ledger new {' '.join(TEAMS[:7])} --rule pools=2 --rule quarterfinals=true --rule placement=true")
    huddle("ledger draft Owls MIA-QB=3")
    while (status := huddle("ledger status --json").json)["phase"] != "over":
        playing = [
            name for game in status["games"] if game["week"] == status["week"] for name in game["managers"]
        ]
        huddle("ledger score", *(f"{name}={status['week'] + 3 * TEAMS.index(name)}" for name in playing))
        for viewer in (served.commissioner, served.phone("Owls")):
            assert {viewer.get(page).status for page in ("", "tournament", "standings")} == {200}
    assert status["places"] == TEAMS[6::-1]
    assert "Places Kites Jays" in served.watcher.get("tournament").text


@pytest.mark.parametrize(("typed", "time"), [("2pm", "14:00"), ("12:30 PM", "12:30"), ("9.15am", "9:15")])
def test_the_first_game_may_be_timed_by_the_twelve_hour_clock(huddle, served, typed, time):
    huddle("ledger new Owls Bats --game huck --rule tables=1 --rule", f"start={typed}")
    assert f" at {time} " in served.commissioner.get().text


@pytest.mark.parametrize(("rule", "word"), [("tables=2", "Round"), ("semifinals=true", "Week")])
def test_an_afternoon_has_rounds_where_a_season_has_weeks(huddle, served, rule, word):
    huddle(f"ledger new {' '.join(TEAMS[:4])} --game huck --weeks 3 --rule {rule}")
    assert f"{word} 1 of 3" in served.commissioner.get().text
    huddle("ledger score Owls=7 Foxes=2 Bats=7 Elks=3")
    assert f"On to {word.lower()} 2" in served.commissioner.get().text
    assert f"{word} 1 of 3" in served.watcher.get("standings").text


def test_sides_that_have_not_met_are_level_so_far(huddle):
    huddle("ledger new Hawks Foxes Yaks Moose --game huck --rule time_cap=true")
    huddle("ledger score Hawks=7 Moose=4 Foxes=5 Yaks=3")
    shown = huddle("ledger standings").out
    assert shown.count("Level so far") == 4 and "seat order" not in shown


def test_a_phone_gets_no_advice_on_typing_after_the_winning_point(huddle, served):
    huddle("ledger new Owls Bats Elks Foxes --game huck --rule points_to=1")
    said = served.phone("Owls").post("point:1:1:0").notice
    assert "Owls 1, Foxes 0." in said and "next game" not in said


@pytest.mark.parametrize(("game", "is_capped"), [("huck", True), ("huddle", False)])
def test_the_formats_say_that_they_have_a_time_cap(served, game, is_capped):
    text = served.commissioner.get("setup", query_string={"game": game, "names": ", ".join(TEAMS)}).text
    assert ("time cap" in text.partition("Tournament name")[0]) == is_capped


def test_the_pairings_mark_each_teams_pool(huddle, served):
    huddle(f"ledger new {' '.join(TEAMS)} --game huck --rule pools=2")
    text = served.commissioner.get("tournament").text
    assert "Owls · pool A" in text and "Bats · pool B" in text


@pytest.mark.parametrize("game", ["huck", "huddle"])
def test_a_tournament_with_tables_has_rounds_and_never_weeks(huddle, served, game):
    said = [huddle(f"ledger new {' '.join(TEAMS)} --game {game} --rule pools=2 --rule tables=4").out]
    said += [huddle("ledger matchups Owls Foxes Hares Lynx --week 1").out]
    said += [huddle("ledger score Owls=7 Foxes=3 Hares=7 Lynx=5").out, huddle("ledger postpone Bats").out]
    twice = {f"side{n}": "Owls" for n in range(8)}
    said += [served.commissioner.post("pair:2", "week?week=2", status=422, **twice).notice]
    said += [huddle(f"ledger {command}").out for command in ("status", "summary", "standings")]
    pages = ("", "tournament", "standings", "log", "manage", "entry?id=1", "week?week=2")
    said += [served.commissioner.get(page).text for page in pages]
    schedule = PdfReader(io.BytesIO(served.watcher.get("files/schedule.pdf").data))
    said += [page.extract_text() for page in schedule.pages]
    assert "3 rounds" in said[-len(schedule.pages)] and "in round 2" in said[4]
    assert re.findall(r"(?i).{0,30}(?:(?<!-)week \d|\d weeks?\b).{0,30}", "\n".join(said)) == []
