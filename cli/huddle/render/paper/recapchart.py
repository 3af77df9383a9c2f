"""The race: each manager's wins, week by week."""

from collections.abc import Sequence
from itertools import pairwise, product

from huddle.render.paper.box import Box
from huddle.render.paper.pages import Pen
from huddle.render.paper.style import RULE, SOFT, WHITE, Type
from huddle.render.pdf.characters import printable
from huddle.reports.table import Table
from huddle.words import shortened

_AXIS = Type("label", 11, SOFT)
_LABEL = 15  # the height of a name
_APART = 2.6  # between lines that would lie on one another
_MOST_TICKS = 10


def draw_race(pen: Pen, box: Box, race: Table, colors: Sequence[str]) -> None:
    """`race` has the week, then a column of wins for each manager, the leader's first."""
    weeks, *wins = ([int(cell or 0) for cell in column] for column in zip(*race.rows, strict=True))
    face = pen.style.fonts["label"]
    names = [shortened(face.without_lacking(printable(column.name)), 14) for column in race.columns[1:]]
    widest = max(face.width(name, 12.5) for name in names)
    labels, rest = box.cut_right(min(widest + 1, 96), 12)
    plot = rest.cut_left(20)[1].cut_bottom(22)[1].cut_top(10)[1]
    last, most = max(weeks[-1], 1), max(1, *(column[-1] for column in wins))
    _grid(pen, plot, last, most)

    apart = min(_APART, plot.height / most / len(names))
    lines = []
    for nth, column in enumerate(wins):
        base = plot.bottom + (nth - (len(names) - 1) / 2) * apart
        points = zip(weeks, column, strict=True)
        lines.append([(plot.x + plot.width * w / last, base - plot.height * won / most) for w, won in points])
    pen.operators.append("q 1 J")  # round ends
    for line, color in reversed(list(zip(lines, colors, strict=True))):
        for (ink, weight), (start, end) in product(((WHITE, 3.2), (color, 2.2)), pairwise(line)):
            pen.line(start, end, ink, weight)
    pen.operators.append("Q")
    label = min(_LABEL, box.height / len(names))
    ends = [line[-1] for line in lines]
    for name, color, end, y in zip(
        names, colors, ends, _spread([y for _, y in ends], box, label), strict=True
    ):
        pen.line(end, (labels.x - 2, y), color, 0.6)
        pen.text(Box(labels.x, y - label / 2, labels.width, label), name, Type("label", label * 0.83, color))


def _grid(pen: Pen, plot: Box, last: int, most: int) -> None:
    for won in range(0, most + 1, -(-most // 6)):
        y = plot.bottom - plot.height * won / most
        pen.line((plot.x, y), (plot.right, y), RULE, 0.4)
        pen.text(Box(plot.x - 22, y - 7, 16, 14), str(won), _AXIS, "right")
    step = -(-last // _MOST_TICKS)
    for week in range(step, last + 1, step):
        x = plot.x + plot.width * week / last
        pen.text(Box(x - 12, plot.bottom + 9, 24, 13), str(week), _AXIS, "center")
    pen.text(Box(plot.x - 20, plot.bottom + 9, 30, 13), "Week", _AXIS._replace(size=10))


def _spread(wanted: Sequence[float], box: Box, label: float) -> list[float]:
    """Heights for the names, as near to their lines' ends as they can be without touching."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    heights, edge = list(wanted), box.y - label / 2
    for nth in order:
        heights[nth] = edge = max(heights[nth] - label / 4, edge + label)
    edge = box.bottom + label / 2
    for nth in reversed(order):
        heights[nth] = edge = min(heights[nth], edge - label)
    return heights
