"""What tests in several folders share."""

from pathlib import Path

CASES = Path(__file__).parent.parent / "data" / "cases"
