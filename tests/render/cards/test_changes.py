from huddle.render.cards.card import Card, CardSet
from huddle.render.cards.changes import RECORD, changed
from huddle.render.cards.layout import read_layout
from huddle.render.pdf.fonts import Fonts

LAYOUT = 'colors: {own: "mix(white, black, 40)"}\nfaces: {plain: {name: {text: "{{ name }}", color: own}}}'


def test_a_record_written_by_the_first_release_still_matches(tmp_path):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts/mine.yaml").write_text(LAYOUT)
    layout = read_layout("mine", tmp_path.joinpath)
    layout.colors.rules = {"own": layout.colors.rules["own"]}  # without the shipped colours, which may change
    cards = [Card("same", "plain", {"name": "Ana"}), Card("edited", "plain", {"name": "Ben"})]
    every = CardSet("", cards, {}, layout, Fonts(), tmp_path.joinpath, tmp_path.joinpath)
    (tmp_path / RECORD).write_text('{"same": ["c1539dbacbcf294b", 1], "edited": ["c1539dbacbcf294b", 1]}')
    assert [card.id for card in changed(every, tmp_path).cards] == ["edited"]
