"""The printed pieces for large leagues, brackets, and leagues whose members and games change."""

import re
from itertools import takewhile
from pathlib import Path

import pytest

from huddle.app.league import League
from support.changing_leagues import changing_league
from support.paper import read, text_of

TWELVE = ["Ana", "Ben", "Cho", "Dev", "Eve", "Fay", "Gil", "Hal", "Ivy", "Jo", "Kit", "Lou"]
BRACKET = "--rule semifinals=true --rule third_place=true"
HEADINGS = r"WEEK \d+|SEMIFINAL|FINAL|STANDINGS|NOTES"
LEDGER = "--ledger league.jsonl"


def under(pages, heading):
    """The words of the schedule's panel with this heading, from the top down."""
    (page,) = [page for page in pages if page.all(heading)]
    heads = page.all(heading)
    return [word for head in heads for word in _below(page, head)]


def _below(page, head):
    below = sorted((word for word in page.words if head.y + 5 < word.y < 750), key=lambda word: word.y)
    words = [word.text for word in below if abs(word.left - head.left) < 5 or word.text == "STANDINGS"]
    return list(takewhile(lambda word: not re.fullmatch(HEADINGS, word), words))


def column(pages, name, heading):
    """What a manager's score sheet says in that week's column."""
    (page,) = [p for p in pages if p.all(heading) and any(word.y < 66 for word in p.all(name))]
    head = page.one(heading)
    return " ".join(w.text for w in page.words if abs(w.x - head.x) < 65 and head.y + 25 < w.y < 560)


def record(huddle, *lines):
    for line in lines:
        huddle(f"ledger {line}")


@pytest.fixture
def changed(huddle):
    """Berger's table for four is 1-4 2-3 | 4-3 1-2 | 2-4 3-1."""
    record(
        huddle,
        "new Ana Ben Cho Dev",
        "postpone Ben",
        "score Ana=90 Dev=80",
        "handover Ana Eve",
        "cancel Ben --week 2",
        "score Dev=85 Cho=95",
        "leave Dev",
    )


@pytest.mark.parametrize("managers", [7, 8, 12])
def test_a_large_table_gets_a_piece_each_and_is_marked(huddle, managers):
    names = TWELVE[:managers]
    huddle("print kit --deck none -o kit --managers", ",".join(names))
    for piece in ("boards", "scoresheets"):
        owners = {w.text for page in read(f"kit/{piece}.pdf") for w in page.all("|".join(names)) if w.y < 66}
        assert owners == set(names)
    for piece in ("cover", "schedule", "aids"):
        assert "beyond the rulebook" in read(f"kit/{piece}.pdf")[0].text
    weeks = managers - 1 + managers % 2
    schedule = read("kit/schedule.pdf")
    assert all(sorted(under(schedule, f"WEEK {n + 1}")) == sorted(names) for n in range(weeks))
    tokens = [int(word.text) for page in read("kit/tokens.pdf") for word in page.all(r"\d+")]
    assert sum(tokens) >= managers * (20 + weeks) + managers // 2 * weeks
    assert len(read("kit/fieldbox.pdf")) >= managers // 2
    assert len(aids := read("kit/aids.pdf")) == 2
    assert ("BYES" in aids[1].text) == (managers == 7)


def test_six_are_within_the_rulebook(printed):
    assert not re.search("beyond|Keepers|emifinal", text_of(printed("aids") + printed("schedule")))


def test_a_large_table_is_told_when_news_runs_out_and_what_a_small_deck_lacks(huddle, printed):
    large = text_of(printed("aids --managers 12"))
    assert re.findall(r"(\w+) News runs out in week (\d+)", large) == [("Player", "7")]  # 80 cards, 12 a week
    assert "runs out" not in text_of(printed("aids --managers 8"))
    huddle("deck new small")
    warned = huddle("print kit --deck small --managers 8 --starter").err
    assert all(re.search(r"Too few[^.]* 8 ", text) for text in (warned, read("output/cover.pdf")[0].text))


def test_a_starter_kit_has_news_for_the_bracket(huddle):
    """Three weeks, semifinals and the last week: five News cards in each, on full sheets."""
    assert "27 News cards" in huddle(f"print news --starter --managers 4 {BRACKET}").out


