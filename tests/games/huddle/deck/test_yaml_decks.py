import json

import pytest

from huddle import limits
from huddle.errors import HuddleError
from huddle.files.paths import TEMPLATES
from huddle.files.yamlnodes import parse_yaml
from huddle.games.huddle.deck.cards import Deck, deck_as_data
from huddle.games.huddle.deck.export import deck_as_yaml
from huddle.games.huddle.deck.load import DeckSource, deck_from_node, load_deck, news_text

ONE = "players: [{name: Rex, team: MIA, position: QB, stars: 4}]\n"


def player(**keys):
    return f"players: [{json.dumps({'name': 'Rex', 'team': 'MIA', 'position': 'QB', 'stars': 4, **keys})}]"


def test_awkward_names_stay_as_typed(cases):
    deck = load_deck(cases / "awkward-deck.yaml").deck
    assert len(deck.players) == 10
    assert [(card.id, card.name) for card in deck.players[:6]] == [
        ("NO-QB", "Łukasz Dvořák"),
        ("NO-RB", "R&B Jones"),
        ("NO-WR", "<b>Bo"),
        ("NO-TE", "=Aces"),
        ("NO-DST", "{{ 7 * 7 }}"),
        ("NO-K", "007"),
    ]
    assert [(team.code, team.name) for team in deck.teams] == [("NO", "NO"), ("GB", "Green Bay")]


def test_only_players_are_required(deck):
    made = deck("""
        players:
          - {name: A, team: Marketing, position: QB, stars: ★★★}
          - {name: B, team: marketing, position: Quarterback, stars: 2 stars}
          - {name: C, team: Mars, position: QB, stars: 1}
          - {name: D, team: MIA, position: K, stars: 1}
          - {name: E, team: Miami, position: K, stars: 1, id: MIA-K}
          - {name: F, team: "{{ 7 * 7 }}", position: K, stars: 1, id: P01}
    """)
    assert [card.id for card in made.players] == ["MAR-QB", "MAR-QB2", "MAS-QB", "MIA-K2", "MIA-K", "P01"]
    assert [card.stars for card in made.players[:2]] == [3, 2]
    assert len({team.color for team in made.teams}) == 4
    assert [card.team for card in made.news if card.team] == [team.code for team in made.teams]
    assert len({card.id for card in (*made.players, *made.news)}) == 6 + 4 + 80
    assert news_text(made.news[0], made).startswith("Marketing reached")
    assert "{{ 7 * 7 }}" in news_text(made.news[3], made)


def test_more_than_twenty_teams_all_get_news(deck):
    made = deck(
        "players:\n" + "".join(f"- {{name: A, team: X{n}, position: K, stars: 1}}\n" for n in range(25))
    )
    assert [card.team for card in made.news[:26]] == [*(f"X{n}" for n in range(25)), ""]


def test_news_of_ones_own_replaces_the_default(deck):
    assert deck(ONE + "news: []").news == ()
    made = deck(ONE + "news: [{title: A, slot: def, dice: +1}, {title: B, team: mia}, {id: P01, title: C}]")
    assert [(card.id, card.slot, card.dice) for card in made.news] == [
        ("P02", "D/ST", 1),
        ("T01", "", 0),
        ("P01", "", 0),
    ]


@pytest.mark.parametrize("color", ["'#008080'", "008080", "teal", "Teal"])
def test_colors(deck, color):
    assert deck(ONE + f"teams: [{{code: mia, colour: {color}}}]").teams[0].color == "#008080"


def test_a_folder_is_one_deck(write, tmp_path):
    write("- {code: MIA, name: Miami, nickname: Iguanas}", "d/teams.yaml")
    write(ONE, "d/a.yaml")
    write(player(name="Bo", team="Miami"), "d/b.YML")
    write("news: [{team: Iguanas, title: Go, text: '{{ nickname|upper }}'}]", "d/c.yaml")
    write("\0", "d/._a.yaml")
    source = load_deck(tmp_path / "d")
    assert [card.id for card in source.deck.players] == ["MIA-QB", "MIA-QB2"]
    assert news_text(source.deck.news[0], source.deck) == "IGUANAS"
    assert source.places["MIA-QB2"] == (str(tmp_path / "d" / "b.YML"), 1)


