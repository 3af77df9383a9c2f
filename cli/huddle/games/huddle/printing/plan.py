"""The facts about a season that its printed pieces depend on."""

from collections.abc import Sequence
from typing import NamedTuple

from huddle.games.huddle.rules.formats import always_has_final
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.league.roundrobin import Round
from huddle.league.stage import Length
from huddle.render.paper.schedule import Panel, final_panel, round_panels
from huddle.words import count


class SeasonPlan(NamedTuple):
    names: Sequence[str]  # in seat order; "" for a name to write in
    length: Length
    schedule: Sequence[Round]  # every week that may be played, without the final
    rules: HuddleRules
    through: tuple[int, ...] = ()  # the seats that are known to have reached the final

    @property
    def managers(self) -> int:
        return len(self.names)

    @property
    def finalists(self) -> int:
        """The most who can play in the final; 0 where there can be none."""
        if always_has_final(self.managers):
            return 3 if self.rules.final_ties == "three-way" else 2
        weeks = self.length.weeks
        if not weeks:
            return 0
        if weeks % self.managers == 0:
            return self.managers
        return 2 if self.managers > 2 and weeks > 1 else 0

    @property
    def week_tokens(self) -> int:
        """The tokens that each manager gets for the weeks, before week 1."""
        final = self.rules.final_week_token and always_has_final(self.managers)
        return self.length.first_to or self.length.weeks + final

    @property
    def summary(self) -> str:
        final = " and a final" if always_has_final(self.managers) else ""
        return f"{count(self.managers, 'manager')} · {self.length}{final}"

    def panels(self) -> list[Panel]:
        """Every week that may be played, and then the final."""
        weeks = round_panels(self.schedule, self.managers, certain=self.length.first_to)
        if not self.finalists:
            return weeks
        usual = "top two, or three if tied" if self.finalists > 2 else "top two"
        final = final_panel(self.finalists, usual if always_has_final(self.managers) else "if level")
        return [*weeks, final._replace(matchups=(self.through,), remark="") if self.through[1:] else final]

    def how_it_ends(self) -> str:
        if self.length.first_to:
            return f"The first to {count(self.length.first_to, 'win')} is the champion. There is no final."
        if not always_has_final(self.managers):
            level = " Those level on it play a final." if self.finalists else ""
            return f"The best record is the champion.{level}"
        tie = {
            "bench": "A tie for a place goes to the benches.",
            "three-way": "A tie for a place makes it a final of three.",
            "points": "A tie for a place goes to points scored.",
        }
        return f"The two best records play the final. {tie[self.rules.final_ties]}"

    def most_tokens(self) -> int:
        """The tokens that all the managers would hold if nobody spent any."""
        losers = sum(len(box) - 1 for week in self.schedule for box in week)
        weekly = max(self.week_tokens, len(self.schedule))
        return self.managers * (self.rules.draft_tokens + weekly) + losers * self.rules.consolation

    def news_drawn(self) -> tuple[int, int]:
        """The most Team News and Player News that the season can use."""
        playing = sum(len(box) for week in self.schedule for box in week)
        return len(self.schedule) + bool(self.finalists), playing + self.finalists
