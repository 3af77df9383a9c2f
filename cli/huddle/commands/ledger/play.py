"""`ledger play`: the night at a prompt. It asks the forms of the step that the page shows."""

import contextlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import click
from msgspec.structs import replace

from huddle.app.league import view_of
from huddle.app.live import CHOSEN, LiveLeague, RecordOptions, Stale
from huddle.commands import printing, terminal, typed
from huddle.commands.hints import program, quoted, show_error
from huddle.commands.ledger import group
from huddle.commands.ledger.recording import parted
from huddle.commands.session import Session, on_ledger
from huddle.errors import HuddleError, Question
from huddle.files.safe import why
from huddle.games import DEFAULT, REGISTRY, game_named
from huddle.games.actions import WeeklyAction
from huddle.games.forms import CLOSED, WHOLE_STEP, AddNote, Field, Form, Outcome, button
from huddle.games.night import MEANT, OVER, Asked, Briefing, Step
from huddle.league.ledger import Ledger, Ruleset
from huddle.league.parse import number, side_names, week_of
from huddle.league.stage import Stage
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
_RECORD_OPTION = re.compile(r"(?<!\S)--(?:(week|replace)(?:\s+|=)(\S+)|(force|late))(?!\S)")
_OWN_OPTION = re.compile(r"(?<!\S)--(?!drop\b|for\b)[a-z]")
_QUOTED = re.compile(r"""(?<![^\s=,])(["'])(.*?)\1(?![^\s=,:])""")
_SCORES = ("roll", "total", "final")  # the kinds of form that ask for a score
# The command that records what a kind of form does, where it has another name.
_COMMANDS = {"pick": "draft", "lineup": "stack", "roll": "score", "total": "score", "final": "point"}
_EXPLAINED = 6  # the most sides whose standings fit a screen along with their tiebreaks

_Values = Mapping[str, Sequence[str]]


