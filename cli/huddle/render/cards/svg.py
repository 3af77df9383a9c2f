"""An SVG file as a PNG. It may refer to nothing outside itself, and is drawn in a process that is timed."""

import re
import subprocess
import sys
from functools import lru_cache
from xml.etree import ElementTree

from huddle import limits
from huddle.errors import HuddleError
from huddle.render.pdf.fonts import shipped_font
from huddle.words import shortened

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
