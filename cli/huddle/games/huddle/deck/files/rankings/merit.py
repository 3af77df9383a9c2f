"""Which column says how good the players are, and whether more of it is better."""

from collections.abc import Mapping, Sequence

from huddle.files.columns import column_option
from huddle.games.huddle.deck.files.rankings import cells
from huddle.games.huddle.deck.files.rankings.evidence import (
    ALIKE,
    LEVEL_BY_CHANCE,
    PLACES,
    POINTS,
    RANK,
    SORTED,
    Evidence,
    Merit,
    Numbers,
    counts_rows,
    given,
)
from huddle.games.huddle.deck.files.rankings.headings import (
    EITHER,
    Suggestion,
    suggested,
)
from huddle.games.huddle.deck.files.rankings.identity import ListColumns
from huddle.games.huddle.deck.files.rankings.unheaded import are_alphabetical, unheaded_merit
from huddle.games.huddle.deck.rankings import MEASURES, Ranked
from huddle.words import capital

_ENOUGH_PAIRS = 15


class Judge:
    """`texts` has the candidate columns, and `places` the number in `RB12`, for the rows of `players`."""

    def __init__(
        self,
        layout: ListColumns,
        players: Sequence[Ranked],
        texts: Mapping[int, Sequence[str]],
        places: Numbers,
    ) -> None:
        self.layout, self.players = layout, players
        self.evidence = Evidence([player.position for player in players])
        self.hints = {number: suggested(layout.header.cell(number)) for number in texts}
        self.hints |= {layout.found[role]: Suggestion(role, 0) for role in MEASURES if role in layout.found}
        numbers = {n: cells.numbers_in(texts[n], self.hints[n].role != RANK) for n in texts}
        self.numbers = {n: numbers[n] for n in texts if not all(map(cells.is_no_number, texts[n]))}
        if max(map(len, self.evidence.groups.values())) > LEVEL_BY_CHANCE:
            self._drop_level()
        depth_chart = len(set(zip(places, (p.position for p in players), strict=True))) < 0.75 * len(
            given(places)
        )
        self.places = Merit(PLACES, places) if given(places) and not depth_chart else None

    def _drop_level(self) -> None:
        """Points that are 0 for everybody, as before a season, would rate by the order of the rows."""
        for number, numbers in list(self.numbers.items()):
            if (
                self.hints[number].role in MEASURES
                and len(set(numbers)) == 1
                and numbers[0] is not None
                and number not in self.layout.found.values()
            ):
                del self.numbers[number]
                self.layout.warn(f"{capital(str(self.layout.columns[number]))} is the same for every player.")

    def merit(self, by: str | None, per_game: bool) -> Merit:
        """`by` is the measure that the user asked for. With `per_game`, a player has many rows."""
        layout = self.layout
        for role in filter(layout.found.__contains__, (POINTS, RANK) if by == POINTS else MEASURES):
            if layout.found[role] not in self.numbers:
                raise layout.unclear(f"The {role} column holds no numbers.", ())
            return self._as(role, layout.found[role])
        ranks, points = self._headed(RANK), self._headed(POINTS)
        self._place_the_rest(ranks, points, per_game)
        if by:
            if asked := (ranks or [*filter(None, [self.places])]) if by == RANK else points:
                return self._best(asked)
            raise layout.unclear(f"No column is known to hold the {by}.", [(by, n) for n in self.numbers])
        if per_game and points:
            return self._best(points)
        # A rank that is known only by a word of its heading may be of something else, such as a schedule.
        ranks = [r for r in ranks if self._is_whole(r) or not points or not self._refuted_by(r, points)]
        places = [self.places] if self.places else []
        for merits in (filter(self._is_whole, ranks), filter(self._is_whole, points), places, ranks, points):
            if listed := list(merits):
                return self._checked(self._best(listed), points)
        return unheaded_merit(layout, self.players, self.numbers, per_game)

    def _as(self, role: str, number: int) -> Merit:
        numbers = self.numbers[number]
        if role == RANK:  # a rank of 0 or -1 means none, unless a sorted list starts with 0
            ranks = [None if n in cells.NO_RANK else n for n in numbers]
            by_rows = self.evidence.agreement(ranks, self.evidence.row_order)
            if by_rows.same >= SORTED * by_rows.pairs:
                for first in (rows[0] for rows in self.evidence.groups.values() if numbers[rows[0]] == 0):
                    ranks[first] = 0
            numbers = ranks
        return Merit(role, numbers, (number,))

    def _headed(self, role: str) -> list[Merit]:
        return [self._as(role, number) for number in self.numbers if self.hints[number].role == role]

    def _is_whole(self, merit: Merit) -> bool:
        """Whether its heading is one of the usual ones for its role."""
        hint = self.hints[merit.columns[0]]
        return hint.is_whole and (hint.role != EITHER or merit.measure == RANK)

    def _refuted_by(self, merit: Merit, others: Sequence[Merit]) -> bool:
        return bool(others) and all(
            self.evidence.agreement(merit.order, other.order).is_refuted for other in others
        )

    def _place_the_rest(self, ranks: list[Merit], points: list[Merit], per_game: bool) -> None:
        """Add each average or total to the ranks or to the points, by how it moves with what is known."""
        known = next(iter([*points, *ranks, *filter(None, [self.places])]), None)
        either = [number for number in self.numbers if self.hints[number].role == EITHER]
        totals = [self.numbers[n] for n in either if not self.evidence.are_surely_ranks(self.numbers[n])]
        for number in either:
            numbers = self.numbers[number]
            # An average of points may look like ranks, but not if it rises with a total.
            ranklike = self.evidence.are_surely_ranks(numbers) and (
                bool(known) or all(self.evidence.agreement(numbers, t).share < SORTED for t in totals)
            )
            share = self.evidence.agreement(numbers, known.order if known else self.evidence.row_order).share
            sure = ALIKE if known else SORTED
            if share <= 1 - sure and not per_game and (known or not ranklike):
                points += [self._as(POINTS, number)] if POINTS not in self.layout.chosen.absent else []
            elif RANK not in self.layout.chosen.absent and (
                (share >= sure and self.evidence.could_be_ranks(numbers))
                or ((share > 1 - ALIKE or not known) and ranklike)
            ):
                ranks.append(self._as(RANK, number))
        ranks.sort(key=lambda merit: self.hints[merit.columns[0]].order)
        # Of points, an average comes after a total.
        points.sort(key=lambda merit: not self._is_whole(merit) and self.hints[merit.columns[0]].is_whole)

    def _best(self, merits: list[Merit]) -> Merit:
        """The one with the likeliest heading; of equals, the one by which the rows are sorted."""
        first, layout = merits[0], self.layout
        if not first.columns:
            return first
        equals = [merit for merit in merits if self.hints[merit.columns[0]] == self.hints[first.columns[0]]]
        best = max(
            equals,
            key=lambda m: max(SORTED, self.evidence.agreement(m.order, self.evidence.row_order).share),
        )
        others = [
            m for m in equals if (found := self.evidence.agreement(m.order, best.order)).same < found.pairs
        ]
        numbers = [merit.columns[0] for merit in (best, *others)]
        if any(self.evidence.agreement(m.order, best.order).share < ALIKE for m in others) or (
            others and self._is_whole(best)
        ):
            reason = f"{capital(layout.named(numbers))} put the players in different orders."
            raise layout.unclear(reason, [(best.measure, merit.columns[0]) for merit in equals])
        if others:
            choice = column_option(best.measure, layout.columns[numbers[1]].label)
            layout.warn(
                f"Took {layout.columns[numbers[0]]} for the {best.measure}; {choice} would differ a little."
            )
        elif self.hints[numbers[0]].role == EITHER and len(merits) == 1 and not self._is_whole(best):
            layout.warn(f"Took {layout.columns[numbers[0]]} for {best.measure}, by its values.")
        return best

    def _checked(self, merit: Merit, points: list[Merit]) -> Merit:
        """The merit, unless its own values or another column's speak against its heading."""
        layout = self.layout
        rivals = [other for other in points if other is not merit]
        if not merit.columns:
            return self._best(points) if self._refuted_by(merit, points) else merit
        number, values = merit.columns[0], given(merit.numbers)
        name = capital(str(layout.columns[number]))
        if merit.measure == POINTS:
            rivals = [*filter(self._is_whole, rivals)] or [*filter(None, [self.places])]
        if self._refuted_by(merit, rivals) and rivals[0].columns:
            self._dispute(merit, rivals)
            rivals = []
        by_rows = self.evidence.agreement(merit.numbers, self.evidence.row_order)
        falling = by_rows.pairs > 2 and by_rows.share < 1 - SORTED
        if (
            merit.measure == RANK
            and len(values) > 2
            and (min(values) < 0 or (falling and not self.evidence.are_surely_ranks(merit.numbers)))
        ):
            reason = f"{name} is headed as a rank, but its values look like points."
        elif merit.measure == POINTS and (
            self._refuted_by(merit, rivals) or (len(values) > 2 and values == [*range(1, len(values) + 1)])
        ):
            reason = f"{name} is headed as points, but its values look like ranks."
        elif merit.measure == RANK and counts_rows(merit.numbers) and are_alphabetical(self.players):
            reason = f"{name} only counts the rows, which are in alphabetical order."
            raise layout.unclear(reason, [*((POINTS, m.columns[0]) for m in points), (RANK, number)])
        else:
            return merit
        raise layout.unclear(reason, [(role, number) for role in sorted(MEASURES, key=merit.measure.__eq__)])

    def _dispute(self, merit: Merit, rivals: list[Merit]) -> None:
        """A forecast may be far from the result. Only its reverse, or a count of rows, is in doubt."""
        layout, rival = self.layout, rivals[0]
        ours, theirs = (layout.columns[each.columns[0]] for each in (merit, rival))
        reason = f"{capital(str(ours))} and {theirs} disagree on who the better players are."
        found = self.evidence.agreement(merit.order, rival.order)
        if found.share <= 1 - SORTED or (
            found.pairs >= _ENOUGH_PAIRS and (found.share <= 1 - ALIKE or counts_rows(merit.numbers))
        ):
            raise layout.unclear(reason, [(m.measure, m.columns[0]) for m in (rival, merit, *rivals[1:])])
        layout.warn(f"{reason} Went by {ours}; {column_option(rival.measure, theirs.label)} takes the other.")
