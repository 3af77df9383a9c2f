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
from huddle.games.huddle.rules.lineup import most_dice
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.chance import at_least
from huddle.league.matches import Match
from huddle.league.stage import FINAL, Stage
from huddle.reports import stories
from huddle.reports.sentences import best_first, named
from huddle.reports.stories import when
from huddle.reports.table import Column, Table, percent, without
from huddle.reports.view import Extras, Figures, HeldCard, Roster, Story
from huddle.words import count, dice

_RAREST = 10_000  # a rarer roll is given as "one in over 10,000"
_CLOSEST_GAMES = 3  # only these are searched for deciding News, since each card takes a lineup search
_RARE_ROLL, _UPSET = 1 / 5, 1 / 3  # chances below which a roll or a win is worth telling


@cached(LRUCache(1), key=id)  # the cached forecast keeps its season alive, so the id is not reused
def _forecast(season: HuddleSeason) -> Forecast:
    """Return the season's forecast. It is cached, since it is slow and a workbook needs it twice."""
    return forecast(season)


def odds_sheets(season: HuddleSeason) -> Iterator[Table]:
    yield odds.odds_table(_forecast(season))._replace(redundant=season.phase == "over")
    yield odds.luck_table(_forecast(season).model)._replace(redundant=not season.with_roster)


def extras(season: HuddleSeason, matches: Sequence[Match]) -> Extras:
    prediction = _forecast(season)
    model, is_over = prediction.model, season.phase == "over"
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
        _columns(prediction),
        stories=_stories(model, matches),
        chances=chances,
        stakes=odds.stake_sentences(prediction, only_at_stake=True) if season.phase == "season" else [],
        notes=[sentences.assumption(season, seats), *([] if is_over else _odds_notes(prediction))],
        rosters=[_roster(season, seat) for seat in seats if season.rosters[seat]],
        details=details if season.with_roster else list,
    )


def _roster(season: HuddleSeason, seat: int) -> Roster:
    cards = [_held_card(card) for card in in_order(season, seat)]
    return Roster(seat, season.names[seat], str(season.record(seat)), season.balance(seat), cards)


def _columns(prediction: Forecast) -> Figures:
    season = prediction.model.season
    columns: Figures = {
        Column("Points For", "Points"): lambda seat: season.record(seat).points_for,
        Column("Tokens"): season.balance,
    }
    if season.phase == "season" and season.bracket.size > 1:
        first = season.bracket.weeks[0]
        short = "Final" if first == FINAL else f"Top {season.bracket.size}"
        columns[Column(f"Reaches {first.name}", short, "percent")] = prediction.reaches[first].__getitem__
    if not season.champion and season.phase != "over":
        columns[Column("Wins the Title", "Title", "percent")] = prediction.title.__getitem__
    columns[Column("Points Against", "Against")] = lambda seat: season.record(seat).points_against
    if season.phase == "over":  # move Tokens last, so that points for and against are side by side
        columns[Column("Tokens")] = columns.pop(Column("Tokens"))
    return columns


def _odds_notes(prediction: Forecast) -> list[str]:
    season = prediction.model.season
    notes = ["Chances are estimates, from sampled seasons."] if prediction.sampled else []
    if unknown := [seat for seat in season.active if seat not in season.with_roster]:
        whom = f"average dice for {named(season, unknown)}" if season.with_roster else "the same dice for all"
        notes.append(f"Chances assume {whom}.")
    return notes


def _held_card(card: Player) -> HeldCard:
    return HeldCard(card.id, card.name, card.position, card.team, card.stars, POSITION_COLORS[card.position])


def _stories(model: Model, matches: Sequence[Match]) -> list[Story | None]:
    season, totals = model.season, _card_totals(model.season, matches)
    star = _best_player(season, totals)
    has_rosters = any(season.with_roster.issuperset(match.sides) for match in matches)
    return [
        star or stories.top_score(season, matches),
        _deciding_news(season, matches),
        _best_bargain(season, totals),
        _upset(model, matches) if has_rosters else stories.upset_on_record(season, matches),
        stories.race_to_target(season),
        _best_roll(model, matches) or (stories.top_score(season, matches) if star else None),
        stories.closest_game(season, matches),
        stories.winning_run(season),
        stories.biggest_win(season, matches),
        stories.most_points(season),
        _luckiest(model),
    ]


class _CardTotal(NamedTuple):
    """What one card scored for one manager."""

    seat: int
    card: Player
    points: int
    dice: int
    week: Stage  # the last in which it started


def _card_totals(season: HuddleSeason, matches: Sequence[Match]) -> list[_CardTotal]:
    """Total each starting card's points, the highest first.

    Returns [] unless every score is recorded slot by slot, with a roster, as the best card might be missed.
    """
    scores, totals = season.scores(), dict[tuple[int, str], _CardTotal]()
    for match in matches:
        if match.is_due:
            return []
        for seat in match.points:
            lineup, parts = season.lineup(match.week, seat), scores[match.week, seat].parts
            if not (lineup and parts):
                return []
            for roll in lineup.starters:
                if roll.card:
                    earlier = totals.get((seat, roll.card.id), _CardTotal(seat, roll.card, 0, 0, match.week))
                    points, rolled = earlier.points + parts.get(roll.slot, 0), earlier.dice + roll.dice
                    totals[seat, roll.card.id] = _CardTotal(seat, roll.card, points, rolled, match.week)
    return sorted(totals.values(), key=lambda total: (-total.points, total.dice))


