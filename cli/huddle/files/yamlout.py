"""YAML for a person to edit, in which text reads back as text."""

from typing import Any

import yaml

from huddle.files.yamltree import CURLY_QUOTES


def flow(value: object, unicode: bool = True) -> str:
    """`value` on one line. Without `unicode` it is plain ASCII, with escapes that read back.

    PyYAML quotes what would not read back as text, such as No and 007.
    """
    text = yaml.dump([value], Dumper=_Dumper, allow_unicode=unicode, sort_keys=False, **_ONE_LINE)
    return str(text).strip()[1:-1]


def as_key(text: str) -> str:
    """Add a space to the key `<<`, which would otherwise merge mappings. Reading strips it."""
    return "<< " if text == "<<" else text


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    quoted = "\n" in text or text.startswith(CURLY_QUOTES)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


_ONE_LINE: dict[str, Any] = {"default_flow_style": True, "width": 10**9}
_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    dict, lambda dumper, data: dumper.represent_dict({as_key(k): v for k, v in data.items()})
)
