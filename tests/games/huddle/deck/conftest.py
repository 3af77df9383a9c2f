import textwrap

import pytest

from huddle.errors import BadFile
from huddle.games.huddle.deck.load import load_deck
from support import CASES


@pytest.fixture
def cases():
    return CASES


@pytest.fixture
def write(tmp_path):
    def write(text, name="deck.yaml"):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def deck(write):
    return lambda *file: load_deck(write(*file)).deck


@pytest.fixture
def faults(deck):
    """The faults of a deck, as `line: text`."""

    def faults(*file):
        with pytest.raises(BadFile) as raised:
            deck(*file)
        return [f"{fault.place.line}: {fault.text}" for fault in raised.value.faults]

    return faults
