"""A deck on trial, made from a spreadsheet of players or from rankings."""

from pathlib import Path
from typing import NamedTuple

from huddle.app.upload import Upload
from huddle.decks.previews import DeckPreviews
from huddle.errors import HuddleError
from huddle.files import sheets
from huddle.files.columns import IGNORE, Account, Answers, Role, heading_key, quoted
from huddle.files.safe import stamp
from huddle.files.yamlnodes import Reader
from huddle.games.huddle.deck import ranking_files
from huddle.games.huddle.deck.keys import read_parts
from huddle.games.huddle.deck.load import DeckSource, deck_from_parts
from huddle.games.huddle.deck.rankings import deck_from_rankings
from huddle.games.huddle.deck.table import PLAYER_ROLES, table_document

SUFFIXES = (*sheets.SUFFIXES, ".json")
RATINGS = (
    "stars",
    ranking_files.RANK,
    ranking_files.POINTS,
)  # the role that was last given says which kind of table it is


class Trial(NamedTuple):
    account: Account
    source: DeckSource | None = None
    error: HuddleError | None = None


class Importing(Upload):
    def __init__(self, own: Path | None = None) -> None:
        super().__init__(own)
        self._tried: tuple[object, Trial] = None, Trial(Account())

    def take(self, data: bytes, name: str) -> None:
        if not name.lower().endswith(SUFFIXES):
            raise HuddleError(f"{quoted(name)} is no table; drop a CSV or JSON file, or a workbook.")
        super().take(data, name)

    def trial(self) -> Trial:
        with self.lock:
            if self._tried[0] != (state := (self.answers.pairs, [stamp(file) for file in self.files])):
                self._tried = state, self._as_table() or self._as_rankings()
            return self._tried[1]

    def showing(self) -> DeckPreviews | None:
        return (source := self.trial().source) and DeckPreviews(source)

    def _answers_for(self, roles: list[Role]) -> Answers:
        """Without those about a role that only the other kind of table has."""
        known = {heading_key(name) for name in (IGNORE, *(role.name for role in roles))}
        return Answers(
            (name, value)
            for name, value in self.answers.pairs
            if name != "column" or heading_key(value.partition("=")[0]) in known
        )

    def _as_table(self) -> Trial | None:
        """None unless it is one table with a column of stars."""
        roles = [role for said in self.answers.all("column") if (role := said.partition("=")[0]) in RATINGS]
        if len(self.files) > 1 or roles[-1:] not in ([], ["stars"]):
            return None
        path, reader, account = self.files[0], Reader(), Account()
        try:
            table = table_document(
                reader, path, self.answers.last("encoding"), self._answers_for(PLAYER_ROLES), account
            )
            source = deck_from_parts(reader, read_parts(reader, [table.node]), path)
            reader.check()
        except HuddleError as error:
            return (
                Trial(account, error=error)
                if any("stars" in table.used for table in account.tables)
                else None
            )
        account.notes += map(str, table.doubts)
        return Trial(account, source)

    def _as_rankings(self) -> Trial:
        account = Account()
        try:
            return Trial(
                account,
                DeckSource(
                    deck_from_rankings(self.files, self._answers_for([*ranking_files.ROLES]), account)
                ),
            )
        except HuddleError as error:
            return Trial(account, error=error)
