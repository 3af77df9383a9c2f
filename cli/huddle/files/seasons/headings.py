"""The headings and words that we know in a table of results."""

import re
from collections.abc import Callable, Mapping

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.columns import HARMLESS, TRUTH, Role
from huddle.files.text import plain_digits
from huddle.league.parse import week_of
from huddle.league.stage import FINAL, QUARTERFINAL, SEMIFINAL, Stage
from huddle.names import fold

Parts = Mapping[str, tuple[str, ...]]  # a game's columns that add up to a score, with their other headings

BYE, UNPLAYED, POSTPONED, CANCELLED, FORFEIT = "bye", "unplayed", "postponed", "cancelled", "forfeit"
PLAYED, REGULAR, WON, LOST, LEVEL = "played", "regular", "won", "lost", "level"
PUT_OFF = (POSTPONED, CANCELLED)
MEANINGS = {  # what a cell of each kind can mean, besides a number or a name
    "score": (UNPLAYED, *PUT_OFF, FORFEIT, BYE),
    "result": (UNPLAYED, *PUT_OFF),
    "status": (UNPLAYED, *PUT_OFF, PLAYED),
    "stage": (REGULAR, "final", "semifinal"),
    "week": ("final", "semifinal", "quarterfinal", "third place"),
    "winner": (LEVEL,),
}
LABELS = {UNPLAYED: "is still to be played", FORFEIT: "is that side's forfeit", BYE: "is a bye"}  # in answers
LABELS |= {PLAYED: "was played, and counts", REGULAR: "is a regular one", "third place": "is for third place"}
LABELS |= {"final": "is the final", "semifinal": "is a semifinal", "quarterfinal": "is a quarterfinal"}


def _words(**spellings: str) -> Callable[[str], str]:
    """Make a function that gives a cell's meaning, or "". A reason may follow it: `Postponed (snow)`."""
    known = {word: meaning for meaning, words in spellings.items() for word in (meaning, *words.split(", "))}
    return lambda text: known.get(fold(text[:60]).partition(" (")[0].replace("_", " ").rstrip("."), "")


word_in = _words(
    played="final, finished, complete, completed, ft, full time, done, status final",
    unplayed=", -, –, —, -:-, ?, v, vs, tbd, tba, n/a, na, nan, null, none, not played, scheduled, upcoming"
    ", fixture, pending, timed",
    postponed="postp, ppd, pp, p, p-p, p - p, p:p",
    cancelled="canceled, canc, c-c, called off",
    forfeit="forfeits, forfeited, ff, f",
    bye="bye week, on bye, (bye), -bye-",
    regular="regular season, reg, season, league, group, group stage, pool, pool play, round robin",
)
outcome_in = _words(
    won="w, win, true, yes, 1",
    lost="l, loss, lose, false, no, 0, 2",
    level="t, d, x, tie, tied, draw",
    home="h, home team",
    away="a, away team, visitor",
    unplayed=", -, undecided, tbd",
)
FORFEITS = TRUTH | {"": "no", "-": "no", FORFEIT: "yes"}  # in a column of that name

_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,20})?"
_LETTER = re.compile(r"(?i)'?([wltd])[ ,]*(?=[0-9])")  # as in `W 96-90`
_PAIR = re.compile(rf"(?i)'?({_NUMBER}) *[-–—−:/] *({_NUMBER})(?: *\(?(?:ot|aet|et|ft)\)?)?")
_VERSUS = re.compile(r"(?i) +(?:vs?\.?|versus|@|at|[-–]) +")
# What spreadsheets make of 7-6: `06/07/2029`, `07:06:00`, `07-Jun`, `Jul-06`, or the number of the day.
_DATE = re.compile(r"(?i)\d+([-./:])\d+\1\d+.*|\d+[- ][a-z]{3}|[a-z]{3}[- ]\d+|\d{5}")
_WEEKS = """week, wk, round, gameweek, game week, gw, matchday, match day, matchweek, match week, md, rd,
    night, spieltag, runde, woche, jornada, semana, journee, semaine, giornata, ronde, rodada, kolejka"""
