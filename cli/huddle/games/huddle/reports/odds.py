"""A season's odds, stakes and luck as sentences, tables and data."""

from collections.abc import Sequence
from typing import Any

from huddle.games.huddle.odds import endings
from huddle.games.huddle.odds.forecast import EXACT_GAMES, EXACT_WEEKS, Forecast, luck
from huddle.games.huddle.odds.model import Model
from huddle.games.huddle.odds.stakes import Condition, Stake, is_rough
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.parse import goal
from huddle.league.stage import FINAL
from huddle.reports.sentences import how_decided, joined, named, state, verdict
from huddle.reports.table import Column, Report, Table, columns, percent, without
from huddle.words import capital, count, dice, listed

_MOST_WAYS, _WAYS_SHOWN = 6, 3  # of more than 6 conditions, only the 3 shortest are spelled out
_WHY_SAMPLED = {
    "length": f"over {EXACT_WEEKS} weeks are left",
    "size": f"over {EXACT_GAMES} games are left",
    "points": "points can decide a place",
    "seeding": "points can decide the seeding",
}
_LUCK_NOTES = (
    "Expected points are 3.5 a die; expected wins add up each matchup's chance before it was rolled.",
    "All-play is the record against every other score of the same week: wins–losses–ties.",
)


def stake_sentences(odds: Forecast, only_at_stake: bool = False) -> list[str]:
    """A sentence for each group of managers with the same stake, in the order of the standings."""
    season = odds.model.season
    if season.phase in ("draft", "season") and {odds.stakes[seat] for seat in season.eligible} == {Stake()}:
        can = "has a simple way to" if is_rough(odds.model) else "can"
        return [] if only_at_stake else [f"Nobody {can} clinch or go out in {season.name_of(season.week)}."]
    alike: dict[tuple[str, bool], list[int]] = {}
    for seat in (row.manager for row in season.standings):
        if odds.stakes[seat] != Stake() or not only_at_stake:
            alike.setdefault((_stake_phrase(odds, [seat]), seat in odds.on_todays_dice), []).append(seat)
    return [stake_sentence(odds, *seats) for seats in alike.values()]


def stake_sentence(odds: Forecast, *seats: int) -> str:
    lead = "With today's dice, " if seats[0] in odds.on_todays_dice else ""
    return f"{lead}{named(odds.model.season, seats)} {_stake_phrase(odds, seats)}."


def _stake_phrase(odds: Forecast, seats: Sequence[int]) -> str:
    """What follows the names of managers who have the same stake: `are out`, `clinches … with a win`."""
    season, stake = odds.model.season, odds.stakes[seats[0]]
    are, have = ("are", "have") if len(seats) > 1 else ("is", "has")
    prize = f"a place in {goal(season)}" if odds.model.places > 1 else "the title"
    if seats[0] not in season.eligible:
        return f"{have} left"
    if stake.out:
        return f"{are} out"
    if season.champion:
        return "is the champion" if season.champion in seats else "lost the final"
    if season.finalists:
        return f"{are} in the final" if season.phase == "final" else "forfeited the final"
    if reached := [game.week for game in season.bracket.games if game.place == 1 and seats[0] in game.sides]:
        return f"{are} in {max(reached).name}"
    if stake.clinched:
        return f"{have} clinched {prize}"
    if season.playoff:
        rolls = any(seats[0] in playoff.rolls for playoff in season.playoffs)
        return f"must roll off for {prize}" if rolls else "must wait for a roll-off"
    if stake == Stake():
        cannot = f"{have} no simple way to" if is_rough(odds.model) else "cannot"
        return f"{cannot} clinch or go out in {season.name_of(season.week)}"
    parts = []
    if stake.clinches:
        ways = _any_of(season, seats[0], stake.clinches)
        parts.append(f"{'each clinch' if len(seats) > 1 else 'clinches'} {prize} {ways}")
    if stake.is_out:
        ways = _any_of(season, seats[0], stake.is_out) if stake.stays_open else "otherwise"
        each = "each " if len(seats) > 1 and not stake.clinches else ""
        parts.append(f"{are} {each}out {ways}")
    return ", and ".join(parts) + (_otherwise(odds.model) if stake.stays_open else "")


