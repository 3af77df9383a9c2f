import io
import re
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from huddle import load_deck
from huddle.render.cards.pictures import open_picture
from support.editing import BLUE, RED, STARTER, Editor, NotSaved, editor_of, near, photo

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.fixture
def editor(tmp_path):
    return editor_of(tmp_path / "deck")


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def middle(editor, key):
    return editor.picture(key).getpixel((90, 80))


def test_a_photo_is_kept_in_the_decks_folder_under_our_name_and_by_its_content(editor, tmp_path):
    editor.put_photo(photo(kind="PNG"), "../../holiday.jpg", "KIT-QB")
    deck, picture = files(tmp_path)
    assert deck == "deck/deck.yaml" and re.fullmatch(r"deck/pictures/photo-[0-9a-f]{12}\.png", picture)
    assert load_deck(editor.path)["players"][0]["picture"] == picture.removeprefix("deck/")


@pytest.mark.parametrize("data", [b"", b"Dear Grandma", photo()[:300]], ids=["empty", "text", "cut short"])
def test_what_is_no_picture_is_refused_and_leaves_nothing(editor, tmp_path, data):
    with pytest.raises(NotSaved, match=r"letter\.jpg cannot be read"):
        editor.put_photo(data, "letter.jpg", "KIT-QB")
    assert files(tmp_path) == ["deck/deck.yaml"] and (editor.path / "deck.yaml").read_text("utf-8") == STARTER


def test_a_crop_redraws_the_card_and_the_page_starts_from_it(editor):
    editor.put_photo(photo(), "a.jpg", "KIT-QB")
    assert near(middle(editor, "KIT-QB"), RED)
    editor.change("KIT-QB", {"focus": "83% 40%", "zoom": "3"})
    assert near(middle(editor, "KIT-QB"), BLUE)
    frame = editor.frame("KIT-QB")
    assert (frame["focus"], frame["zoom"]) == ([83, 40], 3)
    editor.put_photo(photo((1200, 900)), "b.jpg", "KIT-QB")
    assert near(middle(editor, "KIT-QB"), RED)


@pytest.mark.parametrize("size", [(4000, 2000), (600, 1800)])
def test_a_new_photo_fills_its_frame_but_a_cut_out_is_shown_whole(editor, size):
    editor.put_photo(photo(size), "a.jpg", "KIT-QB")
    face = editor.picture("KIT-QB")
    assert all(near(face.getpixel(spot), RED) for spot in ((90, 15), (15, 80), (90, 140)))
    Image.new("RGBA", (800, 400), (*RED, 100)).save(file := io.BytesIO(), "PNG")
    editor.put_photo(file.getvalue(), "b.png", "KIT-QB")
    assert editor.frame("KIT-QB")["zoom"] < 1


def players(editor):
    return {card["id"]: card for card in load_deck(editor.path)["players"]}


def test_a_photo_with_a_players_whole_name_replaces_that_players_photo(editor):
    keys = [
        editor.put_photo(photo((900 + n, 800)), name).key for n, name in enumerate(("Dad.jpg", "dad (2).JPG"))
    ]
    assert keys == ["GAR-QB", "GAR-QB"] and editor.put_photo(photo(), "cat.jpg").key == "KIT-WR"
    assert Image.open(editor.path / players(editor)["GAR-QB"]["picture"]).width == 901


def test_any_other_photo_gets_a_new_card_and_renames_nobody_unasked(editor):
    before, names = players(editor), ("Ma.jpg", "download.jpg", "aunt_jo (2).jpg", "IMG_0412.JPG")
    keys = [editor.put_photo(photo((900 + n, 800)), name).key for n, name in enumerate(names)]
    assert before.items() <= players(editor).items()
    assert [players(editor)[key]["name"] for key in keys] == ["New Player"] * 4
    editor.send("names")
    assert [players(editor)[key]["name"] for key in keys] == ["Ma", "New Player", "Aunt Jo", "New Player"]


