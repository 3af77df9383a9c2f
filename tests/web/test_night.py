"""A night on the page records what the commands would."""

import io
import shutil

import icepool
import pytest

from huddle.reports.table import percent
from support import CASES
from support.served import Served


def log(huddle):
    return huddle("ledger log").out


def step(screen):
    return screen.get().html.partition('aria-current="step"><span>')[2].partition("<")[0]


def test_a_league_starts_on_the_page_with_its_length_and_rules(served, huddle):
    boss = served.commissioner
    assert "Not started" in served.watcher.get().text
    rules = boss.get().values("rule.")
    given = {
        **rules,
        "names": "Ana\r\nBo Peep\r\nCho\r\nDev",
        "length": "weeks",
        "count": "2",
        "deck": "none",
    }
    assert (
        "Two are called Ana" in boss.post("start:huddle", status=422, **{**given, "names": "Ana\nAna"}).notice
    )
    boss.post("start:huddle", status=303, **{**given, "rule.draft_tokens": "30"})
    status = huddle("ledger status --json").json
    assert len(status["schedule"]) == 2 and status["standings"][1]["manager"] == "Bo Peep"
    assert "Tokens: Ana 28" in boss.post("pick", card="mia qb", stars=5, seat=1, price=2).notice
    assert "MIA-QB (5 stars)" in log(huddle)


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_the_sample_is_half_played_and_leaves_no_ledger(served, game, tmp_path):
    served.commissioner.post(f"sample:{game}", status=303)
    assert "nothing is kept" in served.commissioner.get().text and "Week" in served.watcher.get().text
    served.commissioner.post("leave-sample", status=303)
    assert "Start a league" in served.commissioner.get().text and not list(tmp_path.glob("*.jsonl"))


def test_a_pick_sent_twice_counts_once_and_a_forbidden_one_can_be_forced(huddle, served):
    huddle("ledger new Ana Ben")
    boss, pick = served.commissioner, {"card": "MIA-QB", "seat": 1, "price": 6, "_token": "a"}
    assert "14 tokens 8 open" in boss.post("pick", **pick).text
    boss.post("pick", **pick)
    assert "Ana" in served.phone("Ana").post("pick", status=422, **pick).notice
    assert log(huddle).count("drafts") == 1
    dear = {"card": "CHI-QB", "seat": 1, "price": 15}
    assert "record it anyway" in boss.post("pick", status=422, **dear).notice
    assert "anyway" not in served.phone("Ana").post("pick", status=422, **dear).notice
    assert "forced" in boss.post("pick", force="1", **dear).notice


def test_news_goes_in_any_order_and_asks_its_holder(drafted, huddle):
    assert "Laundry Day" in drafted.commissioner.post("news:1:0", card="T03").text
    drafted.phone("Dev").post("news:1:4", card="P01")
    ana = drafted.phone("Ana")
    asked = ana.post("news:1:1", status=422, card="choice +1").notice
    assert "must choose the player" in asked and asked.count("MIA-WR") == 1  # on its button alone
    assert "It falls on Ana’s" in ana.post("news:1:1", card="choice +1", chosen='"MIA-WR"').text
    assert "entered already" in ana.post("news:1:1", status=409, card="P05").notice
    assert huddle("ledger dice --json").json["managers"]["Ana"]["slots"]["WR"]["news"] == 1


def test_the_step_follows_the_commissioner_the_terminal_and_undo(drafted, huddle):
    boss = drafted.commissioner
    assert step(boss) == "News"
    huddle("ledger waiver Ana DEN-K=1")
    assert step(boss) == "Waivers"
    boss.send("step:1:News")
    assert step(Served().watcher) == "News"
    boss.send("undo")
    assert step(boss) == "Waivers"
    huddle("ledger score Ben=20")
    assert step(boss) == "Dice"
    assert "Undone: week 1: Ben 20" in boss.send("undo").notice


