"""Users' pictures, made ready to embed: upright, in RGB, and no finer than a printer can use."""

import io
import warnings
import zlib
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from huddle import limits
from huddle.errors import HuddleError

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_LONGEST = 1200  # pixels: over 300 to the inch on the whole of a card


class Picture(NamedTuple):
    width: int
    height: int
    is_jpeg: bool
    data: bytes  # a JPEG file, or deflated RGB
    alpha: bytes  # deflated; empty where all of it is opaque


def read_picture(path: Path) -> Picture:
    if not path.is_file():
        raise HuddleError(f"There is no picture {path.name}; check its name and folder.")
    if path.stat().st_size > limits.PICTURE_BYTES:
        raise _too_large(path, f"{limits.PICTURE_BYTES // limits.MIB} MiB")
    too_many = _too_large(path, f"{limits.PICTURE_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_many
            return _packed(_upright(image), is_jpeg=image.format in ("JPEG", "MPO"))
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise HuddleError(f"The picture {path.name} cannot be read; save it as a PNG or a JPEG.") from None


def _too_large(path: Path, limit: str) -> HuddleError:
    return HuddleError(f"The picture {path.name} is over the limit of {limit}; scale it down.")


def _upright(image: Image.Image) -> Image.Image:
    image.draft("RGB", (_LONGEST, _LONGEST))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # sixteen bits of grey, which converting would clip to white
        image = image.point(lambda level: level / 256).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((_LONGEST, _LONGEST), Image.Resampling.LANCZOS)
    return image


def _packed(image: Image.Image, *, is_jpeg: bool) -> Picture:
    if is_jpeg:
        image.save(file := io.BytesIO(), "JPEG", quality=92)
        return Picture(image.width, image.height, True, file.getvalue(), b"")
    see_through = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    alpha = zlib.compress(image.getchannel("A").tobytes()) if see_through else b""
    return Picture(image.width, image.height, False, zlib.compress(image.convert("RGB").tobytes()), alpha)
