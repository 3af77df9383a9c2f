"""The season as a native line chart. It carries its values, for previews that do not work out references."""

from itertools import cycle

from openpyxl.chart import LineChart
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.data_source import (
    AxDataSource,
    NumData,
    NumDataSource,
    NumRef,
    NumVal,
    StrData,
    StrRef,
    StrVal,
)
from openpyxl.chart.legend import Legend
from openpyxl.chart.marker import Marker
from openpyxl.chart.series import Series, SeriesLabel
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText, Text
from openpyxl.chart.title import Title
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.text import CharacterProperties, Font, Paragraph, ParagraphProperties, RegularTextRun
from openpyxl.utils import get_column_letter, quote_sheetname

from huddle.excel.sheet import FONT, INK, RULE, SOFT
from huddle.reports.table import Table

# These can be told apart with the common kinds of colour blindness; the markers differ too.
_COLORS = ("0072B2", "E69F00", "009E73", "CC79A7", "D55E00", "56B4E9", "0F1A2B", "8C8C8C")
_SYMBOLS = ("square", "circle", "diamond", "triangle", "circle", "square", "diamond")
_POINT = 12700  # in the drawing's units
_MARKED_WEEKS = 20


def race_chart(race: Table, width: int, height: int) -> LineChart:
    """A line for each column but the first, which has the weeks. Sizes are in centimetres."""
    chart = LineChart()
    chart.width, chart.height, chart.roundedCorners, chart.varyColors = width, height, False, False
    chart.title = _title("Wins, week by week", 14, INK)
    chart.legend = Legend(legendPos="r", overlay=False, txPr=_type(10))
    chart.graphical_properties = _line(RULE, 0.75, solidFill="FFFFFF")
    looks = zip(range(1, len(race.columns)), cycle(_COLORS), cycle(_SYMBOLS))
    chart.series = [_series(race, *look) for look in looks]
    for axis, name in ((chart.x_axis, "Week"), (chart.y_axis, "Wins")):
        axis.delete, axis.title, axis.txPr, axis.spPr = (
            False,
            _title(name, 10, SOFT),
            _type(10),
            _line(RULE, 0.75),
        )
    most = max(int(wins or 0) for wins in race.rows[-1][1:])
    chart.x_axis.axPos, chart.y_axis.crossBetween = "b", "midCat"
    chart.y_axis.scaling.min, chart.y_axis.majorUnit = 0, 1 + most // 12
    chart.y_axis.majorGridlines = ChartLines(spPr=_line(RULE, 0.5))
    return chart


def _series(race: Table, index: int, color: str, symbol: str) -> Series:
    """Records are often level, so each line is a little thinner than those that it is drawn over."""
    thinness = (index - 1) / max(len(race.columns) - 2, 3)
    name = StrData(ptCount=1, pt=[StrVal(idx=0, v=race.columns[index].name)])
    heading = f"{quote_sheetname(race.title)}!${get_column_letter(index + 1)}$1"
    series = Series(
        idx=index - 1,
        order=index - 1,
        tx=SeriesLabel(strRef=StrRef(heading, strCache=name)),
        cat=AxDataSource(numRef=_column(race, 0)),
        val=NumDataSource(numRef=_column(race, index)),
        spPr=_line(color, 4.5 - 3.25 * thinness),
        smooth=False,
    )
    series.marker = Marker(size=round(12 - 7 * thinness), spPr=_line(color, 0.5, solidFill=color))
    series.marker.symbol = symbol if len(race.rows) <= _MARKED_WEEKS else "none"  # type: ignore[assignment]
    return series


def _column(race: Table, index: int) -> NumRef:
    letter, values = get_column_letter(index + 1), [row[index] for row in race.rows]
    cache = NumData("0", len(values), [NumVal(idx=place, v=value) for place, value in enumerate(values)])
    return NumRef(f"{quote_sheetname(race.title)}!${letter}$2:${letter}${len(values) + 1}", cache)


def _line(color: str, points: float, solidFill: str | None = None) -> GraphicalProperties:
    return GraphicalProperties(
        solidFill=solidFill, ln=LineProperties(solidFill=color, w=round(points * _POINT))
    )


def _letters(size: int, color: str) -> CharacterProperties:
    return CharacterProperties(sz=size * 100, b=color == INK, solidFill=color, latin=Font(typeface=FONT))


def _type(size: int) -> RichText:
    return RichText(p=[Paragraph(pPr=ParagraphProperties(defRPr=_letters(size, SOFT)), r=[])])


def _title(text: str, size: int, color: str) -> Title:
    run = RegularTextRun(rPr=_letters(size, color), t=text)
    return Title(tx=Text(rich=RichText(p=[Paragraph(r=[run])])), overlay=False)
