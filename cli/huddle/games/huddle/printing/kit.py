"""The pieces that Huddle can print, and the text of its kit's cover."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from huddle.files.paths import CARDS
from huddle.games.huddle.deck.cards import MANAGERS, Deck
from huddle.games.huddle.deck.checks import news_piles, too_few_players
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Piece, Pile, Printout, about_how_long
from huddle.league.stage import Stage
from huddle.render.cards.card import CardSet
from huddle.render.paper.style import GOLD, INK
from huddle.render.pdf.document import Document
from huddle.words import count, listed, shortened

if TYPE_CHECKING:
    from huddle.reports.view import HeldCard

_DICE_EACH = 6
_DRAFT_MINUTES, _WEEK_MINUTES = 20, 10  # estimates, for the cover


class HuddleKit(HuddleJob):
    game, usual_sides, colors = HUDDLE, MANAGERS[-1], (INK, GOLD)
    faces = ("player", "news")
    piles = (Pile("players", "player card", "player"), Pile("news", "News card", "news"))
    pieces = (
        Piece("boards", "Manager boards", PLAIN_PAPER, "Tape each manager's pages side by side."),
        Piece("tokens", "Tokens", CARD_STOCK, "Cut into squares, with any markers.", cutting=12),
        Piece("markers", "Markers", CARD_STOCK, "Cut into squares, to lay on cards.", cutting=5),
        Piece("labels", "Pile labels", CARD_STOCK, "Cut out and fold, to stand behind the piles.", cutting=5),
        Piece("auction", "Auction mat", PLAIN_PAPER, "Lay it in the middle of the table."),
        Piece("robot", "Robot manager", PLAIN_PAPER, "Fold in half. It plays any empty seat."),
        Piece("scoresheets", "Score sheets", PLAIN_PAPER, "Give each manager their own."),
        Piece("schedule", "Schedule", PLAIN_PAPER, "The commissioner keeps it."),
        Piece("aids", "Table aids", PLAIN_PAPER, "Pass them round, or print a set for each end."),
        Piece("rulebook", "Rulebook", PLAIN_PAPER, "One person reads it before the night."),
        Piece("fieldbox", "Field Boxes", CARD_STOCK, "Optional. Cut, fold, glue, and roll in them."),
    )
    holders = ("box", "tray")
    sample_season, sample_week = CARDS / "sample-season.yaml", 4

    def renderers(self) -> dict[str, Callable[[HuddleJob], Document]]:
        """Map each piece to its drawing function. The late import keeps printing cards quick."""
        from huddle.games.huddle.printing import boards, scoresheets, texts, tokens

        return {
            "boards": boards.render_boards,
            "tokens": tokens.render_tokens,
            "markers": tokens.render_markers,
            "labels": tokens.render_labels,
            "auction": boards.render_auction,
            "robot": texts.render_robot,
            "scoresheets": scoresheets.render_scoresheets,
            "schedule": scoresheets.render_schedule,
            "aids": partial(texts.render_text, name="aids", title="Table aids"),
            "rulebook": partial(texts.render_text, name="rulebook", title="Rulebook", banner=True),
            "fieldbox": boards.render_field_boxes,
        }

    def cards(self, layout: str, face: str) -> CardSet:
        from huddle.games.huddle.printing.cards import card_set

        return card_set(self.source, layout, self.font, face)

    def portraits(self, held: Sequence["HeldCard"]) -> CardSet | None:
        if not held:
            return None
        from huddle.games.huddle.printing.cards import portraits

        return portraits(self.source, held, self.font)

    def week_sheets(self, week: Stage | None) -> Printout:
        from huddle.games.huddle.printing.week import render_week

        assert isinstance(self.season, HuddleSeason)
        return render_week(self.season, week, self.style)

    def starter_pieces(self) -> list[str]:
        names = ["tokens", "auction", "robot", "scoresheets", "rulebook"]
        if len(self.names) > 2:
            names.append("aids")
        if self.always_final:  # a smaller table has one matchup, the same every week
            names.append("schedule")
        return names

    def starter_cards(self) -> dict[str, int]:
        deck = self.starter_deck(self.source.deck)
        return {card.id: card.copies for card in deck.players} | {card.id: card.copies for card in deck.news}

    def facts(self) -> list[tuple[str, str]]:
        weeks = self.length.weeks + (len(self.timetable.bracket.weeks) if self.always_final else 0)
        if self.length.first_to:  # half way between the shortest season and the longest
            weeks = (self.length.first_to + len(self.schedule)) // 2
        time = about_how_long(_DRAFT_MINUTES + _WEEK_MINUTES * weeks)
        return [("People", f"1 to {len(self.playing)}"), ("Age", "10 and up"), ("Playing time", time)]

    def things_to_bring(self) -> list[str]:
        colours = "three" if self.in_a_box == 3 else "two"
        return [
            f"{_DICE_EACH * len(self.playing)} six-sided dice, in {colours} colours",
            "A one-minute timer; a phone will do",
            f"{count(self.most_matchups, 'box lid or tray', 'box lids or trays')} to roll in",
            f"{len(self.playing)} pencils and an eraser",
            "Scissors or a paper cutter" + ("" if self.starter else ", tape and glue"),
        ]

    def worries(self) -> list[str]:
        if not self.source.deck.players:
            return []
        return [worry.text for worry in too_few_players(self.source.deck, len(self.playing), self.house.flex)]

    def notes(self) -> list[str]:
        deck, notes = self.source.deck, []
        if self.starter:
            deck = self.starter_deck(deck)
            notes.append(
                f"This is a whole game{_teams(deck)}. Robots play the empty seats, and plain paper will do "
                "for all of it. For the other cards and the boards, choose “The rest” on Huddle Kit's Print "
                f"page, for {count(len(self.playing), 'manager')} and the same season."
            )
        if self.rest:
            teams = _teams(self.starter_deck(deck))
            notes.append(f"This adds to a starter kit{teams}. Shuffle the new cards in before a draft.")
        if self.beyond_rulebook:
            notes.append(
                f"The rulebook stops at {MANAGERS[-1]} managers; a larger league follows our rulings."
            )
            notes += [*self.worries(), self.reshuffling(*news_piles(deck))]
        return notes


def _teams(starter: Deck) -> str:
    """Return a phrase that names a starter kit's teams, for its cover and that of the rest of the kit."""
    codes = shortened(listed(team.code for team in starter.teams), 120)
    return f" with the teams {codes}" if codes else ""
