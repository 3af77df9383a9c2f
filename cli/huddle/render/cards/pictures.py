"""Pictures made ready to embed: cropped, no finer than a printer can use, and several at a time."""

import io
import math
import os
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from huddle.render.cards.layout import Area, LayoutBox, fitted, with_bleed
from huddle.render.cards.picturefiles import open_picture
from huddle.render.pdf.writer import Picture

# How much must show of a photo that is cropped to fill its box. Otherwise it is shown whole.
_LEAST_OF_TALL = 0.6
_LEAST_WIDTH = 0.65  # people may stand side by side
_LEAST_HEIGHT = 0.75  # of a wide photo, whose heads may be lower down


class Crop(NamedTuple):
    focus: tuple[float, ...] = ()  # per cent from the left and from the top
    zoom: float = 0  # 1 just fills the box


def placed(
    box: LayoutBox, size: tuple[int, int], opaque: bool, crop: Crop, bleed: float
) -> tuple[Area, Area]:
    """The window that shows, and where the whole of a picture of `size` lies behind it."""
    across, down = box.at[2] / size[0], box.at[3] / size[1]
    least = _LEAST_WIDTH if across < down else _LEAST_HEIGHT if size[0] > size[1] else _LEAST_OF_TALL
    is_photo = box.fit == "photo" and opaque and min(across, down) / max(across, down) >= least
    if not is_photo and not any(crop):
        return fitted(box, size, bleed)
    left, bottom, width, height = window = with_bleed(box, bleed)
    scale = max(width / size[0], height / size[1]) * (crop.zoom or 1)
    wide, high = size[0] * scale, size[1] * scale
    x = _hidden(wide, width, crop.focus[0] / 100) if crop.focus else (wide - width) * box.align
    y = _hidden(high, height, crop.focus[1] / 100 if crop.focus else 0)
    return window, (left - x, bottom + height + y - high, wide, high)


def _hidden(length: float, window: float, focus: float) -> float:
    """How much lies before the window, with the focus as near its middle as the picture's edges allow."""
    spare = length - window
    return spare / 2 if spare < 0 else min(max(length * focus - window / 2, 0), spare)


DPI = 300

_SPARE = 1.2  # a picture that is no more than this much too fine is not worth resampling
_SMALL = 240  # pixels; a logo keeps so many, which costs little and keeps its lines crisp
_WHOLE = 0.6  # a picture of which less shows is cut down to that
_BYTES = 40_000  # for a square inch of card, so that 120 photos stay under 25 MiB
_QUALITIES = (86, 74, 60, 45, 30, 15)


class PictureJob(NamedTuple):
    name: str
    box: LayoutBox
    crop: Crop
    bleed: float


class PlacedPicture(NamedTuple):
    picture: Picture
    window: Area  # that it is clipped to
    at: Area
    sharpness: float  # of the file, in pixels to the inch on paper
    sharp: tuple[int, int]  # the size of file that would be enough


class Pictures:
    """`file` finds a picture by its name, and `scale` is the size on paper of one of the layout's points."""

    def __init__(self, file: Callable[[str], Path], scale: float) -> None:
        self._file, self._inches = file, scale / 72
        self._made: dict[PictureJob, Future[PlacedPicture]] = {}

    def get(self, job: PictureJob, coming: Iterable[PictureJob]) -> PlacedPicture:
        """Those `coming` are begun on other threads, which Pillow lets run at once."""
        for each in (job, *coming):
            if each not in self._made:
                self._made[each] = _THREADS.submit(self._make, each)
        return self._made[job].result()

    def _make(self, job: PictureJob) -> PlacedPicture:
        path = self._file(job.name)
        with open_picture(path, path.name) as file:
            window, at = placed(job.box, file.size, file.opaque, job.crop, job.bleed)
            sharp = math.ceil(at[2] * self._inches * DPI), math.ceil(at[3] * self._inches * DPI)
            share = min(1, max(sharp[0] / file.size[0], sharp[1] / file.size[1], _SMALL / max(file.size)))
            image, part = _cut(file.pixels(share), window, at)
            wanted = [math.ceil(file.size[n] * share * part[n + 2] / at[n + 2]) for n in (0, 1)]
            if image.width > wanted[0] * _SPARE:
                image = image.resize((wanted[0], wanted[1]), Image.Resampling.HAMMING)
            most = _BYTES * max(1, min(window[2], at[2]) * min(window[3], at[3]) * self._inches**2)
            picture = _packed(file.in_srgb(image), most, lossy=file.kind in ("JPEG", "HEIF"))
        sharpness = math.inf if file.kind == "SVG" else file.size[0] / at[2] / self._inches
        return PlacedPicture(picture, window, part, sharpness, sharp)


_THREADS = ThreadPoolExecutor(min(4, os.cpu_count() or 1))


def _cut(image: Image.Image, window: Area, at: Area) -> tuple[Image.Image, Area]:
    """The pixels that are worth keeping, and where they go."""
    x, y, width, height = at
    if min(window[2] / width, 1) * min(window[3] / height, 1) >= _WHOLE:
        return image, at
    across, down, top = image.width / width, image.height / height, y + height
    left = max(0, math.floor((window[0] - x) * across))
    right = min(image.width, math.ceil((window[0] + window[2] - x) * across))
    upper = max(0, math.floor((top - window[1] - window[3]) * down))
    lower = min(image.height, math.ceil((top - window[1]) * down))
    part = x + left / across, top - lower / down, (right - left) / across, (lower - upper) / down
    return image.crop((left, upper, right, lower)), part


def _packed(image: Image.Image, most: float, *, lossy: bool) -> Picture:
    """A drawing without loss, and a photo as the best JPEG of at `most` so many bytes."""
    alpha = b""
    if image.mode == "RGBA":
        image, alpha = image.convert("RGB"), zlib.compress(image.getchannel("A").tobytes())
    if not lossy:
        levels, row = image.tobytes(), 3 * image.width
        sample = b"".join(levels[start : start + row] for start in range(0, len(levels), 32 * row))
        if len(zlib.compress(sample, 1)) * 32 < 2 * most and len(data := zlib.compress(levels)) < most:
            return Picture(image.width, image.height, False, data, alpha)
    image.info.clear()  # the camera's comments stay out of the PDF
    for quality in _QUALITIES:
        image.save(file := io.BytesIO(), "JPEG", quality=quality)
        if file.tell() + min(len(alpha), most / 3) <= most:
            break
    return Picture(image.width, image.height, True, file.getvalue(), alpha)
