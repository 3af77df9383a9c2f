"""Photos as phones take them, SVG logos, and how they are cropped."""

import io
import json
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageOps
from pytest import approx

from huddle import limits
from support.cards import cards, images, mentions, pages, picture

HEIC = Path(__file__).parents[2] / "data" / "pictures" / "red-over-blue.heic"
RED, BLUE, MARK = (255, 0, 0), (0, 0, 255), (255, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'


def player(keys):
    return f"  - {{name: Me, team: X, position: K, stars: 1, {keys}}}\n"


def marked(size, box):
    """Grey, with a round mark."""
    image = Image.new("RGB", size, "grey")
    ImageDraw.Draw(image).ellipse(box, MARK)
    return image


def mark_on(path):
    """The bounds of the mark on the first card in points, and how much of them it fills."""
    page = pages(path)[0]
    card = picture(page, 4, cards(page)[0])
    apart = ImageChops.difference(card, Image.new("RGB", card.size, MARK)).convert("L")
    mask = apart.point(lambda level: 255 * (level < 12))
    left, top, right, bottom = mask.getbbox()
    return [edge / 4 for edge in mask.getbbox()], mask.histogram()[255] / (right - left) / (bottom - top)


def encoded(image, kind, **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


@pytest.fixture
def printed(huddle, squad):
    """Print a card with this picture. Gives the picture as the PDF holds it or, with `code` 1, the fault."""

    def printed(data, code=0):
        Path("me.pic").write_bytes(data)
        run = huddle("print players --deck", squad(0, player("picture: me.pic")), code=code)
        if code:
            assert run.err.startswith("deck.yaml:2: ") and "me.pic" in run.err
            return run.err
        [image] = images(pages("output/players.pdf")[0])
        return image.get_bitmap().to_pil().convert("RGB")

    return printed


@pytest.mark.parametrize("name", ["me.heic", "misnamed.jpg", "me.avif"])
def test_heic_and_avif_print(huddle, squad, name):
    if name.endswith("avif"):
        photo = Image.new("RGB", (60, 60), RED)
        photo.paste(BLUE, (0, 30, 60, 60))
        photo.save(name, speed=10)
    else:
        shutil.copy(HEIC, name)
    huddle("print players --deck", squad(0, player(f"picture: {name}")))
    card = picture(page := pages("output/players.pdf")[0], 1, cards(page)[0])
    assert card.getpixel((90, 60)) == approx(RED, abs=30) and card.getpixel((90, 145)) == approx(BLUE, abs=30)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_way_of_holding_a_phone(printed, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    data = encoded(marked((90, 60), (0, 0, 30, 30)), "JPEG", exif=exif, quality=95)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert (shown := printed(data)).size == upright.size
    assert ImageChops.difference(shown, upright).convert("L").getextrema()[1] < 40


def test_a_photo_of_over_50_megapixels_is_embedded_at_300_dpi(huddle, squad):
    Image.new("L", (9248, 6936), 128).save("me.jpg")
    huddle("print players --deck", squad(0, player("picture: me.jpg")))
    [image] = images(pages("output/players.pdf")[0])
    assert 300 <= image.get_metadata().horizontal_dpi < 365


@pytest.mark.parametrize(("name", "more"), [("me.jpg", ""), ("me.png", ""), ("me.jpg", ", zoom: 1.5")])
def test_the_busiest_photo_is_small_enough_to_mail_120(huddle, squad, name, more):
    Image.frombytes("RGB", (1600, 1200), random.Random(1).randbytes(1600 * 1200 * 3)).save(name)
    huddle("print players --deck", squad(0, player(f"picture: {name}{more}")))
    [image] = images(pages("output/players.pdf")[0])
    assert len(image.get_data()) * 120 < 24 * limits.MIB
    assert min(image.get_metadata().horizontal_dpi, image.get_metadata().vertical_dpi) >= 300


def test_a_colour_profile_is_applied(printed):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "Wide".encode("utf-16-be"))
    red = Image.new("RGB", (9, 9), RED)
    assert printed(encoded(red, "PNG", icc_profile=swapped)).getpixel((4, 4)) == approx(BLUE, abs=9)
    assert printed(encoded(red, "PNG", icc_profile=b"torn")).getpixel((4, 4)) == approx(RED, abs=9)


@pytest.mark.parametrize("layout", ["classic", "vintage"])
@pytest.mark.parametrize("size", [(900, 1600), (800, 1200), (900, 1200), (1200, 900), (1600, 900)])
@pytest.mark.parametrize("kind", ["players", "news"])
def test_no_head_is_cut_off(huddle, squad, layout, size, kind):
    middle, radius = size[0] // 2, min(size) // 7
    marked(size, (middle - radius, 25, middle + radius, 25 + 2 * radius)).save("me.jpg")
    deck = squad(0, player("picture: me.jpg") + "news: [{title: Us, picture: me.jpg}]")
    huddle(f"print {kind} --layout {layout} --deck", deck)
    (left, top, right, bottom), filled = mark_on(f"output/{kind}.pdf")
    assert bottom - top == approx(right - left, abs=0.8) and filled > 0.74


def test_nobody_is_cut_off_the_side_of_a_wide_photo(huddle, squad):
    marked((1600, 900), (60, 300, 320, 560)).save("us.jpg")
    huddle("print players --deck", squad(0, player("picture: us.jpg")))
    (left, top, right, bottom), _ = mark_on("output/players.pdf")
    assert bottom - top == approx(right - left, abs=0.8)


@pytest.mark.parametrize(
    ("keys", "middle", "across"),
    [
        ("focus: [25, 75], zoom: 3", (90, 83.5), 45.9),
        ("focus: 25% 75%, zoom: 300%", (90, 83.5), 45.9),
        ("focus: bottom left", (58, 121.75), 15.3),
    ],
)
def test_focus_and_zoom_crop_a_picture(huddle, squad, keys, middle, across):
    marked((2400, 1800), (510, 1260, 690, 1440)).save("me.jpg")
    huddle("print players --deck", squad(0, player(f"picture: me.jpg, {keys}")))
    (left, top, right, bottom), _ = mark_on("output/players.pdf")
    assert ((left + right) / 2, (top + bottom) / 2, right - left) == approx((*middle, across), abs=1)


def test_one_group_photo_is_cropped_for_each_card_and_a_new_crop_is_a_change(huddle, squad):
    photo = Image.new("RGB", (3000, 1000), RED)
    photo.paste(BLUE, (1500, 0, 3000, 1000))
    photo.save("us.jpg")
    first = player("picture: us.jpg, focus: left")
    huddle("print players --deck", squad(0, first + player("picture: us.jpg, focus: right")))
    [page] = pages("output/players.pdf")
    shown = [picture(page, 1, card).getpixel((90, 90)) for card in cards(page)]
    assert shown == [approx(RED, abs=5), approx(BLUE, abs=5)]
    huddle("print players --changed --deck", squad(0, first + first))
    assert len(cards(pages("output/players-changed.pdf")[0])) == 1


@pytest.mark.parametrize(
    "keys", ["focus: [50]", "focus: [50, 101]", "focus: [-5, 5]", "focus: top bottom", "zoom: 0", "zoom: nan"]
)
def test_a_bad_crop_names_its_line(huddle, squad, keys):
    error = huddle("deck check", squad(0, player(keys)), code=1).err
    assert error.startswith("deck.yaml:2: ") and keys.split(":")[0] in error


def test_a_crop_reads_back(huddle, squad, write):
    Image.new("RGB", (9, 9)).save("me.png")
    deck = huddle(
        "deck show --json", squad(0, player("picture: me.png, focus: [0.5, 0.125], zoom: 1.5x"))
    ).json
    assert (deck["players"][0]["focus"], deck["players"][0]["zoom"]) == ([50, 12.5], 1.5)
    assert huddle("deck show --json", write("again.yaml", json.dumps(deck))).json == deck


def test_a_missing_news_picture_is_a_fault(huddle, squad):
    error = huddle("deck check", squad(1, "news: [{title: Us, picture: gone.jpg}]"), code=1).err
    assert error.startswith("deck.yaml:3: ") and mentions(error, "P01|gone.jpg")


@pytest.mark.parametrize("size", ['viewBox="0 0 20 10"', 'width="20mm" height="10mm" viewBox="0 0 20 10"'])
def test_an_svg_keeps_its_shape_and_transparency(printed, size):
    shown = printed(SVG.format(size, '<circle cx="10" cy="5" r="4" fill="#f0f"/>').encode())
    assert shown.width / shown.height == approx(2, abs=0.01)
    (left, top, right, bottom), _ = mark_on("output/players.pdf")
    assert (right - left, bottom - top) == approx((66.4, 66.4), abs=1)
    card = picture(page := pages("output/players.pdf")[0], 1, cards(page)[0])
    assert len(card.crop((10, 80, 50, 158)).getcolors(10**4)) > 3  # the backdrop shows beside the circle


def test_an_svg_logo_prints_with_its_text(huddle, squad, write):
    text = '<text y="9" font-size="12" font-family="Unknown" fill="#f0f">M</text>'
    write("logo.svg", '\ufeff<?xml version="1.0"?>\n' + SVG.format('viewBox="0 0 10 10"', text))
    run = huddle("print players --deck", squad(1, "teams: [{code: TA, name: Ash, logo: logo.svg}]"))
    assert run.err == "" and mark_on("output/players.pdf")[1] > 0


@pytest.mark.parametrize(
    ("svg", "said"),
    [
        (SVG.format("", '<image href="beside.png"/>'), "beside.png"),
        (SVG.format("", '<filter><feImage xlink:href="beside.png"/></filter>'), "beside.png"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "beside.txt">]>' + SVG.format("", "&a;"), "entities"),
        (SVG.format("", " " * limits.SVG_BYTES), "5 MiB"),
        (SVG.format('width="0" height="0"', ""), "drawn"),
        ("<html></html>", "read"),
        ("<svg", "read"),
    ],
    ids=range(7),
)
def test_an_svg_that_is_refused(printed, svg, said):
    assert said in printed(svg.encode(), code=1)


def test_a_slow_svg_is_stopped(printed, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.001)
    assert "0.001 seconds" in printed(SVG.format('viewBox="0 0 7 7"', "").encode(), code=1)


@pytest.mark.parametrize("kept", [0, 20, 300, -60])
def test_a_torn_heic_is_refused(printed, kept):
    assert "JPEG" in printed(HEIC.read_bytes()[:kept], code=1)
