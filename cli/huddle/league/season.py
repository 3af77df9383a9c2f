"""The `Season` that a replay produces in any game, and the steps that build and check it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from huddle.league import entries as kinds
from huddle.league.bracket import Bracket, as_paired, plan, play
from huddle.league.entries import Change, Entry, Result, Score, Setup, Weekly, owners
from huddle.league.houserules import LeagueRules
from huddle.league.matches import Contest, Match, Scorebook
from huddle.league.members import Members, by_pool
from huddle.league.problems import Problem
from huddle.league.schedule import RegularSeason
from huddle.league.stage import AFTERWARDS, FINAL, PLAYOFF, SEMIFINAL, Pairing, Round, Stage, regular_weeks
from huddle.league.standings import Record, Standing, in_seed_order, ranked
from huddle.league.timetable import Fixture, timetable
from huddle.words import listed


class DueRolloff(NamedTuple):
    """A roll-off that has to be rolled."""

    week: Stage  # or PLAYOFF, or FINAL
    contest: Contest


class Season(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    setup: Setup  # with every change applied; `managers` holds the founders' current names
    rules: LeagueRules
    names: dict[int, str]  # by seat: who holds it now, or held it last
    members: Members
    entries: tuple[Entry, ...]  # those in force, in the order that they take effect
    planned: list[Round]  # the regular season, with the games that leavers will not play
    schedule: list[Round]  # the regular season without those games
    bracket: Bracket  # the games after the regular season, whether their sides are known or not
    matches: tuple[Match, ...]  # every matchup whose sides are known, played or not, in order of play
    standings: tuple[Standing, ...]  # with pools, in seed order: their winners first
    phase: str  # draft, season, playoff, quarterfinal, semifinal, final or over
    week: Stage  # the current week; once the season is over, its last week
    playoffs: tuple[Contest, ...] = ()  # the roll-offs for places in the bracket; at most one in each pool
    due: tuple[DueRolloff, ...] = ()
    champion: int | None = None
    problems: tuple[Problem, ...] = ()

    def record(self, seat: int) -> Record:
        return next(row.record for row in self.standings if row.manager == seat)

    def number_of(self, week: Stage) -> int:
        """Number a stage, counting on from the regular weeks. PLAYOFF gets the first round's number."""
        if week < PLAYOFF:
            return int(week)
        rounds_so_far = [each for each in self.bracket.weeks if each <= week]
        return len(self.schedule) + max(1, len(rounds_so_far))

    def numbered(self, number: Stage | None) -> Stage | None:
        """Return the stage that `number_of` gives this number to, or else `number` unchanged."""
        return next((m.week for m in self.matches if self.number_of(m.week) == number), number)

    def rule_breakers(self) -> set[int]:
        """Return the ids of the entries that the rules forbid, forced or not."""
        return {problem.entry for problem in self.problems if not problem.warning}

    def entries_in(self, week: Stage) -> list[Weekly]:
        return [entry for entry in self.entries if isinstance(entry, Weekly) and entry.week == week]

    @cached_property
    def _matches_by_week(self) -> dict[Stage, list[Match]]:
        weeks: dict[Stage, list[Match]] = {}
        for match in self.matches:
            weeks.setdefault(match.week, []).append(match)
        return weeks

    def matches_in(self, week: Stage) -> list[Match]:
        return list(self._matches_by_week.get(week, ()))

    def match_of(self, week: Stage, seat: int) -> Match | None:
        return next((match for match in self._matches_by_week.get(week, ()) if seat in match.sides), None)

    def scores(self) -> dict[tuple[int, int], Score]:
        """Return the score entries, by week and seat."""
        return {(entry.week, entry.manager): entry for entry in self.entries if isinstance(entry, Score)}

    @property
    def first_unplayed(self) -> Stage:
        """The week after the last one that has a score."""
        return self.week_after(max((week for week, _ in self.scores()), default=0))

    def week_after(self, last: int) -> Stage:
        following = AFTERWARDS if last == FINAL else Stage(last + 1)
        return min((match.week for match in self.matches if match.week > last), default=following)

    @property
    def regular_matches(self) -> list[Match]:
        return [match for match in self.matches if match.week.is_regular]

    @property
    def playoff(self) -> Contest | None:
        """The roll-off for places in the bracket; with pools, the first that is still open."""
        return min(self.playoffs, key=lambda contest: not contest.tied, default=None)

    def title_games(self, week: Stage) -> list[Match]:
        """Return a round's games that lead to the title, without the games for places."""
        return [match for match in self.matches_in(week) if match.place == 1]

    @property
    def final(self) -> Match | None:
        return next(iter(self.title_games(FINAL)), None)

    @property
    def finalists(self) -> Pairing:
        return self.final.sides if self.final else ()

    @property
    def semifinals(self) -> list[Pairing]:
        return [match.sides for match in self.title_games(SEMIFINAL)]

    @property
    def third(self) -> int | None:
        """The winner of the game for third place."""
        return next((match.winner for match in self.matches if match.place == 3), None)

    @property
    def places(self) -> list[int]:
        """The seats in finishing order, from the champion down. Empty until the season is over."""
        if self.phase != "over":
            return []
        return list(dict.fromkeys([*self.bracket.order, *(row.manager for row in self.standings)]))

    @property
    def pools(self) -> dict[str, list[Standing]]:
        """Each pool's own standings and ranks, by its letter. Empty with one pool."""
        rows = {row.manager: row for row in self.standings}
        pools = by_pool(rows, self.rules.pools) if self.rules.pools > 1 else {}
        return {pool: list(ranked(rows[seat] for seat in seats)) for pool, seats in pools.items()}

    @cached_property
    def timetable(self) -> list[Fixture]:
        """Every game in order of play, with its table and time. Bracket games may lack their sides."""
        regular = {(match.week, match.sides): match for match in self.regular_matches}
        return [
            fixture if fixture.number else fixture._replace(match=regular[fixture.week, fixture.sides])
            for fixture in timetable(self.planned, self.bracket, self.rules)
            if fixture.number or (fixture.week, fixture.sides) in regular
        ]

    def fixture_of(self, match: Match) -> Fixture:
        return next(fixture for fixture in self.timetable if fixture.match == match)

    def next_game(self, seat: int) -> Fixture | None:
        """Return a side's first unplayed game, whose opponent may not be known yet."""
        return next((game for game in self.timetable if seat in game.sides and game.is_to_come), None)

    def name_of(self, week: Stage) -> str:
        """Name a stage for a sentence, in this league's word: `week 2`, `round 2` or `the final`."""
        return self.rules.name_of(week)

    def why_not_yet(self, week: Stage) -> str:
        """Explain in a sentence why `week` has no games to record anything in."""
        what, target = self.name_of(week).removeprefix("the "), self.setup.length.first_to
        if target and not week.is_regular:
            return f"A season that is {self.setup.length} has no {what}."
        if target and self.champion:
            return f"The season ended in week {len(self.schedule)}, when {self.names[self.champion]} won."
        if target:
            return f"Nobody knows yet whether a week after week {len(self.schedule)} is needed."
        if week not in self.bracket.weeks:
            return f"This season has no {what}: it runs to {self.rules.week_word} {len(self.schedule)}."
        earlier = [match for match in self.matches if match.week < week and match.place <= 1]
        waiting = _waiting(earlier, self.playoffs, self.names, self.rules)
        return f"The {what} must wait for {waiting}." if waiting else f"This season has no {what}."

    @property
    def joined(self) -> dict[int, Stage]:
        return self.members.joined

    @property
    def left(self) -> dict[int, Stage]:
        return self.members.gone

    @property
    def active(self) -> list[int]:
        return [seat for seat in self.names if seat not in self.left]

    @property
    def eligible(self) -> list[int]:
        """The seats that can qualify: all but those that left before the season's last games."""
        return [seat for seat in self.names if seat not in self.members.out]

    @property
    def box_size(self) -> int:
        """The number of sides in a regular matchup."""
        return max((len(box) for boxes in self.schedule for box in boxes), default=2)

    def taking_part(self, week: Stage) -> list[int]:
        """Return the seats that can make moves in `week`: all members, or in the bracket those who play."""
        if week.is_regular:
            return self.members.present(week) or list(self.names)
        return [seat for match in self.matches_in(week) for seat in match.sides]

    def resting(self, week: Stage) -> list[int]:
        """Return the seats that have a bye in a regular week."""
        return [seat for seat in self.taking_part(week) if not self.match_of(week, seat)]

    def name_in(self, week: Stage, seat: int) -> str:
        return self.as_of(week).names[seat]

    def as_of(self, week: Stage) -> Self:
        """Return the season with the names of those who held the seats in `week`."""
        if all(len(held) == 1 for held in self.members.holders.values()):
            return self
        return replace(self, names=self.members.names_in(week))


