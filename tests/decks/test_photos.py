import io
import re

import pytest
from PIL import Image

from huddle.decks import photos
from huddle.errors import HuddleError
from huddle.games.huddle.deck.files import load_deck
from support.editing import BLUE, RED, STARTER, editor_of, near, photo


@pytest.fixture
def editor(tmp_path):
    return editor_of(tmp_path / "deck")


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def middle(editor, key):
    card = editor.files.sound().item(key)
    return Image.open(io.BytesIO(editor.showing().picture(card, 180))).getpixel((90, 80))


def test_a_photo_is_kept_in_the_decks_folder_under_our_name_and_by_its_content(editor, tmp_path):
    editor.put_photo(photo(kind="PNG"), "../../holiday.jpg", "KIT-QB")
    deck, picture = files(tmp_path)
    assert deck == "deck/deck.yaml" and re.fullmatch(r"deck/pictures/photo-[0-9a-f]{12}\.png", picture)
    assert load_deck(editor.path).deck.players[0].picture == picture.removeprefix("deck/")


@pytest.mark.parametrize("data", [b"", b"Dear Grandma", photo()[:300]], ids=["empty", "text", "cut short"])
def test_what_is_no_picture_is_refused_and_leaves_nothing(editor, tmp_path, data):
    with pytest.raises(HuddleError, match=r"letter\.jpg cannot be read"):
        editor.put_photo(data, "letter.jpg", "KIT-QB")
    assert files(tmp_path) == ["deck/deck.yaml"] and (editor.path / "deck.yaml").read_text("utf-8") == STARTER


def test_a_crop_redraws_the_card_and_the_page_starts_from_it(editor):
    editor.put_photo(photo(), "a.jpg", "KIT-QB")
    assert near(middle(editor, "KIT-QB"), RED)
    editor.change("KIT-QB", {"focus": "83% 40%", "zoom": "3"})
    assert near(middle(editor, "KIT-QB"), BLUE)
    frame = photos.framing(editor.showing(), editor.files.sound().item("KIT-QB"))
    assert (frame.focus, frame.zoom) == ((83, 40), 3)
    editor.put_photo(photo((1200, 900)), "b.jpg", "KIT-QB")
    assert near(middle(editor, "KIT-QB"), RED)


@pytest.mark.parametrize("size", [(4000, 2000), (600, 1800)])
def test_a_new_photo_fills_its_frame_but_a_cut_out_is_shown_whole(editor, size):
    editor.put_photo(photo(size), "a.jpg", "KIT-QB")
    face = Image.open(io.BytesIO(editor.showing().picture(editor.files.sound().item("KIT-QB"), 180)))
    assert all(near(face.getpixel(spot), RED) for spot in ((90, 15), (15, 80), (90, 140)))
    Image.new("RGBA", (800, 400), (*RED, 100)).save(file := io.BytesIO(), "PNG")
    editor.put_photo(file.getvalue(), "b.png", "KIT-QB")
    assert photos.framing(editor.showing(), editor.files.sound().item("KIT-QB")).zoom < 1


def test_photos_without_a_card_find_their_namesake_or_the_best_player(editor):
    keys = [
        editor.put_photo(photo(), name).key
        for name in ("cat.jpg", "IMG_0412.JPG", "aunt_jo (2).jpg", "Al.png")
    ]
    named = {card.id: card.name for card in load_deck(editor.path).deck.players if card.picture}
    assert [named[key] for key in keys] == ["The Cat", "Grandma", "Aunt Jo", "Al"]


def test_a_photo_gets_a_new_card_when_every_player_has_one(tmp_path):
    editor = editor_of(tmp_path, "players: [{name: A, team: B, position: K, stars: 1}]")
    for name in ("Ann.jpg", "Bob.jpg"):
        editor.put_photo(photo(), name)
    assert [card.name for card in load_deck(tmp_path).deck.players] == ["Ann", "Bob"]


def test_a_picture_on_a_team_is_its_logo_and_a_coarse_one_gets_a_warning(editor):
    editor.put_photo(photo((300, 300)), "logo.jpg", "team:KIT")
    assert load_deck(editor.path).deck.teams[0].logo
    editor.put_photo(photo((200, 150)), "small.jpg", "P01")
    faults, (warning,) = editor.showing().remarks(editor.files.sound().item("P01"))["picture"]
    assert not faults and "coarse" in warning
