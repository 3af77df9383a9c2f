"""Telling a season file from a results table."""

import re
from pathlib import Path

from huddle.errors import HuddleError
from huddle.files import tables
from huddle.files.seasons.plan import Source
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.table import ResultsTable
from huddle.files.text import decoded, read_bytes
from huddle.files.yamlnodes import Reader, parse_yaml

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEASON_KEY = re.compile(r"""(?im)^[ {"']*(managers|teams|weeks|draft)["']?[ ]*:""")


def open_source(path: Path) -> Source:
    """The name decides where it is plain, and else the content: Notepad adds .txt to anything."""
    data, suffix = read_bytes(path), path.suffix.lower()
    if not data.startswith(_WORKBOOKS) and suffix not in (".csv", ".tsv"):
        text = decoded(data, path)
        if text.startswith('{"format":'):
            raise HuddleError(
                f"{path} is a ledger; to copy its season, import what 'ledger dump' makes of it."
            )
        if suffix in (".yaml", ".yml", ".json") or _SEASON_KEY.search(text):
            return text_source(text, path)
    return ResultsTable(Reader(), tables.sheets_of(data, path), path)


def text_source(text: str, path: Path) -> Source:
    return SeasonFile(Reader(), parse_yaml(text, str(path)), path)
