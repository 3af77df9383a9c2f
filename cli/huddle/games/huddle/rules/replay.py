"""Works out a Huddle season from its entries, and warns of those that are probably mistyped."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from huddle.errors import HuddleError, Remedy
from huddle.games.huddle.deck.cards import MANAGERS, MOST_MANAGERS, POSITIONS, Deck
from huddle.games.huddle.deck.cities import known_code
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.decks import Decks, cards_named, with_ids
from huddle.games.huddle.rules.entries import KINDS, CardAsRead, Carryover, Lineup, News, Pick, Stack, Start
from huddle.games.huddle.rules.houserules import DIE_FACES, HuddleRules
from huddle.games.huddle.rules.news import WeeklyNews
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason, WeekOfPlay, results
from huddle.games.huddle.rules.tabletop import Tabletop, WeeklyMoves, open_season, run_draft
from huddle.league.entries import Entry, Membership, Rolloff, Score, Setup, Weekly, owners
from huddle.league.ledger import Ruleset
from huddle.league.problems import Problem
from huddle.league.season import Season, with_changes
from huddle.league.stage import AFTERWARDS, Stage, regular_weeks
from huddle.names import fold, nearest
from huddle.words import dice

# Limits for a manager with no recorded roster. The strongest lineup averages about 145, give or take 11.
_MOST_LIKELY, _MOST_IN_A_SLOT = 200, 60
# Some groups score differently, so a low score is doubted only if the opponent's and most others are usual.
_FEWEST_LIKELY, _USUAL = 15, 60


def _unlikely_rolls(season: HuddleSeason) -> Iterator[Problem]:
    """Warn of scores and roll-offs that the recorded dice cannot make, or that no likely roster does."""
    for entry in season.entries:
        if not isinstance(entry, Score | Rolloff):
            continue
        doubts = [
            f"{points}{where} is more than {dice(count)} can make"
            for points, where, count in _rolls_in(season, entry)
            if points > count * DIE_FACES
        ]
        if isinstance(entry, Score) and entry.manager not in season.with_roster:
            doubts = _without_a_roster(season, entry)
        if doubts:
            name = season.name_in(entry.week, entry.manager)
            yield Problem(
                entry.id, f"In {season.name_of(entry.week)}, {name}'s {'; '.join(doubts)}.", warning=True
            )


def _rolls_in(season: HuddleSeason, entry: Score | Rolloff) -> Iterator[tuple[int, str, int]]:
    """Yield (points, words for where it was rolled, number of dice) for each roll whose dice are known."""
    if isinstance(entry, Rolloff):
        if (bench := season.bench_dice(entry.week, entry.manager)) is not None:
            yield from ((points, " from the bench", bench) for points in entry.rolls[:1])
        yield from ((points, " in the single-die round", 1) for points in entry.rolls[1:])
    elif lineup := season.lineup(entry.week, entry.manager):
        if not entry.parts:
            yield entry.points, "", lineup.dice
        yield from (
            (entry.parts.get(roll.slot, 0), f" at {roll.slot}", roll.dice) for roll in lineup.starters
        )


def _without_a_roster(season: HuddleSeason, score: Score) -> list[str]:
    """Describe a score whose dice are unknown if it is implausibly high or low. Otherwise return []."""
    high = [str(score.points)] if score.points > _MOST_LIKELY else []
    high += (f"{points} at {slot}" for slot, points in score.parts.items() if points > _MOST_IN_A_SLOT)
    if high:
        return [f"{high[0]} is more than any likely roster rolls"]
    match = season.match_of(score.week, score.manager)
    if score.points >= _FEWEST_LIKELY or not match or (match.against(score.manager) or 0) < _USUAL:
        return []
    others = [other for other in season.scores().values() if other is not score]
    usual = [other for other in others if other.points >= _USUAL]
    return [f"{score.points} is less than any likely roster rolls"] if 2 * len(usual) > len(others) else []


def _unlikely_teams(season: HuddleSeason) -> Iterator[Problem]:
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
    """Whether `new` may be a misspelling of a team's `code` or `name`. Two real places never match."""
    places = [known_code(team) for team in (new, code)]
    if all(places):
        return places[0] == places[1]
    short, long = sorted((new, code), key=len)
    one_letter_off = len(new) == len(code) > 2 and sum(a != b for a, b in zip(new, code, strict=True)) == 1
    initials = "".join(word[0] for word in long.split())
    abbreviated = long.startswith(short) or short == initials or fold(new) == fold(name)
    is_close = len(short) > 4 and bool(nearest(new, [code], 0.8))
    return abbreviated or one_letter_off or sorted(new) == sorted(code) or is_close


