"""Huddle's screens: each step of its night, the rosters, and the explanations that open from its numbers."""

import time
from functools import cached_property

from flask import request

from huddle.games.forms import Form
from huddle.games.huddle import forms, night, rolls
from huddle.games.huddle.deck.cards import BENCH_SPOTS, SLOTS
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.odds.forecast import Forecast, forecast
from huddle.games.huddle.odds.model import live_chances
from huddle.games.huddle.reports import odds, sentences, tables
from huddle.games.huddle.reports.boards import draft_tokens
from huddle.games.huddle.reports.dice import dice_table
from huddle.games.huddle.rolls import Sheet
from huddle.games.huddle.rules.entries import News, Pick
from huddle.games.huddle.rules.lineup import BENCH, Hand, SlotRoll, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.night import RESULT, Step
from huddle.league.entries import Entry
from huddle.league.matches import Match
from huddle.league.parse import goal, open_week
from huddle.league.stage import DRAFT, Stage
from huddle.reports.league import outcome
from huddle.reports.sentences import joined, named
from huddle.reports.table import Column, Report, Table, without
from huddle.web.pages import Part, Screens, cards, panel, part, tournament
from huddle.web.site import folder
from huddle.words import count, listed

_MOST_NEWS = 100  # cards in a pile for which the laptop has a button each
_WINS = Column("Wins", style="percent")


class Roster:
    """A manager's cards in this week's lineup. For whoever does not play, `week` is the DRAFT."""

    def __init__(self, season: HuddleSeason, seat: int) -> None:
        cards = season.rosters[seat]
        playing = season.lineup(season.week, seat) if season.phase not in ("draft", "over") else None
        self.week = season.week if playing else DRAFT
        self.lineup = lineup = playing or best_lineup(Hand(cards), season.rules)
        empty_bench = [SlotRoll(BENCH)] * (BENCH_SPOTS - len(lineup.bench))
        self.spots = [*lineup.starters, *lineup.bench, *empty_bench, *lineup.reserves]
        self.stacks = {team: sum(card.team == team for card in cards) for team in lineup.stacks}
        self.drafting = season.drafting(seat)  # a newcomer drafts with other tokens than their balance
        self.tokens = draft_tokens(season, seat) if self.drafting else season.balance(seat)
        self.open = open_spots(cards, season.rules) if self.drafting else 0


