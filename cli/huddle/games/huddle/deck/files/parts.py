"""The top-level keys of a deck, gathered from all of its files, and its own `words`."""

from collections.abc import Iterable
from typing import NamedTuple

from huddle import limits
from huddle.errors import Place
from huddle.files.text import in_bulk
from huddle.files.yamlnodes import Node, Reader, Scalar, YamlMap, is_blank
from huddle.games.huddle.deck.files import entries
from huddle.games.huddle.deck.files.entries import ItemValue, KeyReaders, ReadItem
from huddle.games.huddle.deck.words import OTHER, OURS, PLACEHOLDER, Word, numbers, placeholders
from huddle.words import listed, shortened

FONT_ROLES = ("display", "label", "text", "bold", "italic", "fallback")

_SETTINGS = ("name", "back", "extends", "layout", "fonts", "words")
_LISTS = ("teams", "players", "news", "remove", "retired")


class Parts(NamedTuple):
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
    places: dict[str, Place]  # of the settings


@in_bulk()
def read_parts(reader: Reader, documents: Iterable[Node]) -> Parts:
    settings: dict[str, Node] = {}
    lists: dict[str, list[Node]] = {}
    for document in documents:
        for key, node in reader.mapping(document, (*_LISTS, *_SETTINGS), "a deck").items():
            if key in _LISTS:
                one = key in ("remove", "retired") and isinstance(node, Scalar)
                lists.setdefault(key, []).extend((node,) if one else reader.sequence(node, f"`{key}`"))
            elif key in settings:
                reader.fault(node, f"`{key}` is already given at {settings[key].place}; keep one.")
            else:
                settings[key] = node
    _check_counts(reader, lists)

    def read(key: str, keys: KeyReaders, kind: str) -> list[ReadItem]:
        found = (entries.read_entry(reader, node, keys, kind) for node in lists.get(key, ()))
        return [entry._replace(position=position) for position, entry in enumerate(found) if entry]

    lists["teams"] = [_named_team(node) for node in lists.get("teams", ())]
    removed = (Scalar(reader.text(node, "a card to remove"), node.place) for node in lists.get("remove", ()))
    return Parts(
        name=reader.text(settings.get("name"), "the deck's name", limits.CARD_NAME_LENGTH),
        back=reader.text(settings.get("back"), "the name on the backs", limits.CARD_NAME_LENGTH),
        extends=_extends(reader, settings.get("extends")),
        layout=_file(reader, settings["layout"], "layout") if "layout" in settings else "",
        fonts=_fonts(reader, settings.get("fonts")),
        words=_words(reader, settings.get("words")),
        teams=read("teams", entries.TEAM, "team"),
        players=read("players", entries.PLAYER, "player"),
        news=read("news", entries.NEWS, "News card") if "news" in lists else None,
        remove=[node for node in removed if not is_blank(node)],
        retired=frozenset(reader.text(node, "a retired id").upper() for node in lists.get("retired", ())),
        places={key: settings[key].place for key in ("layout", "fonts", "words") if key in settings},
    )


def _check_counts(reader: Reader, lists: dict[str, list[Node]]) -> None:
    cards = [*lists.get("players", ()), *lists.get("news", ())]
    for nodes, most, what in (
        (cards, limits.CARDS, "cards"),
        (lists.get("teams", []), limits.TEAMS, "teams"),
    ):
        if len(nodes) > most:
            reader.fault(nodes[most], f"The deck has more {what} than the limit of {most:,}.")
            reader.check()


def _named_team(node: Node) -> Node:
    """`teams: [Miami, Chicago]` gives only names."""
    return YamlMap.of({"name": node}, node.place) if isinstance(node, Scalar) else node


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
    return entries.file_name(ItemValue(reader, node, key, "the deck"))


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
