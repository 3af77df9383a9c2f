"""Draw a card's athlete from the parts in art/figure.yaml, in a pose from huddle/poses.yaml."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from huddle.files.paths import TEMPLATES
from huddle.files.yamlnodes import Reader, read_yaml
from huddle.games.huddle.deck.cards import Player
from huddle.games.huddle.deck.looks import Look, teammate_look
from huddle.render.cards.card import Composition, DrawingGroup
from huddle.render.pdf.graphics import XY, placing

_THIGH, _SHIN, _UPPER_ARM, _FOREARM = 36, 34, 25, 22
_HEAD, _EMBLEM = 0.95, 0.145  # their scales
_GROUND_PARTS = ("shadow", "impact", "trail", "divots")
_SIDES = {"near": -1, "far": 1}

_WIDTH, _HEIGHT = 170, 160
# Each uniform replaces some of the colours that the parts are drawn in.
_JERSEY = ("jersey", "jersey_shade", "jersey_light", "number", "number_edge", "cuff")
_HOME = {name: name for name in (*_JERSEY, "pants", "pants_shade", "stripe")}
_SOLID = _HOME | {"pants": "dark_pants", "pants_shade": "dark_pants_shade"}
_AWAY = {"jersey": "away", "jersey_shade": "away_shade", "jersey_light": "away", "number": "away_number"}
_ALTERNATE = {"jersey": "alternate", "jersey_shade": "alternate_shade", "jersey_light": "alternate_light"}
_UNIFORMS = {
    "home": _HOME,
    "solid": _SOLID,
    "away": _SOLID | _AWAY | {"cuff": "jersey"},
    "alternate": _HOME | _ALTERNATE | {"number": "alternate_number", "cuff": "jersey", "stripe": "jersey"},
}
_GROUNDS = {"snow": "drifts", "desert": "sand", "palms": "sand"}  # of the scenes that have no grass
_GLOVES = {"white": "glove", "team": "jersey", "accent": "helmet"}
_BOOTS = {"black": ("cleat", "white"), "white": ("white", "jersey"), "accent": ("helmet", "crest")}
_PARTS = {  # the choices that are not drawn by a part of their own name
    **dict.fromkeys(("short", "none", "plain", "bare"), ""),
    **dict.fromkeys(("dark_visor", "gold_visor"), "visor"),
    "full": "full_beard",
    "solid": "shin",
    "hoops": "shin_hoops",
    "low": "shin_low",
}


class _Build(NamedTuple):
    limbs: float  # how thick
    chest: float  # how wide
    torso: str


_BUILDS = {
    "lean": _Build(0.88, 0.88, "torso"),
    "athletic": _Build(1, 0.96, "torso"),
    "stocky": _Build(1.13, 1.04, "torso"),
    "huge": _Build(1.22, 1.12, "torso_round"),
}


@cache
def _poses() -> dict[str, list[list[str]]]:
    """The steps of each pose, split into words."""
    reader = Reader()
    written = reader.pairs(read_yaml(TEMPLATES / "huddle/poses.yaml"), "poses")
    return {name.text: [step.split() for step in reader.text(node, "").split(",")] for name, node in written}


class _Skeleton:
    """The placed parts of one pose in one build. The header of poses.yaml explains the steps.

    A part is a PDF transform, with the name of a drawing or of a slot that `_gear` fills. If the figure will
    be `mirrored`, its number and emblem are mirrored beforehand, so that they read the right way round.
    """

    def __init__(self, pose: str, build: _Build, mirrored: bool) -> None:
        steps = _poses()[pose]
        self.parts: list[tuple[str, str]] = []  # from back to front
        self.edge: list[tuple[str, str]] = []  # those that make the outline
        self.beneath: list[tuple[str, tuple[str]]] = []  # shadows and the like, which lie outside it
        self._build, self._lean = build, float(steps[0][4])  # the first step is `at X Y SIZE LEAN`
        self._unmirror = -1 if mirrored else 1
        side_on = math.sin(math.radians(self._lean)) ** 2  # a diver turns, and looks narrower
        self._chest = build.chest * (1 - 0.25 * side_on)
        self._has_hips = False
        self._sleeve = (1 + build.limbs) / 2
        for side in _SIDES:
            self._add("figure/pad", self._shoulder(side), 0, self._sleeve, self._sleeve)
        verbs: dict[str, Callable[..., None]] = {"leg": self._leg, "arm": self._arm, "body": self._body}
        verbs |= {"head": self._head, "put": self._put}
        for verb, *words in steps:
            if verb in verbs:  # `athlete` reads the others
                verbs[verb](*words)

    def _add(self, slot: str, at: XY, turn: float, across: float = 1, down: float = 1) -> None:
        """Add a part that belongs to the outline. One that is added with `_inside` does not."""
        self._inside(slot, at, turn, across, down)
        self.edge.append(self.parts[-1])

    def _inside(self, slot: str, at: XY, turn: float, across: float, down: float) -> None:
        self.parts.append((placing(*at, turn, across, down), slot))

    def _limb(self, slot: str, start: XY, word: str, length: float, across: float) -> XY:
        """Add a limb in the direction `word` (see `_direction`), and return its far end."""
        direction, short = _direction(word)
        self._add(slot, start, -direction, across, short)
        return _point_on(start, -direction, 0, length * short)

    def _leg(self, side: str, thigh: str, shin: str, toe: str) -> None:
        thick, front = self._build.limbs, _bend(shin, thigh)
        if not self._has_hips:
            self._add("figure/hips", (0, 0), self._lean / 2, (thick + self._build.chest) / 2)
        self._has_hips = True
        hip = _point_on((0, 0), self._lean / 2, 4 * thick * _SIDES[side], 1.5)
        knee = self._limb("figure/thigh", hip, thigh, _THIGH, thick * front)
        upper = self.parts.pop()
        ankle = self._limb("shin", knee, shin, _SHIN, thick * front)
        self._add("figure/boot", ankle, float(toe) * front, front)
        self.parts.append(upper)

    def _shoulder(self, side: str) -> XY:
        return _point_on((0, 0), self._lean, 18.5 * self._chest * _SIDES[side], -41.5)

    def _arm(self, side: str, upper: str, fore: str, hand: str, how: str) -> None:
        thick = self._build.limbs * _bend(upper, fore)
        shoulder = self._shoulder(side)
        elbow = self._limb(f"{side} upper_arm", shoulder, upper, _UPPER_ARM, thick)
        self._limb("figure/sleeve", shoulder, upper, 0, self._sleeve)
        if how == "tuck":
            along = -_direction(fore)[0]
            self._add("figure/ball", _point_on(elbow, along, 7 * thick, 15), along + 78)
        wrist = self._limb(f"{side} forearm", elbow, fore, _FOREARM, thick)
        if how == "grip":
            self._add("figure/ball", _point_on(wrist, -float(hand), 0, 11.5), 180 + 25 * thick - float(hand))
        thumb = math.copysign(1, -thick if how.endswith("-") else thick)
        shape = how.rstrip("-")
        if shape != "hidden":
            self._add(f"figure/{shape}", wrist, -float(hand), thumb)

    def _body(self) -> None:
        lean, chest = self._lean, self._chest
        self._add("towel", _point_on((0, 0), lean, -7 * chest, 0), lean / 2)
        self._add(f"figure/{self._build.torso}", (0, 0), lean, chest)
        for slot, x in (("tens", -5.4), ("only", 0), ("units", 5.4)):
            at = _point_on((0, 0), lean, 3 + x * self._unmirror, -27)
            self._inside(slot, at, lean, self._unmirror, 1.08)

    def _head(self, nod: str, back: str = "") -> None:
        way = -1 if back else 1
        turn = float(nod) * way
        middle = _point_on(_point_on((0, 0), self._lean, 2, -54), (turn + self._lean) / 2, 0, -10.5)
        head = placing(*middle, turn, way * _HEAD, _HEAD)
        swept = turn if back else max(turn, min(self._lean + 8, 36))  # hair lies along the back
        hair = placing(*middle, swept, way * _HEAD, _HEAD)
        self.parts += [(hair, "hair"), (head, "face"), (head, "helmet")]
        self.edge += [*self.parts[-3:], (head, "mask")]
        side, half = _point_on(middle, turn, -7.3 * way, -2.2), 50 * _EMBLEM
        self._inside("decal", side, 0, 1, 1)
        corner = _point_on(side, turn, -half * self._unmirror, -half)
        self._inside("emblem", corner, turn, _EMBLEM * self._unmirror, _EMBLEM)
        self._inside("logo", side, turn, self._unmirror, -1)
        self.parts.append((head, "mask"))

    def _put(self, part: str, *numbers: str) -> None:
        x, y, turn, size = map(float, numbers)
        if part in _GROUND_PARTS:
            self.beneath.append((placing(x, y, turn, size, size), (f"figure/{part}",)))
        else:
            self._add(f"figure/{part}", (x, y), turn, size, size)


_skeleton = cache(_Skeleton)


@cache
def _direction(word: str) -> tuple[float, float]:
    """A limb's angle and how much of its length shows, from a word such as `40` or `40*0.8`."""
    degrees, _, short = word.partition("*")
    return float(degrees), float(short or 1)


