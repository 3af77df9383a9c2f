"""The season file: the keys that every game has."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.seasons.reading import MARKS, PUT_OFF, KeyReader, Keys, Reading, SeasonFormat, faults_at
from huddle.files.seasons.settings import DeckCopy, Settings
from huddle.files.seasons.values import STRICT, as_type, items, kind_of, number, points, text
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap
from huddle.league import parse
from huddle.league.comparison import paired_otherwise
from huddle.league.entries import Entry, Forfeit, Handover, ImportAnswers, Join, Leave, Rolloff
from huddle.league.houserules import read_rule
from huddle.league.ledger import Ledger
from huddle.league.stage import AFTERWARDS, PLAYOFF, Stage

_ROUNDS = ("quarterfinal", "semifinal", "final")
_SETTINGS = ("game", "league", "managers", "season", "length", "first_to", "deck", "later_decks", "rules")
_KEYS = (*_SETTINGS, "members", "answers", "weeks", *_ROUNDS)
_WEEK_KEYS = ("week", "matchups", "games", "scores", "ties", "forfeits", *PUT_OFF, *MARKS)
_ALIASES = {
    "teams": "managers",
    "name": "league",
    "house rules": "rules",
    "playoffs": "playoff",
    "quarterfinals": "quarterfinal",
    "semifinals": "semifinal",
    "score": "scores",
    "forfeit": "forfeits",
    "rolloffs": "rolloff",
    "matchup": "matchups",
    "canceled": "cancelled",
}


class SeasonFile:
    """A season file as the source of an import."""

    sets_length = False  # a week beyond the season's length is an error, and does not extend it

    def __init__(self, reader: Reader, root: Node, path: Path) -> None:
        self.reader, self.root, self.path = reader, root, path
        self.keys: Keys = {}  # filled by `settings`

    def game(self) -> Scalar | None:
        pairs = self.root.pairs if isinstance(self.root, YamlMap) else ()
        named = (value for key, value in pairs if isinstance(key, Scalar) and key.text.casefold() == "game")
        return next((node for node in named if isinstance(node, Scalar) and node.text.strip()), None)

    def settings(self, form: SeasonFormat[Any], ledger: Ledger[Any] | None) -> Settings:
        reader = self.reader
        if not isinstance(self.root, YamlMap):
            reader.fault(self.root, "This is no season file, which starts like `managers: [Ana, Ben]`.")
            reader.check()
        allowed = (*_KEYS, *form.keys, *(["playoff"] if Rolloff in form.game.entries else []))
        required = () if ledger else ("managers",)
        keys = self.keys = reader.mapping(self.root, allowed, "a season file", required, _ALIASES)
        if isinstance(keys.get("weeks"), Scalar) and "length" not in keys:  # `weeks: 7`
            keys["length"] = keys.pop("weeks")
        places = {key: node.place for key, node in keys.items()}
        for key in ("first_to", "season", "weeks"):
            if key in places:
                places.setdefault("length", places[key])
        return Settings(
            managers=self._managers(keys["managers"]) if "managers" in keys else (),
            league=reader.text(keys.get("league"), "the league's name", limits.NAME_LENGTH) or None,
            length=(
                reader.choice(keys.get("season"), "the season", ("short", "standard", "long")) or None,
                reader.integer(keys.get("length"), "the length in weeks"),
                reader.integer(keys.get("first_to"), "`first_to`"),
            ),
            rules=dict(self._rules(form, places)),
            deck=self._deck(form, keys["deck"]) if "deck" in keys else None,
            later_decks=tuple(self._later_decks(form)),
            places=places,
        )

    def _managers(self, node: Node) -> tuple[str, ...]:
        with faults_at(self.reader, node):
            if isinstance(node, Scalar):
                names = STRICT.text(node, "the names").split(",")
            else:
                names = [text(item) for item in STRICT.sequence(node, "the names")]
            if not names:
                raise HuddleError("This list is empty; give the names, as in [Ana, Ben].")
            return parse.side_names(filter(None, names))
        return ()

    def _rules(self, form: SeasonFormat[Any], places: dict[str, Place]) -> Iterator[tuple[str, Any]]:
        for key, node in self.reader.pairs(self.keys.get("rules"), "`rules`"):
            with faults_at(self.reader, key):
                typed = ",".join(map(text, node.items if isinstance(node, YamlList) else [node]))
                name, value = read_rule(form.game.settings, key.text, re.sub(r"^(\d+)[.,]0+$", r"\1", typed))
                places[name] = key.place
                yield name, value

    def _deck(self, form: SeasonFormat[Any], node: Node) -> DeckCopy | None:
        with faults_at(self.reader, node):
            if not isinstance(node, Scalar):
                return form.inline_deck(node), None
            named = STRICT.text(node, "the deck's file", limits.NOTE_LENGTH * 5)
            if named.lower() in ("none", "default"):
                return form.named_deck(named.lower())
            return form.named_deck(str(self.path.parent / named.replace("\\", "/")))
        self.reader.check()  # without its deck, every card of the file would be a fault
        return None

    def _later_decks(self, form: SeasonFormat[Any]) -> Iterator[tuple[Stage, DeckCopy]]:
        for item in items(self.keys.get("later_decks")):
            with faults_at(self.reader, item):
                keys = STRICT.mapping(item, ("week", "deck"), "a later deck", ("week", "deck"))
                if deck := self._deck(form, keys["deck"]):
                    yield _first_week(keys["week"]), deck

    def read(self, reading: Reading[Any], form: SeasonFormat[Any]) -> None:
        read_members(reading, self.keys.get("members"))
        key_reader = form.reader(reading)
        key_reader.each_item(self.keys.get("answers"), lambda item: key_reader.add(_answers(item)))
        key_reader.opening(self.keys)
        weeks = self._weeks(form)
        if "playoff" in self.keys:
            weeks[PLAYOFF] = {"rolloff": self.keys["playoff"], **weeks.get(PLAYOFF, {})}
        for week, keys in sorted(weeks.items()):
            key_reader.week = week
            with key_reader.at(
                keys.get("conflict", self.root)
            ):  # the one key that is not read inside its own `at`
                _read_week(key_reader, keys)

    def _weeks(self, form: SeasonFormat[Any]) -> dict[Stage, Keys]:
        """Return each week's keys. `weeks` is a mapping by week, or a list of items that have a `week`."""
        reader, node = self.reader, self.keys.get("weeks")
        labelled: list[tuple[Node | None, Node]] = []
        if isinstance(node, YamlMap):
            labelled += reader.pairs(node, "`weeks`")
        else:
            labelled += [(None, item) for item in reader.sequence(node, "`weeks`")]
        labelled += [(Scalar(key, item.place), item) for key, item in self.keys.items() if key in _ROUNDS]
        allowed = (*_WEEK_KEYS, *form.week_keys, *(["rolloff"] if Rolloff in form.game.entries else []))
        weeks: dict[Stage, Keys] = {}
        for given, item in labelled:
            keys = reader.mapping(item, allowed, "a week", () if given else ("week",), _ALIASES)
            if label := given or keys.get("week"):
                with faults_at(reader, label):
                    week = parse.week_of(text(label))
                    if week in weeks:
                        raise HuddleError(f"The file has {week.name} twice; put all of it in one place.")
                    weeks[week] = keys
        return weeks


