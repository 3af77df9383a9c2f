"""The sizes that cards are cut to, and how thick they are."""

import re
from typing import NamedTuple

from huddle import limits
from huddle.errors import HuddleError
from huddle.render.pdf.document import INCH, MM
from huddle.words import shortened

_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?|[.,][0-9]{1,4})"
_MEASURES = re.compile(rf'{_NUMBER} *(?:mm|cm|in|")? *[x×*] *{_NUMBER} *(mm|cm|in|inch|inches|"|)')
_STOCK = re.compile(rf"{_NUMBER} *(mm|gsm|g|g/m2|g/m²|lb|lbs|#)")
_MM_PER_GSM = 0.0012  # of uncoated card, which is the thicker kind
_GSM_PER_POUND = 2.704  # of cover stock, which is the heavier kind

WIDTH, HEIGHT = 180, 252  # poker size, in points
SAFE = 9  # points between text and the card's edge; a print service's cut may be that far off
USUAL_STOCK = 250 * _MM_PER_GSM * MM


class CardSize(NamedTuple):
    name: str
    width: float  # in points
    height: float

    @property
    def measures(self) -> str:
        return f"{round(self.width / MM, 2):g} × {round(self.height / MM, 2):g} mm"

    def __str__(self) -> str:
        return f"{self.name} size, {self.measures}" if self.name in SIZES else self.measures


POKER = CardSize("poker", 180, 252)
SIZES = {
    size.name: size
    for size in (POKER, CardSize("bridge", 162, 252), CardSize("mini", 126, 180), CardSize("tarot", 198, 342))
}


def read_size(typed: str) -> CardSize:
    """A size by its name, or as `60x90` in millimetres, `6x9cm` or `2.5x3.5in`."""
    text = typed.strip().casefold()
    if text in SIZES:
        return SIZES[text]
    if not (found := _MEASURES.fullmatch(text)):
        raise HuddleError(
            f"'{shortened(typed)}' is no size of card; give {', '.join(SIZES)}, or millimetres as 60x90."
        )
    unit = {"": MM, "mm": MM, "cm": 10 * MM}.get(found[3], INCH)
    width, height = (round(_number(found[side]) * unit, 2) for side in (1, 2))
    size = CardSize(f"{round(width / MM, 2):g}x{round(height / MM, 2):g}", width, height)
    if width > height:
        raise HuddleError(f"Cards are upright, and {size} is not; give the shorter side first.")
    least, most = limits.CARD_WIDTH_MM[0], limits.CARD_WIDTH_MM[-1]
    if not least <= round(width / MM, 1) <= most or round(height / MM, 1) > limits.CARD_HEIGHT_MM:
        raise HuddleError(
            f"A card of {size} is past the limit: {least} to {most} mm wide, and up to "
            f"{limits.CARD_HEIGHT_MM} mm high. For inches, write 2.5x3.5in."
        )
    if height > 2 * width + 0.1:
        raise HuddleError(f"A card of {size} is too narrow; it can be up to twice as high as it is wide.")
    return next((known for known in SIZES.values() if known[1:] == size[1:]), size)


def read_stock(typed: str) -> float:
    """The thickness of one sheet in points, from `0.3mm`, `250gsm` or `110lb`."""
    if not (found := _STOCK.fullmatch(typed.strip().casefold())):
        raise HuddleError(f"'{shortened(typed)}' is no card stock; give it as 250gsm, 110lb or 0.3mm.")
    factor = {"m": 1, "g": _MM_PER_GSM}.get(found[2][0], _GSM_PER_POUND * _MM_PER_GSM)
    millimetres = _number(found[1]) * factor
    if not 0.05 <= millimetres <= limits.STOCK_MM:
        raise HuddleError(
            f"Stock of {typed} is {millimetres:.2f} mm thick; the limits are 0.05 to {limits.STOCK_MM} mm."
        )
    return millimetres * MM


def _number(text: str) -> float:
    return float(text.replace(",", "."))
