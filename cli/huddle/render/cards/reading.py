"""What layouts and drawings share in reading their YAML."""

import re

from huddle import limits
from huddle.files.yamlnodes import Node, Reader, Scalar
from huddle.render.pdf import paths
from huddle.words import capital, shortened

_NUMBER = re.compile(r"[-+]?(\d{1,9}\.?\d*|\.\d+)")
NAME = re.compile(r"\w[\w-]{0,59}")  # of a layout or a file of drawings: never a path


class ShapeReader(Reader):
    def number(self, node: Node | None, what: str, default: float = 0, *, positive: bool = False) -> float:
        if node is None:
            return default
        text = node.text.strip() if isinstance(node, Scalar) else ""
        least = 0.01 if positive else -limits.LAYOUT_POINTS
        if _NUMBER.fullmatch(text) and least <= float(text) <= limits.LAYOUT_POINTS:
            return float(text)
        self.fault(node, f"{capital(what)} must be a number from {least} to {limits.LAYOUT_POINTS}.")
        return default

    def numbers(self, node: Node | None, what: str, form: str) -> list[float]:
        """As many numbers as `form`, such as `x, y`, has names. Empty where missing or wrong."""
        items, names = self.sequence(node, what), form.split(", ")
        if len(items) == len(names):
            pairs = zip(items, names, strict=True)
            return [self.number(item, f"{name} in {what}", 1, positive=len(name) > 1) for item, name in pairs]
        if node is not None:
            self.fault(node, f"{capital(what)} takes {len(names)} numbers: [{form}].")
        return []

    def path(self, node: Node | None) -> str:
        if node is None or not (data := self.text(node, "a path")):
            return ""
        try:
            return paths.svg_path(data)
        except ValueError as error:
            self.fault(node, f"The path '{shortened(data)}' cannot be drawn: {error}.")
            return ""

    def names(self, node: Node | None, what: str) -> dict[str, str]:
        return {key.text: self.text(value, what) for key, value in self.pairs(node, what)}
