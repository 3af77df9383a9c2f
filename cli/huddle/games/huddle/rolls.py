"""Reading what the dice rolled, as it is typed in a guided night: totals, slots and roll-offs."""

import re
from collections.abc import Mapping, Sequence

from huddle.errors import HuddleError
from huddle.games.actions import Action, EnterScores, GiveForfeit
from huddle.games.huddle.actions import EnterRolls
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.slots import Rolling
from huddle.games.questions import Either, Mark, Question, all_numbers
from huddle.league import parse as league
from huddle.reports.sentences import named, versus
from huddle.words import count, listed
from huddle.words import dice as dice_count

_SLOT_SCORE = 7 * DIE_FACES  # the most that a slot is likely to roll; few totals are as low


class ScoreQuestion(Question, frozen=True, kw_only=True):
    rolling: Rolling
    attended: bool
    whole: str  # the mark that keeps a side with no rolls at totals, though the other has some

    def total(self, text: str) -> list[Action]:
        return [EnterScores({self.rolling.seat: text}, week=self.week)]

    def next_slots(self, values: Sequence[str]) -> list[Action]:
        return self.rolling.adding(*(league.number(text, "A roll") for text in values))


def _by_name(season: HuddleSeason, text: str) -> dict[int, str]:
    """`Ben=88 Cho=71` or `Ben 88, Cho 71`; nothing where the answer names nobody."""
    if "=" not in text and re.fullmatch(r"(?:[^\d\s,][^\d,]* \d+(?:,\d+)*,?\s*)+", text):
        text = re.sub(r"\s+(\d+(?:,\d+)*),?", r"=\1", text)
    return league.by_seat(season, text.split(), "Ana=96") if "=" in text else {}


def _named_scores(season: HuddleSeason, first: ScoreQuestion, by_seat: Mapping[int, str]) -> Sequence[Action]:
    """They go to the week that is asked for, unless they look like another week's postponed game."""
    seats = set(by_seat)
    here = [EnterScores(by_seat, week=first.week)]
    match = season.match_of(first.week, first.rolling.seat)
    if first.postponed and match and not seats <= set(match.sides):
        raise HuddleError(
            f"This is {versus(season, match.sides)}, of {first.week.name}. Enter passes over it."
        )
    late = [game for game in season.matches if game.postponed and set(game.sides) == seats]
    if not late or any(set(game.sides) == seats for game in season.matches_in(first.week)):
        return here
    readings: dict[str, Sequence[Action]] = {
        f"The game postponed from {late[0].week.name}": [EnterScores(by_seat, week=late[0].week)],
        f"Their scores for {first.week.name}": here,
    }
    return [Either(f"{versus(season, late[0].sides)} was postponed. Which is meant?", readings)]


def _read_scores(season: HuddleSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    """The first manager's total, slots or next slot, everyone's totals in the order shown, or `Ben 88`."""
    first, values = asked[0], all_numbers(text)
    assert isinstance(first, ScoreQuestion)
    if text.lower() in ("f", "forfeit"):
        return [GiveForfeit([first.rolling.seat], week=first.week)]
    if by_name := _by_name(season, text):
        return _named_scores(season, first, by_name)
    if first.kind == "slot" and len(values) != len(SLOTS):
        return _slot(season, first, values or [text])
    if len(values) > 1 and len(values) == len(asked) and "," not in text.replace(", ", " "):
        return _totals(season, first, dict(zip((ask.owner for ask in asked), values, strict=True)))
    if len(values) == 1:
        return _totals(season, first, {first.rolling.seat: values[0]})
    if len(values) in (0, len(SLOTS)):
        return first.total(",".join(values) or text)
    raise HuddleError(
        f"That is {count(len(values), 'number')}; type one total, seven slots, "
        f"or the {count(len(asked), 'total')} still due."
    )


def _totals(
    season: HuddleSeason, first: ScoreQuestion, by_seat: Mapping[int | None, str]
) -> Sequence[Action]:
    """Totals that are as low as slot scores may be one manager's slots. A script is asked only of six."""
    totals, values = [EnterScores(by_seat, week=first.week)], list(by_seat.values())
    lineup = season.lineup(first.week, first.rolling.seat)
    low = _SLOT_SCORE if values[1:] else lineup.dice - 1 if lineup else -1
    if any(len(value) > 2 or int(value) > low for value in values):
        return totals
    if not first.attended and len(values) < len(SLOTS) - 1:
        return totals
    whose, readings = f"{first.rolling.name}'s", dict[str, Sequence[Action]]()
    if len(values) == len(SLOTS):
        readings[f"{whose} seven slots"] = first.total(",".join(values))
    elif len(values) <= len(first.rolling.left):
        slots = ", ".join(f"{slot} {value}" for slot, value in zip(first.rolling.left, values, strict=False))
        rest = list(first.rolling.left)[len(values) :]
        then = f", with {listed(rest) if len(rest) < 3 else 'the rest'} to come" if rest else ""
        readings[f"{whose} {slots}{then}"] = [*first.next_slots(values), Mark([first.whole])]
    seats = [seat for seat in by_seat if seat]
    readings[f"The totals of {named(season, seats)}" if values[1:] else f"{whose} total"] = totals
    return [Either(f"That is low for {'totals' if values[1:] else 'a total'}. Which is meant?", readings)]


def _slot(season: HuddleSeason, first: ScoreQuestion, values: Sequence[str]) -> Sequence[Action]:
    (slot, count), whose = next(iter(first.rolling.left.items())), f"{first.rolling.name}'s"
    if len(values) > 1:
        raise HuddleError(f"Type one number, for {whose} {slot}, or all seven slots.")
    if league.number(values[0], "A roll") <= (count * DIE_FACES if count else _SLOT_SCORE):
        return first.next_slots(values)
    readings = {
        f"{whose} total": first.total(values[0]),
        f"{whose} {slot} all the same": first.next_slots(values),
    }
    return [
        Either(f"That is high for {dice_count(count) if count else 'one slot'}. Which is meant?", readings)
    ]


def _read_rolls(season: HuddleSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    """The first manager's roll, or everyone's in turn."""
    if not (by_seat := _by_name(season, text)):
        values = all_numbers(text) or [text]
        if len(values) > len(asked):
            raise HuddleError(f"Only {count(len(asked), 'roll')} can go in this round.")
        by_seat = {ask.owner: value for ask, value in zip(asked, values, strict=False) if ask.owner}
    return [EnterRolls(by_seat, week=asked[0].week)]


READERS = {"score": _read_scores, "slot": _read_scores, "rolloff": _read_rolls}
