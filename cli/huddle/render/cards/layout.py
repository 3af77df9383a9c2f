"""A card layout, read from layouts/NAME.yaml: named colours, and each face's boxes from back to front."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from huddle import limits
from huddle.errors import BadFile, Fault, HuddleError, Place
from huddle.files import sandbox
from huddle.files.paths import TEMPLATES
from huddle.files.yamlnodes import Node, Reader, Scalar, read_yaml
from huddle.names import suggestion
from huddle.render.cards.art import NAME, ShapeReader
from huddle.render.cards.sizes import HEIGHT, POKER, WIDTH, CardSize
from huddle.render.pdf.fonts import ROLES
from huddle.render.pdf.graphics import Rgb, contrast, from_hex, mix, operands
from huddle.render.pdf.text import LEADING, READABLE, SHARE
from huddle.words import listed, shortened

_BUILT_IN: dict[str, Rgb | None] = {"white": (1, 1, 1), "black": (0, 0, 0), "none": None}
_HEX = re.compile(r"#[0-9A-Fa-f]{6}")
_COLOR_FIELD = re.compile(r"\{\{ *(\w+) *\}\}")
_CALL = re.compile(r"(mix|ink|apart)\((.*)\)")
_CONTRAST = {"ink": 4.5, "apart": 1.6}  # enough to read small text; enough to tell two shapes apart
_MAX_COLOR_DEPTH = 20
_FORMS = '"#0B7A75", a name, "{{ field }}", mix(a, b, 40), ink(ground, a, b) or apart(ground, a, b)'


class ColorRule(NamedTuple):
    """How one named colour is worked out."""

    kind: str  # same, field, mix, ink or apart
    inputs: tuple[str, ...]
    share: float = 0


class Colors:
    """The rules for a layout's colours, checked for names that are missing or go round in a circle."""

    def __init__(self, nodes: Mapping[str, Node], reader: Reader) -> None:
        self._nodes = nodes
        self.rules = {name: _rule(name, node, reader) for name, node in nodes.items()}
        self._cache: dict[tuple[object, ...], Rgb | None] = {}  # by name, and the fields that it needs
        self._needs: dict[str, frozenset[str]] = {}
        self.fields = sorted({field for name in nodes for field in self._find_needs(name, (), reader)})

    def needs(self, name: str) -> frozenset[str]:
        """The fields of a card that a colour depends on."""
        return self._needs.get(name, frozenset())

    def check(self, name: str, place: Place, reader: Reader) -> bool:
        """Whether there is such a colour. If not, that is a fault at `place`."""
        if name in self.rules or name in _BUILT_IN or _HEX.fullmatch(name):
            return True
        remedy = suggestion(name, self.rules) or ' Add it under `colors`, or write one like "#0B7A75".'
        reader.fault(place, f"The layout has no colour '{shortened(name)}'.{remedy}")
        return False

    def _find_needs(self, name: str, ancestors: tuple[str, ...], reader: Reader) -> frozenset[str]:
        """Find and store the card fields that a colour depends on. `ancestors` are colours made from it."""
        if name in self._needs or name not in self.rules:
            return self.needs(name)
        rule, needs = self.rules[name], frozenset[str]()
        if name in ancestors or len(ancestors) > _MAX_COLOR_DEPTH:
            reader.fault(self._nodes[name], f"The colour {name} is made from itself; start from another.")
        elif rule.kind == "field":
            needs = frozenset(rule.inputs)
        else:
            for other in rule.inputs:
                self.check(other, self._nodes[name].place, reader)
                needs |= self._find_needs(other, (*ancestors, name), reader)
        self._needs[name] = needs
        return needs

    def rgb(self, name: str, values: Mapping[str, object]) -> Rgb | None:
        """Work out a colour for a card with these `values`. Returns None for the colour `none`."""
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if name not in self.rules:
            return from_hex(name)
        key = name, *map(values.get, self.needs(name))
        if key not in self._cache:
            self._cache[key] = self._compute(name, values)
        return self._cache[key]

    def _compute(self, name: str, values: Mapping[str, object]) -> Rgb | None:
        kind, inputs, share = self.rules[name]
        if kind == "field":
            value = str(values.get(inputs[0], ""))
            if value and not _HEX.fullmatch(value):
                text = f"The colour {name} would be '{shortened(value)}'; use a field that holds a colour."
                raise BadFile([Fault(self._nodes[name].place, text)])
            return from_hex(value) if value else None
        first, *others = (self.rgb(other, values) for other in inputs)
        choices = [other for other in others if other]
        if kind == "same" or not choices:
            return first
        if kind == "mix":
            return mix(first, choices[0], share) if first else None
        ground = first or (1, 1, 1)
        enough = (choice for choice in choices if contrast(ground, choice) >= _CONTRAST[kind])
        return next(enough, None) or max(choices, key=lambda choice: contrast(ground, choice))


