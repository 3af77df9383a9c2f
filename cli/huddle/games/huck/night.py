"""A Huck + Monster night, game by game: a final score, or the points as they are scored."""

import re
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games import night
from huddle.games.actions import Action, ActionContext, EnterScores, StrikeOut, WeeklyAction
from huddle.games.forms import SURE, Answers, Enter, Field, Form, button, confirm, fold, side_field
from huddle.games.huck import reports
from huddle.games.huck.rules import parse
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason, LiveEntry, Point, Tally
from huddle.games.night import Asked, Briefing, Night, Notes, Step
from huddle.league.entries import Entry, Score
from huddle.league.ledger import timestamp
from huddle.league.matches import Match
from huddle.league.parse import Who, by_seat, seat_of
from huddle.reports.sentences import versus
from huddle.reports.table import without
from huddle.words import capital

GAMES = "Games"  # the one step of a week

_PULL = re.compile(r"(?i)pulls? +(.+)|(.+) +pulls?")


class ScorePoint(WeeklyAction, frozen=True):
    """A point, who pulled first, or both. `against` starts a game out of turn."""

    only_for: ClassVar = HUCK

    team: Who | None = None
    pull: Who | None = None
    against: Who | None = None

    def entries(self, at: ActionContext[HuckSeason]) -> Sequence[Entry]:
        team, pull, against = (
            None if who is None else at.seat(who) for who in (self.team, self.pull, self.against)
        )
        made = parse.live(at.season, team, pull, against=against, week=self.week, correcting=at.correcting)
        point = made[-1]
        if isinstance(point, Point) and (overtaking := _first_scored_since(at, point)):
            # To restore the order, this point replaces the opponent's first later one, which is added again.
            return [replace(point, replaces=(overtaking.id,)), overtaking.as_typed()]
        return made


def _first_scored_since(at: ActionContext[HuckSeason], point: Point) -> Point | None:
    """The first of the opponent's points that were scored while this one waited for a connection."""
    if at.tapped is None:
        return None
    in_week = (entry for entry in at.season.entries_in(point.week) if isinstance(entry, Point))
    points = [entry for entry in in_week if entry.manager in point.seats]
    if sum(entry.manager == point.manager for entry in points) + 1 == at.season.target:
        return None  # no point can follow the winning one
    times, first = {entry.id: line.time for line in at.ledger.lines for entry in line.entries}, None
    for other in reversed(points):
        if other.manager == point.manager or timestamp(times[at.ledger.spots[other.id]]) <= at.tapped:
            break
        first = other
    return first


def current_step(season: HuckSeason, notes: Notes, seat: int | None = None) -> Step:
    """The games of the current week in the order of the timetable, and any that were begun early."""
    week = season.week
    if season.phase == "over":
        return Step(name=night.OVER, week=week, matches=season.matches_in(week))
    if late := night.postponed_step(season, notes):
        return replace(late, forms=game_forms(season, late.matches))
    begun = [season.game_of(tally) for tally in reversed(season.under_way())]
    kept = [season.game_of(tally) for tally in season.tallies if tally.week >= week]
    if result := night.result_step(season, notes, week, GAMES):
        return replace(result, matches=[*result.matches, *kept], forms=game_forms(season, begun))
    coming = [fixture.match for fixture in season.timetable if fixture.match and fixture.week >= week]
    games = [game for game in coming if game.week == week or game in kept]
    forms = game_forms(season, [*begun, *(game for game in games if game.is_due and game not in begun)])
    if seat is None:  # a prompt that passes over this week's games comes to the next week's
        later = [game for game in coming if game.is_due and game not in games]
        forms += [final_score(season, game) for game in later if game.week == later[0].week]
    return Step(name=GAMES, week=week, forms=forms, matches=games, words=night.postponed_word(season))


def game_forms(season: HuckSeason, games: Sequence[Match]) -> list[Form]:
    """The forms for unfinished games. A point's id has only its own team's score, to outlast the other's."""
    forms = []
    for game in (game for game in games if not game.complete):
        week, tally = game.week, season.tally_of(game)
        for seat in game.sides:
            name, scored = season.names[seat], tally.score[seat] if tally else 0
            point, pull = ScorePoint(seat, week=week), ScorePoint(pull=seat, week=week)
            own = {"owners": [seat], "week": week}
            form_id = f"point:{week}:{seat}:{scored}"
            forms.append(button(form_id, f"Point for {name}", point, counted=True, **own))
            if tally is None:
                forms.append(button(f"pull:{week}:{seat}", f"{name} pull first", pull, **own))
        if tally and season.rules.time_cap and len(set(tally.score.values())) > 1:
            forms.append(_time_is_up(season, tally))
        forms.append(final_score(season, game))
    return forms


