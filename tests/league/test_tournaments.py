"""Pools, brackets and places. The values are worked out from the rulings."""

import io
import random
import re
from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import openpyxl
import pytest

from huddle.league.bracket import draw, plan
from huddle.league.entries import Setup
from huddle.league.houserules import LeagueRules
from huddle.league.ledger import Ledger
from huddle.league.schedule import in_pools
from support.changing_leagues import empty_league, played
from support.night import says
from support.paper import read, text_of

TEAMS = ["Owls", "Bats", "Elks", "Foxes", "Hares", "Jays", "Kites", "Lynx", "Moles", "Newts", "Pikes", "Rams"]


def start(night, sides, *rules, game="huck"):
    night(f"new {' '.join(TEAMS[:sides])} --game {game} --rule {' --rule '.join(rules)}")
    return night


def games(night, week=None):
    """The title and the two sides of each game in a round; without one, in the current round."""
    status = night.status
    return [(g["title"], *g["managers"]) for g in status["games"] if g["week"] == (week or status["week"])]


def play(night, rounds=1, upsets=(), routs=()):
    """The earlier seat wins each game, unless the other is among the upsets. Some win theirs to nil."""
    for _ in range(rounds):
        pairs = [sorted(sides, key=lambda t: (t not in upsets, TEAMS.index(t))) for _, *sides in games(night)]
        status = night.status
        high, low = (7, 3) if status["game"] == "huck" else (100, 80)
        low -= max(0, status["week"] - len(status["schedule"]))  # so that no line looks like a repeat
        scores = (f"{winner}={high} {loser}={0 if winner in routs else low}" for winner, loser in pairs)
        night(f"score {' '.join(scores)}")


def reimported(night):
    Path("season.yaml").write_text(night("dump").out, "utf-8")
    return night("import season.yaml --ledger again.jsonl", "status --json --ledger again.jsonl").json


@pytest.mark.parametrize("game", ["huck", "huddle"])
def test_eight_in_two_pools_play_for_eight_places(night, game):
    start(night, 8, "pools=2", "semifinals=true", "placement=true", game=game)
    pools = {"A": ["Owls", "Foxes", "Hares", "Lynx"], "B": ["Bats", "Elks", "Jays", "Kites"]}
    assert (night.status["pools"], len(night.status["schedule"])) == (pools, 3)
    play(night, 3)
    assert night.status["semifinals"] == [["Owls", "Elks"], ["Bats", "Foxes"]]
    assert games(night)[2:] == [("Places 5 to 8", "Hares", "Kites"), ("Places 5 to 8", "Jays", "Lynx")]
    play(night, upsets=["Elks", "Lynx"])
    assert games(night) == [
        ("Final", "Elks", "Bats"),
        ("Third place", "Owls", "Foxes"),
        ("5th place", "Hares", "Lynx"),
        ("7th place", "Kites", "Jays"),
    ]
    assert night.status["places"] == []
    play(night, upsets=["Elks", "Kites"])
    status = night.status
    assert status["places"] == ["Elks", "Bats", "Owls", "Foxes", "Hares", "Lynx", "Kites", "Jays"]
    assert (status["phase"], status["third"], status["problems"]) == ("over", "Owls", [])
    assert night.records["Elks"] == (2, 1)
    assert reimported(night) == status


def test_the_prompt_ends_with_the_places(night, monkeypatch):
    play(start(night, 6, "pools=2", "semifinals=true"), 5, upsets=["Elks", "Foxes"])
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    shown = re.findall(r"(?m)^ *\d +([A-Z]\w+)", night("play").out)
    assert shown[:6] == night.status["places"]


def test_of_six_in_quarterfinals_the_top_two_have_byes(night):
    play(start(night, 6, "quarterfinals=true"), 5)
    assert night.status["phase"] == "quarterfinal"
    assert night.status["quarterfinals"] == [["Foxes", "Hares"], ["Elks", "Jays"]]
    assert "quarterfinals" in night.refuses("score Owls=7 Bats=1 --week semifinal")
    night("score Foxes=7 Hares=1 Elks=2 Jays=7 --week quarterfinal")
    assert night.status["semifinals"] == [["Owls", "Foxes"], ["Bats", "Jays"]]
    assert '"week":996' in Path("league.jsonl").read_text("utf-8")
    play(night, 2, upsets=["Jays"])
    assert night.status["places"] == ["Jays", "Owls", "Bats", "Foxes", "Elks", "Hares"]
    assert reimported(night) == night.status


