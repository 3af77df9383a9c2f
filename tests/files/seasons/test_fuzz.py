"""Any season file or table gives a season or a clear error."""

import random
import re

import pytest

from huddle.app.exporting import dump_text
from huddle.app.importing import import_file
from huddle.app.league import League
from huddle.errors import HuddleError, Question
from huddle.files.columns import Answers, ReadLog
from huddle.games.huddle.reports.view import VIEW
from support.imports import parse_season
from support.mutation import ROUNDS, table_mutants

SEASON = """
league: Ours
managers: [Ana, Ben, Cho, Dev, Eve]
length: 1
deck: none
rules: {flex: any, consolation: 2}
cards: {MIA-K: 2, X1: {stars: 2, name: Bo, team: MIA, position: WR}}
draft: {Ana: {"MIA-QB:4": 4, MIA-K: {price: 1, force: true}, X1: 1}, Ben: {"CHI-QB:5": 2}}
carryover: {Cho: 2}
start: true
weeks:
  - week: 1
    matchups: [[Ana, Ben], [Cho, Dev], [Eve]]
    news: [{team: MIA, dice: -1}, {manager: Ben, who: opponent, pick: highest, out: true, player: MIA-QB}]
    moves:
      - {waiver: Ana, add: "SEA-K:1", price: 2, drop: MIA-K}
      - {claim: Ben, add: MIA-K}
      - {trade: {Ana: [SEA-K, 1], Ben: [CHI-QB]}}
      - {tokens: {Cho: -9}, note: bid, conflict: true}
    lineups: {Ana: {FLEX: X1}}
    stacks: {Ana: [X1]}
    fielded: {Ana: {starters: {FLEX: X1}, bench: [], dice: [3, 0]}}
    scores: {Ana: 9, Ben: {QB: 4, K: 5}, Cho: 8}
    forfeits: [Dev]
    rolloff: {Ana: [0, 4], Ben: [0, 2]}
final: {scores: {Ana: 10, Cho: 9}}
"""
TABLE = """week,manager,score,opponent,opponent score,QB,bench,single dice,forfeit
1,Ana,9,Ben,9,9,4,2,
1,Ben,9,Ana,9,,4,1,
1,Cho,8,Dev,,,,,
1,Dev,,,,,,,yes
1,Eve,,bye,,,,,
final,Ana,5,Cho,4,,,,
"""
CHANGES = """
managers: [Ana, Ben, Cho, Dev]
length: 2
deck: none
rules: {semifinals: true, third_place: true, leaver: bye}
members:
  - {handover: Ana, to: Amy, week: 2}
  - {join: Eve, week: 2}
  - {leave: Dev, week: 2}
weeks:
  - {week: 1, matchups: [[Ben, Cho], [Ana, Dev]], scores: {Ana: 9, Dev: 8, Ben: 7, Cho: 6}, postponed: [Cho]}
  - {week: 2, matchups: [[Amy, Ben], [Cho, Eve]], scores: {Cho: 61, Eve: 91}, cancelled: [Amy]}
semifinal: {scores: {Amy: 95, Cho: 50, Eve: 96, Ben: 51}}
final: {scores: {Amy: 88, Eve: 99, Ben: 40, Cho: 45}}
"""
SHAPES = [
    "Date,Away,Home,Score,Winner,Status\n6 Sep,Ana,Ben,96-90,Ana,Final\n6 Sep,Cho,Dev,71-80,Dev,Final\n"
    "13 Sep,Ana,Cho,88-99,Cho,Final\n13 Sep,Dev,Ben,,,Postponed",
    "Runde,Heim,Gast,Ergebnis\n1,Ana,Ben,96:90\n1,Cho,Dev,80:71\n2,Ana,Cho,88:99\n2,Dev,Ben,0:0",
    "Week,Team,Points,Against,Result,Total\n1,Ana,9,8,W,9\n1,Ben,8,9,L,8\n1,Cho,7,6,W,7\n1,Dev,6,7,L,6\n2,Dev,leaves",
    "Week,Game,Score\n1,Ana v Ben,9-8\n1,Cho v Dev,7-6\nsemifinal,Ana v Dev,5-4\nsemifinal,Cho v Ben,5-4",
    "Manager,Week 1,Week 2,Total\nAna,9,8,17\nBen,7,6,13\nCho,5,4,9\nDev,3,2,5\nHigh,9,8",
    "Week,Ana,Ben,Cho,Dev\n1,9,8,7,6\n2,5,4,3,2",
]
ODD = [
    "",
    "~",
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "{a: b}",
    "0",
    "-1",
    "999",
    "1e9",
    "final",
    "playoff",
    "true",
    "é",
    "-",
]


def mutated(text, rng):
    """Words swapped for one another, or for values of another shape."""
    pieces = re.split(r"([\w-]+)", text)
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(1, len(pieces), 2)
        pieces[place] = rng.choice(ODD if rng.random() < 0.5 else pieces[1::2])
    text = "".join(pieces)
    if rng.random() < 0.4 and (spans := [m.span() for m in re.finditer(r"\{[^{}]*\}|\[[^\[\]]*\]", text)]):
        start, end = rng.choice(spans)
        text = text[:start] + rng.choice(ODD) + text[end:]
    return text


def outcome(path, answers=()):
    """A question gets its first answer."""
    try:
        league = League(path.with_suffix(".jsonl"))
        ledger = import_file(path, league, Answers(answers), ReadLog(), preview=True).after
    except Question as question:
        more = [*answers, *question.remedies[0].arguments]
        return outcome(path, more) if len(set(more)) > len(answers) and len(answers) < 9 else "refused"
    except HuddleError as error:
        assert str(error).startswith(str(path))
        return "refused"
    VIEW.standings(ledger.season)
    assert parse_season(dump_text(ledger)).season.standings == ledger.season.standings, path.read_bytes()
    return "read"


@pytest.mark.parametrize(
    ("name", "text", "times"),
    [
        ("season.yaml", SEASON, 2 * ROUNDS),
        ("changes.yaml", CHANGES, ROUNDS),
        ("results.csv", TABLE, ROUNDS // 2),
    ],
    ids=("season", "changes", "table"),
)
def test_any_file_gives_a_season_or_a_clear_error(tmp_path, name, text, times):
    path, rng, outcomes = tmp_path / name, random.Random(1), set()
    path.write_text(text, encoding="utf-8")
    assert outcome(path) == "read"
    for _ in range(times):
        path.write_text(mutated(text, rng), encoding="utf-8")
        outcomes.add(outcome(path))
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("text", SHAPES, ids=lambda text: text.partition("\n")[0])
def test_results_of_any_shape(tmp_path, text):
    path, outcomes = tmp_path / "results.csv", set()
    for data in table_mutants(text):
        path.write_bytes(data)
        outcomes.add(outcome(path))
    assert outcomes == {"read", "refused"}
