"""What Huddle adds to the workbook: the rosters, the cut, and its order of standings."""

from huddle.games.huddle.reports.sentences import assumption
from huddle.games.huddle.reports.tables import in_order
from huddle.games.huddle.rules.results import places_at_stake
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.reports.sentences import named
from huddle.reports.showcase import Held, Outlook, Ranking, Showcase, Squad
from huddle.reports.table import without

POSITION_COLORS = {
    "QB": "#C62F2F",
    "RB": "#1B7F45",
    "WR": "#1F63C6",
    "TE": "#C4500A",
    "D/ST": "#6A3AA8",
    "K": "#0A7F8C",
}


def showcase(season: HuddleSeason) -> Showcase:
    rules, seats = season.rules, [row.manager for row in season.standings if row.manager not in season.left]
    partial = named(season, (seat for seat in seats if season.rosters[seat] and seat not in season.on_file))
    return Showcase(
        places=0 if season.setup.length.first_to else places_at_stake(season.members, rules),
        ranking=Ranking(("points for", "wins among"), False, rules.final_ties, rules.consolation),
        squads=[_squad(season, seat) for seat in seats],
        squad_notes=[f"No picks are recorded for {partial}, who may hold more."] if partial else [],
        token_notes=list(filter(None, [assumption(season, seats)])),
        outlook=lambda: _outlook(season),
        position_colors=POSITION_COLORS,
    )


def _outlook(season: HuddleSeason) -> Outlook:
    from huddle.games.huddle.analysis.odds.forecast import forecast
    from huddle.games.huddle.reports import odds

    found = forecast(season)
    luck = odds.luck_table(found.model, odds.assumption(found.model))
    luck = without(luck, "Points", "Expected Points", "Wins")._replace(title="")
    heads = ("Manager", "Points luck", "Wins due", "Wins luck", "All-play")
    luck = luck._replace(
        columns=tuple(c._replace(short=head) for c, head in zip(luck.columns, heads, strict=True))
    )
    if season.phase == "over":
        return Outlook(luck=[luck] * bool(luck.rows))
    table = odds.season_table(found)._replace(title="", notes=tuple(odds.notes(found)))
    chances = {seat: of.get(seat, 0.0) for match, of in found.matchups for seat in match.sides}
    return Outlook(chances, [table, *odds.stake_sentences(found)], [luck] * bool(luck.rows))


def _squad(season: HuddleSeason, seat: int) -> Squad:
    cards = in_order(season, seat)
    held = [Held(card.position, card.name, card.team, card.stars) for card in cards]
    return Squad(season.names[seat], str(season.record(seat)), season.balance(seat), held)
