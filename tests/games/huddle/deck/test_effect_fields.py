import pytest

from huddle.files.yamlnodes import Reader, parse_yaml
from huddle.games.huddle.deck.cards import Effect
from huddle.games.huddle.deck.effects import FIELDS, ON_PLAYERS, WHAT, effect_line, headline, nonsense
from huddle.games.huddle.deck.keys import EFFECT, read_effect


def read(text):
    reader = Reader()
    effect = read_effect(reader, reader.mapping(parse_yaml(text, "s.yaml"), ("card", *FIELDS), "News"))
    return effect, [fault.text for fault in reader.faults]


def test_the_table_describes_every_field_of_the_record():
    assert FIELDS == tuple(EFFECT) == Effect.__struct_fields__


@pytest.mark.parametrize("key", WHAT)
def test_everything_that_news_does_can_be_read_and_has_its_words(key):
    effect, faults = read(f"{{{key}: 1{', slot: qb' if key in ON_PLAYERS else ''}}}")
    assert getattr(effect, key) == 1
    assert (faults, nonsense(effect)) == ([], "")
    assert effect_line(effect).endswith(".")
    assert headline(effect) != headline(Effect())


def test_keys_that_are_no_effect_give_none():
    assert read("{card: T01}") == (None, [])


def test_a_value_out_of_range_is_reported_and_left_out():
    effect, (fault,) = read("{team: MIA, dice: 21}")
    assert effect == Effect(team="MIA") and "-20 to 20" in fault
