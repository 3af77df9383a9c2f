"""What the league's pages look up and offer. The macros in templates/ lay the pages out, and call these."""

import importlib
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate
from typing import Any, Generic, NamedTuple

from flask import request
from markupsafe import Markup

from huddle.app.league import view_of
from huddle.app.live import in_words
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.actions import Accept, Action, CancelGame, GiveForfeit, PostponeGame, StrikeOut
from huddle.games.forms import Answers, Form, FormResult, Viewer, button, folded, side_field
from huddle.games.night import OVER, POSTPONED, RESULT, Step
from huddle.league.entries import Entry, Personal, Result, Score, Void, Weekly
from huddle.league.ledger import Addition, Ledger, S
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF, Stage
from huddle.league.standings import records
from huddle.render.html import recap_html
from huddle.reports import league as reports
from huddle.reports.recap import Recap
from huddle.reports.reply import consequences
from huddle.reports.sentences import how_decided, joined, named, state, verdict
from huddle.reports.table import Report, Table
from huddle.web.site import folder, link, viewer
from huddle.words import capital

_A_PAGE = 60  # entries of the log
_OTHER_WAYS = ("late", "totals", "steps", "reopen")  # the kinds of button that Tonight has at its foot


class Gone(HuddleError):
    def __init__(self) -> None:
        super().__init__("The league has no such thing now. It may have been undone.")


def task(form_id: str, label: str, work: Callable[[], object], said: str = "", **more: Any) -> Form:
    """A button that does something outside the ledger. With nothing `said`, Tonight is shown after it."""

    def act(_: Answers) -> FormResult:
        work()
        return FormResult([said], leads_to="" if said else "night")

    return Form(form_id, label, act, **more)


def screens_for(ledger: Ledger[Any]) -> "Screens[Any]":
    screens: Screens[Any] = importlib.import_module(f"{__name__}.{ledger.game.name}").GameScreens(ledger)
    return screens


class Scoreboard:
    """One game as a screen shows it, with its recorded score. A game's screens add what is being played."""

    def __init__(self, season: Season, match: Match, week_shown: Stage) -> None:
        self.match, self.points, self.chances = match, dict(match.points), dict[int, float]()
        self.each: dict[int, Form] = {}  # by seat: the form that is drawn below its score
        self.more: list[Form] = []  # the forms that are drawn below the whole game
        before = records(season.names, (each for each in season.regular_matches if each.week < match.week))
        self.notes = {seat: str(before[seat]) for seat in match.sides if not match.complete}
        self.notes |= dict.fromkeys(match.forfeits, "forfeits")
        self.caption = capital(joined(match.for_place and f"for {match.for_place}", how_decided(match)))
        fixture, is_early = season.fixture_of(match), match.week != week_shown and match.week.is_regular
        week = season.name_of(match.week) if is_early else ""
        pool_or_round = "" if fixture.title == capital(season.name_of(match.week)) else fixture.title
        self.heading = capital(joined(week, pool_or_round, fixture.where))

    @property
    def chance_starts(self) -> list[float]:
        """Where each side's share of the bar begins."""
        return list(accumulate(self.chances.values(), initial=0.0))[:-1]


class Tonight:
    """The Tonight page's title, and which of its panels are shown beside the current step."""

    def __init__(self, season: Season, step: Step, who: Viewer) -> None:
        week = "The roll-off" if step.week == PLAYOFF else capital(season.name_of(step.week))
        weeks = season.setup.length.weeks if step.week.is_regular else 0
        titles = {OVER: "The season is over", POSTPONED: "Postponed games", RESULT: f"{week}: the result"}
        self.title = titles.get(step.name, f"{week} of {weeks}" if weeks else week)
        self.beside = state(season) if step.name == OVER and season.champion else ""
        if step.name == RESULT and not who.commissioner:
            self.beside = "Waiting for the commissioner"
        own_turn = next((form.kind for form in step.forms if who.seat in form.owners), "")
        self.moment = f"{step.week} {step.name} {own_turn}"  # the page scrolls up when this changes
        self.is_bidding = season.phase == "draft" and bool(step.forms)
        self.postponed = [match for match in season.matches if match.postponed and match not in step.matches]
        self.has_bracket = step.week in season.bracket.weeks and len(season.bracket.games) > 1
        self.has_standings = not step.path and any(match.decided for match in season.matches)
        if season.rules.weeks_overlap:  # a team's phone lists its next game already, below its own
            self.has_next_games = who.seat is None
        else:
            self.has_next_games = who.seat is not None and season.rules.has_timetable
        self.other_ways = [form for form in step.words.values() if step.week and form.kind in _OTHER_WAYS]


