"""Huddle's own keys in a season file or a results table: reading them, and dumping them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.seasons.dump import by_name, list_or_one, marks, non_empty
from huddle.files.seasons.reading import Data, KeyReader, Keys, Reading, SeasonFormat
from huddle.files.seasons.settings import DeckCopy
from huddle.files.seasons.values import STRICT, as_type, items, kind_of, number, points, text
from huddle.files.yamlnodes import Node, Scalar, YamlList, YamlMap, is_nothing
from huddle.games.huddle.deck import cards as deck
from huddle.games.huddle.deck.effects import FIELDS
from huddle.games.huddle.deck.keys import read_effect
from huddle.games.huddle.deck.load import deck_from_node
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules import parse
from huddle.games.huddle.rules.decks import cards_named
from huddle.games.huddle.rules.entries import Lineup, News, Pick, Signing, Tokens, Trade
from huddle.games.huddle.rules.lineup import best_lineup
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import AsPlayed, HuddleSeason
from huddle.league.comparison import Matching, week_of
from huddle.league.entries import Entry, Score
from huddle.league.stage import AFTERWARDS, Stage

_price = number("a price", range(limits.TOKENS + 1))
_amount = number("a number of tokens", range(-limits.TOKENS, limits.TOKENS + 1))
_stars = number("a card's stars", deck.STARS)
_MOVES = (Signing, Trade, Tokens)
_HEADINGS = {"D/ST": ("DEF", "Defense", "Defence"), "K": ("PK",)}  # of slots, in a results table


class FileCards(parse.Cards):
    """A card lookup that searches the whole deck, not a roster, so that a file reads the same in any week."""

    def __init__(self, keys: KeyReader[HuddleSeason]) -> None:
        super().__init__(keys.reading.season)
        self.keys = keys
        self.in_any_deck = self.season.decks.players_in(AFTERWARDS)  # also those that earlier decks had
        self.found: dict[str, str] = {}  # searching by name is slow

    def find(self, text: str, among: Iterable[deck.Player] = ()) -> str:
        """Return the id of the card that `text` names. A forced entry may name a card that no deck has."""
        spelled = parse.as_card_id(text)
        is_forced_id = self.keys.mark and spelled and spelled[0] == text
        if text in self.known or text in self.in_any_deck or is_forced_id:
            return text
        try:
            if text not in self.found:
                self.found[text] = super().find(text)
            return self.found[text]
        except HuddleError:
            if self.keys.mark and text:
                return text
            raise


class HuddleKeys(KeyReader[HuddleSeason]):
    def __init__(self, reading: Reading[HuddleSeason]) -> None:
        super().__init__(reading)
        self.cards = FileCards(self)
        self.fielded: dict[int, Data] = {}  # the week's lineups as played, which go with its scores

    def opening(self, keys: Keys) -> None:
        for card, node in self.reader.pairs(keys.get("cards"), "`cards`"):
            with self.at(card):
                self._card_correction(text(card), node)
        if isinstance(keys.get("draft"), YamlList):
            self.each_item(keys["draft"], self._pick)
        else:
            self.each_seat(keys.get("draft"), "`draft`", self._managers_picks)
        self.each_seat(keys.get("carryover"), "`carryover`", self._carryover)
        if self.reader.boolean(keys.get("start"), "`start`") and self.reading.season.phase == "draft":
            self.reading.add(kinds.Start(), keys["start"].place)

    def before_scores(self, keys: Keys) -> None:
        self.each_item(keys.get("news"), self._news)
        self.each_item(keys.get("moves"), self._move)
        self.each_seat(keys.get("lineups"), "`lineups`", self._lineups)
        self.each_seat(keys.get("stacks"), "`stacks`", self._stack)
        self.fielded = {}
        self.each_seat(keys.get("fielded"), "`fielded`", self._as_played)

    def score(self, seat: int, node: Node) -> Score:
        """Read a score: a total, seven numbers in rolling order, or a number for each slot by name."""
        if isinstance(node, YamlMap):
            score = parse.slot_score(self.week, seat, self._slots(node))
        elif isinstance(node, YamlList):
            score = parse.score(self.week, seat, ",".join(str(points(item)) for item in node.items))
        elif node.text.count(",") > 1:
            score = parse.score(self.week, seat, node.text)
        else:
            score = super().score(seat, node)
        return replace(score, fielded=self.fielded.get(seat, {}))

    def add(self, entry: Entry) -> None:
        self._add_corrections()
        super().add(entry)

    def _add_corrections(self) -> None:
        """Add an entry for each card whose stars were just given, as in `MIA-QB:4`."""
        while self.cards.corrections:
            super().add(self.cards.corrections.pop(0))

    def _card(self, node: Node) -> str:
        return self.cards.find(text(node))

    def _slots(self, node: Node) -> dict[str, int]:
        parts = {}
        for key, value in self.reader.pairs(node, "a score"):
            with self.at(key):
                slot = parse.slot(key.text)
                if slot in parts:
                    raise HuddleError(f"{slot} is given twice in this score; keep one.")
                parts[slot] = points(value)
        return parts

    def _as_played(self, seat: int, node: Node) -> None:
        STRICT.mapping(node, AsPlayed.__struct_fields__, "`fielded`")
        self.fielded[seat] = msgspec.to_builtins(as_type(node, AsPlayed))

    def _card_correction(self, card: str, node: Node) -> None:
        optional = {"name": text, "team": text, "position": lambda n: STRICT.choice(n, "it", deck.POSITIONS)}
        found = self.fields(node, "a card", {"stars": _stars}, optional)
        if "team" in found and "position" in found:  # its id need not tell them
            found = {"name": card, **found}
            self.cards.known[card] = deck.Player(id=card, **found)
            self.add(kinds.CardAsRead(card=card, **found))
        else:
            self.cards.correct(card, str(found["stars"]), found.get("name", ""))
            self._add_corrections()

    def _pick(self, node: Node) -> None:
        shape = {"manager": self.seat, "card": self._card, "price": _price}
        self.add(Pick(**self.fields(node, "a pick", shape)))

    def _managers_picks(self, seat: int, node: Node) -> None:
        for card, price in self.reader.pairs(node, "a manager's picks"):
            with self.at(card):
                paid = self.fields(price, "a pick", {"price": _price})
                self.add(Pick(manager=seat, card=self._card(card), **paid))

    def _carryover(self, seat: int, node: Node) -> None:
        self.add(kinds.Carryover(manager=seat, **self.fields(node, "a carry-over", {"tokens": _amount})))

    def _lineups(self, seat: int, node: Node) -> None:
        for lineup in items(node):
            pairs = self.reader.pairs(lineup, "a lineup")
            if slots := [(slot.text, text(card) or kinds.EMPTY) for slot, card in pairs]:
                self.add(parse.lineup(self.cards, self.week, seat, slots))

    def _stack(self, seat: int, node: Node) -> None:
        is_automatic = isinstance(node, Scalar) and node.text.lower() == kinds.AUTOMATIC
        cards = () if is_automatic else tuple(dict.fromkeys(map(self._card, items(node))))
        self.add(kinds.Stack(week=self.week, manager=seat, cards=cards))

    def _news(self, node: Node) -> None:
        """Read a News card by name, or else its effect in the keys of a deck's News card."""
        shape = {"card": text, "manager": self.seat, "player": self._card, "opponent": self.seat}
        found = self.fields(node, "News", {}, shape | dict.fromkeys(FIELDS, lambda node: node))
        effect, holder = read_effect(STRICT, found), found.get("manager")
        if bool(found.get("card")) == bool(effect):
            raise HuddleError("News needs either its `card`, or its effect, as in `slot: K, dice: 1`.")
        if effect is None:
            news = self._drawn(found["card"], holder)
        elif effect.team:
            team = effect.team if self.mark else parse.team(self.cards, effect.team)
            news = News(week=self.week, effect=replace(effect, team=team))
        else:
            news = News(week=self.week, effect=effect, manager=holder)
        self.add(replace(news, player=found.get("player", news.player), opponent=found.get("opponent")))

    def _drawn(self, card: str, holder: int | None) -> News:
        known = self.cards.season.decks.news_in(self.week).get(card)
        if not known or (known.team and holder):
            try:
                return parse.news(self.cards, self.week, holder, card)
            except HuddleError:
                if not self.mark:  # a forced entry may name a card of an earlier deck
                    raise
        return News(week=self.week, card=card, manager=holder)

    def _move(self, node: Node) -> None:
        kind, week = kind_of(node, "a move", ("waiver", "claim", "trade", "tokens")), self.week
        what, drop = f"a `{kind}` move", {"drop": lambda node: "" if is_nothing(node) else self._card(node)}
        if kind == "waiver":
            found = self.fields(node, what, {kind: self.seat, "add": self._card, "price": _price}, drop)
            self.add(kinds.Waiver(week=week, manager=found.pop(kind), **found))
        elif kind == "claim":
            found = self.fields(node, what, {kind: self.seat, "add": self._card}, drop)
            self.add(kinds.Claim(week=week, manager=found.pop(kind), **found))
        elif kind == "trade":
            self.add(self.fields(node, what, {kind: self._trade})[kind])
        else:
            found = self.fields(node, what, {kind: lambda node: node}, {"note": text})

            def pay(seat: int, amount: Node) -> None:
                self.add(Tokens(week=week, manager=seat, amount=_amount(amount), note=found.get("note", "")))

            self.each_seat(found[kind], "`tokens`", pay)

    def _trade(self, node: Node) -> Trade:
        gives = {
            self.seat(name): [text(item).removesuffix(".0") for item in items(offer)]
            for name, offer in STRICT.pairs(node, "a trade")
        }
        return parse.trade(self.cards, self.week, gives)


