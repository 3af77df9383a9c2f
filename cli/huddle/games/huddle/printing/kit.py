"""Huddle's printed matter. Each piece imports its drawing code only when it is asked for."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from huddle.files.safe import file_stem
from huddle.games.huddle.deck.cards import MANAGERS, Deck
from huddle.games.huddle.deck.files import DeckSource, load_deck
from huddle.games.huddle.rules.houserules import HuddleRules, planned_schedule, season_length
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.kit import CARD_STOCK, PLAIN_PAPER, Job, Kit, Piece, Pile, Printout
from huddle.league.stage import Stage
from huddle.render.cards.card import Card, CardSet
from huddle.render.paper.style import GOLD, INK, Style
from huddle.render.pdf.document import Document
from huddle.render.pdf.fonts import FALLBACK
from huddle.words import count

if TYPE_CHECKING:
    from huddle.games.huddle.printing.plan import SeasonPlan

_FULL_TABLE = MANAGERS[-1]
_DICE_EACH = 6
_FIELD_BOXES = 4  # in the boxed game
_NO_DECK = Path("none")  # for owners of the boxed game, who have their cards


def _load(job: Job[DeckSource]) -> DeckSource:
    """The deck that was named; else the ledger's copy, with its folder if that is still there."""
    if job.deck_path == _NO_DECK and not _NO_DECK.exists():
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

    return SeasonPlan(job.names, job.length, job.schedule, HuddleRules.of(job.rules), job.season)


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


def _scoresheets(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.scoresheets import render_scoresheets

    return render_scoresheets(_plan(job), list(job.playing), job.style)


def _schedule(job: Job[DeckSource]) -> Document:
    from huddle.render.paper.schedule import Schedule, render_schedule

    plan = _plan(job)
    table, note = plan.timetable, plan.how_it_ends()
    schedule = Schedule(
        job.names,
        HUDDLE.side,
        plan.summary,
        plan.panels(),
        note,
        table.bracket(),
        table.champion,
        table.changes(),
    )
    return render_schedule(schedule, job.style)


def _boards(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.boards import render_boards

    spares = () if job.starter else ("",) * (_FULL_TABLE - len(job.playing))
    return render_boards(
        (*job.playing.values(), *spares), job.source.deck, HuddleRules.of(job.rules), job.size, job.style
    )


def _tokens(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.plan import SeasonPlan
    from huddle.games.huddle.printing.tokens import render_tokens

    plan = _plan(job)
    longest = season_length(_FULL_TABLE, "long")
    full = SeasonPlan(("",) * _FULL_TABLE, longest, planned_schedule(_FULL_TABLE, longest.weeks), plan.rules)
    return render_tokens(plan if job.starter else max(plan, full, key=SeasonPlan.most_tokens), job.style)


def _most_matchups(job: Job[DeckSource]) -> int:
    return max(1, *map(len, job.schedule))


def _fieldbox(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.fieldbox import render_field_boxes

    matchups = _most_matchups(job)
    return render_field_boxes(matchups if job.starter else max(matchups, _FIELD_BOXES), job.style)


def _labels(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.labels import render_labels

    return render_labels(job.style)


def _aids(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.texts import render_aids

    return render_aids(_plan(job), job.source, job.style)


def _rulebook(job: Job[DeckSource]) -> Document:
    from huddle.games.huddle.printing.texts import render_rulebook

    return render_rulebook(_plan(job), job.source, job.style)


def draw_week(job: Job[DeckSource], week: Stage | None) -> Printout:
    from huddle.games.huddle.printing.week import render_week
    from huddle.games.huddle.reports.matchups import week_sheets

    assert isinstance(job.season, HuddleSeason)
    sheets = week_sheets(job.season, week)
    played = all(matchup.result for matchup in sheets.matchups)
    return Printout(_stem(sheets.title), *render_week(sheets, job.style), sheets.title, played)


def draw_recap(job: Job[DeckSource], week: Stage | None, png: bool) -> Printout:
    from huddle.games.huddle.reports.recap import recap

    assert isinstance(job.season, HuddleSeason)
    return job.recap_page(recap(job.season, week), png)


def _stem(week: str) -> str:
    return file_stem(week.lower().removeprefix("the "))


def _bring(job: Job[DeckSource]) -> list[str]:
    lids = count(_most_matchups(job), "box lid or Field Box", "box lids or Field Boxes")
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
    ours = f"The rulebook stops at {_FULL_TABLE} managers; a larger league follows our rulings."
    return [ours, *_worries(job), plan.reshuffling(*news_piles(job.source.deck))]


KIT: Kit[DeckSource] = Kit(
    game=HUDDLE,
    usual_sides=_FULL_TABLE,
    schedule=planned_schedule,
    load=_load,
    style=_style,
    summary=lambda job: _plan(job).summary,
    cards=_cards,
    faces=("player", "news"),
    piles=(Pile("players", "player card", "player"), Pile("news", "News card", "news", _news_needed)),
    pieces=(
        Piece("boards", "Manager boards", PLAIN_PAPER, "Tape each manager's pages side by side.", _boards),
        Piece("tokens", "Tokens", CARD_STOCK, "Cut into squares, or use poker chips.", _tokens),
        Piece("labels", "Pile labels", CARD_STOCK, "Cut out and fold, to stand behind the piles.", _labels),
        Piece("scoresheets", "Score sheets", PLAIN_PAPER, "Give each manager their own.", _scoresheets),
        Piece("schedule", "Schedule", PLAIN_PAPER, "The commissioner keeps it.", _schedule),
        Piece("aids", "Table aids", PLAIN_PAPER, "Pass them round, or print a set for each end.", _aids),
        Piece("rulebook", "Rulebook", PLAIN_PAPER, "One person reads it before the night.", _rulebook),
        Piece(
            "fieldbox",
            "Field Boxes",
            CARD_STOCK,
            "Optional. Cut, fold, glue, and roll in them.",
            _fieldbox,
            optional=True,
        ),
    ),
    bring=_bring,
    holders=("box", "tray"),
    worries=_worries,
    notes=_notes,
    week=draw_week,
    recap=draw_recap,
)
