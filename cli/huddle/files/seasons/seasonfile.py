"""The season file: the keys that every game has."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.seasons.reading import MARKS, PUT_OFF, GameKeys, Keys, Reading, SeasonFormat, faults_at
from huddle.files.seasons.settings import DeckCopy, LengthAsked, Settings
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.league import parse
from huddle.league.entries import Entry, Forfeit, Handover, ImportAnswers, Join, Leave, Membership, Rolloff
from huddle.league.houserules import read_rule
from huddle.league.ledger import Ledger
from huddle.league.stage import AFTERWARDS, PLAYOFF, Pairing, Stage

_ROUNDS = ("quarterfinal", "semifinal", "final")
_KEYS = (
    "game",
    "league",
    "managers",
    "season",
    "length",
    "first_to",
    "deck",
    "later_decks",
    "rules",
    "members",
    "answers",
    "weeks",
    *_ROUNDS,
)
_ALIASES = {
    "teams": "managers",
    "name": "league",
    "house rules": "rules",
    "playoffs": "playoff",
    "quarterfinals": "quarterfinal",
    "semifinals": "semifinal",
}
_WEEK_ALIASES = {
    "score": "scores",
    "forfeit": "forfeits",
    "rolloffs": "rolloff",
    "matchup": "matchups",
    "canceled": "cancelled",
}
_WHAT = "a season file"


class SeasonFile:
    sets_length = False  # a week beyond the season's length is an error, and does not extend it

    def __init__(self, reader: Reader, root: Node, path: Path) -> None:
        self.reader, self.root, self.path = reader, root, path
        self.keys: Keys = {}

    def game(self) -> Scalar | None:
        pairs = self.root.pairs if isinstance(self.root, YamlMap) else ()
        named = (value for key, value in pairs if isinstance(key, Scalar) and key.text.casefold() == "game")
        return next((node for node in named if isinstance(node, Scalar) and node.text.strip()), None)

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        reader = self.reader
        if not isinstance(self.root, YamlMap):
            reader.fault(
                self.root, "This is no season file; one starts with a line like `managers: [Ana, Ben]`."
            )
            reader.check()
        allowed = (*_KEYS, *form.keys, *(["playoff"] if Rolloff in form.game.entries else []))
        required = () if ledger else ("managers",)
        keys = self.keys = reader.mapping(self.root, allowed, _WHAT, required, _ALIASES)
        places = {key: node.place for key, node in keys.items()}
        if length := next((places[key] for key in ("first_to", "season", "weeks") if key in places), None):
            places.setdefault("length", length)
        return Settings(
            managers=self._managers(keys.get("managers"), form.game.side),
            league=reader.text(keys.get("league"), "the league's name", limits.NAME_LENGTH) or None,
            length=self._length(),
            rules=dict(self._rules(form, places)),
            deck=self._deck(form, keys["deck"]) if "deck" in keys else None,
            later_decks=tuple(self._later_decks(form)),
            places=places,
        )

    def _managers(self, node: Node | None, side: str) -> tuple[str, ...]:
        if node is None:
            return ()
        if isinstance(node, Scalar):
            names = self.reader.text(node, f"the {side}s").split(",")
        else:
            names = [self.reader.text(item, "a name") for item in self.reader.sequence(node, f"the {side}s")]
        with faults_at(self.reader, node):
            if not names and isinstance(node, YamlList):
                raise HuddleError(f"The list of {side}s is empty; name them, as in [Ana, Ben].")
            return parse.side_names(filter(None, names))
        return ()

    def _length(self) -> LengthAsked:
        reader, keys = self.reader, self.keys
        weeks = keys["weeks"] if isinstance(keys.get("weeks"), Scalar) and "length" not in keys else None
        return (
            reader.choice(keys.get("season"), "the season", ("short", "standard", "long")) or None,
            reader.integer(keys.get("length", weeks), "the length in weeks"),
            reader.integer(keys.get("first_to"), "`first_to`"),
        )

    def _rules(self, form: SeasonFormat[Any], places: dict[str, Place]) -> Iterator[tuple[str, Any]]:
        for key, node in self.reader.pairs(self.keys.get("rules"), "`rules`"):
            items = node.items if isinstance(node, YamlList) else (node,)
            text = ",".join(self.reader.text(item, "a rule") for item in items)
            with faults_at(self.reader, key):
                name, value = read_rule(form.game.settings, key.text, re.sub(r"^(\d+)[.,]0+$", r"\1", text))
                places[name] = key.place
                yield name, value

    def _deck(self, form: SeasonFormat[Any], node: Node) -> DeckCopy | None:
        with faults_at(self.reader, node):
            if not isinstance(node, Scalar):
                return form.inline_deck(node), None
            named = self.reader.text(node, "the deck's file", limits.NOTE_LENGTH * 5)
            if named.lower() in ("none", "default"):
                return form.named_deck(named.lower())
            return form.named_deck(str(self.path.parent / named.replace("\\", "/")))
        self.reader.check()  # without its deck, every card of the file would be a fault
        return None

    def _later_decks(self, form: SeasonFormat[Any]) -> Iterator[tuple[Stage, DeckCopy]]:
        for item in self.reader.sequence(self.keys.get("later_decks"), "`later_decks`"):
            keys = self.reader.mapping(item, ("week", "deck"), "a later deck", ("week", "deck"))
            self.reader.check()
            with faults_at(self.reader, keys["week"]):
                text = self.reader.text(keys["week"], "a week's number")
                week = AFTERWARDS if text == AFTERWARDS.typed else parse.week_of(text)
                if deck := self._deck(form, keys["deck"]):
                    yield week, deck

    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None:
        read_members(reading, self.keys.get("members"))
        _read_answers(reading, self.keys.get("answers"))
        own = form.reader(reading)
        own.opening(self.keys)
        weeks = self._weeks(reading, form)
        if "playoff" in self.keys:
            weeks[PLAYOFF] = {"rolloff": self.keys["playoff"], **weeks.get(PLAYOFF, {})}
        for week, keys in sorted(weeks.items()):
            with reading.marked(keys):
                _read_week(reading, own, week, keys)

    def _weeks(self, reading: Reading[Any], form: SeasonFormat[Any]) -> dict[Stage, Keys]:
        reader, node = self.reader, self.keys.get("weeks")
        rolloff = ["rolloff"] if Rolloff in form.game.entries else []
        allowed = (
            "week",
            "matchups",
            "games",
            *form.week_keys,
            "scores",
            "forfeits",
            *PUT_OFF,
            *rolloff,
            "ties",
            *MARKS,
        )
        given: list[tuple[Node | None, Node]] = []
        if isinstance(node, YamlMap):
            given += reader.pairs(node, "`weeks`")
        elif not isinstance(node, Scalar) or "length" in self.keys:
            given += ((None, item) for item in reader.sequence(node, "`weeks`"))
        last = ((key, self.keys[key]) for key in _ROUNDS if key in self.keys)
        given += ((Scalar(key, node.place), node) for key, node in last)
        weeks: dict[Stage, Keys] = {}
        for label, item in given:
            keys = reader.mapping(item, allowed, "a week", () if label else ("week",), _WEEK_ALIASES)
            if text := reader.text(label or keys.get("week"), "a week's number"):
                with reading.at(label or keys["week"]):
                    if (week := parse.week_of(text)) in weeks:
                        raise HuddleError(f"The file has {week.name} twice; put all of it in one place.")
                    weeks[week] = keys
        return weeks


def _read_answers(reading: Reading[Any], node: Node | None) -> None:
    """Read `answers`: the user's answers from earlier table imports, which a dump includes."""
    reader, needed = reading.reader, ("headings", "given")

    def texts(node: Node | None) -> tuple[str, ...]:
        items = reader.sequence(node, "`answers`")
        return tuple(item.text for item in items if isinstance(item, Scalar))

    for item in reading.items(node, "`answers`"):
        keys = reader.mapping(item, needed, "an import's answers", needed)
        pairs = [texts(pair) for pair in reader.sequence(keys.get("given"), "`given`")]
        if any(len(pair) != 2 for pair in pairs):
            reader.fault(item, "Each answer under `given` is a name and a value, as in [column, week=Round].")
        else:
            answers = tuple((name, value) for name, value in pairs)
            reading.add(ImportAnswers(headings=texts(keys.get("headings")), answers=answers), item)


