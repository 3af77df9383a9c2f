import re
from pathlib import Path

from PIL import Image

ONE = "players: [{name: Rex, team: MIA, position: QB, stars: 4}]\n"


def test_the_default_deck_is_sound(huddle):
    result = huddle("deck check --managers 6")
    assert all(part in result.out for part in ("20 teams", "120 player", "100 News", "20 Team", "80 Player"))
    assert result.err == ""


def test_a_new_deck_is_sound_and_says_whom_it_serves(huddle):
    assert 'huddle deck check "my déck"' in huddle("deck new", "my déck").out
    result = huddle("deck check", "my déck")
    assert "enough for 2 managers" in result.out
    assert result.err == ""
    warned = huddle("deck check --managers A,B,C", "my déck").err
    assert "player cards" in warned and "3 managers" in warned


def test_new_never_overwrites_or_joins_a_deck(huddle, write):
    mine = write("mine", "d/mine.yaml")
    assert "mine.yaml" in huddle("deck new d", code=1).err
    assert "left as it is" in huddle("deck new d/mine.yaml", code=1).err
    assert [path.read_text(encoding="utf-8") for path in mine.parent.iterdir()] == ["mine"]


def test_a_broken_deck_names_all_its_lines(huddle, cases):
    result = huddle("deck check", cases / "broken-deck.yaml", code=1)
    assert re.findall(r"broken-deck\.yaml:(\d+): ", result.err) == ["3", "4", "5", "6", "8"]
    assert result.out == ""


def test_check_warns_of_what_would_spoil_a_game(huddle, write, tmp_path):
    Image.new("RGB", (20, 20)).save(tmp_path / "tiny.png")
    path = write("""
        teams: [Miami, Miamy, Chicago]
        players:
          - {name: A, team: Miami, position: QB, stars: 1, picture: tiny.png}
          - {name: B, team: Miami, position: QB, stars: 1}
          - {name: C, team: Miamy, position: QB, stars: 1}
        news:
          - {team: Chicago, title: Late, dice: -1}
    """)
    warnings = huddle("deck check", path).err
    for said in (
        "Too few player",
        "0 RB",
        "Too little Player News",
        ":7: warning: T01",
        "mean Miami?",
        "picture on A",
        "coarse",
    ):
        assert said in warnings


def test_check_names_a_column_that_is_not_read(huddle, write):
    assert "'copise'" in huddle("deck check", write("name,team,pos,stars,copise\nA,X,K,1,2", "d.csv")).err


def test_check_refuses_a_card_that_cannot_print(huddle, write):
    error = huddle("deck check", write(ONE.replace("Rex", "Rex \U0010fffd")), code=1).err
    assert "deck.yaml:1" in error
    assert "MIA-QB" in error


def test_show_lists_ids_and_effects(huddle, cases):
    out = huddle("deck show", cases / "rulebook-deck.yaml").out
    assert re.search(r"MIA-QB +Rex Calloway +MIA +QB +4", out)
    assert re.search(r"P01 +New Boots +\+1 die for your K slot", out)


def test_show_as_json(huddle, cases):
    data = huddle("deck show --json", cases / "rulebook-deck.yaml").json
    assert list(data) == ["teams", "players", "news"]
    assert data["teams"][3] == {"code": "NO", "name": "New Orleans", "color": "#6B3FA0"}
    assert data["players"][0] == {
        "id": "MIA-QB",
        "name": "Rex Calloway",
        "team": "MIA",
        "position": "QB",
        "stars": 4,
    }
    assert (
        data["news"][2].items() > {"id": "P02", "who": "opponent", "pick": "highest", "injury": True}.items()
    )


def test_a_missing_deck_gets_one_sentence(huddle):
    assert huddle("deck show nope", code=1).err.startswith("There is no deck at nope")


def test_a_card_that_was_never_named_is_pointed_out_when_it_is_printed(huddle):
    Path("d.yaml").write_text("players: [{name: New Player, team: Miami, position: QB, stars: 3}]")
    printed = huddle("print players --deck d.yaml")
    assert "New Player: MIA-QB" in printed.out + printed.err
