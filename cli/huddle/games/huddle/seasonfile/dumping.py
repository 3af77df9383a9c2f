"""Huddle's keys in a dump."""

from collections.abc import Sequence
from typing import Any

import msgspec

from huddle.files.seasons.dump import marks
from huddle.files.seasons.reading import Data
from huddle.games.huddle.rules.entries import (
    CardAsRead,
    Carryover,
    Claim,
    Lineup,
    News,
    Pick,
    Stack,
    Start,
    Tokens,
    Trade,
    Waiver,
)
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.parse import as_card_id
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.entries import Entry, Score
from huddle.league.stage import Stage

MOVES = (Waiver, Claim, Trade, Tokens)
ITEMIZED = (News, *MOVES)


def opening(season: HuddleSeason) -> Data:
    entries, names = season.entries, season.names
    carried = (entry for entry in entries if isinstance(entry, Carryover))
    return {
        "cards": {entry.card: _card(season, entry) for entry in entries if isinstance(entry, CardAsRead)},
        "draft": _draft(season, [entry for entry in entries if isinstance(entry, Pick)]),
        "carryover": {names[e.manager]: _bare({"tokens": e.tokens, **marks(season, [e])}) for e in carried},
        "start": any(isinstance(entry, Start) for entry in entries),
    }


def _bare(keys: Data) -> Any:
    """The first value alone, where there is no other."""
    return keys if len(keys) > 1 else next(iter(keys.values()))


def _card(season: HuddleSeason, card: CardAsRead) -> Any:
    if as_card_id(card.card) != (card.card, card.team, card.position):
        return {"stars": card.stars, "name": card.name, "team": card.team, "position": card.position}
    printed = next((player.name for player in season.deck.players if player.id == card.card), card.card)
    return _bare({"stars": card.stars} | ({} if card.name in ("", printed) else {"name": card.name}))


def _draft(season: HuddleSeason, picks: Sequence[Pick]) -> Any:
    """The picks by manager. If one broke a rule, a list: their order matters, and a card may come twice."""
    names = season.names
    if marks(season, picks):
        return [
            {"manager": names[p.manager], "card": p.card, "price": p.price, **marks(season, [p])}
            for p in picks
        ]
    seats = sorted({pick.manager for pick in picks})
    return {names[seat]: {pick.card: pick.price for pick in picks if pick.manager == seat} for seat in seats}


def week(season: HuddleSeason, number: Stage, entries: Sequence[Entry]) -> Data:
    names = season.names
    lineups: dict[str, list[Data]] = {}
    for entry in entries:
        if isinstance(entry, Lineup):
            lineups.setdefault(names[entry.manager], []).append(entry.slots)
    return {
        "news": [_news(season, entry) for entry in entries if isinstance(entry, News)],
        "moves": [
            _move(season, entry) | marks(season, [entry]) for entry in entries if isinstance(entry, MOVES)
        ],
        "lineups": {name: each if len(each) > 1 else each[0] for name, each in lineups.items()},
        "stacks": {names[entry.manager]: list(entry.cards) for entry in entries if isinstance(entry, Stack)},
        "fielded": {
            names[e.manager]: e.fielded for e in entries if isinstance(e, Score) and _kept(season, e)
        },
    }


def _kept(season: HuddleSeason, score: Score) -> bool:
    """Whether a week was played with another lineup than the ledger would choose today."""
    lineup = season.lineup(score.week, score.manager)
    return bool(lineup) and lineup != best_lineup(season.weeks[score.week].hands[score.manager], season.rules)


def _news(season: HuddleSeason, news: News) -> Data:
    names = season.names
    keys = {"card": news.card, "manager": names.get(news.manager or 0)}
    choices = {"player": news.player, "opponent": names.get(news.opponent or 0)}
    effect = (msgspec.to_builtins(news.effect) or {"dice": 0}) if news.effect else {}
    teams = {team.code for team in season.deck.teams}
    of_another_deck = teams and effect.get("team") and effect["team"] not in teams
    mark = marks(season, [news]) or ({"force": True} if of_another_deck else {})
    return {**_given(keys), **effect, **_given(choices), **mark}


def _move(season: HuddleSeason, move: Waiver | Claim | Trade | Tokens) -> Data:
    names = season.names
    if isinstance(move, Trade):
        return {"trade": {names[o.manager]: [*o.cards, *filter(None, [o.tokens])] for o in move.offers}}
    if isinstance(move, Tokens):
        return {"tokens": {names[move.manager]: move.amount}, **_given({"note": move.note})}
    price = {"price": move.price} if isinstance(move, Waiver) else {}
    return {move.kind: names[move.manager], "add": move.add, **price, **_given({"drop": move.drop})}


def _given(keys: Data) -> Data:
    return {key: value for key, value in keys.items() if value}