def test_claims_go_in_order_after_a_coin(drafted, huddle):
    boss = drafted.commissioner
    drafted.commissioner.send("step:1:Waivers", sure="yes")
    drafted.phone("Ana").post("waiver:1", card="DEN-RB", price=2, drop="CHI-RB")
    boss.send("step:1:Claims")
    assert not any(form.startswith("claim") for form in drafted.phone("Ben").get().forms)
    said = drafted.phone("Ben").send("coin").notice.partition("says: ")[2].partition(".")[0]
    first, second, third = (name for name in said.split(", then ") if name != "Ana")
    assert drafted.phone(second).get().forms == drafted.phone("Ana").get().forms == []
    drafted.phone(first).send("pass")
    drafted.phone(second).send("claim", card="CHI-RB")
    assert f"{second} claims" in log(huddle) and drafted.phone(third).get().forms == []


def test_lineups_stack_dice_and_trades(drafted, huddle):
    ana, boss = drafted.phone("Ana"), drafted.commissioner
    slots = ana.get("side").values()
    assert "the commissioner records it" in ana.get("side").text
    ana.send("lineup", "side", **{**slots, "FLEX": "CHI-RB"})
    ana.send("stack", "side", stack0="MIA-WR")
    boss.post("trade:1:2:3", "side?seat=2", cards2=["SEA-K"], tokens3="2")
    dice = huddle("ledger dice --json").json["managers"]
    assert dice["Ana"]["slots"]["FLEX"]["player"] == "CHI-RB" and dice["Ana"]["slots"]["WR"]["stack"] == 1
    assert dice["Cho"]["slots"]["K"]["player"] == "SEA-K" and "Cho gives 2 tokens" in log(huddle)
    ana.send("stack", "side", stack0="auto")
    assert "where they count most" in " ".join(log(huddle).split())


def test_positions_add_up_to_one_score_and_the_chance_is_exact(drafted, huddle):
    drafted.commissioner.send("step:1:Dice", sure="yes")
    ana, dice = drafted.phone("Ana"), huddle("ledger dice --json").json["managers"]
    assert "whole number" in ana.post("roll:1:1:QB", status=422, points="x").notice
    assert "5 dice" in ana.post("roll:1:1:QB", status=422, points=77).notice
    ana.post("roll:1:1:QB", points=77, sure="yes")
    ana.post("roll:1:1:QB", status=409, points=7)
    ana.send("back", "change?week=1&seat=1&part=QB")
    shown = ana.post("roll:1:1:QB", points=5)
    own = 5 + (dice["Ana"]["dice"] - dice["Ana"]["slots"]["QB"]["dice"]) @ icepool.d6
    lead = own - dice["Dev"]["dice"] @ icepool.d6  # neither has a bench, so a tie is even
    assert f"Ana 5 {percent(float(lead.probability('>', 0) + lead.probability(0) / 2))} to win" in shown.text
    assert "Ana" not in log(huddle).partition("draft is over")[2]
    ana = Served().phone("Ana")
    ana.post("roll:1:1:RB", points=9)
    ana.post("roll:1:1:WR", points=6)
    assert points_for(huddle)["Ana"] == (0, 20) and "QB 5, RB 9, WR 6" in log(huddle)


def at_the_prompt(huddle, monkeypatch, *answers):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
    return huddle("ledger play").out


def rolled(served, name, seat, **slots):
    if step(served.commissioner) != "Dice":
        served.commissioner.send("step:1:Dice", sure="yes")
    for slot, points in slots.items():
        served.phone(name).post(f"roll:1:{seat}:{slot}", points=points)


def test_a_score_that_is_struck_out_takes_its_rolls_with_it(drafted, huddle):
    rolled(drafted, "Ana", 1, QB=15, RB=10, WR=7)
    huddle("ledger void", str(huddle("ledger log --json").json["entries"][-1]["id"]))
    assert drafted.phone("Ana").get().form("roll") == "roll:1:1:QB"


def test_the_prompt_goes_by_position_once_a_phone_has_begun(drafted, huddle, monkeypatch):
    rolled(drafted, "Dev", 4, QB=4)
    assert "Ana 12 v Dev 4: " in at_the_prompt(huddle, monkeypatch, 12, 5, 5)
    assert "Recorded: week 1: Ana 40" in at_the_prompt(huddle, monkeypatch, "totals", 40)