class _Prompt:
    def __init__(self, session: Session) -> None:
        self.session, self.live = session, LiveLeague(session.open().path, terminal.warn)
        self.night = game_named(self.live.ledger().game.name).night()
        self.passed: list[str] = []  # the `skip` of the forms that Enter passed over in this step
        self.just_passed = False
        self.by_position: bool | None = None  # as was asked for here; else as the table is rolling
        self.timed: Counter[str] = Counter()
        self.shown = Briefing("", "")
        self.last_done = self._undo_id()  # so that undo never takes back another's entry unasked

    def run(self) -> None:
        step = ""
        while self.session.path == self.live.league.path:
            asked, _ = self._asked(self.live.ledger())
            if asked.step.name != step and self.passed:
                self.passed.clear()
                continue
            step = asked.step.name
            self._introduce(asked)
            text = terminal.ask(asked.forms[0].prompt, self._offers(asked))
            names = [name.casefold() for name in asked.season.names.values()]
            if text.casefold() not in names and text.lower() in ("q", "quit", "exit"):
                return
            if step == OVER and not text:
                return
            with _showing_errors():
                self._handle_line(asked, text, names)
        _Prompt(self.session).run()  # another ledger was opened

    def _asked(self, ledger: Ledger[Any]) -> tuple[Asked[Any], list[AddNote]]:
        """What there is to ask, and the notes that lead there.

        A step with no question, such as a result, is skipped. Its note is saved with the next answer.
        """
        season, notes, ahead = ledger.season, self.live.league.notes.values(ledger), list[AddNote]()
        while True:
            step = self.night.current_step(season, notes, None)
            by_position = step.by_position if self.by_position is None else self.by_position
            unused = "total" if by_position else "roll"  # a score is asked for in one way only
            forms = [form for form in step.forms if form.prompt and form.kind != unused]
            if forms:
                left = [form for form in forms if form.skip not in self.passed]
                return Asked(season, notes, step, left or forms), ahead
            note = next(iter(step.onward.outcomes({})), None) if step.onward else None
            if not isinstance(note, AddNote):  # going on would record an entry, or the season is over
                label = f"{step.onward.button} (Enter)" if step.onward else "Season over"
                return Asked(season, notes, step, [button("", "", [], prompt=label, skip=WHOLE_STEP)]), ahead
            ahead.append(note)  # look at the next step, as if this note were saved
            notes = {key: value for key, value in notes.items() if key != note.key}
            if note.value is not None:
                notes[note.key] = note.value

    def _offers(self, asked: Asked[Any]) -> terminal.Offers | None:
        if terminal.Keyboard.editor is None:
            return None
        from huddle.commands.ledger.line_editor import offers

        return offers(asked, self.shown)

    def _introduce(self, asked: Asked[Any]) -> None:
        briefing = self.night.briefing(asked) if asked.forms[0].id else _ending(self.live.ledger(), asked)
        if briefing.heading != self.shown.heading:
            terminal.say()
            terminal.headline(briefing.heading)
            terminal.show(*briefing.tables, briefing.help)
        elif briefing.tables[-1:] != self.shown.tables[-1:] and asked.forms[0].kind in ("pick", "lineup"):
            terminal.show(*briefing.tables)
        self.shown = briefing

    def _handle_line(self, asked: Asked[Any], text: str, names: list[str]) -> None:
        """Act on a typed line: a prompt word, a command, or an answer. A name is always an answer."""
        word = "" if text.casefold() in names else text.lower()
        form, line = asked.forms[0], _without_program(text, names)
        command = next(iter(line.lower().split()), "")
        if not text or word == "done":
            self._pass_over(asked, whole_step=bool(text))
        elif word in ("undo", "u"):
            self._undo()
        elif word == "back" and self.passed:
            self.passed.pop()
        elif word in ("?", "help"):
            terminal.say("\n".join([self.shown.help, _ALWAYS, _MORE]))
        elif word in ("t", "timer") and self.shown.timer:
            self._press(asked, lambda step: step.words["timer"])
            self.timed[self.shown.timer] += 1
            terminal.count_down(self.shown.timer.format(self.timed[self.shown.timer]))
        elif word in ("slots", "totals") and form.kind == ("total" if word == "slots" else "roll"):
            self.by_position = word == "slots"
        elif word in asked.step.words:
            self._press(asked, lambda step: step.words[word])
        elif word in ("back", "postponed", "totals", "slots", "coin", "pass"):
            raise HuddleError(f"There is no use for {word} here; help says what this question takes.")
        elif command == "print" and command not in names:
            _print(self.session, typed.words(line)[1:])
        elif command in group.lazy and command not in ("play", *names) and word != "forfeit":
            self._command(asked, command, typed.words(line)[1:])
        elif not form.id:
            raise HuddleError("There is nothing to enter here.")
        elif _OWN_OPTION.search(_RECORD_OPTION.sub("", text)):
            self._command(asked, _COMMANDS.get(form.kind, form.kind), typed.words(text))
        elif re.search(r"[/\\]", text) and typed.exists(path := typed.path(text)):
            terminal.suggest("For results in that file, type:", f"import {quoted(path)}")
            terminal.suggest("If it is a deck:", f"set --deck {quoted(path)}")
        else:
            self._answer(asked, text)

    def _pass_over(self, asked: Asked[Any], whole_step: bool) -> None:
        """Skip the form in hand, or the `whole_step`. After the last form the night goes on, if it can."""
        form, onward = asked.forms[0], asked.step.onward
        is_last = form.skip == WHOLE_STEP or all(each.skip == form.skip for each in asked.forms)
        if not form.skip and not (whole_step and onward):
            terminal.say(self.shown.help)
        elif onward and (whole_step or is_last):
            self._press(asked, lambda step: step.onward or onward)
            self.passed.clear()
        elif form.skip in self.passed:  # all were passed over, so they come round again
            self.passed, self.just_passed = [form.skip], True
        else:
            self.passed, self.just_passed = [*self.passed, form.skip], True

    def _undo_id(self) -> str:
        form = self.live.undo(self.live.ledger())
        return form.id if form else ""

    def _undo(self) -> None:
        """Take back the last answer: a form passed over, a note or an entry."""
        if self.just_passed and self.passed:
            self.passed.pop()
            return

        def undoing(ledger: Ledger[Any], _: _Values) -> Sequence[Outcome]:
            if (form := self.live.undo(ledger)) is None:
                raise HuddleError("There is nothing to undo.")
            if form.id != self.last_done:
                self.last_done = form.id
                raise HuddleError(
                    f"The last thing was entered elsewhere: {form.hint} To take it back, undo again."
                )
            return form.outcomes({})

        self._record(undoing, RecordOptions())

    def _command(self, asked: Asked[Any], name: str, arguments: list[str]) -> None:
        """Run a typed command. One about a game defaults to the week of the game being asked about."""
        season, form, defaults = asked.season, asked.forms[0], {}
        if form.kind in _SCORES:
            if name == "postpone" and not arguments:
                arguments = [season.names[form.seat] if form.seat else form.fields[0].label]
            if form.week != season.week and name in ("postpone", "cancel", "forfeit", "dice"):
                defaults = {"week": form.week.typed}
        before = self._undo_id()
        _invoke(self.session, group, name, arguments, defaults)
        if self._undo_id() != before:
            self.last_done, self.just_passed = self._undo_id(), False

    def _press(self, asked: Asked[Any], choose: Callable[[Step], Form]) -> None:
        """Send one of the step's buttons."""
        self._send(asked, lambda now, values: choose(now.step).outcomes(values), RecordOptions())

    def _answer(self, asked: Asked[Any], text: str) -> None:
        """Record a one-line answer if the game can parse it, or else ask for each of the form's fields."""
        text, week, how = _split_options(_QUOTED.sub(r"\2", text))
        try:
            is_short = self.night.read(asked, text) is not None
        except Question:
            is_short = True
        fields = {} if is_short else _ask_fields(asked.forms[0], text)

        def meaning(now: Asked[Any], values: _Values) -> Sequence[Outcome]:
            short = self.night.read(now._replace(meant="".join(values.get(MEANT, ()))), text)
            made: Sequence[Outcome] = now.forms[0].outcomes({**fields, **values}) if short is None else short
            when = week_of(values["week"][-1]) if "week" in values else week
            moved = when is not None or how.correcting is not None
            return [
                replace(each, week=when) if moved and isinstance(each, WeeklyAction) else each
                for each in made
            ]

        self._send(asked, meaning, how)

    def _send(
        self, asked: Asked[Any], mean: Callable[[Asked[Any], _Values], Sequence[Outcome]], how: RecordOptions
    ) -> None:
        """Record an answer, unless another screen has changed the question since it was asked.

        `mean` turns the answer into actions. The notes of steps that `_asked` skipped are saved with them.
        """

        def decide(ledger: Ledger[Any], values: _Values) -> Sequence[Outcome]:
            now, ahead = self._asked(ledger)
            if _question(now) != _question(asked):
                raise Stale
            made = mean(now, values)
            noted = {each.key for each in made if isinstance(each, AddNote)}
            # An entry moves the table on by itself, except out of its postponed games.
            needed = [note for note in ahead if noted or note.value is None]
            return [*made, *(note for note in needed if note.key not in noted)]

        self._record(decide, how)

    def _record(
        self, decide: Callable[[Ledger[Any], _Values], Sequence[Outcome]], how: RecordOptions
    ) -> None:
        """Record and reply. Each question on the way is asked, and its answer is given to `decide`."""
        values: dict[str, list[str]] = {}
        while True:
            try:
                saved = self.live.record(lambda ledger: decide(ledger, values), how)
                break
            except Question as question:
                offered = {remedy: remedy.label for remedy in question.remedies if not remedy.job}
                chosen = terminal.choose(str(question), "Which", offered)
                for name, value in chosen.arguments:
                    values.setdefault(name, []).append(value or "yes")
                how = how._replace(chosen=values.get(CHOSEN, ()))
        terminal.show(*saved.lines)
        for warning in saved.warnings:
            terminal.warn(warning)
        self.last_done, self.just_passed = self._undo_id(), False


