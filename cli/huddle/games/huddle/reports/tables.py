"""The tables that only a Huddle season has."""

from collections.abc import Iterable, Iterator

from huddle.games.huddle.deck.cards import POSITIONS, SLOTS, Player
from huddle.games.huddle.reports import boards
from huddle.games.huddle.reports.dice import DICE_COLUMNS, lineups, roll_row, stack_reason
from huddle.games.huddle.reports.sentences import assumption, describe, free_agency
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules.lineup import Fielded
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.comparison import week_of
from huddle.league.matches import Contest
from huddle.league.parse import goal, seats_of, week_to_roll
from huddle.league.stage import PLAYOFF, Stage
from huddle.reports.league import outcome, standings_table
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Column, Report, Table, columns, without
from huddle.words import count

Cells = tuple[Cell, ...]

POSITION_COLORS = {
    "QB": "#C62F2F",
    "RB": "#1B7F45",
    "WR": "#1F63C6",
    "TE": "#C4500A",
    "D/ST": "#6A3AA8",
    "K": "#0A7F8C",
}
_NO_ROSTERS = "No draft picks are recorded, so the ledger knows no rosters."
_MOVES = {
    kinds.Pick: "Draft",
    kinds.News: "News",
    kinds.Waiver: "Waiver",
    kinds.Claim: "Claim",
    kinds.Trade: "Trade",
    kinds.Lineup: "Lineup",
    kinds.Stack: "Stack",
}


def standings(season: HuddleSeason) -> Table:
    notes = filter(None, [assumption(season, season.names)])
    return standings_table(season, "manager", {Column("Tokens"): season.balance}, list(notes))


def scores(season: HuddleSeason) -> Table:
    entered = season.scores()
    rows: list[Cells] = []
    for match in season.matches:
        for seat in match.sides:
            if match.complete or seat in match.points:
                parts = entered[match.week, seat].parts if seat in match.points else {}
                lineup = season.lineup(match.week, seat)
                then = season.as_of(match.week)
                who = (match.week.label, then.names[seat], named(then, match.opponents(seat)))
                total = (match.points.get(seat), match.against(seat), outcome(match, seat))
                rows.append((*who, *total, lineup.dice if lineup else None, *map(parts.get, SLOTS)))
    heads = columns("Week", "Manager", "Opponent", "Score", "Opponent Score", "Result", "Dice", *SLOTS)
    has_detail = bool(season.on_file) or any(score.parts for score in entered.values())
    return Table(
        "Scores", heads, rows, () if rows else ("No scores are recorded yet.",), spare=not has_detail
    )


def _fielded(season: HuddleSeason) -> Iterator[tuple[Stage, int, Fielded]]:
    """Every lineup up to the week being played."""
    for week in season.weeks:
        if week <= (week_to_roll(season) or week):
            for seat, lineup in lineups(season, week).items():
                yield week, seat, lineup


def weekly_rosters(season: HuddleSeason) -> Table:
    rows: list[Cells] = [
        (week.label, season.name_in(week, seat), *roll_row(roll))
        for week, seat, lineup in _fielded(season)
        for roll in lineup.rolls
    ]
    return Table("Rosters", columns("Week", "Manager", *DICE_COLUMNS), rows, () if rows else (_NO_ROSTERS,))


def in_order(season: HuddleSeason, seat: int) -> list[Player]:
    """A manager's cards by position, the best first."""
    return sorted(season.rosters[seat], key=lambda card: (POSITIONS.index(card.position), -card.stars))


def roster(season: HuddleSeason, seat: int) -> Table:
    """The cards that a manager holds now."""
    cards = in_order(season, seat)
    rows: list[Cells] = [
        (card.position, card.id, None if card.name == card.id else card.name, card.stars) for card in cards
    ]
    title = f"{season.names[seat]}: {count(len(cards), 'card')}, {count(season.balance(seat), 'token')}"
    unknown = (
        "" if seat in season.on_file else "No picks are recorded, so there may be more cards than these."
    )
    notes = filter(None, [unknown if cards else "", assumption(season, [seat])])
    return Table(title, columns("Position", "Card", "Player", "Stars"), rows, tuple(notes))


