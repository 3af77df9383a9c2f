"""A balance is its list of credits and debits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.league.stage import DRAFT, Stage
from huddle.words import count


class Credit(NamedTuple):
    week: Stage
    why: str
    amount: int  # a debit is below 0


def balance(statement: Iterable[Credit]) -> int:
    return sum(credit.amount for credit in statement)


def opening_budget(
    from_draft: Sequence[Credit], open_spots: int, weeks: int, rules: HuddleRules
) -> list[Credit]:
    """What a manager takes into week 1. The rules know no debt, so it stops at 0."""
    statement = [*from_draft, Credit(DRAFT, f"One a week for {count(weeks, 'week')}", weeks)]
    if penalty := open_spots * rules.open_spot_penalty:
        statement.append(Credit(DRAFT, f"{count(open_spots, 'open roster spot')}", -penalty))
    if balance(statement) < 0:
        statement.append(Credit(DRAFT, "A budget stops at 0", -balance(statement)))
    return statement
