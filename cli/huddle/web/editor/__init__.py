"""The deck editor's pages. They are built in decks/, which is loaded only when one is asked for."""

from huddle.web.editor import actions, pages
from huddle.web.editor.common import decks

__all__ = ["actions", "decks", "pages"]
