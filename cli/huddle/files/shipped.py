"""Where the cards and templates that come with the product are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "cards").is_dir() else _PACKAGE.parent.parent  # a wheel, or a checkout

CARDS = _ROOT / "cards"
TEMPLATES = _ROOT / "templates"
