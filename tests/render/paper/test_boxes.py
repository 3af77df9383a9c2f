"""The tuck box, the tray and the Field Box, cut out of their PDFs and folded."""

import math
from itertools import combinations, product
from pathlib import Path

import pytest

from support.cards import MM, pages, text
from support.folding import area, folded, lines, pieces, sides

CARDS = {"poker": (63.5, 88.9), "mini": (44.45, 63.5), "tarot": (69.85, 120.65), "90x130": (90, 130)}


def nets(name):
    found = pages(f"output/{name}.pdf")
    for page in found:
        for point, _ in lines(page):
            assert all(6 < at < side / MM - 6 for at, side in zip(point, page.get_size(), strict=True))
    return [piece for page in found for piece in pieces(page)]


def measures(net, walls):
    """The folded box's sides, shortest first. Where two of its `walls` meet, they are equally long."""
    panels = folded(*net)
    spans = [
        (min(axis), max(axis)) for axis in zip(*(point for panel in panels for point in panel), strict=True)
    ]
    corners = list(product(*spans))
    reached = [{c for c in corners if any(math.dist(c, point) < 0.03 for point in panel)} for panel in panels]
    whole = {frozenset(each) for each in reached if len(each) == 4}
    assert len(whole) == walls == sum(len(each) == 4 for each in reached)
    assert sum(len(one & other) == 2 for one, other in combinations(whole, 2)) == {6: 12, 5: 8}[walls]
    assert len(panels) - walls == {6: 7, 5: 4}[walls]  # tabs and flaps, of which none sticks out
    return sorted(most - least for least, most in spans)


def glued(back, front):
    """Two halves as one net: the long tab of the `front` goes behind the far side of the `back`."""
    joins = []
    for quarters in range(4):  # however they lie on their pages
        one, other = _turned(back, quarters), _turned(front, quarters)
        tab = min(other[0], key=lambda panel: min(panel)[0])
        (hinge,) = (
            other[1].intersection(sides(tab)) if len(other[1].intersection(sides(tab))) == 1 else [None]
        )
        right = max(x for panel in one[0] for x, _ in panel)
        edge = next((s for p in one[0] for s in sides(p) if min(s)[0] > right - 0.01), None)
        if hinge and edge and len(tab) == 4 and abs(math.dist(*hinge) - math.dist(*edge)) < 0.03:
            joins.append(_joined(one, other, tab, hinge, edge))
    return max(joins, key=lambda join: join[0])[1]


def _turned(net, quarters):
    def turn(point):
        return ((at := complex(*point) * 1j**quarters).real, at.imag)

    return [[*map(turn, panel)] for panel in net[0]], {(turn(start), turn(end)) for start, end in net[1]}


def _joined(one, other, tab, hinge, edge):
    def moved(point):
        at_the_seam = dict(zip(hinge, edge, strict=True))
        return at_the_seam.get(
            point, tuple(p + e - h for p, e, h in zip(point, edge[0], hinge[0], strict=True))
        )

    panels = [[*map(moved, panel)] for panel in other[0] if panel is not tab]
    return math.dist(*edge), (
        one[0] + panels,
        one[1] | {(moved(start), moved(end)) for start, end in other[1]},
    )


def boxes():
    found = nets("box")
    return found if len(found[0][0]) == 13 else [glued(*found[n : n + 2]) for n in range(0, len(found), 2)]


@pytest.mark.parametrize(
    ("size", "options", "stack", "number"),
    [
        ("poker", "", 220 * 0.3, 1),
        ("poker", "--paper a3 --stock 0.2mm", 220 * 0.2, 1),
        ("poker", "--paper a4 --only MIA,QB", 26 * 0.3, 1),
        ("mini", "--paper tabloid --stock 300gsm", 220 * 0.36, 1),
        ("tarot", "--paper legal --low-ink", 220 * 0.3, 1),
        ("poker", "--backs fold", 110 * 0.645, 2),
        ("90x130", "--paper a4", 220 * 0.3, 1),
    ],
)
def test_the_tuck_box_closes_round_its_cards(huddle, size, options, stack, number):
    huddle(f"print box --size {size} {options}")
    wanted = pytest.approx(sorted(side + 2 for side in (*CARDS[size], stack)), abs=0.1)
    assert [measures(net, 6) for net in boxes()] == [wanted] * number


def test_sleeves_get_room_each_way(huddle):
    said = huddle("print box --only QB --sleeves").out
    assert all(value in said for value in ("20 cards", "63.5 × 88.9", "0.30 mm", "sleeves"))
    assert [measures(net, 6) for net in boxes()] == [pytest.approx([12, 69, 94.4], abs=0.1)]


@pytest.mark.parametrize(("size", "paper"), [("poker", "letter"), ("mini", "a3"), ("90x130", "a4")])
def test_the_tray_has_a_well_for_each_pile(huddle, size, paper):
    huddle(f"print tray --size {size} --paper {paper}")
    wanted = pytest.approx([80 * 0.3, *(side + 2 for side in CARDS[size])], abs=0.1)
    assert [measures(net, 5) for net in nets("tray")] == [wanted] * 8
    assert "80 cards" in " ".join(map(text, pages("output/tray.pdf")))


@pytest.mark.parametrize("paper", ["letter", "a4", "legal", "a3", "tabloid"])
def test_each_matchup_gets_a_field_box_of_the_size_that_it_says(huddle, paper):
    huddle(f"print fieldbox --managers 5 --paper {paper}")
    first, _ = found = nets("fieldbox")
    wall, width, length = measures(first, 5)
    said = f"{width:.0f} × {length:.0f} mm inside, with walls of {wall:.0f} mm"
    assert said in text(pages("output/fieldbox.pdf")[0])
    assert all(max(map(area, panels)) > 140 * 185 for panels, _ in found)


def test_the_check_fails_for_a_wall_of_another_height(huddle):
    huddle("print fieldbox --managers 2")
    ((panels, folds),) = nets("fieldbox")
    top = max(y for panel in panels for _, y in panel)
    taller = [[(x, y + (y == top)) for x, y in panel] for panel in panels]
    with pytest.raises(AssertionError):
        measures((taller, folds), 5)


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("box --deck none", 1, "no cards"),
        ("tray --game huck", 1, "no tray"),
        ("fieldbox --game huck", 1, "no fieldbox"),
        ("box --stock thick", 2, "250gsm"),
        ("box --stock 30mm", 2, "2 mm"),
    ],
)
def test_what_cannot_be_made_is_refused(huddle, line, code, said):
    assert said in huddle(f"print {line}", code=code).err
    assert not Path("output").exists()
