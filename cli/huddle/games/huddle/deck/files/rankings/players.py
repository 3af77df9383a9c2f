"""From the rows of one list to its players, each once, with a number."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from huddle import limits
from huddle.errors import Place
from huddle.files.columns import where_option
from huddle.files.yamlnodes import Reader, Scalar
from huddle.games.huddle.deck.cities import listed_code
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.evidence import POINTS, RANK, Merit
from huddle.games.huddle.deck.files.rankings.headings import STAGE, YEAR
from huddle.games.huddle.deck.files.rankings.identity import MOST
from huddle.games.huddle.deck.files.rankings.lists import PlayerList
from huddle.games.huddle.deck.files.rankings.merit import Judge
from huddle.games.huddle.deck.rankings import MEASURES, Ranked
from huddle.names import fold
from huddle.words import shortened

NO_TEAM = "no team"

Skipped = dict[str, list[Place]]  # by reason

_CODE_AFTER = re.compile(r" ?\((\w{2,3})\)( ?\1( D/?ST)?)?$")  # a page's short form may follow
_BYE_AFTER = re.compile(r"(?i)(\w{2,3})\W+(?:bye\W*)?[0-9]{1,2}\)?")
_A_SUM = re.compile(r"(?i)totals?|season|all|avg|average")


class Rated(NamedTuple):
    player: Ranked  # with the team as it was typed; a defense may have none yet
    number: float | None
    place: Place
    game: str = ""  # its week or date, in a list with a row for each game


class RatedList(NamedTuple):
    source: PlayerList
    merit: Merit
    entries: list[Rated]
    per_game: bool


def rated(source: PlayerList, by: str | None, reader: Reader, skipped: Skipped) -> RatedList | None:
    """None if no row has a player."""
    layout, file = source.layout, source.layout.header.place.file
    players = _one_season(source, _players(source, reader, skipped), skipped)
    if not players:
        return None

    def column(number: int | None) -> list[str]:
        return [source.texts[number][row] if number is not None else "" for row in players]

    who, games = list(players.values()), column(source.period.get("week"))
    per_game = _repeat_across(who, games)
    places = [cells.place_in_position(text) for text in column(layout.found.get("position"))]
    merit = Judge(layout, who, {number: column(number) for number in source.measures}, places).merit(
        by, per_game
    )
    lines = [source.lines[row] for row in players]
    if merit.measure in MEASURES:
        layout.found = {role: n for role, n in layout.found.items() if role not in MEASURES}
        layout.found[merit.measure] = merit.columns[0]
        for line, text, number in zip(lines, column(merit.columns[0]), merit.numbers, strict=True):
            if (line, merit.columns[0]) in source.problems and not cells.is_no_number(text):
                reader.fault(Place(file, line), source.problems[line, merit.columns[0]])
            elif (
                number is None
                and not cells.is_no_number(text)
                and cells.numbers_in([text], False)[0] not in cells.NO_RANK
            ):
                problem = f"The {merit.measure} '{shortened(text)}' is not a clear number; write one."
                reader.fault(Place(file, line), problem)
    if per_game:
        layout.found["week"] = source.period["week"]
    elif (
        merit.measure == POINTS
        and "week" not in layout.chosen.absent
        and _repeat_across(who, merit.numbers, 0.5)
    ):
        reason = (
            "Most players have several rows. Their points are added up if a column tells their games apart."
        )
        others = [number for number in layout.free() if len(set(layout.values[number])) > 1]
        raise layout.unclear(reason, [*(("week", number) for number in others[:5]), ("week", None)])
    entries = [
        Rated(p, n, Place(file, line), g)
        for p, n, line, g in zip(who, merit.numbers, lines, games, strict=True)
    ]
    return RatedList(source, merit, totals(entries, merit.measure) if per_game else entries, per_game)


def _players(source: PlayerList, reader: Reader, skipped: Skipped) -> dict[int, Ranked]:
    """The player of each row that has one."""
    found, file = source.layout.found, source.layout.header.place.file
    roles = ("name", "first name", "team", "position")
    columns = [source.texts[found[role]] if role in found else [""] * len(source.lines) for role in roles]
    turned = source.layout.share(found["name"], cells.SURNAME_FIRST.fullmatch) >= MOST
    known: dict[tuple[str | None, ...], Ranked | str] = {}
    players = {}
    for row, (line, *texts) in enumerate(zip(source.lines, *columns, strict=True)):
        place = Place(file, line)
        for role in roles if source.problems else ():
            if (line, found.get(role, -1)) in source.problems and not cells.is_no_number(
                texts[roles.index(role)]
            ):
                reader.fault(place, source.problems[line, found[role]])
        if (key := (*texts, source.positions[row])) not in known:
            most = limits.CARD_NAME_LENGTH - 20
            clean = [
                reader.text(Scalar(t, place), f"the {role}", most)
                for role, t in zip(roles, texts, strict=True)
            ]
            known[key] = _player(source, clean, source.positions[row], turned)
        if isinstance(player := known[key], Ranked):
            players[row] = player
        else:
            skipped.setdefault(player, []).append(place)
    return players


def _player(source: PlayerList, texts: Sequence[str], title: str | None, turned: bool) -> Ranked | str:
    """The row's player, or the reason to skip the row."""
    name, first, team, position = texts
    found = source.layout.found
    name = cells.without_marks(name if name.startswith(f"{first} ") else f"{first} {name}".strip())
    if (code := _CODE_AFTER.search(name)) and listed_code(code[1]):
        own_team = team and found.get("team") != found["name"] and cells.position_in(team) != cells.DEFENSE
        position = position or (team if cells.position_in(team) == cells.DEFENSE else "")
        name, team = name[: code.start()], team if own_team else code[1]
    if "team" not in found or "position" not in found:
        parts = cells.taken_apart(name)
        if "team" not in found or parts.position:
            name, team, position = parts.name, team or parts.team, position or parts.position
    if (bye := _BYE_AFTER.fullmatch(team)) and listed_code(bye[1]):
        team = bye[1]
    if cells.position_in(team) == cells.DEFENSE and len(team) > 1:
        team, position = "", position or team
    slot = cells.position_in(position) if position else title
    if not (team or position or slot == cells.DEFENSE) or not (name or (slot == cells.DEFENSE and team)):
        return "no player"
    if slot is None:
        return "a position that the game lacks" if position else "no position"
    if cells.NO_TEAM.fullmatch(team):
        return Ranked(name, "", slot) if slot == cells.DEFENSE else NO_TEAM
    if cells.MANY_TEAMS.fullmatch(team):
        return "more than one team"
    if turned and (parted := cells.SURNAME_FIRST.fullmatch(name)):
        name = f"{parted[2]} {parted[1]}"
    return Ranked(name, team, slot)