def _best_player(season: HuddleSeason, totals: Sequence[_CardTotal]) -> Story | None:
    """The card with the most points. Of those level, the one that rolled the fewest dice."""
    if not totals:
        return None
    seat, card, points, rolled, week = totals[0]
    text = f"{card.name} rolled {points} on {dice(rolled)} for {season.name_in(week, seat)}."
    span = "season" if season.phase == "over" else "week"
    return Story(f"Player of the {span}", str(points), text, seat, _held_card(card))


def _price_paid(season: HuddleSeason, total: _CardTotal) -> int | None:
    """What a card last cost its manager. None for one that came in a trade."""
    card = total.card.id
    for entry in reversed(season.entries):
        if isinstance(entry, Pick) and (entry.manager, entry.card) == (total.seat, card):
            return entry.price
        if isinstance(entry, Signing | Trade) and entry.week <= total.week:
            if isinstance(entry, Signing) and (entry.manager, entry.add) == (total.seat, card):
                return entry.price if isinstance(entry, Waiver) else 0
            if isinstance(entry, Trade) and any(card in offer.cards for offer in entry.offers):
                return None
    return None


def _best_bargain(season: HuddleSeason, totals: Sequence[_CardTotal]) -> Story | None:
    """The story of the card with the most points per token paid, among the higher-scoring half."""
    good = totals[: len(totals) // 2]
    prices = [(total, _price_paid(season, total)) for total in good]
    priced = [(total, price) for total, price in prices if price is not None]
    if not priced:
        return None
    best, price = max(priced, key=lambda pair: pair[0].points / max(pair[1], 1))
    cost = count(price, "token") if price else "nothing"
    text = f"{best.card.name} cost {season.name_in(best.week, best.seat)} {cost}, and rolled {best.points}."
    return Story("Best bargain", str(best.points), text, best.seat, _held_card(best.card))


def _news_dice(season: HuddleSeason, news: News, seat: int) -> int:
    """How many more dice a manager's starters rolled than they would have without one News card."""
    hand, lineup = season.weeks[news.week].hands[seat], season.lineup(news.week, seat)
    hit = season.hits[news.id]
    others = tuple(term for term in hand.news if term.source != (news.card or "News"))
    injured = tuple(season.cards[card] for card in hit.cards if hit.effect.injury and hit.target == seat)
    if lineup is None or (others == hand.news and not injured):
        return 0
    return lineup.dice - most_dice(hand._replace(news=others, cards=hand.cards + injured), season.rules)


def _deciding_news(season: HuddleSeason, matches: Sequence[Match]) -> Story | None:
    """The story of the News card whose dice most exceeded the winner's margin.

    The ledger does not know what those dice rolled. The card certainly decided the game if they exceed the
    margin at one point each. If they exceed it only at the average roll, the story says "may have".
    """
    certain, likely = list[tuple[float, Story]](), list[tuple[float, Story]]()
    closest = sorted(stories.won_on_points(matches), key=lambda pair: stories.margin(pair[0]))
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
            text = f"{title} was worth {dice(swing)} to {name}, who {outcome}{when(season, match, matches)}."
            story = Story("The News that swung it", f"+{swing}", text, winner)
            certain.append((swing - margin, story))
            likely.append((swing * DIE_MEAN - margin, story._replace(title="News that may have swung it")))
    return stories.best(certain, above=0) or stories.best(likely, above=0)


def _upset(model: Model, matches: Sequence[Match]) -> Story | None:
    """The least likely win, by the dice that each side rolled."""
    season, upsets = model.season, []
    for match, winner in stories.won_on_points(matches):
        counts = {seat: model.strengths.of(match.week, seat).starters for seat in match.points}
        if season.with_roster.issuperset(match.sides) and counts[winner] < max(counts.values()):
            chance = model.before_the_dice(match).get(winner, 0.0)
            figure, then = percent(unsettled(chance)), season.as_of(match.week)
            text = (
                f"{then.names[winner]} beat {named(then, match.losers)}{when(season, match, matches)} with "
                f"{dice(counts[winner])} to {max(counts.values())}: a chance of {figure}."
            )
            upsets.append((1 - chance, Story("The upset", figure, text, winner)))
    return stories.best(upsets, above=1 - _UPSET)


def _best_roll(model: Model, matches: Sequence[Match]) -> Story | None:
    """The score that its dice were least likely to reach."""
    season, rolls = model.season, []
    for match in matches:
        for seat in season.with_roster.intersection(match.points):
            number, points = model.strengths.of(match.week, seat).starters, match.points[seat]
            if number and (chance := at_least(rolling(number), points)):
                rarity = f"{round(1 / chance):,}" if chance > 1 / _RAREST else f"over {_RAREST:,}"
                name = season.name_in(match.week, seat)
                rolled = f"{name} rolled {points} on {dice(number)}{when(season, match, matches)}"
                text = f"{rolled}: one roll in {rarity} is as good."
                rolls.append((1 / chance, Story("Best roll", str(points), text, seat)))
    return stories.best(rolls, above=1 / _RARE_ROLL)


def _luckiest(model: Model) -> Story | None:
    """The story of who won most beyond their expected wins. It needs a finished season and all rosters."""
    season = model.season
    if season.phase != "over" or not season.with_roster.issuperset(season.names):
        return None
    lucks = {seat: luck(model, seat) for seat in season.names}
    seat = max(lucks, key=lambda seat: lucks[seat].wins - lucks[seat].expected_wins)
    wins, expected = lucks[seat].wins, lucks[seat].expected_wins
    text = f"{season.names[seat]} won {wins}, where the dice should have given {expected:.1f}."
    return Story("Luckiest", f"{wins - expected:+.1f}", text, seat)
