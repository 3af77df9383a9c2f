"""Every key of a deck's files, each read on its own: those of teams and cards, then the deck's own."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.paths import check_relative
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap, is_blank
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.cards import FLEX, POSITIONS, SLOTS, STARS, Effect, slot_named
from huddle.games.huddle.deck.effects import FIELDS
from huddle.games.huddle.deck.looks import EMBLEMS, SUBJECTS
from huddle.games.huddle.deck.words import OTHER, OURS, PLACEHOLDER, Word, numbers, placeholders
from huddle.names import fold, nearest, suggestion
from huddle.words import capital, listed, shortened

_ID = re.compile(r"\w[\w&.'+/-]{0,23}")
_CODE = re.compile(r"\w[\w&.'+-]{0,11}")
_HEX = re.compile(r"#?([0-9A-Fa-f]{6})|#([0-9A-Fa-f]{3})")
_DRAWN_STARS = re.compile("([★⭐*]\ufe0f? ?)+[☆ ]*")
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,20})?"
_SIDES = {"left": (0, 0.0), "right": (0, 100.0), "top": (1, 0.0), "bottom": (1, 100.0)}
_MIDDLE = ("center", "centre", "middle")

ALIASES = {
    "colour": "color",
    "hair colour": "hair_color",
    "pos": "position",
    "rating": "stars",
    "image": "picture",
    "photo": "picture",
    "headline": "title",
    "story": "text",
    **dict.fromkeys(("count", "qty", "quantity"), "copies"),
}


class ReadItem(NamedTuple):
    """One item of `teams`, `players` or `news`. A key with a fault is in `nodes` but not in `values`."""

    place: Place
    nodes: dict[str, Node]
    values: dict[str, Any]
    sound: bool  # no fault so far
    list_index: int  # in the list of its own file


class ItemValue(NamedTuple):
    """A value to read, with the name of its card for messages."""

    reader: Reader
    node: Node
    key: str
    owner: str

    @property
    def what(self) -> str:
        return f"the {self.key} of {self.owner}"

    def text(self, most: int = limits.CARD_NAME_LENGTH) -> str:
        return self.reader.text(self.node, self.what, most)

    def number(self, what: str, within: range | None = None) -> int | None:
        return self.reader.integer(self.node, what, within)

    def fault(self, text: str) -> None:
        self.reader.fault(self.node, f"{capital(self.owner)} {text}")


def _story(field: ItemValue) -> str:
    return field.reader.text(field.node, field.what, limits.CARD_TEXT_LENGTH, lines=True)


def _id(field: ItemValue) -> str:
    if (text := field.text()) and not _ID.fullmatch(text):
        field.fault(f"has the id '{shortened(text)}'; an id is up to 24 letters, digits and dashes.")
    return text


def _code(field: ItemValue) -> str:
    if (text := field.text().upper()) and not _CODE.fullmatch(text):
        field.fault(f"has the code '{shortened(text)}'; a code is up to 12 letters and digits, such as MIA.")
    return text


def _color(field: ItemValue) -> str:
    if not (text := field.text()):
        return ""
    if digits := _HEX.fullmatch(text):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2])).upper()
    from PIL import ImageColor

    if (name := text.replace(" ", "").lower()) in ImageColor.colormap:
        return "#{:02X}{:02X}{:02X}".format(*ImageColor.getrgb(name))
    field.fault(f"has the {field.key} '{shortened(text)}'; write one such as \"#0B7A75\" or teal.")
    return ""


def _slot(field: ItemValue) -> str:
    allowed = SLOTS if field.key == "slot" else POSITIONS
    slot = slot_named(fold(text := field.text()))
    if text and slot not in allowed:
        note = "FLEX is a slot, and " if slot == FLEX else ""
        field.fault(f"has the {field.key} '{shortened(text)}'; {note}it can be {listed(allowed, 'or')}.")
    return slot or ""


def _stars(field: ItemValue) -> int | None:
    node = field.node
    if isinstance(node, Scalar) and not node.text.isdigit():
        text = node.text.strip()[: limits.CARD_NAME_LENGTH]
        drawn = len(re.findall("[★⭐*]", text)) if _DRAWN_STARS.fullmatch(text) else 0
        node = node._replace(text=str(drawn or re.sub(r"(?i)(?<=\d) ?(stars?|★)$", "", text)))
    stars = field.reader.integer(node, field.what)
    if stars is not None and stars not in STARS:
        field.fault(f"has {stars} stars; ratings go from {STARS[0]} to {STARS[-1]}.")
    return stars


def _file_name(field: ItemValue) -> str:
    """A path within the deck's folder, with `/` between its parts."""
    text = field.text(255).replace("\\", "/")
    try:
        check_relative(text)
    except HuddleError as error:
        field.fault(f"cannot have that {field.key}: {error}")
    return text


