import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

NIGHT = (15, 26, 43)


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.resize((75, 105)), other.resize((75, 105)))).mean)


@pytest.mark.parametrize(("target", "size"), [("tgc", (825, 1125)), ("mpc", (822, 1122))])
def test_a_print_service_gets_the_same_card_with_real_bleed(huddle, target, size):
    huddle("print images --only MIA-QB")
    assert huddle(f"print images --only MIA-QB --for {target}").err == ""
    for name in ("MIA-QB.png", "backs/QB.png"):
        with (
            Image.open(f"output/images-png/{name}") as cut,
            Image.open(f"output/images-{target}/{name}") as full,
        ):
            assert (cut.size, full.size, full.mode) == ((750, 1050), size, "RGB")
            assert round(full.info["dpi"][0]) == 300
            assert full.getpixel((0, 0)) == full.getpixel((size[0] - 1, size[1] - 1)) == NIGHT
            bleeds = (size[0] - 750) // 2, (size[0] - 749) // 2  # it may end in half a pixel
            middle = Image.blend(*(full.crop((at, at, at + 750, at + 1050)) for at in bleeds), 0.5)
            assert difference(cut, middle) < 2


@pytest.mark.parametrize("layout", ["classic", "vintage"])
def test_our_layouts_keep_text_in_the_safe_area(huddle, layout):
    assert huddle(f"print images --for tgc --only MIA-QB,P80 --layout {layout}").err == ""


def test_text_outside_the_safe_area_is_a_warning(huddle, squad, write):
    write("templates/layouts/classic.yaml", "extends: classic\nfaces: {player: {id: {at: [2, 2, 50, 9]}}}")
    assert "`id`" in huddle("print images --for tgc --only TA-QB --deck", squad(1)).err


def test_a_simulator_sheet_has_the_cards_in_order_and_the_back_last(huddle):
    huddle("print images --only MIA-QB,CHI-QB -o single")
    huddle("print images --only MIA-QB,CHI-QB -o sheets --for tts")
    with Image.open("sheets/QB-1_width3_height2_number2.png") as sheet:
        for name, column, row in (("MIA-QB", 0, 0), ("CHI-QB", 1, 0), ("backs/QB", 2, 1)):
            cell = sheet.crop((column * 750, row * 1050, (column + 1) * 750, (row + 1) * 1050))
            with Image.open(f"single/{name}.png") as single:
                assert difference(cell, single) == 0
    assert Path("sheets/backs/QB.png").is_file()


@pytest.mark.parametrize("copies", [1, 20, 70, 139])
def test_simulator_sheets_hold_every_copy_within_ten_by_seven(huddle, squad, write, copies):
    write("templates/layouts/own.yaml", "faces: {player: {all: {fill: black}}, back: {all: {fill: gold}}}")
    lots = [min(99, copies - first) for first in range(0, copies, 99)]
    deck = squad(0, "".join(f"  - {{name: A, team: X, position: K, stars: 1, copies: {n}}}\n" for n in lots))
    huddle("print images --for tts --only K --size mini --layout own -o up --deck", deck)
    fronts = 0
    for path in Path("up").glob("*.png"):
        _, width, height, number = map(int, re.findall(r"\d+", path.name))
        assert 2 <= width <= 10 and 2 <= height <= 7
        with Image.open(path) as sheet:
            cells = sheet.resize((width, height), Image.Resampling.NEAREST).convert("L").tobytes()
        assert cells.count(0) == number and cells[:number] == bytes(number)
        fronts += number
    assert fronts == copies


def test_a_full_simulator_sheet_is_within_4096_pixels(huddle, squad):
    deck = squad(0, "  - {name: A, team: X, position: K, stars: 1, copies: 69}")
    huddle(f"print images --for tts --only K --deck {deck} -o up")
    with Image.open("up/K-1_width10_height7_number69.png") as sheet:
        assert sheet.size == (4090, 4011)


def test_ids_that_make_the_same_file_name_get_a_file_each(huddle, squad):
    more = "".join(
        f"  - {{id: {name}, name: A, team: X, position: K, stars: 1}}\n" for name in ("a/b", "A.B", "CON")
    )
    huddle("print images --only K -o up --deck", squad(0, more))
    assert sorted(path.name.upper() for path in Path("up").glob("*.png")) == [
        "A-B.PNG",
        "A-B_2.PNG",
        "CON_.PNG",
    ]


def test_a_pile_too_large_for_one_sheet_is_shared_evenly_and_stays_in_order(huddle, squad, write):
    write("templates/layouts/bare.yaml", "faces: {player: {}, news: {}, back: {}}")
    titles = [f"Card {number}" for number in range(71)]
    deck = squad(1, "news:\n" + "".join(f"  - {{title: {title}}}\n" for title in titles))
    huddle("print images --for tts --size mini --layout bare -o tts --deck", deck)
    assert sorted(int(path.stem.rpartition("number")[2]) for path in Path("tts").glob("*.png")) == [1, 35, 36]
    _, pile = json.loads(Path("tts/saved-object.json").read_bytes())["ObjectStates"]
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == titles
