"""The games after the regular season: quarterfinals, semifinals, the final and the games for places.

`plan` lays the games out, `draw` puts a seat at each seed, and `play` fills the games in from the entries.
A recorded game always counts. If the standings call for other sides, it is reported as a conflict.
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
_MOST_ORDERS = 720  # the most orders of tied seeds to try in one bracket: enough for six tied sides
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
    """One game of the bracket. `winner` and `loser` are the sources that later games draw on."""

    number: int  # counted from 1, in order of play
    week: Stage
    place: int  # the best that its winner can reach: 1 on the way to the title, 3 for third place
    title: str  # `semifinal`, `final`, `third place`, `places 5 to 8`
    sources: tuple[Source, ...] = ()
    sides: Pairing = (OPEN_SEAT, OPEN_SEAT)  # as far as they are known
    match: Match | None = None  # None until the game can be played
    is_fixed: bool = False  # its pairing was entered, or a result is in

    @property
    def winner(self) -> Source:
        return Source(game=self.number)

    @property
    def loser(self) -> Source:
        return Source(game=self.number, winner=False)

    def filled_in(self, seats: Seats) -> "BracketGame":
        """Return the game with its known sides. Drop a side whose earlier game was a double forfeit."""
        sides = (seats.get(source, OPEN_SEAT) for source in self.sources)
        return self._replace(sides=tuple(seat for seat in sides if seat is not None))

    def outcome(self, match: Match | None) -> Seats:
        """Return the winner's and loser's seats, or {} if undecided. No `match` means a walkover."""
        if match is None:
            return {self.winner: next(iter(self.sides), None), self.loser: None}
        loser = match.losers[0] if len(match.losers) == 1 else None
        return {self.winner: match.winner, self.loser: loser} if match.decided else {}


class Bracket(NamedTuple):
    """All the games after the regular season, and how far they have got."""

    size: int = 0  # 2, 4 or 8 qualifiers; 1 if a final is played only on a tie for first; 0 for no bracket
    rules: LeagueRules = LeagueRules()
    games: tuple[BracketGame, ...] = ()
    champion: int | None = None
    order: Pairing = ()  # the seeds, by the places that they have reached so far
    problems: tuple[Problem, ...] = ()

    @property
    def weeks(self) -> list[Stage]:
        """The bracket's rounds, in order of play."""
        return [week for week, sides in _SIDES_IN.items() if self.size and sides <= max(self.size, 2)]

    def games_in(self, week: Stage, place: int = 0) -> list[BracketGame]:
        """Return a round's games. With a `place`, return only the games that lead to that place."""
        return [game for game in self.games if game.week == week and place in (0, game.place)]

    def tree(self, place: int) -> list[list[int]]:
        """List, round by round, the numbers of the games that lead to `place`. A bye is 0."""
        feeders = {game.number: [s.game if s.winner else 0 for s in game.sources] for game in self.games}
        rounds, numbers = list[list[int]](), [game.number for game in self.games_in(FINAL, place)[:1]]
        while any(numbers):
            rounds.insert(0, numbers)
            numbers = [earlier for number in numbers for earlier in feeders.get(number, (0, 0))]
        return rounds

    @property
    def parts(self) -> list[str]:
        """The names of the bracket's parts: `semifinals`, `a final`, `games for places`."""
        rounds = ["a final" if week == FINAL else f"{week.typed}s" for week in self.weeks if self.size > 1]
        return [*rounds, "games for places"] if rounds and self.rules.placement else rounds

    @property
    def summary(self) -> str:
        """Words to follow a number of weeks: ` in 2 pools, semifinals and a final`."""
        return listed([f" in {self.rules.pools} pools" if self.rules.pools > 1 else "", *self.parts])

    @property
    def explained(self) -> str:
        """A sentence or two on who qualifies from the regular season."""
        if self.size < 2:
            return ""
        words = {2: ("two", "the final"), 4: ("four", "semifinals"), 8: ("eight", "quarterfinals")}
        best, goal = words[self.size]
        places = " Everybody plays on for a place." if self.rules.placement else ""
        if self.rules.pools == 1:
            return f"The {best} best records play {goal}.{places}"
        order = "the pools' winners first, then the runners-up, and so on"
        return f"The best {best} play {goal}: {order}.{places}"

    def is_crossover(self, game: BracketGame) -> bool:
        """Whether the game's round pairs two pools crosswise (A1 v B2, then B1 v A2), with no byes."""
        is_full = 2 * len(self.games_in(game.week, game.place)) == _SIDES_IN[game.week]
        return self.rules.pools == 2 and self.size <= 4 and is_full and all(seed for seed, *_ in game.sources)

    def hints(self, game: BracketGame) -> list[str]:
        """Return a placeholder for each side of a game: `1st`, `A2`, `Winner of game 3`."""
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
    """Lay out an empty bracket with `size` qualifiers among `sides`. A tie can add `finalists`."""
    bracket, seed_order = Bracket(size, rules), _SEED_ORDER[max(size, 2)]
    # Those who play for each place, in the order of the bracket. None stands for the opponent in a bye.
    groups: dict[int, list[Source | None]] = {}
    if size <= 2:
        groups[1] = [Source(seed) for seed in range(1, finalists + 1)]
    for before in range(finalists if size <= 2 else 0, sides, len(seed_order)):
        seeds = [before + seed for seed in seed_order]
        groups[before + 1] = [Source(seed) if seed <= sides else None for seed in seeds]

    games: list[BracketGame] = []
    for week in bracket.weeks:
        playing = [(place, groups[place]) for place in sorted(groups) if rules.plays_for(place)]
        groups = {}
        for place, entrants in playing:
            for pair in [entrants] if week == FINAL else zip(entrants[::2], entrants[1::2], strict=True):
                sources = tuple(source for source in pair if source)
                winner, loser = next(iter(sources), None), None  # a bye, unless there is a game
                if len(sources) > 1 or (week == FINAL and place == 1):
                    title = _title(week, place, sides)
                    games.append(BracketGame(len(games) + 1, week, place, title, sources))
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
    """Map each seed to its seat. Sides of equal rank in their pools swap opponents to avoid a rematch."""
    seats = {Source(seed): seat for seed, seat in enumerate(seeds, 1)}
    if bracket.rules.pools == 1:
        return dict(seats)
    pool = {seat: pool_of(seat, bracket.rules.pools) for seat in seeds}
    pools = by_pool(seeds, bracket.rules.pools).values()
    rank = {seat: nth for members in pools for nth, seat in enumerate(members)}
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
    """Pair upper with lower seeds so that the same pool ranks meet, with the fewest games within a pool.

    Of equally good ways, the first is taken: it leaves the best seeds the worst opponents.
    """
    ways = [list(zip(uppers, order, strict=True)) for order in permutations(lowers)]
    ways.sort(key=lambda pairs: sum(pool[upper] == pool[lower] for upper, lower in pairs))
    usual = sorted((rank[upper], rank[lower]) for upper, lower in zip(uppers, lowers, strict=True))
    return next(way for way in ways if sorted((rank[upper], rank[lower]) for upper, lower in way) == usual)


