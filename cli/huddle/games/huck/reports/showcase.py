"""What Huck + Monster adds to the workbook: its colours, the cut, and its order of standings."""

from huddle.games.huck.rules.season import HuckSeason
from huddle.league.bracket import SEMIFINALISTS
from huddle.reports.showcase import Ranking, Showcase

DUSK, LIME = "#1C1240", "#B8E62E"

_RANKINGS = {
    "overall": Ranking(("wins among", "point difference", "points for")),
    "wfdf": Ranking(
        (
            "wins among",
            "fewest forfeits",
            "difference among",
            "difference common",
            "average among",
            "average common",
        ),
        restarting=True,
    ),
}


def showcase(season: HuckSeason) -> Showcase:
    ranking = _RANKINGS[season.rules.tiebreak]._replace(target=season.target)
    return Showcase(DUSK, LIME, SEMIFINALISTS * season.has_semifinals, ranking)
