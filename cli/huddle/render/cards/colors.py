"""A layout's named colours, some of them worked out from a card's fields."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from huddle.errors import BadFile, Fault, Place
from huddle.files.yamlnodes import Node, Reader
from huddle.names import suggestion
from huddle.render.pdf.graphics import Rgb, contrast, from_hex, mix, operands
from huddle.words import shortened

_BUILT_IN: dict[str, Rgb | None] = {"white": (1, 1, 1), "black": (0, 0, 0), "none": None}
_HEX = re.compile(r"#[0-9A-Fa-f]{6}")
_FIELD = re.compile(r"\{\{ *(\w+) *\}\}")
_CALL = re.compile(r"(mix|ink|apart)\((.*)\)")
_CONTRAST = {"ink": 4.5, "apart": 1.6}  # enough to read small text; enough to tell two shapes apart
_DEEPEST = 20
_FORMS = '"#0B7A75", a name, "{{ field }}", mix(a, b, 40), ink(ground, a, b) or apart(ground, a, b)'


class ColorRule(NamedTuple):
    """How one named colour is worked out."""

    kind: str  # same, field, mix, ink or apart
    inputs: tuple[str, ...]
    share: float = 0


class Colors:
    """The rules for a layout's colours, checked for names that are missing or go round in a circle."""

    def __init__(self, nodes: Mapping[str, Node], reader: Reader) -> None:
        self.places = {name: node.place for name, node in nodes.items()}
        self.rules = {name: _rule(name, node, reader) for name, node in nodes.items()}
        self.fields = tuple(sorted({rule.inputs[0] for rule in self.rules.values() if rule.kind == "field"}))
        self.known: dict[tuple[object, ...], Rgb | None] = {}  # by name, and the fields that it needs
        self._needs: dict[str, frozenset[str]] = {}
        for name in nodes:
            self._trace(name, (), reader)

    def needs(self, name: str) -> frozenset[str]:
        """The fields of a card that a colour depends on."""
        return self._needs.get(name, frozenset())

    def check(self, name: str, place: Place, reader: Reader) -> None:
        if name not in self.rules and name not in _BUILT_IN and not _HEX.fullmatch(name):
            remedy = suggestion(name, self.rules) or ' Add it under `colors`, or write one like "#0B7A75".'
            reader.fault(place, f"The layout has no colour '{shortened(name)}'.{remedy}")

    def _trace(self, name: str, trail: tuple[str, ...], reader: Reader) -> frozenset[str]:
        if name in self._needs or name not in self.rules:
            return self.needs(name)
        rule, needs = self.rules[name], frozenset[str]()
        if name in trail or len(trail) > _DEEPEST:
            reader.fault(self.places[name], f"The colour {name} is made from itself; start from another.")
        elif rule.kind == "field":
            needs = frozenset(rule.inputs)
        else:
            for other in rule.inputs:
                self.check(other, self.places[name], reader)
                needs |= self._trace(other, (*trail, name), reader)
        self._needs[name] = needs
        return needs


class Palette(dict[str, str]):
    """The colours of one card as PDF operands, worked out on demand. `none` is the empty string."""

    def __init__(self, colors: Colors, values: Mapping[str, object]) -> None:
        self._colors, self._values = colors, values

    def __missing__(self, name: str) -> str:
        rgb = self._rgb(name)
        self[name] = operands(rgb) if rgb else ""
        return self[name]

    def _rgb(self, name: str) -> Rgb | None:
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if name not in self._colors.rules:
            return from_hex(name)
        key, known = (name, *map(self._values.get, self._colors.needs(name))), self._colors.known
        if key not in known:
            known[key] = self._made(name)
        return known[key]

    def _made(self, name: str) -> Rgb | None:
        kind, inputs, share = self._colors.rules[name]
        if kind == "field":
            value = str(self._values.get(inputs[0], ""))
            if value and not _HEX.fullmatch(value):
                text = f"The colour {name} would be '{shortened(value)}'; use a field that holds a colour."
                raise BadFile([Fault(self._colors.places[name], text)])
            return from_hex(value) if value else None
        first, *others = map(self._rgb, inputs)
        choices = [other for other in others if other]
        if kind == "same" or not choices:
            return first
        if kind == "mix":
            return first and mix(first, choices[0], share)
        ground = first or (1, 1, 1)
        enough = (choice for choice in choices if contrast(ground, choice) >= _CONTRAST[kind])
        return next(enough, None) or max(choices, key=lambda choice: contrast(ground, choice))


def _rule(name: str, node: Node, reader: Reader) -> ColorRule:
    text = reader.text(node, f"the colour {name}") or "none"
    if field := _FIELD.fullmatch(text):
        return ColorRule("field", (field[1],))
    if "(" not in text:
        return ColorRule("same", (text,))
    if call := _CALL.fullmatch(text):
        kind, inputs = call[1], tuple(part.strip() for part in call[2].split(","))
        if kind != "mix" and len(inputs) > 1:
            return ColorRule(kind, inputs)
        if len(inputs) == 3 and re.fullmatch(r"100|[0-9]{1,2}", inputs[2]):
            return ColorRule(kind, inputs[:2], int(inputs[2]) / 100)
    reader.fault(node, f"The colour {name} cannot be '{shortened(text)}'; write {_FORMS}.")
    return ColorRule("same", ("none",))
