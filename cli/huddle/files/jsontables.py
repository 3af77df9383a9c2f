"""The lists of records in a JSON file, each as a sheet whose headings are the records' keys."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from huddle.errors import BadFile, Fault, Place
from huddle.files.sheets import SheetRow, SheetStream, cell_value, trimmed

STARTS = re.compile(r'\s*(\{\s*["}]|\[\s*([\[{]|\]\s*$))')

_DEPTH = 4  # to which lists are looked for, and keys within keys
_SPACE = re.compile(r"\s*")


def json_sheets(text: str, path: Path) -> Iterator[SheetStream]:
    """A row's line is its number in its list. The file may also have a record on each line."""
    lists = list(_lists(_parsed(text, path), path.stem, _DEPTH))
    for name, records in lists:
        place = Place(f"{path}[{name}]" if len(lists) > 1 else str(path))
        yield SheetStream(name, place, _rows(records, place))


def _parsed(text: str, path: Path) -> object:
    decoder, values, at = json.JSONDecoder(parse_int=str, parse_constant=lambda _: None), [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        problem = "This line is not valid JSON; download the file again, or look for a stray comma or quote."
        raise BadFile([Fault(Place(str(path), error.lineno), problem)]) from None
    except RecursionError:
        raise BadFile([Fault(Place(str(path)), "The JSON is nested too deeply to be a table.")]) from None
    return values[0] if len(values) == 1 else values


def _lists(value: object, name: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(value, list):
        if records := [item for item in value if isinstance(item, dict | list)]:
            yield name, records
    elif isinstance(value, dict) and all(isinstance(value.get(key), list) for key in ("columns", "data")):
        rows = value["data"]  # as pandas also has it, with the headings apart
        yield from _lists([value["columns"], *rows] if rows and isinstance(rows[0], list) else rows, name, 0)
    elif isinstance(value, dict) and depth:
        inner = list(value.values())
        if len(inner) > 1 and all(isinstance(item, dict) and item for item in inner):
            if all(
                key.isdecimal() for item in inner for key in item
            ):  # a column to each key, as pandas has it
                yield name, [{key: value[key].get(row) for key in value} for row in inner[0]]
                return
            if inner[0].keys() & inner[-1].keys() and any(isinstance(v, str) for v in inner[0].values()):
                yield name, [{"key": key, **item} for key, item in value.items()]
                return
        for key, item in value.items():
            yield from _lists(item, key, depth - 1)


def _rows(records: list[Any], place: Place) -> Iterator[SheetRow]:
    keyed = [record for record in records if isinstance(record, dict)]
    if headings := list(dict.fromkeys(key for record in keyed for key, _ in _flat(record, "", _DEPTH))):
        yield SheetRow(place, trimmed(map(_text, headings)))
    for number, record in enumerate(records, 1):
        values = map(dict(_flat(record, "", _DEPTH)).get, headings) if isinstance(record, dict) else record
        yield SheetRow(Place(place.file, number), trimmed(map(_text, values)))


def _flat(record: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, object]]:
    """`{"team": {"code": "MIA"}}` has the key `team.code`."""
    for key, value in record.items():
        if not isinstance(value, dict):
            yield prefix + key, value
        elif depth:
            yield from _flat(value, f"{prefix}{key}.", depth - 1)


def _text(value: object) -> str:
    if isinstance(value, list):
        return "/".join(item for item in value if isinstance(item, str))
    text = "" if value is None or isinstance(value, dict) else str(cell_value(value))
    return (
        text if text.isascii() else text.encode(errors="replace").decode()
    )  # JSON can spell half a character
