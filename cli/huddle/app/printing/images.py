"""Cards as PNG files, in a folder that holds no image of a card that has gone."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from huddle import limits
from huddle.app import OUTPUT, Progress, unwatched
from huddle.app.printing.cards import CardOptions, select_cards
from huddle.app.printing.jobs import check_folder
from huddle.errors import HuddleError
from huddle.files.safe import inside, why, write_file
from huddle.games.kit import Job
from huddle.render.cards.changes import digest_of
from huddle.render.cards.images import file_names, plan_images, render_images, saved_object
from huddle.words import count, listed, shortened

_RECORD = ".images.json"
_SAVED_OBJECT = "saved-object.json"


class WrittenImages(NamedTuple):
    folder: Path
    fronts: int  # files
    backs: int
    pixels: tuple[int, int]  # of one card
    copies: dict[str, int]  # by id, of the cards that the deck has more than once
    warnings: list[str]
    removed: list[str]  # files of an earlier run
    saved_object: Path | None  # for Tabletop Simulator


class _Record(msgspec.Struct):
    """What we wrote to a folder. Only these files are ever deleted, and only if they are as we left them."""

    game: str = ""
    made_for: str = ""
    digests: dict[str, str] = {}


def write_images(
    job: Job[Any], output: Path | None, target: str, options: CardOptions, progress: Progress = unwatched
) -> WrittenImages:
    """PNG files of the cards, sized for `target`: png, tts, tgc or mpc."""
    folder = check_folder(output or OUTPUT / f"images-{target}", "There is a file for each image")
    cards, whole = select_cards(job, options.layout, options.only), select_cards(job, options.layout, ())
    if not cards.cards:
        raise HuddleError("There are no cards in this deck.")
    made = plan_images(cards, target, low_ink=job.low_ink, deck=whole.cards)
    warnings, game = list(map(str, made.warnings)), job.kit.game.name
    if _read(folder).game not in ("", game):
        warnings.append(f"{folder} holds another game's images, so these go to {folder / game}.")
        folder /= game
    before, record = _read(folder), _Record(game, f"{target} {job.size.name}")

    def write(name: str, data: bytes) -> None:
        write_file(folder / name, data)
        record.digests[name] = digest_of(data)

    try:
        for name, data in progress(render_images(made), "Making images", len(made.files)):
            write(name, data)
        if target == "tts":
            write(_SAVED_OBJECT, saved_object(cards.title, made.files, folder))
    finally:  # what an interrupted run wrote is ours too
        if record.digests:
            _save(folder, _Record(game, before.made_for, before.digests | record.digests))
    current = set(record.digests)
    if target != "tts" and before.made_for in ("", record.made_for):
        current |= file_names(whole)
    removed = _remove_others(folder, before, current)
    record.digests = {name: mark for name, mark in before.digests.items() if name in current} | record.digests
    _save(folder, record)
    backs, copies = len(cards.backs_used()), {card.id: card.copies for card in cards.cards if card.copies > 1}
    saved = folder / _SAVED_OBJECT if target == "tts" else None
    warnings += _strays(folder, current)
    return WrittenImages(folder, len(made.files) - backs, backs, made.size, copies, warnings, removed, saved)


def _remove_others(folder: Path, before: _Record, current: Collection[str]) -> list[str]:
    removed = []
    for name, digest in before.digests.items():
        if name in current or not (path := inside(folder, name)).is_file():
            continue
        if any(_same_file(path, folder / other) for other in current if other.casefold() == name.casefold()):
            continue  # only an id's letter case changed, and this disk ignores that
        try:
            if digest_of(path.read_bytes()) == digest:
                path.unlink()
                removed.append(name)
        except OSError as error:
            raise HuddleError(f"Could not remove {path}, whose card has gone: {why(error)}.") from None
    return removed


def _same_file(one: Path, other: Path) -> bool:
    return other.exists() and one.samefile(other)


def _strays(folder: Path, current: Collection[str]) -> list[str]:
    known = {name.casefold() for name in current}
    found = (
        path.relative_to(folder).as_posix() for part in ("*.png", "backs/*.png") for path in folder.glob(part)
    )
    if not (strays := sorted(name for name in found if name.casefold() not in known)):
        return []
    what = f"{count(len(strays), 'picture')} of no card in this deck: {shortened(listed(strays), 80)}"
    return [f"Warning: {folder} also holds {what}. Leave those out of an upload."]


def _read(folder: Path) -> _Record:
    with suppress(OSError, ValueError), (folder / _RECORD).open("rb") as file:
        return msgspec.json.decode(file.read(limits.FILE_BYTES), type=_Record)
    return _Record()


def _save(folder: Path, record: _Record) -> None:
    write_file(folder / _RECORD, msgspec.json.encode(record))