def test_without_semifinals_the_third_and_fourth_seeds_play_beside_the_final(night):
    play(start(night, 4, "third_place=true", game="huddle"), 3)
    assert games(night) == [("Final", "Owls", "Bats"), ("Third place", "Elks", "Foxes")]
    play(night, upsets=["Foxes"])
    assert night.status["places"] == ["Owls", "Bats", "Foxes", "Elks"]


def test_a_plain_round_robin_has_no_final_and_its_places_are_the_standings(night):
    play(start(night, 3, "pools=1"), 3, upsets=["Elks"])
    assert (night.status["finalists"], night.status["places"]) == ([], ["Elks", "Owls", "Bats"])


def test_seeds_of_unequal_pools_go_by_share_of_wins_and_then_by_difference_per_game(night):
    play(start(night, 10, "pools=3", "semifinals=true"), 3, routs=["Bats"])
    assert [row["manager"] for row in night.status["standings"]][:4] == ["Bats", "Owls", "Elks", "Foxes"]
    assert night.status["semifinals"] == [["Bats", "Foxes"], ["Owls", "Elks"]]


def test_pool_winners_swap_opponents_to_avoid_a_first_game_within_a_pool(night):
    play(start(night, 9, "pools=3", "semifinals=true"), 3, routs=["Elks", "Foxes"])
    status = night.status
    assert [row["manager"] for row in status["standings"]][:4] == ["Elks", "Owls", "Bats", "Foxes"]
    assert status["semifinals"] == [["Elks", "Bats"], ["Owls", "Foxes"]]


def test_a_correction_in_a_pool_that_changes_who_qualified_is_a_conflict(night):
    play(start(night, 8, "pools=2", "semifinals=true", "placement=true"), 4)
    before = night.status
    night("score Hares=7 Foxes=3 --week 1")
    assert night.status["semifinals"] == before["semifinals"]
    assert ["Foxes" in text and "Hares" in text for text in night.status["problems"]] == [True, True]
    assert games(night) == [(g["title"], *g["managers"]) for g in before["games"] if g["week"] == 5]
    assert reimported(night) == night.status
    assert night("undo", "status --json").json == before


def test_whoever_a_correction_pushes_out_of_a_played_game_takes_the_other_s_place(night):
    play(start(night, 6, "quarterfinals=true"), 6)
    night("score Elks=7 Bats=3 --week 4")
    assert night.status["quarterfinals"] == [["Foxes", "Hares"], ["Elks", "Jays"]]
    assert (night.status["semifinals"], len(night.status["problems"])) == (
        [["Owls", "Foxes"], ["Elks", "Bats"]],
        1,
    )


def test_a_game_for_a_place_stays_that_game_when_both_semifinals_are_corrected(night):
    play(start(night, 4, "semifinals=true", "placement=true"), 5)
    night("score Owls=1 Foxes=7 Bats=1 Elks=7 --week semifinal")
    assert (night.status["champion"], len(night.status["problems"])) == ("Owls", 2)
    assert reimported(night) == night.status


def test_the_bracket_waits_for_a_postponed_game_and_passes_over_a_leaver(night):
    start(night, 8, "pools=2", "semifinals=true", "placement=true")("postpone Owls")
    night("score Foxes=7 Hares=3 Bats=7 Kites=3 Elks=7 Jays=3")
    play(night, 2)
    assert night.status["semifinals"] == []
    night("leave Elks", "forfeit Lynx --week 1")
    assert night.status["semifinals"] == [["Owls", "Jays"], ["Bats", "Foxes"]]
    play(night, 2)
    assert night.status["places"] == ["Owls", "Bats", "Foxes", "Jays", "Hares", "Kites", "Lynx", "Elks"]


