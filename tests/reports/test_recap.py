"""The page, the summary and the recaps: what the others read on their phones."""

import html
import math
import random
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageColor

import huddle as api
from huddle.league.stage import Length
from huddle.render.pdf import raster
from huddle.render.pdf.writer import PdfWriter
from huddle.reports.badges import badge
from support import CASES
from support.changing_leagues import changing_league, empty_league, played
from support.imports import AWKWARD, sheet_rows
from support.paper import read
from support.served import Served
from support.stored import store, stored


def words(page):
    return " ".join(html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page)).split())


def exported_page(huddle):
    huddle("ledger export -o league.html")
    return Path("league.html").read_text("utf-8")


def recap_text(huddle, *options):
    huddle("print recap -o recap.pdf", *options)
    (page,) = read("recap.pdf")
    return page.text


@pytest.fixture
def changed(huddle):
    """Ben v Eve is put off in week 1; then Fay takes over from Cho, and later Gil joins."""
    huddle("ledger new Ana Ben Cho Dev Eve --deck none --league Pub")
    huddle("ledger postpone Ben")
    huddle("ledger score Cho=90 Dev=80")
    huddle("ledger handover Cho Fay")
    huddle("ledger score Eve=70 Fay=60 Ana=50 Ben=40")
    huddle("ledger join Gil")


def test_the_page_has_the_season_and_loads_nothing(huddle):
    huddle("ledger new Ana Ben Cho Dev --league Pub")
    huddle("ledger card MIA-QB=4 --name Rex")
    huddle("ledger draft Ana MIA-QB=6")
    huddle("ledger score Ana=20 Dev=80 Ben=70 Cho=60")
    page = exported_page(huddle)
    for told in ("1 Dev 1–0 80 3", "Dev 80 Ana 20", "Rex ★★★★", "Title"):
        assert told in words(page)
    assert not re.search(r"""<script|<link|<img|<form|@import|url\(|src=|href="[^#]""", page)


def test_names_stay_text_on_the_page(huddle):
    huddle("ledger new --deck none --league", "</title><b>", "<i>Al", *AWKWARD[:3])
    page = exported_page(huddle)
    assert "<i>" not in page and "</title><b>" not in page and "<i>Al" in words(page)


def test_a_page_that_is_not_ours_or_was_edited_is_kept(huddle, changed):
    ours = exported_page(huddle)
    assert huddle("ledger export -o league.html").err == ""
    Path("league.html").write_text(edited := ours.replace("Pub", "Bar"), "utf-8")
    assert "league-2.html" in huddle("ledger export -o league.html").out
    assert Path("league.html").read_text("utf-8") == edited


def test_the_summary(huddle, changed):
    first = huddle("ledger summary --week 1").out.splitlines()
    assert first[1:4] == ["Ben v Eve is postponed", "Cho beats Dev 90–80", "Bye: Ana"]
    assert "1. Cho 1–0, 90 points, 5 tokens" in first
    latest = huddle("ledger summary").out
    for told in (
        "Eve beats Fay 70–60",
        "Gil 0–0",
        "Ben v Eve (postponed from week 1)",
        "Next, week 3: ",
        "assume",
    ):
        assert told in latest
    assert "nothing to recap" in huddle("ledger summary --week 3", code=1).err


def test_the_summary_before_the_first_game_and_after_the_last(huddle):
    huddle("ledger new Owls Bats --game huck --ledger new.jsonl")
    assert huddle("ledger summary --ledger new.jsonl").out.count("Owls v Bats") == 1
    huddle("ledger import", CASES / "rulebook-season.yaml")
    assert "Ana is the champion!" in huddle("ledger summary").out


def test_a_recap_names_who_played_and_what_waits(huddle, changed):
    first, second = recap_text(huddle, "--week", 1), recap_text(huddle)
    assert "Cho" in first and "Postponed" in first and "Fay" not in first and "Gil" not in first
    assert "WEEK 2" in second and "Gil" in second and "Postponed from week 1" in second


def test_a_recap_has_the_tokens_with_their_assumption(huddle):
    huddle("ledger new Ana Ben --deck none --rule consolation=17")
    huddle("ledger score Ana=90 Ben=80")
    text = recap_text(huddle)
    assert "TOKENS" in text and "Ben 0–1 80 20" in text and "tokens assume 0" in text
    assert "UPSET" not in text and "PLAYER OF" not in text


def test_a_top_score_shared_in_one_box_credits_the_winner(huddle):
    huddle("ledger new Ana Ben Cho --deck none")
    huddle("ledger score Ana=90 Ben=90 Cho=80")
    huddle("ledger rolloff Ana=3 Ben=9")
    text = recap_text(huddle)
    assert "Ben and Ana rolled" in text and "Ben won" in text


