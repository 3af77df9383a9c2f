"""Works out a Huddle season from its entries, and warns of those that are probably mistyped."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict

from huddle.errors import HuddleError, Remedy
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, POSITIONS, Deck, Player
from huddle.games.huddle.deck.cities import known_code
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.decks import Decks, cards_named, with_ids
from huddle.games.huddle.rules.entries import (
    KINDS,
    CardAsRead,
    Carryover,
    Lineup,
    News,
    Pick,
    Signing,
    Stack,
    Start,
    Trade,
)
from huddle.games.huddle.rules.houserules import DIE_FACES, HuddleRules
from huddle.games.huddle.rules.news import NewsResult, WeeklyNews
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason, WeekOfPlay, results
from huddle.games.huddle.rules.tabletop import Tabletop, WeeklyMoves, open_season, run_draft
from huddle.league.entries import Entry, Membership, Rolloff, Score, Setup, Weekly, owners
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match
from huddle.league.problems import Problem
from huddle.league.season import Season, with_changes
from huddle.league.stage import AFTERWARDS, Stage, regular_weeks
from huddle.names import fold, nearest
from huddle.words import dice

# Without a roster on file. Seven five-star cards with stacks and News average some 145, give or take 11.
_MOST_LIKELY, _MOST_IN_A_SLOT = 200, 60
# Some tables count otherwise, so a low score is doubted only if its opponent's, and most others, are usual.
_FEWEST_LIKELY, _USUAL = 15, 60


def unlikely_rolls(season: HuddleSeason) -> Iterator[Problem]:
    """Scores and roll-offs that the recorded dice cannot make, or that no likely roster does."""
    for entry in season.entries:
        if isinstance(entry, Score | Rolloff):
            parts = _score_parts(season, entry) if isinstance(entry, Score) else _rolloff_parts(season, entry)
            beyond = [
                f"{points}{what} is more than {dice(count)} can make"
                for what, points, count in parts
                if points > count * DIE_FACES
            ]
            if (
                isinstance(entry, Score)
                and entry.manager not in season.with_roster
                and (odd := _unlikely(season, entry))
            ):
                beyond.append(f"{odd} any likely roster rolls")
            if beyond:
                name = season.name_in(entry.week, entry.manager)
                yield Problem(entry.id, f"In {entry.week.name}, {name}'s {'; '.join(beyond)}.", warning=True)


def _unlikely(season: HuddleSeason, score: Score) -> str:
    """What is odd about a score without a roster on file, as `900 is more than`; or nothing."""
    if score.points > _MOST_LIKELY:
        return f"{score.points} is more than"
    if high := [f"{points} at {slot}" for slot, points in score.parts.items() if points > _MOST_IN_A_SLOT]:
        return f"{high[0]} is more than"
    match = season.match_of(score.week, score.manager) if score.points < _FEWEST_LIKELY else None
    if not match or (match.against(score.manager) or 0) < _USUAL:
        return ""
    usual = [e.points >= _USUAL for e in season.entries if isinstance(e, Score) and e is not score]
    return f"{score.points} is less than" if 2 * sum(usual) > len(usual) else ""


def _score_parts(season: HuddleSeason, score: Score) -> Iterator[tuple[str, int, int]]:
    """Each part of a score: where it was rolled, its points, and its dice."""
    if lineup := season.lineup(score.week, score.manager):
        if not score.parts:
            yield "", score.points, lineup.dice
        for roll in lineup.starters:
            yield f" at {roll.slot}", score.parts.get(roll.slot, 0), roll.dice


def _rolloff_parts(season: HuddleSeason, rolloff: Rolloff) -> Iterator[tuple[str, int, int]]:
    bench_dice = season.bench_dice(rolloff.week, rolloff.manager)
    for stage, points in enumerate(rolloff.rolls):
        if stage:
            yield " in the single-die round", points, 1
        elif bench_dice is not None:
            yield " from the bench", points, bench_dice


def unlikely_teams(season: HuddleSeason) -> Iterator[Problem]:
    """Warn of a new team code that resembles a known one: stacks and News would count them as two teams."""
    known = {team.code: team.name for team in season.deck.teams}
    for entry in season.entries:
        team = entry.team if isinstance(entry, CardAsRead) else ""
        team = entry.effect.team if isinstance(entry, News) and entry.effect else team
        if team and team not in known:
            if near := next((other for other in known if _alike(team, other, known[other])), None):
                text = f"{team} is a new team, and looks like {near}; if they are one, enter it as {near}."
                yield Problem(entry.id, text, warning=True, doubt=True)
            known[team] = team


def _alike(new: str, code: str, name: str) -> bool:
    """Whether `new` may be a misspelling of a team. Codes of two real places never are, however close."""
    places = [known_code(team) for team in (new, code)]
    if all(places):
        return places[0] == places[1]
    short, long = sorted((new, code), key=len)
    slip = len(new) == len(code) > 2 and sum(a != b for a, b in zip(new, code, strict=True)) == 1
    initials = "".join(word[0] for word in long.split())
    abbreviated = long.startswith(short) or short == initials or fold(new) == fold(name)
    return (
        abbreviated
        or sorted(new) == sorted(code)
        or slip
        or (len(short) > 4 and bool(nearest(new, [code], 0.8)))
    )


def play_weeks(
    table: Tabletop, decks: Decks, outcome: Season, started: bool
) -> tuple[dict[Stage, WeekOfPlay], dict[int, NewsResult]]:
    """Each week in turn: who comes and goes, News, moves, lineups, and the losers' tokens."""
    members, entries, length = outcome.members, outcome.entries, outcome.setup.length
    news_cards, last = decks.news_in(Stage(1)), Stage(1)
    paid_weeks = table.rules.week_tokens(length, len(table.names))
    by_week: dict[Stage, list[Weekly]] = {}
    for entry in entries:
        if isinstance(entry, Weekly) and not isinstance(entry, Membership):
            by_week.setdefault(entry.week, []).append(entry)

    weeks, hits = {}, {}
    regular = regular_weeks(len(outcome.schedule))
    for week in (*regular, *outcome.bracket.weeks):
        if decks.starts_in(week, last):
            table.lay_out(decks.players_in(week))
            news_cards, last = decks.news_in(week), week
        matches = outcome.matches_in(week)
        happened = by_week.get(week, []) if week.is_regular or matches else []
        last_moves = {seat: entry for entry in happened for seat in owners(entry)}
        leaving = [seat for seat, gone in members.gone.items() if gone <= week and seat not in table.gone]
        for seat in leaving:  # their cards go back to the piles, after any moves that they still made
            if seat not in last_moves:
                table.release(seat)
        arriving = [seat for seat in table.names if min(members.joined.get(seat, 1), regular[-1]) == week]
        if arriving:
            run_draft(table, entries, arriving)
        if arriving and started:
            open_season(table, entries, arriving, weeks=paid_weeks - (week - 1))
        if week.is_regular and 0 < length.first_to < week:
            for seat in members.present(week):
                table.credit(seat, week, "One more week is needed", 1)
        if not week.is_regular:
            _keep_to_those_playing(table, happened, matches)

        news, moves = WeeklyNews(table, news_cards, matches), WeeklyMoves(table)
        for entry in happened:
            if isinstance(entry, News):
                news.read(entry)
        for entry in happened:
            moves.move(entry)
            for seat in leaving:
                if last_moves.get(seat) is entry and not entry.is_play:
                    table.release(seat)
        for entry in happened:
            moves.arrange(entry)
        hits.update(news.hits)
        weeks[week] = WeekOfPlay(
            {seat: news.hand(seat, moves.chosen.get(seat, ())) for seat in table.names},
            moves.free_agents,
            {entry.manager: entry.fielded for entry in happened if isinstance(entry, Score)},
        )
        if week.is_regular:
            _pay_consolation(table, matches)
    if decks.starts_in(AFTERWARDS, last):
        table.lay_out(decks.players_in(AFTERWARDS))
    return weeks, hits


