"""What Huddle's screens look up and offer: rosters, each step of the night, and the reasons for numbers."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from flask import request

from huddle.games.forms import Field, Form, Option
from huddle.games.huddle import night
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS, Player
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.forms import CardForms, correction
from huddle.games.huddle.odds.forecast import Forecast, forecast
from huddle.games.huddle.odds.model import Model, live_chances
from huddle.games.huddle.reports import odds, sentences, tables
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.reports.dice import dice_table
from huddle.games.huddle.rolls import TOTAL, Sheet, last_to_roll, part_name
from huddle.games.huddle.rules.entries import News, Pick
from huddle.games.huddle.rules.lineup import BENCH, Hand, SlotRoll, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.night import RESULT, Step
from huddle.league.entries import Change, Entry
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.parse import open_week
from huddle.league.stage import DRAFT, PLAYOFF, Stage
from huddle.reports.league import outcome
from huddle.reports.sentences import joined, named
from huddle.reports.table import Column, Report, Table, without
from huddle.web.pages import Scoreboard, Screens
from huddle.web.site import link
from huddle.words import count, dice, listed, signed

_MOST_NEWS = 100  # cards in a pile for which the laptop has a button each
_LATEST_PICKS = 3
_CHANCE = Column("Chance", style="percent")


class Roster:
    """A manager's cards in this week's lineup. If they have no game this week, `week` is DRAFT (0)."""

    def __init__(self, season: HuddleSeason, seat: int) -> None:
        self.seat, held = seat, season.rosters[seat]
        playing = season.lineup(season.week, seat) if season.phase not in ("draft", "over") else None
        self.week = season.week if playing else DRAFT
        lineup = playing or best_lineup(Hand(held), season.rules)
        empty_bench = [SlotRoll(BENCH)] * (BENCH_SPOTS - len(lineup.bench))
        self.spots = [*lineup.starters, *lineup.bench, *empty_bench, *lineup.reserves]
        self.stacks = {team: sum(card.team == team for card in held) for team in lineup.stacks}
        self.is_known = seat in season.with_roster or bool(held) or season.drafting(seat)
        self.figures = {"tokens": count(season.balance(seat), "token")}  # by the `topic` that explains each
        if season.drafting(seat):  # a newcomer drafts with other tokens than their balance
            tokens, spots = count(draft_tokens(season, seat), "token"), open_spots(held, season.rules)
            self.figures = {"tokens": tokens, "open": f"{spots} open"}
        elif playing:
            self.figures["dice"] = dice(lineup.dice)
        elif season.assumed(seat):
            self.figures["tokens"] += ", assumed"


class NewsPlace(NamedTuple):
    """A place on the table for News: a card that was read, or else the form to enter it."""

    reader: str
    form: Form | None = None
    card: object = None  # if it is one of the deck's
    tag: str = ""
    words: str = ""
    falls_on: str = ""


class Queue(night.Claims):
    """The queue for free agents in words."""

    def turn(self) -> str:
        if self.up:
            what = (
                "are level, so a coin decides" if len(self.up) > 1 else "may claim a card for free, or pass"
            )
            return f"{named(self.season, self.up)} {what}."
        if self.agents:
            return "Everyone has passed. The free agents go back to their piles."
        return "No free agent is left."

    def note(self, seat: int) -> str:
        record, done = self.season.record(seat), "passed" if self.passed[seat] else "has none to claim"
        return f"{record}, {record.points_for} points" if self.open_to[seat] else done

    def laid_out(self) -> list[tuple[str, Player]]:
        names, cards = self.season.names, self.season.cards
        return [(f"From {names[seat]}", cards[card]) for card, seat in self.agents.items()]


class Roll:
    """One part of one side's score sheet. It has an `address` if the viewer may enter or change it."""

    def __init__(self, screens: "GameScreens", sheet: Sheet, part: str, is_next: bool = False) -> None:
        self.sheet, self.spot, self.is_next = sheet, sheet.starters.get(part), is_next
        self.label, self.points, self.address = part_name(part), str(sheet.rolled.get(part, "")), ""
        self.text = f"{self.label} {self.points}" + ("" if screens.viewer.seat else f", {sheet.name}")
        if (is_next or self.points) and screens.may_change(sheet.week, sheet.seat):
            self.address = link("change", week=sheet.week, seat=sheet.seat, part=part)


