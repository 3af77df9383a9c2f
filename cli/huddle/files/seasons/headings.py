"""The headings and words that we know in a table of results."""

import re
from collections.abc import Callable, Mapping

from huddle.errors import HuddleError
from huddle.files.columns import NO, YES, Role
from huddle.files.text import plain_digits
from huddle.league.parse import week_of
from huddle.league.stage import FINAL, PLAYOFF, QUARTERFINAL, SEMIFINAL, Stage
from huddle.names import fold

Parts = Mapping[str, tuple[str, ...]]  # a game's columns that add up to a score, with their other headings

SIDES = {"manager": "score", "opponent": "opponent score", "third": "third score"}  # with their scores

BYE, UNPLAYED, POSTPONED, CANCELLED, FORFEIT = "bye", "unplayed", "postponed", "cancelled", "forfeit"
PLAYED, REGULAR, WON, LOST, LEVEL = "played", "regular", "won", "lost", "level"


def _words(**spellings: str) -> Callable[[str], str]:
    """Looks up what a cell says, or gives nothing. A reason may follow the word: `Postponed (snow)`."""
    known = {word: meaning for meaning, words in spellings.items() for word in (meaning, *words.split(", "))}
    return lambda text: known.get(fold(text[:60]).partition(" (")[0].replace("_", " ").rstrip("."), "")


_NO_SCORE = {
    BYE: "bye week, on bye, (bye), -bye-",
    UNPLAYED: ", -, –, —, -:-, ?, v, vs, tbd, tba, n/a, na, nan, null, none, not played, scheduled, upcoming",
    POSTPONED: "postp, ppd, pp, p, p-p, p - p, p:p",
    CANCELLED: "canceled, canc, c-c, called off",
    FORFEIT: "forfeits, forfeited, ff, f",
}
score_word = _words(**_NO_SCORE)
status_word = _words(
    played="final, finished, complete, completed, ft, full time, done, status final",
    unplayed=_NO_SCORE[UNPLAYED] + ", fixture, pending, timed",
    postponed=_NO_SCORE[POSTPONED],
    cancelled=_NO_SCORE[CANCELLED],
)
stage_word = _words(
    regular="regular season, reg, season, league, group, group stage, pool, pool play, round robin"
)
outcome_word = _words(
    won="w, win, true, yes, 1",
    lost="l, loss, lose, false, no, 0, 2",
    level="t, d, x, tie, tied, draw",
    home="h, home team",
    away="a, away team, visitor",
    unplayed="-, undecided, tbd",
)

_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?"
_PAIR = re.compile(
    rf"(?i)'?(?:([wltd])[ ,]*)?({_NUMBER}) *[-–—−:/] *({_NUMBER})(?: *\(?(?:ot|aet|et|ft)\)?)?"
)
_VERSUS = re.compile(r"(?i) +(?:vs?\.?|versus|@|at|[-–]) +")
_WEEK_WORDS = "round, gameweek, game week, gw, matchday, match day, matchweek, match week, md, rd, night, "
_WEEK_WORDS += "spieltag, runde, woche, jornada, semana, journee, semaine, giornata, ronde, rodada, kolejka"
_BEFORE_WEEK = re.compile(rf"^({_WEEK_WORDS.replace(', ', '|')}|regular season -|r)\.? *(?=[0-9])")
_AFTER_WEEK = re.compile(rf"(?<=[0-9])(\.|st|nd|rd|th)? (week|{_WEEK_WORDS.replace(', ', '|')})$")
_FOR_A_PLACE = re.compile(
    r"(?i)((third|3rd)([ -]place)?|(fifth|seventh|\d\d?(st|rd|th))[ -]place|bronze)( game| match| play-?off)?"
)
_FOR_PLACES = re.compile(r"places ([0-9]{1,2}) ?(?:to|[-–]) ?([0-9]{1,2})")
_LAST_GAME = re.compile(r"(?:grand )?((?:semi|quarter)?[- ]?final|championship)s?(?: game| match| [1-4a-d])?")
_CHANGE = re.compile(r"(?i)(join)(?:s|ed)?|(leaves?|left)|(?:hand(?:s|ed)? ?over) to (.+)")
SUMS = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean):?")


