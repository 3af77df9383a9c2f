"""Lines typed at a prompt: paths that were dragged in, and completion."""

import shlex
import sys
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from huddle.commands import typed
from huddle.commands.ledger.line_editor import LineEditor

PATH = "/Users/ana/Ana's Deck (2).yaml"


@pytest.mark.parametrize(
    ("system", "dragged", "meant"),
    [
        ("darwin", r"/Users/ana/Ana\'s\ Deck\ \(2\).yaml ", PATH),
        ("linux", r"'/Users/ana/Ana'\''s Deck (2).yaml' ", PATH),
        ("linux", shlex.quote(PATH), PATH),
        ("linux", "file:///Users/ana/Ana's%20Deck%20(2).yaml", PATH),
        ("win32", r'"C:\My Deck\(2).yaml"', r"C:\My Deck\(2).yaml"),
        ("win32", r"& 'C:\Ana''s Deck\a.yaml'", r"C:\Ana's Deck\a.yaml"),
        ("win32", r"\\nas\(games)\a.yaml", r"\\nas\(games)\a.yaml"),
    ],
)
def test_a_dragged_path_is_one_word(monkeypatch, system, dragged, meant):
    monkeypatch.setattr(sys, "platform", system)
    assert typed.words(f"import {dragged} --replace") == ["import", meant, "--replace"]
    assert typed.path(dragged) == meant


def test_apostrophes_and_unquoted_spaces_stay():
    assert typed.words("score O'Neil=9 D'Arcy=8 James'") == ["score", "O'Neil=9", "D'Arcy=8", "James'"]
    assert typed.path("My Deck/cards.yaml") == "My Deck/cards.yaml"
    assert Path(typed.path("~/My Deck")) == Path.home() / "My Deck"


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("b", ["Ben"]),
        ("ben noq", ["NO-QB"]),
        ("ben miaq", []),  # Ana holds it
        ("ben NO-QB 2 c", ["Cho", "CHI-WR", "CHI-K"]),
        ("stan", ["standings"]),
        ("print we", ["week"]),
        ("trade Ana=mia-t", ["MIA-TE"]),
    ],
)
def test_managers_cards_and_commands_are_completed(drafted, play, monkeypatch, line, offered):
    words = []

    def press_tab(session, *_, **__):
        found = session.completer.get_completions(Document(line), CompleteEvent(completion_requested=True))
        words.extend(completion.text.strip() for completion in found)
        return "quit"

    monkeypatch.setattr("huddle.commands.terminal.attended", lambda: True)
    monkeypatch.setattr("prompt_toolkit.PromptSession.prompt", press_tab)
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        play()
    assert words == offered


def test_lines_pasted_together_answer_a_prompt_each():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        editor = LineEditor()
        keys.send_text("\x1b[200~96\n90\x1b[201~\r")
        assert [editor("> "), editor("> ")] == ["96", "90"]
