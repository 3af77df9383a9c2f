"""What holds for every piece of paper."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageOps, ImageStat

from support.paper import AWKWARD, SIZES, text_of

PIECES = ["scoresheets", "schedule", "boards", "tokens", "labels", "auction", "robot", "aids", "rulebook"]
PRINTABLE = 18  # a quarter of an inch
LONG = ["W" * 40, "Maximiliana Wolfeschlegelstein-Hausenber", "M" * 40, "Ana", "Ben", "Cho"]


def assert_tidy(page):
    """Ink stays off the edges and reaches the foot of the page, and no text lies over other text."""
    width, height = page.size
    left, top, right, bottom = ImageOps.invert(page.picture()).getbbox()
    assert min(left, top, width - right, height - bottom) >= PRINTABLE
    body = [shape[3] for shape in page.shapes()] + [
        word.bottom for word in page.words if word.y < height - 45
    ]
    assert max(body) > 0.75 * height
    for one, other in combinations(page.words, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        assert min(across, down) < 1, (one, other)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("piece", PIECES)
def test_pages_are_the_papers_size_and_tidy(printed, piece, paper):
    for page in printed(f"{piece} --paper {paper} --managers 5")[:4]:
        assert sorted(page.size) == list(SIZES[paper])
        assert_tidy(page)


@pytest.mark.parametrize(
    ("managers", "length"),
    [(2, "--weeks 1"), (3, "--first-to 3 --paper a4"), (4, "--weeks 6 --paper a4"), (6, "--weeks 11")],
)
@pytest.mark.parametrize("piece", ["scoresheets", "schedule", "boards"])
def test_the_longest_names_are_whole_and_stay_in_their_place(printed, piece, managers, length):
    pages = printed(f"{piece} {length} --league {'L' * 40}", names=LONG[:managers])
    letters = "".join(word.text for page in pages for word in page.words).replace(" ", "")
    for name in LONG[:managers]:
        assert name.replace(" ", "") in letters
    for page in (pages[0], pages[-1]):
        assert_tidy(page)


@pytest.mark.parametrize("piece", ["scoresheets", "schedule", "boards"])
def test_names_stay_text(printed, piece):
    text = text_of(printed(piece, "--league", "**{% x %}**", names=AWKWARD))
    assert [name for name in [*AWKWARD, "**{% x %}**"] if name not in text] == []


@pytest.mark.parametrize("piece", PIECES)
def test_low_ink_keeps_the_words_and_saves_ink(printed, piece):
    usual, sparing = (printed(f"{piece} --managers 2 {option}")[0] for option in ("", "--low-ink"))
    assert [word.text for word in sparing.words] == [word.text for word in usual.words]
    full, low = (255 - ImageStat.Stat(page.picture()).mean[0] for page in (usual, sparing))
    assert low < 0.7 * full


@pytest.mark.parametrize("piece", PIECES)
def test_fonts_are_embedded_and_the_bytes_repeat(huddle, piece):
    for name in ("one.pdf", "two.pdf"):
        huddle(f"print {piece} --managers Łukasz,Zoë --backs duplex --only MIA-QB -o {name}")
    data = Path("one.pdf").read_bytes()
    assert data == Path("two.pdf").read_bytes()
    assert len(re.findall(rb"/BaseFont", data)) == len(re.findall(rb"/FontFile2", data)) > 0
