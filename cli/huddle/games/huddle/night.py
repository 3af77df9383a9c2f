"""A Huddle night, question by question: the draft, then News, waivers, free agency, dice and ties."""

from collections.abc import Hashable, Set
from functools import partial

from huddle.games.huddle import answers
from huddle.games.huddle.deck.cards import ROSTER_SPOTS
from huddle.games.huddle.reports import dice, tables
from huddle.games.huddle.reports.sentences import assumption, free_agency, next_step
from huddle.games.huddle.rules.entries import Claim, News, Signing, Start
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

Skipped = Set[Hashable]


def next_question(season: HuddleSeason, skipped: Skipped) -> Question | None:
    week = open_week(season)
    if season.due and season.due[0].week != week:  # a week's dice come before its ties
        return _rolloff(season, season.due[0])
    if season.phase == "draft" and skipped.isdisjoint(["draft", TOTALS]) and not _draft_is_full(season):
        return _draft(season)
    if week is None:
        return None
    rolled = any(match.points or match.forfeits for match in season.matches_in(week))
    if season.on_file and not rolled and TOTALS not in skipped:  # else it is asked for nothing but scores
        made = [entry for entry in season.entries if isinstance(entry, Weekly) and entry.week == week]
        for stage in (_news, _waivers, _free_agency):
            if question := stage(season, week, made, skipped):
                return question
    return _score(season, week, opens_week=not season.on_file or TOTALS in skipped)


def _draft_is_full(season: HuddleSeason) -> bool:
    rosters = season.rosters.items()
    return all(len(cards) >= ROSTER_SPOTS or season.balance(seat) < LOWEST_BID for seat, cards in rosters)


def _draft(season: HuddleSeason) -> Question:
    return Question(
        "The draft",
        "Pick",
        "Each round, turn up a card from every pile and type t for the timer. "
        f"Then type who won what, for how much: {answers.example(season)}\n"
        "Enter ends the draft. To keep totals only, press it now.",
        partial(answers.picks, season),
        skips=("draft",),
        on_enter=[Start()],
        timer="Draft round {}",
    )


def _opening(season: HuddleSeason, week: Stage) -> str:
    return f"{capital(week.name)}: {pairings(season, week)}"


def _standings(season: HuddleSeason) -> list[Table]:
    """For the top of a week, once there are any."""
    played = any(match.decided for match in season.matches)
    return [without(tables.standings(season), "Tiebreak")._replace(title="")] if played else []


def _news(season: HuddleSeason, week: Stage, made: list[Weekly], skipped: Skipped) -> Question | None:
    readers = [None, *(seat for match in season.matches_in(week) for seat in match.sides)]
    read = [readers.index(e.manager) for e in made if isinstance(e, News) and e.manager in readers]
    waiting = [seat for seat in readers[max(read, default=-1) + 1 :] if (week, "news", seat) not in skipped]
    if not waiting or any(isinstance(entry, Signing) for entry in made):
        return None
    how = "its number" if season.deck.news else "its effect, as in MIA -1, K +1 or opponent highest injury"
    return Question(
        _opening(season, week),
        "Team News" if waiting[0] is None else f"{season.names[waiting[0]]}'s News",
        f"Type each card by {how}. Enter skips a card, or at Team News all of them.\n"
        f"To be asked for nothing but scores from here on, type {TOTALS}.",
        partial(answers.news, season, week, waiting),
        _standings(season),
        skips=tuple((week, "news", seat) for seat in (waiting if waiting[0] is None else waiting[:1])),
        takes_numbers=True,
    )


def _waivers(season: HuddleSeason, week: Stage, made: list[Weekly], skipped: Skipped) -> Question | None:
    if (week, "waivers") in skipped or any(isinstance(entry, Claim) for entry in made):
        return None
    seats = season.finalists or season.names
    purses = ", ".join(f"{season.names[seat]} {season.balance(seat)}" for seat in seats)
    return Question(
        f"Waivers for {week.name}",
        "Waiver",
        f"Tokens: {purses}. {assumption(season, seats)}".strip()
        + f"\nType t for the timer, then each win: {answers.example(season)}. Enter goes on."
        + "\nFor a trade, type what each gives: trade NAME=CARD,TOKENS NAME=CARD",
        partial(answers.waiver, season, week),
        skips=((week, "waivers"),),
        timer="Waivers",
    )


def _free_agency(season: HuddleSeason, week: Stage, made: list[Weekly], skipped: Skipped) -> Question | None:
    if (week, "claims") in skipped or not season.free_agents(week):
        return None
    return Question(
        f"Free agency for {week.name}",
        "Claim",
        "\n".join([*free_agency(season), "Type who claims which card. Enter goes on."]),
        partial(answers.claim, season, week),
        skips=((week, "claims"),),
    )


def _score(season: HuddleSeason, week: Stage, opens_week: bool) -> Question:
    waiting = [seat for match in season.matches_in(week) for seat in match.sides if match.awaits(seat)]
    lineup = season.lineup(week, waiting[0])
    counts = [dice.overview(season, week)] if season.on_file else []
    return Question(
        _opening(season, week) if opens_week else f"Dice for {week.name}",
        season.names[waiting[0]] + (f", {dice_count(lineup.dice)}" if lineup else ""),
        "Type a total, or seven slot scores, all the totals in this order, or a name and a total.",
        partial(answers.scores, season, week, waiting),
        [*_standings(season), *counts] if opens_week else counts,
    )


def _rolloff(season: HuddleSeason, due: Due) -> Question:
    contest = due.contest
    waiting = contest.waiting
    bench = None if contest.stage else season.bench_dice(due.week, waiting[0])
    what = "die" if contest.stage else "bench" + ("" if bench is None else f", {dice_count(bench)}")
    return Question(
        f"Tie in {due.week.name}" if due.week != PLAYOFF else "Tie for the final",
        f"{season.names[waiting[0]]}'s {what}",
        next_step(season).text,
        partial(answers.rolls, season, due.week, waiting),
        _standings(season) if due.week == PLAYOFF else [],
    )
