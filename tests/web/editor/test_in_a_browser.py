"""The editor as a user meets it: `deck edit` in a process of its own, and a real browser."""

import base64
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from huddle import load_deck
from support import cards
from support.browser import LAPTOP, PHONE
from support.editing import BLUE, STARTER, near, photo

_DROP = """(target, [name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
  for (const type of ["dragover", "drop"]) {
    target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  }
}"""


@pytest.fixture
def editor(huddle, tmp_path):
    """The address of the editor of the folder `family`, which is empty."""
    expect.set_options(timeout=20_000)
    Path("family").mkdir()
    command = [
        sys.executable,
        "-m",
        "huddle",
        "deck",
        "edit",
        "family",
        "--no-browser",
        "--json",
        "--port",
        "0",
    ]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        yield json.loads(server.stdout.readline())["editor"]
        server.kill()


@pytest.fixture
def file(editor):
    (path := Path("family/deck.yaml")).write_text(STARTER, "utf-8")
    return path


def settle(page):
    expect(page.locator("body")).not_to_have_class(re.compile("busy"))


def test_from_an_empty_folder_to_a_kit_with_a_cropped_photo_and_news_of_our_own(editor, screen):
    page = screen(editor, LAPTOP)
    page.get_by_label("What is it called?").fill("The Parkers")
    page.get_by_role("button", name="Start without").click()
    page.get_by_alt_text("Grandma: QB").evaluate(_DROP, ["IMG_0001.jpg", base64.b64encode(photo()).decode()])

    page.get_by_label("Name", exact=True).fill("Nana Parker")
    expect(page.get_by_role("heading", name="Nana Parker")).to_be_visible()
    page.get_by_label("Zoom").fill("3")
    box = page.locator("#crop").bounding_box()
    for _ in range(2):
        page.mouse.move(box["x"] + box["width"] - 10, box["y"] + 100)
        page.mouse.down()
        page.mouse.move(box["x"] + 10, box["y"] + 100, steps=3)
        page.mouse.up()
    page.get_by_role("link", name="Done").click()

    page.get_by_role("link", name="News 9").click()
    page.get_by_role("button", name="Write News").click()
    page.get_by_label("Headline").fill("Lost Remote")
    page.get_by_label("Story").fill("It was in the fridge, again.")
    for choice in ("Their opponent", "WR", "Fewer dice"):
        page.get_by_role("radio", name=choice, exact=True).check()
    page.get_by_label("How many dice").fill("2")
    line = "–2 dice for your opponent’s WR slot this week."
    expect(page.locator(".effect .line")).to_contain_text(line)

    page.get_by_role("link", name="Print the deck").click()
    page.get_by_role("radio", name="A4").check()
    expect(page.locator("#needed")).to_contain_text("sheets of card stock")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "the-parkers-kit.pdf"

    sheets = cards.pages(download.value.path())
    to_cut = [s for s in sheets if "Tuck" not in cards.text(s)]  # the box shows cards too
    printed = {cards.text(sheet, box): (sheet, box) for sheet in to_cut for box in cards.cards(sheet)}
    assert {tuple(sorted(map(round, sheet.get_size()))) for sheet in sheets} == {(595, 842)}
    assert "print-and-play" in cards.text(sheets[0]).lower() and len(sheets) > 20
    (news,) = (text for text in printed if "Lost Remote" in text)
    assert "It was in the fridge, again." in news and line in news
    ((sheet, box),) = (place for text, place in printed.items() if "Nana Parker" in text)
    face = cards.picture(sheet, 1, box)
    assert all(near(face.getpixel((x, 90)), BLUE) for x in (15, 90, 165))  # uncropped, it is mostly red
    assert not any("Grandma" in text for text in printed)

    page.goto(f"{editor}?card=KIT-WR")
    page.get_by_role("radio", name="5 stars").check()
    page.get_by_role("link", name="Only what changed").click()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="Download the PDF").click()
    (sheet,) = cards.pages(download.value.path())
    assert "The Cat" in cards.text(sheet) and len(cards.cards(sheet)) == 1


def test_a_fault_shows_at_its_field_and_undo_and_a_change_to_the_file_show_in_the_fields(
    editor, file, screen
):
    page = screen(f"{editor}?card=KIT-QB", LAPTOP)
    name, words = page.get_by_label("Name", exact=True), page.get_by_label("A line about them")
    words.fill(long := "Goes on and on. " * 30)
    expect(page.locator("#about-text")).to_contain_text("fit")
    name.fill("")
    name.press_sequentially("Nan Jo", delay=120)
    expect(page.get_by_role("heading", name="Nan Jo")).to_be_visible()
    expect(words).to_have_value(long)
    assert file.read_text("utf-8") == STARTER.replace("name: Grandma", "name: Nan Jo")

    page.get_by_role("button", name="Undo").click()
    expect(name).to_have_value("Grandma")
    expect(page.locator("#about-text")).to_have_text("")
    name.focus()
    file.write_text(STARTER.replace("name: Grandma", "name: Oma"), "utf-8")
    expect(name).to_have_value("Oma")

    file.write_text(STARTER.replace("QB, stars: 5", "QB, stars: 6"), "utf-8")
    mending = page.get_by_label("ratings go from 1 to 5")
    mending.fill(mending.input_value().replace("6", "3"))
    mending.press("Enter")
    expect(page.get_by_role("radio", name="3 stars")).to_be_checked()


