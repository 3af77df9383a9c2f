"""What Huddle's screens look up and offer: rosters, each step of the night, and the reasons for numbers."""

import time

from flask import request

from huddle.games.forms import Field, Form, Option
from huddle.games.huddle import night, rolls
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.forms import CardForms, correction
from huddle.games.huddle.odds.forecast import Forecast, forecast
from huddle.games.huddle.odds.model import Model, live_chances
from huddle.games.huddle.reports import odds, sentences, tables
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.reports.dice import dice_table
from huddle.games.huddle.rules.entries import News
from huddle.games.huddle.rules.lineup import BENCH, Hand, SlotRoll, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.night import RESULT, Step
from huddle.league.entries import Change, Entry
from huddle.league.ledger import Ledger
from huddle.league.matches import Match
from huddle.league.parse import open_week
from huddle.league.stage import DRAFT, Stage
from huddle.reports.league import outcome
from huddle.reports.sentences import named
from huddle.reports.table import Column, Report, Table, without
from huddle.web.pages import Screens
from huddle.words import count, listed

_MOST_NEWS = 100  # cards in a pile for which the laptop has a button each
_CHANCE = Column("Chance", style="percent")


class Roster:
    """A manager's cards in this week's lineup. For whoever does not play, `week` is the DRAFT."""

    def __init__(self, season: HuddleSeason, seat: int) -> None:
        held = season.rosters[seat]
        playing = season.lineup(season.week, seat) if season.phase not in ("draft", "over") else None
        self.week = season.week if playing else DRAFT
        self.lineup = lineup = playing or best_lineup(Hand(held), season.rules)
        empty_bench = [SlotRoll(BENCH)] * (BENCH_SPOTS - len(lineup.bench))
        self.spots = [*lineup.starters, *lineup.bench, *empty_bench, *lineup.reserves]
        self.stacks = {team: sum(card.team == team for card in held) for team in lineup.stacks}
        self.drafting = season.drafting(seat)  # a newcomer drafts with other tokens than their balance
        self.tokens = draft_tokens(season, seat) if self.drafting else season.balance(seat)
        self.open = open_spots(held, season.rules) if self.drafting else 0


