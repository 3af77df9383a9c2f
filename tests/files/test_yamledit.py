import pytest
import yaml

from huddle.files import yamledit
from huddle.files.yamledit import ListChange
from huddle.files.yamlnodes import parse_yaml

MIXED = """\
# Our deck
Name:   Ours     # on the backs
players:
    # the first
    - {name: NO, stars: 007,   zoom: 1.50, on: True}   # as typed
    - Name: 'Gran'   # never Granny
      Rating: 5
      # she asked for this
      text: |
        Two lines,
        # and no comment

    - {name: Dad,
       text: "Reads #1 first"}

# below
remove: [P01, P02]
"""


def edited(text, *changes):
    return yamledit.edited(text, parse_yaml(text, "deck.yaml"), *changes)


def players(text=MIXED, **change):
    return edited(text, {"players": ListChange(**change)}, {}, {"rating": "stars"})


def read(text):
    return yaml.load(text, yaml.BaseLoader)


def differing(before, after):
    old, new = before.split("\n"), after.split("\n")
    return [line for line in old if line not in new], [line for line in new if line not in old]


def test_a_change_rewrites_only_its_item_and_keeps_the_spelling_of_keys():
    assert differing(MIXED, players(values={1: {"stars": 2}})) == (["      Rating: 5"], ["      Rating: 2"])


def test_the_other_values_of_an_item_stay_as_typed():
    (_, (line,)) = differing(MIXED, players(values={0: {"text": "a, b: c"}}))
    assert line.startswith('    - {name: NO, stars: 007, zoom: 1.50, on: True, text: "a, b: c"}')
    assert line.endswith("# as typed")


def test_the_comments_of_a_key_that_goes_are_kept():
    changed = players(values={1: {"name": None, "stars": None}})
    assert "# never Granny" in changed and "# she asked for this" in changed
    assert read(changed)["players"][1] == {"text": "Two lines,\n# and no comment\n"}


def test_several_changes_at_once_find_their_items():
    change = ListChange({1: {"text": None}, 2: {"stars": 3}}, {0: [{"name": "Pat"}]}, {0})
    changed = edited(MIXED, {"players": change, "remove": ListChange(added={-1: ["P03"]})}, {}, {})
    assert read(changed)["players"][:2] == [{"name": "Pat"}, {"Name": "Gran", "Rating": "5"}]
    assert changed.endswith('text: "Reads #1 first", stars: 3}\n\n# below\nremove: [P01, P02, P03]\n')


@pytest.mark.parametrize(
    "typed",
    [
        "No",
        "007",
        "#1",
        "a: b",
        "{{ x }}",
        "“Ace”",
        "it's",
        '"',
        "-",
        "*a",
        "a\nb",
        "é😀",
        "null",
        "[x",
        "\\n",
    ],
)
@pytest.mark.parametrize("index", [0, 1])
def test_any_text_reads_back(typed, index):
    assert typed in read(players(values={index: {"name": typed}}))["players"][index].values()


def test_an_item_is_added_in_the_style_of_its_neighbour():
    new = {-1: [{"name": "Pat", "stars": 3}]}
    assert "    - {name: Pat, stars: 3}\n\n# below" in players(added=new)
    assert players("players:\n- name: A\n", added=new) == "players:\n- name: A\n- name: Pat\n  stars: 3\n"
    assert players("name: x", added=new) == "name: x\n\nplayers:\n  - {name: Pat, stars: 3}\n"


def test_a_list_that_is_emptied_stays_a_list():
    emptied = players("players:  # ours\n  - {name: A}\nname: x\n", removed={0})
    assert read(emptied) == {"players": [], "name": "x"} and "# ours" in emptied
    assert read(players(emptied, added={-1: [{"name": "B"}]}))["players"] == [{"name": "B"}]


def test_a_setting_is_changed_in_place_added_at_the_top_and_removed():
    changed = edited(MIXED, {}, {"name": "Yours", "layout": "vintage"}, {})
    assert " ".join(changed.split()).startswith("# Our deck layout: vintage Name: Yours # on the backs")
    assert "layout" not in edited(changed, {}, {"layout": ""}, {})


@pytest.mark.parametrize(
    "source",
    [
        "players: [{name: A}, {name: B}]",
        '{"players": [{"name": "A"}, {"name": "B"}]}',
        "- name: A\n- name: B",
        "---\nplayers:\n  -\n    name: A\n  -\n    name: B\n...\n",
        "players:\n  - &a {name: A}\n  - {<<: *a, name: B}\n",
        "players: [A, B]\n",
    ],
)
def test_other_ways_to_write_a_list(source):
    def names(**change):
        data = read(players(source, **change))
        items = data["players"] if isinstance(data, dict) else data
        return [item if isinstance(item, str) else item["name"] for item in items]

    assert names(values={1: {"name": "C"}}) == ["A", "C"]
    assert names(added={-1: [{"name": "C"}]}) == ["A", "B", "C"]
    assert names(removed={1}) == ["A"]