def stories(huddle, *options):
    """The stories of the page that is sent round, by title."""
    huddle("ledger export -o story.html", *options)
    found = re.findall(r"(?s)<article.*?<h3>(.*?)</h3><p>(.*?)</p>", Path("story.html").read_text("utf-8"))
    return {words(title): words(text) for title, text in found}


def test_huck_tells_of_comebacks_and_breaks(huddle, night):
    night("new Owls Bats Cats Dogs --game huck", "score Bats=6 Cats=7")
    night(*(f"point {team}" for team in ["Dogs"] * 3 + ["Owls"] * 7))
    told = stories(huddle)
    assert re.findall(r"\d–\d", told["The comeback"]) == ["0–3", "7–3"]
    assert told["Breaks"].startswith("Owls won 6 ") and "Cats beat Bats" in told["Next point wins"]
    assert "THE COMEBACK" in recap_text(huddle)


@pytest.fixture
def drafted(night):
    night("new Ana Ben", "card MIA-QB=4 --name Rex", "card CHI-RB=2 --name Moe", "card SEA-QB=4 --name Sal")
    night("card SEA-K=1 --name Kip", "draft Ana MIA-QB=6 CHI-RB=1", "draft Ben SEA-QB=5 SEA-K=1")


def test_the_player_of_the_week_and_the_bargain_need_every_slot(huddle, drafted):
    huddle("ledger score Ana=20,11,0,0,0,0,0 Ben=12")
    assert {"Player of the week", "Best bargain"}.isdisjoint(stories(huddle))
    huddle("ledger score Ben=10,0,0,0,0,2,0 --week 1")
    told = stories(huddle)
    assert re.fullmatch(r"Rex \D+20 \D+4 .*Ana\.", told["Player of the week"])
    assert re.fullmatch(r"Moe \D+1 token\D+11\.", told["Best bargain"])
    assert "MIA-QB" in recap_text(huddle)  # on its card


@pytest.mark.parametrize(("margin", "claims"), [(1, ["did"]), (2, ["may"]), (6, ["may"]), (7, []), (-1, [])])
def test_news_is_said_to_have_swung_a_game_only_if_its_dice_must_have(huddle, drafted, margin, claims):
    deck = huddle("deck show --json").json["news"]
    card = next(c for c in deck if c.get("slot") == "QB" and c.get("dice") == 2 and "who" not in c)
    huddle(f"ledger news Ana={card['id']}")
    huddle(f"ledger score Ana={20 + margin} Ben=20")
    titles = [title for title, text in stories(huddle).items() if card["title"] in text]
    assert ["may" if "may" in title.split() else "did" for title in titles] == claims


def test_the_player_of_the_week_can_be_the_best_bargain_too(huddle, drafted):
    huddle("ledger score Ana=9,12,0,0,0,0,0 Ben=8,0,0,0,0,2,0")
    told = stories(huddle)
    assert told["Player of the week"].startswith("Moe ") and told["Best bargain"].startswith("Moe ")


def test_a_card_that_no_deck_has_can_be_the_player_of_the_week(huddle, night):
    night("new Ana Ben --deck none --first-to 1", "draft Ana XYZ-QB:4=6", "draft Ben MIA-K:2=1")
    night("score Ana=20,0,0,0,0,0,0 Ben=0,0,0,0,0,7,0")
    assert "XYZ-QB" in recap_text(huddle)
    huddle("print certificate")
    assert "XYZ-QB" in read("output/certificate.pdf")[0].text


def test_the_game_for_third_place_is_never_taken_for_the_final(huddle, night):
    night("new Ana Ben Cho Dev --deck none --weeks 1 --rule semifinals=true --rule third_place=true")
    night("score Ana=50 Dev=10 Ben=40 Cho=20", "score Ana=30 Dev=20 Ben=30 Cho=20 --week semifinal")
    night("score Cho=99 Dev=98 --week final", "export")
    (cho,) = (row for row in sheet_rows("output/league.xlsx", "Odds") if row["Manager"] == "Cho")
    assert not any(figure == 1 for heading, figure in cho.items() if heading.endswith(("Final", "Title")))
    assert "champion" not in huddle("ledger summary").out.lower()
    huddle("print certificate", code=1)
    huddle("ledger score Ana=10 Ben=30 --week final")
    assert "third place" in stories(huddle)["Closest game"] and "final" not in stories(huddle)["Top score"]
    assert huddle("ledger history league.jsonl --json").json["seasons"][0]["places"] == [
        "Ben",
        "Ana",
        "Cho",
        "Dev",
    ]


