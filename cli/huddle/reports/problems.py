"""Conflicts, forced entries and warnings, as `ledger check` lists them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from huddle.league.problems import Problem
from huddle.league.season import Season
from huddle.reports.table import Table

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


def problems_table(season: Season) -> Table:
    rows = [(", ".join(map(str, entries)), kind, text) for kind, entries, text in findings(season)]
    advice = "A warning needs nothing if that is what happened. If it was a slip, void its entry."
    note, empty = advice if findings(season, WARNING) else "", "No conflicts, forced entries or warnings."
    return Table.of("Problems", ("Entry", "Kind", "Problem"), rows, note, empty=empty)


def check_data(season: Season) -> dict[str, Any]:
    found = findings(season)
    return {"problems": [each.text for each in found], "findings": [each._asdict() for each in found]}
