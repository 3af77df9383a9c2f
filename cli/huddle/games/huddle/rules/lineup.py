"""The best lineup: most dice for the starters, then most for the bench."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from huddle.games.huddle.deck.cards import BENCH_SPOTS, FLEX, POSITIONS, ROSTER_SPOTS, SLOTS, Player
from huddle.games.huddle.rules.dice import BENCH, Fielded, Hand, Modifier, Placing, field, roll
from huddle.games.huddle.rules.houserules import HuddleRules

Starters = dict[str, Player]


def best_lineup(hand: Hand, rules: HuddleRules) -> Fielded:
    """Keeps what was set by hand. Of equal lineups it takes the fullest, and fills FLEX last."""
    return _best(hand.cards, hand.news, tuple(hand.pinned.items()), hand.chosen, rules)


@lru_cache(maxsize=128)
def _best(
    cards: tuple[Player, ...],
    news: tuple[Modifier, ...],
    pinned: tuple[tuple[str, str], ...],
    chosen: tuple[str, ...],
    rules: HuddleRules,
) -> Fielded:
    hand = Hand(cards, news, dict(pinned), chosen)
    search = _LineupSearch(hand, rules)
    counted = [(search.starter_dice(starters), starters) for starters in search.lineups()]
    most = max(dice for dice, _ in counted)
    best = (search.completed(starters) for dice, starters in counted if dice == most)
    return field(hand, max(best, key=lambda ranked: ranked[0])[1])


def open_spots(cards: Sequence[Player], rules: HuddleRules) -> int:
    """The spots of the nine that the best legal arrangement cannot fill."""
    positions = [card.position for card in cards]
    starting = len(set(positions)) + any(positions.count(position) > 1 for position in rules.flex)
    return ROSTER_SPOTS - starting - min(BENCH_SPOTS, len(cards) - starting)


class _LineupSearch:
    def __init__(self, hand: Hand, rules: HuddleRules) -> None:
        self.rules = rules
        self.cards = sorted(hand.cards, key=lambda card: (-card.stars, card.id))
        by_id = {card.id: card for card in self.cards}
        self.pinned = {slot: by_id.get(card) for slot, card in hand.pinned.items()}
        self.free = [card for card in self.cards if card.id not in hand.pinned.values()]

        paying = hand.paying_stacks()
        chosen = {by_id[card].team: card for card in hand.chosen if card in by_id}
        self.chosen = [card for team, card in chosen.items() if team in paying]
        self.open_teams = {team for team in paying if team not in chosen}
        self.spare_dice = max(0, rules.max_stacks - len(self.chosen))

        self.dice: dict[tuple[str, str], int] = {}
        self.gains: set[tuple[str, str]] = set()  # where a spare stack die would add a die
        for card in self.cards:
            pins = [slot for slot, pinned in self.pinned.items() if pinned is card]
            for slot in (card.position, FLEX, BENCH, *pins):
                plain = roll(hand, slot, card, card.id in self.chosen)
                self.dice[slot, card.id] = plain.dice
                if card.team in self.open_teams and not plain.out and plain.stars + plain.news >= 0:
                    self.gains.add((slot, card.id))

    def lineups(self) -> Iterator[Starters]:
        """Every lineup that could be best. A slot stays empty only where no card would roll in it."""
        flexes = [card for card in reversed(self.free) if card.position in self.rules.flex]
        for flex in [self.pinned[FLEX]] if FLEX in self.pinned else [*flexes, None]:
            for cards in product(*(self._options(slot, flex) for slot in POSITIONS)):
                yield {slot: card for slot, card in zip(SLOTS, (*cards, flex), strict=True) if card}

    def _options(self, slot: str, flex: Player | None) -> Sequence[Player | None]:
        if slot in self.pinned:
            return [self.pinned[slot]]
        cards = [card for card in self.free if card.position == slot and card is not flex]
        return cards if any(self.dice[slot, card.id] for card in cards) else [*cards, None]

    def starter_dice(self, starters: Starters) -> int:
        spots = list(starters.items())
        return sum(self.dice[slot, card.id] for slot, card in spots) + len(self._stacked(spots, {}))

    def completed(self, starters: Starters) -> tuple[tuple[int, int, bool], Placing]:
        """These starters with their best bench and the stack dice, behind what ranks it."""
        stacked = self._stacked(list(starters.items()), {})
        starting = {card.id for card in starters.values()}
        rest = [card for card in self.cards if card.id not in starting]
        benches = []
        for bench in combinations(rest, min(BENCH_SPOTS, len(rest))):
            with_bench = self._stacked([(BENCH, card) for card in bench], stacked)
            dice = sum(self.dice[BENCH, card.id] for card in bench) + len(with_bench) - len(stacked)
            benches.append((dice, bench, with_bench))
        dice, bench, stacked = max(benches, key=lambda option: option[0])
        return (dice, len(starters), FLEX not in starters), Placing(
            {slot: card.id for slot, card in starters.items()},
            tuple(card.id for card in bench),
            tuple(sorted([*self.chosen, *stacked.values()])),
        )

    def _stacked(self, spots: list[tuple[str, Player]], given: dict[str, str]) -> dict[str, str]:
        """The spare stack dice by team: those `given`, and one for each further team that gains here."""
        stacked = dict(given)
        for slot, card in spots:
            if len(stacked) < self.spare_dice and (slot, card.id) in self.gains:
                stacked.setdefault(card.team, card.id)
        return stacked
