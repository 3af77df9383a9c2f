"""A season's odds and luck as tables and as data, with notes on their assumptions."""

from typing import Any

from huddle.games.huddle.analysis.odds import sampling
from huddle.games.huddle.analysis.odds.forecast import EXACT_GAMES, EXACT_WEEKS, Forecast, forecast
from huddle.games.huddle.analysis.odds.luck import luck
from huddle.games.huddle.analysis.odds.model import Model
from huddle.games.huddle.reports.stakes import stake_sentence, stake_sentences
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import FINAL, SEMIFINAL
from huddle.reports.sentences import named, state, verdict
from huddle.reports.table import Cell, Column, Report, Table, columns, percent, without
from huddle.words import capital, dice

_WHY_SAMPLED = {
    "length": f"over {EXACT_WEEKS} weeks are left",
    "size": f"over {EXACT_GAMES} games are left",
    "points": "points can decide a place",
    "seeding": "points can decide the seeding",
}
_WEEKS = {SEMIFINAL: "the Semifinal", FINAL: "the Final"}
_LUCK_COLUMNS = columns(
    "Manager",
    "Points",
    Column("Expected Points", "Expected"),
    Column("Points Luck", "Luck", "signed"),
    "Wins",
    Column("Expected Wins", "Expected"),
    Column("Wins Luck", "Luck", "signed"),
    Column("All-Play", "All-play"),
)
_LUCK_NOTES = (
    "Expected points are 3.5 a die; expected wins add up each matchup's chance before it was rolled.",
    "All-play is the record against every other score of the same week: wins–losses–ties.",
)


def matchup_lines(odds: Forecast) -> list[str]:
    """`Ana 62% (28 dice) v Ben 38% (scored 91)`; a decided matchup gives its result."""
    season, lines = odds.model.season, []
    for match, chances in odds.matchups:
        sides = []
        for seat in match.sides:
            if seat in match.forfeits:
                sides.append(f"{season.names[seat]} (forfeits)")
                continue
            rolls = dice(odds.model.strengths.of(match.week, seat).starters)
            rolls += "" if seat in season.on_file else ", assumed"
            basis = f"scored {match.points[seat]}" if seat in match.points else rolls
            sides.append(f"{season.names[seat]} {percent(chances.get(seat, 0.0))} ({basis})")
        due = "; a roll-off is due" if match.complete else "; postponed" if match.postponed else ""
        due += "; for third place" * match.third_place
        lines.append(verdict(season, match) if match.decided else " v ".join(sides) + due)
    return lines


def assumption(model: Model) -> str:
    season, usual = model.season, model.strengths.assumed
    unknown = [seat for seat in season.active if seat not in season.on_file]
    if not unknown:
        return ""
    rolls = f"{dice(usual.starters)} with {usual.bench} on the bench"
    if not season.on_file:
        return f"No rosters are on file, so everyone is assumed to roll {rolls}, whatever the News."
    return (
        f"No roster is on file for {named(season, unknown)}, who {'are' if unknown[1:] else 'is'} assumed "
        f"to roll the average of the others, {rolls}, whatever the News."
    )


def method(odds: Forecast) -> str:
    if not odds.sampled:
        return "The odds are exact, roll-offs included."
    return (
        f"Since {_WHY_SAMPLED[odds.sampled]}, the odds of the final and the title are sampled from "
        f"{sampling.seasons(odds.model):,} seeded seasons: 19 times in 20 the error is under "
        f"{sampling.error(odds.model) * 100:.1f} percentage points."
    )


def notes(odds: Forecast) -> list[str]:
    """How the odds were reached."""
    season = odds.model.season
    if season.phase == "over":
        return ["The season is over."]
    basis = ""
    if season.on_file and season.phase == "draft":
        basis = " The draft is still open, so they go by the picks so far."
    elif season.on_file and season.phase == "season":
        basis = f" {capital(season.week.name)} counts its News; later weeks use today's rosters."
    return list(filter(None, [method(odds) + basis, assumption(odds.model)]))


