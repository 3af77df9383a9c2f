"""The import screen, for a season and for a deck."""

import html
import io
import re
from pathlib import Path

import openpyxl
import pytest

from huddle.games.huddle.deck.load import load_deck
from support import CASES
from support.browser import LAPTOP
from support.imports import JOURNAL, records, status
from support.served import Shown

SWAPPED = CASES / "questions/swapped-scores.csv"
RIGHT = {"Ana": (3, 0), "Cho": (2, 1), "Ben": (1, 2), "Dev": (0, 3)}


class Importer:
    """Whoever works the import screen. It never shows an option's name, or where a file waits."""

    def __init__(self, served):
        self.served, self.query = served, ""

    def post(self, address, **how):
        me = self.served.commissioner
        self.page = Shown(me.client.post(f"/{me.key}/{address}", follow_redirects=True, **how))
        assert self.page.status == 200 and not re.search(r"--\w|tmp\w+[/\\]0", self.page.text)
        return self.page

    def drop(self, data, name):
        return self.post("import/file", data={"file": (io.BytesIO(data), name)})

    def drop_deck(self, text):
        self.post("deck/table?name=list.csv", data=text.encode())
        self.query = "?deck=~new"
        return self.answer()

    def answer(self, **answers):
        return self.post(f"import/answer{self.query}", data=answers)

    def press(self, label, **more):
        forms = re.findall(
            r'(?s)<form method="post" action="/[^/]*/([^"]*)"[^>]*>(.*?)</form>', self.page.html
        )
        address, body = next(form for form in forms if re.search(f"<button[^>]*>[^<]*{label}", form[1]))
        sent = {name: [value] for name, value in more.items()}
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', body):
            sent.setdefault(name, []).append(html.unescape(value))
        return self.post(html.unescape(address), data=sent)

    def roles(self):
        chosen = re.findall(r'<option value="([^"=]*)=([^"]*)" selected', self.page.html)
        return {label: role for role, label in chosen if role != "ignore"}


@pytest.fixture
def me(served):
    return Importer(served)


def test_a_table_starts_a_league_once_its_question_is_answered(huddle, me):
    assert "Record it" not in me.drop(SWAPPED.read_bytes(), "../season.csv").text
    assert "289" in me.press("Ana has 96").text and not JOURNAL.exists()
    assert me.roles().items() >= {"Score_2": "score", "Score": "opponent score"}.items()
    me.press("Record it")
    assert records(huddle) == RIGHT


def test_a_final_against_the_standings_is_answered_by_a_button(huddle, me):
    page = me.drop(b"Week,Home,Away,Result\n1,Al,Bo,9-8\n1,Cy,Di,2-1\nFinal,Al,Di,5-6\n", "r.csv")
    assert "A question" in page.text and 'name="force"' not in page.html
    me.press("own way")
    me.press("Record it")
    assert status(huddle)["champion"] == "Di"


def test_the_standings_before_and_after_and_a_contradiction(huddle, me):
    huddle("ledger new Ana Ben")
    huddle("ledger score Ana=50 Ben=60")
    assert "Record it" not in me.drop(b"week,manager,score\n1,Ana,77\n1,Ben,60\n", "r.csv").text
    page = me.answer(replace="")
    assert re.search("Now.* 50 .*With this file.* 77 ", page.text)
    me.press("Record it")
    assert records(huddle)["Ana"] == (1, 0)


def test_last_years_table_joins_the_history_and_leaves_this_season_open(huddle, me):
    huddle("ledger new Ana Ben --first-to 1 --league Cup")
    huddle("ledger score Ana=50 Ben=60")
    phone, before = me.served.phone("Ana"), JOURNAL.read_bytes()
    for year in (2029, 2028):
        me.drop(b"week,manager,score\n1,Ben,60\n1,Ana,77\n2,Ana,9\n2,Ben,1\n", f"Cup {year}.csv")
        me.press("an earlier season")
        page = me.press("Record it")
        assert re.search(f"Brought in “Cup {year}”.* Remove", page.text) and "Undo" not in page.text
    page = me.served.commissioner.get("history")
    assert re.search("3 seasons.* Cup 2028 .*Cup 2029 .*Cup Ben", page.text)
    assert re.search(r"Ana 3 \d 4 1 222 ", page.text)
    assert (
        JOURNAL.read_bytes() == before and phone.get().status == 200 and status(huddle)["champion"] == "Ben"
    )
    assert ", season" not in me.served.commissioner.get("leagues").text  # the names tell them apart
    me.drop(before, "copy.jsonl")
    assert "Record it" not in me.answer(into="earlier").text


