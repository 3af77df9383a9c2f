from pathlib import Path

import pytest
from PIL import Image

from support.cards import cards, mentions, pages, text


def faces(path):
    return [text(page, box) for page in pages(path) for box in cards(page)]


def edit(path, old, new):
    before = Path(path).read_text(encoding="utf-8")
    assert old in before
    Path(path).write_text(before.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(("only", "number"), [("mia-qb,T03", 2), ("calloway", 1), ("MIA", 7), ("k", 20)])
def test_only_takes_ids_names_teams_and_piles(huddle, only, number):
    huddle(f"print cards --only {only}")
    assert len(faces("output/cards.pdf")) == number


def test_only_points_out_cards_of_the_other_kind(huddle):
    assert "not T03" in huddle("print players --only MIA-QB,T03").err
    assert ["Rex Calloway" in face for face in faces("output/players.pdf")] == [True]
    assert "not T03" in huddle("print players --only T03", code=1).err


def test_only_suggests_the_nearest(huddle):
    assert "MIA-QB?" in huddle("print players --only MIA-QBB", code=1).err


def test_three_copies_are_three_on_the_sheet_and_one_image(huddle, squad):
    deck = squad(0, "  - {name: Triplet, team: X, position: K, stars: 1, copies: 3}")
    huddle(f"print players --deck {deck}")
    assert ["Triplet" in face for face in faces("output/players.pdf")] == [True] * 3
    assert "3 of X-K" in huddle(f"print images --for mpc --deck {deck} --only X-K -o up").out
    assert [path.name for path in Path("up").glob("*.png")] == ["X-K.png"]


@pytest.mark.parametrize("first", ["cards", "kit"])
def test_one_edit_among_220_prints_one_card(huddle, write, first):
    for file in (Path(__file__).parents[3] / "cards" / "default").glob("*.yaml"):
        write(f"mine/{file.name}", file.read_text(encoding="utf-8"))
    huddle(f"print {first} --deck mine")
    edit("mine/players.yaml", "Rex Calloway", "Max Calloway")
    assert "1 card on 1 page" in huddle("print cards --deck mine --changed").out
    assert ["Max Calloway" in face for face in faces("output/cards-changed.pdf")] == [True]
    assert "No card has changed" in huddle("print cards --deck mine --changed").out


def test_what_counts_as_a_change(huddle, squad, write):
    def changed(options=""):
        return huddle(f"print players --deck deck.yaml --changed {options}").out

    Image.new("RGB", (500, 500), "red").save("me.png")
    squad(7, "  - {name: Me, team: TB, position: K, stars: 1, picture: me.png, copies: 1}\n")
    huddle("print players --deck deck.yaml")
    assert "No player card" in changed("--low-ink --paper a4")
    Image.new("RGB", (500, 500), "blue").save("me.png")
    assert ": 1 player card " in changed()
    edit("deck.yaml", "copies: 1", "copies: 3")
    assert ": 2 player cards " in changed()
    assert "No player card" in changed()
    write("templates/layouts/classic.yaml", "extends: classic\nfaces: {news: {title: {size: 12}}}")
    assert "No player card" in changed()
    assert ": 10 player cards " in changed("--layout vintage")


def test_changed_needs_a_record(huddle, squad, write):
    line = f"print players --deck {squad(1)} --changed"
    assert mentions(huddle(line, code=1).err, "no record|output")
    write("output/.printed-cards.json", "[broken")
    assert "no record" in huddle(line, code=1).err
    huddle("print players --deck deck.yaml")
    huddle(line)
    assert not Path("output/players-changed.pdf").exists()


def test_a_reprint_says_what_it_replaced_and_what_it_was_compared_with(huddle, squad):
    huddle("print players -o box --deck", squad(2))
    assert "replaced" in huddle("print players --only QB -o box --deck", squad(2)).out
    reply = huddle("print players --changed --paper a4 -o box --deck", squad(3)).out
    assert mentions(reply, "in box|A4|no backs")
