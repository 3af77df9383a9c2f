"""Measuring printed cards. Boxes are left, bottom, right and top, in points."""

import re
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4


def documented(section):
    """The choices of each key in one generated list of the manual's page on a deck's keys."""
    manual = (Path(__file__).parents[2] / "docs" / "deck-keys.md").read_text("utf-8")
    bullets = manual.split(f"<!--generated:{section}-->")[1].split("\n\n")[0]
    return {key: re.findall(r"\w+", words) for key, words in re.findall(r"`(\w+)`: ([^`<]+)", bullets)}


def mentions(message, values):
    """Whether a message has each of these values, which have | between them."""
    return all(value in message for value in values.split("|"))


def pages(path):
    return list(pypdfium2.PdfDocument(Path(path).read_bytes()))


def text(page, box=()):
    return " ".join(page.get_textpage().get_text_bounded(*box).split())


def cards(page):
    """The cut edges of each card in the order drawn. Its border is the only path as large as a card."""
    found = []
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = path.get_bounds()
        width, height = right - left, top - bottom
        bleed = (min(width, height) - 180) / 2
        if bleed > -0.01 and abs(max(width, height) - 2 * bleed - 252) < 0.05:
            found.append((left + bleed, bottom + bleed, right - bleed, top - bleed))
    return found


def letters(page):
    """Each character that shows, with the box of its ink."""
    textpage = page.get_textpage()
    found = ((textpage.get_text_range(n, 1), textpage.get_charbox(n)) for n in range(textpage.count_chars()))
    return [(letter, box) for letter, box in found if letter.strip()]


def inside(inner, outer, margin=0):
    return all(inner[n] >= outer[n] + margin and inner[n + 2] <= outer[n + 2] - margin for n in (0, 1))


def picture(page, scale=1, box=None):
    image = page.render(scale=scale).to_pil().convert("RGB")
    return image if box is None else _cut(image, scale, box)


def _cut(image, scale, box):
    left, bottom, right, top = (round(edge * scale) for edge in box)
    return image.crop((left, image.height - top, right, image.height - bottom))


def images(page):
    return list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))


def crops(path, x, y, width, height, like=None):
    """The same part of every card, as a layout measures it. Low ink has no borders: find them in `like`."""
    found = []
    for page, bordered in zip(pages(path), pages(like or path), strict=True):
        image = picture(page, 2)
        for left, _, _, top in cards(bordered):
            found.append(_cut(image, 2, (left + x, top - y - height, left + x + width, top - y)))
    return found
