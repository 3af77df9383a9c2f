"""What Huddle adds to a recap: tokens, odds, and the stories of its cards, News and dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cachetools import LRUCache, cached

from huddle.games.huddle.deck.cards import Player
from huddle.games.huddle.odds.forecast import Forecast, forecast, luck, unsettled
from huddle.games.huddle.odds.model import DIE_MEAN, Model, rolling
from huddle.games.huddle.reports import odds, sentences
from huddle.games.huddle.reports.tables import POSITION_COLORS, in_order
from huddle.games.huddle.rules.entries import News, Pick, Signing, Trade, Waiver
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.chance import at_least
from huddle.league.matches import Match
from huddle.league.stage import FINAL, Stage
from huddle.reports import stories
from huddle.reports.sentences import best_first, named
from huddle.reports.stories import when
from huddle.reports.table import Column, Table, percent, without
from huddle.reports.view import Extras, Figures, Held, Roster, Story
from huddle.words import count, dice

_RAREST = 10_000  # the longest odds that are put in figures
_CLOSEST_GAMES = 3  # in which News is weighed; that takes a search for a lineup without each card
_RARE_ROLL, _UPSET = 1 / 5, 1 / 3  # chances below which a roll or a win is worth telling


@cached(LRUCache(1), key=id)  # a forecast holds its season, so that id is no other's meanwhile
def _forecast(season: HuddleSeason) -> Forecast:
    """A workbook needs it twice, and it can take a second."""
    return forecast(season)


def odds_sheets(season: HuddleSeason) -> Iterator[Table]:
    yield odds.odds_table(_forecast(season))._replace(redundant=season.phase == "over")
    yield odds.luck_table(_forecast(season).model)._replace(redundant=not season.with_roster)


def extras(season: HuddleSeason, told: Sequence[Match]) -> Extras:
    found = _forecast(season)
    model, is_over = found.model, season.phase == "over"
    order = season.places or [row.manager for row in season.standings]
    seats = [seat for seat in order if seat not in season.left]

    def chances(match: Match) -> dict[int, str]:
        """Each side's chance to win. Empty without rosters, since every game is then even."""
        if season.with_roster.isdisjoint(match.sides):
            return {}
        return {seat: percent(unsettled(model.chances(match).get(seat, 0.0))) for seat in match.sides}

    def details() -> list[Table]:
        """The luck table, with fewer columns to fit a phone."""
        table = without(odds.luck_table(model), "Points", "Expected Points", "Wins")
        return [table._replace(columns=tuple(column._replace(short="") for column in table.columns))]

    return Extras(
        _columns(found),
        stories=_stories(model, told),
        chances=chances,
        stakes=odds.stake_sentences(found, only_at_stake=True) if season.phase == "season" else [],
        notes=[sentences.assumption(season, seats), *([] if is_over else _odds_notes(found))],
        rosters=[_roster(season, seat) for seat in seats if season.rosters[seat]],
        details=details if season.with_roster else list,
    )


def _roster(season: HuddleSeason, seat: int) -> Roster:
    cards = [_held(card) for card in in_order(season, seat)]
    return Roster(seat, season.names[seat], str(season.record(seat)), season.balance(seat), cards)


def _columns(found: Forecast) -> Figures:
    season = found.model.season
    columns: Figures = {
        Column("Points For", "Points"): lambda seat: season.record(seat).points_for,
        Column("Tokens"): season.balance,
    }
    if season.phase == "season" and season.bracket.size > 1:
        first = season.bracket.weeks[0]
        short = "Final" if first == FINAL else f"Top {season.bracket.size}"
        columns[Column(f"Reaches {first.name}", short, "percent")] = found.reaches[first].__getitem__
    if not season.champion and season.phase != "over":
        columns[Column("Wins the Title", "Title", "percent")] = found.title.__getitem__
    columns[Column("Points Against", "Against")] = lambda seat: season.record(seat).points_against
    if season.phase == "over":  # without chances there is room for both kinds of points, side by side
        columns[Column("Tokens")] = columns.pop(Column("Tokens"))
    return columns


def _odds_notes(found: Forecast) -> list[str]:
    season = found.model.season
    notes = ["Chances are estimates, from sampled seasons."] if found.sampled else []
    if unknown := [seat for seat in season.active if seat not in season.with_roster]:
        whom = f"average dice for {named(season, unknown)}" if season.with_roster else "the same dice for all"
        notes.append(f"Chances assume {whom}.")
    return notes


