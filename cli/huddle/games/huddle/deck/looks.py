"""The options for the art on cards (poses, uniforms, emblems), and each player's default look."""

import hashlib
import struct
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from huddle.games.huddle.deck.cards import POSITIONS, Player

POSES = {  # those that we choose from; a deck may give any pose to any position
    "QB": ("pocket", "deep_ball", "release", "scramble", "jump_pass", "audible", "drop_back"),
    "RB": ("stiff_arm", "hurdle", "breakaway", "juke", "goal_line", "charge", "high_step"),
    "WR": ("one_hand", "high_point", "full_stretch", "toe_tap", "over_shoulder", "first_down", "fly_route"),
    "TE": ("block", "seam", "rumble", "spike", "pylon", "three_point", "flex"),
    "D/ST": ("wall", "blitz", "pick_six", "sack_dance", "swat", "trenches", "ready"),
    "K": ("follow_through", "wind_up", "punt", "take_aim", "its_good", "kickoff", "keepy_up"),
}
CHOICES: Mapping[str, tuple[str, ...]] = {
    "pose": tuple(pose for poses in POSES.values() for pose in poses),
    "facing": ("right", "left"),
    "build": ("lean", "athletic", "stocky", "huge"),
    "skin": ("pale", "fair", "olive", "tan", "brown", "dark"),
    "expression": ("fierce", "shout", "grin", "calm"),
    "hair": ("short", "locs", "flowing", "ponytail", "curls"),
    "hair_color": ("black", "brown", "blond", "red", "grey"),
    "beard": ("none", "full", "moustache"),
    "uniform": ("home", "away", "solid", "alternate"),
    "helmet": ("plain", "stripe", "twin", "vented", "flash"),
    "mask": ("open", "grid", "cage", "bar"),
    "eyes": ("bare", "eye_black", "dark_visor", "gold_visor"),
    "sleeves": ("bare", "wristbands", "one", "long"),
    "gloves": ("none", "white", "team", "accent"),
    "socks": ("solid", "hoops", "low"),
    "boots": ("black", "white", "accent"),
    "backdrop": (
        "stadium",
        "floodlights",
        "posts",
        "skyline",
        "snow",
        "rain",
        "speed",
        "field",
        "bunting",
        "mountains",
        "palms",
        "desert",
    ),
}
NUMBERS = range(100)
KEYS = (*CHOICES, "number")  # each is a field of a Player

_ANYWHERE = ("stadium", "floodlights", "posts", "skyline", "speed", "field", "bunting")
_LOCAL = {  # scenery that suits only some places, with the codes of their teams
    "snow": "BOS BUF CHI CLE DEN DET GB MIN NE NY NYG NYJ PIT",
    "rain": "ATL BAL BOS CAR CIN HOU IND KC MIA NO PHI SEA TEN WAS",
    "mountains": "DEN SEA",
    "palms": "HOU JAX LA LAC LAR MIA NO SD TB",
    "desert": "ARI LV PHO PHX",
}
_TEAM_KEYS = ("facing", "uniform", "helmet", "socks")  # what a player's team-mates on the card share
_USUAL = {  # the options for a default look, where they differ from CHOICES; a repeat adds weight
    "facing": ("right", "right", "left"),
    "build": ("lean", "lean", "athletic", "athletic", "athletic", "stocky"),
    "hair": ("short", "short", "short", "short", "locs", "flowing", "ponytail", "curls"),
    "hair_color": ("black", "black", "black", "brown", "brown", "blond", "red", "grey"),
    "beard": ("none",),  # a player may be of any gender, so only a defense has beards by default
    "uniform": ("home", "home", "home", "away", "away", "solid", "alternate"),
    "mask": ("open", "open", "grid"),
    "eyes": ("bare", "bare", "bare", "eye_black", "eye_black", "dark_visor", "gold_visor"),
    "sleeves": ("bare", "bare", "wristbands", "wristbands", "one", "long"),
}
_HASH_SALT = 2331  # any number would do; this one spreads the poses evenly over the default deck
_HEAVY = ("athletic", "stocky", "stocky", "huge")
_BY_POSITION: Mapping[str, Mapping[str, Sequence[str | int]]] = {
    "QB": {"number": range(1, 20), "gloves": ("none", "none", "white")},
    "RB": {"number": range(20, 50), "build": ("athletic", "athletic", "stocky", "stocky", "lean", "huge")},
    "WR": {"number": (*range(10, 20), *range(80, 90)), "build": ("lean", "lean", "athletic")},
    "TE": {"number": (*range(40, 50), *range(80, 90)), "build": _HEAVY, "mask": ("open", "grid", "cage")},
    "D/ST": {
        "beard": ("none", "none", "full", "moustache"),
        "number": (*range(50, 80), *range(90, 100)),
        "build": _HEAVY,
        "mask": ("open", "grid", "cage"),
    },
    "K": {"number": range(1, 20), "mask": ("bar", "bar", "open"), "gloves": ("none",), "eyes": ("bare",)},
}
_POOLS = {
    position: {**CHOICES, **_USUAL, "pose": poses, **_BY_POSITION[position]}
    for position, poses in POSES.items()
}

