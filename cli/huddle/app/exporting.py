"""A ledger out to files: its season file, the workbook to send round, and the workbook to fill in."""

from pathlib import Path
from typing import Any

from huddle.app import OUTPUT
from huddle.app.league import view_of
from huddle.errors import HuddleError
from huddle.files import exports
from huddle.files.safe import write_new_file
from huddle.games import game_named
from huddle.league.ledger import Ledger
from huddle.league.parse import week_of
from huddle.reports.showcase import Showcase
from huddle.words import listed


def target(output: str | None, name: str, suffixes: tuple[str, ...]) -> Path:
    """The file to write. `output` may be a folder, or leave the ending off."""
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
        from huddle.app.page import season_page

        return season_page(ledger, _showcase(ledger))
    from huddle.files.seasons import fillin
    from huddle.render.excel import league

    if suffix == ".csv":
        return league.table_csv(view.standings(season))
    sheets = [*view.sheets(ledger), fillin.league(ledger)]
    return league.league_workbook(season, ledger.game.title, sheets, _showcase(ledger))


def export(ledger: Ledger[Any], path: Path) -> Path:
    """Write what the ending of `path` asks for.

    Returns the path used, which is another one where `path` holds somebody's own work.
    """
    data = exported(ledger, suffix := path.suffix.lower())
    if suffix == ".html":
        return exports.save(path, data, exports.unchanged_text)
    from huddle.render.excel import saving

    return saving.save(path, data, saving.same_columns if suffix == ".csv" else saving.untouched_workbook)


def fill_in(ledger: Ledger[Any]) -> bytes:
    """The workbook to type the scores into."""
    from huddle.render.excel.blank import fill_in_workbook

    return fill_in_workbook(
        ledger, tuple(game_named(ledger.game.name).season_format().parts), _showcase(ledger)
    )


def export_fill_in(ledger: Ledger[Any], path: Path) -> Path:
    """As `export`, for the workbook to type the scores into."""
    from huddle.render.excel.saving import save

    return save(path, fill_in(ledger))


def _showcase(ledger: Ledger[Any]) -> Showcase:
    view = view_of(ledger)
    return view.showcase(ledger.season) if view.showcase else Showcase()


def summary(ledger: Ledger[Any], week: str | None = None) -> str:
    """A week in a few lines for a chat; by default the latest with a result."""
    from huddle.reports.summary import summary

    stage = None if week is None else ledger.season.numbered(week_of(week))
    return summary(view_of(ledger), ledger.season, stage)


def dump_text(ledger: Ledger[Any], unicode: bool = True) -> str:
    """The season file of a ledger. Without `unicode` it is plain ASCII, and reads back the same."""
    from huddle.files.seasons.dump import as_yaml, season_data

    return as_yaml(season_data(ledger, game_named(ledger.game.name).season_format()), unicode)


def dump(ledger: Ledger[Any], path: Path) -> None:
    write_new_file(path, dump_text(ledger).encode("utf-8"))
