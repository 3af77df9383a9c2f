"""A file into a ledger that already has entries."""

import pytest
import yaml

from support import CASES
from support.imports import JOURNAL, changes_nothing, column, imported, offered, records, refused, status

HEAD = f"managers: [Ana, Ben, Cho, Dev]\ndeck: '{CASES / 'rulebook-deck.yaml'}'\n"
DRAFT = HEAD + "draft: {Ana: {MIA-QB: 4, MIA-WR: 5, CHI-WR: 1}, Ben: {CHI-QB: 2, CHI-K: 1}}\n"


def week(keys, head=DRAFT):
    return f"{head}weeks: [{{week: 1, {keys}}}]"


@pytest.mark.parametrize("case", ["rulebook-season.yaml", "six-nations-2025.csv", "results-from-excel.csv"])
def test_the_same_file_twice_changes_nothing(huddle, case):
    huddle("ledger import", CASES / case)
    assert changes_nothing(huddle, CASES / case)


def test_a_file_that_has_grown_adds_only_the_rest(huddle):
    whole = (CASES / "rulebook-season.yaml").read_text(encoding="utf-8")
    whole = whole.replace("rulebook-deck.yaml", f"'{CASES / 'rulebook-deck.yaml'}'")
    for end in ("weeks:", "      - {claim", "  rolloff: {Ana: [7", None):
        imported(huddle, whole[: whole.index(end)] if end else whole)
    huddle("ledger import", CASES / "rulebook-season.yaml", "--ledger", "at-once.jsonl")
    assert huddle("ledger dump").out == huddle("ledger dump --ledger at-once.jsonl").out
    assert huddle("ledger log").out.count("\n") == huddle("ledger log --ledger at-once.jsonl").out.count("\n")


def test_two_identical_moves_are_two_moves(huddle):
    fine = "{tokens: {Cho: -1}, note: late}"
    for times in (1, 2, 2, 1):
        imported(huddle, week(f"moves: [{', '.join([fine] * times)}]"))
    assert column(huddle, "tokens")["Cho"] == 3 - 2


def test_what_commands_recorded_is_recognised_in_other_words(huddle):
    huddle("ledger new Ana Ben Cho Dev --deck", CASES / "rulebook-deck.yaml")
    for line in (
        "draft Ben CHI-K=1 CHI-QB=2",
        "draft Ana MIA-QB=4 MIA-WR=5 CHI-WR=1",
        "news Ben=P01 T01",
        "trade Ben=CHI-K,CHI-QB Ana=1",
        "tokens Cho=-2 --note bid",
        "lineup Ana FLEX=MIA-WR WR=CHI-WR",
        "score Ana=2,2,2,2,2,0,2 Dev=12",
        "rolloff Ana=3,4 Dev=3,1",
        "rename Dev Devi",
    ):
        huddle(f"ledger {line}")
    before = JOURNAL.read_bytes()
    keys = """news: [T01, {card: New Boots, manager: ben}],
        moves: [{tokens: {Cho: -2}}, {trade: {Ana: 1, Ben: [CHI-QB, CHI-K]}}],
        lineups: {Ana: {FLEX: MIA-WR}}, matchups: [[Dev, Ana]], scores: {Ana: 12}, rolloff: {Ana: 3}"""
    imported(huddle, week(keys))
    assert JOURNAL.read_bytes() == before


def test_more_detail_is_no_contradiction(huddle):
    imported(huddle, week("scores: {Ana: 9, Dev: 9}, rolloff: {Ana: 0, Dev: 0}"))
    imported(huddle, week("scores: {Ana: {QB: 4, WR: 5}}, rolloff: {Ana: [0, 2], Dev: [0, 1]}"))
    assert "Ana: {QB: 4, WR: 5}" in huddle("ledger dump").out
    assert records(huddle)["Ana"] == (1, 0)


