"""Line editing with completion, history and a status line. It is imported only at a real terminal."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.output import ColorDepth

from huddle.commands.terminal import Offers, harmless, styled
from huddle.commands.typed import last_word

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
