"""The champion's certificate, and the drawings that it shares with the recap."""

import math

from huddle.render.cards.card import CardSet
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pen
from huddle.render.paper.style import GOLD, INK, SOFT, WHITE, Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import PAPERS, Document
from huddle.render.pdf.text import SHARE, Align
from huddle.reports.badges import badge
from huddle.reports.recap import Champion, Recap
from huddle.reports.view import Held
from huddle.words import capitals, count

_WIDTH = 792  # of a certificate, in the units that it is drawn in
_SMALLEST = 0.72  # of a line's size, below which it is cut short instead
_DARK_GOLD = "#C98F00"


def draw_line(pen: Pen, box: Box, words: str, type: Type, align: Align = "left") -> float:
    """Text on one line: a little smaller where it must be, and then cut short. Returns its width."""
    face = pen.style.fonts[type.role]
    words = face.without_lacking(printable(words))
    size = max(min(type.size, box.width / max(face.width(words, 1), 0.01)), type.size * _SMALLEST)
    while len(words) > 1 and face.width(words, size) > box.width + 0.01:
        words = words[:-2].rstrip() + "…"
    width = face.width(words, size)
    x, baseline = box.x + (box.width - width) * SHARE[align], box.middle[1] + size * face.cap_height / 2
    pen.write(x, baseline, words, type._replace(size=size))
    return width


def draw_held(pen: Pen, cards: CardSet, held: Held, box: Box, degrees: float = 0) -> None:
    from huddle.render.paper.cardart import draw_cards  # a league of totals needs none of it

    draw_cards(pen, cards, [(next(card for card in cards.cards if card.id == held.id), box, degrees)])


def draw_trophy(pen: Pen, box: Box, seat: int) -> None:
    """A cup with the winner's badge on it. Its grid is 100 by 100, from the middle of its top."""
    unit = min(box.width, box.height) / 100
    x, y = box.middle[0], box.middle[1] - 50 * unit
    gold, shade = (WHITE, WHITE) if pen.style.low_ink else (GOLD, _DARK_GOLD)

    def shape(points: list[tuple[float, float]], fill: str) -> None:
        pen.polygon([(x + across * unit, y + down * unit) for across, down in points], fill, INK, unit * 1.3)

    def mirrored(right: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [*right, *((-across, down) for across, down in reversed(right))]

    def arc(
        middle: tuple[float, float], across: float, down: float, start: int, end: int
    ) -> list[tuple[float, float]]:
        angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
        return [(middle[0] + across * math.cos(a), middle[1] + down * math.sin(a)) for a in angles]

    handle = [*arc((27, 27), 20, 19, -100, 110), *arc((27, 27), 13, 12, 110, -100)]
    shape(handle, shade)
    shape([(-across, down) for across, down in handle], shade)
    shape(mirrored([(6, 55), (4, 66), (6, 74), (15, 80)]), shade)
    shape(mirrored([(29, 6), *arc((0, 18), 29, 42, 0, 90)]), gold)
    shape(mirrored([(32, 1), (32, 7)]), gold)
    shape(mirrored([(19, 79), (19, 85)]), gold)
    shape(mirrored([(26, 85), (26, 98)]), WHITE)
    disc = Box(x - 16 * unit, y + 14 * unit, 32 * unit, 32 * unit)
    pen.rect(disc, WHITE, radius=disc.width / 2)
    pen.badge(disc.inset(6 * unit), seat)


def render_certificate(recap: Recap, champion: Champion, style: Style, cards: CardSet | None) -> Document:
    """One page on its side, with the winning roster where the ledger knows it."""
    height, width = sorted(PAPERS[style.paper])
    pen = Pen("Certificate", style, (width, height), width / _WIDTH)
    signing, body = _frame(pen, Box(0, 0, _WIDTH, pen.height).inset(26)).cut_bottom(40, 10)
    if cards and champion.roster:
        roster, body = body.cut_bottom(138, 8)
        _roster(pen, roster, champion, cards)
    trophy, league, title, caption, name, how, record = body.rows((100, 30, 48, 24, 96, 22, 20), 2)
    draw_trophy(pen, trophy, champion.seats[0])
    _flourish(pen, trophy)
    draw_line(pen, league, capitals(recap.league), Type("label", league.height * 0.72, style.color), "center")
    word = "CHAMPIONS" if len(champion.seats) > 1 else "CHAMPION"
    draw_line(pen, title, word, Type("display", title.height * 1.05, style.color), "center")
    draw_line(pen, caption, f"This season of {recap.game} was won by", Type("italic", 14, SOFT), "center")
    pen.text(
        name.inset(40, 3),
        champion.name,
        Type("display", name.height, badge(champion.seats[0]).color),
        "center",
    )
    draw_line(pen, how, champion.how, Type("text", 14), "center")
    draw_line(pen, record, _record(recap, champion), Type("text", 12, SOFT), "center")
    for place, label in zip(signing.inset(70, 0).columns(2, 150), ("Commissioner", "Date"), strict=True):
        words, line = place.cut_bottom(14)
        pen.underline(line, INK)
        draw_line(pen, words, label.upper(), Type("label", 9, SOFT), "center")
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


def _flourish(pen: Pen, trophy: Box) -> None:
    """Stars that grow towards the trophy, on both sides of it."""
    x, y = trophy.middle
    for side in (-1, 1):
        for step, size in enumerate((26, 20, 14)):
            middle = x + side * (trophy.height * 0.5 + 34 + step * 32)
            color = paler(pen.style.accent, 1 - step * 0.15)
            pen.stars(Box(middle - size / 2, y - size / 2, size, size), 1, color=color)


def _record(recap: Recap, champion: Champion) -> str:
    table, row = next((t, row) for t in recap.standings for row in t.rows if row.seat == champion.seats[0])
    figures = dict(zip((column.name for column in table.columns), row.figures, strict=True))
    points = figures["Points For"]
    scored = (
        f", with {count(points, 'point')}" if isinstance(points, int) and len(champion.seats) == 1 else ""
    )
    return f"{figures['Record']} in the regular season{scored}."


def _roster(pen: Pen, box: Box, champion: Champion, cards: CardSet) -> None:
    title, strip = box.cut_top(18, 4)
    draw_line(pen, title, "THE WINNING ROSTER", Type("label", 11, SOFT), "center")
    strip = strip.centred(min(strip.width, len(champion.roster) * strip.height * 0.76), strip.height)
    for held, place in zip(champion.roster, strip.columns(len(champion.roster), 4), strict=True):
        draw_held(pen, cards, held, place)