def test_the_longest_run_goes_on_through_the_final(huddle, night):
    night("new Ana Ben Cho Dev --weeks 3")
    for week in (1, 2, 3):
        night(f"score Ana={100 + week} Ben=90 Cho=80 Dev=70 --week {week}")
    night("score Ana=99 Ben=98 --week final")
    assert stories(huddle)["Longest run"].startswith("4 ")
    assert "regular season" in huddle("ledger summary").out  # beside a record of 3–0


def test_the_workbook_never_rounds_a_chance_to_certain_or_impossible(huddle, night):
    night("new Ana Ben --first-to 9")
    for week in range(1, 9):
        night(f"score Ana={100 + week} Ben=90")
    huddle("ledger export -o odds.xlsx")
    book = openpyxl.load_workbook("odds.xlsx")
    for title in ("Overview", "Odds"):
        cells = [cell for row in book[title].iter_rows() for cell in row if isinstance(cell.value, float)]
        shown = {cell.value > 0.5: cell.number_format for cell in cells if abs(cell.value - 0.5) > 0.4}
        assert shown == {True: '">99%"', False: '"<1%"'}


def test_the_race_needs_five_weeks(huddle):
    huddle("ledger new Ana Ben --deck none --weeks 6")
    for week in range(1, 6):
        huddle(f"ledger score Ana={week} Ben=0")
    assert exported_page(huddle).count("<polyline") == 2 and "THE RACE" in recap_text(huddle)
    assert "THE RACE" not in recap_text(huddle, "--week", 4)


def test_all_six_outputs_have_the_same_figures_and_colours_and_the_champion_first(huddle, monkeypatch):
    huddle("ledger import", CASES / "rulebook-season.yaml")
    wanted = [("Ana", "2–1", "271"), ("Dev", "2–1", "290"), ("Cho", "1–2", "258"), ("Ben", "1–2", "245")]
    huddle("print recap -o recap.png")
    # The same picture again, from a PDF whose text can be read.
    drawn, as_png = [], raster.as_png
    monkeypatch.setattr("huddle.render.paper.pages.ScratchWriter", lambda size: PdfWriter("", size))
    monkeypatch.setattr(
        raster, "as_png", lambda pdf, *more, **size: drawn.append(pdf) or as_png(pdf, *more, **size)
    )
    huddle("print recap -o again.png")
    assert Path("again.png").read_bytes() == Path("recap.png").read_bytes()
    Path("picture.pdf").write_bytes(drawn[0])
    huddle("ledger export")
    overview = openpyxl.load_workbook("output/league.xlsx")["Overview"]
    screen, file = Served(Path("league.jsonl")).watcher.get("standings").html, exported_page(huddle)
    texts = [
        read("picture.pdf")[0].text,
        recap_text(huddle),
        words(file),
        huddle("ledger summary").out,
        words(screen),
        " ".join(str(cell) for row in overview.values for cell in row if cell is not None),
    ]
    for text in texts:
        assert (
            re.findall(r"(?i)\d\.? (Ana|Ben|Cho|Dev) (?:champion |finalist )?(\d–\d),? (\d+)", text)[:4]
            == wanted
        )

    colors = {name: badge(seat).color for seat, name in enumerate(("Ana", "Ben", "Cho", "Dev"), 1)}
    with Image.open("recap.png") as picture:
        assert picture.size == (1080, 1920)
        used = [color for pixels, color in picture.convert("RGB").getcolors() if pixels > 300]
    for color in colors.values():
        assert any(math.dist(ImageColor.getrgb(color), each) < 4 for each in used)
    for page in (screen, file):
        assert {
            name: color
            for color, name in re.findall(r'fill="(#\w+)"[^>]*></svg> <span>(?:<a[^>]*>)?(\w+)', page)
        } == colors
    ranks = {
        row[1].value: f"#{row[0].fill.fgColor.rgb[2:]}"
        for row in overview.rows
        if row[0].value in (1, 2, 3, 4)
    }
    assert ranks == colors
    assert re.findall(r"Ana|Ben|Cho|Dev", huddle("ledger standings").out)[:5] == [
        "Ana",
        "Ana",
        "Dev",
        "Cho",
        "Ben",
    ]


def test_twelve_managers_differ_in_colour_and_in_shape_and_32_teams_in_one_of_them():
    badges = [badge(seat) for seat in range(1, 33)]
    assert len({each.color for each in badges[:12]}) == len({each.outline for each in badges[:12]}) == 12
    assert len(set(badges)) == 32


def test_the_certificate_has_the_champion_and_the_winning_roster(huddle):
    huddle("ledger new Ana Ben --ledger open.jsonl")
    huddle("print certificate --ledger open.jsonl", code=1)
    huddle("ledger import --ledger league.jsonl", CASES / "rulebook-season.yaml")
    huddle("print certificate --paper a4 --ledger league.jsonl")
    (page,) = read("output/certificate.pdf")
    assert all(told in page.text for told in ("KITCHEN TABLE", "Ana", "6 to 1", "Rex Calloway", "271"))


