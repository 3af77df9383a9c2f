"""Cards as PNG files, in a folder that holds no image of a card that has gone."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from huddle.app import OUTPUT, Progress
from huddle.app.printing.cards import CardOptions, select_cards
from huddle.app.printing.jobs import check_folder
from huddle.errors import HuddleError
from huddle.files import outputs, safe
from huddle.games.kit import Job
from huddle.render.cards.images import BACKS, file_names, plan_images, saved_object
from huddle.render.pdf.raster import montages
from huddle.words import count, listed, shortened

_SAVED_OBJECT = "saved-object.json"
_IMAGES = "card images"  # in place of a season, to tell them from our other files in their folder
_AT_ONCE = 24  # files in one write


class WrittenImages(NamedTuple):
    folder: Path
    fronts: int  # files
    backs: int
    pixels: tuple[int, int]  # of one card
    copies: dict[str, int]  # by id, of the cards that the deck has more than once
    warnings: list[str]
    removed: list[str]  # files of an earlier run
    saved_object: Path | None  # for Tabletop Simulator


def write_images(
    job: Job, output: Path | None, target: str, options: CardOptions, progress: Progress
) -> WrittenImages:
    """PNG files of the cards, sized for `target`: png, tts, tgc or mpc."""
    wanted = check_folder(output or OUTPUT / f"images-{target}", "The images are a file each")
    whole = select_cards(job, options.layout, ())
    cards = select_cards(job, options.layout, options.only) if options.only else whole
    if not cards.cards:
        raise HuddleError("There are no cards in this deck.")
    plan = plan_images(cards, target, job.low_ink, whole.cards)
    owner, names = outputs.Owner(job.game.name, _IMAGES), [file.name for file in plan.files]
    folder = _free_folder(wanted, [*names, _SAVED_OBJECT], owner)

    with montages(plan.proof, [file.montage for file in plan.files]) as pictures:
        made = zip(names, progress(pictures, "Making images", len(names)), strict=True)
        while batch := dict(islice(made, _AT_ONCE)):
            for part, files in _by_folder(batch).items():
                outputs.save_all(folder / part, files, owner)
    saved = None
    if target == "tts":
        saved = outputs.save(folder / _SAVED_OBJECT, saved_object(cards.title, plan, folder), owner)
        current = {*names, _SAVED_OBJECT}
    else:  # a selection keeps the images of the deck's other cards, if they were made for the same use
        current = {*names, *_of_size(folder, file_names(whole) - {*names}, plan.size)}
    removed = _remove_others(folder, current, owner)

    warnings = [*map(str, plan.warnings), *outputs.beside(wanted, folder), *_strays(folder, current)]
    copies = {card.id: card.copies for card in cards.cards if card.copies > 1}
    backs = len(cards.backs_used())
    return WrittenImages(folder, len(names) - backs, backs, plan.size, copies, warnings, removed, saved)


def _free_folder(wanted: Path, names: Collection[str], owner: outputs.Owner) -> Path:
    """Images keep their names, so all go to a folder inside `wanted` if any would replace somebody's work."""
    parts = _by_folder(dict.fromkeys(names, b""))

    def is_free(folder: Path) -> bool:
        if any(other.season == _IMAGES and other != owner for other in outputs.untouched(folder).values()):
            return False  # two games' cards must not be uploaded together
        return all(outputs.has_room(folder / part, files, owner) for part, files in parts.items())

    return wanted if is_free(wanted) else next(filter(is_free, safe.numbered(wanted / owner.game)))


def _by_folder(files: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """The fronts under "", and the backs under the name of their folder."""
    parts: dict[str, dict[str, bytes]] = {}
    for path, data in files.items():
        part, _, name = path.rpartition("/")
        parts.setdefault(part, {})[name] = data
    return parts


def _of_size(folder: Path, names: Iterable[str], size: tuple[int, int]) -> list[str]:
    found = []
    for name in names:
        with suppress(OSError), Image.open(folder / name) as image:
            if image.size == size:
                found.append(name)
    return found


def _remove_others(folder: Path, current: Collection[str], owner: outputs.Owner) -> list[str]:
    """Delete the images of earlier prints that the user has not changed. Return their names."""
    kept, removed = {name.casefold(): folder / name for name in current}, []
    for part in ("", f"{BACKS}/"):
        for name, whose in outputs.untouched(folder / part).items():
            path, twin = folder / part / name, kept.get((part + name).casefold())
            if whose == owner and not (twin and twin.samefile(path)):  # a disk may ignore letter case
                with suppress(OSError):  # it is then reported as a stray
                    path.unlink()
                    removed.append(part + name)
    return sorted(removed)


def _strays(folder: Path, current: Collection[str]) -> list[str]:
    known = {name.casefold() for name in current}
    found = (
        path.relative_to(folder).as_posix()
        for path in (*folder.glob("*.png"), *folder.glob(f"{BACKS}/*.png"))
    )
    if not (strays := sorted(name for name in found if name.casefold() not in known)):
        return []
    what = f"{count(len(strays), 'picture')} of no card in this deck: {shortened(listed(strays), 80)}"
    return [f"Warning: {folder} also holds {what}. Leave those out of an upload."]
