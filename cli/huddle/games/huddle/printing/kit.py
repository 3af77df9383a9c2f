"""Huddle's printed matter, and its demo. A piece's drawing code is imported only when it is asked for."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from huddle.files.safe import file_stem
from huddle.files.shipped import CARDS
from huddle.games.huddle.deck.cards import MANAGERS, NO_DECK, Deck, Player, Team
from huddle.games.huddle.deck.files import DeckSource, load_deck
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Demo, Extra, Job, Kit, Piece, Pile, Printout
from huddle.league.entries import Result, Rolloff, Weekly
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage
from huddle.render.cards.card import Card, CardSet
from huddle.render.paper.style import GOLD, INK, SOFT, Style
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import FALLBACK
from huddle.words import count

if TYPE_CHECKING:
    from huddle.games.huddle.printing.plan import SeasonPlan
    from huddle.reports.stories import Held

_DICE_EACH = 6
_SAMPLE_WEEK = Stage(4)  # of the sample season


def _load(job: Job[DeckSource]) -> DeckSource:
    """The deck that was named; else the ledger's copy, with its folder if that is still there."""
    if job.deck_path == Path(NO_DECK) and not Path(NO_DECK).exists():
        return DeckSource(Deck())
    if kept := job.ledgers_deck:
        return DeckSource(msgspec.convert(kept[0], Deck), kept[1])
    return load_deck(job.deck_path)


def _style(job: Job[DeckSource]) -> Style:
    """Paper keeps our typefaces, for which its boxes are sized, but takes a deck's fallback font."""
    has_own = not job.font and (job.deck_path or job.season) and job.source.folder
    name = job.source.deck.fonts.get(FALLBACK) if has_own else None
    return job.styled(INK, GOLD, job.source.asset(name) if name else None)


def _cards(job: Job[DeckSource], layout: str) -> CardSet:
    from huddle.games.huddle.printing.cards import card_set

    return card_set(job.source, layout, job.font)


def _plan(job: Job[DeckSource]) -> "SeasonPlan":
    from huddle.games.huddle.printing.plan import SeasonPlan

    return SeasonPlan.of(job)


def _drawn_by(module: str, function: str) -> Callable[[Job[DeckSource]], Document]:
    """A function of a module in this package, which is imported when the function is called."""
    return lambda job: getattr(import_module(f"{__package__}.{module}"), function)(job)


