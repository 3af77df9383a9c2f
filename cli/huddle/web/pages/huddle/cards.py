"""Cards and rosters on a screen, and one manager's board."""

from huddle.games.huddle import forms, rolls
from huddle.games.huddle.deck.cards import BENCH_SPOTS, Player
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.rules.entries import Offer
from huddle.games.huddle.rules.lineup import BENCH, Fielded, Hand, SlotRoll, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import RESULT
from huddle.league.parse import open_week
from huddle.league.stage import DRAFT, Stage
from huddle.web.blocks import Block, CardFace, Figure, Group, Link, Panel, Roster, Spot, Spread, why
from huddle.web.pages import PageRequest
from huddle.words import count, dice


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
