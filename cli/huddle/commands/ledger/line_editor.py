"""Line editing for `ledger play`, with completion, history and a status line. Only a terminal loads it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.output import ColorDepth

from huddle.commands import printing
from huddle.commands.ledger import group
from huddle.commands.terminal import Offers, harmless, styled
from huddle.commands.typed import last_word
from huddle.games.night import Asked, Briefing
from huddle.names import fold

_SHORTEST_COMMAND = 2  # letters typed before commands are offered; one is a manager
_MENU_LINES = 4  # with the board of twelve, that fills a screen of 24


class _Words(Completer):
    def __init__(self, offers: Offers) -> None:
        self.offers = offers

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        if (begun := last_word(line)) or complete_event.completion_requested:
            for word, label in self.offers.complete(line):
                yield Completion(f"{word} ", -len(begun), harmless(word), harmless(label))


class LineEditor:
    def __init__(self) -> None:
        depth = None if styled() else ColorDepth.MONOCHROME
        self._session = PromptSession[str](reserve_space_for_menu=_MENU_LINES, color_depth=depth)
        self._pasted: list[str] = []

    def __call__(self, prompt: str, offers: Offers) -> str:
        """Lines that were pasted together answer one prompt each."""
        if self._pasted:
            print(prompt + harmless(self._pasted[0]), flush=True)
        else:
            self._session.completer = PathCompleter(expanduser=True) if offers.paths else _Words(offers)
            self._session.bottom_toolbar = harmless(offers.status) or None
            self._pasted = self._session.prompt(prompt).splitlines() or [""]
        return self._pasted.pop(0)


def offers(asked: Asked[Any], briefing: Briefing) -> Offers:
    """Managers, cards, commands and the step's words, as each can come next in an answer."""
    season, form, held = asked.season, asked.form, dict(briefing.held)
    words = ["t" if word == "timer" else word for word in asked.step.words]
    words += ["done", "undo", "help", "quit"] if asked.step.onward else ["undo", "help", "quit"]
    names = dict.fromkeys((season.names[seat] for seat in season.active), "")
    options = [option for field in form.fields if field.name == "card" for option in field.options]
    cards = {option.value: f"{option.label} {option.note}".strip() for option in options}

    def complete(line: str) -> Iterable[tuple[str, str]]:
        begun = last_word(line)
        before = line.removesuffix(begun).lower().split()
        if before == ["print"]:
            pool = dict.fromkeys(printing.group.lazy, "")
        elif not before:
            pool = {"news": cards, "lineup": held}.get(form.kind, names)
            if len(begun) >= _SHORTEST_COMMAND:
                pool = pool | {word: "" for word in (*words, "print", *group.lazy) if word != "play"}
        elif before[0] in group.lazy or form.kind in ("claim", "lineup"):
            pool = names | cards | held
        elif before[-1].rstrip(",").isdigit():  # a price: the next bid follows, or on waivers a drop
            pool = names | cards if form.kind == "pick" else names | cards | held
        else:
            pool = cards
        return _fitting(begun, pool) if form.kind == "news" or not begun.isdigit() else ()

    said = ", ".join("t (timer)" if word == "t" else word for word in words)
    return Offers(complete, f" Tab completes. Also: {said}")


def _fitting(begun: str, pool: Mapping[str, str]) -> Iterable[tuple[str, str]]:
    """Completions for `begun`: words that start with it, then those with a part or label that does."""
    wanted = fold(begun)
    if wanted.isdigit():
        return [(word, label) for word, label in pool.items() if word.lstrip("TP0") == wanted.lstrip("0")]
    bare = wanted.replace("-", "")
    first = [word for word in pool if fold(word).replace("-", "").startswith(bare)]
    later = [word for word in pool if f" {wanted}" in fold(f"{word} {pool[word]}").replace("-", " ")]
    return [(word, pool[word]) for word in dict.fromkeys(first + later)]
