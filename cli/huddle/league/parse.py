"""Parses typed names, numbers and weeks for any game, and works out which week an entry is for."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.league.entries import Matchups, Rolloff
from huddle.league.season import Season
from huddle.league.stage import FINAL, LAST_WEEK, PLAYOFF, QUARTERFINAL, SEMIFINAL, Pairing, Stage
from huddle.names import find, matches, tidy
from huddle.words import listed, shortened

Who = str | int  # a side, by any clear part of its name or by its seat
BySide = Mapping[Any, str] | Sequence[str]  # a value for each `Who`, or words such as `Ana=96`

_ROUNDS = {
    FINAL: "(the )?final|f|championship",
    SEMIFINAL: "(the )?(semi[- ]?finals?|semis?|sf)",
    QUARTERFINAL: "(the )?(quarter[- ]?finals?|quarters?|qf)",
    PLAYOFF: "playoffs?|play-off",
}


def plain_text(text: str, what: str, longest: int = limits.NAME_LENGTH) -> str:
    """Tidy a name or note for storing. Refuse one that is too long or cannot be printed."""
    text = tidy(text)
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff" for letter in text):
        raise HuddleError(f"The {what} {shortened(text)!a} holds a character that cannot be printed.")
    if len(text) > longest:
        raise HuddleError(f"The {what} '{shortened(text)}' is longer than {longest} characters.")
    return text


def side_names(typed: Iterable[str]) -> tuple[str, ...]:
    """Tidy typed names for storing. Refuse empty names and duplicates."""
    names: dict[str, str] = {}
    for text in typed:
        name = plain_text(text, "name")
        if not name:
            raise HuddleError("A name cannot be empty.")
        if name.casefold() in names:
            raise HuddleError(f"Two are called {name}; give each a name of their own.")
        names[name.casefold()] = name
    return tuple(names.values())


def new_name(season: Season, typed: str, seat: int = 0) -> str:
    """Check a typed name for `seat` (0 for a new seat) against all names that other seats have had."""
    others = (h.name for other, held in season.members.holders.items() if other != seat for h in held)
    taken = {name.casefold(): name for name in (*others, *(n for s, n in season.names.items() if s != seat))}
    return side_names([*taken.values(), typed])[-1]


def seat_of(
    names: Mapping[int, str], who: Who, side: str = "manager", names_in_week: Mapping[int, str] | None = None
) -> int:
    """Find the seat that `who` means. `names_in_week` adds the names of another week's seat holders."""
    if isinstance(who, str):
        return find(who, {seat: (name, (names_in_week or names)[seat]) for seat, name in names.items()}, side)
    if who not in names:
        raise HuddleError(f"No {side} has seat {who}.")
    return who


def seats_of(season: Season, named: Iterable[Who]) -> list[int]:
    """Return the seats that are named, or all active seats if none is."""
    return list(dict.fromkeys(seat_of(season.names, who) for who in named) or season.active)


def could_name(season: Season, typed: str) -> bool:
    """Whether the typed text is the name of a side, or a part of one."""
    return bool(matches(typed, {seat: (name,) for seat, name in season.names.items()}))


def number(text: str, what: str, least: int = 0, most: int = limits.POINTS) -> int:
    """Parse a whole number from `least` to `most`. `what` names it in the error message."""
    digits = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0+)?", text.strip().replace("−", "-").replace("–", "-"))
    if not digits or not least <= int(digits[1]) <= most:
        raise HuddleError(f"{what} must be a whole number from {least} to {most}, not '{shortened(text)}'.")
    return int(digits[1])


def numbers(text: str, what: str) -> tuple[int, ...]:
    return tuple(number(part, what) for part in re.split(r"\s*,\s*|\s+", text.strip()))


def week_of(text: str) -> Stage:
    """Parse a week: `3`, `Week 3`, `wk3`, `quarterfinal`, `semifinal`, `final` or `playoff`."""
    word = text.strip().casefold()
    for week, spellings in _ROUNDS.items():
        if re.fullmatch(spellings, word):
            return week
    digits = re.fullmatch(r"(?:week|wk|w|round)?\.?\s*#?([0-9]{1,3})(?:[.,]0+)?", word)
    if not digits or not 1 <= int(digits[1]) <= LAST_WEEK:
        raise HuddleError(f"'{shortened(text)}' is not a week; give its number, from 1, or 'final'.")
    return Stage(digits[1])


