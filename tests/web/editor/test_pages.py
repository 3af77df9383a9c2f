"""The editor through Flask's test client: who may use it, starting, importing and printing."""

import html
import re
from pathlib import Path

import pypdfium2
import pytest

from huddle import limits, load_deck
from support.editing import STARTER, photo


def post(screen, path, data=None, status=200, **query):
    response = screen.client.post(f"/{screen.key}/deck/{path}", data=data, query_string=query)
    assert response.status_code == status, response.text
    return response.json if response.is_json else response


def words(response):
    with pypdfium2.PdfDocument(response.data) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


@pytest.fixture
def me(served):
    return served.commissioner


@pytest.fixture
def family(me):
    post(me, "start", {"model": "small", "title": "Family"})
    return Path("family")


def test_the_home_page_leads_to_the_editor_before_and_after_a_league_starts(huddle, me):
    assert f"/{me.key}/deck/" in me.get().links
    huddle("ledger new Ana Ben")
    assert any(f"/{me.key}/deck/" in me.get(link).links for link in me.get().links if link.count("/") == 2)


def test_every_address_is_the_commissioners_alone(drafted, family):
    rules = [
        rule for rule in drafted.app.url_map.iter_rules() if rule.endpoint.startswith(("decks.", "printing."))
    ]
    assert len(rules) > 10
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        path = re.sub(r"<any.*>", "change", rule.rule.removeprefix("/<key>").replace("<slug>", "family"))
        path = re.sub(r"<[^>]*>", "0", path)
        for screen, more in (
            (drafted.watcher, {}),
            (drafted.phone("Ana"), {}),
            (drafted.commissioner, {"headers": {"Origin": "http://elsewhere.invalid"}}),
            (drafted.commissioner, {"environ_base": {"REMOTE_ADDR": "192.168.1.9"}}),
        ):
            assert screen.client.open(f"/{screen.key}{path}", method=method, **more).status_code == 403, path


def test_only_decks_in_the_folder_can_be_named(me, family):
    for slug in ("..", "~", "nothing", "~small", "..%5Cfamily"):
        assert me.client.post(f"/{me.key}/deck/{slug}/add").status_code in (404, 422)
    assert len(load_deck(family)["players"]) == 24


def test_a_new_deck_never_replaces_another(me, family):
    assert (family / "deck.yaml").read_text("utf-8") == STARTER.replace("My Deck", "Family")
    assert post(me, "start", {"model": "ours", "title": "Family"})["go"].endswith("/family-2/")
    assert load_deck("family-2")["players"] == load_deck()["players"]
    assert {f"/{me.key}/deck/{slug}/" for slug in ("family", "family-2")} <= set(me.get("deck/").links)


def test_the_page_shows_what_the_deck_serves_and_a_users_text_as_text(me, family):
    post(me, "family/change", {"name": "<b>Nan</b>"}, item="KIT-QB")
    page = me.get("deck/family/?card=KIT-QB")
    assert "Serves 2 managers" in page.text and "QB 1 1 · 1 1" in page.text and "<b>Nan" not in page.html
    version = re.search(r'data-version="(\w+)"', page.html)[1]
    assert me.get("deck/family/", headers={"X-Version": version}).status == 204


@pytest.mark.parametrize("card", ["P01", "T01", "team:KIT", "deck:", "gone"])
def test_every_kind_of_card_opens_and_its_first_pictures_load(me, family, card):
    page = me.get(f"deck/family/?card={card}")
    pictures = re.findall(r'src="([^"]*(?:large=1|/drawing/)[^"]*)"', page.html)
    assert page.status == 200 and bool(pictures) == (card != "gone")
    assert all(me.get(html.unescape(src)).data[8:12] == b"WEBP" for src in pictures[:3])


def test_cards_are_found_by_any_of_their_words_and_a_big_pile_comes_in_pages(me, family):
    def tiles(query):
        return re.findall(r'id="tile-([^"]*)"', me.get(f"deck/family/?{query}").html)

    assert tiles("find=kitchen+qb") == ["KIT-QB"] and tiles("find=nobody-here") == []
    rows = "".join(f"- {{name: P{n}, team: A, position: K, stars: 1}}\n" for n in range(250))
    (family / "deck.yaml").write_text(f"players:\n{rows}")
    assert (len(tiles("")), len(tiles("page=2"))) == (240, 10) and tiles("card=A-K250") == tiles("page=2")


def test_a_request_that_is_sent_again_with_its_token_is_done_once(me, family):
    for token in ("one", "one", "two"):
        me.client.post(f"/{me.key}/deck/family/add?kind=player", headers={"X-Token": token})
    assert len(load_deck(family)["players"]) == 26


