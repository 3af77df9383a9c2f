"""`ledger play`: leads the night at a prompt."""

import contextlib
import shlex
from collections import Counter
from importlib import import_module
from typing import Any

import click

from huddle.app.night import NeedsChoice, Night, Stale
from huddle.commands import terminal
from huddle.commands.ledger import group
from huddle.commands.session import Session, ask_choice, on_ledger
from huddle.commands.terminal import count_down
from huddle.errors import HuddleError
from huddle.games.questions import TOTALS, Question

_ALWAYS = "At any prompt: undo, help, quit, or a ledger command such as standings."
_MENDING = "To mend an old score: score NAME=90 --week 2. For any other entry: log, then void ID."


class _Prompt:
    def __init__(self, session: Session) -> None:
        self.session, self.night = session, Night(session.open())
        self.timed: Counter[str] = Counter()
        self.heading = ""

    def run(self) -> None:
        while questions := self.night.open_questions():
            question = questions[0]
            if question.heading != self.heading:
                self.heading = question.heading
                terminal.say()
                terminal.headline(question.heading)
                terminal.show(*question.tables, question.help)
            text = terminal.ask(question.prompt)
            names = [name.casefold() for name in self.night.league.read().season.names.values()]
            if text.lower() in ("q", "quit", "exit") and text.casefold() not in names:
                return
            try:
                self._hear(question, text, names)
            except HuddleError as error:
                terminal.warn(str(error))
            except click.ClickException as error:
                terminal.warn(error.format_message())

    def _hear(self, question: Question, text: str, names: list[str]) -> None:
        word = text.lower()
        command = next(iter(word.split()), "")
        if word == "undo" or (word == "u" and word not in names):
            if reply := self.night.undo():
                self.session.show(reply)
        elif word in ("?", "help") or not (word or question.skips):
            terminal.say(f"{question.help}\n{_ALWAYS}\n{_MENDING}")
        elif word == TOTALS and word not in names:
            self.night.keep_totals_only()
            self.heading = ""
        elif word in ("t", "timer") and question.timer:
            self.timed[question.timer] += 1
            count_down(question.timer.format(self.timed[question.timer]))
        elif (
            command in group.lazy
            and command not in ("play", *names)
            and (word != "forfeit" or question.skips)
        ):
            lines = len(self.night.league.read().lines)
            _invoke(self.session, text)
            if len(self.night.league.read().lines) > lines:
                self.night.note_recorded()
        else:
            self._answer(question, text)

    def _answer(self, question: Question, text: str) -> None:
        chosen: list[Any] = []
        while isinstance(outcome := self.night.answer(question.id, text, chosen), NeedsChoice):
            chosen.append(ask_choice(outcome.problem))
        if isinstance(outcome, Stale):
            terminal.warn(outcome.text)
        elif outcome.reply:
            self.session.show(outcome.reply)


def _words(text: str) -> list[str]:
    """Split as a shell would, but leave apostrophes and Windows paths alone."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        return list(lexer)
    except ValueError:
        raise HuddleError("A quotation mark is not closed.") from None


def _invoke(session: Session, text: str) -> None:
    name, *arguments = _words(text)
    command = group.get_command(click.Context(group), name.lower())
    assert command is not None
    with (
        contextlib.suppress(click.exceptions.Exit),
        command.make_context(name, arguments, obj=session) as inner,
    ):
        command.invoke(inner)


def _first_night(session: Session) -> None:
    terminal.say(f"There is no ledger at {session.path} yet. To start one, name the managers in seat order.")
    terminal.say("Put commas between names that have spaces. Options of 'ledger new' can follow them.")
    while not session.path.exists():
        text = terminal.ask("Managers")
        if text.lower() in ("", "q", "quit"):
            return
        names, dashes, options = text.partition(" --")
        names = f'"{names}"' if "," in names and '"' not in names else names
        if not dashes:
            terminal.say("Which cards? Enter for ours; your deck's path; or none, for the boxed game's.")
            deck = terminal.ask("Deck").strip("\"'")
            options = f'--deck "{deck}"' if deck else ""
        try:
            _invoke(session, f"new {names} {dashes}{options}")
        except (HuddleError, click.ClickException) as error:
            terminal.warn(str(error))


@click.command("play")
@on_ledger
def play_command(session: Session) -> None:
    """Lead the night: ask for whatever comes next. Enter skips what is optional.

    Each answer is saved as it is confirmed, so Ctrl-C loses nothing and the next start goes on from there.
    """
    session = session._replace(playing=True)
    with contextlib.suppress(ImportError):
        import_module("readline")  # line editing; the Windows console has its own
    try:
        if not session.path.exists():
            _first_night(session)
        terminal.say(_ALWAYS)
        _Prompt(session).run()
    except (KeyboardInterrupt, EOFError):
        terminal.say()
    if not session.path.exists():
        raise HuddleError("No ledger was started.")
    terminal.suggest("Everything is saved. To go on:", session.hint("play"))
