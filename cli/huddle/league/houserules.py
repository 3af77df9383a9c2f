"""The house rules that all games share, and the parsing of any game's rules from typed text."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, get_args, get_origin

import msgspec

from huddle.errors import HuddleError
from huddle.league.stage import Stage
from huddle.names import find
from huddle.words import listed, shortened

MOST_TABLES = 16
_MOST_POOLS = 10
_MOST_MINUTES = 240  # for one game


class Setting(NamedTuple):
    """The description and parser of one house rule. A `bool` or a `Literal` needs only `about`."""

    about: str  # what it sets, for help and messages
    takes: range | Callable[[str], Any] | None = None  # a parser's ValueError names the valid values
    choices: tuple[str, ...] = ()  # the values of a `Literal` field

    @property
    def label(self) -> str:
        """The words that go before the rule's value."""
        return self.about.removeprefix("whether ") if self.takes is _yes_or_no else self.about

    def read(self, text: str) -> Any:
        """Parse a typed value. Raise ValueError with a description of the valid values."""
        if callable(self.takes):
            return self.takes(text)
        if self.takes:
            if not (text.isdecimal() and len(text) < 10 and int(text) in self.takes):
                raise ValueError(f"a whole number from {self.takes[0]} to {self.takes[-1]}")
            return int(text)
        spelled = text.lower().replace("_", "-").replace(" ", "-")
        if spelled not in self.choices:
            raise ValueError(listed(self.choices, "or"))
        return spelled


@cache
def settings_of(rules: type) -> dict[str, Setting]:
    """Collect the `Setting` that annotates each field of a rules class, by field name."""
    settings = {}
    for base in rules.__mro__:
        for name, annotation in getattr(base, "__annotations__", {}).items():
            if get_origin(annotation) is Annotated:
                kind, setting, *_ = get_args(annotation)
                if kind is bool:
                    setting = setting._replace(takes=_yes_or_no)
                settings[name] = setting if setting.takes else setting._replace(choices=get_args(kind))
    return settings


def _yes_or_no(text: str) -> bool:
    if text.lower() not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError("true or false")
    return text.lower() in ("true", "yes", "on", "1")


def _time_of_day(text: str) -> str:
    if text.lower() in ("", "none"):
        return ""
    clock = re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))? ?(am|pm)?", text.lower())
    if not clock or (clock[3] and not 1 <= int(clock[1]) <= 12):
        raise ValueError("a time such as 10:00 or 19:30, or none")
    hour, minutes, am_or_pm = int(clock[1]), clock[2] or "00", clock[3]
    if am_or_pm:
        hour = hour % 12 + (12 if am_or_pm == "pm" else 0)
    return f"{hour}:{minutes}"


class LeagueRules(msgspec.Struct, frozen=True, kw_only=True):
    """The house rules of a league in any game. A game's own rules add to these."""

    leaver: Annotated[Literal["bye", "forfeit"], Setting("what a leaver's other games become")] = "bye"
    pools: Annotated[
        int,
        Setting("pools, each with its own round robin", range(1, _MOST_POOLS + 1)),
        msgspec.Meta(ge=1, le=_MOST_POOLS),
    ] = 1
    semifinals: Annotated[bool, Setting("whether the best four play semifinals")] = False
    quarterfinals: Annotated[bool, Setting("whether the best eight play quarterfinals")] = False
    third_place: Annotated[bool, Setting("whether there is a game for third place")] = False
    placement: Annotated[bool, Setting("whether everybody plays on for a place")] = False
    tables: Annotated[
        int, Setting("tables to play at, or 0 for enough", range(MOST_TABLES + 1)), msgspec.Meta(ge=0)
    ] = 0
    start: Annotated[
        str,
        Setting("the time of the first game", _time_of_day),
        msgspec.Meta(pattern="^([0-9]{1,2}:[0-9]{2})?$"),
    ] = ""
    minutes: Annotated[int, Setting("minutes from one game to the next", range(1, _MOST_MINUTES + 1))] = 20

    most_finalists: ClassVar[int] = 2
    weeks_overlap: ClassVar[bool] = False  # whether a free table may go on to a game of the next week

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        return msgspec.convert(values, cls)

    def in_one_box(self, sides: int) -> bool:
        """Whether a league of this many sides plays every week as one matchup of everybody."""
        return False

    def bracket_size(self, sides: int) -> int:
        """Return how many of the eligible `sides` qualify: fewer than the rules say, if too many left."""
        if self.quarterfinals and sides >= _FEWEST_SIDES["quarterfinals"]:
            return 8
        return 4 if (self.semifinals or self.quarterfinals) and sides >= FEWEST_FOR_A_BRACKET else 2

    def merit(self, points_for: int, points_against: int) -> int:
        """Return the figure that, per game, seeds sides of different pools with equal win rates."""
        return points_for

    @property
    def is_tournament(self) -> bool:
        """Whether the league is shown game by game with pools and a bracket, not only week by week."""
        return bool(self.pools > 1 or self.quarterfinals or self.placement or self.has_timetable)

    @property
    def has_timetable(self) -> bool:
        return bool(self.tables or self.start)

    @property
    def week_word(self) -> str:
        """`week`, or `round` where the games follow one another by table or by the clock."""
        return "round" if self.has_timetable else "week"

    def name_of(self, week: Stage) -> str:
        """Return `week 2`, or `round 2` if the league has tables or a start time."""
        return f"{self.week_word} {week}" if week.is_regular else week.name

    def plays_for(self, place: int) -> bool:
        """Whether sides keep playing once `place` is the best that they can reach."""
        return place == 1 or self.placement or (self.third_place and place == 3)