def test_the_files_of_a_folder_share_one_limit(write, tmp_path, monkeypatch):
    load_deck()
    monkeypatch.setattr(limits, "YAML_VALUES", 20)
    write(ONE, "d/a.yaml")
    write(ONE, "d/b.yaml")
    with pytest.raises(HuddleError, match=r"b\.yaml:1: .* limit of 20 values"):
        load_deck(tmp_path / "d")


def test_extending_the_default_deck(deck):
    made = deck("""
        extends: default
        remove: [P02, Seattle]
        teams:
          - {code: MIA, name: Orlando}
          - {name: Portland}
        players:
          - {id: mia-qb, stars: 1}
          - {id: MIA-K, name: Aunt Bea}
          - {name: Pat, team: Portland, position: QB, stars: 2}
          - {name: Sub, team: Orlando, position: QB, stars: 2}
        news:
          - {id: P01, tokens: 3}
          - {id: P03, slot: RB}
          - {title: Ours, slot: K, out: true}
    """)
    cards = {card.id: card for card in (*made.players, *made.news)}
    assert (len(made.teams), len(made.players), len(made.news)) == (20, 116, 100)
    assert (cards["MIA-QB"].name, cards["MIA-QB"].stars) == ("Rex Calloway", 1)
    assert (cards["MIA-K"].name, cards["MIA-K"].text) == ("Aunt Bea", "")
    assert cards["MIA-QB2"].name == "Sub"
    assert news_text(cards["T01"], made).startswith("Orlando")
    assert (cards["P01"].tokens, cards["P01"].dice, cards["P01"].slot) == (3, 0, "")
    assert (cards["P03"].slot, cards["P03"].dice) == ("RB", 2)
    assert [card.title for card in made.news if not card.team].count("Ours") == 1
    assert sorted(card.team for card in made.news if card.team) == sorted(team.code for team in made.teams)
    assert len({team.color for team in made.teams}) == 20
    assert "Wet Floor" not in {card.title for card in made.news}


def test_a_new_card_never_takes_the_id_of_removed_news(deck):
    made = deck("extends: default\nremove: [P02]\nnews: [{title: Ours, tokens: 1}]")
    assert made.news[-1].id == "P81"


@pytest.mark.parametrize("name", [None, "awkward-deck.yaml", "rulebook-deck.yaml"])
def test_a_deck_reads_back_from_its_data(cases, name):
    deck = load_deck(name and cases / name).deck
    for text in (json.dumps(deck_as_data(deck), ensure_ascii=False), deck_as_yaml(deck, "Hello")):
        assert deck_from_node(parse_yaml(text, "f"), None).deck == deck


