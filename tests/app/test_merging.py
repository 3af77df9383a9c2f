"""Two laptops and one ledger."""

import contextlib
import json
import os
import random
import shutil
from pathlib import Path

import pytest

import huddle as api
from huddle.app.league import League
from huddle.games.actions import (
    CancelGame,
    EnterScores,
    GiveForfeit,
    GiveName,
    HandOver,
    JoinLeague,
    LeaveLeague,
    PairUp,
    PostponeGame,
    StrikeOut,
    Undo,
)
from huddle.league.comparison import content_key
from huddle.league.stage import Stage
from support.imports import offered

OURS, THEIRS = Path("league.jsonl"), Path("other.jsonl")


def as_format_1(*paths):
    """The files as release 1.0.0 would have written them, a minute a line."""
    times = {}
    for path in paths:
        first, *lines = map(json.loads, path.read_bytes().splitlines())
        old = [{**first, "format": 1}]
        for line in lines:
            time = times.setdefault(line["mark"], f"2030-01-01T20:{len(times):02}:00+00:00")
            old.append({"time": time, "entries": line["entries"]})
        path.write_text("".join(json.dumps(line) + "\n" for line in old), newline="\n")


@pytest.fixture
def fork(night):
    """Run commands on the ledger, then on each of two copies of it. They are parted by `;`."""

    def run(common, ours, theirs, new="Ana Ben Cho Dev"):
        night(f"new {new}", *filter(None, common.split(";")))
        shutil.copy(OURS, THEIRS)
        night("log", *filter(None, ours.split(";")))
        night("log", *(f"{line} --ledger {THEIRS}" for line in theirs.split(";") if line))

    return run


def scores(path=OURS):
    return {
        f"{row['Manager']}{row['Week']}": row["Score"] for row in api.tables(path)["Scores"] if row["Score"]
    }


@pytest.mark.parametrize("old", [False, True])
def test_corrections_voids_and_undos_hit_their_own_entries(night, fork, old):
    fork(
        "score Ana=90 Dev=80",
        "score Cho=70;score Ana=60 Cho=50 --week 2",
        "score Ben=69;score Ben=96 --week 1;score Dev=1 --week 2;undo;void 2",
    )
    if old:
        as_format_1(OURS, THEIRS)
    ours, theirs = OURS.read_bytes(), THEIRS.read_bytes()
    said = night("merge other.jsonl").out
    assert "Ben 96" in said and "Dev 80" in said  # what came in, and what no longer counts
    assert scores() == {"Ana1": 90, "Cho1": 70, "Ben1": 96, "Ana2": 60, "Cho2": 50}
    assert (merged := OURS.read_bytes()).startswith(ours) and THEIRS.read_bytes() == theirs
    night("merge other.jsonl", "merge league.jsonl --ledger other.jsonl", "merge other.jsonl")
    assert (OURS.read_bytes(), scores(THEIRS), night.status["problems"]) == (merged, scores(), [])


def test_undo_takes_back_a_whole_merge_and_nothing_of_the_other_copy(night, fork):
    fork("score Ana=90", "score Dev=80", "score Ben=1;undo;score Cho=70;score Ana=91 --week 1")
    night("merge other.jsonl", "undo")
    assert scores() == {"Ana1": 90, "Dev1": 80}
    night("merge league.jsonl --ledger other.jsonl", "merge other.jsonl")
    assert scores() == scores(THEIRS) == {"Ana1": 91, "Dev1": 80, "Cho1": 70}


CONTRADICTIONS = [
    ("", "score Ana=90", "score Ana=96"),
    ("", "score Ana=90", "forfeit Ana"),
    ("score Ana=9", "score Ana=90 --week 1", "void 1"),
    ("score Ana=9", "undo", "score Ana=90 --week 1"),
    ("", "draft Ana MIA-QB=3", "draft Ben MIA-QB=3"),
    ("", "draft Ana MIA-QB=3", "draft Ana MIA-QB=4"),
    ("tokens Ana=1", "tokens Ana=2 --replace 1", "tokens Ana=3 --replace 1"),
    ("", "rename Ana Anna;rename Anna Annie", "rename Ana Ann"),
    ("", "set --weeks 4", "set --weeks 5"),
    ("", "matchups Ana Ben Cho Dev", "score Ana=9 Dev=8"),
    ("", "postpone Ana", "cancel Dev"),
    ("score Ana=9", "undo", "void 1;score Ana=9"),
    ("", "handover Cho Eve", "handover Cho Fay"),
    ("", "handover Cho Eve", "leave Cho"),
    ("", "handover Cho Eve", "rename Cho Choi"),
    ("", "join Eve;draft Eve MIA-QB=3", "join Fay;draft Fay CHI-QB=2;rename Fay Faye"),
    ("", "join Eve;score Eve=50", "join Fay"),
]


