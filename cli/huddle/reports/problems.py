"""Conflicts, forced entries and warnings, as `ledger check` lists them."""

from typing import NamedTuple

from huddle.league.season import Season
from huddle.reports.table import Cell, Table, columns

CONFLICT, FORCED, WARNING = "conflict", "forced", "warning"


class Finding(NamedTuple):
    kind: str
    entries: list[int]
    text: str


def findings(season: Season) -> list[Finding]:
    """Each problem once, with all the entries that share it. Conflicts come first."""
    forced = {entry.id for entry in season.entries if entry.force}
    found: dict[tuple[str, str], list[int]] = {}
    for problem in season.problems:
        kind = WARNING if problem.warning else FORCED if problem.entry in forced else CONFLICT
        found.setdefault((kind, problem.text), []).append(problem.entry)
    listed = [Finding(kind, entries, text) for (kind, text), entries in found.items()]
    return sorted(listed, key=lambda finding: (CONFLICT, FORCED, WARNING).index(finding.kind))


def open_problems(season: Season) -> list[str]:
    """What still wants the commissioner's eye: everything but what was knowingly forced."""
    return [finding.text for finding in findings(season) if finding.kind != FORCED]


def problems_table(season: Season) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (", ".join(map(str, finding.entries)), finding.kind, finding.text) for finding in findings(season)
    ]
    notes = [] if rows else ["No conflicts, forced entries or warnings."]
    if any(kind == WARNING for _, kind, _ in rows):
        notes.append("A warning needs nothing if that is what happened. If it was a slip, void its entry.")
    return Table("Problems", columns("Entry", "Kind", "Problem"), rows, tuple(notes))
