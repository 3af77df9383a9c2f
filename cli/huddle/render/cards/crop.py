"""Where a picture goes in its box: as the layout fits it, or as a card's `focus` and `zoom` crop it."""

from typing import NamedTuple

from huddle.render.cards.boxes import Area, fitted, with_bleed
from huddle.render.cards.layout import LayoutBox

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
    """The window that shows, and where the whole of a picture of `size` lies behind it."""
    across, down = box.at[2] / size[0], box.at[3] / size[1]
    least = _LEAST_WIDTH if across < down else _LEAST_HEIGHT if size[0] > size[1] else _LEAST_OF_TALL
    is_photo = box.fit == "photo" and opaque and min(across, down) / max(across, down) >= least
    if not is_photo and not any(crop):
        return fitted(box, size, bleed)
    left, bottom, width, height = window = with_bleed(box, bleed)
    scale = max(width / size[0], height / size[1]) * (crop.zoom or 1)
    wide, high = size[0] * scale, size[1] * scale
    x = _hidden(wide, width, crop.focus[0] / 100) if crop.focus else (wide - width) * box.align
    y = _hidden(high, height, crop.focus[1] / 100 if crop.focus else 0)
    return window, (left - x, bottom + height + y - high, wide, high)


def _hidden(length: float, window: float, focus: float) -> float:
    """How much lies before the window, with the focus as near its middle as the picture's edges allow."""
    spare = length - window
    return spare / 2 if spare < 0 else min(max(length * focus - window / 2, 0), spare)
