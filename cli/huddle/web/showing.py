"""From a request to what was sent, and from a page and an outcome to HTML."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from flask import abort, current_app, g, request

from huddle.app.night import NeedsChoice, Stale
from huddle.app.screen.room import NeedsForce, NotYours, Outcome, Saved, Sent
from huddle.errors import HuddleError
from huddle.web.guards import viewer
from huddle.words import capital

_MOST_CHOICES = 8  # that one entry can leave open


class Notice(NamedTuple):
    """What a screen says about the form that it sent."""

    status: int
    tone: str  # saved, warned, asked or refused
    lines: list[str]
    again: list[tuple[str, str, str]] = []  # noqa: RUF012  # buttons that resend it: label, name and value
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


def notice_of(send: Callable[[Sent], Outcome]) -> Notice:
    try:
        outcome = send(sent())
    except HuddleError as error:
        return Notice(403 if isinstance(error, NotYours) else 422, "refused", str(error).splitlines())
    match outcome:
        case Saved(lines, warnings, moves_on):
            warned = [f"{capital(found.kind)}: {found.text}" for found in warnings]
            return Notice(200, "warned" if warned else "saved", [*warned, *lines], moves_on=moves_on)
        case NeedsChoice(problem):
            again = [(label, "_chosen", json.dumps(choice)) for choice, label in problem.choices.items()]
            return Notice(422, "asked", [problem.text], again)
        case NeedsForce(text):
            anyway = [("The table allowed it: record it anyway", "_force", "1")]
            return Notice(422, "refused", [text], anyway if viewer().commissioner else [])
        case Stale(text):
            return Notice(409, "refused", [text])
