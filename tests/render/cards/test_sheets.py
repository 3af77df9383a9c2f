from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat
from pytest import approx

from support.cards import MM, cards, letters, pages, picture, text

PAPERS = {"letter": (612, 792), "a4": (595, 842)}
BACKS = {
    "TA-QB": "QUARTERBACK",
    "TA-RB": "RUNNING BACK",
    "TA-DST": "DEFENSE",
    "T01": "TEAM NEWS",
    "P01": "PLAYER NEWS",
}


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_poker_cards_touch_in_the_middle_of_the_page(huddle, squad, paper):
    huddle(f"print players --deck {squad(9)} --paper {paper}")
    [page] = pages("output/players.pdf")
    width, height = PAPERS[paper]
    assert page.get_size() == (width, height)
    left, top = width / 2 - 1.5 * 63.5 * MM, height / 2 + 1.5 * 88.9 * MM
    corners = [(left + n % 3 * 63.5 * MM, top - n // 3 * 88.9 * MM) for n in range(9)]
    assert cards(page) == [approx((x, y - 88.9 * MM, x + 63.5 * MM, y), abs=0.01) for x, y in corners]


def test_marks_are_in_the_margins_but_for_small_crosses(huddle, squad):
    huddle(f"print players --deck {squad(9)}")
    [page] = pages("output/players.pdf")
    marked = picture(page, 4)
    page.remove_obj(list(page.get_objects(max_depth=1))[-1])
    marks = ImageChops.difference(marked, picture(page, 4)).convert("L")

    def area(left, top, right, bottom):
        return left * 4, top * 4, right * 4, bottom * 4

    xs, ys = range(36, 577, 180), range(18, 775, 252)
    in_margins = [area(x - 1, y, x + 1, y + 10) for x in xs for y in (4, 778)]
    in_margins += [area(x, y - 1, x + 10, y + 1) for y in ys for x in (22, 580)]
    crosses = [area(x - 3, y - 3, x + 3, y + 3) for x in xs for y in ys]
    assert all(marks.crop(box).getbbox() for box in in_margins + crosses)
    for box in crosses:
        marks.paste(0, box)
    assert marks.crop(area(36, 18, 576, 774)).getbbox() is None


def test_the_tenth_back_is_top_right(huddle, squad):
    huddle(f"print players --deck {squad(10)} --backs duplex")
    _, _, front, back = pages("output/players.pdf")
    assert cards(front) == [approx((36, 522, 216, 774))]
    assert cards(back) == [approx((396, 522, 576, 774), abs=0.02)]
    assert "TIGHT END" in text(back)


def upright(page, box, word):
    """The direction in which `word` on the card at `box` is the right way up."""
    found = [item for item in letters(page) if box[0] < item[1][0] < box[2] and box[1] < item[1][1] < box[3]]
    start = "".join(letter for letter, _ in found).index(word)
    (x1, y1, *_), (x2, y2, *_) = found[start][1], found[start + len(word) - 1][1]
    return (0, 1 if x2 > x1 else -1) if abs(x2 - x1) > abs(y2 - y1) else (-1 if y2 > y1 else 1, 0)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", ["", "--bleed"])
@pytest.mark.parametrize("mode", ["duplex", "duplex --flip short", "fold"])
def test_each_back_is_behind_its_front_and_the_same_way_up(huddle, squad, paper, bleed, mode):
    news = "news:\n  - {id: T01, team: TA, dice: 1, title: A}\n  - {id: P01, slot: K, dice: 1, title: B}\n"
    huddle(
        f"print cards --deck {squad(6, news)} --only {','.join(BACKS)} --paper {paper} --backs {mode} {bleed}"
    )
    printed, (width, height) = pages("output/cards.pdf"), PAPERS[paper]
    fronts = [(page, box) for page in printed for box in cards(page) if "HUDDLE" not in text(page, box)]
    backs = [(page, box) for page in printed for box in cards(page) if "HUDDLE" in text(page, box)]
    for (card, pile), (front, box), (back, behind) in zip(BACKS.items(), fronts, backs, strict=True):
        left, bottom, right, top = box
        x, y = upright(front, box, card)
        assert printed.index(back) == printed.index(front) + (mode != "fold")
        assert set(pile.split()) <= set(text(back, behind).split())
        if "short" in mode:
            assert behind == approx((left, height - top, right, height - bottom), abs=0.03)
            assert upright(back, behind, "HUDDLE") == (x, -y)
        else:
            assert behind == approx((width - right, bottom, width - left, top), abs=0.03)
            assert upright(back, behind, "HUDDLE") == (-x, y)


@pytest.mark.parametrize(("typed", "right", "up"), [("3", 3, 0), ("-1.5,3mm", -1.5, 3)])
def test_an_offset_moves_only_the_backs(huddle, squad, typed, right, up):
    huddle(f"print players --deck {squad(4)} --backs duplex -o plain.pdf")
    huddle(f"print players --deck deck.yaml --backs duplex --back-offset {typed} -o moved.pdf")
    (front, back), (moved_front, moved_back) = pages("plain.pdf"), pages("moved.pdf")
    assert picture(front).tobytes() == picture(moved_front).tobytes()
    for before, after in zip(cards(back), cards(moved_back), strict=True):
        assert [(b - a) / MM for a, b in zip(before, after, strict=True)] == approx([right, up] * 2, abs=0.01)


@pytest.mark.parametrize("typed", ["x", "1,2,3", "11,0", "nan,0", "1,"])
def test_a_bad_offset_is_refused(huddle, typed):
    assert "as 1.5,-2" in huddle(f"print players --backs duplex --back-offset {typed}", code=2).err


def test_an_offset_needs_backs(huddle):
    assert "--backs duplex" in huddle("print players --back-offset 1,1", code=2).err


def test_backs_bleed_outwards_so_that_drift_shows_no_white(huddle, squad):
    huddle(f"print players --deck {squad(4)} --backs duplex")
    back = pages("output/players.pdf")[1]
    for left, bottom, right, top in cards(back):
        assert max(picture(back, 1, (left - 5, bottom - 5, right + 5, top + 5)).getpixel((0, 0))) < 60


@pytest.mark.parametrize(
    ("options", "holds"),
    [("--bleed", 6), ("--bleed --paper a4", 8), ("--backs fold", 4), ("--backs fold --bleed", 3)],
)
def test_the_reply_says_how_many_a_sheet_holds(huddle, squad, options, holds):
    assert f"{holds} to a sheet" in huddle(f"print players --deck {squad(9)} {options}").out
    assert text(pages("output/players.pdf")[0]).count("Player") == holds


def test_bleed_carries_the_colour_an_eighth_of_an_inch_past_the_cut(huddle, squad):
    huddle(f"print players --deck {squad(1)} --bleed")
    [page] = pages("output/players.pdf")
    [(left, bottom, _, _)] = cards(page)
    row = picture(page, 1, (left - 10, bottom + 50, left, bottom + 51)).convert("L").tobytes()
    assert [level < 60 for level in row] == [False] + [True] * 9


@pytest.mark.parametrize("layout", ["classic", "vintage"])
def test_low_ink_keeps_the_words_and_saves_ink(huddle, layout):
    line = f"print cards --only MIA,P01,P02 --backs duplex --layout {layout}"
    huddle(f"{line} -o full.pdf")
    huddle(f"{line} --low-ink -o low.pdf")
    for full, low in zip(pages("full.pdf"), pages("low.pdf"), strict=True):
        ink = [255 - ImageStat.Stat(picture(page, 0.5).convert("L")).mean[0] for page in (full, low)]
        assert ink[1] < ink[0] * (0.3 if layout == "classic" else 0.65)
        assert text(low) == text(full)


def test_the_same_input_gives_the_same_bytes_with_every_font_embedded(huddle):
    huddle("print cards --only MIA -o a.pdf")
    huddle("print news --only P01 -o between.pdf")
    huddle("print cards --only MIA -o b.pdf")
    data = Path("a.pdf").read_bytes()
    assert data == Path("b.pdf").read_bytes()
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
    assert b"/PrintScaling /None" in data


def test_the_calibration_scales_read_the_offset_that_is_needed(huddle):
    """A back that prints 2 mm left and 3 mm up shows the front's cross at +2 and -3."""
    huddle("print calibration --back-offset -2,3")
    front, back = pages("output/calibration.pdf")
    assert max(picture(front, 4, (305.75, 450, 306.25, 451)).getpixel((0, 0))) < 60
    zeros = [((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for letter, box in letters(back) if letter == "0"]
    across = [x for x, y in zeros if 500 < y < 520]
    up = [y for x, y in zeros if 395 < x < 420 and 350 < y < 450]
    assert (306 - sorted(across)[1]) / MM == approx(2, abs=0.1)
    assert (396 - sorted(up)[1]) / MM == approx(-3, abs=0.1)


def test_the_calibration_rulers_are_true(huddle):
    huddle("print calibration")
    front = pages("output/calibration.pdf")[0]
    for y, length in ((396 - 190, 150 * MM), (396 - 260, 6 * 72)):
        left, _, right, _ = ImageChops.invert(picture(front, 4, (0, y, 612, y + 3))).getbbox()
        assert (right - left) / 4 == approx(length, abs=1)
