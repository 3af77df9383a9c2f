"""Users' pictures: opened within the limits, cropped, and scaled down to a printer's resolution."""

import io
import math
import os
import re
import sys
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import IO, Any, NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageOps

from huddle import limits
from huddle.errors import HuddleError
from huddle.render.cards.cropping import PictureJob, placed
from huddle.render.cards.layout import Area
from huddle.render.pdf.content import Picture
from huddle.render.pdf.fonts import shipped_font
from huddle.words import shortened

SUFFIXES = {"JPEG": ".jpg", "PNG": ".png", "HEIF": ".heic", "AVIF": ".avif", "WEBP": ".webp", "GIF": ".gif"}
SUFFIXES |= {"BMP": ".bmp", "SVG": ".svg"}

_ORIENTATION = 274  # the EXIF tag
_SIDEWAYS = (5, 6, 7, 8)  # those of its values that swap width and height
_LARGE_PIXELS = 16_000_000  # larger pictures are decoded one at a time, to spare memory
_ONE_AT_A_TIME = Lock()
_SMALLER = "scale it down"

_SVG = "http://www.w3.org/2000/svg"
_INTERNAL_LINK = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,]|$)")
_MAX_SIDE = 1200  # pixels: over 300 to the inch on the whole of a card
_SVG_SCRIPT = f"""
import sys, resvg_py
if sys.platform == "linux":
    import resource
    if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
svg, fonts = sys.stdin.buffer.read().decode(), sys.argv[1:]
ours = dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), "Fira Sans")
sys.stdout.buffer.write(resvg_py.svg_to_bytes(
    svg, width={_MAX_SIDE}, height={_MAX_SIDE}, dpi=96,
    skip_system_fonts=not fonts, font_files=fonts, **ours
))
"""

_SHARP_DPI, _COARSE_DPI = 300, 150
_RESAMPLE_ABOVE = 1.2  # times the pixels needed; less is not worth resampling
_LEAST_PIXELS = 240  # along the longer side; it costs little, and keeps a logo's lines crisp
_CROP_BELOW = 0.6  # the share of a picture that shows; with less, the hidden part is left out
_BYTES_PER_SQUARE_INCH = 40_000  # so that 120 photos stay under 25 MiB
_QUALITIES = (86, 74, 60, 45, 30, 15)

_THREADS = ThreadPoolExecutor(os.cpu_count())  # Pillow releases the interpreter's lock

Image.MAX_IMAGE_PIXELS = None  # our own limits apply
warnings.filterwarnings("ignore", module="PIL")  # it warns of damaged EXIF data, which does no harm


