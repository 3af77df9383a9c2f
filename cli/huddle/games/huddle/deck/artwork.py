"""The names of our drawings that a deck may ask for: a team's `emblem` and a News card's `subject`."""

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
