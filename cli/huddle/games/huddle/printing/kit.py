"""Huddle's printed matter, and its demo. A piece's drawing code is imported only when it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from huddle.files.paths import CARDS, file_stem
from huddle.games.huddle.deck.cards import MANAGERS, NO_DECK, Deck, Player, Team
from huddle.games.huddle.deck.load import DeckSource, load_deck
from huddle.games.huddle.rules.houserules import FEWEST_FOR_PAIRS, HuddleRules
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import (
    CARD_STOCK,
    PLAIN_PAPER,
    Demo,
    Extra,
    Job,
    Kit,
    Piece,
    Pile,
    Printout,
    about_how_long,
)
from huddle.league.entries import Result, Rolloff, Weekly
from huddle.league.ledger import Ledger
from huddle.league.stage import Stage
from huddle.render.cards.card import CardSet
from huddle.render.paper.style import GOLD, INK, SOFT, Style
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import FALLBACK
from huddle.words import count, listed, shortened

if TYPE_CHECKING:
    from huddle.games.huddle.printing.plan import SeasonPlan
    from huddle.reports.view import Held

_DICE_EACH = 6
_DRAFT_MINUTES, _WEEK_MINUTES = 20, 10  # estimates, for the cover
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


def _cards(job: Job[DeckSource], layout: str, face: str) -> CardSet:
    from huddle.games.huddle.printing.cards import card_set

    return card_set(job.source, layout, job.font, face)


def _plan(job: Job[DeckSource]) -> "SeasonPlan":
    from huddle.games.huddle.printing.plan import SeasonPlan

    return SeasonPlan.of(job)


def _drawn_by(module: str, function: str) -> Callable[[Job[DeckSource]], Document]:
    """A function of a module in this package, which is imported when the function is called."""
    return lambda job: getattr(import_module(f"{__package__}.{module}"), function)(job)


def _starter_cards(job: Job[DeckSource]) -> dict[str, int]:
    deck = _plan(job).starter(job.source.deck)
    return {card.id: card.copies for card in deck.players} | {card.id: card.copies for card in deck.news}


def draw_week(job: Job[DeckSource], week: Stage | None) -> Printout:
    from huddle.games.huddle.printing.week import render_week, week_sheets

    assert isinstance(job.season, HuddleSeason)
    sheets = week_sheets(job.season, week)
    played = all(matchup.result for matchup in sheets.matchups)
    name = file_stem(sheets.title.lower().removeprefix("the "))
    return Printout(name, *render_week(sheets, job.style), sheets.title, played)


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


def _facts(job: Job[DeckSource]) -> list[tuple[str, str]]:
    plan = _plan(job)
    weeks = job.length.weeks + (len(plan.timetable.bracket.weeks) if plan.always_final else 0)
    if job.length.first_to:  # half way between the shortest season and the longest
        weeks = (job.length.first_to + len(job.schedule)) // 2
    return [
        ("People", f"1 to {len(job.playing)}"),
        ("Age", "10 and up"),
        ("Playing time", about_how_long(_DRAFT_MINUTES + _WEEK_MINUTES * weeks)),
    ]


def _bring(job: Job[DeckSource]) -> list[str]:
    lids = count(job.most_matchups, "box lid or tray", "box lids or trays")
    colours = "three" if _plan(job).in_a_box == 3 else "two"
    return [
        f"{_DICE_EACH * len(job.playing)} six-sided dice, in {colours} colours",
        "A one-minute timer; a phone will do",
        f"{lids} to roll in",
        f"{len(job.playing)} pencils and an eraser",
        "Scissors or a paper cutter" + ("" if job.starter else ", tape and glue"),
    ]


def _worries(job: Job[DeckSource]) -> list[str]:
    from huddle.games.huddle.deck.checks import too_few_players

    deck, flex = job.source.deck, HuddleRules.of(job.rules).flex
    return [worry.text for worry in too_few_players(deck, len(job.playing), flex)] if deck.players else []


def _notes(job: Job[DeckSource]) -> list[str]:
    from huddle.games.huddle.deck.checks import news_piles

    plan, deck, notes = _plan(job), job.source.deck, []
    if job.starter:
        deck = plan.starter(deck)
        notes.append(
            f"This is a whole game{_teams(deck)}. Robots play the empty seats, and plain paper will do "
            "for all of it. For the other cards and the boards, choose “The rest” on Huddle Kit's Print "
            f"page, for {count(len(job.playing), 'manager')} and the same season."
        )
    if job.rest:
        teams = _teams(plan.starter(deck))
        notes.append(f"This adds to a starter kit{teams}. Shuffle the new cards in before a draft.")
    if plan.beyond_rulebook:
        notes.append(f"The rulebook stops at {MANAGERS[-1]} managers; a larger league follows our rulings.")
        notes += [*_worries(job), plan.reshuffling(*news_piles(deck))]
    return notes


def _teams(starter: Deck) -> str:
    """Both covers name a starter kit's teams, so that one can see that the two belong together."""
    codes = shortened(listed(team.code for team in starter.teams), 120)
    return f" with the teams {codes}" if codes else ""


def _never(job: Job[DeckSource]) -> bool:
    return False


_PIECES: tuple[Piece[DeckSource], ...] = (
    Piece(
        "boards",
        "Manager boards",
        PLAIN_PAPER,
        "Tape each manager's pages side by side.",
        _drawn_by("boards", "render_boards"),
        in_starter=_never,
    ),
    Piece(
        "tokens",
        "Tokens",
        CARD_STOCK,
        "Cut into squares, with any markers.",
        _drawn_by("tokens", "render_tokens"),
        cutting=12,
    ),
    Piece(
        "markers",
        "Markers",
        CARD_STOCK,
        "Cut into squares, to lay on cards.",
        _drawn_by("tokens", "render_markers"),
        cutting=5,
        in_starter=_never,
    ),
    Piece(
        "labels",
        "Pile labels",
        CARD_STOCK,
        "Cut out and fold, to stand behind the piles.",
        _drawn_by("boards", "render_labels"),
        cutting=5,
        in_starter=_never,
    ),
    Piece(
        "auction",
        "Auction mat",
        PLAIN_PAPER,
        "Lay it in the middle of the table.",
        _drawn_by("boards", "render_auction"),
    ),
    Piece(
        "robot",
        "Robot manager",
        PLAIN_PAPER,
        "Fold in half. It plays any empty seat.",
        _drawn_by("robot", "render_robot"),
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
        in_starter=lambda job: len(job.names) >= FEWEST_FOR_PAIRS,
    ),
    Piece(
        "aids",
        "Table aids",
        PLAIN_PAPER,
        "Pass them round, or print a set for each end.",
        _drawn_by("texts", "render_aids"),
        in_starter=lambda job: len(job.names) > 2,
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
        in_starter=_never,
    ),
)

KIT: Kit[DeckSource] = Kit(
    game=HUDDLE,
    usual_sides=MANAGERS[-1],
    load=_load,
    style=_style,
    summary=lambda job: _plan(job).summary,
    cards=_cards,
    faces=("player", "news"),
    piles=(Pile("players", "player card", "player"), Pile("news", "News card", "news")),
    pieces=_PIECES,
    starter_cards=_starter_cards,
    facts=_facts,
    bring=_bring,
    holders=("box", "tray"),
    worries=_worries,
    notes=_notes,
    week=draw_week,
    portraits=_portraits,
)


def _weekly_sheets(ledger: Ledger[HuddleSeason], job: Job[Any]) -> Printout:
    """The sample week's sheets, as they were after that week's moves and before its dice."""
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
