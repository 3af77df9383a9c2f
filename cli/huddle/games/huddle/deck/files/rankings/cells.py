"""What the cells of a rankings file say: positions, teams, names and numbers, as sites write them."""

import html
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from huddle.files.text import plain_digits
from huddle.games.huddle.deck.cards import POSITIONS, slot_named
from huddle.games.huddle.deck.cities import is_nickname, listed_code
from huddle.names import fold

DEFENSE = "D/ST"
NO_TEAM = re.compile(r"(?i)|[-—–]+|fa\*?|free agent|none|null|nan|#?n/?a|uns|unk|ret")
MANY_TEAMS = re.compile(r"(?i)\dtms?|tot|[a-z]{2,3}([/,] ?[a-z]{2,3})+")
NO_RANK = (0, -1)
INITIALED = re.compile(r"[^\W\d_]\. ?[^\W\d_]{2}")
SURNAME_FIRST = re.compile(r"([^,]+), (?![JS]r\b|I[IV]+\b|[A-Z]{2,3}$)([^\W\d_][^,]*)")

_OTHER_POSITION = re.compile(r"(?i)[iom]?lb|d[lbet]|[cf]b|[fs]?s|o[lgt]|[cgtp]|nt|ls|edge|idp|flex|[kp]r")
_TEAM_DEFENSE = re.compile(r"(?i)(team|tm) ?d(ef(en[sc]e)?|/?st)?|def(en[sc]e)? ?[/&]? ?st")
_PLACE_IN_POSITION = re.compile(r"[ #-]*(\d{1,4})$")
_NUMBERED = re.compile(r"^\d{1,3}[.)] +(?=[^\W\d_]\S* )")  # a name in a numbered list
_SITE_MARKS = re.compile(
    r"( \((Q|O|IR|SUS|PUP)\)| IR| PUP)?[*+ ]*(\\\w+)?$"
)  # injury, honours, and the site's own id
_LAST_WORD = re.compile(r"[\s,(|–-]+([\w/]{1,7})\)?$")
_INJURY = ("Q", "O", "IR", "SUS", "PUP", "NA")
_NO_NUMBER = re.compile(r"(?i)|-+|—|#?n/?a|nr|nan|null|none|bye|dnp|undrafted|unranked")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,9}(\.([0-9]{1,2}|[0-9]{4,20}))?")
_NUMBER = re.compile(
    r"(?i)(?:[#$]|t-?|tier ?|round ?|(?:qb|rb|wr|te|k|d/?st|def) ?-?)?"
    r"([+-]?(?:\d[\d.,]{0,24}|[.,]\d{1,24}))(?:st|nd|rd|th| ?pts| ?%)?"
)
_ENTITY = re.compile(r"&nbsp;?|&(amp|apos|quot|#\d{2,4}|#x[0-9a-f]{2,4});")
_THOUSANDS = re.compile(r"\$?([1-9]\d?)[.,]\d{3}")
_ROUND_AND_PICK = re.compile(r"([1-9]\d?)\.([1-9]|1[0-6])")
_GROUPING = re.compile(r"(?<=\d)[ '’](?=\d{3})")


def share(texts: Sequence[str], test: Callable[[str], object]) -> float:
    """How many of the texts pass, from 0 to 1."""
    return sum(bool(test(text)) for text in texts) / len(texts) if texts else 0.0


@lru_cache(maxsize=4096)
def position_in(text: str) -> str | None:
    """The game's position for `QB`, `rb12`, `WR/TE`, `Kickers` or `Team Defense`."""
    bare = _PLACE_IN_POSITION.sub("", fold(text[:40]))
    if _TEAM_DEFENSE.fullmatch(bare):
        return DEFENSE
    spellings = (bare, re.split("[/,]", bare)[0], *([bare[:-1]] if len(bare) > 2 and bare[-1] == "s" else []))
    return next((slot for slot in map(slot_named, spellings) if slot in POSITIONS), None)


def is_position(text: str) -> bool:
    """Any of the sport's, whether or not the game has it."""
    return bool(position_in(text) or _OTHER_POSITION.fullmatch(_PLACE_IN_POSITION.sub("", text[:40])))


def place_in_position(text: str) -> float | None:
    """12 for `RB12`."""
    return float(found[1]) if (found := _PLACE_IN_POSITION.search(text[:40])) else None