def _otherwise(model: Model) -> str:
    """In the last week, return a clause on what settles a place that the results leave open; else ""."""
    season = model.season
    if not season.setup.length.weeks or any(game.match.week != season.week for game in model.games):
        return ""
    if model.places == 1:
        return "; otherwise a final decides"
    if len(model.pools) > 1:
        return "; otherwise the tiebreakers or the other pools decide"
    return f"; otherwise {'points decide' if season.rules.final_ties == 'points' else 'a roll-off decides'}"


def _any_of(season: HuddleSeason, seat: int, conditions: Sequence[Condition]) -> str:
    """Word the conditions: `with a loss or a win for Ben`; `with a win, or with wins for Ben and Dev`."""
    if len(conditions) > _MOST_WAYS:
        more = count(len(conditions) - _WAYS_SHOWN, "other way")
        return f"{_any_of(season, seat, conditions[:_WAYS_SHOWN])}, or in {more}"
    match = season.match_of(season.week, seat)
    rivals = match.opponents(seat) if match else ()
    if rivals and sorted(conditions) == sorted((rival,) for rival in rivals):
        return "with a loss"
    ways: dict[str, list[str]] = {}  # a phrase's start -> the names that end it: "a win for Ben or Dev"
    for winners in conditions:
        own = "a loss" if rivals == winners[:1] else ""
        if seat in winners:
            own = "a win"
        others = winners[1:] if own else winners
        if len(others) == 1:
            ways.setdefault(joined(own, "a win for ", by=" plus "), []).append(season.names[others[0]])
        else:
            ways[joined(own, f"wins for {named(season, others)}" if others else "", by=" plus ")] = []
    worded = [start + listed(names, "or") for start, names in ways.items()]
    if all(len(winners) == 1 for winners in conditions):
        return f"with {listed(worded, 'or')}"
    return ", or ".join(f"with {way}" for way in worded)


def _matchup_lines(odds: Forecast) -> list[str]:
    """Describe each matchup: `Ana 62% (28 dice) v Ben 38% (scored 91)`, or its result if decided."""
    season, lines = odds.model.season, []
    for match, chances in odds.matchups:
        sides = []
        for seat in match.sides:
            if seat in match.forfeits:
                sides.append(f"{season.names[seat]} (forfeits)")
                continue
            rolls = dice(odds.model.strengths.of(match.week, seat).starters)
            rolls += "" if seat in season.with_roster else ", assumed"
            basis = f"scored {match.points[seat]}" if seat in match.points else rolls
            sides.append(f"{season.names[seat]} {percent(chances.get(seat, 0.0))} ({basis})")
        place = f"for {match.for_place}" if match.for_place else ""
        open_game = joined(" v ".join(sides), how_decided(match), place, by="; ")
        lines.append(verdict(season, match) if match.decided else open_game)
    return lines


def assumption(model: Model) -> str:
    """A sentence on the dice assumed for managers without a roster, or "" if there are none."""
    season, usual = model.season, model.strengths.assumed
    unknown = [seat for seat in season.active if seat not in season.with_roster]
    if not unknown:
        return ""
    rolls = f"{dice(usual.starters)} with {usual.bench} on the bench"
    if not season.with_roster:
        return f"No rosters are on file, so everyone is assumed to roll {rolls}, whatever the News."
    verb = "are" if len(unknown) > 1 else "is"
    who = f"{named(season, unknown)}, who {verb} assumed to roll the average of the others"
    return f"No roster is on file for {who}, {rolls}, whatever the News."


def notes(odds: Forecast) -> list[str]:
    """Sentences on how the odds were calculated, and what they assume."""
    season = odds.model.season
    if season.phase == "over":
        return ["The season is over."]
    method = "The odds are exact, roll-offs included."
    if odds.sampled:
        method = (
            f"Since {_WHY_SAMPLED[odds.sampled]}, the odds of the final and the title are sampled from "
            f"{endings.sample_size(odds.model):,} seeded seasons: 19 times in 20 the error is under "
            f"{endings.sampling_error(odds.model) * 100:.1f} percentage points."
        )
    if season.with_roster and season.phase == "draft":
        method += " The draft is still open, so they go by the picks so far."
    elif season.with_roster and season.phase == "season":
        method += f" {capital(season.name_of(season.week))} counts its News; later weeks use today's rosters."
    return list(filter(None, [method, assumption(odds.model)]))


