"""The dice that each manager rolls in a week, slot by slot, with the stars, News and stacks behind them."""

from collections.abc import Container, Sequence
from typing import Any

from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.reports.boards import short_name
from huddle.games.huddle.rules.lineup import RESERVE, Fielded, SlotRoll
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.league.matches import Match
from huddle.league.parse import goal
from huddle.league.stage import Stage
from huddle.reports.sentences import named, pairings
from huddle.reports.table import Cell, Column, Report, Table
from huddle.words import dice, listed, signed

DICE_COLUMNS = ("Slot", "Card", "Player", "Stars", Column("News", style="signed"), "Stack", "Dice", "Why")


def lineups(season: HuddleSeason, week: Stage) -> dict[int, Fielded]:
    """The lineups of those who play that week and have a roster on file, matchup by matchup."""
    seats = (seat for match in season.matches_in(week) for seat in match.sides)
    return {seat: lineup for seat in seats if (lineup := season.lineup(week, seat))}


def roll_row(roll: SlotRoll) -> tuple[Cell, ...]:
    """One slot as a row of `DICE_COLUMNS`."""
    if roll.card is None:
        return (roll.slot, "empty", None, None, None, None, 0, "no card starts here")
    name = None if roll.card.name == roll.card.id else roll.card.name
    terms = [f"{term.source} {'out' if term.out else signed(term.dice)}" for term in roll.terms]
    why = "no bench spot" if roll.slot == RESERVE else ", ".join(terms)
    return (roll.slot, roll.card.id, name, roll.stars, roll.news or None, roll.stack or None, roll.dice, why)


def stack_reason(season: HuddleSeason, week: Stage, seat: int, team: str) -> str:
    """Explain why a manager's stack of `team` gives no die."""
    news = season.weeks[week].hands[seat].news
    if barred := [term.source for term in news if term.no_stacks and term.team in ("", team)]:
        return f"{listed(barred)} takes the die"
    lineup = season.lineup(week, seat)
    if lineup and len(lineup.placing.stacked) >= season.rules.max_stacks:
        return f"only {season.rules.max_stacks} count"
    return "no card can use the die"


def dice_table(season: HuddleSeason, week: Stage, seat: int, lineup: Fielded) -> Table:
    """One manager's lineup, a row for each slot."""
    match = season.match_of(week, seat)
    against = f" v {named(season, match.opponents(seat))}" if match else ""
    game = f"{season.names[seat]}, {season.name_of(week)}{against}"
    title = f"{game}: {dice(lineup.dice)}, bench {lineup.bench_dice}"
    paid = {roll.card.team for roll in lineup.rolls if roll.card and roll.stack}
    stacks = [
        team if team in paid else f"{team} ({stack_reason(season, week, seat, team)})"
        for team in lineup.stacks
    ]
    notes = [f"Stacks: {', '.join(stacks)}."] if stacks else []
    if pinned := season.weeks[week].hands[seat].pinned:
        notes.append(f"Set by hand: {listed(pinned)}.")
    return Table.of(title, DICE_COLUMNS, map(roll_row, lineup.rolls), *notes)


def overview(season: HuddleSeason, week: Stage, matches: Sequence[Match]) -> Table:
    """Everyone's dice on one screen, with what goes in the score sheet's +/– column."""
    rows: list[tuple[Cell, ...]] = []
    for seat in (seat for match in matches for seat in match.sides):
        lineup = season.lineup(week, seat)
        slots = [_with_change(roll) for roll in lineup.starters] if lineup else [None] * len(SLOTS)
        rows.append((short_name(season.as_of(week), seat), *slots, lineup.dice if lineup else None))
    note = "In brackets: News and stack together. For the reasons: dice NAME"
    return Table.of("", ("Manager", *SLOTS, "Dice"), rows, note)


def _with_change(roll: SlotRoll) -> str:
    change = roll.dice - roll.stars
    return f"{roll.dice} ({signed(change)})" if change else str(roll.dice)


def _benches(season: HuddleSeason) -> Table:
    """The benches of those who must roll for a place in the final."""
    rows = []
    for seat in (seat for contest in season.playoffs for seat in contest.tied):
        bench = season.playoff_bench(seat)
        cards = "no roster on file" if bench is None else listed(map(card_label, bench))
        rows.append((season.names[seat], cards, None if bench is None else sum(card.stars for card in bench)))
    return Table.of(f"The roll-off for {goal(season)}, on printed stars", ("Manager", "Bench", "Dice"), rows)


def dice_data(season: HuddleSeason, week: Stage, seats: Container[int]) -> dict[str, Any]:
    managers = {
        season.name_in(week, seat): {
            "dice": lineup.dice,
            "bench_dice": lineup.bench_dice,
            "stacks": lineup.stacks,
            "slots": {roll.slot: _roll_data(roll) for roll in lineup.starters},
            "bench": [_roll_data(roll) for roll in lineup.bench],
        }
        for seat, lineup in lineups(season, week).items()
        if seat in seats
    }
    return {"week": season.number_of(week), "managers": managers}


def _roll_data(roll: SlotRoll) -> dict[str, Any]:
    player = roll.card.id if roll.card else None
    terms = {"player": player, "stars": roll.stars, "news": roll.news, "stack": roll.stack, "dice": roll.dice}
    return {**terms, "out": True} if roll.out else terms


def week_to_show(season: HuddleSeason, asked: Stage | None) -> Stage:
    week = season.numbered(asked)
    if week and not season.matches_in(week):
        raise HuddleError(f"{season.why_not_yet(week)} There are no dice to show.")
    return week or season.week


def dice_report(season: HuddleSeason, week: Stage, seats: Sequence[int], brief: bool = False) -> Report:
    """A table for each of these managers, or if `brief` a line for everyone who plays."""
    if not season.matches_in(week):
        return [_benches(season)]
    report: Report = []
    season = season.as_of(week)
    if brief and lineups(season, week):
        title = f"Dice for {season.name_of(week)}: {pairings(season, week)}"
        report.append(overview(season, week, season.matches_in(week))._replace(title=title))
    for seat, lineup in lineups(season, week).items():
        if seat in seats and not brief:
            report += [dice_table(season, week, seat, lineup), ""]
    if resting := [seat for seat in seats if not season.match_of(week, seat)]:
        report.append(f"Not playing in {season.name_of(week)}: {named(season, resting)}.")
    if unknown := [seat for seat in seats if seat not in season.with_roster and seat not in resting]:
        whom = named(season, unknown)
        report.append(f"No roster is on file for {whom}, so the ledger cannot count their dice.")
    return report