def stacking(season: HuddleSeason) -> Table:
    rows: list[Cells] = []
    for week, seat, lineup in _fielded(season):
        for team in lineup.stacks:
            held = {roll.card.id: roll for roll in lineup.rolls if roll.card and roll.card.team == team}
            paid = next((card for card, roll in held.items() if roll.stack), None)
            note = f"At {held[paid].slot}" if paid else f"None: {stack_reason(season, week, seat, team)}"
            rows.append(
                (week.label, season.name_in(week, seat), team, ", ".join(held), int(bool(paid)), paid, note)
            )
    empty = "Nobody holds two cards of one team." if season.on_file else _NO_ROSTERS
    heads = columns("Week", "Manager", "Team", "Cards", "Bonus Dice", "Die Goes To", "Note")
    return Table("Stacking", heads, rows, () if rows else (empty,))


def tokens(season: HuddleSeason, seats: Iterable[int]) -> Table:
    """Each balance, opened into its credits and debits."""
    rows: list[Cells] = []
    for seat in seats:
        balance = 0
        for credit in season.tokens[seat]:
            balance += credit.amount
            rows.append((season.names[seat], credit.week.label, credit.why, credit.amount, balance))
    return Table(
        "Tokens", columns("Manager", "Week", "Reason", Column("Change", style="signed"), "Balance"), rows
    )


def tiebreaks(season: HuddleSeason) -> Table:
    contests = [(match.week, match.rolloff) for match in season.matches if match.rolloff]
    contests += [(PLAYOFF, contest) for contest in season.playoffs]
    rows = [
        row for week, contest in sorted(contests, key=lambda c: c[0]) for row in _rolls(season, week, contest)
    ]
    level = [row for row in season.standings if row.note and any(match.decided for match in season.matches)]
    rows += [
        ("Standings", f"Level at {row.record}", season.names[row.manager], None, None, row.note)
        for row in level
    ]
    heads = columns("Week", "Tie", "Manager", "Bench", "Single Dice", "Outcome")
    return Table("Tiebreaks", heads, rows, () if rows else ("There have been no ties.",))


def _rolls(season: HuddleSeason, week: Stage, contest: Contest) -> Iterator[Cells]:
    for seat, rolls in contest.rolls.items():
        match = season.match_of(week, seat)
        tie = (
            f"Tied at {match.points[seat]}"
            if match
            else f"For {count(contest.places, 'place')} in {goal(season)}"
        )
        won, lost = ("Wins", "Loses") if match else (f"Goes to {goal(season)}", "Is out")
        result = won if seat in contest.through else "Roll-off due" if seat in contest.tied else lost
        singles: Cell = rolls[1] if len(rolls) == 2 else ", ".join(map(str, rolls[1:]))
        yield (week.label, tie, season.name_in(week, seat), rolls[0] if rolls else None, singles, result)


def moves(season: HuddleSeason) -> Table:
    """The draft, the News and every change of a roster, in the order that they took effect."""
    made = [entry for entry in season.entries if type(entry) in _MOVES]
    rows: list[Cells] = [
        (
            week_of(entry).label,
            _MOVES[type(entry)],
            named(
                season.as_of(week_of(entry)),
                entry.seats[:1] if isinstance(entry, kinds.News) else entry.seats,
            ),
            describe(entry, season.as_of(week_of(entry))),
            entry.price if isinstance(entry, kinds.Pick | kinds.Waiver) else None,
        )
        for entry in sorted(made, key=lambda entry: (week_of(entry), not isinstance(entry, kinds.News)))
    ]
    empty = () if rows else ("No picks, News or moves are recorded.",)
    return Table("Moves", columns("Week", "Move", "Manager", "What Happened", "Price"), rows, empty)


def _briefly(season: HuddleSeason, table: Table, notes: Iterable[str]) -> Table:
    return table._replace(notes=tuple(filter(None, [assumption(season, season.active), *notes])))


def roster_report(season: HuddleSeason, names: Iterable[str], brief: bool = False) -> Report:
    """A table for each of these managers, or of all. If `brief`, a line for each."""
    if brief:
        notes = ("Each card is its team and its stars. For the players' names: roster NAME",)
        return [
            _briefly(season, boards.rosters(season, seats_of(season, names)), notes),
            *free_agency(season),
        ]
    report: Report = []
    for seat in seats_of(season, names):
        report += [roster(season, seat), ""]
    return [*report, *free_agency(season)]


def tokens_report(season: HuddleSeason, names: Iterable[str], brief: bool = False) -> Report:
    """Every credit and debit of these managers, or of all. If `brief`, a line for each."""
    if brief:
        notes = ("For every credit and debit: tokens NAME",)
        return [_briefly(season, boards.tokens(season, seats_of(season, names)), notes)]
    report: Report = []
    for seat in seats_of(season, names):
        title = f"{season.names[seat]}: {season.balance(seat)}"
        report += [without(tokens(season, [seat]), "Manager")._replace(title=title), ""]
    return report
