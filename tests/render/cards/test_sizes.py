"""Card sizes, papers, and the other ways of laying cards on pages."""

from pathlib import Path

import pytest
from pypdf import PdfReader
from pypdfium2 import raw

from support.cards import MM, inside, letters, pages, picture, text
from support.paper import read

SIZES = {
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "60x90": (60, 90),
    "6,5×9cm": (65, 90),
    "2.5x3.5in": (63.5, 88.9),
}
PAPERS = {"legal": (215.9, 355.6), "a3": (297, 420), "tabloid": (279.4, 431.8)}


def cut(page, size, bleed=0):
    """The cut edges of each card: its border is a filled path of this size."""
    bounds = (path.get_bounds() for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1))
    trimmed = ((x + bleed, y + bleed, right - bleed, top - bleed) for x, y, right, top in bounds)
    return [
        b
        for b in trimmed
        if sorted(((b[2] - b[0]) / MM, (b[3] - b[1]) / MM)) == pytest.approx(size, abs=0.02)
    ]


@pytest.mark.parametrize("layout", ["classic", "vintage"])
@pytest.mark.parametrize("size", SIZES)
def test_cards_have_the_size_asked_for_and_keep_their_words_inside(huddle, size, layout):
    huddle(f"print cards --size {size} --layout {layout} --only MIA-QB,MIA-DST,T01,P02")
    (page,) = pages("output/cards.pdf")
    assert len(found := cut(page, SIZES[size])) == 4
    assert all(any(inside(ink, card, 2 * MM) for card in found) for _, ink in letters(page))


@pytest.mark.parametrize(("paper", "most"), [("legal", 10), ("a3", 18), ("tabloid", 18)])
def test_larger_papers_hold_more_cards(huddle, paper, most):
    assert f"{most} to a sheet" in huddle(f"print players --only QB --paper {paper}").out
    page = pages("output/players.pdf")[0]
    assert [side / MM for side in page.get_size()] == pytest.approx(PAPERS[paper], abs=0.2)
    assert len(found := cut(page, (63.5, 88.9))) == most
    assert all(inside(card, (0, 0, *page.get_size()), 18) for card in found)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_rulers_are_true_on_every_paper(huddle, paper):
    huddle(f"print kit --game huck --paper {paper}")
    (cover,) = read("output/cover.pdf")
    marks = sorted(word.x for word in cover.all(r"[1-7]") if word.y > cover.all("8 cm")[0].top)
    assert marks[-1] - marks[0] == pytest.approx(60 * MM, abs=1)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("size", "paper"), [("mini", "a4"), ("tarot", "legal"), ("60x90", "a3")])
def test_separate_backs_lie_behind_their_fronts(huddle, size, paper, flip):
    how = f"--size {size} --paper {paper} --backs separate --flip {flip}"
    huddle(f"print players --only MIA-QB,MIA-K,CHI-TE {how}")
    (front,), (back,) = pages("output/players.pdf"), pages("output/players-backs.pdf")
    assert "Front 1 of 1" in text(front) and "Back 1 of 1" in text(back)
    (width, height), behind = back.get_size(), []
    for x, y, right, top in cut(front, SIZES[size]):
        turned = (
            (width - right, y, width - x, top) if flip == "long" else (x, height - top, right, height - y)
        )
        assert any(turned == pytest.approx(card, abs=0.05) for card in cut(back, SIZES[size], 2 * MM))
        behind.append(("MIA-QB" in text(front, (x, y, right, top)), "QUARTERBACK" in text(back, turned)))
    assert sorted(behind) == [(False, False), (False, False), (True, True)]


