"""A deck on trial, made from a spreadsheet or from rankings. Nothing is saved until the user says so."""

import os
import tempfile
import threading
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from huddle import limits
from huddle.decks.previews import DeckPreviews, PreviewCache, digest
from huddle.decks.tasks import import_rankings
from huddle.errors import HuddleError
from huddle.files import tables
from huddle.files.columns import IGNORE, ColumnChoice, ColumnReading, UnclearColumns
from huddle.files.safe import file_stem, write_file
from huddle.files.sidecar import stamp
from huddle.files.yamlnodes import Reader
from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.deck.files.load import deck_from_parts
from huddle.games.huddle.deck.files.parts import read_parts
from huddle.games.huddle.deck.files.rankings.headings import ROLES
from huddle.games.huddle.deck.files.table import NoPlayerTable, table_document
from huddle.games.huddle.deck.rankings import ImportOptions
from huddle.words import listed, shortened

SUFFIXES = (*tables.SUFFIXES, ".json")
LABELS = {  # of the roles that a column can be given
    IGNORE: "Not used",
    "name": "Name",
    "team": "Team",
    "position": "Position",
    "stars": "Stars, 1 to 5",
    "rank": "Rank",
    "points": "Points",
    "text": "Line of flavour",
    "first name": "First name",
    "week": "Week",
    "copies": "Copies",
    "number": "Shirt number",
    "color": "Team colour",
    "nickname": "Team nickname",
}
_SHARED = ("name", "team", "position")
_MOST_LINES = 12


class Trial(NamedTuple):
    source: DeckSource | None = None
    readings: list[ColumnReading] = []  # noqa: RUF012
    ranked: bool = True  # its stars are dealt, not read
    notes: list[str] = []  # noqa: RUF012
    troubles: list[str] = []  # noqa: RUF012  # what keeps it from being a deck
    remedies: tuple[ColumnChoice, ...] = ()  # any one of which settles a doubt


class Importing:
    """Uploads wait in a temporary folder. A spreadsheet of the user's own is read where it is."""

    def __init__(self, cache: PreviewCache, own: Path | None = None) -> None:
        self.cache, self.own, self.files = cache, own, [own] if own else []
        self.options, self.lock = ImportOptions(), threading.RLock()
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._tried = "", Trial()

    def take(self, data: bytes, name: str) -> None:
        """The stem of its name is kept, as it may say which position the file lists."""
        given = PureWindowsPath(name)
        if given.suffix.lower() not in SUFFIXES:
            raise HuddleError(f"{shortened(given.name)} is no table; drop a CSV or JSON file, or a workbook.")
        with self.lock:
            held = len(data) + sum(file.stat().st_size for file in self.files)
            if len(self.files) >= limits.RANKINGS_FILES or held > limits.RANKINGS_BYTES:
                most = f"{limits.RANKINGS_FILES} files, or {limits.RANKINGS_BYTES // limits.MIB} MiB in all"
                raise HuddleError(f"That is more than the limit of {most}.")
            self._folder = self._folder or tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            file = Path(self._folder.name, str(len(self.files)), file_stem(given.stem) + given.suffix.lower())
            write_file(file, data)
            self.files.append(file)

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()

    def choose(self, field: str, value: str) -> None:
        """`column:LABEL` is given a role; any other field is one of ImportOptions."""
        with self.lock:
            if field.startswith("column:"):
                self.options = self.options._replace(columns=self._with_role(field.partition(":")[2], value))
            elif field == "teams":
                self.options = self.options._replace(teams=value)
            elif field == "position":
                self.options = self.options._replace(position=value or None)

    def _with_role(self, label: str, role: str) -> list[ColumnChoice]:
        chosen = list(self.options.columns)
        if role in (
            "stars",
            "rank",
            "points",
        ):  # it may change the reader, which should see what this one saw
            shown = [(c.role, c.label) for reading in self.trial().readings[:1] for c in reading.columns]
            carried = [pair for pair in shown if pair[0] in _SHARED and pair not in chosen]
            chosen += carried + [(IGNORE, other) for was, other in shown if was == "stars" != role]
            if role != "stars":
                self.options = self.options._replace(by=role)
        elif (self.options.by, label) in chosen:
            self.options = self.options._replace(by=None)
        kept = [pair for pair in chosen if pair[1] != label and (pair[0] != role or role == IGNORE)]
        return [*kept, (role, label)]

    def version(self) -> str:
        return digest(self.options, self.files, [stamp(file) for file in self.files])

    def trial(self) -> Trial:
        with self.lock:
            if self._tried[0] != (version := self.version()):
                self._tried = version, self._as_table() or self._as_rankings()
            return self._tried[1]

    def showing(self) -> DeckPreviews | None:
        return (source := self.trial().source) and DeckPreviews(source, self.cache)

    def _as_table(self) -> Trial | None:
        """None unless it is one table with a column of stars."""
        path, reader, readings = self.files[0], Reader(), []
        if len(self.files) > 1 or path.suffix == ".json" or (stamp(path) or (0, 0))[1] > limits.FILE_BYTES:
            return None
        choices = [(IGNORE if r in ROLES and r not in _SHARED else r, c) for r, c in self.options.columns]
        try:
            table = table_document(reader, path, choices)
            readings = table.readings
            source = deck_from_parts(reader, read_parts(reader, [table.node]), path)
            reader.check()
        except HuddleError as error:
            if isinstance(error, NoPlayerTable) or (not readings and not self._as_rankings().troubles):
                return None
            return Trial(None, readings, False, troubles=self._lines(str(error).splitlines()))
        return Trial(source, readings, False, self._lines(table.doubts))

    def _as_rankings(self) -> Trial:
        choices = [(role if role in ROLES else IGNORE, label) for role, label in self.options.columns]
        try:
            made = import_rankings(self.files, None, self.options._replace(columns=choices))
        except UnclearColumns as unclear:
            troubles = self._lines([unclear.reason])
            return Trial(None, self._shown([unclear.reading]), troubles=troubles, remedies=unclear.choices)
        except HuddleError as error:
            readings = self._shown(self._tried[1].readings)
            return Trial(None, readings, troubles=self._lines(str(error).splitlines()))
        notes = self._lines(made.warnings) + self._lines(made.notes[1:], 2 * _MOST_LINES)
        return Trial(DeckSource(made.deck), self._shown(made.readings), True, notes)

    def _shown(self, readings: list[ColumnReading]) -> list[ColumnReading]:
        """One for each different header, with the roles that the user gave."""
        given = {label: "" if role == IGNORE else role for role, label in self.options.columns}
        different = {tuple(column.label for column in each.columns): each for each in reversed(readings)}
        return [
            each._replace(columns=tuple(c._replace(role=given.get(c.label, c.role)) for c in each.columns))
            for each in reversed(different.values())
        ][:_MOST_LINES]

    def _lines(self, said: Iterable[object], most: int = _MOST_LINES) -> list[str]:
        lines = [str(line) for line in said]
        for folder in {file.parent for file in self.files} - {Path()}:
            lines = [line.replace(f"{folder}{os.sep}", "") for line in lines]
        return lines[:most] + [f"And {len(lines) - most} more."] * (len(lines) > most)

    @property
    def names(self) -> str:
        return shortened(listed(file.name for file in self.files), 80)
