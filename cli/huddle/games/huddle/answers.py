"""Reading the short answers of a guided night, which need no `=` and no quotes."""

import re
from collections.abc import Sequence
from typing import Any

from huddle.errors import HuddleError
from huddle.games.actions import Action
from huddle.games.huddle.actions import ClaimCard, Draft, PlaceStackDice, ReadNews, WinWaiver
from huddle.games.huddle.deck.cards import slot_named
from huddle.games.huddle.rules.parse import Cards, as_card_id
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.league import parse as league
from huddle.league.stage import Stage
from huddle.names import fold, matches

_Owners = Sequence[Any]  # the seats of the open questions of one kind; None stands for the table


class _AfterComma(str):
    """A word before which a new bid may well begin."""

    __slots__ = ()


def _words(text: str) -> list[str]:
    return [
        _AfterComma(word) if "," in gap else word
        for gap, word in re.findall(r"([\s,=]*)([^\s,=]+)", text)
        if word.lower().lstrip("-") not in ("for", "drop")
    ]


def _names(season: HuddleSeason) -> dict[int, tuple[str]]:
    return {seat: (name.replace("=", " ").replace(",", " "),) for seat, name in season.names.items()}


def _manager(season: HuddleSeason, words: list[str]) -> int:
    """Take a manager's name, which may be several words, off the front."""
    names = _names(season)
    length = next((n for n in range(len(words), 1, -1) if matches(" ".join(words[:n]), names)), 1)
    name, words[:] = " ".join(words[:length]), words[length:]
    found = matches(name, names)
    found = [seat for seat in found if seat in season.active] or found
    return found[0] if len(found) == 1 else league.seat_of(season.names, name)


def _is_card(word: str) -> bool:
    return bool(as_card_id(word.partition(":")[0]))


def _begins_name(season: HuddleSeason, word: str) -> bool:
    return any(f" {fold(word)}" in f" {fold(name)}" for (name,) in _names(season).values())


def _card(season: HuddleSeason, words: Sequence[str]) -> str:
    """A card as typed. `miaq`, a team and the start of a position, is spelled out."""
    text, cards = " ".join(words), season.cards.values()
    short, colon, stars = fold(text).partition(":")
    bare = {re.sub(r"\W", "", fold(card.id)): card for card in cards if len(short) > len(card.team)}
    found = [bare[short]] if short in bare else [card for key, card in bare.items() if key.startswith(short)]
    if len(found) != 1 or any(short in fold(card.name).split() for card in cards):
        return text
    named = [card for card in cards if f" {short}" in f" {fold(card.name)}"]
    if len(named) == 1 and named != found and short not in bare:
        raise HuddleError(f"'{text}' could be {found[0].id} or {card_label(named[0])}; type more of it.")
    return f"{found[0].id}{colon}{stars}"


def _price_at(words: Sequence[str]) -> int | None:
    return next((at for at, word in enumerate(words) if at and word.isdigit()), None)


def _bid(season: HuddleSeason, words: list[str]) -> tuple[str, str]:
    """Take a card and its price off the front."""
    if (at := _price_at(words)) is None:
        raise HuddleError(f"Give the manager, the card and its price, as in: {example(season)}")
    card, price, words[:] = _card(season, words[:at]), str(words[at]), words[at + 1 :]
    return card, price


def example(season: HuddleSeason) -> str:
    card = next(iter(season.unheld()), "CARD") if season.deck.players else "MIA-QB:4"
    return f"{season.names[1]} {card} 3"


def _bidder(season: HuddleSeason, words: list[str], last: int | None) -> int:
    """Take the next bid's manager off the front. Without one, it is the last bid's."""
    price = _price_at(words)
    if last and (_is_card(words[0]) or (price == 1 and not _begins_name(season, words[0]))):
        return last
    if last and not league.could_name(season, words[0]) and _is_known(season, words[:price]):
        return last
    return _manager(season, words)


def _is_known(season: HuddleSeason, words: Sequence[str]) -> bool:
    try:
        return bool(Cards(season).find(_card(season, words)))
    except HuddleError:
        return False


