"""What a results table only implies: which of its pairings and benches matter, and the season's length."""

from collections.abc import Sequence
from typing import Any

from huddle.league.entries import Entry, Matchups, Result, Rolloff
from huddle.league.ledger import Ledger, S
from huddle.league.merge import Told, holds, week_of
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, Length


def mattering(ledger: Ledger[Any], fresh: Sequence[Told]) -> tuple[list[Told], list[Told]]:
    """Those to record, and those told in passing that would change nothing."""
    kept = list(fresh)
    if any(each.in_passing for each in fresh):
        usual = [each for each in fresh if _as_scheduled(ledger.season, each, or_final=True)]
        lean = [each for each in fresh if not any(each is other for other in usual)]
        trial = ledger.supposing([each.entry for each in lean]).season
        if all(_as_scheduled(trial, each) for each in usual):
            kept = lean
        else:
            trial = ledger.supposing([each.entry for each in fresh]).season
        kept = [each for each in kept if not _breaks_no_tie(trial, each)]
    wanted = set(map(id, kept))
    return kept, [each for each in fresh if id(each) not in wanted]


def _as_scheduled(season: Season, told: Told, or_final: bool = False) -> bool:
    """`or_final` takes the last games' pairings on trust, since they follow from scores not in yet."""
    if not (told.in_passing and isinstance(told.entry, Matchups)):
        return False
    return holds(season, told.entry) or (or_final and told.entry.week > PLAYOFF)


def _breaks_no_tie(season: Season, told: Told) -> bool:
    if not (told.in_passing and isinstance(roll := told.entry, Rolloff)):
        return False
    match = season.match_of(roll.week, roll.manager)
    return bool(match and match.complete and not (match.rolloff and roll.manager in match.rolloff.rolls))


def length_for(ledger: Ledger[S], entries: Sequence[Entry], may_shorten: bool) -> Length:
    """The season's length if it has room for these weeks, or else just as many. A final marks the end."""
    season, weeks = ledger.season, {week_of(entry) for entry in entries}
    last = max((week for week in weeks if week.is_regular), default=0)
    length = season.setup.length
    if length.first_to and last > length.first_to:
        season = ledger.supposing([entry for entry in entries if isinstance(entry, Result | Rolloff)]).season
    outrun = last > len(season.schedule) and bool(length.weeks or season.champion)
    if outrun or (may_shorten and last and max(weeks) >= PLAYOFF):
        return ledger.game.length(season.members.size, None, int(last), None)
    return length
