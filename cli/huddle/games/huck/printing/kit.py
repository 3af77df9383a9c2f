"""The printed matter of Huck + Monster. Each piece imports its drawing code only when it is asked for."""

from collections import Counter
from typing import TYPE_CHECKING

import msgspec

from huddle.games.huck.data import GearSource, load_gear
from huddle.games.huck.printing.markers import DUSK, LIME, render_markers
from huddle.games.huck.rules.gear import ROLES, Gear
from huddle.games.huck.rules.houserules import GAMES, ORDER, HuckRules
from huddle.games.huck.rules.replay import HUCK
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job, Kit, Piece, Pile
from huddle.render.cards.card import CardSet
from huddle.render.pdf.document import Document
from huddle.words import count

if TYPE_CHECKING:
    from huddle.games.timetable import Timetable

_OVERALL = "record, wins among those level, point difference, and then points for"


def _load(job: Job[GearSource]) -> GearSource:
    if kept := job.ledgers_deck:
        return GearSource(msgspec.convert(kept[0], Gear), kept[1])
    return load_gear(job.deck_path)


def _cards(job: Job[GearSource], layout: str) -> CardSet:
    from huddle.games.huck.printing.cards import card_set

    return card_set(job.source, HuckRules.of(job.rules), job.styled(DUSK, LIME).fonts, layout)


def _timetable(job: Job[GearSource]) -> "Timetable":
    from huddle.games.timetable import Timetable

    return Timetable(job)


def _fields(job: Job[GearSource]) -> int:
    """How many games are played at once."""
    return max(Counter(fixture.turn for fixture in _timetable(job).fixtures).values(), default=1)


def _summary(job: Job[GearSource]) -> str:
    game, teams = HuckRules.of(job.rules).game, len(job.season.active if job.season else job.names)
    length = f"{job.length}{_timetable(job).bracket.summary}"
    return f"{teams} teams · {length} · {GAMES[game]}s to {HuckRules.of(job.rules).target(job.source.gear)}"


def _guide(job: Job[GearSource]) -> Document:
    from huddle.games.huck.printing.guide import render_guide

    return render_guide(job.source, HuckRules.of(job.rules), _timetable(job), job.style)


def _field(job: Job[GearSource]) -> Document:
    from huddle.games.huck.printing.field import render_field

    return render_field(job.source.gear, _fields(job), job.style)


def _markers(job: Job[GearSource]) -> Document:
    return render_markers(job.source.gear, HuckRules.of(job.rules), _fields(job), job.style)


def _scoresheets(job: Job[GearSource]) -> Document:
    from huddle.games.huck.printing.scoresheets import fixtures, render_scoresheets

    games = fixtures(_timetable(job), job.names)
    return render_scoresheets(job.source.gear, HuckRules.of(job.rules), games, job.style)


def _schedule(job: Job[GearSource]) -> Document:
    from huddle.render.paper.schedule import render_schedule

    table, rule = _timetable(job), HuckRules.of(job.rules).tiebreak
    note = f"Rank by {_OVERALL if rule == 'overall' else ORDER[rule]}."
    return render_schedule(table.schedule(_summary(job), note), job.style)


def _bring(job: Job[GearSource]) -> list[str]:
    gear = job.source.gear
    most = max(gear.rolls.pull, gear.rolls.move, *(gear.role(role).dice for role in ROLES))
    kind = f"faces {gear.die}{' (stand-ins)' if gear.die.stand_in else ''}"
    strategy = (
        "The game's strategy dice"
        if gear.strategy.light and gear.strategy.dark
        else "2 more dice, one light and one dark"
    )
    each = ", per field" if _fields(job) > 1 else ""
    return [
        f"{count(most, 'die', 'dice')} with {kind}{each}",
        f"{strategy}{each}",
        "A pencil for the score sheet",
        "Scissors or a paper cutter",
        "Tape or a glue stick",
    ]


KIT: Kit[GearSource] = Kit(
    game=HUCK,
    usual_sides=4,
    load=_load,
    style=lambda job: job.styled(DUSK, LIME),
    summary=_summary,
    cards=_cards,
    faces=("role", "strategy", "distance", "bids"),
    piles=(Pile("cards", "reference card", ""),),
    pieces=(
        Piece(
            "field",
            "Field",
            CARD_STOCK,
            "Trim, overlap and match the marks. Each game needs a field.",
            _field,
            ("boards",),
        ),
        Piece(
            "markers",
            "Markers",
            CARD_STOCK,
            "Cut out the squares, with spares. Keep the scoreboard.",
            _markers,
            ("tokens",),
        ),
        Piece(
            "guide",
            "Quick guide",
            PLAIN_PAPER,
            "Read it first. Its third page plays a whole point.",
            _guide,
            ("rulebook", "aids"),
        ),
        Piece("scoresheets", "Score sheets", PLAIN_PAPER, "One panel for each game.", _scoresheets),
        Piece("schedule", "Schedule", PLAIN_PAPER, "The commissioner keeps it.", _schedule),
    ),
    bring=_bring,
    holders=("box",),
)
