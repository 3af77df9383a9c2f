"""The Up Call referee's page."""

from huddle.errors import HuddleError
from huddle.games.forms import Answers, Field, Option, plain_options
from huddle.games.huck.rules.season import HuckSeason
from huddle.games.huck.upcall import referee
from huddle.web.blocks import Banner, Block, Link, Panel, Query
from huddle.words import capital

_COUNTS = {
    "throw": "Handler’s throw",
    "mark": "Mark",
    "intercept": "Intercept",
    "intercept2": "Second Intercept",
    "intercept3": "Third Intercept",
    "catch": "Receiver’s catch",
    "challenge": "Challenge",
}
_DEFENDERS = {"marks": "Mark", "intercepts": "Intercepts", "challenges": "Challenge"}
_MOST_INTERCEPTS = 3


def panels(season: HuckSeason, asked: Answers) -> list[Panel]:
    counts = [
        Field(name, label, "number", value=asked.get(name, ""), optional=name != "throw")
        for name, label in _COUNTS.items()
    ]
    either = [Option("0", "No"), Option("1", "Yes")]
    several = plain_options(range(_MOST_INTERCEPTS + 1))
    defenders = [
        Field(name, label, "one", several if name == "intercepts" else either, asked.get(name, "0"))
        for name, label in _DEFENDERS.items()
    ]
    rolls = [f"{name.rstrip('23')}={asked[name]}" for name in _COUNTS if asked.get(name, "").strip()]
    for field in defenders:
        if field.value in (option.value for option in field.options):
            rolls += [field.name[:-1]] * int(field.value)
    how = "Enter the counts that were rolled. Leave out whoever did not bid."
    called = _called(season, rolls)
    chances: list[Block] = [Query("Give the chances", defenders, "tool"), *([] if rolls else called)]
    return [
        Panel("The call", [*called, Link("Next call", "tool")] if rolls else []),
        Panel("Who has the disc?", [how, Query("Settle it", counts, "tool")], "half"),
        Panel("Should I throw?", chances, "half"),
    ]


def _called(season: HuckSeason, rolls: list[str]) -> list[Block]:
    try:
        called = referee(rolls, season)
    except HuddleError as error:
        return [str(error)]
    blocks: list[Block] = [*called.report, *called.warnings]
    if rolls and (disc := called.data["disc"]):
        verdict = "Turnover" if called.data["turnover"] else "Complete"
        blocks.insert(0, Banner("Up Call", verdict, f"The {capital(disc)} has the disc."))
    return blocks
