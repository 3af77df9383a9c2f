"""A piece of a user's YAML, changed with ruamel.yaml so that its comments, order and quotes stay."""

import io
import re
import textwrap
from collections import Counter
from collections.abc import Callable
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from huddle.files.yamlnodes import Node, Reader, Scalar, YamlList
from huddle.files.yamlout import flow

Change = Callable[[Any], None]  # works alike on ruamel's lists and mappings and on plain ones


class Entangled(Exception):
    """These lines cannot be changed by themselves."""


class _AllText(VersionedResolver):
    """As in our own reading, a value is its text: `True`, `007` and `1.50` are written back as typed."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def changed(text: str, change: Change, empty: Any = None, *, alone: bool = True) -> str:
    """`text` after `change`, which is given `empty` if there is none. `alone`: it is cut out of a file."""
    margin = " " * (len(text) - len(text.lstrip(" "))) if alone else ""
    text = textwrap.dedent(text) + "\n" if margin else text + "\n"
    engine = YAML()
    engine.Resolver, engine.preserve_quotes, engine.width = _AllText, True, 10**6
    try:
        if alone and any(isinstance(token, yaml.AnchorToken) for token in yaml.scan(text, yaml.BaseLoader)):
            raise Entangled
        data = engine.load(text) if text.strip() else empty
        if not isinstance(data, list | dict):
            raise Entangled
        dash = re.search(r"(?m)^( *)- ", text)
        offset = 0 if isinstance(data, list) else len(dash[1]) if dash else 2
        engine.indent(mapping=2, sequence=offset + 2, offset=offset)
        change(data)
        engine.dump(data, written := io.StringIO())
        lost = Counter(_comments(text)) - Counter(_comments(written.getvalue()))  # with a key that went
    except (YAMLError, yaml.YAMLError, NotImplementedError):
        raise Entangled from None
    return textwrap.indent("\n".join([*lost.elements(), written.getvalue().rstrip("\n")]), margin)


def _comments(text: str) -> list[str]:
    """They are what lies between the tokens."""
    found, end = [], 0
    for token in yaml.scan(text, yaml.BaseLoader) if "#" in text else ():
        assert token.start_mark and token.end_mark
        found += re.findall(r"#.*", text[end : token.start_mark.index])
        end = max(end, token.end_mark.index)
    return [comment.rstrip() for comment in found]


def styled(value: object, one_line: bool = True) -> Any:
    """A value of ours, ready to be put among the user's. Text is quoted where any reader would need it."""
    if isinstance(value, str):
        return value if flow(value) == value else DoubleQuotedScalarString(value)
    if isinstance(value, dict):
        made: Any = CommentedMap((key, styled(inner)) for key, inner in value.items())
    elif isinstance(value, list | tuple):
        made = CommentedSeq(map(styled, value))
    else:
        return f"{value:g}" if isinstance(value, float) else str(value).lower()
    if one_line:
        made.fa.set_flow_style()
    return made


def plain(node: Node) -> Any:
    """As lists, dicts and text, with merged keys written out."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, YamlList):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in Reader().pairs(node, "")}