def test_an_upload_past_the_limit_is_refused(me, family, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_BYTES", 1000)
    assert "over the limit" in post(me, "family/photo", photo(), 422, name="big.jpg")["fault"]
    assert "no table" in post(me, "table", b"MZ", 422, name="setup.exe")["fault"]


def test_a_spreadsheet_goes_to_the_import_screen_and_is_not_edited(me):
    Path("club.csv").write_text("Name,Team,Position,Stars\nNan,Smiths,QB,5\n")
    assert me.get("deck/club.csv/").headers["Location"].endswith("/import?deck=club.csv")
    assert "make a copy" in post(me, "club.csv/change", {"name": "X"}, 422, item="SMI-QB")["fault"]


def test_the_count_of_sheets_follows_the_choices_and_the_download_has_those_pages(me, family):
    assert "4 sheets of card stock" in me.get("deck/family/print?what=cards").text
    asked = {"what": "some", "piece": "players", "paper": "a4", "size": "tarot", "backs": "duplex"}
    page = me.get("deck/family/print", query_string=asked)
    pictures = re.findall(r'src="([^"]*/page/[^"]*)"', page.html)
    assert "6 sheets of card stock" in page.text and me.get(pictures[-1]).status == 200
    assert len(words(post(me, "family/download", asked))) == len(pictures) == 12


def test_the_backs_are_lined_up_as_the_command_does_it(huddle, me, family):
    def backs(data):
        return pypdfium2.PdfDocument(data)[1].render(0.5).to_pil().tobytes()

    asked = {"what": "some", "piece": "players", "backs": "duplex"}
    plain = post(me, "family/download", asked).data
    moved = post(me, "family/download", asked | {"x": "1.5", "y": "-2", "flip": "short"}).data
    huddle("print players --deck family --backs duplex --back-offset 1.5,-2 --flip short -o moved.pdf")
    assert backs(moved) == backs(Path("moved.pdf").read_bytes()) != backs(plain)
    assert "+1.5, -2 mm" in me.get("deck/family/print?what=cards").text
    assert "4 sheets" in me.get("deck/family/print?what=cards&backs=none").text
    _, back = words(me.client.get(f"/{me.key}/deck/family/calibration.pdf"))
    assert "moved by 1.5,-2 mm" in back and "short edge" in back and "--" not in back


def test_only_what_changed_counts_from_a_download_and_keeps_its_choices(huddle, me, family):
    assert "Only what changed (" not in me.get("deck/family/print?what=cards").text
    assert "Only what changed (" not in me.get("deck/family/print?what=cards&ink=low").text
    post(me, "family/download", {"what": "cards", "size": "bridge"})
    post(me, "family/change", {"name": "Nan"}, item="KIT-QB")
    assert "Only what changed (1)" in me.get("deck/family/print?what=changed").text
    (sheet,) = words(post(me, "family/download", {"what": "changed"}))
    assert "Nan" in sheet and "Toddler" not in sheet
    assert "nothing to print" in post(me, "family/download", {"what": "changed"}, 422)["fault"]
    huddle("print cards --deck family --size bridge --changed")
    assert not Path("output/cards-changed.pdf").exists()


def test_a_card_that_cannot_be_printed_is_one_click_away(me, family):
    (family / "deck.yaml").write_text(
        STARTER.replace("stars: 5, text: Has", "stars: 5, picture: x.png, text: Has")
    )
    page = me.get("deck/family/print?what=cards")
    assert "cannot be printed yet" in page.text and f"/{me.key}/deck/family/?card=KIT-QB" in page.links


def test_a_warning_names_the_card_and_no_file(me, family, monkeypatch):
    monkeypatch.setenv("HUDDLE_FONTS", "")
    (family / "deck.yaml").write_text(STARTER.replace("Grandma", "Nan 🎉"), "utf-8")
    text = me.get("deck/family/print?what=cards").text
    assert "Party Popper" in text and "Open Nan 🎉" in text and "deck.yaml" not in text


def test_the_balance_is_that_of_the_command_until_the_deck_changes(huddle, me, family, monkeypatch):
    monkeypatch.setattr("huddle.decks.balance.SEASONS", 2)
    post(me, "family/balance")
    average = re.search(r"Scores average \d+ points", huddle("deck balance family --seasons 2").out)[0]
    assert average in me.get("deck/family/").text
    post(me, "family/change", {"stars": "1"}, item="KIT-QB")
    assert "Scores average" not in me.get("deck/family/").text


def test_the_command_refuses_what_cannot_be_a_deck(huddle):
    Path("notes.docx").write_text("")
    assert "is no deck" in huddle("deck edit notes.docx --no-browser", code=1).err
    assert "There is no file" in huddle("deck edit club.csv --no-browser", code=1).err