def position_in_title(title: str) -> str | None:
    """The one position that the name of a file, a sheet or a list mentions."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d{4})(?=\D)|(?<=[A-Za-z])(?=\d)", " ", title[:200])
    words = re.findall(r"[^\W_]+", spaced)
    phrases = [word for word in words if word.lower() != "d"] + [
        a + b for a, b in pairwise(words) if b.isalpha()
    ]
    found = {position_in(phrase) for phrase in phrases if phrase.isalpha()} - {None}
    return found.pop() if len(found) == 1 else None


class FullName(NamedTuple):
    name: str
    team: str = ""
    position: str = ""


def unescaped(text: str) -> str:
    """A cell that was lifted from a web page, with its `&nbsp;` and `&#39;` read."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text).strip() if "&" in text else text


def without_marks(name: str) -> str:
    return _SITE_MARKS.sub("", _NUMBERED.sub("", name))


def taken_apart(text: str) -> FullName:
    """A name with more after it: `Rex Calloway MIA (6)`, `Rex (QB - Mia)`, `Rex, MIA QB Q`.

    After a comma the team may go by its nickname.
    """
    name = rest = without_marks(text[:200])
    before, comma, after = name.rpartition(", ")
    if comma and " " in before and is_nickname(after):
        return FullName(before, after)
    team = position = ""
    while found := _LAST_WORD.search(rest):
        word, rest = found[1], rest[: found.start()]
        if not team and (listed_code(word) or word == "FA"):
            team, name = word, rest
        elif not position and word.isupper() and len(word) + (word == "K") > 1 and is_position(word):
            position, name = word, rest
        elif word.isdecimal() and found[0].endswith(")"):  # a bye week
            name = rest
        elif word not in _INJURY or team:
            break
    return FullName(name.strip(" ,"), team, position)


def has_team(text: str) -> bool:
    """Whether a full name has its team after it."""
    parts = taken_apart(text)
    return bool(parts.team and " " in parts.name)


def is_figure(text: str) -> bool:
    """A number, or something that is meant as one."""
    starts_so = re.match(r"['(]?[#$+−–-]?[.,]?\d", text) and not _NUMBERED.match(text)
    return bool(starts_so or _NUMBER.fullmatch(text[:100]))


def is_no_number(text: str) -> bool:
    return bool(_NO_NUMBER.fullmatch(text))


def numbers_in(texts: Sequence[str], are_points: bool) -> list[float | None]:
    """A column's numbers, with None for each text that is not one."""
    marks = {found[1] for text in set(texts) if (found := re.search(r"([.,])(\d{1,2}|\d{4,})$", text[:100]))}
    decimal = marks.pop() if len(marks) == 1 else ""  # `1,234` could be either; the other numbers tell
    if not marks and not decimal and _are_thousands(texts):
        are_points = False
    if not are_points and _are_picks(texts):
        texts = [re.sub(r"\.(\d)$", r".0\1", text) for text in texts]
    return [
        float(text) if _PLAIN_NUMBER.fullmatch(text) else _number(text, decimal, are_points) for text in texts
    ]


def _are_thousands(texts: Sequence[str]) -> bool:
    """`1,204` beside 987 is no decimal."""
    leads = [int(found[1]) for text in texts if (found := _THOUSANDS.fullmatch(text))]
    plain = (int(text.lstrip("$")) for text in texts if re.fullmatch(r"\$?[0-9]{3}", text))
    return bool(leads) and max(plain, default=0) >= 10 * max(leads)


def _are_picks(texts: Sequence[str]) -> bool:
    """A draft's round and pick, in which 1.10 comes after 1.9."""
    picks = [_ROUND_AND_PICK.fullmatch(text) for text in texts if not is_no_number(text)]
    return all(picks) and any(pick and len(pick[2]) == 2 for pick in picks)


def _number(text: str, decimal: str, are_points: bool) -> float | None:
    if not (found := _NUMBER.fullmatch(_GROUPING.sub("", plain_digits(text[:100])))):
        return None
    digits = found[1]
    if "." in digits and "," in digits:
        decimal = max(".,", key=digits.rfind)
    elif not re.fullmatch(r"[+-]?[1-9]\d{0,2}([.,]\d{3})+", digits) or (are_points and not decimal):
        decimal = "," if "," in digits else "."  # no season's points reach a thousand
    try:
        return float("".join("." if s == decimal else s for s in digits if s == decimal or s not in ".,"))
    except ValueError:
        return None