# The drawings that a team's `emblem` and a News card's `subject` can name.
# In art/emblems.yaml: one for each team of the default deck, named after its nickname.
MASCOTS = (
    "amplifier", "brisket", "buffet", "carpool", "cobbler", "deep_dish", "drizzle", "fountain", "funicular",
    "hotdish", "hubcap", "iguana", "mallet", "mirage", "moon_boot", "pigeon", "snowplow", "sousaphone",
    "teapot", "yeti",
)  # fmt: skip
# In art/badges.yaml: what a badge shows inside its frame.
SIGNS = (
    "anchor", "arrow", "bolt", "crown", "fish", "flame", "gem", "ghost", "heart", "key", "moon", "mountain",
    "paw", "pine", "rocket", "star", "sun", "tower", "wave", "wing",
)  # fmt: skip
EMBLEMS = (*MASCOTS, *SIGNS)

# In art/news_THEME.yaml.
THEMES = {
    "animals": (
        "bee", "cat", "dog", "goose", "horse", "owl",
    ),
    "field": (
        "banner", "blackboard", "boot", "camouflage", "clipboard", "coin", "first_aid", "gavel",
        "goalposts", "handshake", "ice", "jersey", "lanyard", "leather_helmet", "mower", "name_tag",
        "referee", "slope", "stadium", "statue", "thought", "trophy", "twins", "wave", "whistle", "yoga",
    ),
    "food": (
        "bread", "cake", "chef", "coffee", "groceries", "hot_dog", "ice_cream", "lobster", "orange",
        "pancakes", "pizza", "popcorn", "sushi", "vending_machine", "water", "yogurt",
    ),
    "home": (
        "alarm_clock", "book", "bouquet", "couch", "door", "envelope", "glasses", "grandma", "ladder",
        "laundry", "lock", "lotion", "mirror", "money", "pants", "smartwatch", "socks", "swing", "wardrobe",
        "wet_floor",
    ),
    "media": (
        "camera", "cassette", "clapper", "drum", "headset", "kiss", "laptop", "masks", "megaphone",
        "microphone", "newspaper", "phone", "podium", "telephone", "television",
    ),
    "travel": (
        "airplane", "bicycle", "blimp", "bus", "car", "map", "parking_meter", "postcard", "shopping_cart",
        "signpost", "storm", "stroller", "yacht",
    ),
}  # fmt: skip
SUBJECTS = tuple(sorted(subject for subjects in THEMES.values() for subject in subjects))

Look = dict[str, str]


def look_of(player: Player) -> Look:
    """Return a value for each of KEYS: the player's own, or else one derived from name, team and position."""
    own = {key: str(value) for key in KEYS if (value := getattr(player, key)) not in ("", None)}
    backdrop = _six_backdrops(player.team)[POSITIONS.index(player.position)]
    return _hashed_look(player, 0) | {"backdrop": backdrop} | own


def backdrops_of(team: str) -> list[str]:
    """List the backdrops that suit the team with this code, starting with any local to its city."""
    start = zlib.crc32(team.encode(errors="replace")) % len(_ANYWHERE)
    local = [scene for scene, codes in _LOCAL.items() if team in codes.split()]
    return [*local, *_ANYWHERE[start:], *_ANYWHERE[:start]]


@lru_cache(maxsize=256)
def _six_backdrops(team: str) -> list[str]:
    """Pick one backdrop a position, rotated so that the local one is not always the quarterback's."""
    six = backdrops_of(team)[: len(POSITIONS)]
    turn = zlib.crc32(team.encode(errors="replace")) % len(six)
    return six[turn:] + six[:turn]


def teammate_look(player: Player, nth: int) -> Look:
    """Make the look of the `nth` team-mate, in the same uniform, for a card with several players."""
    lead = look_of(player)
    look = _hashed_look(player, nth) | {key: lead[key] for key in _TEAM_KEYS}
    number = 50 + (int(lead["number"]) + 19 * nth) % 50  # from 50 to 99, and different for each team-mate
    return look | {"number": str(number)}


def _hashed_look(player: Player, nth: int) -> Look:
    """Choose a default look from a hash of the player. `nth` numbers the figures on a card, from 0.

    Each key uses the next two bytes of the hash. Add new keys last, so that existing cards keep their looks.
    """
    seed = f"{player.name}|{player.team}|{player.position}|{_HASH_SALT}|{nth}".encode(errors="replace")
    draws = struct.unpack("<32H", hashlib.blake2b(seed).digest())
    pools = _POOLS[player.position].items()
    return {key: str(pool[draw % len(pool)]) for (key, pool), draw in zip(pools, draws, strict=False)}
