"""Shaped scripts, the machine's fonts and emoji."""

import shutil
from pathlib import Path

import pytest
import reportlab

from huddle.render.pdf import shaping
from huddle.render.pdf.characters import RTL_MARK, printable, reads_backwards
from huddle.render.pdf.fonts import Fonts
from support.cards import cards, inside, letters, mentions, pages, picture, text

WITH_KHMER = Path(reportlab.__file__).parent / "fonts" / "hb-test.ttf"


def needs(words):
    if not all(shaping.font_with(letter, 400) for letter in words if letter.isalpha()):
        pytest.skip(f"this machine has no font for {words}")


def set_as(line):
    needs(line)
    return Fonts()["text"].shaped(line)


def player(name):
    return f'  - {{name: "{name}", team: X, position: K, stars: 1}}\n'


@pytest.mark.parametrize("name", ["דוד", "محمد", "سلام", "प्रिया", "คริส", "Ana דוד"])
def test_a_name_prints_in_its_card_and_can_be_copied(huddle, squad, name):
    needs(name)
    assert huddle("print players --deck", squad(0, player(name))).err == ""
    [page] = pages("output/players.pdf")
    assert all(word in page.get_textpage().get_text_range() for word in name.split())
    drawn = [box for letter, box in letters(page) if not letter.isascii()]
    assert all(inside(box, cards(page)[0], 9) for box in drawn)
    assert picture(page, 4, drawn[0]).convert("L").getextrema()[0] < 80


def test_arabic_letters_join():
    last, middle, first = (cluster.glyphs for cluster in set_as("ممم"))
    assert len({first, middle, last, set_as("م")[0].glyphs}) == 4


def test_a_persian_half_space_keeps_letters_apart():
    assert set_as(printable("م\u200cم"))[0].glyphs == set_as("م")[0].glyphs


def test_a_devanagari_vowel_goes_before_its_consonant():
    [syllable], [consonant] = set_as("कि"), set_as("क")
    assert [glyph for glyph, _, _ in syllable.glyphs].index(consonant.glyphs[0][0]) == 1


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("אבג דה", "הד גבא"),
        ("אב 12 גד", "דג 12 בא"),
        (RTL_MARK + "–1 אב +2", "+2 בא –1"),
        (RTL_MARK + "QB אב", "בא QB"),
        ("אב 12, גד and Ana", "בא 12, דג and Ana"),
        ("Dr אב גד Jr", "Dr דג בא Jr"),
    ],
)
def test_the_order_of_mixed_lines(line, from_the_left):
    assert "".join(cluster.text for cluster in set_as(line)) == from_the_left


def test_brackets_are_mirrored():
    assert set_as("אב (גד)")[0].glyphs == set_as("(")[0].glyphs


def test_most_letters_decide_a_cards_direction():
    assert reads_backwards("FLEX שלך") and not reads_backwards("חיפה wins at home")


def test_a_hebrew_headline_starts_at_the_right(huddle, squad):
    needs("גשם")
    huddle("print news --layout vintage --deck", squad(1, "news: [{title: גשם}]"))
    page = pages("output/news.pdf")[0]
    left, _, right, _ = cards(page)[0]
    assert min(box[0] for letter, box in letters(page) if letter in "גשם") > (left + right) / 2


def test_managers_names_are_shaped_on_paper(huddle):
    needs("محمد דוד प्रिया")
    assert huddle("print schedule --managers محمد,דוד,प्रिया").err == ""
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


def test_invisible_parts_of_an_emoji_measure_nothing(monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    face = Fonts()["text"]
    assert face.width("Ana❤️👍🏽") == pytest.approx(face.width("Ana"), abs=0.002)


def test_a_name_of_emoji_alone_keeps_its_place_in_a_sentence(monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    face = Fonts(names=("🐻", "Ana 🐻", "Ben"))["text"]
    assert face.without_lacking("🐻 beat Ana 🐻, and Ben 🎲") == "Bear Face beat Ana, and Ben"
    assert face.without_lacking("ANA 🐻 V 🐻") == "ANA V BEAR FACE"


def test_an_emoji_on_a_card_is_a_warning_that_names_it(huddle, squad, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    warning = huddle("print players --deck", squad(0, player("Ana 🏈"))).err
    assert mentions(warning, "deck.yaml:2: |X-K|🏈|American Football")
