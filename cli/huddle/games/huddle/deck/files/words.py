"""A deck's `words`, checked against ours."""

from huddle import limits
from huddle.files.yamlnodes import Node, Reader, YamlMap, is_blank
from huddle.games.huddle.deck.words import OTHER, OURS, PLACEHOLDER, Word, numbers, placeholders
from huddle.words import listed, shortened


def read_words(reader: Reader, node: Node | None) -> dict[str, Word]:
    given = reader.mapping(node, OURS, "`words`")
    return {key: word for key, value in given.items() if (word := _word(reader, value, key))}


def _word(reader: Reader, node: Node, key: str) -> Word:
    if not isinstance(node, YamlMap):
        return _text(reader, node, key)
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
        forms[name] = _text(reader, value, key)
    if OTHER not in forms:
        reader.fault(node, f"The word `{key}` needs the form `{OTHER}`, for the numbers that have none.")
    return forms


def _text(reader: Reader, node: Node, key: str) -> str:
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
