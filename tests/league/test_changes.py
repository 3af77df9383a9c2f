"""Absences, newcomers and semifinals. The values are worked out from the rulings."""

import json
import shutil
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from huddle.app.league import League
from huddle.games.forms import AddNote
from huddle.league.stage import Stage
from support import CASES
from support.night import says

EIGHT = [
    "new Ana Ben Cho Dev Eve Fay Gil Hal --rule semifinals=true --rule third_place=true",
    "score Ana=100 Hal=90 Ben=95 Gil=85 Cho=80 Fay=105 Dev=99 Eve=98",
    "postpone Cho",
    "score Hal=110 Eve=70 Fay=88 Dev=88 Ana=92 Ben=97",
    "rolloff Fay=9 Dev=12",
    "leave Hal",
    "score Cho=90 Ana=104 Dev=86 Gil=91 Eve=93 Fay=102",
    "join Ivy",
    "score Ivy=96 Fay=94 Gil=82 Eve=89 Ana=108 Dev=87 Ben=100 Cho=79",
    "handover Dev Jo",
    "cancel Fay",
    "score Cho=84 Ivy=103 Jo=106 Ben=90 Eve=77 Ana=95",
    "score Ivy=81 Gil=83 Ana=85 Fay=107 Ben=98 Eve=92 Cho=97 Jo=109",
    "score Jo=78 Ivy=99 Eve=100 Cho=96 Fay=91 Ben=89 Gil=80 Ana=94",
    "score Gil=75 Cho=101 --week 2",
    "score Ana=90 Ivy=95 Fay=99 Ben=88",
    "score Fay=100 Ivy=101 Ana=93 Ben=92",
]
EIGHT_STANDINGS = [  # tokens: one for each week that was left on joining, and one for each loss
    ("Ana", 5, 2, 678, 628, 9),
    ("Fay", 4, 2, 587, 531, 9),
    ("Ben", 4, 2, 569, 545, 9),
    ("Ivy", 3, 1, 379, 339, 5),
    ("Jo", 4, 3, 653, 671, 10),
    ("Gil", 2, 4, 496, 546, 11),
    ("Eve", 2, 5, 619, 682, 12),
    ("Cho", 1, 6, 627, 696, 13),
    ("Hal", 1, 1, 200, 170, 8),
]


def rows(status):
    keys = ("manager", "wins", "losses", "points_for", "points_against", "tokens")
    return [tuple(row[key] for key in keys) for row in status["standings"]]


def test_a_season_of_eight_through_commands_and_through_its_dump(night):
    night(*EIGHT[:14])
    waiting = night.status
    assert waiting["postponed"] == [{"week": 2, "managers": ["Cho", "Gil"]}]
    assert (waiting["phase"], waiting["semifinals"]) == ("season", [])
    assert says(night.refuses("score Ana=90 Ivy=95 --week semifinal"), "wait", "postponed")
    night(EIGHT[14])
    assert night.status["phase"] == "semifinal"
    night(*EIGHT[15:])
    Path("season.yaml").write_text(night("dump").out, "utf-8")
    night("import season.yaml --ledger again.jsonl")
    for status in (night.status, night("status --json --ledger again.jsonl").json):
        assert rows(status) == EIGHT_STANDINGS
        assert status["semifinals"] == [["Ana", "Ivy"], ["Fay", "Ben"]]
        assert [status[key] for key in ("phase", "finalists", "champion", "third", "left", "problems")] == [
            *("over", ["Fay", "Ivy"], "Ivy", "Ana", ["Hal"], [])
        ]
        assert [len(week) for week in status["schedule"]] == [4, 4, 3, 4, 4, 4, 4]
        assert ["Dev", "Eve"] in status["schedule"][0] and ["Jo", "Ben"] in status["schedule"][4]
    before = Path("league.jsonl").read_bytes()
    night("import season.yaml")
    assert Path("league.jsonl").read_bytes() == before


def test_undo_walks_back_through_every_change(night):
    seen = [night(line, "status --json").json for line in EIGHT]
    for earlier in reversed(seen[:-1]):
        assert night("undo", "status --json").json == earlier