def _question(asked: Asked[Any]) -> object:
    """What must be unchanged for an answer to hold. In a game kept live, the prompt has the score."""
    form = asked.forms[0]
    return form.id, form.seat or form.prompt, set(asked.step.words)


def _ending(ledger: Ledger[Any], asked: Asked[Any]) -> Briefing:
    if asked.step.name != OVER:
        return Briefing(asked.step.name, "Nothing is left to enter in this step.")
    tables = [part for part in standings_report(view_of(ledger), ledger.season) if isinstance(part, Table)]
    if len(ledger.season.names) > _EXPLAINED:
        tables = [without(table, "Tiebreak") for table in tables]
    words = "Type export for the workbook, print recap for a page, or undo. Enter leaves."
    return Briefing(state(ledger.season), words, tables)


def _ask_fields(form: Form, first: str) -> _Values:
    """Ask a form's fields in turn. `first` answers the choice that it names, or else the first field."""

    def names(field: Field) -> dict[str, tuple[str]]:
        return {option.value: (option.label,) for option in field.options}

    fields = [field for field in form.fields if not field.optional and field.kind != "hidden"]
    answered = next((f for f in fields if f.kind in CLOSED and len(matches(first, names(f))) == 1), fields[0])
    values = {field.name: [field.value] for field in form.fields}
    for field in fields:
        if not (text := first if field is answered else terminal.ask(field.label)):
            raise HuddleError("Nothing was recorded.")
        values[field.name] = [find(text, names(field), field.label.lower()) if field.kind in CLOSED else text]
    return values


def _split_options(text: str) -> tuple[str, Stage | None, RecordOptions]:
    """Split a typed answer from its --week, --replace, --force and --late."""
    given = {name or flag: value for name, value, flag in _RECORD_OPTION.findall(text)}
    if not (text := _RECORD_OPTION.sub("", text).strip()):
        raise HuddleError("Type the answer, and any option after it.")
    week = week_of(given["week"]) if "week" in given else None
    old = number(given["replace"], "An entry's ID", 1, 10**9) if "replace" in given else None
    return text, week, RecordOptions("force" in given, "late" in given, old)


