"""The art of the player cards, read back from the PDF."""

import itertools
import math
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from support import CASES
from support.cards import documented, pages, picture, text

LAYOUTS = ["classic", "vintage"]
STYLES = [f"--layout {layout}{ink}" for layout in LAYOUTS for ink in ("", " --low-ink")]
WINDOW = (7, 7, 173, 160)  # of the classic card, from its top left corner
CARD = (0, 0, 180, 252)
BOX_NAMES = {  # of 1.0.0's player cards
    "classic": "frame backdrop athlete picture position_tab position code_tab code logo stand_in stars band "
    "plate outline rules name flavor name_alone team id",
    "vintage": "stock border position stars code divider pennant team sun ring athlete picture logo stand_in "
    "name flavor id",
}
LOOKS = documented("looks") | {"number": (*range(10), 10, 12, 21)}
CROWDS = ("wall", "blitz", "pick_six", "sack_dance", "swat", "trenches", "ready")  # the poses of a defence


def parts(area=WINDOW, scale=1, path="output/players.pdf"):
    """The same part of each card, on Letter sheets of nine."""
    found = []
    for page in pages(path):
        whole = picture(page, scale)
        for y, x in itertools.product((18, 270, 522), (36, 216, 396)):
            if text(page, (x + 9, 792 - y - 243, x + 171, 792 - y - 9)):
                found.append(
                    whole.crop([(at + edge) * scale for at, edge in zip((x, y) * 2, area, strict=True)])
                )
    return found


