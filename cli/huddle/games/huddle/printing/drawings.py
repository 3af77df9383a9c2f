"""Choose the drawing for each team's emblem and for each News card."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache

from huddle.games.huddle.deck.cards import NewsCard, Team
from huddle.games.huddle.deck.looks import EMBLEMS, MASCOTS, SIGNS, SUBJECTS, THEMES
from huddle.names import fold

_FRAMES = ("shield", "disc", "hexagon", "banner", "diamond", "rosette", "plate", "arch")
_STUDS = ("stud_1", "stud_2", "stud_3", "stud_4")
_LONGEST_CUE = 3  # in words

# Keywords that suggest a subject, besides its own name. The default deck cannot name subjects, because it
# must stay equal to the copies in stored ledgers, so phrases from its headlines are listed here too.
_CUES = {
    "airplane": "plane, flight, airport, jet lag, luggage",
    "alarm_clock": "alarm, clock, overslept, oversleep, deadline, nap, bedtime",
    "banner": "homecoming, pep rally",
    "bee": "wasp, hornet, honey",
    "bicycle": "bike, cycling, reserved parking",
    "blackboard": "teacher, school, homework, exam, lesson, training, meeting",
    "blimp": "t shirt cannon",
    "book": "playbook, novel, library, memoir, diary",
    "boot": "shoe, cleat, sneaker",
    "bouquet": "wedding, flower, anniversary",
    "bread": "sourdough, bakery, sandwich, toast",
    "bus": "trash talk",
    "cake": "birthday, party, dessert, cupcake",
    "camera": "photo, selfie, paparazzi, pop star",
    "camouflage": "invisible",
    "car": "taxi, traffic, commute, carpool, road trip",
    "cassette": "music, playlist, song, karaoke, training montage",
    "cat": "kitten",
    "chef": "cook, cooking, kitchen, recipe, dinner, lunch, autocorrect",
    "clapper": "film, movie, cinema",
    "clipboard": "audit, inspection, checklist, paperwork",
    "coffee": "espresso, latte, caffeine, decaf, tea",
    "couch": "sofa",
    "dog": "puppy, collie",
    "door": "raised right",
    "drum": "band, parade, free trial",
    "envelope": "email, mail, inbox, reply all",
    "first_aid": "doctor, hospital, flu, sick, ankle, hamstring, trust fall",
    "gavel": "jury, judge, lawyer, lawsuit, suspended",
    "glasses": "eye exam",
    "goalposts": "upright, field goal, wind chime",
    "goose": "geese, duck, swan",
    "grandma": "grandmother, granny, nana",
    "groceries": "grocery, supermarket, one trip",
    "handshake": "contract, merger, truce",
    "headset": "headphone, software update",
    "horse": "pony, rodeo, creative differences",
    "ice": "iced, frozen, snow, blizzard, freezing",
    "jersey": "uniform, growth spurt",
    "ladder": "jinx, curse, bad luck, magazine cover",
    "lanyard": "security, no entry",
    "laptop": "computer, wifi, internet, video call, spreadsheet, working from home",
    "laundry": "washing",
    "leather_helmet": "throwback, veteran",
    "lobster": "seafood, restaurant, separate checks",
    "lock": "password, locked, escape room, team building",
    "lotion": "sunscreen, soap",
    "map": "detour, shortcut, navigation, recalculating",
    "masks": "theater, theatre, drama, understudy",
    "megaphone": "announcer, pep talk, speech, rumor, full name",
    "microphone": "mic, podcast, radio",
    "mirror": "mirrored, haircut",
    "money": "cash, dollar, bonus, payday, lottery, budget, old roommate",
    "mower": "lawn, turf, grass, carpet",
    "name_tag": "rookie, intern, nickname, his name",
    "newspaper": "headline, reporter, columnist, bulletin, paper route",
    "owl": "nesting",
    "pancakes": "breakfast, brunch, syrup, playbook lost",
    "pants": "trousers, jeans, corduroy",
    "parking_meter": "parking",
    "phone": "chat, texted, social media, blocked",
    "podium": "press conference, interview, presentation",
    "popcorn": "movie night",
    "postcard": "vacation, holiday, beach, go long",
    "referee": "ref, umpire, penalty, twelve men",
    "shopping_cart": "shopping, mall, holiday sales",
    "signpost": "wrong way, directions, wrong springfield",
    "slope": "sloping, hill, uphill, downhill",
    "smartwatch": "step counter, fitness",
    "stadium": "arena, home crowd, sponsor, naming rights",
    "storm": "rain, thunder, thunderstorm, lightning, weather",
    "stroller": "baby, newborn, newborn twins",
    "sushi": "food poisoning",
    "swing": "playground, baby swing",
    "telephone": "voicemail, hotline, warranty",
    "television": "tv, prime time, replay, yellow line",
    "thought": "overthinking, confused, daydream, who am i",
    "trophy": "award, champion, medal, mvp, promotion",
    "vending_machine": "snack",
    "wardrobe": "closet, furniture",
    "wave": "waved",
    "wet_floor": "slipped, puddle, spill",
    "whistle": "loses voice",
    "yacht": "boat, cruise, adrift",
    "yoga": "meditation, stretching, silent retreat",
}


def team_emblems(teams: Sequence[Team]) -> dict[str, str]:
    """Map each team's code to the name of its emblem's drawing.

    Emblems are assigned in the deck's order. Adding a team at the end therefore changes no other team's
    emblem, unless the new team asks for that one by name.
    """
    chosen = {team.code: team.emblem for team in teams if team.emblem in EMBLEMS}
    uses = Counter(chosen.values())
    for team in teams:
        if team.code not in chosen:
            free = (name for name in _suggested_emblems(team) if name in EMBLEMS and not uses[name])
            chosen[team.code] = next(free, "") or _rarest_sign(team, uses)
            uses[chosen[team.code]] += 1
    drawings, earlier = {}, Counter[str]()
    for code, name in chosen.items():
        drawings[code] = emblem_drawing(name, earlier[name])
        earlier[name] += 1
    return drawings


def emblem_drawing(name: str, nth: int = 0) -> str:
    """Name the drawing for one of EMBLEMS. The `nth` reuse of a sign varies its frame and studs."""
    if name in MASCOTS:
        return f"emblems/{name}"
    frame = _FRAMES[(SIGNS.index(name) + nth) % len(_FRAMES)]
    lap = nth // len(_FRAMES)  # its binary digits choose the studs, which makes 128 variants in all
    studs = (stud for bit, stud in enumerate(_STUDS) if lap & (1 << bit))
    return "+".join(f"badges/{part}" for part in (frame, name, *studs))


def _suggested_emblems(team: Team) -> list[str]:
    """List the emblem names that a team's names suggest: `moon_boot`, `moon` and `boot` for Moon Boots."""
    names = (fold(name).split() for name in (team.nickname, team.name))
    return [word.removesuffix("s") for words in names for word in ("_".join(words), *words)]


