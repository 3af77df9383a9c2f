"""A week's News: whom each card hits, and what stays in force until the dice are rolled."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huddle.games.huddle.deck import cards as deck
from huddle.games.huddle.deck.effects import nonsense
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import Hand, Modifier, best_lineup
from huddle.games.huddle.rules.tabletop import Tabletop
from huddle.league.matches import Match
from huddle.league.problems import Problem
from huddle.words import listed


class NewsResult(NamedTuple):
    """The outcome of one News entry."""

    effect: deck.Effect
    target: int | None = None  # the manager hit; nobody in particular, for Team News
    cards: tuple[str, ...] = ()  # the ids of the cards picked or injured
    tokens: int = 0  # the tokens actually given or taken


class WeeklyNews:
    """Resolves one week's News in the order recorded."""

    def __init__(self, table: Tabletop, cards: Mapping[str, deck.NewsCard], matches: Sequence[Match]) -> None:
        self.table, self.cards = table, cards
        self.matches = {seat: match for match in matches for seat in match.sides}
        self.hits: dict[int, NewsResult] = {}
        self._in_force: list[tuple[int | None, Modifier]] = []  # each with its seat, or None for all seats
        self._readers: Counter[int | None] = Counter()
        self._read: Counter[str] = Counter()

    def hand(self, seat: int, chosen: tuple[str, ...] = ()) -> Hand:
        news = tuple(modifier for bound, modifier in self._in_force if bound in (None, seat))
        return Hand(self.table.roster(seat), news, dict(self.table.pinned[seat]), chosen)

    def read(self, entry: News) -> None:
        effect = entry.effect or self.cards.get(entry.card)
        if effect is None:
            self.table.forbid(entry, f"The deck has no News card {entry.card}.")
            return
        fault = nonsense(entry.effect) if entry.effect else None
        if fault:
            self.table.forbid(entry, f"This News {fault}.")
        source = entry.card or "News"
        self._count(entry, effect)
        if effect.team:
            self.hits[entry.id] = self._team_news(entry, effect, source)
        elif (target := self._target(entry, effect, source)) is not None:
            self.hits[entry.id] = self._player_news(entry, effect, source, target)

    def _count(self, entry: News, effect: deck.Effect) -> None:
        """Count the card as drawn. Warn if it, or its reader, comes up too often in one week."""
        reader = None if effect.team else entry.manager
        self._readers[reader] += 1
        self._read[entry.card] += 1
        table, week = self.table, self.table.rules.name_of(entry.week)
        if isinstance(effect, deck.NewsCard) and self._read[entry.card] > effect.copies:
            table.warn(entry, f"{entry.card} was already read in {week}, and is not drawn twice.", doubt=True)
        elif self._readers[reader] == 2:
            whose = f"Player News card for {table.names[reader]}" if reader else "Team News card"
            table.warn(entry, f"There is a second {whose} in {week}; both count.")

    def _team_news(self, entry: News, effect: deck.Effect, source: str) -> NewsResult:
        modifier = Modifier(source, effect.team, dice=effect.dice, out=effect.out, no_stacks=effect.no_stacks)
        self._in_force.append((None, modifier))
        injured = []
        for seat in self.table.names:
            for card in self.table.roster(seat):
                if effect.injury and card.team == effect.team:
                    self._injure(entry, seat, card.id)
                    injured.append(card.id)
        return NewsResult(effect, cards=tuple(injured))

    def _target(self, entry: News, effect: deck.Effect, source: str) -> int | None:
        """Return the seat that Player News affects, or None if that cannot be known."""
        table = self.table
        if entry.manager is None:
            table.forbid(entry, f"{source} is Player News, so say which manager drew it.")
            return None
        name, match = table.names[entry.manager], self.matches.get(entry.manager)
        if match is None:
            sits = "has a bye" if entry.week.is_regular else "is not"
            table.forbid(
                entry, f"{name} {sits} in {table.rules.name_of(entry.week)}, so draws no Player News."
            )
        if effect.who == "self":
            return entry.manager
        opponents = match.opponents(entry.manager) if match else ()
        if entry.opponent is None and len(opponents) > 1:
            choices = {seat: table.names[seat] for seat in opponents}
            text = f"{name} must choose the opponent for {source}: {listed(choices.values(), 'or')}."
            table.problems.append(Problem(entry.id, text, lacks="opponent", choices=choices))
            return None
        if entry.opponent is not None and entry.opponent not in opponents:
            table.forbid(
                entry,
                f"{name} does not play {table.names[entry.opponent]} in {table.rules.name_of(entry.week)}.",
            )
        return entry.opponent or next(iter(opponents), None)

    def _player_news(self, entry: News, effect: deck.Effect, source: str, target: int) -> NewsResult:
        card = self._picked(entry, effect, source, target) if effect.pick or effect.injury else ""
        modifier = Modifier(source, dice=effect.dice, out=effect.out)
        if effect.injury and card:
            self._injure(entry, target, card)
        elif card:
            self._in_force.append((None, modifier._replace(card=card)))
        elif effect.slot:
            self._in_force.append((target, modifier._replace(slot=effect.slot)))
        if effect.no_stacks:
            self._in_force.append((target, Modifier(source, no_stacks=True)))
        paid = max(effect.tokens, -max(0, self.table.balances[target]))
        if effect.tokens:
            short = f" (takes {-effect.tokens}, but no more than there are)" if paid != effect.tokens else ""
            self.table.credit(target, entry.week, f"{entry.card} News{short}".strip(), paid)
        return NewsResult(effect, target, (card,) if card else (), paid)

    def _picked(self, entry: News, effect: deck.Effect, source: str, target: int) -> str:
        """Return the id of the player card that the News affects, or "" if that cannot be known."""
        table = self.table
        fitting = self.fitting(effect, target) if target in table.with_roster else []
        either = listed(map(table.label, fitting), "or")
        if entry.player:
            if not (table.knows(entry, entry.player) and table.has(entry, target, entry.player)):
                return ""
            if fitting and entry.player not in fitting:
                table.forbid(entry, f"{source} falls on {either}, not on {table.label(entry.player)}.")
            return entry.player
        if len(fitting) > 1:
            asked = f"{table.names[entry.manager or target]} must choose the player for {source}"
            problem = Problem(entry.id, f"{asked}: {either}.", lacks="player", choices=table.choices(fitting))
            table.problems.append(problem._replace(question=f"{asked}."))
        return fitting[0] if len(fitting) == 1 else ""

    def fitting(self, effect: deck.Effect, target: int) -> list[str]:
        """Return the cards on the `target` seat's roster that a pick or an injury can affect."""
        if effect.slot:
            starter = best_lineup(self.hand(target), self.table.rules).placing.starters.get(effect.slot)
            return [starter] if starter else []
        stars = {card.id: card.stars for card in self.table.roster(target)}
        if effect.pick in ("highest", "lowest") and stars:
            wanted = max(stars.values()) if effect.pick == "highest" else min(stars.values())
            return [card for card in stars if stars[card] == wanted]
        return list(stars)

    def _injure(self, entry: News, seat: int, card: str) -> None:
        self.table.remove(seat, card)
        self.table.injured[card] = entry.week
