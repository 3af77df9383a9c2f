"""Huddle's own keys in a season file or a results table: reading them, and dumping them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.seasons.dump import marks
from huddle.files.seasons.reading import MARKS, Data, GameKeys, Keys, Reading, SeasonFormat
from huddle.files.seasons.settings import DeckCopy
from huddle.files.yamlnodes import Node, Scalar, YamlList, YamlMap, is_nothing
from huddle.games.huddle.deck.cards import (
    NO_DECK,
    POSITION_NAMES,
    POSITIONS,
    SLOTS,
    STARS,
    Deck,
    Effect,
    Player,
    deck_as_data,
)
from huddle.games.huddle.deck.effects import FIELDS
from huddle.games.huddle.deck.keys import read_effect
from huddle.games.huddle.deck.load import deck_from_node
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.decks import cards_named
from huddle.games.huddle.rules.entries import (
    AUTOMATIC,
    EMPTY,
    CardAsRead,
    Carryover,
    Claim,
    Lineup,
    News,
    Pick,
    Signing,
    Stack,
    Start,
    Tokens,
    Trade,
    Waiver,
)
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.parse import as_card_id
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason
from huddle.league.comparison import Matching
from huddle.league.entries import Entry, Score
from huddle.league.stage import AFTERWARDS, Stage
from huddle.words import listed


class FileCards(parse.Cards):
    """Finds a file's cards in the whole deck, never by roster, so that it reads the same in any week."""

    def __init__(self, reading: Reading[HuddleSeason]) -> None:
        super().__init__(reading.season)
        self.in_any_deck = reading.season.decks.players_in(AFTERWARDS)  # also those that earlier decks had
        self.reading = reading
        self.found: dict[str, str] = {}  # searching by name is slow

    def find(self, text: str, among: Iterable[Player] = ()) -> str:
        spelled = parse.as_card_id(text)
        if (
            text in self.known
            or text in self.in_any_deck
            or (self.reading.mark and spelled and spelled[0] == text)
        ):
            return text
        try:
            return self.found.get(text) or self.found.setdefault(text, super().find(text))
        except HuddleError:
            if self.reading.mark and text:  # a forced entry may name a card of an earlier deck
                return text
            raise


KEYS = ("cards", "draft", "carryover", "start")
WEEK_KEYS = ("news", "moves", "lineups", "stacks", "fielded")

_PRICES, _AMOUNTS = range(limits.TOKENS + 1), range(-limits.TOKENS, limits.TOKENS + 1)
_MOVES = {  # each with the keys that it needs, and those that it may have
    "waiver": (("add", "price"), ("drop",)),
    "claim": (("add",), ("drop",)),
    "trade": ((), ()),
    "tokens": ((), ("note",)),
}
_MOVE_KEYS = (*_MOVES, "add", "price", "drop", "note", *MARKS)


