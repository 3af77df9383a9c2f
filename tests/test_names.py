"""A class name has one meaning in the whole source, so that a search for it finds one thing."""

import re
from collections import Counter
from pathlib import Path

import huddle


def test_no_two_public_classes_share_a_name():
    sources = (path.read_text("utf-8") for path in Path(huddle.__file__).parent.rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", source))
    assert len(names) > 100
    assert [name for name, times in names.items() if times > 1] == []
