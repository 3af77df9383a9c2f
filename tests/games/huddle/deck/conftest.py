import textwrap

import pytest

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
def faults(huddle, write, tmp_path):
    """The faults that `deck show` lists for a deck, as `line: text`."""

    def faults(*file):
        path = write(*file).relative_to(tmp_path)
        lines = huddle("deck show", str(path), code=1).err.splitlines()
        return [line.removeprefix(f"{path}:").strip() for line in lines if line.startswith(str(path))]

    return faults
