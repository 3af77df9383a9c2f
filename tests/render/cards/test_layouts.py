import random
from pathlib import Path

import pytest

from support.cards import cards, inside, letters, mentions, pages, picture, text

MINE = str(Path("templates/layouts/mine.yaml"))


@pytest.fixture
def with_box(huddle, squad, write):
    """Print two players by a layout whose line 4 is the given box."""

    def run(box, code=1):
        write(MINE, f"extends: classic\nfaces:\n  player:\n    extra: {box}\n")
        return huddle("print players --deck", squad(2, "layout: mine"), code=code)

    return run


def test_a_decks_layout_overrides_ours_box_by_box(huddle, squad, write):
    changes = "faces: {player: {name_alone: {caps: true}, id: {hide: true}}}\ncolors: {frame: '#FF0000'}"
    write("templates/layouts/classic.yaml", f"extends: classic\n{changes}")
    huddle("print players --deck", squad(1))
    [page] = pages("output/players.pdf")
    assert "PLAYER 1" in text(page) and "TA-QB" not in text(page)
    assert picture(page).getpixel((39, 150)) == (255, 0, 0)


def test_greek_capitals_lose_their_accents(huddle, write):
    write(
        "d.yaml", "teams: [{code: AT, name: Αθήνα}]\nplayers: [{name: Al, team: AT, position: QB, stars: 3}]"
    )
    huddle("print players --deck d.yaml")
    assert "ΑΘΗΝΑ" in text(pages("output/players.pdf")[0])


@pytest.mark.parametrize("name", ["Vintage", "vintage.yaml"])
def test_a_layout_is_found_as_people_type_it(huddle, name):
    huddle("print players --only MIA-QB --layout vintage -o plain.pdf")
    huddle(f"print players --only MIA-QB --layout {name} -o typed.pdf")
    assert Path("typed.pdf").read_bytes() == Path("plain.pdf").read_bytes()


def test_a_box_may_hold_jinja(with_box):
    with_box('{text: "{{ name | upper }} x{{ stars * 2 }}", at: [10, 60, 160, 20]}', code=0)
    [page] = pages("output/players.pdf")
    assert [f"PLAYER {n} x6" in text(page, box) for n, box in enumerate(cards(page), 1)] == [True, True]


def test_a_deck_may_bring_drawings(with_box, write):
    write("templates/art/own.yaml", "dot: {size: [10, 10], circle: [5, 5, 5], fill: '#00FF00'}")
    with_box("{art: own/dot, at: [80, 80, 20, 20]}", code=0)
    assert picture(pages("output/players.pdf")[0]).getpixel((126, 108)) == (0, 255, 0)


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{text: A, sise: 9}", "sise|extra|size?"),
        ('{text: "{{ nmae }}"}', "TA-QB|nmae|name?"),
        ("{text: A, if: nmae}", "TA-QB|nmae"),
        ('{text: "{{ name | }}"}', "TA-QB"),
        ('{text: "{{ name.__class__ }}"}', "TA-QB"),
        ("{text: A, at: [170, 0, 20, 20]}", "extra|180|252"),
        ("{text: A, at: [1, 2, 3]}", "4 numbers"),
        ("{text: A, at: [1, 2, 0, 9]}", "Width|0.01"),
        ("{text: A, size: 3}", "size|5.5"),
        ("{text: A, pad: 90}", "pad|90"),
        ("{text: Too long, at: [9, 9, 9, 9]}", "TA-QB|Too long|5.5"),
        ("{text: A, art: news/out}", "extra|text|art"),
        ("{fill: gould}", "gould|gold?"),
        ("{path: M0 0A1 1 0 0 0 5 5}", "command A"),
        ("{path: L1 1}", "L1 1|with M"),
        ("{path: M0 0L1e9 1}", "1e9|within"),
        ("{art: news/otu}", "TA-QB|art/news.yaml|otu|out?"),
        ("{art: ../../x}", "../../x|FILE/NAME"),
        ("{picture: ../x.png}", "x.png|outside"),
        ("{stars: many}", "many|10"),
    ],
)
def test_a_bad_box_is_one_fault_on_its_line(with_box, box, said):
    [fault] = with_box(box).err.splitlines()
    assert fault.startswith(f"{MINE}:4: ") and mentions(fault, said)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("layout", "said"),
    [
        ("extends: clasic", "mine.yaml:1:|clasic|classic"),
        ("extends: other", "other.yaml:1:|itself"),
        ("colors: {a: b, b: a}", "mine.yaml:1:|itself"),
        ("colors:\n  a: mix(white, black)", "mine.yaml:2:|mix(white, black)"),
        ("faces: {news: {}}", "mine.yaml|`player`|TA-QB"),
        ('extends: classic\ncolors: {frame: "{{ name }}"}', "mine.yaml:2:|frame|Player 1"),
    ],
)
def test_a_bad_layout_is_named(huddle, squad, write, layout, said):
    write(MINE, layout)
    write("templates/layouts/other.yaml", "extends: mine")
    assert mentions(huddle("print players --layout mine --deck", squad(1), code=1).err, said)


