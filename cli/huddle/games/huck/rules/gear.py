"""The game's data: its dice, field and role cards. An owner's file can change any of it."""

from typing import Annotated

import msgspec

from huddle import limits
from huddle.words import listed

ROLES = ("handler", "mark", "intercept", "receiver", "challenge")

DiceCount = Annotated[int, msgspec.Meta(ge=1, le=limits.ROLL_DICE)]
Face = Annotated[int, msgspec.Meta(ge=0, le=limits.FACE_VALUE)]
Spaces = Annotated[int, msgspec.Meta(ge=1, le=limits.FIELD_SPACES)]
Target = Annotated[int, msgspec.Meta(ge=1, le=limits.GAME_POINTS)]


class GearItem(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The base of every part of the game's data: frozen, and stored without its defaults."""


class Die(GearItem, frozen=True, kw_only=True):
    faces: Annotated[tuple[Face, ...], msgspec.Meta(min_length=2, max_length=limits.DIE_FACES)]
    stand_in: bool = False

    def __str__(self) -> str:
        """Describe the faces: `1 to 6`, or `0, 1, 1, 2, 2 and 3`."""
        faces = sorted(self.faces)
        in_a_row = len(faces) > 2 and faces == list(range(faces[0], faces[-1] + 1))
        return f"{faces[0]} to {faces[-1]}" if in_a_row else listed(faces)


class PlayingField(GearItem, frozen=True, kw_only=True):
    width: Spaces
    length: Spaces  # with both end zones
    end_zone: Spaces
    stand_in: bool = False

    def __str__(self) -> str:
        return f"{self.width} × {self.length} spaces, end zones {self.end_zone} deep"


class TeamSize(GearItem, frozen=True, kw_only=True):
    players: Spaces
    stand_in: bool = False


class Role(GearItem, frozen=True, kw_only=True):
    dice: DiceCount
    when: str  # who has the role, and so may act
    then: str  # what the count does


class Roles(GearItem, frozen=True, kw_only=True):
    handler: Role
    mark: Role
    intercept: Role
    receiver: Role
    challenge: Role


class Rolls(GearItem, frozen=True, kw_only=True):
    pull: DiceCount
    move: DiceCount


class Targets(GearItem, frozen=True, kw_only=True):
    pickup: Target
    scrimmage: Target


class Strategy(GearItem, frozen=True, kw_only=True):
    """The faces of the strategy dice, in words. Without any, stand-ins are printed."""

    light: tuple[str, ...] = ()
    dark: tuple[str, ...] = ()


class Gear(GearItem, frozen=True, kw_only=True):
    die: Die
    field: PlayingField
    team: TeamSize
    space_mm: Annotated[int, msgspec.Meta(ge=limits.SPACE_MM[0], le=limits.SPACE_MM[-1])]
    strategy: Strategy
    rolls: Rolls
    points: Targets
    roles: Roles

    def role(self, name: str) -> Role:
        role: Role = getattr(self.roles, name)
        return role

    def target(self, game: str) -> int:
        """Return the points that win a `pickup` or a `scrimmage`."""
        points: int = getattr(self.points, game)
        return points
