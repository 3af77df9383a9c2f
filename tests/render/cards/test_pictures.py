from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from huddle import limits
from support.cards import images, mentions, pages, picture


def with_picture(name):
    return f"  - {{name: Me, team: X, position: K, stars: 1, picture: {name}}}\n"


def printed(huddle, squad, name):
    huddle("print players --deck", squad(0, with_picture(name)))
    [page] = pages("output/players.pdf")
    [image] = images(page)
    return page, image.get_bounds()


def color_at(page, x, y):
    return picture(page, 1, (x, y, x + 1, y + 1)).getpixel((0, 0))


@pytest.mark.parametrize("size", [(1500, 400), (600, 800), (300, 900)])
def test_a_picture_keeps_its_proportions(huddle, squad, size):
    Image.new("RGB", size, "red").save("me.jpg")
    _, (left, bottom, right, top) = printed(huddle, squad, "me.jpg")
    assert (right - left) / (top - bottom) == approx(size[0] / size[1], rel=0.005)


def test_a_phone_photo_is_turned_upright(huddle, squad):
    photo, exif = Image.new("RGB", (600, 600), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 300, 600))
    exif[274] = 6  # its left side is the top
    photo.save("me.jpg", exif=exif)
    page, _ = printed(huddle, squad, "me.jpg")
    assert color_at(page, 126, 730) == approx((255, 0, 0), abs=8)
    assert color_at(page, 126, 640) == approx((0, 0, 255), abs=8)


def test_the_backdrop_shows_through_a_cut_out(huddle, squad):
    cut_out = Image.new("RGBA", (600, 600), (0, 255, 0, 0))
    cut_out.paste((255, 0, 0, 255), (200, 200, 400, 400))
    cut_out.save("me.png")
    page, _ = printed(huddle, squad, "me.png")
    assert color_at(page, 126, 690) == (255, 0, 0)
    assert color_at(page, 126, 750) not in ((0, 255, 0), (0, 0, 0), (255, 255, 255))


@pytest.mark.parametrize(
    ("mode", "color", "name"),
    [
        ("L", 128, "a.jpg"),
        ("CMYK", (0, 0, 0, 127), "a.jpg"),
        ("I;16", 32896, "a.png"),
        ("P", (128,) * 3, "a.gif"),
    ],
)
def test_pictures_of_every_mode_keep_their_shade(huddle, squad, mode, color, name):
    Image.new(mode, (400, 400), color).save(name)
    page, _ = printed(huddle, squad, name)
    assert color_at(page, 126, 690) == approx((128, 128, 128), abs=3)


def test_a_logo_is_embedded_once(huddle, squad):
    Image.new("RGB", (200, 200), "red").save("logo.png")
    huddle("print players --deck", squad(6, "teams: [{code: TA, name: Ash, logo: logo.png}]"))
    assert len(images(pages("output/players.pdf")[0])) >= 12  # on each card, and on its helmets
    assert Path("output/players.pdf").read_bytes().count(b"/Subtype /Image") == 1


def test_all_bad_pictures_are_named_with_line_and_card(huddle, squad, write, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 10**6)
    write("words.png", "not a picture")
    Image.new("1", (1001, 1000)).save("huge.png")
    Image.effect_noise((200, 200), 50).save("torn.png")
    Path("torn.png").write_bytes(Path("torn.png").read_bytes()[:5000])
    deck = squad(0, "".join(map(with_picture, ("words.png", "huge.png", "torn.png"))))
    said = "deck.yaml:2:|X-K|words.png", "deck.yaml:3:|X-K2|huge.png|1 million", "deck.yaml:4:|X-K3|torn.png"
    faults = huddle("print players --deck", deck, code=1).err.splitlines()
    assert all(mentions(*pair) for pair in zip(faults, said, strict=True))


def test_a_missing_picture_names_file_line_and_card(huddle, squad):
    error = huddle("print players --deck", squad(1, with_picture("gone.png")), code=1).err
    assert error.startswith("deck.yaml:3: ") and "gone.png" in error and ("X-K" in error or "Me" in error)


def test_a_bad_logo_is_one_fault_on_its_teams_line(huddle, squad, write):
    write("logo.png", "not a picture")
    deck = squad(6, "teams: [{code: TA, name: Ash, logo: logo.png}]")
    [fault] = huddle("print players --deck", deck, code=1).err.splitlines()
    assert fault.startswith("deck.yaml:8: ") and mentions(fault, "TA-QB|logo.png")


@pytest.mark.parametrize(("side", "warnings"), [(100, 1), (700, 0)])
def test_a_coarse_picture_is_a_warning(huddle, squad, side, warnings):
    Image.new("RGB", (side, side)).save("me.png")
    run = huddle("deck check", squad(0, with_picture("me.png")))
    lines = (run.out + run.err).splitlines()
    assert sum(mentions(line, "deck.yaml:2:|X-K|Me|coarse") for line in lines) == warnings


def test_a_portrait_keeps_the_top_of_the_head(huddle, squad):
    Image.new("RGB", (600, 800), "red").save("me.jpg")
    _, (_, bottom, _, top) = printed(huddle, squad, "me.jpg")
    window_top = 774 - 7
    assert 0 <= (top - window_top) / (top - bottom) < 0.02