def test_a_tie_for_a_pool_s_last_place_in_the_bracket_goes_to_the_benches(night):
    start(night, 6, "pools=2", "semifinals=true", game="huddle")
    for upsets in ([], ["Hares"], []):
        play(night, upsets=upsets)
    night("score Owls=100 Foxes=80 --week 2", "score Owls=80 Hares=100 --week 3")
    night("score Foxes=100 Hares=80 --week 1")
    assert night.status["rolloffs_due"][0]["managers"] == ["Owls", "Foxes", "Hares"]
    odds = night("odds --json").json
    assert odds["exact"] and odds["semifinal"]["Owls"] == pytest.approx(2 / 3)
    night("rolloff Owls=3 Foxes=9 Hares=12")
    assert night.status["semifinals"] == [["Foxes", "Elks"], ["Bats", "Hares"]]


def test_pools_do_not_meet_before_the_bracket(night):
    start(night, 6, "pools=2")
    assert "different pools" in night.refuses("matchups Owls Bats")
    night("matchups Owls Foxes")
    pairs = [frozenset(pair) for week in night.status["schedule"] for pair in week]
    assert pairs[0] == {"Owls", "Foxes"} and len(set(pairs)) == len(pairs) == 6
    night("matchups Owls Bats --force", "score Owls=7 Bats=2")
    assert (night.records["Owls"], night.status["problems"]) == ((1, 0), [])


def test_pools_that_are_set_later_shorten_the_season(night):
    start(night, 8, "pools=1")("set --rule pools=2")
    assert len(night.status["schedule"]) == 3
    night("set --season long")
    assert len(night.status["schedule"]) == 6
    assert "9" in night.refuses("set --rule pools=3")


@pytest.mark.parametrize(
    ("rules", "score", "taken"),
    [
        ("points_to=5", (5, 4), True),
        ("points_to=5", (7, 4), False),
        ("points_to=0", (5, 4), False),
        ("time_cap=true", (5, 4), True),
        ("time_cap=true", (4, 4), False),
        ("time_cap=true", (8, 4), False),
    ],
)
def test_the_target_and_the_time_cap(night, huddle, rules, score, taken):
    start(night, 2, rules)
    huddle("ledger score Owls={} Bats={}".format(*score), code=0 if taken else 1)
    assert night.status["champion"] == ("Owls" if taken else None)


def test_a_tiebreak_s_reason_cites_no_game_that_was_not_played(night):
    start(night, 6, "pools=1")
    night("score Owls=7 Bats=1", "score Owls=1 Foxes=7", "score Bats=7 Hares=5")
    night("score Elks=7 Hares=1", "score Elks=1 Jays=7")
    met = [{"Owls", "Bats"}, {"Owls", "Foxes"}, {"Bats", "Hares"}, {"Elks", "Hares"}, {"Elks", "Jays"}]
    notes = night.column("note")
    assert says(notes["Owls"], "Elks", "among those level")
    for team, note in notes.items():
        assert all({team, other} in met for other in TEAMS if f"{other} on head-to-head" in note)


def test_the_odds_of_a_tournament_add_up_round_by_round(night):
    play(start(night, 10, "pools=2", "quarterfinals=true", "placement=true", game="huddle"), 4)
    for exact in (False, True, True, True):
        odds = night("odds --json").json
        sums = [sum(odds[key].values()) for key in ("quarterfinal", "semifinal", "final", "title")]
        assert (odds["exact"], sums) == (exact, pytest.approx([8, 4, 2, 1]))
        assert "Owls" in odds["clinched"]
        play(night)


def test_the_printed_schedule_has_tables_times_grids_and_the_scores_so_far(night, huddle):
    start(night, 8, "pools=2", "semifinals=true", "placement=true")("score Owls=7 Lynx=4")
    huddle("print schedule --ledger league.jsonl --tables 3 --start 9:30 --minutes 25 -o plan.pdf")
    text = text_of(read("plan.pdf"))
    for words in ("9:30 1 1 Pool A Owls 7 Lynx 4", "9:55 1 1 Pool B Elks Jays", "7–4", "4–7", "POOL B"):
        assert words in text
    assert "11:10 1 4 Semifinal (game 1) (A1) (B2)" in text and "7TH PLACE" in text


def test_results_are_headed_round_and_keep_their_column_in_the_workbook(night, huddle):
    start(night, 8, "pools=2", "semifinals=true", "tables=4", "start=10:00")
    assert ["Round", "Team", "Opponent"] in map(str.split, huddle("ledger status").out.splitlines())
    huddle("ledger export -o out.xlsx")
    assert openpyxl.load_workbook("out.xlsx")["Results"]["A1"].value == "Week"


