"""Saves cards as PNG files, and removes the images of cards that have left the deck."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from PIL import Image

from huddle.app import OUTPUT, Progress
from huddle.app.printing.cards import CardOptions, select_cards
from huddle.app.printing.jobs import Written, check_folder
from huddle.errors import HuddleError
from huddle.files import outputs, safe
from huddle.games.kit import Job
from huddle.render.cards.images import BACKS, ImagePlan, back_file, front_files, plan_images, saved_object
from huddle.render.cards.sizes import SIZES
from huddle.render.pdf.raster import montages
from huddle.words import count, listed, shortened

_SAVED_OBJECT = "saved-object.json"
_IMAGES = "card images"  # stored as the owner's season, to tell these images from our other files
_FILES_PER_WRITE = 24
_ADVICE = {
    "png": "They are the size of the cut card at 300 dpi, without bleed.",
    "tts": (
        "Copy {saved_object} to Saves/Saved Objects in Tabletop Simulator's folder, and choose "
        "Objects > Saved Objects to lay out every pile. Leave the pictures where they are."
    ),
    "tgc": "Upload them to The Game Crafter as {size} cards, with their backs, and look over its proofs.",
    "mpc": "Upload them to MakePlayingCards as {size} cards, with their backs, and look over its preview.",
}


def write_images(job: Job, output: Path | None, target: str, how: CardOptions, progress: Progress) -> Written:
    """Save the cards as PNG files, sized for `target`: png, tts, tgc or mpc."""
    wanted = check_folder(output or OUTPUT / f"images-{target}", "The images are a file each")
    whole = select_cards(job, how.layout, ())
    cards = select_cards(job, how.layout, how.only) if how.only else whole
    if not cards.cards:
        raise HuddleError("There are no cards in this deck.")
    plan, owner = plan_images(cards, target, job.low_ink, whole.cards), outputs.Owner(job.game.name, _IMAGES)
    folder = _free_folder(wanted, plan, owner)
    _save(plan, folder, owner, progress)

    fronts, backs, saved = {*plan.fronts}, {*plan.backs}, None
    if target == "tts":
        saved = outputs.save(folder / _SAVED_OBJECT, saved_object(cards, plan, folder), owner)
        fronts.add(_SAVED_OBJECT)
        what = count(len(plan.fronts), "sheet")
    else:  # a selection keeps the images of the deck's other cards, if they were made for the same use
        fronts |= _with_size(folder, {*front_files(whole.cards).values()} - fronts, plan.size)
        backs |= _with_size(folder / BACKS, {back_file(back.pile) for back in whole.backs_used()}, plan.size)
        what = f"{count(len(plan.fronts), 'card')} of {plan.size[0]} × {plan.size[1]} pixels"
    report = [f"Wrote {what} to {folder}, and {count(len(plan.backs), 'back')} to {folder / BACKS}."]
    more = [f"{card.copies} of {card.id}" for card in cards.cards if card.copies > 1]
    if more and target != "tts":
        report.append(f"A card has one image, whatever its copies; the deck has {listed(more)}.")

    removed, strays = _tidy(folder, {"": fronts, f"{BACKS}/": backs}, owner)
    warnings = [*map(str, plan.warnings), *outputs.beside(wanted, folder)]
    if removed:
        report.append(f"Removed {count(len(removed), 'file')} of an earlier run: {_short_list(removed)}.")
    if strays:
        what = f"{count(len(strays), 'picture')} of no card in this deck: {_short_list(strays)}"
        warnings.append(f"Warning: {folder} also holds {what}. Leave those out of an upload.")
    size = job.size.name if job.size.name in SIZES else job.size.measures
    return Written(folder, [*report, _ADVICE[target].format(size=size, saved_object=saved)], warnings)


def _free_folder(wanted: Path, plan: ImagePlan, owner: outputs.Owner) -> Path:
    """Return `wanted`, or a folder inside it if any image would replace a file that is not ours."""

    def is_free(folder: Path) -> bool:
        if any(other.season == _IMAGES and other != owner for other in outputs.untouched(folder).values()):
            return False  # two games' cards must not be uploaded together
        has_room = outputs.has_room(folder, [*plan.fronts, _SAVED_OBJECT], owner)
        return has_room and outputs.has_room(folder / BACKS, plan.backs, owner)

    return wanted if is_free(wanted) else next(filter(is_free, safe.numbered(wanted / owner.game)))


def _save(plan: ImagePlan, folder: Path, owner: outputs.Owner, progress: Progress) -> None:
    with montages(plan.proof, [*plan.fronts.values(), *plan.backs.values()]) as pictures:
        watched = progress(islice(pictures, len(plan.fronts)), "Making images", len(plan.fronts))
        fronts = zip(plan.fronts, watched, strict=True)
        while batch := dict(islice(fronts, _FILES_PER_WRITE)):
            outputs.save_all(folder, batch, owner)
        outputs.save_all(folder / BACKS, dict(zip(plan.backs, pictures, strict=True)), owner)


def _with_size(folder: Path, names: Iterable[str], size: tuple[int, int]) -> set[str]:
    found = set()
    for name in names:
        with suppress(OSError), Image.open(folder / name) as image:
            if image.size == size:
                found.add(name)
    return found


def _tidy(folder: Path, current: Mapping[str, set[str]], owner: outputs.Owner) -> tuple[list[str], list[str]]:
    """Delete our unedited files that are not in `current`. Returns the deleted names, and stray PNGs."""
    removed, strays = [], []
    for subfolder, names in current.items():
        kept = {name.casefold(): folder / subfolder / name for name in names}
        for name, file_owner in outputs.untouched(folder / subfolder).items():
            path, namesake = folder / subfolder / name, kept.get(name.casefold())
            is_current = namesake and namesake.samefile(path)  # a disk may ignore letter case
            if file_owner == owner and not is_current:
                with suppress(OSError):  # it is then reported as a stray
                    path.unlink()
                    removed.append(subfolder + name)
        strays += [
            subfolder + path.name
            for path in (folder / subfolder).glob("*.png")
            if path.name.casefold() not in kept
        ]
    return removed, strays


def _short_list(names: list[str]) -> str:
    return shortened(listed(sorted(names)), 80)