def _one_season(source: PlayerList, players: dict[int, Ranked], skipped: Skipped) -> dict[int, Ranked]:
    """Of a table that follows the same players over the years, the last regular season."""
    layout = source.layout

    def keep(number: int, values: Iterable[str], reason: str) -> dict[int, Ranked]:
        wanted, texts = set(values), source.texts[number]
        for row in (row for row in players if texts[row] not in wanted):
            skipped.setdefault(reason, []).append(Place(layout.header.place.file, source.lines[row]))
        return {row: player for row, player in players.items() if texts[row] in wanted}

    if (number := source.period.get(YEAR)) is not None:
        years = [source.texts[number][row] for row in players]
        if _repeat_across(list(players.values()), years):
            last = max(years, key=lambda year: (year[:4].isdecimal(), year))
            other = where_option(layout.columns[number].label, min(filter(None, years)))
            layout.warn(
                f"The table has {len(set(years))} seasons, and only {last} was read; {other} reads another."
            )
            players = keep(number, [last], "another season")
    if (number := source.period.get(STAGE)) is not None and (
        regular := {text for text in source.texts[number] if text.lower().startswith("reg")}
    ):
        players = keep(number, regular, "a game outside the regular season")
    return players


def _repeat_across(players: Sequence[Ranked], values: Sequence[object], least: float = 0.2) -> bool:
    """Whether many players have rows that differ in these values."""
    rows = Counter(player for player, _ in set(zip(players, values, strict=True)))
    return sum(count > 1 for count in rows.values()) >= least * len(rows) > 0


def totals(entries: Sequence[Rated], measure: str) -> list[Rated]:
    """Each player once, with the sum of their points or the mean of their ranks, for their last team."""
    games = [entry for entry in entries if not _A_SUM.fullmatch(entry.game)]
    teams: dict[tuple[str, str, str], set[str]] = {}
    for (name, team, position, _), _, _, game in games:
        teams.setdefault((name, position, game), set()).add(team)
    namesakes = {(name, position) for (name, position, _), of_game in teams.items() if len(of_game) > 1}
    rows: dict[tuple[str, ...], dict[tuple[str, float | None], Rated]] = {}
    for entry in games:
        name, team, position, _ = entry.player
        apart = (name, position) in namesakes or position == cells.DEFENSE
        rows.setdefault((fold(name), position, team if apart else ""), {})[entry.game, entry.number] = entry
    # A column that never changes for anybody already holds the season's figure.
    changes = any(len({number for _, number in own}) > 1 for own in rows.values())
    summed = []
    for own in rows.values():
        numbers = [number for _, number in own if number is not None]
        total = sum(numbers) / (1 if changes and measure != RANK else len(numbers)) if numbers else None
        last = max(reversed(own.values()), key=lambda entry: _when(entry.game))
        summed.append(last._replace(number=total))
    return summed


def _when(game: str) -> tuple[int, ...]:
    """Weeks and ISO dates in their order. Anything else is taken to be in the order of the rows."""
    in_order = re.fullmatch(r"(?i)(?:w[a-z]* ?)?(\d{1,4})(?:[-_](\d\d)(?:[-_](\d\d))?.*|\.0)?", game)
    return tuple(int(part or 0) for part in in_order.groups()) if in_order else ()