def test_single_cards_have_a_trim_box_and_colour_to_the_edge_of_the_bleed(huddle):
    huddle("print cards --only MIA-QB,T01 --size bridge --single --backs duplex")
    sheets = PdfReader("output/cards.pdf").pages
    boxes = [(list(page.trimbox), list(page["/BleedBox"])) for page in sheets]
    assert boxes == [([9, 9, 171, 261], [0, 0, 180, 270])] * 4
    found = pages("output/cards.pdf")
    assert all(w in text(p) for p, w in zip(found, ("MIA-QB", "QUARTERBACK", "T01", "HUDDLE"), strict=True))
    assert all(max(picture(page).getpixel(at)) < 80 for page in found for at in ((0, 0), (179, 269)))


@pytest.mark.parametrize("size", ["poker", "tarot", "mini", "40x80"])
def test_the_rows_of_a_table_stay_on_their_stripes(huddle, size):
    huddle(f"print cards --game huck --single --size {size}")
    page = next(page for page in read("output/cards.pdf") if page.all("SPACES"))
    rows = [(page.one(str(spaces)).y - 9) / (page.size[1] - 18) * 252 for spaces in range(3, 11)]
    assert rows == pytest.approx([70 + 18.5 * (row + 0.5) for row in range(8)], abs=1)


@pytest.mark.parametrize(("size", "paper"), [("mini", "a4"), ("tarot", "letter"), ("bridge", "tabloid")])
def test_a_board_has_a_spot_that_fits_each_card(huddle, size, paper):
    huddle(f"print boards --managers 2 --size {size} --paper {paper}")
    shapes = [
        (right - x, end - y) for page in read("output/boards.pdf") for x, y, right, end in page.shapes()
    ]
    spare = [[side / MM - card for side, card in zip(shape, SIZES[size], strict=True)] for shape in shapes]
    assert sum(min(room) >= 0 and max(room) < 4 for room in spare) >= 2 * 9


def test_changed_cards_must_match_the_size_of_the_last_print(huddle):
    huddle("print players --only MIA --size mini")
    huddle("print players --only MIA --size mini --changed")
    assert not Path("output/players-changed.pdf").exists()
    assert "--size mini" in huddle("print players --only MIA --changed", code=1).err


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--size huge", "tarot"),
        ("--size 90x60", "upright"),
        ("--size 2.5x3.5", "2.5x3.5in"),
        ("--size 0x0", "past the limit"),
        ("--size 40x120", "too narrow"),
        ("--single --backs fold", "--backs duplex"),
        ("--single --backs duplex --back-offset 1,1", "print shop"),
    ],
)
def test_what_cannot_be_printed_is_wrong_usage(huddle, options, said):
    assert said in huddle(f"print cards {options}", code=2).err
    assert not Path("output").exists()


def test_a_layout_says_what_differs_on_a_small_card(huddle, write):
    own = "extends: classic\nfaces: {player: {tag: {text: Spring league, at: [20, 120, 140, 14]}}}\n"
    write("templates/layouts/own.yaml", own + "small: {player: {tag: {text: Spring}}}")
    deck = write("deck.yaml", "{extends: default, layout: own}")
    for size, tag in (("bridge", "Spring league"), ("mini", "Spring")):
        huddle(f"print players --only MIA-QB --single --size {size} --deck", deck)
        shown = text(pages("output/players.pdf")[0])
        assert "Spring" in shown
        assert ("Spring league" in shown) == (tag == "Spring league")


def test_a_face_that_a_layout_changes_is_not_rearranged_under_it(huddle, write):
    write("templates/layouts/own.yaml", "extends: classic\nfaces: {player: {id: {hide: true}}}")
    deck = write("deck.yaml", "{extends: default, layout: own}")

    def heights(options):
        huddle(f"print cards --only MIA-QB,T01 --single {options}")
        found = zip(read("output/cards.pdf"), ("Rex Calloway", "Missed the Bus"), strict=True)
        return [(page.one(word).y - 9) / (page.size[1] - 18) * 252 for page, word in found]

    poker, ours, own = map(heights, ("", "--size mini", f"--size mini --deck {deck}"))
    assert ours[0] < poker[0] - 5
    assert own == pytest.approx([poker[0], ours[1]], abs=1)
