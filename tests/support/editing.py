"""Decks under an editor, and photos whose parts can be told apart."""

import io
import textwrap

from PIL import Image

from huddle.decks.editor import Editor
from huddle.files.paths import CARDS

STARTER = (CARDS / "starter" / "deck.yaml").read_text("utf-8")
RED, BLUE = (220, 20, 20), (20, 20, 220)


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
