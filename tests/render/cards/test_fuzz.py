"""Any picture is drawn, or refused by its name."""

import io

import pytest
from PIL import Image

from huddle.errors import HuddleError
from huddle.render.cards.pictures import check_picture
from support import CASES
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
def test_damaged_pictures(kind):
    drawn = set()
    for data in (sample(kind), *mutants(sample(kind), 20)):
        try:
            preview = check_picture(data, "rex.pic", preview=40).preview
        except HuddleError as error:
            assert "rex.pic" in str(error)
            drawn.add(False)
        else:
            assert max(Image.open(io.BytesIO(preview)).size) <= 40
            drawn.add(True)
    assert drawn == {True, False}
