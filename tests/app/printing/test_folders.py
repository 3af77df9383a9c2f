"""What a print leaves in its folder: one file for the whole kit, another game's files, and old images."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from support.cards import pages, text
from support.paper import page_count

SMALL_KIT = "print kit --starter --managers 2 --only MIA"
PAT = "{id: PAT, name: Pat, team: MIA, position: QB, stars: 3, copies: 2}"
SAM = "{id: SAM, name: Sam, team: MIA, position: K, stars: 1}"


def deck(*players):
    Path("deck.yaml").write_text(f"news: []\nplayers: [{', '.join(players)}]", "utf-8")


def contents(folder, pattern="*.pdf"):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).glob(pattern)}


@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_one_file_holds_every_piece_where_its_bookmark_and_the_cover_say(huddle, backs):
    huddle(f"{SMALL_KIT} --one-file --backs {backs}")
    whole, read = PdfReader("output/kit.pdf"), pages("output/kit.pdf")
    starts = {mark.title: whole.get_destination_page_number(mark) for mark in whole.outline}
    assert len(starts) == len(contents("output")) - 1
    for title, name in (("6 player cards", "players"), ("Rulebook", "rulebook"), ("Tokens", "tokens")):
        assert text(read[starts[title]]) == text(pages(f"output/{name}.pdf")[0])
        assert f"{title} {starts[title] + 1}" in text(read[0])
    if backs == "duplex":
        assert all(start % 2 == 0 for start in starts.values())
    else:
        assert len(read) == sum(
            page_count(f"output/{name}") for name in contents("output") if name != "kit.pdf"
        )


@pytest.mark.parametrize("first", ["huddle", "huck"])
@pytest.mark.parametrize("piece", ["kit", "schedule", "scoresheets", "cards"])
def test_one_games_files_never_replace_the_others(huddle, first, piece):
    lines = {
        "huddle": f"print {piece} --starter --managers 2 --only MIA",
        "huck": f"print {piece} --game huck",
    }
    huddle(lines.pop(first))
    before, ((second, line),) = contents("output"), lines.items()
    assert str(Path("output", second)) in huddle(line).err
    assert contents("output") == before
    assert contents(f"output/{second}")


def test_a_print_replaces_only_its_own_untouched_file(huddle):
    huddle("print schedule --league Office")
    assert huddle("print schedule").err == ""
    before = contents("output")
    assert [*before] == ["schedule.pdf"]
    assert "schedule-2.pdf" in huddle("print schedule --game huck -o output/schedule.pdf").out
    assert "HUCK" in text(pages("output/schedule-2.pdf")[0])
    assert before.items() < contents("output").items()


def test_a_kit_leaves_the_users_own_rulebook_alone(huddle):
    Path("docs").mkdir()
    Path("docs/rulebook.pdf").write_bytes(b"%PDF-1.4 mine")
    for _ in range(2):
        assert str(Path("docs/huddle")) in huddle(f"{SMALL_KIT} -o docs").out
    assert contents("docs") == {"rulebook.pdf": b"%PDF-1.4 mine"}
    assert set(contents("docs", "*/rulebook*.pdf")) == {"huddle/rulebook.pdf"}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("players --only MIA-QB --backs separate", "players-backs.pdf"),
        ("calibration", "calibration.pdf"),
        ("box --only MIA", "box.pdf"),
        ("images --only MIA-QB --size mini", "MIA-QB.png"),
        ("images --only MIA-QB --size mini", "backs/QB.png"),
    ],
)
def test_no_print_replaces_a_file_that_was_changed(huddle, line, name):
    huddle(f"print {line} -o out")
    ours = Path("out", name).read_bytes()
    Path("out", name).write_bytes(ours + b"a note")
    assert huddle(f"print {line} -o out").err
    assert Path("out", name).read_bytes() == ours + b"a note"
    assert ours in contents("out", "**/*.p*").values()


def test_images_for_another_use_take_the_place_of_all_the_old_ones(huddle):
    deck(PAT, SAM)
    huddle("print images --deck deck.yaml --size mini -o up")
    huddle("print schedule -o up")
    huddle("print images --deck deck.yaml --size mini --for tgc --only PAT -o up")
    assert set(contents("up", "**/*.p*")) == {"PAT.png", "backs/QB.png", "schedule.pdf"}


def test_two_decks_on_one_simulated_table_share_no_sheet_number(huddle):
    numbers = []
    for name, player in (("one", PAT), ("two", SAM)):
        deck(player)
        huddle(f"print images --deck deck.yaml --size mini --for tts -o {name}")
        piles = json.loads(Path(name, "saved-object.json").read_text("utf-8"))["ObjectStates"]
        numbers += [int(number) for pile in piles for number in pile["CustomDeck"]]
    assert len(set(numbers)) == 2
    assert max(numbers) * 100 + 99 < 2**31


def test_images_of_removed_cards_go_and_other_pictures_stay(huddle):
    deck(PAT, SAM)
    huddle("print images --deck deck.yaml -o up")
    Image.new("RGB", (4, 4)).save("up/holiday.png")
    huddle("print images --deck deck.yaml -o up --only PAT")
    assert "SAM.png" in contents("up", "**/*.png")
    deck(PAT)
    run = huddle("print images --deck deck.yaml -o up")
    assert set(contents("up", "**/*.png")) == {"PAT.png", "backs/QB.png", "holiday.png"}
    assert "SAM.png" in run.out and "holiday.png" in run.err


def test_an_image_that_was_retouched_is_kept_with_a_warning(huddle):
    deck(PAT, SAM)
    huddle("print images --deck deck.yaml -o up")
    Image.open("up/SAM.png").rotate(180).save("up/SAM.png")
    deck(PAT)
    assert "SAM.png" in huddle("print images --deck deck.yaml -o up").err
    assert Path("up/SAM.png").exists()


def test_the_saved_object_deals_every_copy_from_the_right_cell(huddle):
    deck(PAT, PAT.replace("PAT", "LEE").replace("Pat", "Łee"), SAM)
    huddle("print images --deck deck.yaml --for tts -o", "my table")
    huddle("print images --deck deck.yaml -o single")
    pile, lone = json.loads(Path("my table/saved-object.json").read_text("utf-8"))["ObjectStates"]
    assert (pile["Name"], lone["Name"]) == ("DeckCustom", "Card")
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Pat", "Pat", "Łee", "Łee"]
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert len({each["GUID"] for each in (pile, *pile["ContainedObjects"], lone)}) == 6
    for card in (*pile["ContainedObjects"], lone):
        number, cell = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        face, back = (
            Path(Path.cwd().anchor, sheet[key][len("file:///") :]) for key in ("FaceURL", "BackURL")
        )
        row, column = divmod(cell, sheet["NumWidth"])
        with Image.open(face) as image, Image.open(f"single/{card['Description']}.png") as alone:
            assert image.size == (750 * sheet["NumWidth"], 1050 * sheet["NumHeight"]) and back.is_file()
            shown = image.crop((750 * column, 1050 * row, 750 * (column + 1), 1050 * (row + 1)))
            assert shown.tobytes() == alone.tobytes()


def test_a_sheet_of_an_earlier_deck_is_removed(huddle):
    for players in ((PAT, SAM), (PAT.replace("copies: 2", "copies: 1"),)):
        deck(*players)
        huddle("print images --deck deck.yaml --for tts -o up")
    assert set(contents("up", "**/*.png")) == {"QB-1_width2_height2_number1.png", "backs/QB.png"}


@pytest.mark.parametrize(
    "thread", ["", "threading.Thread(target=threading.Event().wait, daemon=True).start()"]
)
def test_an_unguarded_script_runs_once_and_gets_the_same_images_on_all_cores(huddle, thread):
    """Its folder holds a module that the workers must not import. With a thread, they cannot be forked."""
    Path("signal.py").write_text("raise SystemExit('imported from the current folder')")
    Path("scripts").mkdir()
    Path("scripts/mine.py").write_text(
        f"import huddle, threading\n{thread}\nprint('started')\n"
        "raise SystemExit(huddle.run(*'print images --only MIA,CHI --size mini -o shared'.split()))"
    )
    run = subprocess.run([sys.executable, "scripts/mine.py"], capture_output=True, text=True)
    assert (run.returncode, run.stderr, run.stdout.count("started")) == (0, "", 1)
    huddle("print images --only MIA-QB,CHI-K --size mini -o alone")
    assert len(contents("alone", "*.png")) == 2
    assert contents("alone", "**/*.png").items() < contents("shared", "**/*.png").items()
    assert Image.open("shared/MIA-QB.png").size == (525, 750)
