"""A finished PDF, and the measures of paper."""

from typing import NamedTuple

PAPERS = {"letter": (612, 792), "a4": (595, 842)}
INCH = 72
MM = INCH / 25.4


class Document(NamedTuple):
    data: bytes
    pages: int
