"""What the editor's views share: the blueprint, the shelf of decks, and the shape of an answer."""

import functools
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from flask import Blueprint, current_app, jsonify, request
from flask.typing import ResponseReturnValue

from huddle.errors import HuddleError
from huddle.render.html import without_options
from huddle.web.guards import KEYED, commissioner_only, folder

if TYPE_CHECKING:
    from huddle.decks.folder import DeckFolder

decks = Blueprint("decks", __name__, url_prefix=f"{KEYED}/deck")
decks.before_request(commissioner_only)

_FIRST_USE = threading.Lock()


def shelf() -> "DeckFolder":
    with _FIRST_USE:
        if "shelf" not in current_app.extensions:
            from huddle.decks.folder import DeckFolder

            current_app.extensions["shelf"] = DeckFolder(folder().directory, folder().deck)
    made: DeckFolder = current_app.extensions["shelf"]
    return made


def action(rule: str) -> Callable[[Callable[..., Any]], Any]:
    """A POST that is answered in JSON: `key` or `go` for what to show, `text` to say, or a `fault`."""

    def register(view: Callable[..., Any]) -> Any:
        @functools.wraps(view)
        def answer(**values: Any) -> ResponseReturnValue:
            try:
                result = view(**values)
            except HuddleError as error:
                return jsonify(fault=without_options(str(error)), field=getattr(error, "field", "")), 422
            return result._asdict() if hasattr(result, "_asdict") else result  # type: ignore[no-any-return]

        return decks.post(rule)(answer)

    return register


def upload(most: int) -> tuple[bytes, str]:
    """The body of the request, and the name that it had on the user's disk."""
    name = request.args.get("name", "")[-200:]
    if (request.content_length or 0) > most:
        raise HuddleError(f"{name} is over the limit of {most // 2**20} MiB.")
    request.max_content_length = most
    return request.get_data(), name