class HuddleKeys(GameKeys[HuddleSeason]):
    def __init__(self, reading: Reading[HuddleSeason]) -> None:
        super().__init__(reading)
        self.reader, self.cards = reading.reader, FileCards(reading)
        self.fielded: dict[int, Node] = {}

    def opening(self, keys: Keys) -> None:
        reading = self.reading
        for key, node in self.reader.pairs(keys.get("cards"), "`cards`"):
            with reading.at(key):
                self._card_as_it_reads(key, node)
        self._draft(keys.get("draft"))
        for seat, node in reading.by_seat(keys.get("carryover"), "`carryover`"):
            given = self._wrapped(node, "tokens", MARKS, "a carry-over")
            if (tokens := self.reader.integer(given.get("tokens"), "a carry-over", _AMOUNTS)) is not None:
                with reading.marked(given):
                    reading.add(Carryover(manager=seat, tokens=tokens), node)
        if self.reader.boolean(keys.get("start"), "`start`") and reading.season.phase == "draft":
            reading.add(Start(), keys["start"])

    def week(self, week: Stage, keys: Keys) -> None:
        reading = self.reading
        for node in reading.items(keys.get("news"), "`news`"):
            self._news(week, node)
        for node in reading.items(keys.get("moves"), "`moves`"):
            self._move(week, node)
        for seat, value in reading.by_seat(keys.get("lineups"), "`lineups`"):
            for node in reading.items(value, "a lineup"):
                pairs = self.reader.pairs(node, "a lineup")
                with reading.at(node):
                    slots = [(slot.text, self.reader.text(card, "a card") or "empty") for slot, card in pairs]
                    self._add(parse.lineup(self.cards, week, seat, slots) if slots else None, node)
        for seat, node in reading.by_seat(keys.get("stacks"), "`stacks`"):
            automatic = isinstance(node, Scalar) and node.text.lower() == AUTOMATIC
            cards = [] if automatic else [self._card(item) for item in reading.items(node, "a stack")]
            if all(cards):
                self._add(Stack(week=week, manager=seat, cards=tuple(dict.fromkeys(cards))), node)
        self.fielded = dict(reading.by_seat(keys.get("fielded"), "`fielded`"))

    def score(self, week: Stage, seat: int, node: Node) -> Score | None:
        faults = len(self.reader.faults)
        if isinstance(node, YamlMap):
            score: Score | None = (
                parse.slot_score(week, seat, dict(self._slots(node))) if node.pairs else None
            )
        elif isinstance(node, YamlList):
            numbers = [self.reading.points(item, "a slot's score") or 0 for item in node.items]
            score = parse.score(week, seat, ",".join(map(str, numbers)))
        elif node.text.count(",") > 1:
            score = parse.score(week, seat, node.text)
        else:
            score = super().score(week, seat, node)
        if score and seat in self.fielded:
            score = replace(score, fielded=self._as_played(self.fielded[seat]))
        return score if len(self.reader.faults) == faults else None

    def _slots(self, node: Node) -> Iterator[tuple[str, int]]:
        seen = set()
        for key, value in self.reader.pairs(node, "a score"):
            with self.reading.at(key):
                if (slot := parse.slot(key.text)) in seen:
                    raise HuddleError(f"{slot} is given twice in this score; keep one.")
                seen.add(slot)
                yield slot, self.reading.points(value, f"the score at {slot}") or 0

    def _as_played(self, node: Node) -> dict[str, Any]:
        """Read `fielded`, the lineup stored with a score. A replay uses it only while it fits the week."""
        reader = self.reader
        keys = reader.mapping(node, AsPlayed.__struct_fields__, "`fielded`")
        starters = reader.pairs(keys.get("starters"), "`starters`")
        data: dict[str, Any] = {
            "starters": {slot.text: reader.text(card, "a card") for slot, card in starters}
        }
        for key in ("bench", "stacked", "cards"):
            data[key] = [reader.text(card, "a card") for card in reader.sequence(keys.get(key), f"`{key}`")]
        data["dice"] = [reader.integer(item, "dice") for item in reader.sequence(keys.get("dice"), "`dice`")]
        return data

    def _wrapped(self, node: Node, key: str, more: tuple[str, ...], what: str) -> Keys:
        """A bare value as `key`, or a mapping that has `key` and may have more."""
        if isinstance(node, YamlMap):
            return self.reader.mapping(node, (key, *more), what, (key,))
        return {key: node}

    def _add(self, entry: Entry | None, node: Node) -> None:
        """Add an entry, after the entries for any cards whose stars were given in it."""
        for each in (*self.cards.corrections, *([entry] if entry else [])):
            self.reading.add(each, node)
        self.cards.corrections.clear()

    def _card(self, node: Node | None) -> str:
        """The id of the card that a node names. Empty if there is no node, or after a fault."""
        if node is not None and (text := self.reader.text(node, "a card", limits.NOTE_LENGTH)):
            with self.reading.at(node):
                return self.cards.find(text)
        return ""

    def _card_as_it_reads(self, key: Scalar, node: Node) -> None:
        reader = self.reader
        keys = self._wrapped(node, "stars", ("name", "team", "position"), "a card")
        stars = reader.integer(keys.get("stars"), "a card's stars", STARS)
        name = reader.text(keys.get("name"), "a card's name", limits.NOTE_LENGTH)
        card = reader.text(key, "a card", limits.NOTE_LENGTH)
        team = reader.text(keys.get("team"), "a team", limits.NAME_LENGTH)
        position = reader.choice(keys.get("position"), "the position", POSITIONS)
        if stars and team and position:
            name = name or card
            self.cards.known[card] = Player(id=card, name=name, team=team, position=position, stars=stars)
            self._add(CardAsRead(card=card, team=team, position=position, stars=stars, name=name), key)
        elif stars:
            self.cards.correct(card, str(stars), name)
            self._add(None, key)

    def _draft(self, node: Node | None) -> None:
        """Each manager's picks, or all of them as a list in the order that they were made."""
        reading, needed = self.reading, ("manager", "card", "price")
        if isinstance(node, YamlList):
            for item in self.reader.sequence(node, "`draft`"):
                keys = self.reader.mapping(item, (*needed, *MARKS), "a pick", needed)
                self._pick(reading.seat(keys.get("manager")), keys, item)
            return
        for seat, picks in reading.by_seat(node, "`draft`"):
            for card, price in self.reader.pairs(picks, "a manager's picks"):
                self._pick(seat, {"card": card, **self._wrapped(price, "price", MARKS, "a pick")}, card)

    def _pick(self, seat: int | None, keys: Keys, node: Node) -> None:
        with self.reading.marked(keys):
            card = self._card(keys.get("card"))
            price = self.reader.integer(keys.get("price"), "a price", _PRICES)
            if seat and card and price is not None:
                self._add(Pick(manager=seat, card=card, price=price), node)

    def _news(self, week: Stage, node: Node) -> None:
        reading, reader, faults = self.reading, self.reader, len(self.reader.faults)
        allowed = ("card", "manager", "player", "opponent", *FIELDS, *MARKS)
        keys: Keys = {"card": node} if isinstance(node, Scalar) else reader.mapping(node, allowed, "News")
        with reading.marked(keys), reading.at(node):
            holder, opponent = reading.seat(keys.get("manager")), reading.seat(keys.get("opponent"))
            player, text = self._card(keys.get("player")), reader.text(keys.get("card"), "a News card")
            effect = self._effect(keys)
            if len(reader.faults) > faults:
                return
            if bool(text) == bool(effect):
                raise HuddleError("News needs either its `card`, or its effect, as in `slot: K, dice: 1`.")
            if effect:
                news = News(week=week, effect=effect, manager=None if effect.team else holder)
            else:
                news = self._drawn(week, holder, text)
            self._add(replace(news, player=player or news.player, opponent=opponent), node)

    def _drawn(self, week: Stage, holder: int | None, text: str) -> News:
        known = self.cards.season.decks.news_in(week).get(text)
        if known and not (known.team and holder):
            return News(week=week, card=text, manager=holder)
        try:
            return parse.news(self.cards, week, holder, text)
        except HuddleError:
            if self.reading.mark:  # a card of an earlier deck
                return News(week=week, card=text, manager=holder)
            raise

    def _effect(self, keys: Keys) -> Effect | None:
        """News that the ledger does not know, in the keys of a deck's News card."""
        effect = read_effect(self.reader, keys)
        if effect and effect.team and not self.reading.mark:
            return replace(effect, team=parse.team(self.cards, effect.team))
        return effect

    def _move(self, week: Stage, node: Node) -> None:
        reading, reader, faults = self.reading, self.reader, len(self.reader.faults)
        keys = reader.mapping(node, _MOVE_KEYS, "a move")
        kinds = [kind for kind in _MOVES if kind in keys]
        if len(kinds) != 1:
            if len(reader.faults) == faults:
                reader.fault(node, f"A move is one of {listed((f'`{kind}`' for kind in _MOVES), 'or')}.")
            return
        kind = kinds[0]
        needed, optional = _MOVES[kind]
        if len(reader.faults) == faults:
            reader.mapping(node, (kind, *needed, *optional, *MARKS), f"a `{kind}` move", needed)
        with reading.marked(keys), reading.at(node):
            entries = list(self._moved(week, kind, keys))
            if len(reader.faults) == faults:
                for entry in entries:
                    self._add(entry, node)

    def _moved(self, week: Stage, kind: str, keys: Keys) -> Iterator[Entry]:
        reading, reader = self.reading, self.reader
        if kind == "tokens":
            note = reader.text(keys.get("note"), "a note", limits.NOTE_LENGTH)
            for seat, node in reading.by_seat(keys[kind], "`tokens`"):
                amount = reader.integer(node, "a number of tokens", _AMOUNTS) or 0
                yield Tokens(week=week, manager=seat, amount=amount, note=note)
        elif kind == "trade":
            sides = [(reading.seat(name), gives) for name, gives in reader.pairs(keys[kind], "a trade")]
            if all(seat for seat, _ in sides):
                yield parse.trade(self.cards, week, {seat or 0: self._given(gives) for seat, gives in sides})
        else:
            seat, add = reading.seat(keys[kind]) or 0, self._card(keys.get("add"))
            drop = "" if is_nothing(keys.get("drop", keys[kind])) else self._card(keys.get("drop"))
            if kind == "claim":
                yield Claim(week=week, manager=seat, add=add, drop=drop)
            else:
                price = reader.integer(keys.get("price"), "a price", _PRICES) or 0
                yield Waiver(week=week, manager=seat, add=add, drop=drop, price=price)

    def _given(self, node: Node) -> list[str]:
        texts = [self.reader.text(item, "a card") for item in self.reading.items(node, "one side of a trade")]
        return [text.removesuffix(".0") for text in texts]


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


