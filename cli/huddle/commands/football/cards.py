"""Huddle's cards, for the commands that print cards and make images of them."""

from huddle.commands.printing.job import Job
from huddle.files.deck import DeckSource
from huddle.pdf.cards.card import CardSet
from huddle.pdf.football import cards


def card_set(job: Job[DeckSource], layout: str) -> CardSet:
    return cards.card_set(job.source, layout, job.font)
