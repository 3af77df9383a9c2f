"""What a prompt of `ledger play` offers while an answer is typed: managers, cards, commands and its words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from huddle.commands import printing
from huddle.commands.ledger import group
from huddle.commands.terminal import Offers
from huddle.commands.typed import last_word
from huddle.games.forms import Option
from huddle.games.night import Asked
from huddle.names import fold

_SHORTEST_COMMAND = 2  # letters typed before commands are offered; one is a manager


def offers(asked: Asked[Any], timed: bool) -> Offers:
    season, form = asked.season, asked.forms[0]
    own = [word for word in asked.step.words if word != "timer"]
    own += ["done", "undo", "help", "quit"] if asked.step.onward else ["undo", "help", "quit"]
    names = dict.fromkeys((season.names[seat] for seat in season.active), "")
    alike = [each for each in asked.forms if each.kind == form.kind] if form.kind == "lineup" else [form]
    fields = [field for each in alike for field in each.fields if field.name not in ("seat", "stars")]
    cards = _labelled(
        o for field in fields if field.name != "drop" and field.kind != "tap" for o in field.options
    )
    held = _labelled(option for field in fields if field.name == "drop" for option in field.options[1:])

    def complete(line: str) -> Iterator[tuple[str, str]]:
        begun = last_word(line)
        before = line.removesuffix(begun).lower().split()
        if before == ["print"]:
            pool = dict.fromkeys(printing.group.lazy, "")
        elif before and (before[0] in group.lazy or before[-1].rstrip(",").isdigit()):
            pool = names | cards | held
        elif before:
            pool = cards | held if form.kind == "claim" else cards
        else:
            pool = cards if (cards and form.seat and form.kind != "claim") or form.kind == "news" else names
            if len(begun) >= _SHORTEST_COMMAND:
                pool = pool | {word: "" for word in (*own, "print", *group.lazy) if word != "play"}
        if not begun.isdigit() or form.kind == "news":
            yield from _fitting(begun, pool)

    return Offers(complete, f" Tab completes. Also: {', '.join(['t (timer)', *own] if timed else own)}")


def _labelled(options: Iterable[Option]) -> dict[str, str]:
    return {option.value: f"{option.label} {option.note}".strip() for option in options}


def _fitting(begun: str, pool: Mapping[str, str]) -> Iterable[tuple[str, str]]:
    """Those that begin so, hyphens aside; then those with a word that does, in them or in their label."""
    wanted = fold(begun)
    if wanted.isdigit():
        return [(word, label) for word, label in pool.items() if word.lstrip("TP0") == wanted.lstrip("0")]
    bare = wanted.replace("-", "")
    first = [word for word in pool if fold(word).replace("-", "").startswith(bare)]
    later = [word for word in pool if f" {wanted}" in fold(f"{word} {pool[word]}").replace("-", " ")]
    return [(word, pool[word]) for word in dict.fromkeys(first + later)]