def _dump_opening(season: HuddleSeason) -> Data:
    entries = season.entries
    cards = (entry for entry in entries if isinstance(entry, kinds.CardAsRead))
    carried = (entry for entry in entries if isinstance(entry, kinds.Carryover))
    return {
        "cards": {entry.card: _dump_card(season, entry) for entry in cards},
        "draft": _dump_draft(season, [entry for entry in entries if isinstance(entry, Pick)]),
        "carryover": {
            season.names[e.manager]: _value_or_mapping(tokens=e.tokens, **marks(season, e)) for e in carried
        },
        "start": any(isinstance(entry, kinds.Start) for entry in entries),
    }


def _value_or_mapping(**keys: Any) -> Any:
    """Return the value alone if there is only one key, or else the mapping."""
    return keys if len(keys) > 1 else next(iter(keys.values()))


def _dump_card(season: HuddleSeason, card: kinds.CardAsRead) -> Any:
    if parse.as_card_id(card.card) != (card.card, card.team, card.position):
        return {"stars": card.stars, "name": card.name, "team": card.team, "position": card.position}
    printed = next((player.name for player in season.deck.players if player.id == card.card), card.card)
    return card.stars if card.name in ("", printed) else {"stars": card.stars, "name": card.name}


def _dump_draft(season: HuddleSeason, picks: Sequence[Pick]) -> Any:
    """Dump the picks by manager, or as a list if one broke a rule, since their order then matters."""
    names = season.names
    if marks(season, *picks):
        return [
            {"manager": names[p.manager], "card": p.card, "price": p.price} | marks(season, p) for p in picks
        ]
    seats = sorted({pick.manager for pick in picks})
    return {names[seat]: {pick.card: pick.price for pick in picks if pick.manager == seat} for seat in seats}


