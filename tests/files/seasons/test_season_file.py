"""A season file into a new ledger: its values, and its faults."""

from pathlib import Path

import pytest

from huddle import limits
from support import CASES
from support.imports import JOURNAL, column, imported, records, refused, status, written

RULEBOOK = CASES / "rulebook-season.yaml"
FOUR = "managers: [Ana, Ben, Cho, Dev]\n"


def test_the_rulebook_season_gives_the_rulebooks_values(huddle):
    huddle("ledger import", RULEBOOK)
    keys = ("manager", "wins", "losses", "points_for", "points_against", "tokens")
    assert [tuple(row[key] for key in keys) for row in status(huddle)["standings"]] == [
        ("Dev", 2, 1, 290, 275, 2),
        ("Ana", 2, 1, 271, 261, 2),
        ("Cho", 1, 2, 258, 269, 5),
        ("Ben", 1, 2, 245, 259, 5),
    ]
    weeks = [huddle(f"ledger dice --json --week {week}").json["managers"] for week in (1, 2, 3)]
    assert {name: [week[name]["dice"] for week in weeks] for name in weeks[0]} == {
        "Ana": [24, 23, 24],
        "Dev": [24, 29, 28],
    }
    assert status(huddle)["champion"] == "Ana"


def test_the_rulebook_seasons_opening_tokens(season):
    played = season(RULEBOOK.read_text(encoding="utf-8"))
    opening = [sum(c.amount for c in statement if c.week == 0) for statement in played.tokens.values()]
    assert opening == [4, 3, 5, 3]


def test_an_import_is_one_line_and_one_undo(huddle):
    huddle("ledger import", RULEBOOK)
    assert len(JOURNAL.read_bytes().splitlines()) == 2
    huddle("ledger undo")
    assert (status(huddle)["phase"], set(column(huddle, "points_for").values())) == ("draft", {0})


def test_managers_alone_start_a_ledger(huddle):
    imported(huddle, "managers: [Ana, Ben]")
    assert (status(huddle)["phase"], status(huddle)["managers"]) == ("draft", ["Ana", "Ben"])


def test_options_go_before_the_files_settings(huddle):
    imported(huddle, FOUR + "length: 7\nrules: {consolation: 3}", "--weeks", "2", "--rule", "consolation=2")
    huddle("ledger score Ana=2 Dev=1")
    assert len(status(huddle)["schedule"]) == 2
    assert column(huddle, "tokens")["Dev"] == 2 + 2


@pytest.mark.parametrize(
    "text",
    [
        FOUR + "weeks: [{week: 1, scores: {Ana: 96, Dev: 90}}]",
        "Managers: Ana, Ben, Cho, Dev\nWeeks: [{Week: Week 1, Scores: {ANA: 96.0, ' dev ': '90,0', Ben: }}]",
        FOUR + "weeks: {1: {scores: {Ana: [14, 12, 9, 11, 7, 4, 39], Dev: {qb: 80, DEF: 10}}}}",
        FOUR + "weeks:\n- week: 1\n  matchups: [Dev, Ana]\n  scores:\n    Ana: 90,1,1,1,1,1,1\n    Dev: 90",
    ],
)
def test_ways_of_typing_one_result(season, text):
    assert season(text).match_of(1, 1).points == {1: 96, 4: 90}


def test_a_season_file_is_known_by_its_content(huddle):
    imported(huddle, FOUR + "weeks: [{week: 1, forfeits: Ana}]", name="season.yaml.txt")
    assert records(huddle)["Dev"] == (1, 0)


def test_a_week_after_a_changed_pairing_follows_the_rearranged_schedule(season):
    played = season(FOUR + "weeks: [{week: 1, matchups: [[Ana, Ben]]}, {week: 2, scores: {Ana: 9, Ben: 8}}]")
    assert len({frozenset(box) for week in played.schedule for box in week}) == 6


def test_boxed_cards_and_news_need_no_deck(huddle):
    imported(
        huddle,
        """
        managers: [Ana, Ben]
        deck: none
        cards: {MIA-K: {stars: 2, name: Ivo}}
        draft: {Ana: {"MIA-QB:4": 6, MIA-K: 1}}
        weeks:
          - week: 1
            news: [{team: mia, dice: -1}, {manager: Ana, card: "K:+2"}]
            stacks: {Ana: MIA-K}
        """,
    )
    slots = huddle("ledger dice --json").json["managers"]["Ana"]["slots"]
    assert (slots["QB"]["dice"], slots["K"]["dice"]) == (4 - 1, 2 - 1 + 2 + 1)


