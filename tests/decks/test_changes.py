"""What the editor saves is read back as any command would read it."""

import itertools
import random
import re
import shutil
import textwrap

import pytest
from msgspec.structs import replace

from huddle.decks import fields as values
from huddle.files.paths import CARDS
from huddle.games.huddle.deck.cards import POSITIONS
from huddle.games.huddle.deck.checks import news_piles, seats
from huddle.games.huddle.deck.effects import nonsense
from huddle.games.huddle.deck.load import load_deck
from support.editing import STARTER, Editor, NotSaved, editor_of

BARE = """\
    players:
      - {name: Ann, team: Miami, position: QB, stars: 3}
      - {name: Bo, team: Miami, position: QB, stars: 2}
      - {name: Cy, team: Green Bay, pos: K, rating: 1}
      - {name: Di, team: green bay, position: RB, stars: 4}
"""
EXTENDING = """\
    extends: default
    remove: P02
    teams: [Portland]
    players:
      - {id: MIA-QB, stars: 5}
      - {name: Pat, team: Portland, position: QB, stars: 3}
      - {name: Sam, team: Miami, position: QB, stars: 3}
"""
DECKS = {"listed": STARTER, "bare": BARE, "extending": EXTENDING}


def saved(editor):
    return load_deck(editor.path).deck.items


@pytest.fixture
def editor(tmp_path):
    return editor_of(tmp_path)


def test_a_new_name_changes_one_line_of_the_file(editor):
    editor.change("KIT-WR", {"name": "Tiddles, the Cat"})
    assert (editor.path / "deck.yaml").read_text("utf-8") == STARTER.replace("The Cat", '"Tiddles, the Cat"')


@pytest.mark.parametrize(
    ("key", "field", "typed", "said"),
    [
        ("KIT-QB", "stars", "6", "1 to 5"),
        ("KIT-QB", "name", " ", "cannot be empty"),
        ("KIT-QB", "name", "x" * 101, "limit of 100"),
        ("KIT-QB", "text", "Far too long. " * 40, "fit"),
        ("KIT-QB", "number", "100", "0 to 99"),
        ("KIT-QB", "team", "XYZ", "no such team"),
        ("KIT-QB", "copies", "0", "from 1 to"),
        ("KIT-QB", "copies", "1000", "from 1 to"),
        ("P01", "amount", "0", "from 1 to 20"),
        ("P01", "title", "", "headline"),
        ("T01", "text", "{{ team is late", "braces"),
        ("KIT-QB", "picture", "../secret.png", "cannot be changed here"),
        ("P01", "text", "{{ nobody }}", "nobody"),
        ("P01", "amount", "21", "20"),
        ("T01", "tokens", "2", "Team News"),
        ("team:KIT", "code", "GAR", "Another team"),
        ("team:KIT", "color", "reddish", "teal"),
    ],
)
def test_a_fault_is_in_plain_words_and_nothing_is_saved(editor, key, field, typed, said):
    with pytest.raises(NotSaved, match=said):
        editor.change(key, {field: typed})
    assert (editor.path / "deck.yaml").read_text("utf-8") == STARTER


def test_a_fault_that_the_file_had_is_shown_at_its_field_and_blocks_no_other_change(tmp_path):
    editor = editor_of(
        tmp_path, STARTER.replace("Could have gone pro.", "Long. " * 90 + ", picture: gone.png")
    )
    editor.change("GAR-TE", {"stars": "5"})
    page = editor.page("GAR-TE").html
    assert re.findall(r'data-fault="(\w*)"></p>\s*<p class="fault">', page) == ["picture", "text"]
    editor.change("GAR-TE", {"picture": ""})
    assert saved(editor)["GAR-TE"].stars == 5


def test_news_is_written_by_whom_where_and_what(editor):
    key = editor.add("news").key
    for field, choice in {"whom": "opponent", "where": "highest", "what": "fewer", "amount": "2"}.items():
        editor.change(key, {field: choice})
    card = saved(editor)[key]
    assert (card.who, card.pick, card.slot, card.dice) == ("opponent", "highest", "", -2)
    key = editor.change(key, {"whom": "team"}).key
    card = saved(editor)[key]
    assert (key, card.team, card.who, card.pick, card.dice) == ("T04", "KIT", "self", "", -2)
    assert "–2 dice" in editor.page(key).text