def test_an_inline_deck_may_be_empty_and_lack_its_pictures():
    assert deck_from_node(parse_yaml("players: []", "f"), None).deck == Deck()
    assert deck_from_node(parse_yaml(player(picture="a.png"), "f"), None).deck.players[0].picture == "a.png"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "has no cards"),
        ("news: [{title: A}]", "has no `players`"),
        ("players: [{name: Rex, stars: 1}]", "Rex needs `team` and `position`."),
        (player(name=" \u200b "), "needs `name`"),
        (player(name="A\x1b[2J"), "control character"),
        (player(name="x" * 101), "limit of 100"),
        (player(position="FLEX"), "FLEX is a slot"),
        (player(stars=2.5), "not a whole number"),
        (player(copies=100), "from 0 to 99"),
        (player(id="a=b"), "an id is"),
        (player(picture="rex.png"), "The picture of Rex (MIA-QB) is missing"),
        (ONE + "teams: [{code: MIA, logo: m.png}]", "2: The logo of MIA is missing"),
        (ONE + "fonts: {display: f.ttf}", "2: The display font is missing"),
        (ONE + "teams: [{code: MAI}]", "did you mean MAI?"),
        (ONE + "teams: [{code: MIA}, {code: mia}]", "already listed"),
        (ONE + "teams: [{code: MIA, color: bluish}]", "has the color 'bluish'"),
        (ONE + "remove: [P01]", "add `extends: default`"),
        ("extends: other.yaml", "write `extends: default`"),
        ("extends: default\nremove: [P99]", "no card or team 'P99'"),
        ("extends: default\nplayers: [{id: MIA-BQ, stars: 1}]", "Did you mean MIA-"),
        ("extends: default\nplayers: [{team: MIA, position: QB, stars: 1}]", "give its `id`"),
        ("extends: default\nnews: [{id: MIA-QB, title: A}]", "another kind of card"),
    ],
)
def test_a_fault_is_told_once(faults, text, fault):
    (found,) = faults(text)
    assert fault in found


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("dice: 1", "does not say for whom"),
        ("slot: K, pick: highest, dice: 1", "has `slot` and `pick`"),
        ("slot: K, dice: 1, out: true", "has `dice` and `out`"),
        ("team: MIA, who: opponent, dice: 1", "delete `who`"),
        ("team: MIA, tokens: 1", "nobody would get its tokens"),
        ("slot: K, tokens: 1", "does nothing to that player"),
        ("pick: best, dice: 1", "highest, lowest or choice"),
        ("slot: K, dice: 99", "from -20 to 20"),
        ("text: '{{ team }}'", "P01: The text uses 'team'"),
        ("text: \"{{ 'a' * 9999 }}\"", "limit of 2,000"),
        ("id: A}, {id: a, title: B", "already used"),
    ],
)
def test_news_that_could_not_be_played(faults, keys, fault):
    (found,) = faults(ONE + f"news: [{{title: A, {keys}}}]")
    assert found.startswith("2: ")
    assert fault in found


def test_too_many_cards(faults, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 100)
    assert "limit of 100 cards" in faults(player(copies=99))[0]
    assert "limit of 100" in faults("players: [" + "{}, " * 101 + "]")[0]


@pytest.mark.parametrize(
    "name", ["../a.png", "x/../../a.png", "..\\a.png", "/a.png", "C:\\a.png", "//host/a.png"]
)
def test_paths_cannot_leave_the_folder(faults, write, tmp_path, name):
    write("", "a.png")
    assert "outside the deck's folder" in faults(player(picture=name), "d/deck.yaml")[0]
    for find in (DeckSource(Deck(), tmp_path / "d").asset, DeckSource(Deck()).template):
        with pytest.raises(HuddleError, match="outside"):
            find(name)


def test_links_cannot_leave_it_either(faults, write, tmp_path):
    source = load_deck(write(ONE, "d/deck.yaml"))
    try:
        (tmp_path / "d" / "templates").symlink_to(write("", "elsewhere/a.png").parent)
        (tmp_path / "d" / "more.yaml").symlink_to(write(ONE, "elsewhere/more.yaml"))
    except OSError:
        pytest.skip("this account may not make links")
    assert "outside" in faults(player(picture="templates/a.png"), "d/deck.yaml")[0]
    with pytest.raises(HuddleError, match="outside"):
        source.template("a.png")
    with pytest.raises(HuddleError, match="outside"):
        load_deck(tmp_path / "d")


def test_a_decks_own_files_come_first(write):
    picture, template = write("", "pictures/é a.png"), write("", "templates/mine.j2")
    source = load_deck(write(player(picture="pictures\\é a.png")))
    assert source.asset(source.deck.players[0].picture) == picture
    assert source.template("mine.j2") == template
    assert (
        source.template("other.j2") == DeckSource(source.deck).template("other.j2") == TEMPLATES / "other.j2"
    )


def test_mending_a_slip_in_a_team_s_name_changes_no_other_team(huddle, tmp_path):
    def deck(second):
        teams = ["Sales", second, "Sales", "Legal", "Legal", "Post", "Post"]
        rows = "".join(f"P{n},{team},QB,3\n" for n, team in enumerate(teams))
        (tmp_path / "d.csv").write_text(f"name,team,position,stars\n{rows}", "utf-8")
        shown = huddle("deck show d.csv --json").json
        return shown["teams"][:3], shown["news"][:3]

    assert deck("Slaes") == deck("Sales")
