"""The poses in templates/huddle/poses.yaml, worked out as places for the parts in art/figure.yaml."""

import math
from functools import cache
from typing import NamedTuple

from huddle.files.shipped import TEMPLATES
from huddle.files.yamlnodes import Reader, read_yaml
from huddle.render.pdf.graphics import XY, placing

_THIGH, _SHIN, _UPPER_ARM, _FOREARM = 36, 34, 25, 22
_HEAD, _EMBLEM = 0.95, 0.145  # their scales
_BENEATH = ("shadow", "impact", "trail", "divots")
_SIDES = {"near": -1, "far": 1}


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


class Stance(NamedTuple):
    """Where someone in a pose has their hips. A negative size faces left."""

    pose: str
    x: float
    y: float
    size: float


def stances(pose: str) -> list[Stance]:
    """Everyone that a pose shows: any team-mates, and then the player."""
    (_, *own, _), *steps = _poses()[pose]
    mates = [words for verb, *words in steps if verb == "mate"]
    return [Stance(name, *map(float, numbers)) for name, *numbers in (*mates, [pose, *own])]


@cache
def skeleton(pose: str, build: str, mirrored: bool) -> "Skeleton":
    return Skeleton(_poses()[pose], _BUILDS[build], mirrored)


@cache
def _poses() -> dict[str, list[list[str]]]:
    reader = Reader()
    written = reader.pairs(read_yaml(TEMPLATES / "huddle/poses.yaml"), "poses")
    return {name.text: [step.split() for step in reader.text(node, "").split(",")] for name, node in written}


class Skeleton:
    """One pose in one build. Each part is an operator that places it, and a drawing or a slot for gear.

    In a figure that will be `mirrored`, the number and the emblem are mirrored first, to read as they should.
    """

    def __init__(self, steps: list[list[str]], build: _Build, mirrored: bool) -> None:
        self.parts: list[tuple[str, str]] = []  # from back to front
        self.edge: list[tuple[str, str]] = []  # those that make the outline
        self.beneath: list[tuple[str, tuple[str]]] = []  # shadows and the like, which lie outside it
        self._build, self._unmirror, self._lean = build, -1 if mirrored else 1, float(steps[0][4])
        self._chest = build.chest * (
            1 - 0.25 * math.sin(math.radians(self._lean)) ** 2
        )  # a diver turns side on
        self._has_hips = False
        self._sleeve = (1 + build.limbs) / 2
        for side in _SIDES:
            self._add("figure/pad", self._shoulder(side), 0, self._sleeve, self._sleeve)
        for verb, *words in steps:
            if verb not in ("at", "mate"):
                getattr(self, f"_{verb}")(*words)

    def _add(self, slot: str, at: XY, turn: float, across: float = 1, down: float = 1) -> None:
        self._inside(slot, at, turn, across, down)
        self.edge.append(self.parts[-1])

    def _inside(self, slot: str, at: XY, turn: float, across: float, down: float) -> None:
        self.parts.append((placing(*at, turn, across, down), slot))

    def _limb(self, slot: str, start: XY, word: str, length: float, across: float) -> XY:
        """Adds it, and gives its far end."""
        direction, short = _direction(word)
        self._add(slot, start, -direction, across, short)
        return _from(start, -direction, 0, length * short)

    def _leg(self, side: str, thigh: str, shin: str, toe: str) -> None:
        thick, front = self._build.limbs, _bend(shin, thigh)
        if not self._has_hips:
            self._add("figure/hips", (0, 0), self._lean / 2, (thick + self._build.chest) / 2)
        self._has_hips = True
        hip = _from((0, 0), self._lean / 2, 4 * thick * _SIDES[side], 1.5)
        knee = self._limb("figure/thigh", hip, thigh, _THIGH, thick * front)
        upper = self.parts.pop()
        ankle = self._limb("shin", knee, shin, _SHIN, thick * front)
        self._add("figure/boot", ankle, float(toe) * front, front)
        self.parts.append(upper)

    def _shoulder(self, side: str) -> XY:
        return _from((0, 0), self._lean, 18.5 * self._chest * _SIDES[side], -41.5)

    def _arm(self, side: str, upper: str, fore: str, hand: str, how: str) -> None:
        thick = self._build.limbs * _bend(upper, fore)
        shoulder = self._shoulder(side)
        elbow = self._limb(f"{side} upper_arm", shoulder, upper, _UPPER_ARM, thick)
        self._limb("figure/sleeve", shoulder, upper, 0, self._sleeve)
        if how == "tuck":
            along = -_direction(fore)[0]
            self._add("figure/ball", _from(elbow, along, 7 * thick, 15), along + 78)
        wrist = self._limb(f"{side} forearm", elbow, fore, _FOREARM, thick)
        if how == "grip":
            self._add("figure/ball", _from(wrist, -float(hand), 0, 13), 180 + 25 * thick - float(hand))
        thumb = math.copysign(1, -thick if how.endswith("-") else thick)
        shape = "grip" if how == "tuck" else how.rstrip("-")
        if shape != "hidden":
            self._add(f"figure/{shape}", wrist, -float(hand), thumb)

    def _body(self) -> None:
        lean, chest = self._lean, self._chest
        self._add("towel", _from((0, 0), lean, -7 * chest, 0), lean / 2)
        self._add(f"figure/{self._build.torso}", (0, 0), lean, chest)
        for slot, x in (("tens", -5.4), ("only", 0), ("units", 5.4)):
            at = _from((0, 0), lean, 3 + x * self._unmirror, -27)
            self._inside(slot, at, lean, self._unmirror, 1.08)

    def _head(self, nod: str, back: str = "") -> None:
        way = -1 if back else 1
        turn = float(nod) * way
        middle = _from(_from((0, 0), self._lean, 2, -54), (turn + self._lean) / 2, 0, -10.5)
        head = placing(*middle, turn, way * _HEAD, _HEAD)
        swept = (
            turn if back else max(turn, min(self._lean + 8, 36))
        )  # hair lies along the back, never on the chest
        hair = placing(*middle, swept, way * _HEAD, _HEAD)
        self.parts += [(hair, "hair"), (head, "face"), (head, "helmet")]
        self.edge += [*self.parts[-3:], (head, "mask")]
        side, half = _from(middle, turn, -7.3 * way, -2.2), 50 * _EMBLEM
        self._inside("decal", side, 0, 1, 1)
        corner = _from(side, turn, -half * self._unmirror, -half)
        self._inside("emblem", corner, turn, _EMBLEM * self._unmirror, _EMBLEM)
        self._inside("logo", side, turn, self._unmirror, -1)
        self.parts.append((head, "mask"))

    def _put(self, part: str, *numbers: str) -> None:
        x, y, turn, size = map(float, numbers)
        if part in _BENEATH:
            self.beneath.append((placing(x, y, turn, size, size), (f"figure/{part}",)))
        else:
            self._add(f"figure/{part}", (x, y), turn, size, size)


@cache
def _direction(word: str) -> tuple[float, float]:
    degrees, _, short = word.partition("*")
    return float(degrees), float(short or 1)


@cache
def _bend(first: str, second: str) -> int:
    """1 where a joint bends as the elbow of someone facing right does, and else -1."""
    return 1 if (_direction(second)[0] - _direction(first)[0]) % 360 <= 180 else -1


def _from(start: XY, turn: float, x: float, y: float) -> XY:
    cos, sin = math.cos(angle := math.radians(turn)), math.sin(angle)
    return start[0] + x * cos - y * sin, start[1] + x * sin + y * cos
