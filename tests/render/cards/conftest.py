from pathlib import Path

import pytest


@pytest.fixture
def write(huddle):
    """Write a file in the folder that `huddle` runs in."""

    def write(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def squad(write):
    """Write deck.yaml with so many players, `Player 1` onwards, who take the positions in turn."""

    def squad(number, more=""):
        positions = ("QB", "RB", "WR", "TE", "D/ST", "K")
        lines = (
            f"  - {{name: Player {n + 1}, team: T{chr(65 + n // 6)}, stars: 3, "
            f"position: {positions[n % 6]}}}\n"
            for n in range(number)
        )
        return write("deck.yaml", f"players:\n{''.join(lines)}{more}")

    return squad