_HEADINGS = {"D/ST": ("DEF", "Defense", "Defence"), "K": ("PK",)}


def _inline_deck(node: Node) -> dict[str, Any]:
    return dict(msgspec.to_builtins(deck_from_node(node, None).deck))


def _dump_deck(data: dict[str, Any]) -> Any:
    return deck_as_data(msgspec.convert(data, Deck)) if data else NO_DECK


def _decks(season: HuddleSeason) -> list[tuple[Stage, dict[str, Any]]]:
    needed = season.decks.needed(cards_named(season.entries))
    return [(week, msgspec.to_builtins(deck)) for week, deck in needed]


def _balancing(season: HuddleSeason, wanted: Mapping[int, int]) -> list[Entry]:
    """Each difference goes into the last week so far in which that manager could spend tokens."""
    entries: list[Entry] = []
    if season.phase == "draft" and any(tokens != season.balance(seat) for seat, tokens in wanted.items()):
        entries.append(Start())
        season = HUDDLE.replay(season.setup, [*season.entries, *entries])
    for seat, tokens in wanted.items():
        if amount := tokens - season.balance(seat):
            weeks = [
                week for week in season.weeks if week <= season.week and seat in season.taking_part(week)
            ]
            entries.append(
                Tokens(
                    week=max(weeks, default=Stage(1)), manager=seat, amount=amount, note="As in the workbook"
                )
            )
    return entries


