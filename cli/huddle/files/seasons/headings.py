"""What a results table's heading claims. Most are a side and a thing: `Away Team`, `team1_score`."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from huddle.files.columns import heading_key
from huddle.files.seasons.cells import WEEK_ABROAD

NAME, SCORE = "name", "score"

OWN, HOME, NUMBERED, WINNER = ("", "opp"), ("home", "away"), ("1", "2"), ("winner", "loser")
SIDES = (OWN, HOME, NUMBERED, WINNER)  # the ways to tell a row's two sides apart

# Every column that is no name and no score, with its headings, the likeliest first.
OTHERS = {
    "week": "week|wk|round|weekno|weeknumber|week#|(week|round|rd|gw|gameweek|match(day|week|upperiod))"
    "(no|num|number|id|#)?|scoringperiod|night|" + WEEK_ABROAD,
    "date": "date|(game|match|start)?(date|day)(time|played|utc)?|kickoff|played(on)?|when|timestamp",
    "result": "result|ft|fulltime|final(score)?|score(line)?|scores|points|goals",
    "winner": "winner|wonby|(home)?(result|outcome)|ftr|wl[td]?|won|win",
    "status": "(game|match)?(status|state)",
    "matchup": "(matchup|match|game|box|table|fixture|pairing|teams)(id|no|num|number|#)?",
    "stage": "(stage|phase)|(week|game|match|matchup|round|season)?type",
    "season": "season(id|year)?|year",
    "third": "third",
    "third score": "thirdscore",
    "forfeit": "forfeit",
}
ROLLS = {
    "bench": "bench|benchscore|rolloff",
    "opponent bench": "opponentbench|oppbench",
    "single dice": "singledice|singledie",
}

# The headings that can mean nothing else than a manager, or an opponent.
PLAIN_MANAGER = ("manager", "team", "name", "player", "managername", "owner", "home", "hometeam")
PLAIN_OPPONENT = ("opponent", "opp", "vs", "versus", "opponentname", "away", "awayteam")

_MARKS = {
    "": "for|own|my",
    "opp": "opponent|opp|opposing|opposition|against|versus|vs",
    "home": "home|host|h",
    "away": "away|visitor|visiting|guest|road",
    "1": "1|one|a",
    "2": "2|two|b",
    "winner": "winner|winning|w",
    "loser": "loser|losing|l",
}
_NAMES = ("manager", "team", "name", "player", "owner", "side", "club", "coach", "tie", "neutral", "id")
_SCORES = ("score", "points", "pts", "total", "goals", "runs", "point", "fpts")
_SHORT = {
    "pf": "pointsfor",
    "pa": "pointsagainst",
    "scored": "pointsfor",
    "conceded": "pointsagainst",
    "gf": "goalsfor",
    "ga": "goalsagainst",
    "fthg": "homegoals",
    "ftag": "awaygoals",
    "hg": "homegoals",
    "ag": "awaygoals",
}
_WORDS = {word: mark for mark, words in _MARKS.items() for word in words.split("|")}
_PIECE = re.compile("|".join(sorted((*_WORDS, *_NAMES, *_SCORES, "final"), key=len, reverse=True)))


class HeadingClaim(NamedTuple):
    thing: str  # NAME, SCORE, or nothing where the heading has only a side, as `Home` has
    side: str  # one of SIDES' marks
    noun: str
    rank: tuple[int, int]  # the lowest is the likeliest
    says_side: bool


@functools.lru_cache(1024)
def claim(heading: str, a_is_away: bool = False) -> HeadingClaim | None:
    """None for a heading with any other word in it, such as `Home Projected`."""
    key = heading_key(heading)
    if not (words := _split(_SHORT.get(key, key))):
        return None
    marks = ["away" if word == "a" and a_is_away else _WORDS[word] for word in words if word in _WORDS]
    thing, nouns = (SCORE, _SCORES) if set(words) & set(_SCORES) else (NAME, _NAMES)
    noun = next((word for word in words if word in nouns), "")
    if len(marks) > 1 or (not noun and (not marks or (len(words[0]) < 3 and words[0] != "vs"))):
        return None
    rank = 99 if "id" in words else nouns.index(noun) if noun else 0
    return HeadingClaim(thing if noun else "", "".join(marks), noun, (len(words) > 1, rank), bool(marks))


def _split(key: str) -> list[str]:
    """The known words that make up the whole key. Any of them may end in s."""
    if not (first := _PIECE.match(key)):
        return []
    rest = key[first.end() :]
    if rest in ("", "s"):
        return [first[0]]
    others = _split(rest) or (_split(rest[1:]) if rest[0] == "s" else [])
    return [first[0], *others] if others else []


def likeliest(pattern: str, keys: Iterable[tuple[int, str]]) -> list[int]:
    """The columns whose heading key fits one of OTHERS, those that fit an earlier alternative first."""
    order = pattern.split("|")
    fitting = [(number, key) for number, key in keys if re.fullmatch(pattern, key)]
    fitting.sort(key=lambda each: order.index(each[1]) if each[1] in order else len(order))
    return [number for number, _ in fitting]
