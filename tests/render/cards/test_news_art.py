"""News pictures, and the colour and sign that say whether a card is good for its holder."""

import math
from pathlib import Path

import openpyxl
import pytest
from PIL import ImageChops, ImageStat
from pypdfium2 import raw

from support.cards import crops, documented, mentions, pages

OURS = """
bus grandma laundry pancakes phone whistle lock pizza mower goose sushi newspaper leather_helmet slope
headset cassette banner referee signpost yacht boot wet_floor glasses stroller newspaper bee microphone lock
mirror gavel microphone yoga envelope ice_cream shopping_cart parking_meter lotion smartwatch door pants cat
map television pancakes bouquet money phone horse wave camouflage postcard popcorn bus jersey groceries
clipboard camera bread wardrobe first_aid phone swing yogurt blackboard dog telephone book chef laptop wave
book vending_machine name_tag thought goalposts lanyard ice owl twins yoga hot_dog masks thought socks kiss
clapper statue ladder water orange megaphone coin couch stadium blimp drum bicycle handshake lobster podium
"""


def apart(one, other):
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


def news(*entries):
    return "news:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries)


def test_each_of_our_stories_has_its_picture(fields):
    assert [name.split("/")[1] for name in fields("news", "art", "extends: default")] == OURS.split()


def test_every_subject_is_a_drawing_of_its_own(huddle, squad):
    subjects = documented("drawings")["subject"]
    huddle("print news --deck", squad(1, news(*(f"title: A, subject: {subject}" for subject in subjects))))
    assert len({crop.tobytes() for crop in crops("output/news.pdf", 10, 33, 88, 75)}) == len(subjects) > 30


@pytest.mark.parametrize(
    ("keys", "drawing"),
    [
        ("title: BIRTHDAYS!, text: The dog came.", "news_food/cake"),
        ('title: Oops, team: MIA, text: "{{ nickname }} dropped a hot dog."', "news_food/hot_dog"),
        ("title: Birthday, subject: owl", "news_animals/owl"),
        ('title: Category, team: MIA, text: "{{ nickname }}", no_stacks: true', "news/no_stacks"),
        ("title: Category, tokens: 1", "news/more_tokens"),
    ],
)
def test_a_named_subject_wins_then_the_title_then_the_story_then_the_effect(fields, keys, drawing):
    player = "players: [{name: A, team: MIA, position: K, stars: 1}]\n"
    assert fields("news", "art", player + news(keys)) == [drawing]


def test_a_subject_from_a_later_release_gives_way_to_the_title(huddle, squad):
    huddle("ledger new Ana Ben --deck", squad(12, news("title: Birthday, subject: owl", "title: Birthday")))
    ledger = Path("league.jsonl")
    assert b'"owl"' in ledger.read_bytes()
    Path("later.jsonl").write_bytes(ledger.read_bytes().replace(b'"owl"', b'"yak"'))
    huddle("print news --ledger later.jsonl")
    assert apart(*crops("output/news.pdf", 10, 33, 88, 75)) < 1


def test_a_deck_names_a_subject(huddle, squad):
    deck = squad(1, news("title: A, subject: Hot Dog", "title: Hot Dogs", "title: A"))
    assert [card.get("subject") for card in huddle("deck show --json", deck).json["news"]] == [
        "hot_dog", None, None,
    ]  # fmt: skip
    huddle("print news --deck", deck)
    named, guessed, plain = crops("output/news.pdf", 10, 33, 88, 75)
    assert apart(named, guessed) < 1 and apart(named, plain) > 20


def test_a_workbook_names_subjects_and_emblems(huddle):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Team", "Position", "Stars", "Emblem"])
    book.active.append(["Al", "Hill", "K", 1, "Moon boot"])
    sheet = book.create_sheet("News")
    sheet.append(["Title", "Subject"])
    sheet.append(["A", "Goose"])
    book.save("deck.xlsx")
    deck = huddle("deck show --json deck.xlsx").json
    assert (deck["teams"][0]["emblem"], deck["news"][0]["subject"]) == ("moon_boot", "goose")


def test_an_unknown_subject_gets_its_line_and_the_choices(huddle, squad):
    error = huddle("deck check", squad(1, news("title: Lunch, subject: piza")), code=1).err
    assert error.startswith("deck.yaml:4: ") and mentions(error, "Lunch|piza|pizza?|yacht")


def test_a_decks_own_news_drawings_are_not_replaced_by_a_guess(huddle, squad, write):
    write("templates/art/news.yaml", 'by_hand: {rect: [0, 0, 100, 100, 0], fill: "#FF00FF"}')
    huddle("print news --deck", squad(1, news("title: Pizza", "title: A, subject: pizza")))
    own, named = (crop.getpixel((4, 4)) for crop in crops("output/news.pdf", 54, 68, 4, 4))
    assert own == (255, 0, 255) != named


MOODS = {
    "slot: K, dice: 1": "good",
    "who: opponent, slot: K, dice: -1": "good",
    "who: opponent, pick: highest, injury: true": "good",
    "who: opponent, no_stacks: true": "good",
    "who: opponent, slot: K, dice: 1": "bad",
    "who: opponent, tokens: 1": "bad",
    "slot: K, out: true": "bad",
    "tokens: -1": "bad",
    "pick: choice, dice: 2, tokens: -1": "mixed",
}


def test_the_colour_is_for_the_holder(huddle, squad):
    huddle("print news --deck", squad(1, news(*(f"title: A, {effect}" for effect in MOODS))))
    bars = (crop.getpixel((1, 1)) for crop in crops("output/news.pdf", 8, 210, 2, 2))
    assert [("bad", "good", "mixed")[rgb.index(max(rgb))] for rgb in bars] == list(MOODS.values())


@pytest.mark.parametrize("ink", ["", "--low-ink"])
@pytest.mark.parametrize(("layout", "corner"), [("classic", (16, 220)), ("vintage", (152, 180))])
def test_the_mood_shows_in_grey(huddle, squad, layout, corner, ink):
    deck = squad(1, news(*(f"title: A, {effect}" for effect in MOODS)))
    huddle("print news -o full.pdf --deck", deck)
    huddle(f"print news --layout {layout} {ink} --deck", deck)
    signs = crops("output/news.pdf", *corner, 13, 13, like="full.pdf")
    for sign, mood in zip(signs, MOODS.values(), strict=True):
        assert apart(sign, signs[0]) < 10 if mood == "good" else apart(sign, signs[0]) > 60


@pytest.mark.parametrize("layout", ["classic", "vintage"])
def test_no_text_on_our_news_is_under_seven_and_a_half_points(huddle, layout):
    huddle(f"print news --layout {layout}")
    sizes, matrix = set(), raw.FS_MATRIX()
    for page in pages("output/news.pdf"):
        letters = page.get_textpage()
        for n in range(letters.count_chars()):
            if letters.get_text_range(n, 1).strip():
                raw.FPDFText_GetMatrix(letters, n, matrix)
                sizes.add(raw.FPDFText_GetFontSize(letters, n) * math.hypot(matrix.c, matrix.d))
    assert 7.5 <= min(sizes) < 12
