"""Which drawing a News card shows: the subject that it names, or one that its words suggest."""

import re
from functools import cache

from huddle.games.huddle.deck.artwork import SUBJECTS, THEMES
from huddle.games.huddle.deck.cards import NewsCard
from huddle.games.huddle.deck.effects import headline
from huddle.names import fold

_LONGEST_CUE = 3  # in words

# What suggests a subject, besides its own name. The default deck names no subjects, because ledgers hold
# copies of it that must stay equal to it, so the headlines that need a cue of their own are here too.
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


def news_drawing(news: NewsCard, guess: bool = True) -> str:
    """The drawing of its subject, or for a card without one, of its effect."""
    subject = news.subject if news.subject in SUBJECTS else suggested_subject(news) if guess else ""
    return subject_drawing(subject) if subject else f"news/{headline(news)[0]}"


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
    """Without a plural's s, so that `boots` finds `boot`."""
    return tuple(word.removesuffix("s") for word in re.findall(r"[^\W_]+", fold(text)))