@pytest.mark.parametrize("flag", ["--replace", "--keep"])
@pytest.mark.parametrize("commands", CONTRADICTIONS)
def test_a_contradiction_needs_a_word_on_who_is_right(night, huddle, fork, commands, flag):
    fork(*commands)
    right, before = api.status(THEIRS if flag == "--replace" else OURS), OURS.read_bytes()
    refusal = huddle("ledger merge other.jsonl", code=1).err
    assert "other.jsonl" in refusal and "--replace" in refusal and OURS.read_bytes() == before
    night(f"merge other.jsonl {flag}", "merge other.jsonl", "merge league.jsonl --ledger other.jsonl")
    assert api.status(OURS) == api.status(THEIRS) == right


def test_what_both_typed_counts_once_and_other_payments_add_up(night, fork):
    fork(
        "draft Ana MIA-QB=3 MIA-K=1;draft Ben CHI-QB=1;start",
        "waiver Ana SEA-K=2 --drop MIA-K;claim Ben MIA-K;tokens Cho=1;score Dev=7",
        "tokens Cho=2;waiver Ana SEA-K=2 --drop MIA-K;score Dev=1,1,1,1,1,1,1",
    )
    tokens = night.column("tokens")
    night("merge other.jsonl")
    night("merge league.jsonl --ledger other.jsonl")
    assert night.column("tokens") == {**tokens, "Cho": tokens["Cho"] + 2}
    assert api.status(THEIRS) == night.status and night("check --json").json["problems"] == []
    assert "Dev: {QB: 1," in night("dump").out


@pytest.mark.parametrize(("answer", "paid"), [("same", 2), ("both", 4)])
def test_payments_that_differ_only_by_their_notes_are_a_question(night, huddle, fork, answer, paid):
    fork("tokens Cho=9", "tokens Cho=-2 --note late", "tokens Cho=-2 --note fee;tokens Ben=-2 --note fee")
    assert offered(huddle("ledger merge other.jsonl", code=1).err) == [
        ["--assume", "same"],
        ["--assume", "both"],
    ]
    night(
        f"merge other.jsonl --assume {answer}", "merge other.jsonl", "merge league.jsonl --ledger other.jsonl"
    )
    assert night.column("tokens") == {"Ana": 3, "Ben": 1, "Cho": 12 - paid, "Dev": 3}
    assert api.status(THEIRS) == night.status


def test_a_payment_like_one_that_both_copies_had_is_a_second_one(night, fork):
    fork("tokens Cho=-1 --note late", "tokens Ben=1", "tokens Cho=-1 --note fee")
    night("merge other.jsonl")
    assert night.column("tokens")["Cho"] == 1


def test_a_newcomer_and_their_games_come_over_and_one_typed_twice_joins_once(night, fork):
    fork("score Ana=9 Ben=8 Cho=7 Dev=6", "handover Ana Amy;join Eve", "join Eve;score Eve=5;join Fay")
    night("merge other.jsonl")
    assert night.column("points_for") == {"Amy": 9, "Ben": 8, "Cho": 7, "Dev": 6, "Eve": 5, "Fay": 0}
    night("merge league.jsonl --ledger other.jsonl")
    assert api.status(THEIRS) == night.status


def test_a_later_newcomer_keeps_their_seat_whoever_has_the_one_before(night, fork):
    fork("", "join Eve;join Gus", "join Fay")
    night("merge other.jsonl --replace", "merge league.jsonl --ledger other.jsonl")
    assert (night.status["managers"][4:], api.status(THEIRS)) == (["Fay", "Gus"], night.status)