def _held(card: Player) -> Held:
    return Held(card.id, card.name, card.position, card.team, card.stars, POSITION_COLORS[card.position])


def _stories(model: Model, told: Sequence[Match]) -> list[Story | None]:
    season, hauls = model.season, _hauls(model.season, told)
    star = _best_player(season, hauls)
    has_rosters = any(season.with_roster.issuperset(match.sides) for match in told)
    return [
        star or stories.top_score(season, told),
        _deciding_news(season, told),
        _best_bargain(season, hauls),
        _upset(model, told) if has_rosters else stories.upset_on_record(season, told),
        stories.race_to_target(season),
        _best_roll(model, told) or (stories.top_score(season, told) if star else None),
        stories.closest_game(season, told),
        stories.winning_run(season),
        stories.biggest_win(season, told),
        stories.most_points(season),
        _luckiest(model),
    ]


class _Haul(NamedTuple):
    """What one card scored for one manager."""

    seat: int
    card: Player
    points: int
    dice: int
    week: Stage  # the last in which it started


def _hauls(season: HuddleSeason, told: Sequence[Match]) -> list[_Haul]:
    """What each starting card scored, the best first.

    It is empty unless every score is in, slot by slot and with a roster: else a better card may be unknown.
    """
    scores, hauls = season.scores(), dict[tuple[int, str], _Haul]()
    for match in told:
        if match.is_due:
            return []
        for seat in match.points:
            lineup, parts = season.lineup(match.week, seat), scores[match.week, seat].parts
            if not (lineup and parts):
                return []
            for roll in lineup.starters:
                if roll.card:
                    earlier = hauls.get((seat, roll.card.id), _Haul(seat, roll.card, 0, 0, match.week))
                    points, rolled = earlier.points + parts.get(roll.slot, 0), earlier.dice + roll.dice
                    hauls[seat, roll.card.id] = _Haul(seat, roll.card, points, rolled, match.week)
    return sorted(hauls.values(), key=lambda haul: (-haul.points, haul.dice))


def _best_player(season: HuddleSeason, hauls: Sequence[_Haul]) -> Story | None:
    """The card with the most points. Of those level, the one that rolled the fewest dice."""
    if not hauls:
        return None
    seat, card, points, rolled, week = hauls[0]
    text = f"{card.name} rolled {points} on {dice(rolled)} for {season.name_in(week, seat)}."
    span = "season" if season.phase == "over" else "week"
    return Story(f"Player of the {span}", str(points), text, seat, _held(card))


def _price_paid(season: HuddleSeason, haul: _Haul) -> int | None:
    """What a card last cost its manager. None for one that came in a trade."""
    card = haul.card.id
    for entry in reversed(season.entries):
        if isinstance(entry, Pick) and (entry.manager, entry.card) == (haul.seat, card):
            return entry.price
        if isinstance(entry, Signing | Trade) and entry.week <= haul.week:
            if isinstance(entry, Signing) and (entry.manager, entry.add) == (haul.seat, card):
                return entry.price if isinstance(entry, Waiver) else 0
            if isinstance(entry, Trade) and any(card in offer.cards for offer in entry.offers):
                return None
    return None


