"""The tables that only a Huddle season has."""

from collections.abc import Iterable, Iterator

from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, Player
from huddle.games.huddle.reports import boards
from huddle.games.huddle.reports.dice import DICE_COLUMNS, lineups, roll_row, stack_reason
from huddle.games.huddle.reports.sentences import assumption, describe, free_agency
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.comparison import week_of
from huddle.league.parse import goal, seats_of, week_to_roll
from huddle.league.stage import PLAYOFF
from huddle.reports.league import outcome, standings_table
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Column, Report, Table, spaced, without
from huddle.words import capital, count

POSITION_COLORS = {
    "QB": "#C62F2F",
    "RB": "#1B7F45",
    "WR": "#1F63C6",
    "TE": "#C4500A",
    "D/ST": "#6A3AA8",
    "K": "#0A7F8C",
}
_NO_ROSTERS = "No draft picks are recorded, so the ledger knows no rosters."
_MOVES = (kinds.Pick, kinds.News, kinds.Signing, kinds.Trade, kinds.Lineup, kinds.Stack)


def standings(season: HuddleSeason) -> Table:
    note = assumption(season, season.names)
    return standings_table(season, "manager", {Column("Tokens"): season.balance}, note)


def sheets(season: HuddleSeason) -> list[Table]:
    statements = tokens(season, season.names)
    return [_scores(season), *_lineup_tables(season), statements, _tiebreaks(season), _moves(season)]


def _scores(season: HuddleSeason) -> Table:
    entered, rows = season.scores(), []
    for match in season.matches:
        for seat in match.sides:
            if match.complete or seat in match.points:
                parts = entered[match.week, seat].parts if seat in match.points else {}
                lineup, then = season.lineup(match.week, seat), season.as_of(match.week)
                who = (match.week.label, then.names[seat], named(then, match.opponents(seat)))
                total = (match.points.get(seat), match.against(seat), outcome(match, seat))
                rows.append((*who, *total, lineup.dice if lineup else None, *map(parts.get, SLOTS)))
    heads = ("Week", "Manager", "Opponent", "Score", "Opponent Score", "Result", "Dice", *SLOTS)
    has_detail = bool(season.with_roster) or any(score.parts for score in entered.values())
    table = Table.of("Scores", heads, rows, empty="No scores are recorded yet.")
    return table._replace(redundant=not has_detail)


def _lineup_tables(season: HuddleSeason) -> Iterator[Table]:
    """Rosters and Stacking: every lineup up to the week being played, and where its stack dice went."""
    slots, stacks, last = [], [], week_to_roll(season)
    for week in (week for week in season.weeks if not last or week <= last):
        for seat, lineup in lineups(season, week).items():
            whose = (week.label, season.name_in(week, seat))
            slots += [(*whose, *roll_row(roll)) for roll in lineup.rolls]
            for team in lineup.stacks:
                held = {roll.card.id: roll for roll in lineup.rolls if roll.card and roll.card.team == team}
                paid = next((card for card, roll in held.items() if roll.stack), None)
                note = f"At {held[paid].slot}" if paid else f"None: {stack_reason(season, week, seat, team)}"
                stacks.append((*whose, team, ", ".join(held), 1 if paid else 0, paid, note))
    yield Table.of("Rosters", ("Week", "Manager", *DICE_COLUMNS), slots, empty=_NO_ROSTERS)
    empty = "Nobody holds two cards of one team." if season.with_roster else _NO_ROSTERS
    heads = ("Week", "Manager", "Team", "Cards", "Bonus Dice", "Die Goes To", "Note")
    yield Table.of("Stacking", heads, stacks, empty=empty)


def in_order(season: HuddleSeason, seat: int) -> list[Player]:
    """A manager's cards by position, the best first."""
    return sorted(season.rosters[seat], key=lambda card: (POSITIONS.index(card.position), -card.stars))


def _roster(season: HuddleSeason, seat: int) -> Table:
    """The cards that a manager holds now."""
    cards, heads = in_order(season, seat), ("Position", "Card", "Player", "Stars")
    rows = [(c.position, c.id, None if c.name == c.id else c.name, c.stars) for c in cards]
    title = f"{season.names[seat]}: {count(len(cards), 'card')}, {count(season.balance(seat), 'token')}"
    is_partial = cards and seat not in season.with_roster
    note = "No picks are recorded, so there may be more cards than these." if is_partial else ""
    return Table.of(title, heads, rows, note, assumption(season, [seat]))