def amount(text: str) -> float | None:
    digits = plain_digits(text[:40])
    return float(digits.replace(",", ".")) if re.fullmatch(f"[-+]?{_NUMBER}", digits) else None


def is_number(text: str) -> bool:
    return amount(text) is not None


def score_pair(text: str) -> tuple[str, str, str] | None:
    """`W 96-90` as its letter, if it has one, and its two scores."""
    found = _PAIR.fullmatch(text[:60])
    return (found[1] or "", found[2], found[3]) if found else None


def both_names(text: str) -> list[str]:
    """The two of `Ana v Ben`, or none."""
    return names if len(names := _VERSUS.split(text[:120])) == 2 and not score_pair(text) else []


def change_in(text: str) -> tuple[str, str] | None:
    """`joins`, `leaves` or `hands over to Eve`, as a season file's key for it, and the newcomer's name."""
    if not (found := _CHANGE.fullmatch(text)):
        return None
    if found[1] or found[2]:
        return "join" if found[1] else "leave", found[3] or ""
    return "handover", found[3] or ""


def stage_of(text: str) -> Stage | None:
    """A week as tables label it. A game for a place is in the round that is played beside it."""
    word = fold(plain_digits(text[:60]))
    if places := _FOR_PLACES.fullmatch(word):
        return SEMIFINAL if int(places[2]) - int(places[1]) < 4 else QUARTERFINAL
    if worded := _LAST_GAME.fullmatch(word):
        word = worded[1]
    try:
        return (
            FINAL
            if _FOR_A_PLACE.fullmatch(word)
            else week_of(_AFTER_WEEK.sub("", _BEFORE_WEEK.sub("", word)))
        )
    except HuddleError:
        return None


def is_last_game(text: str) -> bool:
    return (stage_of(text) or 0) > PLAYOFF


def _is_name(text: str) -> bool:
    return not (is_number(text) or score_pair(text) or score_word(text) or fold(text) in ("true", "false"))


def _says_who_won(text: str) -> bool:
    return outcome_word(text) not in ("", UNPLAYED) or (_is_name(text) and not text[0].isdigit())


def _is_figure(text: str) -> bool:
    return bool(is_number(text) or score_pair(text) or score_word(text) == UNPLAYED)


def _joined(firsts: str, seconds: str) -> str:
    """Each of the first words with each of the second, both ways round."""
    return ",".join(f"{a} {b},{b} {a}" for a in firsts.split(",") for b in seconds.split(","))


_NAMES = "manager, team, name, player, owner, manager name, team name, player name, franchise, coach, side"
_SCORES = "score, points, pts, goals, runs, fpts, final score, total points"


def _side(role: str, marks: str, names: str = "", scores: str = "") -> list[Role]:
    """A side's name and score, by its marks: `Away`, `team1_name`, `Pts W`, `home_team_score`."""
    alone = [mark for mark in marks.split(", ") if len(mark) > 3]
    teams = _joined(marks, "team, player")
    named = [names, *alone, _joined(marks, _NAMES), _joined(teams, "name")]
    scored = [scores, _joined(f"{marks},{teams}", _SCORES), *alone, _SCORES if role == "manager" else ""]
    return [
        Role(role, ",".join(filter(None, named)), _is_name, any),
        Role(SIDES[role], ",".join(filter(None, scored)), is_number),
    ]


# The ways to tell a game's two sides apart. One table keeps to one of them.
STYLES = {
    "own": _side(
        "manager",
        "for, own, my",
        f"{_NAMES}, abbrev, id",
        "total, for, pf, gf, team score, team points, scored",
    )
    + _side(
        "opponent", "opponent, opp, opposing, opposition, against", "opp, vs, versus", "pa, ga, conceded"
    ),
    "home": _side("manager", "home, host, h", "home/neutral", "fthg, hg")
    + _side("opponent", "away, visitor, visiting, guest, road, a", "visitor/neutral", "ftag, ag"),
    "numbered": _side("manager", "1, one, a") + _side("opponent", "2, two, b"),
    "winner": _side("manager", "winner, winning, w", "winner/tie")
    + _side("opponent", "loser, losing, l", "loser/tie"),
}