class LogLine(NamedTuple):
    week: int | str
    text: str
    is_open: bool  # the viewer may correct it


class EntryPage:
    """One entry of the log, with the forms that strike it out, accept it or correct it."""

    def __init__(self, screens: "Screens[Any]", entry: Entry) -> None:
        ledger, found = screens.ledger, [each for each in screens.findings() if entry.id in each.entries]
        self.id = entry.id
        self.week = capital(screens.season.name_of(entry.week)) if isinstance(entry, Weekly) else ""
        self.says = [screens.in_log(entry).text, *(f"{capital(each.kind)}: {each.text}" for each in found)]
        self.later = ledger.voided.get(entry.id) or ledger.replaced.get(entry.id)  # the entry that undid it
        label = "Bring them back" if isinstance(entry, Void) else "Strike it out"
        self.buttons = [button(f"void:{entry.id}", label, StrikeOut([entry.id]))]
        if any(each.kind == reports.CONFLICT for each in found):
            self.buttons.append(button(f"accept:{entry.id}", "Let it stand", Accept(entry.id)))
        self.correction = None
        if self.later:
            self.buttons = []
        elif set(entry.seats) <= screens.season.names.keys() and (form := screens.correction(entry)):
            old = None if isinstance(entry, Score) else entry.id  # a score replaces the old one by itself
            self.correction = Form(f"fix:{entry.id}", "Correct it", form.act, form.fields, correcting=old)


