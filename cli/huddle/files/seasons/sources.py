"""Telling a season file from a results table."""

import io
import re
from pathlib import Path

from huddle.errors import Fault, HuddleError
from huddle.files import jsontables, tables
from huddle.files.seasons import fillin
from huddle.files.seasons.found import TableOptions
from huddle.files.seasons.plan import Source
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.table import ResultsTable
from huddle.files.sheets import Sheet, TableLimits, whole, within_limits
from huddle.files.text import decoded, in_bulk, read_bytes
from huddle.files.yamlnodes import Reader, parse_yaml

_FORMULAS = "Workings"
_SEASON_KEY = re.compile(r"""(?im)^[ {"']*(managers|teams|weeks|draft)["']?[ ]*:""")


def open_source(
    path: Path,
    options: TableOptions,
    encoding: str | None = None,
    notes: list[Fault] | None = None,
) -> Source:
    """The name decides where it is plain, and else the content: Notepad adds .txt to anything.

    A guess at a season file's encoding is added to `notes`.
    """
    data, suffix = read_bytes(path), path.suffix.lower()
    if not data.startswith(tables.WORKBOOK_STARTS) and suffix not in (".csv", ".tsv"):
        text = decoded(data, path, encoding, notes)
        if text.startswith('{"format":'):
            raise HuddleError(
                f"{path} is a ledger; to copy its season, import what 'ledger dump' makes of it."
            )
        if text.lstrip().startswith("[") and jsontables.STARTS.match(text):  # a list of games
            streams = within_limits(jsontables.json_sheets(text, path), TableLimits())
            return ResultsTable(Reader(), whole(streams), path, options)
        if suffix in (".yaml", ".yml", ".json") or _SEASON_KEY.search(text):
            return text_source(text, path)
    return ResultsTable(Reader(), _sheets(data, path, encoding), path, options)


@in_bulk()
def _sheets(data: bytes, path: Path, encoding: str | None) -> dict[str, Sheet]:
    """Without the fill-in workbook's formulas, which are many and hold nothing that was typed."""
    streams = list(tables.stream_sheets(io.BytesIO(data), path, TableLimits(), encoding))
    is_ours = {fillin.RESULTS, fillin.LEAGUE} <= {each.name for each in streams}
    return whole(each for each in streams if not (is_ours and each.name == _FORMULAS))


def text_source(text: str, path: Path) -> Source:
    return SeasonFile(Reader(), parse_yaml(text, str(path)), path)