@pytest.fixture
def four(night):
    night("new Ana Ben Cho Dev")
    return night


def test_at_a_terminal_a_score_that_passes_over_an_open_week_is_asked_about(four, monkeypatch):
    four("score Ana=69 Dev=80")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("huddle.commands.terminal.ask", lambda prompt: "1")
    four("score Ana=96")
    assert (four.records["Ana"], four.column("points_for")["Ana"]) == ((1, 0), 96)


def test_a_manager_who_hands_over_in_a_later_week_still_scores_under_their_name(night):
    Path("s.yaml").write_text("managers: [Ana, Ben]\nmembers: [{handover: Ben, to: Fay, week: 3}]")
    night("import s.yaml", "score Ana=1 Ben=2")
    assert night.records == {"Fay": (1, 0), "Ana": (0, 1)}


def test_a_forfeit_ahead_does_not_move_the_current_week(night):
    night("new Ana Ben Cho Dev --weeks 6", "draft Ana MIA-QB=6")
    night(*(f"score Ana=9{week} Ben=80 Cho=70 Dev=60" for week in range(3)), "forfeit Cho --week 5")
    assert "week 4" in night("waiver Ana SEA-K=1").out
    assert night("dice --json").json["week"] == night.status["week"] == 4


def test_a_champion_leaves_no_next_step(night):
    night("new Ana Ben Cho Dev --weeks 2", "score Ana=90 Dev=80 Ben=90 Cho=80")
    reply = night("score Dev=90 Cho=80 Ana=90 Ben=80", "score Ana=99 Ben=90 --week final --force").out
    assert "Ana is the champion" in reply and "Next" not in reply
    assert night.status["rolloffs_due"] == []


@pytest.mark.parametrize(
    ("scores", "warned"), [("Ana=900 Dev=8", ["900", "8"]), ("Ana=96 Dev=9", ["9"]), ("Ana=140 Dev=55", [])]
)
def test_a_score_that_no_likely_roster_rolls_gets_a_warning(four, scores, warned):
    lines = four(f"score {scores}").err.splitlines()
    assert len(lines) == len(warned)
    assert all(f" {points} " in line for points, line in zip(warned, lines, strict=True))


def test_a_rout_in_a_league_of_low_scores_gets_no_warning(night):
    assert night.huddle("ledger import", CASES / "six-nations-2025.csv").err == ""
    assert night.status["problems"] == []


def test_a_new_team_that_is_nearly_a_known_one_needs_force(night, huddle):
    night("new Ana Ben --deck none")
    assert "MIA" in huddle("ledger draft Ana MIA-QB:4=6 MAI-WR:3=2", code=1).err
    night("draft Ana MIA-QB:4=6 MAI-WR:3=2 --force")
    assert huddle("ledger draft Ben", "Kansas City-QB:5=3").err == ""
    assert "MIA" in huddle("ledger news Bears:-1", code=1).err
    night("news Miami:-1")
    assert night.slot("Ana", "QB")["news"] == -1


def test_a_news_card_that_is_typed_twice_counts_once(drafted, huddle):
    before = drafted("news T01", "dice --json").json
    huddle("ledger news T01", code=1)
    assert drafted("dice --json").json == before


@pytest.mark.parametrize(
    "line", ["trade Dev=CHI-TE Ana=MIA-TE", "lineup Ana FLEX=empty", "news Dev=opponent:QB:-1", "news SEA:-1"]
)
@pytest.mark.parametrize("whole", [True, False])
def test_a_manager_s_first_roll_closes_their_week(drafted, huddle, line, whole):
    if whole:
        drafted("score Ana=80")
    else:
        league = League.open(Path("league.jsonl"))
        league.notes.write(league.read(), [AddNote("roll:1:1:QB", 14)])
    before = Path("league.jsonl").read_bytes()
    assert "Ana" in huddle(f"ledger {line}", code=1).err
    assert Path("league.jsonl").read_bytes() == before
    drafted("lineup Dev FLEX=empty", "news Dev=QB:+1", f"{line} --force")


