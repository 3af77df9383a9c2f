"""Works out a Huddle season from its entries. The same entries always give the same season."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict

from huddle.errors import HuddleError, Remedy
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, POSITIONS, Deck, Player
from huddle.games.huddle.rules.decks import Decks, cards_named, with_ids
from huddle.games.huddle.rules.entries import (
    KINDS,
    Carryover,
    Lineup,
    News,
    Pick,
    Signing,
    Stack,
    Start,
    Trade,
)
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.news import NewsResult, WeeklyNews
from huddle.games.huddle.rules.plausible import unlikely_rolls, unlikely_teams
from huddle.games.huddle.rules.results import results
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason, WeekOfPlay
from huddle.games.huddle.rules.tabletop import Tabletop, WeeklyMoves, open_season, run_draft
from huddle.league.entries import Entry, Membership, Score, Setup, Weekly, owners
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match
from huddle.league.season import Season, with_changes
from huddle.league.stage import AFTERWARDS, Stage, regular_weeks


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
    rulebook_sides=MANAGERS[-1],
    deck_serves=_deck_serves,
    new_ids=_new_ids,
    with_ids=with_ids,
    check_timing=_check_timing,
    fielded=_fielded,
)
