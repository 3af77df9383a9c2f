"""Who is in a league, and when: its founders, and those who join, leave or take over a seat."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

from huddle.errors import HuddleError
from huddle.league.entries import Change, Entry, Handover, Join, Leave, Membership, Rename, Setup
from huddle.league.stage import AFTERWARDS, DRAFT, PLAYOFF, Length, Stage

FEWEST_FOR_CHANGES = 4  # a smaller league changes its members only before the first score
MOST_SEATS = 18  # in a pool that takes a newcomer, leavers' included; pairing any more would take too long
SMALL_LEAGUE = "A league of two or three changes its members only before the first score, or by a handover."


class Holder(NamedTuple):
    """One person's time in a seat."""

    since: Stage
    name: str
    postponed: tuple[Stage, ...] = ()  # earlier weeks whose postponed games this person plays


class Members(NamedTuple):
    """The holders of each seat, and the weeks in which seats joined and left."""

    holders: dict[int, list[Holder]]  # by seat, in order of time
    joined: dict[int, Stage]  # the first week of each seat that was added
    left: dict[int, Stage]  # the first stage that each leaver misses
    ahead: frozenset[int] = frozenset()  # the leavers whose week has not come yet

    @classmethod
    def of(cls, setup: Setup, entries: Iterable[Entry]) -> Self:
        members = cls({seat: [Holder(DRAFT, name)] for seat, name in enumerate(setup.managers, 1)}, {}, {})
        for entry in entries:
            if isinstance(entry, Join):
                members.holders[entry.manager] = [Holder(DRAFT, entry.name)]
                members.joined[entry.manager] = entry.week
            elif isinstance(entry, Leave):
                members.left[entry.manager] = entry.week
            elif isinstance(entry, Handover):
                members.holders[entry.manager].append(Holder(entry.week, entry.name, entry.postponed))
            elif isinstance(entry, Rename):
                held = members.holders[entry.manager]
                held[-1] = held[-1]._replace(name=entry.name)
        return members

    def names_in(self, week: Stage = AFTERWARDS) -> dict[int, str]:
        """Return the name of each seat's holder in `week`; by default, of its latest holder."""
        return {seat: held[self.holder_in(week, seat)].name for seat, held in self.holders.items()}

    def holder_in(self, week: Stage, seat: int) -> int:
        """Return the index, among a seat's holders, of the one who plays in `week`."""
        held = self.holders[seat]
        return max(nth for nth, holder in enumerate(held) if holder.since <= week or week in holder.postponed)

    def present(self, week: Stage) -> list[int]:
        """Return the seats that had joined by `week` and had not left."""
        joined = (seat for seat in self.holders if self.joined.get(seat, DRAFT) <= week)
        return [seat for seat in joined if seat not in self.left or week < self.left[seat]]

    @property
    def gone(self) -> dict[int, Stage]:
        """The leavers whose week has come."""
        return {seat: week for seat, week in self.left.items() if seat not in self.ahead}

    @property
    def size(self) -> int:
        return size_of(len(self.holders), len(self.left))

    @property
    def out(self) -> set[int]:
        """The seats that left before the season's last games began, and so cannot qualify."""
        return {seat for seat, week in self.left.items() if week <= PLAYOFF}


@cache
def pool_of(seat: int, pools: int) -> str:
    """Return the letter of a seat's pool. Seats are dealt in snake order: A, B, B, A, and so on."""
    lap, along = divmod(seat - 1, pools)
    return chr(ord("A") + (pools - 1 - along if lap % 2 else along))


def by_pool(seats: Iterable[int], pools: int) -> dict[str, list[int]]:
    """Group the seats by pool letter, keeping their order."""
    dealt: dict[str, list[int]] = {}
    for seat in seats:
        dealt.setdefault(pool_of(seat, pools), []).append(seat)
    return dict(sorted(dealt.items()))


def size_of(seats: int, left: int) -> int:
    """Return the league's size without its leavers. A league of four or more never counts below four."""
    return max(seats - left, min(seats, FEWEST_FOR_CHANGES))


def misfits(setup: Setup, entries: Sequence[Entry], length: Callable[..., Length]) -> dict[int, str]:
    """Find the entries that the league's membership makes impossible. Return each reason by entry id.

    `length` is the game's function that raises an error if a season's length does not suit its size.
    """
    seats = starters = len(setup.managers)  # all seats so far, and those that play from week 1
    if not any(isinstance(entry, Membership) or max(entry.seats, default=0) > seats for entry in entries):
        return {}
    latest, pools = setup.length, setup.rules.get("pools", 1)
    for change in (entry for entry in entries if isinstance(entry, Change)):
        latest, pools = change.length or latest, change.rules.get("pools", pools)
    found, left, room = {}, 0, MOST_SEATS * pools
    # Membership entries go first, since a corrected entry may precede the `Join` of a seat that it names.
    for entry in sorted(entries, key=lambda entry: not isinstance(entry, Membership | Rename)):
        try:
            if isinstance(entry, Join | Leave) and starters < FEWEST_FOR_CHANGES and entry.week > 1:
                raise HuddleError(SMALL_LEAGUE)
            if isinstance(entry, Join):
                if entry.manager != seats + 1:
                    text = f"{entry.name} joined beside somebody whose joining no longer counts"
                    raise HuddleError(f"{text}; void this entry, and let {entry.name} join again.")
                if seats >= room:
                    raise HuddleError(f"Nobody joins once {room} have, leavers included; hand a seat over.")
                length(size_of(seats + 1, left), None, latest.weeks or None, latest.first_to or None)
                seats += 1
                if entry.week == 1:
                    starters += 1
            elif max(entry.seats, default=0) > seats:
                raise HuddleError("This names somebody whose joining no longer counts, so it is left out.")
            elif isinstance(entry, Leave):
                if seats - left <= 2:
                    raise HuddleError("A league needs two to play; hand the seat over to somebody instead.")
                left += 1
        except HuddleError as error:
            found[entry.id] = str(error)
    return found