@pytest.mark.parametrize(
    "command",
    [
        "news Ana=K:+1",
        "news MIA:-1",
        "waiver Ana DEN-K=1",
        "trade Ana=MIA-QB Ben=SEA-K",
        "lineup Ana FLEX=CHI-RB",
    ],
)
def test_a_first_roll_closes_a_managers_week(drafted, huddle, command):
    rolled(drafted, "Ana", 1, QB=15)
    before = log(huddle)
    huddle(f"ledger {command}", code=1)
    assert log(huddle) == before
    huddle("ledger waiver Ben SEA-TE=1")
    drafted.commissioner.send("step:1:Waivers")
    assert drafted.phone("Ana").get().forms == drafted.phone("Ana").get("side").forms == []
    assert drafted.phone("Ben").get().forms == ["waiver:1"]


def test_a_score_whose_last_position_loses_its_dice_is_finished_with_a_nought(drafted, huddle):
    rolled(drafted, "Ana", 1, QB=15, RB=10)
    huddle("ledger news Ana=WR:out --force")
    assert "Ana 25 (QB 15, RB 10, WR 0" in drafted.phone("Ana").send("roll", points=0).notice


def test_undo_at_the_prompt_asks_again_before_it_takes_back_a_phones_roll(drafted, huddle, monkeypatch):
    def answers():
        yield "totals"
        yield "Ben 30"
        drafted.phone("Ana").post("total:1:1", points=15)
        yield "undo"
        assert drafted.commissioner.get().form("undo") == "undo:12"
        yield from ("undo", "quit")

    typed = answers()
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    run = huddle("ledger play")
    assert (
        "Ana 15" in run.err and "Undone: week 1: Ana 15" in run.out and "Undone: week 1: Ben" not in run.out
    )


def test_one_roll_is_changed_by_its_owner_and_the_others_stay(drafted, huddle):
    rolled(drafted, "Ana", 1, QB=15, RB=10)
    ana, quarterback = drafted.phone("Ana"), "change?week=1&seat=1&part=QB"
    assert drafted.phone("Dev").get(quarterback).forms == []
    ana.send("change", quarterback, points=16)
    assert "Ana 33 (QB 16, RB 10, WR 7" in ana.send("roll", points=7).notice
    huddle("ledger score Dev=32 Ben=9 Cho=8")
    assert "Dev beats Ana 32–31" in ana.send("change", quarterback, points=14).notice
    assert "32–31" in ana.get("log").text and "33–32" in ana.get("log").text
    drafted.commissioner.send("onward")
    assert ana.get(quarterback).forms == [] and drafted.commissioner.get(quarterback).form("change")


def test_each_side_of_a_game_shows_and_changes_its_own_rolls(drafted, huddle):
    huddle("ledger score Ana=15,10,7,0,0,0,0 Dev=4,0,0,0,0,3,0")
    drafted.phone("Dev").send("change", "change?week=1&seat=4&part=K", points=2)
    assert "Dev 6 (QB 4, RB 0" in " ".join(log(huddle).split())
    assert 'aria-label="Dev, QB: 4"' in drafted.phone("Dev").get().html


def test_a_manager_cannot_move_the_table_and_the_result_stays(drafted, huddle):
    ana, boss = drafted.phone("Ana"), drafted.commissioner
    ana.post("roll:1:1:QB", "game?week=1&seat=1", 409, points=9)
    assert "Ben’s and Cho’s" in boss.send("onward", status=422).notice and step(boss) == "News"
    huddle("ledger score Ana=20 Dev=10 Ben=9 Cho=8")
    assert "Week 1: the result" in ana.get().text and ana.get().forms == ana.get("side").forms == []
    boss.send("onward")
    assert ana.get().forms == ["news:2:1"]


def test_an_answer_that_arrives_twice_counts_once_and_only_in_its_season(huddle, served):
    huddle("ledger new Owls Foxes --game huck")
    owls = served.phone("Owls")
    owls.post("point:1:1:0", status=409, _season="another")
    first = owls.post("point:1:1:0", _token="a").notice
    served.commissioner.send("undo")
    assert owls.post("point:1:1:0", _token="a").notice == first and owls.get().form("point") == "point:1:1:0"


