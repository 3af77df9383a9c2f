"""A table that was dropped on the page, read as a deck before anything is saved."""

from pathlib import Path
from typing import NamedTuple

from huddle.app.upload import Upload
from huddle.errors import HuddleError
from huddle.files import sheets
from huddle.files.columns import IGNORE, Answers, ReadLog, Role, heading_key, quoted
from huddle.files.safe import stamp
from huddle.files.yamlnodes import Reader
from huddle.games.huddle.deck import rankings
from huddle.games.huddle.deck.load import DeckSource, read_deck
from huddle.games.huddle.deck.table import PLAYER_ROLES, TableDocument

TABLE_SUFFIXES = (*sheets.SUFFIXES, ".json")
# The role that was last given says which kind of table it is.
RATINGS = ("stars", rankings.RANK, rankings.POINTS)


class Trial(NamedTuple):
    """How a table was read, with the deck that it gives or the reason that it gives none."""

    read_log: ReadLog
    source: DeckSource | None = None
    error: HuddleError | None = None


class TableUpload(Upload):
    """A spreadsheet of players, or rankings, shown as a deck before anything is saved."""

    def __init__(self, own: Path | None = None) -> None:
        super().__init__(own)
        self._tried: tuple[object, Trial] = None, Trial(ReadLog())

    def take(self, data: bytes, name: str) -> None:
        if not name.lower().endswith(TABLE_SUFFIXES):
            raise HuddleError(f"{quoted(name)} is no table; drop a CSV or JSON file, or a workbook.")
        super().take(data, name)

    def trial(self) -> Trial:
        """Read the upload as a table of players, or else as rankings. The result is cached."""
        with self.lock:
            state = self.answers.pairs, [stamp(file) for file in self.files]
            if self._tried[0] != state:
                self._tried = state, self._as_table() or self._as_rankings()
            return self._tried[1]

    def _answers_for(self, roles: list[Role]) -> Answers:
        """Return the user's answers, without those for column roles that are not among `roles`."""
        known = {heading_key(name) for name in (IGNORE, *(role.name for role in roles))}
        return Answers(
            (name, value)
            for name, value in self.answers.pairs
            if name != "column" or heading_key(value.partition("=")[0]) in known
        )

    def _as_table(self) -> Trial | None:
        """Try the upload as a table of players. None unless it is one table with a column of stars."""
        roles = [role for said in self.answers.all("column") if (role := said.partition("=")[0]) in RATINGS]
        if len(self.files) > 1 or (roles and roles[-1] != "stars"):
            return None
        path, reader, read_log = self.files[0], Reader(), ReadLog()
        try:
            table = TableDocument(reader, path, self._answers_for(PLAYER_ROLES), read_log)
            source = read_deck(reader, [table.node], path)
            reader.check()
        except HuddleError as error:
            has_stars = any("stars" in table.used for table in read_log.tables)
            return Trial(read_log, error=error) if has_stars else None
        read_log.notes += map(str, table.doubts)
        return Trial(read_log, source)

    def _as_rankings(self) -> Trial:
        read_log, answers = ReadLog(), self._answers_for([*rankings.ROLES])
        try:
            return Trial(read_log, DeckSource(rankings.deck_from_rankings(self.files, answers, read_log)))
        except HuddleError as error:
            return Trial(read_log, error=error)
