"""A Huck + Monster night, game by game: a final score, or the points as they are scored."""

import re
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.games import night
from huddle.games.actions import Action, ActionContext, EnterScores, WeeklyAction
from huddle.games.forms import Answers, Field, Form, button, confirm, folded
from huddle.games.huck import reports
from huddle.games.huck.rules import parse
from huddle.games.huck.rules.replay import HUCK
from huddle.games.huck.rules.season import HuckSeason, Point, Tally
from huddle.games.night import Asked, Briefing, Night, Notes, Step
from huddle.league.entries import Entry
from huddle.league.ledger import timestamp
from huddle.league.matches import Match
from huddle.league.parse import Who, by_seat, seat_of
from huddle.reports.sentences import versus
from huddle.reports.table import without
from huddle.words import capital

GAMES = "Games"  # the one step of a week


class ScorePoint(WeeklyAction, frozen=True):
    """A point, who pulled first, or both. `against` starts a game out of turn."""

    only_for: ClassVar = HUCK

    team: Who | None = None
    pull: Who | None = None
    against: Who | None = None

    def entries(self, at: ActionContext[HuckSeason]) -> Sequence[Entry]:
        """A point that waited for a connection goes before the opponent's points that were tapped later."""
        named = (self.team, self.pull, self.against)
        team, pull, against = (None if who is None else at.seat(who) for who in named)
        since = _played_since_tap(at, self.week, team) if self.week and team else []
        correcting = at.correcting or bool(since)  # what ended the game may have come after the tap
        made = parse.live(at.season, team, pull, against=against, week=self.week, correcting=correcting)
        point, theirs = made[-1], [e for e in since if isinstance(e, Point) and e.manager != team]
        if not (theirs and isinstance(point, Point)):
            return made
        score = next(t.score for t in at.season.tallies if t.week == point.week and team in t.sides)
        if score[point.manager] + 1 < at.season.target:
            # It takes the place of the opponent's first later point, which is added again at the end.
            return [replace(point, replaces=(theirs[0].id,)), theirs[0].as_typed()]
        if score[point.opponent] < at.season.target:  # it wins the game in either order
            return made
        return [replace(point, replaces=tuple(each.id for each in theirs))]  # it won first, so theirs go


def _played_since_tap(at: ActionContext[HuckSeason], week: int, team: int) -> list[Entry]:
    """The points and scores of a team's game that were entered while its tap waited for a connection."""
    game = next((game for game in at.season.matches if game.week == week and team in game.sides), None)
    if at.tapped is None or game is None:
        return []
    times = {entry.id: timestamp(line.time) for line in at.ledger.lines for entry in line.entries}
    played = [e for e in at.season.entries_in(game.week) if e.is_play and set(e.seats) <= set(game.sides)]
    return [entry for entry in played if times[at.ledger.spots[entry.id]] > at.tapped]


def current_step(season: HuckSeason, notes: Notes, seat: int | None = None) -> Step:
    """The games of the current week in the order of the timetable, and any that were begun early."""
    week = season.week
    if season.phase == "over":
        return Step(night.OVER, week, matches=season.matches_in(week))
    if late := night.postponed_step(season, notes):
        return late._replace(forms=game_forms(season, late.matches))
    begun = [season.game_of(tally) for tally in reversed(season.under_way())]
    kept_live = [season.game_of(tally) for tally in season.tallies if tally.week >= week]
    if result := night.result_step(season, notes, week, GAMES):
        return result._replace(matches=[*result.matches, *kept_live], forms=game_forms(season, begun))
    coming = [each.match for each in season.timetable if each.match and each.week >= week]
    games = [game for game in coming if game.week == week or game in kept_live]
    forms = game_forms(season, [*begun, *(game for game in games if game.is_due and game not in begun)])
    if seat is None:  # a prompt that passes over this week's games comes to the next week's
        later = [game for game in coming if game.is_due and game not in games]
        forms += [final_score(season, game) for game in later if game.week == later[0].week]
    return Step(GAMES, week, forms, games, words=night.postponed_word(season))


