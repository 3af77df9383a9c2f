"""What Huddle adds to the workbook: the rosters, the cut, and its order of standings."""

from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.reports.sentences import assumption
from huddle.games.huddle.rules.results import places_at_stake
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.reports.sentences import named
from huddle.reports.showcase import Held, Ranking, Showcase, Squad
from huddle.reports.table import Report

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
        odds=lambda: _odds(season),
        position_colors=POSITION_COLORS,
    )


def _odds(season: HuddleSeason) -> Report:
    from huddle.games.huddle.analysis.odds.forecast import forecast
    from huddle.games.huddle.reports.odds import odds_report

    return odds_report(forecast(season))


def _squad(season: HuddleSeason, seat: int) -> Squad:
    cards = sorted(season.rosters[seat], key=lambda card: (POSITIONS.index(card.position), -card.stars))
    held = [Held(card.position, card.name, card.team, card.stars) for card in cards]
    return Squad(season.names[seat], str(season.record(seat)), season.balance(seat), held)
