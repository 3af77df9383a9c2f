"""The games after the regular season: quarterfinals, semifinals, the final and the games for places.

`plan` lays the games out, and `play` fills them in from the seeds and the ledger's entries.
A game that was played stays played, whoever should have been in it; that is then a conflict.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.errors import HuddleError
from huddle.league.entries import Entry, InGame, Matchups, Result, Weekly
from huddle.league.houserules import LeagueRules, as_typed, unfit_rules
from huddle.league.matches import Match, Scorebook
from huddle.league.members import pool_of
from huddle.league.problems import Problem
from huddle.league.stage import FINAL, OPEN_SEAT, PLAYOFF, QUARTERFINAL, SEMIFINAL, Pairing, Stage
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


class BracketGame(NamedTuple):
    number: int  # from 1, in order of play
    week: Stage
    place: int  # the best that its winner can reach: 1 on the way to the title, 3 for third place
    for_place: str  # `third place`, `places 5 to 8`; empty on the way to the title
    sources: tuple[Source, ...]
    sides: Pairing = (OPEN_SEAT, OPEN_SEAT)  # as far as they are known
    match: Match | None = None  # once it can be played
    is_fixed: bool = False  # its pairing was entered, or a result is in

    @property
    def title(self) -> str:
        """`semifinal`, `final`, `third place`."""
        return self.for_place or self.week.typed


class Bracket(NamedTuple):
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

    def games_in(self, week: Stage) -> list[BracketGame]:
        return [game for game in self.games if game.week == week]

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
        if not (best := {2: "two", 4: "four", 8: "eight"}.get(self.size)):
            return ""
        first = self.weeks[0]
        goal = first.name if first == FINAL else f"{first.typed}s"
        places = " Everybody plays on for a place." if self.rules.placement else ""
        if self.rules.pools > 1:
            order = "the pools' winners first, then the runners-up, and so on"
            return f"The best {best} play {goal}: {order}.{places}"
        return f"The {best} best records play {goal}.{places}"

    def hints(self, game: BracketGame) -> list[str]:
        """Who will play each side of a game: `1st`, `A2`, `Winner of game 3`."""
        hints, peers = [], _peers(self.games, game)
        is_full = self.size <= 4 and 2 * len(peers) == _SIDES_IN[game.week]
        is_crossover = self.rules.pools == 2 and is_full and all(source.seed for source in game.sources)
        for side, source in enumerate(game.sources):
            pool_rank = (source.seed - 1) // self.rules.pools + 1
            if source.game:
                hints.append(f"{'Winner' if source.winner else 'Loser'} of game {source.game}")
            elif self.rules.pools == 1:
                hints.append(ordinal(source.seed))
            elif is_crossover:
                hints.append(f"{'AB'[(peers.index(game) + side) % 2]}{pool_rank}")
            else:
                hints.append(f"{ordinal(pool_rank)} in a pool")
        return hints


def plan(rules: LeagueRules, sides: int, size: int, finalists: int = 2) -> Bracket:
    """The bracket for so many sides, with nobody in it yet. A tie can change the number of `finalists`."""
    bracket = Bracket(size, rules)
    size = max(size, 2)

    def seeds_from(first: int) -> list[Source | None]:
        """None stands for a seed that does not exist, whose opponent has a bye."""
        seeds = (first - 1 + seed for seed in _SEED_ORDER[size])
        return [Source(seed) if seed <= sides else None for seed in seeds]

    # Those who play for each place, in the order of the bracket.
    groups = {1: seeds_from(1)}
    if size == 2:
        groups[1] = [Source(seed) for seed in range(1, finalists + 1)]
    groups |= {first: seeds_from(first) for first in range(len(groups[1]) + 1, sides + 1, size)}
    games: list[BracketGame] = []
    for week in bracket.weeks:
        playing = [(place, groups[place]) for place in sorted(groups) if rules.plays_for(place)]
        groups = {}
        for place, entrants in playing:
            half, label = _SIDES_IN[week] // 2, _for_place(week, place, sides)
            for pair in [entrants] if week == FINAL else zip(entrants[::2], entrants[1::2], strict=True):
                sources = tuple(source for source in pair if source)
                winner, loser = next(iter(sources), None), None  # a bye, unless there is a game
                if len(sources) > 1 or (week == FINAL and place == 1):
                    games.append(BracketGame(len(games) + 1, week, place, label, sources))
                    winner, loser = Source(game=len(games)), Source(game=len(games), winner=False)
                groups.setdefault(place, []).append(winner)
                groups.setdefault(place + half, []).append(loser)
    return bracket._replace(games=tuple(games))


def _for_place(week: Stage, place: int, sides: int) -> str:
    if place == 1:
        return ""
    if week == FINAL:
        return "third place" if place == 3 else f"{ordinal(place)} place"
    return f"places {place} to {min(place + _SIDES_IN[week] - 1, sides)}"


def _peers(games: Sequence[BracketGame], game: BracketGame) -> list[BracketGame]:
    """The games of one round for the same places, this one among them."""
    return [other for other in games if (other.week, other.place) == (game.week, game.place)]


def draw(bracket: Bracket, seeds: Pairing) -> dict[Source, int]:
    """The seat for each seed. Equals swap opponents where that avoids a first game within a pool."""
    seat = {Source(seed): each for seed, each in enumerate(seeds, 1)}
    if bracket.rules.pools == 1:
        return seat
    pool = {each: pool_of(each, bracket.rules.pools) for each in seeds}
    pool_rank = {each: sum(pool[s] == pool[each] for s in seeds[:at]) for at, each in enumerate(seeds)}
    openers = [game for game in bracket.games if len(game.sources) == 2 and set(game.sources) <= seat.keys()]
    for game in openers:
        upper, lower = game.sources
        for other in sorted(_peers(openers, game), key=lambda other: abs(other.sources[0].seed - upper.seed)):
            high, low, other_high, other_low = (seat[source] for source in (upper, lower, *other.sources))
            are_equals = pool_rank[high] == pool_rank[other_high] or pool_rank[low] == pool_rank[other_low]
            swap_helps = pool[high] == pool[low] and pool[high] not in (pool[other_high], pool[other_low])
            if are_equals and swap_helps:
                seat[lower], seat[other.sources[1]] = other_low, low
    if bracket.rules.pools == 2 and bracket.size == 4:  # so that A1 v B2 is the first game, as it is printed
        for game in openers:
            peers = _peers(openers, game)
            pairs = [[seat[source] for source in each.sources] for each in peers]
            pairs.sort(key=lambda pair: pool[pair[0]])
            for each, pair in zip(peers, pairs, strict=True):
                seat.update(zip(each.sources, pair, strict=True))
    return seat


def as_paired(
    bracket: Bracket, rows: Sequence[Standing], entries: Sequence[Entry], book: Scorebook
) -> Pairing:
    """The seeds, with tied sides in the order that best explains the recorded pairings.

    Only seat order parts such sides, in a pool or across pools, so the table may pair them either way round.
    """
    seeds, level = tuple(row.manager for row in rows), {row.manager: row.level for row in rows}
    keys = sorted(seeding({row.manager: row.record for row in rows}, bracket.rules).values())
    entered = [entry for entry in entries if isinstance(entry, Weekly) and entry.week > PLAYOFF]
    paired = {week: _pinned([e for e in entered if e.week == week], ()) for week in bracket.weeks}

    def unexplained(order: Pairing, games: Sequence[BracketGame]) -> list[int]:
        """For each round, how many of these games have a side that is paired otherwise."""
        known: dict[Source, int | None] = dict(draw(bracket, order))
        counts = dict.fromkeys(bracket.weeks, 0)
        for game in games:
            sides = _filled_in(game, known).sides
            if any(0 < len(set(box) & set(sides)) < len(box) for box in paired[game.week]):
                counts[game.week] += 1
            if OPEN_SEAT in sides:
                continue
            if len(sides) < 2:
                _advance(known, game, sides[0] if sides else None, ())
            elif (match := book.match(game.week, sides)).decided:
                _advance(known, game, match.winner, match.losers)
        return list(counts.values())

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
        games = [game for game in bracket.games if first < game.place <= first + bracket.size]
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
    known: dict[Source, int | None] = dict(draw(bracket, seeds))  # None: both forfeited, so nobody comes
    seed_of = {seat: seed for seed, seat in enumerate(dict.fromkeys([*seeds, *names]), 1)}
    # The place that each has reached. Of three in a final, the losers are parted by minus their points.
    reached = {seat: (max(seed_of[seat], bracket.size + 1), 0) for seat in seeds}
    games: list[BracketGame] = []
    problems: list[Problem] = []
    for week in bracket.weeks:
        due = [_filled_in(game, known) for game in bracket.games_in(week)]
        round_ = _Round(week, due, entries, names, waiting, bracket.rules.most_finalists)
        problems += round_.problems()
        for source in (source for game in bracket.games if game.week > week for source in game.sources):
            if known.get(source) in round_.taken:  # it was due a bye, and played all the same
                known[source] = round_.stand_in(0)
        for game, is_set in round_.games:
            if is_set and len(game.sides) > 1:
                game = _with_match(game, due, seed_of, book)
            games.append(game)
            if game.match and game.match.decided:
                winner, losers = game.match.winner, game.match.losers
            elif is_set and not game.match:  # a walkover
                winner, losers = next(iter(game.sides), None), ()
            else:
                continue
            _advance(known, game, winner, losers)
            for seat in game.sides:
                points = game.match.points.get(seat, 0) if game.match and len(losers) > 1 else 0
                reached[seat] = (game.place + (0 if seat == winner else _SIDES_IN[week] // 2), -points)
        decided = all(Source(game=game.number) in known for game in due if game.place == 1)
        waiting = "" if decided else waiting or week.name
    final = next((game for game in games if game.week == FINAL and game.place == 1), None)
    return bracket._replace(
        games=tuple(game for game in games if game.match or bracket.size > 1),
        champion=known.get(Source(game=final.number)) if final else None,
        order=tuple(sorted(reached, key=lambda seat: (reached[seat], seed_of[seat]))),
        problems=tuple(problems),
    )


def _with_match(
    game: BracketGame, due: Sequence[BracketGame], seed_of: Mapping[int, int], book: Scorebook
) -> BracketGame:
    """The game with its scores so far. A pairing that was due has the better seed first."""
    sides = game.sides
    if any(sides == each.sides for each in due):
        sides = tuple(sorted(sides, key=lambda seat: seed_of[seat]))
    match = replace(book.match(game.week, sides), place=game.place, for_place=game.for_place)
    has_result = any(seat in book.results.get(game.week, {}) for seat in sides)
    return game._replace(match=match, is_fixed=game.is_fixed or has_result)


def _advance(known: dict[Source, int | None], game: BracketGame, winner: int | None, losers: Pairing) -> None:
    """Note who goes on from a game, as its winner and as its loser."""
    known[Source(game=game.number)] = winner
    known[Source(game=game.number, winner=False)] = losers[0] if len(losers) == 1 else None


def _filled_in(game: BracketGame, known: Mapping[Source, int | None]) -> BracketGame:
    """The game with the sides that are known, and without those for which nobody comes."""
    sides = (known.get(source, OPEN_SEAT) for source in game.sources)
    return game._replace(sides=tuple(seat for seat in sides if seat is not None))


class _Pin(NamedTuple):
    """Which game a recorded pairing is; 0 for what is not known."""

    place: int = 0
    number: int = 0


def _pinned(entered: Sequence[Entry], due: Sequence[BracketGame]) -> dict[Pairing, _Pin]:
    """A round's recorded pairings, each with what is known of its game. A seat's latest entry wins."""
    places = {game.number: game.place for game in due}
    pinned: dict[Pairing, _Pin] = {}
    for entry in sorted(entered, key=lambda entry: entry.id):
        numbers: Sequence[int] = ()
        if isinstance(entry, Matchups):  # one that pairs the whole round does so in the order of its games
            numbers = entry.games or (list(places) if len(entry.boxes) == len(due) else ())
        for nth, box in enumerate(entry.pins):
            pin = next((pin for other, pin in pinned.items() if set(other) == set(box)), _Pin())
            if isinstance(entry, InGame):
                pin = pin._replace(place=entry.played_for)
            elif nth < len(numbers):
                pin = _Pin(places.get(numbers[nth], numbers[nth] // _UNPLANNED), numbers[nth])
            pinned = {other: pin for other, pin in pinned.items() if set(other).isdisjoint(box)}
            pinned[box] = pin
    return pinned


class _Round:
    """One round's games: those that are due, with the pairings that were played or entered in their place."""

    def __init__(
        self,
        week: Stage,
        due: list[BracketGame],
        entries: Sequence[Entry],
        names: Mapping[int, str],
        waiting: str,
        most_finalists: int,
    ) -> None:
        self.week, self.due, self.names, self.waiting = week, due, names, waiting
        entered = (e for e in entries if isinstance(e, Weekly) and e.week == week)
        self.entered = sorted(
            (e for e in entered if e.pins or isinstance(e, Result)), key=lambda entry: entry.id
        )
        self.played: dict[BracketGame, Pairing] = {}  # by the game that each pairing stands for
        pinned = _pinned(self.entered, due)
        as_due = [box for box in pinned if any(self._is_due(game, box) for game in due)]
        numbered = [box for box in reversed(pinned) if pinned[box].number]
        for box in dict.fromkeys([*as_due, *numbered, *reversed(pinned)]):  # the last get what is left
            self._place(box, pinned[box])
        if week == FINAL:
            self._infer_final(most_finalists)
        self.taken = {seat for box in self.played.values() for seat in box}
        self._pushed_out = {  # of the game that each was due to play, with that game's place
            seat: game.place for game in self.played for seat in game.sides if seat not in self.taken
        }
        self.games = [self._as_played(game) for game in dict.fromkeys([*due, *self.played])]

    def _is_ready(self, game: BracketGame) -> bool:
        return not self.waiting and OPEN_SEAT not in game.sides

    def _is_due(self, game: BracketGame, box: Pairing) -> bool:
        return self._is_ready(game) and set(box) == set(game.sides)

    def _place(self, box: Pairing, pin: _Pin) -> None:
        """Assign a pairing to a free game: its own, the one entered, or the one with most of its sides."""

        def fit(game: BracketGame) -> tuple[bool, bool, int]:
            return self._is_due(game, box), game.number == pin.number, len(set(box) & set(game.sides))

        fitting = [game for game in self.due if pin.place in (0, game.place)]
        if free := [game for game in fitting if game not in self.played]:
            self.played[max(free, key=fit)] = box
        elif not fitting:  # the rules have changed since it was played
            label = _for_place(self.week, pin.place, len(self.names))
            number = _UNPLANNED * pin.place + len(self.played)
            self.played[BracketGame(number, self.week, pin.place, label, (), ())] = box

    def _infer_final(self, most_sides: int) -> None:
        """Scores in the final's week from two or more who have no game for a place make a final."""
        final = self.due[0]
        if final in self.played:
            return
        others = {seat for box in (*self.played.values(), *(g.sides for g in self.due[1:])) for seat in box}
        scorers = tuple(dict.fromkeys(e.manager for e in self.entered if isinstance(e, Result)))
        scorers = tuple(seat for seat in scorers if seat not in others)
        if len(scorers) > 1 and not (self._is_ready(final) and set(scorers) <= set(final.sides)):
            self.played[final] = scorers[:most_sides]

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
                what = f"game for {game.for_place}" if game.for_place else game.title
                sides, why = self._named(box), self._why(game)
                text = f"A {what} between {sides} goes against the standings, which {why}."
                about = (entry for entry in self.entered if set(box) & set(entry.seats))
                yield from (Problem(entry.id, text, seeding=True) for entry in about)
        playing = [
            seat for game, is_set in self.games if is_set and len(game.sides) > 1 for seat in game.sides
        ]
        for entry in self.entered:
            if playing and isinstance(entry, Result) and entry.manager not in playing:
                who = f"; {self._named(playing)} are" if len(playing) <= _SIDES_IN[SEMIFINAL] else ""
                yield Problem(entry.id, f"{self.names[entry.manager]} is not in {self.week.name}{who}.")

    def _why(self, game: BracketGame) -> str:
        peers = _peers(self.due, game)
        if not all(map(self._is_ready, peers)):
            return f"wait for {self.waiting or 'the games before it'}"
        if len(game.sides) < 2:
            return "need none"
        if len(peers) == 1:
            return f"send {self._named(game.sides)}"
        return f"pair {listed(' v '.join(self.names[seat] for seat in each.sides) for each in peers)}"

    def _named(self, seats: Sequence[int]) -> str:
        return listed(self.names[seat] for seat in sorted(seats))


def check_enough_sides(rules: Mapping[str, Any], sides: int) -> None:
    """Refuse rules that would quietly do nothing."""
    if unfit := unfit_rules(rules, sides):
        name, least = next(iter(unfit.items()))
        raise HuddleError(
            f"The rule {name}={as_typed(rules[name])} takes at least {least}, and this league has {sides}."
        )
