"""Drawings, read from art/FILE.yaml and flattened into coats of paint. Their y runs downwards."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, Place
from huddle.files.yamlnodes import Node, read_yaml
from huddle.names import suggestion
from huddle.render.cards.reading import NAME, ShapeReader
from huddle.render.pdf import paths
from huddle.words import listed, shortened

_GEOMETRY = ("path", "circle", "rect", "use", "shapes")
_PLACING = ("at", "turn", "scale", "flip")
_KEYS = (*_GEOMETRY, *_PLACING, "fill", "stroke", "width", "dots", "size", "outline", "colors")


class Coat(NamedTuple):
    """One shape, filled or else stroked in one colour."""

    color: str
    path: str
    place: Place
    width: float = 0  # of a stroke
    dots: float = 0  # their spacing, where the stroke is a row of dots
    placing: str = ""

    def __str__(self) -> str:
        dash = f"[0 {self.dots:.2f}] 0 d " if self.dots else ""
        paint = f"{dash}{self.width:.2f} w {self.path} S" if self.width else f"{self.path} f"
        return f"q {self.placing}{paint} Q"


class Drawing(NamedTuple):
    size: tuple[float, float]
    coats: tuple[Coat, ...]


class Gallery:
    """Drawings by `file/name`. Each is read once, and only if a card shows it."""

    def __init__(self, template: Callable[[str], Path]) -> None:
        self._template = template
        self._files: dict[str, dict[str, Node]] = {}
        self._drawings: dict[str, Drawing] = {}

    def drawing(self, name: str, asked_at: Place, trail: tuple[str, ...] = ()) -> Drawing:
        if name in trail or len(trail) > limits.YAML_DEPTH:
            raise BadFile([Fault(asked_at, f"The drawing {name} uses itself, or parts nested too deep.")])
        if name not in self._drawings:
            reader, node = ShapeReader(), self._node(name, asked_at)
            keys = reader.mapping(node, _KEYS, "a drawing")
            width, height = reader.numbers(keys.get("size"), "size", "width, height") or (100, 100)
            coats = self._coats(node, keys, reader, (*trail, name))
            reader.check()
            self._drawings[name] = Drawing((width, height), tuple(coats))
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

    def _coats(
        self, node: Node, keys: Mapping[str, Node], reader: ShapeReader, trail: tuple[str, ...]
    ) -> list[Coat]:
        if sum(key in keys for key in _GEOMETRY) != 1:
            reader.fault(node, f"A shape needs just one of {listed(_GEOMETRY, 'or')}.")
            return []
        coats = _bounded(self._contents(node, keys, reader, trail), node)
        if "outline" in keys:
            coats = _bounded(_outlined(coats, keys["outline"], reader), node)
        swaps, placing = reader.names(keys.get("colors"), "colors"), _placing(keys, reader)
        if swaps or placing:
            return [Coat(swaps.get(c[0], c[0]), *c[1:5], placing + c.placing) for c in coats]
        return coats

    def _contents(
        self, node: Node, keys: Mapping[str, Node], reader: ShapeReader, trail: tuple[str, ...]
    ) -> Iterator[Coat]:
        if "use" in keys:
            part, file = reader.text(keys["use"], "use"), trail[-1].partition("/")[0]
            yield from self.drawing(part if "/" in part else f"{file}/{part}", node.place, trail).coats
        elif "shapes" in keys:
            for shape in reader.sequence(keys["shapes"], "shapes"):
                yield from self._coats(shape, reader.mapping(shape, _KEYS, "a shape"), reader, trail)
        elif path := _path(keys, reader):
            if "fill" in keys:
                yield Coat(reader.text(keys["fill"], "fill"), path, node.place)
            if "stroke" in keys:
                width = reader.number(keys.get("width"), "width", 1, positive=True)
                dots = reader.number(keys.get("dots"), "dots", positive=True)
                yield Coat(reader.text(keys["stroke"], "stroke"), path, node.place, width, dots)


def _path(keys: Mapping[str, Node], reader: ShapeReader) -> str:
    if circle := reader.numbers(keys.get("circle"), "circle", "x, y, radius"):
        return paths.circle(*circle)
    if rect := reader.numbers(keys.get("rect"), "rect", "x, y, width, height, r"):
        return paths.rectangle(*rect)
    return reader.path(keys.get("path"))


def _placing(keys: Mapping[str, Node], reader: ShapeReader) -> str:
    if keys.keys().isdisjoint(_PLACING):
        return ""
    x, y = reader.numbers(keys.get("at"), "at", "x, y") or (0, 0)
    scale = reader.number(keys.get("scale"), "scale", 1, positive=True)
    across = -scale if reader.boolean(keys.get("flip"), "flip") else scale
    return paths.placing(x, y, reader.number(keys.get("turn"), "turn"), across, scale) + " "


def _outlined(coats: list[Coat], outlines: Node, reader: ShapeReader) -> Iterator[Coat]:
    """Strokes beneath all the shapes, of which only the line round the whole shows."""
    widest: dict[tuple[str, str], float] = {}
    for coat in coats:
        widest[coat.path, coat.placing] = max(coat.width, widest.get((coat.path, coat.placing), 0))
    for color, node in reader.pairs(outlines, "outline"):
        more = reader.number(node, "an outline's width", positive=True)
        for (path, placing), width in widest.items():
            yield Coat(color.text, path, node.place, width + more, 0, placing)
    yield from coats


def _bounded(coats: Iterator[Coat], node: Node) -> list[Coat]:
    kept, size = [], 0
    for coat in coats:
        kept.append(coat)
        size += len(coat.path)
        if len(kept) > limits.DRAWING_SHAPES or size > limits.DRAWING_BYTES:
            most = f"{limits.DRAWING_SHAPES:,} shapes or {limits.DRAWING_BYTES // limits.MIB} MiB"
            raise BadFile([Fault(node.place, f"This drawing is over the limit of {most}; use a picture.")])
    return kept
