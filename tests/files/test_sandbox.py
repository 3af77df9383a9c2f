import pytest

from huddle import limits
from huddle.errors import BadFile, Place
from huddle.files.sandbox import Runaway, render, render_file

HERE = Place("deck.yaml", 7)


def shown(source, **values):
    return render(source, {"team": "Miami", **values}, HERE, "T01")


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Go {{ team }}!", "Go Miami!"),
        ("{{ team|upper ~ 2 * 3 }} {{ team.lower()[:3] }} {{ '%02d' % 7 }}", "MIAMI6 mia 07"),
        ("{% for n in range(4) if n is odd %}{{ n }}{{ ',' if not loop.last }}{% endfor %}", "1,3"),
        ("{% macro m(x) %}<{{ x }}>{% endmacro %}{{ m([3, 1]|sort|map('string')|join('-')) }}", "<1-3>"),
        ("{{ missing|default('none') }} {{ missing is defined }}", "none False"),
        ("{{ '$%d'|format(4 * 10**6) }} {{ 0.5 * 10**6 }} {{ (10**6)|round }}", "$4000000 500000.0 1000000"),
        ("{% set a, b = 1, 2 %}{% set n = namespace(x=a) %}{% set n.x = n.x + b %}{{ n.x }}", "3"),
        ("{% macro m() %}{{ caller() }}{% endmacro %}{% call m() %}a{% endcall %}", "a"),
        ("{% set x %}a{% endset %}{% filter upper %}{{ x }}{% endfilter %}", "A"),
        ("{% for x in [[1], 2] recursive %}{{ loop(x) if x is iterable else x }}{% endfor %}", "12"),
    ],
)
def test_ordinary_templates(source, text):
    assert shown(source) == text


@pytest.mark.parametrize("source", ["{{ team }}", "{{ team|trim }}"])
def test_a_value_is_never_a_template_or_markup(source):
    assert shown(source, team="<b>{{ 7 * 7 }} & co") == "<b>{{ 7 * 7 }} & co"


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        ("{{ taem }}", "did you mean team?"),
        ("{% if %}", "cannot be read"),
        ("{{ 1 / 0 }}", "divides by zero"),
        ("{{ team name }}", "as in {{ team }}"),
        ("{{ team|uper }}", "upper?"),
        ("{{ team.size }}", "cannot be worked out"),
    ],
)
def test_a_fault_names_file_and_line(tmp_path, second_line, cause):
    (path := tmp_path / "aid.j2").write_text(f"Fine\n{second_line}\n", encoding="utf-8")
    with pytest.raises(BadFile) as raised:
        render_file(path, {"team": "Miami"})
    assert str(raised.value).startswith(f"{path}:2: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    "source",
    [
        "{{ team.__class__ }}",
        "{{ team['__class__'] }}",
        "{{ team|attr('__class__') }}",
        "{{ '{0.__class__}'.format(team) }}",
        "{{ range.__globals__ }}",
        "{{ cycler.__init__ }}",
        "{{ range }}",
        "{{ path.read_text() }}",
        "{{ (1).to_bytes(9, 'big') }}",
        "{% include 'other' %}",
    ],
)
def test_python_is_out_of_reach(tmp_path, source):
    (path := tmp_path / "file").touch()
    with pytest.raises(BadFile, match=r"deck\.yaml:7: T01: The text"):
        shown(source, path=path)


def doubling(start, step):
    loop = f"{{% for _ in range(99) %}}{{% set n.s = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(s={start}) %}}{loop}"


@pytest.mark.parametrize(
    "source",
    [
        "{{ 'a' * 10**9 }}",
        "{{ 10 ** (10 ** 10) }}",
        "{{ range(10**9)|length }}",
        "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
        "{% for a in range(999) %}{{ 'a' * 999 }}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        doubling("'a'", "n.s ~ n.s"),
        doubling("'a'", "n.s + n.s"),
        doubling("[]", "[n.s, n.s]"),
        doubling("2", "n.s * n.s"),
        "{{ 'a'|center(10**10) }}",
        "{{ 'a'.ljust(10**10) }}",
        "{{ 'a\nb'|indent(10**10) }}",
        "{{ '%9999999999s'|format(1) }}",
        "{{ '%9999999999s' % 1 }}",
        "{{ ('a' * 99999)|replace('a', 'a' * 99999) }}",
        "{{ range(9999)|join('a' * 99999) }}",
        "{{ range(9999)|map('center', 99999)|list }}",
        "{{ [1]|batch(10**10, 1)|list }}",
        "{{ '%9999999999d' is odd }}",
        "{{ ('a' * 30000)|select('in', ('b' * 30000)|list)|list }}",
        "{% set a = 'a' * 99999 %}{{ " + "a ~ " * 99 + "a }}",
        "{% for a in range(9999) %}" + "a" * 9999 + "{% endfor %}",
        "{{ 1|round(-(10**10)) }}",
        "{{ team }}" * limits.TEMPLATE_LENGTH,
    ],
    ids=lambda source: source[-50:],
)
def test_past_a_limit(source):
    with pytest.raises(Runaway, match="limit"):
        shown(source)


def test_slow_work_without_a_loop_is_stopped_too(monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.05)
    with pytest.raises(Runaway, match="longer"):
        shown("{{ range(30000)|map('string')|map('title')|map('wordcount')|sum }}")