def _news_needed(job: Job[DeckSource], cards: Sequence[Card]) -> list[Card]:
    """As many from each pile as the season can draw, taken evenly from all through it."""
    needed = []
    for is_team_news, most in zip((True, False), _plan(job).news_drawn(), strict=True):
        pile = [
            card for card in cards if bool(card.values["code"]) == is_team_news for _ in range(card.copies)
        ]
        taken = min(most, len(pile))
        copies = Counter(pile[number * len(pile) // taken].id for number in range(taken))
        needed += [card._replace(copies=copies[card.id]) for card in cards if card.id in copies]
    return needed


def draw_week(job: Job[DeckSource], week: Stage | None) -> Printout:
    from huddle.games.huddle.printing.week import render_week
    from huddle.games.huddle.reports.matchups import week_sheets

    assert isinstance(job.season, HuddleSeason)
    sheets = week_sheets(job.season, week)
    played = all(matchup.result for matchup in sheets.matchups)
    return Printout(_stem(sheets.title), *render_week(sheets, job.style), sheets.title, played)


def _portraits(job: Job[DeckSource], held: Sequence["Held"]) -> CardSet | None:
    """The cards as they read on the table. The ledger may know one that its deck lacks, or has otherwise."""
    from huddle.games.huddle.printing.cards import card_set

    if not held:
        return None
    source, players = job.source, []
    printed = {player.id: player for player in source.deck.players}
    for card in held:
        reads: dict[str, Any] = {
            "name": card.name,
            "team": card.team,
            "position": card.position,
            "stars": card.stars,
        }
        player = printed.get(card.id) or Player(id=card.id, **reads)
        has_photo = player.picture and source.folder and source.asset(player.picture).is_file()
        players.append(msgspec.structs.replace(player, picture=player.picture if has_photo else "", **reads))
    unknown = {card.team for card in held} - {team.code for team in source.deck.teams}
    teams = (
        *source.deck.teams,
        *(Team(code=code, name=code, color=SOFT, accent=GOLD) for code in sorted(unknown)),
    )
    deck = msgspec.structs.replace(source.deck, players=tuple(players), teams=teams, news=())
    return card_set(source._replace(deck=deck), font=job.font)


def _stem(week: str) -> str:
    return file_stem(week.lower().removeprefix("the "))


def _bring(job: Job[DeckSource]) -> list[str]:
    lids = count(job.most_matchups, "box lid or Field Box", "box lids or Field Boxes")
    return [
        f"{_DICE_EACH * len(job.playing)} six-sided dice, {_DICE_EACH} for each manager",
        "A one-minute timer; a phone will do",
        f"{lids} to roll in",
        f"{len(job.playing)} pencils and an eraser",
        "Scissors or a paper cutter, tape and glue",
    ]


def _worries(job: Job[DeckSource]) -> list[str]:
    from huddle.games.huddle.deck.checks import too_few_players

    deck, flex = job.source.deck, HuddleRules.of(job.rules).flex
    return [worry.text for worry in too_few_players(deck, len(job.playing), flex)] if deck.players else []


def _notes(job: Job[DeckSource]) -> list[str]:
    from huddle.games.huddle.deck.checks import news_piles

    if not (plan := _plan(job)).beyond_rulebook:
        return []
    ours = f"The rulebook stops at {MANAGERS[-1]} managers; a larger league follows our rulings."
    return [ours, *_worries(job), plan.reshuffling(*news_piles(job.source.deck))]


KIT: Kit[DeckSource] = Kit(
    game=HUDDLE,
    usual_sides=MANAGERS[-1],
    load=_load,
    style=_style,
    summary=lambda job: _plan(job).summary,
    cards=_cards,
    faces=("player", "news"),
    piles=(Pile("players", "player card", "player"), Pile("news", "News card", "news", _news_needed)),
    pieces=(
        Piece(
            "boards",
            "Manager boards",
            PLAIN_PAPER,
            "Tape each manager's pages side by side.",
            _drawn_by("boards", "render_boards"),
        ),
        Piece(
            "tokens",
            "Tokens",
            CARD_STOCK,
            "Cut into squares, or use poker chips.",
            _drawn_by("tokens", "render_tokens"),
        ),
        Piece(
            "labels",
            "Pile labels",
            CARD_STOCK,
            "Cut out and fold, to stand behind the piles.",
            _drawn_by("boards", "render_labels"),
        ),
        Piece(
            "scoresheets",
            "Score sheets",
            PLAIN_PAPER,
            "Give each manager their own.",
            _drawn_by("scoresheets", "render_scoresheets"),
        ),
        Piece(
            "schedule",
            "Schedule",
            PLAIN_PAPER,
            "The commissioner keeps it.",
            _drawn_by("plan", "render_schedule"),
        ),
        Piece(
            "aids",
            "Table aids",
            PLAIN_PAPER,
            "Pass them round, or print a set for each end.",
            _drawn_by("texts", "render_aids"),
        ),
        Piece(
            "rulebook",
            "Rulebook",
            PLAIN_PAPER,
            "One person reads it before the night.",
            _drawn_by("texts", "render_rulebook"),
        ),
        Piece(
            "fieldbox",
            "Field Boxes",
            CARD_STOCK,
            "Optional. Cut, fold, glue, and roll in them.",
            _drawn_by("fieldbox", "render_field_boxes"),
            optional=True,
        ),
    ),
    bring=_bring,
    holders=("box", "tray"),
    worries=_worries,
    notes=_notes,
    week=draw_week,
    portraits=_portraits,
)


def _weekly_sheets(ledger: Ledger[HuddleSeason], job: Job[Any]) -> Printout:
    """As the table would have printed them: after that week's moves, before its dice."""
    so_far = [
        entry
        for entry in ledger.in_force
        if not isinstance(entry, Weekly)
        or entry.week < _SAMPLE_WEEK
        or (entry.week == _SAMPLE_WEEK and not isinstance(entry, Result | Rolloff))
    ]
    return draw_week(replace(job, season=ledger.game.replay(ledger.setup, so_far)), _SAMPLE_WEEK)


DEMO = Demo(
    CARDS / "sample-season.yaml",
    (Extra("sample-week.pdf", f"The matchup sheets for week {_SAMPLE_WEEK}", _weekly_sheets),),
    recap_week=str(_SAMPLE_WEEK),
)