def from_a_phone(kind="JPEG"):
    exif = Image.Exif()
    exif.update({274: 6, 315: "Secret Owner"})
    exif.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 0.0)})
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "Secret Owner")
    more = {"comment": "Secret Owner", "xmp": b"<x>Secret Owner</x>", "pnginfo": notes}
    image = Image.open(io.BytesIO(photo((400, 300))))
    image.save(file := io.BytesIO(), kind, exif=exif.tobytes(), icc_profile=PROFILE, **more)
    return file.getvalue()


def assert_stripped(path):
    with open_picture(path, path.name) as picture:
        assert picture.size == (300, 400)
    with Image.open(path) as image:
        assert set(image.getexif()) <= {274} and image.info["icc_profile"] == PROFILE
    assert b"Secret" not in path.read_bytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_our_copies_keep_only_colour_and_orientation(huddle, editor, kind):
    pillow_heif.register_heif_opener()
    editor.put_photo(from_a_phone(kind), "Dad.jpg")
    assert_stripped(editor.path / players(editor)["GAR-QB"]["picture"])

    name = f"own.{kind.lower()}"
    (editor.path / name).write_bytes(own := from_a_phone(kind))
    (editor.path / "deck.yaml").write_text(
        STARTER.replace("name: Mom,", f"name: Mom, picture: {name},"), "utf-8"
    )
    for export in ("one.xlsx", "two.csv"):
        huddle(f"deck export deck -o out/{export}")
    assert_stripped(Path("out", name))
    assert (editor.path / name).read_bytes() == own


def test_copies_that_release_2_made_are_stripped_once(huddle, editor):
    name = "pictures/photo-0123456789ab.jpg"
    for folder in (editor.path, Path("out")):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_bytes(from_a_phone())
    (editor.path / "deck.yaml").write_text(
        STARTER.replace("name: Mom,", f"name: Mom, picture: {name},"), "utf-8"
    )
    huddle("deck export deck -o out/deck.xlsx")
    assert_stripped(Path("out", name))
    Editor(editor.path)
    assert_stripped(editor.path / name)
    once = (editor.path / name).read_bytes()
    Editor(editor.path)
    assert (editor.path / name).read_bytes() == once


@pytest.mark.parametrize(
    "ending", [Editor.close, lambda editor: Editor(editor.path)], ids=["closed", "killed"]
)
def test_a_photo_stays_only_while_a_card_uses_it_or_undo_can_bring_it_back(editor, ending):
    pictures = editor.path / "pictures"
    for n, key in enumerate(("KIT-QB", "KIT-QB", "KIT-RB")):
        editor.put_photo(photo((900 + n, 800)), "a.jpg", key)
    (pictures / "mine.jpg").write_bytes(photo())
    editor.send("undo")
    assert len(files(pictures)) == 4
    editor.change("KIT-QB", {"stars": "1"})
    assert len(files(pictures)) == 3
    ending(editor)
    assert files(pictures) == ["mine.jpg", Path(players(editor)["KIT-QB"]["picture"]).name]


def test_a_photo_that_another_deck_of_the_folder_uses_stays(huddle, editor):
    editor.put_photo(photo(), "Dad.jpg")
    huddle("deck export deck -o deck/copy.xlsx")
    editor.change("GAR-QB", {"picture": ""})
    editor.close()
    huddle("deck check deck/copy.xlsx")


def test_a_picture_on_a_team_is_its_logo_and_a_coarse_one_gets_a_warning(editor):
    editor.put_photo(photo((300, 300)), "logo.jpg", "team:KIT")
    assert load_deck(editor.path)["teams"][0]["logo"]
    editor.put_photo(photo((200, 150)), "small.jpg", "P01")
    assert re.search(r'data-fault="picture"></p>\s*<p class="caution">[^<]*coarse', editor.page("P01").html)
    warning = re.search(r'"caution">([^<]*coarse)', editor.page("P01").html)[1]
    assert "A Good Nap" in warning and "photo-" not in warning
