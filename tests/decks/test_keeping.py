"""Saving, undo, and changes that somebody else makes to the file."""

import codecs
import os
import shutil
from pathlib import Path

import pytest

from huddle.files.paths import CARDS
from support.editing import STARTER, Editor, NotSaved, editor_of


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
    assert editor.send("undo", item="P01").key == "KIT-QB"
    editor.send("undo")
    assert file.read_text("utf-8") == STARTER
    editor.send("redo")
    assert file.read_text("utf-8") == STARTER.replace("name: Grandma", "name: Nan")


def test_a_change_to_the_file_shows_and_is_kept_by_the_next_save(editor, file):
    version = editor.page().version
    rewrite(file, "The Cat", "The Hamster")
    assert editor.page().version != version
    editor.change("KIT-QB", {"name": "Nan"})
    assert "The Hamster" in file.read_text("utf-8") and "name: Nan" in file.read_text("utf-8")


def test_a_card_that_changed_in_the_file_is_not_changed_unseen(editor, file):
    seen = editor.attribute("KIT-QB", "data-seen")
    rewrite(file, "Grandma,", "Granny,")
    with pytest.raises(NotSaved, match="meanwhile"):
        editor.change("KIT-QB", {"name": "Nan"}, seen)
    assert "Granny" in file.read_text("utf-8")


def test_a_change_that_keeps_the_size_and_the_time_of_the_file_is_not_overwritten(editor, file):
    status = file.stat()
    rewrite(file, "The Cat", "The Bat")
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    editor.change("KIT-QB", {"name": "Nan"})
    assert file.read_text("utf-8") == STARTER.replace("The Cat", "The Bat").replace("Grandma,", "Nan,")


def test_undo_never_takes_back_a_change_to_the_file(editor, file):
    editor.change("KIT-QB", {"name": "Nan"})
    rewrite(file, "The Cat", "The Hamster")
    with pytest.raises(NotSaved, match="nothing to undo"):
        editor.send("undo")
    assert "The Hamster" in file.read_text("utf-8")


def test_a_fault_in_the_file_keeps_the_last_cards_in_view_until_its_line_is_mended(editor, file):
    rewrite(file, "QB, stars: 5", "QB, stars: 6")
    page, line = (
        editor.page(),
        next(line for line in file.read_text("utf-8").split("\n") if "stars: 6" in line),
    )
    assert "6 stars" in page.text and "Grandma: QB, 5 stars" in page.html
    with pytest.raises(NotSaved, match="mend that first"):
        editor.change("KIT-RB", {"name": "Nan"})
    editor.send("mend", {"was": line, "line": line.replace("6", "4")}, number=0)
    assert "6 stars" not in editor.page().text and "Grandma: QB, 4 stars" in editor.page().html


def test_a_change_to_the_decks_own_layout_redraws_its_cards(editor, tmp_path):
    layout = tmp_path / "templates" / "layouts" / "mine.yaml"
    layout.parent.mkdir(parents=True)
    layout.write_text("extends: classic\n")
    editor.change("deck:", {"layout": "mine"})
    version, before = editor.page().version, editor.picture("KIT-QB").tobytes()
    layout.write_text("extends: classic\ncolors: {frame: gold}\n")
    assert editor.page().version != version and editor.picture("KIT-QB").tobytes() != before
    layout.write_text("extends: nothing\n")
    assert "nothing" in editor.page().text


def test_a_file_that_an_edit_had_to_make_is_undone_and_redone(tmp_path):
    (tmp_path / "players.yaml").write_text("- {name: A, team: B, position: K, stars: 1}\n")
    editor = Editor(tmp_path)
    editor.change("deck:", {"name": "Ours"})
    editor.send("undo")
    assert "Ours" not in editor.page().text
    editor.send("redo")
    assert (tmp_path / "deck.yaml").read_text().strip() == "name: Ours"


def test_line_ends_and_the_mark_of_notepad_are_kept(editor, file):
    windows = codecs.BOM_UTF8 + STARTER.replace("\n", "\r\n").encode()
    file.write_bytes(windows)
    editor.change("KIT-QB", {"name": "Nan"})
    assert file.read_bytes() == windows.replace(b"name: Grandma", b"name: Nan")


def test_a_save_that_fails_leaves_the_file_and_the_deck_as_they_were(editor, file, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(NotSaved, match="the disk is full"):
        editor.change("KIT-QB", {"name": "Nan"})
    assert list(file.parent.iterdir()) == [file] and file.read_text("utf-8") == STARTER
    assert "Grandma: QB" in editor.page().html and not editor.can_undo()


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