@pytest.mark.parametrize(("game", "sides"), [("huddle", 12), ("huck", 16)])
def test_the_widest_names_stay_on_the_page(printed, game, sides):
    names = [chr(65 + number) + "W" * 39 for number in range(sides)]
    pages = printed(f"schedule --game {game} {BRACKET} --league {'W' * 40}", names=names)
    assert all(24 < w.left < w.right < 588 and 24 < w.top < w.bottom < 768 for p in pages for w in p.words)
    assert pages[-1].all("CHAMPION")


@pytest.mark.parametrize("game", ["huddle", "huck"])
def test_a_blank_bracket(printed, game):
    pages = printed(f"schedule --game {game} {BRACKET}")
    assert under(pages, "SEMIFINAL") == ["1st", "4th", "2nd", "3rd"]
    assert under(pages, "FINAL") == ["Winner of game 1", "Winner of game 2"]
    assert under(pages, "THIRD PLACE") == ["Loser of game 1", "Loser of game 2"]
    assert "THIRD PLACE" not in text_of(printed(f"schedule --game {game} --rule semifinals=true"))


def test_blank_score_sheets_for_the_bracket(printed):
    assert all(p.all("SEMIFINAL") and p.all("FINAL OR 3RD") for p in printed(f"scoresheets {BRACKET}"))
    weeks, last, _ = printed(f"scoresheets --game huck {BRACKET}")
    assert len(weeks.all("WEEK")) == 4
    assert (len(last.all("SEMIFINAL")), len(last.all("THIRD PLACE")), last.all("WEEK")) == (2, 1, [])


@pytest.mark.parametrize(
    ("options", "why"),
    [("--managers 3 --rule semifinals=true", "semifinals"), ("--managers 5 --rule pools=2", "pools")],
)
def test_a_bracket_that_cannot_be_played_is_refused(huddle, options, why):
    assert why in huddle(f"print schedule {options}", code=1).err


def test_a_bracket_fills_in_from_the_ledger(huddle, printed):
    record(huddle, f"new Ana Ben Cho Dev --weeks 1 {BRACKET}", "score Ana=99 Dev=70 Ben=90 Cho=80")
    record(huddle, "score Ana=81 Dev=82")
    pages = printed(f"schedule {LEDGER}")
    assert under(pages, "SEMIFINAL") == ["Ana", "Dev", "Ben", "Cho"]
    assert (under(pages, "FINAL"), under(pages, "THIRD PLACE")) == (
        ["Dev", "Winner of game 2"],
        ["Ana", "Loser of game 2"],
    )
    record(huddle, "score Ben=93 Cho=84", "score Dev=105 Ben=96")
    (page,) = printed(f"schedule {LEDGER}")
    assert under([page], "FINAL") == ["Dev", "Ben"]
    assert {w.text for w in page.all("Dev|Ben") if abs(w.y - page.one("105").y) < 3} == {"Dev"}
    assert "CHAMPION Dev" in page.text or "Dev CHAMPION" in page.text
    sheets = printed(f"scoresheets {LEDGER}")
    assert "Ben" in column(sheets, "Dev", "FINAL")
    assert "Cho" in column(sheets, "Ana", "THIRD PLACE")


def test_hucks_score_sheets_follow_its_ledger(huddle, printed):
    record(huddle, f"new Owls Bats Elks Hares --game huck --weeks 2 {BRACKET}", "score Owls=7 Hares=1")
    record(huddle, "cancel Bats --week 1", "postpone Owls --week 2")
    text = text_of(printed(f"scoresheets {LEDGER}"))
    assert (text.count("Owls"), text.count("Bats"), text.count("POSTPONED")) == (2, 1, 1)
    record(huddle, "score Owls=7 Bats=5 Hares=2 Elks=7 --week 2")
    sheets = printed(f"scoresheets {LEDGER}")
    assert re.search("SEMIFINAL DATE TEAM Owls Hares", text_of(sheets))


def test_the_schedule_shows_what_changed(changed, printed):
    pages = printed(f"schedule {LEDGER}")
    assert under(pages, "WEEK 1") == ["Ana", "Dev", "POSTPONED", "Ben", "Cho"]
    assert under(pages, "WEEK 2") == ["Dev", "Cho", "CANCELLED", "Eve", "Ben"]
    assert under(pages, "WEEK 3") == ["Cho", "Eve", "Ben"]
    assert len(pages[0].all("BYE")) == 1
    assert re.search(r"Eve[^.]*Ana's seat[^.]*week 2\. Dev is out[^.]*week 3", text_of(pages))


