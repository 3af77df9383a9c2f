import textwrap

import pytest

from huddle.errors import HuddleError
from huddle.files.yamledit import YamlText
from huddle.files.yamlnodes import parse_yaml
from huddle.files.yamlround import plain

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


def text(source):
    return YamlText(textwrap.dedent(source), "deck.yaml")


def differing(before, after):
    old, new = before.split("\n"), after.split("\n")
    return [line for line in old if line not in new], [line for line in new if line not in old]


def test_a_change_rewrites_only_its_item_and_keeps_the_spelling_of_keys():
    changed = text(MIXED).with_values("players", 1, {"stars": 2}, {"rating": "stars"})
    assert differing(MIXED, changed.text) == (["      Rating: 5"], ["      Rating: 2"])


def test_the_other_values_of_an_item_stay_as_typed():
    changed = text(MIXED).with_values("players", 0, {"text": "a, b: c"}, {})
    line = next(line for line in changed.lines if "NO" in line)
    assert line.startswith('    - {name: NO, stars: 007, zoom: 1.50, on: True, text: "a, b: c"}')
    assert line.endswith("# as typed")


def test_the_comments_of_a_key_that_goes_are_kept():
    changed = text(MIXED).with_values("players", 1, {"name": None, "rating": None}, {})
    assert "# never Granny" in changed.text and "# she asked for this" in changed.text
    assert plain(changed.root)["players"][1] == {"text": "Two lines,\n# and no comment\n"}


def test_changes_in_a_row_find_their_lines_after_others_grew_and_shrank():
    changed = text(MIXED).with_values("players", 1, {"text": None}, {})
    changed = changed.with_values("players", 2, {"stars": 1}, {}).with_values("players", 1, {"a": "b"}, {})
    changed = changed.with_values("players", 2, {"stars": 3}, {}).with_items("remove", ["P03"])
    assert plain(changed.root) == plain(parse_yaml(changed.text, ""))
    assert changed.text.endswith('text: "Reads #1 first", stars: 3}\n\n# below\nremove: [P01, P02, P03]\n')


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
    changed = text(MIXED).with_values("players", index, {"name": typed}, {})
    assert typed in plain(parse_yaml(changed.text, ""))["players"][index].values()


def test_an_item_is_added_in_the_style_of_its_neighbour():
    new = {"name": "Pat", "stars": 3}
    assert differing(MIXED, text(MIXED).with_items("players", [new]).text) == (
        [],
        ["    - {name: Pat, stars: 3}"],
    )
    added = text(MIXED).with_items("players", [new], after=0).with_items("news", [{"title": "x"}])
    assert added.text.endswith("remove: [P01, P02]\n\nnews:\n  - {title: x}\n")
    block = text("players:\n- name: A\n").with_items("players", [new])
    assert block.text == "players:\n- name: A\n- name: Pat\n  stars: 3\n"


def test_a_list_that_is_emptied_stays_a_list():
    emptied = text("news:  # ours\n  - {title: A}\nname: x\n").without("news", [0])
    assert emptied.text == "news: []  # ours\nname: x\n"
    assert plain(emptied.with_items("news", [{"title": "B"}]).root)["news"] == [{"title": "B"}]


def test_a_setting_is_changed_in_place_added_at_the_top_and_removed():
    changed = text(MIXED).with_setting("name", "Yours").with_setting("layout", "vintage")
    assert changed.lines[1] == "layout: vintage"
    assert changed.lines[2].split() == ["Name:", "Yours", "#", "on", "the", "backs"]
    assert "layout" not in changed.with_setting("layout", None).text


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
    def names(made):
        items = [plain(node) for node in text(made.text).items("players")]
        return [item if isinstance(item, str) else item["name"] for item in items]

    assert names(text(source).with_values("players", 1, {"name": "C"}, {})) == ["A", "C"]
    assert names(text(source).with_items("players", [{"name": "C"}])) == ["A", "B", "C"]
    assert names(text(source).without("players", [1])) == ["A"]


def test_a_change_that_would_reach_other_items_through_an_anchor_is_refused():
    shared = text("players:\n  - &a {name: A, stars: 1}\n  - {<<: *a, name: B}\n")
    with pytest.raises(HuddleError, match="anchor"):
        shared.with_values("players", 0, {"stars": 5}, {})