def test_no_choice_of_an_effect_is_refused_or_ignored(editor):
    deck, choices = (
        load_deck(editor.path).deck,
        {"whom": values.WHOM, "where": values.WHERE, "what": values.WHAT},
    )
    pairs = [(field, choice) for field, offered in choices.items() for choice in offered]
    for card, *steps in itertools.product(deck.news, pairs, pairs):
        for field, choice in steps:
            card = values.with_field(card, field, choice, deck)
            assert not nonsense(card, printed=True)
            assert values.effect_choices(card)[field] == choice or (field == "where" and card.team)


def test_a_story_that_names_its_team_keeps_its_words_when_it_stops_being_team_news(editor):
    key = editor.change("T01", {"whom": "self"}).key
    assert saved(editor)[key].text == "Kitchen can smell them from the end zone."


@pytest.mark.parametrize("text", DECKS.values(), ids=DECKS)
def test_removing_or_moving_a_card_leaves_every_other_as_it_was_printed(tmp_path, text):
    editor = editor_of(tmp_path, text)
    before = saved(editor)
    first, second = list(before)[:2]
    editor.remove(first)
    editor.remove("P01")
    moved = editor.change(second, {"position": "TE"}).key
    after = saved(editor)
    assert after.pop(moved) == replace(before[second], id=moved, position="TE") and "-TE" in moved
    assert after == {key: item for key, item in before.items() if key not in (first, second, "P01")}


def test_a_renamed_team_takes_its_code_and_its_cards_along(tmp_path):
    editor = editor_of(tmp_path, BARE)
    before = saved(editor)
    assert editor.change("team:MIA", {"name": "Smiths"}).key == "team:SMI"
    after = saved(editor)
    assert (after["SMI-QB2"].name, after["T01"].team) == ("Bo", "SMI")
    assert (after["team:SMI"].color, after["team:GB"]) == (before["team:MIA"].color, before["team:GB"])


def test_a_code_that_the_user_wrote_stays_when_the_team_is_renamed(tmp_path):
    editor = editor_of(tmp_path, "teams: [{code: MIA, name: Miami}, Green Bay]\n" + textwrap.dedent(BARE))
    assert editor.change("team:MIA", {"name": "Smiths"}).key == "team:MIA"
    key = editor.change("team:GB", {"code": "PAK"}).key
    assert editor.change(key, {"name": "Joneses"}).key == "team:PAK"
    assert [card.id for card in load_deck(tmp_path).deck.players] == ["MIA-QB", "MIA-QB2", "PAK-K", "PAK-RB"]


def test_the_code_of_one_of_our_teams_follows_its_name_letter_by_letter(editor):
    key = "team:KIT"
    for name in ("S", "Smith", "Smith Family"):
        key = editor.change(key, {"name": name}).key
    assert (key, saved(editor)["SF-QB"].name, saved(editor)["T01"].team) == ("team:SF", "Grandma", "SF")


@pytest.mark.parametrize("text", DECKS.values(), ids=DECKS)
def test_an_id_is_never_used_twice_even_after_a_restart(tmp_path, text):
    editor = editor_of(tmp_path, text)
    first = load_deck(tmp_path).deck.players[0]
    editor.remove(first.id)
    editor = Editor(tmp_path)
    key = editor.change(editor.add("player", first.team).key, {"position": first.position}).key
    assert key != first.id and first.id not in saved(editor)


def test_a_team_that_takes_a_removed_teams_code_does_not_take_its_ids(editor):
    gone = {card.id for card in load_deck(editor.path).deck.players if card.team == "KIT"}
    editor.remove("team:KIT")
    editor.change("team:GAR", {"code": "KIT"})
    assert gone.isdisjoint(saved(editor)) and saved(editor)["KIT-QB2"].name == "Dad"


def test_cards_that_share_an_anchor_are_not_changed_together(tmp_path):
    text = "players:\n  - &a {name: A, team: B, position: K, stars: 1}\n  - {<<: *a, name: C}\n"
    editor = editor_of(tmp_path, text)
    with pytest.raises(NotSaved, match="anchor"):
        editor.change("B-K", {"stars": "5"})
    editor.change("B-K2", {"stars": "5"})
    assert [card.stars for card in load_deck(tmp_path).deck.players] == [1, 5]


