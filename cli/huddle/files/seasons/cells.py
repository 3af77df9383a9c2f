"""What one cell of a results table says: a score, a week, a date, or why a game has no score."""

import datetime
import re

from huddle.errors import HuddleError
from huddle.files.text import plain_digits
from huddle.league.parse import week_of
from huddle.league.stage import FINAL, Stage

POSTPONED, CANCELLED = "postponed", "cancelled"
FORFEITS = ("forfeit", "forfeits", "forfeited", "f", "ff")
NOTHING = ("", "-", "–", "—")

_NUMBER = r"[0-9]+(?:[.,][0-9]+)?"
_AFTER_PAIR = r" *\(?(?:ot|aet|et|ft)\)?| *\((?:ht )?[0-9]+ *[-–:] *[0-9]+\)"  # overtime, or the half time
_PAIR = re.compile(rf"(?i)(?:([wltd])[ ,]*)?({_NUMBER}) *[-–—−:] *({_NUMBER})(?:{_AFTER_PAIR})?")
CLOCK = re.compile(r"[012]?[0-9]:[0-5][05]")
_CALLED_OFF = {
    POSTPONED: re.compile(r"(?i)(postponed|postp|ppd|pst|pp|p( *[-–:] *p)?|put off|rescheduled)\.?"),
    CANCELLED: re.compile(r"(?i)(cancell?ed|canc|c( *[-–:] *c)?|abandoned|called off|void)\.?"),
}
_BYE = re.compile(r"(?i)\W*(bye( ?week)?|on (a )?bye|no (game|opponent)|sits out|spielfrei)\W*")
_TO_COME = re.compile(
    r"(?i)[-–—:? ]+|vs?\.?|tb[acd]|to be (announced|decided|confirmed|determined)|n/?a|null|nan|none"
    r"|(not |un)played|scheduled|upcoming"
)
WEEK_ABROAD = "spieltag|runde|woche|jornada|semana|journ[eé]e|semaine|giornata|(?:speel)?ronde|rodada|kolejka"
_WEEK_WORDS = re.compile(
    rf"(?i)^(game ?week|match ?(day|week)|gw|md|rd|r|j|night|game|{WEEK_ABROAD})\.? *(?=[0-9])"
    rf"|(?<=[0-9])(\.|st|nd|rd|th)? (week|round|{WEEK_ABROAD})$"
)
_THIRD_PLACE = re.compile(r"(?i)(third|3rd)([ -]place)?( game| match| play-?off)?|bronze")
_LAST_GAME = re.compile(
    r"(?i)(?:the |grand |league )?(semi[- ]?finals?|semis?|final|championship)(?: game| match| [12ab])?[.!]*"
)
_KNOCKOUT = re.compile(
    r"(?i)(play-?offs?|post ?season|consolation|quarter[- ]?finals?)( game| match| round)?"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?a:({'|'.join(_MONTHS)}))[a-z]*\.?"
_FIGURES = re.compile(r"(?<![0-9])([0-9]{1,4})[-/.]([0-9]{1,2})[-/.]([0-9]{2,4}|[0-9])(?![0-9])")
_DAY_MONTH = re.compile(
    rf"(?i)(?<![0-9])([0-9]{{1,2}})(?:st|nd|rd|th|\.)?[- ]{_MONTH}[-, ]+([0-9]{{2,4}})\b(?!:)"
)
_MONTH_DAY = re.compile(rf"(?i)\b{_MONTH} ([0-9]{{1,2}})(?:st|nd|rd|th)?,? ([0-9]{{4}})")
_MANGLED = re.compile(rf"(?i)[0-9]+[-. ]+{_MONTH}|{_MONTH}[- ][0-9]+|[0-9]+:[0-9]+:[0-9]+.*|[0-9]+ days?,.*")
_SERIAL = re.compile(r"[3-6][0-9]{4}(\.[0-9]+)?")  # as a spreadsheet counts days
_VERSUS = re.compile(r"(?i) +(?:vs?\.?|versus|@|at|[-–]) +")
_CHANGE = re.compile(r"(?i)(join)(?:s|ed)?|(leaves?|left)|(?:hand(?:s|ed)? ?over) to (.+)")
SUMS = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean):?")
_WEEK_HEADING = re.compile(r"(?i)[ _]*(score|points|pts)$|_")
_LONGEST = 60  # characters; a longer text is none of these


def is_bye(text: str) -> bool:
    return text.casefold() in NOTHING or says_bye(text)


def says_bye(text: str) -> bool:
    return bool(_BYE.fullmatch(text[:_LONGEST]))


def is_number(text: str) -> bool:
    return bool(re.fullmatch(rf"[-+]?{_NUMBER}", plain_digits(text[:_LONGEST])))


