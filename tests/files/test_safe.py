"""Files that belong together are all replaced or none, and the message says which."""

import os
from pathlib import Path

import pytest

from huddle.errors import HuddleError
from huddle.files import safe

OLD = {"a.pdf": b"old", "c.pdf": b"old", "d.pdf": b"old"}


@pytest.fixture
def kit(tmp_path, monkeypatch):
    monkeypatch.setattr(safe.Writes, "made", False)
    monkeypatch.setattr(safe, "_PAUSES", (0,))
    for name, data in OLD.items():
        (tmp_path / name).write_bytes(data)
    return {tmp_path / f"{letter}.pdf": b"new" for letter in "abcd"}


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def refuse(monkeypatch, when, error=PermissionError):
    """As Windows does with a file that a program holds open and lets others write."""
    replace = Path.replace

    def guarded(source, target):
        if when(source, target):
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", guarded)


@pytest.mark.parametrize("name", OLD)
def test_one_file_held_open_changes_none(kit, name, tmp_path, monkeypatch):
    if os.name != "nt":
        refuse(monkeypatch, lambda source, target: name in (source.name, target.name))
    with (tmp_path / name).open("rb"), pytest.raises(HuddleError, match=f"{name}: it is open.*nothing was"):
        safe.write_files(kit)
    assert held(tmp_path) == OLD and not safe.Writes.made


def test_ctrl_c_half_way_changes_none(kit, tmp_path, monkeypatch):
    refuse(monkeypatch, lambda _, target: target.name == "d.pdf", KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        safe.write_files(kit)
    assert held(tmp_path) == OLD and not safe.Writes.made


def test_a_file_held_for_a_moment_is_waited_for(kit, tmp_path, monkeypatch):
    refusals = iter([True])
    refuse(monkeypatch, lambda *_: next(refusals, False))
    safe.write_files(kit)
    assert held(tmp_path) == {path.name: b"new" for path in kit}


def test_what_cannot_be_put_back_is_named(kit, tmp_path, monkeypatch):
    refuse(monkeypatch, lambda source, target: target.name == "b.pdf" or source.suffix == ".old")
    with pytest.raises(HuddleError, match=r"only a\.pdf changed"):
        safe.write_files(kit)
    assert held(tmp_path) == {**OLD, "a.pdf": b"new"}


def test_every_file_is_whole_between_any_two_renames(kit, tmp_path, monkeypatch):
    seen = []
    refuse(monkeypatch, lambda *_: seen.append([(tmp_path / name).read_bytes() for name in OLD]))
    safe.write_files(kit)
    assert [files.count(b"new") for files in seen] == [0, 1, 1, 2]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_permissions_are_kept_and_a_private_file_is_never_open_to_others(kit, tmp_path, monkeypatch):
    (tmp_path / "a.pdf").chmod(0o660)
    safe.write_files(kit)
    assert (tmp_path / "a.pdf").stat().st_mode & 0o777 == 0o660
    modes = []
    monkeypatch.setattr(os, "fsync", lambda file: modes.append(os.fstat(file).st_mode & 0o777))
    safe.write_file(tmp_path / "a.pdf", b"key", private=True)
    assert modes == [0o600] and (tmp_path / "a.pdf").stat().st_mode & 0o777 == 0o600


def test_after_an_earlier_write_it_does_not_say_that_nothing_changed(kit, tmp_path):
    safe.write_file(tmp_path / "a.pdf", b"new")
    with pytest.raises(HuddleError, match="what was written before it is kept"):
        safe.write_file(tmp_path / "a.pdf" / "b.pdf", b"new")