def test_a_newcomers_pick_may_stand_in_for_an_earlier_one(night, fork):
    fork("", "draft Ana MIA-QB=3", "join Eve;draft Eve MIA-QB=2")
    night("merge other.jsonl --replace")
    assert (night.column("tokens")["Eve"], night.status["problems"]) == (18, [])


def test_in_huck_two_changes_both_hold_and_two_new_names_contradict(night, fork):
    fork("", "set --weeks 4", "set --league Spring", new="Owls Bats --game huck")
    night("merge other.jsonl")
    assert (len(night.status["schedule"]), night.status["league"]) == (4, "Spring")
    night("rename Owls Hawks", "rename Owls Kites --ledger other.jsonl")
    assert "Kites" in night.huddle("ledger merge other.jsonl", code=1).err


def test_pairings_told_after_a_score_that_both_typed_still_hold(night, fork):
    fork("", "score Ana=9;matchups Ana Ben Cho Dev", "score Ana=1 --week 2;score Ana=9 --week 1")
    night("merge other.jsonl", "merge league.jsonl --ledger other.jsonl")
    assert (
        night.status["schedule"][0] == api.status(THEIRS)["schedule"][0] == [["Ana", "Ben"], ["Cho", "Dev"]]
    )


def test_names_that_differ_by_an_accent_are_two(night, fork):
    fork("", "", "score Ana=9", new="Ana Zoe Zoë Dev")
    night("merge other.jsonl")
    assert scores() == {"Ana1": 9}


def test_a_game_tallied_on_both_laptops(night, huddle, fork):
    fork("point Owls", "point Bats", "point Bats;point Owls", new="Owls Bats --game huck")
    night("merge other.jsonl")
    assert night.status == api.status(THEIRS)
    night("point Bats", "point Owls --ledger other.jsonl")
    assert "--replace" in huddle("ledger merge other.jsonl", code=1).err


def test_each_taking_the_others_word_loses_neither(night, huddle, fork):
    fork("", "score Ana=90", "score Ana=96")
    shutil.copy(OURS, "was.jsonl")
    night("merge other.jsonl --replace", "merge was.jsonl --replace --ledger other.jsonl")
    assert "Ana 96" in huddle("ledger merge other.jsonl", code=1).err


def test_another_league_is_no_copy(night):
    night("new Ana Ben", "new Ana Cho --ledger other.jsonl")
    assert "no copy" in night.refuses("merge other.jsonl")


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("how", ["whole", "new lines", "git"])
def test_two_copies_joined_in_one_file_are_told_and_merged(night, fork, how, old):
    fork("score Ana=90 Dev=80", "score Cho=70", "score Ben=69;score Ben=96 --week 1")
    if old:
        as_format_1(OURS, THEIRS)
    ours, theirs = (path.read_bytes().splitlines(keepends=True) for path in (OURS, THEIRS))
    git = [*ours[:2], b"<<<<<<< HEAD\n", *ours[2:], b"=======\n", *theirs[2:], b">>>>>>> main\n"]
    joined = b"".join({"whole": ours + theirs, "new lines": ours + theirs[2:], "git": git}[how])
    OURS.write_bytes(joined)
    for command in ("check", "score Ana=1"):
        refusal = night.refuses(command)
        assert "two copies" in refusal and "damaged" not in refusal
    night(refusal.partition("huddle ledger ")[2].strip())
    assert scores() == {"Ana1": 90, "Dev1": 80, "Cho1": 70, "Ben1": 96}
    assert Path("league.jsonl.joined").read_bytes() == joined and OURS.read_bytes().startswith(b"".join(ours))
    merged = OURS.read_bytes()
    night("merge other.jsonl")
    assert OURS.read_bytes() == merged


@pytest.mark.parametrize("correction", ["score Ben=96 --week 1", "undo"])
def test_a_correction_from_a_joined_copy_spares_the_entry_with_its_number(night, fork, correction):
    fork("score Ana=90 Dev=80", "score Cho=70", f"score Ben=69;{correction}")
    OURS.write_bytes(OURS.read_bytes() + THEIRS.read_bytes().splitlines(keepends=True)[-1])
    wanted = {**scores(THEIRS), "Cho1": 70}
    assert "merge" in night.refuses("standings") and "merge" in night("check").out
    night("merge other.jsonl")
    assert (scores(), night.status["problems"]) == (wanted, [])