class PictureFile:
    """A picture whose size is known, and whose pixels are decoded only as finely as they are needed."""

    def __init__(self, image: Image.Image, kind: str) -> None:
        self._image, self.kind = image, kind  # a key of SUFFIXES
        self._orientation = image.getexif().get(_ORIENTATION, 1)
        self.size = image.size[::-1] if self._orientation in _SIDEWAYS else image.size  # upright
        self._profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
        self.opaque = not image.has_transparency_data
        if not self.opaque:
            self._image = image if image.mode == "RGBA" else image.convert("RGBA")
            self.opaque = self._image.getchannel("A").getextrema() == (255, 255)

    def pixels(self, share: float) -> Image.Image:
        """Decode the picture upright, as RGB or RGBA, at least `share` of its size. Call it only once."""
        image = self._image
        least = max(1, round(image.width * share)), max(1, round(image.height * share))
        if self.kind == "JPEG":
            image.draft("RGB", least)
        if image.mode.startswith("I"):  # sixteen bits of grey, which converting would clip to white
            image = image.point(lambda level: level / 256).convert("L")
        mode = "RGB" if self.opaque else "RGBA"
        if image.mode != mode:
            image = image.convert(mode)
        factor = min(image.width // least[0], image.height // least[1])
        if factor > 1:
            image = image.reduce(factor)
        image.load()
        image.info.clear()  # keep EXIF data, which may be private or damaged, out of what we write
        image.getexif()[_ORIENTATION] = self._orientation
        ImageOps.exif_transpose(image, in_place=True)
        return image

    def in_srgb(self, image: Image.Image) -> Image.Image:
        """Convert to sRGB. Phones save a wider range of colours, which would otherwise print dull."""
        transform = self._profile and _to_srgb(self._profile, image.mode)
        return transform.apply(image) if transform else image


class CheckedPicture(NamedTuple):
    suffix: str  # that suits its content, such as .heic
    size: tuple[int, int]  # in pixels, upright
    opaque: bool
    preview: bytes  # a JPEG file if it is opaque, else a PNG file


def check_picture(data: bytes, name: str) -> CheckedPicture:
    """Refuse a picture that cannot be printed, or describe it, with a preview that any browser shows."""
    with open_picture(io.BytesIO(data), name) as picture:
        image = picture.pixels(min(1, _MAX_SIDE / max(picture.size)))
        image.thumbnail((_MAX_SIDE, _MAX_SIDE))
        picture.in_srgb(image).save(file := io.BytesIO(), "JPEG" if picture.opaque else "PNG", quality=88)
        return CheckedPicture(SUFFIXES[picture.kind], picture.size, picture.opaque, file.getvalue())


@contextmanager
def open_picture(source: Path | IO[bytes], name: str) -> Iterator[PictureFile]:
    """Open a picture within the limits. Any failure to decode it, also in the block, is a HuddleError."""
    if isinstance(source, Path) and not source.is_file():
        raise HuddleError(f"There is no picture {name}; check its name and folder.")
    try:
        with source.open("rb") if isinstance(source, Path) else source as file:
            image, kind = _open_by_content(file, name)
            pixels = image.width * image.height
            most = limits.JPEG_PIXELS if kind == "JPEG" else limits.PICTURE_PIXELS
            if pixels > most:
                raise _refusal(name, f"is over the limit of {most // 10**6} million pixels", _SMALLER)
            shrinks = kind == "JPEG" and not image.info.get("progressive")  # it can be decoded smaller
            with _ONE_AT_A_TIME if pixels > _LARGE_PIXELS and not shrinks else nullcontext():
                yield PictureFile(image, kind)
    except MemoryError:
        raise _refusal(name, "needs more memory than is free", _SMALLER) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise _refusal(name, "cannot be read") from None


def _open_by_content(file: IO[bytes], name: str) -> tuple[Image.Image, str]:
    """Open a picture by its content, not its name: a phone may hand over a HEIC file named .jpg."""
    if file.seek(0, io.SEEK_END) > limits.PICTURE_BYTES:
        raise _refusal(name, f"is over the limit of {limits.PICTURE_BYTES // limits.MIB} MiB", _SMALLER)
    file.seek(0)
    head = file.read(256)
    file.seek(0)
    if head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return Image.open(io.BytesIO(svg_as_png(file.read(limits.SVG_BYTES + 1), name))), "SVG"
    formats = ["JPEG", "PNG", "WEBP", "GIF", "BMP"]
    if head[4:8] == b"ftyp":
        formats = ["AVIF"] if b"avif" in head[:64] or b"avis" in head[:64] else [_register_heif()]
    image = Image.open(file, formats=formats)
    return image, "JPEG" if image.format == "MPO" else str(image.format)


@cache
def _register_heif() -> str:
    import pillow_heif

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return "HEIF"


@lru_cache(16)
def _to_srgb(profile: bytes, mode: str) -> Any:
    """Build the transform from an ICC profile to sRGB. Returns None if the profile is sRGB or damaged."""
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if "srgb" in ImageCms.getProfileDescription(source).lower()[:8]:
            return None
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(source, srgb, mode, mode, flags=ImageCms.Flags.NOCACHE)
    except (OSError, ImageCms.PyCMSError):
        return None


@lru_cache(32)
def svg_as_png(data: bytes, name: str) -> bytes:
    """Draw an SVG in a subprocess with a time limit. Raises SyntaxError or ValueError if it is not SVG."""
    import subprocess

    if len(data) > limits.SVG_BYTES:
        raise _refusal(name, f"is over the limit of {limits.SVG_BYTES // limits.MIB} MiB for SVG")
    root = _parse_svg(data, name)
    has_text = next(root.iter(f"{{{_SVG}}}text"), None) is not None
    fonts = [shipped_font(role) for role in ("text", "bold", "italic") if has_text]
    try:
        run = subprocess.run(
            [sys.executable, "-P", "-c", _SVG_SCRIPT, *fonts],
            input=ElementTree.tostring(root),
            capture_output=True,
            timeout=limits.SVG_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise _refusal(name, f"takes longer to draw than the limit of {limits.SVG_SECONDS} seconds") from None
    if run.returncode:
        raise _refusal(name, "cannot be drawn")
    return run.stdout


def _parse_svg(data: bytes, name: str) -> ElementTree.Element:
    """Parse an SVG, refusing links to other files and entities that could expand without limit."""
    # Illustrator names its namespaces with entities, which are short and hold no others.
    plain = data.replace(b"\0", b"")
    if plain.count(b"<!ENTITY") != len(re.findall(rb'<!ENTITY\s+\w+\s+"[^"&%<]{0,200}"', plain)):
        raise _refusal(name, "uses XML entities that are long, nested or in other files")
    try:
        root = ElementTree.fromstring(data)
    except LookupError as unknown_encoding:
        raise ValueError from unknown_encoding
    if root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise ValueError(root.tag)
    for element in root.iter():
        if not element.tag.startswith("{"):  # as copied out of a web page
            element.tag = f"{{{_SVG}}}{element.tag}"
        for key, value in element.items():
            if key.endswith("href") and element.tag != f"{{{_SVG}}}a" and not _INTERNAL_LINK.match(value):
                raise _refusal(name, f"refers to '{shortened(value)}', which is not a part of it")
    return root


def _refusal(name: str, cause: str, remedy: str = "save it as a PNG or a JPEG") -> HuddleError:
    return HuddleError(f"The picture {name} {cause}; {remedy}.")


class PlacedPicture(NamedTuple):
    picture: Picture
    window: Area  # the visible area, to which the picture is clipped
    at: Area
    warning: str  # if it will look coarse: the rest of a sentence that begins with the picture


class Pictures:
    """Prepares pictures on threads. `file` finds one by name; `scale` is a layout point's size on paper."""

    def __init__(self, file: Callable[[str], Path], scale: float) -> None:
        self._file, self._inches = file, scale / 72
        self._futures: dict[PictureJob, Future[PlacedPicture]] = {}

    def get(self, job: PictureJob, coming: Iterable[PictureJob]) -> PlacedPicture:
        """Wait for the picture of `job`, and start preparing those `coming` on other threads."""
        for each in (job, *coming):
            if each not in self._futures:
                self._futures[each] = _THREADS.submit(self._make, each)
        return self._futures[job].result()

    def _make(self, job: PictureJob) -> PlacedPicture:
        path = self._file(job.name)
        with open_picture(path, path.name) as file:
            window, at = placed(job.box, file.size, file.opaque, job.crop, job.bleed)
            sharp = math.ceil(at[2] * self._inches * _SHARP_DPI), math.ceil(at[3] * self._inches * _SHARP_DPI)
            needed = max(sharp[0] / file.size[0], sharp[1] / file.size[1], _LEAST_PIXELS / max(file.size))
            share = min(1, needed)
            image, part = _cropped(file.pixels(share), window, at)
            wanted = [math.ceil(file.size[n] * share * part[n + 2] / at[n + 2]) for n in (0, 1)]
            if image.width > wanted[0] * _RESAMPLE_ABOVE:
                image = image.resize((wanted[0], wanted[1]), Image.Resampling.HAMMING)
            square_inches = min(window[2], at[2]) * min(window[3], at[3]) * self._inches**2
            most = _BYTES_PER_SQUARE_INCH * max(1, square_inches)
            picture = _compressed(file.in_srgb(image), most, lossy=file.kind in ("JPEG", "HEIF"))
        sharpness, warning = file.size[0] / at[2] / self._inches, ""
        if sharpness < _COARSE_DPI and file.kind != "SVG":
            warning = f"will look coarse, at {sharpness:.0f} pixels to the inch; "
            warning += f"one of {sharp[0]} × {sharp[1]} pixels would be sharp."
        return PlacedPicture(picture, window, part, warning)


def _cropped(image: Image.Image, window: Area, at: Area) -> tuple[Image.Image, Area]:
    """Crop the image to the window if little of it shows. Also return the area that the result covers."""
    x, y, width, height = at
    if min(window[2] / width, 1) * min(window[3] / height, 1) >= _CROP_BELOW:
        return image, at
    across, down, top = image.width / width, image.height / height, y + height
    left = max(0, math.floor((window[0] - x) * across))
    right = min(image.width, math.ceil((window[0] + window[2] - x) * across))
    upper = max(0, math.floor((top - window[1] - window[3]) * down))
    lower = min(image.height, math.ceil((top - window[1]) * down))
    part = x + left / across, top - lower / down, (right - left) / across, (lower - upper) / down
    return image.crop((left, upper, right, lower)), part


def _compressed(image: Image.Image, most: float, *, lossy: bool) -> Picture:
    """Compress a drawing without loss, and a photo as the best JPEG that fits in `most` bytes."""
    alpha = b""
    if image.mode == "RGBA":
        image, alpha = image.convert("RGB"), zlib.compress(image.getchannel("A").tobytes())
    if not lossy:
        levels, row = image.tobytes(), 3 * image.width  # every 32nd row is tried first, to save time
        sample = b"".join(levels[start : start + row] for start in range(0, len(levels), 32 * row))
        if len(zlib.compress(sample, 1)) * 32 < 2 * most:
            data = zlib.compress(levels)
            if len(data) < most:
                return Picture(image.width, image.height, False, data, alpha)
    for quality in _QUALITIES:
        image.save(file := io.BytesIO(), "JPEG", quality=quality)
        if file.tell() + min(len(alpha), most / 3) <= most:
            break
    return Picture(image.width, image.height, True, file.getvalue(), alpha)
