"""Shaped scripts, the machine's fonts and emoji."""

import json
import re
import shutil
from pathlib import Path

import pytest
import reportlab
from PIL import ImageOps

from huddle import api
from support.cards import cards, inside, letters, mentions, pages, picture, text

WITH_KHMER = Path(reportlab.__file__).parent / "fonts" / "hb-test.ttf"


@pytest.fixture
def shaped(huddle, capsys):
    """Run a command that must succeed quietly. The test is skipped if this machine lacks the fonts."""

    def shaped(line, *more):
        code, said = api.run(*line.split(), *more), capsys.readouterr().err
        if "No font has" in said:
            pytest.skip(said)
        assert (code, said) == (0, "")

    return shaped


@pytest.fixture
def set_as(shaped, squad, write):
    """A page for each text, with nothing else on it."""

    def set_as(*texts, align="center"):
        box = {"text": "{{ text }}", "at": [10, 10, 160, 80], "size": 14, "align": align}
        write("templates/layouts/bare.yaml", json.dumps({"faces": {"news": {"it": box}}}))
        news = [{"title": f"Card {number}", "text": words} for number, words in enumerate(texts)]
        deck = squad(1, f"news: {json.dumps(news, ensure_ascii=False)}")
        shaped("print news --single --layout bare --deck", deck)
        return pages("output/news.pdf")

    return set_as


def ink(page):
    """The smallest picture that holds all the text, in white on black."""
    image = ImageOps.invert(picture(page, 4).convert("L")).point(lambda level: 255 * (level > 128))
    return image.crop(image.getbbox())


def has_a_gap(image):
    return not all(image.getprojection()[0])


def player(name):
    return f'  - {{name: "{name}", team: X, position: K, stars: 1}}\n'


@pytest.mark.parametrize("name", ["דוד", "محمد", "سلام", "प्रिया", "คริส", "Ana דוד"])
def test_a_name_prints_in_its_card_and_can_be_copied(shaped, squad, name):
    shaped("print players --deck", squad(0, player(name)))
    [page] = pages("output/players.pdf")
    assert all(word in page.get_textpage().get_text_range() for word in name.split())
    drawn = [box for letter, box in letters(page) if not letter.isascii()]
    assert all(inside(box, cards(page)[0], 9) for box in drawn)
    assert picture(page, 4, drawn[0]).convert("L").getextrema()[0] < 80


def test_arabic_letters_join_unless_a_persian_half_space_parts_them(set_as):
    alone, joined, parted = map(ink, set_as("ب", "بب", "ب\u200cب"))
    assert not has_a_gap(joined) and joined.width < 2 * alone.width
    assert has_a_gap(parted) and parted.width > 2 * alone.width


def test_a_devanagari_vowel_goes_before_its_consonant(set_as):
    """So the syllable ends as the consonant does. Their feet are compared, since the vowel reaches over."""
    syllable, consonant = map(ink, set_as("कि", "क", align="right"))
    feet = [
        each.crop((each.width - consonant.width + 4, each.height - 20, each.width, each.height))
        for each in (syllable, consonant)
    ]
    assert syllable.width > consonant.width and feet[0].tobytes() == feet[1].tobytes()


def test_the_order_of_mixed_lines(set_as):
    from_the_left = {
        "אבג דה": "הד גבא",
        "אב 12 גד": "דג 12 בא",
        "–1 אב +2": "+2 בא –1",
        "QB אב": "בא QB",  # capitals do not decide the direction
        "אב 12, גד and Ana": "בא 12, דג and Ana",
        "Doctor אב גד Jr": "Doctor דג בא Jr",
    }
    for page, wanted in zip(set_as(*from_the_left), from_the_left.values(), strict=True):
        in_order = sorted(letters(page), key=lambda letter: letter[1][0])
        assert "".join(letter for letter, _ in in_order) == wanted.replace(" ", "")


def test_brackets_are_mirrored(set_as):
    """The one at the left end bulges to the left, so its first column of ink is short of its top."""
    [line] = map(ink, set_as("אב (גד)"))
    _, top, _, bottom = line.crop((0, 0, 1, line.height)).getbbox()
    assert line.height / 8 < top < bottom < line.height * 7 / 8


