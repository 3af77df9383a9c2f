"""Entries in, a season out. Pure: the same entries always give the same season."""

from collections.abc import Sequence
from typing import Any

import msgspec

from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import POSITIONS, Deck, Player
from huddle.games.huddle.rules import formats
from huddle.games.huddle.rules.draft import open_season, run_draft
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
from huddle.games.huddle.rules.houserules import SETTINGS, HuddleRules
from huddle.games.huddle.rules.moves import Market
from huddle.games.huddle.rules.news import Hit, Newsroom
from huddle.games.huddle.rules.plausible import unlikely_rolls
from huddle.games.huddle.rules.results import Results, results
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason, WeekOfPlay
from huddle.games.huddle.rules.tabletop import Tabletop
from huddle.league.entries import Entry, Score, Setup, Weekly
from huddle.league.ledger import Ruleset
from huddle.league.matches import Match
from huddle.league.season import Due, seated, settled
from huddle.league.stage import FINAL, PLAYOFF, Stage, regular_weeks
from huddle.words import option


def replay(setup: Setup, entries: Sequence[Entry]) -> HuddleSeason:
    setup = settled(setup, entries)
    rules, deck = HuddleRules.of(setup.rules), msgspec.convert(setup.deck, Deck)
    outcome = results(setup, entries, rules)
    table = Tabletop(seated(setup), _cards_on_table(deck, entries), rules)

    run_draft(table, entries)
    started = any(map(_ends_draft, entries))
    if started:
        length = setup.length
        paid_final = rules.final_week_token and formats.always_has_final(len(table.names))
        open_season(table, entries, (length.weeks or length.first_to) + paid_final)
    weeks, hits = _play_weeks(table, deck, setup, entries, outcome)

    due = _due(outcome)
    open_weeks = [match.week for match in outcome.matches if not match.decided]
    season = HuddleSeason(
        setup=setup,
        names=seated(setup),
        entries=tuple(entries),
        schedule=outcome.schedule,
        matches=outcome.matches,
        standings=outcome.standings,
        phase=_phase(outcome, open_weeks) if started else "draft",
        week=min(open_weeks, default=FINAL if due else outcome.matches[-1].week),
        due=due,
        finalists=outcome.finalists,
        champion=outcome.champion,
        rules=rules,
        deck=deck,
        cards=dict(table.cards),
        on_file=frozenset(table.on_file),
        rosters={seat: table.roster(seat) for seat in table.names},
        injured=table.injured,
        weeks=weeks,
        hits=hits,
        tokens=table.tokens,
        playoff=outcome.playoff,
    )
    return msgspec.structs.replace(
        season, problems=(*outcome.problems, *table.problems, *unlikely_rolls(season))
    )


def _cards_on_table(deck: Deck, entries: Sequence[Entry]) -> dict[str, Player]:
    cards = {player.id: player for player in deck.players}
    for told in entries:
        if isinstance(told, CardAsRead) and told.position in POSITIONS:
            fresh = Player(
                id=told.card, name=told.card, team=told.team, position=told.position, stars=told.stars
            )
            known = cards.get(told.card, fresh)
            cards[told.card] = msgspec.structs.replace(known, stars=told.stars, name=told.name or known.name)
    return cards


def _ends_draft(entry: Entry) -> bool:
    return isinstance(entry, Start | Carryover) or (isinstance(entry, Weekly) and entry.begins_season)


