"""High Roll, a whole third game in one file: each side rolls once a week, and the higher roll wins."""

from typing import Annotated

import msgspec

from huddle.files.seasons.reading import SeasonFormat
from huddle.games.actions import EnterScores
from huddle.games.forms import Field, Form
from huddle.games.kit import PLAIN_PAPER, Job, Piece
from huddle.games.night import OVER, Briefing, Night, Step
from huddle.games.printed_schedule import render_schedule
from huddle.games.printed_season import PrintedSeason
from huddle.league import parse
from huddle.league.entries import SHARED, Score
from huddle.league.houserules import LeagueRules, Setting
from huddle.league.ledger import Ruleset
from huddle.league.matches import Scorebook
from huddle.league.problems import Problem
from huddle.league.schedule import RegularSeason
from huddle.league.season import whole_season, with_changes
from huddle.league.standings import points_for, records, standings
from huddle.reports import league, sentences
from huddle.reports.view import View


class ToyRules(LeagueRules, frozen=True):
    faces: Annotated[int, Setting("the faces of the die", range(2, 101))] = 6


def replay(setup, entries):
    setup = with_changes(setup, entries)
    rules = ToyRules.of(setup.rules)
    regular = RegularSeason(setup, rules, entries, Scorebook(entries))
    totals = records(regular.members.holders, regular.matches)
    rows = standings(regular, totals, [points_for(totals)])
    best = (rows[0].manager,) if all(match.decided for match in regular.matches) else ()
    season = whole_season(regular, rows, size=0, best=best)
    too_high = [entry for entry in entries if isinstance(entry, Score) and entry.points > rules.faces]
    problems = tuple(Problem(entry.id, f"The die has {rules.faces} faces.") for entry in too_high)
    return msgspec.structs.replace(season, problems=season.problems + problems)


def scores(season, typed, week):
    week = week or parse.week_to_score(season, list(typed))
    return [Score(week=week, manager=s, points=parse.number(text, "A roll")) for s, text in typed.items()]


RULES = Ruleset(
    name="toy",
    title="High Roll",
    side="roller",
    entries=SHARED,
    house_rules=ToyRules,
    sides=range(2, 9),
    why_weeks="High Roll plays weeks.",
    check_deck=lambda deck: None,
    replay=replay,
    scores=scores,
)


def table(season):
    return league.standings_table(season, RULES.side, {})


def schedule_page(job):
    return render_schedule(PrintedSeason(job), "One roll each", "")


class ToyKit(Job):
    game, usual_sides, colors = RULES, 4, ("#222222", "#DDAA00")
    pieces = (Piece("schedule", "Schedule", PLAIN_PAPER, "Keep it."),)

    def renderers(self):
        return {"schedule": schedule_page}

    def summary(self):
        return "One roll each"


def current_step(season, notes, viewer):
    week = season.week

    def roll(seat):
        return Form(
            id=f"total:{week}:{seat}",
            button="OK",
            fields=[Field("points", "The roll", "number")],
            act=lambda answers: EnterScores({seat: answers["points"]}, week=week),
            prompt=season.names[seat],
        )

    forms = [roll(seat) for match in season.matches_in(week) for seat in filter(match.awaits, match.sides)]
    return Step(name="Rolls" if forms else OVER, week=week, forms=forms)


class HighRoll:
    rules, usual_deck = RULES, ""

    def view(self):
        return View(
            game=RULES,
            describe=sentences.describe,
            consequences=lambda before, after: [],
            next_step=sentences.scores_wanted,
            standings=table,
            figures=lambda season, seat: {},
        )

    def deck(self, named):
        return {}, None

    def night(self):
        return Night(current_step, lambda asked: Briefing(asked.step.week.name, "Roll."))

    def season_format(self):
        return SeasonFormat(
            game=RULES, named_deck=self.deck, inline_deck=lambda node: {}, dump_deck=lambda deck: None
        )

    def keepers(self) -> None:
        return None

    def kit(self):
        return ToyKit


GAME = HighRoll()