def _first_week(node: Node) -> Stage:
    """Read the week from which a change applies, which may be after the season."""
    return AFTERWARDS if text(node).casefold() == AFTERWARDS.typed else parse.week_of(text(node))


def _answers(node: Node) -> Entry:
    """Read the user's stored answers about a table that was imported earlier."""
    keys = STRICT.mapping(node, ("headings", "given"), "an import's answers", ("headings", "given"))
    given = as_type(keys["given"], tuple[tuple[str, str], ...])
    return ImportAnswers(headings=as_type(keys["headings"], tuple[str, ...]), answers=given)


def _read_week(key_reader: KeyReader[Any], keys: Keys) -> None:
    week, ties = key_reader.week, dict[int, Node]()

    def score(seat: int, node: Node) -> None:
        tie = STRICT.choice(ties.pop(seat, None), "a tie", ("won", "lost"))
        key_reader.add(replace(key_reader.score(seat, node), tie=tie))

    def rolloff(seat: int, node: Node) -> None:
        if rolls := tuple(map(points, items(node))):
            key_reader.add(Rolloff(week=week, manager=seat, rolls=rolls))

    key_reader.take_marks(keys)
    entries, first = key_reader.reading.entries, len(key_reader.reading.entries)
    matchups = _read_matchups(key_reader, keys["matchups"], keys.get("games")) if "matchups" in keys else None
    key_reader.before_scores(keys)
    if matchups:  # the last entry about a pairing wins, so any that contradict the matchups go first
        entries[first:] = sorted(entries[first:], key=lambda item: not paired_otherwise(item.entry, matchups))
    key_reader.each_seat(keys.get("ties"), "`ties`", ties.__setitem__)
    key_reader.each_seat(keys.get("scores"), "`scores`", score)
    for node in ties.values():
        key_reader.reader.fault(node, "Only somebody with a score in this week can have won or lost a tie.")
    for key, kind in {"forfeits": Forfeit, **PUT_OFF}.items():
        for node in items(keys.get(key)):
            with key_reader.at(node):
                key_reader.add(kind(week=week, manager=key_reader.seat(node)))
    key_reader.each_seat(keys.get("rolloff"), "a roll-off", rolloff)