class Turn:
    """The roll that the viewer enters now. `last` is their previous roll, or on the laptop anybody's."""

    def __init__(self, screens: "GameScreens", form: Form) -> None:
        season, own, sheet = screens.season, screens.viewer.seat, screens.sheet(form.week, form.owners[0])
        self.form, self.spot, self.dice = form, sheet.starters.get(sheet.next), sheet.dice(sheet.next)
        self.title = f"Your {part_name(sheet.next)}" if own else form.fields[0].label
        self.note = ""
        if spot := self.spot:
            self.note = joined(spot.card.name if spot.card else "Nobody", screens.changes(spot))
        elif sheet.tie:
            tie = sheet.tie.contest
            done = {season.names[seat]: tie.rolls[seat][-1] for seat in tie.tied if seat not in tie.waiting}
            self.note = " ".join(["It is a tie.", *(f"{name} rolled {done[name]}." for name in done)])
        last = own or last_to_roll(season, screens.notes, form.week)
        self.last = screens.last_roll(form.week, last) if last else None


class GameScreens(Screens[HuddleSeason]):
    tool_name, has_rosters = "Odds", True

    def __init__(self, ledger: Ledger[HuddleSeason]) -> None:
        super().__init__(ledger)
        self.colors = CardForms(self.season).colors
        self.knows_rosters = bool(self.season.with_roster) or self.season.phase == "draft"
        self._changes = [entry.id for entry in ledger.in_force if isinstance(entry, Change)]

    def picture(self, card: Any) -> str:
        """The address of a card of the deck. It changes with the deck, so that browsers may keep it."""
        deck = f"{self.ledger.setup.season_id}-{max(self._changes, default=0)}"
        return link("card", id=card.id, deck=deck) if card in self.season.deck.cards else ""

    def roster(self, seat: int) -> Roster:
        return Roster(self.season, seat)

    def rosters(self, week: Stage) -> list[Roster]:
        """The rosters of those who take part in a week, or with 0 of all. The viewer's comes first."""
        seats = self.season.taking_part(week) if week else self.season.active
        return [self.roster(seat) for seat in sorted(seats, key=lambda seat: seat != self.viewer.seat)]

    @staticmethod
    def changes(spot: SlotRoll) -> str:
        """Why a card does not roll just its stars. News that cancels out is shown too."""
        terms = [spot.news] if spot.news else [term.dice for term in spot.terms if term.dice]
        news = f"{' and '.join(map(signed, terms))} News" if terms else ""
        return joined(news, "+1 stack" if spot.stack else "", "out" if spot.out else "")

    def told(self, *kinds: str) -> list[str]:
        """The week's entries of these kinds, in words."""
        entries = self.season.entries_in(self.step.week)
        return [f"{sentences.describe(entry, self.season)}." for entry in entries if entry.kind in kinds]

    def newcomers(self) -> list[int]:
        """Those who joined late and may still draft, if the viewer may enter their picks."""
        seats = self.season.joined if self.step.week and self.season.with_roster else ()
        own = [seat for seat in seats if self.viewer.commissioner or self.viewer.seat == seat]
        return [seat for seat in own if self.season.drafting(seat)]

    def timer(self) -> tuple[str, float, bool]:
        """What the auction's round is called, the seconds that are left of it, and whether they run."""
        rounds, ends = night.timer_of(self.notes, self.step.week)
        left = round(max(0, ends - time.time()), 2) if rounds else night.ROUND_SECONDS
        return "The auction" if self.step.week else f"Round {rounds or 1}", left, bool(rounds and left)

    def deck_shortage(self) -> str:
        """A warning for the commissioner, during the draft, if the deck has too few player cards."""
        most = self.live.once("serves", lambda ledger: ledger.game.deck_serves(ledger.season))
        if most is None or most >= len(self.season.active) or not self.viewer.commissioner:
            return ""
        has = f"It has player cards for {most or 'fewer than 2'} managers, not for {len(self.season.active)}."
        return f"{has} Add cards or choose another deck, or some spots will stay open."

    def latest_picks(self) -> list[tuple[str, Player]]:
        names, cards = self.season.names, self.season.cards
        picks = [e for e in reversed(self.season.entries) if isinstance(e, Pick) and e.card in cards]
        return [(f"{names[pick.manager]}, {pick.price}", cards[pick.card]) for pick in picks[:_LATEST_PICKS]]

    def news(self) -> tuple[Form | None, list[NewsPlace]]:
        """The viewer's next form for News, and the table's places with the viewer's first."""
        season, week, places = self.season, self.step.week, []
        asked = [form for form in self.step.forms if form.kind == "news" and self.viewer.may(form)]
        later = {f.seat: f._replace(title="Enter it" if len(f.fields) > 1 else "") for f in asked[1:]}
        readers = [None, *(seat for m in season.matches_in(week) if not m.cancelled for seat in m.sides)]
        for seat in sorted(readers, key=lambda seat: seat != self.viewer.seat):
            name = season.names[seat] if seat else "Team News"
            read = [e for e in season.entries_in(week) if isinstance(e, News) and e.manager == seat]
            places += [_as_read(season, name, entry) for entry in read] or [NewsPlace(name, later.get(seat))]
        first = next(iter(asked), None)
        if first and self.viewer.commissioner:
            first = _with_pad(first)
        return first, places

    def claims(self) -> Queue:
        return Queue(self.season, self.notes, self.step.week)

    def sheet(self, week: Stage, seat: int) -> Sheet:
        return Sheet(self.season, self.notes, week, seat)

    def last_roll(self, week: Stage, seat: int) -> Roll | None:
        sheet = self.sheet(week, seat)
        return Roll(self, sheet, list(sheet.rolled)[-1]) if sheet.rolled else None

    def _by_slot(self, step: Step) -> bool:
        """Whether the dice are entered position by position, and not as totals."""
        return step.by_position or bool(self.season.with_roster and not self.notes.get(night.TOTALS))

    def turn(self, step: Step) -> Turn | None:
        kinds = ("roll", "rolloff") if self._by_slot(step) else ("rolloff",)
        return next((Turn(self, f) for f in step.forms if f.kind in kinds and self.viewer.may(f)), None)

    def matchups(self, step: Step) -> Iterator[tuple[Scoreboard, list[list[Roll]]]]:
        """Each game with the rows of its score sheet. A phone gets its own game first, and only its rows."""
        for match in sorted(step.matches, key=lambda match: self.viewer.seat not in match.sides):
            board, sheets = self.result(match), [self.sheet(match.week, seat) for seat in match.sides]
            board.points = {sheet.seat: sheet.points for sheet in sheets if sheet.points is not None}
            if not match.decided and self.season.with_roster >= set(match.sides):
                board.chances = _chances(self.season, match, sheets)
                board.notes = dict.fromkeys(match.forfeits, "forfeits")
            board.caption = next(iter(self.rolls_wanted(match.rolloff)), board.caption)
            is_brief = self.viewer.seat not in (None, *match.sides) or (match.complete and not match.points)
            yield board, [] if is_brief else self._add_score_sheet(step, board, sheets)

    def _add_score_sheet(self, step: Step, board: Scoreboard, sheets: list[Sheet]) -> list[list[Roll]]:
        """Give a scoreboard the forms for its totals, and return the rows of its score sheet."""
        totals = {sheet: form for sheet in sheets if (form := step.form(TOTAL, sheet.seat, sheet.week))}
        by_slot = bool(totals) and self._by_slot(step)
        if by_slot:
            board.more = [form._replace(title=f"Just {sheet.name}’s total") for sheet, form in totals.items()]
        else:
            board.each = {sheet.seat: form for sheet, form in totals.items() if self.viewer.may(form)}
        rolled = dict.fromkeys(part for sheet in sheets for part in sheet.rolled)
        parts = list(SLOTS) if by_slot or not rolled.keys().isdisjoint(SLOTS) else []
        parts += sorted((part for part in rolled if part not in SLOTS), key=lambda part: part != TOTAL)
        return [[Roll(self, s, part, s in totals and part == s.next) for s in sheets] for part in parts]

    def rolls_wanted(self, *contests: object) -> list[str]:
        """Who rolls next in these roll-offs, or in those for places."""
        due = [due for due in self.season.due if due.contest in (contests or self.season.playoffs)]
        return [sentences.rolls_wanted(self.season, each).text for each in due]

    def benches(self) -> Iterator[tuple[int, str, str, Roll | None]]:
        """Each seat in a roll-off for places, with its rolls and state. Those who have rolled come first."""
        for tie in self.season.playoffs:
            states = dict.fromkeys(tie.tied, "rolled") | dict.fromkeys(tie.through, "through")
            for seat in sorted(tie.rolls, key=lambda seat: seat in tie.waiting):
                rolls = ", ".join(map(str, tie.rolls[seat]))
                yield seat, rolls, states.get(seat, "out"), self.last_roll(PLAYOFF, seat)

    def step_for(self, match: Match) -> Step:
        """A step for one game. A manager may roll only at the Dice step, or in an earlier postponed game."""
        step = Step(self.step.name, self.step.week, matches=[match])
        if self.viewer.commissioner or (match.postponed and match.week < step.week):
            return night.with_dice(self.season, self.notes, step)
        own = [form for form in self.step.forms if form.week == match.week and form.seat in match.sides]
        return step._replace(forms=own)

    def change(self) -> list[Form]:
        """The roll that the address names: the forms that change it or, if it is a side's next, its pad."""
        sheet, part = self.sheet(self.week, self.seat), request.args.get("part", "")
        if part in sheet.rolled:
            return sheet.change_forms(part) if self.may_change(sheet.week, sheet.seat) else []
        pad = sheet.match and self.step_for(sheet.match).form("roll", sheet.seat, sheet.week)
        return [pad] if pad and part == sheet.next else []

    def correction(self, entry: Entry) -> Form | None:
        return correction(self.season, entry)

    def late_entries(self, week: int) -> list[Form]:
        return CardForms(self.season, Stage(week)).late_entries()

    def side_forms(self) -> tuple[list[Form], list[Form], list[Form]]:
        """The picks, choices and trades of the seat in the address. With a week, they are late entries."""
        season, seat, week = self.season, self.seat, self.week
        picks = [CardForms(season).pick(seat)] if season.drafting(seat) else []
        is_late = self.viewer.commissioner and "week" in request.args and week in season.weeks
        is_now = week == open_week(season) and self.step.name != RESULT
        if season.phase == "draft" or not (is_late or is_now):
            return picks, [], []
        free = season.taking_part(week) if is_late else night.yet_to_roll(season, self.notes, week)
        if seat not in free:
            return picks, [], []
        forms = CardForms(season, week)
        return picks, forms.choices(seat), [forms.trade(seat, other) for other in free if other != seat]

    @property
    def forecast(self) -> Forecast:
        return self.live.once(forecast, lambda ledger: forecast(ledger.season))

    def odds(self) -> tuple[Table | None, list[str], Table]:
        """The race for the title, what is at stake in it, and who has been lucky."""
        found, luck = self.forecast, odds.luck_table(self.forecast.model)._replace(title="")
        if self.season.phase == "over":
            return None, ["The season is over, so there are no odds left to give."], luck
        race = odds.season_table(found)._replace(title="", notes=tuple(odds.notes(found)))
        return race, odds.stake_sentences(found), luck

    def reasons(self, topic: str) -> Report:
        season, seat, week = self.season, self.seat, self.week
        sheet, lineup = self.sheet(week, seat), season.lineup(week, seat)
        match topic:
            case "tokens":
                statement = without(tables.tokens(season, [seat]), "Manager")
                title = count(season.balance(seat), "token")
                return [statement._replace(title=title), sentences.assumption(season, [seat])]
            case "open":
                empty = listed(spot.slot for spot in self.roster(seat).spots if not spot.card) or "none"
                left, penalty = open_spots(season.rosters[seat], season.rules), season.rules.open_spot_penalty
                spots = f"{count(left, 'spot')} of the nine cannot be filled yet: {empty}."
                return [spots, f"Each that is open when the draft ends costs {count(penalty, 'token')}."]
            case "odds":
                return _odds(season, self.forecast, seat)
            case "luck":
                return [_luck(season, self.forecast.model, seat)]
            case "dice" if lineup:
                return [without(dice_table(season.as_of(week), week, seat, lineup), "Card")]
            case "chance" if sheet.match:
                return [_chance(season, sheet.match, [self.sheet(week, each) for each in sheet.match.sides])]
            case "score" if sheet.so_far:
                note = "The score goes into the ledger with its last position."
                return [Table.of("Rolled so far", ("Position", "Points"), sheet.so_far.items(), note)]
        return super().reasons(topic)


