"""A ledger as the season file that imports to the same season."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from huddle.files.seasons.reading import PUT_OFF, Data, SeasonFormat
from huddle.files.yamlnodes import as_key, flow
from huddle.league.entries import (
    Entry,
    Forfeit,
    Handover,
    ImportAnswers,
    Matchups,
    Membership,
    PutOff,
    Result,
    Rolloff,
    Score,
    Weekly,
    owners,
)
from huddle.league.importing import pins_of
from huddle.league.ledger import Ledger, S
from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, QUARTERFINAL, SEMIFINAL, Stage

_WIDTH = 110
_IN_BLOCKS = ("weeks", "later_decks")  # lists whose items take several lines


def marks(season: Season, entries: Sequence[Entry]) -> Data:
    """The keys that let rule-breaking entries be imported: `force`, or `conflict` if not yet accepted."""
    wrong = season.rule_breakers()
    breaking = [entry for entry in entries if entry.id in wrong]
    unsettled: dict[str, list[str]] = {}
    for entry in breaking:
        if not entry.force:
            unsettled.setdefault(entry.kind, []).extend(season.names[seat] for seat in owners(entry))
    if not any(entry.force for entry in breaking):
        return {"conflict": True} if breaking else {}
    return {"force": True} | ({"conflict": unsettled} if unsettled else {})


def season_data(ledger: Ledger[S], form: SeasonFormat[S]) -> Data:
    season, setup = ledger.season, ledger.season.setup
    data: Data = {"game": setup.game, "league": setup.league, "managers": list(setup.managers)}
    data |= {"length": setup.length.weeks, "first_to": setup.length.first_to, "rules": setup.rules}
    data |= {"members": _members(season), **form.dump_opening(season)}

    by_week: dict[Stage, list[Entry]] = {}
    for entry in season.entries:
        if isinstance(entry, Weekly) and not isinstance(entry, Membership):
            by_week.setdefault(entry.week, []).append(entry)
    pairings = _pairings(ledger)
    weeks = {
        week: _week(season.as_of(week), form, week, by_week[week], pairings.get(week))
        for week in sorted(by_week)
    }
    rounds = {week.typed: weeks.pop(week, None) for week in (QUARTERFINAL, SEMIFINAL, FINAL)}
    playoff = weeks.pop(PLAYOFF)["rolloff"] if list(weeks.get(PLAYOFF, ())) == ["rolloff"] else None
    data["weeks"] = [{"week": _week_label(week), **keys} for week, keys in weeks.items()]
    data |= {"playoff": playoff, **rounds}
    data["answers"] = [
        {"headings": list(entry.headings), "given": list(map(list, entry.answers))}
        for entry in season.entries
        if isinstance(entry, ImportAnswers)
    ]
    (_, first), *later = form.decks(season)
    data["deck"] = form.dump_deck(first)
    data["later_decks"] = [{"week": _week_label(week), "deck": form.dump_deck(deck)} for week, deck in later]
    return {key: value for key, value in data.items() if value}


def _members(season: Season) -> list[Data]:
    holders = {seat: list(held) for seat, held in season.members.holders.items()}
    changes = []
    for entry in season.entries:
        if isinstance(entry, Membership):
            held = holders[entry.manager]
            change: Data = {entry.kind: held[0].name}
            if isinstance(entry, Handover):
                del held[0]
                change["to"] = held[0].name
            change["week"] = _week_label(entry.week)
            if isinstance(entry, Handover) and entry.postponed:
                change["postponed"] = list(map(int, entry.postponed))
            changes.append(change)
    return changes


def _week_label(week: Stage) -> int | str:
    return int(week) if week.is_regular else week.typed


def _pairings(ledger: Ledger[S]) -> dict[Stage, Matchups]:
    """The pairings to write out: all fixed ones if the schedule was changed, and those of disputed weeks."""
    season = ledger.season
    usual = Ledger(ledger.game, season.setup).season.schedule
    moved = season.joined or any(mine != theirs for mine, theirs in zip(season.schedule, usual, strict=False))
    wrong = season.rule_breakers()
    weekly = [entry for entry in season.entries if isinstance(entry, Weekly)]
    disputed = {e.week for e in weekly if e.id in wrong and (e.pins or isinstance(e, Result))}
    pins = pins_of(season)
    for result in (entry for entry in weekly if isinstance(entry, Result) and entry.week in pins):
        if not any(result.manager in box for box in pins[result.week]):  # its opponent was paired anew
            pins[result.week] = [each.sides for each in season.matches_in(result.week)]
    pairings = {
        week: Matchups(week=week, boxes=tuple(pins[week])) for week in pins if moved or week in disputed
    }
    return {week: each for week, each in pairings.items() if week < PLAYOFF} | _bracket_pairings(
        season, disputed
    )


def _bracket_pairings(season: Season, disputed: Collection[Stage]) -> dict[Stage, Matchups]:
    """The bracket's pairings and game numbers, if an import could not derive them from the standings."""
    pairings = {}
    for week in season.bracket.weeks:
        if season.rules.pools > 1 or any(each > PLAYOFF for each in disputed):
            games = {game.number: game.sides for game in season.bracket.games_in(week) if game.is_fixed}
            pairings[week] = Matchups(week=week, boxes=tuple(games.values()), games=tuple(games))
    return pairings