def is_to_come(text: str) -> bool:
    """What stands in for the score of a game that is still to be played."""
    return bool(_TO_COME.fullmatch(text[:_LONGEST]))


def called_off(text: str) -> str:
    """POSTPONED, CANCELLED or nothing. A reason may follow the word: `Postponed (snow)`."""
    word = re.split(r" \(|[,;] |(?<=[a-z]{3})(?::| [-–]) ", text[:_LONGEST])[0]
    return next((state for state, spelled in _CALLED_OFF.items() if spelled.fullmatch(word)), "")


def forfeiter(text: str) -> str:
    """The name in `Forfeit by Ben` or `Ben forfeited`."""
    found = re.fullmatch(r"(?i)forfeit(?:ed)? by (.+)|(?!by )(.+) forfeit(?:s|ed)", text[: 2 * _LONGEST])
    return found[1] or found[2] if found else ""


def change_in(text: str) -> tuple[str, str] | None:
    """`joins`, `leaves` or `hands over to Eve`, as the kind of entry and the newcomer's name."""
    if not (found := _CHANGE.fullmatch(text)):
        return None
    return "join" if found[1] else "leave" if found[2] else "handover", found[3] or ""


def both_names(text: str) -> list[str]:
    """The two of `Ana v Ben`, or none."""
    names = _VERSUS.split(text[: 2 * _LONGEST])
    return names if len(names) == 2 and not any(map(is_number, names)) else []


def score_pair(text: str) -> tuple[str, str] | None:
    """Both scores of `96-90`. After a W or an L, the side's own comes first whichever way it is written."""
    if not (found := _PAIR.fullmatch(text[:_LONGEST].lstrip("'"))):
        return None
    letter, first, second = (found[1] or "").lower(), found[2], found[3]
    turned = letter in ("w", "l") and (amount(first) < amount(second)) == (letter == "w")
    return (second, first) if turned else (first, second)


def amount(number: str) -> float:
    return float(plain_digits(number[:_LONGEST]).replace(",", "."))


def figure(text: str) -> float | None:
    return amount(text) if is_number(text) else None


def stage_of(text: str) -> Stage:
    """A week as tables label it. The third-place game is in the final's week."""
    if is_third_place(text):
        return FINAL
    worded = _LAST_GAME.fullmatch(text[:_LONGEST])
    return week_of(worded[1] if worded else _WEEK_WORDS.sub("", plain_digits(text)))


def is_last_game(text: str) -> bool:
    """Whether the whole text is a label for a game after the regular season."""
    return bool(_LAST_GAME.fullmatch(text[:_LONGEST]) or is_third_place(text) or _KNOCKOUT.fullmatch(text))


def is_third_place(text: str) -> bool:
    return bool(_THIRD_PLACE.fullmatch(text))


def as_stage(text: str) -> Stage | None:
    try:
        return stage_of(text)
    except HuddleError:
        return None


def day_of(text: str, day_first: bool = True) -> int | None:
    """A date as a count of days, to sort by. `day_first` settles `01/02/2029`."""
    text = text[:_LONGEST]
    if _SERIAL.fullmatch(text):
        return datetime.date(1899, 12, 30).toordinal() + int(float(text))
    if found := _FIGURES.search(text):
        first, second, last = map(int, found.groups())
        day, month = (first, second) if day_first else (second, first)
        year, month, day = (first, second, last) if len(found[1]) == 4 else (last, month, day)
    elif found := _DAY_MONTH.search(text):
        year, month, day = int(found[3]), _MONTHS.index(found[2].casefold()) + 1, int(found[1])
    elif found := _MONTH_DAY.search(text):
        year, month, day = int(found[3]), _MONTHS.index(found[1].casefold()) + 1, int(found[2])
    else:
        return None
    try:
        return datetime.date(year + 2000 * (year < 100), month, day).toordinal()
    except ValueError:
        return None


def is_date(text: str) -> bool:
    """Also the scraps of a date or time that a spreadsheet makes of `7-6` or `7:6`."""
    return bool(day_of(text) or day_of(text, False) or _MANGLED.fullmatch(text[:_LONGEST]))


def week_in(heading: str) -> Stage | None:
    """A week in words. A bare number or letter could be anything."""
    worded = len(heading) > 1 and not is_number(heading)
    return as_stage(_WEEK_HEADING.sub(" ", heading[:40]).strip()) if worded else None


def is_no_result(text: str) -> bool:
    return (
        bool(is_bye(text) or is_to_come(text) or called_off(text) or change_in(text))
        or text.casefold() in FORFEITS
    )


def says_status(text: str) -> bool:
    """Outside a score's cell, a letter such as C could mean anything."""
    return len(text) > 4 and bool(called_off(text) or forfeiter(text))
