"""Dumping a ledger as a season file, which imports to the same season."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from huddle.files.seasons.reading import PUT_OFF, Data, SeasonFormat
from huddle.files.yamlnodes import as_key, flow
from huddle.league import entries as kinds
from huddle.league.entries import Entry, Membership, Personal, Result, Weekly, owners
from huddle.league.importing import pins_of
from huddle.league.ledger import Ledger, S
from huddle.league.season import Season
from huddle.league.stage import FINAL, PLAYOFF, QUARTERFINAL, SEMIFINAL, Pairing, Stage

P = TypeVar("P", bound=Personal)

_WIDTH = 110
_IN_BLOCKS = ("weeks", "later_decks")  # lists whose items take several lines


def non_empty(keys: Data) -> Data:
    """Drop the keys whose values are empty."""
    return {key: value for key, value in keys.items() if value}


def by_name(season: Season, entries: Sequence[Entry], kind: type[P], value: Callable[[P], Any]) -> Data:
    """Map manager names to `value(entry)`, for the entries of one `kind`."""
    return {season.names[entry.manager]: value(entry) for entry in entries if isinstance(entry, kind)}


def marks(season: Season, *entries: Entry) -> Data:
    """Return the keys that let rule-breaking entries be imported: `force`, or `conflict` if unaccepted."""
    wrong = season.rule_breakers()
    breaking = [entry for entry in entries if entry.id in wrong]
    if not any(entry.force for entry in breaking):
        return non_empty({"conflict": bool(breaking)})
    unsettled: dict[str, list[str]] = {}
    for entry in breaking:
        if not entry.force:
            unsettled.setdefault(entry.kind, []).extend(season.names[seat] for seat in owners(entry))
    return non_empty({"force": True, "conflict": unsettled})


def season_data(ledger: Ledger[S], form: SeasonFormat[S]) -> Data:
    """Return the whole season file as plain data."""
    season, setup = ledger.season, ledger.season.setup
    by_week: dict[Stage, list[Entry]] = {}
    for entry in season.entries:
        if isinstance(entry, Weekly) and not isinstance(entry, Membership):
            by_week.setdefault(entry.week, []).append(entry)
    pairings = _pairings(ledger)
    weeks = {
        week: non_empty(pairings.get(week, {}) | _week(season.as_of(week), form, by_week[week]))
        for week in sorted(by_week)
    }
    rounds = {week.typed: weeks.pop(week, None) for week in (QUARTERFINAL, SEMIFINAL, FINAL)}
    playoff = weeks.pop(PLAYOFF)["rolloff"] if list(weeks.get(PLAYOFF, ())) == ["rolloff"] else None
    answers = [entry for entry in season.entries if isinstance(entry, kinds.ImportAnswers)]
    (_, first_deck), *later_decks = form.decks(season)
    data = {
        "game": setup.game,
        "league": setup.league,
        "managers": list(setup.managers),
        "length": setup.length.weeks,
        "first_to": setup.length.first_to,
        "rules": setup.rules,
        "members": list(_members(season)),
        **form.dump_opening(season),
        "weeks": [{"week": _label(week), **keys} for week, keys in weeks.items()],
        "playoff": playoff,
        **rounds,
        "answers": [{"headings": list(e.headings), "given": list(map(list, e.answers))} for e in answers],
        "deck": form.dump_deck(first_deck),
        "later_decks": [{"week": _label(week), "deck": form.dump_deck(deck)} for week, deck in later_decks],
    }
    return non_empty(data)


def _members(season: Season) -> Iterator[Data]:
    holders = {seat: [holder.name for holder in held] for seat, held in season.members.holders.items()}
    for entry in season.entries:
        if isinstance(entry, kinds.Handover):
            names = holders[entry.manager]
            change = {"handover": names.pop(0), "to": names[0], "week": _label(entry.week)}
            yield change | non_empty({"postponed": list(map(int, entry.postponed))})
        elif isinstance(entry, Membership):
            yield {entry.kind: holders[entry.manager][0], "week": _label(entry.week)}


def _label(week: Stage) -> int | str:
    return int(week) if week.is_regular else week.typed


def _pairings(ledger: Ledger[S]) -> dict[Stage, Data]:
    """Return the keys `matchups` and `games`, for the weeks whose pairings an import could not work out.

    In the regular season, those are all fixed weeks once the schedule was changed, and any week whose
    games break a rule. After it, they are all rounds if there are pools or a game there breaks a rule.
    """
    season = ledger.season
    usual = Ledger(ledger.game, season.setup).season.schedule
    moved = season.joined or any(mine != theirs for mine, theirs in zip(season.schedule, usual, strict=False))
    pins, wrong, disputed = pins_of(season), season.rule_breakers(), set()
    for entry in (entry for entry in season.entries if isinstance(entry, Weekly)):
        if entry.id in wrong and (entry.pins or isinstance(entry, Result)):
            disputed.add(entry.week)
        fixed = pins.get(entry.week)
        if isinstance(entry, Result) and fixed is not None and not any(entry.manager in box for box in fixed):
            pins[entry.week] = [match.sides for match in season.matches_in(entry.week)]  # it was paired anew

    def named(week: Stage, boxes: Iterable[Pairing]) -> list[list[str]]:
        names = season.as_of(week).names
        return [[names[seat] for seat in box] for box in boxes]

    pairings: dict[Stage, Data] = {}
    for week, boxes in pins.items():
        if week < PLAYOFF and (moved or week in disputed):
            pairings[week] = {"matchups": named(week, boxes)}
    if season.rules.pools > 1 or any(week > PLAYOFF for week in disputed):
        for week in season.bracket.weeks:
            games = {game.number: game.sides for game in season.bracket.games_in(week) if game.is_fixed}
            pairings[week] = {"matchups": named(week, games.values()), "games": list(games)}
    return pairings


def _week(season: S, form: SeasonFormat[S], entries: Sequence[Entry]) -> Data:
    """Return a week's keys, except its pairings. Some values may be empty."""

    def named(kind: type[Personal], among: Sequence[Entry]) -> list[str]:
        return [season.names[entry.manager] for entry in among if isinstance(entry, kind)]

    put_off = [e for e in entries if isinstance(e, kinds.PutOff) and season.match_of(e.week, e.manager)]
    return {
        **form.dump_week(season, entries),
        "scores": by_name(season, entries, kinds.Score, lambda score: score.parts or score.points),
        "ties": non_empty(by_name(season, entries, kinds.Score, lambda score: score.tie)),
        "forfeits": named(kinds.Forfeit, entries),
        **{key: named(kind, put_off) for key, kind in PUT_OFF.items()},
        "rolloff": by_name(season, entries, kinds.Rolloff, lambda rolloff: list_or_one(rolloff.rolls)),
        **marks(season, *(entry for entry in entries if not isinstance(entry, form.itemized))),
    }


def list_or_one(values: Sequence[Any]) -> Any:
    return values[0] if len(values) == 1 else list(values)


def as_yaml(data: Data, unicode: bool = True) -> str:
    """Write the data as YAML, with one move or card to a line. Without `unicode` it is plain ASCII."""
    return "".join(f"{line}\n" for line in _block(data, "", partial(flow, unicode=unicode)))


def _block(data: Mapping[str, Any], indent: str, written: Callable[[object], str]) -> Iterator[str]:
    """Yield a mapping's lines in YAML block style. `written` formats a value on one line."""
    for key, value in data.items():
        head = f"{indent}{written(as_key(key))}:"
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield head
            for item in value:
                lines = _block(item, f"{indent}    ", written) if key in _IN_BLOCKS else [written(item)]
                first, *rest = lines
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
