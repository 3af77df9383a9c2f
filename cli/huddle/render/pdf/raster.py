"""Pages of a PDF as PNG files."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pypdfium2
from PIL import Image

Render = Callable[[int, float], Image.Image]  # a page's number, counted from 0, and a width in pixels


@contextmanager
def rendering(pdf: bytes) -> Iterator[Render]:
    def picture(number: int, width: float) -> Image.Image:
        page = document[number]
        drawn: Image.Image = page.render(scale=width / page.get_width()).to_pil().convert("RGB")
        page.close()
        return drawn

    with pypdfium2.PdfDocument(pdf) as document:
        yield picture


def png(image: Image.Image, dpi: float) -> bytes:
    image.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()
