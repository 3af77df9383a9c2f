"""The deck editor's pages and the Print page. What they need of decks/ is loaded when one is asked for."""

from huddle.web.editor import printing
from huddle.web.editor.editing import deck_folder, decks

__all__ = ["deck_folder", "decks", "printing"]