def replay(setup: Setup, entries: Sequence[Entry]) -> HuddleSeason:
    """Build the season: first the results from the scores alone, then cards and tokens week by week."""
    decks = Decks(setup, entries)
    entries = [entry for entry in entries if entry.id not in decks.reprinted]
    setup = with_changes(setup, entries, HUDDLE.default_rules)
    rules = HuddleRules.of(setup.rules)
    outcome = results(setup, entries, rules)
    if not any(map(_ends_draft, entries)):
        outcome = replace(outcome, phase="draft")
    happened: dict[Stage, list[Weekly]] = {}
    for entry in entries:
        if isinstance(entry, Weekly) and not isinstance(entry, Membership):
            happened.setdefault(entry.week, []).append(entry)

    table = Tabletop(outcome.names, decks.players_in(Stage(1)), rules)
    news_cards, weeks, hits = decks.news_in(Stage(1)), {}, {}
    stages = [Stage(1), *regular_weeks(len(outcome.schedule)), *outcome.bracket.weeks, AFTERWARDS]
    for last, week in pairwise(stages):
        if any(last < edition.week <= week for edition in decks.editions):
            table.lay_out(decks.players_in(week))
            news_cards = decks.news_in(week)
        if week != AFTERWARDS:
            news = WeeklyNews(table, news_cards, outcome.matches_in(week))
            counting = happened.get(week, []) if week.is_regular or news.matches else []
            weeks[week] = _play_week(table, outcome, week, counting, news)
            hits.update(news.hits)

    in_use = list(table.cards)
    if len(decks.editions) > 1:  # of earlier decks, only the cards that some entry names
        in_use = [*(card.id for card in decks.latest.players), *sorted(cards_named(entries) & set(in_use))]
    season = HuddleSeason(
        **asdict(outcome),
        deck=decks.latest,
        decks=decks,
        cards={card: table.cards[card] for card in in_use},
        with_roster=frozenset(table.with_roster),
        rosters={seat: table.roster(seat) for seat in table.names},
        injured=table.injured,
        weeks=weeks,
        hits=hits,
        tokens=table.tokens,
    )
    warnings = (*_unlikely_rolls(season), *_unlikely_teams(season))
    return replace(season, problems=(*outcome.problems, *table.problems, *warnings))


def _play_week(
    table: Tabletop, outcome: Season, week: Stage, happened: list[Weekly], news: WeeklyNews
) -> WeekOfPlay:
    """Replay one week on `table`, in order: leavers and newcomers, News, moves, lineups, losers' tokens."""
    length, last_moves = outcome.setup.length, {seat: entry for entry in happened for seat in owners(entry)}
    leaving = [seat for seat, gone in outcome.left.items() if gone <= week and seat not in table.gone]
    for seat in leaving:  # their cards go back to the piles, after any moves that they still made
        if seat not in last_moves:
            table.release(seat)
    last_week = len(outcome.schedule)
    arriving = [seat for seat in table.names if min(outcome.joined.get(seat, 1), last_week) == week]
    if arriving:
        run_draft(table, outcome.entries, arriving)
        if outcome.phase != "draft":
            weeks_left = table.rules.week_tokens(length, len(table.names)) - (week - 1)
            open_season(table, outcome.entries, arriving, weeks_left)
    if week.is_regular and 0 < length.first_to < week:
        for seat in outcome.members.present(week):
            table.credit(seat, week, "One more week is needed", 1)

    moves = WeeklyMoves(table, table.names if week.is_regular else news.matches)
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
    for match in outcome.matches_in(week) if week.is_regular and table.rules.consolation else ():
        for seat in (seat for seat in match.losers if seat not in match.forfeits):
            table.credit(seat, week, "Consolation for the loss", table.rules.consolation)
    return WeekOfPlay(
        {seat: news.hand(seat, moves.chosen.get(seat, ())) for seat in table.names},
        moves.free_agents,
        {entry.manager: entry.fielded for entry in happened if isinstance(entry, Score)},
    )


def _ends_draft(entry: Entry) -> bool:
    return isinstance(entry, Start | Carryover) or (isinstance(entry, Weekly) and entry.begins_season)


def _check_deck(deck: dict[str, Any]) -> None:
    if any(card.position not in POSITIONS for card in msgspec.convert(deck, Deck).players):
        raise HuddleError("Its deck is not one that Huddle can be played with.")


def _check_timing(season: HuddleSeason, entry: Entry) -> None:
    """Refuse a new pick after the draft, or a new lineup with a card no longer held. Replay allows both."""
    if isinstance(entry, Pick) and not (season.drafting(entry.manager) or entry.replaces):
        late = Remedy("It was drafted, and not entered then", (("late", ""),))
        raise HuddleError("The draft is over, so a new card is won on waivers.", late)
    if isinstance(entry, Lineup | Stack) and entry.week in season.weeks:
        held = {card.id for card in season.weeks[entry.week].hands[entry.manager].cards}
        named = entry.slots.values() if isinstance(entry, Lineup) else entry.cards
        if gone := [card for card in named if card in season.cards and card not in held]:
            raise HuddleError(f"{gone[0]} is not on {season.names[entry.manager]}'s roster.")


def _fielded(season: HuddleSeason, week: Stage, seat: int) -> dict[str, Any]:
    lineup = season.lineup(week, seat)
    return dict(msgspec.to_builtins(AsPlayed.of(lineup))) if lineup else {}


def _deck_serves(season: HuddleSeason) -> int | None:
    """Return how many managers the deck has enough cards for, or None without a deck."""
    from huddle.games.huddle.deck.checks import seats

    return seats(season.deck, season.rules.flex) if season.deck.players else None


def _new_ids(season: HuddleSeason, data: object, answers: Sequence[tuple[str, str]]) -> dict[str, str]:
    """Match the season's cards to the new deck in `data`, using the user's `answers`. Map old ids to new."""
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