def _drawing(names: tuple[str, ...]) -> Callable[[ItemValue], str]:
    """Reads one of `names`; `Hot dog` will do for `hot_dog`."""

    def read(field: ItemValue) -> str:
        name = re.sub("[ -]+", "_", fold(text := field.text()))
        if text and name not in names:
            remedy = f"{suggestion(name, names)} We have {listed(names)}."
            field.fault(f"has the {field.key} '{shortened(text)}', which we have no drawing of.{remedy}")
        return name

    return read


def _focus(field: ItemValue) -> tuple[float, ...] | str:
    """`[50, 30]`, `50% 30%` or `top left`."""
    nodes = field.node.items if isinstance(field.node, YamlList) else (field.node,)
    text = " ".join(field._replace(node=node).text() for node in nodes[:3]).strip()
    parts = re.findall(r"[^\s,;%\[\]()]+", text.casefold().replace("-", " " if text[:1].isalpha() else "-"))
    if len(parts) == 2 and all(re.fullmatch(_NUMBER, part) for part in parts):
        focus = tuple(map(float, parts))
        if "%" not in text and 0 < max(focus) <= 1 and "." in text:  # as shares of 1
            focus = tuple(100 * share for share in focus)
        if max(focus) <= 100:
            return tuple(round(share, 1) for share in focus)
    sides = dict(_SIDES[part] for part in parts if part in _SIDES)
    if 0 < len(parts) <= 2 and len(sides) + sum(part in _MIDDLE for part in parts) == len(parts):
        return sides.get(0, 50.0), sides.get(1, 50.0)
    if text:
        remedy = "write per cent from the left and from the top, such as [50, 30], or words such as top left"
        field.fault(f"has the focus '{shortened(text)}'; {remedy}.")
    return ""


def _zoom(field: ItemValue) -> float | str:
    """`1.5`, `1,5`, `1.5x` or `150%`."""
    least, most, text = limits.LEAST_ZOOM, limits.MOST_ZOOM, field.text()
    if found := re.fullmatch(f"({_NUMBER}) ?([x×%]?)", text.casefold().replace(",", ".")):
        zoom = round(float(found[1]) / (100 if found[2] == "%" else 1), 2)
        if least <= zoom <= most:
            return zoom
    if text:
        field.fault(f"has the zoom '{shortened(text)}'; it goes from {least} to {most}, and 1 fills the box.")
    return ""


def _copies(field: ItemValue) -> int | None:
    return field.number(field.what, range(limits.COPIES + 1))


def _effect_value(field: ItemValue) -> object:
    described = FIELDS[field.key]
    if described.kind == "number":
        return field.number(field.what, range(-described.most, described.most + 1))
    if described.kind == "choice":
        return field.reader.choice(field.node, field.what, described.choices)
    if described.kind == "flag":
        return _flag(field)
    return _slot(field) if described.kind == "slot" else field.text()


def _look(field: ItemValue) -> str | int | None:
    if field.key == "number":
        return field.number(field.what, looks.NUMBERS)
    return field.reader.choice(field.node, field.what, looks.CHOICES[field.key])


def _flag(field: ItemValue) -> bool:
    return field.reader.boolean(field.node, field.what)


KeyReader = Callable[[ItemValue], object]
KeyReaders = dict[str, KeyReader]

TEAM: KeyReaders = {
    "code": _code,
    "name": ItemValue.text,
    "nickname": ItemValue.text,
    "color": _color,
    "accent": _color,
    "logo": _file_name,
    "emblem": _drawing(EMBLEMS),
}
PICTURE: KeyReaders = {"picture": _file_name, "focus": _focus, "zoom": _zoom}
PLAYER: KeyReaders = {
    "id": _id,
    "name": ItemValue.text,
    "team": ItemValue.text,
    "position": _slot,
    "stars": _stars,
    "text": _story,
    **PICTURE,
    "stand_in": _flag,
    "copies": _copies,
    **dict.fromkeys(looks.KEYS, _look),
}
EFFECT: KeyReaders = dict.fromkeys(FIELDS, _effect_value)
NEWS: KeyReaders = {
    "id": _id,
    "title": ItemValue.text,
    "text": _story,
    **EFFECT,
    "copies": _copies,
    "subject": _drawing(SUBJECTS),
    **PICTURE,
}


