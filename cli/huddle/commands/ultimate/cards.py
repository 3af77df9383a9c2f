"""The cards of Huck + Monster, for the commands that print cards and make images of them."""

from huddle.commands.printing.job import Job
from huddle.files.ultimate import GearSource
from huddle.pdf.cards.card import CardSet
from huddle.pdf.ultimate import cards
from huddle.ultimate.rules import Rules


def card_set(job: Job[GearSource], layout: str) -> CardSet:
    return cards.card_set(job.source, Rules.of(job.rules), job.style.fonts, layout)
