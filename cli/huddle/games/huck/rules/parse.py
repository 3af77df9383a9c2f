"""Parses typed scores and points into entries. Games are played in any order, so teams identify a game."""

from collections.abc import Mapping

from huddle.errors import HuddleError
from huddle.games.huck.rules.season import HuckSeason, Point, Pull
from huddle.league.entries import Entry, Score
from huddle.league.matches import Match
from huddle.league.parse import in_week, number
from huddle.league.stage import Pairing, Stage
from huddle.reports.sentences import versus
from huddle.words import listed

_MOST_OFFERED = 3  # games, where it is unclear which one a point is for


def scores(season: HuckSeason, typed: Mapping[int, str], week: Stage | None) -> list[Score]:
    """Make entries from final scores. Consecutive teams are opponents, unless `week` gives the pairings."""
    points = {seat: number(text, f"The score of {season.names[seat]}") for seat, text in typed.items()}
    seats = list(points)
    if week:
        games = list({game.sides: game for game in (game_in(season, week, seat) for seat in seats)}.values())
    elif len(seats) % 2:
        lone = season.names[seats[-1]]
        text = "A final score names both teams, one after the other"
        raise HuddleError(f"{text}; {lone} has no opponent here.")
    else:
        games = [next_meeting(season, pair) for pair in zip(seats[::2], seats[1::2], strict=True)]
    entries = []
    for game in games:
        final = {season.names[seat]: points[seat] for seat in seats if seat in game.sides}
        if len(final) < 2:
            raise HuddleError(
                f"In {season.name_of(game.week)} the game is {versus(season, game.sides)}, "
                "and needs both scores; if the teams paired differently, record that first."
            )
        if len(set(final.values())) == 1:  # unlike a game cut short, not even force can make this a result
            raise HuddleError(season.rules.objection(final, season.target))
        sides = [seat for seat in seats if seat in game.sides]
        entries += [Score(week=game.week, manager=seat, points=points[seat]) for seat in sides]
    return entries


def game_in(season: HuckSeason, week: Stage, seat: int) -> Match:
    if week > len(season.schedule) and not season.matches_in(week):
        raise HuddleError(season.why_not_yet(week))
    if (game := season.match_of(week, seat)) is None:
        lacking = "a bye" if seat in season.resting(week) else "no game"
        raise HuddleError(f"{season.names[seat]} has {lacking} in {season.name_of(week)}.")
    return game


def next_meeting(season: HuckSeason, pair: Pairing) -> Match:
    """Return the two teams' game that is under way, or else their first unplayed one."""
    if pair[0] == pair[1]:
        raise HuddleError(f"{season.names[pair[0]]} cannot play against itself.")
    meetings = [match for match in season.matches if set(match.sides) == set(pair)]
    begun = [season.game_of(tally) for tally in reversed(season.under_way())]
    for game in (*begun, *meetings):
        if game in meetings and game.is_due:
            return game
    if late := next((game for game in meetings if game.postponed), None):
        raise HuddleError(
            f"{versus(season, late.sides)} was postponed; say which week.", in_week(season, late.week)
        )
    for coming in season.bracket.games:
        if set(coming.sides) == set(pair) and not coming.match:
            raise HuddleError(season.why_not_yet(coming.week))
    both = listed(season.names[seat] for seat in pair)
    if not meetings:
        raise HuddleError(f"{both} do not meet in this season; add weeks, or change the pairings.")
    corrections = (in_week(season, game.week, "Correct the score of") for game in meetings)
    raise HuddleError(f"{both} have no game left to play.", *corrections)


def live(
    season: HuckSeason,
    scorer: int | None,
    pull: int | None = None,
    *,
    against: int | None = None,
    week: Stage | None = None,
    correcting: bool = False,
) -> list[Entry]:
    """Make entries for a point by `scorer`, a first `pull`, or both. A correction may go in an ended game."""
    team = scorer or pull
    assert team
    against = against or (pull if pull != team else None)
    if week:
        game = game_in(season, week, team)
    else:
        game = next_meeting(season, (team, against)) if against else _current_game(season, team)
    if stranger := next((seat for seat in (against, pull) if seat and seat not in game.sides), None):
        named = versus(season, game.sides)
        raise HuddleError(
            f"In {season.name_of(game.week)} the game is {named}, without {season.names[stranger]}."
        )
    may_be_over = correcting if scorer else bool(week)  # a pull may be added to an ended game named by week
    if game.complete and not may_be_over:
        raise _already_over_error(season, team, game)
    made = [(kind, seat) for kind, seat in ((Pull, pull), (Point, scorer)) if seat]
    return [kind(week=game.week, manager=seat, opponent=game.opponents(seat)[0]) for kind, seat in made]


def _current_game(season: HuckSeason, team: int) -> Match:
    """Return a team's latest game, even if it is over: after its first, the user must name each game."""
    games = [m for m in season.matches if team in m.sides and not (m.postponed or m.cancelled)]
    kept = [game for game in map(season.game_of, season.tallies) if game in games]
    if begun := kept or [game for game in games if game.complete]:
        return begun[-1]
    if not games:
        raise HuddleError(f"{season.names[team]} has no game in this season.")
    if any(set(games[0].sides) & set(tally.sides) for tally in season.under_way()):
        rival = season.names[games[0].opponents(team)[0]]
        raise HuddleError(
            f"{season.names[team]} would play {rival}, who are in the middle of another game; "
            "say which game this is.",
            *(
                in_week(season, game.week, f"{versus(season, game.sides)} in")
                for game in games[:_MOST_OFFERED]
            ),
        )
    return games[0]


def _already_over_error(season: HuckSeason, team: int, game: Match) -> HuddleError:
    points = "–".join(map(str, sorted(game.points.values(), reverse=True))) or "by forfeit"
    won = f"{season.names[game.winner]} won {points}" if game.winner else "both forfeited"
    over = f"{versus(season, game.sides)} in {season.name_of(game.week)} is over ({won})"
    coming = next((match for match in season.matches if team in match.sides and match.is_due), None)
    if coming is None:
        return HuddleError(f"{over}, and {season.names[team]} has no game left to play.")
    rival = season.names[coming.opponents(team)[0]]
    return HuddleError(
        f"{over}.", in_week(season, coming.week, f"Start their next game, against {rival}, in")
    )