def test_boxed_news_is_told_by_whom_where_and_what(huddle, served):
    huddle("ledger new Ana Ben --deck none")
    huddle("ledger draft Ana CHI-QB:4=2")
    huddle("ledger draft Ben GB-K:3=2")
    huddle("ledger start")
    boss = served.commissioner
    assert "CHI" in boss.post("news:1:0", status=422, card="Bears -1").notice
    boss.post("news:1:0", card="NYJ", what="+1")
    boss.send("undo")
    boss.post("news:1:0", where="CHI", what="-1")
    served.phone("Ana").post("news:1:1", status=422, whom="opponent", what="-2")
    served.phone("Ana").post("news:1:1", whom="opponent", where="K", what="-2")
    served.phone("Ben").post("news:1:2", whom="self", where="QB", what="tokens+2")
    dice = huddle("ledger dice --json").json["managers"]
    assert (dice["Ana"]["dice"], dice["Ben"]["dice"]) == (3, 1) and "2 tokens" in log(huddle)


def test_the_draft_says_when_the_deck_is_too_small(huddle, served):
    huddle("ledger new A B C D E F --deck", CASES / "rulebook-deck.yaml")
    assert "too small" in served.commissioner.get().text
    huddle("ledger set --deck default")
    assert "too small" not in served.commissioner.get().text


def test_a_phone_has_its_next_game_and_the_night_leads_through_a_bracket(huddle, served):
    rules = "--rule quarterfinals=true --rule tables=2 --rule start=10:00 --rule time_cap=true"
    huddle(f"ledger new A B C D E --game huck --weeks 1 {rules}")
    boss, rounds = served.commissioner, []
    assert "Table 1 at 10:00" in served.phone("B").get().text
    while "is the champion" not in (shown := boss.get()).text:
        if any(form.startswith("onward") for form in shown.forms):
            rounds.append(boss.send("onward").html.partition("<h1>")[2].partition("<")[0])
        else:
            boss.send("point")
            boss.send("cap", sure="yes")
            if not rounds and "the result" in (resting := served.phone("A").get().text):
                assert "Your next game" in resting
    assert rounds == ["The quarterfinals", "The semifinals", "The final"]


def test_a_score_that_release_2_left_half_rolled_goes_on(served, tmp_path):
    stored = CASES.parent / "format-2" / "half-rolled"
    shutil.copy(stored / "league.jsonl", tmp_path)
    shutil.copy(stored / "notes.json", tmp_path / ".league.jsonl.night")
    assert "Last roll: QB 12" in served.phone("Ana").get().text
    assert "Ana 17 (QB 12, RB 0, WR 5" in served.phone("Ana").send("roll", points=5).notice


def test_a_board_shows_teams_and_stacks(drafted):
    assert "MIA ×2 QB MIA" in drafted.watcher.get("rosters").text


def test_a_tie_goes_to_the_benches_and_then_to_one_die(served, huddle):
    huddle("ledger new Ana Ben Cho Dev")
    huddle("ledger score Ana=20 Dev=20 Ben=9 Cho=8")
    for stage, rolls in enumerate([(3, 3), (2, 5)]):
        served.phone("Ana").post(f"rolloff:1:1:{stage}", points=rolls[0])
        said = served.phone("Dev").post(f"rolloff:1:4:{stage}", points=rolls[1])
    assert points_for(huddle)["Dev"] == (1, 20) and "Week 1: the result" in said.text


def test_a_postponed_game_is_played_later_from_its_own_page(drafted, huddle):
    boss, game = drafted.commissioner, "game?week=1&seat=2"
    boss.send("postpone", game)
    huddle("ledger score Ana=20 Dev=10")
    assert "Play it now" in boss.send("onward").text and step(boss) == "News"
    drafted.phone("Ben").post("total:1:2", game, points=12)
    assert "Week 1: Cho beats Ben 15–12" in drafted.phone("Cho").post("total:1:3", game, points=15).notice
    assert step(boss) == "News"


