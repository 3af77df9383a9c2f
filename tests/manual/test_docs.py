"""The manual's examples run, its links hold, and its reference is what the code says."""

import re
import runpy
import shlex
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import huddle as package
from huddle import games
from huddle.games import game_named

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RELEASED_EXAMPLES = sorted((ROOT / "tests/data/format-2/manual").glob("*.md"))  # those of release 2.0.0
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
GENERATOR = runpy.run_path(str(ROOT / "docs" / "generate.py"))
BLOCK = re.compile(r'(?ms)^```(\w*)(?: title="([^"]+)")?\n(.*?)^```')


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def has_examples(page):
    return any(kind in ("console", "python") for kind, _, _ in BLOCK.findall(page.read_text("utf-8")))


@pytest.mark.parametrize("page", [*filter(has_examples, PAGES), *RELEASED_EXAMPLES], ids=name_of)
def test_the_examples_of_a_page_run_in_order(page, huddle):
    """A block with a title is a file that the later commands need."""
    for kind, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, "utf-8")
        elif kind == "python":
            exec(body, {})
        elif kind == "console":
            for line in re.findall(r"(?m)^\$ (.*)", body):
                program, *arguments = shlex.split(line, comments=True)
                assert program == "huddle", line
                huddle("", *arguments)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_generated_parts_are_current(page):
    text = page.read_text("utf-8")
    assert text == GENERATOR["current"](text), "Run: python docs/generate.py"


@pytest.mark.parametrize("paper", GENERATOR["STARTER_KITS"])
def test_the_ready_starter_kits_are_current_and_small(paper):
    ready, text = GENERATOR["STARTER_KITS"][paper].read_bytes(), GENERATOR["pdf_text"]
    assert text(ready) == text(GENERATOR["starter_kit"](paper)), "Run: python docs/generate.py"
    assert len(ready) < 2 * 2**20


def test_every_generated_part_is_on_a_page():
    assert sorted(name for _, name, _ in GENERATOR["PART"].findall(MANUAL)) == sorted(GENERATOR["PARTS"])


def test_every_command_and_option_is_listed():
    listed = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for name, command in GENERATOR["all_commands"]():
        for word in (name, *(option.opts[0] for option in GENERATOR["options_of"](command))):
            assert f"`{word}`" in listed


def test_every_house_rule_and_public_name_is_in_the_manual():
    rules = [rule for game in tuple(games.REGISTRY) for rule in game_named(game).rules.settings]
    assert [rule for rule in rules if f"`{rule}=" not in MANUAL] == []
    assert [name for name in package.__all__ if f"`huddle.{name}" not in MANUAL] == []


def test_every_library_that_users_get_has_its_licence_listed():
    """Extras are left out, and so is what only another system needs."""
    listed = set(re.findall(r"[\w-]+", (ROOT / "docs" / "licences.md").read_text("utf-8")))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted, found = [*project["dependencies"]], set()
    while wanted:
        library = Requirement(wanted.pop())
        if library.marker is None or library.marker.evaluate({"extra": ""}):
            found.add(canonicalize_name(library.name))
            wanted += metadata.requires(library.name) or []
    assert "werkzeug" in found and found - listed == set()


def test_the_manual_stays_short():
    assert len(MANUAL.split()) <= 13_000


def test_the_manual_names_the_present_release():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert f"This is release {version}." in MANUAL


def test_pages_that_the_code_names_exist():
    sources = [path for top in ("cli", "templates", "cards") for path in (ROOT / top).rglob("*.*")]
    texts = [path.read_text("utf-8") for path in sources if path.suffix in (".py", ".yaml", ".j2", ".html")]
    named = {page for text in texts for page in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named and [page for page in named if not (ROOT / page).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text("utf-8"))
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
