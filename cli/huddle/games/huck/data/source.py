"""The data of Huck + Monster together with where it came from, which is where its templates are."""

from pathlib import Path
from typing import NamedTuple

from huddle.errors import HuddleError
from huddle.files.folders import check_relative, inside, own_template
from huddle.files.shipped import TEMPLATES
from huddle.games.huck.rules.gear import Gear

OUR_TEMPLATES = TEMPLATES / "huck"


class GearSource(NamedTuple):
    """The data, and the folder whose templates/ may override ours."""

    gear: Gear
    folder: Path | None = None

    def template(self, name: str) -> Path:
        """The owner's templates/huck/NAME, else ours, else what all games share. It may not exist."""
        check_relative(name)
        shared = name.startswith("art/") and not (OUR_TEMPLATES / name).exists()
        return own_template(self.folder, f"huck/{name}") or (TEMPLATES if shared else OUR_TEMPLATES) / name

    def picture(self, name: str) -> Path:
        if self.folder is None:
            raise HuddleError(f"The file {name} is looked for beside the game's data; name that with --deck.")
        return inside(self.folder, name)
