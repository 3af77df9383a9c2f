"""Pages as one picture, for a group chat."""

from PIL import Image

from huddle.render.pdf.raster import png, rendering

_WIDTH, _DPI = 1600, 200  # of a page, in pixels
_MOST_IN_A_COLUMN = 3


def as_png(pdf: bytes, pages: int) -> bytes:
    """The pages below one another or, where they are many, in two columns."""
    with rendering(pdf) as render:
        drawn = [render(page, _WIDTH) for page in range(pages)]
    (width, height), columns = drawn[0].size, 1 + (pages > _MOST_IN_A_COLUMN)
    picture = Image.new("RGB", (width * columns, height * -(-pages // columns)), "white")
    for nth, page in enumerate(drawn):
        picture.paste(page, (nth % columns * width, nth // columns * height))
    return png(picture, _DPI)