def test_without_the_other_copy_the_join_can_be_accepted(night, fork):
    fork("", "score Cho=70", "score Ben=69;score Ben=96 --week 1")
    OURS.write_bytes(OURS.read_bytes() + THEIRS.read_bytes().splitlines(keepends=True)[-1])
    night("accept")
    assert (scores(), night.status["problems"]) == ({"Cho1": 70, "Ben1": 96}, [])


@pytest.mark.parametrize(
    "name",
    [
        "league (Ana's conflicted copy 2030-01-01).jsonl",
        "league (In Konflikt stehende Kopie von Ana).jsonl",
        "league-DESKTOP-4F2K1.jsonl",
        "league-Anas-MacBook-Air.jsonl",
        "league 2.jsonl",
        "league.sync-conflict-20300101-200000-ABCDEFG.jsonl",
    ],
)
def test_nothing_is_shown_or_recorded_until_a_conflicted_copy_is_merged(night, fork, name):
    fork("", "score Ana=90", "score Dev=80")
    THEIRS.rename(name)
    for command in ("status --json", "standings", "score Cho=1"):
        assert name in night.refuses(command)
    assert name in night("log", "check --json").json["problems"][0]
    assert (night("merge").err, night("standings").err, scores()["Dev1"]) == ("", "", 80)


def test_nothing_is_sent_round_while_a_conflicted_copy_has_more(night, huddle, fork):
    fork("score Ana=90 Dev=80", "", "score Ben=70 Cho=60")
    THEIRS.rename("league 2.jsonl")
    for command in ("ledger export", "ledger summary", "ledger dump", "ledger history", "print recap"):
        assert "ledger merge" in huddle(command, code=1).err
    with pytest.raises(api.HuddleError):
        api.status(OURS)
    assert not Path("output").exists() and "Cho" in night("merge", "summary").out


def test_going_on_without_a_conflicted_copy_holds_until_that_has_more(night, fork):
    fork("", "score Ana=90", "score Dev=80")
    THEIRS.rename(copy := "league(2).jsonl")
    night("accept", "score Cho=1")
    assert scores() == {"Ana1": 90, "Cho1": 1}
    night(f"score Ben=2 --ledger {copy}")
    night.refuses("standings")
    night("merge", "undo")
    night.refuses("standings")
    night("merge")
    assert scores() == {"Ana1": 90, "Cho1": 1, "Dev1": 80, "Ben1": 2}


@pytest.mark.parametrize("theirs", ["score Ana=90", "score Dev=1;undo"])
def test_a_conflicted_copy_that_changes_nothing_is_settled_by_one_merge(night, fork, theirs):
    fork("", "score Cho=1;score Ana=90", theirs)
    THEIRS.rename("league 2.jsonl")
    night("merge")
    assert scores() == {"Ana1": 90, "Cho1": 1}


def test_a_conflicted_copy_that_needs_a_rename_first_does_not_keep_the_ledger_shut(night, fork):
    fork("", "rename Ana Zed", "rename Ben Zed;score Dev=4")
    THEIRS.rename("league(2).jsonl")
    assert "ledger accept" in night.refuses("merge")
    night("accept", "rename Zed Amy", "merge league(2).jsonl")
    assert (night.status["managers"][:2], scores()) == (["Amy", "Zed"], {"Dev1": 4})


def test_an_older_or_unreadable_conflicted_copy(night, fork):
    fork("score Dev=1", "score Ana=90", "")
    THEIRS.rename("league 2.jsonl")
    night("standings")
    Path("league (conflicted copy).jsonl").write_text("{")
    night.refuses("standings")
    assert "league (conflicted copy).jsonl:1" in night.refuses("merge")
    night("accept", "standings")


def test_a_damaged_copy_stops_the_ledger_whatever_the_shared_folder_calls_it(night, fork):
    fork("", "", "score Ana=90;score Dev=80")
    Path("league 2.jsonl").write_bytes(THEIRS.read_bytes().replace(b":90", b":9o"))
    assert "league 2.jsonl" in night.refuses("standings")
    assert "league 2.jsonl:2" in night.refuses("merge")


