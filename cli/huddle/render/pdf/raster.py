"""Pages of a PDF as pictures. PDFium is not thread-safe: threads take turns, and long jobs use processes."""

import io
import math
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

DPI = 300
_PAGES_PER_TASK = 12  # drawing fewer takes less time than starting a process
_CHAT_WIDTH = 1600  # pixels, of a page in a picture for a group chat
_MOST_IN_A_COLUMN = 3
_PDFIUM_LOCK = threading.Lock()


class Montage(NamedTuple):
    """The plan of one picture: page numbers row by row, in cells of `cell` pixels. None is an empty cell."""

    pages: Sequence[int | None]
    cell: tuple[int, int]
    columns: int = 1

    @property
    def rows(self) -> int:
        return math.ceil(len(self.pages) / self.columns)


def as_webp(pdf: bytes, pixels: int, page: int = 0) -> bytes:
    """Render one page as a WebP image that is `pixels` wide."""
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        image = _render_page(document, page, pixels)
    image.save(file := io.BytesIO(), "WEBP", quality=88, method=1)
    return file.getvalue()


def as_png(pdf: bytes, pages: int, width: int = _CHAT_WIDTH) -> bytes:
    """Render the pages as one PNG for a group chat, in one column or, if they are many, in two.

    Without photos, 256 colours are enough. They take less time to save, and a third of the bytes.
    """
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        drawn = [_render_page(document, page, width) for page in range(pages)]
    montage = Montage(range(pages), drawn[0].size, 2 if pages > _MOST_IN_A_COLUMN else 1)
    return _png_file(montage, drawn, few_colors=b"/Subtype /Image" not in pdf)


@contextmanager
def montages(pdf: bytes, wanted: Sequence[Montage]) -> Iterator[Iterator[bytes]]:
    """Render the `wanted` montages on all cores. Yields an iterator of their PNG files, in order."""
    import tempfile

    from huddle.cores import on_all_cores

    step = max(1, _PAGES_PER_TASK // len(wanted[0].pages))
    tasks = [wanted[first : first + step] for first in range(0, len(wanted), step)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "pages.pdf")  # with photos it is too large to send with every task
        file.write_bytes(pdf)
        yield chain.from_iterable(on_all_cores(partial(_png_files, file), tasks))


def _png_files(pdf: Path, wanted: Sequence[Montage]) -> list[bytes]:
    files = []
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        for montage in wanted:
            width = montage.cell[0]
            drawn = [None if page is None else _render_page(document, page, width) for page in montage.pages]
            files.append(_png_file(montage, drawn))
    return files


def _render_page(document: pypdfium2.PdfDocument, number: int, width: int) -> Image.Image:
    page = document[number]
    bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True, prefer_bgrx=True)
    drawn: Image.Image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    page.close()
    return drawn


def _png_file(montage: Montage, drawn: Sequence[Image.Image | None], few_colors: bool = False) -> bytes:
    """Assemble a montage as a PNG. `drawn` has each cell's image, which may be a pixel too large."""
    (width, height), columns = montage.cell, montage.columns
    image = drawn[0]
    if len(drawn) > 1 or not image or image.size != montage.cell:
        image = Image.new("RGB", (width * columns, height * montage.rows), "white")
        for number, cell in enumerate(drawn):
            if cell:
                row, column = divmod(number, columns)
                image.paste(cell.crop((0, 0, width, height)), (column * width, row * height))
    if few_colors:  # one pixel in nine is enough to choose the palette
        sample = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST)
        palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
        image = image.quantize(palette=palette, dither=Image.Dither.NONE)
    file = io.BytesIO()
    file.name = "picture.png"  # given a name and no format, Pillow loads no other format's code
    image.save(file, dpi=(DPI, DPI), compress_type=zlib.Z_RLE)  # a fifth quicker than zlib's level 1
    return file.getvalue()