_WEEK_WORD = "(?:" + re.sub(r",\s+", "|", _WEEKS) + "|regular season -|r)"
_NUMBERED_WEEK = re.compile(rf"{_WEEK_WORD}\.? *([0-9]+)|([0-9]+)(?:\.|st|nd|rd|th)? {_WEEK_WORD}")
_LAST_GAME = re.compile(r"(?:grand )?((?:semi|quarter)?[- ]?final|championship)s?(?: game| match| [1-4a-d])?")
_FOR_A_PLACE = re.compile(
    r"(third|3rd|(third|fifth|seventh|\d\d?(st|rd|th))[ -]place|bronze)( game| match| play-?off)?"
)
_FOR_PLACES = re.compile(r"places ([0-9]{1,2}) ?(?:to|[-–]) ?([0-9]{1,2})")


def amount(text: str) -> float | None:
    digits = plain_digits(text[:40])
    return float(digits.replace(",", ".")) if re.fullmatch(f"[-+]?{_NUMBER}", digits) else None


def is_number(text: str) -> bool:
    return amount(text) is not None


def outcome_before(text: str) -> str:
    """What the letter of `W 96-90` says, if there is one."""
    letter = _LETTER.match(text)
    return outcome_in(letter[1]) if letter else ""


def score_pair(text: str) -> tuple[str, ...]:
    """The two scores of `96-90`, or none. After a W or an L, the winner gets the higher one in any order."""
    letter = _LETTER.match(text)
    found = _PAIR.fullmatch(text[:60], letter.end() if letter else 0)
    if not found or re.fullmatch("[012]?[0-9]:[0-5][05]", text):  # a fixture list may have `19:30` there
        return ()
    if letter:
        is_won = outcome_before(text) == WON
        return tuple(sorted(found.groups(), key=lambda score: amount(score) or 0, reverse=is_won))
    return found.groups()


def both_names(text: str) -> list[str]:
    """The two names of `Ana v Ben`, or none."""
    names = _VERSUS.split(text[: 2 * limits.NAME_LENGTH + 10])
    return names if len(names) == 2 and not score_pair(text) else []


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text[:60]))


def stage_of(text: str) -> Stage | None:
    """A week as tables label it. A game for a place is in the round that is played beside it."""
    word = fold(plain_digits(text[:60]))
    if _FOR_A_PLACE.fullmatch(word):
        return FINAL
    if places := _FOR_PLACES.fullmatch(word):
        return SEMIFINAL if int(places[2]) - int(places[1]) < 4 else QUARTERFINAL
    if found := _LAST_GAME.fullmatch(word) or _NUMBERED_WEEK.fullmatch(word):
        word = found[1] or found[2]
    try:
        return week_of(word)
    except HuddleError:
        return None


def is_name(text: str) -> bool:
    is_word = word_in(text) or fold(text) in ("true", "false")
    return len(text) <= limits.NAME_LENGTH and not (is_word or is_number(text) or score_pair(text))


def _is_score(text: str) -> bool:
    return is_number(text) or word_in(text) in MEANINGS["score"]


def _is_result(text: str) -> bool:
    return bool(score_pair(text)) or is_date(text) or word_in(text) in MEANINGS["result"]


def _says_who_won(text: str) -> bool:
    return bool(outcome_in(text)) or (is_name(text) and not text[0].isdigit())


def _joined(firsts: str, seconds: str) -> str:
    """Each of the first words with each of the second, both ways round."""
    return ",".join(f"{a} {b},{b} {a}" for a in firsts.split(",") for b in seconds.split(","))


_NAMES = "manager, team, name, player, owner, manager name, team name, player name, franchise, coach, side"
_SCORES = "score, points, pts, goals, runs, fpts, final score, total points"
_OPPONENT = "opponent, opp, opposition"
_AGAINST = "against, pa, ga, conceded, opponent"
_AWAY = "away, visitor, guest, road"


def _side(role: str, marks: str, names: str, scores: str) -> list[Role]:
    """A side's name and score, headed with one of its marks, as `team1_name` and `Pts W` are, or as given."""
    teams, score = _joined(marks, "team, player"), "score" if role == "manager" else "opponent score"
    return [
        Role(role, f"{names}, {_joined(marks, _NAMES)}, {_joined(teams, 'name')}", is_name),
        Role(score, f"{_joined(f'{marks}, {teams}', _SCORES)}, {scores}", _is_score),
    ]