class Palette(dict[str, str]):
    """The colours of one card as PDF operands, worked out on demand. `none` is the empty string."""

    def __init__(self, colors: Colors, values: Mapping[str, object]) -> None:
        self._colors, self._values = colors, values

    def __missing__(self, name: str) -> str:
        rgb = self._colors.rgb(name, self._values)
        self[name] = operands(rgb) if rgb else ""
        return self[name]


def _rule(name: str, node: Node, reader: Reader) -> ColorRule:
    text = reader.text(node, f"the colour {name}") or "none"
    if field := _COLOR_FIELD.fullmatch(text):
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


MOST_STARS = 10
_SECTIONS = ("extends", "colors", "low_ink", "faces", "small")
_KINDS = ("text", "art", "picture", "stars", "path")
_CONDITIONS = ("if", "unless")
_CHOICES = {
    "font": ROLES,
    "fit": ("contain", "cover", "photo"),
    "align": ("left", "center", "right"),
    "valign": ("top", "middle", "bottom"),
}
_SHOWN = (*_KINDS, "fill", "stroke")  # a box without any of these shows nothing
_COMMON = "art/colors.yaml"  # what every layout starts from
_SPELLINGS = {"colour": "color", "colours": "colors"}
_POINT = re.compile(r"(-?[0-9.]+) (-?[0-9.]+)")  # in a path's operators
_SMALL_TEXT = 7.5
_SMALL_CARD = 0.9  # of poker size; below it, the boxes under `small` apply
_TABLE_LEADING = 1.45  # lines set this far apart are the rows of a table
_CACHE_SIZE = 10_000  # filled-in boxes: enough for 2,000 cards to be drawn and then recorded
_FIELD = re.compile(r"\{\{ *([a-z_]+) *\}\}")

Area = tuple[float, float, float, float]  # left, bottom, width and height
Faces = Mapping[str, tuple["LayoutBox", ...]]
_Boxes = dict[str, dict[str, Node]]  # the keys of each box of a face