def odds_table(odds: Forecast) -> Table:
    """A row for each manager, in the order of the standings."""
    season = odds.model.season
    week = {
        seat: (named(season, match.opponents(seat)), chances.get(seat, 0.0))
        for match, chances in odds.matchups
        for seat in match.sides
    }
    rows: list[tuple[Cell, ...]] = [
        (
            season.names[seat],
            str(season.record(seat)),
            *week.get(seat, (None, None)),
            odds.semifinal.get(seat),
            odds.final[seat],
            odds.title[seat],
            stake_sentence(odds, seat),
        )
        for seat in (row.manager for row in season.standings)
    ]
    heads = columns(
        "Manager",
        Column("Record", "W–L"),
        "Opponent",
        Column(f"Wins {_WEEKS.get(season.week, f'Week {season.week}')}", style="percent"),
        Column("Reaches the Semifinals", "Semifinals", "percent"),
        Column("Reaches the Final", "Final", "percent"),
        Column("Wins the Title", "Title", "percent"),
        "Outlook",
    )
    table = Table("Odds", heads, rows, tuple(notes(odds)))
    table = table if odds.semifinal else without(table, "Reaches the Semifinals")
    has_final = odds.model.places > 1 or any(odds.final.values())
    return table if has_final else without(table, "Reaches the Final")


def season_table(odds: Forecast) -> Table:
    """The odds of the final and the title alone."""
    table = odds_table(odds)
    return without(table, "Opponent", table.columns[3].name, "Outlook")._replace(notes=())


def sheets(season: HuddleSeason) -> list[Table]:
    odds = forecast(season)
    return [odds_table(odds), luck_table(odds.model, assumption(odds.model))]


def odds_data(odds: Forecast) -> dict[str, Any]:
    season = odds.model.season
    names = season.names
    quality = {"samples": sampling.seasons(odds.model), "error": round(sampling.error(odds.model), 4)}
    goal = "semifinal" if odds.semifinal and not season.finalists else "final"
    return {
        "week": season.number_of(season.week),
        "phase": season.phase,
        "exact": not odds.sampled,
        **(quality if odds.sampled else {}),
        "matchups": [
            {names[seat]: chances.get(seat, 0.0) for seat in match.sides} for match, chances in odds.matchups
        ],
        **({"semifinal": {names[s]: p for s, p in odds.semifinal.items()}} if odds.semifinal else {}),
        "final": {names[seat]: chance for seat, chance in odds.final.items()},
        "title": {names[seat]: chance for seat, chance in odds.title.items()},
        "goal": goal if odds.model.places > 1 else "title",
        "clinched": [names[seat] for seat, stake in odds.stakes.items() if stake.clinched],
        "out": [names[seat] for seat, stake in odds.stakes.items() if stake.out],
        "stakes": stake_sentences(odds),
        "assumed": [name for seat, name in names.items() if seat not in {*season.on_file, *season.left}],
        "notes": notes(odds),
        "luck": luck_data(odds.model),
    }


def odds_report(odds: Forecast) -> Report:
    season = odds.model.season
    report: Report = [f"{state(season)}, so there are no odds left to give."]
    if season.phase != "over":
        week = [capital(season.week.name), *(f"  {line}" for line in matchup_lines(odds)), ""]
        paragraphs = ["", "\n".join(stake_sentences(odds)), "", "\n".join(notes(odds))]
        report = [*(week if odds.matchups else ()), season_table(odds), *paragraphs]
    return [*report, "", table] if (table := luck_table(odds.model)).rows else report


def luck_table(model: Model, assumption: str = "") -> Table:
    season = model.season
    if not any(match.points for match in season.regular_matches):
        return Table("Luck", _LUCK_COLUMNS, [], ("No scores are recorded yet, so nobody has had any luck.",))
    rows: list[tuple[Cell, ...]] = []
    for row in season.standings:
        points, due, wins, wins_due, all_play = luck(model, row.manager)
        by_points = (points, due, None if due is None else points - due)
        rows.append((season.names[row.manager], *by_points, wins, wins_due, wins - wins_due, str(all_play)))
    return Table("Luck", _LUCK_COLUMNS, rows, (*_LUCK_NOTES, *filter(None, [assumption])))


def luck_data(model: Model) -> dict[str, Any]:
    everyone = {name: luck(model, seat) for seat, name in model.season.names.items()}
    return {name: {**had._asdict(), "all_play": had.all_play._asdict()} for name, had in everyone.items()}