# The ways to tell a game's two sides apart. One table keeps to one of them.
STYLES = {
    "own": _side(
        "manager", "for, own, my, team", f"{_NAMES}, abbrev", f"{_SCORES}, total, for, pf, gf, scored"
    )
    + _side("opponent", f"{_OPPONENT}, opposing, against", f"{_OPPONENT}, vs, versus", _AGAINST),
    "home": _side("manager", "home, host, h", "home, host, home/neutral", f"home, host, fthg, hg, {_SCORES}")
    + _side("opponent", f"{_AWAY}, visiting, a", f"{_AWAY}, visitor/neutral", f"{_AWAY}, ftag, ag"),
    "numbered": _side("manager", "1, one, a", "p1", _SCORES) + _side("opponent", "2, two, b", "p2", "s2"),
    "winner": _side("manager", "winner, winning, w", "winner, winner/tie", _SCORES)
    + _side("opponent", "loser, losing, l", "loser, loser/tie", "losing score"),
}
GRID_NAME = Role("manager", f"{_NAMES}, week,", is_name)  # its heading may also be blank

_NUMBERED = "id, no, num, number, #"
_MATCH = "match, game, matchup, fixture, event"
_DATES = "date, game date, match date, start date, date utc, utc date, datetime, kickoff, gameday, when, day"
_SEASONS = "season, year, season id, league, league id, competition, tournament, division, div"
_OTHERS = [
    Role("week", f"{_WEEKS}, matchup period, scoring period, {_joined(_WEEKS, _NUMBERED)}"),
    Role("date", _DATES, re.compile("[0-9]").search),
    Role("result", "result, ft, score ft, full time, final, final score, score, scores", _is_result),
    Role("match", f"{_MATCH}, teams", both_names),
    Role("matchup", "matchup, game," + _joined("matchup, box", _NUMBERED), is_number),
    Role("winner", "winner, won by, result, outcome, ftr, res, w/l, w/l/t, won, win", _says_who_won),
    Role("status", "status, state, game status, match status"),
    Role("stage", "stage, phase, type," + _joined(f"week, round, season, {_MATCH}", "type")),
    Role("season", _SEASONS),
    Role("pool", "pool, group"),
    Role("bench", "bench, bench score, roll-off"),
    Role("opponent bench", "opponent bench, opp bench"),
    Role("single dice", "single dice, single die"),
    *(Role(name, name) for name in ("third", "third score", "forfeit")),
]

_PLACES = "venue, location, stadium, ground, field, pitch, court, city, arena, table, referee, umpire, loser"
_TIMES = f"{_DATES}, time, start time, start (et), weekday, scraped at, updated at"
_IDS = _joined(f"{_MATCH}, team, roster, home, away, home team, away team, opponent", _NUMBERED)
_FIGURES = """total, average, avg, rank, margin, diff, attendance, ht, score ht, half time, hthg, htag,
    score difference, projected, projected score, projected points, home projected, away projected,
    team 1 projected, team 2 projected"""
_PLAYOFFS = "playoff, playoffs, is playoff, is playoffs, postseason, consolation, is consolation, is bye"
_COUNTED = "regular season, is regular season, finished, completed"
# Columns that cannot change a result, as long as every value passes the check.
HARMLESS_ROLES = [
    Role(HARMLESS, _PLACES),
    Role(HARMLESS, "home, is home", lambda text: fold(text) in TRUTH),
    Role(HARMLESS, _TIMES, re.compile("(?i)[0-9]|^(mon|tue|wed|thu|fri|sat|sun)").search),
    Role(HARMLESS, f"{_NUMBERED}, index, unnamed: 0, {_MATCH}, {_IDS}", re.compile("[0-9]").search),
    Role(HARMLESS, _FIGURES, lambda text: is_number(text) or score_pair(text) or word_in(text) == UNPLAYED),
    Role(HARMLESS, ", v, vs, at", re.compile(r"(?i)vs?\.?|@|at|-|n").fullmatch),
    Role(HARMLESS, _PLAYOFFS, lambda text: TRUTH.get(fold(text)) == "no"),
    Role(HARMLESS, _COUNTED, lambda text: TRUTH.get(fold(text)) == "yes"),
]


def results_roles(style: str, parts: Parts) -> list[Role]:
    """The roles for one of STYLES."""
    slots = [Role(part, ", ".join((part, *others)), _is_score) for part, others in parts.items()]
    return [*STYLES[style], *_OTHERS, *slots, *HARMLESS_ROLES]