def test_what_the_file_does_not_mention_is_left_alone(huddle):
    imported(huddle, week("scores: {Ana: 20, Dev: 9}", DRAFT + "length: 5\nrules: {flex: any}\n"))
    imported(huddle, "weeks: [{week: 1, scores: {Ben: 7, Cho: 8}}]")
    assert column(huddle, "points_for") == {"Ana": 20, "Ben": 7, "Cho": 8, "Dev": 9}
    assert len(status(huddle)["schedule"]) == 5


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (week("scores: {Ana: 20}"), week("scores: {Ana: 21}"), "Ana 20"),
        (week("scores: {Ana: 20}"), week("forfeits: [Ana]"), "forfeits"),
        (week("scores: {Ana: 20}"), week("matchups: [[Ana, Ben]], scores: {Ana: 20}"), "Ana v Dev"),
        (DRAFT, DRAFT.replace("MIA-QB: 4", "MIA-QB: 3"), "for 3 here"),
        (HEAD + "draft: {Ana: {NO-K: 1}}", HEAD + "draft: {Ben: {NO-K: 1}}", "Ana drafts"),
        (HEAD + "carryover: {Cho: 2}", HEAD + "carryover: {Cho: 3}", "(entry 1)"),
        (week("news: [{team: MIA, dice: 1}]"), week("news: [T01]"), "T01"),
        (
            week("moves: [{waiver: Ana, add: NO-K, price: 1}]"),
            week("moves: [{waiver: Ben, add: NO-K, price: 2}]"),
            "Ana wins",
        ),
        (week("lineups: {Ana: {FLEX: MIA-WR}}"), week("lineups: {Ana: {FLEX: CHI-WR}}"), "FLEX"),
        (HEAD + "length: 3", HEAD + "length: 4", "3 weeks"),
        (HEAD, HEAD + "rules: {flex: any}", "flex"),
        (HEAD + "league: A", HEAD + "league: B", " B "),
        (HEAD, "managers: [Ana, Ben, Cho, Dev]\ndeck: none", "deck"),
    ],
)
def test_a_contradiction_is_listed_and_needs_replace(huddle, first, second, words):
    imported(huddle, first)
    difference, remedy = refused(huddle, second)
    assert difference.startswith("season.yaml:") and words in difference
    assert "--replace" in remedy
    imported(huddle, second, "--replace")
    assert changes_nothing(huddle, "season.yaml")
    imported(huddle, second, "--ledger", "fresh.jsonl")
    assert huddle("ledger dump").out == huddle("ledger dump --ledger fresh.jsonl").out


@pytest.mark.parametrize("later", ["FLEX=CHI-WR", "WR=MIA-WR", "FLEX=auto"])
def test_a_lineup_that_a_command_overrode_is_a_contradiction(huddle, later):
    file = week("lineups: {Ana: {FLEX: MIA-WR}}")
    imported(huddle, file)
    huddle("ledger lineup Ana K=empty", later)
    difference, _ = refused(huddle, file)
    assert "(entry 7)" in difference
    imported(huddle, file, "--replace")
    assert huddle("ledger dice --json").json["managers"]["Ana"]["slots"]["FLEX"]["player"] == "MIA-WR"
    assert changes_nothing(huddle, "season.yaml")
    huddle("ledger dump -o dump.yaml")
    huddle("ledger import dump.yaml --ledger copy.jsonl")


@pytest.mark.parametrize("later", [["WR=CHI-WR"], ["FLEX=CHI-WR", "FLEX=MIA-WR"]])
def test_a_lineup_that_still_holds_is_no_contradiction(huddle, later):
    imported(huddle, week("lineups: {Ana: {FLEX: MIA-WR}}"))
    for slot in later:
        huddle("ledger lineup Ana", slot)
    assert changes_nothing(huddle, "season.yaml")


def test_a_live_game_does_not_overrule_the_files_own_matchups(huddle):
    keys = "matchups: [[Ana, Ben]], points: [{teams: [Ana, Cho], scored: [Cho]}]"
    fault, remedy = refused(huddle, week(keys, "game: huck\nteams: [Ana, Ben, Cho, Dev]\n"))
    assert "--force" in remedy
    assert "Ana v Cho" in fault


