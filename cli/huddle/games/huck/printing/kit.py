"""Lists what Huck + Monster can print: cards, field, markers, guide, score sheets and schedule."""

import msgspec

from huddle.games.huck.data import GearSource, load_gear
from huddle.games.huck.printing.cards import card_set
from huddle.games.huck.printing.field import render_field
from huddle.games.huck.printing.guide import render_guide
from huddle.games.huck.printing.markers import DUSK, LIME, games_at_once, render_markers
from huddle.games.huck.printing.scoresheets import render_scoresheets
from huddle.games.huck.rules.gear import ROLES, Gear
from huddle.games.huck.rules.houserules import GAMES, ORDER, HuckRules
from huddle.games.huck.rules.replay import HUCK
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job, Kit, Piece, Pile, about_how_long
from huddle.games.printed_season import PrintedSeason
from huddle.render.paper.schedule import render_schedule
from huddle.render.pdf.document import Document
from huddle.words import count

_OVERALL = "record, wins among those level, point difference, and then points for"
_MINUTES_A_POINT = 6  # an estimate of a game's length, for each point of the winning score


def _load(job: Job[GearSource]) -> GearSource:
    """Load the game's dice and cards from the ledger's copy, or else from the deck file."""
    if job.ledgers_deck:
        stored, folder = job.ledgers_deck
        return GearSource(msgspec.convert(stored, Gear), folder)
    return load_gear(job.deck_path)


def _summary(job: Job[GearSource]) -> str:
    game, teams = HuckRules.of(job.rules).game, len(job.season.active if job.season else job.names)
    length = f"{job.length}{PrintedSeason(job).bracket.summary}"
    return f"{teams} teams · {length} · {GAMES[game]}s to {HuckRules.of(job.rules).target(job.source.gear)}"


def _facts(job: Job[GearSource]) -> list[tuple[str, str]]:
    minutes = _MINUTES_A_POINT * HuckRules.of(job.rules).target(job.source.gear)
    return [("People", "2 at each field"), ("Age", "10 and up"), ("Each game", about_how_long(minutes))]


def _schedule(job: Job[GearSource]) -> Document:
    table, rule = PrintedSeason(job), HuckRules.of(job.rules).tiebreak
    note = f"Rank by {_OVERALL if rule == 'overall' else ORDER[rule]}."
    return render_schedule(table.schedule(_summary(job), note), job.style)


def _things_to_bring(job: Job[GearSource]) -> list[str]:
    gear = job.source.gear
    most = max(gear.rolls.pull, gear.rolls.move, *(gear.role(role).dice for role in ROLES))
    kind = f"faces {gear.die}{' (stand-ins)' if gear.die.stand_in else ''}"
    owned = gear.strategy.light and gear.strategy.dark
    strategy = "The game's strategy dice" if owned else "2 dice unlike those, a light and a dark"
    each = ", per field" if games_at_once(job) > 1 else ""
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
    cards=card_set,
    faces=("role", "strategy", "distance", "bids"),
    piles=(Pile("cards", "reference card", ""),),
    pieces=(
        Piece(
            "field",
            "Field",
            CARD_STOCK,
            "Trim, overlap and match the marks. Each game played at once has a field.",
            render_field,
            ("boards",),
            cutting=2,
        ),
        Piece(
            "markers",
            "Markers",
            CARD_STOCK,
            "Cut out the squares; one set is spare. Keep the scoreboard whole.",
            render_markers,
            ("tokens",),
            cutting=4,
        ),
        Piece("guide", "Quick guide", PLAIN_PAPER, "Read it first.", render_guide, ("rulebook", "aids")),
        Piece("scoresheets", "Score sheets", PLAIN_PAPER, "One panel for each game.", render_scoresheets),
        Piece("schedule", "Schedule", PLAIN_PAPER, "One person keeps it for the league.", _schedule),
    ),
    bring=_things_to_bring,
    facts=_facts,
    holders=("box",),
)
