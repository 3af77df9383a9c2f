"""Recording a season that was typed up elsewhere: a season file, a results table or a filled-in workbook."""

import contextlib
import functools
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from huddle import games, limits
from huddle.app.league import League, now, view_of
from huddle.app.merging import merge
from huddle.app.settings import Preferences, first_unrolled, introduction
from huddle.errors import BadFile, HuddleError, Place, Question, Remedy
from huddle.files import sheets, workbooks
from huddle.files.columns import Answers, ReadLog
from huddle.files.journal import NameTaken
from huddle.files.safe import write_new_file
from huddle.files.seasons.exported import own_workbook
from huddle.files.seasons.plan import Contradiction, Forbidden, Import, ImportPlan, Source, Unseeded
from huddle.files.seasons.seasonfile import SeasonFile
from huddle.files.seasons.table import ResultsTable
from huddle.files.text import decode, read_bytes
from huddle.files.yamlnodes import Reader, parse_yaml
from huddle.league import parse
from huddle.league.ledger import Ledger
from huddle.reports.reply import Reply, reply_to

_LEDGER_START = re.compile(rb'(\xef\xbb\xbf)?\{"format":')
_SEASON_KEY = re.compile(r"""(?im)^[ {"']*(managers|weeks|draft)["']?[ ]*:|^teams *:""")


class Imported(NamedTuple):
    before: Ledger[Any] | None  # None where the file starts the ledger
    after: Ledger[Any]
    reply: Reply | None  # None where the file held nothing new
    warnings: list[str]


def load_season(file: Path) -> Ledger[Any]:
    """The ledger that a file would start, in memory only."""
    return _Planner(file, file, file.parent).certain_plan(None, Answers(), ReadLog()).ledger


def import_file(
    file: Path, league: League, said: Answers, log: ReadLog, preview: bool = False, home: Path | None = None
) -> Imported:
    """Record all of a file or nothing, starting the ledger if there is none. A preview records nothing.

    `log` gets how the file was read. A deck that it names is looked for in `home`, or else beside it.
    """
    planner, journal = _Planner(file, league.path, home or file.parent), league.journal
    exists = os.path.lexists(league.path)
    if preview:
        before = league.read() if exists else None
        return _imported(before, planner.certain_plan(before, said, log))
    if not exists:
        plan = planner.certain_plan(None, said, log)  # a bad file leaves not even a lock
        with contextlib.suppress(NameTaken):  # by another command, meanwhile
            journal.create(plan.ledger)
            return _imported(None, plan, *introduction(league.path, plan.ledger))
    with journal.locked() as held:
        before = journal.checked_ledger(held)
        plan = planner.certain_plan(before, said, log)
        if plan.step:
            journal.append(held, plan.step.line)
    return _imported(before, plan)


def bring_in(file: Path, league: League, answers: Answers, log: ReadLog, preview: bool) -> Imported:
    """As `import_file`, but the file may also be a ledger. A new league without a name gets the file's."""
    exists, home = os.path.lexists(league.path), league.path.parent
    data = read_bytes(file, limits.JOURNAL_BYTES)
    if not _LEDGER_START.match(data):
        if not (preview or exists):
            tried = import_file(file, league, answers, ReadLog(), preview=True, home=home)
            if not tried.after.season.setup.league:
                answers = answers.adding([("league", file.stem.replace("-", " ")[: limits.NAME_LENGTH])])
        return import_file(file, league, answers, log, preview, home)
    if exists:
        before = league.journal.copies()[0]
        after, reply = merge(league, [file], dict(answers.pairs), preview)
        log.notes += ["This is another copy of the ledger.", *(reply.changes if reply else ())]
        return Imported(before, after, reply, [])
    log.notes.append("This is a ledger. The league starts as a copy of it.")
    ledger = League(file).journal.copies()[0]
    if not preview:
        write_new_file(league.path, data)
    return _imported(None, ImportPlan(ledger, None, []))