class GameScreens(Screens[HuddleSeason]):
    tool_name, has_rosters = "Odds", True
    part_name = staticmethod(rolls.part_name)

    # What the templates look up.

    @cached_property
    def colors(self) -> dict[str, str]:
        return forms.team_colors(self.season)

    @cached_property
    def deck_mark(self) -> str:
        return folder().live.once(cards.deck_mark, cards.deck_mark)

    def roster(self, seat: int) -> Roster:
        return Roster(self.season, seat)

    def sheet(self, week: Stage, seat: int) -> Sheet:
        return Sheet(self.season, self.notes, week, seat)

    def sheets(self, match: Match) -> list[Sheet]:
        return [self.sheet(match.week, seat) for seat in match.sides]

    def points(self, match: Match) -> dict[int, int | None]:
        return {sheet.seat: sheet.points for sheet in self.sheets(match)}

    @staticmethod
    def changes(roll: SlotRoll) -> str:
        """Why a card does not roll just its stars. News that cancels out is shown too."""
        news = " and ".join(f"{term.dice:+d}" for term in roll.terms if term.dice)
        news = f"{roll.news:+d}" if roll.news else news
        return joined(news and f"{news} News", "+1 stack" if roll.stack else "", "out" if roll.out else "")

    def chances(self, match: Match) -> dict[int, float]:
        """Each side's chance as the dice stand, where the game is open and every roster is known."""
        if match.decided or not self.season.with_roster >= set(match.sides):
            return {}
        return live_chances(self.season, match, {sheet.seat: sheet.so_far for sheet in self.sheets(match)})

    def told(self, *kinds: str) -> list[str]:
        """The week's entries of these kinds, in words."""
        entries = self.season.entries_in(self.step.week)
        return [f"{sentences.describe(entry, self.season)}." for entry in entries if entry.kind in kinds]

    def timer(self) -> tuple[int, float]:
        """The auction's round, and the seconds that are left of it."""
        rounds, ends = night.timer_of(self.notes, self.step.week)
        return rounds, max(0, ends - time.time()) if rounds else night.ROUND_SECONDS

    # The night.

    def tonight(self) -> list[Part]:
        season, step, viewer = self.season, self.step, self.viewer
        newcomers = [seat for seat in season.joined if season.drafting(seat) and season.with_roster]
        own = [seat for seat in newcomers if step.week and (viewer.commissioner or viewer.seat == seat)]
        if step.name == night.DRAFT:
            shown = self._draft()
        elif step.name == night.NEWS:
            shown = self._news()
        elif step.name == night.CLAIMS:
            shown = part("huddle.claims", step=step, queue=night.Claims(season, self.notes, step.week))
        elif step.name in (night.WAIVERS, night.LINEUPS):
            shown = part(f"huddle.{step.name.lower()}", step=step)
        else:
            shown = self._dice(step)
        has_timetable = viewer.seat and (season.rules.tables or season.rules.start)
        coming = [tournament.next_games(self, may_begin=False)] if has_timetable else []
        return [part("huddle.newcomers", seats=own), shown, *coming]

    def _draft(self) -> Part:
        """That the deck is too small is said all through the draft, while another can still be chosen."""
        season = self.season
        picks = [entry for entry in season.entries if isinstance(entry, Pick) and entry.card in season.cards]
        serves = folder().live.once("serves", lambda ledger: ledger.game.deck_serves(ledger.season))
        too_small = self.viewer.commissioner and serves is not None and serves < len(season.active)
        return part("huddle.draft", step=self.step, picks=picks, too_small=too_small, serves=serves)

    def _news(self) -> Part:
        season, week = self.season, self.step.week
        asked = {form.seat: form for form in self.step.forms if form.kind == "news" and self.viewer.may(form)}
        first = asked.pop(next(iter(asked))) if asked else None
        holders = [None, *(seat for m in season.matches_in(week) if not m.cancelled for seat in m.sides)]
        holders.sort(key=lambda holder: holder != self.viewer.seat)
        entries = [entry for entry in season.entries_in(week) if isinstance(entry, News)]
        read = {holder: [self._as_read(e) for e in entries if e.manager == holder] for holder in holders}
        first = _with_pad(first) if first and self.viewer.commissioner else first
        return part("huddle.news", week=week, first=first, asked=asked, read=read)

    def _as_read(self, entry: News) -> tuple[object, str, str]:
        """A News card if it is the deck's, its effect, and the players on whom it fell."""
        season = self.season
        card, hit = season.decks.news_in(entry.week).get(entry.card), season.hits.get(entry.id)
        effect, fell = (
            entry.effect or card,
            listed(card_label(season.cards[c]) for c in hit.cards) if hit else "",
        )
        whose = f"{season.names[hit.target]}’s " if hit and hit.target and fell else ""
        return card, effect_line(effect) if effect else "", whose + fell

    def _dice(self, step: Step) -> Part:
        """The pad for the viewer's next roll, and the matchups or the benches that roll off for places."""
        by_slot = step.by_position or bool(self.season.with_roster and not self.notes.get(night.TOTALS))
        kinds = ("roll", "rolloff") if by_slot else ("rolloff",)
        pad = next((form for form in step.forms if form.kind in kinds and self.viewer.may(form)), None)
        last = pad and (self.viewer.seat or rolls.last_to_roll(self.season, self.notes, pad.week))
        return part("huddle.dice", step=step, by_slot=by_slot, pad=pad, last=last, goal=goal(self.season))

    def rows(self, match: Match, by_slot: bool) -> list[str]:
        """The parts that a matchup's score sheet has a row for."""
        if match.complete and not match.points:  # cancelled or forfeited
            return []
        rolled = dict.fromkeys(part for sheet in self.sheets(match) for part in sheet.rolled)
        slots = SLOTS if by_slot or not rolled.keys().isdisjoint(SLOTS) else ()
        return [
            *slots,
            *sorted((part for part in rolled if part not in SLOTS), key=lambda p: p != rolls.TOTAL),
        ]

    def rolls_wanted(self, contest: object) -> str:
        due = next((due for due in self.season.due if due.contest is contest), None)
        return sentences.rolls_wanted(self.season, due).text if due else ""

    def _step_for(self, match: Match) -> Step:
        """A step for one game. A manager rolls only with the table, or in a game that it has left behind."""
        step = Step(self.step.name, self.step.week, matches=[match])
        if self.viewer.commissioner or (match.postponed and match.week < step.week):
            return night.with_dice(self.season, self.notes, step)
        return step._replace(
            forms=[f for f in self.step.forms if f.week == match.week and f.seat in match.sides]
        )

    def game(self, match: Match) -> list[Part]:
        return [self._dice(self._step_for(match))]

    def change(self) -> list[Form]:
        """One roll: the forms that change it or, if it is a side's next, its pad."""
        sheet, which = self.sheet(self.week, self.seat), request.args.get("part", "")
        if which in sheet.rolled:
            return sheet.change_forms(which) if self.may_change(sheet.week, sheet.seat) else []
        pad = sheet.match and self._step_for(sheet.match).form("roll", sheet.seat, sheet.week)
        return [pad] if pad and which == sheet.next else []

    def correction(self, entry: Entry) -> Form | None:
        return forms.correction(self.season, entry)

    def late_entries(self, week: Stage) -> list[Form]:
        return forms.late_entries(self.season, week)

    def side(self) -> list[Part]:
        season, seat, week = self.season, self.seat, open_week(self.season)
        drafting = [forms.pick(season, [seat])] if season.drafting(seat) else []
        parts = [panel("Draft a card", drafting), part("huddle.board", seat=seat)]
        if week and season.phase != "draft" and self.step.name != RESULT:
            free = night.yet_to_roll(season, self.notes, week)
            if seat in free:
                trades: list[str | Form] = [forms.trade(season, week, seat, s) for s in free if s != seat]
                if self.viewer.seat == seat:
                    trades.append("Agree on a trade at the table, and the commissioner records it.")
                parts.append(panel("This week’s choices", forms.choices(season, week, seat), "half"))
                parts.append(panel("Trades", trades, "half"))
        return parts

    # The odds, and the reasons for numbers.

    def _forecast(self) -> Forecast:
        return folder().live.once(forecast, lambda ledger: forecast(ledger.season))

    def tool(self) -> list[Part]:
        found = self._forecast()
        luck = odds.luck_table(found.model)._replace(title="")
        if self.season.phase == "over":
            return [part("huddle.odds", race=None, stakes=(), luck=luck)]
        race = odds.season_table(found)._replace(title="", notes=tuple(odds.notes(found)))
        return [part("huddle.odds", race=race, stakes=odds.stake_sentences(found), luck=luck)]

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
                return _odds(season, self._forecast(), seat)
            case "luck":
                return [_luck(season, self._forecast(), seat)]
            case "dice" if lineup:
                return [without(dice_table(season.as_of(week), week, seat, lineup), "Card")]
            case "chance" if sheet.match:
                return [self._chance(sheet.match)]
            case "score" if sheet.so_far:
                note = "The score goes into the ledger with its last position."
                return [Table.of("Rolled so far", ("Position", "Points"), sheet.so_far.items(), note)]
        return []

    def _chance(self, match: Match) -> Table:
        rows = []
        for seat, chance in self.chances(match).items():
            sheet = self.sheet(match.week, seat)
            left = sum(sheet.dice(slot) or 0 for slot in sheet.left) if sheet.is_open else 0
            rows.append((sheet.name, sheet.points or 0, left, sheet.dice("bench"), chance))
        note = "It is exact: every way that the dice left can fall is counted, and a tie goes to the benches."
        return Table.of(
            "The chance of winning", ("Manager", "So far", "Dice left", "Bench", _WINS), rows, note
        )


