"""A card changed in the deck editor and redrawn, against printing that card alone."""

import html
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, build_opener

import inputs
from measure import Job, once
from PIL import Image

MOST = 0.5
CASES = (  # what is changed, on which card, and the fields that a round sends
    ("a name", "MIA-QB", {"name": "Sample Name {}"}),
    ("a crop", "CHI-QB", {"focus": "{}% 40%", "zoom": "1.5"}),
    ("a story", "T01-1", {"text": "A sample story, number {}."}),
)
_open = build_opener(ProxyHandler({})).open


def redraw(editor: str, card: str, fields: dict[str, str]) -> tuple[float, bytes]:
    """The three requests of the page: the change, which is saved; the page again; and the card's picture."""
    start = time.perf_counter()
    _open(f"{editor}change?item={card}", urlencode(fields).encode()).read()
    page = _open(f"{editor}?card={card}").read().decode()
    picture = _open(urljoin(editor, html.unescape(re.search(r'src="([^"]*large=1)"', page)[1]))).read()
    return time.perf_counter() - start, picture


def targets(program: str, folder: Path, rounds: int) -> Iterator[tuple[str, float | None, float]]:
    """Each ratio is the median of so many rounds, in which the two take turns."""
    Image.effect_noise((1000, 750), 60).resize((4000, 3000)).convert("RGB").save(photo := folder / "12mp.jpg")
    for times in (1, 10):
        inputs.write_deck(deck := folder / f"edited-{times}.yaml", times)
        command = [program, "deck", "edit", deck.name, "--no-browser", "--json", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                editor = json.loads(server.stdout.readline())["editor"]
                _open(f"{editor}photo?item={CASES[1][1]}&name=sample.jpg", photo.read_bytes()).read()
                for what, card, fields in CASES:
                    name = f"editing {what} of {220 * times:,} / --only"
                    printing = Job([program, "print", "cards", "--deck", deck.name, "--only", card])
                    yield name, _ratio(name, editor, card, fields, printing, folder, rounds), MOST
            finally:
                server.terminate()


def _ratio(
    name: str, editor: str, card: str, fields: dict[str, str], printing: Job, folder: Path, rounds: int
) -> float:
    edits, prints, pictures = [], [], set()
    for number in range(rounds + 1):
        seconds, picture = redraw(
            editor, card, {key: text.format(35 + number % 30) for key, text in fields.items()}
        )
        edits.append(seconds)
        pictures.add(picture)
        prints.append(once(printing, folder).seconds)
    if len(pictures) <= rounds:
        sys.exit(f"{name}: the card's picture did not change.")
    edited, printed = statistics.median(edits[1:]), statistics.median(prints[1:])
    print(f"{name:<44}{edited:8.3f} s against {printed:.3f} s")
    return edited / printed
