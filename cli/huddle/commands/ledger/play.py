"""`ledger play`: leads the night at a prompt."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import click

from huddle.app.night import How, NeedsChoice, Night, Stale
from huddle.commands import printing, terminal, typed
from huddle.commands.hints import program, quoted
from huddle.commands.ledger import group
from huddle.commands.ledger.offers import offers
from huddle.commands.session import Session, ask_choice, on_ledger
from huddle.errors import HuddleError
from huddle.games.questions import TOTALS, Question
from huddle.league.parse import number, week_of
from huddle.league.season import Season
from huddle.reports.table import Table
from huddle.words import listed

_ALWAYS = "At any prompt: back, undo, help, quit, print, or a command such as standings."
_MORE = (
    "To mend an old score: score NAME=90 --week 2. For any other: log, then void ID.\n"
    "If the league changes: postpone, cancel, join or leave NAME; handover OLD NEW.\n"
    "To play a game that was put off: postponed."
)
_HOW = re.compile(r"(?<!\S)--(?:(week|replace)(?:\s+|=)(\S+)|(force|late))(?!\S)")
_OWN_OPTION = re.compile(r"(?<!\S)--(?!drop\b|for\b)[a-z]")


class _Prompt:
    def __init__(self, session: Session) -> None:
        self.session, self.attended = session, terminal.attended()
        self.night = Night(session.open(), attended=self.attended)
        self.timed: Counter[str] = Counter()
        self.heading = ""
        self.tables: Sequence[Table] = ()

    def run(self) -> None:
        while questions := self.night.open_questions():
            question, season = questions[0], self.night.league.read().season
            self._introduce(question)
            text = terminal.ask(question.prompt, offers(season, question))
            names = [name.casefold() for name in season.names.values()]
            if text.lower() in ("q", "quit", "exit") and text.casefold() not in names:
                return
            try:
                self._hear(season, question, text, names)
            except HuddleError as error:
                terminal.warn(str(error))
            except click.ClickException as error:
                terminal.warn(error.format_message())

    def _introduce(self, question: Question) -> None:
        if question.heading != self.heading:
            terminal.say()
            terminal.headline(question.heading)
            terminal.show(*question.tables, question.help)
        elif self.attended and question.live and question.tables != self.tables:
            terminal.show(*question.tables)
        self.heading, self.tables = question.heading, question.tables

    def _hear(self, season: Season, question: Question, text: str, names: list[str]) -> None:
        word, line = text.lower(), _without_program(text, names)
        command = next(iter(line.lower().split()), "")
        if word == "undo" or (word == "u" and word not in names):
            if reply := self.night.undo():
                self.session.show(reply)
        elif word in ("?", "help") or not (word or question.skips):
            terminal.say("\n".join([question.help, _ALWAYS, *[_MORE] * bool(word)]))
        elif word == TOTALS and word not in (*names, *question.turns):
            self.night.keep_totals_only()
            self.heading = ""
        elif word in ("t", "timer") and question.timer:
            self.timed[question.timer] += 1
            terminal.count_down(question.timer.format(self.timed[question.timer]))
        elif word in question.turns or (word == "forfeit" and question.kind in ("score", "slot")):
            self._answer(question, text)
        elif command == "print" and command not in names:
            _print(self.session, typed.words(line)[1:])
        elif command in group.lazy and command not in ("play", *names):
            self._command(season, question, command, typed.words(line)[1:])
        elif question.command and _OWN_OPTION.search(_HOW.sub("", text)):
            self._command(season, question, question.command, typed.words(text))
        elif re.search(r"[/\\]", text) and typed.exists(path := typed.path(text)):
            terminal.suggest("For results in that file, type:", f"import {quoted(path)}")
            terminal.suggest("If it is a deck:", f"set --deck {quoted(path)}")
        else:
            self._answer(question, text)

    def _command(self, season: Season, question: Question, name: str, arguments: list[str]) -> None:
        """Where the prompt is at another week's game, a command about a game means that week."""
        if name == "postpone" and not arguments and question.kind in ("score", "slot", "game"):
            arguments = [season.names[question.owner] if question.owner else next(iter(question.choices))]
        elsewhere = question.week != season.week and question.kind in ("score", "slot", "game")
        weekly = ("postpone", "cancel", *("forfeit", "dice") * question.postponed)
        lines = len(self.night.league.read().lines)
        week = {"week": question.week.typed} if elsewhere and name in weekly else {}
        _invoke(self.session, group, name, arguments, week)
        if len(self.night.league.read().lines) > lines:
            self.night.note_recorded()

    def _answer(self, question: Question, text: str) -> None:
        chosen: list[Any] = []
        text, how = _with_how(text)
        while isinstance(outcome := self.night.answer(question.id, text, chosen, how), NeedsChoice):
            chosen.append(ask_choice(outcome.problem))
        if isinstance(outcome, Stale):
            terminal.warn(outcome.text)
        elif outcome.reply:
            self.session.show(outcome.reply)


def _with_how(text: str) -> tuple[str, How]:
    """An answer, apart from the options that every recording command takes."""
    given = {name or flag: value for name, value, flag in _HOW.findall(text)}
    if given and not (text := _HOW.sub("", text).strip()):
        raise HuddleError("Type that option after the answer that it is for.")
    week = week_of(given["week"]) if "week" in given else None
    old = number(given["replace"], "An entry's ID", 1, 10**9) if "replace" in given else None
    return text, How(week, "force" in given, "late" in given, old)


def _without_program(text: str, names: list[str]) -> str:
    """A command may be copied whole from a hint or the manual."""
    for word in (program(), "huddle", "ledger"):
        text = text if word in names else text.removeprefix(f"{word} ")
    return text


def _invoke(
    session: Session, among: click.Group, name: str, arguments: list[str], defaults: dict[str, Any]
) -> None:
    _, command, _ = among.resolve_command(click.Context(among), [name])
    assert command is not None
    try:
        with command.make_context(name, arguments, obj=session, default_map=defaults) as inner:
            command.invoke(inner)
    except click.exceptions.Exit:
        pass
    except OSError as error:
        from huddle.files.safe import why

        raise HuddleError(f"Could not use {error.filename or 'a file'}: {why(error)}.") from None


def _print(session: Session, arguments: list[str]) -> None:
    """`huddle print`, for this league."""
    if not arguments or arguments[0].startswith("-"):
        terminal.say(f"Type print and one of: {listed(printing.group.lazy, 'or')}.")
    else:
        _invoke(session, printing.group, arguments[0].lower(), arguments[1:], {"ledger": str(session.path)})


@contextlib.contextmanager
def _editing() -> Iterator[None]:
    if terminal.attended():
        from huddle.commands.editor import LineEditor

        terminal.Keyboard.editor = LineEditor()
    try:
        yield
    finally:
        terminal.Keyboard.editor = None


@click.command("play")
@on_ledger
def play_command(session: Session) -> None:
    """Lead the night: ask for whatever comes next. Enter skips what is optional.

    Each answer is saved as it is confirmed, so Ctrl-C loses nothing and the next start goes on from there.
    """
    session = session._replace(playing=True)
    try:
        with _editing():
            if not session.path.exists():
                from huddle.commands.ledger.firstnight import first_night

                first_night(session)
            terminal.say(_ALWAYS)
            _Prompt(session).run()
    except (KeyboardInterrupt, EOFError):
        terminal.say()
    if not session.path.exists():
        raise HuddleError("No ledger was started.")
    terminal.suggest("Everything is saved. To go on:", session.hint("play"))