def as_paired(
    bracket: Bracket, rows: Sequence[Standing], entries: Sequence[Entry], book: Scorebook
) -> Pairing:
    """Return the seeds, with tied sides in the order that best fits the recorded pairings.

    Only seat order separates tied sides, in a pool or across pools, so players may pair them in any order.
    """
    seeds, level = tuple(row.manager for row in rows), {row.manager: row.level for row in rows}
    keys = sorted(seeding({row.manager: row.record for row in rows}, bracket.rules).values())
    paired = {week: _pinned(_entered(entries, week), ()) for week in bracket.weeks}

    def mismatches(order: Pairing, games: tuple[BracketGame, ...]) -> list[int]:
        """Count, for each round, the `games` that contradict a recorded pairing under this seed order."""
        seats, counts = draw(bracket._replace(games=games), order), Counter[Stage]()
        for game in (game.filled_in(seats) for game in games):
            if any(0 < len(set(box) & set(game.sides)) < len(box) for box in paired[game.week]):
                counts[game.week] += 1
            if OPEN_SEAT not in game.sides:
                seats |= game.outcome(book.match(game.week, game.sides) if len(game.sides) > 1 else None)
        return [counts[week] for week in bracket.weeks]

    def orders(order: Pairing, spots: range) -> Iterator[Pairing]:
        """Yield every way to reorder tied sides at these `spots` of the seeding, `order` itself first."""
        if not spots or spots.start == len(order):
            yield order
            return
        spot = spots.start  # try here each seat with an equal seeding key, and those tied with it in its pool
        for equal in (order[other] for other in range(spot, len(order)) if keys[other] == keys[spot]):
            for seat in dict.fromkeys([equal, *level[equal]]):
                if seat not in order[:spot]:
                    in_pool = _swapped(order, seat, equal)
                    yield from orders(_swapped(in_pool, seat, in_pool[spot]), spots[1:])

    for first in range(0, len(seeds), bracket.size):  # the title's bracket, then those for places
        games = tuple(game for game in bracket.games if first < game.place <= first + bracket.size)
        fewest = mismatches(seeds, games)
        for order in islice(orders(seeds, range(first, first + bracket.size)), _MOST_ORDERS):
            if not any(fewest):
                break
            counts = mismatches(order, games)
            if counts < fewest:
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
    """Fill in the bracket from the entries. `seeds` lists the eligible seats, best first.

    While the seeds are unknown, `waiting` names what is missing. A round waits for earlier title games.
    """
    seats = draw(bracket, seeds)
    seed_of = {seat: seed for seed, seat in enumerate(dict.fromkeys([*seeds, *names]), 1)}
    # Each seat's sort key: the place reached, then minus its points, which ranks a larger final's losers.
    reached = {seat: (max(seed_of[seat], bracket.size + 1), 0) for seat in seeds}
    games, problems = [], list[Problem]()
    for week in bracket.weeks:
        due = [game.filled_in(seats) for game in bracket.games_in(week)]
        round_ = _Round(due, _entered(entries, week), names, waiting, bracket.rules.most_finalists)
        problems += round_.problems()
        for source in (source for game in bracket.games if game.week > week for source in game.sources):
            if seats.get(source) in round_.taken:  # this seat was due a bye but played, so replace it
                seats[source] = round_.stand_in(0)
        for game, is_set in round_.games:
            if is_set and len(game.sides) > 1:
                as_due = any(game.sides == each.sides for each in due)  # the better seed is then named first
                sides = tuple(sorted(game.sides, key=seed_of.__getitem__)) if as_due else game.sides
                match = book.match(week, sides)
                match = replace(match, place=game.place, for_place=game.title if game.place > 1 else "")
                has_result = not book.results.get(week, {}).keys().isdisjoint(game.sides)
                game = game._replace(match=match, is_fixed=game.is_fixed or has_result)
            games.append(game)
            outcome = game.outcome(game.match) if is_set else {}
            if outcome:
                seats |= outcome
                points = game.match.points if game.match and len(game.sides) > 2 else {}
                for seat in game.sides:
                    places_lost = 0 if seat == outcome[game.winner] else _SIDES_IN[week] // 2
                    reached[seat] = (game.place + places_lost, -points.get(seat, 0))
        is_decided = all(game.winner in seats for game in due if game.place == 1)
        waiting = "" if is_decided else (waiting or week.name)
    return bracket._replace(
        games=tuple(game for game in games if game.match or bracket.size > 1),
        champion=next((seats.get(final.winner) for final in bracket.games_in(FINAL, 1)), None),
        order=tuple(sorted(reached, key=lambda seat: (reached[seat], seed_of[seat]))),
        problems=tuple(problems),
    )


