"""Reading and checking each key of a deck's files: those of teams and cards, then the deck's own."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import HuddleError, Place
from huddle.files.paths import check_relative
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList, YamlMap, is_blank
from huddle.games.huddle.deck import looks
from huddle.games.huddle.deck.cards import KINDS, POSITIONS, SLOTS, STARS, Deck, Effect, slot_named
from huddle.games.huddle.deck.effects import PICKS, WHO
from huddle.games.huddle.deck.words import OTHER, OURS, PLACEHOLDER, Word, numbers, placeholders
from huddle.names import fold, nearest
from huddle.words import capital, listed, shortened

_HEX = re.compile(r"#?([0-9A-Fa-f]{6})|#([0-9A-Fa-f]{3})")
_DRAWN_STARS = re.compile("([★⭐*]\ufe0f? ?)+[☆ ]*")
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,20})?"
_SIDES = {"left": (0, 0.0), "right": (0, 100.0), "top": (1, 0.0), "bottom": (1, 100.0)}  # axis and per cent
_MIDDLE = ("center", "centre", "middle")
_LONGEST = {"text": limits.CARD_TEXT_LENGTH, "picture": 255, "logo": 255, "font": 255, "layout": 255}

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


def _id(text: str) -> str:
    if not re.fullmatch(r"\w[\w&.'+/-]{0,23}", text):
        raise ValueError("an id is up to 24 letters, digits and dashes")
    return text


def _code(text: str) -> str:
    if not re.fullmatch(r"\w[\w&.'+-]{0,11}", text.upper()):
        raise ValueError("a code is up to 12 letters and digits, such as MIA")
    return text.upper()


def _color(text: str) -> str:
    if digits := _HEX.fullmatch(text):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2])).upper()
    from PIL import ImageColor

    name = text.replace(" ", "").lower()
    if name not in ImageColor.colormap:
        raise ValueError('write one such as "#0B7A75" or teal')
    return "#{:02X}{:02X}{:02X}".format(*ImageColor.getrgb(name))


def _position(text: str) -> str:
    slot = slot_named(fold(text))
    if slot is None or slot not in POSITIONS:
        raise ValueError(f"{'FLEX is a slot, and ' if slot else ''}it can be {listed(POSITIONS, 'or')}")
    return slot


def _slot(text: str) -> str:
    slot = slot_named(fold(text))
    if slot is None:
        raise ValueError(f"it can be {listed(SLOTS, 'or')}")
    return slot


def _file_name(text: str) -> str:
    """Read a path within the deck's folder, and return it with `/` between its parts."""
    name = text.replace("\\", "/")
    check_relative(name)
    return name


def _focus(text: str) -> tuple[float, ...]:
    """Read a picture's focus, such as `[50, 30]`, `50% 30%` or `top left`, as two percentages."""
    spaced = text.replace("-", " ") if text[0].isalpha() else text  # `top-left`, but not a minus sign
    parts = re.findall(r"[^\s,;%\[\]()]+", spaced.casefold())
    if len(parts) == 2 and all(re.fullmatch(_NUMBER, part) for part in parts):
        focus = tuple(map(float, parts))
        if "%" not in text and 0 < max(focus) <= 1 and "." in text:  # as shares of 1
            focus = tuple(100 * share for share in focus)
        if max(focus) <= 100:
            return tuple(round(share, 1) for share in focus)
    sides = dict(_SIDES[part] for part in parts if part in _SIDES)
    middles = [part for part in parts if part in _MIDDLE]
    if 0 < len(parts) <= 2 and len(sides) + len(middles) == len(parts):
        return sides.get(0, 50.0), sides.get(1, 50.0)
    raise ValueError("write per cent from the left and the top, such as [50, 30], or words such as top left")


def _zoom(text: str) -> float:
    """Read a zoom, such as `1.5`, `1,5`, `1.5x` or `150%`."""
    if found := re.fullmatch(f"({_NUMBER}) ?([x×%]?)", text.casefold().replace(",", ".")):
        zoom = round(float(found[1]) / (100 if found[2] == "%" else 1), 2)
        if limits.LEAST_ZOOM <= zoom <= limits.MOST_ZOOM:
            return zoom
    raise ValueError(f"it goes from {limits.LEAST_ZOOM} to {limits.MOST_ZOOM}, and 1 fills the box")


# What a key holds: a number in a range, one of some words, a `bool`, or else what a function makes of its
# text. The function's ValueError says what would be right.
KeyReader = range | tuple[str, ...] | Callable[[str], object]
KeyReaders = dict[str, KeyReader]

