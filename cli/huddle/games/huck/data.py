"""Loads the data of Huck + Monster: the built-in values, overridden by the user's own file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.paths import CARDS, TEMPLATES, check_relative, inside, own_template
from huddle.files.yamlnodes import Node, Reader, is_blank, read_yaml
from huddle.games.huck.rules.gear import Gear

OUR_TEMPLATES = TEMPLATES / "huck"
OURS = CARDS / "huck" / "game.yaml"

_SPELLINGS = {"dice": "die", "teams": "team", "endzone": "end_zone", "end_zones": "end_zone"}
_REPLACED_WHOLE = ("die", "field", "team")


class GearSource(NamedTuple):
    """The game's data, and the user's folder whose templates/ may override the built-in ones."""

    gear: Gear
    folder: Path | None = None

    def template(self, name: str) -> Path:
        """Return a template's path: the user's, else the game's, else the shared art. It may not exist."""
        check_relative(name)
        shared = name.startswith("art/") and not (OUR_TEMPLATES / name).exists()
        return own_template(self.folder, f"huck/{name}") or (TEMPLATES if shared else OUR_TEMPLATES) / name

    def picture(self, name: str) -> Path:
        if self.folder is None:
            raise HuddleError(
                f"The file {name} is looked for beside your own data for the game, and none was named."
            )
        return inside(self.folder, name)


def load_gear(path: Path | None = None) -> GearSource:
    """Load the game's data with the changes in `path`: a YAML file, or a folder with a game.yaml."""
    if path is None:
        return GearSource(gear_from(None))
    file = path / OURS.name if path.is_dir() else path
    return GearSource(gear_from(read_yaml(file)), file.parent)


def gear_from(node: Node | None) -> Gear:
    reader = _GearReader()
    data = reader.changed({}, read_yaml(OURS))
    if node is not None:
        if is_blank(node):
            reader.fault(
                node, "There is nothing in this file; write what differs, as in `team: {players: 5}`."
            )
        data = reader.changed(data, node)
    reader.check()
    return msgspec.convert(data, Gear)


class _GearReader(Reader):
    """Reads the YAML by the types of `Gear`, and notes every fault."""

    def changed(self, base: Mapping[str, Any], node: Node) -> dict[str, Any]:
        """Apply `node` to `base`. The die, field and team are replaced whole; the rest is merged by key."""
        nodes = self.mapping(node, Gear.__struct_fields__, "Huck + Monster's data", (), _SPELLINGS)
        data = dict(base)
        for key, value in nodes.items():
            read = self._value(value, key, inspect.type_info(Gear))
            data[key] = read if key in _REPLACED_WHOLE else _merged(data.get(key), read)
        self._check_room(data, nodes)
        return data

    def _value(self, node: Node, key: str, section: Any) -> Any:
        """Read a key's value as the type that it has in `section`, the type info of a part of `Gear`."""
        kind = next(field.type for field in section.fields if field.name == key)
        if isinstance(kind, inspect.StructType):
            required = [field.name for field in kind.fields if field.required and key in _REPLACED_WHOLE]
            found = self.mapping(node, kind.cls.__struct_fields__, f"`{key}`", required, _SPELLINGS)
            return {name: self._value(value, name, kind) for name, value in found.items()}
        if isinstance(kind, inspect.IntType):
            return self.integer(node, f"`{key}`", range(kind.ge or 0, (kind.le or 0) + 1))
        if isinstance(kind, inspect.BoolType):
            return self.boolean(node, key)
        if isinstance(kind, inspect.StrType):
            return self.text(node, f"`{key}`", limits.ROLE_TEXT_LENGTH)
        return self._faces(node, key) if key == "faces" else self._strategy(node, key)

    def _faces(self, node: Node, what: str) -> list[int | None]:
        faults, items = len(self.faults), self.sequence(node, what)
        if len(self.faults) == faults and not 2 <= len(items) <= limits.DIE_FACES:
            self.fault(node, f"A die has 2 to {limits.DIE_FACES} faces, not {len(items)}; list every face.")
        return [self.integer(item, "a face", range(limits.FACE_VALUE + 1)) for item in items]

    def _strategy(self, node: Node, what: str) -> list[str]:
        items = self.sequence(node, f"the {what} die")
        if len(items) > limits.STRATEGY_FACES:
            self.fault(node, f"The card has room for {limits.STRATEGY_FACES} faces; list equal ones once.")
        return [self.text(item, "a strategy face", limits.STRATEGY_TEXT_LENGTH) for item in items]

    def _check_room(self, data: Mapping[str, Any], nodes: Mapping[str, Node]) -> None:
        """Note a fault if the end zones fill the field, or if a team does not fit across it."""
        field, players = data["field"], data["team"].get("players")
        length, width, depth = field.get("length"), field.get("width"), field.get("end_zone")
        if length and depth and length <= 2 * depth:
            remedy = "the length counts both end zones, so lengthen it"
            self.fault(nodes["field"], f"End zones {depth} deep fill a field {length} long; {remedy}.")
        if width and players and players >= width:
            self.fault(
                nodes.get("team") or nodes["field"],
                f"{players} players and the disc need a starting line of {players + 1} spaces, and the field "
                f"is {width} wide; widen `field`, or give `team` fewer players.",
            )


def _merged(old: object, new: object) -> object:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new
