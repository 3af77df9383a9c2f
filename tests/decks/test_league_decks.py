"""A league and its deck: a pick belongs to the card that was picked, and played weeks keep their cards."""

import json
import random
import shutil
from pathlib import Path

import pytest
from msgspec import to_builtins

from huddle.app.league import League
from huddle.app.settings import ChangeSettings, Preferences
from huddle.errors import Question
from huddle.games.huddle.deck.load import load_deck
from support.editing import Editor
from support.served import Served

TOM, PRIYA, KIM = "Tom,Miami,QB,1", "Priya,Miami,QB,5", "Kim,Chicago,K,2"


def write(*rows):
    Path("deck.csv").write_text("\n".join(["name,team,position,stars", *rows]), encoding="utf-8")


def starter(huddle, manager, week, slot="QB"):
    found = huddle(f"ledger dice --json --week {week}").json["managers"][manager]["slots"][slot]
    return found["player"], found["stars"]


@pytest.fixture
def drafted(huddle):
    write(TOM, PRIYA, KIM)
    huddle("ledger new Ana Ben Cho Dev --deck deck.csv")
    huddle("ledger draft Ana Priya=5")
    huddle("ledger draft Ben Tom=1")
    return huddle


def test_a_sorted_table_leaves_each_pick_on_its_card(drafted):
    write(KIM, PRIYA, TOM)
    drafted("ledger set --deck deck.csv")
    assert (starter(drafted, "Ana", 1), starter(drafted, "Ben", 1)) == (("MIA-QB", 5), ("MIA-QB2", 1))
    assert drafted("ledger check --json").json["problems"] == []
    assert "Priya (MIA-QB," in drafted("ledger log --json").json["entries"][0]["text"]
    drafted("ledger undo")
    assert starter(drafted, "Ana", 1) == ("MIA-QB2", 5)


def test_striking_out_a_change_of_deck_leaves_later_picks_on_their_cards(huddle):
    write(TOM, PRIYA, KIM)
    huddle("ledger new Ana Ben --deck deck.csv")
    write(KIM, PRIYA, TOM)
    huddle("ledger set --deck deck.csv")
    huddle("ledger draft Ana MIA-QB=5")
    huddle("ledger void 1")
    assert starter(huddle, "Ana", 1) == ("MIA-QB2", 5)


def test_a_new_card_in_the_place_of_a_held_one_is_a_question(drafted):
    write(TOM, "Zed,Miami,QB,3", KIM)
    before = Path("league.jsonl").read_bytes()
    asked = drafted("ledger set --deck deck.csv --force", code=1).err
    assert "Priya" in asked and "--card MIA-QB2=MIA-QB2" in asked and "--card MIA-QB2=keep" in asked
    assert Path("league.jsonl").read_bytes() == before

    drafted("ledger set --deck deck.csv --card MIA-QB2=keep")
    drafted("ledger draft Cho MIA-QB2=1")
    assert (starter(drafted, "Ana", 1)[1], starter(drafted, "Cho", 1)) == (5, ("MIA-QB2", 3))
    write(TOM, "Zed,Miami,QB,4", KIM)
    drafted("ledger set --deck deck.csv")
    assert (starter(drafted, "Ana", 1)[1], starter(drafted, "Cho", 1)[1]) == (5, 4)


def test_an_answer_says_which_card_it_is(drafted):
    write(TOM, "Zed,Chicago,QB,3", KIM)
    drafted("ledger set --deck deck.csv --card Priya=Zed")
    assert starter(drafted, "Ana", 1) == ("CHI-QB", 3)


def test_picks_and_typed_news_follow_a_renamed_team_and_a_moved_player(drafted):
    drafted("ledger news MIA:-1")
    write("Tom,Orlando,QB,1", "Priya,Orlando,RB,5", KIM)
    drafted("ledger set --deck deck.csv")
    assert starter(drafted, "Ben", 1) == ("ORL-QB", 1)
    assert drafted("ledger dice --json").json["managers"]["Ana"]["slots"]["RB"]["dice"] == 4


def test_played_weeks_keep_their_stars_unless_a_week_is_named(drafted):
    drafted("ledger score Ana=9 Dev=3")
    assert "set --deck" not in drafted("ledger status").out
    write("Super Tom,Miami,QB,4", PRIYA, KIM)
    assert "ledger set --deck deck.csv" in drafted("ledger status").out
    assert "Super Tom" in drafted("ledger set --deck deck.csv").out
    assert "set --deck" not in drafted("ledger status").out
    assert [starter(drafted, "Ben", week)[1] for week in (1, 2, 3)] == [1, 4, 4]
    drafted("ledger set --deck deck.csv --week 1")
    assert starter(drafted, "Ben", 1)[1] == 4
    drafted("ledger set --deck deck.csv --week 9", code=1)
    drafted("ledger set --week 2 --rule flex=any", code=2)