def test_a_card_of_the_default_deck_is_changed_by_a_short_entry(tmp_path):
    editor = editor_of(tmp_path, "extends: default\n")
    editor.change("CHI-K", {"stars": "1"})
    assert (tmp_path / "deck.yaml").read_text() == "extends: default\n\nplayers:\n  - {id: CHI-K, stars: 1}\n"
    editor.change("CHI-K", {"text": ""})
    assert saved(editor)["CHI-K"] == replace(load_deck().deck.items["CHI-K"], stars=1, text="")


def test_in_a_folder_only_the_file_with_the_card_is_written(tmp_path):
    folder = shutil.copytree(CARDS / "default", tmp_path / "ours")
    editor = Editor(folder)
    editor.change("T02", {"title": "Grandpa Is Watching"})
    editor.change("deck:", {"name": "Ours"})
    assert (folder / "players.yaml").read_bytes() == (CARDS / "default" / "players.yaml").read_bytes()
    assert (saved(editor)["T02"].title, load_deck(folder).deck.name) == ("Grandpa Is Watching", "Ours")


def test_a_small_deck_is_filled_up_for_more_managers(editor):
    before = saved(editor)
    editor.send("fill", number=5)
    deck = load_deck(editor.path).deck
    assert (seats(deck), len(deck.players), len({card.name for card in deck.players})) == (5, 51, 51)
    assert before.items() <= saved(editor).items()


def test_filling_up_brings_news_for_seven_weeks_and_for_every_team(tmp_path):
    more = "".join(f"  - {{name: {team}, team: {team}, position: K, stars: 1}}\n" for team in "ABCDE")
    for text, piles in (
        (STARTER, (7, 35)),
        (
            STARTER.replace("\nplayers:\n", f"\nplayers:\n{more}").replace(
                "\nteams:\n",
                "\nteams:\n" + "".join(f"  - {{code: {team}, name: {team}}}\n" for team in "ABCDE"),
            ),
            (8, 35),
        ),
        (BARE, (7, 80)),
    ):
        (editor := editor_of(tmp_path / str(piles), text)).send("fill", number=5)
        deck = load_deck(editor.path).deck
        assert news_piles(deck) == piles and len({card.title for card in deck.news}) == sum(piles)
        assert {card.team for card in deck.news} == {"", *(team.code for team in deck.teams)}
        assert {card.slot for card in deck.news} >= set(POSITIONS)


def test_the_last_player_and_the_last_team_stay(tmp_path):
    editor = editor_of(tmp_path, "players: [{name: A, team: B, position: K, stars: 1}]")
    for key in ("B-K", "team:B"):
        with pytest.raises(NotSaved, match="last one"):
            editor.remove(key)


@pytest.mark.parametrize("text", DECKS.values(), ids=DECKS)
def test_any_run_of_changes_reads_back_keeps_the_comments_and_can_be_undone(tmp_path, text):
    editor, chance = editor_of(tmp_path, text), random.Random(1)
    start = (tmp_path / "deck.yaml").read_bytes()
    for step in range(25):
        deck = load_deck(tmp_path).deck
        player, news = chance.choice(deck.players).id, chance.choice(deck.news).id
        code = chance.choice(deck.teams).code
        act, *given = chance.choice(
            [
                (editor.change, player, {"name": f"No: {step}"}),
                (editor.change, player, {"team": code}),
                (editor.change, player, {"position": chance.choice(POSITIONS)}),
                (editor.change, player, {"look": "another"}),
                (editor.change, news, {"whom": chance.choice([*values.WHOM])}),
                (editor.change, news, {"what": chance.choice([*values.WHAT])}),
                (editor.change, f"team:{code}", {"name": f"Club {step}"}),
                (editor.change, f"team:{code}", {"colors": "teal pink"}),
                (editor.copy, chance.choice([player, news, f"team:{code}"])),
                (editor.remove, chance.choice([player, news, f"team:{code}"])),
                (editor.add, chance.choice(["player", "news", "team"])),
            ]
        )
        try:
            key = act(*given).key
        except NotSaved as error:
            assert "last one" in str(error)
        else:
            assert not key or key in saved(editor)
    now = (tmp_path / "deck.yaml").read_text("utf-8")
    assert all(line in now for line in text.split("\n") if line.strip().startswith("#"))
    while editor.can_undo():
        editor.send("undo")
    assert (tmp_path / "deck.yaml").read_bytes() == start
