"""What is at stake, as a list: a sentence to a row, with its managers in bold and their colour beside it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huddle.render.paper.box import Box
from huddle.render.paper.pen import Pen
from huddle.render.paper.runs import Run, RunLine, draw_runs, wrap_runs
from huddle.render.paper.style import RULE
from huddle.render.pdf.fonts import Fonts, printable

_LARGEST = 12.5
_LEADING = 1.16
_BETWEEN = 0.42  # two rows, at a size of 1
_INDENT = 11


class Stake(NamedTuple):
    runs: list[Run]
    colors: list[str]  # of the managers whom it is about


def stake(sentence: str, colors: Mapping[str, str]) -> Stake:
    """It is about the first manager that it names, and any listed with them. `colors` is by name."""
    sentence, colors = printable(sentence), {printable(name): color for name, color in colors.items()}
    name = "|".join(map(re.escape, sorted(colors, key=len, reverse=True)))
    found = re.search(rf"(?<!\S)(?:{name})(?:(?:, | and )(?:{name}))*(?= )", sentence)
    if not found:
        return Stake([("text", sentence)], [RULE])
    runs = [("text", sentence[: found.start()]), ("bold", found[0]), ("text", sentence[found.end() :])]
    return Stake(runs, [colors[each] for each in re.findall(rf"(?:^|, | and )({name})", found[0])])


def stakes_height(stakes: Sequence[Stake], fonts: Fonts, width: float, size: float = _LARGEST) -> float:
    return size * sum(len(lines) * _LEADING + _BETWEEN for lines in _wrapped(stakes, fonts, width, size))


def draw_stakes(pen: Pen, box: Box, stakes: Sequence[Stake]) -> None:
    """In the largest type that fits."""
    size, fonts = _LARGEST, pen.style.fonts
    while stakes_height(stakes, fonts, box.width, size) > box.height:
        size *= 0.97
    for each, lines in zip(stakes, _wrapped(stakes, fonts, box.width, size), strict=True):
        row, box = box.cut_top(size * len(lines) * _LEADING, size * _BETWEEN)
        for part, color in zip(row.cut_left(4)[0].rows(len(each.colors)), each.colors, strict=True):
            pen.rect(part, color)
        draw_runs(pen, lines, row.x + _INDENT, row.y - size * 0.08, size, _LEADING)


def _wrapped(stakes: Sequence[Stake], fonts: Fonts, width: float, size: float) -> list[list[RunLine]]:
    return [wrap_runs(each.runs, fonts, (width - _INDENT) / size) for each in stakes]
