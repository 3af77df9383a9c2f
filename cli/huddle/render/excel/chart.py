"""The season as native charts. They carry their values, for previews that do not work out references."""

from collections.abc import Sequence

from openpyxl.chart import BarChart, LineChart, data_source
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.legend import Legend
from openpyxl.chart.marker import Marker
from openpyxl.chart.series import Series, SeriesLabel
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText, Text
from openpyxl.chart.title import Title
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.drawing.text import CharacterProperties, Font, Paragraph, ParagraphProperties, RegularTextRun
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.worksheet import Worksheet

from huddle.render.excel.book import FONT, INK, RULE, SOFT, WHITE, Book, put, writable
from huddle.reports.table import Table

_POINT = 12700  # in the drawing's units
_MOST_BARS, _MOST_IN_A_KEY = 100, 6
_APART = 0.022  # between lines that would lie on one another, as a share of the chart's height


def wins_chart(race: Table, colors: Sequence[str]) -> BarChart | LineChart:
    """The Race sheet as bars, since level records hide each other's lines; as lines if there are too many."""
    bars = len(colors) * (len(race.rows) - 1) <= _MOST_BARS
    chart = BarChart(gapWidth=90, overlap=-8) if bars else LineChart()
    chart.series = [_series(race, n, color, bars, 1) for n, color in enumerate(colors, 1)]
    _frame(chart, race, '"Week "0' if bars else "0")
    chart.title = _title("Wins so far, week by week")
    return chart


def lines_chart(book: Book, race: Table, colors: Sequence[str]) -> LineChart:
    """The race as lines, set a little apart so that each shows. Their heights go on a hidden sheet."""
    sides, most = len(colors), _most(race)
    apart = min(_APART * most, 0.5 / sides)
    rows = [
        (
            week,
            *(
                round(int(won or 0) + ((sides - 1) / 2 - n) * apart * bool(won), 3)
                for n, won in enumerate(wins)
            ),
        )
        for week, *wins in race.rows
    ]
    drawn = Table("Chart Data", race.columns, rows)
    sheet = book.create_sheet(drawn.title)
    sheet.sheet_state = "hidden"
    for row, cells in enumerate([[column.name for column in race.columns], *rows], 1):
        for column, cell in enumerate(cells, 1):
            put(sheet, row, column, cell)
    chart = LineChart()
    chart.series = [_series(drawn, n, color, False, 0) for n, color in enumerate(colors, 1)]
    _frame(chart, race, '"Week "0;;"Start"' if len(rows) <= 7 else "0")
    chart.legend = chart.legend if sides <= _MOST_IN_A_KEY else None
    chart.y_axis.scaling.max, chart.y_axis.crossBetween = most + 0.3, "midCat"
    return chart


def place(
    sheet: Worksheet, chart: BarChart | LineChart, start: tuple[int, int], end: tuple[int, int]
) -> None:
    """Between two corners, each a row and a column from 0."""
    corners = (AnchorMarker(row=row, col=column) for row, column in (start, end))
    chart.anchor = TwoCellAnchor("oneCell", *corners)
    sheet.add_chart(chart)


def _most(race: Table) -> int:
    return max(1, *(int(wins or 0) for wins in race.rows[-1][1:]))


def _frame(chart: BarChart | LineChart, race: Table, weeks: str) -> None:
    chart.roundedCorners = chart.varyColors = False
    chart.legend = Legend(legendPos="b", overlay=False, txPr=_type(10))
    chart.graphical_properties = _line(RULE, 0.75, WHITE)
    for axis in (chart.x_axis, chart.y_axis):
        axis.delete, axis.txPr, axis.spPr = False, _type(10), _line(RULE, 0.75)
    most = _most(race)
    chart.x_axis.axPos, chart.x_axis.numFmt = "b", data_source.NumFmt(weeks, sourceLinked=False)
    chart.y_axis.scaling.min, chart.y_axis.scaling.max = 0, most
    chart.y_axis.majorUnit, chart.y_axis.majorGridlines = 1 + most // 12, ChartLines(spPr=_line(RULE, 0.5))


def _series(race: Table, index: int, color: str, bars: bool, from_week: int) -> Series:
    name = data_source.StrData(
        ptCount=1, pt=[data_source.StrVal(idx=0, v=writable(race.columns[index].name))]
    )
    heading = f"{quote_sheetname(race.title)}!${get_column_letter(index + 1)}$1"
    return Series(
        idx=index - 1,
        order=index - 1,
        tx=SeriesLabel(strRef=data_source.StrRef(heading, strCache=name)),
        cat=data_source.AxDataSource(numRef=_column(race, 0, from_week)),
        val=data_source.NumDataSource(numRef=_column(race, index, from_week)),
        spPr=_line(color, 0.5, color) if bars else _line(color, 2.25),
        marker=Marker(symbol="none"),
        smooth=False,
    )


def _column(race: Table, index: int, from_week: int) -> data_source.NumRef:
    letter = get_column_letter(index + 1)
    values = [data_source.NumVal(idx=place, v=row[index]) for place, row in enumerate(race.rows[from_week:])]
    cells = f"{quote_sheetname(race.title)}!${letter}${from_week + 2}:${letter}${len(race.rows) + 1}"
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
