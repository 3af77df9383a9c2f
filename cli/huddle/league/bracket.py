"""The games after the regular season: quarterfinals, semifinals, the final and the games for places.

`plan` lays the games out, `draw` gives each seed its seat, and `play` fills the games in from the entries.
A game that was played stays played, whoever should have been in it; that is then a conflict.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, permutations
from typing import NamedTuple

from msgspec.structs import replace

from huddle.league.entries import Entry, InGame, Matchups, Result, Weekly
from huddle.league.houserules import LeagueRules
from huddle.league.matches import Match, Scorebook
from huddle.league.members import by_pool, pool_of
from huddle.league.problems import Problem
from huddle.league.stage import FINAL, OPEN_SEAT, QUARTERFINAL, SEMIFINAL, Pairing, Stage
from huddle.league.standings import Standing, seeding
from huddle.words import listed, ordinal

_UNPLANNED = 100  # games that the rules no longer have are numbered from this times their place
_MOST_ORDERS = 720  # that are tried for the level seeds of one bracket: all of six
_SIDES_IN = {QUARTERFINAL: 8, SEMIFINAL: 4, FINAL: 2}
# Seeds from the top of a bracket to its foot, by its size. Neighbours meet, and so do their winners.
_SEED_ORDER = {2: (1, 2), 4: (1, 4, 2, 3), 8: (1, 8, 4, 5, 2, 7, 3, 6)}


class Source(NamedTuple):
    """Where one side of a game comes from: a seed, or else the winner or loser of an earlier game."""

    seed: int = 0
    game: int = 0
    winner: bool = True


Seats = dict[Source, int | None]  # the seat that comes from each source; None where both sides forfeited


class BracketGame(NamedTuple):
    number: int  # from 1, in order of play
    week: Stage
    place: int  # the best that its winner can reach: 1 on the way to the title, 3 for third place
    title: str  # `semifinal`, `final`, `third place`, `places 5 to 8`
    sources: tuple[Source, ...] = ()
    sides: Pairing = (OPEN_SEAT, OPEN_SEAT)  # as far as they are known
    match: Match | None = None  # once it can be played
    is_fixed: bool = False  # its pairing was entered, or a result is in

    @property
    def winner(self) -> Source:
        return Source(game=self.number)

    @property
    def loser(self) -> Source:
        return Source(game=self.number, winner=False)

    def filled_in(self, seats: Seats) -> "BracketGame":
        """The game with the sides that are known, and without those for which nobody comes."""
        sides = (seats.get(source, OPEN_SEAT) for source in self.sources)
        return self._replace(sides=tuple(seat for seat in sides if seat is not None))

    def outcome(self, match: Match | None) -> Seats:
        """Who goes on from it, once it is decided. Without a match, it is a walkover."""
        if match is None:
            return {self.winner: next(iter(self.sides), None), self.loser: None}
        loser = match.losers[0] if len(match.losers) == 1 else None
        return {self.winner: match.winner, self.loser: loser} if match.decided else {}


class Bracket(NamedTuple):
    """All the games after the regular season, and how far they have got."""

    size: int = 0  # its places: 2, 4 or 8; 1 where only those level at the top play a final; 0 without any
    rules: LeagueRules = LeagueRules()
    games: tuple[BracketGame, ...] = ()
    champion: int | None = None
    order: Pairing = ()  # the seeds, by the places that they have reached so far
    problems: tuple[Problem, ...] = ()

    @property
    def weeks(self) -> list[Stage]:
        """Its rounds."""
        return [week for week, sides in _SIDES_IN.items() if self.size and sides <= max(self.size, 2)]

    def games_in(self, week: Stage, place: int = 0) -> list[BracketGame]:
        """A round's games; with a `place`, only those that lead to it."""
        return [game for game in self.games if game.week == week and place in (0, game.place)]

    def tree(self, place: int) -> list[list[int]]:
        """The numbers of the games whose winners go on towards a place, round by round. A bye is 0."""
        feeders = {game.number: [s.game if s.winner else 0 for s in game.sources] for game in self.games}
        rounds, numbers = list[list[int]](), [game.number for game in self.games_in(FINAL, place)[:1]]
        while any(numbers):
            rounds.insert(0, numbers)
            numbers = [earlier for number in numbers for earlier in feeders.get(number, (0, 0))]
        return rounds

    @property
    def parts(self) -> list[str]:
        """`semifinals`, `a final`, `games for places`."""
        rounds = ["a final" if week == FINAL else f"{week.typed}s" for week in self.weeks if self.size > 1]
        return [*rounds, "games for places"] if rounds and self.rules.placement else rounds

    @property
    def summary(self) -> str:
        """Words to follow a number of weeks: ` in 2 pools, semifinals and a final`."""
        return listed([f" in {self.rules.pools} pools" if self.rules.pools > 1 else "", *self.parts])

    @property
    def explained(self) -> str:
        """Who goes on from the regular season, in sentences."""
        if self.size < 2:
            return ""
        best, goal = {2: ("two", "the final"), 4: ("four", "semifinals"), 8: ("eight", "quarterfinals")}[
            self.size
        ]
        places = " Everybody plays on for a place." if self.rules.placement else ""
        if self.rules.pools == 1:
            return f"The {best} best records play {goal}.{places}"
        return (
            f"The best {best} play {goal}: the pools' winners first, then the runners-up, and so on.{places}"
        )

    def is_crossover(self, game: BracketGame) -> bool:
        """Whether two pools fill the game's round, so that it is known to be A1 v B2, and then B1 v A2."""
        is_full = 2 * len(self.games_in(game.week, game.place)) == _SIDES_IN[game.week]
        return self.rules.pools == 2 and self.size <= 4 and is_full and all(seed for seed, *_ in game.sources)

    def hints(self, game: BracketGame) -> list[str]:
        """Who will play each side of a game: `1st`, `A2`, `Winner of game 3`."""
        if len(game.sides) < len(game.sources):  # both sides of an earlier game forfeited
            return ["To be decided"] * len(game.sides)
        hints = []
        for side, source in enumerate(game.sources):
            pool_rank = (source.seed - 1) // self.rules.pools + 1
            if source.game:
                hints.append(f"{'Winner' if source.winner else 'Loser'} of game {source.game}")
            elif self.is_crossover(game):
                nth = self.games_in(game.week, game.place).index(game)
                hints.append(f"{'AB'[(nth + side) % 2]}{pool_rank}")
            else:
                hints.append(ordinal(pool_rank) + (" in a pool" if self.rules.pools > 1 else ""))
        return hints


