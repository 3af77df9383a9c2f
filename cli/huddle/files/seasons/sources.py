"""Telling a season file from a results table."""

from pathlib import Path

from huddle.files.seasons.plan import Source
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.text import read_text
from huddle.files.yamlnodes import Reader, parse_yaml


def open_source(path: Path) -> Source:
    return text_source(read_text(path), path)


def text_source(text: str, path: Path) -> Source:
    return SeasonFile(Reader(), parse_yaml(text, str(path)), path)
