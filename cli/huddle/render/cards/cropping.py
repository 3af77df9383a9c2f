"""Where a picture lies in its box: whole, or cropped about its focus."""

from typing import NamedTuple

from huddle.render.cards.card import Card
from huddle.render.cards.layout import Area, LayoutBox

# How much must show of a photo that is cropped to fill its box. Otherwise it is shown whole.
_LEAST_OF_TALL = 0.6
_LEAST_WIDTH = 0.65  # people may stand side by side
_LEAST_HEIGHT = 0.75  # of a wide photo, whose heads may be lower down


class Crop(NamedTuple):
    focus: tuple[float, ...] = ()  # per cent from the left and from the top
    zoom: float = 0  # 1 just fills the box


def placed(
    box: LayoutBox, size: tuple[int, int], opaque: bool, crop: Crop, bleed: float
) -> tuple[Area, Area]:
    """Place a picture of `size` in a box. Returns the visible area, and the area of the whole picture."""
    across, down = box.at[2] / size[0], box.at[3] / size[1]
    least = _LEAST_HEIGHT if size[0] > size[1] else _LEAST_OF_TALL
    if across < down:  # its sides are cut off
        least = _LEAST_WIDTH
    is_photo = box.fit == "photo" and opaque and min(across, down) / max(across, down) >= least
    if not is_photo and not any(crop):
        return box.fitted(size, bleed)
    left, bottom, width, height = window = box.with_bleed(bleed)
    scale = max(width / size[0], height / size[1]) * (crop.zoom or 1)
    wide, high = size[0] * scale, size[1] * scale
    x = _crop_offset(wide, width, crop.focus[0] / 100) if crop.focus else (wide - width) * box.align
    y = _crop_offset(high, height, crop.focus[1] / 100 if crop.focus else 0)
    return window, (left - x, bottom + height + y - high, wide, high)


def _crop_offset(length: float, window: float, focus: float) -> float:
    """The length cut off before the window, to put the focus as near its middle as the edges allow."""
    spare = length - window
    return spare / 2 if spare < 0 else min(max(length * focus - window / 2, 0), spare)


class PictureJob(NamedTuple):
    name: str
    box: LayoutBox
    crop: Crop
    bleed: float

    @classmethod
    def of(cls, card: Card, name: str, box: LayoutBox, bleed: float) -> "PictureJob":
        """Make the job for a box. The card's `focus` and `zoom` apply only to its own picture."""
        if name != card.values.get("picture") or box.fields == ["logo"]:
            return cls(name, box, Crop(), bleed)
        focus, zoom = (str(card.values.get(field, "")) for field in Crop._fields)
        return cls(name, box, Crop(tuple(map(float, focus.split())), float(zoom or 0)), bleed)