def _imported(before: Ledger[Any] | None, plan: ImportPlan, *opening: str) -> Imported:
    """What a plan did. Its reply starts with the `opening` sentences about a new ledger."""
    view = view_of(plan.ledger)
    reply = reply_to(view, plan.step) if plan.step else Reply([], [], view.next_step(plan.ledger.season))
    reply = reply._replace(changes=[*opening, *reply.changes])
    return Imported(before, plan.ledger, reply if reply.changes or not before else None, plan.notes)


class _Planner:
    """Works out what a file would add to the ledger at `path`, with one set of answers or another."""

    def __init__(self, file: Path, path: Path, home: Path) -> None:
        self.file, self.path, self.home, self.data = file, path, home, read_bytes(file)
        self.sheets_in = functools.cache(functools.partial(sheets.read_sheets, file))
        if _LEDGER_START.match(self.data):
            remedy = Remedy("If it is a copy of this one", (("", str(file)),), "ledger merge")
            raise HuddleError(f"{file} is a ledger, and not a season file or a results table.", remedy)

    def certain_plan(self, ledger: Ledger[Any] | None, answers: Answers, log: ReadLog) -> ImportPlan:
        """Plan the import. Each answer to a question is tried first, and not offered if it is refused."""

        def workable(remedies: Iterable[Remedy]) -> list[Remedy]:
            return [each for each in remedies if self._leads_on(ledger, answers.adding(each.arguments))]

        source = self._source(answers, log)
        try:
            return self._plan(source, ledger, answers)
        except Question as question:
            question.remedies = tuple(workable(question.remedies) or question.remedies)
            raise
        except Forbidden as refusal:
            if not isinstance(source, ResultsTable):
                raise
            ways = workable(source.ways_past(refusal))  # force is no answer here: it could record anything
            raise (Question.about(refusal.faults, *ways) if ways else BadFile(refusal.faults)) from None

    def _leads_on(self, ledger: Ledger[Any] | None, answers: Answers) -> bool:
        """Whether these answers give a plan, or at worst something else to ask."""
        try:
            self._plan(self._source(answers, ReadLog()), ledger, answers)
        except HuddleError as error:
            return isinstance(error, Question | Contradiction | Unseeded)
        return True

    def _source(self, answers: Answers, log: ReadLog) -> Source:
        """Choose the reader by the file's suffix if that is clear, else by content: Notepad adds .txt."""
        file, suffix, encoding = self.file, self.file.suffix.lower(), answers.last("encoding")
        if not self.data.startswith(workbooks.STARTS) and suffix not in (".csv", ".tsv"):
            text, found = decode(self.data, file, encoding)
            if suffix in (".yaml", ".yml") or _SEASON_KEY.search(text):
                log.encodings.append(found)
                return SeasonFile(Reader(), parse_yaml(text, str(file)), self.home / file.name)
        ours = own_workbook(self.sheets_in(encoding), file, answers)
        return ours or ResultsTable(self.sheets_in, file, answers, _preferences(answers).length, log)

    def _plan(self, source: Source, ledger: Ledger[Any] | None, answers: Answers) -> ImportPlan:
        """The ledger, the user and the file may each say which game it is, and must agree."""
        node = source.game()
        named = source.reader.choice(node, "the game", tuple(games.REGISTRY))
        kept = ledger.game.name if ledger else ""
        said = [name for name in dict.fromkeys((kept, answers.last("game"), named)) if name]
        if len(said) > 1:
            text = f"This is a season of {said[1]}, not {said[0]}; it needs a ledger of its own."
            source.reader.fault(node or Place(str(self.file)), text)
        if node or len(said) > 1:
            source.reader.check()
        game = games.game_named(said[0] if said else games.DEFAULT)
        options, describe = _preferences(answers).read(game), game.view().describe
        deck_week = first_unrolled(self.path, ledger) if ledger and ledger.game.new_ids else None
        form = game.season_format()
        return Import(source, ledger, form, describe, self.path, now(), options, answers, deck_week).plan()


def _preferences(answers: Answers) -> Preferences:
    said, rules = dict(answers.pairs), answers.all("rule")
    weeks = parse.number(said["weeks"], "A length") if "weeks" in said else None
    first_to = parse.number(said["first_to"], "A length") if "first_to" in said else None
    return Preferences(said.get("season"), weeks, first_to, said.get("deck"), rules, said.get("league"))
