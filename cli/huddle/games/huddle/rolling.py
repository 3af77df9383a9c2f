"""Asking for the dice of a Huddle night: scores as totals or position by position, and roll-offs."""

from msgspec.structs import replace

from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.reports import dice, tables
from huddle.games.huddle.reports.sentences import assumption, rolls_wanted
from huddle.games.huddle.rolls import ScoreQuestion
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.slots import Rolling, key, so_far
from huddle.games.questions import (
    ATTENDED,
    TOTALS,
    Mark,
    Marks,
    Question,
    heading_of,
    late_heading,
    late_step,
)
from huddle.league import parse as league
from huddle.league.matches import Match
from huddle.league.season import Due
from huddle.league.stage import PLAYOFF, Stage
from huddle.reports.table import Table, without
from huddle.words import dice as dice_count

BY_SLOT = "slots"  # the word, and the mark, for scores position by position

_BOTH_TABLES = 6  # the most managers for whom standings and dice fit one screen


def standings(season: HuddleSeason) -> list[Table]:
    """For the top of a week, once there are any."""
    if not any(match.decided for match in season.matches):
        return []
    table = without(tables.standings(season), "Tiebreak")._replace(title="")
    assumed = tuple(filter(None, [assumption(season, season.names)]))
    return [table if season.phase == "season" else table._replace(notes=assumed)]  # the heading says the rest


def has_begun(season: HuddleSeason, week: Stage, marks: Marks) -> bool:
    """Whether a game that is due has a score half rolled."""
    due = (match for match in season.matches_in(week) if match.is_due)
    return any(so_far(season, marks, week, seat) for match in due for seat in match.sides)


def week_of_scores(season: HuddleSeason, week: Stage, marks: Marks) -> list[Question]:
    due = [match for match in season.matches_in(week) if match.is_due]
    opens_week = not season.on_file or TOTALS in marks
    crowded = season.on_file and len(season.active) > _BOTH_TABLES
    playing = [match for match in season.matches_in(week) if not (match.postponed or match.cancelled)]
    shown = [
        *(standings(season) if opens_week and not crowded else ()),
        *([dice.overview(season, week, playing)] if season.on_file else ()),
    ]
    heading = heading_of(season, week) if opens_week else f"Dice for {week.name}"
    return [
        *(ask for match in due for ask in _scores(season, match, marks, heading, shown, not opens_week)),
        *(ask for tie in season.due for ask in rolloff(season, tie)),
    ]


def postponed(season: HuddleSeason, match: Match, marks: Marks) -> list[Question]:
    shown = [dice.overview(season, match.week, [match])] if season.on_file else []
    return [
        replace(ask, help=f"{ask.help} Enter passes over it.", skips=(late_step(match),), postponed=True)
        for ask in _scores(season, match, marks, late_heading(season, match), shown, True)
    ]


def _scores(
    season: HuddleSeason, match: Match, marks: Marks, heading: str, shown: list[Table], live: bool
) -> list[Question]:
    """Position by position, the sides of a matchup take turns."""
    week, names, asked = match.week, season.names, []
    points = {
        seat: match.points.get(seat, sum(so_far(season, marks, week, seat).values())) for seat in match.sides
    }
    whole = f"whole:{week}:{min(match.sides)}"
    begun = whole not in marks and any(
        key(week, seat, slot) in marks for seat in match.sides for slot in SLOTS
    )
    running = " v ".join(f"{names[seat]} {points[seat]}" for seat in match.sides)
    for seat in filter(match.awaits, match.sides):
        rolling, lineup = Rolling.of(season, marks, week, seat), season.lineup(week, seat)
        ask = ScoreQuestion(
            id=f"score:{week}:{seat}",
            kind="score",
            owner=seat,
            week=week,
            heading=heading,
            prompt="Third place: " * match.third_place + names[seat] + _with_dice(lineup and lineup.dice),
            help="Type a total, seven slot scores, all the totals in order, or NAME and a total.\n"
            f"To go position by position, type {BY_SLOT}.",
            tables=shown,
            live=live,
            turns={BY_SLOT: [Mark([BY_SLOT])]},
            command="score",
            takes_numbers=True,
            rolling=rolling,
            whole=whole,
            attended=ATTENDED in marks,
        )
        if rolling.left and (rolling.rolled or begun or BY_SLOT in marks):
            slot, count = next(iter(rolling.left.items()))
            ask = replace(
                ask,
                id=f"{ask.id}:{slot}",
                kind="slot",
                prompt=f"{running}: {names[seat]}'s {slot}{_with_dice(count)}",
                help=f"Type what each position rolls. To give whole scores instead, type {TOTALS}.",
                turns={TOTALS: [Mark([whole], [BY_SLOT]), *rolling.taking_back(*rolling.rolled)]},
            )
        asked.append(ask)
    if all(ask.kind == "slot" for ask in asked):
        asked.sort(key=lambda ask: min(map(SLOTS.index, ask.rolling.left), default=0))
    return list(asked)


def _with_dice(count: int | None) -> str:
    return "" if count is None else f", {dice_count(count)}"


def rolloff(season: HuddleSeason, due: Due) -> list[Question]:
    def rolled(seat: int) -> str:
        return "die" if due.contest.stage else f"bench{_with_dice(season.bench_dice(due.week, seat))}"

    match = season.match_of(due.week, due.contest.tied[0])
    where = "for third place" if match and match.third_place else f"in {due.week.name}"
    return [
        Question(
            id=f"rolloff:{due.week}:{seat}:{due.contest.stage}",
            kind="rolloff",
            owner=seat,
            week=due.week,
            heading=f"Tie for {league.goal(season)}" if due.week == PLAYOFF else f"Tie {where}",
            prompt=f"{season.names[seat]}'s {rolled(seat)}",
            help=rolls_wanted(season, due).text,
            tables=standings(season) if due.week == PLAYOFF else [],
            command="rolloff",
        )
        for seat in due.contest.waiting
    ]