def test_a_postponed_game_keeps_its_week_and_needs_it_named(drafted):
    drafted("news T01", "postpone Ana", "score Ben=80 Cho=70")
    then = drafted.dice("Ana")
    assert drafted.status["week"] == 2
    drafted("claim Ana SEA-QB --force")
    assert drafted.dice("Ana") == then
    assert "was postponed in week 1" in drafted.refuses("score Ana=60 Dev=70")
    drafted("score Ana=60 Dev=70 --week 1")
    assert (drafted.records["Dev"], drafted.status["postponed"]) == ((1, 0), [])


def test_a_cancelled_game_is_no_win_loss_points_or_token(four):
    four("score Ana=90", "cancel Dev", "score Ben=80 Cho=70")
    assert rows(four.status)[1:3] == [("Ana", 0, 0, 0, 0, 3), ("Dev", 0, 0, 0, 0, 3)]
    assert "is cancelled" in four.refuses("score Dev=80 --week 1")


def test_postpone_typed_twice_does_not_put_off_the_next_week(four):
    four("score Ana=90 Dev=80", "postpone Cho")
    four.refuses("postpone Cho")
    assert four.status["postponed"] == [{"week": 1, "managers": ["Ben", "Cho"]}]


@pytest.mark.parametrize(("rule", "ben", "cho"), [("bye", (0, 1), (1, 0)), ("forfeit", (0, 1), (1, 2))])
def test_a_leaver_is_last_and_cannot_qualify(night, rule, ben, cho):
    night(f"new Ana Ben Cho Dev --rule leaver={rule}", "draft Cho MIA-QB=6")
    night("score Ana=90 Dev=80 Ben=20 Cho=21", "leave Cho", "waiver Ana MIA-QB=1")
    assert (night.records["Ben"], night.records["Cho"], list(night.records)[-1]) == (ben, cho, "Cho")
    night("score Ana=90 Ben=80", "score Ben=70 Dev=80")
    assert night.status["finalists"] == ["Ana", "Dev"]
    assert night.records["Ana"] == ((3, 0) if rule == "forfeit" else (2, 0))


def test_a_joiner_drafts_from_what_nobody_holds_and_is_paid_for_the_weeks_left(night):
    night("new Ana Ben Cho Dev Eve", "draft Ana MIA-QB=6", "score Ben=90 Eve=80 Cho=90 Dev=80", "join Fay")
    assert "MIA-QB" in night.refuses("draft Fay MIA-QB=3")
    night("draft Fay CHI-QB=5 CHI-RB=3")
    assert night.column("tokens")["Fay"] == 12 + 4 - 7
    assert all(len(week) == 3 for week in night.status["schedule"][1:])


@pytest.mark.parametrize(("founders", "played"), [(4, 1), (4, 2), (6, 1), (6, 3), (8, 2), (10, 4)])
def test_after_a_joiner_no_pair_repeats_and_no_bye_doubles(season, founders, played):
    names = [f"M{seat}" for seat in range(1, founders + 1)]
    weeks = season(f"{{managers: {names}, members: [{{join: New, week: {played + 1}}}]}}").schedule
    assert weeks[:played] == season(f"managers: {names}").schedule[:played]
    assert max(Counter(frozenset(pair) for week in weeks for pair in week).values()) == 1
    byes = [set(range(1, founders + 2)).difference(*week).pop() for week in weeks[played:]]
    assert len(set(byes)) == len(byes)


@pytest.mark.parametrize("managers", range(7, 13))
def test_seven_to_twelve_all_meet_once(season, managers):
    weeks = season(f"managers: {[f'M{seat}' for seat in range(managers)]}").schedule
    assert sorted(tuple(sorted(pair)) for week in weeks for pair in week) == list(
        combinations(range(1, managers + 1), 2)
    )


def test_a_league_of_three_changes_only_before_the_first_score_or_by_a_handover(night):
    night("new Ana Ben", "join Cho", "score Ana=90 Ben=80 Cho=70")
    assert "two or three" in night.refuses("join Dev") and "two or three" in night.refuses("leave Cho")
    night("handover Ana Eve")
    assert night.records == {"Eve": (1, 0), "Ben": (0, 1), "Cho": (0, 1)}