@dataclass(frozen=True, eq=False)
class LayoutBox:
    """One box of a face. From `at` on, each field is the key of that name in a layout, with its default."""

    name: str
    place: Place = field(repr=False)  # the line that gives `source`, or else the box's name
    kind: str  # one of _KINDS, or "" for a plain rectangle
    source: str  # a template; for a path, its operators
    when: tuple[tuple[str, bool], ...]  # fields, and whether each must be set
    card: tuple[float, float] = field(default=(WIDTH, HEIGHT), repr=False)  # card size, in layout points
    at: Area = (0, 0, WIDTH, HEIGHT)  # with y upwards, as in PDF
    fill: str = "none"
    stroke: str = "none"
    width: float = 1
    radius: float = 0
    color: str = "black"
    colors: Mapping[str, str] = field(default_factory=dict)  # a drawing's colour names, swapped for others
    font: str = "text"
    size: float = 9
    least: float = READABLE  # the smallest size that text may shrink to
    leading: float = LEADING
    caps: bool = False
    pad: float = 0  # between text and the sides of its box
    align: float = 0.5  # 0 is left and 1 right
    valign: float = 0.5  # 0 is top and 1 bottom
    fit: str = "contain"
    of: int = 0  # the total of stars, earned or not
    empty: str = "none"  # the colour of stars that are not earned

    @property
    def margin(self) -> float:
        """The distance from the box to the nearest edge of the card."""
        (x, y, width, height), (across, up) = self.at, self.card
        return min(x, y, across - x - width, up - y - height)

    @cached_property
    def fields(self) -> list[str] | None:
        """The card fields that `source` inserts, or None if it has any Jinja beyond `{{ field }}`."""
        rest = _FIELD.sub("", self.source)
        return None if "{" in rest else _FIELD.findall(self.source)

    def filled(self, values: Mapping[str, object]) -> str:
        """Fill in the `source` template with a card's values."""
        used = values if self.fields is None else self.fields
        return _filled(self.source, tuple([(field, values.get(field, "")) for field in used]), self.place)

    def with_bleed(self, bleed: float) -> Area:
        """Return the box's area, extended into the bleed wherever it reaches the card's edge."""
        (x, y, width, height), (across, up) = self.at, self.card
        left = min(x, -bleed) if x <= 0 else x
        bottom = min(y, -bleed) if y <= 0 else y
        right = max(x + width, across + bleed) if x + width > across - 0.001 else x + width
        top = max(y + height, up + bleed) if y + height > up - 0.001 else y + height
        return left, bottom, right - left, top - bottom

    def fitted(self, size: tuple[float, float], bleed: float) -> tuple[Area, Area]:
        """Fit an image of `size` to the box, undistorted. Returns the visible area and the image's area."""
        covers = self.fit == "cover"
        left, bottom, width, height = window = self.with_bleed(bleed) if covers else self.at
        scales = width / size[0], height / size[1]
        scale = max(scales) if covers else min(scales)
        x = left + (width - size[0] * scale) * self.align
        y = bottom + (height - size[1] * scale) * (1 - self.valign)
        return window, (x, y, size[0] * scale, size[1] * scale)

    def stretched(self, card: tuple[float, float], scale: float) -> "LayoutBox":
        """Stretch the box for a card of another size. Squares stay square, and small text may grow."""
        across, up = card[0] / self.card[0], card[1] / self.card[1]
        x, y, width, height = self.at
        at = x * across, y * up, width * across, height * up
        if width == height and self.margin > 0:
            at = at[0] + (at[2] - width) / 2, at[1] + (at[3] - height) / 2, width, height
        source = self.source
        if self.kind == "path":
            source = _POINT.sub(lambda xy: f"{float(xy[1]) * across:.2f} {float(xy[2]) * up:.2f}", source)
        is_table = self.kind == "text" and self.leading >= _TABLE_LEADING and not self.valign
        if is_table:  # its rows must stay on the stripes behind them
            lower = (up - 1) * self.size / 3
            return replace(self, at=(*at[:3], at[3] - lower), card=card, leading=self.leading * up)
        size = max(self.size, min(self.size, _SMALL_TEXT) / scale)
        return replace(self, at=at, source=source, card=card, size=size)


_SETTINGS = LayoutBox.__match_args__[LayoutBox.__match_args__.index("at") :]
_KEYS = (*_KINDS, *_CONDITIONS, "hide", *_SETTINGS)


@lru_cache(maxsize=_CACHE_SIZE)
def _filled(source: str, values: tuple[tuple[str, object], ...], place: Place) -> str:
    return sandbox.render(source, dict(values), place).strip()