def test_a_hebrew_headline_starts_at_the_right(shaped, squad):
    shaped("print news --layout vintage --deck", squad(1, "news: [{title: גשם}]"))
    page = pages("output/news.pdf")[0]
    left, _, right, _ = cards(page)[0]
    assert min(box[0] for letter, box in letters(page) if letter in "גשם") > (left + right) / 2


def test_managers_names_are_shaped_on_paper(shaped):
    shaped("print schedule --managers محمد,דוד,प्रिया")
    copied = pages("output/schedule.pdf")[0].get_textpage().get_text_range()
    assert all(name in copied for name in ("محمد", "דוד", "प्रिया"))


def test_a_missing_character_is_found_among_the_machines_fonts(huddle, squad, monkeypatch):
    Path("fonts/more").mkdir(parents=True)
    monkeypatch.setenv("HUDDLE_FONTS", str(Path("fonts/more").resolve()))
    deck = squad(0, player("AនB"))
    assert "U+1793" in huddle("print players --deck", deck, code=1).err
    shutil.copy(WITH_KHMER, "fonts/own.TTF")
    Path("fonts/broken.ttf").write_bytes(WITH_KHMER.read_bytes()[:200])
    Path("fonts/empty.otf").touch()
    monkeypatch.setenv("HUDDLE_FONTS", str(Path("fonts").resolve()))
    huddle("print players --deck", deck)
    assert "AនB" in text(pages("output/players.pdf")[0])


@pytest.mark.parametrize("what", ["schedule", "scoresheets"])
def test_an_emoji_that_no_font_has_is_left_out_with_a_warning(huddle, monkeypatch, what):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    run = huddle(f"print {what} --managers", "Ana 🏈,🐻,Cho 👍🏽 🇫🇷,Dev 👨\u200d👩\u200d👧")
    assert "American Football" in run.err and "left out" in run.err
    printed = " ".join(text(page) for page in pages(f"output/{what}.pdf")).lower()
    assert all(name in printed for name in ("ana", "bear face", "cho", "dev"))


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_no_emoji_in_a_name_blocks_a_kit(huddle, monkeypatch, game):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    huddle(f"ledger new --game {game}", "Ana 🏈", "Ana 🐻", "Cho ‼️⁉️ℹ️1️⃣🫨", "😂🤣😅😆" * 9)
    assert "left out" in huddle("print kit --ledger league.jsonl").err
    [schedule] = Path("output").rglob("*schedule.pdf")
    printed = " ".join(text(pages(schedule)[0]).lower().split())
    assert all(name in printed for name in ("ana american football", "ana bear face", "cho", "face with"))


@pytest.mark.parametrize("what", ["week", "recap"])
def test_nor_a_page_from_the_ledger(huddle, monkeypatch, what):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    huddle("ledger new", "Ana ❤️", "🐻")
    for line in ("draft 🐻 MIA-QB=3", "start", "score Ana=9 🐻=8")[: 2 if what == "week" else 3]:
        huddle(f"ledger {line}")
    huddle(f"print {what} -o page.pdf")
    printed = text(pages("page.pdf")[0]).lower()
    assert "ana" in printed and "bear face" in printed


def test_invisible_parts_of_an_emoji_measure_nothing(huddle, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    for number, name in enumerate(("Ana", "Ana❤️👍🏽")):
        huddle(f"print schedule -o {number}.pdf --managers {name},Ben")
    assert letters(pages("0.pdf")[0]) == letters(pages("1.pdf")[0])


def test_a_name_of_emoji_alone_keeps_its_place_in_a_sentence(huddle, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    huddle("ledger new --game huck", "🐻", "Ana 🐻", "Ben 🎲")
    huddle("print kit --ledger league.jsonl")
    names = re.search(r"For (.*?), (.*?) and (\w+)", text(pages("output/cover.pdf")[0]))
    assert names.groups() == ("Bear Face", "Ana", "Ben")


def test_an_emoji_on_a_card_is_a_warning_that_names_it(huddle, squad, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    warning = huddle("print players --deck", squad(0, player("Ana 🏈"))).err
    assert mentions(warning, "deck.yaml:2: |X-K|🏈|American Football")
