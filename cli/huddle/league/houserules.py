"""House rules: a game declares them as a record, and this reads them from what people type."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from huddle.errors import HuddleError
from huddle.names import find
from huddle.words import listed, shortened


class Setting(NamedTuple):
    about: str  # what it sets, for help and messages
    read: Callable[[str], Any]  # raises ValueError, saying what would be right


def settings_of(rules: type) -> dict[str, Setting]:
    """The settings of a record whose fields are each `Annotated` with one."""
    return {name: annotation.__metadata__[0] for name, annotation in rules.__annotations__.items()}


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


class OneOf(NamedTuple):
    choices: tuple[str, ...]

    def __call__(self, text: str) -> str:
        spelled = text.lower().replace("_", "-").replace(" ", "-")
        if spelled not in self.choices:
            raise ValueError(listed(self.choices, "or"))
        return spelled


def one_of(*choices: str) -> OneOf:
    return OneOf(choices)


def yes_or_no(text: str) -> bool:
    if text.lower() not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError("true or false")
    return text.lower() in ("true", "yes", "on", "1")


# The house rules that any game's league can have.
Semifinals = Annotated[bool, Setting("whether the best four play semifinals", yes_or_no)]
ThirdPlace = Annotated[bool, Setting("whether the semifinals' losers play for third place", yes_or_no)]
Leaver = Annotated[
    Literal["bye", "forfeit"], Setting("what a leaver's other games become", one_of("bye", "forfeit"))
]


def read_rule(settings: Mapping[str, Setting], name: str, text: str) -> tuple[str, Any]:
    """One rule's own name and its value, from how they were typed."""
    key = find("_".join(name.replace("-", " ").split()), {key: (key,) for key in settings}, "house rule")
    try:
        return key, settings[key].read(text.strip())
    except ValueError as right:
        raise HuddleError(f"The rule {key} cannot be '{shortened(text)}'; it takes {right}.") from None


def read_rules(settings: Mapping[str, Setting], typed: Iterable[str]) -> dict[str, Any]:
    """Rules typed as `flex=any`."""
    rules = {}
    for pair in typed:
        name, equals, text = pair.partition("=")
        if not equals:
            raise HuddleError(f"A rule is typed as NAME=VALUE; the names are {listed(settings)}.")
        key, rules[key] = read_rule(settings, name, text)
    return rules


def as_typed(value: object) -> str:
    """A rule's value as `read_rule` takes it."""
    if isinstance(value, list | tuple):
        return ",".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)