def _with_pad(form: Form) -> Form:
    """On the laptop a News card is one tap, on its number."""
    field = form.fields[0]
    pad = [option._replace(label=option.value.lstrip("TP0"), note=option.label) for option in field.options]
    if field.kind != "search" or len(pad) > _MOST_NEWS or not all(option.label.isdecimal() for option in pad):
        return form
    return form._replace(fields=[field._replace(label="The card’s number", kind="tap", options=pad, hint="")])


def _luck(season: HuddleSeason, found: Forecast, seat: int) -> Table:
    model, rows = found.model, []
    for match in (match for match in season.regular_matches if seat in match.points):
        dice, chance = (
            model.strengths.of(match.week, seat).starters,
            model.before_the_dice(match).get(seat, 0.0),
        )
        rows.append((match.week.label, dice, match.points[seat], chance, outcome(match, seat)))
    heads = ("Week", "Dice", "Points", Column("Chance", style="percent"), "Result")
    return Table.of("What the dice promised", heads, rows, odds.assumption(model))


def _odds(season: HuddleSeason, found: Forecast, seat: int) -> Report:
    games = [game for game in found.model.games if seat in game.match.sides]
    rows = [
        (g.match.week.label, named(season, g.match.opponents(seat)), g.chances.get(seat, 0.0)) for g in games
    ]
    left = Table.of("Games left" if rows else "", ("Week", "Against", _WINS), rows)
    return [odds.stake_sentence(found, seat), left, *odds.notes(found)]