def _keep_to_those_playing(table: Tabletop, happened: Sequence[Weekly], matches: Sequence[Match]) -> None:
    for entry in happened:
        if isinstance(entry, Signing | Trade):
            for seat in entry.seats:
                if not any(seat in match.sides for match in matches):
                    table.forbid(
                        entry, f"{table.names[seat]} is not in {entry.week.name}, so makes no moves then."
                    )


def _pay_consolation(table: Tabletop, matches: Sequence[Match]) -> None:
    for match in matches:
        for seat in match.losers:
            if table.rules.consolation and seat not in match.forfeits:
                table.credit(seat, match.week, "Consolation for the loss", table.rules.consolation)


def replay(setup: Setup, entries: Sequence[Entry]) -> HuddleSeason:
    decks = Decks(setup, entries)
    entries = [entry for entry in entries if entry.id not in decks.reprinted]
    setup = with_changes(setup, entries, HUDDLE.default_rules)
    rules = HuddleRules.of(setup.rules)
    outcome = results(setup, entries, rules)
    table = Tabletop(outcome.members.names_in(), decks.players_in(Stage(1)), rules)
    started = any(map(_ends_draft, entries))
    weeks, hits = play_weeks(table, decks, outcome, started)

    season = HuddleSeason(
        **asdict(outcome),
        deck=decks.latest,
        decks=decks,
        cards=_still_in_use(table.cards, decks, entries),
        with_roster=frozenset(table.with_roster),
        rosters={seat: table.roster(seat) for seat in table.names},
        injured=table.injured,
        weeks=weeks,
        hits=hits,
        tokens=table.tokens,
    )
    return msgspec.structs.replace(
        season,
        phase=outcome.phase if started else "draft",
        problems=(*outcome.problems, *table.problems, *unlikely_rolls(season), *unlikely_teams(season)),
    )