def test_nothing_is_recorded_over_a_league_that_changed_meanwhile(huddle, me):
    huddle("ledger new Ana Ben")
    me.drop(b"week,manager,score\n1,Ana,77\n1,Ben,60\n", "r.csv")
    me.answer(replace="")
    huddle("ledger score Ana=50 Ben=60")
    me.press("Record it")
    assert records(huddle)["Ana"] == (0, 1)


def test_a_season_file_and_a_table_of_the_other_game_as_a_new_league(huddle, me):
    Path("rulebook-deck.yaml").write_bytes((CASES / "rulebook-deck.yaml").read_bytes())
    me.drop((CASES / "rulebook-season.yaml").read_bytes(), "season.yaml")
    me.press("Record it")
    assert status(huddle)["champion"] == "Ana"
    me.drop((CASES / "results/ultimate-pool.csv").read_bytes(), "pool.csv")
    me.answer(into="new", game="huck")
    me.press("Record it")
    assert (status(huddle)["champion"], status(huddle, "--ledger", JOURNAL)["champion"]) == ("Foxes", "Ana")


def test_a_ledger_starts_a_league_and_a_later_copy_is_merged(huddle, me):
    huddle("ledger new Ana Ben --ledger elsewhere/copy.jsonl")
    for wins in (0, 1):
        me.drop(Path("elsewhere/copy.jsonl").read_bytes(), "copy.jsonl")
        me.press("Record it")
        assert records(huddle)["Ana"] == (wins, 0)
        huddle(f"ledger score Ana=9 Ben={wins} --ledger elsewhere/copy.jsonl")


def test_a_workbook_is_downloaded_filled_in_and_dropped_without_a_question(huddle, me):
    huddle("ledger new Ana Ben")
    book = openpyxl.load_workbook(io.BytesIO(me.served.commissioner.get("files/fill-in.xlsx").data))
    book["Results"]["D2"], book["Results"]["D3"] = 9, 1
    book.save(filled := io.BytesIO())
    me.drop(filled.getvalue(), "fill-in.xlsx")
    me.press("Record it")
    assert records(huddle)["Ana"] == (1, 0)


@pytest.mark.parametrize(
    "data", [b"", b"MZ\0\x01\x02\0\0", b"PK\x03\x04 no more", b'{"format": 9}', b"<b>x</b>"]
)
def test_what_is_no_season_is_refused_on_the_screen(me, data):
    page = me.drop(data, "file.bin")
    assert 'role="alert"><h2>' in page.html and "<b>x" not in page.html and not JOURNAL.exists()


def test_it_is_the_commissioners(huddle, served):
    huddle("ledger new Ana Ben")
    phone = served.phone("Ana")
    assert phone.get("import").status == phone.client.post(f"/{phone.key}/import/record").status_code == 403


def test_a_role_that_is_shown_as_chosen_is_used(me, tmp_path):
    before = sorted(tmp_path.rglob("*"))
    me.drop_deck("Rank,Player,Tm,Pos,FPTS,Motto,No\n1,Al Bo,BAL,QB,10,Never late,7\n2,Cy Do,BUF,QB,20,,\n")
    assert "Save and edit" not in me.page.text
    me.answer(column=["rank=Rank", "points=FPTS", "text=Motto", "number=No"])
    roles = {
        "Player": "name",
        "Tm": "team",
        "Pos": "position",
        "FPTS": "points",
        "Motto": "text",
        "No": "number",
    }
    assert me.roles() == roles and 'alt="Al Bo: QB' in me.page.html
    assert [
        path for path in sorted(tmp_path.rglob("*")) if path not in before and path.suffix == ".yaml"
    ] == []
    me.press("Save and edit", title="2029")
    cards = {card.name: card for card in load_deck(Path("2029")).deck.players}
    assert cards["Cy Do"].stars > cards["Al Bo"].stars
    assert (cards["Al Bo"].text, cards["Al Bo"].number) == ("Never late", 7)