def test_a_week_in_which_somebody_has_begun_to_roll_keeps_its_stars(drafted):
    drafted("ledger draft Ben Kim=1")
    drafted("ledger start")
    served = Served("league.jsonl")
    served.commissioner.send("step:1:Dice", sure="yes")
    served.phone("Ben").post("roll:1:2:QB", points=1)
    write("Tom,Miami,QB,4", PRIYA, KIM)
    assert "from week 2" in served.commissioner.get().text
    drafted("ledger set --deck deck.csv")
    assert [starter(drafted, "Ben", week)[1] for week in (1, 2)] == [1, 4]


def test_a_card_told_by_hand_holds_until_the_deck_changes_it(drafted):
    drafted("ledger card Tom=2")
    drafted("ledger card Priya=3")
    drafted("ledger score Ana=9 Dev=3")
    write("Tom,Miami,QB,4", PRIYA, KIM)
    drafted("ledger set --deck deck.csv")
    assert [starter(drafted, name, week)[1] for name in ("Ben", "Ana") for week in (1, 2)] == [2, 4, 3, 3]
    drafted("ledger card Tom=2")
    assert [starter(drafted, "Ben", week)[1] for week in (1, 2)] == [2, 2]


@pytest.mark.parametrize(("stored", "stars"), [("format-2", [4, 4]), ("format-3", [1, 4])])
def test_a_stored_change_of_deck_holds_as_it_did(huddle, stored, stars):
    """Tom went from one star to four after week 1. In format 3 the table was sorted too."""
    shutil.copy(Path(__file__).parents[1] / "data" / "deck-changes" / f"{stored}.jsonl", "league.jsonl")
    assert [starter(huddle, "Ben", week)[1] for week in (1, 2)] == stars
    assert starter(huddle, "Ana", 2)[1] == 5


def test_a_name_that_may_have_passed_to_another_card_is_a_question(drafted):
    write("Thomas,Miami,QB,2", PRIYA, "Tom,Chicago,RB,3", KIM)
    assert "Ben holds Tom" in drafted("ledger set --deck deck.csv", code=1).err


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Tom,Miami,QB,1,"], ["Tom,Chicago,RB,4,"]),
        (["Tom,Miami,QB,1,"], ["Tom Jones,Miami,QB,4,", "Tom Smith,Miami,QB,1,"]),
        (["Tom Jones,Miami,QB,1,", "Tom Smith,Miami,QB,2,"], ["Tom,Miami,QB,2,"]),
        (["Tom,Miami,QB,1,Fast"], ["Zed,Miami,QB,4,Fast"]),
        (["Tom,Miami,QB,3,", "Tom,Miami,QB,1,"], ["Tom,Miami,QB,5,", "Tom,Miami,QB,3,"]),
        (["Tom,Miami,QB,1,", "Priya,Miami,QB,5,"], ["Priya,Miami,QB,1,", "Tom,Miami,QB,5,"]),
    ],
    ids=["a namesake", "two heirs", "two forebears", "a story left behind", "restarred twins", "swapped"],
)
def test_a_card_that_may_be_somebody_else_is_a_question(huddle, before, after):
    def save(rows):
        lines = ["name,team,position,stars,text", *rows, "Kim,Chicago,K,2,", "Lee,Miami,K,2,"]
        Path("deck.csv").write_text("\n".join(lines), encoding="utf-8")

    save(before)
    huddle("ledger new Ana Ben --deck deck.csv")
    huddle("ledger draft Ana MIA-QB=1")
    save(after)
    assert "--card MIA-QB=keep" in huddle("ledger set --deck deck.csv", code=1).err


def all_dice(huddle, ledger="league.jsonl"):
    return [huddle(f"ledger dice --json --week {week} --ledger {ledger}").json for week in (1, 2, 3)]


def test_a_dump_keeps_each_weeks_deck(drafted):
    drafted("ledger card Tom=2")
    drafted("ledger news T01")
    drafted("ledger score Ana=9 Dev=3 Ben=4 Cho=1")
    write("Zed,Orlando,QB,3", "Tom,Orlando,QB,4", KIM)
    drafted("ledger set --deck deck.csv --card Priya=keep")
    Path("season.yaml").write_text(dump := drafted("ledger dump").out, encoding="utf-8")
    drafted("ledger import season.yaml --ledger again.jsonl")
    assert all_dice(drafted, "again.jsonl") == all_dice(drafted)
    assert drafted("ledger dump --ledger again.jsonl").out == dump
    before = Path("league.jsonl").read_bytes()
    drafted("ledger import season.yaml")
    assert Path("league.jsonl").read_bytes() == before


def test_a_season_file_with_a_sorted_deck_swaps_no_card(drafted):
    write(KIM, PRIYA, TOM)
    Path("season.yaml").write_text("deck: deck.csv\n", encoding="utf-8")
    drafted("ledger import season.yaml", code=1)
    drafted("ledger import season.yaml --replace")
    assert starter(drafted, "Ana", 1) == ("MIA-QB", 5)


