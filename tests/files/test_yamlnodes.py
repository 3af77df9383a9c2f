import pytest
import yaml

from huddle import limits
from huddle.errors import BadFile
from huddle.files import yamlnodes
from huddle.files.yamlnodes import Reader, parse_yaml

KEYS = ("name", "first_to", "out", "list")


@pytest.fixture(autouse=True, params=["fastest", "pure"])
def loader(request, monkeypatch):
    if request.param == "pure":
        monkeypatch.setattr(yamlnodes, "LOADER", yaml.BaseLoader)
    monkeypatch.setattr(limits, "YAML_VALUES", 5000)


def read(text):
    reader = Reader()
    keys = reader.mapping(parse_yaml(text, "f.yaml"), KEYS, "a file", required=("name",))
    values = (
        reader.text(keys.get("name"), "the name"),
        reader.integer(keys.get("first_to"), "the target", range(1, 26)),
        reader.boolean(keys.get("out"), "out"),
        [reader.text(item, "an item") for item in reader.sequence(keys.get("list"), "the list")],
    )
    reader.check()
    return values


def faults(text):
    with pytest.raises(BadFile) as raised:
        read(text)
    return [(fault.place.line, fault.text) for fault in raised.value.faults]


def test_scalars_stay_text():
    assert read("name: NO\nlist: [007, 21:14, 1e3, null, 2024-01-02]")[::3] == (
        "NO",
        ["007", "21:14", "1e3", "null", "2024-01-02"],
    )


def test_keys_and_values_in_any_case_and_spacing():
    assert read("---\nNAME :\xa0 A  B\nFirst To: '3.0' #3 is plenty\nOut: Yes\n---\n") == ("A B", 3, True, [])


def test_aliases_and_merges_work():
    assert read("<<: {name: A, first_to: 1}\nfirst_to: 2\nlist: [&x B, *x]") == ("A", 2, False, ["B", "B"])


def test_all_faults_come_at_once_in_line_order():
    found = faults("nmae: A\nfirst_to: 26\nout: maybe\nlist: 3\nOut: no")
    assert [line for line, _ in found] == [1, 2, 3, 4, 5]
    for (_, text), word in zip(found, ("name?", "1 to 25", "'maybe'", "a list", "twice"), strict=True):
        assert word in text


@pytest.mark.parametrize(
    ("text", "line", "remedy"),
    [
        ("name: A\nlist:\n\t- B", 3, "tab; use spaces"),
        ("out: no\nname: #0B7A75", 2, 'in quotes: "#0B7A75"'),
        ("out: no\nname: We are #1", 2, 'in quotes: "We are #1"'),
        ("list:\n  - {color: #0B7A75}\n  - {a: b}", 2, "colour in quotes"),
        ("out: no\nname: {{ team }}", 2, "{{ in it needs quotes"),
        ("out: no\nname: {{ team }} won", 2, "{{ in it needs quotes"),
        ("list:\n  - {text: Go {{ team }}}", 2, "{{ in it needs quotes"),
        ("out: no\nname: Breaking: a leg", 2, "colon in it needs quotes"),
        ("{name: Late, as it always was}", 1, "follows a comma"),
        ("out: no\nname: 'A\nlist: []", 2, "never closed"),
        ("list: [A, B\nname: C", 1, "bracket"),
        ("name: A\nout:no\nlist: []", 2, "space after it"),
        ('out: no\nname: "pictures\\me.png"', 2, "backslash"),
        ("out: no\nname: !!python/object/apply:os.getcwd []", 2, "tags are not read"),
        ("out: no\nname: *Star", 2, "needs quotes"),
        ("name: A\n---\nname: B", 3, "second document"),
        ("out: no\nname: A\x07", 2, "U+0007"),
        ('out: no\nname: "\\e[2J"', 2, "U+001B"),
        ("out: no", 1, "needs `name`"),
    ],
)
def test_a_slip_gets_its_line_and_a_remedy(text, line, remedy):
    ((found, message),) = faults(text)
    assert found == line
    assert remedy in message


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 50))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 100_000, "levels"),
        ("- " * 100_000, "levels"),
        (CHAIN, "levels"),
        (LAUGHS, "values"),
        ("[&a x, " + "*a, " * (limits.YAML_ALIASES + 1) + "]", "aliases"),
        ("name: " + "x" * (limits.YAML_TEXT + 1), "characters"),
    ],
    ids=["flow", "block", "chain", "laughs", "aliases", "text"],
)
def test_past_a_limit(text, limit):
    ((_, message),) = faults(text)
    assert "limit" in message
    assert limit in message


def test_a_flood_of_faults_is_cut_short():
    found = faults("".join(f"key{n}: 1\n" for n in range(300)))
    assert len(found) == limits.FAULTS + 1
    assert "stopped" in found[-1][1]


@pytest.mark.parametrize(
    ("typed", "read"),
    [("“Rex”", "Rex"), ("‘Rex’", "Rex"), ("Rex “T” Roe", "Rex “T” Roe"), ("'“Rex”'", "“Rex”")],
)
def test_curly_quotes_around_a_value_are_not_part_of_it(typed, read):
    assert yamlnodes.parse_yaml(f"name: {typed}", "f").pairs[0][1].text == read
