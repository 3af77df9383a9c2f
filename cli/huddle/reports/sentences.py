"""Entries and results in words, for any game."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from huddle.league import entries as kinds
from huddle.league.entries import Change, Entry, Weekly
from huddle.league.houserules import as_typed, in_words, settings_of
from huddle.league.ledger import S
from huddle.league.matches import Contest, Match
from huddle.league.parse import goal
from huddle.league.season import DueRolloff, Season
from huddle.league.stage import PLAYOFF, QUARTERFINAL, SEMIFINAL, Pairing, Stage
from huddle.reports.view import SEASON_OVER, Next, View
from huddle.words import capital, count, listed


def joined(*parts: str, by: str = ", ") -> str:
    """Join the parts that are not empty."""
    return by.join(filter(None, parts))


def named(season: Season, seats: Iterable[int]) -> str:
    return listed(season.names[seat] for seat in seats)


def versus(season: Season, box: Pairing) -> str:
    return " v ".join(season.names[seat] for seat in box) + (" has the bye" if len(box) == 1 else "")


def pairings(season: Season, week: Stage) -> str:
    """Describe a week's games and byes: `Ana v Dev, Ben v Cho; Eve has the bye`."""
    season, resting = season.as_of(week), season.resting(week)
    games = ", ".join(versus(season, match.sides) + _pairing_note(match) for match in season.matches_in(week))
    byes = f"{named(season, resting)} {'have byes' if len(resting) > 1 else 'has the bye'}" if resting else ""
    return joined(games, byes, by="; ")


def _pairing_note(match: Match) -> str:
    if match.for_place:
        return f" for {match.for_place}"
    if match.postponed or match.cancelled:
        return " (postponed)" if match.postponed else " (cancelled)"
    return " (forfeited)" if match.forfeits else ""


def entry_ids(ids: Iterable[int]) -> str:
    """Format entry ids: `entry 7`, `entries 7–9` or `entries 4 and 7`."""
    ordered = sorted(ids)
    if len(ordered) == 1:
        return f"entry {ordered[0]}"
    in_a_row = ordered and ordered[-1] - ordered[0] == len(ordered) - 1
    return f"entries {ordered[0]}–{ordered[-1]}" if in_a_row else f"entries {listed(ordered)}"


def describe(entry: Entry, season: Season) -> str:
    """Describe an entry of a kind that every game has."""
    names = season.names
    match entry:
        case kinds.Score(manager=seat, points=points, parts=parts, tie=tie):
            slots = ", ".join(f"{part} {value}" for part, value in parts.items())
            text = f"{names[seat]} {points} ({slots})" if parts else f"{names[seat]} {points}"
            return f"{text} as the named winner" if tie == "won" else text
        case kinds.Forfeit(manager=seat):
            return f"{names[seat]} forfeits"
        case kinds.Rolloff(manager=seat, rolls=rolls):
            return f"{names[seat]} rolls {', then '.join(map(str, rolls))}"
        case kinds.Matchups(boxes=boxes):
            return ", ".join(versus(season, box) for box in boxes)
        case kinds.Rename(manager=seat, name=name):
            return f"Seat {seat} is now called {name}"
        case kinds.Void(ids=()):
            return "Lines that were lost, or are in another copy, are no longer waited for"
        case kinds.Void(ids=ids, undo=undo):
            return f"{'Undoes' if undo else 'Voids'} {entry_ids(ids)}"
        case kinds.PutOff(manager=seat, box=box):
            game = versus(season, box) if box else f"{names[seat]}'s game"
            return f"{game} is {'cancelled' if isinstance(entry, kinds.Cancel) else 'postponed'}"
        case kinds.Join(name=name):
            return f"{name} joins"
        case kinds.Leave(manager=seat):
            return f"{names[seat]} leaves"
        case kinds.Handover(manager=seat, name=name):
            held = [each.name for each in season.members.holders.get(seat, ()) if each.since < entry.week]
            return f"{name} takes over from {held[-1] if held else f'seat {seat}'}"
        case kinds.ImportAnswers(answers=answers):
            return f"{count(len(answers), 'answer')} on how to read a table"
        case kinds.Change():
            return _describe_settings(entry, season)
    return capital(entry.kind)


def _describe_settings(change: Change, season: Season) -> str:
    known = settings_of(type(season.rules))
    parts = [f"{known[key].label}: {in_words(value)}" for key, value in change.rules.items() if key in known]
    if change.length is not None:
        parts.append(f"the season is {change.length.in_words(season.rules.week_word)}")
    if change.league is not None:
        parts.append(f"the league is called {change.league}")
    if change.deck is not None and change.week is None:
        parts.append("the deck is a new one")
    sentences = [f"From the start of the season: {'; '.join(parts)}"] if parts else []
    if change.week:
        sentences.append(f"From {season.name_of(change.week)}: the deck is a new one")
    return ". ".join(sentences)