def test_an_unknown_layout_names_the_decks_line(huddle, squad):
    error = huddle("print players --deck", squad(1, "layout: fancy"), code=1).err
    assert error.startswith("deck.yaml:3: ") and "fancy" in error


def test_a_drawing_cannot_grow_without_end(with_box, write):
    doubling = "".join(f"d{n}: {{shapes: [{{use: d{n + 1}}}, {{use: d{n + 1}}}]}}\n" for n in range(18))
    write("templates/art/own.yaml", doubling + "d18: {circle: [1, 1, 1], fill: gold}\nloop: {use: loop}")
    assert "2,000" in with_box("{art: own/d0}").err
    assert "itself" in with_box("{art: own/loop}").err


def test_a_layout_need_not_extend_ours(huddle, squad, write):
    write(MINE, 'faces: {player: {ground: {fill: gold}, name: {text: "{{ name }}"}}}')
    huddle("print players --layout mine --deck", squad(2))
    [page] = pages("output/players.pdf")
    assert [text(page, box) for box in cards(page)] == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    ("short", "plain"),
    [
        (
            "m1,1h3V5l1 1c1 0 2 1 2 2s2 1 2 2q3 0 3 3z",
            "M1 1 L4 1 L4 5 L5 6 C6 6 7 7 7 8 C7 9 9 9 9 10 C11 10 12 11 12 13 Z",
        ),
        ("M007 1. L.5.5 1e1-2", "M7 1 L0.5 0.5 L10 -2"),
    ],
)
def test_relative_and_short_path_commands_match_the_plain_ones(with_box, short, plain):
    def drawn(path):
        with_box(f'{{path: "{path}", fill: gold}}', code=0)
        return Path("output/players.pdf").read_bytes()

    assert drawn(short) == drawn(plain) != drawn("M1 1 L4 1 L4 5")


def without_the_refused(huddle, write, deck, boxes):
    """Print a card with these boxes, then without those refused by their line. Gives the others."""

    def run(boxes, code):
        write(MINE, "faces:\n  player:\n" + "".join(f"    b{n}: {box}\n" for n, box in enumerate(boxes)))
        return huddle("print players --single --layout mine --deck", deck, code=code)

    refused = {int(fault.split(":")[1]) - 3 for fault in run(boxes, 1).err.splitlines()}
    run([box for n, box in enumerate(boxes) if n not in refused], 0)
    return [n for n in range(len(boxes)) if n not in refused]


@pytest.mark.parametrize("seed", range(3))
def test_any_path_is_drawn_or_refused_by_its_line(huddle, squad, write, seed):
    dice, signs = random.Random(seed), [*"MmLlHhVvCcSsQqZzAe.-,", *(f" {n} {n}" for n in range(40))]
    paths = ["".join(dice.choices(signs, k=dice.randrange(9))) for _ in range(100)]
    boxes = [f'{{path: "M{path}", stroke: black}}' for path in paths]
    assert 5 < len(without_the_refused(huddle, write, squad(1), boxes)) < 95
    assert picture(pages("output/players.pdf")[0]).convert("L").getextrema()[0] < 128


@pytest.mark.parametrize("seed", range(8))
def test_text_is_whole_and_within_its_box_or_refused(huddle, squad, write, seed):
    dice, signs = random.Random(seed), ["i", "W", " ", "-", "\\n", "é", "e\u0301", "\u200b", "\\t"]
    cells = [
        (x, y, dice.randrange(5, 56), dice.randrange(5, 38)) for x in (0, 60, 120) for y in range(0, 252, 42)
    ]
    texts = [f"W{''.join(dice.choices(signs, k=dice.randrange(40)))}i" for _ in cells]
    boxes = [
        f'{{text: "{words}", at: {[*cell]}, size: 12, align: {dice.choice(["left", "center"])}}}'
        for words, cell in zip(texts, cells, strict=True)
    ]
    kept = without_the_refused(huddle, write, squad(1), boxes)
    shown = letters(pages("output/players.pdf")[0])
    assert kept
    for n in kept:
        x, y, width, height = cells[n]
        area = x + 9, 261 - y - height, x + 9 + width, 261 - y  # the page has 9 points of bleed
        within = [letter for letter, ink in shown if inside(ink, area, -1.5)]  # accents stand above capitals
        assert [within.count(letter) for letter in "Wi"] == [texts[n].count(letter) for letter in "Wi"]