def test_members_and_settings_change(drafted, huddle):
    boss = drafted.commissioner
    boss.post("join", "manage", name="Eve")
    assert "Draft cards for Eve" in drafted.phone("Eve").get().text
    own = drafted.phone("Eve").get("side")
    assert "20 tokens" in own.text and 'value="12"' in own.html
    drafted.phone("Eve").post("pick", "side", card="DEN-RB", price=3)
    boss.post("leave", "manage", seat=3)
    boss.post("settings", "manage", **{**boss.get("manage").values(), "length": "weeks", "count": "6"})
    status = huddle("ledger status --json").json
    assert status["left"] == ["Cho"] and len(status["schedule"]) == 6 and "Eve drafts" in log(huddle)


def test_an_entry_is_corrected_and_its_conflict_settled(drafted, huddle):
    boss = drafted.commissioner
    huddle("ledger waiver Ana DEN-K=11")
    assert "Conflict" in boss.post("fix:1", "entry?id=1", card="MIA-QB", seat=1, price=9).notice
    assert "To look at" in boss.get().text and "To look at" not in drafted.watcher.get().text
    boss.send("accept", "entry?id=11")
    assert huddle("ledger status --json").json["problems"] == []
    huddle("ledger score Ana=20 Dev=10")
    assert "Dev beats Ana 25–20" in boss.send("fix", "entry?id=15", Total=25).notice


def test_numbers_open_their_reasons(drafted, huddle):
    huddle("ledger news T03")
    why = drafted.watcher.get
    assert "(MIA-QB) -3 17" in why("why?topic=tokens&seat=1&week=0").text
    assert "T03 -1" in why("why?topic=dice&seat=3&week=1").text
    huddle("ledger score Ana=20 Dev=10")
    assert "1 Dev Win 20 10" in why("why?topic=wins&seat=1&week=0").text


def test_a_page_hears_only_of_changes(drafted, huddle):
    watcher = drafted.watcher
    known = {"X-Version": watcher.get().version}
    assert watcher.get(headers=known).status == 204
    huddle("ledger news T03")
    assert "Laundry Day" in watcher.get(headers=known).text


def test_downloads_and_pictures_are_what_they_say(drafted, huddle):
    huddle("ledger score Ana=20 Dev=10 Ben=9 Cho=8")
    get = drafted.watcher.get
    assert get("files/league.xlsx").data[:2] == b"PK" and get("files/recap.png").data[1:4] == b"PNG"
    assert get("files/recap.txt").html.split() == huddle("ledger summary").out.split()
    assert get("card?id=T03").data[8:12] == b"WEBP" and get("card?id=T03").data != get("card?id=MIA-QB").data


def test_in_huck_a_point_is_one_tap_and_counts_once(huddle, served):
    huddle("ledger new Owls Foxes --game huck --rule game=scrimmage --weeks 1")
    owls, foxes = served.phone("Owls"), served.phone("Foxes")
    foxes.send("pull")
    assert "A hold for Owls" in owls.post("point:1:1:0").notice
    served.commissioner.post("point:1:1:0", status=409)
    foxes.post("point:1:1:1", status=403)
    served.commissioner.send("fix", "entry?id=2", seat=2)
    assert "Foxes 1, Owls 0" in owls.get().text
    foxes.send("point")
    assert "Foxes is the champion" in foxes.send("point").text


@pytest.mark.parametrize(
    ("waited", "order"), [(60, "Owls Foxes Foxes"), (30, "Foxes Owls Foxes"), (10, "Foxes Foxes Owls")]
)
def test_a_point_that_waited_for_a_connection_goes_where_it_was_tapped(huddle, served, waited, order):
    """The Foxes' points were tapped 40 and 20 seconds ago, and waited too."""
    huddle("ledger new Owls Foxes --game huck --weeks 1")
    owls, foxes = served.phone("Owls"), served.phone("Foxes")

    def scorers():
        return " ".join(
            ["Owls", "Foxes"][seat - 1] for seat in served.folder.live.ledger().season.tallies[0].scorers
        )

    foxes.send("point", _waited=40)
    foxes.send("point", _waited=20)
    owls.post("point:1:1:0", _waited=waited)
    assert scorers() == order
    foxes.post("point:1:2:2")
    assert scorers() == f"{order} Foxes"
    huddle("ledger undo")
    huddle("ledger undo")
    assert scorers() == "Foxes Foxes"


