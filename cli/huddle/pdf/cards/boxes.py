"""One box of a layout as PDF operators, with the card's lower left corner at the origin."""

from huddle.errors import HuddleError
from huddle.pdf import text
from huddle.pdf.cards import paths
from huddle.pdf.cards.card import HEIGHT, WIDTH
from huddle.pdf.cards.colors import Palette
from huddle.pdf.cards.layout import Box
from huddle.pdf.cards.press import Press
from huddle.pdf.fonts import Typeface
from huddle.pdf.shapes import star_points
from huddle.words import shortened

Area = tuple[float, float, float, float]

_MOST_STARS = 10


def bled(area: Area, bleed: float) -> Area:
    """An area, run out into the bleed on each side where it reaches the card's edge."""
    x, y, width, height = area
    left, bottom = min(x, -bleed) if x <= 0 else x, min(y, -bleed) if y <= 0 else y
    right = max(x + width, WIDTH + bleed) if x + width >= WIDTH else x + width
    top = max(y + height, HEIGHT + bleed) if y + height >= HEIGHT else y + height
    return left, bottom, right - left, top - bottom


def ground(box: Box, palette: Palette, bleed: float) -> str:
    """The box's own shape, in its fill and stroke."""
    fill, stroke = palette[box.fill], palette[box.stroke]
    if not fill and not stroke:
        return ""
    if box.kind == "path":
        return f"q 1 0 0 -1 0 {HEIGHT} cm {_painted(box.source, fill, stroke, box.width)} Q"
    return _painted(paths.rectangle(*bled(box.at, bleed), box.radius), fill, stroke, box.width)


def lettering(box: Box, content: str, color: str, face: Typeface, press: Press) -> str:
    left, bottom, width, height = box.at
    content = content.upper() if box.caps else content
    lines, size, taken = text.fit(
        content, face, box.size, width, height, leading=box.leading, least=box.least
    )
    spare = height - taken  # the eye centres the capitals, without the tails below them
    drop = min(spare, (spare + size * text.DESCENT) * box.valign)
    y = bottom + height - drop - size * face.cap_height
    shown = [f"{color} rg"]
    for line in lines:
        x = left + (width - face.width(line, size)) * box.align if box.align else left
        shown.append(text.operators(press.canvas, line, face, size, x, y))
        y -= size * box.leading
    return " ".join(shown)


def stars(box: Box, content: str, palette: Palette, press: Press) -> str:
    """Earned stars are large and the others small, so that they can be counted without colour."""
    if content not in map(str, range(_MOST_STARS + 1)):
        raise HuddleError(f"Stars go from 0 to {_MOST_STARS}, and cannot be '{shortened(content)}'.")
    left, bottom, width, height = box.at
    earned = int(content)
    total = max(earned, box.of, 1)
    step = min(width / total, height * 1.16)
    first = left + (width - step * total) * box.align + step / 2
    shown = []
    for color, numbers, radius in ((box.color, range(earned), 0.49), (box.empty, range(earned, box.of), 0.2)):
        row = [
            paths.polygon(star_points(first + n * step, bottom + height / 2, step * radius)) for n in numbers
        ]
        if row and palette[color]:
            shown.append(f"{palette[color]} rg {press.form(' '.join(row) + ' f')}")
    return " ".join(shown)


def fitted(box: Box, size: tuple[float, float], bleed: float) -> tuple[str, Area]:
    """A clip to the box, and where something of `size` goes in it without distortion."""
    left, bottom, width, height = area = bled(box.at, bleed) if box.cover else box.at
    scale = (max if box.cover else min)(width / size[0], height / size[1])
    x = left + (width - size[0] * scale) * box.align
    y = bottom + (height - size[1] * scale) * (1 - box.valign)
    return f"{paths.rectangle(*area, box.radius)} W n", (x, y, size[0] * scale, size[1] * scale)


def _painted(path: str, fill: str, stroke: str, width: float) -> str:
    if not stroke:
        return f"{fill} rg {path} f"
    pen = f"{stroke} RG {width:.2f} w"
    return f"{fill} rg {pen} {path} B" if fill else f"{pen} {path} S"
