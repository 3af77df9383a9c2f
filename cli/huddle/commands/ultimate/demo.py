"""Huck + Monster's part of the demo."""

from huddle.commands.demo import Demo
from huddle.files.shipped import CARDS

DEMO = Demo(CARDS / "huck" / "sample-league.yaml")