def _entered(entries: Sequence[Entry], week: Stage) -> list[Weekly]:
    """Return a round's pairings and results, in the order recorded."""
    in_week = (entry for entry in entries if isinstance(entry, Weekly) and entry.week == week)
    return sorted((e for e in in_week if e.pins or isinstance(e, Result)), key=lambda entry: entry.id)


def _pinned(entered: Sequence[Entry], due: Sequence[BracketGame]) -> dict[Pairing, tuple[int, int]]:
    """Map a round's recorded pairings to (place, game number), 0 if unknown. A seat's last entry wins."""
    places = {game.number: game.place for game in due}
    pinned: dict[Pairing, tuple[int, int]] = {}
    for entry in entered:
        numbers: Sequence[int] = ()
        if isinstance(entry, Matchups):  # an entry for a whole round lists its pairings in game order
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
    """One round: the games that the standings call for (`due`), overridden by recorded pairings."""

    def __init__(
        self, due: list[BracketGame], entered: list[Weekly], names: Mapping[int, str], waiting: str, most: int
    ) -> None:
        """Match the `entered` pairings to the `due` games. `most` is the most sides in a final."""
        self.due, self.entered, self.names, self.waiting = due, entered, names, waiting
        self.played: dict[BracketGame, Pairing] = {}  # the recorded pairing of each game that has one
        pinned = _pinned(entered, due)
        as_due = [box for box in pinned if any(self._is_due(game, box) for game in due)]
        numbered = [box for box, (_, number) in reversed(pinned.items()) if number]
        for box in dict.fromkeys([*as_due, *numbered, *reversed(pinned)]):  # best matches choose first
            self._place(box, *pinned[box])
        if due and due[0].week == FINAL and due[0] not in self.played:
            self._infer_final(most)
        self.taken = {seat for box in self.played.values() for seat in box}
        self._displaced = {  # seats that lost their game to a recorded pairing, with its place
            seat: game.place for game in self.played for seat in game.sides if seat not in self.taken
        }
        self.games = [self._as_played(game) for game in dict.fromkeys([*due, *self.played])]

    def _is_ready(self, game: BracketGame) -> bool:
        """Whether the round can begin and all of this game's sides are known."""
        return not self.waiting and OPEN_SEAT not in game.sides

    def _is_due(self, game: BracketGame, box: Pairing) -> bool:
        """Whether `box` is exactly the pairing that the standings give this game."""
        return self._is_ready(game) and set(box) == set(game.sides)

    def _place(self, box: Pairing, place: int, number: int) -> None:
        """Assign a pairing to a free game, preferring the same sides, then `number`, then most overlap."""

        def fit(game: BracketGame) -> tuple[bool, bool, int]:
            return self._is_due(game, box), game.number == number, len(set(box) & set(game.sides))

        fitting, week = [game for game in self.due if place in (0, game.place)], self.entered[0].week
        if free := [game for game in fitting if game not in self.played]:
            self.played[max(free, key=fit)] = box
        elif not fitting:  # the rules have changed since it was played
            number, title = _UNPLANNED * place + len(self.played), _title(week, place, len(self.names))
            self.played[BracketGame(number, week, place, title, sides=())] = box

    def _infer_final(self, most: int) -> None:
        """Treat two or more seats that scored in the last round, outside other games, as the finalists."""
        final, *for_places = self.due
        others = {seat for box in (*self.played.values(), *(g.sides for g in for_places)) for seat in box}
        scorers = [e.manager for e in self.entered if isinstance(e, Result) and e.manager not in others]
        if len(scorers) > 1 and not (self._is_ready(final) and set(scorers) <= set(final.sides)):
            self.played[final] = tuple(scorers[:most])

    def _as_played(self, game: BracketGame) -> tuple[BracketGame, bool]:
        """Return the game with its actual sides, and whether those sides are final."""
        if box := self.played.get(game):
            return game._replace(sides=game.sides if self._is_due(game, box) else box, is_fixed=True), True
        sides = (self.stand_in(game.place) if seat in self.taken else seat for seat in game.sides)
        game = game._replace(sides=tuple(seat for seat in sides if seat is not None))
        return game, self._is_ready(game)

    def stand_in(self, place: int) -> int | None:
        """Pop a seat that lost its game to a recorded pairing, preferring one due to play for `place`."""
        seat = min(self._displaced, key=lambda seat: self._displaced[seat] != place, default=None)
        if seat is not None:
            del self._displaced[seat]
        return seat

    def problems(self) -> Iterator[Problem]:
        """Yield problems for pairings that go against the standings, and for results without a game."""
        for game, box in sorted(self.played.items()):
            if not self._is_due(game, box):
                what = f"game for {game.title}" if game.place > 1 else game.title
                sides, why = self._named(box), self._why(game)
                text = f"A {what} between {sides} goes against the standings, which {why}."
                about = (entry for entry in self.entered if set(box) & set(entry.seats))
                yield from (Problem(entry.id, text, seeding=True) for entry in about)
        boxes = [game.sides for game, is_set in self.games if is_set and len(game.sides) > 1]
        playing = [seat for box in boxes for seat in box]
        for entry in self.entered:
            if playing and isinstance(entry, Result) and entry.manager not in playing:
                who = f"; {self._named(playing)} are" if len(playing) <= _SIDES_IN[SEMIFINAL] else ""
                yield Problem(entry.id, f"{self.names[entry.manager]} is not in {entry.week.name}{who}.")

    def _why(self, game: BracketGame) -> str:
        """Finish the sentence "the standings, which ..." with what they call for in this game."""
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
