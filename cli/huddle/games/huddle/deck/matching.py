"""Matches the cards of a changed deck to the league's cards, and asks where a match is not certain.

An id alone proves nothing: sorting a table renumbers its cards, and a new card may reuse a removed one's id.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from huddle import words
from huddle.errors import HuddleError, Question, Remedy
from huddle.games.huddle.deck.cards import TEAM_KEY, Deck, NewsCard, Player, Team
from huddle.games.huddle.deck.effects import FIELDS
from huddle.names import find, fold

KEEP = "keep"  # an answer: the card is not in the new deck, and plays on as it is
REST = "rest"  # in place of a card in an answer: all that are still in doubt
SAME_ID = "id"  # an answer for the rest: each is the card that now has its id
_MOST_OFFERED = 6

T = TypeVar("T")


class _Pairs(Generic[T]):
    """Old and new items by their ids. Those that are paired leave `old` and `new`."""

    def __init__(self, old: Mapping[str, T], new: Mapping[str, T]) -> None:
        self.old, self.new = dict(old), dict(new)
        self.found: dict[str, str] = {}

    def pair(self, old: str, new: str) -> None:
        del self.old[old], self.new[new]
        self.found[old] = new

    def unique_matches(self, key: Callable[[T], Hashable]) -> list[tuple[str, str]]:
        """List the (old id, new id) pairs that share a `key` which no other item has."""
        groups: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((self.old, self.new)):
            for item_id, item in items.items():
                groups[key(item)][side].append(item_id)
        return [(old[0], new[0]) for old, new in groups.values() if len(old) == len(new) == 1]

    def pair_by_id(self, is_match: Callable[[T, T], bool] = lambda old, new: True) -> None:
        for item_id in self.old.keys() & self.new.keys():
            if is_match(self.old[item_id], self.new[item_id]):
                self.pair(item_id, item_id)


def new_ids(
    old: Deck,
    new: Deck,
    in_play: Mapping[str, str],
    kept_before: Collection[str],
    answers: Sequence[tuple[str, str]],
) -> dict[str, str]:
    """Map each card id and team code of `old` that changes to its value in `new`.

    `old` has every card that the league has known. `in_play` gives the ids of those that must not be
    mistaken, each with its holder's name or "". An answer pairs one of them with a new card, or with KEEP.
    Nothing is asked about the cards `kept_before`, which the last deck lacked as well.
    An old card whose id now belongs to another card gets an id that no deck has.
    """
    players = _Pairs({card.id: card for card in old.players}, {card.id: card for card in new.players})
    kept = _take_answers(players, [answer for answer in answers if answer[0].lower() != REST])
    players.pair_by_id(lambda was, now: was == now)
    _pair_unchanged(players)
    _pair_same_name(players, {team.code for team in new.teams})
    _pair_renamed(players, in_play)
    for_rest = next((answer.lower() for card, answer in answers if card.lower() == REST), "")
    if for_rest not in ("", KEEP, SAME_ID):
        raise HuddleError(f"The answer for the rest is {KEEP} or {SAME_ID}.")
    if for_rest == SAME_ID:
        players.pair_by_id(lambda card, _: card.id not in kept_before)
    doubtful = [card for card in players.old.values() if card.id in in_play and card.id not in kept_before]
    if doubtful and for_rest != KEEP:
        raise _question(doubtful, players.new, in_play[doubtful[0].id])
    players.pair_by_id(lambda card, _: card.id not in in_play)

    teams = _pair_teams(old, new, players.found)
    news = _pair_news(old, new, teams.found)
    gone = [*kept, *players.old, *news.old]
    ids = _changed_ids(players.found | news.found, gone, {card.id for card in new.cards})
    codes = _changed_ids(teams.found, teams.old, {team.code for team in new.teams}, longest=12)
    return ids | {TEAM_KEY + was: TEAM_KEY + now for was, now in codes.items()}


def _take_answers(players: _Pairs[Player], answers: Iterable[tuple[str, str]]) -> list[str]:
    """Pair the cards as the user says, and return the ids of those that are kept unchanged."""

    def named(typed: str, cards: Mapping[str, Player], what: str) -> str:
        return find(typed, {card.id: (card.id, card.name) for card in cards.values()}, what)

    kept = []
    for old, new in answers:
        old = named(old, players.old, "card of the league's called")
        if new.lower() == KEEP:
            kept.append(players.old.pop(old).id)
        else:
            players.pair(old, named(new, players.new, "free card in the new deck called"))
    return kept


def _game_values(card: Player) -> Hashable:
    return card.team, card.position, card.stars


def _pair_unchanged(players: _Pairs[Player]) -> None:
    """Pair the cards of which only the id changed, as in a sorted table."""
    for key in (
        lambda card: (fold(card.name), _game_values(card), card.picture, card.text),
        lambda card: (fold(card.name), _game_values(card)),
    ):
        known = set(map(key, players.old.values()))
        for old, new in players.unique_matches(key):
            # Of two Toms, one may have been given the stars that the other had.
            rival = players.new.get(old)
            if not rival or key(rival) in known or fold(rival.name) != fold(players.old[old].name):
                players.pair(old, new)


def _pair_same_name(players: _Pairs[Player], teams: Collection[str]) -> None:
    """Pair cards of one name that also share their id, their photo, or two of team, position and stars.

    `teams` are the new deck's codes.
    """
    old_names = {fold(card.name) for card in players.old.values()}
    for old, new in players.unique_matches(lambda card: fold(card.name)):
        was, now = players.old[old], players.new[new]
        same_team = was.team == now.team or was.team not in teams  # which may have been renamed
        agreements = [same_team, was.position == now.position, was.stars == now.stars]
        is_alike = agreements.count(True) >= 2 or _same_photo(was, now)
        # The old card may instead have been renamed, and its name given to another.
        rival = players.new.get(old)
        has_rival = rival and (fold(rival.name) not in old_names or _game_values(rival) == _game_values(was))
        if old == new or (is_alike and not has_rival):
            players.pair(old, new)


def _pair_renamed(players: _Pairs[Player], in_play: Collection[str]) -> None:
    """Pair renamed cards in play that kept their id, if each of the two resembles no other card."""
    old_cards, new_cards = list(players.old.values()), list(players.new.values())

    def is_certain(old: Player, new: Player) -> bool:
        if old.name == old.id:  # a card of the boxed game is known by its id alone
            return True
        return (
            old.id in in_play
            and _resembles(old, new)
            and len([each for each in new_cards if _resembles(old, each)]) == 1
            and len([each for each in old_cards if _resembles(each, new)]) == 1
        )

    players.pair_by_id(is_certain)


def _resembles(old: Player, new: Player) -> bool:
    """Whether one name contains the other, as with `Dad` and `Super Dad`, or the photo is the same."""
    was, now = f" {fold(old.name)} ", f" {fold(new.name)} "
    return was in now or now in was or _same_photo(old, new)


def _same_photo(old: Player, new: Player) -> bool:
    return bool(old.picture) and old.picture == new.picture


def _question(doubtful: Sequence[Player], free: Mapping[str, Player], holder: str) -> Question:
    card = doubtful[0]

    def likeness(other: Player) -> tuple[bool, ...]:
        same_name = fold(other.name) == fold(card.name)
        return same_name, other.id == card.id, other.position == card.position, other.team == card.team

    def answer(label: str, old: str, new: str) -> Remedy:
        return Remedy(label, (("card", f"{old}={new}"),))

    offered = sorted(free.values(), key=likeness, reverse=True)[:_MOST_OFFERED]
    remedies = [answer(f"It is now {_described(other)}", card.id, other.id) for other in offered]
    remedies.append(answer(f"None of them: {card.name} plays on unchanged", card.id, KEEP))
    if len(doubtful) > 1:
        every = f"All {len(doubtful)} cards in doubt"
        remedies.append(answer(f"{every} play on unchanged", REST, KEEP))
        if all(each.id in free for each in doubtful):
            remedies.append(answer(f"{every} are the cards that now have their ids", REST, SAME_ID))
    whose = f"{holder} holds" if holder else "The league has played with"
    return Question(f"{whose} {_described(card)}. Which card of the new deck is that?", *remedies)


def _described(card: Player) -> str:
    return f"{card.name} ({card.id}, {words.count(card.stars, 'star')})"


def _pair_teams(old: Deck, new: Deck, players: Mapping[str, str]) -> _Pairs[Team]:
    """Pair teams by name, then by where most of a team's players went, then by code."""
    teams = _Pairs({team.code: team for team in old.teams}, {team.code: team for team in new.teams})
    for was, code in teams.unique_matches(lambda team: fold(team.name)):
        teams.pair(was, code)
    now = {card.id: card.team for card in new.players}
    moves = Counter((card.team, now[players[card.id]]) for card in old.players if card.id in players)
    for (was, code), _ in moves.most_common():
        if was in teams.old and code in teams.new:
            teams.pair(was, code)
    teams.pair_by_id()
    return teams