@cache
def _bend(first: str, second: str) -> int:
    """Return 1 if the joint between two limbs bends like a right-facing figure's elbow, or else -1."""
    return 1 if (_direction(second)[0] - _direction(first)[0]) % 360 <= 180 else -1


def _point_on(start: XY, turn: float, x: float, y: float) -> XY:
    """Return the point (x, y) of a part that is placed at `start` and rotated by `turn` degrees."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return start[0] + x * cos - y * sin, start[1] + x * sin + y * cos


def backdrop(player: Player, look: Look) -> str:
    """The drawing behind a player. Four stars add a silver star to it, and five a golden burst.

    The star and the burst are drawn behind the ground, so that the player's shadow does not fall on them.
    """
    scene = "gold" if player.stars == 5 and not player.backdrop else look["backdrop"]
    layers = [scene]
    if player.stars >= 4:
        layers += ["burst" if player.stars == 5 else "rising_star", _GROUNDS.get(scene, "ground")]
    return "+".join(f"backdrops/{layer}" for layer in layers)


def athlete(player: Player, look: Look, emblem: str, logo: str) -> Composition:
    """The player, in front of any team-mates that the pose has. A `logo` takes the emblem's place."""
    (_, *place, _), *steps = _poses()[look["pose"]]
    groups = []
    for nth, (_, pose, *where) in enumerate((step for step in steps if step[0] == "mate"), 1):
        groups += _person(pose, where, teammate_look(player, nth), emblem, logo)
    return Composition((_WIDTH, _HEIGHT), groups + _person(look["pose"], place, look, emblem, logo))