def split_pair(text: str, example: str) -> tuple[str, str]:
    """Split `Ana=96` into name and value. The last `=` divides them, since a name may hold one."""
    name, equals, value = text.rpartition("=")
    if not (equals and name.strip() and value.strip()):
        raise HuddleError(f"'{shortened(text)}' needs a name, = and a value, as in {example}.")
    return name, value.strip()


def by_seat(
    season: Season, pairs: BySide, example: str, side: str = "manager", week: Stage | None = None
) -> dict[int, str]:
    """Parse `Ana=96 Dev=90` into a text for each seat. The name of a seat's holder in `week` also counts."""
    values: dict[int, str] = {}
    names_in_week = season.members.names_in(week or season.week)
    items = pairs.items() if isinstance(pairs, Mapping) else _rejoined_pairs(season, pairs, example)
    for name, value in items:
        seat = seat_of(season.names, name, side, names_in_week)
        if seat in values:
            raise HuddleError(f"{season.names[seat]} is named twice.")
        values[seat] = value
    return values


def _rejoined_pairs(season: Season, words: Iterable[str], example: str) -> list[tuple[str, str]]:
    """Rejoin words that the shell split at spaces, and return (name, value) pairs."""
    pairs: list[str] = []
    loose: list[str] = []  # words without `=`: they begin the next name if they can, or else end a value
    for word in words:
        loose.append(word)
        if "=" in word:
            while pairs and len(loose) > 1 and not could_name(season, " ".join(loose).rpartition("=")[0]):
                pairs[-1] += f" {loose.pop(0)}"
            pairs.append(" ".join(loose))
            loose = []
    if pairs and loose and not pairs[-1].rstrip()[-1].isdigit():
        pairs[-1], loose = " ".join([pairs[-1], *loose]), []
    return [split_pair(pair, example) for pair in pairs + loose]


def in_week(season: Season, week: Stage, label: str = "Record it in") -> Remedy:
    """Return a remedy that repeats the action with this week named."""
    return Remedy(f"{label} {season.name_of(week)}", (("week", week.typed),))


def open_week(season: Season) -> Stage | None:
    """Return the current week if it still lacks a score that was not postponed, or else None."""
    waiting = any(match.is_due for match in season.matches_in(season.week))
    return season.week if waiting and season.phase != "over" else None


def week_to_roll(season: Season) -> Stage | None:
    """Return the first week, from the current one on, with a score due. None if there is none."""
    coming = (match.week for match in season.matches if match.is_due and match.week >= season.week)
    return next(coming, None) if season.phase != "over" else None


def week_to_play(season: Season) -> Stage:
    """Return the week for a new roster move or pairing. Raise an error if no week has a score due."""
    if (week := week_to_roll(season)) is None:
        raise _no_open_week_error(season)
    return week


def week_to_score(season: Season, seats: Sequence[int]) -> Stage:
    """Return the first week that lacks these seats' scores.

    A seat with a bye in the open week gets that week, so that its score is refused, not put in the next.
    """
    weeks = {seat: _first_lacking(season, seat) for seat in seats}
    first = min((week for week in weeks.values() if week), default=None)
    if first is None:
        if not any(match.is_due for match in season.matches):
            raise _no_open_week_error(season)
        named = listed(season.names[seat] for seat in seats)
        raise HuddleError(f"No score is due from {named}; say which week to correct.")
    if scored := [seat for seat in seats if weeks[seat] != first and has_result(season, first, seat)]:
        having = listed(season.names[seat] for seat in scored)
        lacking = listed(season.names[seat] for seat in seats if weeks[seat] == first)
        text = f"In {season.name_of(first)} there is a result for {having} but none for {lacking}"
        raise HuddleError(f"{text}; say which week these scores are for.")
    return first