def _rarest_sign(team: Team, uses: Counter[str]) -> str:
    """Return the least used sign. Ties go by a hash of the code, so a team tends to keep its sign."""
    start = zlib.crc32(team.code.encode(errors="replace")) % len(SIGNS)
    return min(SIGNS[start:] + SIGNS[:start], key=uses.__getitem__)


def news_drawing(news: NewsCard, guess: bool) -> str:
    """Name the drawing of a card's subject or, if `guess`, of one that its text suggests; else ""."""
    subject = suggested_subject(news) if guess and news.subject not in SUBJECTS else news.subject
    return subject_drawing(subject) if subject in SUBJECTS else ""


def subject_drawing(subject: str) -> str:
    """The drawing for one of SUBJECTS."""
    theme = next(theme for theme, subjects in THEMES.items() if subject in subjects)
    return f"news_{theme}/{subject}"


def suggested_subject(news: NewsCard) -> str:
    """The subject of the longest cue in the title, or else in the story. Empty if neither has one."""
    cues = _cues()
    for text in (news.title, re.sub(r"\{\{[^{}]*\}\}", " ", news.text)):
        words = _words(text)
        for length in range(_LONGEST_CUE, 0, -1):
            for start in range(len(words) - length + 1):
                if subject := cues.get(words[start : start + length]):
                    return subject
    return ""


@cache
def _cues() -> dict[tuple[str, ...], str]:
    cues = {_words(subject): subject for subject in SUBJECTS}
    return cues | {_words(cue): subject for subject, more in _CUES.items() for cue in more.split(", ")}


def _words(text: str) -> tuple[str, ...]:
    """Split text into words without a final s, so that `boots` finds `boot`."""
    return tuple(word.removesuffix("s") for word in re.findall(r"[^\W_]+", fold(text)))
