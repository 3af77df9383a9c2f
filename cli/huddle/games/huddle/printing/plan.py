"""The facts about a season that its printed pieces depend on, and its schedule."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from huddle.games.huddle.deck.cards import MANAGERS, Deck
from huddle.games.huddle.deck.starter import starter_news, starter_teams
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.kit import Job
from huddle.games.timetable import Timetable
from huddle.league.season import Season
from huddle.league.stage import FINAL, OPEN_SEAT, Length, Round
from huddle.render.paper import schedule
from huddle.render.paper.schedule import RoundPanel
from huddle.render.pdf.document import Document
from huddle.words import count


class SeasonPlan(NamedTuple):
    names: Sequence[str]  # in seat order, leavers included; "" for a name to write in
    length: Length
    schedule: Sequence[Round]  # every week that may be played, without the final
    rules: HuddleRules
    season: Season | None  # of the ledger, where one was named
    timetable: Timetable

    @classmethod
    def of(cls, job: Job[Any]) -> "SeasonPlan":
        return cls(job.names, job.length, job.schedule, HuddleRules.of(job.rules), job.season, Timetable(job))

    @property
    def managers(self) -> int:
        """How many are in the league now."""
        return len(self.season.active if self.season else self.names)

    @property
    def always_final(self) -> bool:
        return not self.rules.in_one_box(len(self.names))

    @property
    def in_a_box(self) -> int:
        """How many meet in a matchup."""
        return max((len(box) for week in self.schedule for box in week), default=2)

    @property
    def beyond_rulebook(self) -> bool:
        """Whether any week has more managers than the boxed game seats."""
        weeks = self.timetable.weeks()
        return any(sum(map(len, week.matchups)) + len(week.resting) > MANAGERS[-1] for week in weeks)

    @property
    def ties(self) -> str:
        return self.rules.ties_in(self.timetable.bracket.size)

    @property
    def finalists(self) -> int:
        """The most who can play in the final; 0 where there can be none."""
        if self.always_final:
            return 3 if self.ties == "three-way" else 2
        if self.season and self.season.final:  # cancelled games can leave them level in any season
            return len(self.season.finalists)
        weeks = self.length.weeks
        if not weeks:
            return 0
        if weeks % self.managers == 0:
            return self.managers
        return 2 if self.managers > 2 and weeks > 1 else 0

    @property
    def week_tokens(self) -> int:
        """The tokens that each manager gets for the weeks, before week 1."""
        return self.rules.week_tokens(self.length, len(self.names))

    def week_tokens_of(self, seat: int) -> int:
        """A newcomer gets tokens only for the weeks that are left."""
        first = self.season.joined.get(seat, 1) if self.season else 1
        return self.week_tokens - (min(first, len(self.schedule)) - 1)

    @property
    def summary(self) -> str:
        beyond = " · beyond the rulebook" if self.beyond_rulebook else ""
        return f"{count(self.managers, 'manager')} · {self.length}{self.timetable.bracket.summary}{beyond}"

    def lone_final(self) -> list[RoundPanel]:
        """The final, where there may be one and the bracket has no other game."""
        if not self.finalists or self.timetable.bracket.games[1:]:
            return []
        sides = (OPEN_SEAT,) * self.finalists
        usual = "top two, or three if tied" if self.finalists > 2 else "top two"
        final = RoundPanel("Final", (sides,), usual if self.always_final else "if level", special=True)
        if self.season and self.season.final:
            final = final._replace(matchups=(self.season.finalists,), remark="")
        return [self.timetable.as_recorded(final, FINAL)]

    def how_it_ends(self) -> str:
        if self.length.first_to:
            return f"The first to {count(self.length.first_to, 'win')} is the champion. There is no final."
        if not self.always_final:
            level = " Those level on it play a final." if self.finalists else ""
            return f"The best record is the champion.{level}"
        tie = {
            "bench": "A tie for a place goes to the benches.",
            "three-way": "A tie for a place makes it a final of three.",
            "points": "A tie for a place goes to points scored.",
        }
        return f"{self.timetable.bracket.explained} {tie[self.ties]}"

    def _player_news(self) -> list[int]:
        """The most that each week deals, with the season's last games."""
        dealt = [sum(map(len, week)) for week in self.schedule]
        bracket = self.timetable.bracket
        dealt += [2 * len(bracket.games_in(week)) for week in bracket.weeks if week != FINAL]
        if self.finalists:
            dealt.append(self.finalists + 2 * len(bracket.games_in(FINAL)[1:]))
        return dealt

    def starter(self, deck: Deck) -> Deck:
        """The part of a deck that a starter kit has for this table and season."""
        founders = len(self.names) - (len(self.season.joined) if self.season else 0)
        weeks = self._player_news()
        return starter_news(
            starter_teams(deck, founders, self.managers, self.rules.flex), len(weeks), sum(weeks)
        )

    def reshuffling(self, team_news: int, player_news: int) -> str:
        """When piles of these sizes run out; nothing, if they last or there are none."""
        weeks, ends = self._player_news(), []
        for pile, cards, dealt in (("Player", player_news, weeks), ("Team", team_news, [1] * len(weeks))):
            week = 1 + sum(total <= cards for total in accumulate(dealt))
            if cards and week <= len(weeks):
                when = f"week {week}" if week <= len(self.schedule) else "the last games"
                ends.append(f"the {pile} News runs out in {when}")
        return f"At this table {' and '.join(ends)}: shuffle the used cards and go on." if ends else ""


def render_schedule(job: Job[Any]) -> Document:
    plan = SeasonPlan.of(job)
    shown = plan.timetable.schedule(plan.summary, plan.how_it_ends(), plan.lone_final())
    return schedule.render_schedule(shown, job.style)