def test_all_faults_come_at_once_with_their_lines(huddle):
    faults = refused(
        huddle,
        """
        managers: [Ana, Ben, Cho, Dev, Eve]
        rules: {flex: sometimes}
        draft:
          Ana: {MIA-QB: 21}
          Ben: {MIA-QX: 1}
        weeks:
          - week: 1
            scores:
              Benn: 90
              Cho: lots
              Ana: 80
            moves:
              - {waiver: Dev, add: SEA-K}
              - {swap: Dev}
          - week: 1
          - week: 2
            scroes: {}
        """,
    )
    wanted = {
        2: "'sometimes'",
        4: "21",
        5: "MIA-",
        9: "Ben?",
        10: "'lots'",
        11: "bye",
        13: "needs `price`",
        14: "'swap'",
        15: "week 1 twice",
        17: "scores?",
    }
    assert [fault.split(": ")[0] for fault in faults] == [f"season.yaml:{line}" for line in wanted]
    assert all(words in fault for fault, words in zip(faults, wanted.values(), strict=True))
    assert [path.name for path in Path().iterdir()] == ["season.yaml"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no season file"),
        ("league: Lonely", "needs `managers`"),
        ("managers: [Ana]", "2 to 12 managers"),
        ("managers: [Ana, ana]", "Two are called"),
        ("game: chess\nmanagers: [Ana, Ben]", "huddle or huck"),
        ("managers: []", "empty"),
        (FOUR + "weeks: [{week: 1, scores: {Ana:9}}]", "space after the colon"),
        (FOUR + "weeks: [{week: 1, ties: {Ana: won}}]", "with a score"),
        (FOUR + "members: [{join: Eve}]", "`week`"),
        (FOUR + "answers: [{headings: [a], given: [[b]]}]", "dump"),
        (FOUR + "deck: {players: [{name: Rex, team: MIA, position: QB, stars: 6}]}", "season.yaml:2: "),
        (FOUR + "length: 0", "1 to 52 weeks"),
        (FOUR + "length: 53", "1 to 52 weeks"),
        (FOUR + "length: 4\nseason: long", "one way"),
        (FOUR + "deck: lost.yaml", "season.yaml:2: "),
        (FOUR + "weeks: [{week: 4, scores: {Ana: 1}}]", "no week 4"),
        (FOUR + "weeks: [{week: 1, scores: {An: 1}}]", "no manager 'An'"),
        (FOUR + "weeks: [{week: 1, scores: {Ana: 1, ana: 2}}]", "given twice"),
        (FOUR + "weeks: [{week: 1, scores: {Ana: 1}, forfeits: [Ana]}]", "already gives this"),
        (FOUR + "weeks: [{week: 1, scores: {Ana: 2, Dev: 1}, rolloff: {Ana: 5}}]", "in no tie"),
        (FOUR + "weeks: [{week: 1, matchups: [[Ana, Ben], [Ana, Cho]]}]", "two places"),
        (FOUR + "weeks: [{week: 1, news: [{manager: Ana, dice: 1}]}]", "where it strikes"),
        (FOUR + "weeks: [{week: 1, moves: [{claim: Ana, add: MIA-K, price: 1}]}]", "`claim`"),
        (FOUR + "draft: {Ana: {MIA-QB: 1}, Ben: {MIA-QB: 1}}", "Ana's roster"),
        (FOUR + "final: {scores: {Ana: 1, Ben: 2}}", "week 1"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(huddle, text, words):
    assert words in "\n".join(refused(huddle, text))


def test_every_bad_value_of_one_move_is_named(huddle):
    faults = refused(huddle, FOUR + "weeks: [{week: 1, moves: [{waiver: Benn, add: MIA-QX, price: lots}]}]")
    assert [word in fault for word, fault in zip(("Benn", "MIA-QX", "lots"), faults, strict=True)] == [
        True
    ] * 3


def test_a_choice_left_open_names_the_key_to_add(huddle):
    text = """
        managers: [Ana, Ben]
        draft: {Ana: {MIA-QB: 1, MIA-K: 1}}
        weeks: [{week: 1, news: [{manager: Ana, pick: choice, dice: 1}]}]
    """
    assert "`player:`" in refused(huddle, text)[0]


def test_force_records_what_the_rules_forbid(huddle):
    imported(huddle, FOUR + "weeks: [{week: 1, moves: [{waiver: Ben, add: SEA-WR, price: 30, force: true}]}]")
    assert "forced" in huddle("ledger check").out
    assert column(huddle, "tokens")["Ben"] == 3 - 30


def test_a_ledger_is_not_taken_for_a_season_file(huddle):
    huddle("ledger new Ana Ben --ledger other.jsonl")
    assert "is a ledger" in huddle("ledger import other.jsonl", code=1).err


def test_the_deck_is_found_beside_the_file(huddle):
    Path("my seasons").mkdir()
    written("my seasons/ours.yaml", "players: [{name: Rex, team: Zed, position: QB, stars: 5}]")
    imported(huddle, FOUR + "deck: ours.yaml\ndraft: {Ana: {Rex: 3}}", name="my seasons/one.yaml")
    assert huddle("ledger dice --json").json["managers"]["Ana"]["dice"] == 5


def test_too_many_entries_are_refused(huddle, monkeypatch):
    monkeypatch.setattr(limits, "SEASON_ENTRIES", 3)
    faults = refused(huddle, FOUR + "weeks: [{week: 1, scores: {Ana: 1, Ben: 2, Cho: 3, Dev: 4}}]")
    assert len(faults) == 1 and faults[0].startswith("season.yaml:2: ") and "limit of 3" in faults[0]


def test_not_even_force_puts_a_whole_deck_on_one_roster(season):
    cards = [f"T{team}-{position}:3" for team in range(20) for position in ("QB", "RB", "WR", "TE", "K")]
    picks = "".join(f"- {{manager: Ana, card: '{card}', price: 1, force: true}}\n" for card in cards)
    played = season(f"{FOUR}deck: none\ndraft:\n{picks}weeks: [{{week: 1, scores: {{Ana: 9}}}}]")
    assert len(played.rosters[1]) == limits.ROSTER_CARDS
    assert any("T19-K" in problem.text and "left off" in problem.text for problem in played.problems)


def test_endless_matchups_are_refused_for_the_name_that_comes_twice(huddle):
    text = "managers: [Ana, Ben]\nweeks: [{week: 1, matchups: [" + "[Ana, Ben]," * 20_000 + "]}]"
    (fault,) = refused(huddle, text)
    assert fault.startswith("season.yaml:2: Ana ")