TEAM: KeyReaders = {
    "code": _code,
    "name": str,
    "nickname": str,
    "color": _color,
    "accent": _color,
    "logo": _file_name,
    "emblem": looks.EMBLEMS,
}
PICTURE: KeyReaders = {"picture": _file_name, "focus": _focus, "zoom": _zoom}
PLAYER: KeyReaders = {
    "id": _id,
    "name": str,
    "team": str,
    "position": _position,
    "stars": STARS,
    "text": str,
    **PICTURE,
    "stand_in": bool,
    "copies": range(limits.COPIES + 1),
    **looks.CHOICES,
    "number": looks.NUMBERS,
}
EFFECT: KeyReaders = {
    "who": WHO,
    "team": str,
    "slot": _slot,
    "pick": PICKS,
    "dice": range(-limits.NEWS_DICE, limits.NEWS_DICE + 1),
    "out": bool,
    "injury": bool,
    "tokens": range(-limits.TOKENS, limits.TOKENS + 1),
    "no_stacks": bool,
}
NEWS: KeyReaders = {
    "id": _id,
    "title": str,
    "text": str,
    **EFFECT,
    "copies": PLAYER["copies"],
    "subject": looks.SUBJECTS,
    **PICTURE,
}
KEYS = {"teams": TEAM, "players": PLAYER, "news": NEWS}

_ITEM_NAMES = {"teams": "team", "players": "player", "news": "News card"}
_ID_LISTS = ("remove", "retired")
_SETTINGS = ("name", "back", "extends", "layout", "fonts", "words")
_FONT_ROLES = ("display", "label", "text", "bold", "italic", "fallback")


class ReadItem(NamedTuple):
    """One item of `teams`, `players` or `news`. A key with a fault is in `nodes` but not in `values`."""

    place: Place
    label: str  # its name in messages
    nodes: dict[str, Node]
    values: dict[str, Any]
    sound: bool  # no fault so far
    list_index: int  # in the list of its own file


class Parts(NamedTuple):
    """The top-level keys of a deck, gathered from all of its files."""

    settings: Deck  # with no teams or cards yet
    extends: bool
    items: dict[str, list[ReadItem]]  # by kind
    remove: list[Scalar]
    retired: set[str]  # in capitals: the ids of cards that have gone, which are not reused
    places: dict[str, Place]  # of each top-level key that is given


def read_value(holds: KeyReader, key: str, text: str, owner: str, place: Place) -> Any:
    """Read one value from a field or a cell as if it were in a deck's file, or raise BadFile."""
    reader = Reader()
    value = _read_key(reader, holds, key, Scalar(text, place), owner)
    reader.check()
    return value


def read_effect(reader: Reader, nodes: dict[str, Node], owner: str = "this News") -> Effect | None:
    """Read the effect among a mapping's keys, with its team as typed. None if it has no effect keys.

    A value with a fault is reported and left out. The caller still has to ask `effects.nonsense`.
    """
    given = {key: node for key, node in nodes.items() if key in EFFECT}
    return Effect(**_read_keys(reader, given, EFFECT, owner)) if given else None


def read_parts(reader: Reader, documents: Iterable[Node]) -> Parts:
    """Gather the top-level keys of all documents. Lists are joined; any other key may appear once."""
    given: dict[str, Node] = {}
    lists: dict[str, list[tuple[int, Node]]] = {key: [] for key in (*KINDS, *_ID_LISTS)}
    for document in documents:
        for key, node in reader.mapping(document, (*lists, *_SETTINGS), "a deck").items():
            if key in lists:
                lists[key] += _numbered(reader, key, node)
            elif key in given:
                reader.fault(node, f"`{key}` is already given at {given[key].place}; keep one.")
            given[key] = node
    _check_count(reader, [*lists["players"], *lists["news"]], limits.CARDS, "cards")
    _check_count(reader, lists["teams"], limits.TEAMS, "teams")

    base = reader.text(given.get("extends"), "`extends`")
    if base and base.casefold() != "default":
        reader.fault(given["extends"], f"A deck cannot extend '{shortened(base)}'; write `extends: default`.")
    remove = [Scalar(reader.text(node, "a card to remove"), node.place) for _, node in lists["remove"]]
    return Parts(
        settings=_read_settings(reader, given),
        extends="extends" in given,
        items={kind: list(_read_items(reader, kind, lists[kind])) for kind in KINDS},
        remove=[node for node in remove if node.text],
        retired={reader.text(node, "a retired id").upper() for _, node in lists["retired"]},
        places={key: node.place for key, node in given.items()},
    )


def _numbered(reader: Reader, key: str, node: Node) -> list[tuple[int, Node]]:
    """Return a list's items that are not blank, with their indexes. A single id needs no brackets."""
    if isinstance(node, Scalar) and key in _ID_LISTS:
        return [(0, node)]
    if reader.sequence(node, f"`{key}`") and isinstance(node, YamlList):
        return [(index, item) for index, item in enumerate(node.items) if not is_blank(item)]
    return []


def _check_count(reader: Reader, items: list[tuple[int, Node]], most: int, what: str) -> None:
    if len(items) > most:
        reader.fault(items[most][1], f"The deck has more {what} than the limit of {most:,}.")
        reader.check()


