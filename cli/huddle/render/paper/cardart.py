"""Cards and their drawings, as pictures on a page."""

from collections.abc import Iterable

from huddle.errors import Place
from huddle.files.paths import TEMPLATES
from huddle.render.cards.art import Drawing, Drawings
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.painter import Painter
from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pages, Pen
from huddle.render.paper.style import SOFT, WHITE, paler, rgb
from huddle.render.pdf.graphics import placing, rectangle

_CORNER = 8
_TINTED = ("jersey", "helmet", "sock", "alarm", "gold")  # drawing colours that a sketch shows as a tint
_OUTLINE, _HALO = "line", "halo"  # the names that drawings give these colours


def draw_cards(pages: Pen, cards: CardSet, placed: Iterable[tuple[Card, Box, float]]) -> None:
    """Draw each (card, box, degrees) of `placed`, as large as fits the box and turned by the degrees."""
    painter = pages.kept(cards.title, lambda: Painter(cards, pages.writer, low_ink=pages.style.low_ink))
    size = cards.layout.size
    for card, box, degrees in placed:
        box = box.holding(size.width, size.height)
        (x, y, _, _), scale = pages.on_canvas(box), box.width / size.width
        with pages.turned(box, degrees):
            pages.rect(box.inset(-1), WHITE, SOFT if pages.style.low_ink else "", radius=_CORNER * scale + 1)
            clip = rectangle(0, 0, size.width, size.height, _CORNER)
            pages.operators.append(f"q {placing(x, y, 0, scale, scale)} {clip} W n {painter.paint(card)} Q")
    painter.check()


def draw_fan(pages: Pages, box: Box, cards: CardSet) -> None:
    """Draw three cards of the set, fanned out."""
    place = box.inset(box.width * 0.28, box.height * 0.115).holding(*cards.layout.size[1:])
    hand = ((len(cards.cards) // 4, -1), (len(cards.cards) * 5 // 8, 1), (0, 0))
    for number, side in hand:  # the left card, the right one, and the middle one on top
        moved = place.moved(side * place.width * 0.57, place.height * (abs(side) - 0.4) / 22)
        draw_cards(pages, cards, [(cards.cards[number], moved, -12 * side)])


def draw_sketch(pages: Pages, box: Box, name: str, color: str) -> None:
    """Draw the card drawing `name` as line art, in one colour."""
    drawing = pages.kept(Drawings, lambda: Drawings(TEMPLATES.joinpath)).drawing(name, Place(name))
    x, y, wide, tall = pages.on_canvas(box.holding(*drawing.size))
    scale = wide / drawing.size[0]
    clip = rectangle(*pages.on_canvas(box), 0)  # some drawings run on below their frame
    form = pages.kept((name, color), lambda: pages.writer.form(_sketch(drawing, color, pages.style.low_ink)))
    pages.operators.append(f"q {clip} W n {placing(x, y + tall, 0, scale, -scale)} {form} Q")


def _sketch(drawing: Drawing, color: str, low_ink: bool) -> str:
    tint = WHITE if low_ink else paler(color, 0.35)
    inks = {_OUTLINE: color, "number": color, **dict.fromkeys(_TINTED, tint)}
    shapes = (
        f"{rgb(inks.get(shape.color, WHITE))} {'RG' if shape.width else 'rg'} {shape}"
        for shape in drawing.shapes
        if shape.color != _HALO
    )
    return f"1 j 1 J {' '.join(shapes)}"
