"""Every word that we put on a card. A deck replaces any of them under `words`."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from huddle.games.huddle.deck.cards import FLEX, POSITION_NAMES, SLOTS
from huddle.words import capital

Word = str | dict[str, str]  # or its forms, by the numbers that each is for, ending in `other`
Words = Mapping[str, Word]

NO_WORDS: Words = MappingProxyType({})
OTHER = "other"
PLACEHOLDER = re.compile(r"\{+ *([^{}]*?) *\}+")
_NUMBERS = re.compile(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?")
_SPELLED = {"one": "1", "two": "2"}


def _counted(one: str, other: str) -> Word:
    return {"one": one, OTHER: other}


def _tokens(start: str) -> Word:
    return _counted(f"{start} {{n}} token.", f"{start} {{n}} tokens.")


OURS: dict[str, Word] = {
    **{slot: slot for slot in SLOTS},
    **{f"{position}_name": name for position, name in POSITION_NAMES.items()},
    f"{FLEX}_name": "Flex",
    "game": "Huddle",
    "team_news": "Team News",
    "player_news": "Player News",
    "untitled": "Breaking News",
    "stand_in": "STAND-IN",
    "for_opponent": "FOR YOUR OPPONENT",
    # Beside the picture of News
    "you": "You",
    "opponent": "Opponent",
    "highest": "Highest rated",
    "lowest": "Lowest rated",
    "choice": "You choose",
    "dice": _counted("die", "dice"),
    "tokens": _counted("token", "tokens"),
    "injury_large": "INJURY",
    "injury_small": "all season",
    "out_large": "OUT",
    "out_small": "this week",
    "no_stacks_large": "NO",
    "no_stacks_small": "stack dice",
    "by_hand_large": "READ",
    "by_hand_small": "and apply",
    # The {target} of an effect line
    "every_player": "every {team} player",
    "your_slot": "your {slot} slot",
    "your_highest": "your highest-rated player",
    "your_lowest": "your lowest-rated player",
    "your_choice": "one of your players (you choose)",
    "opponent_slot": "your opponent’s {slot} slot",
    "opponent_highest": "your opponent’s highest-rated player",
    "opponent_lowest": "your opponent’s lowest-rated player",
    "opponent_choice": "one of your opponent’s players (you choose)",
    # Effect lines
    "injury": "Season-ending injury to {target}.",
    "out": "{target} rolls no dice this week.",
    "more_dice": _counted("+{n} die for {target} this week.", "+{n} dice for {target} this week."),
    "fewer_dice": _counted("–{n} die for {target} this week.", "–{n} dice for {target} this week."),
    "your_gain": _tokens("You gain"),
    "your_loss": _tokens("You lose"),
    "opponent_gain": _tokens("Your opponent gains"),
    "opponent_loss": _tokens("Your opponent loses"),
    "team_no_stacks": "No stack die for {team} this week.",
    "your_no_stacks": "Your stacks give no dice this week.",
    "opponent_no_stacks": "Your opponent’s stacks give no dice this week.",
}


def say(words: Words, key: str, n: int = 0, **values: str) -> str:
    """Return the deck's word for `key`, or else ours, in its form for `n` and with `values` filled in."""
    word = words.get(key) or OURS[key]
    if isinstance(word, dict):
        fitting = (text for form, text in word.items() if any(n in span for span in numbers(form)))
        word = next(fitting, word.get(OTHER, ""))
    if "{" not in word:
        return word
    values["n"] = str(n)
    filled = PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), word)
    return capital(filled) if word.startswith("{") and "target" in values else filled


def numbers(form: str) -> list[range]:
    """Return the numbers that a plural form such as `one` or `2-4 22-24` covers; empty if malformed."""
    form = _SPELLED.get(form, form)
    if _NUMBERS.sub("", form).strip(" ,"):
        return []
    return [range(int(first), int(last or first) + 1) for first, last in _NUMBERS.findall(form)]


def placeholders(key: str) -> list[str]:
    """List the placeholders that the word `key` may use. One with plural forms may use `n`."""
    ours = OURS[key]
    text = ours if isinstance(ours, str) else f"{{n}} {ours[OTHER]}"
    return list(dict.fromkeys(PLACEHOLDER.findall(text)))
