"""Fitting a deck's News to other teams."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle

from msgspec.structs import replace

from huddle.games.huddle.deck.cards import NewsCard, Team


def free_ids(letter: str, taken: Iterable[str]) -> Iterator[str]:
    """`T01`, `T02` and so on, without those that are taken."""
    used = {card_id.upper() for card_id in taken}
    return (card_id for number in count(1) if (card_id := f"{letter}{number:02d}") not in used)


def team_news_for(teams: Iterable[Team], stories: Sequence[NewsCard], taken: Iterable[str]) -> list[NewsCard]:
    """A card for each team, from `stories` that were written for others."""
    dealt = zip(teams, cycle(stories), free_ids("T", taken))
    return [replace(story, id=card_id, team=team.code) for team, story, card_id in dealt]


def refitted(news: Sequence[NewsCard], teams: Iterable[Team], taken: Sequence[str]) -> list[NewsCard]:
    """All of `news` for a deck with other teams, whose players have the ids `taken`."""
    numbered = zip((card for card in news if not card.team), free_ids("P", taken), strict=False)
    team_news = team_news_for(teams, [card for card in news if card.team], taken)
    return team_news + [replace(card, id=card_id) for card, card_id in numbered]