def _still_in_use(cards: Mapping[str, Player], decks: Decks, entries: Sequence[Entry]) -> dict[str, Player]:
    """The latest deck's cards, and those of earlier decks that some entry names."""
    if len(decks.editions) == 1:
        return dict(cards)
    used = [*(card.id for card in decks.latest.players), *sorted(cards_named(entries) & cards.keys())]
    return {card: cards[card] for card in used}


def _ends_draft(entry: Entry) -> bool:
    return isinstance(entry, Start | Carryover) or (isinstance(entry, Weekly) and entry.begins_season)


def _check_deck(deck: dict[str, Any]) -> None:
    if any(card.position not in POSITIONS for card in msgspec.convert(deck, Deck).players):
        raise HuddleError("Its deck is not one that Huddle can be played with.")


def _check_timing(season: HuddleSeason, entry: Entry) -> None:
    """A replay takes picks at any time, and lineups with a card that has since left. A new entry may not."""
    if isinstance(entry, Pick) and not (season.drafting(entry.manager) or entry.replaces):
        raise HuddleError(
            "The draft is over, so a new card is won on waivers.",
            Remedy("It was drafted, and not entered then", (("late", ""),)),
        )
    if isinstance(entry, Lineup | Stack) and entry.week in season.weeks:
        held = {card.id for card in season.weeks[entry.week].hands[entry.manager].cards}
        named = entry.slots.values() if isinstance(entry, Lineup) else entry.cards
        if gone := [card for card in named if card in season.cards and card not in held]:
            raise HuddleError(f"{gone[0]} is not on {season.names[entry.manager]}'s roster.")


def _fielded(season: HuddleSeason, week: Stage, seat: int) -> dict[str, Any]:
    lineup = season.lineup(week, seat)
    return dict(msgspec.to_builtins(AsPlayed.of(lineup))) if lineup else {}


def _deck_serves(season: HuddleSeason) -> int | None:
    from huddle.games.huddle.deck.checks import seats

    return seats(season.deck, season.rules.flex) if season.deck.players else None


def _new_ids(
    season: HuddleSeason, data: dict[str, Any], answers: Sequence[tuple[str, str]]
) -> dict[str, str]:
    from huddle.games.huddle.deck.matching import new_ids

    known = season.decks.all_cards()
    holders = {card.id: season.names[seat] for seat, roster in season.rosters.items() for card in roster}
    in_play = dict.fromkeys(cards_named(season.entries), "") | holders
    kept_before = in_play.keys() - {card.id for card in season.deck.players}
    return new_ids(known, msgspec.convert(data, Deck), in_play, kept_before, answers)


HUDDLE = Ruleset(
    name="huddle",
    title="Huddle",
    side="manager",
    entries=KINDS,
    house_rules=HuddleRules,
    sides=range(MANAGERS[0], MOST_MANAGERS + 1),
    why_weeks="Playing to a number of wins is for 2 or 3 managers; more play weeks.",
    check_deck=_check_deck,
    replay=replay,
    scores=parse.scores,
    rulebook_sides=MANAGERS[-1],
    deck_serves=_deck_serves,
    new_ids=_new_ids,
    with_ids=with_ids,
    check_timing=_check_timing,
    fielded=_fielded,
)
