"""Any picture is drawn, or refused by its name."""

import io
from pathlib import Path

import pytest
from PIL import Image

from support import CASES
from support.cards import images, pages
from support.mutation import mutants

SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="30" viewBox="0 0 40 30">
<defs><linearGradient id="a"><stop offset="0" stop-color="red"/></linearGradient></defs>
<path id="b" d="M0 0L9 9h5z" fill="url(#a)"/><use href="#b" transform="scale(2)"/></svg>"""


def sample(kind):
    if kind == "svg":
        return SVG
    if kind == "heic":
        return (CASES.parent / "pictures" / "red-over-blue.heic").read_bytes()
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.radial_gradient("L").resize((12, 8)).convert("RGB").save(saved := io.BytesIO(), kind, exif=turned)
    return saved.getvalue()


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("kind", ["jpeg", "png", "gif", "bmp", "webp", "heic", "svg"])
def test_damaged_pictures(huddle, squad, kind):
    def run(numbers, code):
        cards = (f"  - {{name: A, team: X, position: K, stars: 1, picture: {n}.pic}}\n" for n in numbers)
        return huddle("print players --single --deck", squad(0, "".join(cards)), code=code)

    for n, data in enumerate((sample(kind), *mutants(sample(kind), 20))):
        Path(f"{n}.pic").write_bytes(data)
    refused = run(range(21), 1).err
    sound = [n for n in range(21) if f" {n}.pic " not in refused]
    run(sound, 0)
    assert sound[0] == 0 and [len(images(page)) for page in pages("output/players.pdf")] == [1] * len(sound)
