"""Reading the short answers of a guided night, which need no `=` and no quotes."""

import re
from collections.abc import Sequence
from typing import Any

from huddle.errors import HuddleError
from huddle.games.actions import Action, EnterScores, GiveForfeit
from huddle.games.huddle.actions import ClaimCard, Draft, EnterRolls, ReadNews, WinWaiver
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.rules.parse import as_card_id
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.questions import all_numbers
from huddle.league import parse as league
from huddle.league.stage import Stage
from huddle.names import matches
from huddle.words import count

_Owners = Sequence[Any]  # the seats of the open questions of one kind; None stands for the table


def _words(text: str) -> list[str]:
    return [
        word
        for word in re.split(r"[\s,=]+", text)
        if word and word.lower().lstrip("-") not in ("for", "drop")
    ]


def _manager(season: HuddleSeason, words: list[str]) -> int:
    """Take a manager's name, which may be several words, off the front."""
    names = {seat: (name.replace("=", " ").replace(",", " "),) for seat, name in season.names.items()}
    length = next((n for n in range(len(words), 1, -1) if matches(" ".join(words[:n]), names)), 1)
    name, words[:] = " ".join(words[:length]), words[length:]
    found = matches(name, names)
    return found[0] if len(found) == 1 else league.seat_of(season.names, name)


def _bid(season: HuddleSeason, words: list[str]) -> tuple[str, str]:
    """Take a card and its price off the front."""
    at = next((at for at, word in enumerate(words) if at and word.isdigit()), None)
    if at is None:
        raise HuddleError(f"Give the manager, the card and its price, as in: {example(season)}")
    card, price, words[:] = " ".join(words[:at]), words[at], words[at + 1 :]
    return card, price


def example(season: HuddleSeason) -> str:
    card = next(iter(season.unheld()), "CARD") if season.deck.players else "MIA-QB:4"
    return f"{season.names[1]} {card} 3"


def _picks(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """`Ana MIA-QB 6 CHI-RB 2, Ben SEA-K 1`."""
    words, seat, made = _words(text), None, []
    while words:
        if seat is None or not as_card_id(words[0].partition(":")[0]):
            seat = _manager(season, words)
        made.append(Draft(seat, [_bid(season, words)]))
    return made


def _waiver(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """`Ana SEA-K 2`, and after it the card dropped."""
    words = _words(text)
    return [WinWaiver(_manager(season, words), *_bid(season, words), " ".join(words), week=week)]


def _claim(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """`Ben MIA-K`, and after it the card dropped. The only free agent need not be named."""
    words, agents = _words(text), season.free_agents(week)
    seat = _manager(season, words)
    if not words and len(agents) > 1:
        raise HuddleError(f"Say which free agent, as in: {season.names[seat]} {agents[0].id}")
    return [ClaimCard(seat, words[0] if words else agents[0].id, " ".join(words[1:]), week=week)]


def _news(season: HuddleSeason, week: Stage, owners: _Owners, text: str) -> Sequence[Action]:
    """One card for the first reader, several ids for the readers in turn, or `Ben=P40`."""
    ids, words = {card.id.casefold() for card in season.deck.news}, text.split()
    if not all("=" in word or word.isdigit() or word.casefold() in ids for word in words):
        words = [text]
    waiting, drawn = list(owners), []
    for word in words:
        name, _, card = word.rpartition("=")
        if not (name or waiting):
            raise HuddleError("That is more News than is left to read this week.")
        holder = name or waiting.pop(0)
        if card.isdigit() and card not in ids:
            card = f"{'T' if holder is None else 'P'}{card}"
        drawn.append((holder, card))
    return [ReadNews(drawn, week=week)]


def _by_name(season: HuddleSeason, text: str) -> dict[int, str]:
    """`Ben=88 Cho=71` or `Ben 88, Cho 71`; nothing where the answer names nobody."""
    if "=" not in text and re.fullmatch(r"(?:[^\d\s,][^\d,]* \d+(?:,\d+)*,?\s*)+", text):
        text = re.sub(r"\s+(\d+(?:,\d+)*),?", r"=\1", text)
    return league.by_seat(season, text.split(), "Ana=96") if "=" in text else {}


def _scores(season: HuddleSeason, week: Stage, waiting: _Owners, text: str) -> Sequence[Action]:
    """The first manager's total or slots, everyone's totals in the order shown, or `Ben 88`."""
    if text.lower() in ("f", "forfeit"):
        return [GiveForfeit(waiting[:1], week=week)]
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
    return [EnterScores(by_seat, week=week)]


def _rolls(season: HuddleSeason, week: Stage, waiting: _Owners, text: str) -> Sequence[Action]:
    """The first manager's roll, or everyone's in turn."""
    if not (by_seat := _by_name(season, text)):
        values = all_numbers(text) or [text]
        if len(values) > len(waiting):
            raise HuddleError(f"Only {count(len(waiting), 'roll')} can go in this round.")
        by_seat = dict(zip(waiting, values, strict=False))
    return [EnterRolls(by_seat, week=week)]


READERS = {
    "pick": _picks,
    "news": _news,
    "waiver": _waiver,
    "claim": _claim,
    "score": _scores,
    "rolloff": _rolls,
}
