"""A deck of a thousand cards or more is drawn on all cores, and must come out as it does on one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from support.cards import picture, text

CARDS = 1010


@pytest.fixture
def printed(write):
    """Print a big deck in a process of its own. `odd` is the name of its first and last player."""

    def printed(cores, odd="Łukasz", options=""):
        names = [odd, *(f"Player {n}" for n in range(CARDS - 2)), f"{odd} Jr"]
        players = (
            f"  - {{id: C{n}, name: {name}, team: Miami, position: K, stars: 3}}\n"
            for n, name in enumerate(names)
        )
        write("deck.yaml", f"players:\n{''.join(players)}")
        command = f"-m huddle print players --deck deck.yaml -o {cores}.pdf {options}".split()
        environment = os.environ | {"LOKY_MAX_CPU_COUNT": str(cores), "HUDDLE_FONTS": "", "PYTHONUTF8": "1"}
        return subprocess.run(
            [sys.executable, *command], env=environment, capture_output=True, encoding="utf-8"
        )

    return printed


def test_the_pages_are_those_that_one_core_draws(printed):
    assert [printed(cores, options="--backs separate").returncode for cores in (1, 2)] == [0, 0]
    for ending in (".pdf", "-backs.pdf"):
        one, two = (PdfDocument(Path(f"{cores}{ending}").read_bytes()) for cores in (1, 2))
        assert len(one) == len(two) == 113
        for number in (0, 56, 57, 112):
            assert text(one[number]) == text(two[number])
            assert picture(one[number], 1).tobytes() == picture(two[number], 1).tobytes()
    assert "Łukasz Jr" in text(PdfDocument(Path("2.pdf").read_bytes())[112])
    assert PdfReader("2.pdf").viewer_preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize(("odd", "status"), [("Ana 🏈", 0), ("Aន", 1)])
def test_faults_and_warnings_name_the_cards_of_every_part(printed, odd, status):
    run = printed(2, odd)
    assert (run.returncode, Path("2.pdf").exists()) == (status, status == 0)
    assert [line.split(": ")[0] for line in run.stderr.splitlines()[:2]] == [
        "deck.yaml:2",
        f"deck.yaml:{CARDS + 1}",
    ]