def _read_items(reader: Reader, kind: str, items: list[tuple[int, Node]]) -> Iterator[ReadItem]:
    keys, what = KEYS[kind], _ITEM_NAMES[kind]
    for index, node in items:
        if kind == "teams" and isinstance(node, Scalar):  # a team may be only its name
            node = YamlMap.of({"name": node}, node.place)
        faults = len(reader.faults)
        nodes = reader.mapping(node, keys, f"a {what}", aliases=ALIASES)
        if not isinstance(node, YamlMap):
            continue
        label = _label(nodes) or f"this {what}"
        values = _read_keys(reader, nodes, keys, label)
        sound = len(reader.faults) == faults
        nodes = {key: nodes[key] for key in values} if sound else _by_intended_key(node, keys) | nodes
        yield ReadItem(node.place, label, nodes, values, sound, index)


def _label(nodes: dict[str, Node]) -> str:
    for key in ("name", "id", "code", "title"):
        if isinstance(node := nodes.get(key), Scalar) and node.text.strip():
            return shortened(" ".join(node.text[:200].split()))
    return ""


def _by_intended_key(node: YamlMap, keys: KeyReaders) -> dict[str, Node]:
    """Map the nearest valid keys to values, so that a misspelled key is not also reported missing."""
    meant = ((nearest(key.text, keys), value) for key, value in node.pairs if isinstance(key, Scalar))
    return {key: value for key, value in meant if key}


def _read_keys(reader: Reader, nodes: dict[str, Node], keys: KeyReaders, owner: str) -> dict[str, Any]:
    """Read each node by its key's reader, leaving out values that are empty or have a fault."""
    values = {}
    for key, node in nodes.items():
        faults = len(reader.faults)
        value = _read_key(reader, keys[key], key, node, owner)
        if len(reader.faults) == faults and value != "":
            values[key] = value
    return values


def _read_key(reader: Reader, holds: KeyReader, key: str, node: Node, owner: str) -> Any:
    what = f"the {key} of {owner}"
    if key == "stars":
        return _read_stars(reader, node, owner)
    if isinstance(holds, range):
        return reader.integer(node, what, holds)
    if isinstance(holds, tuple):
        return reader.choice(node, what, holds)
    if holds is bool:
        return reader.boolean(node, what)
    if key == "focus" and isinstance(node, YamlList):
        node = Scalar(" ".join(reader.text(item, what) for item in node.items[:3]), node.place)
    text = reader.text(node, what, _LONGEST.get(key, limits.CARD_NAME_LENGTH), lines=key == "text")
    try:
        return holds(text) if text else ""
    except ValueError as remedy:
        reader.fault(node, f"{capital(owner)} has the {key} '{shortened(text)}'; {remedy}.")
    except HuddleError as error:
        reader.fault(node, f"{capital(owner)} cannot have that {key}: {error}")
    return ""


def _read_stars(reader: Reader, node: Node, owner: str) -> int | None:
    """Read a rating, such as `3`, `3 stars` or `★★★`."""
    if isinstance(node, Scalar) and not node.text.isdigit():
        text = node.text.strip()[: limits.CARD_NAME_LENGTH]
        drawn = len(re.findall("[★⭐*]", text)) if _DRAWN_STARS.fullmatch(text) else 0
        node = Scalar(str(drawn or re.sub(r"(?i)(?<=\d) ?(stars?|★)$", "", text)), node.place)
    stars = reader.integer(node, f"the stars of {owner}")
    if stars is not None and stars not in STARS:
        reader.fault(node, f"{capital(owner)} has {stars} stars; ratings go from {STARS[0]} to {STARS[-1]}.")
    return stars


def _read_settings(reader: Reader, given: dict[str, Node]) -> Deck:
    texts: KeyReaders = {"name": str, "back": str, "layout": _file_name}
    settings = _read_keys(reader, {key: given[key] for key in texts if key in given}, texts, "the deck")
    fonts, words = {}, {}
    for role, node in reader.mapping(given.get("fonts"), _FONT_ROLES, "`fonts`").items():
        if name := _read_key(reader, _file_name, "font", node, "the deck"):
            fonts[role] = name
    for key, node in reader.mapping(given.get("words"), OURS, "`words`").items():
        if word := _read_word(reader, node, key):
            words[key] = word
    return Deck(**settings, fonts=fonts, words=words)


def _read_word(reader: Reader, node: Node, key: str) -> Word:
    """Read one of the deck's own `words`: a text, or its plural forms."""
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
            unknown = "{" + shortened(name) + "}"
            reader.fault(node, f"The word `{key}` has no placeholder {unknown}; it takes {takes}.")
    if set(PLACEHOLDER.sub("", text)) & set("{}"):
        reader.fault(node, f"The word `{key}` has a brace without its partner; its placeholders are {takes}.")
    return text
