"""A Huddle night, step by step: the draft, then News, waivers, free agency, stack dice, dice and ties."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from huddle.games.actions import Action, StrikeOut
from huddle.games.huddle import answers, rolling, rolls
from huddle.games.huddle.actions import EndDraft
from huddle.games.huddle.reports import boards
from huddle.games.huddle.reports.sentences import assumption, card_text, free_agency
from huddle.games.huddle.rules.entries import Claim, News, Pick, Signing, Start
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.questions import (
    ATTENDED,
    BACK,
    TOTALS,
    Mark,
    Marks,
    Question,
    heading_of,
    late_games_asked,
    late_turn,
)
from huddle.league.entries import Join, Weekly
from huddle.league.parse import open_week
from huddle.league.stage import Stage

_DRAFT = "draft"


class _Step(NamedTuple):
    """A step that Enter can skip, and `back` can reopen."""

    name: str
    questions: Sequence[Question]  # none where it has nothing to ask
    comes_up: bool  # in the ordinary course of the night, as far as the ledger tells
    passed: int = 0  # how many of its questions the ledger shows to have been skipped

    def left(self, marks: Marks) -> list[Question]:
        usual = self.questions[self.passed :] if self.comes_up else []
        asked = self.questions if f"open:{self.name}" in marks else usual
        return [question for question in asked if question.skips[0] not in marks]

    @property
    def reopening(self) -> list[Action]:
        return [Mark([f"open:{self.name}"], [TOTALS, *(ask.skips[0] for ask in self.questions)])]


def questions(season: HuddleSeason, marks: Marks) -> list[Question]:
    week = open_week(season)
    if season.due and season.due[0].week != week:  # a week's dice come before its ties
        return [ask for due in season.due if due.week != week for ask in rolling.rolloff(season, due)]
    if late := late_games_asked(season, marks):
        return rolling.postponed(season, late[0], marks)
    if week is None:
        return []
    steps = [step for step in _steps(season, week, marks) if step.questions]
    at = next((at for at, step in enumerate(steps) if step.left(marks)), len(steps))
    turns = late_turn(season)
    if season.phase != "draft" and steps and steps[-1].name == f"stack:{week}":
        turns["stack"] = steps[-1].reopening
    if at < len(steps):
        asked = steps[at].left(marks)
        passed = [ask.skips[0] for ask in steps[at].questions[: steps[at].questions.index(asked[0])]]
    else:
        asked, passed = rolling.week_of_scores(season, week, marks), []
    if passed:
        turns[BACK] = [Mark([f"open:{steps[at].name}", *passed[:-1]], passed[-1:])]
    elif at:
        turns[BACK] = steps[at - 1].reopening
    if at and not passed and steps[at - 1].name == _DRAFT:
        started = [entry.id for entry in season.entries if isinstance(entry, Start)]
        turns[BACK] = [*turns[BACK], *([StrikeOut(started)] if started else [])]
    held = _cards(season, (card.id for roster in season.rosters.values() for card in roster))
    return [replace(ask, turns={**turns, **ask.turns}, held=held) for ask in asked]


def read(season: HuddleSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    first = asked[0]
    if not text:
        return [EndDraft()] if season.phase == "draft" else []
    alike = [ask for ask in asked if (ask.kind, ask.help) == (first.kind, first.help)]
    if first.kind in rolls.READERS:
        return rolls.READERS[first.kind](season, alike, text)
    owners = [ask.owner for ask in alike]
    return answers.READERS[first.kind](season, first.week, owners, text)


def _steps(season: HuddleSeason, week: Stage, marks: Marks) -> list[_Step]:
    draft = _draft(season, marks)
    if not season.on_file:  # it is then asked for nothing but scores
        return [draft]
    made = season.entries_in(week)
    rolled = any(match.points or match.forfeits for match in season.matches_in(week))
    usual = not (rolled or TOTALS in marks or rolling.has_begun(season, week, marks))
    signed = [entry for entry in made if isinstance(entry, Signing)]
    claimed = any(isinstance(entry, Claim) for entry in signed)
    return [
        draft,
        *(_newcomer(season, seat, marks) for seat in season.joined if season.drafting(seat)),
        _news(season, week, made, usual and not signed),
        _Step(f"waiver:{week}", [_waivers(season, week, len(signed))], usual and not claimed),
        _Step(f"claim:{week}", _free_agency(season, week, len(signed)), usual),
        _Step(f"stack:{week}", _stacks(season, week, len(made)), usual and ATTENDED in marks),
    ]


def _cards(season: HuddleSeason, cards: Iterable[str]) -> dict[str, str]:
    return {card: card_text(season, card) for card in cards}


def _pick(season: HuddleSeason, marks: Marks, seats: Sequence[int]) -> Question:
    end = "When the draft is over, type done" if ATTENDED in marks else "Enter ends the draft"
    return Question(
        id=f"pick:{sum(isinstance(entry, Pick) for entry in season.entries)}",
        kind="pick",
        choices=_cards(season, season.unheld()),
        heading="The draft",
        prompt="Pick",
        help="Each round, turn up a card from every pile and type t for the timer.\n"
        f"Then type who won what, for how much: {answers.example(season)}\n"
        f"{end}. To keep only scores, do that now.",
        tables=[boards.rosters(season, seats, drafting=True)] * (ATTENDED in marks),
        live=True,
        skips=(_DRAFT,),
        guarded=ATTENDED in marks,
        command="draft",
        timer="Draft round {}",
    )


def _draft(season: HuddleSeason, marks: Marks) -> _Step:
    """It can be reopened until something has happened in the season."""
    begun = any(isinstance(entry, Weekly) for entry in season.entries) and season.phase != "draft"
    bidding = season.phase == "draft" and any(boards.can_bid(season, seat) for seat in season.active)
    return _Step(
        _DRAFT, [] if begun else [_pick(season, marks, season.active)], bidding and TOTALS not in marks
    )


def _newcomer(season: HuddleSeason, seat: int, marks: Marks) -> _Step:
    """Their draft comes up until it is full, or the table has gone on to something else."""
    name, step = season.names[seat], f"draft:{seat}"
    if season.phase == "draft":
        return _Step(step, [], False)
    own = max(e.id for e in season.entries if isinstance(e, Join | Pick) and e.manager == seat)
    gone_on = any(e.id > own and (e.is_play or isinstance(e, News | Signing)) for e in season.entries)
    end = "Type done" if ATTENDED in marks else "Press Enter"
    question = replace(
        _pick(season, marks, [seat]),
        owner=seat,
        heading=f"{name}'s draft",
        prompt=f"{name}'s pick",
        help=f"{name} drafts from the cards that nobody holds. Type each with its price: "
        f"{answers.example(season).removeprefix(f'{season.names[1]} ')}\n{end} to go on.",
        skips=(step,),
    )
    return _Step(step, [question], boards.can_bid(season, seat) and not gone_on and TOTALS not in marks)


def _news(season: HuddleSeason, week: Stage, made: list[Weekly], comes_up: bool) -> _Step:
    """For all who have not read. Those before the last who did are asked only once it is reopened."""
    readers = [None, *(s for match in season.matches_in(week) if not match.cancelled for s in match.sides)]
    read = [readers.index(e.manager) for e in made if isinstance(e, News) and e.manager in readers]
    ids = {seat: f"news:{week}:{seat or 0}" for n, seat in enumerate(readers) if n not in read}
    how = "its number" if season.deck.news else "its effect, as in MIA -1, K +1 or opponent highest injury"
    shown = rolling.standings(season)
    asked = [
        Question(
            id=ids[seat],
            kind="news",
            owner=seat,
            week=week,
            choices={card.id: card.title for card in season.deck.news if bool(card.team) == (seat is None)},
            heading=heading_of(season, week),
            prompt="Team News" if seat is None else f"{season.names[seat]}'s News",
            help=f"Type each card by {how}. Enter skips a card, or at Team News all.\n"
            f"To be asked for nothing but scores from here on, type {TOTALS}.",
            tables=shown,
            skips=tuple(ids.values()) if seat is None else (ids[seat],),
            command="news",
            takes_numbers=True,
        )
        for seat in ids
    ]
    passed = sum(n not in read for n in range(max(read, default=0)))
    return _Step(f"news:{week}", asked, comes_up, passed)


def _waivers(season: HuddleSeason, week: Stage, signed: int) -> Question:
    seats = season.taking_part(week)
    purses = ", ".join(f"{season.names[seat]} {season.balance(seat)}" for seat in seats)
    return Question(
        id=f"waiver:{week}:{signed}",
        kind="waiver",
        week=week,
        choices=_cards(season, season.unheld()),
        heading=f"Waivers for {week.name}",
        prompt="Waiver",
        help=f"Tokens: {purses}. {assumption(season, seats)}".strip()
        + f"\nType t for the timer, then each win: {answers.example(season)}. Enter goes on."
        + "\nFor a trade, type what each gives: trade NAME=CARD,TOKENS NAME=CARD",
        skips=(f"waiver:{week}",),
        command="waiver",
        timer="Waivers",
    )


def _free_agency(season: HuddleSeason, week: Stage, signed: int) -> list[Question]:
    question = Question(
        id=f"claim:{week}:{signed}",
        kind="claim",
        week=week,
        choices=_cards(season, season.weeks[week].free_agents),
        heading=f"Free agency for {week.name}",
        prompt="Claim",
        help="\n".join([*free_agency(season), "Type who claims which card. Enter goes on."]),
        skips=(f"claim:{week}",),
        command="claim",
    )
    return [question] if question.choices else []


def _stacks(season: HuddleSeason, week: Stage, made: int) -> list[Question]:
    seats = [seat for match in season.matches_in(week) for seat in match.sides if match.awaits(seat)]
    hands = [season.weeks[week].hands[seat] for seat in seats if seat in season.on_file]
    cards = [card.id for hand in hands for card in hand.cards if card.team in hand.paying_stacks()]
    if not cards:
        return []
    question = Question(
        id=f"stack:{week}:{made}",
        kind="stack",
        week=week,
        choices=_cards(season, cards),
        heading=f"Stack dice for {week.name}",
        prompt="Stack",
        help=f"To move a die, type the card that gets it, as {cards[-1]}. Enter goes on.",
        tables=[boards.stacks(season, week, seats)],
        live=True,
        skips=(f"stack:{week}",),
        command="stack",
    )
    return [question]
