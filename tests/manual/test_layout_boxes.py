from pathlib import Path

import pytest

from huddle.files.shipped import TEMPLATES
from huddle.render.cards.layout import read_layout

PAGE = Path(__file__).parents[2] / "docs" / "layouts.md"


@pytest.mark.parametrize("name", sorted(path.stem for path in (TEMPLATES / "layouts").glob("*.yaml")))
def test_the_manual_lists_every_box_of_our_layouts(name):
    for face, boxes in read_layout(name, TEMPLATES.joinpath).faces.items():
        assert f"| `{name}` | `{face}` | `{' '.join(box.name for box in boxes)}` |" in PAGE.read_text("utf-8")
