"""A Huddle night, step by step: the draft, then News, waivers, free agency, dice and ties."""

from collections.abc import Iterable, Sequence, Set

from huddle.games.actions import Action
from huddle.games.huddle import answers
from huddle.games.huddle.actions import EndDraft
from huddle.games.huddle.deck.cards import ROSTER_SPOTS
from huddle.games.huddle.reports import dice, tables
from huddle.games.huddle.reports.sentences import assumption, card_text, free_agency, rolls_wanted
from huddle.games.huddle.rules.entries import Claim, News, Pick, Signing
from huddle.games.huddle.rules.houserules import LOWEST_BID
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.questions import TOTALS, Question
from huddle.league.entries import Weekly
from huddle.league.parse import open_week
from huddle.league.season import Due
from huddle.league.stage import PLAYOFF, Stage
from huddle.reports.sentences import pairings
from huddle.reports.table import Table, without
from huddle.words import capital
from huddle.words import dice as dice_count


def questions(season: HuddleSeason, skipped: Set[str]) -> list[Question]:
    week = open_week(season)
    if season.due and season.due[0].week != week:  # a week's dice come before its ties
        return [ask for due in season.due if due.week != week for ask in _rolloff(season, due)]
    if season.phase == "draft" and skipped.isdisjoint(["draft", TOTALS]) and not _draft_is_full(season):
        return [_draft(season)]
    if week is None:
        return []
    rolled = any(match.points or match.forfeits for match in season.matches_in(week))
    if season.on_file and not rolled and TOTALS not in skipped:  # else it is asked for nothing but scores
        made = [entry for entry in season.entries if isinstance(entry, Weekly) and entry.week == week]
        for step in (_news, _waivers, _free_agency):
            if asked := step(season, week, made, skipped):
                return asked
    ties = [ask for due in season.due for ask in _rolloff(season, due)]
    return [*_scores(season, week, opens_week=not season.on_file or TOTALS in skipped), *ties]


def read(season: HuddleSeason, asked: Sequence[Question], text: str) -> Sequence[Action]:
    first = asked[0]
    if not text:
        return [EndDraft()] if first.kind == "pick" else []
    owners = [ask.owner for ask in asked if (ask.kind, ask.help) == (first.kind, first.help)]
    return answers.READERS[first.kind](season, first.week, owners, text)


def _draft_is_full(season: HuddleSeason) -> bool:
    rosters = season.rosters.items()
    return all(len(cards) >= ROSTER_SPOTS or season.balance(seat) < LOWEST_BID for seat, cards in rosters)


def _cards(season: HuddleSeason, cards: Iterable[str]) -> dict[str, str]:
    return {card: card_text(season, card) for card in cards}


def _draft(season: HuddleSeason) -> Question:
    return Question(
        id=f"pick:{sum(isinstance(entry, Pick) for entry in season.entries)}",
        kind="pick",
        choices=_cards(season, season.unheld()),
        heading="The draft",
        prompt="Pick",
        help="Each round, turn up a card from every pile and type t for the timer. "
        f"Then type who won what, for how much: {answers.example(season)}\n"
        "Enter ends the draft. To keep totals only, press it now.",
        skips=("draft",),
        timer="Draft round {}",
    )


def _opening(season: HuddleSeason, week: Stage) -> str:
    return f"{capital(week.name)}: {pairings(season, week)}"


def _standings(season: HuddleSeason) -> list[Table]:
    """For the top of a week, once there are any."""
    played = any(match.decided for match in season.matches)
    return [without(tables.standings(season), "Tiebreak")._replace(title="")] if played else []