def _read_item(reader: Reader, node: Node, index: int, keys: KeyReaders, kind: str) -> ReadItem | None:
    """`kind` is `team`, `player` or `News card`. None if the node is not a mapping."""
    before = len(reader.faults)
    nodes = reader.mapping(node, keys, f"a {kind}", aliases=ALIASES)
    if not isinstance(node, YamlMap):
        return None
    values = _values(reader, nodes, keys, label(nodes, kind))
    if len(reader.faults) > before:
        nodes |= _misspelled(node, keys, nodes)
    else:
        nodes = {key: nodes[key] for key in values}
    return ReadItem(node.place, nodes, values, sound=len(reader.faults) == before, list_index=index)


def read_value(read: KeyReader, key: str, text: str, owner: str, place: Place) -> Any:
    """One value by itself, from a field or a cell, as a deck's file would have it. It raises BadFile."""
    reader = Reader()
    value = read(ItemValue(reader, Scalar(text, place), key, owner))
    reader.check()
    return value


def read_effect(reader: Reader, nodes: dict[str, Node], owner: str = "this News") -> Effect | None:
    """The effect among the keys of a mapping, with its team as typed. None if it has no key of an effect.

    A value with a fault is reported and left out. The caller still has to ask `effects.nonsense`.
    """
    given = {key: node for key, node in nodes.items() if key in EFFECT}
    return Effect(**_values(reader, given, EFFECT, owner)) if given else None


def _values(reader: Reader, nodes: dict[str, Node], keys: KeyReaders, owner: str) -> dict[str, Any]:
    values = {}
    for key, node in nodes.items():
        faults = len(reader.faults)
        value = keys[key](ItemValue(reader, node, key, owner))
        if len(reader.faults) == faults and value != "":
            values[key] = value
    return values


def _misspelled(node: YamlMap, keys: KeyReaders, found: dict[str, Node]) -> dict[str, Node]:
    """Keys that were reported as misspelled, so that they are not also reported as missing."""
    meant = ((nearest(key.text, keys), value) for key, value in node.pairs if isinstance(key, Scalar))
    return {key: value for key, value in meant if key and key not in found}


def label(nodes: dict[str, Node], kind: str) -> str:
    """The name of an entry in messages."""
    for key in ("name", "id", "code", "title"):
        if isinstance(node := nodes.get(key), Scalar) and node.text.strip():
            return shortened(" ".join(node.text[:200].split()))
    return f"this {kind}"


FONT_ROLES = ("display", "label", "text", "bold", "italic", "fallback")

_SETTINGS = ("name", "back", "extends", "layout", "fonts", "words")
_LISTS = ("teams", "players", "news", "remove", "retired")

_Numbered = tuple[int, Node]  # an item of a list, with its index


class Parts(NamedTuple):
    """The top-level keys of a deck, gathered from all of its files."""

    name: str
    back: str
    extends: bool
    layout: str
    fonts: dict[str, str]
    words: dict[str, Word]
    teams: list[ReadItem]
    players: list[ReadItem]
    news: list[ReadItem] | None  # None where the deck does not mention News
    remove: list[Scalar]
    retired: frozenset[str]  # in capitals: the ids of cards that have gone, which are not dealt again
    places: dict[str, Place]  # of each top-level key, where it was last given


