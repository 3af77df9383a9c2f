"""Line editing for `ledger play`, with completion, history and a status line. Only a terminal loads it."""

from collections.abc import Iterator, Mapping
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.output import ColorDepth

from huddle.commands import printing
from huddle.commands.ledger import group
from huddle.commands.terminal import harmless, styled
from huddle.commands.typed import last_word
from huddle.games.night import Asked
from huddle.names import fold

_SHORTEST_COMMAND = 2  # letters typed before commands are offered; one is a manager
_MENU_LINES = 4  # with the board of twelve, that fills a screen of 24


class _Answers(Completer):
    """Tab completion for one question: the managers, cards and commands that can come next."""

    def __init__(self, asked: Asked[Any], held: Mapping[str, str]) -> None:
        self.kind, self.held = asked.form.kind, dict(held)
        self.words = [*asked.step.words, *(["done"] if asked.step.onward else []), "undo", "help", "quit"]
        self.status = f" Tab completes. Also: {', '.join(self.words)}"
        self.names = {asked.season.names[seat]: "" for seat in asked.season.active}
        options = [option for field in asked.form.fields if field.name == "card" for option in field.options]
        self.cards = {option.value: f"{option.label} {option.note}".strip() for option in options}

    def _candidates(self, before: list[str], begun: str) -> dict[str, str]:
        """The words that may follow those `before`, each with its label."""
        if not before:
            commands = (*self.words, "print", *group.lazy) if len(begun) >= _SHORTEST_COMMAND else ()
            first = {"news": self.cards, "lineup": self.held}.get(self.kind, self.names)
            return first | {word: "" for word in commands if word != "play"}
        if before == ["print"]:
            return dict.fromkeys(printing.group.lazy, "")
        after_price = before[-1].rstrip(",").isdigit()  # the next bid follows, or on waivers a drop
        may_be_held = self.kind in ("claim", "lineup") or (after_price and self.kind == "waiver")
        if may_be_held or before[0] in group.lazy:
            return self.names | self.cards | self.held
        return self.names | self.cards if after_price else self.cards

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        """Words that start with what is begun, then those with a part or label that does."""
        line, begun = document.text_before_cursor, last_word(document.text_before_cursor)
        pool, wanted = self._candidates(line.removesuffix(begun).lower().split(), begun), fold(begun)
        found = [word for word in pool if fold(word).replace("-", "").startswith(wanted.replace("-", ""))]
        found += [word for word in pool if f" {wanted}" in fold(f"{word} {pool[word]}").replace("-", " ")]
        if begun.isdigit():  # a News card's number, or else a price
            found = [word for word in pool if self.kind == "news" and word.lstrip("TP0") == begun.lstrip("0")]
        for word in dict.fromkeys(found) if begun or complete_event.completion_requested else ():
            yield Completion(f"{word} ", -len(begun), harmless(word), harmless(pool[word]))


class LineEditor:
    """Reads lines for `terminal.ask`. Without `offer`, Tab completes the names of files."""

    def __init__(self) -> None:
        depth = None if styled() else ColorDepth.MONOCHROME
        self._session = PromptSession[str](reserve_space_for_menu=_MENU_LINES, color_depth=depth)
        self._pasted: list[str] = []
        self._answers: _Answers | None = None

    def offer(self, asked: Asked[Any], held: Mapping[str, str]) -> None:
        """Complete the next line as an answer to this question."""
        self._answers = _Answers(asked, held)

    def __call__(self, prompt: str) -> str:
        """Lines that were pasted together answer one prompt each."""
        answers, self._answers = self._answers, None
        if self._pasted:
            print(prompt + harmless(self._pasted[0]), flush=True)
        else:
            self._session.completer = answers or PathCompleter(expanduser=True)
            self._session.bottom_toolbar = answers.status if answers else None
            self._pasted = self._session.prompt(prompt, complete_while_typing=bool(answers)).splitlines()
        return self._pasted.pop(0) if self._pasted else ""
