"""Pages of a PDF as PNG files."""

import json
import os
import struct
import subprocess
import sys
import tempfile
import threading
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

import pypdfium2
from PIL import Image

Render = Callable[[int, float], Image.Image]  # a page's number, counted from 0, and a width in pixels

_PAGES_A_WORKER = 12  # fewer are drawn before another process has started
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
    """Safe to use from several threads, which take turns."""

    def picture(number: int, width: float) -> Image.Image:
        with _PDFIUM:
            page = document[number]
            bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True)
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


def png(image: Image.Image, dpi: float) -> bytes:
    """Of an RGB image. Pillow tries five filters on each row; flat colour is smaller and quicker without."""
    pixels, row = memoryview(image.tobytes()), 3 * image.width
    rows = b"\0".join([b"", *(pixels[start : start + row] for start in range(0, len(pixels), row))])
    a_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *image.size, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + zlib.compress(rows, 3),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def montages(pdf: bytes, wanted: Sequence[Montage]) -> Iterator[bytes]:
    """Each as a PNG file, in order, drawn on all cores. What no worker delivers is drawn in this process."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, len(wanted), sum(len(each.pages) for each in wanted) // _PAGES_A_WORKER)
    done = 0
    if workers > 1:
        with suppress(OSError, EOFError):
            for data in _from_workers(pdf, wanted, workers):
                yield data
                done += 1
    if wanted[done:]:
        with rendering(pdf) as render:
            yield from (_drawn(render, each) for each in wanted[done:])


def _drawn(render: Render, montage: Montage) -> bytes:
    pages, columns, width, height, dpi = montage
    image = Image.new("RGB", (width * columns, height * (len(pages) // columns)), "white")
    for cell, number in enumerate(pages):
        if number is not None:
            drawn = render(number, width).crop((0, 0, width, height))
            image.paste(drawn, (cell % columns * width, cell // columns * height))
    return png(image, dpi)


def _from_workers(pdf: bytes, wanted: Sequence[Montage], workers: int) -> Iterator[bytes]:
    idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def ask(montage: Montage) -> bytes:
        worker = idle.get()
        try:
            return _answer(worker, montage)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        file = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)), "proof.pdf")
        file.write_bytes(pdf)
        for _ in range(workers):
            idle.put(stack.enter_context(_start_worker(file)))
        stack.callback((threads := ThreadPoolExecutor(workers)).shutdown, cancel_futures=True)
        asked: deque[Future[bytes]] = deque()
        for montage in wanted:
            asked.append(threads.submit(ask, montage))
            if len(asked) > 4 * workers:
                yield asked.popleft().result()
        yield from (future.result() for future in asked)


def _start_worker(pdf: Path) -> "subprocess.Popen[bytes]":
    """It imports from where this process does, and ends when its input is closed."""
    return subprocess.Popen(
        [sys.executable or "python", "-P", "-m", __name__, str(pdf)],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _answer(worker: "subprocess.Popen[bytes]", montage: Montage) -> bytes:
    assert worker.stdin and worker.stdout
    worker.stdin.write(json.dumps(montage).encode() + b"\n")
    worker.stdin.flush()
    heading = worker.stdout.readline().strip()
    if not heading.isdigit() or len(data := worker.stdout.read(int(heading))) < int(heading):
        raise EOFError
    return data


def _work(pdf: Path) -> None:
    with rendering(pdf) as render:
        for line in sys.stdin.buffer:
            data = _drawn(render, Montage(*json.loads(line)))
            sys.stdout.buffer.write(b"%d\n%b" % (len(data), data))
            sys.stdout.buffer.flush()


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


if __name__ == "__main__":
    _work(Path(sys.argv[1]))