@pytest.mark.parametrize(("into", "other"), [("league.jsonl", "copy.jsonl"), ("copy.jsonl", "league.jsonl")])
def test_a_merge_keeps_picks_on_their_cards_when_one_copy_changed_the_deck(huddle, into, other):
    write(TOM, PRIYA, KIM)
    huddle("ledger new Ana Ben --deck deck.csv")
    Path("copy.jsonl").write_bytes(Path("league.jsonl").read_bytes())
    huddle("ledger draft Ana Priya=5 --ledger copy.jsonl")
    write(KIM, PRIYA, TOM)
    huddle("ledger set --deck deck.csv")
    huddle("ledger draft Ben Tom=1")
    huddle(f"ledger merge {other} --ledger {into}")
    huddle(f"ledger merge {into} --ledger {other}")
    assert (starter(huddle, "Ana", 1), starter(huddle, "Ben", 1)) == (("MIA-QB", 5), ("MIA-QB2", 1))
    assert all_dice(huddle, "copy.jsonl") == all_dice(huddle)


def test_a_card_that_the_deck_lost_can_be_kept_for_the_next_season(drafted):
    write(TOM, KIM)
    drafted("ledger set --deck deck.csv --card Priya=keep --weeks 1")
    drafted("ledger score Ana=9 Dev=3 Ben=4 Cho=1")
    drafted("ledger score Ana=9 Ben=3")
    drafted("ledger next -o next.jsonl --keep Ana=Priya")
    week = drafted("ledger dice --json --ledger next.jsonl").json
    assert week["managers"]["Ana"]["slots"]["QB"]["stars"] == 5


def edit_at_random(editor, chance, step):
    """A player's shirt number tells us who it is. The ledger's matching never looks at that."""
    deck = load_deck(editor.path).deck
    card, team = chance.choice(deck.players), chance.choice(deck.teams)
    other = chance.choice(deck.players)
    change = chance.choice(
        [
            (card.id, {"name": f"Super {card.name}"}),
            (card.id, {"name": f"Name {step}"}),
            (card.id, {"stars": str(chance.randint(1, 5))}),
            (card.id, {"team": team.code}),
            (card.id, {"position": other.position}),
            (team.key, {"name": f"Club{step} {chance.choice('ABC')}"}),
            "replace",
            "sort",
        ]
    )
    if change == "replace":
        editor.remove(card.id)
        new = {"name": f"New {step}", "position": card.position, "number": str(50 + step)}
        editor.change(editor.add("player", card.team).key, new)
    elif change == "sort":  # as in a spreadsheet without ids
        rows = [{k: v for k, v in to_builtins(each).items() if k != "id"} for each in deck.players]
        chance.shuffle(rows)
        editor.path.write_text(json.dumps({"teams": to_builtins(deck.teams), "players": rows}))
    else:
        editor.change(*change)


@pytest.mark.parametrize("seed", range(4))
def test_no_pick_ever_changes_its_card_however_the_deck_is_edited(huddle, seed):
    chance, path = random.Random(seed), Path("deck.yaml")
    rows = [
        {"name": f"P{n}", "team": ("Red", "Blue")[n % 2], "position": "QB", "stars": n % 3 + 1, "number": n}
        for n in range(8)
    ]
    path.write_text(json.dumps({"players": rows}))
    huddle("ledger new Ana Ben --weeks 9 --deck deck.yaml")
    huddle("ledger draft Ana P0=1 P1=1 P2=1")
    huddle("ledger draft Ben P3=1 P4=1")
    editor, played = Editor(path), {}

    def season():
        return League(Path("league.jsonl")).read().season

    for step in range(8):
        for nth in range(chance.randint(1, 3)):
            edit_at_random(editor, chance, 3 * step + nth)
        now, answers = {card.number: card.id for card in load_deck(path).deck.players}, []
        while True:  # every question gets its true answer
            try:
                League(Path("league.jsonl")).record(
                    ChangeSettings(Preferences(deck=str(path)), None, answers)
                )
                break
            except Question as question:
                old = question.remedies[0].arguments[0][1].partition("=")[0]
                answers.append((old, now.get(season().cards[old].number, "keep")))
        if chance.random() < 0.2:
            huddle("ledger undo")
        elif chance.random() < 0.5:
            week = season().week
            played[week] = [(card.name, card.stars) for card in season().weeks[week].hands[1].cards]
            huddle(f"ledger score Ana={step + 1} Ben=0 --week {week}")
        after = season()
        assert [[card.number for card in roster] for roster in after.rosters.values()] == [[0, 1, 2], [3, 4]]
        assert {w: [(c.name, c.stars) for c in after.weeks[w].hands[1].cards] for w in played} == played
