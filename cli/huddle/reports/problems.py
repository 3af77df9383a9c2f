"""Conflicts, forced entries and warnings, as `ledger check` lists them."""

from collections.abc import Iterable
from typing import NamedTuple

from huddle.league.problems import Problem
from huddle.league.season import Season
from huddle.reports.table import Cell, Table, columns

CONFLICT, FORCED, WARNING = "conflict", "forced", "warning"


class Finding(NamedTuple):
    kind: str
    entries: list[int]
    text: str


def classified(season: Season, problems: Iterable[Problem]) -> list[tuple[str, Problem]]:
    """Pair each problem with its kind."""
    forced = {entry.id for entry in season.entries if entry.force}
    return [(WARNING if p.warning else FORCED if p.entry in forced else CONFLICT, p) for p in problems]


def findings(season: Season, *kinds: str) -> list[Finding]:
    """Each problem once, with all the entries that share it: of these kinds, or all. Conflicts come first."""
    found: dict[tuple[str, str], list[int]] = {}
    for kind, problem in classified(season, season.problems):
        found.setdefault((kind, problem.text), []).append(problem.entry)
    listed = [
        Finding(kind, entries, text) for (kind, text), entries in found.items() if not kinds or kind in kinds
    ]
    return sorted(listed, key=lambda finding: (CONFLICT, FORCED, WARNING).index(finding.kind))


def open_problems(season: Season) -> list[str]:
    """Conflicts and warnings: everything but what was knowingly forced."""
    return [finding.text for finding in findings(season, CONFLICT, WARNING)]


def problems_table(season: Season) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (", ".join(map(str, finding.entries)), finding.kind, finding.text) for finding in findings(season)
    ]
    notes = [] if rows else ["No conflicts, forced entries or warnings."]
    if any(kind == WARNING for _, kind, _ in rows):
        notes.append("A warning needs nothing if that is what happened. If it was a slip, void its entry.")
    return Table("Problems", columns("Entry", "Kind", "Problem"), rows, tuple(notes))