FEWEST_IN_A_POOL = 3
_FEWEST_SIDES = {"quarterfinals": 5, "semifinals": 4, "third_place": 4, "placement": 4}
FEWEST_FOR_A_BRACKET = _FEWEST_SIDES["semifinals"]


def unfit_rules(rules: Mapping[str, Any], sides: int) -> dict[str, int]:
    """Map each rule that needs more than `sides` sides to the number that it needs."""
    fewest = {name: least for name, least in _FEWEST_SIDES.items() if rules.get(name)}
    if rules.get("pools", 1) > 1:
        fewest["pools"] = rules["pools"] * FEWEST_IN_A_POOL
    return {name: least for name, least in fewest.items() if sides < least}


def check_enough_sides(rules: Mapping[str, Any], sides: int) -> None:
    """Raise an error for the first rule that needs more sides, as it would have no effect."""
    for name, least in unfit_rules(rules, sides).items():
        rule = f"{name}={as_typed(rules[name])}"
        raise HuddleError(f"The rule {rule} takes at least {least}, and this league has {sides}.")


def read_rule(settings: Mapping[str, Setting], name: str, text: str) -> tuple[str, Any]:
    """Parse one rule's typed name and value. Return the field's name and the value."""
    key = find("_".join(name.replace("-", " ").split()), {key: (key,) for key in settings}, "house rule")
    try:
        return key, settings[key].read(text.strip())
    except ValueError as right:
        raise HuddleError(f"The rule {key} cannot be '{shortened(text)}'; it takes {right}.") from None


def read_rules(settings: Mapping[str, Setting], typed: Iterable[str]) -> dict[str, Any]:
    """Parse rules typed as `flex=any` into values by field name."""
    rules = {}
    for pair in typed:
        name, equals, text = pair.partition("=")
        if not equals:
            raise HuddleError(f"A rule is typed as NAME=VALUE; the names are {listed(settings)}.")
        key, rules[key] = read_rule(settings, name, text)
    return rules


def as_typed(value: object) -> str:
    """Format a rule's value as `read_rule` accepts it."""
    if isinstance(value, list | tuple):
        return ",".join(value)
    return str(value).lower() if isinstance(value, bool) else (str(value) or "none")


_CHOICES = {  # for screens
    "true": "yes",
    "false": "no",
    "bench": "the benches roll off",
    "three-way": "three play the final",
    "points": "most points scored",
    "bye": "byes for the opponents",
    "forfeit": "wins for the opponents",
    "pickup": "a Pickup game",
    "scrimmage": "a Scrimmage",
    "wfdf": "wins, then point difference, among them",
    "overall": "wins among them, then point difference in all games",
}


def in_words(value: object) -> str:
    """Format a rule's value for a screen."""
    typed = as_typed(value)
    return _CHOICES.get(typed, typed.replace(",", ", "))
