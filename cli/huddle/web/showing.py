"""From a request to what was sent, and from a page and an outcome to HTML."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from flask import abort, current_app, g, request

from huddle.app.live import NeedsForce, NotYours, Outcome, Saved, Sent
from huddle.app.night import NeedsChoice, Stale
from huddle.errors import HuddleError, Question
from huddle.web.guards import viewer
from huddle.words import capital

_MOST_CHOICES = 8  # that one entry can leave open


class Button(NamedTuple):
    """A way on from a notice: it sends these values, to this page unless an address is given."""

    label: str
    values: Sequence[tuple[str, str]]
    address: str = ""


class Notice(NamedTuple):
    """What a screen says about the form that it sent."""

    status: int
    tone: str  # saved, warned, asked or refused
    lines: list[str]
    again: Sequence[Button] = ()
    moves_on: bool = False


def render(template: str, **values: Any) -> str:
    """A template with what base.html needs. Pass `title`, and for the menu `tabs`."""
    usual = {"viewer": g.get("viewer"), "version": g.get("version", ""), "request": request}
    blank = {"tabs": (), "brand": "Game night", "under": "", "undo": None, "notice": None}
    text: str = current_app.extensions["templates"].get_template(template).render(usual | blank | values)
    return text


def sent() -> Sent:
    form = request.form
    try:
        chosen = [json.loads(text[:200]) for text in form.getlist("_chosen")[:_MOST_CHOICES]]
        seen = int(form["_seen"]) if "_seen" in form else None
    except ValueError:
        abort(400)
    if not all(isinstance(choice, str | int) for choice in chosen):
        abort(400)
    return Sent(form.get("_form", ""), form.to_dict(flat=False), seen, "_force" in form, chosen)


def _resending(label: str, *more: tuple[str, str]) -> Button:
    return Button(label, [*request.form.items(multi=True), *((name, value or "yes") for name, value in more)])


def notice_of(send: Callable[[Sent], Outcome], jobs: Callable[[HuddleError], list[Button]]) -> Notice:
    try:
        outcome = send(sent())
    except HuddleError as error:
        buttons = [_resending(each.label, *each.arguments) for each in error.remedies if not each.job]
        tone = "asked" if isinstance(error, Question) else "refused"
        status = 403 if isinstance(error, NotYours) else 422
        return Notice(status, tone, str(error).splitlines(), [*buttons, *jobs(error)])
    match outcome:
        case Saved(lines, warnings, moves_on):
            warned = [f"{capital(found.kind)}: {found.text}" for found in warnings]
            return Notice(200, "warned" if warned else "saved", [*warned, *lines], moves_on=moves_on)
        case NeedsChoice(problem):
            again = [
                _resending(label, ("_chosen", json.dumps(choice)))
                for choice, label in problem.choices.items()
            ]
            return Notice(422, "asked", [problem.text], again)
        case NeedsForce(text):
            anyway = [_resending("The table allowed it: record it anyway", ("_force", "1"))]
            return Notice(422, "refused", [text], anyway if viewer().commissioner else [])
        case Stale(text):
            return Notice(409, "refused", [text])
