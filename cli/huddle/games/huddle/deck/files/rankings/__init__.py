"""Reads the rankings, projections or statistics of fantasy sites, as players in order of merit.

`lists` finds the lists in a file; `identity` and `merit` judge their columns by heading and by value;
`players` reads the rows. Here the lists are joined.
"""

import math
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from huddle import limits
from huddle.errors import Fault, HuddleError, Place
from huddle.files.columns import checked_choices, no_such_column
from huddle.files.sheets import column_letter
from huddle.files.tables import SUFFIXES, few
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Reader
from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.evidence import LEVEL_BY_CHANCE, POINTS, RANK, ROWS
from huddle.games.huddle.deck.files.rankings.headings import ROLES, words_of
from huddle.games.huddle.deck.files.rankings.lists import PlayerList, lists_in
from huddle.games.huddle.deck.files.rankings.players import NO_TEAM, Rated, RatedList, Skipped, rated, totals
from huddle.games.huddle.deck.files.rankings.teams import TeamSpellings
from huddle.games.huddle.deck.rankings import ImportOptions, Rankings
from huddle.names import fold
from huddle.words import count, listed, option, shortened

_OVER_GAMES = {POINTS: ", added up over each player's games", RANK: ", averaged over each player's games"}
_YEAR_IN_TITLE = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
_WEEK_IN_TITLE = re.compile(r"\b(?:week|wk|w) ?(\d\d?)\b")


@in_bulk()
def read_rankings(paths: Sequence[Path], options: ImportOptions) -> Rankings:
    """A folder stands for the tables in it."""
    reader, notes = Reader(), list[Fault]()
    skipped: Skipped = {}
    sources = _sources(_files(paths), _checked(options), reader, notes)
    reader.check()
    lists = [found for source in sources if (found := rated(source, options.by, reader, skipped))]
    lists = _of_the_last_year(_with_teams(lists, skipped, notes), notes)
    if not lists:
        wanted = "".join(f", with {value} for {label}" for label, value in options.where)
        reader.fault(
            sources[0].layout.header.place,
            f"No row below this header has a name, a team and a position{wanted}.",
        )
    reader.check()

    entries = [pair for position in POSITIONS for pair in _joined(lists, position, notes)]
    for source in sources:
        notes += (*source.layout.notes, *few(source.asides))
    measures = [
        f"{f.merit.measure}{_OVER_GAMES.get(f.merit.measure, '') if f.per_game else ''}" for f in lists
    ]
    return Rankings(
        players=[e.player._replace(figure=_figure(e, found)) for e, found in entries],
        teams=list(
            dict.fromkeys(entry.player.team for entry, _ in sorted(entries, key=lambda pair: _order(*pair)))
        ),
        readings=[found.source.layout.reading() for found in lists],
        assumed=[
            (_place(found).file, listed(dict.fromkeys(entry.player.position for entry in found.entries)))
            for found in lists
            if "position" not in found.source.layout.found and found.source.position
        ],
        measure=listed(dict.fromkeys(measures)),
        skipped={reason: sorted(places) for reason, places in skipped.items()},
        unrated=sorted(entry.place for entry, _ in entries if entry.number is None),
        warnings=list(dict.fromkeys(notes)),
    )


def _checked(options: ImportOptions) -> ImportOptions:
    position = cells.position_in(options.position) if options.position else None
    if options.position and not position:
        raise HuddleError(
            f"There is no position '{shortened(options.position)}'; write {listed(POSITIONS, 'or')}."
        )
    return options._replace(columns=checked_choices(options.columns, ROLES), position=position)


def _files(paths: Sequence[Path]) -> list[Path]:
    """A shell on Windows leaves a pattern such as *.csv to the program."""
    files = []
    for path in paths:
        pattern = "*" if path.is_dir() else path.name if "*" in path.name and not path.exists() else ""
        found = (
            sorted((path if path.is_dir() else path.parent).glob(pattern))
            if pattern.replace("**", "")
            else []
        )
        tables = [
            f
            for f in found
            if f.suffix.lower() in (*SUFFIXES, ".json") and not f.name.startswith((".", "~$"))
        ]
        files += tables or [path]
    if not 0 < len(files) <= limits.RANKINGS_FILES:
        raise HuddleError(
            f"Name at least one file of rankings, and at most the limit of {limits.RANKINGS_FILES}."
        )
    return list(dict.fromkeys(files))


def _sources(
    files: list[Path], options: ImportOptions, reader: Reader, notes: list[Fault]
) -> list[PlayerList]:
    sources = []
    for path in files:
        named = len(files) > 1 and cells.position_in_title(path.stem)
        sources += lists_in(path, options._replace(position=None) if named else options, reader, notes)
    for label in sources[0].layout.chosen.missing:
        if all(label in source.layout.chosen.missing for source in sources):
            raise no_such_column(sources[0].layout.reading(), label)
    if options.position and all("position" in source.layout.found for source in sources):
        unused = f"The rows give their own positions; {option('position')} only fills blank cells."
        notes.append(Fault(sources[0].layout.header.place, unused))
    return sources