def plan(rules: LeagueRules, sides: int, size: int, finalists: int = 2) -> Bracket:
    """The bracket for so many sides, with nobody in it yet. A tie can change the number of `finalists`."""
    bracket, seed_order = Bracket(size, rules), _SEED_ORDER[max(size, 2)]
    # Those who play for each place, in the order of the bracket. None stands for the opponent in a bye.
    groups: dict[int, list[Source | None]] = {}
    if size <= 2:
        groups[1] = [Source(seed) for seed in range(1, finalists + 1)]
    for before in range(finalists if size <= 2 else 0, sides, len(seed_order)):
        groups[before + 1] = [
            Source(before + seed) if before + seed <= sides else None for seed in seed_order
        ]

    games: list[BracketGame] = []
    for week in bracket.weeks:
        playing = [(place, groups[place]) for place in sorted(groups) if rules.plays_for(place)]
        groups = {}
        for place, entrants in playing:
            for pair in [entrants] if week == FINAL else zip(entrants[::2], entrants[1::2], strict=True):
                sources = tuple(source for source in pair if source)
                winner, loser = next(iter(sources), None), None  # a bye, unless there is a game
                if len(sources) > 1 or (week == FINAL and place == 1):
                    games.append(
                        BracketGame(len(games) + 1, week, place, _title(week, place, sides), sources)
                    )
                    winner, loser = games[-1].winner, games[-1].loser
                groups.setdefault(place, []).append(winner)
                groups.setdefault(place + _SIDES_IN[week] // 2, []).append(loser)
    return bracket._replace(games=tuple(games))


def _title(week: Stage, place: int, sides: int) -> str:
    if place == 1:
        return week.typed
    if week == FINAL:
        return "third place" if place == 3 else f"{ordinal(place)} place"
    return f"places {place} to {min(place + _SIDES_IN[week] - 1, sides)}"


def draw(bracket: Bracket, seeds: Pairing) -> Seats:
    """The seat for each seed. Sides of equal rank in their pools swap opponents to keep pools apart."""
    seats = {Source(seed): seat for seed, seat in enumerate(seeds, 1)}
    if bracket.rules.pools == 1:
        return dict(seats)
    pool = {seat: pool_of(seat, bracket.rules.pools) for seat in seeds}
    rank = {
        seat: nth
        for members in by_pool(seeds, bracket.rules.pools).values()
        for nth, seat in enumerate(members)
    }
    first_games = [game for game in bracket.games if len(seats.keys() & game.sources) == 2]
    for _, group in groupby(first_games, key=lambda game: (game.week, game.place)):
        games = sorted(group, key=lambda game: game.sources)
        uppers, lowers = ([seats[game.sources[side]] for game in games] for side in (0, 1))
        pairs = _kept_apart(uppers, lowers, pool, rank)
        if bracket.is_crossover(games[0]):
            pairs.sort(key=lambda pair: pool[pair[0]])
        for game, pair in zip(games, pairs, strict=True):
            seats.update(zip(game.sources, pair, strict=True))
    return dict(seats)


def _kept_apart(
    uppers: list[int], lowers: list[int], pool: Mapping[int, str], rank: Mapping[int, int]
) -> list[tuple[int, int]]:
    """Deal out the lower seeds so that the same ranks meet, with the fewest games within a pool.

    Of equally good ways, the first is taken: it leaves the best seeds the worst opponents.
    """
    ways = [list(zip(uppers, order, strict=True)) for order in permutations(lowers)]
    ways.sort(key=lambda pairs: sum(pool[upper] == pool[lower] for upper, lower in pairs))
    usual = sorted((rank[upper], rank[lower]) for upper, lower in zip(uppers, lowers, strict=True))
    return next(
        pairs for pairs in ways if sorted((rank[upper], rank[lower]) for upper, lower in pairs) == usual
    )


def as_paired(
    bracket: Bracket, rows: Sequence[Standing], entries: Sequence[Entry], book: Scorebook
) -> Pairing:
    """The seeds, with tied sides in the order that best explains the recorded pairings.

    Only seat order parts such sides, in a pool or across pools, so the table may pair them either way round.
    """
    seeds, level = tuple(row.manager for row in rows), {row.manager: row.level for row in rows}
    keys = sorted(seeding({row.manager: row.record for row in rows}, bracket.rules).values())
    paired = {week: _pinned(_entered(entries, week), ()) for week in bracket.weeks}

    def unexplained(order: Pairing, games: tuple[BracketGame, ...]) -> list[int]:
        """For each round, how many of these games have a side that is paired otherwise."""
        seats, counts = draw(bracket._replace(games=games), order), Counter[Stage]()
        for game in (game.filled_in(seats) for game in games):
            if any(0 < len(set(box) & set(game.sides)) < len(box) for box in paired[game.week]):
                counts[game.week] += 1
            if OPEN_SEAT not in game.sides:
                seats |= game.outcome(book.match(game.week, game.sides) if len(game.sides) > 1 else None)
        return [counts[week] for week in bracket.weeks]

    def orders(order: Pairing, spots: range) -> Iterator[Pairing]:
        """Every way to fill these spots in the seeding, starting with the order as it is."""
        if not spots or spots.start == len(order):
            yield order
            return
        spot = spots.start
        for equal in (order[other] for other in range(spot, len(order)) if keys[other] == keys[spot]):
            for seat in dict.fromkeys([equal, *level[equal]]):
                if seat not in order[:spot]:
                    in_pool = _swapped(order, seat, equal)
                    yield from orders(_swapped(in_pool, seat, in_pool[spot]), spots[1:])

    for first in range(0, len(seeds), bracket.size):  # the title's bracket, then those for places
        games = tuple(game for game in bracket.games if first < game.place <= first + bracket.size)
        fewest = unexplained(seeds, games)
        for order in islice(orders(seeds, range(first, first + bracket.size)), _MOST_ORDERS):
            if not any(fewest):
                break
            if (counts := unexplained(order, games)) < fewest:
                seeds, fewest = order, counts
    return seeds


def _swapped(order: Pairing, one: int, other: int) -> Pairing:
    return tuple({one: other, other: one}.get(seat, seat) for seat in order)


def play(
    bracket: Bracket,
    seeds: Pairing,
    waiting: str,
    entries: Sequence[Entry],
    names: Mapping[int, str],
    book: Scorebook,
) -> Bracket:
    """The bracket as far as it is played. `seeds` are all who can qualify, best first, once that is known.

    Until then, `waiting` says what for. A round can begin once the title games before it are decided.
    """
    seats = draw(bracket, seeds)
    seed_of = {seat: seed for seed, seat in enumerate(dict.fromkeys([*seeds, *names]), 1)}
    # The place that each has reached. Of three in a final, the losers are parted by minus their points.
    reached = {seat: (max(seed_of[seat], bracket.size + 1), 0) for seat in seeds}
    games, problems = [], list[Problem]()
    for week in bracket.weeks:
        due = [game.filled_in(seats) for game in bracket.games_in(week)]
        round_ = _Round(due, _entered(entries, week), names, waiting, bracket.rules.most_finalists)
        problems += round_.problems()
        for source in (source for game in bracket.games if game.week > week for source in game.sources):
            if seats.get(source) in round_.taken:  # it was due a bye, and played all the same
                seats[source] = round_.stand_in(0)
        for game, is_set in round_.games:
            if is_set and len(game.sides) > 1:
                as_due = any(game.sides == each.sides for each in due)  # the better seed is then named first
                match = book.match(
                    week, tuple(sorted(game.sides, key=seed_of.__getitem__)) if as_due else game.sides
                )
                match = replace(match, place=game.place, for_place=game.title if game.place > 1 else "")
                has_result = not book.results.get(week, {}).keys().isdisjoint(game.sides)
                game = game._replace(match=match, is_fixed=game.is_fixed or has_result)
            games.append(game)
            if is_set and (outcome := game.outcome(game.match)):
                seats |= outcome
                points = game.match.points if game.match and len(game.sides) > 2 else {}
                for seat in game.sides:
                    lost = 0 if seat == outcome[game.winner] else _SIDES_IN[week] // 2
                    reached[seat] = (game.place + lost, -points.get(seat, 0))
        decided = all(game.winner in seats for game in due if game.place == 1)
        waiting = "" if decided else waiting or week.name
    return bracket._replace(
        games=tuple(game for game in games if game.match or bracket.size > 1),
        champion=next((seats.get(final.winner) for final in bracket.games_in(FINAL, 1)), None),
        order=tuple(sorted(reached, key=lambda seat: (reached[seat], seed_of[seat]))),
        problems=tuple(problems),
    )


def _entered(entries: Sequence[Entry], week: Stage) -> list[Weekly]:
    """A round's pairings and results, in the order recorded."""
    in_week = (entry for entry in entries if isinstance(entry, Weekly) and entry.week == week)
    return sorted((e for e in in_week if e.pins or isinstance(e, Result)), key=lambda entry: entry.id)


def _pinned(entered: Sequence[Entry], due: Sequence[BracketGame]) -> dict[Pairing, tuple[int, int]]:
    """A round's recorded pairings, each with its game's place and number, or 0. A seat's last entry wins."""
    places = {game.number: game.place for game in due}
    pinned: dict[Pairing, tuple[int, int]] = {}
    for entry in entered:
        numbers: Sequence[int] = ()
        if isinstance(entry, Matchups):  # one that pairs the whole round does so in the order of its games
            numbers = entry.games or (list(places) if len(entry.boxes) == len(due) else ())
        for nth, box in enumerate(entry.pins):
            place, number = next((pin for other, pin in pinned.items() if set(other) == set(box)), (0, 0))
            if isinstance(entry, InGame):
                place = entry.played_for
            elif nth < len(numbers):
                place, number = places.get(numbers[nth], numbers[nth] // _UNPLANNED), numbers[nth]
            pinned = {other: pin for other, pin in pinned.items() if set(other).isdisjoint(box)}
            pinned[box] = place, number
    return pinned


class _Round:
    """One round's games: those that are due, with the pairings that were played or entered in their place."""

    def __init__(
        self, due: list[BracketGame], entered: list[Weekly], names: Mapping[int, str], waiting: str, most: int
    ) -> None:
        """`most` is how many can play in a final."""
        self.due, self.entered, self.names, self.waiting = due, entered, names, waiting
        self.played: dict[BracketGame, Pairing] = {}  # by the game that each pairing stands for
        pinned = _pinned(entered, due)
        as_due = [box for box in pinned if any(self._is_due(game, box) for game in due)]
        numbered = [box for box, (_, number) in reversed(pinned.items()) if number]
        for box in dict.fromkeys([*as_due, *numbered, *reversed(pinned)]):  # the last get what is left
            self._place(box, *pinned[box])
        if due and due[0].week == FINAL and due[0] not in self.played:
            self._infer_final(most)
        self.taken = {seat for box in self.played.values() for seat in box}
        self._pushed_out = {  # of the game that each was due to play, with that game's place
            seat: game.place for game in self.played for seat in game.sides if seat not in self.taken
        }
        self.games = [self._as_played(game) for game in dict.fromkeys([*due, *self.played])]

    def _is_ready(self, game: BracketGame) -> bool:
        return not self.waiting and OPEN_SEAT not in game.sides

    def _is_due(self, game: BracketGame, box: Pairing) -> bool:
        return self._is_ready(game) and set(box) == set(game.sides)

    def _place(self, box: Pairing, place: int, number: int) -> None:
        """Assign a pairing to a free game: its own, the one entered, or the one with most of its sides."""

        def fit(game: BracketGame) -> tuple[bool, bool, int]:
            return self._is_due(game, box), game.number == number, len(set(box) & set(game.sides))

        fitting, week = [game for game in self.due if place in (0, game.place)], self.entered[0].week
        if free := [game for game in fitting if game not in self.played]:
            self.played[max(free, key=fit)] = box
        elif not fitting:  # the rules have changed since it was played
            number, title = _UNPLANNED * place + len(self.played), _title(week, place, len(self.names))
            self.played[BracketGame(number, week, place, title, sides=())] = box

    def _infer_final(self, most: int) -> None:
        """Scores in the final's week from two or more who have no game for a place make a final."""
        final, *for_places = self.due
        others = {seat for box in (*self.played.values(), *(g.sides for g in for_places)) for seat in box}
        scorers = [e.manager for e in self.entered if isinstance(e, Result) and e.manager not in others]
        if len(scorers) > 1 and not (self._is_ready(final) and set(scorers) <= set(final.sides)):
            self.played[final] = tuple(scorers[:most])

    def _as_played(self, game: BracketGame) -> tuple[BracketGame, bool]:
        """The game with those who play it, and whether they are set."""
        if box := self.played.get(game):
            return game._replace(sides=game.sides if self._is_due(game, box) else box, is_fixed=True), True
        sides = (self.stand_in(game.place) if seat in self.taken else seat for seat in game.sides)
        game = game._replace(sides=tuple(seat for seat in sides if seat is not None))
        return game, self._is_ready(game)

    def stand_in(self, place: int) -> int | None:
        """Take a seat that lost its game to an entered pairing, preferring one due to play for `place`."""
        seat = min(self._pushed_out, key=lambda seat: self._pushed_out[seat] != place, default=None)
        if seat is not None:
            del self._pushed_out[seat]
        return seat

    def problems(self) -> Iterator[Problem]:
        """Pairings that go against the standings, and results of those who have no game."""
        for game, box in sorted(self.played.items()):
            if not self._is_due(game, box):
                what = f"game for {game.title}" if game.place > 1 else game.title
                sides, why = self._named(box), self._why(game)
                text = f"A {what} between {sides} goes against the standings, which {why}."
                about = (entry for entry in self.entered if set(box) & set(entry.seats))
                yield from (Problem(entry.id, text, seeding=True) for entry in about)
        playing = [seat for game, is_set in self.games if is_set and game.sides[1:] for seat in game.sides]
        for entry in self.entered:
            if playing and isinstance(entry, Result) and entry.manager not in playing:
                who = f"; {self._named(playing)} are" if len(playing) <= _SIDES_IN[SEMIFINAL] else ""
                yield Problem(entry.id, f"{self.names[entry.manager]} is not in {entry.week.name}{who}.")

    def _why(self, game: BracketGame) -> str:
        peers = [other for other in self.due if other.place == game.place]
        if not all(map(self._is_ready, peers)):
            return f"wait for {self.waiting or 'the games before it'}"
        if len(game.sides) < 2:
            return "need none"
        if len(peers) == 1:
            return f"send {self._named(game.sides)}"
        return f"pair {listed(' v '.join(self.names[seat] for seat in each.sides) for each in peers)}"

    def _named(self, seats: Sequence[int]) -> str:
        return listed(self.names[seat] for seat in sorted(seats))
