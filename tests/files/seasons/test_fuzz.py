"""Any season file or table gives a season or a clear error."""

import random
import re

import pytest

from huddle.app.exporting import dump_text
from huddle.app.importing import load_season, parse_season
from huddle.errors import HuddleError
from huddle.games.huddle.reports.view import VIEW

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


def outcome(path):
    try:
        ledger = load_season(path)
    except HuddleError as error:
        assert str(error).startswith(str(path))
        return "refused"
    VIEW.standings(ledger.season)
    return (
        "read" if parse_season(dump_text(ledger)).season.standings == ledger.season.standings else "changed"
    )


@pytest.mark.parametrize(
    ("name", "text", "times"), [("season.yaml", SEASON, 300), ("results.csv", TABLE, 60)]
)
def test_any_file_gives_a_season_or_a_clear_error(tmp_path, name, text, times):
    path, rng, outcomes = tmp_path / name, random.Random(1), set()
    path.write_text(text, encoding="utf-8")
    assert outcome(path) == "read"
    for _ in range(times):
        path.write_text(mutated(text, rng), encoding="utf-8")
        outcomes.add(outcome(path))
    assert outcomes == {"read", "refused"}