def test_a_list_with_headings_of_its_own_is_settled_column_by_column(me):
    me.drop_deck("Who,House,Plays,Skill,Motto\nNan,Smiths,QB,5,Sees all\nTim,Joneses,K,2,\nAl,Smiths,RB,1,\n")
    wanted = {"Who": "name", "Skill": "stars", "House": "team", "Plays": "position", "Motto": "text"}
    for label, role in wanted.items():
        assert f'value="{role}={label}"' in me.page.html
        me.answer(column=f"{role}={label}")
    assert me.roles() == wanted
    me.press("Save and edit", title="Us")
    first = load_deck(Path("us")).deck.players[0]
    assert (first.name, first.stars, first.text) == ("Nan", 5, "Sees all")


def test_a_spreadsheet_in_the_folder_is_left_as_it_is_and_gets_a_copy_to_edit(me):
    Path("club.csv").write_text(table := "Name,Team,Position,Stars\nNan,Smiths,QB,5\n", "utf-8")
    me.query = "?deck=club.csv"
    me.answer()
    me.press("Make a copy")
    assert load_deck(Path("club.yaml")).deck.players == load_deck(Path("club.csv")).deck.players
    assert Path("club.csv").read_text("utf-8") == table


def test_in_a_browser_from_an_empty_folder(huddle, serve, screen):
    page = screen(serve().links["commissioner"], LAPTOP)
    page.get_by_role("link", name="Bring in a season").click()
    page.set_input_files("#file", SWAPPED)
    page.get_by_label("Score_2").select_option("score=Score_2")
    page.get_by_role("button", name="Ana has 96").click()
    page.get_by_role("button", name="Record it").click()
    page.wait_for_url("**/standings")
    assert records(huddle) == RIGHT


@pytest.mark.parametrize(
    ("data", "file", "name"),
    [
        (b"week,manager,score\n1,Ana,77\n1,Ben,60\n", "Last year.csv", "Last year"),
        (b"league: Cup\nmanagers: [Ana, Ben]\n", "Last year.yaml", "Cup"),
    ],
)
def test_a_new_league_is_called_after_its_file_unless_that_names_it(huddle, me, data, file, name):
    me.drop(data, file)
    me.press("Record it")
    assert huddle("ledger status --json").json["league"] == name
    assert all(name in me.served.commissioner.get(page).text for page in ("", "standings", "leagues"))


@pytest.mark.parametrize(
    ("data", "file", "place"),
    [
        (b"week,manager,score\n1,Ana,50\n1,Ben,lots\n", "r.csv", "Row 3: "),
        (b"week,manager,score\n1,Ana,77\n1,Ben,60\n", "r.csv", "Row 2: "),
        (SWAPPED.read_bytes(), "r.csv", "Row "),
        (b"managers: [Ana, Ben]\nwekks: 3\n", "r.yaml", "Line 2: "),
    ],
    ids=["fault", "contradiction", "question", "season file"],
)
def test_a_place_is_named_as_a_person_says_it(huddle, me, data, file, place):
    if b"Ana,77" in data:
        huddle("ledger new Ana Ben")
        huddle("ledger score Ana=50 Ben=60")
    text = me.drop(data, file).text
    assert place in text and f"{file}:" not in text


def test_a_row_of_a_workbook_is_named_with_its_sheet(me):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Remember the dice"])
    sheet = book.create_sheet("Results")
    for row in (["week", "manager", "score"], [1, "Ana", 50], [1, "Ben", "lots"]):
        sheet.append(row)
    book.save(data)
    assert "Results, row 3: " in me.drop(data.getvalue(), "r.xlsx").text