GRID_NAME = Role("manager", f"{_NAMES}, week,", _is_name)  # its heading may also be blank

_NUMBERED = "id, no, num, number, #"
_MATCH = "match, game, matchup, fixture, event"
_WEEKS = f"week, wk, {_WEEK_WORDS}, matchup period, scoring period"
_DATES = "date, game date, match date, start date, date utc, utc date, datetime, kickoff, gameday, when, day"
_OTHERS = [
    Role("week", f"{_WEEKS}, {_joined(_WEEKS, _NUMBERED)}", stage_of),
    Role("date", _DATES, re.compile("[0-9]").search, any),
    Role("result", "result, ft, score ft, full time, final, final score, score, scores", score_pair),
    Role("both names", f"{_MATCH}, teams", both_names, any),
    Role("matchup", "matchup, game," + _joined("matchup, box", _NUMBERED), is_number, any),
    Role("winner", "winner, won by, result, outcome, ftr, res, w/l, w/l/t, won, win", _says_who_won),
    Role("status", "status, state, game status, match status", status_word),
    Role("stage", "stage, phase, type," + _joined(f"week, round, season, {_MATCH}", "type"), is_last_game),
    Role("season", "season, year, season id, league, league id, competition, tournament, division, div"),
    Role("pool", "pool, group"),
    Role("third", "third"),
    Role("third score", "third score", is_number),
    Role("forfeit", "forfeit"),
    Role("bench", "bench, bench score, roll-off"),
    Role("opponent bench", "opponent bench, opp bench"),
    Role("single dice", "single dice, single die"),
]

# Columns that cannot change a result, as long as every value passes the check.
_PLACES = "venue, location, stadium, ground, field, pitch, court, city, arena, table, referee, umpire"
_TIMES = f"{_DATES}, time, start time, start (et), weekday, scraped at, updated at"
_IDS = f"#, no, id, index, unnamed: 0, team, {_MATCH}," + _joined(
    f"{_MATCH}, team, roster, home, away, home team, away team, opponent", _NUMBERED
)
_FIGURES = """total, average, avg, rank, margin, diff, attendance, ht, score ht, half time, hthg, htag,
    score difference, projected, projected score, projected points, home projected, away projected"""
_PLAYOFFS = "playoff, playoffs, is playoff, is playoffs, postseason, consolation, is consolation, is bye"
_COUNTED = "regular season, is regular season, finished, completed"
_PEOPLE = "loser," + _joined("home, away", "owner ids, owner names, starters ids, bench ids")
HARMLESS = [
    Role("people", _PEOPLE, bool, all),
    Role("at home", "home, is home", lambda text: fold(text) in (*YES, *NO), all),
    Role("place", _PLACES, bool, all),
    Role("time", _TIMES, re.compile("(?i)[0-9]|^(mon|tue|wed|thu|fri|sat|sun)").search, all),
    Role("number", _IDS, re.compile("[0-9]").search, all),
    Role("figure", _FIGURES, _is_figure, all),
    Role("versus", ", v, vs, at", re.compile(r"(?i)vs?\.?|@|at|-|n").fullmatch, all),
    Role("no playoffs", _PLAYOFFS, lambda text: fold(text) in ("", *NO), all),
    Role("all counted", _COUNTED, lambda text: fold(text) in YES, all),
]


def results_roles(sides: str, parts: Parts) -> list[Role]:
    """The roles for one of STYLES."""
    slots = [Role(part, ", ".join((part, *others)), is_number) for part, others in parts.items()]
    return [*STYLES[sides], *_OTHERS, *slots, *HARMLESS]


def every_role(parts: Parts) -> list[Role]:
    return [role for sides in STYLES for role in results_roles(sides, parts)]


def bare_name(text: str) -> str:
    """An opponent's name without the `@` or `vs` before it."""
    return re.sub(r"(?i)^(@ *|vs\.? +)", "", text)
