"""One set of options serves every print command, and the same input gives the same files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from support import CASES
from support.paper import SIZES, read, text_of

PIECES = ["players", "news", "scoresheets", "schedule", "boards", "tokens", "aids", "rulebook"]
GENERAL = "--paper a4 --low-ink --game huddle --backs none --only MIA-QB,T01 --starter --league Office"


@pytest.mark.parametrize("piece", [*PIECES, "week", "recap", "calibration"])
def test_every_command_takes_the_general_options(huddle, piece):
    huddle("ledger new Ana Ben --ledger ours.jsonl")
    huddle("ledger score Ana=90 Ben=80 --ledger ours.jsonl")
    huddle(f"print {piece} {GENERAL} --ledger ours.jsonl -o piece.pdf")
    assert {tuple(sorted(page.size)) for page in read("piece.pdf")} == {SIZES["a4"]}


def test_images_take_them_too_but_not_a_files_name(huddle):
    assert "2 cards" in huddle(f"print images {GENERAL}").out
    assert "-o card" in huddle("print images -o card.png", code=1).err


def test_starter_news_is_the_same_alone_as_in_the_kit(huddle):
    huddle("print kit --starter --managers 2 --weeks 1")
    huddle("print news --starter --managers 2 --weeks 1 -o alone.pdf")
    assert Path("alone.pdf").read_bytes() == Path("output/news.pdf").read_bytes()


def test_a_week_sheet_has_a_long_name_in_full(huddle):
    huddle("ledger new Ana Ben --deck", CASES / "awkward-deck.yaml")
    huddle("ledger draft Ana GB-QB=1")
    huddle("ledger start")
    huddle("print week -o week.pdf")
    assert "Bartholomew Featherstonehaugh-Cholmondeley III" in text_of(read("week.pdf"))


def test_files_do_not_depend_on_the_folder_or_the_hash_seed(tmp_path):
    script = """
import huddle
for line in ("kit --starter --managers 2 --backs duplex", "images --for tts"):
    huddle.run(*f"print {line} --deck deck.yaml --only MIA-QB,T01".split())
"""
    made = []
    for seed in ("1", "2"):
        (folder := tmp_path / f"run {seed}").mkdir()
        Image.effect_mandelbrot((600, 600), (-2, -1, 1, 1), 9).save(folder / "face.jpg")
        deck = "extends: default\nplayers: [{id: MIA-QB, picture: face.jpg}]"
        (folder / "deck.yaml").write_text(deck, "utf-8")
        env = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-c", script], cwd=folder, env=env, check=True, capture_output=True)
        # A saved object, and so the record of its folder, must say where its pictures are.
        files = [file for file in folder.glob("output/**/*.*") if not file.match("*.json")]
        made.append({str(file.relative_to(folder)): file.read_bytes() for file in files})
    assert {Path(name).suffix for name in made[0]} == {".pdf", ".png"}
    assert made[0] == made[1]


def test_names_that_a_shell_split_at_their_spaces_get_the_remedy(huddle):
    assert "put quotes round" in huddle("print schedule --managers Ana, Ben, Cho", code=2).err
