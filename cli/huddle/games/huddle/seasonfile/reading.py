"""Huddle's keys in a season file: cards, the draft, News, moves and lineups."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.seasons.reading import MARKS, GameKeys, Keys, Reading
from huddle.files.yamlnodes import Node, Scalar, YamlList, YamlMap, is_nothing
from huddle.games.huddle.deck.cards import POSITIONS, STARS, Effect, Player
from huddle.games.huddle.deck.effects import FIELDS
from huddle.games.huddle.deck.keys import read_effect
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.entries import (
    AUTOMATIC,
    CardAsRead,
    Carryover,
    Claim,
    News,
    Pick,
    Stack,
    Start,
    Tokens,
    Waiver,
)
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason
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
            card, price = (
                self._card(keys.get("card")),
                self.reader.integer(keys.get("price"), "a price", _PRICES),
            )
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
