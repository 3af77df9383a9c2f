"""Telling a season file from a results table."""

import re
from pathlib import Path

from huddle.errors import Fault, HuddleError
from huddle.files import workbooks
from huddle.files.seasons.exported import own_workbook
from huddle.files.seasons.found import TableOptions
from huddle.files.seasons.plan import Source
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.table import ResultsTable
from huddle.files.sheets import sheets_of
from huddle.files.text import decode, read_bytes
from huddle.files.yamlnodes import Reader, parse_yaml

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
    if not data.startswith(workbooks.STARTS) and suffix not in (".csv", ".tsv"):
        text = decode(data, path, encoding).text
        if text.startswith('{"format":'):
            raise HuddleError(
                f"{path} is a ledger; to copy its season, import what 'ledger dump' makes of it."
            )
        is_list = text.lstrip().startswith("[")
        if not is_list and (suffix in (".yaml", ".yml", ".json") or _SEASON_KEY.search(text)):
            return text_source(text, path)
    sheets = sheets_of(data, path, encoding)
    return own_workbook(sheets, path) or ResultsTable(Reader(), sheets, path, options)


def text_source(text: str, path: Path) -> Source:
    return SeasonFile(Reader(), parse_yaml(text, str(path)), path)