@pytest.mark.parametrize("sides", range(4, 33))
def test_any_tournament_is_whole(sides):
    """Nobody is at two tables at once, every pool is a whole round robin, and every team gets one place."""
    rng = random.Random(sides)
    pools = rng.randint(1 + sides // 13, sides // 3)
    rules = {"pools": pools, "tables": rng.randint(1, 16), "placement": rng.random() < 0.7}
    rules[rng.choice(["semifinals", "third_place", *["quarterfinals"] * (sides > 4)])] = True
    small = empty_league("huck" if sides > 12 or sides % 2 else "huddle", 4, None, **rules)
    length = in_pools(small.game.length(sides, None, None, None), sides, pools)
    names = tuple(f"Team {seat}" for seat in range(sides))
    setup = Setup(
        game=small.game.name, managers=names, length=length, rules=small.setup.rules, deck=small.setup.deck
    )
    before = Ledger(small.game, setup).season
    season = played(Ledger(small.game, setup), rng).season

    assert [(game.turn, game.table) for game in before.timetable] == [
        (g.turn, g.table) for g in season.timetable
    ]
    assert set(Counter((game.turn, seat) for game in season.timetable for seat in game.sides).values()) == {1}
    assert set(Counter((game.turn, game.table) for game in season.timetable).values()) == {1}
    assert max(game.table for game in season.timetable) <= rules["tables"]
    groups = [[row.manager for row in rows] for rows in season.pools.values()] or [season.names]
    assert sorted(sorted(match.sides) for match in season.regular_matches) == sorted(
        sorted(pair) for seats in groups for pair in combinations(seats, 2)
    )
    assert (sorted(season.places), season.rule_breakers()) == (list(season.names), set())
    for match in season.matches_in(season.bracket.weeks[-1]):
        assert season.places[match.place - 1 : match.place + 1] == [match.winner, *match.losers]


def test_a_table_s_own_pairings_order_pool_winners_who_are_exactly_level(night):
    """All win 7–3, so each place in a pool is level with the same place in every other."""
    pools = {"A": TEAMS[:3], "B": TEAMS[3:6], "C": TEAMS[6:9], "D": TEAMS[9:]}
    rows = ["Round,Pool,Team,Score,Opponent,Opponent Score"]
    for pool, teams in pools.items():
        rows += [f"{week},{pool},{a},7,{b},3" for week, (a, b) in enumerate(combinations(teams, 2), 1)]
    Path("pools.csv").write_text("\n".join(rows), "utf-8")
    rounds = {
        "Quarterfinal": ["Newts Bats", "Owls Lynx", "Kites Hares", "Pikes Foxes"],
        "Semifinal": ["Newts Kites", "Pikes Owls"],
        "Final": ["Pikes Newts"],
    }
    rows += [f"{week},,{pair.replace(' ', ',7,')},3" for week, pairs in rounds.items() for pair in pairs]
    Path("all.csv").write_text("\n".join(rows), "utf-8")

    at_once = night(
        "import all.csv --game huck --ledger once.jsonl", "status --json --ledger once.jsonl"
    ).json
    night("import pools.csv --game huck", "import all.csv --replace")
    for status in (at_once, night.status, reimported(night)):
        assert (status["places"][:2], status["problems"]) == (["Pikes", "Newts"], [])
        assert sorted(map(sorted, status["semifinals"])) == [["Kites", "Newts"], ["Owls", "Pikes"]]
    assert '"force"' not in Path("league.jsonl").read_text("utf-8")


def test_a_table_s_own_pairings_order_a_pool_in_which_all_are_level(night):
    games = ["1,A,Owls,Bats", "2,A,Bats,Elks", "3,A,Elks,Owls", "1,B,Foxes,Hares", "2,B,Hares,Jays"]
    games += ["3,B,Foxes,Jays", "Semifinal,,Elks,Hares", "Semifinal,,Bats,Foxes"]
    games += ["Final,,Hares,Foxes", "Final,,Bats,Elks"]
    rows = ["Round,Pool,Team,Opponent,Score,Opponent Score", *(f"{game},7,3" for game in games)]
    Path("all.csv").write_text("\n".join(rows), "utf-8")
    status = night("import all.csv --game huck", "status --json").json
    assert (status["places"], status["problems"]) == (["Bats", "Elks", "Hares", "Foxes", "Owls", "Jays"], [])
    assert "seat order" not in night.column("note")["Owls"]
    assert reimported(night)["places"] == status["places"]


def test_only_sides_that_are_level_may_be_paired_either_way(night):
    play(start(night, 12, "pools=4", "semifinals=true"), 3, routs=["Owls", "Bats"])
    assert night.status["semifinals"] == [["Owls", "Foxes"], ["Bats", "Elks"]]
    night.refuses("matchups Owls Bats")
    night("matchups Owls Elks")
    assert sorted(night.status["semifinals"]) == [["Bats", "Foxes"], ["Owls", "Elks"]]


@pytest.mark.parametrize(
    "forced",
    [
        ["matchups Owls Bats --week quarterfinal"],
        ["matchups Lynx Foxes --week semifinal"],
        ["matchups Jays Owls --week final", "matchups Bats Kites --week semifinal"],
        ["set --rule placement=false"],
    ],
)
def test_a_dump_has_the_same_places_after_played_games_are_forced_apart(night, forced):
    play(start(night, 8, "pools=2", "quarterfinals=true", "placement=true"), 6, upsets=["Jays"])
    night(*(f"{line} --force" for line in forced))
    status, again = night.status, reimported(night)
    for key in ("phase", "champion", "places", "games"):
        assert again[key] == status[key]


def test_a_dump_gives_no_game_to_a_score_that_forced_pairings_left_alone(night):
    play(start(night, 6, "pools=2", game="huddle"), 3)
    night("leave Jays", "matchups Owls Elks --week 2 --force", "matchups Elks Bats --week 1 --force")
    status, again = night.status, reimported(night)
    assert (again["schedule"], again["standings"]) == (status["schedule"], status["standings"])


# Each side is written as its seed. In each game the better seed wins, but for the upsets.
@pytest.mark.parametrize(
    ("sides", "rules", "upsets", "rounds", "places"),
    [
        (5, "quarterfinals", "5", ["4-5", "1-5 2-3", "2-5"], "5 2 1 3 4"),
        (5, "semifinals placement", "4", ["1-4 2-3", "2-4 1-3"], "4 2 1 3 5"),
        (6, "quarterfinals placement", "6", ["4-5 3-6", "1-4 2-6", "1-6 2-4 3-5"], "6 1 2 4 3 5"),
        (6, "placement", "4 6", ["1-2 3-4 5-6"], "1 2 4 3 6 5"),
        (7, "quarterfinals third_place", "7", ["4-5 2-7 3-6", "1-4 3-7", "1-7 3-4"], "7 1 3 4 2 5 6"),
        (7, "semifinals placement", "7", ["1-4 2-3 6-7", "1-2 3-4 5-7"], "1 2 3 4 7 5 6"),
        (9, "semifinals placement", "8", ["1-4 2-3 5-8 6-7", "1-2 3-4 6-8 5-7"], "1 2 3 4 8 6 5 7 9"),
        (
            11,
            "quarterfinals placement",
            "11",
            ["1-8 4-5 2-7 3-6", "1-4 2-3 5-8 6-7 10-11", "1-2 3-4 5-6 7-8 9-11"],
            "1 2 3 4 5 6 7 8 11 9 10",
        ),
        (
            13,
            "quarterfinals placement",
            "13",
            ["1-8 4-5 2-7 3-6 12-13", "1-4 2-3 5-8 6-7 9-13 10-11", "1-2 3-4 5-6 7-8 10-13 9-11"],
            "1 2 3 4 5 6 7 8 13 10 9 11 12",
        ),
    ],
)
def test_brackets_of_awkward_sizes(night, sides, rules, upsets, rounds, places):
    seeds = [str(seed) for seed in range(1, sides + 1)]
    night(f"new {' '.join(seeds)} --game huck " + " ".join(f"--rule {rule}=true" for rule in rules.split()))
    for number, week in enumerate(night.status["schedule"], 1):
        scores = ("{}=7 {}=3".format(*sorted(pair, key=int)) for pair in week)
        night(f"score {' '.join(scores)} --week {number}")
    for low, wanted in enumerate(rounds):
        pairs = [sorted(sides, key=int) for _, *sides in games(night)]
        assert " ".join(map("-".join, pairs)) == wanted
        ranked = (pair[::-1] if pair[1] in upsets.split() else pair for pair in pairs)
        night("score " + " ".join(f"{winner}=7 {loser}={low}" for winner, loser in ranked))
    assert night.status["places"] == places.split()


@pytest.mark.parametrize(
    ("sides", "pools"), [(6, 2), (7, 2), (9, 2), (9, 3), (11, 2), (11, 3), (13, 3), (13, 4)]
)
@pytest.mark.parametrize("size", [4, 8])
def test_uneven_pools_are_seeded_and_kept_apart(night, sides, pools, size):
    rng, names = random.Random(sides * pools + size), [f"T{seat:02}" for seat in range(sides)]
    rounds = "quarterfinals" if size == 8 else "semifinals"
    night(f"new {' '.join(names)} --game huck --rule pools={pools} --rule {rounds}=true")
    pool = dict(zip(names, ("ABCD"[:pools] + "ABCD"[:pools][::-1]) * sides, strict=False))
    for number, week in enumerate(night.status["schedule"], 1):
        assert all(pool[one] == pool[other] for one, other in week)
        scores = ("{}=7 {}={}".format(*rng.sample(pair, 2), rng.randrange(7)) for pair in week)
        night(f"score {' '.join(scores)} --week {number}")

    rows = {row["manager"]: row for row in night.status["standings"]}
    seeds = list(rows)
    place = {team: [each for each in seeds if pool[each] == pool[team]].index(team) for team in seeds}

    def standing(team):
        row, played = rows[team], list(pool.values()).count(pool[team]) - 1
        return place[team], -row["wins"] / played, (row["points_against"] - row["points_for"]) / played

    def within_pools(pairs):
        return sum(pool[one] == pool[other] for one, other in pairs)

    assert seeds == sorted(seeds, key=standing)
    usual = [(seeds[n], seeds[size - 1 - n]) for n in range(size // 2) if size - n <= sides]
    pairs = [sorted(pair, key=seeds.index) for pair in night.status[rounds]]
    uppers, lowers = zip(*usual, strict=True)
    by_place = sorted((place[one], place[other]) for one, other in usual)
    allowed = [list(zip(uppers, order, strict=True)) for order in permutations(lowers)]
    allowed = [way for way in allowed if sorted((place[a], place[b]) for a, b in way) == by_place]
    assert set(map(tuple, pairs)) in map(set, allowed if within_pools(usual) else [usual])
    assert within_pools(pairs) == min(map(within_pools, allowed))


def test_pools_are_kept_apart_where_no_single_swap_does_it():
    """In the bracket for 9th place, seats 6 and 16 of pool E are due to meet."""
    seeds = (4, 1, 3, 2, 5, 7, 9, 8, 6, 10, 14, 11, 12, 13, 15, 16)
    bracket = plan(LeagueRules(pools=5, quarterfinals=True, placement=True), 16, 8)
    seats, pool = draw(bracket, seeds), "ABCDEEDCBAABCDEE"
    pairs = [[seats[source] for source in game.sources] for game in bracket.games[:8]]
    assert sorted(seat for pair in pairs for seat in pair) == sorted(seeds)
    assert all(pool[one - 1] != pool[other - 1] for one, other in pairs)


def test_a_large_league_that_pairs_otherwise_still_goes_round_once(night):
    names = [f"T{seat:02}" for seat in range(1, 21)]
    night(f"new {' '.join(names)} --game huck", "matchups T01 T02", "matchups T03 T09 --week 2")
    weeks = [set(map(frozenset, week)) for week in night.status["schedule"]]
    assert {"T01", "T02"} in weeks[0] and {"T03", "T09"} in weeks[1]
    assert set().union(*weeks) == set(map(frozenset, combinations(names, 2)))


def test_a_game_that_nobody_wins_is_not_named_as_where_a_side_comes_from(night, huddle):
    play(start(night, 8, "pools=2", "quarterfinals=true"), 3)
    night("forfeit {1} {2}".format(*games(night)[0]))
    huddle("print schedule --ledger league.jsonl -o plan.pdf")
    text = text_of(read("plan.pdf"))
    assert "game 1)" in text and "of game 1" not in text and "of game 3" in text
