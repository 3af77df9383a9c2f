import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huddle.errors import HuddleError
from huddle.files.paths import TEMPLATES
from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.layout import read_layout
from huddle.render.cards.sheets import CardSheet, render
from huddle.render.pdf.characters import printable
from huddle.render.pdf.fonts import Fonts
from huddle.render.pdf.graphics import svg_path
from huddle.render.pdf.text import fit
from support.cards import cards, pages, picture, text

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
        (
            "{text: A, sise: 9}",
            "'sise' is not a key of the box `extra` of the player card; did you mean size?",
        ),
        ('{text: "{{ nmae }}"}', "Card TA-QB has no field `nmae`. Did you mean name?"),
        ("{text: A, if: nmae}", "Card TA-QB has no field `nmae`"),
        ('{text: "{{ name | }}"}', "Card TA-QB: "),
        ('{text: "{{ name.__class__ }}"}', "Card TA-QB: "),
        ("{text: A, at: [170, 0, 20, 20]}", "runs off the card"),
        ("{text: A, at: [1, 2, 3]}", "At takes 4 numbers"),
        ("{text: A, at: [1, 2, 0, 9]}", "Width in at must be a number from 0.01"),
        ("{text: A, size: 3}", "cannot be read"),
        ("{text: A, pad: 90}", "leaves no room"),
        ("{text: Too long, at: [9, 9, 9, 9]}", "Card TA-QB: 'Too long' does not fit"),
        ("{text: A, art: news/out}", "give each a box of its own"),
        ("{fill: gould}", "no colour 'gould'. Did you mean gold?"),
        ("{path: M0 0A1 1 0 0 0 5 5}", "the command A"),
        ("{art: news/otu}", "Card TA-QB: art/news.yaml has no drawing 'otu'. Did you mean out?"),
        ("{art: ../../x}", "There is no drawing"),
        ("{picture: ../x.png}", "outside the deck's folder"),
        ("{stars: many}", "Stars go from 0 to 10"),
    ],
)
def test_a_bad_box_is_one_fault_on_its_line(with_box, box, said):
    [fault] = with_box(box).err.splitlines()
    assert fault.startswith(f"{MINE}:4: ") and said in fault
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("layout", "said"),
    [
        ("extends: clasic", "There is no layout 'clasic'; we have classic"),
        ("extends: other", "extends itself"),
        ("colors: {a: b, b: a}", "is made from itself"),
        ("colors:\n  a: mix(white, black)", "The colour a cannot be"),
        ("faces: {news: {}}", "no face `player`, which card TA-QB needs"),
        ('extends: classic\ncolors: {frame: "{{ name }}"}', "would be 'Player 1'"),
    ],
)
def test_a_bad_layout_is_named(huddle, squad, write, layout, said):
    write(MINE, layout)
    write("templates/layouts/other.yaml", "extends: mine")
    assert said in huddle("print players --layout mine --deck", squad(1), code=1).err


def test_an_unknown_layout_names_the_decks_line(huddle, squad):
    error = huddle("print players --deck", squad(1, "layout: fancy"), code=1).err
    assert error.startswith("deck.yaml:3: There is no layout 'fancy'")


def test_a_drawing_cannot_grow_without_end(with_box, write):
    doubling = "".join(f"d{n}: {{shapes: [{{use: d{n + 1}}}, {{use: d{n + 1}}}]}}\n" for n in range(18))
    write("templates/art/own.yaml", doubling + "d18: {circle: [1, 1, 1], fill: gold}\nloop: {use: loop}")
    assert "over the limit of 2,000 shapes" in with_box("{art: own/d0}").err
    assert "uses itself" in with_box("{art: own/loop}").err


def test_the_engine_prints_another_games_cards(tmp_path):
    file = tmp_path / "roles.yaml"
    file.write_text('faces: {role: {ground: {fill: gold}, name: {text: "{{ role }}"}}}', encoding="utf-8")
    roles = [Card(role, "role", {"role": role}) for role in ("Handler", "Cutter")]
    made = CardSet(
        "Roles", roles, {}, read_layout("roles", lambda _: file), Fonts(), TEMPLATES.joinpath, Path
    )
    (tmp_path / "roles.pdf").write_bytes(render(made, CardSheet())[0].data)
    [page] = pages(tmp_path / "roles.pdf")
    assert [text(page, box) for box in cards(page)] == ["Handler", "Cutter"]


def test_relative_and_short_path_commands_match_the_plain_ones():
    plain = "M1 1 L4 1 L4 5 L5 6 C6 6 7 7 7 8 C7 9 9 9 9 10 C11 10 12 11 12 13 Z"
    assert svg_path("m1,1h3V5l1 1c1 0 2 1 2 2s2 1 2 2q3 0 3 3z") == svg_path(plain)
    assert svg_path("M007 1. L.5.5 1e1-2") == svg_path("M7 1 L0.5 0.5 L10 -2")


@settings(max_examples=300)
@given(st.text("MmLlHhVvCcSsQqZzAe0123456789.-, ", max_size=30))
def test_any_path_gives_operators_or_a_cause(data):
    with contextlib.suppress(ValueError):
        words = svg_path(f"M{data}").split()
        assert words[2] == "m"
        assert all(word in "mlch" or abs(float(word)) < 10**6 for word in words)


@settings(max_examples=200)
@given(st.text("iW -\né\u0301\u200b\t", max_size=60), st.integers(5, 150), st.integers(5, 80), st.booleans())
def test_fitted_text_is_whole_and_within_its_box(words, width, height, even):
    face = Fonts()["text"]
    with contextlib.suppress(HuddleError):
        lines, size, taken = fit(words, face, 12, width, height, even=even)
        assert "".join("".join(lines).split()) == "".join(printable(words).split())
        assert max(face.width(line, size) for line in lines) <= width + 0.001
        assert taken <= height and size >= 5.5
