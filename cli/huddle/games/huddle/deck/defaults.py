"""What a deck may leave out, and gets by default: team codes, colours, card ids and News."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import count, cycle

from msgspec.structs import replace

from huddle.games.huddle.deck.cards import NewsCard, Team
from huddle.names import fold

# Neighbours differ in hue, since a small deck gets only the first few.
PALETTE = (
    ("#0B7A75", "#FFB3C7"),
    ("#B5451B", "#FBE7C6"),
    ("#1F4FBF", "#FFD9A0"),
    ("#6B3FA0", "#B8F2C9"),
    ("#2F6B2F", "#F6D7A7"),
    ("#C2185B", "#D9F99D"),
    ("#F2B705", "#3B2A6B"),
    ("#D8C7A0", "#34506B"),
    ("#6D4226", "#9FE3E0"),
    ("#7CC4F0", "#6B1D3A"),
    ("#D62828", "#BDEBFF"),
    ("#9BCB3B", "#3D1F47"),
    ("#4A5560", "#D4F25A"),
    ("#F58A1F", "#123F3A"),
    ("#6E1230", "#A8D8F0"),
    ("#F4A3BE", "#1E4636"),
    ("#6B6B14", "#FFD1DC"),
    ("#B9A4E8", "#4A2511"),
    ("#1C1C22", "#7DF0C8"),
    ("#6FDDB8", "#7A2E12"),
)


def looks_like_code(text: str) -> bool:
    return re.fullmatch(r"[A-Z][A-Z0-9]{0,3}", text) is not None


def natural_code(name: str) -> str:
    """`MIA` for Miami, `GB` for Green Bay."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]", "", fold(name)).upper()) or ["TEAM"]
    if len(words) > 1 and words[0] == "THE":
        del words[0]
    return words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:3])


def free_code(name: str, taken: Container[str]) -> str:
    return next(code for code in _codes(name) if code not in taken)


def code_for(name: str, taken: Container[str]) -> str:
    """The code of a team that is listed without one."""
    return name if looks_like_code(name) and name not in taken else free_code(name, taken)


def _codes(name: str) -> Iterator[str]:
    yield (natural := natural_code(name))
    yield from (natural[:2] + letter for letter in fold(name).upper()[2:] if letter.isalpha())
    yield from (f"{natural}{number}" for number in count(2))


def spare_colors(taken: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Colours with their accents, without end: first the ones that no team has."""
    used = set(taken)
    yield from (pair for pair in PALETTE if pair[0] not in used)
    yield from cycle(PALETTE)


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
