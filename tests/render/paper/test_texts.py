"""The aids and the rulebook, and the templates that they come from."""

from pathlib import Path

import pytest

from support.cards import mentions
from support.paper import text_of

BOTH = pytest.mark.parametrize("piece", ["aids", "rulebook"])


def own_aids(text):
    Path("mine/templates/huddle").mkdir(parents=True)
    Path("mine/deck.yaml").write_text("players: [{name: A, team: ONE, position: QB, stars: 2}]", "utf-8")
    Path("mine/templates/huddle/aids.j2").write_text(text, "utf-8")


def test_the_aids_cover_the_whole_game_on_two_pages(printed):
    draft, season = printed("aids")
    assert draft.all("THE DRAFT") and draft.all("STACKING")
    assert season.all("EACH WEEK") and season.all("TIES") and season.all("THE FINAL")


@BOTH
def test_house_rules_change_the_text_and_are_listed(printed, piece):
    rules = "draft_tokens=31 open_spot_penalty=2 consolation=4 flex=QB,K max_stacks=2 final_ties=three-way"
    text = text_of(printed(f"{piece} --rule final_week_token=yes --rule " + rules.replace(" ", " --rule ")))
    for words in (
        "31 tokens",
        "ay 2 for each",
        "loser takes 4 tokens",
        "2 stacks",
        "ake 6 more",
        "all three play",
    ):
        assert words in text
    assert "FLEX takes QB or K RB, WR or TE" in text
    assert text.count("20 tokens") == 1  # as the usual value


@BOTH
def test_a_rule_that_is_switched_off_is_not_taught(printed, piece):
    text = text_of(printed(f"{piece} --rule max_stacks=0 --rule consolation=0 --rule open_spot_penalty=0"))
    assert [words for words in ("one extra die", "loser takes", "ay 0") if words in text] == []


@BOTH
@pytest.mark.parametrize(
    ("options", "says", "never"),
    [
        ("--managers 2 --first-to 4", "4 wins", "two best records"),
        ("--managers 3 --weeks 7", "7 weeks", "two best records"),
        ("--managers 5 --rule final_ties=points", "most points scored", "printed stars only"),
        ("--managers 6 --season long --paper a4", "printed stars only", "most points scored"),
    ],
)
def test_the_ending_is_this_tables(printed, piece, options, says, never):
    pages = printed(f"{piece} {options}")
    assert says in text_of(pages)
    assert never not in text_of(pages)
    assert len(pages) == {"aids": 2, "rulebook": 4}[piece]


@pytest.mark.parametrize(
    ("rule", "sum"),
    [("consolation=1", "3 + 5 – 1 = 7"), ("open_spot_penalty=9", "3 + 5 – 9, which stops at 0")],
)
def test_the_worked_example_follows_the_rules(printed, rule, sum):
    assert sum in text_of(printed(f"rulebook --rule {rule}"))


def test_the_rulebook_shows_the_decks_own_players_and_marks_our_rulings(huddle, printed):
    huddle("deck new family")
    text = text_of(printed("rulebook --deck family --managers 2"))
    assert "Grandma" in text and "Rex Calloway" not in text
    assert "under their piles, shuffled.†" in text


@BOTH
@pytest.mark.parametrize(
    ("rules", "says", "never"),
    [
        ("pools=2 semifinals=true", ("2 pools", "1st meets 4th", "own pool"), "8th"),
        ("quarterfinals=true placement=true", ("1st meets 8th", "plays on for a place"), "pool"),
        ("third_place=true", ("third and fourth", "third place"), "1st meets"),
    ],
)
def test_a_tournaments_rules_are_stated(printed, piece, rules, says, never):
    text = text_of(printed(f"{piece} --managers 8 --rule " + rules.replace(" ", " --rule ")))
    assert [words for words in says if words not in text] == []
    assert never not in text


def test_a_decks_own_template_takes_the_place_of_ours(printed):
    own_aids(
        "# Office\n## Ours\n- **{{ managers }} of us** & <b>you</b>\n| A | B |\n|---|---|\n| 1 |\n"
        + "x" * 300
    )
    (page,) = printed("aids --deck mine")
    assert "OURS 6 of us & <b>you</b> A B 1" in page.text
    assert page.text.count("x") == 300
    assert max(word.right for word in page.words) < 612 - 18


def test_long_text_flows_on_without_losing_a_word(printed):
    own_aids("{% for n in range(150) %}\n## Part {{ n }}\n\nBody{{ n }} goes here.\n\n{% endfor %}")
    pages = printed("aids --deck mine")
    assert [word.text for page in pages for word in page.all("Body.*")] == [
        f"Body{n} goes here." for n in range(150)
    ]
    assert all(len(page.all("PART.*")) == len(page.all("Body.*")) for page in pages)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("One\n\n{{ manager }}", "aids.j2:3: |'manager'"),
        ("[figure nope]", "aids.j2:1: |nope|stars"),
        ("word " * 3000, "aids.j2:1: |column"),
        ("{% if false %}Text{% endif %}", "no text"),
        ("Snow \U0010fffd", "aids.j2:1: |U+10FFFD"),
        ("|" + " cell |" * 200, "12 columns"),
        ("{% for n in range(9999) %}\n# Page\nText\n{% endfor %}", "over the limit"),
        ("{% for n in range(9999) %}\n[figure stack]\n{% endfor %}", "over the limit"),
    ],
    ids=range(8),
)
def test_a_bad_template_is_named_and_nothing_is_written(huddle, text, says):
    own_aids(text)
    assert mentions(huddle("print aids --deck mine", code=1).err, says)
    assert not Path("output").exists()


def test_every_fault_of_a_text_is_named_by_its_line_in_the_template(huddle):
    own_aids(
        "{# Tags take lines away,\nand loops add some #}\n"
        "# Title \U0010fffd\n"
        "{% for n in range(9) %}\nLine {{ n }}\n{% endfor %}\n"
        "and {{ managers }} more \U0010fffc\n\n"
        "[figure nope]\n\n"
        "{{ '|' * 30 }} wide\n\n"
        "- {{ 'word ' * 3000 }}in all\n"
    )
    faults = huddle("print aids --deck mine", code=1).err.splitlines()
    assert [fault.partition("aids.j2:")[2].split(":")[0] for fault in faults] == ["3", "7", "9", "11", "13"]


def test_marks(printed):
    own_aids("# T\n1. One\n   more\n2. Two\n\n> An\n> example\n| x | y |\n| z |\nAfter")
    (page,) = printed("aids --deck mine")
    one, two, example, x, y, z, after = map(
        page.one, ("One more", "Two", "An example", "X", "Y", "z", "After")
    )
    assert one.y < two.y < example.y and x.y < z.y < after.y
    assert (
        example.left < one.left and after.left < z.left
    )  # a step has the widest indent, and a paragraph none
    assert abs(x.y - y.y) < 1 and abs(x.left - z.left) < 1
