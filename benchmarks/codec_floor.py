"""The floor for images and photos: the codecs alone, on all cores, with no deck, layout or checks.

Usage: python codec_floor.py PAGES.pdf   (PDFium draws each page, and Pillow saves it as a PNG file)
       python codec_floor.py PATTERN     (Pillow shrinks each photo for a card, and makes a JPEG of it)
"""

import io
import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

ON_A_CARD = (850, 638)  # pixels: a photo of 4 to 3 that fills its box at 300 to the inch


def draw_pages(pdf: str, first: int, step: int) -> None:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    for number in range(first, len(document), step):
        image = document[number].render(rev_byteorder=True, prefer_bgrx=True).to_pil().convert("RGB")
        image.save(f"floor-{number}.png", compress_level=3)


def shrink(path: Path) -> None:
    with Image.open(path) as photo:
        photo.draft("RGB", ON_A_CARD)  # a JPEG shrinks as it is decoded, which is near enough
        small = photo if photo.format == "JPEG" else photo.resize(ON_A_CARD, Image.Resampling.HAMMING)
        small.save(io.BytesIO(), "JPEG", quality=86)


if __name__ == "__main__":
    source, cores = sys.argv[1], os.cpu_count() or 1
    if source.endswith(".pdf"):
        with multiprocessing.Pool(cores) as pool:
            pool.starmap(draw_pages, [(source, first, cores) for first in range(cores)])
    else:
        with ThreadPoolExecutor(cores) as threads:
            list(threads.map(shrink, Path().glob(source)))
