from pathlib import Path

import pytest

from support.paper import read


@pytest.fixture
def printed(huddle):
    """The pages that a print command makes: `printed("schedule --weeks 3", names=["Ana", "Ben"])`."""

    def run(line, *more, names=()):
        Path("piece.pdf").unlink(missing_ok=True)
        huddle(f"print {line} -o piece.pdf", *more, *(("--managers", ",".join(names)) if names else ()))
        return read("piece.pdf")

    return run