def _first_lacking(season: Season, seat: int) -> Stage | None:
    """Return the first week that awaits the seat's score, or the open week if the seat has a bye in it."""
    in_play = week_to_roll(season)
    for match in season.matches:
        if seat in match.sides and match.awaits(seat) and not match.postponed:
            return match.week
        if match.week == in_play and not match.cancelled and not season.match_of(match.week, seat):
            return match.week
    return None


def has_result(season: Season, week: Stage, seat: int) -> bool:
    match = season.match_of(week, seat)
    return bool(match and (seat in match.points or seat in match.forfeits))


def _no_open_week_error(season: Season) -> HuddleError:
    """Build the error that says why no week can take an entry."""
    if season.due:
        due = season.due[0]
        tied = listed(season.names[seat] for seat in due.contest.tied)
        place = f"a place in {goal(season)}" if due.week == PLAYOFF else season.name_of(due.week)
        return HuddleError(f"{tied} must first roll off for {place}.")
    late = next((match for match in season.matches if match.postponed), None)
    if late and season.phase != "over":
        sides = " v ".join(season.names[seat] for seat in late.sides)
        return HuddleError(f"Only what was postponed is left, such as {sides}.", in_week(season, late.week))
    return HuddleError("The season is over; to correct it, say which week.")


def goal(season: Season) -> str:
    """Return the name of the first round after the regular season, such as "the final"."""
    return min(season.bracket.weeks, default=FINAL).name


def is_one_final(season: Season, week: Stage) -> bool:
    """Whether `week` is a final with no other bracket games, and so may have more than two sides."""
    return week == FINAL and len(season.bracket.games) <= 1 and season.rules.most_finalists > 2


def matchups(season: Season, week: Stage, boxes: Sequence[Pairing], numbers: Sequence[int] = ()) -> Matchups:
    """Check a week's pairings and make their entry.

    `numbers` gives each box its game number in the bracket. The boxes' sizes are then not checked.
    """
    seats = [seat for box in boxes for seat in box]
    if twice := [seat for seat in seats if seats.count(seat) > 1]:
        raise HuddleError(f"{season.names[twice[0]]} cannot be in two places in {season.name_of(week)}.")
    if numbers:
        if week.is_regular or len(set(numbers)) != len(boxes) or not all(boxes):
            raise HuddleError("`games` gives each matchup of the bracket its number there.")
        return Matchups(week=week, boxes=tuple(boxes), games=tuple(numbers))
    games, byes = [box for box in boxes if len(box) != 1], [box for box in boxes if len(box) == 1]
    most_byes = season.rules.pools if week.is_regular and season.resting(week) else 0
    if is_one_final(season, week):
        if len(games) != 1 or byes or not games[0]:
            raise HuddleError("The final is one matchup.")
    elif len(byes) > most_byes or any(len(box) != season.box_size for box in games):
        raise HuddleError(f"Each matchup in this season has {season.box_size} sides.")
    most = max(2, len(season.bracket.games_in(week)))
    if not week.is_regular and len(games) > most:
        raise HuddleError(f"There are at most {most} matchups in {season.name_of(week)}.")
    return Matchups(week=week, boxes=tuple(boxes))


def rolloffs(season: Season, typed: Mapping[int, tuple[int, ...]], week: Stage | None) -> list[Rolloff]:
    """Make entries that add the typed rolls to the roll-off that is due.

    If `week` is given and has none due, the typed rolls replace that week's.
    """
    fitting = [due for due in season.due if week in (None, due.week) and typed.keys() & set(due.contest.tied)]
    fitting.sort(key=lambda due: not typed.keys() <= set(due.contest.tied))
    if week is None and not fitting:
        named = listed((season.names[seat] for seat in typed), "or")
        raise HuddleError(f"There is no tie for {named} to roll off.")
    week = week or fitting[0].week
    earlier: dict[int, tuple[int, ...]] = {}  # each seat's rolls from the finished rounds of its roll-off
    for contest in (due.contest for due in fitting if due.week == week):
        earlier.update((seat, rolls[: contest.rounds]) for seat, rolls in contest.rolls.items())
    return [Rolloff(week=week, manager=seat, rolls=earlier.get(seat, ()) + typed[seat]) for seat in typed]
