"""The pages that follow the play: Tonight, the standings, a week, a game, a side, and the log."""

from collections.abc import Sequence
from typing import Any

from flask import request

from huddle.app.league import view_of
from huddle.app.live import in_words
from huddle.games import actions
from huddle.games.forms import Form, button, folded, side_field
from huddle.games.night import OVER, POSTPONED, RESULT
from huddle.league.entries import Entry, Personal, Result, Score, Void, Weekly
from huddle.league.ledger import Addition, Ledger
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import PLAYOFF
from huddle.render.html import recap_html
from huddle.reports.league import CONFLICT, FORCED, WARNING, fate, findings, outcome
from huddle.reports.recap import Recap
from huddle.reports.reply import consequences
from huddle.reports.sentences import named, verdict, versus
from huddle.reports.table import Table
from huddle.web.pages import Gone, Page, Part, Screens, cards, leagues, panel, part, tournament
from huddle.web.site import folder, link
from huddle.words import capital

_A_PAGE = 60  # entries of the log


def night(screens: Screens[Any]) -> Page:
    season, step, is_commissioner = screens.season, screens.step, screens.viewer.commissioner
    week = "The roll-off" if step.week == PLAYOFF else capital(season.rules.name_of(step.week))
    notices = [leagues.notices(screens), _findings(screens, CONFLICT)]
    if step.name == OVER:
        parts = leagues.among_others(screens, [*screens.tonight(), _recap(), cards.downloads_part(screens)])
        under = f"{season.names[season.champion]} is the champion" if season.champion else ""
        return Page("The season is over", [*notices, *parts], under, step)
    late = [match for match in season.matches if match.postponed and match not in step.matches]
    parts = [*notices, *screens.tonight(), part("tonight.results", title="Postponed", matches=late)]
    if step.week in season.bracket.weeks and len(season.bracket.games) > 1:
        parts.append(part("tournament.bracket_panel"))
    if any(match.decided for match in season.matches) and not step.path:
        parts.append(_recap(whole=False))
    parts.append(part("tonight.other_ways", step=step))
    if step.name == RESULT:
        return Page(
            f"{week}: the result", parts, "" if is_commissioner else "Waiting for the commissioner", step
        )
    if step.week.is_regular and season.setup.length.weeks:
        week += f" of {season.setup.length.weeks}"
    return Page("Postponed games" if step.name == POSTPONED else week, parts, step=step)


def _recap(whole: bool = True) -> Part:
    """The recap or, unless `whole`, just its standings. Names and figures link to their explanations."""

    def address(seat: int, column: str) -> str:
        topic = "odds" if column.startswith(("Reaches", "Wins")) else column.lower()
        return link("why", topic=topic, seat=seat, week=0) if column else link("side", seat=seat)

    recap = folder().live.once("recap", lambda ledger: Recap(view_of(ledger), ledger.season))
    return part("tonight.recap", draw=lambda: recap_html(recap, address, whole))


def standings(screens: Screens[Any]) -> Page:
    """The commissioner comes here to send the standings round, and everyone else to read them."""
    parts = [_recap(), cards.downloads_part(screens)]
    ordered = parts[::-1] if screens.viewer.commissioner else parts
    return Page("Standings", [*ordered, part("tonight.weeks", title="Week by week", look="wide")])


def week(screens: Screens[Any]) -> Page:
    season, week = screens.season, screens.week
    if not (matches := season.matches_in(week)):
        raise Gone
    forms = screens.late_entries(week) + tournament.pairing(season, week)
    games = part("tonight.results", title="Games", matches=matches, week=week)
    others = part("tonight.weeks", title="Other weeks", look="half")
    return Page(
        capital(season.rules.name_of(week)), [games, panel("Add to this week", forms, "half"), others]
    )


def game(screens: Screens[Any]) -> Page:
    season, week = screens.season, screens.week
    if (match := season.match_of(week, screens.seat)) is None:
        raise Gone
    told = [
        e for e in reversed(season.entries_in(week)) if isinstance(e, Personal) and e.manager in match.sides
    ]
    more = part("tonight.game", week=week, ways=_not_played(season, match), lines=_log_lines(screens, told))
    title, under = versus(season.as_of(week), match.sides), capital(season.rules.name_of(week))
    return Page(title, [*screens.game(match), more], under)


def _not_played(season: Season, match: Match) -> list[Form]:
    """The forms that postpone, cancel or forfeit a game."""
    week, first, forms = match.week, match.sides[0], []
    if week.is_regular and (match.cancelled or match.is_due):
        label = "Play it after all" if match.cancelled else "Postpone"
        forms.append(button(f"postpone:{week}:{first}", label, actions.PostponeGame(first, week=week)))
    if week.is_regular and not match.complete:
        forms.append(button(f"cancel:{week}:{first}", "Cancel it", actions.CancelGame(first, week=week)))
    if not match.cancelled:
        who = side_field(season.as_of(week), "Who forfeits", match.sides)
        forms.append(
            folded(
                f"forfeit:{week}",
                "A forfeit",
                lambda a: actions.GiveForfeit([int(a["seat"])], week=week),
                who,
            )
        )
    return forms


