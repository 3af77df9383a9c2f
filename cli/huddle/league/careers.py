"""People across seasons: who they are through renames, and which games they played themselves."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from huddle.league.entries import Handover, Join, Rename
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.standings import Record, records
from huddle.names import fold

Tenure = tuple[int, int]  # a seat, and which of its holders


class Outing(NamedTuple):
    """One person's part in a regular-season game."""

    season: int  # its place among the seasons
    match: Match
    seat: int
    others: "dict[int, Career]"  # by seat

    @property
    def record(self) -> Record:
        return records(self.match.sides, [self.match])[self.seat]


class Career:
    def __init__(self) -> None:
        self.names: list[str] = []  # every one that they had, the latest last
        self.seasons: set[int] = set()
        self.titles: list[int] = []
        self.outings: list[Outing] = []  # in order of play

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def record(self) -> Record:
        return Record(*map(sum, zip(*(outing.record for outing in self.outings), strict=True)))

    def against(self, other: "Career") -> tuple[int, int]:
        """Wins and losses between the two. Of three in a box, the two losers have no result."""
        met = [(o, seat) for o in self.outings for seat, career in o.others.items() if career is other]
        return sum(o.match.winner == o.seat for o, _ in met), sum(o.match.winner == seat for o, seat in met)

    def streaks(self) -> list[tuple[bool, list[Outing]]]:
        """Each run of wins, or of losses. A bye or the end of a season does not end one."""
        decided = (outing for outing in self.outings if outing.match.decided)
        return [(won, list(run)) for won, run in groupby(decided, lambda o: o.match.winner == o.seat)]


class Honours(NamedTuple):
    champion: Career | None
    runners_up: list[Career]
    third: Career | None
    places: list[Career]  # everyone from the champion down, once the season is over


def careers(ledgers: Sequence[Ledger[Any]]) -> tuple[list[Career], list[Honours]]:
    """Everyone's career over these seasons, oldest first, and each season's honours."""
    everyone: list[Career] = []
    honours = []
    for number, ledger in enumerate(ledgers):
        season: Season = ledger.season
        people = _recognised(_names_held(ledger), everyone)
        for match in season.matches:
            if match.cancelled or not (match.points or match.decided):
                continue
            players = {seat: people[_tenure(season, match, seat)] for seat in match.sides}
            for seat, career in players.items():
                career.seasons.add(number)
                if match.week.is_regular:
                    others = {other: players[other] for other in match.opponents(seat)}
                    career.outings.append(Outing(number, match, seat, others))
        for seat in season.active:
            people[seat, len(season.members.holders[seat]) - 1].seasons.add(number)
        honours.append(_honours(season, people))
        if champion := honours[-1].champion:
            champion.titles.append(number)
    return [career for career in everyone if career.seasons], honours


def _honours(season: Season, people: dict[Tenure, Career]) -> Honours:
    def last_to_play(seat: int) -> Career:
        played = [m for m in season.matches if seat in m.sides and m.decided and not m.cancelled]
        return people[max((_tenure(season, match, seat) for match in played), default=(seat, 0))]

    places = list(map(last_to_play, season.places))
    if not season.champion:
        return Honours(None, [], None, places)
    ranked = [row.manager for row in season.standings if row.manager != season.champion]
    beaten = season.final.losers if season.final else ranked[:1]
    third = last_to_play(season.third) if season.third else None
    return Honours(last_to_play(season.champion), list(map(last_to_play, beaten)), third, places)


def _tenure(season: Season, match: Match, seat: int) -> Tenure:
    return seat, season.members.holder_in(match.week, seat)


def _names_held(ledger: Ledger[Any]) -> dict[Tenure, list[str]]:
    """Each holder's names in a season, from the first to the last."""
    held = {seat: [[name]] for seat, name in enumerate(ledger.setup.managers, 1)}
    for entry in ledger.season.entries:
        if isinstance(entry, Join | Handover):
            held.setdefault(entry.manager, []).append([entry.name])
        elif isinstance(entry, Rename):
            held[entry.manager][-1].append(entry.name)
    return {(seat, n): names for seat, holders in held.items() for n, names in enumerate(holders)}


def _likenesses(known: Sequence[Career]) -> Iterator[Callable[[list[str], Career], bool]]:
    """Ways in which a season's names may be those of somebody known, the surest first."""
    latest = {career.name.casefold() for career in known}
    yield lambda names, c: names[0].casefold() == c.name.casefold() and names[-1].casefold() not in latest
    yield lambda names, c: names[-1].casefold() == c.name.casefold()
    yield lambda names, c: not set(map(fold, names)).isdisjoint(map(fold, c.names))


def _recognised(held: dict[Tenure, list[str]], everyone: list[Career]) -> dict[Tenure, Career]:
    """The person behind each tenure. Newcomers are added to `everyone`."""
    aliases: dict[str, list[str]] = {}  # somebody who hands a seat over may come back to it
    for names in held.values():
        aliases.setdefault(names[-1].casefold(), []).extend(names)
    found: dict[str, Career] = {}
    for alike in _likenesses(everyone):
        for key, names in aliases.items():
            free = (career for career in everyone if career not in found.values())
            if key not in found and (career := next((c for c in free if alike(names, c)), None)):
                found[key] = career
    for key, names in aliases.items():
        if key not in found:
            everyone.append(found.setdefault(key, Career()))
        found[key].names += names
    return {tenure: found[names[-1].casefold()] for tenure, names in held.items()}