def game_forms(season: HuckSeason, games: Sequence[Match]) -> list[Form]:
    """The forms of those games that are not finished."""
    forms = []
    for game in (game for game in games if not game.complete):
        week, tally = game.week, season.tally_of(game)
        forms += [point_form(season, game, seat) for seat in game.sides]
        if tally is None:
            for seat in game.sides:
                label, pull = f"{season.names[seat]} pull first", ScorePoint(pull=seat, week=week)
                forms.append(button(f"pull:{week}:{seat}", label, pull, owners=[seat], week=week))
        elif season.rules.time_cap and len(set(tally.score.values())) > 1:  # a game cannot end level
            forms.append(_time_is_up(season, tally))
        forms.append(final_score(season, game))
    return forms


def point_form(season: HuckSeason, game: Match, seat: int) -> Form:
    """A team's button for a point. Its id has only that team's score, so it stays valid if others score."""
    tally, point = season.tally_of(game), ScorePoint(seat, week=game.week)
    form_id = f"point:{game.week}:{seat}:{tally.score[seat] if tally else 0}"
    return button(form_id, f"Point for {season.names[seat]}", point, owners=[seat], week=game.week)


def _score_text(season: HuckSeason, tally: Tally) -> str:
    return " v ".join(f"{season.names[seat]} {points}" for seat, points in tally.score.items())


def _time_is_up(season: HuckSeason, tally: Tally) -> Form:
    def end(answers: Answers) -> Action:
        confirm(answers, f"That ends the game at {_score_text(season, tally)}.", "End it")
        return EnterScores({seat: str(points) for seat, points in tally.score.items()}, week=tally.week)

    form_id = f"cap:{tally.week}:{tally.sides[0]}:{len(tally.scorers)}"
    return Form(form_id, "Time is up", end, owners=tally.sides, week=tally.week)


def final_score(season: HuckSeason, game: Match) -> Form:
    """The form for a game's final score, with a field named for each seat."""

    def act(answers: Answers) -> Action:
        return EnterScores({seat: answers[str(seat)] for seat in game.sides}, week=game.week)

    fields = [Field(str(s), season.names[s], "number", value=str(game.points.get(s, ""))) for s in game.sides]
    tally, form_id = season.tally_of(game), f"final:{game.week}:{game.sides[0]}"
    prompt = _score_text(season, tally) if tally else versus(season, game.sides)
    prompt = f"{capital(game.for_place)}, {prompt}" if game.for_place else prompt
    return folded(form_id, "Just the final score", act, *fields, week=game.week, prompt=prompt, skip=form_id)


def _briefing(asked: Asked[HuckSeason]) -> Briefing:
    season, form, shown = asked.season, asked.form, []
    if any(match.decided for match in season.matches) and asked.step.name != night.POSTPONED:
        shown.append(without(reports.standings(season), "Tiebreak")._replace(title="", notes=()))
    how = (
        f"Type the final score in the order shown, as {season.target} {season.target // 2}, or keep the game "
        f"live: who pulls first (pull {form.fields[0].label}), if you like, then who scores each point.\n"
        "For any other game, name both teams with = and their scores. Enter passes over a game."
    )
    return Briefing(night.heading_of(season, form.week, int(form.fields[0].name)), how, shown)


def _read(asked: Asked[HuckSeason], text: str) -> list[Action]:
    """`Owls` for a point, `7 3`, `pull Owls`, or `Bats=7 Elks=2` for another game."""
    season, week = asked.season, asked.form.week
    names = {int(field.name): field.label for field in asked.form.fields}
    if text.casefold() not in map(str.casefold, names.values()):
        if "=" in text:
            pairs = re.findall(r"[^\s,].*?=\s*[^\s,]+", text) or [text]
            is_this_game = by_seat(season, pairs, "Owls=7", HUCK.side).keys() == names.keys()
            return [EnterScores(pairs, week=week if is_this_game else None)]
        if points := re.fullmatch(r"(\d+)[\s,:–-]+(\d+)", text):
            return [EnterScores(dict(zip(names, points.groups(), strict=True)), week=week)]
        if re.fullmatch(r"[\d\s,]+", text):
            raise HuddleError(f"A final score is two numbers, in the order {versus(season, tuple(names))}.")
        if pull := re.fullmatch(r"(?i)pulls? +(.+)|(.+) +pulls?", text):
            return [ScorePoint(pull=seat_of(names, pull[1] or pull[2], "team"), week=week)]
    return [ScorePoint(seat_of(names, text, "team"), week=week)]


NIGHT = Night(current_step, _briefing, {"final": _read})