def test_score_sheets_and_boards_show_what_changed(changed, printed):
    sheets = printed(f"scoresheets {LEDGER}")
    assert len(sheets) == 3
    assert "Ana's week" in column(sheets, "Eve", "WEEK 1")
    assert "postponed" in column(sheets, "Cho", "WEEK 1")
    assert "Cancelled" in column(sheets, "Ben", "WEEK 2")
    assert "BYE" in column(sheets, "Ben", "WEEK 3")
    assert not re.search("Ana|Dev", text_of(printed(f"boards {LEDGER}")))
    aids = text_of(printed(f"aids {LEDGER}"))
    assert "BYES" in aids and "THREE IN A BOX" not in aids and "two best records" in aids


def test_a_leavers_forfeits_are_marked(changed, huddle, printed):
    record(huddle, "set --rule leaver=forfeit")
    assert under(printed(f"schedule {LEDGER}"), "WEEK 3") == ["FORFEITED", "Ben", "Dev", "Cho", "Eve"]


def test_a_newcomer_has_no_bye_before_joining_and_tokens_for_the_weeks_left(huddle, printed):
    record(huddle, "new Ana Ben Cho Dev Eve", "score Ben=90 Eve=80 Cho=85 Dev=95", "join Fay")
    pages = printed(f"schedule {LEDGER}")
    assert under(pages, "WEEK 1") == ["Ben", "Eve", "Cho", "Dev", "Ana"]
    assert under(pages, "WEEK 2")[-2:] == ["Dev", "Fay"]
    sheets = printed(f"scoresheets {LEDGER}")
    assert "For the weeks 4" in sheets[-1].text and "For the weeks 5" in sheets[0].text
    assert "Not in the" in column(sheets, "Fay", "WEEK 1")


@pytest.mark.parametrize(("game", "sides"), [("huddle", 12), ("huck", 16)])
def test_a_full_league_with_newcomers_in_its_leavers_places_prints(huddle, printed, game, sides):
    names = [chr(65 + number) + "W" * 39 for number in range(18)]
    record(huddle, f"new {' '.join(names[:sides])} --game {game} --weeks 3 {BRACKET} --rule leaver=forfeit")
    record(huddle, f"cancel {names[7]}")
    for leaver, newcomer in zip(names, names[sides:], strict=False):
        record(huddle, f"leave {leaver}", f"join {newcomer}")
    pages = printed(f"schedule {LEDGER}")
    assert all(24 < w.top < w.bottom < 768 for page in pages for w in page.words)
    assert f"{sides} {'managers' if game == 'huddle' else 'teams'}" in pages[0].text
    assert pages[-1].all("18") and printed(f"scoresheets {LEDGER}")


@pytest.mark.parametrize("seed", range(6))
def test_any_league_prints_with_the_ledgers_pairings(printed, seed):
    League.create(Path("league.jsonl"), ledger := changing_league(seed))
    season, pages = ledger.season, printed(f"schedule {LEDGER}")
    for week in {match.week for match in season.regular_matches}:
        seats = [*(seat for match in season.matches_in(week) for seat in match.sides), *season.resting(week)]
        shown = [w for w in under(pages, f"WEEK {week}") if w not in ("POSTPONED", "CANCELLED", "FORFEITED")]
        assert shown == [season.name_in(week, seat) for seat in seats]
    assert (
        printed(f"scoresheets {LEDGER}")
        and len(printed(f"aids {LEDGER}")) == {"huddle": 2, "huck": 4}[season.setup.game]
    )


def test_a_final_that_a_cancelled_game_brings_about_is_printed(huddle, printed):
    record(huddle, "new Ana Ben --weeks 3", "score Ana=90 Ben=80", "score Ana=80 Ben=90", "cancel Ana")
    assert under(printed(f"schedule {LEDGER}"), "FINAL") == ["Ana", "Ben"]


@pytest.mark.parametrize("piece", ["aids", "rulebook"])
def test_the_texts_state_the_leagues_rules(printed, piece):
    rules = f"{BRACKET} --rule leaver=forfeit --rule keepers=3 --rule final_ties=three-way"
    text = text_of(printed(f"{piece} --managers 7 {rules}"))
    for words in ("1st meets 4th", "for third place", "leaver's games forfeits", "next year up to 3"):
        assert words in text
    assert "all three play" not in text and "two best records" not in text


@pytest.mark.parametrize("piece", ["guide", "schedule"])
def test_hucks_tiebreak_is_the_one_in_force(printed, piece):
    assert "common opponents" in text_of(printed(f"{piece} --game huck"))
    assert "common opponents" not in text_of(printed(f"{piece} --game huck --rule tiebreak=overall"))