def _pair_news(old: Deck, new: Deck, teams: Mapping[str, str]) -> _Pairs[NewsCard]:
    """Pair News cards by effect and title. An unpaired card keeps the effect that it had when drawn."""
    news = _Pairs({card.id: card for card in old.news}, {card.id: card for card in new.news})

    def effect(card: NewsCard) -> dict[str, Any]:
        return {key: getattr(card, key) for key in FIELDS}

    def does_the_same(was: NewsCard, now: NewsCard) -> bool:
        return effect(was) | {"team": teams.get(was.team, was.team)} == effect(now)

    news.pair_by_id(lambda was, now: was.title == now.title and does_the_same(was, now))
    for was, now in news.unique_matches(lambda card: fold(card.title)):
        team = news.old[was].team
        if teams.get(team, team) == news.new[now].team:
            news.pair(was, now)
    news.pair_by_id(does_the_same)
    return news


def _changed_ids(
    found: Mapping[str, str], gone: Collection[str], taken: Collection[str], longest: int = 24
) -> dict[str, str]:
    """Map each old id that changes to its new one. A `gone` id that the new deck has `taken` gets `.OLD`."""
    ids = {old: new for old, new in found.items() if old != new}
    in_deck = {each.upper() for each in taken}
    used = in_deck | {each.upper() for each in (*found, *gone)}
    for old in gone:
        if old.upper() in in_deck:
            endings = (f".OLD{number if number > 1 else ''}" for number in count(1))
            spare = (old[: longest - len(ending)] + ending for ending in endings)
            ids[old] = next(each for each in spare if each.upper() not in used)
            used.add(ids[old].upper())
    return ids
