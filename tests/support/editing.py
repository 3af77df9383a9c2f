"""Decks edited through the page's requests, and photos whose parts can be told apart."""

import html
import io
import json
import re
import tempfile
import textwrap
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from huddle.files.paths import CARDS
from support.served import Served

STARTER = (CARDS / "starter" / "deck.yaml").read_text("utf-8")
RED, BLUE = (220, 20, 20), (20, 20, 220)


class NotSaved(Exception):
    """The fault that the page was told."""


class Answer(NamedTuple):
    key: str
    text: str


class Editor:
    """What `huddle deck edit PATH` serves, through Flask's test client."""

    def __init__(self, path):
        self.path, self._home = path, tempfile.TemporaryDirectory()
        self._served = Served(Path(self._home.name, "league.jsonl"))
        self._served.folder.deck = path
        self._screen = self._served.commissioner
        self.page()

    def page(self, card=""):
        return self._screen.get("deck/~/", query_string={"card": card})

    def attribute(self, card, name):
        """That of the first element to have it, while the card is open."""
        return html.unescape(re.search(f' {name}="([^"]*)"', self.page(card).html)[1])

    def picture(self, card):
        """The card as the page shows it, 180 pixels wide."""
        data = self._screen.get("deck/~/card", query_string={"item": card}).data
        return Image.open(io.BytesIO(data)).resize((180, 252))

    def frame(self, card):
        return json.loads(self.attribute(card, "data-frame"))

    def send(self, how, data=None, **query):
        said = self._screen.client.post(
            f"/{self._screen.key}/deck/~/{how}", data=data, query_string=query
        ).json
        if "fault" in said:
            raise NotSaved(said["fault"])
        return Answer(**said)

    def change(self, key, fields, seen=""):
        return self.send("change", fields, item=key, seen=seen)

    def add(self, kind, team=""):
        return self.send("add", kind=kind, team=team)

    def copy(self, key):
        return self.send("copy", item=key)

    def remove(self, key):
        return self.send("remove", item=key)

    def put_photo(self, data, name, key=""):
        return self.send("photo", data, name=name, item=key)

    def can_undo(self):
        return 'title="Undo ' in self.page().html

    def close(self):
        """As when the program ends."""
        self._served.app.extensions["decks"].close()


def editor_of(folder, text=STARTER):
    folder.mkdir(exist_ok=True)
    (folder / "deck.yaml").write_text(textwrap.dedent(text), "utf-8", newline="")
    return Editor(folder)


def photo(size=(1600, 1200), kind="JPEG"):
    """Red, but for a blue third on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] * 2 // 3, 0, *size))
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


def near(color, wanted):
    return all(abs(have - want) < 30 for have, want in zip(color, wanted, strict=False))
