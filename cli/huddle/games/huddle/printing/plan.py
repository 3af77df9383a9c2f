"""The facts about a season that its printed pieces depend on: its schedule, and its starter deck.

A starter deck is a small part of a deck that plays like the whole. Its cards keep their ids.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import accumulate, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from huddle.games.huddle.deck.cards import MANAGERS, ROSTER_SPOTS, Deck, NewsCard
from huddle.games.huddle.deck.checks import too_few_players
from huddle.games.huddle.deck.effects import headline
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.kit import Job
from huddle.games.printed_season import PrintedSeason
from huddle.league.season import Season
from huddle.league.stage import FINAL, OPEN_SEAT, Length, Round
from huddle.render.paper import schedule
from huddle.render.paper.schedule import RoundPanel
from huddle.render.pdf.document import Document
from huddle.words import count

_CARDS_EACH = 2 * ROSTER_SPOTS  # for each manager: a roster, and as many again to choose from
_ON_A_SHEET = 9
_FEWEST_NEWS = 2 * _ON_A_SHEET  # room for one of every kind

Traits = tuple[Hashable, ...]  # of a team or a card; a trait may come several times


class SeasonPlan(NamedTuple):
    names: Sequence[str]  # in seat order, leavers included; "" for a name to write in
    length: Length
    schedule: Sequence[Round]  # every week that may be played, without the final
    rules: HuddleRules
    season: Season | None  # of the ledger, where one was named
    timetable: PrintedSeason

    @classmethod
    def of(cls, job: Job[Any]) -> "SeasonPlan":
        return cls(
            job.names, job.length, job.schedule, HuddleRules.of(job.rules), job.season, PrintedSeason(job)
        )

    @property
    def managers(self) -> int:
        """How many are in the league now."""
        return len(self.season.active if self.season else self.names)

    @property
    def always_final(self) -> bool:
        return not self.rules.in_one_box(len(self.names))

    @property
    def in_a_box(self) -> int:
        """How many meet in a matchup."""
        return max((len(box) for week in self.schedule for box in week), default=2)

    @property
    def beyond_rulebook(self) -> bool:
        """Whether any week has more managers than the boxed game seats."""
        weeks = self.timetable.weeks()
        return any(sum(map(len, week.matchups)) + len(week.resting) > MANAGERS[-1] for week in weeks)

    @property
    def ties(self) -> str:
        return self.rules.ties_in(self.timetable.bracket.size)

    @property
    def finalists(self) -> int:
        """The most who can play in the final; 0 where there can be none."""
        if self.always_final:
            return 3 if self.ties == "three-way" else 2
        if self.season and self.season.final:  # cancelled games can leave them level in any season
            return len(self.season.finalists)
        weeks = self.length.weeks
        if not weeks:
            return 0
        if weeks % self.managers == 0:
            return self.managers
        return 2 if self.managers > 2 and weeks > 1 else 0

    @property
    def week_tokens(self) -> int:
        """The tokens that each manager gets for the weeks, before week 1."""
        return self.rules.week_tokens(self.length, len(self.names))

    def week_tokens_of(self, seat: int) -> int:
        """A newcomer gets tokens only for the weeks that are left."""
        first = self.season.joined.get(seat, 1) if self.season else 1
        return self.week_tokens - (min(first, len(self.schedule)) - 1)

    @property
    def summary(self) -> str:
        beyond = " · beyond the rulebook" if self.beyond_rulebook else ""
        return f"{count(self.managers, 'manager')} · {self.length}{self.timetable.bracket.summary}{beyond}"

    def lone_final(self) -> list[RoundPanel]:
        """The final, where there may be one and the bracket has no other game."""
        if not self.finalists or len(self.timetable.bracket.games) > 1:
            return []
        sides = (OPEN_SEAT,) * self.finalists
        usual = "top two, or three if tied" if self.finalists > 2 else "top two"
        final = RoundPanel("Final", (sides,), usual if self.always_final else "if level", special=True)
        if self.season and self.season.final:
            final = final._replace(matchups=(self.season.finalists,), remark="")
        return [self.timetable.as_recorded(final, FINAL)]

    def how_it_ends(self) -> str:
        if self.length.first_to:
            return f"The first to {count(self.length.first_to, 'win')} is the champion. There is no final."
        if not self.always_final:
            level = " Those level on it play a final." if self.finalists else ""
            return f"The best record is the champion.{level}"
        tie = {
            "bench": "A tie for a place goes to the benches.",
            "three-way": "A tie for a place makes it a final of three.",
            "points": "A tie for a place goes to points scored.",
        }
        return f"{self.timetable.bracket.explained} {tie[self.ties]}"

    def _player_news(self) -> list[int]:
        """The most that each week deals, with the season's last games."""
        dealt = [sum(map(len, week)) for week in self.schedule]
        bracket = self.timetable.bracket
        dealt += [2 * len(bracket.games_in(week)) for week in bracket.weeks if week != FINAL]
        if self.finalists:
            dealt.append(self.finalists + 2 * len(bracket.games_in(FINAL)[1:]))
        return dealt

    def starter(self, deck: Deck) -> Deck:
        """The part of a deck that a starter kit has for this table and season."""
        founders = len(self.names) - (len(self.season.joined) if self.season else 0)
        weeks = self._player_news()
        return _starter_news(
            _starter_teams(deck, founders, self.managers, self.rules.flex), len(weeks), sum(weeks)
        )

    def reshuffling(self, team_news: int, player_news: int) -> str:
        """A sentence on when News piles of these sizes run out. Empty if they last, or there are none."""
        weeks, ends = self._player_news(), []
        for pile, cards, dealt in (("Player", player_news, weeks), ("Team", team_news, [1] * len(weeks))):
            week = 1 + sum(total <= cards for total in accumulate(dealt))
            if cards and week <= len(weeks):
                when = f"week {week}" if week <= len(self.schedule) else "the last games"
                ends.append(f"the {pile} News runs out in {when}")
        return f"At this table {' and '.join(ends)}: shuffle the used cards and go on." if ends else ""


