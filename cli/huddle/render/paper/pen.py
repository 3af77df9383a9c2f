"""Shapes and text in boxes. With low ink, bands become outlines and washes are left out."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, cast

from huddle.render.paper.box import Box
from huddle.render.paper.style import INK, RULE, WASH, WHITE, Style, Type, rgb
from huddle.render.pdf import paths, text
from huddle.render.pdf.paths import XY
from huddle.render.pdf.press import Press
from huddle.render.pdf.text import Align, VAlign
from huddle.words import shortened

T = TypeVar("T")

_LEADING = 1.12
_PIPS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))  # in pairs


class Pen:
    def __init__(self, press: Press, style: Style, height: float) -> None:
        self.press, self.style, self.height = press, style, height
        self.operators: list[str] = []  # of the page so far
        self._stamps: dict[str, list[str]] = {}
        self._kept: dict[object, object] = {}

    def rect(
        self, box: Box, fill: str = "", stroke: str = "", weight: float = 0.6, radius: float = 0
    ) -> None:
        self._paint(paths.rectangle(*self.on_canvas(box), radius), fill, stroke, weight)

    def polygon(self, points: Sequence[XY], fill: str = "", stroke: str = "", weight: float = 0.6) -> None:
        self._paint(paths.polygon([(x, self.height - y) for x, y in points]), fill, stroke, weight)

    def line(self, start: XY, end: XY, color: str = RULE, weight: float = 0.6, dash: float = 0) -> None:
        one, other = (f"{x:.2f} {self.height - y:.2f}" for x, y in (start, end))
        pattern = f"[{dash}] 0 d " if dash else ""
        self.operators.append(f"q {rgb(color)} RG {weight} w {pattern}{one} m {other} l S Q")

    def underline(self, box: Box, color: str = RULE, weight: float = 0.6) -> None:
        self.line((box.x, box.bottom), (box.right, box.bottom), color, weight)

    def divider(self, box: Box, color: str = RULE, weight: float = 0.6) -> None:
        """A rule down the left edge."""
        self.line((box.x, box.y), (box.x, box.bottom), color, weight)

    def band(self, box: Box, color: str = "", radius: float = 0) -> str:
        """A block of strong colour. Returns the colour that text on it takes."""
        color = color or self.style.color
        if self.style.low_ink:
            self.rect(box, stroke=color, weight=0.8, radius=radius)
            return color
        self.rect(box, color, radius=radius)
        return WHITE

    def tab(self, box: Box, special: bool = False) -> str:
        """The band that heads a week, in the accent colour for a special one. Returns its text's colour."""
        if special and not self.style.low_ink:
            self.rect(box, self.style.accent)
            return INK
        return self.band(box)

    def wash(self, box: Box, color: str = WASH, radius: float = 0) -> None:
        """A pale background, which a pen can still write on."""
        if not self.style.low_ink:
            self.rect(box, color, radius=radius)

    def disc(self, box: Box, label: str, color: str = "") -> None:
        """A number in a circle, as large as fits in the box."""
        side = min(box.width, box.height)
        ink = self.band(box.centred(side, side), color, side / 2)
        self.text(box, label, Type("label", side * 0.68, ink), "center")

    def text(
        self, box: Box, words: str, type: Type, align: Align = "left", valign: VAlign = "middle"
    ) -> float:
        """Plain text, wrapped and shrunk to stay in its box. Returns the width of its widest line."""
        face = self.style.fonts[type.role]
        lines, size, _ = fit = text.fit_or_break(words, face, type.size, box.width, box.height, _LEADING)
        top = box.y + fit.drop(box.height, text.SHARE[valign]) + size * face.cap_height
        if valign == "middle" and words.isupper():  # no descenders to keep in the box
            top = box.y + (box.height - fit.height + size * text.DESCENT) / 2 + size * face.cap_height
        widths = [face.width(line, size) for line in lines]
        for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
            x = box.x + (box.width - width) * text.SHARE[align]
            self.write(x, top + number * size * _LEADING, line, Type(type.role, size, type.color))
        return max(widths)

    def heading(self, box: Box, words: str, size: float, align: Align = "left") -> None:
        """Capitals in the display font and the game's colour."""
        self.text(box, words.upper(), Type("display", size, self.style.color), align)

    def sentences(self, box: Box, words: str, type: Type, valign: VAlign = "top") -> None:
        """As `text`, for words of any length: what cannot be shrunk to fit is cut short, and ends in dots."""
        try:
            self.text(box, words, type, valign=valign)
        except text.DoesNotFit:
            self.sentences(box, shortened(words, len(words) * 9 // 10), type, valign)

    def write(self, x: float, baseline: float, line: str, type: Type) -> None:
        """One line that is known to fit."""
        if line:
            face = self.style.fonts[type.role]
            shown = self.press.text(line, face, type.size, x, self.height - baseline)
            self.operators.append(f"{rgb(type.color)} rg {shown}")

    def stars(self, box: Box, filled: int, of: int = 0, color: str = INK, align: Align = "center") -> None:
        """A row of stars as large as fits, with outlines up to `of`."""
        number = max(filled, of)
        radius = min(box.height / 2, box.width / number / 2.1)
        x = box.x + (box.width - radius * 2.1 * number) * text.SHARE[align]
        self.operators.append(f"{rgb(color)} rg {rgb(color)} RG 0.5 w")
        for nth in range(number):
            star = paths.star(x + (nth + 0.5) * radius * 2.1, self.height - box.middle[1], radius)
            self.operators.append(f"q 1 j {star} {'f' if nth < filled else 'S'} Q")

    def die(self, box: Box, pips: int, color: str = INK) -> None:
        side, (x, y) = min(box.width, box.height), box.middle
        self.rect(box.centred(side, side), stroke=color, weight=side / 20, radius=side * 0.18)
        for across, up in (*_PIPS[: pips - pips % 2], *[(0, 0)] * (pips % 2)):
            pip = paths.circle(x + across * side / 4, self.height - y + up * side / 4, side * 0.09)
            self.operators.append(f"{rgb(color)} rg {pip} f")

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[None]:
        """Turn what is drawn inside the block anticlockwise about the middle of the box."""
        x, y = box.middle[0], self.height - box.middle[1]
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        matrix = cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos
        self.operators.append(f"q {' '.join(f'{number:.6f}' for number in matrix)} cm")
        yield
        self.operators.append("Q")

    def stamp(self, name: str, box: Box, draw: Callable[[Box], None]) -> None:
        """Art that repeats: `draw` runs once for each name, and what it drew is copied from then on."""
        self.operators.append(f"q 1 0 0 1 {box.x:.2f} {-box.y:.2f} cm")
        if name in self._stamps:
            self.operators += self._stamps[name]
        else:
            start = len(self.operators)
            draw(Box(0, 0, box.width, box.height))
            self._stamps[name] = self.operators[start:]
        self.operators.append("Q")

    def kept(self, key: object, make: Callable[[], T]) -> T:
        """The result of `make`, which runs once for each key in this document."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast("T", self._kept[key])

    def on_canvas(self, box: Box) -> tuple[float, float, float, float]:
        """Left, bottom, width and height, with y upwards as in PDF."""
        return box.x, self.height - box.bottom, box.width, box.height

    def _paint(self, path: str, fill: str, stroke: str, weight: float) -> None:
        self.operators.append(paths.painted(path, fill and rgb(fill), stroke and rgb(stroke), weight))
