"""Saving, undo, and changes that somebody else makes to the file."""

import codecs
import os
import shutil
from pathlib import Path

import pytest

from huddle.decks.editor import Editor
from huddle.decks.previews import digest
from huddle.decks.saving import ChangedMeanwhile
from huddle.errors import HuddleError
from huddle.files.paths import CARDS
from support.editing import STARTER, editor_of


@pytest.fixture
def editor(tmp_path):
    return editor_of(tmp_path)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "deck.yaml"


def rewrite(file, old, new):
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def test_the_letters_of_a_name_are_undone_as_one_and_can_be_redone(editor, file):
    for name in ("N", "Na", "Nan"):
        editor.change("KIT-QB", {"name": name})
    editor.change("KIT-QB", {"stars": "1"})
    assert editor.undo(showing="P01") == ("KIT-QB", "Undid the change to Nan.")
    editor.undo()
    assert file.read_text("utf-8") == STARTER
    editor.undo(back=False)
    assert file.read_text("utf-8") == STARTER.replace("name: Grandma", "name: Nan")


def test_a_change_to_the_file_shows_and_is_kept_by_the_next_save(editor, file):
    version = editor.version()
    rewrite(file, "The Cat", "The Hamster")
    assert editor.version() != version
    editor.change("KIT-QB", {"name": "Nan"})
    assert "The Hamster" in file.read_text("utf-8") and "name: Nan" in file.read_text("utf-8")


def test_a_card_that_changed_in_the_file_is_not_changed_unseen(editor, file):
    seen = digest(editor.previews().deck.players[0])
    rewrite(file, "Grandma,", "Granny,")
    with pytest.raises(ChangedMeanwhile):
        editor.change("KIT-QB", {"name": "Nan"}, seen)
    assert "Granny" in file.read_text("utf-8")


def test_a_change_that_keeps_the_size_and_the_time_of_the_file_is_not_overwritten(editor, file):
    editor.previews()
    status = file.stat()
    rewrite(file, "The Cat", "The Bat")
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    with pytest.raises(ChangedMeanwhile):
        editor.change("KIT-QB", {"name": "Nan"})
    assert "The Bat" in file.read_text("utf-8")


def test_undo_never_takes_back_a_change_to_the_file(editor, file):
    editor.change("KIT-QB", {"name": "Nan"})
    rewrite(file, "The Cat", "The Hamster")
    with pytest.raises(HuddleError, match="nothing to undo"):
        editor.undo()
    assert "The Hamster" in file.read_text("utf-8")


def test_a_fault_in_the_file_keeps_the_last_cards_in_view_until_its_line_is_mended(editor, file):
    editor.previews()
    rewrite(file, "QB, stars: 5", "QB, stars: 6")
    ((fault, line),) = editor.faults()
    assert "6 stars" in fault.text and editor.previews().deck.players[0].stars == 5
    with pytest.raises(HuddleError, match="mend that first"):
        editor.change("KIT-RB", {"name": "Nan"})
    editor.mend(0, line, line.replace("6", "4"))
    assert not editor.faults() and editor.previews().deck.players[0].stars == 4


def test_a_change_to_the_decks_own_layout_redraws_its_cards(editor, tmp_path):
    layout = tmp_path / "templates" / "layouts" / "mine.yaml"
    layout.parent.mkdir(parents=True)
    layout.write_text("extends: classic\n")
    editor.change("deck:", {"layout": "mine"})
    card, version = editor.previews().deck.players[0], editor.version()
    before = editor.previews().picture(card, 90)
    layout.write_text("extends: classic\ncolors: {frame: gold}\n")
    assert editor.version() != version and editor.previews().picture(card, 90) != before
    layout.write_text("extends: nothing\n")
    assert "nothing" in editor.faults()[0][0].text


def test_line_ends_and_the_mark_of_notepad_are_kept(editor, file):
    windows = codecs.BOM_UTF8 + STARTER.replace("\n", "\r\n").encode()
    file.write_bytes(windows)
    editor.change("KIT-QB", {"name": "Nan"})
    assert file.read_bytes() == windows.replace(b"name: Grandma", b"name: Nan")


def test_a_save_that_fails_leaves_the_file_and_the_deck_as_they_were(editor, file, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(HuddleError, match="the disk is full"):
        editor.change("KIT-QB", {"name": "Nan"})
    assert list(file.parent.iterdir()) == [file] and file.read_text("utf-8") == STARTER
    assert editor.previews().deck.players[0].name == "Grandma" and not editor.files.done


def test_every_file_of_a_deck_is_whole_at_every_moment_of_a_save(tmp_path, monkeypatch):
    folder = shutil.copytree(CARDS / "default", tmp_path / "ours")
    editor, moments, replace = Editor(folder), [], Path.replace

    def contents():
        return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}

    def watched(path, target):
        moments.append(contents())
        return replace(path, target)

    old = contents()
    monkeypatch.setattr(Path, "replace", watched)
    editor.remove("team:MIA")
    new = contents()
    assert len(moments) > 1
    assert all(moment[name] in (old[name], new[name]) for moment in moments for name in old)
