"""Pages of a PDF as pictures. PDFium is not thread-safe: threads take turns, and long jobs use processes."""

import io
import math
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

Render = Callable[[int, float], Image.Image]  # a page's number, counted from 0, and a width in pixels

_PAGES_A_TASK = 12  # fewer are drawn before another process has started
_CHAT_WIDTH, _CHAT_DPI = 1600, 200  # of a page in a picture for a group chat
_MOST_IN_A_COLUMN = 3
_PDFIUM = threading.RLock()


class Montage(NamedTuple):
    """One picture: pages row by row, each in a cell of so many pixels. None leaves a cell empty."""

    pages: Sequence[int | None]
    columns: int
    width: int
    height: int
    dpi: float


@contextmanager
def rendering(pdf: bytes | Path) -> Iterator[Render]:
    """Opens a PDF, and gives the function that draws a page of it. Several threads may call that."""

    def picture(number: int, width: float) -> Image.Image:
        with _PDFIUM:
            page = document[number]
            bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True, prefer_bgrx=True)
            drawn: Image.Image = bitmap.to_pil().convert("RGB")
            bitmap.close()
            page.close()
        return drawn

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield picture
    finally:
        with _PDFIUM:
            document.close()


def as_webp(pdf: bytes, pixels: int, page: int = 0) -> bytes:
    """One page for a screen, so many pixels across."""
    with rendering(pdf) as render:
        render(page, pixels).save(file := io.BytesIO(), "WEBP", quality=88, method=1)
    return file.getvalue()


def montages(pdf: bytes, wanted: Sequence[Montage]) -> Iterator[bytes]:
    """Each as a PNG file, in order, drawn on all cores."""
    from huddle.cores import on_all_cores

    tasks: list[list[Montage]] = [[]]
    for montage in wanted:
        if sum(len(earlier.pages) for earlier in tasks[-1]) >= _PAGES_A_TASK:
            tasks.append([])
        tasks[-1].append(montage)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "pages.pdf")  # with photos it is too large to send with every task
        file.write_bytes(pdf)
        for pictures in on_all_cores(partial(_png_files, file), tasks):
            yield from pictures


def as_png(pdf: bytes, pages: int, width: int = _CHAT_WIDTH) -> bytes:
    """One picture for a group chat: the pages below one another or, where they are many, in two columns."""
    with rendering(pdf) as render:
        drawn = [render(page, width) for page in range(pages)]
    return _png_file(drawn, 2 if pages > _MOST_IN_A_COLUMN else 1, drawn[0].size, _CHAT_DPI)


def _png_files(pdf: Path, wanted: Sequence[Montage]) -> list[bytes]:
    files = []
    with rendering(pdf) as render:
        for pages, columns, width, height, dpi in wanted:
            cells = [None if number is None else render(number, width) for number in pages]
            files.append(_png_file(cells, columns, (width, height), dpi))
    return files


def _png_file(cells: Sequence[Image.Image | None], columns: int, size: tuple[int, int], dpi: float) -> bytes:
    """The cells row by row, each cut to `size`."""
    width, height = size
    image = cells[0]
    if len(cells) > 1 or not image or image.size != size:
        image = Image.new("RGB", (width * columns, height * math.ceil(len(cells) / columns)), "white")
        for number, cell in enumerate(cells):
            if cell:
                corner = number % columns * width, number // columns * height
                image.paste(cell.crop((0, 0, width, height)), corner)
    file = io.BytesIO()
    image.save(
        file, "PNG", dpi=(dpi, dpi), compress_type=zlib.Z_RLE
    )  # a fifth quicker than level 1 on a recap
    return file.getvalue()