def _person(pose: str, place: list[str], look: Look, emblem: str, logo: str) -> list[DrawingGroup]:
    x, y, size = map(float, place)  # where the hips are; a negative size faces left
    if look["facing"] == "left":
        x, size = _WIDTH - x, -size
    at, skeleton = placing(x, y, 0, size, abs(size)), _skeleton(pose, _BUILDS[look["build"]], size < 0)
    gear = _gear(look) | {"emblem": [] if logo else [emblem], "logo": ["logo"] if logo else []}
    gear["decal"] = [] if logo else ["figure/decal"]
    dressed = [(spot, gear.get(slot, (slot,))) for spot, slot in skeleton.parts]
    pieces = [(spot, names) for spot, names in dressed if names]
    edge = [(spot, name) for spot, slot in skeleton.edge for name in gear.get(slot, (slot,))[:1]]
    colors = _colors(look)
    return [DrawingGroup(at, skeleton.beneath, (), colors), DrawingGroup(at, pieces, edge, colors, "logo")]


def _gear(look: Look) -> dict[str, list[str]]:
    """The drawings for each slot of a skeleton."""
    number, sleeves = look["number"], look["sleeves"]
    tens, units = (f"n{digit}" for digit in number) if len(number) > 1 else ("", "")
    band = "wristband" if sleeves == "wristbands" else ""
    near = "covered_" if sleeves in ("one", "long") else ""
    far = "covered_" if sleeves == "long" else ""
    return {
        "hair": _drawings(look["hair"]),
        "face": _drawings("face", look["beard"], look["expression"], look["eyes"]),
        "helmet": _drawings("shell", look["helmet"]),
        "mask": _drawings(f"mask_{look['mask']}"),
        "shin": _drawings(look["socks"]),
        "near upper_arm": _drawings(f"{near}upper_arm"),
        "near forearm": _drawings(f"{near}forearm", band),
        "far upper_arm": _drawings(f"{far}upper_arm"),
        "far forearm": _drawings(f"{far}forearm", band),
        "only": _drawings("" if tens else f"n{number}"),
        "tens": _drawings(tens),
        "units": _drawings(units),
        "towel": _drawings("towel" if int(number) % 3 == 0 else ""),
    }


@cache
def _drawings(*choices: str) -> list[str]:
    parts = (_PARTS.get(choice, choice) for choice in choices)
    return [f"figure/{part}" for part in parts if part]


def _colors(look: Look) -> dict[str, str]:
    skin = f"skin_{look['skin']}"
    boot, mark = _BOOTS[look["boots"]]
    return {
        **_UNIFORMS[look["uniform"]],
        "skin": skin,
        "skin_shade": f"{skin}_shade",
        "hand": _GLOVES.get(look["gloves"], skin),
        "hair": f"hair_{look['hair_color']}",
        "visor": "gold_visor" if look["eyes"] == "gold_visor" else "dark_visor",
        "boot": boot,
        "boot_mark": mark,
    }
