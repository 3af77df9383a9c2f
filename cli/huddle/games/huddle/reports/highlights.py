"""The highlights of a recap: the upset, the best roll, and the records of a season."""

from collections.abc import Sequence

from huddle.games.huddle.analysis.odds.forecast import luck, unsettled
from huddle.games.huddle.analysis.odds.model import DIE_MEAN, Model, rolling
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.chance import at_least
from huddle.league.matches import Match
from huddle.league.standings import records
from huddle.reports.digest import Highlight, best_of, margin, top_score, when
from huddle.reports.sentences import named, verdict
from huddle.reports.table import percent
from huddle.words import dice

_RAREST = 10_000  # the longest odds that are put in figures


def upset(model: Model, matches: Sequence[Match]) -> Highlight:
    """The least likely win by the dice, or else by the records, or else the closest game."""
    played = [match for match in matches if match.winner and match.points]
    season = model.season
    if found := _by_the_dice(model, played, matches) or _by_the_records(season, played, matches):
        return found
    if not played:
        return Highlight("The margin", "–", "No matchup was decided by the dice.")
    match = min(played, key=margin)
    text = f"{verdict(season, match)}{when(match, matches)}."
    title = "The closest game" if played[1:] else "The margin"
    return Highlight(title, f"+{margin(match)}" if margin(match) else "Tie", text)


def _by_the_dice(model: Model, played: Sequence[Match], matches: Sequence[Match]) -> Highlight | None:
    season, upsets = model.season, []
    for match in played:
        if match.winner and season.on_file.issuperset(match.sides):
            counts = {seat: model.strengths.of(match.week, seat).starters for seat in match.points}
            if counts[match.winner] < max(counts.values()):
                chance = model.before_the_dice(match).get(match.winner, 0.0)
                then = season.as_of(match.week)
                beat = f"{then.names[match.winner]} beat {named(then, match.losers)}"
                rolled = f"{dice(counts[match.winner])} to {max(counts.values())}"
                upsets.append((chance, f"{beat}{when(match, matches)}, with {rolled}"))
    if not upsets:
        return None
    chance, text = min(upsets)
    figure = percent(unsettled(chance))
    return Highlight("The upset", figure, f"{text}. The chance was {figure}.")


def _by_the_records(
    season: HuddleSeason, played: Sequence[Match], matches: Sequence[Match]
) -> Highlight | None:
    upsets = []
    for match in played:
        if match.winner and not season.on_file.issuperset(match.sides):
            before = records(
                season.names, (other for other in season.regular_matches if other.week < match.week)
            )
            best = max(match.losers, key=lambda seat: before[seat].net)
            if (gap := before[best].net - before[match.winner].net) > 0:
                sides = (
                    f"{season.name_in(match.week, seat)} ({before[seat]})" for seat in (match.winner, best)
                )
                told = f"{' beat '.join(sides)}{when(match, matches)}."
                upsets.append((gap, Highlight("The upset", str(before[match.winner]), told)))
    return max(upsets)[1] if upsets else None


def best_roll(model: Model, matches: Sequence[Match]) -> Highlight:
    """The score that its dice were least likely to reach; without rosters, the highest."""
    season = model.season
    scores = [(points, seat, match) for match in matches for seat, points in match.points.items()]
    if not (top := top_score(season, matches, "The best roll")):
        return Highlight("The best roll", "–", "No dice were rolled.")
    rolls = [
        (
            chance,
            -points,
            seat != match.winner,
            season.name_in(match.week, seat),
            number,
            when(match, matches),
        )
        for points, seat, match in scores
        if seat in season.on_file
        and (number := model.strengths.of(match.week, seat).starters)
        and (chance := at_least(rolling(number), points))
    ]
    if not rolls:
        return top
    chance, less, _, name, number, at = min(rolls)
    text = f"{name}{at}, on {dice(number)} that should give {number * DIE_MEAN:g}."
    return Highlight("The best roll", str(-less), f"{text}{_rarity(chance)}")


def _rarity(chance: float) -> str:
    if chance < 1 / _RAREST:
        return f" Not one roll in {_RAREST:,} is as good."
    return f" One roll in {round(1 / chance):,} is as good." if chance < 0.3 else ""


def honours(model: Model) -> list[Highlight]:
    """The records of a finished season."""
    season = model.season
    had = {seat: luck(model, seat) for seat in season.names}
    most = max(one.points for one in had.values())
    top = named(season, (seat for seat, one in had.items() if one.points == most))
    found = [Highlight("Most points", str(most), f"{top}, in the regular season.")]
    if not season.on_file:
        nets = {seat: one.all_play.wins - one.all_play.losses for seat, one in had.items()}
        best = max(nets, key=nets.__getitem__)
        alike = {seat: int(one.all_play == had[best].all_play) for seat, one in had.items()}
        text = f"{best_of(season, alike)}, against every score of every week."
        return [*found, Highlight("Best all-play", str(had[best].all_play), text)]
    by_luck = sorted(had, key=lambda seat: had[seat].wins - had[seat].expected_wins)
    for title, seat in (("Luckiest", by_luck[-1]), ("Unluckiest", by_luck[0])):
        wins, due = had[seat].wins, had[seat].expected_wins
        text = f"{season.names[seat]} won {wins}; the dice should have given {due:.1f}."
        found.append(Highlight(title, f"{wins - due:+z.1f}".replace("-", "–"), text))
    return found
