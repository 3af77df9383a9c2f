"""What openpyxl cannot write, added to the parts of its file: text boxes, and formulas' results."""

import re
from html import escape

from huddle.render.excel.book import FONT, SOFT, Book, TextBox, tint, writable
from huddle.reports.table import Cell

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_DRAWING = '<wsDr xmlns="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing"></wsDr>'
_LINKS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"></Relationships>'
)
_FORMULA = re.compile(r'<c r="(\w+)"([^>]*)>(<f>[^<]*</f>)<v ?(?:/>|></v>)')


def complete(parts: dict[str, bytes], book: Book) -> None:
    for number, title in enumerate(book.sheetnames, 1):
        if title in book.results:
            name = f"xl/worksheets/sheet{number}.xml"
            parts[name] = _with_results(parts[name].decode(), book.results[title]).encode()
        if title in book.text_boxes:
            _insert(parts, _drawing_of(parts, number), "</wsDr>", _shape(book.text_boxes[title], book.accent))


def _with_results(sheet: str, results: dict[str, Cell]) -> str:
    def filled(found: re.Match[str]) -> str:
        result = results.get(found[1])
        kind = "" if isinstance(result, int | float) else ' t="str"'
        text = escape(writable("" if result is None else str(result)), quote=False)
        return f'<c r="{found[1]}"{found[2]}{kind}>{found[3]}<v>{text}</v>'

    return _FORMULA.sub(filled, sheet)


def _insert(parts: dict[str, bytes], name: str, before: str, xml: str) -> None:
    text = parts[name].decode()
    found = re.search(before, text)
    assert found, f"{name} has no {before}"
    parts[name] = (text[: found.start()] + xml + text[found.start() :]).encode()


def _drawing_of(parts: dict[str, bytes], sheet: int) -> str:
    """The name of a sheet's drawing, which is added if it has none."""
    links = f"xl/worksheets/_rels/sheet{sheet}.xml.rels"
    if found := re.search(rb"xl/drawings/\w+\.xml", parts.setdefault(links, _LINKS.encode())):
        return found[0].decode()
    parts[name := f"xl/drawings/notes{sheet}.xml"] = _DRAWING.encode()
    link = f'<Relationship Id="notes" Type="{_OFFICE}/drawing" Target="/{name}"/>'
    _insert(parts, links, "</Relationships>", link)
    use = f'<drawing xmlns:r="{_OFFICE}" r:id="notes"/>'
    _insert(parts, f"xl/worksheets/sheet{sheet}.xml", "<legacyDrawing|<tableParts|</worksheet>", use)
    kind = "application/vnd.openxmlformats-officedocument.drawing+xml"
    _insert(parts, "[Content_Types].xml", "</Types>", f'<Override PartName="/{name}" ContentType="{kind}"/>')
    return name


def _shape(box: TextBox, accent: str) -> str:
    letters = f'<a:solidFill><a:srgbClr val="{SOFT}"/></a:solidFill><a:latin typeface="{FONT}"/>'
    paragraphs = "".join(
        '<a:p><a:pPr><a:spcBef><a:spcPts val="200"/></a:spcBef></a:pPr>'
        f'<a:r><a:rPr lang="en-US" sz="1000">{letters}</a:rPr><a:t>{escape(writable(line))}</a:t></a:r></a:p>'
        for line in box.lines
    )
    corners = "".join(
        f"<{tag}><col>{column}</col><colOff>0</colOff><row>{row}</row><rowOff>0</rowOff></{tag}>"
        for tag, (row, column) in (("from", box.start), ("to", box.end))
    )
    return (
        '<twoCellAnchor editAs="oneCell" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">'
        f'{corners}<sp><nvSpPr><cNvPr id="1000" name="Notes"/><cNvSpPr txBox="1"/></nvSpPr><spPr>'
        f'<a:prstGeom prst="rect"/><a:solidFill><a:srgbClr val="{tint(accent, 0.12)}"/></a:solidFill></spPr>'
        f'<txBody><a:bodyPr wrap="square" anchor="ctr"/>{paragraphs}</txBody></sp>'
        "<clientData/></twoCellAnchor>"
    )
