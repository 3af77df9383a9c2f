"""A player's look as the art on the card: a posed figure, dressed and coloured, and its backdrop."""

from huddle.games.huddle.deck.cards import Player
from huddle.games.huddle.deck.looks import Look, teammate_look
from huddle.games.huddle.printing.poses import Stance, skeleton, stances
from huddle.render.cards.card import Composition, DrawingGroup
from huddle.render.pdf.graphics import placing

_WIDTH, _HEIGHT = 170, 160
_HOME = {
    name: name
    for name in (
        *("jersey", "jersey_shade", "jersey_light", "number", "number_edge", "cuff"),
        *("pants", "pants_shade", "stripe"),
    )
}
_DARK_PANTS = {"pants": "dark_pants", "pants_shade": "dark_pants_shade"}
_UNIFORMS = {
    "home": _HOME,
    "solid": _HOME | _DARK_PANTS,
    "away": _HOME
    | _DARK_PANTS
    | {"jersey": "away", "jersey_shade": "away_shade", "jersey_light": "away", "number": "away_number"}
    | {"cuff": "jersey"},
    "alternate": _HOME
    | {"jersey": "alternate", "jersey_shade": "alternate_shade", "jersey_light": "alternate_light"}
    | {"number": "alternate_number", "cuff": "jersey", "stripe": "jersey"},
}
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


def backdrop(player: Player, look: Look) -> str:
    """The drawing behind a player. Four stars add a silver star to it, and five a golden one."""
    scene = f"backdrops/{look['backdrop']}"
    if player.stars == 5:
        return f"{scene if player.backdrop else 'backdrops/gold'}+backdrops/burst"
    return f"{scene}+backdrops/star" if player.stars == 4 else scene


def athlete(player: Player, look: Look, emblem: str, logo: str) -> Composition:
    """The player, in front of any team-mates that the pose has. A `logo` takes the emblem's place."""
    *mates, own = stances(look["pose"])
    people = [*((mate, teammate_look(player, nth)) for nth, mate in enumerate(mates, 1)), (own, look)]
    return Composition(
        (_WIDTH, _HEIGHT), [group for person in people for group in _person(*person, emblem, logo)]
    )


def _person(stance: Stance, look: Look, emblem: str, logo: str) -> list[DrawingGroup]:
    pose, x, y, size = stance
    if look["facing"] == "left":
        x, size = _WIDTH - x, -size
    at, bones = placing(x, y, 0, size, abs(size)), skeleton(pose, look["build"], size < 0)
    gear = _gear(look) | {"emblem": [] if logo else [emblem], "logo": ["logo"] if logo else []}
    gear["decal"] = [] if logo else ["figure/decal"]
    pieces = [(spot, names) for spot, slot in bones.parts if (names := gear.get(slot, (slot,)))]
    edge = [(spot, name) for spot, slot in bones.edge for name in gear.get(slot, (slot,))[:1]]
    colors = _colors(look)
    return [DrawingGroup(at, bones.beneath, (), colors), DrawingGroup(at, pieces, edge, colors, "logo")]


def _gear(look: Look) -> dict[str, list[str]]:
    """The drawings for each slot of a skeleton."""
    number, sleeves = look["number"], look["sleeves"]
    band = "wristband" if sleeves == "wristbands" else ""
    near, far = ("covered_" if sleeves in some else "" for some in (("one", "long"), ("long",)))
    slots = {
        "hair": (look["hair"],),
        "face": ("face", look["beard"], look["expression"], look["eyes"]),
        "helmet": ("shell", look["helmet"]),
        "mask": (f"mask_{look['mask']}",),
        "shin": (look["socks"],),
        "near upper_arm": (f"{near}upper_arm",),
        "near forearm": (f"{near}forearm", band),
        "far upper_arm": (f"{far}upper_arm",),
        "far forearm": (f"{far}forearm", band),
        "only": () if number[1:] else (f"n{number}",),
        "tens": (f"n{number[0]}",) if number[1:] else (),
        "units": (f"n{number[1]}",) if number[1:] else (),
        "towel": ("towel",) if int(number) % 3 == 0 else (),
    }
    return {
        slot: [f"figure/{part}" for word in words if (part := _PARTS.get(word, word))]
        for slot, words in slots.items()
    }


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