# When a pick, a News card or a move in a file or a copy is one that the ledger already has.


def _event_key(entry: Entry, season: HuddleSeason) -> Hashable:
    """Within one week and kind of entry. A manager draws one News card a week, and so does the table."""
    if isinstance(entry, Pick | Signing):
        card = entry.card if isinstance(entry, Pick) else entry.add
        return card, entry.manager if card in season.cards and season.cards[card].copies > 1 else None
    if isinstance(entry, News):
        return entry.manager
    return frozenset(entry.seats), entry.note if isinstance(entry, Tokens) else ""


def _adds_nothing(new: Entry, old: Entry, season: HuddleSeason) -> bool:
    if isinstance(new, News) and isinstance(old, News):
        hit = season.hits.get(old.id)
        return (
            (new.card, new.effect, new.manager) == (old.card, old.effect, old.manager)
            and new.player in ("", old.player, *(hit.cards if hit else ()))
            and new.opponent in (None, old.opponent, hit.target if hit else None)
        )
    if isinstance(new, Trade) and isinstance(old, Trade):
        return _terms(new) == _terms(old)
    if isinstance(new, Tokens) and isinstance(old, Tokens):
        notes_fit = new.note == old.note or "" in (new.note, old.note)
        return (new.manager, new.amount) == (old.manager, old.amount) and notes_fit
    if isinstance(new, Lineup) and isinstance(old, Lineup):
        return new.manager == old.manager and new.slots.items() <= old.slots.items()
    return False


def _terms(trade: Trade) -> set[Hashable]:
    return {(offer.manager, frozenset(offer.cards), offer.tokens) for offer in trade.offers}


def _combined(new: Entry, old: Entry) -> Entry:
    """A lineup keeps the slots that the file does not mention, unless it moves their cards."""
    if isinstance(new, Lineup) and isinstance(old, Lineup):
        moved = set(new.slots.values()) - {AUTOMATIC, EMPTY}
        kept = {slot: card for slot, card in old.slots.items() if card not in moved}
        return replace(new, slots={**kept, **new.slots})
    return new


def _overrides(later: Entry, earlier: Entry) -> bool:
    both = _combined(later, earlier)
    if isinstance(both, Lineup) and isinstance(earlier, Lineup):
        return not earlier.slots.items() <= both.slots.items()
    return False


def _exclusive(one: Entry, other: Entry) -> bool:
    """Managers may pay, trade and set slots several times in a week."""
    if isinstance(one, Trade) and isinstance(other, Trade):
        cards = [{card for offer in trade.offers for card in offer.cards} for trade in (one, other)]
        return bool(cards[0] & cards[1])
    return _overrides(one, other) if isinstance(one, Lineup) else not isinstance(one, Tokens)


def _order_key(entry: Entry) -> Hashable:
    if isinstance(entry, News | Signing | Trade | Tokens):
        return entry.week, isinstance(entry, News)
    return None


def season_format(named_deck: Callable[[str | None], DeckCopy]) -> SeasonFormat[HuddleSeason]:
    return SeasonFormat(
        game=HUDDLE,
        named_deck=named_deck,
        inline_deck=_inline_deck,
        dump_deck=_dump_deck,
        decks=_decks,
        keys=KEYS,
        week_keys=WEEK_KEYS,
        reader=HuddleKeys,
        matching=Matching(_event_key, _adds_nothing, _combined, _order_key, _overrides, _exclusive),
        dump_opening=opening,
        dump_week=week,
        itemized=ITEMIZED,
        balancing=_balancing,
        parts={slot: (POSITION_NAMES.get(slot, slot), *_HEADINGS.get(slot, ())) for slot in SLOTS},
    )
