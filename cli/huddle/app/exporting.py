"""Exports of a ledger: workbooks, an HTML page, the standings as CSV, chat text and the season file."""

from pathlib import Path
from typing import Any

from huddle.app import OUTPUT
from huddle.app.league import view_of
from huddle.errors import HuddleError
from huddle.files import outputs
from huddle.games import game_named
from huddle.league.ledger import Ledger
from huddle.league.parse import week_of
from huddle.reports import recap
from huddle.reports.league import league_name, sheets, with_finishes
from huddle.words import listed


def target(output: str | None, name: str, suffixes: tuple[str, ...]) -> Path:
    """Choose the path to write. `output` may be a folder or lack a suffix; `suffixes[0]` is the default."""
    path = OUTPUT if output is None else Path(output)
    if output is None or output.endswith(("/", "\\")) or path.is_dir():
        return path / f"{name}{suffixes[0]}"
    if path.suffix and path.suffix.lower() not in suffixes:
        raise HuddleError(f"Cannot write {path}: the name must end in {listed(suffixes, 'or')}.")
    return path if path.suffix else path.with_suffix(suffixes[0])


def exported(ledger: Ledger[Any], suffix: str) -> bytes:
    """The season as a workbook (.xlsx) or a page (.html), or its standings (.csv)."""
    view, season = view_of(ledger), ledger.season
    if suffix == ".html":
        from huddle.render.html import recap_file

        return recap_file(recap.Recap(view, season))
    from huddle.files.seasons.fillin import hidden_sheets
    from huddle.render.excel.league import league_workbook, table_csv

    if suffix == ".csv":
        return table_csv(with_finishes(view.standings(season), season))
    standings, *others = sheets(view, ledger)
    hidden = hidden_sheets(ledger, game_named(ledger.game.name).season_format())
    return league_workbook(recap.Recap(view, season), [with_finishes(standings, season), *others], hidden)


def fill_in(ledger: Ledger[Any]) -> bytes:
    """The workbook to type the scores into."""
    from huddle.files.seasons.fillin import hidden_sheets, results
    from huddle.render.excel.book import Book
    from huddle.render.excel.fillin import add_fill_in

    form = game_named(ledger.game.name).season_format()
    book = Book(league_name(ledger.season, ledger.game.title), "", view_of(ledger).colors)
    add_fill_in(book, ledger.season, results(ledger, tuple(form.parts)), tuple(form.parts))
    return book.as_bytes(hidden_sheets(ledger, form))


def save(ledger: Ledger[Any], path: Path, data: bytes) -> Path:
    """Write `data`, under another name if `path` holds a file that is not ours. Returns the path used."""
    return outputs.save(path, data, outputs.Owner(ledger.game.name, ledger.setup.season_id))


def summary(ledger: Ledger[Any], week: str | None = None) -> str:
    """Summarise a week as text for a chat. The default is the latest week with a result."""
    view, season = view_of(ledger), ledger.season
    if week is None:
        return recap.chat_text(recap.Recap(view, season))
    return recap.chat_text(recap.recap_after(view, season, season.numbered(week_of(week))))


def dump_text(ledger: Ledger[Any], unicode: bool = True) -> str:
    """The season file of a ledger. Without `unicode` it is plain ASCII, and reads back the same."""
    from huddle.files.seasons.dump import as_yaml, season_data

    return as_yaml(season_data(ledger, game_named(ledger.game.name).season_format()), unicode)
