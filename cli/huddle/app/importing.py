"""Recording a season that was typed up elsewhere: a season file, a results table or a filled-in workbook."""

import contextlib
import functools
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from huddle import games, limits
from huddle.app.league import League, now, view_of
from huddle.app.settings import Preferences, first_unrolled, introduction
from huddle.errors import BadFile, HuddleError, Question, Remedy
from huddle.files import workbooks
from huddle.files.columns import Answers, ReadLog
from huddle.files.journal import NameTaken
from huddle.files.safe import write_new_file
from huddle.files.seasons.plan import Contradiction, Forbidden, Importer, ImportPlan, Source, Unseeded
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.text import decode, read_bytes
from huddle.files.yamlnodes import Reader, parse_yaml
from huddle.games import game_named
from huddle.league import parse
from huddle.league.ledger import Ledger
from huddle.reports.reply import Reply, reply_to

_LEDGER_START = re.compile(rb'(\xef\xbb\xbf)?\{"format":')

_SEASON_KEY = re.compile(r"""(?im)^[ {"']*(managers|weeks|draft)["']?[ ]*:|^teams *:""")

Opener = Callable[[Answers, ReadLog], Source]  # reads a file anew, with these answers


class Imported(NamedTuple):
    before: Ledger[Any] | None  # None where the file starts the ledger
    after: Ledger[Any]
    reply: Reply | None  # None where the file held nothing new
    warnings: list[str]


def load_season(file: Path) -> Ledger[Any]:
    """The ledger that a file would start, in memory only."""
    source = _opener(file, "", ReadLog(), file.parent)(Answers(), ReadLog())
    return _plan(source, None, file, Answers()).ledger


def import_file(
    file: Path,
    league: League,
    answers: Answers,
    read_log: ReadLog,
    preview: bool = False,
    home: Path | None = None,
) -> Imported:
    """Record all of a file or nothing, starting the ledger if there is none. A preview records nothing.

    `answers` are all that the user has said, as remedies name it. `read_log` gets how the file was read.
    A deck that a season file names is looked for in `home`, or else beside the file.
    """
    path, journal = league.path, league.journal
    with contextlib.suppress(OSError):
        if path.samefile(file):
            raise HuddleError(f"{file} is the ledger itself; import a season file or a results table.")
    opener = _opener(file, answers.last("encoding"), read_log, home or file.parent)
    if preview or not os.path.lexists(path):
        before = league.read() if os.path.lexists(path) else None
        plan = _certain_plan(opener, before, path, answers, read_log)  # a bad file leaves not even a lock
        if preview:
            return _imported(before, plan, [])
        with contextlib.suppress(NameTaken):  # by another command, meanwhile
            journal.create(plan.ledger)
            return _imported(None, plan, introduction(path, plan.ledger))
    with journal.locked() as held:
        plan = _certain_plan(opener, before := journal.checked_ledger(held), path, answers, read_log)
        if plan.step:
            journal.append(held, plan.step.line)
    return _imported(before, plan, [])


def bring_in(file: Path, league: League, answers: Answers, read_log: ReadLog, preview: bool) -> Imported:
    """As `import_file`, but the file may also be a ledger: a copy to merge, or one to start with.

    A new league that the file does not name is called after the file.
    """
    from huddle.app.merging import merge

    if not _LEDGER_START.match(data := read_bytes(file, limits.JOURNAL_BYTES)):
        if not (preview or os.path.lexists(league.path)):
            tried = import_file(file, league, answers, ReadLog(), True, league.path.parent)
            if not tried.after.season.setup.league:
                name = file.stem.replace("-", " ")[: limits.NAME_LENGTH]
                answers = Answers([*answers.pairs, ("league", name)])
        return import_file(file, league, answers, read_log, preview, league.path.parent)
    if os.path.lexists(league.path):
        before = league.journal.copies()[0]
        after, reply = merge(league, [file], dict(answers.pairs), preview)
        read_log.notes += ["This is another copy of the ledger.", *(reply.changes if reply else ())]
        return Imported(before, after, reply, [])
    ledger = League(file).journal.copies()[0]
    read_log.notes.append("This is a ledger. The league starts as a copy of it.")
    if not preview:
        write_new_file(league.path, data)
    return Imported(None, ledger, Reply([], [], view_of(ledger).next_step(ledger.season)), [])