def test_huck_ranks_ties_as_ultimate_does(night):
    night.huddle("ledger import --game huck", CASES / "results" / "ultimate-pool.csv")
    assert (list(night.records), night.status["champion"]) == (["Foxes", "Owls", "Bats", "Elks"], "Foxes")
    night("set --rule tiebreak=overall")
    assert night.status["champion"] == "Owls"


def test_huck_with_semifinals_and_a_leaver(night):
    night("new Owls Foxes Bats Elks Hares --game huck --weeks 1 --rule semifinals=true", "leave Owls")
    night("score Foxes=7 Hares=1 Bats=7 Elks=5")
    assert night.status["semifinals"] == [["Foxes", "Hares"], ["Bats", "Elks"]]
    night("score Foxes=3 Hares=7 Bats=7 Elks=0", "score Hares=7 Bats=6")
    assert (night.status["champion"], night.records["Hares"]) == ("Hares", (0, 1))


def test_a_postponed_game_that_a_newcomer_plays_is_theirs(four):
    four("postpone Ana", "score Ben=80 Cho=70", "handover Ana Eve")
    assert "Week 1: Eve beats Dev 90–80" in four("score Eve=90 Dev=80 --week 1").out
    Path("season.yaml").write_text(four("dump").out, "utf-8")
    again = four("import season.yaml --ledger again.jsonl", "status --json --ledger again.jsonl").json
    assert again["schedule"][0][0] == ["Eve", "Dev"]


def test_a_full_league_has_room_once_somebody_has_left(night):
    night(f"new {' '.join('ABCDEFGHIJKL')}")
    assert "2 to 12" in night.refuses("join Max")
    night("postpone A", "leave D", "join Max", "set --weeks 12")
    assert night.status["phase"] == "draft"
    assert {len(week) for week in night.status["schedule"]} == {6}
    Path("season.yaml").write_text(night("dump").out, "utf-8")
    assert night("import season.yaml --ledger 2.jsonl", "status --json --ledger 2.jsonl").json == night.status


@pytest.mark.parametrize("game", ["huddle", "huck"])
@pytest.mark.parametrize("first", ["leave Dev", "forfeit Dev"])
def test_a_win_by_forfeit_stays_when_the_winner_leaves_later(night, game, first):
    night(f"new Ana Ben Cho Dev --game {game} --rule leaver=forfeit", first, "forfeit Cho", "leave Ana")
    assert night.records["Ana"] == (1, 2)


def test_replies_name_the_semifinals_roll_off_and_the_game_for_third_place(night):
    night("new Ana Ben Cho Dev Eve Fay --weeks 1 --rule semifinals=true --rule third_place=true")
    night("score Ana=93 Ben=92 Cho=91 Dev=80 Eve=80 Fay=80")
    assert says(night("rolloff Dev=9 Eve=5 Fay=4").out, "Recorded", "roll-off", "semifinals")
    assert "Recorded: third place: " in night("score Ana=90 Dev=80 Ben=90 Cho=80", "score Cho=90 Dev=70").out


@pytest.mark.parametrize("managers", [5, 7])
@pytest.mark.parametrize("week", [2, 3, 4])
def test_a_joiner_who_follows_a_leaver_doubles_no_bye(season, managers, week):
    names = list("ABCDEFG"[:managers])
    for leaver in names:
        members = [{"leave": leaver, "week": week}, {"join": "New", "week": week}]
        results = [
            {"week": n, "scores": {names[seat - 1]: 80 + seat for pair in pairs for seat in pair}}
            for n, pairs in enumerate(season(f"managers: {names}").schedule[: week - 1], 1)
        ]
        played = season(str({"managers": names, "members": members, "weeks": results}))
        pairs = [frozenset(pair) for pairs in played.schedule for pair in pairs]
        byes = [seat for n in range(1, managers + 1) for seat in played.resting(Stage(n))]
        assert len(set(pairs)) == len(pairs) and len(set(byes)) == len(byes), leaver


