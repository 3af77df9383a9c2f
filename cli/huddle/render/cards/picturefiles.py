"""Users' picture files, opened within the limits: photos as phones save them, and SVG."""

import io
import re
import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import IO, Any, NamedTuple
from xml.etree import ElementTree

from PIL import Image, UnidentifiedImageError

from huddle import limits
from huddle.errors import HuddleError
from huddle.render.pdf.fonts import shipped_font
from huddle.words import shortened

SUFFIXES = {"JPEG": ".jpg", "PNG": ".png", "HEIF": ".heic", "AVIF": ".avif", "WEBP": ".webp", "GIF": ".gif"}
SUFFIXES |= {"BMP": ".bmp", "SVG": ".svg"}

_ORIENTATION = 274  # the EXIF tag
_TURNS = dict(zip((2, 4, 8, 3, 6, 5, 7), map(Image.Transpose, range(7)), strict=True))
_SIDEWAYS = (5, 6, 7, 8)
_LARGE = 16_000_000  # pixels; such pictures are decoded one at a time, to spare memory
_ONE_AT_A_TIME = Lock()

Image.MAX_IMAGE_PIXELS = None  # our own limits apply
warnings.filterwarnings("ignore", module="PIL")  # of damaged camera notes, which do not matter


class Opened:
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
        """Upright, in RGB or RGBA, and at least `share` of the full size. It can be asked only once."""
        image = self._image
        least = max(1, round(image.width * share)), max(1, round(image.height * share))
        if self.kind == "JPEG":
            image.draft("RGB", least)
        if image.mode.startswith("I"):  # sixteen bits of grey, which converting would clip to white
            image = image.point(lambda level: level / 256).convert("L")
        if image.mode != (mode := "RGB" if self.opaque else "RGBA"):
            image = image.convert(mode)
        if (factor := min(image.width // least[0], image.height // least[1])) > 1:
            image = image.reduce(factor)
        image.load()
        return image.transpose(_TURNS[self._orientation]) if self._orientation in _TURNS else image

    def in_srgb(self, image: Image.Image) -> Image.Image:
        """Phones save a wider range of colours, which would print dull if taken as they are."""
        transform = self._profile and _to_srgb(self._profile, image.mode)
        return transform.apply(image) if transform else image


class CheckedPicture(NamedTuple):
    suffix: str  # that suits its content, such as .heic
    size: tuple[int, int]  # in pixels, upright
    opaque: bool
    preview: bytes  # a JPEG file if it is opaque, else a PNG file


def check_picture(data: bytes, name: str, preview: int = 1200) -> CheckedPicture:
    """Refuse what cannot be printed. The preview, which any browser shows, is at most so many pixels long."""
    with open_picture(io.BytesIO(data), name) as picture:
        image = picture.pixels(min(1, preview / max(picture.size)))
        image.thumbnail((preview, preview))
        image = picture.in_srgb(image)
        image.info.clear()
        image.save(file := io.BytesIO(), "JPEG" if picture.opaque else "PNG", quality=88)
        return CheckedPicture(SUFFIXES[picture.kind], picture.size, picture.opaque, file.getvalue())


@contextmanager
def open_picture(source: Path | IO[bytes], name: str) -> Iterator[Opened]:
    """Any failure to decode it, also within the block, is a HuddleError."""
    if isinstance(source, Path) and not source.is_file():
        raise HuddleError(f"There is no picture {name}; check its name and folder.")
    try:
        with source.open("rb") if isinstance(source, Path) else source as file:
            image, kind = _identified(file, name)
            pixels = image.width * image.height
            if pixels > (most := limits.JPEG_PIXELS if kind == "JPEG" else limits.PICTURE_PIXELS):
                raise _too_large(name, f"{most // 10**6} million pixels")
            shrinks = kind == "JPEG" and not image.info.get("progressive")  # as it is decoded
            with _ONE_AT_A_TIME if pixels > _LARGE and not shrinks else nullcontext():
                yield Opened(image, kind)
    except MemoryError:
        raise HuddleError(f"The picture {name} needs more memory than is free; scale it down.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise HuddleError(f"The picture {name} cannot be read; save it as a PNG or a JPEG.") from None


def _identified(file: IO[bytes], name: str) -> tuple[Image.Image, str]:
    """By its content, as a phone may hand over a HEIC file named .jpg."""
    if file.seek(0, io.SEEK_END) > limits.PICTURE_BYTES:
        raise _too_large(name, f"{limits.PICTURE_BYTES // limits.MIB} MiB")
    file.seek(0)
    head = file.read(256)
    file.seek(0)
    if head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return Image.open(io.BytesIO(svg_as_png(file.read(limits.SVG_BYTES + 1), name))), "SVG"
    formats = ["JPEG", "PNG", "WEBP", "GIF", "BMP"]
    if head[4:8] == b"ftyp":
        formats = ["AVIF"] if b"avif" in head[:64] or b"avis" in head[:64] else [_heif()]
    image = Image.open(file, formats=formats)
    if not image.format:
        raise UnidentifiedImageError
    return image, "JPEG" if image.format == "MPO" else image.format


@cache
def _heif() -> str:
    import pillow_heif

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return "HEIF"


@lru_cache(16)
def _to_srgb(profile: bytes, mode: str) -> Any:
    """The transform; None for sRGB itself, or for a profile that is damaged."""
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if "srgb" in ImageCms.getProfileDescription(source).lower()[:8]:
            return None
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(source, srgb, mode, mode, flags=ImageCms.Flags.NOCACHE)
    except (OSError, ImageCms.PyCMSError):
        return None


def _too_large(name: str, limit: str) -> HuddleError:
    return HuddleError(f"The picture {name} is over the limit of {limit}; scale it down.")


_SVG = "http://www.w3.org/2000/svg"
_INSIDE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,]|$)")
_SIDE = 1200  # pixels: over 300 to the inch on the whole of a card
_DRAW = f"""
import sys, resvg_py
if sys.platform == "linux":
    import resource
    if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
svg, fonts = sys.stdin.buffer.read().decode(), sys.argv[1:]
ours = dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), "Fira Sans")
sys.stdout.buffer.write(resvg_py.svg_to_bytes(
    svg, width={_SIDE}, height={_SIDE}, dpi=96, skip_system_fonts=not fonts, font_files=fonts, **ours
))
"""


@lru_cache(32)
def svg_as_png(data: bytes, name: str) -> bytes:
    """Raises SyntaxError or ValueError if it is not SVG."""
    if len(data) > limits.SVG_BYTES:
        raise _refusal(name, f"is over the limit of {limits.SVG_BYTES // limits.MIB} MiB for SVG")
    root = _self_contained(data, name)
    has_text = next(root.iter(f"{{{_SVG}}}text"), None) is not None
    fonts = [shipped_font(role) for role in ("text", "bold", "italic") if has_text]
    try:
        run = subprocess.run(
            [sys.executable, "-P", "-c", _DRAW, *fonts],
            input=ElementTree.tostring(root),
            capture_output=True,
            timeout=limits.SVG_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise _refusal(name, f"takes longer to draw than the limit of {limits.SVG_SECONDS} seconds") from None
    if run.returncode:
        raise _refusal(name, "cannot be drawn")
    return run.stdout


def _self_contained(data: bytes, name: str) -> ElementTree.Element:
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
            if key.endswith("href") and element.tag != f"{{{_SVG}}}a" and not _INSIDE.match(value):
                raise _refusal(name, f"refers to '{shortened(value)}', which is not a part of it")
    return root


def _refusal(name: str, cause: str) -> HuddleError:
    return HuddleError(f"The picture {name} {cause}; save it as a PNG.")