def odds_table(odds: Forecast) -> Table:
    """A row for each manager, in the order of the standings."""
    season = odds.model.season
    week = {
        seat: (named(season, match.opponents(seat)), chances.get(seat, 0.0))
        for match, chances in odds.matchups
        for seat in match.sides
        if not match.for_place  # the column is about the round's title games
    }
    rows = []
    for _, seat, record, *_ in season.standings:
        ahead = (*week.get(seat, (None, None)), *(reach[seat] for reach in odds.reaches.values()))
        rows.append((season.names[seat], str(record), *ahead, odds.title[seat], stake_sentence(odds, seat)))
    rounds = [capital(week.name.removeprefix("the ")) for week in odds.reaches]
    heads = columns(
        "Manager",
        Column("Record", "W–L"),
        "Opponent",
        Column(f"Wins {'Week' if season.week.is_regular else 'the'} {season.week.label}", style="percent"),
        *(Column(f"Reaches the {name}", name, "percent") for name in rounds),
        Column("Wins the Title", "Title", "percent"),
        "Outlook",
    )
    table = Table.of("Odds", heads, rows, *notes(odds))
    has_final = odds.model.places > 1 or any(odds.final.values())
    return table if has_final else without(table, "Reaches the Final")


def season_table(odds: Forecast) -> Table:
    """The odds of the final and the title alone."""
    table = odds_table(odds)
    return without(table, "Opponent", table.columns[3].name, "Outlook")._replace(notes=())


def odds_data(odds: Forecast) -> dict[str, Any]:
    model, season, names = odds.model, odds.model.season, odds.model.season.names
    quality = {"samples": endings.sample_size(model), "error": round(endings.sampling_error(model), 4)}
    lucks = {name: luck(model, seat) for seat, name in names.items()}
    goal = (FINAL if season.finalists else min(odds.reaches)).typed
    return {
        "week": season.number_of(season.week),
        "phase": season.phase,
        "exact": not odds.sampled,
        **(quality if odds.sampled else {}),
        "matchups": [
            {names[seat]: chances.get(seat, 0.0) for seat in match.sides} for match, chances in odds.matchups
        ],
        **{week.typed: {names[seat]: p for seat, p in reach.items()} for week, reach in odds.reaches.items()},
        "title": {names[seat]: chance for seat, chance in odds.title.items()},
        "goal": goal if odds.model.places > 1 else "title",
        "clinched": [names[seat] for seat, stake in odds.stakes.items() if stake.clinched],
        "out": [names[seat] for seat, stake in odds.stakes.items() if stake.out],
        "stakes": stake_sentences(odds),
        "assumed": [name for seat, name in names.items() if seat not in {*season.with_roster, *season.left}],
        "notes": notes(odds),
        "luck": {name: {**own._asdict(), "all_play": own.all_play._asdict()} for name, own in lucks.items()},
    }


def odds_report(odds: Forecast) -> Report:
    season = odds.model.season
    report: Report = [f"{state(season)}, so there are no odds left to give."]
    if season.phase != "over":
        week = [capital(season.name_of(season.week)), *(f"  {line}" for line in _matchup_lines(odds)), ""]
        paragraphs = ["", "\n".join(stake_sentences(odds)), "", "\n".join(notes(odds))]
        report = [*(week if odds.matchups else ()), season_table(odds), *paragraphs]
    table = luck_table(odds.model)._replace(notes=_LUCK_NOTES)  # what it assumes has just been said
    return [*report, "", table] if table.rows else report


def luck_table(model: Model) -> Table:
    season, rows = model.season, []
    if any(match.points for match in season.regular_matches):
        for row in season.standings:
            points, expected, wins, expected_wins, all_play = luck(model, row.manager)
            by_points = (points, expected, None if expected is None else points - expected)
            by_wins = (wins, expected_wins, wins - expected_wins)
            rows.append((season.names[row.manager], *by_points, *by_wins, str(all_play)))
    heads: list[str | Column] = ["Manager"]
    for name in ("Points", "Wins"):
        heads += [name, Column(f"Expected {name}", "Expected"), Column(f"{name} Luck", "Luck", "signed")]
    heads.append(Column("All-Play", "All-play"))
    empty = "No scores are recorded yet, so nobody has had any luck."
    return Table.of("Luck", heads, rows, *_LUCK_NOTES, assumption(model), empty=empty)