def test_leaving_during_a_tie_counts_from_the_next_week(four):
    four("score Ana=90 Dev=90 Ben=80 Cho=70", "leave Cho", "rolloff Ana=5 Dev=4")
    assert four.status["schedule"][1:] == [[["Ana", "Ben"]], [["Ben", "Dev"]]]


def test_a_leaver_keeps_a_game_lost_to_nil_point_by_point(night):
    night("new Owls Foxes Bats Elks --game huck --rule game=scrimmage", *["point Owls"] * 3, "leave Elks")
    assert night.records["Owls"] == (1, 0)


def test_four_scores_for_a_final_that_is_not_due_get_a_sentence(night, huddle):
    night("new Owls Foxes Bats Elks --game huck --rule semifinals=true")
    Path("final.yaml").write_text("final: {scores: {Owls: 7, Foxes: 1, Bats: 7, Elks: 2}}", "utf-8")
    assert "final" in huddle("ledger import final.yaml", code=1).err


def test_a_ledger_of_format_1_takes_every_new_kind_of_entry(night, tmp_path):
    shutil.copy(CASES.parent / "format-1" / "league.jsonl", tmp_path)
    before = Path("league.jsonl").read_bytes()
    while night.status["champion"]:
        night("undo")
    night("set --weeks 6 --force", "join Eve", "postpone Eve", "cancel Eve --week 5")
    night("leave Cho", "handover Ana Fay")
    assert Path("league.jsonl").read_bytes().startswith(before)
    assert (set(night.records), night.status["left"]) == ({"Fay", "Zoë", "Cho", "Dev", "Eve"}, ["Cho"])


def test_the_dump_of_the_largest_league_kept_point_by_point_imports(night):
    teams = [f"T{seat}" for seat in range(16)]
    night(f"new {' '.join(teams)} --game huck --season long --ledger plan.jsonl")
    weeks = [
        {
            "week": week,
            "points": [{"teams": box, "pull": box[0], "scored": box * 6 + box[:1]} for box in boxes],
        }
        for week, boxes in enumerate(night("status --json --ledger plan.jsonl").json["schedule"], 1)
    ]
    Path("in.yaml").write_text(
        json.dumps({"game": "huck", "teams": teams, "length": 30, "weeks": weeks}), "utf-8"
    )
    Path("out.yaml").write_text(night("import in.yaml", "dump").out, "utf-8")
    again = night("import out.yaml --ledger again.jsonl", "status --json --ledger again.jsonl").json
    assert again == night.status and sum(row["points_for"] for row in again["standings"]) == 240 * 13


@pytest.mark.parametrize("rule", ["bye", "forfeit"])
def test_a_leave_that_is_dated_ahead_changes_nothing_before_its_week(night, rule):
    season = f"managers: [Ana, Ben, Cho, Dev]\nrules: {{leaver: {rule}}}\ndraft: {{Cho: {{MIA-QB: 6}}}}\n"
    season += "weeks: [{week: 1, scores: {Ana: 90, Ben: 80, Cho: 20, Dev: 60}}]\n"
    Path("stays.yaml").write_text(season, "utf-8")
    Path("leaves.yaml").write_text(season + "members: [{leave: Cho, week: 3}]\n", "utf-8")
    stays = night("import stays.yaml --ledger stays.jsonl", "status --json --ledger stays.jsonl").json
    assert night("import leaves.yaml").err == ""
    leaves = night.status
    assert leaves["schedule"][:2] == stays["schedule"][:2]
    assert (leaves["standings"], leaves["left"]) == (stays["standings"], [])
    night("lineup Cho QB=empty", "score Dev=70 Ana=90 Ben=80", "score Cho=0")
    assert (night.status["left"], night.records["Dev"]) == (["Cho"], (1, 1))
    assert night.records["Ana"] == ((3, 0) if rule == "forfeit" else (2, 0))


def test_a_newcomer_to_three_fills_the_seat_that_was_left_before_the_first_score(night):
    night("new Ana Ben Cho --deck none", "leave Cho", "join Dev")
    status = night.status
    assert (status["schedule"][0], status["left"]) == ([["Ana", "Ben", "Dev"]], [])