def _picks(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """`Ana MIA-QB 6 CHI-RB 2, Ben SEA-K 1`. A newcomer's own prompt needs no name."""
    words, seat, made = _words(text), owners[0], []
    while words:
        seat = _bidder(season, words, seat)
        made.append(Draft(seat, [_bid(season, words)]))
    return made


def _drop(season: HuddleSeason, words: list[str]) -> str:
    """Take the card dropped, if any, off the front: all that stands before the next bid."""
    if (price := _price_at(words)) is None:
        end = len(words)
    else:
        places = range(price)
        named = [at for at in places[:-1] if _begins_name(season, words[at])]
        starts = (
            [at for at in named if isinstance(words[at], _AfterComma)]
            or [at for at in named if not slot_named(words[at])]
            or [at for at in places if isinstance(words[at], _AfterComma)]
            or named
            or [at for at in places[1:] if _is_card(words[at])]
        )
        end = starts[0] if starts else 0
    dropped, words[:] = words[:end], words[end:]
    return _card(season, dropped)


def _waivers(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """As picks, each with the card dropped after it: `Ana SEA-K 2 MIA-K, Ben NO-QB 1`."""
    words, seat, made = _words(text), None, []
    while words:
        seat = _bidder(season, words, seat)
        made.append(WinWaiver(seat, *_bid(season, words), _drop(season, words), week=week))
    return made


def _claim(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """`Ben MIA-K`, and after it the card dropped. The only free agent need not be named."""
    words, agents = _words(text), season.free_agents(week)
    seat = _manager(season, words)
    if not words and len(agents) > 1:
        raise HuddleError(f"Say which free agent, as in: {season.names[seat]} {agents[0].id}")
    whole = (
        n for n in range(len(words), 1, -1) if matches(" ".join(words[:n]), {c: (c.name,) for c in agents})
    )
    length = next(whole, 1)
    card = _card(season, words[:length]) if words else agents[0].id
    return [ClaimCard(seat, card, _card(season, words[length:]), week=week)]


def _stack(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """`MIA-WR CHI-RB`, with or without their holders' names; `Ana auto` hands Ana's back to the ledger."""
    holders = {card.id: seat for seat, cards in season.rosters.items() for card in cards}
    words, seat, chosen = _words(text), None, dict[int, list[str]]()
    while words:
        if not (seat and slot_named(words[0])) and _begins_name(season, words[0]):
            seat = _manager(season, words)
            if not words:
                raise HuddleError(f"Say which of {season.names[seat]}'s cards gets the die, or auto.")
        whole = (n for n in range(len(words), 1, -1) if _is_known(season, words[:n]))
        length = next(whole, 1)
        typed, words = _card(season, words[:length]), words[length:]
        if seat and typed.lower() == "auto":
            chosen[seat] = []
            continue
        among = season.rosters[seat] if seat else [season.cards[card] for card in holders]
        if (card := Cards(season).find(typed, among)) not in holders:
            raise HuddleError(f"Nobody holds {card}.")
        chosen.setdefault(holders[card], []).append(card)
    return [PlaceStackDice(seat, cards, week=week) for seat, cards in chosen.items()]


def _news(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """One card for the first reader, several for the readers in turn, or `Ben=P40`."""
    known = {card.id.casefold(): card for card in season.deck.news}
    words: list[str] = []
    for word in text.replace(", ", " ").split():
        joins = words and "=" in word and league.could_name(season, f"{words[-1]} {word}".rpartition("=")[0])
        words.append(f"{words.pop()} {word}" if joins else word)
    if not all(re.search(r"=|\w:\S|^[TPtp]?\d+$", word) or word.casefold() in known for word in words):
        words = [text]
    waiting, drawn = list(owners), []
    for word in words:
        name, _, card = word.rpartition("=")
        if name:
            holder: int | None = league.seat_of(season.names, name)
        elif card.casefold() in known and known[card.casefold()].team:
            holder = None
        elif waiting:
            holder = waiting[0]
        else:
            raise HuddleError("That is more News than is left to read this week.")
        waiting = [seat for seat in waiting if seat != holder]
        if card.isdigit() and card not in known:
            card = f"{'T' if holder is None else 'P'}{card}"
        drawn.append((holder, card))
    return [ReadNews(drawn, week=week)]


READERS = {"pick": _picks, "news": _news, "waiver": _waivers, "claim": _claim, "stack": _stack}