def _imported(before: Ledger[Any] | None, plan: ImportPlan, started: list[str]) -> Imported:
    view = view_of(plan.ledger)
    reply = reply_to(view, plan.step) if plan.step else Reply([], [], view.next_step(plan.ledger.season))
    reply = reply._replace(changes=[*started, *reply.changes])
    return Imported(before, plan.ledger, reply if reply.changes or not before else None, plan.notes)


def _opener(file: Path, encoding: str, read_log: ReadLog, home: Path) -> Opener:
    """Choose a file's reader by its suffix if that is clear, else by content: Notepad adds .txt to all."""
    data, suffix = read_bytes(file), file.suffix.lower()
    if _LEDGER_START.match(data):
        raise HuddleError(
            f"{file} is a ledger.", Remedy("If it is a copy of this one", (("", str(file)),), "ledger merge")
        )
    if not data.startswith(workbooks.STARTS) and suffix not in (".csv", ".tsv"):
        text, found = decode(data, file, encoding)
        if suffix in (".yaml", ".yml") or _SEASON_KEY.search(text):
            read_log.encodings.append(found)
            return lambda answers, read_log: SeasonFile(
                Reader(), parse_yaml(text, str(file)), home / file.name
            )
    from huddle.files.seasons.exported import own_workbook
    from huddle.files.seasons.table import ResultsTable
    from huddle.files.sheets import sheets_of

    sheets_in = functools.cache(functools.partial(sheets_of, data, file))
    return lambda answers, read_log: (
        own_workbook(sheets_in(encoding), file, answers)
        or ResultsTable(sheets_in, file, answers, _preferences(answers).length, read_log)
    )


def _certain_plan(
    opener: Opener, ledger: Ledger[Any] | None, path: Path, answers: Answers, read_log: ReadLog
) -> ImportPlan:
    """Plan the import. Each answer to a question is tried first, and not offered if it would be refused."""

    def workable(remedies: Iterable[Remedy]) -> list[Remedy]:
        kept = []
        for remedy in remedies:
            more = Answers([*answers.pairs, *remedy.arguments])
            with contextlib.suppress(HuddleError):
                with contextlib.suppress(Question, Contradiction, Unseeded):
                    _plan(opener(more, ReadLog()), ledger, path, more)
                kept.append(remedy)
        return kept

    source = opener(answers, read_log)
    try:
        return _plan(source, ledger, path, answers)
    except Question as question:
        question.remedies = tuple(workable(question.remedies) or question.remedies)
        raise
    except Forbidden as refusal:
        if not (ways_past := getattr(source, "ways_past", None)):
            raise
        ways = workable(ways_past(refusal))  # force is no answer for a table: it could record anything
        raise (Question.about(refusal.faults, *ways) if ways else BadFile(refusal.faults)) from None


def _preferences(answers: Answers) -> Preferences:
    weeks, first_to = (
        parse.number(answers.last(name), "A length") if answers.all(name) else None
        for name in ("weeks", "first_to")
    )
    season = answers.last("season") or None
    name = answers.last("league") if answers.all("league") else None
    return Preferences(season, weeks, first_to, answers.last("deck") or None, answers.all("rule"), name)


def _plan(source: Source, ledger: Ledger[Any] | None, path: Path, answers: Answers) -> ImportPlan:
    game, given = game_named(_game(source, ledger, answers.last("game") or None)), _preferences(answers)
    deck_week = first_unrolled(path, ledger) if ledger and ledger.game.new_ids else None
    return Importer(
        game.season_format(), game.view().describe, path, now(), given.read(game), answers, deck_week
    ).plan(source, ledger)


def _game(source: Source, ledger: Ledger[Any] | None, asked: str | None) -> str:
    if ledger and asked not in (None, ledger.game.name):
        raise HuddleError(f"This ledger keeps {ledger.game.title}; the other game needs a ledger of its own.")
    wanted, node = ledger.game.name if ledger else asked, source.game()
    named = source.reader.choice(node, "the game", tuple(games.REGISTRY))
    if node and named and wanted not in (None, named):
        source.reader.fault(node, f"This is a season of {named}, not {wanted}; it needs a ledger of its own.")
    if node:
        source.reader.check()
    return wanted or named or games.DEFAULT
