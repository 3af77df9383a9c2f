"""What the fill-in workbook holds: a results table to complete, and a sheet that says whose it is."""

from collections.abc import Iterator, Sequence

from huddle.league.entries import Rolloff, Score
from huddle.league.houserules import as_typed
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Scorebook
from huddle.league.roundrobin import Pairing
from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, Stage, regular_weeks
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Table, columns
from huddle.words import capital

RESULTS = "Results"
LEAGUE = "League"  # the second sheet, from which an import starts a ledger that it does not find
LEAGUE_COLUMNS = ("Setting", "Value")
RULE = "rule "  # starts the name of a setting that is a house rule
SINGLE_DICE = "Single Dice"

_SPARE_ROWS = 3  # for a final or its roll-off, before anyone knows who is in it


def results(ledger: Ledger[S], parts: Sequence[str]) -> Table:
    season, book = ledger.season, Scorebook(ledger.season.entries)
    rolls_off = Rolloff in ledger.game.entries
    rows: list[tuple[Cell, ...]] = []
    for week, seat, opponents in _sides(season, rolls_off):
        result, rolls = book.results.get(week, {}).get(seat), book.rolls(week).get(seat, ())
        score = result if isinstance(result, Score) else None
        row: list[Cell] = [week.label, season.names.get(seat), named(season, opponents)]
        row += [
            score.points if score else None,
            *(score.parts.get(part) if score else None for part in parts),
        ]
        if rolls_off:
            row += [rolls[0] if rolls else None, ", ".join(map(str, rolls[1:]))]
        rows.append((*row, "yes" if result and not score else None))
    ties = ("Bench", SINGLE_DICE) if rolls_off else ()
    heads = columns("Week", capital(ledger.game.side), "Opponent", "Score", *parts, *ties, "Forfeit")
    return Table(RESULTS, heads, rows, tuple(_how(bool(parts), rolls_off)))


def _sides(season: Season, rolls_off: bool) -> Iterator[tuple[Stage, int, Pairing]]:
    """Each row's week, seat and opponents. Seat 0 is a row whose name is still to be chosen."""
    length = season.setup.length
    weeks = len(season.schedule) if season.champion else length.most_weeks(len(season.names))
    for week in regular_weeks(weeks):
        for box in season.schedule[min(week, len(season.schedule)) - 1]:
            yield from ((week, seat, tuple(other for other in box if other != seat)) for seat in box)
    open_end = rolls_off and not (length.first_to or season.finalists or season.champion)
    due = [seat for each in season.due if each.week == PLAYOFF for seat in each.contest.rolls]
    rolled = due or list(Scorebook(season.entries).rolls(PLAYOFF))
    spare = [0] * len(season.names) if open_end and len(season.schedule[0]) > 1 else []
    yield from ((PLAYOFF, seat, ()) for seat in rolled or spare)
    for final in season.matches_in(FINAL):
        yield from ((FINAL, seat, final.opponents(seat)) for seat in final.sides)
    yield from [(FINAL, 0, ())] * (min(_SPARE_ROWS, len(season.names)) if open_end else 0)


def _how(has_parts: bool, rolls_off: bool) -> Iterator[str]:
    yield "Type each score" + (", or its slots, which are then added up." if has_parts else ".")
    yield "Where the table paired differently, change the opponents."
    if rolls_off:
        yield "For a tie, type the benches, then any single dice, as in 4, 6."
        yield "Playoff rows are for a roll-off for places in the final."
    yield "Save it, and record it with 'ledger import', as often as you like."


def league(ledger: Ledger[S]) -> Table:
    """The names come first, where the lists on the other sheet look for them."""
    setup = ledger.season.setup
    rows: list[tuple[Cell, ...]] = [(ledger.game.side, name) for name in setup.managers]
    rows += [("league", setup.league), ("game", setup.game)]
    rows.append(("length", setup.length.weeks) if setup.length.weeks else ("first_to", setup.length.first_to))
    rows += [
        (f"{RULE}{rule}", value if type(value) is int else as_typed(value))
        for rule, value in setup.rules.items()
    ]
    return Table(
        LEAGUE, columns(*LEAGUE_COLUMNS), rows, ("Read only where the import has to start a ledger.",)
    )
