"""Drawings, read from art/FILE.yaml and flattened into shapes of one colour each. y runs downwards."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.yamlnodes import Node, Reader, Scalar, read_yaml
from huddle.names import suggestion
from huddle.render.pdf import graphics
from huddle.words import capital, listed, shortened

_GEOMETRY = ("path", "circle", "rect", "use", "shapes")
_PLACING = ("at", "turn", "scale", "flip")
_KEYS = (*_GEOMETRY, *_PLACING, "fill", "stroke", "width", "dots", "size", "outline", "colors")
_NUMBER = re.compile(r"[-+]?(\d{1,9}\.?\d*|\.\d+)")
_LAYER_SEPARATOR = re.compile(r"\+(?=[\w-]+/)")
NAME = re.compile(r"\w[\w-]{0,59}")  # of a layout or a file of drawings: never a path


class ShapeReader(Reader):
    """Reads the numbers and paths of layouts and drawings."""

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
        """Read a number for each name in `form`, such as `x, y`. Returns [] if they are missing or wrong."""
        if node is None:
            return []
        items, names = self.sequence(node, what), form.split(", ")
        if len(items) == len(names):
            return [  # x, y and r may be 0; a width, a height or a radius may not
                self.number(item, f"{name} in {what}", 1, positive=len(name) > 1)
                for item, name in zip(items, names, strict=True)
            ]
        self.fault(node, f"{capital(what)} takes {len(names)} numbers: [{form}].")
        return []

    def path(self, node: Node | None) -> str:
        if node is None or not (data := self.text(node, "a path")):
            return ""
        try:
            return graphics.svg_path(data)
        except ValueError as error:
            self.fault(node, f"The path '{shortened(data)}' cannot be drawn: {error}.")
            return ""

    def names(self, node: Node | None, what: str) -> dict[str, str]:
        return {key.text: self.text(value, what) for key, value in self.pairs(node, what)}


class Shape(NamedTuple):
    """One shape, filled or else stroked in one colour."""

    color: str
    path: str
    place: Place
    width: float = 0  # of the stroke; 0 for a filled shape
    dots: float = 0  # the spacing of the dots, if the stroke is dotted
    placing: str = ""  # PDF transforms to apply first

    def __str__(self) -> str:
        dash = f"[0 {self.dots:.2f}] 0 d " if self.dots else ""
        paint = f"{dash}{self.width:.2f} w {self.path} S" if self.width else f"{self.path} f"
        return f"q {self.placing}{paint} Q"


class Drawing(NamedTuple):
    size: tuple[float, float]
    shapes: tuple[Shape, ...]


class Drawings:
    """Drawings by `file/name`, or laid over each other as `file/name+file/name`. Each is read only once."""

    def __init__(self, template: Callable[[str], Path]) -> None:
        self._template = template
        self._files: dict[str, dict[str, Node]] = {}
        self._drawings: dict[str, Drawing] = {}

    def drawing(self, name: str, asked_at: Place, ancestors: tuple[str, ...] = ()) -> Drawing:
        """Return a drawing. Faults point at `asked_at`; `ancestors` are the drawings that use this one."""
        if name in ancestors or len(ancestors) > limits.YAML_DEPTH:
            raise BadFile([Fault(asked_at, f"The drawing {name} uses itself, or parts nested too deep.")])
        if name in self._drawings:
            return self._drawings[name]
        layers = _LAYER_SEPARATOR.split(name, limits.YAML_DEPTH)
        if len(layers) > 1:
            parts = [self.drawing(layer, asked_at, (*ancestors, name)) for layer in layers]
            shapes = _within_limits((shape for part in parts for shape in part.shapes), asked_at)
            self._drawings[name] = Drawing(parts[0].size, tuple(shapes))
        else:
            reader, node = ShapeReader(), self._node(name, asked_at)
            keys = reader.mapping(node, _KEYS, "a drawing")
            width, height = reader.numbers(keys.get("size"), "size", "width, height") or (100, 100)
            shapes = self._shapes(node, keys, reader, (*ancestors, name))
            reader.check()
            self._drawings[name] = Drawing((width, height), tuple(shapes))
        return self._drawings[name]

    def _node(self, name: str, asked_at: Place) -> Node:
        file, _, key = name.partition("/")
        if file not in self._files:
            path = self._template(f"art/{file}.yaml") if NAME.fullmatch(file) else None
            if path is None or not path.is_file():
                text = f"There is no drawing '{shortened(name)}'; write FILE/NAME for one in art/FILE.yaml."
                raise BadFile([Fault(asked_at, text)])
            reader = ShapeReader()
            self._files[file] = {key.text: node for key, node in reader.pairs(read_yaml(path), "drawings")}
            reader.check()
        if key not in self._files[file]:
            text = f"art/{file}.yaml has no drawing '{shortened(key)}'.{suggestion(key, self._files[file])}"
            raise BadFile([Fault(asked_at, text)])
        return self._files[file][key]

    def _shapes(
        self, node: Node, keys: Mapping[str, Node], reader: ShapeReader, ancestors: tuple[str, ...]
    ) -> list[Shape]:
        if sum(key in keys for key in _GEOMETRY) != 1:
            reader.fault(node, f"A shape needs just one of {listed(_GEOMETRY, 'or')}.")
            return []
        shapes = _within_limits(self._contents(node, keys, reader, ancestors), node.place)
        if "outline" in keys:
            shapes = _within_limits(_outlined(shapes, keys["outline"], reader), node.place)
        swaps = reader.names(keys["colors"], "colors") if "colors" in keys else {}
        placing = _placing(keys, reader)
        if placing or swaps:
            return [
                Shape(swaps.get(color, color), path, place, width, dots, placing + inner)
                for color, path, place, width, dots, inner in shapes
            ]
        return shapes

    def _contents(
        self, node: Node, keys: Mapping[str, Node], reader: ShapeReader, ancestors: tuple[str, ...]
    ) -> Iterator[Shape]:
        if "use" in keys:
            part, file = reader.text(keys["use"], "use"), ancestors[-1].partition("/")[0]
            yield from self.drawing(part if "/" in part else f"{file}/{part}", node.place, ancestors).shapes
        elif "shapes" in keys:
            for shape in reader.sequence(keys["shapes"], "shapes"):
                yield from self._shapes(shape, reader.mapping(shape, _KEYS, "a shape"), reader, ancestors)
        elif path := _path(keys, reader):
            if "fill" in keys:
                yield Shape(reader.text(keys["fill"], "fill"), path, node.place)
            if "stroke" in keys:
                width = reader.number(keys.get("width"), "width", 1, positive=True)
                dots = reader.number(keys.get("dots"), "dots", positive=True)
                yield Shape(reader.text(keys["stroke"], "stroke"), path, node.place, width, dots)


def _path(keys: Mapping[str, Node], reader: ShapeReader) -> str:
    if circle := reader.numbers(keys.get("circle"), "circle", "x, y, radius"):
        return graphics.circle(*circle)
    if rect := reader.numbers(keys.get("rect"), "rect", "x, y, width, height, r"):
        return graphics.rectangle(*rect)
    return reader.path(keys.get("path"))


def _placing(keys: Mapping[str, Node], reader: ShapeReader) -> str:
    if keys.keys().isdisjoint(_PLACING):
        return ""
    x, y = reader.numbers(keys.get("at"), "at", "x, y") or (0, 0)
    scale = reader.number(keys.get("scale"), "scale", 1, positive=True)
    across = -scale if reader.boolean(keys.get("flip"), "flip") else scale
    return graphics.placing(x, y, reader.number(keys.get("turn"), "turn"), across, scale) + " "


def _outlined(shapes: list[Shape], outlines: Node, reader: ShapeReader) -> Iterator[Shape]:
    """Yield wider strokes that show as one outline round all the shapes, and then the shapes themselves."""
    widest: dict[tuple[str, str], float] = {}
    for shape in shapes:
        widest[shape.path, shape.placing] = max(shape.width, widest.get((shape.path, shape.placing), 0))
    for color, node in reader.pairs(outlines, "outline"):
        more = reader.number(node, "an outline's width", positive=True)
        for (path, placing), width in widest.items():
            yield Shape(color.text, path, node.place, width + more, 0, placing)
    yield from shapes


def _within_limits(shapes: Iterator[Shape], place: Place) -> list[Shape]:
    kept, size = [], 0
    for shape in shapes:
        kept.append(shape)
        size += len(shape.path)
        if len(kept) > limits.DRAWING_SHAPES or size > limits.DRAWING_BYTES:
            most = f"{limits.DRAWING_SHAPES:,} shapes or {limits.DRAWING_BYTES // limits.MIB} MiB"
            raise BadFile([Fault(place, f"This drawing is over the limit of {most}; use a picture.")])
    return kept
