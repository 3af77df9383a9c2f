"""One manager's board: their cards, tokens and dice, and what they may choose."""

from huddle.games.huddle import slots
from huddle.games.huddle.rules.entries import Offer
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.parse import open_week
from huddle.web.blocks import Block, Figures, Panel, Spread, why
from huddle.web.pages.huddle import cards, moves
from huddle.web.scene import Scene


def panels(scene: Scene[HuddleSeason], seat: int) -> list[Panel]:
    season = scene.season
    week, lineup = cards.fielded(season, seat)
    shown = cards.figures(season, week, seat, lineup)
    shown += [cards.figure(f"{lineup.bench_dice} on the bench", why("dice", seat, week))] if week else []
    blocks: list[Block] = [Figures(shown)]
    if season.drafting(seat):
        blocks.append(moves.pick(season, [seat]))
    if seat in season.on_file or season.rosters[seat] or season.drafting(seat):
        blocks.append(Spread(cards.spots(season, week, seat, lineup)))
    else:
        blocks.append("The draft was not recorded, so the cards are on the table and not in the ledger.")
    choices = [moves.lineup(season, week, seat), *moves.stacks(season, week, seat)] if week else []
    return [
        Panel(f"{season.names[seat]}’s board", blocks),
        Panel("This week’s choices", choices * _may_move(scene, seat), "half"),
        Panel("Trades", _trades(scene, seat), "half"),
    ]


def _may_move(scene: Scene[HuddleSeason], seat: int) -> bool:
    """Until the manager's first dice of the week are rolled."""
    season, week = scene.season, open_week(scene.season)
    if week is None or season.phase == "draft" or seat not in season.taking_part(week):
        return False
    match = season.match_of(week, seat)
    return match is None or (match.awaits(seat) and not slots.so_far(season, scene.notes, week, seat))


def _trades(scene: Scene[HuddleSeason], seat: int) -> list[Block]:
    season = scene.season
    if scene.viewer.seat == seat and _may_move(scene, seat):
        return ["Agree on a trade at the table, and the commissioner records it."]
    if not (scene.viewer.commissioner and _may_move(scene, seat)):
        return []
    partners = [other for other in season.active if other != seat and _may_move(scene, other)]
    return [moves.trade(season, season.week, (Offer(seat), Offer(other))) for other in partners]