def with_changes(setup: Setup, entries: Sequence[Entry], unstated: Mapping[str, Any] | None = None) -> Setup:
    """Apply the `Change` and `Rename` entries to `setup`. `unstated` gives values for missing rules."""
    holders = Members.of(setup, entries).holders
    founders = tuple(holders[seat][0].name for seat in seated(setup))
    setup = replace(setup, managers=founders, rules={**(unstated or {}), **setup.rules})
    for entry in entries:
        if isinstance(entry, Change):
            league = setup.league if entry.league is None else entry.league
            rules = {**setup.rules, **entry.rules}
            setup = replace(setup, league=league, length=entry.length or setup.length, rules=rules)
            if entry.deck is not None:
                where = {"deck_folder": entry.deck_folder, "deck_file": entry.deck_file}
                setup = replace(setup, deck=entry.deck, **where)
    return setup


def seated(setup: Setup) -> dict[int, str]:
    return dict(enumerate(setup.managers, 1))


def whole_season(
    regular: RegularSeason,
    standings: tuple[Standing, ...],
    size: int,
    playoffs: tuple[Contest, ...] = (),
    best: Pairing = (),
) -> Season:
    """Complete a season from its regular part: add the bracket, the current week and the problems.

    `size` is `Bracket.size`. In a season without semifinals, `best` holds the regular season's leaders
    once they are known: a single leader is champion, and several play the final.
    """
    rules, entries, book = regular.rules, regular.entries, regular.book
    members, names = regular.members, regular.members.names_in()
    waiting = "" if best else _waiting(regular.matches, playoffs, names, rules)
    eligible = [row.manager for row in standings if row.manager not in members.out]
    seeds = () if waiting else tuple(dict.fromkeys([*best, *eligible]))
    bracket = plan(rules, len(eligible), size, len(best) or 2)
    if rules.pools > 1 and seeds:
        seeds = as_paired(bracket, [row for row in standings if row.manager in seeds], entries, book)
        standings = in_seed_order(standings, seeds)
    bracket = play(bracket, seeds, waiting, entries, names, book)
    champion = best[0] if len(best) == 1 and not size else bracket.champion
    last_games = [game.match for game in bracket.games if game.match]
    matches = (*regular.matches, *last_games)

    # Once there is a champion, only the games for places are still waited for.
    counting = [match for match in matches if match.place > 1 or not champion]
    due = [DueRolloff(each.week, each.rolloff) for each in counting if each.rolloff and each.rolloff.tied]
    if not (last_games or champion):  # once the bracket is set, even by force, nobody rolls for a place in it
        due += [DueRolloff(PLAYOFF, contest) for contest in playoffs if contest.tied]
    if open_games := [match for match in counting if not match.decided]:
        week = min(open_games, key=lambda match: (match.postponed, match.week)).week
        phase = "season" if week.is_regular else week.typed
    elif due:
        week, phase = bracket.weeks[0], "playoff"
    else:
        week, phase = matches[-1].week if matches else Stage(1), "over"

    season = Season(
        setup=regular.setup,
        rules=rules,
        names=names,
        members=members,
        entries=tuple(entries),
        planned=regular.planned,
        schedule=regular.schedule,
        bracket=bracket,
        matches=matches,
        standings=standings,
        phase=phase,
        week=week,
        playoffs=playoffs,
        due=tuple(due),
        champion=champion,
    )
    forbidden = (*_without_a_week(season), *_without_a_member(season), *_without_a_game(season, book))
    return replace(season, problems=(*bracket.problems, *(Problem(e.id, text) for e, text in forbidden)))


