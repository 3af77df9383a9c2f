"""From a request to what was sent, and from a page and its notice to HTML."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from flask import abort, current_app, g, request

from huddle.app.live import CHOSEN, NotYours, Saved, Sent, Stale
from huddle.errors import HuddleError, Question, Remedy
from huddle.web.blocks import Button

_MOST_CHOICES = 8  # that one entry can leave open
_LONGEST_WAIT = 24 * 60 * 60  # seconds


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
    blank: dict[str, Any] = {
        "tabs": (),
        "brand": "Game night",
        "under": "",
        "undo": None,
        "notice": None,
        "step": "",
        "taken_back": {},
    }
    text: str = current_app.extensions["templates"].get_template(template).render(usual | blank | values)
    return text


def _sent() -> Sent:
    form = request.form
    try:
        chosen = [json.loads(text[:200]) for text in form.getlist(CHOSEN)]
        seen = int(form["_seen"]) if "_seen" in form else None
        waited = min(max(int(form.get("_waited", 0)), 0), _LONGEST_WAIT)
    except ValueError:
        abort(400)
    if len(chosen) > _MOST_CHOICES or not all(isinstance(choice, str | int) for choice in chosen):
        abort(400)
    values = {**form.to_dict(flat=False), CHOSEN: list(map(json.dumps, chosen))}
    token = form.get("_token", "")[:100]
    return Sent(form.get("_form", ""), values, seen, form.get("_season", ""), token, waited)


def _resending(remedy: Remedy) -> Button:
    """A button that sends the form again, with the remedy's arguments."""
    added = [(name, value or "yes") for name, value in remedy.arguments]
    return Button(remedy.label, [*request.form.items(multi=True), *added], request.full_path)


def notice_of(send: Callable[[Sent], Saved], jobs: Callable[[HuddleError], list[Button]]) -> Notice:
    try:
        saved = send(_sent())
    except HuddleError as error:
        buttons = [_resending(remedy) for remedy in error.remedies if not remedy.job]
        tone = "asked" if isinstance(error, Question) else "refused"
        status = {NotYours: 403, Stale: 409}.get(type(error), 422)
        return Notice(status, tone, str(error).splitlines(), [*buttons, *jobs(error)])
    tone = "warned" if saved.warnings else "saved"
    return Notice(200, tone, [*saved.warnings, *saved.lines], moves_on=saved.moves_on)
