"""`ledger play`: the night at a prompt. It asks the forms of the step that the page shows."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import click
from msgspec.structs import replace

from huddle.app.league import view_of
from huddle.app.live import Decide, LiveLeague, Stale
from huddle.commands import printing, terminal, typed
from huddle.commands.hints import program, quoted, show_error
from huddle.commands.ledger import group
from huddle.commands.ledger.recording import parted
from huddle.commands.session import Session, on_ledger
from huddle.errors import HuddleError, Question
from huddle.files.safe import os_error_cause
from huddle.games import DEFAULT, REGISTRY, game_named
from huddle.games.actions import WeeklyAction
from huddle.games.forms import CLOSED, WHOLE_STEP, AddNote, Form, Outcome, button
from huddle.games.night import MEANT, OVER, Asked, Briefing
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.parse import number, side_names, week_of
from huddle.names import find, matches
from huddle.reports.league import standings_report
from huddle.reports.sentences import state
from huddle.reports.table import Table, without
from huddle.words import capital, listed

T = TypeVar("T")

_ALWAYS = "At any prompt: back, undo, help, quit, print, or a command such as standings."
_MORE = (
    "To mend an old score: score NAME=90 --week 2. For any other: log, then void ID.\n"
    "If the league changes: postpone, cancel, join or leave NAME; handover OLD NEW.\n"
    "To play a game that was put off: postponed."
)
# The options that any answer takes. One with another option is handed to its command.
_OPTION = re.compile(r"(?<!\S)--(?:(week|replace)(?:\s+|=)(\S+)|(force|late))(?!\S)")
_OWN_OPTION = re.compile(r"(?<!\S)--(?!(drop|for|week|replace|force|late)\b)[a-z]")
_QUOTED = re.compile(r"""(?<![^\s=,])(["'])(.*?)\1(?![^\s=,:])""")
# The command that records what a kind of form does, where it has another name.
_COMMANDS = {"pick": "draft", "lineup": "stack", "roll": "score", "total": "score", "final": "point"}
_EXPLAINED = 6  # the most sides whose standings fit a screen along with their tiebreaks


class _Prompt:
    def __init__(self, session: Session, editor: Any) -> None:
        self.session, self.editor, self.live = session, editor, LiveLeague(session.open().path, terminal.warn)
        self.night = game_named(self.live.ledger().game.name).night()
        # The forms that Enter passed over, by step and `Form.skip`, each with the `last_done` of that time.
        self.passed: dict[tuple[str, str], str] = {}
        self.by_position: bool | None = None  # set by `slots` and `totals`; None follows the table
        self.shown = Briefing("", "")
        self.last_done = self._undo_id()  # what undo may take back; it asks before anything newer

    def run(self) -> None:
        while self.session.path == self.live.league.path:
            self.asked = asked = self._current(self.live.ledger())[0]
            self.values: dict[str, list[str]] = {}  # the answer's options, and what its questions add
            self.passed = {key: done for key, done in self.passed.items() if key[0] == asked.step.name}
            self._introduce()
            if self.editor:
                self.editor.offer(asked, self.shown.held)
            text = terminal.ask(asked.form.prompt)
            names = [name.casefold() for name in asked.season.names.values()]
            word = "" if text.casefold() in names else text.lower()  # a name is always an answer
            if word in ("q", "quit", "exit") or (asked.step.name == OVER and not text):
                return
            with _showing_errors():
                if not (self._obey(text, word) or self._run_command(text, names)):
                    self._answer(text)
        _Prompt(self.session, self.editor).run()  # another ledger was opened

    def _current(self, ledger: Ledger[Any]) -> tuple[Asked[Any], list[AddNote]]:
        """What there is to ask, and the unsaved notes that move the table on to it.

        A step with no question, such as a result, is skipped. Its note is saved with the next answer.
        """
        season, notes, ahead = ledger.season, self.live.league.notes.values(ledger), list[AddNote]()
        while True:
            step = self.night.current_step(season, notes, None)
            by_position = step.by_position if self.by_position is None else self.by_position
            unused = "total" if by_position else "roll"  # a score is asked for in one way only
            if forms := [form for form in step.forms if form.prompt and form.kind != unused]:
                left = [form for form in forms if (step.name, form.skip) not in self.passed]
                return Asked(season, notes, step, left or forms), ahead
            note = step.onward.outcomes({})[0] if step.onward else None
            if not isinstance(note, AddNote):  # going on would record an entry, or the season is over
                label = f"{step.onward.button} (Enter)" if step.onward else "Season over"
                return Asked(season, notes, step, [button("", "", [], prompt=label, skip=WHOLE_STEP)]), ahead
            ahead.append(note)  # look at the next step, as if this note were saved
            notes.pop(note.key, None)
            if note.value is not None:
                notes[note.key] = note.value

    def _introduce(self) -> None:
        """Show a new step's heading, tables and help, or within a step a board that has changed."""
        briefing = self.night.briefing(self.asked) if self.asked.form.id else _ending(self.live.ledger())
        if briefing.heading != self.shown.heading:
            terminal.say()
            terminal.headline(briefing.heading)
            terminal.show(*briefing.tables, briefing.help)
        elif briefing.tables != self.shown.tables and self.asked.form.kind in ("pick", "lineup"):
            terminal.show(*briefing.tables)
        self.shown = briefing

    def _obey(self, text: str, word: str) -> bool:
        """Act on Enter or on one of the prompt's own words. False for anything else."""
        kind, word = self.asked.form.kind, {"t": "timer", "u": "undo", "?": "help"}.get(word, word)
        just_passed = self.last_done in self.passed.values()  # nothing was recorded since an Enter
        if not text or word == "done":
            self._pass_over(whole_step=bool(text))
        elif (word == "back" and self.passed) or (word == "undo" and just_passed):
            self.passed.popitem()
        elif word == "undo":
            self._record(self._undoing)
        elif word == "help":
            terminal.say("\n".join([self.shown.help, _ALWAYS, _MORE]))
        elif (word, kind) in (("slots", "total"), ("totals", "roll")):
            self.by_position = word == "slots"
        elif word in self.asked.step.words:
            self._send(lambda now: now.step.words[word].outcomes(self.values))
            if word == "timer":
                terminal.count_down(self.shown.timer)
            elif word == "totals":
                self.by_position = False
        elif word in ("back", "postponed", "totals", "slots", "coin", "pass"):
            raise HuddleError(f"There is no use for {word} here; help says what this question takes.")
        else:
            return False
        return True

    def _pass_over(self, whole_step: bool) -> None:
        """Skip the form in hand, or the `whole_step`. After the last form the night goes on, if it can."""
        skip, step = self.asked.form.skip, self.asked.step
        is_last = skip == WHOLE_STEP or all(each.skip == skip for each in self.asked.forms)
        if step.onward and (whole_step or (skip and is_last)):
            self._send(lambda now: now.step.onward.outcomes(self.values) if now.step.onward else [])
        elif skip:
            if (step.name, skip) in self.passed:  # all were passed over, so they come round again
                self.passed.clear()
            self.passed[step.name, skip] = self.last_done
        else:
            terminal.say(self.shown.help)

    def _undo_id(self) -> str:
        form = self.live.undo(self.live.ledger())
        return form.id if form else ""

    def _undoing(self, ledger: Ledger[Any]) -> Sequence[Outcome]:
        if (form := self.live.undo(ledger)) is None:
            raise HuddleError("There is nothing to undo.")
        if form.id != self.last_done:
            self.last_done = form.id
            raise HuddleError(f"This was entered elsewhere: {form.hint} To take it back, undo again.")
        return form.outcomes({})

    def _run_command(self, text: str, names: list[str]) -> bool:
        """Run a command, or an answer with an option that only its command has. False for anything else."""
        form, season, line = self.asked.form, self.asked.season, text
        for prefix in (program(), "huddle", "ledger"):  # as copied from a hint or the manual
            line = line if prefix in names else line.removeprefix(f"{prefix} ")
        name = line.lower().split()[0]
        if name in ("print", *group.lazy) and name not in ("play", *names) and text.lower() != "forfeit":
            arguments = typed.words(line)[1:]
        elif form.id and _OWN_OPTION.search(text):
            name, arguments = _COMMANDS.get(form.kind, form.kind), typed.words(text)
        else:
            return False
        defaults, before = {}, self._undo_id()
        if form.kind in ("roll", "total", "final"):  # a command about a game means the one in hand
            if name == "postpone" and not arguments:
                arguments = [season.names[form.seat] if form.seat else form.fields[0].label]
            if form.week != season.week and name in ("postpone", "cancel", "forfeit", "dice"):
                defaults = {"week": form.week.typed}
        _invoke(self.session, name, arguments, defaults)
        if self._undo_id() != before:
            self.last_done = self._undo_id()
        return True

    def _answer(self, text: str) -> None:
        """Record an answer. If it is no whole short form, as a bid without a price, ask field by field."""
        form, values = self.asked.form, self.values
        if re.search(r"[/\\]", text) and typed.exists(path := typed.path(text)):
            terminal.suggest("For results in that file, type:", f"import {quoted(path)}")
            return terminal.suggest("If it is a deck:", f"set --deck {quoted(path)}")
        values |= {name or flag: [value] for name, value, flag in _OPTION.findall(text)}
        if not form.id:
            raise HuddleError("Nothing is asked here.")
        if not (text := _OPTION.sub("", _QUOTED.sub(r"\2", text)).strip()):
            raise HuddleError("Type the answer before any option.")
        lacks_price = form.fields[-1].name == "price" and not re.search(r"[\s=,]\d", text)
        read = None if lacks_price else self.night.short_forms.get(form.kind)
        if read is None:
            values |= _ask_fields(form, text)
        old = number(values["replace"][0], "An entry's ID", 1, 10**9) if "replace" in values else None

        def meaning(now: Asked[Any]) -> Iterator[Outcome]:
            now = now._replace(meant="".join(values.get(MEANT, ())))
            week = week_of(values["week"][-1]) if "week" in values else None
            for each in read(now, text) if read else now.form.outcomes(values):
                yield replace(each, week=week) if (week or old) and isinstance(each, WeeklyAction) else each

        return self._send(meaning, late="late" in values, correcting=old)

    def _send(self, meaning: Callable[[Asked[Any]], Iterable[Outcome]], **how: Any) -> None:
        """Record what an answer means, unless another screen has changed the question since it was asked."""

        def decide(ledger: Ledger[Any]) -> Sequence[Outcome]:
            now, ahead = self._current(ledger)
            if _question(now) != _question(self.asked):
                raise Stale
            made = list(meaning(now))
            if noted := {each.key for each in made if isinstance(each, AddNote)}:
                return made + [note for note in ahead if note.key not in noted]
            # An entry moves the table on by itself. Only the note of the postponed games must be struck out.
            return made + [note for note in ahead if note.value is None]

        self._record(decide, **how)

    def _record(self, decide: Decide, **how: Any) -> None:
        """Record and reply. Each question on the way is asked, and its answer is added to `values`."""
        try:
            result = self.live.record(decide, self.values, **how)
        except Question as question:
            offered = {remedy: remedy.label for remedy in question.remedies if not remedy.job}
            for name, value in terminal.choose(str(question), "Which", offered).arguments:
                self.values.setdefault(name, []).append(value)
            self._record(decide, **how)
            return
        self.last_done = self._undo_id()
        terminal.show(*result.lines)
        for warning in result.warnings:
            terminal.warn(warning)


def _question(asked: Asked[Any]) -> object:
    """What must be unchanged for an answer to hold. In a game kept live, the prompt has the score."""
    return asked.form.id, asked.form.seat or asked.form.prompt, set(asked.step.words)


def _ending(ledger: Ledger[Any]) -> Briefing:
    if ledger.season.phase != "over":
        return Briefing("All is entered", "Nothing is left to enter in this step.")
    tables = [part for part in standings_report(view_of(ledger), ledger.season) if isinstance(part, Table)]
    if len(ledger.season.names) > _EXPLAINED:
        tables = [without(table, "Tiebreak") for table in tables]
    words = "Type export for the workbook, print recap for a page, or undo. Enter leaves."
    return Briefing(state(ledger.season), words, tables)


def _ask_fields(form: Form, first: str) -> dict[str, list[str]]:
    """Ask a form's fields in turn. `first` answers the choice that it names, or else the first field."""
    fields = [field for field in form.fields if not field.optional and field.kind != "fixed"]
    choices = {f.name: {each.value: (each.label,) for each in f.options} for f in fields if f.kind in CLOSED}
    answered = next((name for name in choices if len(matches(first, choices[name])) == 1), fields[0].name)
    values = {}
    for name, label, *_ in fields:
        if not (text := first if name == answered else terminal.ask(label)):
            raise HuddleError("Nothing was recorded.")
        values[name] = [find(text, choices[name], label.lower()) if name in choices else text]
    return values


def _invoke(session: Session, name: str, arguments: list[str], defaults: dict[str, str]) -> None:
    """Run one of the `ledger` commands, or `print`, for this league."""
    among = group
    if name == "print":
        if not arguments or arguments[0].startswith("-"):
            terminal.say(f"Type print and one of: {listed(printing.group.lazy, 'or')}.")
            return
        among, name, defaults = printing.group, arguments.pop(0).lower(), {"ledger": str(session.path)}
    _, command, _ = among.resolve_command(click.Context(among), [name])
    assert command is not None
    with command.make_context(name, arguments, obj=session, default_map=defaults) as inner:
        command.invoke(inner)


@contextlib.contextmanager
def _showing_errors() -> Iterator[None]:
    """Print any error from the block, so that the prompt can go on."""
    try:
        yield
    except HuddleError as error:
        show_error(error)
    except OSError as error:
        terminal.warn(f"Could not use {error.filename or 'a file'}: {os_error_cause(error)}.")
    except click.ClickException as error:
        terminal.warn(error.format_message())
    except click.exceptions.Exit:  # after --help
        pass


def _until_right(prompt: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer. Giving up raises EOFError, as the end of the input does."""
    while (text := terminal.ask(prompt)).lower() not in ("q", "quit"):
        with _showing_errors():
            return read(text)
    raise EOFError


def _start_ledger(session: Session) -> None:
    """Ask what `ledger new` needs."""
    known = {name: (game_named(name).rules.title, name, str(n)) for n, name in enumerate(REGISTRY, 1)}
    terminal.say(f"There is no ledger at {session.path} yet, so we start one.")
    terminal.say(f"Which game? Enter for {known[DEFAULT][0]}.")
    terminal.show(*(f"  {place}  {title}" for title, _, place in known.values()))
    game = game_named(_until_right("Game", lambda text: find(text or DEFAULT, known, "game")))
    terminal.say(f"Name the {game.rules.side}s in seat order. Put commas between names that have spaces.")
    terminal.say("Options of 'ledger new' can follow them.")

    def with_sides(text: str) -> None:
        def start(deck: str = "") -> None:
            chosen = ["--deck", typed.path(deck)] if deck else []
            _invoke(session, "new", ["--game", game.rules.name, *given, *chosen], {})

        names, dashes, options = text.partition(" --")
        given = typed.words(f'"{names}"' if "," in names and '"' not in names else names)
        given += typed.words(dashes + options) or _ask_length(game.rules, len(side_names(parted(given))))
        if dashes or not game.usual_deck:
            return start()
        terminal.say("Which cards? Enter for ours; none for the boxed game's; or drag your deck in.")
        return _until_right("Deck", start)

    _until_right(f"{capital(game.rules.side)}s", with_sides)


def _ask_length(rules: Ruleset[Any], sides: int) -> list[str]:
    """Ask for the season's length, and return it as options of `ledger new`."""
    usual, long = rules.length(sides), rules.length(sides, "long")

    def read(text: str) -> list[str]:
        if not (counted := re.fullmatch(r"(?i)(first to *)?(\d{1,4}) *(?:(weeks?)|(wins?))?", text)):
            presets = {name: (name,) for name in ("standard", "short", "long")}
            return ["--season", find(text, presets, "length")] if text else []
        says_first_to, digits, says_weeks, says_wins = counted.groups()
        if says_first_to or says_wins or (usual.first_to and not says_weeks):
            return ["--first-to", str(rules.length(sides, first_to=int(digits)).first_to)]
        return ["--weeks", str(rules.length(sides, weeks=int(digits)).weeks)]

    other = "a number of wins; or as in 6 weeks" if usual.first_to else "or a number of weeks"
    terminal.say(f"How long a season? Enter for {usual}; long for {long}; {other}.")
    return _until_right("Length", read)


@click.command("play")
@on_ledger
def play_command(session: Session) -> None:
    """Lead the night: ask for whatever comes next. Enter skips what is optional.

    Each answer is saved as it is confirmed, so Ctrl-C loses nothing and the next start goes on from there.
    """
    session = session._replace(playing=True)
    if terminal.attended():
        from huddle.commands.ledger.line_editor import LineEditor

        terminal.Keyboard.editor = LineEditor()
    try:
        if not session.path.exists():
            _start_ledger(session)
        terminal.say(_ALWAYS)
        _Prompt(session, terminal.Keyboard.editor).run()
    except (KeyboardInterrupt, EOFError):
        terminal.say()
    finally:
        terminal.Keyboard.editor = None
    if not session.path.exists():
        raise HuddleError("No ledger was started.")
    terminal.suggest("Everything is saved. To go on:", session.hint("play"))