def _waiting(
    matches: Sequence[Match], playoffs: Iterable[Contest], names: Mapping[int, str], rules: LeagueRules
) -> str:
    """Name the first open roll-off or game that the next round must wait for, or return ""."""

    def between(seats: Pairing) -> str:
        return f"between {listed(names[seat] for seat in seats)}"

    for contest in playoffs:
        if contest.tied:
            return f"the roll-off {between(contest.tied)} for its places"
    for match in (match for match in matches if not match.decided):
        if match.rolloff:
            return f"the roll-off {between(match.rolloff.tied)} in {rules.name_of(match.week)}"
        if match.postponed:
            return f"the postponed game {between(match.sides)} in {rules.name_of(match.week)}"
        return f"the scores of {rules.name_of(match.week)}" if match.week.is_regular else match.week.name
    return ""


def _without_a_week(season: Season) -> Iterator[tuple[Entry, str]]:
    """Yield entries for a week that the season lacks, and regular games across pools, with reasons."""
    weeks = {*regular_weeks(len(season.schedule)), *(match.week for match in season.matches)}
    first_pinned: dict[tuple[Stage, frozenset[int]], Entry] = {}
    why_not_yet = cache(season.why_not_yet)
    for entry in season.entries:
        if not isinstance(entry, Weekly) or isinstance(entry, kinds.Leave | kinds.Handover):
            continue
        if entry.week == PLAYOFF and not isinstance(entry, kinds.Rolloff):
            yield entry, "The roll-off for the final takes rolls, and nothing else."
        elif entry.week != PLAYOFF and entry.week not in weeks:
            yield entry, why_not_yet(entry.week)
        elif entry.week.is_regular and season.rules.pools > 1:
            for box in entry.pins:  # the blame falls on the first entry, which is the one that was forced
                is_first = first_pinned.setdefault((entry.week, frozenset(box)), entry) is entry
                if is_first and len(by_pool(box, season.rules.pools)) > 1:
                    sides = listed(season.names[seat] for seat in box)
                    text = f"{sides} are in different pools, so do not meet in {season.name_of(entry.week)}."
                    yield entry, text