def _best_bargain(season: HuddleSeason, hauls: Sequence[_Haul]) -> Story | None:
    """The most points for each token paid, among the better half of the cards."""
    good = hauls[: len(hauls) // 2]
    priced = [(haul, price) for haul in good if (price := _price_paid(season, haul)) is not None]
    if not priced:
        return None
    haul, price = max(priced, key=lambda pair: pair[0].points / max(pair[1], 1))
    cost = count(price, "token") if price else "nothing"
    text = f"{haul.card.name} cost {season.name_in(haul.week, haul.seat)} {cost}, and rolled {haul.points}."
    return Story("Best bargain", str(haul.points), text, haul.seat, _held(haul.card))


def _news_dice(season: HuddleSeason, news: News, seat: int) -> int:
    """How many more dice a manager's starters rolled than they would have without one News card."""
    hand, lineup = season.weeks[news.week].hands[seat], season.lineup(news.week, seat)
    hit = season.hits[news.id]
    others = tuple(term for term in hand.news if term.source != (news.card or "News"))
    injured = tuple(season.cards[card] for card in hit.cards if hit.effect.injury and hit.target == seat)
    if lineup is None or (others == hand.news and not injured):
        return 0
    without = best_lineup(hand._replace(news=others, cards=hand.cards + injured), season.rules)
    return lineup.dice - without.dice


def _deciding_news(season: HuddleSeason, told: Sequence[Match]) -> Story | None:
    """The News card whose dice were worth most beyond the winner's margin.

    The ledger never knows what those dice rolled. The card changed the result for certain only if they
    outweigh the margin at one point each; else it is told as a perhaps, if they do on average.
    """
    certain, likely = list[tuple[float, Story]](), list[tuple[float, Story]]()
    closest = sorted(stories.won_on_points(told), key=lambda pair: stories.margin(pair[0]))
    for match, winner in closest[:_CLOSEST_GAMES]:
        second, margin = best_first(match)[1], stories.margin(match)
        read = [e for e in season.entries_in(match.week) if isinstance(e, News) and e.id in season.hits]
        copies = Counter(news.card for news in read)  # the effects of two of one name cannot be told apart
        for news in read:
            if copies[news.card] > 1 or not season.with_roster.issuperset(match.sides):
                continue
            swing = _news_dice(season, news, winner) - _news_dice(season, news, second)
            card = season.decks.news_in(news.week).get(news.card)
            title = f"“{card.title}”" if card else news.card or "The News"
            outcome = f"won by {count(margin, 'point')}" if margin else "won a level game"
            name = season.name_in(match.week, winner)
            text = f"{title} was worth {dice(swing)} to {name}, who {outcome}{when(match, told)}."
            story = Story("The News that swung it", f"+{swing}", text, winner)
            certain.append((swing - margin, story))
            likely.append((swing * DIE_MEAN - margin, story._replace(title="News that may have swung it")))
    return stories.best(certain, above=0) or stories.best(likely, above=0)


def _upset(model: Model, told: Sequence[Match]) -> Story | None:
    """The least likely win, by the dice that each side rolled."""
    season, upsets = model.season, []
    for match, winner in stories.won_on_points(told):
        counts = {seat: model.strengths.of(match.week, seat).starters for seat in match.points}
        if season.with_roster.issuperset(match.sides) and counts[winner] < max(counts.values()):
            chance = model.before_the_dice(match).get(winner, 0.0)
            figure, then = percent(unsettled(chance)), season.as_of(match.week)
            text = (
                f"{then.names[winner]} beat {named(then, match.losers)}{when(match, told)} with "
                f"{dice(counts[winner])} to {max(counts.values())}: a chance of {figure}."
            )
            upsets.append((1 - chance, Story("The upset", figure, text, winner)))
    return stories.best(upsets, above=1 - _UPSET)


def _best_roll(model: Model, told: Sequence[Match]) -> Story | None:
    """The score that its dice were least likely to reach."""
    season, rolls = model.season, []
    for match in told:
        for seat in season.with_roster.intersection(match.points):
            number, points = model.strengths.of(match.week, seat).starters, match.points[seat]
            if number and (chance := at_least(rolling(number), points)):
                rarity = f"{round(1 / chance):,}" if chance > 1 / _RAREST else f"over {_RAREST:,}"
                name = season.name_in(match.week, seat)
                rolled = f"{name} rolled {points} on {dice(number)}{when(match, told)}"
                text = f"{rolled}: one roll in {rarity} is as good."
                rolls.append((1 / chance, Story("Best roll", str(points), text, seat)))
    return stories.best(rolls, above=1 / _RARE_ROLL)


def _luckiest(model: Model) -> Story | None:
    """The story of who won most beyond their expected wins. It needs a finished season and all rosters."""
    season = model.season
    if season.phase != "over" or not season.with_roster.issuperset(season.names):
        return None
    had = {seat: luck(model, seat) for seat in season.names}
    seat = max(had, key=lambda seat: had[seat].wins - had[seat].expected_wins)
    wins, due = had[seat].wins, had[seat].expected_wins
    text = f"{season.names[seat]} won {wins}, where the dice should have given {due:.1f}."
    return Story("Luckiest", f"{wins - due:+.1f}", text, seat)