def render_schedule(job: Job[Any]) -> Document:
    plan = SeasonPlan.of(job)
    shown = plan.timetable.schedule(plan.summary, plan.how_it_ends(), plan.lone_final())
    return schedule.render_schedule(shown, job.style)


def _starter_teams(deck: Deck, founders: int, managers: int, flex: Collection[str]) -> Deck:
    """The deck with only as many teams as a table needs, and the News of those teams.

    `founders` sets the size, so that the deck stays the same when people join, for as long as it is enough
    for all the `managers`. A larger table's teams include a smaller one's.
    """
    traits: dict[str, list[Hashable]] = {team.code: [] for team in deck.teams}
    for card in deck.players:
        for star in range(card.stars):  # so that four stars count as close to five
            traits[card.team] += [(card.position, star), star] * card.copies
    codes = [code for code in traits if traits[code]]
    chosen, small = set[str](), deck
    for index in _most_typical([tuple(traits[code]) for code in codes]):
        chosen.add(codes[index])
        small = replace(deck, players=tuple(card for card in deck.players if card.team in chosen))
        cards = sum(card.copies for card in small.players)
        if cards >= _CARDS_EACH * founders and not any(too_few_players(small, managers, flex)):
            break
    return replace(
        small,
        teams=tuple(team for team in deck.teams if team.code in chosen),
        news=tuple(card for card in deck.news if not card.team or card.team in chosen),
    )


def _starter_news(deck: Deck, team_news: int, player_news: int) -> Deck:
    """The deck with at least so much News in each pile. Player News is of every kind, and fills the sheet."""
    for_teams = _sample(_fairest_first(deck), team_news, of_every_kind=False)
    total = max(_FEWEST_NEWS, for_teams.total() + player_news)
    total += -total % _ON_A_SHEET
    pile = [card for card in deck.news if not card.team]
    copies = for_teams + _sample(pile, total - for_teams.total(), of_every_kind=True)
    return replace(deck, news=tuple(replace(n, copies=copies[n.id]) for n in deck.news if n.id in copies))


def _fairest_first(deck: Deck) -> list[NewsCard]:
    """Team News, good for weak teams or bad for strong ones first: a small pile comes up every season."""
    strength: Counter[str] = Counter()
    for player in deck.players:
        strength[player.team] += player.stars**2 * player.copies  # high ratings count for more

    def unfairness(card: NewsCard) -> int:
        lead = strength[card.team] * len(strength) - strength.total()
        return lead if card.dice > 0 else -lead

    return sorted((card for card in deck.news if card.team), key=unfairness)


def _sample(pile: Sequence[NewsCard], wanted: int, *, of_every_kind: bool) -> Counter[str]:
    """The copies of each card in a typical part of a pile."""
    cards = [card for card in pile for _ in range(card.copies)]
    kinds = [(headline(card)[0], card.who, card.pick) for card in cards]
    traits = [(*kind, card.slot or None, card.dice) for kind, card in zip(kinds, cards, strict=True)]
    needed = {trait for kind in kinds for trait in kind} if of_every_kind else set()
    order = _most_typical(traits, needed)
    return Counter(cards[index].id for index in islice(order, wanted))


def _most_typical(items: Sequence[Traits], needed: Collection[Hashable] = ()) -> Iterator[int]:
    """The indexes of the items, in an order whose every beginning has its traits in the shares of the whole.

    The first item comes first. After it, those go ahead that bring a `needed` trait which is still lacking.
    """
    whole, held = Counter(trait for item in items for trait in item), Counter[Hashable]()

    def misfit(item: Traits) -> tuple[int, int]:
        after = held + Counter(item)
        size, whole_size = after.total(), whole.total()
        distance = sum((after[trait] * whole_size - number * size) ** 2 for trait, number in whole.items())
        return sum(trait not in after for trait in needed), distance

    left = dict(enumerate(items))
    while left:
        misfits = {item: misfit(item) for item in set(left.values())}
        index = min(left, key=lambda index: misfits[left[index]]) if held else 0
        held.update(left.pop(index))
        yield index