def _dump_week(season: HuddleSeason, entries: Sequence[Entry]) -> Data:
    lineups: dict[str, list[Data]] = {}
    for entry in entries:
        if isinstance(entry, Lineup):
            lineups.setdefault(season.names[entry.manager], []).append(entry.slots)
    unusual = [entry for entry in entries if isinstance(entry, Score) and _has_own_lineup(season, entry)]
    return {
        "news": [_dump_news(season, entry) for entry in entries if isinstance(entry, News)],
        "moves": [_dump_move(season, e) | marks(season, e) for e in entries if isinstance(e, _MOVES)],
        "lineups": {name: list_or_one(each) for name, each in lineups.items()},
        "stacks": by_name(season, entries, kinds.Stack, lambda stack: list(stack.cards)),
        "fielded": by_name(season, unusual, Score, lambda score: score.fielded),
    }


def _has_own_lineup(season: HuddleSeason, score: Score) -> bool:
    """Whether a week was played with another lineup than the ledger would choose today."""
    lineup = season.lineup(score.week, score.manager)
    return bool(lineup) and lineup != best_lineup(season.weeks[score.week].hands[score.manager], season.rules)


def _dump_news(season: HuddleSeason, news: News) -> Data:
    keys = non_empty({"card": news.card, "manager": season.names.get(news.manager or 0)})
    if news.effect:
        keys |= msgspec.to_builtins(news.effect) or {"dice": 0}
    keys |= non_empty({"player": news.player, "opponent": season.names.get(news.opponent or 0)})
    teams = {team.code for team in season.deck.teams}
    is_of_another_deck = bool(teams and keys.get("team") and keys["team"] not in teams)
    return keys | (marks(season, news) or non_empty({"force": is_of_another_deck}))


def _dump_move(season: HuddleSeason, move: Signing | Trade | Tokens) -> Data:
    names = season.names
    if isinstance(move, Trade):
        return {"trade": {names[o.manager]: [*o.cards, *filter(None, [o.tokens])] for o in move.offers}}
    if isinstance(move, Tokens):
        return {"tokens": {names[move.manager]: move.amount}, **non_empty({"note": move.note})}
    price = {"price": move.price} if isinstance(move, kinds.Waiver) else {}
    return {move.kind: names[move.manager], "add": move.add, **price, **non_empty({"drop": move.drop})}


def _decks(season: HuddleSeason) -> list[tuple[Stage, dict[str, Any]]]:
    needed = season.decks.needed(cards_named(season.entries))
    return [(week, msgspec.to_builtins(edition)) for week, edition in needed]