def _read_week(reading: Reading[Any], own: GameKeys[Any], week: Stage, keys: Keys) -> None:
    first, boxes = len(reading.entries), _boxes(reading, keys["matchups"]) if "matchups" in keys else []
    if boxes:
        games = [
            reading.points(item, "a game's number") or 0
            for item in reading.items(keys.get("games"), "`games`")
        ]
        with reading.at(keys["matchups"]):
            reading.add(parse.matchups(reading.season, week, boxes, games), keys["matchups"])
    own.week(week, keys)
    # The last entry about a pairing wins, so entries that contradict `matchups` are moved before it.
    reading.entries[first:] = sorted(
        reading.entries[first:], key=lambda item: not _contradicts(item.entry, boxes)
    )
    ties = dict(reading.by_seat(keys.get("ties"), "`ties`"))
    for seat, node in reading.by_seat(keys.get("scores"), "`scores`"):
        with reading.at(node):
            if score := own.score(week, seat, node):
                tie = reading.reader.choice(ties.pop(seat, None), "a tie", ("won", "lost"))
                reading.add(replace(score, tie=tie), node)
    for node in ties.values():
        reading.reader.fault(node, "Only somebody with a score in this week can have won or lost a tie.")
    for node in reading.items(keys.get("forfeits"), "`forfeits`"):
        if loser := reading.seat(node):
            reading.add(Forfeit(week=week, manager=loser), node)
    for key, kind in PUT_OFF.items():
        for node in reading.items(keys.get(key), f"`{key}`"):
            if named := reading.seat(node):
                reading.add(kind(week=week, manager=named), node)
    for seat, node in reading.by_seat(keys.get("rolloff"), "a roll-off"):
        rolls = [reading.points(item, "a roll") for item in reading.items(node, "a roll-off")]
        if rolls and None not in rolls:
            reading.add(Rolloff(week=week, manager=seat, rolls=tuple(roll or 0 for roll in rolls)), node)


