"""How Huddle is shown."""

from huddle.games.huddle import forms
from huddle.web.pages.huddle import cards, dice, reasons, steps
from huddle.web.request import GameLooks

LOOKS = GameLooks(
    step=steps.panels,
    game=dice.game_panels,
    change=dice.change,
    reasons=reasons.reasons,
    correction=forms.correction,
    tool_name="Odds",
    tool=reasons.odds_panels,
    late_entries=forms.late_entries,
    side=cards.side_panels,
    rosters=cards.rosters_panels,
)