def _news(season: HuddleSeason, week: Stage, made: list[Weekly], skipped: Set[str]) -> list[Question]:
    readers = [None, *(seat for match in season.matches_in(week) for seat in match.sides)]
    read = [readers.index(e.manager) for e in made if isinstance(e, News) and e.manager in readers]
    ids = {seat: f"news:{week}:{seat or 0}" for seat in readers[max(read, default=-1) + 1 :]}
    if any(isinstance(entry, Signing) for entry in made):
        return []
    how = "its number" if season.deck.news else "its effect, as in MIA -1, K +1 or opponent highest injury"
    shown = _standings(season)
    return [
        Question(
            id=ids[seat],
            kind="news",
            owner=seat,
            week=week,
            choices={card.id: card.title for card in season.deck.news if bool(card.team) == (seat is None)},
            heading=_opening(season, week),
            prompt="Team News" if seat is None else f"{season.names[seat]}'s News",
            help=f"Type each card by {how}. Enter skips a card, or at Team News all of them.\n"
            f"To be asked for nothing but scores from here on, type {TOTALS}.",
            tables=shown,
            skips=tuple(ids.values()) if seat is None else (ids[seat],),
            takes_numbers=True,
        )
        for seat in ids
        if ids[seat] not in skipped
    ]


def _waivers(season: HuddleSeason, week: Stage, made: list[Weekly], skipped: Set[str]) -> list[Question]:
    if (step := f"waiver:{week}") in skipped or any(isinstance(entry, Claim) for entry in made):
        return []
    seats = season.taking_part(week)
    purses = ", ".join(f"{season.names[seat]} {season.balance(seat)}" for seat in seats)
    question = Question(
        id=f"{step}:{sum(isinstance(entry, Signing) for entry in made)}",
        kind="waiver",
        week=week,
        choices=_cards(season, season.unheld()),
        heading=f"Waivers for {week.name}",
        prompt="Waiver",
        help=f"Tokens: {purses}. {assumption(season, seats)}".strip()
        + f"\nType t for the timer, then each win: {answers.example(season)}. Enter goes on."
        + "\nFor a trade, type what each gives: trade NAME=CARD,TOKENS NAME=CARD",
        skips=(step,),
        timer="Waivers",
    )
    return [question]


def _free_agency(season: HuddleSeason, week: Stage, made: list[Weekly], skipped: Set[str]) -> list[Question]:
    if (step := f"claim:{week}") in skipped or not season.free_agents(week):
        return []
    question = Question(
        id=f"{step}:{sum(isinstance(entry, Signing) for entry in made)}",
        kind="claim",
        week=week,
        choices=_cards(season, season.weeks[week].free_agents),
        heading=f"Free agency for {week.name}",
        prompt="Claim",
        help="\n".join([*free_agency(season), "Type who claims which card. Enter goes on."]),
        skips=(step,),
    )
    return [question]


def _scores(season: HuddleSeason, week: Stage, opens_week: bool) -> list[Question]:
    shown = [
        *(_standings(season) if opens_week else ()),
        *([dice.overview(season, week)] if season.on_file else ()),
    ]
    waiting = [seat for match in season.matches_in(week) for seat in match.sides if match.awaits(seat)]
    return [
        Question(
            id=f"score:{week}:{seat}",
            kind="score",
            owner=seat,
            week=week,
            heading=_opening(season, week) if opens_week else f"Dice for {week.name}",
            prompt=season.names[seat]
            + (f", {dice_count(up.dice)}" if (up := season.lineup(week, seat)) else ""),
            help="Type a total, or seven slot scores, all the totals in this order, or a name and a total.",
            tables=shown,
        )
        for seat in waiting
    ]


def _rolloff(season: HuddleSeason, due: Due) -> list[Question]:
    def rolled(seat: int) -> str:
        bench = None if due.contest.stage else season.bench_dice(due.week, seat)
        return "die" if due.contest.stage else "bench" + ("" if bench is None else f", {dice_count(bench)}")

    return [
        Question(
            id=f"rolloff:{due.week}:{seat}:{due.contest.stage}",
            kind="rolloff",
            owner=seat,
            week=due.week,
            heading=f"Tie in {due.week.name}" if due.week != PLAYOFF else "Tie for the final",
            prompt=f"{season.names[seat]}'s {rolled(seat)}",
            help=rolls_wanted(season, due).text,
            tables=_standings(season) if due.week == PLAYOFF else [],
        )
        for seat in due.contest.waiting
    ]
