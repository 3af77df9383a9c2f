"""The card tray: a well for each pile, in the colour of its backs. The wells are glued side by side."""

from functools import partial

from huddle.render.paper.box import Box
from huddle.render.paper.nets import Net, NetPanel, NetSheets, corners, open_box
from huddle.render.paper.pack import Pack, PackedPile
from huddle.render.paper.pages import Pages
from huddle.render.paper.style import SOFT, WHITE, Style, Type
from huddle.render.pdf.document import MM, Document
from huddle.words import count

_LOWEST, _HIGHEST = 15 * MM, 45 * MM  # a taller pile stands above the walls
_SILL = 3 * MM  # under the thumb cut
_STEPS = (
    "Fold the walls away from the print, and glue the tabs inside them. Then glue the wells side by side "
    "in two rows, back to back, with the thumb cuts facing out."
)


def render_tray(pack: Pack, style: Style) -> Document:
    sheets, piles = NetSheets("Card tray", style), pack.piles(style.color)
    height = min(_HIGHEST, max(_LOWEST, *(pack.thickness(pile.cards) for pile in piles)))
    while not sheets.fits(_well(pack, piles[0], height)):
        height -= MM
    return sheets.render([_well(pack, pile, round(height, 1)) for pile in piles], _STEPS, f"For {pack}.")


def _well(pack: Pack, pile: PackedPile, height: float) -> Net:
    floor = NetPanel(corners(Box(0, 0, *pack.footprint)), WHITE, partial(_underside, pile))
    notch = min(22 * MM, floor.box.width / 3), height - _SILL
    named, front = partial(_named, pile), partial(_front, pile, notch[0])
    return open_box(floor, height, pile.color, (named, named, front, named), notch)


def _ink(pile: PackedPile, pages: Pages) -> str:
    return pile.color if pages.style.low_ink else WHITE


def _named(pile: PackedPile, pages: Pages, box: Box) -> None:
    left, words, right = box.inset(8, box.height / 6).columns((1, 7, 1), 4)
    pages.text(words, pile.name.upper(), Type("display", 26, _ink(pile, pages)), "center")
    for end in (left, right):
        pages.stars(end.centred(end.width, 12), 1, color=pages.style.accent)


def _front(pile: PackedPile, notch: float, pages: Pages, box: Box) -> None:
    for half in box.inset(5, 4).columns(2, notch + 6):
        pages.text(
            half, pile.name.upper().replace(" ", "\n"), Type("display", 24, _ink(pile, pages)), "center"
        )


def _underside(pile: PackedPile, pages: Pages, box: Box) -> None:
    name, cards = box.centred(box.width - 20, 44).rows((3, 2))
    pages.text(name, pile.name.upper(), Type("display", 20, pile.color), "center")
    pages.text(cards, f"{count(pile.cards, 'card')} · this side down", Type("label", 9, SOFT), "center")