class Layout(NamedTuple):
    file: str
    colors: Colors
    low_ink: Colors
    faces: Faces
    small: Callable[[], Faces]  # builds the faces that a small card has instead
    size: CardSize = POKER

    @property
    def scale(self) -> float:
        """The size on paper of one of the layout's points."""
        return min(self.size.width / WIDTH, self.size.height / HEIGHT)

    def resized(self, size: CardSize) -> "Layout":
        """Scale the layout as far as fits `size`, and stretch its boxes, not their content, over the rest."""
        if size == self.size:
            return self
        sized = self._replace(size=size)
        scale = sized.scale
        card = size.width / scale, size.height / scale
        usual = {**self.faces, **(self.small() if scale < _SMALL_CARD else {})}
        faces = {face: tuple(box.stretched(card, scale) for box in boxes) for face, boxes in usual.items()}
        return sized._replace(faces=faces, small=dict)


def read_layout(name: str, template: Callable[[str], Path], ours: Path = TEMPLATES) -> Layout:
    """Read a layout. `template` finds a file by name, and `ours` holds the game's built-in layouts/."""
    path, reader = layout_file(name, template, ours), _LayoutReader(template, ours)
    reader.add(TEMPLATES / _COMMON)
    reader.add(path)
    usual, low_ink_colors = Colors(reader.colors, reader), Colors(reader.colors | reader.low_ink, reader)
    small = partial(reader.build, reader.small, usual)
    return Layout(str(path), usual, low_ink_colors, reader.build(reader.faces, usual), small)


def layout_file(name: str, template: Callable[[str], Path], ours: Path = TEMPLATES) -> Path:
    stem = name.removesuffix(".yaml")
    for spelling in (stem, stem.lower()):
        if NAME.fullmatch(spelling) and (path := template(f"layouts/{spelling}.yaml")).is_file():
            return path
    known = listed(sorted(path.stem for path in (ours / "layouts").glob("*.yaml")))
    folder = (ours / "layouts").relative_to(TEMPLATES.parent).as_posix()
    raise HuddleError(
        f"There is no layout '{shortened(name)}'; we have {known}, "
        f"and a deck keeps its own in {folder}/NAME.yaml."
    )