def _week(
    season: S, form: SeasonFormat[S], week: Stage, entries: Sequence[Entry], paired: Matchups | None
) -> Data:
    names = season.names
    keys: Data = {}
    if paired:
        keys = {
            "matchups": [[names[seat] for seat in box] for box in paired.boxes],
            "games": list(paired.games),
        }
    keys |= form.dump_week(season, week, entries)
    keys["scores"] = {names[e.manager]: e.parts or e.points for e in entries if isinstance(e, Score)}
    keys["ties"] = {names[e.manager]: e.tie for e in entries if isinstance(e, Score) and e.tie}
    keys["forfeits"] = [names[e.manager] for e in entries if isinstance(e, Forfeit)]
    put_off = [e for e in entries if isinstance(e, PutOff) and season.match_of(week, e.manager)]
    keys |= {key: [names[e.manager] for e in put_off if isinstance(e, kind)] for key, kind in PUT_OFF.items()}
    rolloffs = (entry for entry in entries if isinstance(entry, Rolloff))
    keys["rolloff"] = {names[e.manager]: list(e.rolls) if len(e.rolls) != 1 else e.rolls[0] for e in rolloffs}
    keys |= marks(season, [entry for entry in entries if not isinstance(entry, form.itemized)])
    return {key: value for key, value in keys.items() if value}


def as_yaml(data: Data, unicode: bool = True) -> str:
    """Write the data as YAML, with one move or card to a line. Without `unicode` it is plain ASCII."""
    return "".join(f"{line}\n" for line in _block(data, "", partial(flow, unicode=unicode)))


def _block(data: Mapping[str, Any], indent: str, written: Callable[[object], str]) -> Iterator[str]:
    for key, value in data.items():
        head = f"{indent}{written(as_key(key))}:"
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield head
            for item in value:
                first, *rest = (
                    _block(item, f"{indent}    ", written) if key in _IN_BLOCKS else [written(item)]
                )
                yield from (f"{indent}  - {first.lstrip()}", *rest)
        elif isinstance(value, dict) and _needs_block(head, value, written):
            yield head
            yield from _block(value, f"{indent}  ", written)
        else:
            yield f"{head} {written(value)}"


def _needs_block(head: str, value: Mapping[str, Any], written: Callable[[object], str]) -> bool:
    """Whether a mapping needs several lines. A manager's picks and a score's slots stay on one."""
    nested = "players" in value or any(isinstance(inner, dict) for inner in value.values())
    return nested or (not head.startswith(" ") and len(head) + len(written(value)) >= _WIDTH)