def test_another_season_with_a_like_name_is_not_mentioned(night):
    night("new Ana Ben", "new Ana Cho --ledger league-B2.jsonl", "score Ana=1 --ledger league-B2.jsonl")
    assert night("standings").err == ""


def any_action(rng, ledger):
    from huddle.games.huddle.actions import Draft

    names, week = list(ledger.season.names.values()), Stage(rng.randint(1, 2))
    who = rng.choice(names)
    choices = [
        *[EnterScores([f"{who}={rng.randint(1, 2)}"], week=week)] * 4,
        GiveForfeit([who], week=week),
        PairUp(rng.sample(names, 4), week=week),
        rng.choice([PostponeGame(who, week=week), CancelGame(who, week=week)]),
        rng.choice(
            [JoinLeague(new := rng.choice(["Eve", "Fay"])), LeaveLeague(who), HandOver(who, who + new)]
        ),
        GiveName(who, who[:3] + rng.choice("xy")),
        *[Undo(), StrikeOut([rng.randint(1, len(ledger.entries) + 1)])] * 2,
    ]
    if ledger.game.name == "huddle":
        choices += [Draft(who, [(f"{rng.choice(['MIA', 'CHI'])}-QB:3", str(rng.randint(1, 2)))])] * 2
    return rng.choice(choices)


def play(rng, league, most):
    """Two things are left out: an undo of a merge, which holds for one copy and has a test of its own, and
    voiding a void that the other copy may have made too, where the other copy's stands.
    """
    shared = len(league.read().entries)
    for _ in range(rng.randint(0, most)):
        action, last = any_action(rng, ledger := league.read()), ledger.last_line()
        merges = [line for line in ledger.lines if line.merged is not None]
        voids = [StrikeOut([e.id]) for e in ledger.entries.values() if e.kind == "void" and e.id <= shared]
        if not (action in voids or (action == Undo() and last in merges)):
            with contextlib.suppress(api.HuddleError):
                league.record(action, late=True)


def said(league):
    ledger = league.read()
    conflicts = any(not problem.warning for problem in ledger.season.problems)  # each copy's order holds
    return {content_key(entry) for entry in ledger.in_force}, conflicts or api.status(league.path)[
        "standings"
    ]


@pytest.mark.parametrize("seed", range(int(os.environ.get("HUDDLE_FUZZ", 40))))
def test_random_forks_converge_and_lose_nothing(night, monkeypatch, seed):
    ticks = (f"2030-01-01T20:{n // 60:02}:{n % 60:02}+00:00" for n in range(3600))
    for module in ("league", "merging"):  # two laptops never write the same line in the same second
        monkeypatch.setattr(f"huddle.app.{module}.now", lambda seconds_ago=0: next(ticks))
    rng = random.Random(seed)
    night("new Ana Ben Cho Dev " + ("--game huck" if seed % 4 == 0 else "--deck none"))
    ours, theirs = League(OURS), League(THEIRS)
    play(rng, ours, 5)
    shutil.copy(OURS, THEIRS)
    for _ in range(3):
        base, old = said(ours)[0], [len(league.read().entries) for league in (ours, theirs)]
        play(rng, ours, 5)
        play(rng, theirs, 5)
        (mine, _), (other, _), before = said(ours), said(theirs), OURS.read_bytes()
        fresh = (
            e for side, n in zip((ours, theirs), old, strict=True) for e in side.read().in_force if e.id > n
        )
        retyped = set(map(content_key, fresh))
        if api.run("ledger", "merge", THEIRS):
            assert OURS.read_bytes() == before and mine != other
            night(f"merge other.jsonl {(right := rng.choice(['--keep', '--replace']))}")
            assert (mine if right == "--keep" else other) - base <= said(ours)[0] <= mine | other
        else:
            assert (mine & other) | (mine - base) | (other - base) <= said(ours)[0] <= mine | other
            assert said(ours)[0] & base <= (mine & other) | retyped
        merged = OURS.read_bytes()
        night("merge other.jsonl", "merge league.jsonl --ledger other.jsonl", "merge other.jsonl")
        assert said(theirs) == said(ours)
        assert merged.startswith(before) and OURS.read_bytes() == merged