def _as_read(season: HuddleSeason, reader: str, entry: News) -> NewsPlace:
    card, hit, falls_on = season.decks.news_in(entry.week).get(entry.card), season.hits.get(entry.id), ""
    if hit and hit.cards:
        whose = f"{season.names[hit.target]}’s " if hit.target else ""
        falls_on = f"It falls on {whose}{listed(card_label(season.cards[each]) for each in hit.cards)}."
    effect = entry.effect or card
    words = joined(card.title if card else "", effect_line(effect) if effect else "", by=". ")
    return NewsPlace(reader, None, card, card.id if card else "News", words, falls_on)


def _with_pad(form: Form) -> Form:
    """On the laptop a News card is one tap, on its number."""
    field = form.fields[0]
    pad = [Option(each.value, each.value.lstrip("TP0"), each.label) for each in field.options]
    if field.kind != "search" or len(pad) > _MOST_NEWS or not all(each.label.isdecimal() for each in pad):
        return form
    return form._replace(fields=[Field(field.name, "The card’s number", "tap", pad)])


def _chances(season: HuddleSeason, match: Match, sheets: list[Sheet]) -> dict[int, float]:
    chances = live_chances(season, match, {sheet.seat: sheet.so_far for sheet in sheets})
    return {seat: chances.get(seat, 0.0) for seat in match.sides}