def test_a_game_that_is_begun_early_says_its_week(huddle, served):
    huddle("ledger new Owls Foxes Herons Otters --game huck")
    assert "Week 2" not in served.watcher.get().text
    huddle("ledger point Owls --week 2")
    assert "<h3>Week 2</h3>" in served.watcher.get().html


def test_the_referee_rules_as_the_command_does(huddle, served):
    huddle("ledger new Owls Foxes --game huck")
    ask = served.watcher.get
    ruled = ask("tool?throw=12&mark=10&intercept=7&intercept2=12&catch=8&challenge=9").text
    said = huddle("ledger upcall throw=12 mark=10 intercept=7,12 catch=8 challenge=9 --json").json["reasons"]
    assert "Turnover" in ruled and all(line in ruled for line in said)
    complete = huddle("ledger upcall mark intercept intercept --json").json["complete"]
    assert f"complete {complete:.1%}" in ask("tool?marks=1&intercepts=2&challenges=0").text
    assert "must be a whole number" in ask("tool?throw=-3").text


def test_the_next_season_keeps_cards_and_links_and_joins_the_history(drafted, huddle):
    huddle("ledger score Ana=20 Dev=10")
    boss, ana = drafted.commissioner, drafted.phone("Ana")
    boss.send("next", "manage", 303, league="Second", **{"1": ["MIA-QB"]})
    assert "16 tokens" in ana.get("side").text and "Second" in boss.get().text
    assert "Ana drafts Rex Calloway" in huddle("ledger log --ledger league-2.jsonl").out
    assert "played in Second" in boss.get("history").text and ana.get("history").status == 403


def test_a_ledger_edited_under_the_page_is_replayed_anew(drafted, huddle, tmp_path):
    boss, ledger = drafted.commissioner, tmp_path / "league.jsonl"
    assert "Ana 21" in boss.send("total", "game?week=1&seat=1", points=21).text
    boss.send("total", "game?week=1&seat=1", points=10)
    ledger.write_bytes(ledger.read_bytes().replace(b'"points":21', b'"points":5'))
    assert "Dev beats Ana 10–5" in boss.get("why?topic=score&seat=1&week=1").text


def test_empty_benches_go_straight_to_single_dice(drafted, huddle):
    huddle("ledger score Ana=20 Dev=20 Ben=9 Cho=8")
    assert "0 dice" not in drafted.phone("Ana").get().text
    drafted.phone("Dev").post("rolloff:1:4:1", points=5)
    said = drafted.phone("Ana").post("rolloff:1:1:1", points=2)
    assert "5 to 2" in said.notice and points_for(huddle)["Dev"] == (1, 20)
    assert huddle("ledger check --json").json["findings"] == []


def test_news_that_cancels_out_is_shown(drafted):
    drafted.commissioner.post("news:1:0", card="MIA -1")
    drafted.phone("Ana").post("news:1:1", card="QB +1")
    drafted.commissioner.send("step:1:Dice", sure="yes")
    assert "-1 and +1 News" in drafted.phone("Ana").get().text


def test_house_rules_are_in_words(huddle, served):
    huddle("ledger new Ana Ben Cho Dev --rule semifinals=true --rule final_ties=points")
    text = served.commissioner.get("manage").text
    assert "semifinals: yes" in text and "is settled: most points scored." in text
    assert "The benches roll off" in text and "=" not in text.partition("Settings")[2]


def test_a_checkouts_cards_are_not_offered_as_ones_own(served, tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "sample-season.yaml").touch()
    assert "My own: cards" in served.commissioner.get().text
    (tmp_path / "cli" / "huddle").mkdir(parents=True)
    assert "My own" not in served.commissioner.get().text


def test_the_commissioners_screens_name_no_option_of_a_command(drafted):
    for page in ("", "phones", "manage", "standings", "leagues", "import"):
        shown = drafted.commissioner.get(page)
        assert shown.status == 200 and "--" not in shown.text, page


