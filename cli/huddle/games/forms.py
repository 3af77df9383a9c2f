"""Forms: what can be recorded, by whom, and what the answers mean. The page and the prompt share them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from huddle.errors import HuddleError, Question, Remedy
from huddle.games.actions import Action, ActionContext
from huddle.league.entries import Entry
from huddle.league.season import Season
from huddle.league.stage import DRAFT, Stage

Answers = Mapping[str, str]  # by field; several values are a line each
Values = Mapping[str, Sequence[str]]  # answers as they were sent, before any check

CLOSED = ("one", "many", "list")  # the kinds of field that take nothing but their options
WHOLE_STEP = "step"  # as a form's `skip`: an empty answer goes on to the next step
SURE = "sure"  # the answer to a question that `confirm` asked

_Kind = Literal["text", "lines", "number", "search", "one", "many", "list", "tap", "fixed", "hidden"]


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""
    color: str = ""


class Field(NamedTuple):
    """One thing that a form asks for.

    `search` suggests its options as one types, and a `tap` on one sends the form. Two kinds are not shown:
    a `fixed` field always has its value, and a `hidden` one takes what the remedies of an error add.
    """

    name: str
    label: str
    kind: _Kind = "text"
    options: Sequence[Option] = ()
    value: str = ""
    optional: bool = False
    hint: str = ""

    @property
    def is_rule(self) -> bool:
        """Whether it sets a house rule. The page folds all of those away under one heading."""
        return self.name.startswith("rule.")

    def read(self, sent: Sequence[str]) -> str:
        given = [self.value] if self.kind == "fixed" else [text.strip() for text in sent if text.strip()]
        if not (given or self.optional):
            raise HuddleError(f"“{self.label}” is still empty.")
        if self.kind in CLOSED and not set(given) <= {option.value for option in self.options}:
            raise HuddleError(f"That is not among the choices for “{self.label}” now.")
        return "\n".join(given if self.kind in ("many", "hidden") else given[-1:])


class FormResult(NamedTuple):
    """The reply to a form. One that records nothing in the ledger gives this in place of an action."""

    lines: Sequence[str] = ()
    warnings: Sequence[str] = ()
    leads_to: str = ""  # the page that the browser goes to, since another league or link is in use now


class AddNote(NamedTuple):
    """Note something that is no entry of the ledger, such as the step, or one roll of a score."""

    key: str
    value: Any  # plain JSON; None strikes the note out
    said: str = ""  # its description, for the reply; undo skips a note that has none
    quiet: bool = False  # leave it out of the reply, because the screen shows it anyway
    seat: int | None = None  # who is told if it is undone


class Enter(Action, frozen=True):
    """An action that records a ready-made entry."""

    entry: Entry

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        return [self.entry.as_typed()]


Outcome = Action | AddNote | FormResult
Act = Callable[[Answers], Outcome | list[Outcome]]


class Form(NamedTuple):
    """Something that can be entered: its fields, who may send it, and `act`, which says what answers mean."""

    id: str  # `kind:…`. Once it is no longer offered, an answer to it is refused
    button: str
    act: Act
    fields: Sequence[Field] = ()
    title: str = ""  # if given, the page shows only this until it is tapped
    hint: str = ""
    owners: Sequence[int] = ()  # the seats that may send it, beside the commissioner
    week: Stage = DRAFT
    prompt: str = ""  # the question in the terminal; a form without one is not asked there
    skip: str = ""  # Enter at the prompt skips all forms with this same value; if empty, Enter does nothing
    correcting: int | None = None  # the entry that it replaces
    late: bool = False  # it adds something that was left out earlier

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    @property
    def seat(self) -> int | None:
        """Its owner, if it has exactly one."""
        return self.owners[0] if len(self.owners) == 1 else None

    @property
    def subject(self) -> str:
        """What to call an answer to it that is not saved yet."""
        shown = [field.label for field in self.fields if field.kind not in ("fixed", "hidden")]
        return shown[0] if len(shown) == 1 else self.title or self.prompt or self.button

    @property
    def has_pad(self) -> bool:
        return any(field.kind == "tap" for field in self.fields)

    def outcomes(self, sent: Values) -> list[Outcome]:
        answers = {field.name: field.read(sent.get(field.name, ())) for field in self.fields}
        done = self.act(answers | {SURE: "yes"} if SURE in sent else answers)
        return done if isinstance(done, list) else [done]

    def filled(self, **values: object) -> "Form":
        """The form with these answers filled in. One that is no longer among a field's options is added."""
        fields = []
        for field in self.fields:
            value, known = str(values.get(field.name, field.value)), [each.value for each in field.options]
            gone = [line for line in value.splitlines() if line not in known and field.kind in CLOSED]
            fields.append(field._replace(value=value, options=[*field.options, *plain_options(gone)]))
        return self._replace(fields=fields)


class Viewer(NamedTuple):
    """The commissioner, the holder of a seat, or else a watcher."""

    commissioner: bool = False
    seat: int | None = None

    def may(self, form: Form) -> bool:
        return self.commissioner or self.seat in form.owners


COMMISSIONER, WATCHER = Viewer(commissioner=True), Viewer()


def button(form_id: str, label: str, outcome: Outcome | list[Outcome], **more: Any) -> Form:
    """A form with nothing to fill in."""
    return Form(form_id, label, lambda _: outcome, **more)


def folded(form_id: str, title: str, act: Act, *fields: Field, **more: Any) -> Form:
    """A form that the page shows only as its title, until that is tapped."""
    return Form(form_id, "Record", act, fields, title, **more)


def confirm(answers: Answers, doubt: str, yes: str) -> None:
    """Raise the doubt as a question, unless it has been answered with `yes` already."""
    if SURE not in answers:
        raise Question(doubt, Remedy(yes, ((SURE, ""),)))


def plain_options(values: Iterable[object]) -> list[Option]:
    return [Option(str(value), str(value)) for value in values]


def side_field(season: Season, label: str, seats: Sequence[int], name: str = "seat") -> Field:
    """A field that chooses one of these seats. With only one seat, it is filled in and not shown."""
    if len(seats) == 1:
        return Field(name, label, "fixed", value=str(seats[0]))
    return Field(name, label, "one", [Option(str(seat), season.names[seat]) for seat in seats])
