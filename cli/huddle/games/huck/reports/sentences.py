"""Points and live games in words."""

from huddle.games.huck.rules.season import HuckSeason, Point, Pull, Tally
from huddle.league.entries import Entry
from huddle.reports import sentences
from huddle.reports.view import SEASON_OVER, Next


def describe(entry: Entry, season: HuckSeason) -> str:
    names = season.names
    match entry:
        case Point(manager=seat, opponent=other):
            return f"a point for {names[seat]} against {names[other]}"
        case Pull(manager=seat, opponent=other):
            return f"first pull by {names[seat]} to {names[other]}"
    return sentences.describe(entry, season)


def score_line(season: HuckSeason, tally: Tally) -> str:
    """`Owls 3, Foxes 2`, the leader first."""
    ranked = sorted(tally.score.items(), key=lambda side: -side[1])
    return ", ".join(f"{season.names[seat]} {points}" for seat, points in ranked)


def standing(season: HuckSeason, tally: Tally) -> str:
    """The score of a game under way, and who pulls."""
    close = [seat for seat, points in tally.score.items() if points == season.target - 1]
    stakes = f"playing to {season.target}"
    if close:
        stakes = "next point wins" if len(close) > 1 else f"game point for {season.names[close[0]]}"
    puller = f" {season.names[tally.pulls_next]} to pull." if tally.pulls_next else ""
    return f"{score_line(season, tally)}, {stakes}.{puller}"


def consequences(before: HuckSeason, after: HuckSeason) -> list[str]:
    """What became of the games that are kept live, and of a title that cannot be given."""
    known = {(tally.week, frozenset(tally.sides)): tally for tally in before.tallies}
    lines = []
    for tally in after.tallies:
        old = known.get((tally.week, frozenset(tally.sides)))
        scored = bool(tally.scorers) and tally.scorers[:-1] == (old.scorers if old else ())
        last = [*tally.points()][-1] if scored else None
        how = f"A {last.kind} for {after.names[last.team]}. " if last and last.kind else ""
        if after.game_of(tally).is_due:
            if tally != old or not before.game_of(old).is_due:
                lines.append(how + standing(after, tally))
        elif last and after.game_of(tally).winner:
            lines.append(f"{how}The game is won: {score_line(after, tally)}.{_how_to_go_on(after, tally)}")
    return lines + (
        [shared_title(after)] if len(after.leaders) > 1 and after.leaders != before.leaders else []
    )


def _how_to_go_on(season: HuckSeason, tally: Tally) -> str:
    left = any(not match.complete and set(match.sides) & set(tally.sides) for match in season.matches)
    return (
        " To keep their next game live, name its week or the opponent with its first point." if left else ""
    )


def shared_title(season: HuckSeason) -> str:
    return (
        f"{sentences.named(season, season.leaders)} are level on every tiebreaker, and share first place; "
        "more weeks would part them."
    )


def next_step(season: HuckSeason) -> Next:
    if season.phase == "over":
        return SEASON_OVER
    if live := season.under_way():
        game, kept = live[-1], season.tallies[season.tallies.index(live[-1]) + 1 :]
        elsewhere = any(set(other.sides) & set(game.sides) for other in kept)  # a point would go there
        text = f"who scores in {sentences.versus(season, game.sides)}, {game.week.name}?"
        return Next(text, ("point", "TEAM"), game.week if elsewhere else None)
    matches, wanted = season.matches_in(season.week), sentences.scores_wanted(season)
    games = [match.sides for match in matches if match.is_due]
    left = ", ".join(sentences.versus(season, sides) for sides in games)
    return wanted._replace(text=f"{season.week.name}: {left}.") if 0 < len(games) < len(matches) else wanted
