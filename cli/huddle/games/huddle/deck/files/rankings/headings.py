"""What a heading suggests that its column holds. The values have the last word."""

import re
from functools import lru_cache
from typing import NamedTuple

from huddle.files.columns import heading_key

ROLES = ("name", "first name", "team", "position", "rank", "points", "week")
EITHER = "rank or points"  # as an average is
ASIDE = "aside"  # a number that says nothing of merit
YEAR, STAGE = "year", "part of the season"

# Whole headings, the likeliest first.
_HEADINGS = {
    "name": "name, player, player name, full name, player display name, last name, surname, last",
    "first name": "first name, first",
    "team": "team, tm, team abbr, team abbrev, team code, team name, pro team, recent team, club",
    "position": "position, pos, fant pos, fantasy position, pos rank, position rank",
    "rank": "rank, rk, overall rank, overall, ovr rank, ecr, ranking, adp, avg",
    "points": "points, fantasy points, fantasy pts, fpts, fant pt, pts, projected points, proj points, "
    "proj pts, projection, proj, total points, misc fpts, fantasy points ppr, ppr",
    "week": "week, wk, week num, week number, game week, game id, game, date, game date, opponent, opp, oppt",
    YEAR: "season, year, yr",
    STAGE: "season type, game type",
    ASIDE: "g, gp, gs, games, played, games played",
}
_WHOLE = {
    heading_key(heading): (role, order)
    for role, headings in reversed(_HEADINGS.items())
    for order, heading in enumerate(headings.split(", "))
}
_PART = 100  # the order of a heading that is known only by one of its words

# Words within a heading. The first of these that a heading has decides.
_WORDS = [
    (role, re.compile(rf"\b({words})\b"))
    for role, words in (
        (
            ASIDE,
            "g?ids?|key|index|unnamed|bye|age|exp|year|born|height|weight|ht|wt|jersey|number|num|no|tiers?",
        ),
        (
            ASIDE,
            "opp\\w*|vs|against|allowed|sos|sd|dev|stdev|diff\\w*|change|delta|spread|best|worst|min|max",
        ),
        ("", "pass\\w*|rush\\w*|rec\\w*|fg|xp|bonus|prev\\w*|last|prior|line|team|win|yds|yards|td|tds"),
        ("rank", "rank|rk|rnk|ranking|ecr|adp"),
        ("points", "points?|f?pts?|fp|f?ppg|ppr|proj|projected|projection"),
        (EITHER, "total|ttl|tot|avg|average|mean|consensus|overall|ovr"),
    )
]
_PER_GAME = re.compile(r"\b(avg|average|mean|per|game|g|f?ppg|week|wk|low|high|floor|ceiling)\b")
_PLAINLY_POINTS = re.compile(r"\b(points?|f?pts?|fp|f?ppg|proj\w*)\b")  # PPR alone only names the scoring
_OTHER_SIDE = re.compile(
    r"\b(opp\w*|vs|versus|against|matchup|home|away|next|prev\w*|old|draft\w*|school|college)\b"
)
_A_WEEK = re.compile(r"(?:w|wk|week)? ?(\d\d?)")


class Suggestion(NamedTuple):
    role: str  # or nothing
    order: int  # among the headings for that role, from 0 for the likeliest

    @property
    def is_whole(self) -> bool:
        return self.order < _PART


@lru_cache(maxsize=4096)
def words_of(heading: str) -> str:
    """`ppr fantasy points` for `PPRFantasyPoints` or `ppr_fantasy_points`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", heading[:80])
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower()


@lru_cache(maxsize=4096)
def suggested(heading: str) -> Suggestion:
    key, words = heading_key(heading), words_of(heading)
    if key in _WHOLE:
        role, order = _WHOLE[key]
        return Suggestion(EITHER if key in ("avg", "overall") else role, order)
    role = next((role for role, pattern in _WORDS if pattern.search(words)), "")
    vague = role == "points" and not _PLAINLY_POINTS.search(words)
    return Suggestion(role, _PART + bool(_PER_GAME.search(words)) + 2 * vague)


def mentions(heading: str, *words: str) -> bool:
    return not set(words).isdisjoint(words_of(heading).split())


def is_of_another_team(heading: str) -> bool:
    """An opponent, say, or a former team."""
    return bool(_OTHER_SIDE.search(words_of(heading)))


def is_a_statistic(heading: str) -> bool:
    return mentions(heading, "yds", "yards", "td", "tds", "rec", "att", "tgt", "cmp")


def is_a_tier(heading: str) -> bool:
    """A coarse rank, which many players share."""
    return words_of(heading) in ("tier", "tiers", "round", "rd", "draft round")


def is_a_week(heading: str) -> bool:
    """`3`, `W3` or `Week 3`."""
    return bool(_A_WEEK.fullmatch(words_of(heading)))