def test_a_deck_is_offered_by_its_name_and_only_for_its_game(served, tmp_path):
    (tmp_path / "us.yaml").write_text("name: The Okafors\nextends: default\n", "utf-8")
    (tmp_path / "park.yaml").write_text("team: {players: 5}\n", "utf-8")
    assert "The Okafors" in served.commissioner.get("start").text
    other = served.commissioner.get("start?game=huck").html
    assert "./park.yaml" in other and "us.yaml" not in other


def two_teams_at(huddle, served, owls, foxes, rules=""):
    """A game to 3 whose points so far were tapped a minute ago."""
    huddle(f"ledger new Owls Foxes --game huck --weeks 2 --rule game=scrimmage {rules}")
    for name, points in (("Owls", owls), ("Foxes", foxes)):
        for _ in range(points):
            served.phone(name).send("point", _waited=60)
    return served.phone("Owls"), served.phone("Foxes")


def points_for(huddle):
    rows = huddle("ledger status --json").json["standings"]
    return {row["manager"]: (row["wins"], row["points_for"]) for row in rows}


@pytest.mark.parametrize(
    ("had", "result"), [(1, {"Owls": (0, 2), "Foxes": (1, 3)}), (2, {"Owls": (1, 3), "Foxes": (0, 2)})]
)
def test_a_point_tapped_before_the_game_ended_counts_and_may_win_it(huddle, served, had, result):
    owls, foxes = two_teams_at(huddle, served, had, 2)
    foxes.send("point")
    served.commissioner.send("onward")
    owls.post(f"point:1:1:{had}", _waited=30)
    assert points_for(huddle) == result and huddle("ledger check --json").json["findings"] == []
    huddle("ledger undo")
    assert points_for(huddle) == {"Owls": (0, had), "Foxes": (1, 3)}


def test_a_point_tapped_after_the_game_ended_is_refused(huddle, served):
    owls, foxes = two_teams_at(huddle, served, 2, 2)
    foxes.send("point", _waited=40)
    owls.post("point:1:1:2", status=422, _waited=30)
    owls.post("point:1:1:2", status=409)
    assert points_for(huddle)["Foxes"] == (1, 3)


def test_a_point_tapped_before_time_was_called_is_kept_and_put_to_the_commissioner(huddle, served):
    owls, foxes = two_teams_at(huddle, served, 1, 2, "--rule time_cap=true")
    foxes.send("cap", sure="yes")
    owls.post("point:1:1:1", _waited=30)
    assert "do not fit" in served.commissioner.get().text
    assert "Owls 2" in served.commissioner.get("log").text.partition("Every entry")[0]


def test_a_late_entry_for_a_manager_who_has_begun_to_roll_is_refused(drafted):
    rolled(drafted, "Ana", 1, QB=15)
    drafted.commissioner.post("waiver:1", "week?week=1", 422, card="DEN-K", seat=1, price=1)


def test_a_trade_is_added_to_a_week_that_was_played(drafted, huddle):
    huddle("ledger score Ana=20 Dev=10 Ben=9 Cho=8")
    boss = drafted.commissioner
    page = next(link for link in boss.get("week?week=1").links if "side?seat=2" in link).split("/")[-1]
    boss.post("trade:1:2:3", page, cards2=["SEA-K"], force="")
    assert huddle("ledger dice --week 1 --json").json["managers"]["Cho"]["slots"]["K"]["player"] == "SEA-K"
    assert drafted.phone("Ben").get(page).forms == []


@pytest.mark.parametrize(
    "command",
    [
        "news Ana=P01",
        "waiver Ana DEN-K=1 --drop CHI-RB",
        "trade Ana=MIA-WR,1 Ben=SEA-K",
        "tokens Cho=-2 --note tea",
        "lineup Ana FLEX=CHI-RB",
        "stack Ana MIA-WR",
    ],
)
def test_a_correction_is_filled_in_with_what_its_entry_says(drafted, huddle, command):
    huddle(f"ledger {command}")
    old = huddle("ledger log --json").json["entries"][-1]
    page = f"entry?id={old['id']}"
    drafted.commissioner.send("fix", page, **drafted.commissioner.get(page).values())
    new = huddle("ledger log --json").json["entries"][-1]
    assert new["text"] == old["text"] and new["id"] > old["id"]
