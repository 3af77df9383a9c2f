"""The explanations that open when one of Huddle's numbers is tapped, and the page of odds."""

from huddle.games.forms import Answers
from huddle.games.huddle import rolls
from huddle.games.huddle.analysis.odds.forecast import forecast
from huddle.games.huddle.analysis.odds.model import Model, Strengths, live_chances
from huddle.games.huddle.reports import odds, tables
from huddle.games.huddle.reports.dice import dice_table
from huddle.games.huddle.reports.odds import stake_sentence
from huddle.games.huddle.reports.sentences import assumption
from huddle.games.huddle.rules.lineup import open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.matches import Match
from huddle.reports.league import outcome
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Column, Report, Table, columns, without
from huddle.web.blocks import Block, LinkedTable, Panel, why
from huddle.web.pages import PageRequest
from huddle.web.pages.huddle import cards
from huddle.words import count, listed


def reasons(request: PageRequest, topic: str) -> Report:
    season, seat, week = request.season, request.seat, request.week
    match, lineup = season.match_of(week, seat), season.lineup(week, seat)
    if topic == "tokens":
        title = count(season.balance(seat), "token")
        statement = without(tables.tokens(season, [seat]), "Manager")._replace(title=title)
        return [statement, assumption(season, [seat])]
    if topic == "open":
        return _open_spots(season, seat)
    if topic == "odds":
        return _odds(season, seat)
    if topic == "luck":
        return [_luck(season, seat)]
    if topic == "dice" and lineup:
        return [without(dice_table(season.as_of(week), week, seat, lineup), "Card")]
    if topic == "chance" and match:
        return _chance(request, match)
    if topic == "score" and (so_far := rolls.so_far(season, request.notes(), week, seat)):
        note = "The score goes into the ledger with its last position."
        return [Table("Rolled so far", columns("Position", "Points"), list(so_far.items()), (note,))]
    return []


def _open_spots(season: HuddleSeason, seat: int) -> Report:
    empty = [spot.label for spot in cards.roster(season, seat).spots if not spot.face]
    spots, penalty = open_spots(season.rosters[seat], season.rules), season.rules.open_spot_penalty
    return [
        f"{count(spots, 'spot')} of the nine cannot be filled yet: {listed(empty) or 'none'}.",
        f"Each that is open when the draft ends costs {count(penalty, 'token')}.",
    ]


def _chance(request: PageRequest, match: Match) -> Report:
    season, rows = request.season, list[tuple[Cell, ...]]()
    so_far = {seat: rolls.so_far(season, request.notes(), match.week, seat) for seat in match.sides}
    chances = live_chances(season, match, so_far)
    for seat in match.sides:
        if lineup := season.lineup(match.week, seat):
            left = sum(roll.dice for roll in lineup.starters if roll.slot not in so_far[seat])
            points = match.points.get(seat, sum(so_far[seat].values()))
            figures = (points, left if match.awaits(seat) else 0, lineup.bench_dice, chances.get(seat, 0.0))
            rows.append((season.names[seat], *figures))
    heads = columns("Manager", "So far", "Dice left", "Bench", Column("Wins", style="percent"))
    note = "It is exact: every way that the dice left can fall is counted, and a tie goes to the benches."
    return [Table("The chance of winning", heads, rows, (note,))]


def _luck(season: HuddleSeason, seat: int) -> Table:
    model = Model(Strengths(season))
    rows: list[tuple[Cell, ...]] = [
        (
            match.week.label,
            model.strengths.of(match.week, seat).starters,
            match.points[seat],
            model.before_the_dice(match).get(seat, 0.0),
            outcome(match, seat),
        )
        for match in season.regular_matches
        if seat in match.points
    ]
    heads = columns("Week", "Dice", "Points", Column("Chance", style="percent"), "Result")
    return Table("What the dice promised", heads, rows, tuple(filter(None, [odds.assumption(model)])))


def _odds(season: HuddleSeason, seat: int) -> Report:
    found = forecast(season)
    rows: list[tuple[Cell, ...]] = [
        (game.match.week.label, named(season, game.match.opponents(seat)), game.chances.get(seat, 0.0))
        for game in found.model.games
        if seat in game.match.sides
    ]
    left = Table(
        "Games left" if rows else "", columns("Week", "Against", Column("Wins", style="percent")), rows
    )
    return [stake_sentence(found, seat), left, *odds.notes(found)]


def _with_reason_links(season: HuddleSeason, table: Table, topic: str) -> LinkedTable:
    seats = {name: seat for seat, name in season.names.items()}
    links = {
        (r, c): why(topic, seats[str(row[0])])
        for r, row in enumerate(table.rows)
        for c, cell in enumerate(row)
        if isinstance(cell, int | float)
    }
    return LinkedTable(table._replace(title=""), links)


def odds_panels(season: HuddleSeason, asked: Answers) -> list[Panel]:
    found = forecast(season)
    luck = _with_reason_links(season, odds.luck_table(found.model), "luck")
    race: list[Block] = ["The season is over, so there are no odds left to give."]
    if season.phase != "over":
        table = odds.season_table(found)._replace(notes=tuple(odds.notes(found)))
        race = [_with_reason_links(season, table, "odds"), *odds.stake_sentences(found)]
    return [Panel("The race", race, "half"), Panel("Luck", [luck], "half")]