def _contradicts(entry: Entry, boxes: list[Pairing]) -> bool:
    """Whether the entry pairs a seat differently from `boxes`."""
    return any(set(pin) & set(box) and set(pin) != set(box) for pin in entry.pins for box in boxes)


def _boxes(reading: Reading[Any], node: Node) -> list[Pairing]:
    """`[[Ana, Ben], [Cho, Dev]]`, or `[Ana, Ben]` for the one matchup. Nothing, after a fault."""
    items = reading.reader.sequence(node, "`matchups`")
    if items and all(isinstance(item, Scalar) for item in items):
        items = (node,)
    enough = len(reading.season.names) + 1  # a longer list must repeat a name, so the rest need not be read
    boxes = [list(map(reading.seat, reading.items(item, "a matchup")[:enough])) for item in items[:enough]]
    return [] if any(None in box for box in boxes) else [tuple(filter(None, box)) for box in boxes]


_MEMBER_CHANGES = ("join", "leave", "handover")
_A_CHANGE = "a change of members"


def read_members(reading: Reading[Any], node: Node | None) -> None:
    """Who joins, leaves or hands a seat over.

    members:
      - {join: Eve, week: 3}
      - {leave: Cho, week: 4}
      - {handover: Ben, to: Fay, week: 4, postponed: [2]}    # Fay also plays the postponed game of week 2
    """
    reader = reading.reader
    for item in reading.items(node, "`members`"):
        faults = len(reader.faults)
        keys = reader.mapping(item, (*_MEMBER_CHANGES, "to", "week", "postponed"), _A_CHANGE, ("week",))
        week = reader.text(keys.get("week"), "a week")
        if len(reader.faults) == faults:
            with reading.at(item):
                stage = AFTERWARDS if week.casefold() == AFTERWARDS.typed else parse.week_of(week)
                if entry := _member_change(reading, keys, stage):
                    reading.add(entry, item)
                    reading.suppose(entry)


def _member_change(reading: Reading[Any], keys: Keys, week: Stage) -> Membership | None:
    """Make a join, leave or handover. None if the ledger has it already, perhaps under an older name."""
    kinds = [kind for kind in _MEMBER_CHANGES if kind in keys]
    if len(kinds) != 1 or ("to" in keys) != (kinds == ["handover"]):
        raise HuddleError(
            "Write `{join: Eve, week: 3}`, `{leave: Cho, week: 3}` or `{handover: Cho, to: Eve, week: 3}`."
        )
    season, name = reading.season, reading.reader.text(keys[kinds[0]], "a name")
    if kinds == ["join"]:
        seat = reading.names.get(name)
        if seat and seat in season.joined:
            return None if season.joined[seat] == week else Join(week=week, manager=seat, name=name)
        return Join(week=week, manager=len(season.names) + 1, name=parse.new_name(season, name))
    seat = reading.names.seat(name)
    if kinds == ["leave"]:
        return Leave(week=week, manager=seat)
    successor = parse.new_name(season, reading.reader.text(keys["to"], "a name"), seat)
    known = reading.names.get(successor) == seat and any(
        h.since == week for h in season.members.holders[seat]
    )
    owed = (
        reading.reader.text(item, "a week") for item in reading.items(keys.get("postponed"), "`postponed`")
    )
    handover = Handover(week=week, manager=seat, name=successor, postponed=tuple(map(parse.week_of, owed)))
    return None if known else handover
