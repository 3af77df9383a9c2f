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
    """A folder stands for its ledgers, and a pattern for what it fits: Windows' shells leave `*` alone."""
    found = []
    for path in named:
        fitting = sorted(path.glob("*.jsonl")) if path.is_dir() else []
        if path.is_dir() and not fitting:
            raise HuddleError(f"The folder {path} holds no ledger (a file that ends in .jsonl).")
        if "*" in path.name and not path.exists():
            fitting = sorted(path.parent.glob(re.sub(r"\*+", "*", path.name)))
        found += fitting or [path]
    return found


def as_earlier_season(ledger: Ledger[Any], first: Ledger[Any], name: str) -> Ledger[Any]:
    """A season from elsewhere as one of `first`'s league, before it. Without a name it takes `name`."""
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
    """The seasons in the order that they were started. `tell` hears of copies and conflicts."""
    seasons: _Seasons = {}
    for path in paths:
        _add(seasons, path, League.open(path, tell).read(), tell)
    if all(map(started, seasons.values())):  # where a hand has spoilt a time, the order given holds
        seasons = dict(sorted(seasons.items(), key=lambda item: started(item[1])))
    for path, ledger in seasons.items():
        if conflicts := findings(ledger.season, CONFLICT):
            tell(f"Warning: {path} counts as it stands, with {count(len(conflicts), 'conflict')} to settle.")
    return History(dict(zip(_labels(seasons), seasons.values(), strict=True)))


def _add(seasons: _Seasons, path: Path, ledger: Ledger[Any], tell: Notify) -> None:
    """A season counts once, however many copies of its ledger were named."""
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
            _add(seasons, path, ledger, tell)
            return
        raise HuddleError(
            f"{known_path} and {path} are copies of one season that differ. Name only one, or merge them.",
            Remedy("Merge them", (("", str(path)), ("ledger", str(known_path))), "ledger merge"),
        )
    seasons[path] = ledger


def _labels(seasons: _Seasons) -> list[str]:
    """What to call the seasons: by league, file or folder, whichever first tells them apart, or by number."""
    numbered = [f"Season {number}" for number in range(1, len(seasons) + 1)]
    leagues, by_league = [ledger.season.setup.league for ledger in seasons.values()], []
    for number, league in enumerate(leagues):
        earlier = leagues[:number].count(league)
        by_league.append(f"{league} {earlier + 1}" if league and earlier else league or numbered[number])
    stems = [path.stem for path in seasons]
    ways = [by_league] if any(leagues) else []
    if len(stems) == 1 or len({re.sub(r"-\d{1,2}$", "", stem) for stem in stems}) > 1:  # not just NAME-2
        ways.append(stems)
    ways.append([path.resolve().parent.name for path in seasons])
    return next((names for names in ways if all(names) and len(set(names)) == len(names)), numbered)


def export(history: History, path: Path) -> Path:
    """Write a workbook, or a page where `path` ends in .html. Gives the path used."""
    heading = history.title, history.subtitle, view_of(history.first).colors
    if path.suffix.lower() == ".html":
        from huddle.render.html import tables_file

        return save(history.first, path, tables_file(*heading, history.most_titles, tables(history)))
    from huddle.render.excel.league import tables_workbook

    return save(history.first, path, tables_workbook(*heading, tables(history)))