def house_rules(season: Season, usual: Mapping[str, object]) -> list[str]:
    """A sentence with the rules that differ from the game's own, if any do."""
    rules = {name: as_typed(value) for name, value in season.setup.rules.items()}
    changed = [f"{name}={value}" for name, value in rules.items() if value != as_typed(usual.get(name))]
    return [f"House rules: {listed(changed)}."] if changed else []


def how_decided(match: Match) -> str:
    """Describe a roll-off, forfeit or other unusual outcome. Returns "" for a plain result."""
    if match.rolloff:
        return f"on {_deciding_round(match.rolloff)}" if match.winner else "roll-off due"
    if match.is_named:
        return "as the named winner"
    if match.cancelled or match.postponed:
        return "cancelled" if match.cancelled else "postponed"
    return "by forfeit" if match.forfeits and not match.points and match.complete else ""


def _deciding_round(contest: Contest) -> str:
    last = (rolls[-1] for rolls in contest.rolls.values() if len(rolls) == contest.rounds)
    rolled = " to ".join(map(str, sorted(last, reverse=True)))
    return f"{'the benches' if contest.rounds == 1 else 'a single die'}, {rolled}"


def score(match: Match) -> str:
    """Format a match's points, the highest first: `96–90`."""
    return "–".join(map(str, sorted(match.points.values(), reverse=True)))


def best_first(match: Match) -> list[int]:
    """The sides of a matchup: its winner, and then by their points."""
    return sorted(match.sides, key=lambda seat: (seat != match.winner, -match.points.get(seat, -1)))


def verdict(season: Season, match: Match) -> str:
    """Describe a match's outcome (`Ana beats Ben 96–90`), or return "" while a score is missing."""
    season = season.as_of(match.week)
    if not match.complete:
        return ""
    if match.cancelled:
        return f"{versus(season, match.sides)} is cancelled"
    if match.rolloff and match.rolloff.tied:
        tied = match.rolloff.tied
        again = f", still level after {count(match.rolloff.rounds, 'roll')}" if match.rolloff.rounds else ""
        return f"{named(season, tied)} tie at {match.points[tied[0]]}{again}"
    if match.winner is None:
        return f"{named(season, match.sides)} forfeit, and lose"
    beats = f"{season.names[match.winner]} beats {named(season, best_first(match)[1:])}"
    if match.rolloff:
        return f"{beats} {how_decided(match)}, after {score(match)}"
    return joined(beats, score(match), how_decided(match), by=" ")


def game_name(season: Season, match: Match) -> str:
    """What to call a matchup at the head of its result: `Week 3`, `Semifinal`, `The final`."""
    if match.for_place or match.week in (QUARTERFINAL, SEMIFINAL):
        return capital(match.for_place or match.week.typed)
    return capital(season.name_of(match.week))


def stakes(season: Season, due: DueRolloff) -> str:
    """Name what a roll-off decides: `week 3`, or `1 place in the final`."""
    if due.week != PLAYOFF:
        match = season.match_of(due.week, due.contest.tied[0])
        return match.for_place if match and match.for_place else season.name_of(due.week)
    places = due.contest.places - len(due.contest.through)
    return f"{count(places, 'place')} in {goal(season)}"


def scores_wanted(season: Season) -> Next:
    """Ask for the current week's missing scores, or for the postponed games' if only those are left."""
    week, matches = season.week, season.matches_in(season.week)
    if season.phase == "over":
        return SEASON_OVER
    due = [match for match in matches if match.is_due]
    waiting = [seat for match in due or matches for seat in match.sides if match.awaits(seat)]
    begun = any(match.points or match.forfeits for match in matches)
    what = f"waiting for {named(season, waiting)}" if begun else pairings(season, week)
    scores = ("score", *(f"{season.names[seat]}=N" for seat in waiting))
    if not due:
        return Next(f"what was postponed in {season.name_of(week)}.", scores, week)
    is_ambiguous = any(match.postponed and set(match.sides) == set(waiting) for match in season.matches)
    return Next(f"{season.name_of(week)}: {what}.", scores, week if is_ambiguous else None)


def in_log(view: View[S], season: S, entry: Entry) -> str:
    """Describe an entry with the names in use in its week. A seat that no longer exists is `Seat N`."""
    season = season.as_of(entry.week) if isinstance(entry, Weekly) else season
    if empty := {seat: f"Seat {seat}" for seat in entry.seats if seat not in season.names}:
        season = replace(season, names=season.names | empty)
    return view.describe(entry, season)


def state(season: Season) -> str:
    """Where the season stands, for a heading."""
    if season.champion:
        return f"{season.names[season.champion]} is the champion"
    if season.phase == "season":
        length = season.setup.length
        week = capital(season.name_of(season.week))
        return f"{week} of {length.weeks}" if length.weeks else f"{week}, {length}"
    if season.phase == "final":
        return f"The final: {versus(season, season.finalists)}"
    if season.phase in ("quarterfinal", "semifinal"):
        games = ", ".join(versus(season, match.sides) for match in season.title_games(season.week))
        return f"{capital(season.week.name)}: {games}"
    phases = {"draft": "The draft", "playoff": f"A roll-off for {goal(season)} is due"}
    return phases.get(season.phase, "The season is over")
