"""The champion's certificate, and `Poster`: the single page that it and the recap are drawn on."""

import math
from collections.abc import Sequence

from huddle.render.cards.card import CardSet
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pen
from huddle.render.paper.style import GOLD, INK, SOFT, WHITE, Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import PAPERS, Document
from huddle.render.pdf.graphics import XY
from huddle.render.pdf.text import SHARE, Align
from huddle.reports.badges import badge
from huddle.reports.recap import Champion, Recap
from huddle.reports.view import HeldCard
from huddle.words import capitals, count

_WIDTH = 792  # of a certificate, in the units that it is drawn in
_SMALLEST = 0.72  # a label shrinks to this share of its size, and is then cut short
_DARK_GOLD = "#C98F00"


class Poster(Pen):
    """A single page with its own units, and the shapes that the recap and the certificate share."""

    def __init__(self, title: str, style: Style, cards: CardSet | None, size: XY, width: float) -> None:
        """Start a page of `size` points, scaled to be `width` units wide. `cards` are those it may show."""
        super().__init__(title, style, size, size[0] / width)
        self.cards, self.area = cards, Box(0, 0, width, self.height)

    def label(self, box: Box, words: str, type: Type, align: Align = "left") -> float:
        """Draw one line of text, shrunk a little and then cut short if need be. Returns its width."""
        face = self.style.fonts[type.role]
        words = face.without_lacking(printable(words))
        size = max(min(type.size, box.width / max(face.width(words, 1), 0.01)), type.size * _SMALLEST)
        while len(words) > 1 and face.width(words, size) > box.width + 0.01:
            words = words[:-2].rstrip() + "…"
        width = face.width(words, size)
        x, baseline = box.x + (box.width - width) * SHARE[align], box.middle[1] + size * face.cap_height / 2
        self.write(x, baseline, words, type._replace(size=size))
        return width

    def card(self, box: Box, held: HeldCard, degrees: float = 0) -> None:
        from huddle.render.paper.cardart import draw_cards  # a league of totals needs none of it

        assert self.cards, "a game whose recap holds cards can draw them"
        card = next(card for card in self.cards.cards if card.id == held.id)
        draw_cards(self, self.cards, [(card, box, degrees)])

    def trophy(self, box: Box, seat: int) -> None:
        """Draw a cup with the seat's badge, on a 100 by 100 grid whose origin is the top centre."""
        unit = min(box.width, box.height) / 100
        x, y = box.middle[0], box.middle[1] - 50 * unit
        gold, shade = (WHITE, WHITE) if self.style.low_ink else (GOLD, _DARK_GOLD)
        handle = [*_arc((27, 27), (20, 19), -100, 110), *_arc((27, 27), (13, 12), 110, -100)]
        shapes = [(handle, shade), (_mirrored(handle), shade)]
        for right_half, fill in (
            ([(6, 55), (4, 66), (6, 74), (15, 80)], shade),  # the stem
            ([(29, 6), *_arc((0, 18), (29, 42), 0, 90)], gold),  # the bowl
            ([(32, 1), (32, 7)], gold),  # its rim
            ([(19, 79), (19, 85)], gold),  # the foot
            ([(26, 85), (26, 98)], WHITE),  # the base
        ):
            shapes.append(([*right_half, *_mirrored(right_half)], fill))
        for points, fill in shapes:
            corners = [(x + across * unit, y + down * unit) for across, down in points]
            self.polygon(corners, fill, INK, unit * 1.3)
        disc = Box(x - 16 * unit, y + 14 * unit, 32 * unit, 32 * unit)
        self.rect(disc, WHITE, radius=disc.width / 2)
        self.badge(disc.inset(6 * unit), seat)


def _arc(middle: XY, radii: XY, start: int, end: int) -> list[XY]:
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(middle[0] + radii[0] * math.cos(a), middle[1] + radii[1] * math.sin(a)) for a in angles]


def _mirrored(points: Sequence[XY]) -> list[XY]:
    return [(-across, down) for across, down in reversed(points)]


def render_certificate(recap: Recap, champion: Champion, style: Style, cards: CardSet | None) -> Document:
    """Draw the certificate on one landscape page, with the winning roster if the ledger has it."""
    height, width = sorted(PAPERS[style.paper])
    pen = Poster("Certificate", style, cards, (width, height), _WIDTH)
    signing, body = _frame(pen, pen.area.inset(26)).cut_bottom(40, 10)
    if champion.roster:
        roster, body = body.cut_bottom(138, 8)
        title, strip = roster.cut_top(18, 4)
        pen.label(title, "THE WINNING ROSTER", Type("label", 11, SOFT), "center")
        strip = strip.centred(min(strip.width, len(champion.roster) * strip.height * 0.76), strip.height)
        for held, place in zip(champion.roster, strip.columns(len(champion.roster), 4), strict=True):
            pen.card(place, held)
    trophy, league, title, caption, name, how, record = body.rows((100, 30, 48, 24, 96, 22, 20), 2)
    pen.trophy(trophy, champion.seats[0])
    for step, size in enumerate((26, 20, 14)):  # stars that grow towards the trophy
        pair = trophy.centred(trophy.height + 68 + step * 64 + size, size)
        for star in (pair.cut_left(size)[0], pair.cut_right(size)[0]):
            pen.stars(star, 1, color=paler(style.accent, 1 - step * 0.15))
    pen.label(league, capitals(recap.league), Type("label", league.height * 0.72, style.color), "center")
    pen.label(title, champion.title.upper(), Type("display", title.height * 1.05, style.color), "center")
    pen.label(caption, f"This season of {recap.game} was won by", Type("italic", 14, SOFT), "center")
    color = badge(champion.seats[0]).color
    pen.text(name.inset(40, 3), champion.name, Type("display", name.height, color), "center")
    pen.label(how, champion.how, Type("text", 14), "center")
    scored = f", with {count(champion.record.points_for, 'point')}" if len(champion.seats) == 1 else ""
    pen.label(record, f"{champion.record} in the regular season{scored}.", Type("text", 12, SOFT), "center")
    for place, label in zip(signing.inset(70, 0).columns(2, 150), ("COMMISSIONER", "DATE"), strict=True):
        words, line = place.cut_bottom(14)
        pen.underline(line, INK)
        pen.label(words, label, Type("label", 9, SOFT), "center")
    return pen.finish()


def _frame(pen: Pen, box: Box) -> Box:
    """A double border with a star at each corner. Returns the room inside it."""
    color, accent = pen.style.color, pen.style.accent
    pen.rect(box.inset(4), stroke=color, weight=1.5 if pen.style.low_ink else 9)
    pen.rect(box.inset(13), stroke=accent, weight=2.5)
    pen.rect(box.inset(18), stroke=color, weight=0.6)
    for x in (box.x, box.right - 34):
        for y in (box.y, box.bottom - 34):
            corner = Box(x, y, 34, 34).inset(0.5)
            pen.rect(corner, WHITE)
            ink = pen.band(corner)
            pen.stars(corner.inset(6), 1, color=ink if pen.style.low_ink else accent)
    return box.inset(36, 32)
