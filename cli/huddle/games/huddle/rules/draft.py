"""The draft, and the budgets that managers take from it into the season."""

from collections.abc import Collection, Sequence

from huddle.games.huddle.rules.entries import Carryover, Pick
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.lineup import open_spots
from huddle.games.huddle.rules.tabletop import Credit, Tabletop, balance
from huddle.league.entries import Entry
from huddle.league.stage import DRAFT
from huddle.words import count


def run_draft(table: Tabletop, entries: Sequence[Entry], seats: Collection[int]) -> None:
    for seat in seats:
        table.credit(seat, DRAFT, "Draft budget", table.rules.draft_tokens)
    for pick in entries:
        if isinstance(pick, Pick) and pick.manager in seats and table.knows(pick, pick.card):
            table.on_file.add(pick.manager)
            table.add(pick, pick.manager, pick.card)
            table.check_room(pick, pick.manager)
            table.bid(pick, pick.manager, DRAFT, f"Drafted {table.label(pick.card)}", pick.price)


def open_season(table: Tabletop, entries: Sequence[Entry], seats: Collection[int], weeks: int) -> None:
    told = {entry.manager: entry for entry in entries if isinstance(entry, Carryover)}
    for seat in seats:
        name, carry = table.names[seat], told.get(seat)
        if seat in table.on_file:
            from_draft, spots = table.tokens[seat], open_spots(table.roster(seat), table.rules)
            if carry:
                table.forbid(carry, f"{name}'s picks are on file, so the carry-over follows from them.")
        else:
            why = f"Left from the draft ({'as told' if carry else 'assumed'}; picks not recorded)"
            from_draft, spots = [Credit(DRAFT, why, carry.tokens if carry else 0)], 0
            if carry and not 0 <= carry.tokens <= table.rules.draft_tokens:
                table.forbid(carry, f"{name} can carry over 0 to {table.rules.draft_tokens} draft tokens.")
        table.tokens[seat] = _opening_budget(from_draft, spots, weeks, table.rules)


def _opening_budget(
    from_draft: Sequence[Credit], open_spots: int, weeks: int, rules: HuddleRules
) -> list[Credit]:
    """What a manager takes into their first week. The rules know no debt, so it stops at 0."""
    statement = [*from_draft, Credit(DRAFT, f"One a week for {count(weeks, 'week')}", weeks)]
    if penalty := open_spots * rules.open_spot_penalty:
        statement.append(Credit(DRAFT, f"{count(open_spots, 'open roster spot')}", -penalty))
    if balance(statement) < 0:
        statement.append(Credit(DRAFT, "A budget stops at 0", -balance(statement)))
    return statement