def _without_a_member(season: Season) -> Iterator[tuple[Entry, str]]:
    """Yield entries for a seat that had not joined or had left. Moves in the leaving week are allowed."""
    joined, left = season.joined, season.members.left
    if not (joined or left):
        return
    for entry in season.entries:
        is_anytime = isinstance(entry, kinds.Membership | kinds.Matchups)
        if isinstance(entry, Weekly) and entry.week <= PLAYOFF and not is_anytime:
            for seat in owners(entry):
                name, week, gone = season.names[seat], entry.week, left.get(seat, AFTERWARDS)
                if seat in joined and week < joined[seat]:
                    first = season.name_of(joined[seat])
                    yield entry, f"{name} joins in {first}, so is not in {season.name_of(week)}."
                elif week > gone or (week == gone and isinstance(entry, Result)):
                    yield entry, f"{name} has left the league, so is not in {season.name_of(week)}."


def _without_a_game(season: Season, book: Scorebook) -> Iterator[tuple[Entry, str]]:
    """Yield results and postponements for a bye, and cancellations of played games, with reasons."""
    for week in regular_weeks(len(season.schedule)):
        for seat, result in book.results.get(week, {}).items():
            if not season.match_of(week, seat):
                yield result, f"{season.names[seat]} has a bye in {season.name_of(week)}, so no result."
    for (week, seat), entry in book.put_off.items():
        match, results = week.is_regular and season.match_of(week, seat), book.results.get(week, {})
        if not match and set(entry.seats).isdisjoint(book.absent):
            yield entry, f"{season.names[seat]} has no game in {season.name_of(week)} to {entry.kind}."
        elif match and isinstance(entry, kinds.Cancel) and set(match.sides) <= results.keys():
            text = f"{season.names[seat]}'s game in {season.name_of(week)} is cancelled, but has its results."
            yield entry, text
