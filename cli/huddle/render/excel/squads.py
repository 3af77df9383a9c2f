"""The Managers sheet: what each holds now, side by side."""

from itertools import zip_longest

from huddle.render.excel.book import HAIRLINE, SOFT, WASH, WHITE, Book, Look
from huddle.render.excel.poster import COLUMNS, Poster
from huddle.render.excel.sheet import Margins
from huddle.reports.showcase import Showcase, Squad
from huddle.words import count

_STAR = "B87A00"


def add_squads(book: Book, show: Showcase, margins: Margins) -> None:
    across = 2 if len(show.squads) in (2, 4) else 3
    poster = Poster(book, "Managers", margins, 3.4 if across == 2 else 4.5)
    row = poster.masthead(margins.league, margins.footer, "Rosters and tokens")
    span = (COLUMNS + 1) // across - 1
    for start in range(0, len(show.squads), across):
        squads = show.squads[start : start + across]
        spots = max(1, *(len(squad.cards) for squad in squads))
        poster.height(row, 12)
        for nth, squad in enumerate(squads):
            _squad(poster, row + 1, nth * (COLUMNS - span) // (across - 1), span, squad, spots, show)
        row += spots + 3
    poster.height(row, 8)
    poster.finish(poster.notes(row + 1, [*show.squad_notes, *show.token_notes]))


def _squad(
    poster: Poster, row: int, column: int, span: int, squad: Squad, spots: int, show: Showcase
) -> None:
    head = Look(13, WHITE, poster.book.dark, bold=True, italic=True)
    poster.write(row, column, span - 3, squad.name, head)
    poster.write(row, column + span - 3, 3, squad.record, head.but(size=11, italic=False, align="right"))
    poster.height(row, 25)
    strip = Look(fill=poster.book.accent, bold=True)
    stars = count(sum(card.stars for card in squad.cards), "star") if squad.cards else ""
    poster.write(row + 1, column, 5, squad.tokens, strip.but(number='[=1]0" token";0" tokens"'))
    poster.write(row + 1, column + 5, span - 5, stars, strip.but(bold=False, align="right"))
    line = Look(bottom=HAIRLINE)
    for place, card in zip_longest(range(row + 2, row + 2 + spots), squad.cards):
        if card is None:
            text = "No cards are recorded" if place == row + 2 else ""
            poster.write(place, column, span, text, line.but(color=SOFT, fill=WASH, italic=True))
            continue
        color = show.position_colors.get(card.position, SOFT).lstrip("#")
        chip = Look(8, WHITE, color, bold=True, align="center", bottom=("thin", WHITE))
        poster.write(place, column, 1, card.position, chip)
        poster.write(place, column + 1, span - 5, card.name, line)
        poster.write(place, column + span - 4, 2, card.team, line.but(size=8, color=SOFT, align="center"))
        poster.write(
            place, column + span - 2, 2, "★" * card.stars, line.but(size=9, color=_STAR, align="center")
        )
