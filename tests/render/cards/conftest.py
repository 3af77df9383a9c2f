from pathlib import Path

import pytest

from support.cards import pages, text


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


@pytest.fixture
def fields(huddle, write):
    """What a field holds on each card of a deck, given as YAML. A layout prints nothing but that field."""

    def fields(kind, field, deck):
        box = f"""{{it: {{text: "{{{{ {field} | replace('+', ' ') }}}}"}}}}"""
        write("templates/layouts/bare.yaml", f"faces: {{player: {box}, news: {box}}}")
        huddle(f"print {kind} --single --layout bare -o bare.pdf --deck", write("deck.yaml", deck))
        return [text(page).replace(" ", "+") for page in pages("bare.pdf")]

    return fields