def test_a_tournament_has_its_pools_its_bracket_and_a_place_for_everyone(huddle):
    rules = ["--rule=pools=8", "--rule=quarterfinals=true", "--rule=placement=true"]
    huddle("ledger new --game huck --ledger empty.jsonl", *(f"T{n}x" for n in range(32)), *rules)
    store(played(stored("empty.jsonl"), random.Random(2)))
    Path("empty.jsonl").unlink()
    places = huddle("ledger status --json").json["places"]
    huddle("ledger export")
    rows = sheet_rows("output/league.xlsx", "Standings")
    assert [row["Team"] for row in sorted(rows, key=lambda row: row["Place"])] == places and len(places) == 32
    assert sorted((row["Pool"], row["Pool Rank"]) for row in rows) == [
        (p, n) for p in "ABCDEFGH" for n in (1, 2, 3, 4)
    ]
    assert huddle("ledger history league.jsonl --json").json["seasons"][0]["places"] == places
    for text in (recap_text(huddle), words(exported_page(huddle)), huddle("ledger summary").out):
        assert f"32 {places[-1]}" in text.replace(".", "") and f"1 {places[0]}" in text.replace(".", "")
    assert "QUARTERFINALS" in recap_text(huddle) and "POOL H" in recap_text(huddle, "--week", 2)
    assert "Pool H" in huddle("ledger standings").out
    huddle("ledger import --ledger copy.jsonl output/league.xlsx")
    assert huddle("ledger status --json --ledger copy.jsonl").json["places"] == places


def test_a_game_to_come_keeps_its_table_whichever_side_is_named_first(huddle, night):
    night("new Owls Bats Cats Dogs --game huck --weeks 1 --rule semifinals=true --rule tables=2")
    night("score Owls=7 Dogs=1 Bats=7 Cats=2")
    for pairings in ("Owls Dogs Bats Cats", "Dogs Owls Cats Bats"):
        night(f"matchups {pairings} --week semifinal")
        assert sorted(re.findall(r"table (\d)", huddle("ledger summary").out)) == ["1", "2"]


def test_a_photo_in_the_picture_keeps_all_its_colours(huddle, night):
    Image.radial_gradient("L").convert("RGB").save("rex.png")
    Path("deck.yaml").write_text(
        "players: [{name: Rex, team: MIA, position: QB, stars: 4, picture: rex.png}]"
    )
    night("new Ana Ben --deck deck.yaml", "draft Ana MIA-QB=6", "draft Ben CHI-K:1=1")
    night("score Ana=20,0,0,0,0,0,0 Ben=0,0,0,0,0,5,0")
    huddle("print recap -o recap.png")
    with Image.open("recap.png") as picture:
        assert picture.mode == "RGB"


def test_a_week_can_be_a_picture(huddle, changed):
    assert "3 matchups in one picture" in huddle("print week --png").out
    huddle("print week --week 1 -o one.png")
    with Image.open("output/week-3.png") as three, Image.open("one.png") as two:
        assert (three.format, round(three.width, -1), three.height * 2) == ("PNG", 1600, two.height * 3)
    huddle("print week --week 1 -o one.pdf")
    waiting, done = read("one.pdf")
    assert "Postponed" in waiting.text and "Cho beats Dev" in done.text and "Fay" not in done.text


@pytest.mark.parametrize("seed", range(30, 38))
def test_any_league_can_be_sent_round(huddle, seed):
    store(changing_league(seed))
    huddle("ledger export")
    names, results = api.status("league.jsonl")["managers"], api.tables("league.jsonl")["Results"]
    page, summary = words(exported_page(huddle)), huddle("ledger summary").out
    assert all(name in page and name in summary for name in names)
    won = [row for row in results if row["Score"] and row["Opponent Score"] and isinstance(row["Week"], int)]
    for week in {row["Week"] for row in won}:  # a week's recap has its own scores, and counts no later ones
        told = huddle(f"ledger summary --week {week}").out
        scores = [(row["Score"], row["Opponent Score"]) for row in won if row["Week"] == week]
        assert all(str(max(pair)) in told for pair in scores)
        assert sum(map(int, re.findall(r"(?m)^\d+\. .*?, (\d+) point", told))) == sum(
            row.get(column) or 0
            for row in results
            for column in ("Score", "Opponent Score", "Third Score")
            if isinstance(row["Week"], int) and row["Week"] <= week
        )
    if won:
        huddle("print recap --png")
        assert recap_text(huddle)


def test_a_page_stays_small_for_many_teams_and_weeks(huddle):
    store(played(empty_league("huck", 12, Length(weeks=11)), random.Random(1)))
    assert len(exported_page(huddle).encode()) * 52 / 11 < 300_000