def tokens(season: HuddleSeason, seats: Iterable[int]) -> Table:
    """A row for each credit and debit of these seats, with the running balance."""
    rows = []
    for seat in seats:
        balance = 0
        for credit in season.tokens[seat]:
            balance += credit.amount
            rows.append((season.names[seat], credit.week.label, credit.why, credit.amount, balance))
    heads = ("Manager", "Week", "Reason", Column("Change", style="signed"), "Balance")
    return Table.of("Tokens", heads, rows)


def _tiebreaks(season: HuddleSeason) -> Table:
    """A table of every roll-off, every named winner, and the tiebreakers used in the standings."""
    contests = [(match.week, match.rolloff) for match in season.matches if match.rolloff]
    contests += [(PLAYOFF, contest) for contest in season.playoffs]
    rows: list[tuple[Cell, ...]] = []
    for week, contest in sorted(contests, key=lambda pair: pair[0]):
        for seat, rolls in contest.rolls.items():
            match, places = season.match_of(week, seat), count(contest.places, "place")
            tie = f"Tied at {match.points[seat]}" if match else f"For {places} in {goal(season)}"
            won, lost = ("Wins", "Loses") if match else (f"Goes to {goal(season)}", "Is out")
            results = dict.fromkeys(contest.tied, "Roll-off due") | dict.fromkeys(contest.through, won)
            bench = rolls[0] if rolls else None
            singles: Cell = rolls[1] if len(rolls) == 2 else ", ".join(map(str, rolls[1:]))
            name = season.name_in(week, seat)
            rows.append((week.label, tie, name, bench, singles, results.get(seat, lost)))
    for match in (match for match in season.matches if match.is_named):
        tie, winner = f"Tied at {max(match.points.values())}", season.name_in(match.week, match.winner or 0)
        rows.append((match.week.label, tie, winner, None, None, "Is the named winner"))
    for _, seat, record, note, _ in season.standings:
        if note and any(match.decided for match in season.matches):
            rows.append(("Standings", f"Level at {record}", season.names[seat], None, None, note))
    heads = ("Week", "Tie", "Manager", "Bench", "Single Dice", "Outcome")
    return Table.of("Tiebreaks", heads, rows, empty="There have been no ties.")


def _moves(season: HuddleSeason) -> Table:
    """The draft, the News and every change of a roster, in the order that they took effect."""
    made, rows = [entry for entry in season.entries if isinstance(entry, _MOVES)], []
    for entry in sorted(made, key=lambda entry: (week_of(entry), not isinstance(entry, kinds.News))):
        then = season.as_of(week_of(entry))
        who = named(then, entry.seats[:1] if isinstance(entry, kinds.News) else entry.seats)
        price = entry.price if isinstance(entry, kinds.Pick | kinds.Waiver) else None
        move = "Draft" if isinstance(entry, kinds.Pick) else capital(entry.kind)
        rows.append((week_of(entry).label, move, who, describe(entry, then), price))
    heads = ("Week", "Move", "Manager", "What Happened", "Price")
    return Table.of("Moves", heads, rows, empty="No picks, News or moves are recorded.")


def roster_report(season: HuddleSeason, names: Iterable[str], brief: bool = False) -> Report:
    """A table for each of these managers or, if `brief`, a line. Without names it is everyone."""
    seats = seats_of(season, names)
    if brief:
        hint = "Each card is its team and its stars. For the players' names: roster NAME"
        return [boards.rosters(season, seats, assumption(season, season.active), hint), *free_agency(season)]
    return spaced([*(_roster(season, seat) for seat in seats), *free_agency(season)])


def tokens_report(season: HuddleSeason, names: Iterable[str], brief: bool = False) -> Report:
    """Every credit and debit of these managers or, if `brief`, a line for each. No names mean all."""
    seats = seats_of(season, names)
    if brief:
        hint = "For every credit and debit: tokens NAME"
        return [boards.tokens(season, seats, assumption(season, season.active), hint)]
    titles = {seat: f"{season.names[seat]}: {season.balance(seat)}" for seat in seats}
    return spaced(without(tokens(season, [seat]), "Manager")._replace(title=titles[seat]) for seat in seats)