def _chance(season: HuddleSeason, match: Match, sheets: list[Sheet]) -> Table:
    chances, rows = _chances(season, match, sheets), []
    for sheet in sheets:
        left = sum(sheet.dice(slot) or 0 for slot in sheet.left) if sheet.is_open else 0
        rows.append((sheet.name, sheet.points or 0, left, sheet.dice("bench"), chances[sheet.seat]))
    note = "It is exact: every way that the dice left can fall is counted, and a tie goes to the benches."
    return Table.of("The chance of winning", ("Manager", "So far", "Dice left", "Bench", _CHANCE), rows, note)


def _luck(season: HuddleSeason, model: Model, seat: int) -> Table:
    rows = []
    for match in (match for match in season.regular_matches if seat in match.points):
        week, chance = match.week, model.before_the_dice(match).get(seat, 0.0)
        rolled = model.strengths.of(week, seat).starters
        rows.append((week.label, rolled, match.points[seat], chance, outcome(match, seat)))
    heads = ("Week", "Dice", "Points", _CHANCE, "Result")
    return Table.of("What the dice promised", heads, rows, odds.assumption(model))


def _odds(season: HuddleSeason, found: Forecast, seat: int) -> Report:
    own = [(game.match, game.chances.get(seat)) for game in found.model.games if seat in game.match.sides]
    rows = [(match.week.label, named(season, match.opponents(seat)), chance or 0.0) for match, chance in own]
    left = Table.of("Games left" if rows else "", ("Week", "Against", _CHANCE), rows)
    return [odds.stake_sentence(found, seat), left, *odds.notes(found)]
