"""Reading the short answers of `ledger play`, which need no `=` and no quotes."""

import re
from collections.abc import Sequence

from huddle.errors import HuddleError
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules import parse, parse_news
from huddle.games.huddle.rules.entries import Claim, Pick, Waiver
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.questions import all_numbers
from huddle.league import parse as league
from huddle.league.entries import Entry, Forfeit
from huddle.league.stage import Stage
from huddle.names import matches
from huddle.words import count


def _words(text: str) -> list[str]:
    return [
        word for word in re.split(r"[\s,=]+", text) if word and word.lower() not in ("for", "drop", "--drop")
    ]


def _manager(season: HuddleSeason, words: list[str]) -> int:
    """Take a manager's name, which may be several words, off the front."""
    names = {seat: (name.replace("=", " ").replace(",", " "),) for seat, name in season.names.items()}
    length = next((n for n in range(len(words), 1, -1) if matches(" ".join(words[:n]), names)), 1)
    name, words[:] = " ".join(words[:length]), words[length:]
    found = matches(name, names)
    return found[0] if len(found) == 1 else league.seat_of(season.names, name)


def _bid(cards: parse.Cards, words: list[str], example: str) -> tuple[str, int]:
    """Take a card and its price off the front."""
    at = next((at for at, word in enumerate(words) if at and word.isdigit()), None)
    if at is None:
        raise HuddleError(f"Give the manager, the card and its price, as in: {example}")
    card, price, words[:] = " ".join(words[:at]), words[at], words[at + 1 :]
    return cards.find(card), parse.price(price)


def example(season: HuddleSeason) -> str:
    taken = {card.id for roster in season.rosters.values() for card in roster} | season.injured.keys()
    free = (card for card in season.cards if card not in taken)
    card = next(free, "CARD") if season.deck.players else "MIA-QB:4"
    return f"{season.names[1]} {card} 3"


def picks(season: HuddleSeason, text: str) -> Sequence[Entry]:
    """`Ana MIA-QB 6 CHI-RB 2, Ben SEA-K 1`."""
    cards, words, seat = parse.Cards(season), _words(text), None
    made = []
    while words:
        if seat is None or not parse.as_card_id(words[0].partition(":")[0]):
            seat = _manager(season, words)
        card, price = _bid(cards, words, example(season))
        made.append(Pick(manager=seat, card=card, price=price))
    return [*cards.told, *made]


def waiver(season: HuddleSeason, week: Stage, text: str) -> Sequence[Entry]:
    """`Ana SEA-K 2`, and after it the card dropped."""
    cards, words = parse.Cards(season), _words(text)
    seat = _manager(season, words)
    card, price = _bid(cards, words, example(season))
    drop = cards.find(" ".join(words), season.rosters[seat]) if words else ""
    return [*cards.told, Waiver(week=week, manager=seat, add=card, price=price, drop=drop)]


def claim(season: HuddleSeason, week: Stage, text: str) -> Sequence[Entry]:
    """`Ben MIA-K`, and after it the card dropped. The only free agent need not be named."""
    cards, words, agents = parse.Cards(season), _words(text), season.free_agents(week)
    seat = _manager(season, words)
    if not words and len(agents) > 1:
        raise HuddleError(f"Say which free agent, as in: {season.names[seat]} {agents[0].id}")
    card = cards.find(words[0], agents) if words else agents[0].id
    drop = cards.find(" ".join(words[1:]), season.rosters[seat]) if words[1:] else ""
    return [*cards.told, Claim(week=week, manager=seat, add=card, drop=drop)]


def news(season: HuddleSeason, week: Stage, readers: Sequence[int | None], text: str) -> Sequence[Entry]:
    """One card for the first reader, several ids for the readers in turn, or `Ben=P40`."""
    cards, ids = parse.Cards(season), {card.id.casefold() for card in season.deck.news}
    words = text.split()
    if not all("=" in word or word.isdigit() or word.casefold() in ids for word in words):
        words = [text]
    waiting, entries = list(readers), []
    for word in words:
        name, _, card = word.rpartition("=")
        if not (name or waiting):
            raise HuddleError("That is more News than is left to read this week.")
        holder = league.seat_of(season.names, name) if name else waiting.pop(0)
        if card.isdigit() and card not in ids:
            card = f"{'T' if holder is None else 'P'}{card}"
        entries.append(parse_news.news(cards, week, holder, card))
    return [*cards.told, *entries]


def _by_name(season: HuddleSeason, text: str) -> dict[int, str]:
    """`Ben=88 Cho=71` or `Ben 88, Cho 71`; nothing where the answer names nobody."""
    if "=" not in text and re.fullmatch(r"(?:[^\d\s,][^\d,]* \d+(?:,\d+)*,?\s*)+", text):
        text = re.sub(r"\s+(\d+(?:,\d+)*),?", r"=\1", text)
    return league.by_seat(season, text.split(), "Ana=96") if "=" in text else {}


def scores(season: HuddleSeason, week: Stage, waiting: Sequence[int], text: str) -> Sequence[Entry]:
    """The first manager's total or slots, everyone's totals in the order shown, or `Ben 88`."""
    if text.lower() in ("f", "forfeit"):
        return [Forfeit(week=week, manager=waiting[0])]
    values = all_numbers(text)
    if by_name := _by_name(season, text):
        by_seat = by_name
    elif len(values) == len(waiting) and "," not in text.replace(", ", " "):
        by_seat = dict(zip(waiting, values, strict=True))
    elif len(values) in (0, 1, len(SLOTS)):
        by_seat = {waiting[0]: ",".join(values) or text}
    else:
        raise HuddleError(
            f"That is {count(len(values), 'number')}; type one total, seven slots, "
            f"or the {count(len(waiting), 'total')} still due."
        )
    return [parse.score(week, seat, value) for seat, value in by_seat.items()]


def rolls(season: HuddleSeason, week: Stage, waiting: Sequence[int], text: str) -> Sequence[Entry]:
    """The first manager's roll, or everyone's in turn."""
    if not (by_seat := _by_name(season, text)):
        values = all_numbers(text) or [text]
        if len(values) > len(waiting):
            raise HuddleError(f"Only {count(len(waiting), 'roll')} can go in this round.")
        by_seat = dict(zip(waiting, values, strict=False))
    return league.rolloffs(season, {seat: (league.number(v, "A roll"),) for seat, v in by_seat.items()}, week)