def change(screens: Screens[Any]) -> Page:
    """One roll or point. It opens over the page on which it was tapped."""
    return Page("Change it", [panel("", screens.change() or ["That is not yours to change now."])])


def side(screens: Screens[Any]) -> Page:
    season, seat = screens.season, screens.seat
    return Page(
        season.names[seat],
        [*screens.side(), panel("Games", [_games(season, seat)])],
        str(season.record(seat)),
    )


def rosters(screens: Screens[Any]) -> Page:
    return Page("Rosters", [part("huddle.all_rosters")] if screens.has_rosters else [])


def tool(screens: Screens[Any]) -> Page:
    return Page(screens.tool_name, screens.tool())


def reasons(screens: Screens[Any]) -> Page:
    season, seat, week, topic = screens.season, screens.seat, screens.week, request.args.get("topic", "")
    report = screens.reasons(topic)
    if not report and topic == "score":
        entry, match = screens.ledger.by_subject.get(("result", week, seat)), season.match_of(week, seat)
        report = ["Nothing has been scored yet."]
        if isinstance(entry, Result) and match:
            said = f"Entry {entry.id} of the log: {in_words(screens.ledger, entry)}."
            report = [said, f"{verdict(season, match)}." if match.complete else ""]
    name = season.name_in(week, seat) if week else season.names[seat]
    return Page(name, [panel("", report or [_games(season, seat)])], capital(week.name) if week else "")


def _games(season: Season, seat: int) -> Table:
    """The games that a record and its points are made of."""
    rows = []
    for match in (match for match in season.regular_matches if seat in match.sides):
        opponents = named(season.as_of(match.week), match.opponents(seat))
        against = None if seat in match.forfeits else match.against(seat)
        rows.append((match.week.label, opponents, outcome(match, seat), match.points.get(seat), against))
    rank, _, record, note, _ = next(row for row in season.standings if row.manager == seat)
    title = f"Place {rank}: {record}, with {record.points_for} points for and {record.points_against} against"
    note = f"{note}." if note and (record.wins or record.losses) else ""
    return Table.of(title, ("Week", "Opponent", "Result", "For", "Against"), rows, note)


def log(screens: Screens[Any]) -> Page:
    before = request.args.get("before", screens.ledger.last_id + 1, int)
    newest = [entry for entry in reversed(screens.ledger.entries.values()) if entry.id < before]
    shown = part("tonight.log", lines=_log_lines(screens, newest[:_A_PAGE]), has_more=len(newest) > _A_PAGE)
    return Page("The log", [_findings(screens, CONFLICT, WARNING, FORCED), shown])


def _findings(screens: Screens[Any], *kinds: str) -> Part:
    return part(
        "tonight.findings", found=findings(screens.season, *kinds) if screens.viewer.commissioner else ()
    )


def _log_lines(screens: Screens[Any], entries: Sequence[Entry]) -> list[tuple[Entry, str, str, list[str]]]:
    """Each entry with its words, its fate if it has one, and what it changed if it is a correction."""
    return [(e, in_words(screens.ledger, e), fate(screens.ledger, e.id), _changed(e)) for e in entries]


def _changed(entry: Entry) -> list[str]:
    """What a correction changed when it was made. It is worked out again from the ledger up to its line."""

    def work(ledger: Ledger[Any]) -> list[str]:
        for at, line in enumerate(ledger.lines):
            if line.entries[-1].id == entry.id:
                before = Ledger(ledger.game, ledger.setup, ledger.lines[:at])
                return consequences(view_of(ledger), Addition(before, before.with_line(line)))
        return []

    is_correction = entry.replaces or (isinstance(entry, Void) and not entry.undo)
    return folder().live.once(("changed", entry.id), work) if is_correction else []


def entry(screens: Screens[Any]) -> Page:
    """One entry of the log, for the commissioner to correct."""
    ledger, number = screens.ledger, request.args.get("id", 0, int)
    if (entry := ledger.entries.get(number)) is None:
        raise Gone
    found = [each for each in findings(screens.season) if number in each.entries]
    later, buttons, forms = ledger.voided.get(number) or ledger.replaced.get(number), [], []
    if not later:
        label = "Bring them back" if isinstance(entry, Void) else "Strike it out"
        buttons.append(button(f"void:{number}", label, actions.StrikeOut([number])))
        if any(each.kind == CONFLICT for each in found):
            buttons.append(button(f"accept:{number}", "Let it stand", actions.Accept(number)))
        if set(entry.seats) <= screens.season.names.keys() and (form := screens.correction(entry)):
            correcting = (
                None if isinstance(entry, Score) else number
            )  # a score replaces the old one by itself
            forms.append(Form(f"fix:{number}", "Correct it", form.act, form.fields, correcting=correcting))
    says = part(
        "tonight.entry", line=_log_lines(screens, [entry])[0], found=found, later=later, buttons=buttons
    )
    under = capital(entry.week.name) if isinstance(entry, Weekly) else ""
    return Page(f"Entry {number}", [says, panel("Correct it", forms, "half")], under)