def _with_teams(lists: list[RatedList], skipped: Skipped, notes: list[Fault]) -> list[RatedList]:
    """The lists with one spelling for each team, and without those that are then empty."""
    spellings = TeamSpellings([entry.player for found in lists for entry in found.entries])
    settled, lost = [], []
    for found in lists:
        entries = []
        for entry in found.entries:
            if player := spellings.settled(entry.player):
                entries.append(entry._replace(player=player))
            else:
                skipped.setdefault(NO_TEAM, []).append(entry.place)
                problem = f"The defense '{shortened(entry.player.name)}' was left out; give it a team's code."
                lost.append(Fault(entry.place, problem))
        settled += [found._replace(entries=entries)] if entries else []
    notes += few(lost)
    return settled


def _of_the_last_year(lists: list[RatedList], notes: list[Fault]) -> list[RatedList]:
    """Of sheets or files that are named for their years and rank the same players, the last is read."""
    years = [
        "" if _week(found) else "".join(_YEAR_IN_TITLE.findall(found.source.title)[:1]) for found in lists
    ]
    if len(set(filter(None, years))) < 2:
        return lists
    players = [{(fold(e.player.name), e.player.position) for e in found.entries} for found in lists]
    kept = []
    for found, year, own in zip(lists, years, players, strict=True):
        later = set().union(
            *(held for other, held in zip(years, players, strict=True) if year and other > year)
        )
        if 3 * len(own & later) > len(own) and {p for _, p in own} <= {p for _, p in later}:
            said = f"This list of {year} was not read, since another is later; to read it, import it alone."
            notes.append(Fault(_place(found), said))
        else:
            kept.append(found)
    return kept


def _joined(lists: list[RatedList], position: str, notes: list[Fault]) -> list[tuple[Rated, RatedList]]:
    """The players of one position from all the lists, best first."""
    piles = [
        f._replace(entries=own)
        for f in lists
        if (own := [e for e in f.entries if e.player.position == position])
    ]
    if not piles:
        return []
    names = [{(fold(entry.player.name), entry.player.team) for entry in pile.entries} for pile in piles]
    measures = {pile.merit.measure for pile in piles}
    weeks = [_week(pile) for pile in piles]
    if len(piles) > 1 and measures == {POINTS} and all(weeks) and len(set(weeks)) == len(weeks):
        games = [
            entry._replace(game=week)
            for pile, week in zip(piles, weeks, strict=True)
            for entry in pile.entries
        ]
        notes.append(
            Fault(
                _place(piles[0]), f"Added up the points of {count(len(weeks), 'week')}, one from each list."
            )
        )
        piles = [piles[0]._replace(entries=totals(games, POINTS))]
    elif len(measures) == 1 and sum(map(len, names)) - len(set().union(*names)) <= min(map(len, names)) // 10:
        piles = [piles[0]._replace(entries=[entry for pile in piles for entry in pile.entries])]
    else:
        # The same players twice: a list of this position alone comes before one of all positions.
        alone = [f.source for f in lists if all(entry.player.position == position for entry in f.entries)]
        piles.sort(key=lambda pile: (pile.merit.measure == ROWS, pile.source not in alone))
        if sum(pile.source in alone for pile in piles) != 1:
            first = piles[0].source.layout
            name = first.columns[first.found["name"]]
            problem = (
                "Several lists rank the same players. This one, with its names in column "
                f"{column_letter(name.number)}, was followed; the others only add the players that it lacks."
            )
            notes.append(Fault(_place(piles[0]), problem))
    numbers = [entry.number for entry in piles[0].entries]
    if piles[0].merit.measure != ROWS and len(numbers) > LEVEL_BY_CHANCE and len(set(numbers)) == 1:
        notes.append(
            Fault(_place(piles[0]), f"Every {position} has the same figure, so the rows' order rates them.")
        )
    joined, seen = [], set()
    for pile in piles:
        for entry in sorted(pile.entries, key=partial(_order, found=pile)):
            if (key := (fold(entry.player.name), entry.player.team)) not in seen:
                seen.add(key)
                joined.append((entry, pile))
    return joined


def _order(entry: Rated, found: RatedList) -> tuple[float, int]:
    """Lower for better. Among equals, the rows keep their order."""
    sign = -1 if found.merit.more_is_better else 1
    return math.inf if entry.number is None else sign * entry.number, entry.place.line


def _place(found: RatedList) -> Place:
    return found.source.layout.header.place


def _week(found: RatedList) -> str:
    """The one week that a list is of, by its column of weeks or by its title."""
    games = {entry.game for entry in found.entries}
    if len(games) == 1 and (game := games.pop()).isdecimal():
        return game
    in_title = _WEEK_IN_TITLE.search(" ".join(map(words_of, found.source.title.split())))
    return in_title[1] if in_title else ""


def _figure(entry: Rated, found: RatedList) -> str:
    """`388.9 points` or `rank 3`."""
    if entry.number is None or found.merit.measure == ROWS:
        return ""
    number = f"{round(entry.number, 1):g}"
    return f"{number} points" if found.merit.more_is_better else f"rank {number}"
