"""Several seasons' ledgers as one history, to show and to send round."""

import os
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle.app.exporting import save
from huddle.app.league import League, started, view_of
from huddle.errors import HuddleError, Remedy
from huddle.files.journal import Notify
from huddle.files.journaltext import same_ledger
from huddle.league.ledger import Ledger
from huddle.league.line_ids import shared_names
from huddle.reports.history import History, tables
from huddle.reports.league import CONFLICT, findings
from huddle.words import count

_Seasons = dict[Path, Ledger[Any]]


def ledgers_in(named: Sequence[Path]) -> list[Path]:
    """Expand folders and `*` patterns into ledger paths. Windows' shells do not expand `*` themselves."""
    found = []
    for path in named:
        matching = sorted(path.glob("*.jsonl")) if path.is_dir() else []
        if path.is_dir() and not matching:
            raise HuddleError(f"The folder {path} holds no ledger (a file that ends in .jsonl).")
        if "*" in path.name and not path.exists():
            matching = sorted(path.parent.glob(re.sub(r"\*+", "*", path.name)))
        found += matching or [path]
    return found


def as_earlier_season(ledger: Ledger[Any], first: Ledger[Any], name: str) -> Ledger[Any]:
    """Return `ledger` as a season of `first`'s league, dated before it, and called `name` if unnamed."""
    if ledger.game is not first.game:
        raise HuddleError(f"This is a season of {ledger.game.title}, so it needs a league of its own.")
    if ledger.setup.league_id == first.setup.league_id:
        raise HuddleError("This season belongs to the league already. Let it go into the open season.")
    before = datetime.fromtimestamp(max(started(first) - 1, 0), UTC).astimezone()
    setup = replace(
        ledger.setup,
        id=f"{first.setup.league_id}-{os.urandom(3).hex()}",
        league=ledger.setup.league or name,
        time=before.isoformat(timespec="seconds"),
    )
    return Ledger(ledger.game, setup, ledger.lines)


def history(paths: Sequence[Path], tell: Notify) -> History:
    """Read ledgers into a history, oldest first. `tell` is given notes on copies and conflicts."""
    seasons: _Seasons = {}
    for path in paths:
        _add_season(seasons, path, League.open(path, tell).read(), tell)
    if all(map(started, seasons.values())):  # if any start time is unreadable, keep the order given
        seasons = dict(sorted(seasons.items(), key=lambda item: started(item[1])))
    for path, ledger in seasons.items():
        if conflicts := findings(ledger.season, CONFLICT):
            tell(f"Warning: {path} counts as it stands, with {count(len(conflicts), 'conflict')} to settle.")
    return History(dict(zip(_labels(seasons), seasons.values(), strict=True)))


def _add_season(seasons: _Seasons, path: Path, ledger: Ledger[Any], tell: Notify) -> None:
    """Add a ledger to `seasons`. Of two copies of one season, keep the one that contains the other."""
    for known_path, known in seasons.items():
        if known.game is not ledger.game:
            games = f"{known_path} keeps {known.game.title} and {path} keeps {ledger.game.title}"
            raise HuddleError(f"{games}; a history is of one game.")
        if not same_ledger(known.setup, ledger.setup):
            continue
        ours, theirs = (set(shared_names(each).values()) for each in (known, ledger))
        if theirs <= ours:
            tell(f"{path} holds nothing beyond {known_path}, the same season, which counts once.")
            return
        if ours <= theirs:
            tell(f"{known_path} holds nothing beyond {path}, the same season, which counts once.")
            del seasons[known_path]
            _add_season(seasons, path, ledger, tell)
            return
        raise HuddleError(
            f"{known_path} and {path} are copies of one season that differ. Name only one, or merge them.",
            Remedy("Merge them", (("", str(path)), ("ledger", str(known_path))), "ledger merge"),
        )
    seasons[path] = ledger


def _labels(seasons: _Seasons) -> list[str]:
    """Label the seasons by league name, file name or folder, whichever is first unique; else by number."""
    numbered = [f"Season {number}" for number in range(1, len(seasons) + 1)]
    leagues, by_league = [ledger.season.setup.league for ledger in seasons.values()], []
    for number, league in enumerate(leagues):
        earlier = leagues[:number].count(league)
        label = f"{league} {earlier + 1}" if earlier else league
        by_league.append(label if league else numbered[number])
    stems = [path.stem for path in seasons]
    candidates = [by_league] if any(leagues) else []
    if len(stems) == 1 or len({re.sub(r"-\d{1,2}$", "", stem) for stem in stems}) > 1:  # not just NAME-2
        candidates.append(stems)
    candidates.append([path.resolve().parent.name for path in seasons])
    return next((names for names in candidates if all(names) and len(set(names)) == len(names)), numbered)


def export(history: History, path: Path) -> Path:
    """Write a workbook, or an HTML page if `path` ends in .html. Returns the path used."""
    heading = history.title, history.subtitle, view_of(history.first).colors
    if path.suffix.lower() == ".html":
        from huddle.render.html import tables_file

        return save(history.first, path, tables_file(*heading, history.most_titles, tables(history)))
    from huddle.render.excel.league import tables_workbook

    return save(history.first, path, tables_workbook(*heading, tables(history)))
