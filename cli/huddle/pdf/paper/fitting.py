"""Sentences of any length, in a box of one size."""

from huddle.pdf.paper.box import Box
from huddle.pdf.paper.pen import Pen
from huddle.pdf.paper.style import Type
from huddle.pdf.text import DoesNotFit, VAlign
from huddle.words import shortened


def sentences(pen: Pen, box: Box, words: str, type: Type, valign: VAlign = "top") -> None:
    """As `Pen.text`, but what cannot be shrunk to fit is cut short, and ends in dots."""
    try:
        pen.text(box, words, type, valign=valign)
    except DoesNotFit:
        sentences(pen, box, shortened(words, len(words) * 9 // 10), type, valign)