@in_bulk()
def read_parts(reader: Reader, documents: Iterable[Node]) -> Parts:
    settings: dict[str, Node] = {}
    lists: dict[str, list[_Numbered]] = {}
    places: dict[str, Place] = {}
    for document in documents:
        for key, node in reader.mapping(document, (*_LISTS, *_SETTINGS), "a deck").items():
            if key in _LISTS:
                lists.setdefault(key, []).extend(_numbered(reader, key, node))
            elif key in settings:
                reader.fault(node, f"`{key}` is already given at {settings[key].place}; keep one.")
            else:
                settings[key] = node
            places[key] = node.place
    _check_count(reader, [*lists.get("players", ()), *lists.get("news", ())], limits.CARDS, "cards")
    _check_count(reader, lists.get("teams", []), limits.TEAMS, "teams")

    def read(key: str, keys: KeyReaders, kind: str) -> list[ReadItem]:
        found = (_read_item(reader, node, index, keys, kind) for index, node in lists.get(key, ()))
        return [item for item in found if item]

    def ids(key: str, what: str) -> list[Scalar]:
        return [
            Scalar(text, node.place) for _, node in lists.get(key, ()) if (text := reader.text(node, what))
        ]

    return Parts(
        name=reader.text(settings.get("name"), "the deck's name", limits.CARD_NAME_LENGTH),
        back=reader.text(settings.get("back"), "the name on the backs", limits.CARD_NAME_LENGTH),
        extends=_extends(reader, settings.get("extends")),
        layout=_file(reader, settings["layout"], "layout") if "layout" in settings else "",
        fonts=_fonts(reader, settings.get("fonts")),
        words=_words(reader, settings.get("words")),
        teams=read("teams", TEAM, "team"),
        players=read("players", PLAYER, "player"),
        news=read("news", NEWS, "News card") if "news" in lists else None,
        remove=ids("remove", "a card to remove"),
        retired=frozenset(node.text.upper() for node in ids("retired", "a retired id")),
        places=places,
    )


def _numbered(reader: Reader, key: str, node: Node) -> Iterator[_Numbered]:
    """A list's items but for blank ones. One id needs no brackets, and a team may be only its name."""
    if isinstance(node, Scalar) and key in ("remove", "retired"):
        node = YamlList((node,), node.place)
    if reader.sequence(node, f"`{key}`") and isinstance(node, YamlList):
        for index, item in enumerate(node.items):
            if not is_blank(item):
                is_name = key == "teams" and isinstance(item, Scalar)
                yield index, YamlMap.of({"name": item}, item.place) if is_name else item


def _check_count(reader: Reader, items: list[_Numbered], most: int, what: str) -> None:
    if len(items) > most:
        reader.fault(items[most][1], f"The deck has more {what} than the limit of {most:,}.")
        reader.check()


def _extends(reader: Reader, node: Node | None) -> bool:
    if node is None:
        return False
    if (base := reader.text(node, "`extends`")) and base.casefold() != "default":
        reader.fault(node, f"A deck cannot extend '{shortened(base)}'; write `extends: default`.")
    return True


def _fonts(reader: Reader, node: Node | None) -> dict[str, str]:
    roles = reader.mapping(node, FONT_ROLES, "`fonts`")
    return {role: name for role, value in roles.items() if (name := _file(reader, value, f"{role} font"))}


def _file(reader: Reader, node: Node, key: str) -> str:
    return _file_name(ItemValue(reader, node, key, "the deck"))


def _words(reader: Reader, node: Node | None) -> dict[str, Word]:
    given = reader.mapping(node, OURS, "`words`")
    return {key: word for key, value in given.items() if (word := _word(reader, value, key))}


def _word(reader: Reader, node: Node, key: str) -> Word:
    if not isinstance(node, YamlMap):
        return _word_text(reader, node, key)
    if "n" not in placeholders(key) or all(is_blank(value) for _, value in node.pairs):
        reader.fault(node, f"The word `{key}` must be one text; put it in quotes if it has braces.")
        return ""
    forms = {}
    for form, value in reader.pairs(node, f"the word `{key}`"):
        name = form.text.strip().casefold()
        if name != OTHER and not (numbers(name) and all(numbers(name))):
            remedy = f"write one, two, {OTHER}, or numbers such as 3 or 2-4"
            reader.fault(form, f"The word `{key}` has no form '{shortened(form.text)}'; {remedy}.")
        elif is_blank(value):
            reader.fault(form, f"The form `{name}` of the word `{key}` needs a text.")
        forms[name] = _word_text(reader, value, key)
    if OTHER not in forms:
        reader.fault(node, f"The word `{key}` needs the form `{OTHER}`, for the numbers that have none.")
    return forms


def _word_text(reader: Reader, node: Node, key: str) -> str:
    text, known = reader.text(node, f"the word `{key}`", limits.WORD_LENGTH), placeholders(key)
    takes = listed(f"{{{name}}}" for name in known) or "none"
    for name in dict.fromkeys(PLACEHOLDER.findall(text)):
        if name not in known:
            reader.fault(
                node, f"The word `{key}` has no placeholder {{{shortened(name)}}}; it takes {takes}."
            )
    if set(PLACEHOLDER.sub("", text)) & set("{}"):
        reader.fault(node, f"The word `{key}` has a brace without its partner; its placeholders are {takes}.")
    return text
