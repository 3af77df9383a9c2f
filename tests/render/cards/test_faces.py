import shutil
from pathlib import Path

import pytest
import reportlab
from PIL import ImageStat

from support import CASES
from support.cards import cards, inside, letters, mentions, pages, picture, text

LAYOUTS = ["classic", "vintage"]
FONTS = Path(reportlab.__file__).parent / "fonts"
WITHOUT_CYRILLIC, WITH_KHMER = FONTS / "Vera.ttf", FONTS / "hb-test.ttf"


@pytest.fixture(autouse=True)
def no_machine_fonts(monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")


def faces(path):
    return [text(page, box) for page in pages(path) for box in cards(page)]


def squeezed(words):
    return "".join(words.split()).replace("\x02", "-")  # how a hyphen at a line's end is read back


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_default_card_says_what_the_deck_says(huddle, fields, layout):
    huddle(f"print players --layout {layout}")
    huddle(f"print news --layout {layout}")
    deck, effects = huddle("deck show --json").json, fields("news", "effect", "extends: default")
    teams = {team["code"]: team["name"].upper() for team in deck["teams"]}
    for player, face in zip(deck["players"], faces("output/players.pdf"), strict=True):
        for words in (
            *(player.get(key, "") for key in ("id", "name", "position", "text")),
            teams[player["team"]],
        ):
            assert squeezed(words) in squeezed(face)
    assert sum(map(bool, effects)) > 80
    for news, effect, face in zip(deck["news"], effects, faces("output/news.pdf"), strict=True):
        assert squeezed(news["id"]) in squeezed(face) and squeezed(news["title"]) in squeezed(face)
        assert squeezed(effect).replace("+", "") in squeezed(face).replace("+", "")
        assert ("TEAM NEWS" in face) == ("team" in news)
        assert ("FOR YOUR OPPONENT" in face) == (news.get("who") == "opponent")
        assert "{{" not in face


@pytest.mark.parametrize("layout", LAYOUTS)
def test_awkward_names_print_as_typed_inside_the_safe_area(huddle, layout):
    huddle("print players --layout", layout, "--deck", CASES / "awkward-deck.yaml")
    players = huddle("deck show --json", CASES / "awkward-deck.yaml").json["players"]
    for player, face in zip(players, faces("output/players.pdf"), strict=True):
        assert player["name"] in face
    for page in pages("output/players.pdf"):
        boxes = cards(page)
        assert all(any(inside(ink, box, 9) for box in boxes) for _, ink in letters(page))


def test_stars_can_be_counted_in_greyscale(huddle, write):
    players = "".join(f"  - {{name: A{n}, team: X, position: QB, stars: {n}}}\n" for n in range(1, 6))
    huddle("print players --deck", write("deck.yaml", f"players:\n{players}"))
    [page] = pages("output/players.pdf")
    for stars, (left, _, right, top) in enumerate(cards(page), 1):
        row = picture(page, 1, (left + 9, top - 177, right - 46, top - 176)).convert("L").tobytes()
        assert len("".join("*" if level > 150 else " " for level in row).split()) == stars


@pytest.mark.parametrize("color", ["#FFFFFF", "#FFFF00", "#808080", "#E02020", "#000000"])
def test_a_team_name_stands_out_on_any_team_colour(huddle, squad, color):
    huddle("print players --deck", squad(1, f'teams: [{{code: TA, name: Hill, color: "{color}"}}]'))
    [page] = pages("output/players.pdf")
    [(left, bottom, _, _)] = cards(page)
    darkest, lightest = (
        picture(page, 4, (left + 11, bottom + 9, left + 40, bottom + 20)).convert("L").getextrema()
    )
    assert lightest - darkest > 100


def test_each_position_and_kind_of_news_has_its_own_art(huddle, squad):
    effects = ["slot: K, dice: 1", "slot: K, dice: -1", "slot: K, out: true", "slot: K, injury: true"]
    effects += ["tokens: 1", "tokens: -1", "no_stacks: true", "text: Sing."]
    news = "".join(f"  - {{title: A, {effect}}}\n" for effect in effects)
    huddle("print cards --deck", squad(6, f"news:\n{news}"))
    art = [
        picture(page, 1, (left + 10, top - 108, left + 98, top - 42))
        for page in pages("output/cards.pdf")
        for left, _, _, top in cards(page)
    ]
    assert len({image.tobytes() for image in art}) == 14
    assert all(ImageStat.Stat(image.convert("L")).stddev[0] > 25 for image in art)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_a_stand_in_is_marked(huddle, squad, layout):
    deck = squad(1, "  - {name: Spare, team: TA, position: K, stars: 1, stand_in: true}")
    huddle(f"print players --deck {deck} --layout {layout}")
    assert ["STAND-IN" in face for face in faces("output/players.pdf")] == [False, True]


def story(lines):
    return "news:\n  - id: P09\n    title: List\n    text: |\n" + "      qz\n" * lines


def test_many_short_lines_shrink_to_fit_in_height(huddle, squad):
    huddle("print news --deck", squad(1, story(13)))
    [page] = pages("output/news.pdf")
    [(left, bottom, right, top)] = cards(page)
    inks = [ink for letter, ink in letters(page) if letter == "q"]
    assert len(inks) == 13
    assert all(inside(ink, (left, bottom + 9, right, top - 143)) for ink in inks)


def test_twenty_lines_are_an_error_that_names_the_card(huddle, squad):
    error = huddle("print news --deck", squad(1, story(20)), code=1).err
    assert error.startswith("deck.yaml:4: Card P09: ")
    assert "does not fit" in error
    assert not Path("output").exists()


def test_every_card_with_a_missing_character_is_named_with_the_remedy(huddle, squad, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    more = "".join(
        f"  - {{name: 山田, team: TA, position: {position}, stars: 1}}\n" for position in ("K", "TE")
    )
    first, second, remedy = huddle("print players --deck", squad(1, more), code=1).err.splitlines()
    assert first.startswith("deck.yaml:3: ") and mentions(first, "TA-K|山|U+5C71")
    assert second.startswith("deck.yaml:4: Card TA-TE:")
    assert "fonts: {fallback: FILE}" in first and "--font FILE" in remedy


def test_a_decks_font_is_used_and_ours_fills_its_gaps(huddle, squad):
    shutil.copy(WITHOUT_CYRILLIC, "own.ttf")
    huddle(
        "print players --deck",
        squad(0, "  - {name: Ярослав, team: X, position: K, stars: 1}\nfonts: {display: own.ttf}"),
    )
    assert "Ярослав" in faces("output/players.pdf")[0]
    assert b"BitstreamVeraSans" in Path("output/players.pdf").read_bytes()


@pytest.mark.parametrize(("option", "key"), [("--font own.ttf", ""), ("", "fonts: {fallback: own.ttf}")])
def test_a_fallback_font_supplies_what_ours_lack(huddle, squad, option, key):
    shutil.copy(WITH_KHMER, "own.ttf")
    card = "  - {name: AនB, team: X, position: K, stars: 1}\n"
    huddle("print players --deck", squad(0, card), code=1)
    huddle(f"print players {option} --deck", squad(0, card + key))
    assert "AនB" in faces("output/players.pdf")[0]


@pytest.mark.parametrize(("name", "said"), [("none.ttf", "none.ttf"), ("deck.yaml", "cannot be embedded")])
def test_a_bad_font_names_its_line(huddle, squad, name, said):
    error = huddle("print players --deck", squad(1, f"fonts: {{display: {name}}}"), code=1).err
    assert error.startswith("deck.yaml:3: ") and said in error
