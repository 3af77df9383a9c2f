"""A starter deck: a small part of a deck that plays like the whole. Its cards keep their ids."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from huddle.games.huddle.deck.cards import ROSTER_SPOTS, Deck, NewsCard
from huddle.games.huddle.deck.checks import too_few_players
from huddle.games.huddle.deck.effects import headline

_CARDS_EACH = 2 * ROSTER_SPOTS  # for each manager: a roster, and as many again to choose from
_ON_A_SHEET = 9
_FEWEST_NEWS = 2 * _ON_A_SHEET  # room for one of every kind

Traits = tuple[Hashable, ...]  # of a team or a card; a trait may come several times


def fewer_teams(deck: Deck, founders: int, managers: int, flex: Collection[str]) -> Deck:
    """Cut the deck down to as many teams as a table needs, with the News of those teams.

    The number of `founders` (the managers at the start) sets the size, so the deck stays the same when people
    join, unless it becomes too small for all the `managers`. A larger table's teams include a smaller one's.
    """
    traits: dict[str, list[Hashable]] = {team.code: [] for team in deck.teams}
    for card in deck.players:
        for star in range(card.stars):  # so that four stars count as close to five
            traits[card.team] += [(card.position, star), star] * card.copies
    codes = [code for code in traits if traits[code]]
    chosen, small = set[str](), deck
    for index in _most_typical([tuple(traits[code]) for code in codes]):
        chosen.add(codes[index])
        small = replace(deck, players=tuple(card for card in deck.players if card.team in chosen))
        cards = sum(card.copies for card in small.players)
        if cards >= _CARDS_EACH * founders and not any(too_few_players(small, managers, flex)):
            break
    return replace(
        small,
        teams=tuple(team for team in deck.teams if team.code in chosen),
        news=tuple(card for card in deck.news if not card.team or card.team in chosen),
    )


def less_news(deck: Deck, team_news: int, player_news: int) -> Deck:
    """Cut the News piles down to these sizes, then add Player News to fill the last printed sheet."""
    for_teams = _sample(_fairest_first(deck), team_news, of_every_kind=False)
    total = max(_FEWEST_NEWS, for_teams.total() + player_news)
    total += -total % _ON_A_SHEET  # round up to whole sheets
    pile = [card for card in deck.news if not card.team]
    copies = for_teams + _sample(pile, total - for_teams.total(), of_every_kind=True)
    return replace(deck, news=tuple(replace(n, copies=copies[n.id]) for n in deck.news if n.id in copies))


def _fairest_first(deck: Deck) -> list[NewsCard]:
    """Sort Team News with the cards that help weak teams or hurt strong ones first."""
    strength: Counter[str] = Counter()
    for player in deck.players:
        strength[player.team] += player.stars**2 * player.copies  # high ratings count for more

    def unfairness(card: NewsCard) -> int:
        lead = strength[card.team] * len(strength) - strength.total()
        return lead if card.dice > 0 else -lead

    return sorted((card for card in deck.news if card.team), key=unfairness)


def _sample(pile: Sequence[NewsCard], wanted: int, *, of_every_kind: bool) -> Counter[str]:
    """Choose `wanted` cards that are typical of a pile. Returns the number of copies by id."""
    cards = [card for card in pile for _ in range(card.copies)]
    kinds = [(headline(card)[0], card.who, card.pick) for card in cards]
    traits = [(*kind, card.slot or None, card.dice) for kind, card in zip(kinds, cards, strict=True)]
    needed = {trait for kind in kinds for trait in kind} if of_every_kind else set()
    order = _most_typical(traits, needed)
    return Counter(cards[index].id for index in islice(order, wanted))


def _most_typical(items: Sequence[Traits], needed: Collection[Hashable] = ()) -> Iterator[int]:
    """Yield the items' indexes so that each prefix has about the same mix of traits as the whole.

    Item 0 comes first. After that, items that add a missing `needed` trait have priority.
    """
    whole, held = Counter(trait for item in items for trait in item), Counter[Hashable]()

    def misfit(item: Traits) -> tuple[int, int]:
        after = held + Counter(item)
        size, whole_size = after.total(), whole.total()
        distance = sum((after[trait] * whole_size - number * size) ** 2 for trait, number in whole.items())
        return len([trait for trait in needed if trait not in after]), distance

    left = dict(enumerate(items))
    while left:
        misfits = {item: misfit(item) for item in set(left.values())}
        index = min(left, key=lambda index: misfits[left[index]]) if held else 0
        held.update(left.pop(index))
        yield index