def _time_is_up(season: HuckSeason, tally: Tally) -> Form:
    def end(answers: Answers) -> Action:
        score = ", ".join(f"{season.names[seat]} {points}" for seat, points in tally.score.items())
        confirm(answers, f"That ends the game at {score}.", "End it")
        return EnterScores({seat: str(points) for seat, points in tally.score.items()}, week=tally.week)

    form_id = f"cap:{tally.week}:{tally.sides[0]}:{len(tally.scorers)}"
    return Form(
        id=form_id,
        button="Time is up",
        fields=[SURE],
        act=end,
        owners=tally.sides,
        look="plain",
        week=tally.week,
    )


def final_score(season: HuckSeason, game: Match) -> Form:
    """The form for a game's final score, with a field named for each seat."""
    tally, names = season.tally_of(game), season.names
    fields = [Field(str(s), names[s], "number", value=str(game.points.get(s, ""))) for s in game.sides]
    prompt = versus(season, game.sides)
    if tally:
        prompt = " v ".join(f"{names[seat]} {points}" for seat, points in tally.score.items())

    def act(answers: Answers) -> Action:
        return EnterScores({int(seat): points for seat, points in answers.items()}, week=game.week)

    form_id = f"final:{game.week}:{game.sides[0]}"
    prompt = f"{capital(game.for_place)}, {prompt}" if game.for_place else prompt
    return fold(form_id, "Just the final score", fields, act, week=game.week, prompt=prompt, skip=form_id)


def point_changes(season: HuckSeason, point: Point) -> list[Form]:
    """Give one point to the other team, or strike it out."""
    given = Enter(replace(point, manager=point.opponent, opponent=point.manager))
    label, owners = f"It was a point for {season.names[point.opponent]}", [point.manager]
    return [
        button(f"give:{point.id}", label, given, correcting=point.id, owners=owners),
        button(f"void:{point.id}", "It was no point", StrikeOut([point.id]), look="grave", owners=owners),
    ]


def correction(season: HuckSeason, entry: Entry) -> Form | None:
    """The form that replaces an entry, filled in with what it says."""
    if isinstance(entry, Score) and (game := season.match_of(entry.week, entry.manager)):
        return final_score(season, game)
    if not isinstance(entry, LiveEntry):
        return None

    def act(answers: Answers) -> Action:
        team = int(answers["seat"])
        return Enter(replace(entry, manager=team, opponent=next(s for s in entry.seats if s != team)))

    return fold("team", "", [side_field(season, "Which team", sorted(entry.seats), entry.manager)], act)


def briefing(asked: Asked[HuckSeason]) -> Briefing:
    season, form = asked.season, asked.forms[0]
    shown = []
    if any(match.decided for match in season.matches) and asked.step.name != night.POSTPONED:
        shown.append(without(reports.standings(season), "Tiebreak")._replace(title="", notes=()))
    how = (
        f"Type the final score in the order shown, as {season.target} {season.target // 2}, or keep the game "
        f"live: who pulls first (pull {form.fields[0].label}), if you like, then who scores each point.\n"
        "For any other game, name both teams with = and their scores. Enter passes over a game."
    )
    return Briefing(night.heading_of(season, form.week, int(form.fields[0].name)), how, shown)


def read(asked: Asked[HuckSeason], text: str) -> Sequence[Action]:
    """`7 3`, `pull Owls`, `Owls` for a point, or `Bats=7 Elks=2` for another game."""
    season, week = asked.season, asked.forms[0].week
    names = {int(field.name): field.label for field in asked.forms[0].fields}
    if text.casefold() not in map(str.casefold, names.values()):
        if "=" in text:
            pairs = re.findall(r"[^\s,].*?=\s*[^\s,]+", text) or [text]
            is_this_game = by_seat(season, pairs, "Owls=7", HUCK.side).keys() == names.keys()
            return [EnterScores(pairs, week=week if is_this_game else None)]
        if points := night.all_numbers(re.sub(r"(?<=\d)\s*[-–:]\s*(?=\d)", " ", text)):
            if len(points) != len(names):
                order = versus(season, tuple(names))
                raise HuddleError(f"A final score is two numbers, in the order {order}.")
            return [EnterScores(dict(zip(names, points, strict=True)), week=week)]
        if pull := _PULL.fullmatch(text):
            return [ScorePoint(pull=seat_of(names, pull[1] or pull[2], "team"), week=week)]
    return [ScorePoint(seat_of(names, text, "team"), week=week)]


NIGHT = Night(current_step, briefing, read)
