import re
import shutil
from itertools import pairwise
from pathlib import Path

import icepool
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from huddle.games.huck.printing.guide import EXAMPLE, LINE_UP
from support import CASES

MM = 72 / 25.4
OWNED = """die: {faces: [1, 2, 3, 4]}
field: {width: 13, length: 15, end_zone: 3}
team: {players: 5}
strategy: {light: ["+2 <b>&"], dark: ["-1"]}
"""


@pytest.fixture
def printed(huddle):
    """Print one piece, and give its pages."""

    def run(piece, options="", data=""):
        Path("mine.yaml").write_text(data or "space_mm: 25", encoding="utf-8")
        huddle(f"print {piece} --game huck --deck mine.yaml -o piece.pdf {options}")
        return pypdfium2.PdfDocument(Path("piece.pdf").read_bytes())

    return run


def words(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def picture(page):
    return page.render(1).to_pil().convert("RGB")


def test_each_role_card_has_its_dice(printed):
    found = re.findall(r"([A-Z]+) ROLL (\d) DICE", words(*printed("roles")))
    assert found == [
        ("HANDLER", "3"),
        ("MARK", "3"),
        ("INTERCEPT", "2"),
        ("RECEIVER", "3"),
        ("CHALLENGE", "2"),
    ]


@pytest.mark.parametrize(("data", "faces"), [("", 6), (OWNED, 4)])
def test_the_odds_cards_agree_with_icepool(printed, data, faces):
    throw, bid = 3 @ icepool.d(faces), 2 @ icepool.d(faces)
    distance = re.findall(r"[\d.]+%", words(*printed("cards", "--only odds-distance", data)))
    assert distance == ["100%", *(f"{float(throw.probability('>=', n)):.1%}" for n in throw.outcomes()[1:])]
    bids = re.findall(r"[\d.]+%", words(*printed("cards", "--only odds-bids", data)))
    assert bids[:3] == [f"{float((each > throw).probability(True)):.1%}" for each in (throw, bid, bid)]


@pytest.mark.parametrize("piece", ["cards", "field", "markers", "guide"])
def test_stand_ins_are_marked_until_an_owner_gives_the_values(printed, piece):
    pages = printed(piece)
    assert all("stand-in" in words(page).lower() for page in ([pages[0]] if piece == "guide" else pages))
    assert "stand-in" not in words(*printed(piece, data=OWNED)).lower()


def test_an_owners_strategy_faces_print_as_text(printed):
    assert "+2 <b>&" in words(*printed("cards", "--only strategy-light", OWNED))
    assert "+2 <b>&" in words(*printed("markers", data=OWNED))


def test_our_strategy_faces_stand_in_everywhere_even_for_an_old_ledger(huddle, printed):
    shutil.copy(CASES.parent / "format-2/huck.jsonl", "old.jsonl")
    huddle("print cards --ledger old.jsonl --only strategy-light,strategy-dark -o old.pdf")
    cards = words(*pypdfium2.PdfDocument(Path("old.pdf").read_bytes()))
    changes = sorted(re.findall(r": ([+–]\d)", cards))
    assert len(changes) == 12 and cards.count("STAND-IN") == 2
    for piece in ("guide", "markers"):
        assert sorted(re.findall(r": ([+–]\d)", words(*printed(piece, "--teams 2")))) == changes


@pytest.mark.parametrize(
    ("options", "fields"), [("--teams 3", 1), ("--teams 6", 3), ("--teams 8 --rule tables=2", 2)]
)
def test_there_is_a_field_with_its_markers_for_each_game_played_at_once(printed, options, fields):
    assert len(printed("field", options)) == 4 * fields
    assert words(*printed("markers", options)).count("SCOREBOARD") == fields


def test_the_guide_marks_our_rulings_and_no_page_names_a_command(huddle):
    huddle("print kit --game huck --teams 2")
    texts = {
        path.stem: words(*pypdfium2.PdfDocument(path.read_bytes())) for path in Path("output").glob("*.pdf")
    }
    assert not [name for name, text in texts.items() if re.search(r"--\w|huddle (print|ledger)", text)]
    for ruling in (
        "diagonals",
        "through an opponent",
        "shortest route",
        "nobody can reach",
        "fall short",
        "forfeit",
    ):
        assert ruling in texts["guide"]
    assert texts["guide"].count("†") > 8


def test_the_example_point_keeps_to_the_rules_and_to_its_words(printed):
    def steps(one, other):
        return max(abs(a - b) for a, b in zip(one, other, strict=True))

    places, spent, flown = dict(LINE_UP), [], []
    for runs, flight, roles in EXAMPLE:
        spent += [steps(places[name], end) for name, end in runs.items()]
        places |= runs
        assert len(set(places.values())) == 14
        if runs:
            assert flight[0] in [at for name, at in places.items() if name[0] == "O"]
        if flight[1:]:
            flown.append(sum(steps(*leg) for leg in pairwise(flight)))
            assert flown[-1] == steps(flight[0], flight[-1])
        if roles:
            path = [
                tuple(a + (b - a) * n // steps(*leg) for a, b in zip(*leg, strict=True))
                for leg in pairwise(flight)
                for n in range(steps(*leg) + 1)
            ]
            near = {
                name for name, at in places.items() if name[0] == "V" and min(steps(at, p) for p in path) <= 1
            }
            assert near == {name for name in roles if name[0] == "V"}
    assert (flown, spent) == ([11, 6, 6], [3, 9, 5, 7, 12, 3])
    assert places["O6"][0] >= 18
    told = words(printed("guide")[2])
    assert all(part in told for part in ("11 steps", "3 steps", "runs 9", "5 steps", "6 steps"))


def test_a_leagues_own_target_and_ending_are_on_its_pages(printed):
    options = "--teams 8 --rule pools=2 --rule points_to=5 --rule time_cap=true"
    guide = words(*printed("guide", options))
    assert "first to 5 wins" in guide and "time is up" in guide and "in its pool" in guide
    assert words(printed("scoresheets", options)[0]).count("H B") == 4 * 9
    assert "5 GAME" in words(printed("markers", options)[0])


def test_the_guide_covers_the_game_under_the_house_rules(printed):
    text = words(*printed("guide", "--rule ties=defense"))
    for heading in ("THE PULL", "TEAM MOVES", "THE UP CALL", "SCORING", "A TURNOVER", "STRATEGY DICE"):
        assert heading in text
    assert "the defense wins" in text


def test_score_sheets_have_a_column_for_every_possible_point(printed):
    pickup, scrimmage = printed("scoresheets")
    assert words(pickup).count("H B") == 4 * 13
    assert words(scrimmage).count("H B") == 8 * 5
    named = words(*printed("scoresheets", "--teams Owls,Foxes,Bats,Elks,Hares"))
    assert named.count("Owls") == named.count("Hares") == 4


@pytest.mark.parametrize("teams", [2, 3, 7, 16])
def test_the_printed_schedule_is_the_ledgers(huddle, printed, teams):
    names = [f"Team{chr(65 + n)}" for n in range(teams)]
    huddle("ledger new --game huck", *names)
    weeks = huddle("ledger status --json").json["schedule"]
    playing = [[name for game in week for name in game] for week in weeks]
    wanted = [name for week in playing for name in (*week, *set(names) - set(week))]
    assert (
        re.findall(r"Team[A-P]", words(*printed("schedule", f"--teams {','.join(names)}"))) == wanted + names
    )


def board_on(page):
    """The part of a page that stays in sight once the tiles are joined: all in full colour but hairlines."""
    image = picture(page)
    colorful = image.convert("HSV").getchannel("S").point(lambda value: 255 * (value > 100))
    return image.crop(colorful.filter(ImageFilter.MinFilter(3)).filter(ImageFilter.MaxFilter(3)).getbbox())


@pytest.mark.parametrize(("paper", "size"), [("letter", (792, 612)), ("a4", (842, 595))])
def test_the_tiles_add_up_to_the_field_and_their_marks_meet(printed, paper, size):
    pages = printed("field", f"--teams 2 --paper {paper}")
    tiles = [board_on(page) for page in pages]
    assert {page.get_size() for page in pages} == {size}
    assert sum(tile.height for tile in tiles) == pytest.approx(22 * 25 * MM + 52, abs=len(tiles) * 2)
    assert [tile.width for tile in tiles] == pytest.approx([8 * 25 * MM + 52] * len(tiles), abs=2)
    for upper, lower in pairwise(tiles):
        for x in (13, upper.width - 14):
            assert upper.getpixel((x, upper.height - 4)) == lower.getpixel((x, 3)) == (0xB8, 0xE6, 0x2E)


def test_a_wide_field_is_tiled_both_ways(printed):
    pages = printed("field", "--teams 2", OWNED)
    area = sum(tile.width * tile.height for tile in map(board_on, pages))
    assert area == pytest.approx((13 * 25 * MM + 52) * (15 * 25 * MM + 52), rel=0.015)
    assert "LAY TILE 2" in words(pages[0])
    assert "LAY TILE 4" in words(pages[0])


@pytest.mark.parametrize("space", [15, 25, 50])
def test_markers_fit_the_spaces(printed, space):
    page = printed("markers", data=f"space_mm: {space}\nteam: {{players: 4}}")[0]
    paths = (obj.get_bounds() for obj in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    squares = [right - left for left, low, right, top in paths if abs(right - left - (top - low)) < 0.1]
    assert 0.75 * space * MM < squares[0] < 0.9 * space * MM


@pytest.mark.parametrize("piece", ["cards", "field", "markers"])
def test_low_ink_takes_far_less(printed, piece):
    def ink(page):
        return ImageStat.Stat(ImageChops.invert(picture(page).convert("L"))).mean[0]

    assert ink(printed(piece, "--low-ink")[0]) < ink(printed(piece)[0]) / 2


@pytest.mark.parametrize(
    "data",
    [
        "field: {width: 2, length: 3, end_zone: 1, stand_in: true}\nteam: {players: 1}\nspace_mm: 15\n"
        "points: {pickup: 1, scrimmage: 1}\ndie: {faces: [0, 0]}",
        "field: {width: 2, length: 5, end_zone: 2, stand_in: true}\nteam: {players: 1}\nspace_mm: 15",
        "field: {width: 21, length: 9, end_zone: 4, stand_in: true}\nteam: {players: 20}\nspace_mm: 50\n"
        f"points: {{pickup: 15, scrimmage: 4}}\ndie: {{faces: {[20, *range(10, 19)] * 2}, stand_in: true}}",
    ],
)
def test_data_at_the_limits_prints(huddle, data):
    Path("mine.yaml").write_text(data, encoding="utf-8")
    assert "Wrote 7 PDFs" in huddle("print kit --game huck --deck mine.yaml").out


def test_an_owners_templates_override_ours(printed):
    Path("templates/huck/layouts").mkdir(parents=True)
    layout = "extends: classic\nfaces: {role: {when_label: {text: QUAND}}}"
    Path("templates/huck/layouts/classic.yaml").write_text(layout, encoding="utf-8")
    assert words(*printed("roles")).count("QUAND") == 5


def test_pieces_of_the_other_game_are_refused_or_have_their_like(huddle, printed):
    assert "no player cards" in huddle("print players --game huck", code=1).err
    assert "no role cards" in huddle("print roles", code=1).err
    assert "THE UP CALL" in words(*printed("rulebook"))


def test_cards_become_images(huddle):
    huddle("print images --game huck --for tgc --only mark -o images")
    assert Image.open("images/mark.png").size == (825, 1125)