def _play_weeks(
    table: Tabletop, deck: Deck, setup: Setup, entries: Sequence[Entry], outcome: Results
) -> tuple[dict[Stage, WeekOfPlay], dict[int, Hit]]:
    """Each week in turn: News, then moves, then lineups, then the losers' tokens."""
    news_cards = {card.id: card for card in deck.news}
    by_week: dict[int, list[Weekly]] = {}
    for entry in entries:
        if isinstance(entry, Weekly):
            by_week.setdefault(entry.week, []).append(entry)
    matches: dict[int, list[Match]] = {}
    for match in outcome.matches:
        matches.setdefault(match.week, []).append(match)

    weeks, hits = {}, {}
    for week in (*regular_weeks(len(outcome.schedule)), FINAL):
        happened = by_week.get(week, []) if week in matches else []
        if week.is_regular and 0 < setup.length.first_to < week:
            for seat in table.names:
                table.credit(seat, week, "One more week is needed", 1)
        if week == FINAL:
            _keep_to_finalists(table, happened, outcome)
        newsroom, market = Newsroom(table, news_cards, matches.get(week, [])), Market(table)
        for entry in happened:
            if isinstance(entry, News):
                newsroom.read(entry)
        for step in (market.move, market.arrange):
            for entry in happened:
                step(entry)
        hits.update(newsroom.hits)
        weeks[week] = WeekOfPlay(
            {seat: newsroom.hand(seat, market.chosen.get(seat, ())) for seat in table.names},
            market.free_agents,
            {entry.manager: entry.fielded for entry in happened if isinstance(entry, Score)},
        )
        if week != FINAL:
            _pay_consolation(table, matches[week])
    return weeks, hits


def _keep_to_finalists(table: Tabletop, happened: Sequence[Weekly], outcome: Results) -> None:
    for entry in happened:
        for seat in entry.seats if isinstance(entry, Signing | Trade) else ():
            if seat not in outcome.finalists:
                table.forbid(
                    entry, f"{table.names[seat]} is not in the final, whose week is the finalists' alone."
                )


def _pay_consolation(table: Tabletop, matches: Sequence[Match]) -> None:
    for match in matches:
        for seat in match.losers:
            if table.rules.consolation and seat not in match.forfeits:
                table.credit(seat, match.week, "Consolation for the loss", table.rules.consolation)


def _due(outcome: Results) -> tuple[Due, ...]:
    contests = [(PLAYOFF, outcome.playoff), *((match.week, match.rolloff) for match in outcome.matches)]
    due = [Due(week, contest) for week, contest in contests if contest and contest.tied]
    return tuple(sorted(due, key=lambda rolloff: rolloff.week))


def _phase(outcome: Results, open_weeks: Sequence[int]) -> str:
    if outcome.champion:
        return "over"
    if open_weeks:
        return "final" if min(open_weeks) == FINAL else "season"
    return "over" if outcome.finalists else "playoff"


def _vet(setup: Setup) -> None:
    length = setup.length
    formats.season_length(len(setup.managers), weeks=length.weeks or None, first_to=length.first_to or None)
    HuddleRules.of(setup.rules)
    players = msgspec.convert(setup.deck, Deck).players
    if not (length.weeks or length.first_to) or any(card.position not in POSITIONS for card in players):
        raise HuddleError("Its length or its deck is not one that Huddle can be played with.")


def _vet_timing(season: HuddleSeason, entry: Entry) -> None:
    """A replay takes picks at any time, and lineups with a card that has since left. A new entry may not."""
    if isinstance(entry, Pick) and season.phase != "draft" and not entry.replaces:
        raise HuddleError(
            f"The draft is over; use 'waiver' for a new card, or {option('late')} for a pick not typed then."
        )
    if isinstance(entry, Lineup | Stack) and entry.week in season.weeks:
        held = {card.id for card in season.weeks[entry.week].hands[entry.manager].cards}
        named = entry.slots.values() if isinstance(entry, Lineup) else entry.cards
        if gone := [card for card in named if card in season.cards and card not in held]:
            raise HuddleError(f"{gone[0]} is not on {season.names[entry.manager]}'s roster.")


def _fielded(season: HuddleSeason, week: Stage, seat: int) -> dict[str, Any]:
    lineup = season.lineup(week, seat)
    return dict(msgspec.to_builtins(AsPlayed.of(lineup))) if lineup else {}


HUDDLE = Ruleset(
    name="huddle",
    title="Huddle",
    side="manager",
    entries=KINDS,
    settings=SETTINGS,
    default_rules=msgspec.structs.asdict(HuddleRules()),
    length=formats.season_length,
    vet=_vet,
    replay=replay,
    vet_timing=_vet_timing,
    fielded=_fielded,
)