def _without_program(text: str, names: list[str]) -> str:
    """Strip `huddle ledger` from a command that was copied from a hint or the manual."""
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
    except OSError as error:
        raise HuddleError(f"Could not use {error.filename or 'a file'}: {why(error)}.") from None


def _print(session: Session, arguments: list[str]) -> None:
    """`huddle print`, for this league."""
    if not arguments or arguments[0].startswith("-"):
        terminal.say(f"Type print and one of: {listed(printing.group.lazy, 'or')}.")
    else:
        _invoke(session, printing.group, arguments[0].lower(), arguments[1:], {"ledger": str(session.path)})


@contextlib.contextmanager
def _showing_errors() -> Iterator[None]:
    """Print any error from the block, so that the prompt can go on."""
    try:
        yield
    except HuddleError as error:
        show_error(error)
    except click.ClickException as error:
        terminal.warn(error.format_message())
    except click.exceptions.Exit:  # after --help
        pass


def _start_ledger(session: Session) -> None:
    """Ask what `ledger new` needs. Giving up raises EOFError, as the end of the input does."""
    terminal.say(f"There is no ledger at {session.path} yet, so we start one.")
    game = game_named(_ask_game())
    side = game.rules.side
    terminal.say(f"Name the {side}s in seat order. Put commas between names that have spaces.")
    terminal.say("Options of 'ledger new' can follow them.")

    def start(*arguments: str) -> None:
        _invoke(session, group, "new", ["--game", game.rules.name, *arguments], {})

    def with_sides(text: str) -> None:
        names, dashes, options = text.partition(" --")
        sides = typed.words(f'"{names}"' if "," in names and '"' not in names else names)
        if dashes:
            return start(*sides, *typed.words(dashes + options))
        length = _ask_length(game.rules, len(side_names(parted(sides))))
        if not game.usual_deck:
            return start(*sides, *length)

        def with_deck(deck: str) -> None:
            start(*sides, *length, *(("--deck", typed.path(deck)) if deck else ()))

        terminal.say("Which cards? Enter for ours; none for the boxed game's; or drag your deck in.")
        return _until_right("Deck", with_deck, terminal.Offers(paths=True))

    _until_right(f"{capital(side)}s", with_sides)


def _until_right(prompt: str, read: Callable[[str], T], offers: terminal.Offers | None = None) -> T:
    while (text := terminal.ask(prompt, offers)).lower() not in ("q", "quit"):
        with _showing_errors():
            return read(text)
    raise EOFError


def _ask_game() -> str:
    known = {name: (game_named(name).rules.title, name, str(n)) for n, name in enumerate(REGISTRY, 1)}
    terminal.say(f"Which game? Enter for {known[DEFAULT][0]}.")
    for title, _, place in known.values():
        terminal.say(f"  {place}  {title}")
    return _until_right("Game", lambda text: find(text, known, "game") if text else DEFAULT)


def _ask_length(rules: Ruleset[Any], sides: int) -> list[str]:
    """Ask for the season's length, and return it as options of `ledger new`."""
    usual, long = rules.length(sides), rules.length(sides, "long")

    def read(text: str) -> list[str]:
        if not (counted := re.fullmatch(r"(?i)(first to *)?(\d{1,4}) *(weeks?|wins?)?", text)):
            presets = {name: (name,) for name in ("standard", "short", "long")}
            return ["--season", find(text, presets, "length")] if text else []
        wins = (
            counted[1] or (counted[3] or "").lower().startswith("wi") or (usual.first_to and not counted[3])
        )
        many = int(counted[2])
        rules.length(sides, None, *((None, many) if wins else (many, None)))
        return ["--first-to" if wins else "--weeks", str(many)]

    other = "a number of wins; or as in 6 weeks" if usual.first_to else "or a number of weeks"
    terminal.say(f"How long a season? Enter for {usual}; long for {long}; {other}.")
    return _until_right("Length", read)


@contextlib.contextmanager
def _editing() -> Iterator[None]:
    if terminal.attended():
        from huddle.commands.ledger.line_editor import LineEditor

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
                _start_ledger(session)
            terminal.say(_ALWAYS)
            _Prompt(session).run()
    except (KeyboardInterrupt, EOFError):
        terminal.say()
    if not session.path.exists():
        raise HuddleError("No ledger was started.")
    terminal.suggest("Everything is saved. To go on:", session.hint("play"))
