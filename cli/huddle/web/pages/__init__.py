"""What the league's pages look up and offer. The macros in templates/ lay the pages out, and call these."""

import importlib
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Generic

from flask import request
from markupsafe import Markup

from huddle.app.league import view_of
from huddle.app.live import in_words
from huddle.errors import HuddleError
from huddle.games import game_named
from huddle.games.actions import Accept, Action, CancelGame, GiveForfeit, PostponeGame, StrikeOut
from huddle.games.forms import Answers, Form, FormResult, button, folded, side_field
from huddle.games.night import OVER, POSTPONED, RESULT
from huddle.league.entries import Entry, Personal, Result, Score, Void
from huddle.league.ledger import Addition, Ledger, S
from huddle.league.matches import Match
from huddle.league.stage import PLAYOFF, Stage
from huddle.league.standings import Record, records
from huddle.render.html import recap_html
from huddle.reports import league as reports
from huddle.reports.recap import Recap
from huddle.reports.reply import consequences
from huddle.reports.sentences import named, state, verdict
from huddle.reports.table import Report, Table
from huddle.web.site import folder, link, viewer
from huddle.words import capital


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


class Screens(Generic[S]):
    """The open league as one request sees it. Each game has a subclass, in the module of its name."""

    tool_name: str  # of the game's own page, which records nothing
    has_rosters = False

    def __init__(self, ledger: Ledger[S]) -> None:
        self.ledger, self.season, self.viewer, self.live = ledger, ledger.season, viewer(), folder().live
        self.notes = self.live.league.notes.values(ledger)
        self.step = game_named(ledger.game.name).night().current_step(self.season, self.notes, viewer().seat)
        self.template = f"{ledger.game.name}.html"
        self.seats = {name: seat for seat, name in self.season.names.items()}
        self.week = Stage(request.args.get("week", int(self.season.week), int))  # as the address has it

    @cached_property
    def seat(self) -> int:
        """The seat in the address, or else the viewer's."""
        if (seat := request.args.get("seat", self.viewer.seat or 0, int)) not in self.season.names:
            raise Gone
        return seat

    @staticmethod
    def needs(thing: object) -> Any:
        """Something without which a page cannot be drawn."""
        if not thing:
            raise Gone
        return thing

    def headline(self) -> tuple[str, str]:
        """Tonight's title, and what stands beside it."""
        season, step = self.season, self.step
        week = "The roll-off" if step.week == PLAYOFF else capital(season.rules.name_of(step.week))
        if step.name == OVER:
            return "The season is over", state(season) if season.champion else ""
        if step.name == RESULT:
            return f"{week}: the result", "" if self.viewer.commissioner else "Waiting for the commissioner"
        if step.week.is_regular and season.setup.length.weeks:
            week += f" of {season.setup.length.weeks}"
        return "Postponed games" if step.name == POSTPONED else week, ""

    def taken_back(self) -> dict[str, str]:
        return self.live.taken_back(self.ledger, self.viewer.seat) if self.viewer.seat else {}

    def may_change(self, week: Stage, seat: int) -> bool:
        """A roll or a point is its owner's to change while the table is at its game, or that is postponed."""
        match = self.season.match_of(week, seat)
        at_it = week == self.step.week or match in self.step.matches or bool(match and match.postponed)
        return self.viewer.commissioner or (self.viewer.seat == seat and at_it)

    def records_before(self, week: Stage) -> Mapping[int, Record]:
        return records(self.season.names, (each for each in self.season.regular_matches if each.week < week))

    def recap(self, whole: bool) -> Markup:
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
        return [Table.of(title, ("Week", "Opponent", "Result", "For", "Against"), rows, note)]

    def entries_of(self, match: Match) -> list[Entry]:
        in_week = self.season.entries_in(match.week)
        return [entry for entry in in_week if isinstance(entry, Personal) and entry.manager in match.sides]

    def findings(self, *kinds: str) -> list[reports.Finding]:
        return reports.findings(self.season, *kinds) if self.viewer.commissioner else []

    def in_log(self, entry: Entry) -> tuple[str, str, list[str]]:
        """An entry's words, its fate if it has one, and for a correction what it changed when it was made."""

        def changed(ledger: Ledger[S]) -> list[str]:
            for at, line in enumerate(ledger.lines):
                if line.entries[-1].id == entry.id:
                    before = Ledger(ledger.game, ledger.setup, ledger.lines[:at])
                    return consequences(view_of(ledger), Addition(before, before.with_line(line)))
            return []

        is_correction = entry.replaces or (isinstance(entry, Void) and not entry.undo)
        changes = self.live.once(entry.id, changed) if is_correction else []
        return in_words(self.ledger, entry), reports.fate(self.ledger, entry.id), changes

    def entry_forms(self, entry: Entry) -> dict[str, Form]:
        """The forms that `strike` out, `accept` or `correct` an entry that still counts."""
        label = "Bring them back" if isinstance(entry, Void) else "Strike it out"
        forms = {"strike": button(f"void:{entry.id}", label, StrikeOut([entry.id]))}
        if any(entry.id in each.entries for each in self.findings(reports.CONFLICT)):
            forms["accept"] = button(f"accept:{entry.id}", "Let it stand", Accept(entry.id))
        if set(entry.seats) <= self.season.names.keys() and (form := self.correction(entry)):
            old = None if isinstance(entry, Score) else entry.id  # a score replaces the old one by itself
            forms["correct"] = Form(f"fix:{entry.id}", "Correct it", form.act, form.fields, correcting=old)
        return forms

    def correction(self, entry: Entry) -> Form | None:
        """The form that replaces an entry, filled in with what it says."""
        return None

    def late_entries(self, week: int) -> Iterable[Form]:
        """The forms for what was not entered in its turn: in a week, or with 0 in the draft."""
        return ()

    def overtaken(self) -> Iterable[Form]:
        """Forms that are no longer shown, but still take a tap that has waited for a connection."""
        return ()