def test_a_move_typed_in_between_takes_effect_in_between(huddle):
    bid, gift = "{waiver: Cho, add: NO-K, price: 3}", "{tokens: {Cho: 2}}"
    earlier = "{waiver: Cho, add: NO-QB, price: 1, drop: NO-TE}"
    imported(huddle, week(f"moves: [{bid}]"))
    huddle("ledger tokens Dev=1")
    imported(huddle, week(f"moves: [{gift}, {earlier}, {bid}]"))
    moves = [
        line.strip(" -") for line in huddle("ledger dump").out.splitlines() if line.startswith("      -")
    ]
    assert moves == [gift, earlier, bid, "{tokens: {Dev: 1}}"]
    assert changes_nothing(huddle, "season.yaml")
    huddle("ledger undo")
    assert column(huddle, "tokens")["Cho"] == 0


@pytest.mark.parametrize(("answer", "left"), [("same", 2), ("both", 1)])
@pytest.mark.parametrize(
    ("first", "edited"),
    [
        ("{waiver: Cho, add: NO-K, price: 1}", "{waiver: Cho, add: NO-QB, price: 1}"),
        ("{tokens: {Cho: -1}, note: lat}", "{tokens: {Cho: -1}, note: late}"),
    ],
)
def test_a_move_that_the_file_has_dropped_for_a_like_one_is_a_question(huddle, first, edited, answer, left):
    imported(huddle, week(f"moves: [{first}]"))
    answers = offered(refused(huddle, week(f"moves: [{edited}]"), "--replace"))
    assert answers == [["--assume", "same"], ["--assume", "both"]]
    huddle("ledger import season.yaml --assume", answer)
    assert column(huddle, "tokens")["Cho"] == left and changes_nothing(huddle, "season.yaml")


def test_a_pick_that_was_corrected_in_the_file_replaces_the_wrong_one(huddle):
    imported(huddle, DRAFT)
    imported(huddle, DRAFT.replace("CHI-K", "NO-K"), "--assume", "same")
    assert yaml.safe_load(huddle("ledger dump").out)["draft"]["Ben"] == {"CHI-QB": 2, "NO-K": 1}


def test_a_file_that_repeats_nothing_only_adds(huddle):
    imported(huddle, DRAFT)
    assert imported(huddle, "draft: {Ben: {NO-K: 1}}").err == ""
    assert list(yaml.safe_load(huddle("ledger dump").out)["draft"]["Ben"]) == ["CHI-QB", "CHI-K", "NO-K"]


def test_an_older_file_that_overrules_a_correction_is_told(huddle):
    imported(huddle, week("scores: {Ana: 20}"))
    huddle("ledger score Ana=21 --week 1")
    assert "entry 7" in huddle("ledger import season.yaml --replace").err
    assert "Ana: 20" in huddle("ledger dump").out


def test_a_new_pairing_keeps_the_weeks_others_that_were_set(night, huddle):
    night("new A B C D E F --deck none", "matchups A B --week 2")
    imported(huddle, "weeks: [{week: 2, matchups: [[C, F]]}]")
    assert sorted(map(sorted, night.status["schedule"][1])) == [["A", "B"], ["C", "F"], ["D", "E"]]


def test_a_deck_that_leaves_a_held_card_in_doubt_must_be_taken_in_first(huddle):
    imported(huddle, DRAFT)
    other = "deck: {players: [{name: Somebody Else, team: MIA, position: QB, stars: 1}]}"
    fault, remedy = refused(huddle, other, "--replace")
    assert fault.startswith("season.yaml:1: ") and "ledger set" in remedy


def test_a_stranger_cannot_join(huddle):
    huddle("ledger new Ana Ben")
    assert "no manager Cho" in refused(huddle, "managers: [Ana, Ben, Cho]", "--replace")[0]


def test_another_seat_order_is_said(huddle):
    huddle("ledger new Ana Ben Cho Dev")
    assert "season.yaml:1: " in imported(huddle, "managers: [Dev, Ana, Ben, Cho]").err
    assert status(huddle)["managers"] == ["Ana", "Ben", "Cho", "Dev"]
