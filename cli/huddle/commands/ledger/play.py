"""`ledger play`: leads the night, one question at a time. Where it stands is read from the ledger."""

import contextlib
import shlex
from collections import Counter
from collections.abc import Hashable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import click

from huddle.commands import terminal
from huddle.commands.ledger import group
from huddle.commands.ledger.opening import ledger_hint, ledger_option, ledger_path, open_journal, view_of
from huddle.commands.ledger.recording import PLAYING, ask_choice, record, report
from huddle.commands.ledger.timer import count_down
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.questions import TOTALS, Question, all_numbers
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger
from huddle.reports.sentences import state

_ALWAYS = "At any prompt: undo, help, quit, or a ledger command such as standings."
_MENDING = "To mend an old score: score NAME=90 --week 2. For any other entry: log, then void ID."
_END = "end"


class _Move(NamedTuple):
    """One answer, as much of it as undo needs."""

    skipped: frozenset[Hashable]  # before it
    recorded: bool


class _Night:
    def __init__(self, context: click.Context) -> None:
        self.context = context
        self.journal = open_journal()
        self.skipped: frozenset[Hashable] = frozenset()
        self.moves: list[_Move] = []
        self.timed: Counter[str] = Counter()
        self.heading = ""

    def run(self) -> None:
        while _END not in self.skipped:
            ledger = self.journal.read()
            question = self._question(ledger)
            self._introduce(question)
            text = terminal.ask(question.prompt)
            if text.lower() in ("q", "quit", "exit") and not _is_name(ledger, text):
                return
            try:
                self._hear(ledger, question, text)
            except HuddleError as error:
                terminal.warn(str(error))
            except click.ClickException as error:
                terminal.warn(error.format_message())

    def _question(self, ledger: Ledger[Any]) -> Question:
        host = game_named(ledger.game.name).host()
        return host(ledger.season, self.skipped) or _farewell(ledger)

    def _introduce(self, question: Question) -> None:
        if question.heading != self.heading:
            self.heading = question.heading
            terminal.say()
            terminal.headline(question.heading)
            for table in question.tables:
                terminal.show(table)
            terminal.say(question.help)

    def _hear(self, ledger: Ledger[Any], question: Question, text: str) -> None:
        word = text.lower()
        command = next(iter(word.split()), "")
        if word == "undo" or (word == "u" and not _is_name(ledger, word)):
            self._undo()
        elif word in ("?", "help") or not (word or question.skips):
            terminal.say(f"{question.help}\n{_ALWAYS}\n{_MENDING}")
        elif word == TOTALS and not _is_name(ledger, word):
            self.moves.append(_Move(self.skipped, recorded=False))
            self.skipped, self.heading = self.skipped | {TOTALS}, ""
        elif word in ("t", "timer") and question.timer:
            self.timed[question.timer] += 1
            count_down(question.timer.format(self.timed[question.timer]))
        elif command in group.lazy and command != "play" and not _is_name(ledger, command):
            if word == "forfeit" and not question.skips:
                self._answer(question, text)
            else:
                self._command(ledger, text)
        else:
            self._answer(question, text)

    def _answer(self, question: Question, text: str) -> None:
        before = self.skipped

        def build(ledger: Ledger[Any]) -> Sequence[Entry]:
            self.skipped = before
            asked = self._question(ledger)
            if (asked.heading, asked.prompt) != (question.heading, question.prompt):
                raise HuddleError("The ledger was changed from elsewhere just now, so that was not recorded.")
            if not text:
                self.skipped |= set(asked.skips)
                return asked.on_enter
            scores = len(all_numbers(text)) > 1  # typed early, they skip what comes before them
            while scores and asked.skips and not asked.takes_numbers and _END not in asked.skips:
                self.skipped |= set(asked.skips)
                asked = self._question(ledger)
            return asked.answer(text)

        try:
            step = record(self.journal, build, ask_choice)
        except HuddleError:
            self.skipped = before
            raise
        self.moves.append(_Move(before, recorded=step is not None))
        if step:
            report(step)

    def _undo(self) -> None:
        """Take back the last answer: an entry, or an Enter that only skipped a question."""
        last = self.moves[-1] if self.moves else _Move(frozenset(), recorded=True)
        if last.recorded:
            _invoke(self.context, "undo")
        self.skipped, self.moves = last.skipped, self.moves[:-1]

    def _command(self, ledger: Ledger[Any], text: str) -> None:
        _invoke(self.context, text)
        if len(self.journal.read().lines) > len(ledger.lines):
            self.moves.append(_Move(self.skipped, recorded=True))


def _is_name(ledger: Ledger[Any], word: str) -> bool:
    return word.casefold() in map(str.casefold, ledger.season.names.values())


def _farewell(ledger: Ledger[Any]) -> Question:
    def nothing_more(text: str) -> Sequence[Entry]:
        raise HuddleError("The season is over. Enter leaves.")

    standings = view_of(ledger).standings(ledger.season)._replace(title="")
    advice = "Type export for the workbook, or undo for a slip. Enter leaves."
    return Question(state(ledger.season), "Season over", advice, nothing_more, [standings], skips=(_END,))


def _words(text: str) -> list[str]:
    """Split as a shell would, but leave apostrophes and Windows paths alone."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        return list(lexer)
    except ValueError:
        raise HuddleError("A quotation mark is not closed.") from None


def _invoke(context: click.Context, text: str) -> None:
    name, *arguments = _words(text)
    command = group.get_command(context, name.lower())
    assert command is not None
    with contextlib.suppress(click.exceptions.Exit), command.make_context(name, arguments, context) as inner:
        command.invoke(inner)


def _first_night(context: click.Context) -> None:
    terminal.say(f"There is no ledger at {ledger_path()} yet. To start one, name the managers in seat order.")
    terminal.say("Put commas between names that have spaces. Options of 'ledger new' can follow them.")
    while not ledger_path().exists():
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
            _invoke(context, f"new {names} {dashes}{options}")
        except (HuddleError, click.ClickException) as error:
            terminal.warn(str(error))


@click.command("play")
@ledger_option
@click.pass_context
def play_command(context: click.Context, ledger: Path | None) -> None:
    """Lead the night: ask for whatever comes next. Enter skips what is optional.

    Each answer is saved as it is confirmed, so Ctrl-C loses nothing and the next start goes on from there.
    """
    context.meta[PLAYING] = True
    with contextlib.suppress(ImportError):
        import_module("readline")  # line editing; the Windows console has its own
    try:
        if not ledger_path().exists():
            _first_night(context)
        terminal.say(_ALWAYS)
        _Night(context).run()
    except (KeyboardInterrupt, EOFError):
        terminal.say()
    if not ledger_path().exists():
        raise HuddleError("No ledger was started.")
    terminal.suggest("Everything is saved. To go on:", ledger_hint("play"))