class Screens(Generic[S]):
    """The open league as one request sees it. Each game has a subclass, in the module of its name."""

    tool_name: str  # of the game's own page, which records nothing
    has_rosters = False

    def __init__(self, ledger: Ledger[S]) -> None:
        self.ledger, self.season, self.viewer, self.live = ledger, ledger.season, viewer(), folder().live
        self.notes, self.template = self.live.league.notes.values(ledger), f"{ledger.game.name}.html"
        self.step = game_named(ledger.game.name).night().current_step(self.season, self.notes, viewer().seat)
        self.seats = {name: seat for seat, name in self.season.names.items()}
        self.weeks = dict.fromkeys(match.week for match in self.season.matches)
        self.week = Stage(request.args.get("week", int(self.season.week), int))  # as the address has it
        self.week_name = capital(self.season.name_of(self.week))

    @cached_property
    def seat(self) -> int:
        """The seat in the address, or else the viewer's."""
        if (seat := request.args.get("seat", self.viewer.seat or 0, int)) not in self.season.names:
            raise Gone
        return seat

    @staticmethod
    def needs(thing: object) -> Any:
        """Return `thing`, or raise `Gone` if it is missing. For templates, which cannot raise."""
        if not thing:
            raise Gone
        return thing

    def frame(self) -> dict[str, Any]:
        """The tabs, names and Undo button that page.html shows around each of the league's pages."""
        season, is_commissioner, seat = self.season, self.viewer.commissioner, self.viewer.seat
        tabs = {"night": "Tonight", "side": "My team", "tournament": "Bracket", "standings": "Standings"}
        tabs |= {"rosters": "Rosters", "tool": self.tool_name, "log": "Log"}
        tabs |= {"phones": "Phones", "manage": "League"} if is_commissioner else {}
        is_shown = {"side": seat, "tournament": season.rules.is_tournament, "rosters": self.has_rosters}
        who = season.names.get(seat or 0, "" if is_commissioner else "Watching")
        return {
            "tabs": {label: link(page) for page, label in tabs.items() if is_shown.get(page, True)},
            "brand": season.setup.league or self.ledger.game.title,
            "under": "Sample: nothing is kept" if folder().sample else who,
            "undo": self.live.undo(self.ledger) if is_commissioner else None,
            "taken_back": self.live.taken_back(self.ledger, seat).items() if seat else (),
        }

    def tonight(self) -> Tonight:
        return Tonight(self.season, self.step, self.viewer)

    def result(self, match: Match) -> Scoreboard:
        return Scoreboard(self.season, match, self.step.week)

    def byes(self, week: Stage) -> str:
        resting = self.season.resting(week)
        verb = "have byes" if len(resting) > 1 else "has the bye"
        return f"{named(self.season.as_of(week), resting)} {verb}." if resting else ""

    def may_change(self, week: Stage, seat: int) -> bool:
        """Whether the viewer may change a seat's rolls or points: their own, in a current or late game."""
        match = self.season.match_of(week, seat)
        at_it = week == self.step.week or match in self.step.matches or bool(match and match.postponed)
        return self.viewer.commissioner or (self.viewer.seat == seat and at_it)

    def recap(self, whole: bool = True) -> Markup:
        """The recap or, unless `whole`, just its standings. Names and figures link to their explanations."""

        def address(seat: int, column: str) -> str:
            topic = "odds" if column.startswith(("Reaches", "Wins")) else column.lower()
            return link("why", topic=topic, seat=seat, week=0) if column else link("side", seat=seat)

        return recap_html(self.live.once(Recap, lambda now: Recap(view_of(now), now.season)), address, whole)

    def not_played(self, match: Match) -> list[Form]:
        """The forms that postpone, cancel or forfeit a game."""
        week, first, forms = match.week, match.sides[0], []

        def forfeit(answers: Answers) -> Action:
            return GiveForfeit([int(answers["seat"])], week=week)

        if week.is_regular and (match.cancelled or match.is_due):
            label = "Play it after all" if match.cancelled else "Postpone"
            forms.append(button(f"postpone:{week}:{first}", label, PostponeGame(first, week=week)))
        if week.is_regular and not match.complete:
            forms.append(button(f"cancel:{week}:{first}", "Cancel it", CancelGame(first, week=week)))
        who = side_field(self.season.as_of(week), "Who forfeits", match.sides)
        return forms if match.cancelled else [*forms, folded(f"forfeit:{week}", "A forfeit", forfeit, who)]

    def reasons(self, topic: str) -> Report:
        """What is behind a number of the seat in the address: its score in a week, or else its games."""
        season, seat, rows = self.season, self.seat, []
        if topic == "score":
            entry = self.ledger.by_subject.get(("result", self.week, seat))
            if not (isinstance(entry, Result) and (match := season.match_of(self.week, seat))):
                return ["Nothing has been scored yet."]
            said = f"Entry {entry.id} of the log: {in_words(self.ledger, entry)}."
            return [said, f"{verdict(season, match)}." if match.complete else ""]
        for match in (match for match in season.regular_matches if seat in match.sides):
            opponents = named(season.as_of(match.week), match.opponents(seat))
            points = match.points.get(seat), None if seat in match.forfeits else match.against(seat)
            rows.append((match.week.label, opponents, reports.outcome(match, seat), *points))
        rank, _, record, note, _ = next(row for row in season.standings if row.manager == seat)
        title = f"Place {rank}: {record}, {record.points_for} points for and {record.points_against} against"
        note = f"{note}." if note and (record.wins or record.losses) else ""
        heads = (capital(season.rules.week_word), "Opponent", "Result", "For", "Against")
        return [Table.of(title, heads, rows, note)]

    def entries_of(self, match: Match) -> list[Entry]:
        in_week = reversed(self.season.entries_in(match.week))
        return [entry for entry in in_week if isinstance(entry, Personal) and entry.manager in match.sides]

    def findings(self, *kinds: str) -> list[reports.Finding]:
        return reports.findings(self.season, *kinds) if self.viewer.commissioner else []

    def log(self) -> tuple[list[Entry], bool]:
        """A page of entries from before the one in the address, newest first, and whether there are more."""
        before = request.args.get("before", self.ledger.last_id + 1, int)
        newest = [entry for entry in reversed(self.ledger.entries.values()) if entry.id < before]
        return newest[:_A_PAGE], len(newest) > _A_PAGE

    def in_log(self, entry: Entry) -> LogLine:
        """An entry's line in the log. It says if the entry was undone, and what a correction changed."""

        def changed(ledger: Ledger[S]) -> list[str]:
            for at, line in enumerate(ledger.lines):
                if line.entries[-1].id == entry.id:
                    before = Ledger(ledger.game, ledger.setup, ledger.lines[:at])
                    return consequences(view_of(ledger), Addition(before, before.with_line(line)))
            return []

        fate, text = reports.fate(self.ledger, entry.id), in_words(self.ledger, entry)
        text += f" ({fate})" if fate else ""
        if entry.replaces or (isinstance(entry, Void) and not entry.undo):
            text = " ".join([f"{text}.", *self.live.once(entry.id, changed)])
        counts = entry.id not in self.ledger.voided and entry.id not in self.ledger.replaced
        week = entry.week.label if isinstance(entry, Weekly) else ""
        return LogLine(week, text, counts and self.viewer.commissioner)

    def entry(self) -> EntryPage:
        return EntryPage(self, self.needs(self.ledger.entries.get(request.args.get("id", 0, int))))

    def correction(self, entry: Entry) -> Form | None:
        """The form that replaces an entry, filled in with what it says."""
        return None

    def late_entries(self, week: int) -> Iterable[Form]:
        """The forms for what was not entered in its turn: in a week, or with 0 in the draft."""
        return ()

    def overtaken(self) -> Iterable[Form]:
        """Forms that are no longer shown, but still take a tap that has waited for a connection."""
        return ()
