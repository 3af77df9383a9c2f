"""From what people type to entries. Leagues play in any order, so a game is found by its teams."""

from collections.abc import Mapping, Sequence

from huddle.errors import HuddleError
from huddle.games.huck.rules.replay import LiveScorebook
from huddle.games.huck.rules.season import HuckSeason, Point, Pull
from huddle.league.entries import Entry, Score
from huddle.league.matches import Match
from huddle.league.parse import in_week, number
from huddle.league.stage import Pairing, Stage
from huddle.reports.sentences import versus
from huddle.words import listed

_MOST_OFFERED = 3  # games, where it is unclear which one a point is for


def scores(season: HuckSeason, typed: Mapping[int, str], week: Stage | None) -> list[Score]:
    """Final scores, two by two. With a week, its pairings say who played whom, in any order."""
    points = {seat: number(text, f"The score of {season.names[seat]}") for seat, text in typed.items()}
    games = _games_in(season, week, list(points)) if week else _games_of(season, list(points))
    book = LiveScorebook((), season.names, season.rules, season.target)
    entries = []
    for game in games:
        final = {seat: value for seat, value in points.items() if seat in game.sides}
        if len(set(final.values())) == 1:  # unlike a game cut short, not even force can make this a result
            raise HuddleError(book.objection(final))
        entries += [Score(week=game.week, manager=seat, points=value) for seat, value in final.items()]
    return entries


def _games_in(season: HuckSeason, week: Stage, seats: Sequence[int]) -> list[Match]:
    games = {game.sides: game for game in (game_in(season, week, seat) for seat in seats)}
    for game in games.values():
        if not set(game.sides) <= set(seats):
            raise HuddleError(
                f"In {week.name} the game is {versus(season, game.sides)}, and it needs both their scores; "
                "if the teams paired differently, record that first."
            )
    return list(games.values())


def _games_of(season: HuckSeason, seats: Sequence[int]) -> list[Match]:
    if len(seats) % 2:
        raise HuddleError(
            f"A final score names both teams, one after the other, and {season.names[seats[-1]]} "
            "has no opponent here."
        )
    return [next_meeting(season, pair) for pair in zip(seats[::2], seats[1::2], strict=True)]


def game_in(season: HuckSeason, week: Stage, seat: int) -> Match:
    if week > len(season.schedule) and not season.matches_in(week):
        raise HuddleError(season.why_not_yet(week))
    if (game := season.match_of(week, seat)) is None:
        lacking = "a bye" if seat in season.resting(week) else "no game"
        raise HuddleError(f"{season.names[seat]} has {lacking} in {week.name}.")
    return game


def next_meeting(season: HuckSeason, pair: Pairing) -> Match:
    """The game between two teams that is under way, else their first that is not played."""
    if pair[0] == pair[1]:
        raise HuddleError(f"{season.names[pair[0]]} cannot play against itself.")
    meetings = [match for match in season.matches if set(match.sides) == set(pair)]
    begun = [season.game_of(tally) for tally in reversed(season.under_way())]
    if game := next((game for game in (*begun, *meetings) if game in meetings and game.is_due), None):
        return game
    if late := next((game for game in meetings if game.postponed), None):
        raise HuddleError(
            f"{versus(season, late.sides)} was postponed, so say which week.", in_week(late.week)
        )
    if coming := next((g for g in season.bracket.games if set(g.sides) == set(pair) and not g.match), None):
        raise HuddleError(season.why_not_yet(coming.week))
    both = listed(season.names[seat] for seat in pair)
    if not meetings:
        raise HuddleError(f"{both} do not meet in this season; add weeks, or change the pairings.")
    raise HuddleError(
        f"{both} have no game left to play.",
        *(in_week(game.week, "Correct the score of") for game in meetings),
    )


def live(
    season: HuckSeason,
    scorer: int | None,
    pull: int | None = None,
    *,
    against: int | None = None,
    week: Stage | None = None,
    correcting: bool = False,
) -> list[Entry]:
    """A point, who pulled first, or both. A correction may go into a game that is over."""
    team = scorer or pull
    assert team
    against = against or (pull if pull != team else None)
    game = _live_game(season, team, against, week, scoring=scorer is not None)
    if stranger := next((seat for seat in (against, pull) if seat and seat not in game.sides), None):
        named = versus(season, game.sides)
        raise HuddleError(f"In {game.week.name} the game is {named}, without {season.names[stranger]}.")
    if scorer and game.complete and not correcting:
        raise _already_over(season, team, game)
    kinds = [(Pull, pull), (Point, scorer)]
    return [
        kind(week=game.week, manager=seat, opponent=game.opponents(seat)[0]) for kind, seat in kinds if seat
    ]


def _live_game(
    season: HuckSeason, team: int, against: int | None, week: Stage | None, scoring: bool
) -> Match:
    """Find the game that a point or pull is for. After a team's first, the user must name each new game."""
    if week:
        return game_in(season, week, team)
    if against:
        return next_meeting(season, (team, against))
    kept = [season.game_of(tally) for tally in season.tallies if team in tally.sides]
    kept = [game for game in kept if not (game.postponed or game.cancelled)]
    games = [m for m in season.matches if team in m.sides and not (m.postponed or m.cancelled)]
    if last := (kept or [game for game in games if game.complete])[-1:]:
        if last[0].complete and not scoring:
            raise _already_over(season, team, last[0])
        return last[0]
    if not games:
        raise HuddleError(f"{season.names[team]} has no game in this season.")
    if any(set(games[0].sides) & set(tally.sides) for tally in season.under_way()):
        rival = season.names[games[0].opponents(team)[0]]
        raise HuddleError(
            f"{season.names[team]} would play {rival}, who are in the middle of another game; "
            "say which game this is.",
            *(in_week(game.week, f"{versus(season, game.sides)} in") for game in games[:_MOST_OFFERED]),
        )
    return games[0]


def _already_over(season: HuckSeason, team: int, game: Match) -> HuddleError:
    points = "–".join(map(str, sorted(game.points.values(), reverse=True))) or "by forfeit"
    won = f"{season.names[game.winner]} won {points}" if game.winner else "both forfeited"
    over = f"{versus(season, game.sides)} in {game.week.name} is over ({won})"
    coming = next((match for match in season.matches if team in match.sides and match.is_due), None)
    if coming is None:
        return HuddleError(f"{over}, and {season.names[team]} has no game left to play.")
    rival = season.names[coming.opponents(team)[0]]
    return HuddleError(f"{over}.", in_week(coming.week, f"Start their next game, against {rival}, in"))