def _read_matchups(key_reader: KeyReader[Any], node: Node, games: Node | None) -> Entry | None:
    """Read `[[Ana, Ben], [Cho, Dev]]`, or `[Ana, Ben]` for one matchup. Add its entry and return it."""
    season, matchups = key_reader.reading.season, None
    with key_reader.at(node):
        typed = STRICT.sequence(node, "`matchups`")
        if typed and all(isinstance(item, Scalar) for item in typed):
            typed = (node,)
        most = len(season.names) + 1  # a longer list must repeat a name, so the rest need not be read
        if boxes := [key_reader.seats(item)[:most] for item in typed[:most]]:
            numbers = list(map(number("a game's number", range(1000)), items(games)))
            matchups = parse.matchups(season, key_reader.week, boxes, numbers)
            key_reader.add(matchups)
    return matchups


def read_members(reading: Reading[Any], node: Node | None) -> None:
    """Read who joins, leaves or hands a seat over. What follows may use the newcomers' names.

    members:
      - {join: Eve, week: 3}
      - {leave: Cho, week: 4}
      - {handover: Ben, to: Fay, week: 4, postponed: [2]}    # Fay also plays the postponed game of week 2
    """
    key_reader = KeyReader(reading)
    for item in items(node):
        with key_reader.at(item):
            if entry := _member_change(key_reader, item):
                key_reader.add(entry)
                reading.suppose(entry)


def _member_change(key_reader: KeyReader[Any], node: Node) -> Entry | None:
    """Make a join, leave or handover. None if the ledger has it already, perhaps under an older name."""
    season, names, what = key_reader.reading.season, key_reader.reading.names, "a change of members"
    kind = kind_of(node, what, ("join", "leave", "handover"))
    if kind == "join":
        name, week = key_reader.fields(node, what, {"join": text, "week": _first_week}).values()
        seat = names.get(name)
        if seat and seat in season.joined:
            return None if season.joined[seat] == week else Join(week=week, manager=seat, name=name)
        return Join(week=week, manager=len(season.names) + 1, name=parse.new_name(season, name))
    if kind == "leave":
        leaver, week = key_reader.fields(node, what, {"leave": key_reader.seat, "week": _first_week}).values()
        return Leave(week=week, manager=leaver)
    needed = {"handover": key_reader.seat, "to": text, "week": _first_week}
    given = key_reader.fields(node, what, needed, {"postponed": items})
    held, week = given["handover"], given["week"]
    successor = parse.new_name(season, given["to"], held)
    if names.get(successor) == held and any(holder.since == week for holder in season.members.holders[held]):
        return None
    postponed = tuple(parse.week_of(text(item)) for item in given.get("postponed", ()))
    return Handover(week=week, manager=held, name=successor, postponed=postponed)
