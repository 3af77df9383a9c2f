"""Compact tables with one row for each manager, so that twelve fit an 80 by 24 terminal."""

from collections.abc import Iterable, Sequence

from huddle.games.huddle.deck.cards import ROSTER_SPOTS, SLOTS
from huddle.games.huddle.rules.entries import Pick
from huddle.games.huddle.rules.houserules import LOWEST_BID
from huddle.games.huddle.rules.lineup import Hand, SlotRoll, best_lineup
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import DRAFT, Stage
from huddle.reports.table import Cell, Column, Table
from huddle.words import shortened

_NAME_WIDTH = 14
_EMPTY_SPOT = "·"


def short_name(season: HuddleSeason, seat: int) -> str:
    """Shorten a manager's name to fit, unless that would make it the same as another's."""
    cut = [shortened(name, _NAME_WIDTH) for name in season.names.values()]
    name = shortened(season.names[seat], _NAME_WIDTH)
    return name if cut.count(name) == 1 else season.names[seat]


def draft_tokens(season: HuddleSeason, seat: int) -> int:
    """What a manager has left to draft with. For a newcomer, that is not their balance."""
    picks = (entry for entry in season.entries if isinstance(entry, Pick) and entry.manager == seat)
    return season.rules.draft_tokens - sum(pick.price for pick in picks)


def can_bid(season: HuddleSeason, seat: int) -> bool:
    return len(season.rosters[seat]) < ROSTER_SPOTS and draft_tokens(season, seat) >= LOWEST_BID


def rosters(season: HuddleSeason, seats: Iterable[int], *notes: str, drafting: bool = False) -> Table:
    """A table of rosters that shows each card as its team and stars, in the slot where it would start."""
    rows: list[tuple[Cell, ...]] = []
    for seat in seats:
        lineup = best_lineup(Hand(season.rosters[seat]), season.rules)
        *fixed, flex = lineup.starters
        benched = (*lineup.bench, *lineup.reserves)
        bench = [_card_cell(roll, with_position=True) for roll in benched if roll.card]
        bench += [_EMPTY_SPOT] * (2 - len(bench))
        cards = (*map(_card_cell, fixed), _card_cell(flex, with_position=True), " ".join(bench))
        tokens = draft_tokens(season, seat) if drafting else season.balance(seat)
        rows.append((short_name(season, seat), tokens, *cards))
    return Table.of("", ("Manager", "Tokens", *SLOTS, "Bench"), rows, *notes)


def _card_cell(roll: SlotRoll, with_position: bool = False) -> str:
    if roll.card is None:
        return _EMPTY_SPOT
    card = f"{roll.card.team[:4]}{roll.stars}"
    return f"{roll.card.position.replace('/', '')}:{card}" if with_position else card


def tokens(season: HuddleSeason, seats: Iterable[int], *notes: str) -> Table:
    """A table of token balances: the opening budget, and the tokens gained and spent since."""
    rows = []
    for seat in seats:
        later = [credit for credit in season.tokens[seat] if credit.week != DRAFT]
        gained = sum(credit.amount for credit in later if credit.amount > 0)
        spent = sum(credit.amount for credit in later if credit.amount < 0)
        last, now = season.tokens[seat][-1], season.balance(seat)
        latest = f"{shortened(last.why, 26)} ({last.amount:+d})" if later or season.phase == "draft" else None
        moved = (now - gained - spent, gained, spent) if season.phase != "draft" else (None, None, None)
        rows.append((short_name(season, seat), *moved, now, latest))
    changes = (Column(name, style="signed") for name in ("Gained", "Spent"))
    return Table.of("", ("Manager", "Opening", *changes, "Tokens", "Latest"), rows, *notes)


def stacks(season: HuddleSeason, week: Stage, seats: Sequence[int]) -> Table:
    """A table of which card gets each stack's die, for the managers who have one."""
    rows = []
    for seat in seats:
        lineup, teams = season.lineup(week, seat), season.weeks[week].hands[seat].paying_stacks()
        if lineup and teams:
            placed = (f"{team}: {' '.join(_stack_positions(lineup.rolls, team))}" for team in teams)
            rows.append((short_name(season, seat), ", ".join(placed)))
    return Table.of("", ("Manager", "Stacks, with the [card] that has the die"), rows)


def _stack_positions(rolls: Iterable[SlotRoll], team: str) -> list[str]:
    held = [(roll.card.position, roll.stack) for roll in rolls if roll.card and roll.card.team == team]
    return [f"[{position}]" if die else position for position, die in held]
