"""One box of a layout as PDF operators, with the card's lower left corner at the origin."""

from huddle.errors import HuddleError
from huddle.render.cards.colors import Palette
from huddle.render.cards.layout import LayoutBox
from huddle.render.pdf import paths, text
from huddle.render.pdf.fonts import Typeface
from huddle.render.pdf.press import Press
from huddle.render.pdf.scripts import NEEDS_SHAPING, RTL_MARK, reads_backwards
from huddle.words import capitals, shortened

Area = tuple[float, float, float, float]

_MOST_STARS = 10
_ACROSS = 0.8  # of the card; a narrower label keeps its place whichever way it reads


def with_bleed(box: LayoutBox, bleed: float) -> Area:
    """The box's area, extended into the bleed wherever it reaches the card's edge."""
    (x, y, width, height), (across, up) = box.at, box.card
    left, bottom = min(x, -bleed) if x <= 0 else x, min(y, -bleed) if y <= 0 else y
    right = max(x + width, across + bleed) if x + width > across - 0.001 else x + width
    top = max(y + height, up + bleed) if y + height > up - 0.001 else y + height
    return left, bottom, right - left, top - bottom


def background(box: LayoutBox, palette: Palette, bleed: float) -> str:
    """The box's own shape, in its fill and stroke."""
    fill, stroke = palette[box.fill], palette[box.stroke]
    if not fill and not stroke:
        return ""
    if box.kind == "path":
        return f"q 1 0 0 -1 0 {box.card[1]:g} cm {paths.painted(box.source, fill, stroke, box.width)} Q"
    return paths.painted(paths.rectangle(*with_bleed(box, bleed), box.radius), fill, stroke, box.width)


def text_lines(box: LayoutBox, content: str, color: str, face: Typeface, press: Press) -> str:
    left, bottom, width, height = box.at
    left, width = left + box.pad, width - 2 * box.pad
    if NEEDS_SHAPING.search(content):  # its marks and tails reach further than our letters do
        spare = min(0.2 * box.size, 0.12 * height)
        bottom, height = bottom + spare, height - 2 * spare
    content = capitals(content) if box.caps else content
    centred, align, leading = box.align == 0.5, box.align, text.leading_for(content, box.leading)
    fit = text.fit(content, face, box.size, width, height, leading=leading, least=box.least, even=centred)
    lines, size, _ = fit
    if reads_backwards(content):
        lines = [RTL_MARK + line for line in lines]
        if not align and (len(lines) > 1 or width > _ACROSS * box.card[0]):
            align = 1
    y = bottom + height - fit.drop(height, box.valign) - size * face.cap_height
    shown = [f"{color} rg"]
    for line in lines:
        x = left + (width - face.width(line, size)) * align if align else left
        shown.append(press.text(line, face, size, x, y))
        y -= size * leading
    return " ".join(shown)


def stars(box: LayoutBox, content: str, palette: Palette, press: Press) -> str:
    """Earned stars are large and the others small, so that they can be counted without colour."""
    if content not in map(str, range(_MOST_STARS + 1)):
        raise HuddleError(f"Stars go from 0 to {_MOST_STARS}, and cannot be '{shortened(content)}'.")
    left, bottom, width, height = box.at
    earned = int(content)
    total = max(earned, box.of, 1)
    step = min(max(width, height) / total, min(width, height) * 1.1)
    if height > width:
        top = bottom + height - (height - step * total) * box.valign
        centres = [(left + width / 2, top - (n + 0.5) * step) for n in range(total)]
    else:
        first = left + (width - step * total) * box.align
        centres = [(first + (n + 0.5) * step, bottom + height / 2) for n in range(total)]
    shown = []
    groups = (box.color, centres[:earned], 0.475), (box.empty, centres[earned : box.of], 0.2)
    for color, spots, radius in groups:
        row = [paths.star(x, y, step * radius) for x, y in spots]
        if row and palette[color]:
            shown.append(f"{palette[color]} rg {press.form(' '.join(row) + ' f')}")
    return " ".join(shown)


def fitted(box: LayoutBox, size: tuple[float, float], bleed: float) -> tuple[Area, Area]:
    """The window that shows, and where something of `size` goes behind it without distortion."""
    covers = box.fit == "cover"
    left, bottom, width, height = window = with_bleed(box, bleed) if covers else box.at
    scale = (max if covers else min)(width / size[0], height / size[1])
    x = left + (width - size[0] * scale) * box.align
    y = bottom + (height - size[1] * scale) * (1 - box.valign)
    return window, (x, y, size[0] * scale, size[1] * scale)


def clip(box: LayoutBox, window: Area) -> str:
    return f"{paths.rectangle(*window, box.radius)} W n"
