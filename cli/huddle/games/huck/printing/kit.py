"""The pieces that Huck + Monster can print, and the text of its kit's cover."""

from collections.abc import Callable

from huddle.files.paths import CARDS
from huddle.games.huck.printing.job import HuckJob
from huddle.games.huck.reports import VIEW
from huddle.games.huck.rules.gear import ROLES
from huddle.games.huck.rules.houserules import GAMES, ORDER
from huddle.games.huck.rules.replay import HUCK
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Piece, Pile, about_how_long
from huddle.games.printed_schedule import render_schedule
from huddle.render.cards.card import CardSet
from huddle.render.pdf.document import Document
from huddle.words import count

_OVERALL = "record, wins among those level, point difference, and then points for"
_MINUTES_A_POINT = 6  # an estimate of a game's length, for each point of the winning score
_JOINING = "Trim, overlap and match the marks. Each game played at once has a field."
_CUTTING = "Cut out the squares; one set is spare. Keep the scoreboard whole."


class HuckKit(HuckJob):
    game, usual_sides, colors = HUCK, 4, VIEW.colors
    faces = ("role", "strategy", "distance", "bids")
    piles = (Pile("cards", "reference card", ""),)
    pieces = (
        Piece("field", "Field", CARD_STOCK, _JOINING, cutting=2),
        Piece("markers", "Markers", CARD_STOCK, _CUTTING, cutting=4),
        Piece("guide", "Quick guide", PLAIN_PAPER, "Read it first."),
        Piece("scoresheets", "Score sheets", PLAIN_PAPER, "One panel for each game."),
        Piece("schedule", "Schedule", PLAIN_PAPER, "One person keeps it for the league."),
    )
    holders = ("box",)
    sample_season = CARDS / "huck" / "sample-league.yaml"

    def renderers(self) -> dict[str, Callable[[HuckJob], Document]]:
        """Map each piece's name, and Huddle's name for the same piece, to its drawing function."""
        from huddle.games.huck.printing import field, guide, scoresheets

        return {
            **dict.fromkeys(("field", "boards"), field.render_field),
            **dict.fromkeys(("markers", "tokens"), field.render_markers),
            **dict.fromkeys(("guide", "rulebook", "aids"), guide.render_guide),
            "scoresheets": scoresheets.render_scoresheets,
            "schedule": _render_schedule,
        }

    def cards(self, layout: str, face: str) -> CardSet:
        from huddle.games.huck.printing.cards import card_set

        return card_set(self, layout, face)

    def summary(self) -> str:
        games = f"{GAMES[self.house.game]}s to {self.house.target(self.gear)}"
        length = self.length.in_words(self.house.week_word)
        return f"{self.sides} teams · {length}{self.timetable.bracket.summary} · {games}"

    def facts(self) -> list[tuple[str, str]]:
        minutes = _MINUTES_A_POINT * self.house.target(self.gear)
        return [("People", "2 at each field"), ("Age", "10 and up"), ("Each game", about_how_long(minutes))]

    def things_to_bring(self) -> list[str]:
        gear = self.gear
        most = max(gear.rolls.pull, gear.rolls.move, *(gear.role(role).dice for role in ROLES))
        kind = f"faces {gear.die}{' (stand-ins)' if gear.die.stand_in else ''}"
        owned = gear.strategy.light and gear.strategy.dark
        strategy = "The game's strategy dice" if owned else "2 dice unlike those, a light and a dark"
        each = ", per field" if self.fields > 1 else ""
        return [
            f"{count(most, 'die', 'dice')} with {kind}{each}",
            f"{strategy}{each}",
            "A pencil for the score sheet",
            "Scissors or a paper cutter",
            "Tape or a glue stick",
        ]


def _render_schedule(job: HuckJob) -> Document:
    order = _OVERALL if job.house.tiebreak == "overall" else ORDER[job.house.tiebreak]
    return render_schedule(job.timetable, job.summary(), f"Rank by {order}.")