def _balancing(season: HuddleSeason, wanted: Mapping[int, int]) -> list[Entry]:
    """Make entries that bring token balances to `wanted`, each in the manager's latest week so far."""
    entries: list[Entry] = []
    if season.phase == "draft" and any(tokens != season.balance(seat) for seat, tokens in wanted.items()):
        entries.append(kinds.Start())
        season = HUDDLE.replay(season.setup, [*season.entries, *entries])
    for seat, tokens in wanted.items():
        if amount := tokens - season.balance(seat):
            weeks = (week for week in season.weeks if seat in season.taking_part(week))
            last = max((week for week in weeks if week <= season.week), default=Stage(1))
            entries.append(Tokens(week=last, manager=seat, amount=amount, note="As in the workbook"))
    return entries


class HuddleMatching(Matching):
    """The rules for whether a pick, News card or move in a file or copy is one that the ledger has."""

    cumulative = (Lineup,)

    def event_key(self, entry: Entry, season: HuddleSeason) -> Hashable:
        if isinstance(entry, Pick | Signing):
            card = entry.card if isinstance(entry, Pick) else entry.add
            has_copies = card in season.cards and season.cards[card].copies > 1
            return card, entry.manager if has_copies else None
        if isinstance(entry, News):  # a manager draws one card a week, and so does the table
            return entry.manager
        return frozenset(entry.seats), entry.note if isinstance(entry, Tokens) else ""

    def adds_nothing(self, new: Entry, old: Entry, season: HuddleSeason) -> bool:
        if isinstance(new, News) and isinstance(old, News):
            hit = season.hits.get(old.id)
            return (
                (new.card, new.effect, new.manager) == (old.card, old.effect, old.manager)
                and new.player in ("", old.player, *(hit.cards if hit else ()))
                and new.opponent in (None, old.opponent, hit.target if hit else None)
            )
        if isinstance(new, Trade) and isinstance(old, Trade):
            terms = [{(o.manager, frozenset(o.cards), o.tokens) for o in each.offers} for each in (new, old)]
            return terms[0] == terms[1]
        if isinstance(new, Tokens) and isinstance(old, Tokens):
            notes_fit = new.note == old.note or "" in (new.note, old.note)
            return (new.manager, new.amount) == (old.manager, old.amount) and notes_fit
        if isinstance(new, Lineup) and isinstance(old, Lineup):
            return new.manager == old.manager and new.slots.items() <= old.slots.items()
        return False

    def combined(self, new: Entry, old: Entry) -> Entry:
        """Merge two lineups, keeping the old slots that `new` does not mention or take a card from."""
        if isinstance(new, Lineup) and isinstance(old, Lineup):
            moved = set(new.slots.values()) - {kinds.AUTOMATIC, kinds.EMPTY}
            kept = {slot: card for slot, card in old.slots.items() if card not in moved}
            return replace(new, slots={**kept, **new.slots})
        return new

    def exclusive(self, one: Entry, other: Entry) -> bool:
        """Whether only one can be true. Managers may pay, trade and set slots several times in a week."""
        if isinstance(one, Trade) and isinstance(other, Trade):
            cards = [{card for offer in trade.offers for card in offer.cards} for trade in (one, other)]
            return bool(cards[0] & cards[1])
        both = self.combined(one, other)
        if isinstance(both, Lineup) and isinstance(other, Lineup):
            return not other.slots.items() <= both.slots.items()
        return not isinstance(one, Tokens)

    def order_key(self, entry: Entry) -> Hashable:
        """Put a week's News cards in one sequence, and its moves in another."""
        return (week_of(entry), isinstance(entry, News)) if isinstance(entry, (News, *_MOVES)) else None


def season_format(named_deck: Callable[[str | None], DeckCopy]) -> SeasonFormat[HuddleSeason]:
    return SeasonFormat(
        game=HUDDLE,
        named_deck=named_deck,
        inline_deck=lambda node: msgspec.to_builtins(deck_from_node(node, None).deck),
        dump_deck=lambda data: deck.deck_as_data(msgspec.convert(data, deck.Deck)) if data else deck.NO_DECK,
        decks=_decks,
        keys=("cards", "draft", "carryover", "start"),
        week_keys=("news", "moves", "lineups", "stacks", "fielded"),
        reader=HuddleKeys,
        matching=HuddleMatching(),
        dump_opening=_dump_opening,
        dump_week=_dump_week,
        itemized=(News, *_MOVES),
        balancing=_balancing,
        parts={slot: (deck.POSITION_NAMES.get(slot, slot), *_HEADINGS.get(slot, ())) for slot in deck.SLOTS},
    )