def difference(one, other):
    """The mean, in grey, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


def clones(write, changes, more=""):
    """A deck with the same player once for each of `changes`."""
    same = {"name": "Sam", "team": "X", "position": "QB", "stars": 3}
    entries = (", ".join(f"{key}: {value}" for key, value in (same | change).items()) for change in changes)
    return write("deck.yaml", "players:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries) + more)


def test_no_two_default_players_look_alike_even_in_grey(huddle):
    huddle("print players")
    windows = [window.convert("L").reduce(4) for window in parts((7, 40, 173, 150))]
    assert len(windows) == 120
    assert min(difference(*pair) for pair in itertools.combinations(windows, 2)) > 10


@pytest.mark.parametrize("key", LOOKS)
def test_every_choice_draws_something_of_its_own(huddle, write, key):
    plain = {"pose": "pocket", "eyes": "bare", "hair": "flowing", "mask": "bar", "sleeves": "bare"}
    choices = LOOKS[key]
    huddle("print players --deck", clones(write, [plain | {key: choice} for choice in choices]))
    assert len({window.tobytes() for window in parts(scale=2)}) == len(choices)


def test_a_look_follows_from_the_card_alone(huddle, write):
    huddle("print players --deck", clones(write, [{}, {"name": "Kim"}], "teams: [{code: X, color: teal}]"))
    sam, kim = parts()
    moved = clones(write, [{"name": "Al"}, {"stars": 1, "text": "Hi"}], "teams: [{code: X, color: teal}]")
    huddle("print players --deck", moved)
    assert difference(sam, parts()[1]) < 0.5 < 10 < difference(sam, kim)


def test_a_reprint_by_another_process_is_the_same_file(huddle):
    huddle("print players --only MIA -o here.pdf")
    command = [sys.executable, "-m", "huddle", "print", "players", "--only", "MIA", "-o", "there.pdf"]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": "7"})
    assert Path("here.pdf").read_bytes() == Path("there.pdf").read_bytes()


def test_a_changed_look_is_reprinted(huddle, write):
    huddle("print players --deck", clones(write, [{"skin": "dark"}, {"name": "Kim"}]))
    huddle("print players --changed --deck", clones(write, [{"skin": "pale"}, {"name": "Kim"}]))
    [page] = pages(max(Path("output").glob("*.pdf"), key=lambda path: path.stat().st_mtime_ns))
    assert "Sam" in text(page) and "Kim" not in text(page)


def test_a_number_reads_the_same_way_whichever_way_the_player_faces(huddle, write):
    same = {"pose": "flex", "number": 7, "uniform": "away", "hair": "short"}
    huddle("print players --deck", clones(write, [same | {"facing": way} for way in ("right", "left")]))
    right, left = parts((85, 92, 103, 118), 3)[0], parts((77, 92, 95, 118), 3)[1]
    assert difference(right, left) < difference(right, left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)) / 2


@pytest.mark.parametrize("style", STYLES)
def test_four_and_five_stars_show_in_the_border_in_grey(huddle, write, style):
    huddle(f"print players {style} --deck", clones(write, [{"stars": stars} for stars in (1, 3, 4, 5)]))
    one, three, four, five = parts((2, 60, 7, 190), 4)
    assert difference(one, three) < 1
    assert min(difference(three, four), difference(four, five), difference(three, five)) > 20


def test_a_teams_logo_is_on_the_helmet_and_the_card(huddle, write):
    Image.new("RGB", (200, 200), "#FF00FF").save("logo.png")
    huddle(
        "print players --deck",
        clones(write, [{"pose": "flex"}], "teams: [{code: X, color: teal, logo: logo.png}]"),
    )
    for area in ((60, 30, 120, 80), (135, 151, 173, 189)):
        assert sum(n for n, (r, g, b) in parts(area)[0].getcolors(10_000) if min(r, b) - g > 240) > 200


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_emblem_is_on_the_card(huddle, write, layout):
    write(
        "templates/layouts/bare.yaml",
        f"extends: {layout}\nfaces: {{player: {{team_emblem: {{hide: true}}}}}}",
    )
    huddle("print players --layout bare -o bare.pdf --deck", clones(write, [{}]))
    huddle(f"print players --layout {layout} --deck deck.yaml")
    left, top, right, bottom = ImageChops.difference(*parts(CARD), *parts(CARD, path="bare.pdf")).getbbox()
    assert max(right - left, bottom - top) > 26


@pytest.mark.parametrize("style", STYLES)
def test_a_players_team_can_be_told_in_grey_by_the_emblem(huddle, style):
    huddle(f"print players --only K {style}")
    emblems = parts((137, 44, 170, 75) if "vintage" in style else (137, 160, 170, 188), 2)
    assert len(emblems) == 20
    assert min(difference(*pair) for pair in itertools.combinations(emblems, 2)) > 20


def test_the_emblem_is_on_the_helmet(huddle, write):
    helmets = []
    for emblem in ("yeti", "anchor"):
        team = f"teams: [{{code: X, color: teal, emblem: {emblem}}}]"
        huddle("print players --deck", clones(write, [{"pose": "flex"}], team))
        helmets += parts((7, 7, 173, 140))
    left, top, right, bottom = ImageChops.difference(*helmets).getbbox()
    assert 15 < right - left < 25 and 15 < bottom - top < 25 and bottom < 70


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot"])
@pytest.mark.parametrize(
    "what", ["cards", "cards --layout vintage", "cards --game huck", "cards --game huck --low-ink"]
)
def test_no_text_on_our_own_cards_is_under_seven_and_a_half_points(huddle, what, size):
    huddle(f"print {what} --size {size} --backs duplex -o all.pdf")
    sizes, matrix = set(), raw.FS_MATRIX()
    for page in pages("all.pdf"):
        words = page.get_textpage()
        for nth, letter in enumerate(words.get_text_range()):
            if letter.strip() and not raw.FPDFText_IsGenerated(words, nth):
                raw.FPDFText_GetMatrix(words, nth, matrix)
                on_paper = raw.FPDFText_GetFontSize(words, nth) * math.hypot(matrix.a, matrix.b)
                sizes.add((round(on_paper, 2), letter))
    assert len(sizes) > 100
    assert min(sizes)[0] >= 7.5


@pytest.mark.parametrize("style", STYLES)
def test_the_backs_are_those_of_the_first_release(huddle, style):
    one_of_each = "MIA-QB,MIA-RB,MIA-WR,MIA-TE,MIA-DST,MIA-K,T01,P01"
    huddle(f"print cards --only {one_of_each} --backs duplex {style} -o now.pdf")
    then = pages(CASES.parent / "backs-1.0.0.pdf")[STYLES.index(style)]
    assert ImageChops.difference(picture(pages("now.pdf")[1], 2), picture(then, 2)).getbbox() is None


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_can_still_change_every_box_of_the_first_release(huddle, write, layout):
    hidden = "".join(f"    {name}: {{hide: true}}\n" for name in BOX_NAMES[layout].split())
    write("templates/layouts/own.yaml", f"extends: {layout}\nfaces:\n  player:\n{hidden}")
    huddle("print players --layout own --deck", clones(write, [{"text": "Hello", "stand_in": "true"}]))
    [page] = pages("output/players.pdf")
    inked = ImageChops.invert(picture(page, 1, (40, 510, 212, 770))).getbbox()
    assert text(page) == ""
    assert max(inked[2] - inked[0], inked[3] - inked[1]) <= 40  # the emblem alone


def test_a_decks_own_athletes_and_scenery_still_replace_ours(huddle, write):
    write("templates/art/athletes.yaml", 'QB: {size: [170, 160], rect: [0, 0, 85, 160, 0], fill: "#FF00FF"}')
    write("templates/art/scenery.yaml", 'stadium: {size: [1, 1], rect: [0, 0, 1, 1, 0], fill: "#00FF00"}')
    huddle("print players --deck", clones(write, [{}]))
    [window] = parts()
    assert (window.getpixel((40, 80)), window.getpixel((120, 80))) == ((255, 0, 255), (0, 255, 0))


def test_no_pose_is_cut_by_a_tab_or_the_side_of_the_window(huddle, write):
    others = (set(BOX_NAMES["classic"].split()) | {"team_emblem", "emblem_tab"}) - {"athlete", "name_alone"}
    hidden = "".join(f"    {name}: {{hide: true}}\n" for name in others)
    write("templates/layouts/own.yaml", f"extends: classic\nfaces:\n  player:\n{hidden}")
    widest = {"build": "huge", "hair": "short"}
    cases = list(itertools.product(LOOKS["pose"], LOOKS["facing"]))
    deck = clones(write, [widest | {"pose": pose, "facing": facing} for pose, facing in cases])
    huddle("print players --layout own --low-ink --deck", deck)
    edges = {"position": (7, 7, 58, 41), "code": (126, 7, 173, 30), "top": (7, 7, 173, 9)}
    sides = {"left": (7, 7, 8, 160), "right": (172, 7, 173, 160)}
    cut = [
        (pose, facing, name)
        for (pose, facing), card in zip(cases, parts(CARD), strict=True)
        for name, area in (edges if pose in CROWDS else edges | sides).items()  # a crowd runs on
        if card.crop(area).convert("L").getextrema()[0] < 128
    ]
    assert not cut, cut


@pytest.mark.parametrize("layout", LAYOUTS)
def test_low_ink_keeps_each_players_skin(huddle, write, layout):
    same = {"pose": "flex", "sleeves": "bare", "gloves": "none"}
    tones = {"pale": (0xFA, 0xD9, 0xC1), "tan": (0xC1, 0x83, 0x4F), "dark": (0x70, 0x45, 0x2C)}
    deck = clones(write, [same | {"skin": skin} for skin in tones])
    huddle(f"print players --layout {layout} --low-ink --deck", deck)
    for tone, card in zip(tones.values(), parts(CARD), strict=True):
        assert sum(n for n, color in card.getcolors(50_000) if math.dist(color, tone) < 3) > 150


@pytest.mark.parametrize("style", STYLES)
def test_a_front_shows_the_colour_of_its_positions_back(huddle, write, style):
    colors = {"QB": (0xC6, 0x2F, 0x2F), "RB": (0x1B, 0x7F, 0x45), "D/ST": (0x6A, 0x3A, 0xA8)}
    huddle(f"print players {style} --deck", clones(write, [{"position": each} for each in colors]))
    for wanted, corner in zip(colors.values(), parts((7, 7, 47, 40), 3), strict=True):
        assert sum(n for n, color in corner.getcolors(50_000) if math.dist(color, wanted) < 3) > 500


def test_scenery_suits_the_team(huddle, write):
    write(
        "templates/layouts/own.yaml",
        'faces: {player: {scene: {text: "{{ code }} {{ backdrop[:24] }}", at: [9, 9, 160, 200]}}}',
    )
    huddle("print players --layout own --deck", write("deck.yaml", "extends: default"))
    shown = re.findall(r"(\w+) backdrops/(\w+)", " ".join(map(text, pages("output/players.pdf"))))
    assert len(shown) == 120
    teams = {scene: {code for code, other in shown if other == scene} for _, scene in shown}
    assert "BUF" in teams["snow"] and not teams["snow"] & {
        "MIA",
        "LA",
        "HOU",
        "PHX",
        "NO",
        "LV",
        "ATL",
        "DAL",
    }
    assert teams["mountains"] <= {"DEN", "SEA"} and teams["desert"] <= {"PHX", "LV"}
    assert "MIA" in teams["palms"] and not teams["rain"] & {"PHX", "LV"}


def test_every_shadow_lies_on_the_ground(huddle, write):
    """With the ground in green and the shadows in magenta, hiding the shadows shows only green."""
    grounds = ", ".join(f'{name}: "#00FF00"' for name in ("turf", "turf_light", "chalk"))
    cards = [{"pose": pose, "stars": 5} for pose in LOOKS["pose"]]
    deck = clones(
        write, [*cards, *({"pose": "pocket", "stars": 4, "backdrop": b} for b in ("speed", "posts"))]
    )
    for name, shadow in (("with", '"#FF00FF"'), ("without", "none")):
        write(f"templates/layouts/{name}.yaml", f"extends: classic\ncolors: {{{grounds}, shadow: {shadow}}}")
        huddle(f"print players --layout {name} -o {name}.pdf --deck", deck)
    beneath = Counter(
        bare.getpixel((x, y))
        for shaded, bare in zip(parts(path="with.pdf"), parts(path="without.pdf"), strict=True)
        for x, y in itertools.product(range(0, 166, 3), range(153))
        if shaded.getpixel((x, y)) == (255, 0, 255)
    )
    assert beneath[0, 255, 0] == beneath.total() > 500