def test_what_was_typed_a_moment_before_leaving_is_saved_to_the_right_card(editor, file, screen):
    page = screen(f"{editor}?card=KIT-QB", LAPTOP)
    page.keyboard.type("Ann\nFirst.\n")
    expect(page.get_by_label("Name", exact=True)).to_have_value("The Toddler")
    settle(page)
    page.keyboard.type("Bob")
    page.get_by_role("link", name="Decks").click()
    expect(page.get_by_role("heading", name="Your decks")).to_be_visible()
    first, second = load_deck(file)["players"][:2]
    assert (first["name"], first["text"], second["name"]) == ("Ann", "First.", "Bob")


def test_enter_after_a_photos_name_goes_to_the_next_photo_with_what_is_typed_meanwhile(editor, screen):
    page, names = screen(editor, LAPTOP), ["Ann Lee", "Bob", "Cy"]
    files = [
        {"name": f"IMG_000{n}.jpg", "mimeType": "image/jpeg", "buffer": photo((900 + n, 800))}
        for n in range(3)
    ]
    page.locator("[data-starts] input[type=file], input[type=file][data-starts]").first.set_input_files(files)
    expect(page.get_by_text("Enter goes to the next photo")).to_be_visible()
    page.keyboard.type("Ann Lee\nBob")
    expect(page.get_by_role("heading", name="Bob")).to_be_visible()
    page.keyboard.type("\nCy")
    expect(page.get_by_role("heading", name="Cy")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#editing")).to_have_count(0)
    named = [card for card in load_deck(Path("family"))["players"] if "picture" in card]
    assert sorted(card["name"] for card in named) == names and not any("text" in card for card in named)


def test_a_drafted_card_is_edited_and_reprinted_and_the_league_takes_it_in(huddle, editor, file, screen):
    huddle("ledger new Ana Ben --deck family")
    huddle("ledger draft Ana Dad=3")
    huddle("ledger score Ana=9 Ben=5")
    page = screen(f"{editor}?card=GAR-QB", LAPTOP)
    page.get_by_label("Name", exact=True).fill("Super Dad")
    page.get_by_role("radio", name="5 stars").check()
    page.get_by_role("link", name="Print it").click()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="Download the PDF").click()
    (sheet,) = cards.pages(download.value.path())
    assert "Super Dad" in cards.text(sheet) and len(cards.cards(sheet)) == 1

    def stars():
        weeks = (huddle(f"ledger dice --json --week {week}").json for week in (1, 2))
        return [week["managers"]["Ana"]["slots"]["QB"]["stars"] for week in weeks]

    take_in = page.get_by_role("button", name="Take the new cards in")
    expect(take_in).to_be_visible()
    assert stars() == [2, 2]
    take_in.click()
    expect(take_in).to_have_count(0)
    expect(page.get_by_role("link", name="Go to Tonight")).to_be_visible()
    assert stars() == [2, 5]


def overlap(one, other):
    return one["y"] < other["y"] + other["height"] - 1 and other["y"] < one["y"] + one["height"] - 1


def test_edits_made_without_a_connection_are_named_and_sent_again_once(editor, file, screen):
    page = screen(f"{editor}?card=KIT-QB", PHONE)
    expect(page.get_by_label("Name", exact=True)).to_have_value("Grandma")
    stars, message = page.get_by_role("radio", name="2 stars"), page.locator("#offline")
    place = stars.bounding_box()
    page.context.set_offline(True)
    page.get_by_label("Name", exact=True).fill("Nan")
    expect(message).to_contain_text("Grandma (Name)")
    assert stars.bounding_box() == place  # a message moves nothing under the finger
    stars.check()
    page.get_by_role("link", name="Next card").click()
    page.get_by_label("A line about them").fill("Still hers.")
    expect(message).to_contain_text("Grandma (Name), Grandma (Stars), Grandma (A line about them)")
    for controls in ("#editing", "nav"):
        assert not overlap(message.bounding_box(), page.locator(controls).bounding_box())
    page.context.set_offline(False)
    expect(message).to_be_empty()
    settle(page)
    card = load_deck(file)["players"][0]
    assert (card["name"], card["stars"], card["text"]) == ("Nan", 2, "Still hers.")

    page.route("**/copy?*", lambda route: (route.fetch(), route.abort()), times=1)  # the reply is lost
    page.get_by_role("button", name="Make a copy").click()
    expect(page.get_by_text("This is the copy.")).to_be_visible()
    assert [card["name"] for card in load_deck(file)["players"]].count("Nan") == 2


@pytest.mark.parametrize(("size", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")], ids=["laptop", "phone"])
def test_axe_finds_nothing_serious_and_every_screen_fits(editor, file, screen, size, scheme):
    Path("family/a.jpg").write_bytes(photo((200, 150)))
    file.write_text(STARTER.replace("stars: 5, text: Has", "stars: 5, picture: a.jpg, text: Has"), "utf-8")
    Path("club.csv").write_text("Name,Team,Position,Stars\nNan,Smiths,QB,5\n")
    Path("unclear.csv").write_text("A,B\n1,2\n")
    Path("broken.yaml").write_text("players:\n  - {name: A, stars: 9}\n")
    opened = [f"?card={key}" for key in ("KIT-QB", "KIT-RB", "P01", "team:KIT", "deck:")]
    page, found = screen("about:blank", size, scheme), []
    for address in (
        "../",
        "",
        *opened,
        "print?what=chosen&card=KIT-QB&backs=separate",
        "../club.csv/",
        "../unclear.csv/",
        "../broken.yaml/",
    ):
        assert page.goto(editor + address).ok
        page.evaluate("document.querySelector('#look')?.setAttribute('open', '')")
        faults = Axe().run(page).response["violations"]
        found += [
            (address, f["id"], f["nodes"][0]["html"])
            for f in faults
            if f["impact"] in ("serious", "critical")
        ]
        if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
            found.append((address, "wider than its window"))
    assert not found
