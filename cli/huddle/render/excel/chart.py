"""The season as a native chart. It carries its values, for previews that do not work out references."""

from openpyxl.chart import BarChart, LineChart, data_source
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.legend import Legend
from openpyxl.chart.marker import Marker
from openpyxl.chart.series import Series, SeriesLabel
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText, Text
from openpyxl.chart.title import Title
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.text import CharacterProperties, Font, Paragraph, ParagraphProperties, RegularTextRun
from openpyxl.utils import get_column_letter, quote_sheetname

from huddle.render.excel.sheet import FONT, INK, RULE, SOFT
from huddle.reports.table import Table

# The first eight can be told apart with the common kinds of colour blindness.
_COLORS = (
    *("0072B2", "E69F00", "009E73", "CC79A7", "D55E00", "56B4E9", "0F1A2B", "8C8C8C"),
    *("6B3FA0", "B8C400", "8C564B", "00BFC4", "A6123B", "9FD8A5", "F4B6C2", "44546A"),
)
_POINT = 12700  # in the drawing's units
_MOST_BARS = 100
_FIRST_ROW = 3  # below the header and week 0


def race_chart(race: Table) -> BarChart | LineChart:
    """A bar chart, since level records hide each other's lines; a line chart if there are too many bars."""
    sides = len(race.columns) - 1
    bars = sides * (len(race.rows) - 1) <= _MOST_BARS
    chart = BarChart(gapWidth=90, overlap=-8) if bars else LineChart()
    chart.roundedCorners = chart.varyColors = False
    chart.title = _title("Wins so far, week by week")
    chart.legend = Legend(legendPos="b", overlay=False, txPr=_type(11))
    chart.graphical_properties = _line(RULE, 0.75, "FFFFFF")
    chart.series = [_series(race, index, bars) for index in range(1, sides + 1)]
    for axis in (chart.x_axis, chart.y_axis):
        axis.delete, axis.txPr, axis.spPr = False, _type(10), _line(RULE, 0.75)
    most = max(int(wins or 0) for wins in race.rows[-1][1:])
    chart.x_axis.axPos = "b"
    chart.x_axis.numFmt = data_source.NumFmt('"Week "0' if bars else "0", sourceLinked=False)
    chart.y_axis.scaling.min, chart.y_axis.scaling.max = 0, max(most, 1)
    chart.y_axis.majorUnit, chart.y_axis.majorGridlines = 1 + most // 12, ChartLines(spPr=_line(RULE, 0.5))
    return chart


def _series(race: Table, index: int, bars: bool) -> Series:
    color = _COLORS[(index - 1) % len(_COLORS)]
    name = data_source.StrData(ptCount=1, pt=[data_source.StrVal(idx=0, v=race.columns[index].name)])
    heading = f"{quote_sheetname(race.title)}!${get_column_letter(index + 1)}$1"
    return Series(
        idx=index - 1,
        order=index - 1,
        tx=SeriesLabel(strRef=data_source.StrRef(heading, strCache=name)),
        cat=data_source.AxDataSource(numRef=_column(race, 0)),
        val=data_source.NumDataSource(numRef=_column(race, index)),
        spPr=_line(color, 0.5, color) if bars else _line(color, 2.25),
        marker=Marker(symbol="none"),
        smooth=False,
    )


def _column(race: Table, index: int) -> data_source.NumRef:
    letter = get_column_letter(index + 1)
    values = [data_source.NumVal(idx=place, v=row[index]) for place, row in enumerate(race.rows[1:])]
    cells = f"{quote_sheetname(race.title)}!${letter}${_FIRST_ROW}:${letter}${len(race.rows) + 1}"
    return data_source.NumRef(cells, data_source.NumData("0", len(values), values))


def _line(color: str, points: float, fill: str | None = None) -> GraphicalProperties:
    return GraphicalProperties(solidFill=fill, ln=LineProperties(solidFill=color, w=round(points * _POINT)))


def _letters(size: int, color: str) -> CharacterProperties:
    return CharacterProperties(sz=size * 100, b=color == INK, solidFill=color, latin=Font(typeface=FONT))


def _type(size: int) -> RichText:
    return RichText(p=[Paragraph(pPr=ParagraphProperties(defRPr=_letters(size, SOFT)), r=[])])


def _title(text: str) -> Title:
    run = RegularTextRun(rPr=_letters(14, INK), t=text)
    return Title(tx=Text(rich=RichText(p=[Paragraph(r=[run])])), overlay=False)
