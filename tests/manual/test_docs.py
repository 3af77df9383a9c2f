"""The manual's examples run, and it leaves out no command, limit or public name."""

import re
import shlex
from pathlib import Path

import click
import pytest

import huddle as package
from huddle import games, limits
from huddle.commands.root import huddle as root
from huddle.games import game_named

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
BLOCK = re.compile(r'(?ms)^```(\w*)(?: title="([^"]+)")?\n(.*?)^```')


def has_examples(page):
    return any(kind in ("console", "python") for kind, _, _ in BLOCK.findall(page.read_text("utf-8")))


@pytest.mark.parametrize("page", [*filter(has_examples, PAGES)], ids=lambda page: page.name)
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


def commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(commands(root))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_in_the_manual(name):
    assert re.search(rf"(huddle |`){name}\b", MANUAL)
    options = [param for param in COMMANDS[name].params if isinstance(param, click.Option)]
    assert [option.opts for option in options if not any(opt in MANUAL for opt in option.opts)] == []


def test_every_house_rule_and_public_name_is_in_the_manual():
    rules = [rule for game in tuple(games.REGISTRY) for rule in game_named(game).rules.settings]
    assert [rule for rule in rules if f"`{rule}" not in MANUAL] == []
    assert [name for name in package.__all__ if f"`huddle.{name}" not in MANUAL] == []


def test_every_limit_is_stated():
    stated = (ROOT / "docs" / "formats.md").read_text("utf-8").partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper() and name != "MIB":
            most = value[-1] if isinstance(value, range) else value
            text = f"{most // limits.MIB} MiB" if name.endswith("BYTES") else f"{most:,}"
            assert re.search(rf"(?<![\d,]){text}(?!,?\d)", stated), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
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