class _LayoutReader(ShapeReader):
    """Reads a layout's YAML, on top of that of the layouts that it extends."""

    def __init__(self, template: Callable[[str], Path], ours: Path) -> None:
        super().__init__()
        self._template, self._ours = template, ours
        self.colors: dict[str, Node] = {}
        self.low_ink: dict[str, Node] = {}
        self.faces: dict[str, _Boxes] = {}
        self.small: dict[str, _Boxes] = {}

    def add(self, path: Path, ancestors: tuple[Path, ...] = ()) -> None:
        top = self.mapping(read_yaml(path), _SECTIONS, "a layout", (), _SPELLINGS)
        if base := self.text(top.get("extends"), "extends"):
            try:  # a deck's classic.yaml may extend ours
                own_name = Path(base).stem.lower() == path.stem.lower()
                file = layout_file(base, self._ours.joinpath if own_name else self._template, self._ours)
            except HuddleError as error:
                self.fault(top["extends"], str(error))
            else:
                if file in ancestors or len(ancestors) > limits.YAML_DEPTH:
                    self.fault(top["extends"], f"The layout {base} extends itself; extend another.")
                else:
                    self.add(file, (*ancestors, path))
        for colors, key in ((self.colors, "colors"), (self.low_ink, "low_ink")):
            colors.update((name.text, node) for name, node in self.pairs(top.get(key), key))
        for face, node in self.pairs(top.get("faces"), "faces"):
            self._merge_boxes(self.faces.setdefault(face.text, {}), face, node)
            self.small.pop(face.text, None)  # the inherited small version may not suit the changed face
        for face, node in self.pairs(top.get("small"), "small"):
            self._merge_boxes(self.small.setdefault(face.text, {**self.faces.get(face.text, {})}), face, node)

    def _merge_boxes(self, boxes: _Boxes, face: Scalar, node: Node) -> None:
        card = f"{face.text} card"
        for name, box in self.pairs(node, f"the {card}"):
            keys = self.mapping(box, _KEYS, f"the box `{name.text}` of the {card}", (), _SPELLINGS)
            if "hide" in keys and name.text not in boxes and keys.keys().isdisjoint(_SHOWN):
                others = f" Its boxes are {listed(boxes)}." if boxes else " See to `extends` and its name."
                remedy = suggestion(name.text, boxes) or others
                self.fault(name, f"The {card} has no box `{shortened(name.text)}` to hide.{remedy}")
            kept = {**boxes.get(name.text, {}), "": name}
            if not keys.keys().isdisjoint(_KINDS):
                kept = {key: value for key, value in kept.items() if key not in _KINDS}
            boxes[name.text] = kept | keys
        if len(boxes) > limits.LAYOUT_BOXES:
            self.fault(face, f"The {card} has more than the limit of {limits.LAYOUT_BOXES} boxes.")
            self.check()

    def build(self, faces: Mapping[str, _Boxes], colors: Colors) -> Faces:
        """Build each face's boxes, without the hidden ones. Raises every fault that was found so far."""
        built = {}
        for face, boxes in faces.items():
            shown = (name for name, keys in boxes.items() if not self.boolean(keys.get("hide"), "hide"))
            built[face] = tuple(self._box(name, boxes[name], colors) for name in shown)
        self.check()
        return built

    def _box(self, name: str, keys: Mapping[str, Node], colors: Colors) -> LayoutBox:
        """Build one box from its YAML keys. `keys[""]` is the node of the box's name."""
        kind, *others = [kind for kind in _KINDS if kind in keys] or [""]
        if others:
            self.fault(keys[""], f"The box `{name}` has {listed([kind, *others])}; give each its own box.")
        node = keys[kind] if kind else None
        source = self.path(node) if kind == "path" else self.text(node, kind, lines=True)
        when = [
            (field, key == "if") for key in _CONDITIONS for field in self.text(keys.get(key), key).split()
        ]
        settings = {key: self._setting(key, node, colors) for key, node in keys.items() if key in _SETTINGS}
        if kind == "picture" and settings.get("fit") == "cover":
            settings.setdefault("valign", 0.0)  # the top is where heads are
        box = LayoutBox(name, keys[kind].place, kind, source, tuple(when), **settings)
        if kind in ("text", "stars") and box.margin < -0.001:
            self.fault(keys["at"], f"The box `{name}` runs off the card, of {WIDTH} by {HEIGHT} points.")
        if 2 * box.pad >= box.at[2]:
            self.fault(keys["pad"], f"A pad of {box.pad:g} leaves no room in the box `{name}`; make it less.")
        return box

    def _setting(self, key: str, node: Node, colors: Colors) -> Any:
        """The value of one of a box's keys, as `LayoutBox` holds it."""
        match key:
            case "at":
                x, y, width, height = self.numbers(node, key, "x, y, width, height") or LayoutBox.at
                return x, HEIGHT - y - height, width, height
            case "fill" | "stroke" | "color" | "empty":
                color = self.text(node, key) or "none"
                colors.check(color, node.place, self)
                return color
            case "colors":
                return self.names(node, key)
            case "font" | "fit":
                return self.choice(node, key, _CHOICES[key])
            case "align" | "valign":
                return SHARE.get(self.choice(node, key, _CHOICES[key]))
            case "caps":
                return self.boolean(node, key)
            case "of":
                return self.integer(node, key, range(MOST_STARS + 1))
            case "radius":
                return max(0, self.number(node, key))
        points = self.number(node, key, getattr(LayoutBox, key), positive=True)
        if key in ("size", "least") and points < READABLE:
            self.fault(node, f"Text of {points:g} points cannot be read; make {key} {READABLE} or more.")
        return points