class GameScreens(Screens[HuddleSeason]):
    tool_name, has_rosters = "Odds", True
    night, odds, rolls, sentences = night, odds, rolls, sentences  # modules that huddle.html calls too

    def __init__(self, ledger: Ledger[HuddleSeason]) -> None:
        super().__init__(ledger)
        self.colors = CardForms(self.season).colors
        # It changes with the deck, so that browsers may keep a card's picture.
        changes = [entry.id for entry in ledger.in_force if isinstance(entry, Change)]
        self.deck_mark = f"{ledger.setup.season_id}-{max(changes, default=0)}"

    @property
    def forecast(self) -> Forecast:
        return self.live.once(forecast, lambda ledger: forecast(ledger.season))

    def deck_serves(self) -> int | None:
        return self.live.once("serves", lambda ledger: ledger.game.deck_serves(ledger.season))

    def roster(self, seat: int) -> Roster:
        return Roster(self.season, seat)

    def newcomers(self) -> list[int]:
        """Those who joined late and may still draft, if the viewer may enter their picks."""
        seats = self.season.joined if self.step.week and self.season.with_roster else ()
        own = [seat for seat in seats if self.viewer.commissioner or self.viewer.seat == seat]
        return [seat for seat in own if self.season.drafting(seat)]

    def timer(self) -> tuple[int, float]:
        """The auction's round, and the seconds that are left of it."""
        rounds, ends = night.timer_of(self.notes, self.step.week)
        return rounds, max(0, ends - time.time()) if rounds else night.ROUND_SECONDS

    def turn(self, step: Step, *kinds: str) -> Form | None:
        """The first of a step's forms of these kinds that the viewer may send."""
        return next((form for form in step.forms if form.kind in kinds and self.viewer.may(form)), None)

    def last_rolled(self, week: Stage) -> rolls.Sheet | None:
        """The sheet whose last roll stays in view: a phone's own, or on the laptop the latest."""
        seat = self.viewer.seat or rolls.last_to_roll(self.season, self.notes, week)
        return self.sheet(week, seat) if seat else None

    def with_pad(self, form: Form) -> Form:
        """On the laptop a News card is one tap, on its number."""
        field = form.fields[0]
        pad = [Option(each.value, each.value.lstrip("TP0"), each.label) for each in field.options]
        fits = self.viewer.commissioner and field.kind == "search" and len(pad) <= _MOST_NEWS
        if fits and all(each.label.isdecimal() for each in pad):
            return form._replace(fields=[Field(field.name, "The card’s number", "tap", pad)])
        return form

    def news(self) -> dict[int | None, list[tuple[object, str, str]]]:
        """By reader, the viewer first: each card if it is the deck's, its effect, and on whom it fell."""
        season, week = self.season, self.step.week
        readers = [None, *(seat for m in season.matches_in(week) if not m.cancelled for seat in m.sides)]
        readers.sort(key=lambda reader: reader != self.viewer.seat)
        read: dict[int | None, list[tuple[object, str, str]]] = {reader: [] for reader in readers}
        for entry in (e for e in season.entries_in(week) if isinstance(e, News) and e.manager in read):
            card, hit, fell = season.decks.news_in(week).get(entry.card), season.hits.get(entry.id), ""
            if hit and hit.cards:
                fell = f"{season.names[hit.target]}’s " if hit.target else ""
                fell += listed(card_label(season.cards[each]) for each in hit.cards)
            effect = entry.effect or card
            read[entry.manager].append((card, effect_line(effect) if effect else "", fell))
        return read

    def sheet(self, week: Stage, seat: int) -> rolls.Sheet:
        return rolls.Sheet(self.season, self.notes, week, seat)

    def sheets(self, match: Match) -> list[rolls.Sheet]:
        return [self.sheet(match.week, seat) for seat in match.sides]

    def standing(self, match: Match) -> dict[str, object]:
        """A game's running `points` and, while it is open and every roster is known, its `chances`."""
        sheets, chances = self.sheets(match), {}
        if not match.decided and self.season.with_roster >= set(match.sides):
            chances = live_chances(self.season, match, {sheet.seat: sheet.so_far for sheet in sheets})
        return {"points": {sheet.seat: sheet.points for sheet in sheets}, "chances": chances}

    def by_slot(self, step: Step) -> bool:
        """Whether the dice are entered position by position, and not as totals."""
        return step.by_position or bool(self.season.with_roster and not self.notes.get(night.TOTALS))

    def rows(self, match: Match, by_slot: bool) -> list[str]:
        """The parts that a matchup's score sheet has a row for. A game that was not played has none."""
        rolled = dict.fromkeys(part for sheet in self.sheets(match) for part in sheet.rolled)
        slots = SLOTS if by_slot or not rolled.keys().isdisjoint(SLOTS) else ()
        others = sorted((part for part in rolled if part not in SLOTS), key=lambda part: part != rolls.TOTAL)
        return [] if match.complete and not match.points else [*slots, *others]

    def step_for(self, match: Match) -> Step:
        """A step for one game. A manager rolls only with the table, or in a game that it has left behind."""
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

    def side_forms(self) -> dict[str, list[Form]]:
        """What the seat in the address can do now: its `picks`, `choices` and `trades`."""
        season, seat, week = self.season, self.seat, open_week(self.season)
        offered = {"picks": [CardForms(season).pick(seat)] if season.drafting(seat) else []}
        if self.viewer.commissioner and "week" in request.args:  # for what was not entered in its turn
            week, free = self.week, season.taking_part(self.week) if self.week in season.weeks else []
        else:
            free = night.yet_to_roll(season, self.notes, week) if week and self.step.name != RESULT else []
        if week and seat in free and season.phase != "draft":
            forms = CardForms(season, week)
            offered["choices"] = forms.choices(seat)
            offered["trades"] = [forms.trade(seat, other) for other in free if other != seat]
        return offered

    def reasons(self, topic: str) -> Report:
        season, seat, week = self.season, self.seat, self.week
        sheet, lineup = self.sheet(week, seat), season.lineup(week, seat)
        match topic:
            case "tokens":
                statement = without(tables.tokens(season, [seat]), "Manager")
                title = count(season.balance(seat), "token")
                return [statement._replace(title=title), sentences.assumption(season, [seat])]
            case "open":
                roster, penalty = self.roster(seat), count(season.rules.open_spot_penalty, "token")
                empty = listed(spot.slot for spot in roster.spots if not spot.card) or "none"
                spots = f"{count(roster.open, 'spot')} of the nine cannot be filled yet: {empty}."
                return [spots, f"Each that is open when the draft ends costs {penalty}."]
            case "odds":
                return _odds(season, self.forecast, seat)
            case "luck":
                return [_luck(season, self.forecast.model, seat)]
            case "dice" if lineup:
                return [without(dice_table(season.as_of(week), week, seat, lineup), "Card")]
            case "chance" if sheet.match:
                return [_chance(season, sheet.match, self.sheets(sheet.match))]
            case "score" if sheet.so_far:
                note = "The score goes into the ledger with its last position."
                return [Table.of("Rolled so far", ("Position", "Points"), sheet.so_far.items(), note)]
        return super().reasons(topic)


def _chance(season: HuddleSeason, match: Match, sheets: list[rolls.Sheet]) -> Table:
    chances, rows = live_chances(season, match, {sheet.seat: sheet.so_far for sheet in sheets}), []
    for sheet in sheets:
        left = sum(sheet.dice(slot) or 0 for slot in sheet.left) if sheet.is_open else 0
        rows.append((sheet.name, sheet.points or 0, left, sheet.dice("bench"), chances.get(sheet.seat, 0.0)))
    note = "It is exact: every way that the dice left can fall is counted, and a tie goes to the benches."
    return Table.of("The chance of winning", ("Manager", "So far", "Dice left", "Bench", _CHANCE), rows, note)


def _luck(season: HuddleSeason, model: Model, seat: int) -> Table:
    rows = []
    for match in (match for match in season.regular_matches if seat in match.points):
        week, chance = match.week, model.before_the_dice(match).get(seat, 0.0)
        dice = model.strengths.of(week, seat).starters
        rows.append((week.label, dice, match.points[seat], chance, outcome(match, seat)))
    heads = ("Week", "Dice", "Points", _CHANCE, "Result")
    return Table.of("What the dice promised", heads, rows, odds.assumption(model))


def _odds(season: HuddleSeason, found: Forecast, seat: int) -> Report:
    own = [(game.match, game.chances.get(seat)) for game in found.model.games if seat in game.match.sides]
    rows = [(match.week.label, named(season, match.opponents(seat)), chance or 0.0) for match, chance in own]
    left = Table.of("Games left" if rows else "", ("Week", "Against", _CHANCE), rows)
    return [odds.stake_sentence(found, seat), left, *odds.notes(found)]
