"""What the fill-in workbook holds: a results table to complete, and a sheet that says whose it is."""

from collections.abc import Iterator, Sequence

from huddle.files.seasons import turnover
from huddle.league.bracket import SEMIFINALISTS
from huddle.league.entries import Rolloff, Score
from huddle.league.houserules import as_typed
from huddle.league.ledger import Ledger, S
from huddle.league.matches import Match, Scorebook
from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, SEMIFINAL, Pairing, Stage, regular_weeks
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Table, columns
from huddle.words import capital, command

RESULTS = "Results"
LEAGUE = "League"  # the sheet from which an import starts a ledger that it does not find
LEAGUE_COLUMNS = ("Setting", "Value")
RULE = "rule "  # starts the name of a setting that is a house rule
SINGLE_DICE = "Single Dice"
NOT_KEPT = (
    "This workbook holds settings and results, but no cards, News or tokens given by hand. "
    f"If the league has those, import what {command('ledger dump')} makes of its ledger instead."
)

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


def walkovers(season: Season) -> list[Match]:
    """The regular games that leavers forfeit, for which nothing is typed."""
    results = Scorebook(season.entries).results
    return [m for m in season.regular_matches if any(s not in results.get(m.week, {}) for s in m.forfeits)]


def _sides(season: Season, rolls_off: bool) -> Iterator[tuple[Stage, int, Pairing]]:
    """Each row's week, seat and opponents. Seat 0 is a row whose name is still to be chosen."""
    length, unplayed = season.setup.length, walkovers(season)
    played = [(m.week, m.sides) for m in season.regular_matches if not m.cancelled and m not in unplayed]
    weeks = 0 if season.champion else length.most_weeks(len(season.names))
    played += [
        (week, box) for week in regular_weeks(weeks)[len(season.schedule) :] for box in season.schedule[-1]
    ]
    for week, box in played:
        yield from ((week, seat, tuple(other for other in box if other != seat)) for seat in box)
    is_open = not (length.first_to or season.semifinals or season.finalists or season.champion)
    due = [seat for each in season.due if each.week == PLAYOFF for seat in each.contest.rolls]
    rolled = due or list(Scorebook(season.entries).rolls(PLAYOFF))
    spare = [0] * len(season.active) if rolls_off and is_open and len(season.names) > _SPARE_ROWS else []
    yield from ((PLAYOFF, seat, ()) for seat in rolled or spare)
    spare_rows = {SEMIFINAL: 0, FINAL: min(_SPARE_ROWS, len(season.names)) * (rolls_off and is_open)}
    if season.has_semifinals:
        spare_rows = {
            SEMIFINAL: SEMIFINALISTS,
            FINAL: SEMIFINALISTS if season.setup.rules.get("third_place") else 2,
        }
    for week, rows in spare_rows.items():
        sides = [(week, seat, m.opponents(seat)) for m in season.matches_in(week) for seat in m.sides]
        yield from sides or [(week, 0, ())] * rows


def _how(has_parts: bool, rolls_off: bool) -> Iterator[str]:
    yield "Type each score" + (", or its slots, which are then added up." if has_parts else ".")
    yield "Where the table paired differently, change the opponents."
    if rolls_off:
        yield "For a tie, type the benches, then any single dice, as in 4, 6."
        yield "Playoff rows are for a roll-off for places in the final."
    yield "The Standings sheet follows what you type, and names any row that needs mending."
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
    rows += turnover.as_settings(ledger.season)
    return Table(
        LEAGUE, columns(*LEAGUE_COLUMNS), rows, ("Read only where the import has to start a ledger.",)
    )
