"""Cards, rosters and a manager's board on a screen, and the explanations that open from their numbers."""

from huddle.games.forms import Answers
from huddle.games.huddle import forms, rolls
from huddle.games.huddle.deck.cards import BENCH_SPOTS, Player
from huddle.games.huddle.odds.forecast import forecast
from huddle.games.huddle.odds.model import Model, Strengths, live_chances
from huddle.games.huddle.reports import odds, tables
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.reports.dice import dice_table
from huddle.games.huddle.reports.odds import stake_sentence
from huddle.games.huddle.reports.sentences import assumption
from huddle.games.huddle.rules.entries import Offer
from huddle.games.huddle.rules.lineup import BENCH, Fielded, Hand, SlotRoll, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import RESULT
from huddle.league.matches import Match
from huddle.league.parse import open_week
from huddle.league.stage import DRAFT, Stage
from huddle.reports.league import outcome
from huddle.reports.sentences import named
from huddle.reports.table import Cell, Column, Report, Table, columns, without
from huddle.web.blocks import (
    Block,
    CardFace,
    Figure,
    Group,
    Link,
    LinkedTable,
    Panel,
    Roster,
    Spot,
    Spread,
    why,
)
from huddle.web.pages import PageRequest
from huddle.words import count, dice, listed


def figure(counted: str, reasons: Link | None) -> Figure:
    """From `3 dice`."""
    number, _, unit = counted.partition(" ")
    return Figure(number, unit, reasons)


def face(season: HuddleSeason, card: Player) -> CardFace:
    printed = next((each for each in season.deck.players if each.id == card.id), None)
    color = forms.team_color(season, card.team)
    return CardFace(card.id, card.name, card.position, card.stars, color, printed == card, card.team)


def spot(season: HuddleSeason, week: Stage, seat: int, roll: SlotRoll) -> Spot:
    """A card in its slot, with its dice in any week but the DRAFT."""
    if roll.card is None:
        return Spot(roll.slot)
    if week == DRAFT:
        return Spot(roll.slot, face(season, roll.card))
    changes = []
    if terms := [f"{term.dice:+d}" for term in roll.terms if term.dice]:
        changes.append(f"{roll.news:+d} News" if roll.news else f"{' and '.join(terms)} News")
    if roll.stack:
        changes.append("+1 stack")
    if roll.out:
        changes.append("out")
    rolled = figure(dice(roll.dice), why("dice", seat, week))
    return Spot(roll.slot, face(season, roll.card), rolled, ", ".join(changes))


def fielded(season: HuddleSeason, seat: int) -> tuple[Stage, Fielded]:
    """This week's lineup. For whoever does not play, the cards at their best, and DRAFT for the week."""
    if playing := season.phase not in ("draft", "over") and season.lineup(season.week, seat):
        return season.week, playing
    return DRAFT, best_lineup(Hand(season.rosters[seat]), season.rules)


def roster(season: HuddleSeason, seat: int) -> Roster:
    week, lineup = fielded(season, seat)
    if season.drafting(seat):  # a newcomer drafts with other tokens than their balance
        spots = Figure(str(open_spots(season.rosters[seat], season.rules)), "open", why("open", seat))
        figures = [figure(count(draft_tokens(season, seat), "token"), why("tokens", seat)), spots]
    else:
        tokens = count(season.balance(seat), "token") + (", assumed" if season.assumed(seat) else "")
        figures = [figure(tokens, why("tokens", seat))]
        if week:
            figures.append(figure(dice(lineup.dice), why("dice", seat, week)))
    bench = [*lineup.bench, *[SlotRoll(BENCH)] * (BENCH_SPOTS - len(lineup.bench))]
    held = [spot(season, week, seat, roll) for roll in (*lineup.starters, *bench, *lineup.reserves)]
    teams = [card.team for card in season.rosters[seat]]
    stacks = [
        CardFace(team, f"×{teams.count(team)}", color=forms.team_color(season, team), team=team)
        for team in lineup.stacks
    ]
    return Roster(Link(season.names[seat], "side", {"seat": seat}), figures, held, stacks=stacks)


def rosters_panels(season: HuddleSeason) -> list[Panel]:
    if not season.with_roster and season.phase != "draft":
        return [Panel("Rosters", ["The draft was not recorded, so the ledger knows no rosters."])]
    return [Panel("", [Group([roster(season, seat) for seat in season.active], "rosters")], "bare")]


def board(season: HuddleSeason, seat: int) -> Panel:
    """A manager's cards, face up."""
    whole = roster(season, seat)
    blocks: list[Block] = [whole._replace(spots=()), Spread(whole.spots)]
    if not (seat in season.with_roster or season.rosters[seat] or season.drafting(seat)):
        blocks[1] = "The draft was not recorded, so the cards are on the table and not in the ledger."
    return Panel("", blocks)


def side_panels(request: PageRequest) -> list[Panel]:
    season, seat, notes, week = request.season, request.seat, request.notes(), open_week(request.season)
    panels = [board(season, seat)]
    if season.drafting(seat):
        panels.insert(0, Panel("Draft a card", [forms.pick(season, [seat])]))
    if week is None or season.phase == "draft" or request.step().name == RESULT:
        return panels
    free = [each for each in season.taking_part(week) if not rolls.has_rolled(season, notes, week, each)]
    if seat not in free:
        return panels
    trades: list[Block] = [forms.trade(season, week, (Offer(seat), Offer(s))) for s in free if s != seat]
    if request.viewer.seat == seat:
        trades.append("Agree on a trade at the table, and the commissioner records it.")
    choices = Panel("This week’s choices", forms.choices(season, week, seat), "half")
    return [*panels, choices, Panel("Trades", trades, "half")]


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
    empty = [spot.label for spot in roster(season, seat).spots if not spot.face]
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
