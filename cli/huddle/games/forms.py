"""Forms: what can be recorded, by whom, and what the answers mean. Page and prompt share them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from huddle.errors import HuddleError, Question, Remedy
from huddle.games.actions import Action, ActionContext
from huddle.league.entries import Entry
from huddle.league.season import Season
from huddle.league.stage import DRAFT, Stage

Answers = Mapping[str, str]  # by field; several values are a line each

CLOSED = ("one", "many", "list")  # the kinds of field that take nothing but their options
WHOLE_STEP = "step"  # as a form's `skip`: an empty answer goes on to the next step


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""
    color: str = ""


class Field(NamedTuple):
    """One thing that a form asks for.

    `search` suggests its options as one types. A `tap` on one of its options sends the form. A `hidden`
    field is not shown: it holds the answers that the remedies of an error have added, a line each.
    """

    name: str
    label: str
    kind: Literal["text", "lines", "number", "search", "one", "many", "list", "tap", "hidden"] = "text"
    options: Sequence[Option] = ()
    value: str = ""
    optional: bool = False
    hint: str = ""

    def read(self, sent: Sequence[str]) -> str:
        given = [text.strip() for text in sent if text.strip()]
        if not given and not (self.optional or self.kind == "hidden"):
            raise HuddleError(f"“{self.label}” is still empty.")
        if self.kind in CLOSED and not set(given) <= {option.value for option in self.options}:
            raise HuddleError(f"That is not among the choices for “{self.label}” now.")
        return "\n".join(given if self.kind in ("many", "hidden") else given[-1:])


SURE = Field("sure", "", "hidden")  # among the fields of a form that calls `confirm`


def confirm(answers: Answers, doubt: str, yes: str) -> None:
    """Raise the doubt as a question, unless it has been answered with `yes` already."""
    if not answers.get(SURE.name):
        raise Question(doubt, Remedy(yes, ((SURE.name, ""),)))


class FormResult(NamedTuple):
    """The result of a form that records nothing in this ledger."""

    said: str
    moves_on: bool = False  # the page that it was sent from is now another league's, so Tonight is shown


class Enter(Action, frozen=True):
    """Record an entry that a form gives whole."""

    entry: Entry

    def entries(self, at: ActionContext[Any]) -> Sequence[Entry]:
        return [self.entry.as_typed()]


class AddNote(Action, frozen=True):
    """Note something that is no entry of the ledger, such as the step, or one roll of a score."""

    key: str
    value: Any  # plain JSON; None strikes the note out
    said: str = ""  # what it is, for a reply; without it, undo passes over the note
    quiet: bool = False  # the screen shows it, so no reply says it
    seat: int | None = None  # who is told if it is undone


Outcome = Action | FormResult
Act = Callable[[Answers], Outcome | Sequence[Outcome]]


class Form(msgspec.Struct, frozen=True, kw_only=True):
    id: str  # `kind:…`. Once it is no longer offered, an answer to it is refused
    button: str
    act: Act
    title: str = ""
    fields: Sequence[Field] = ()
    owners: Sequence[int] = ()  # the seats that may send it, beside the commissioner
    look: Literal["main", "plain", "grave", "inline", "big"] = "main"
    folded: bool = False  # shown as its title, until that is opened
    hint: str = ""
    correcting: int | None = None  # the entry that it replaces
    late: bool = False  # it tells of the past
    counted: bool = False  # its id counts its answers, so one that is like an earlier one is no repeat
    week: Stage = DRAFT
    prompt: str = ""  # how the prompt asks for it; without one, it does not
    skip: str = ""  # an empty answer passes over all the forms that share this; without one, none is taken

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    @property
    def seat(self) -> int | None:
        """Whose it is, if one seat's."""
        return self.owners[0] if len(self.owners) == 1 else None

    def outcomes(self, sent: Mapping[str, Sequence[str]]) -> list[Outcome]:
        done = self.act({field.name: field.read(sent.get(field.name, ())) for field in self.fields})
        return [done] if isinstance(done, Action | FormResult) else list(done)


class Viewer(NamedTuple):
    """The commissioner, the holder of a seat, or else a watcher."""

    commissioner: bool = False
    seat: int | None = None

    def may(self, form: Form) -> bool:
        return self.commissioner or self.seat in form.owners


COMMISSIONER, WATCHER = Viewer(commissioner=True), Viewer()


def button(form_id: str, label: str, outcome: Outcome | Sequence[Outcome], **more: Any) -> Form:
    """A form with nothing to fill in."""
    return Form(id=form_id, button=label, act=lambda _: outcome, **{"look": "plain", **more})


def fold(form_id: str, title: str, fields: Sequence[Field], act: Act, **more: Any) -> Form:
    """A form that is shown as its title, until that is opened."""
    return Form(id=form_id, title=title, fields=fields, act=act, folded=True, **{"button": "Record", **more})


def folded(form: Form, title: str, **more: Any) -> Form:
    return msgspec.structs.replace(form, title=title, folded=True, **more)


def plain_options(values: Iterable[object]) -> list[Option]:
    return [Option(str(value), str(value)) for value in values]


def side_field(
    season: Season, label: str, seats: Iterable[int], chosen: int | None = None, name: str = "seat"
) -> Field:
    options = [Option(str(seat), season.names[seat]) for seat in seats]
    return Field(name, label, "one", options, str(chosen or ""))
