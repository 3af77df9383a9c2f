"""From the sheets of a results table to its rows: which sheets, which columns, which rows and which words."""

import re
from collections.abc import Collection, Iterator
from itertools import zip_longest

from huddle.errors import BadFile, Fault, HuddleError, Place, Remedy
from huddle.files import columns
from huddle.files.columns import IGNORE, Answers, Columns, ReadLog, Role, answer, ask, means, quoted
from huddle.files.seasons import headings
from huddle.files.seasons.headings import Parts, is_number, stage_of
from huddle.files.seasons.rows import ANSWERED, SIDES, Row, UnknownCell
from huddle.files.sheets import Record, Sheet, SheetRow
from huddle.league.stage import PLAYOFF
from huddle.names import fold, tidy
from huddle.words import listed

_NAMES, _SCORES = ("manager", "opponent"), ("score", "opponent score")
_KINDS = dict.fromkeys(SIDES, "name") | {f"{start}score": "score" for start in SIDES.values()}  # of cells
_SUM = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean):?")


def records_in(sheets: list[Sheet], parts: Parts, answers: Answers, read_log: ReadLog) -> list[Record]:
    """The rows of the tables that are meant. Several sheets are read unasked only where each is one week."""
    roles = [role for style in headings.STYLES for role in headings.results_roles(style, parts)]
    tables = [_Layout(part, roles, parts, answers) for sheet in sheets for part in _stacked(sheet, roles)]
    meant = [each for each in tables if each.could_be_results()] or tables[:1]
    names = dict.fromkeys(each.sheet.name for each in meant)
    are_weeks = len({each.only_week() for each in meant} - {None}) == len(meant)
    if len(names) > 1 and not (are_weeks or answers.all("sheet")):
        remedies = [answer(f"Read {quoted(name)}", "sheet", name) for name in names]
        remedies.append(answer("Read them all, as one season", "sheet", *names))
        raise ask(meant[0].sheet.place, f"Any of {quoted(names)} could hold the results.", *remedies)
    read_log.tables += [each.table for each in meant]
    if others := [each.table.header.place for each in tables if each not in meant]:
        read_log.notes.append(f"Not read: what starts at {listed(others)}.")
    read_log.check_labels()
    return [record for each in meant for record in each.records()]


def understood(records: list[Record], parts: Parts, names: Collection[str], answers: Answers) -> list[Row]:
    """Read each record as a row. A cell that we do not know is a question. `names` are the ledger's."""
    spellings: dict[str, str] = {}
    said = [Record(place, _as_meant(cells, answers, spellings)) for place, cells in records]
    said = [record for record in said if record.values]
    known = {fold(name) for name in names}
    for _, cells in said:  # a word such as `Nan` is a name only if it scores
        if not headings.word_in(cells.get("manager", "")) or headings.amount(cells.get("score", "")):
            known.add(fold(cells.get("manager", "")))
    rows, faults, unknown = [], [], []
    for place, cells in said:
        try:
            rows.append(Row(place, cells, parts, lambda name: name and fold(name) in known))
        except UnknownCell as cell:
            unknown.append((place, cell))
        except HuddleError as error:
            faults.append(Fault(place, str(error)))
    if unknown:
        raise _cell_question(unknown, records)
    if faults:
        raise BadFile(faults)
    fractions = [side for row in rows for side in row.sides if (side.score or 0) % 1]
    if fractions and not answers.all("round"):
        text = f"Dice give whole numbers, but there are scores such as {fractions[0].score}."
        raise ask(fractions[0].place, text, answer("Round them; no winner changes", "round"))
    return [row for row in rows if row.sides or row.change]


def _cell_question(unknown: list[tuple[Place, UnknownCell]], records: list[Record]) -> HuddleError:
    """The question about the first unknown cell. One answer leaves out all the unknown of its kind."""
    place, cell = unknown[0]
    if cell.kind == "status" and headings.word_in(cell.text):  # we know that it does not count, but not why
        remedies = meanings(cell.kind, cell.text, headings.UNPLAYED, *headings.PUT_OFF)
    else:
        alike = dict.fromkeys(other.text for _, other in unknown if other.kind == cell.kind)
        leave = means(f"Leave out every row with {quoted(alike)}", cell.kind, alike, IGNORE)
        remedies = [*meanings(cell.kind, cell.text), leave]
    values = dict.fromkeys(cells[cell.kind] for _, cells in records if cell.kind in cells)
    return ask(place, f"{cell}\n  Its column has {quoted(values or cell.text)}.", *remedies)


def meanings(kind: str, text: str, *possible: str) -> list[Remedy]:
    """The answers that say what a cell of this kind means."""
    possible = possible or headings.MEANINGS.get(kind, ())
    return [means(f"Such a game {headings.LABELS.get(m, f'is {m}')}", kind, [text], m) for m in possible]


def _as_meant(cells: dict[str, str], answers: Answers, spellings: dict[str, str]) -> dict[str, str]:
    """A row's cells as the user has explained them, with one spelling for each name. Empty if left out."""
    meant = {}
    for role, text in cells.items():
        week = stage_of(text) if role == "week" else None  # an answer about week 4 holds for `Week 4`
        meaning = answers.meaning(_KINDS.get(role, role), str(week) if week and week.is_regular else text)
        if meaning == IGNORE:
            return {}
        text = meaning or text
        if role in (*SIDES, "winner"):
            name = tidy(answers.meaning("name", text) or text).removeprefix("@").strip()
            text = spellings.setdefault(name.casefold().replace("’", "'"), name)
        meant[ANSWERED if meaning and role == "status" else role] = text
    return meant


def summary(row: SheetRow) -> str:
    """What names a row in an answer, wherever it moves to as the file grows."""
    return " ".join(row.filled)[:60]


def _stacked(sheet: Sheet, roles: list[Role]) -> list[Sheet]:
    """A sheet's tables, without their sums. Another header below some games starts a new one."""
    tables, header = [list[SheetRow]()], None
    for row in sheet.rows:
        above = tables[-1]
        if above and _SUM.fullmatch(row.filled[0]) and all(map(is_number, row.filled[1:])):
            continue
        is_game = row.has_figures or stage_of(row.filled[0])
        is_header = not is_game and columns.known_headings(row, roles) > 1
        if is_header and header and row.cells != header.cells and above[-1] is not header:
            tables.append([])
            while len(above[-1].filled) == 1:  # a title of the new one
                tables[-1].insert(0, above.pop())
        header = row if is_header else header
        tables[-1].append(row)
    return [sheet._replace(rows=rows) for rows in tables]


def _turned(sheet: Sheet) -> Sheet:
    """A sheet with its rows as columns, but for titles."""
    turned = zip_longest(*(row.cells for row in sheet.rows if len(row.cells) > 1), fillvalue="")
    rows = [SheetRow(Place(sheet.place.file, n), cells) for n, cells in enumerate(turned, 1) if any(cells)]
    return sheet._replace(rows=rows or sheet.rows)


def _weeks_across(header: SheetRow) -> dict[int, str]:
    """The headings that are weeks, by column: `Week 1`, or bare numbers that count from 1 after a name."""
    stages = {n: stage for n, cell in enumerate(header.cells) if n and (stage := stage_of(cell))}
    regular = [stage for stage in stages.values() if stage.is_regular]
    is_counted = len(regular) > 1 and regular == list(range(1, len(regular) + 1))
    if not regular or is_number(header.cell(0)) or (header.has_figures and not is_counted):
        return {}
    return {number: stage.typed for number, stage in stages.items()}


class _Layout:
    """A table with a row for each game or each side, or a grid with the weeks across its top."""

    def __init__(self, sheet: Sheet, all_roles: list[Role], parts: Parts, answers: Answers) -> None:
        self.sheet = sheet = _turned(sheet) if answers.assumes("names-across") else sheet
        self.parts, self.answers = parts, answers
        self.named_week = sheet.name if not sheet.encoding and stage_of(sheet.name) else ""  # a workbook's
        header = columns.find_header(sheet.rows, all_roles)
        if columns.known_headings(header, all_roles) < 2:
            header = next(filter(_weeks_across, sheet.rows[: columns.HEADER_WITHIN]), header)
        self.weeks = _weeks_across(header)
        styles = {style: headings.results_roles(style, parts) for style in headings.STYLES}
        if self.weeks:
            weeks = [Role(f"week {week}", header.cells[number]) for number, week in self.weeks.items()]
            styles = {"own": [headings.GRID_NAME, *weeks, *headings.HARMLESS_ROLES]}
        tables = {style: Columns(header, sheet.rows, roles, answers) for style, roles in styles.items()}
        # The table's style is the one that finds the most names, and then the most scores.
        self.style = max(tables, key=lambda style: (tables[style].has(_NAMES), tables[style].has(_SCORES)))
        self.table = tables[self.style]
        self.is_in_one_cell = "match" in self.table.used and not self.table.has(_NAMES)  # as `Ana v Ben`
        if self._has_two_teams():
            for role, number in zip(_NAMES, self.table.claims["manager"], strict=True):
                self.table.claims[role], self.table.used[role] = [number], number
        if "match" in self.table.used and not self.is_in_one_cell and not self._match_repeats_names():
            del self.table.used["match"]  # it may say `Playoff - first leg`, so it is asked about
        self.is_turned = self.table.at("opponent") < self.table.at("manager")  # as in `Away, Home`

    def _has_two_teams(self) -> bool:
        """Whether the header is like `Team, Score, Team, Score`, and not that of two lists side by side."""
        table, names = self.table, self.table.claims.get("manager", [])
        if len(names) != 2 or not table.is_repeated("manager") or self.weeks:
            return False
        has_gap = not all(map(table.values, range(*names)))
        has_titles = any(len(row.filled) > 1 for row in self.sheet.rows if row.place < table.header.place)
        is_doubled = table.is_repeated("week") or table.is_repeated("date")
        is_one_sided = table.has(["opponent", "matchup", "forfeit", "bench", *self.parts])
        return not (has_gap or has_titles or is_doubled or is_one_sided)

    def _match_repeats_names(self) -> bool:
        """Whether each `Ana v Ben` has the manager of its row."""
        table = self.table
        cells = ((row.cell(table.at("manager")), row.cell(table.at("match"))) for row in table.rows)
        return all(fold(name) in fold(match) for name, match in cells if match)

    def could_be_results(self) -> bool:
        """Anything but a few notes, or standings: names with neither weeks nor opponents."""
        table = self.table
        is_standings = "manager" in table.used and not (self.weeks or table.has(["week", "date", "opponent"]))
        return bool(self.named_week) or (table.width > 2 and not is_standings)

    def only_week(self) -> int | None:
        """The week, if the whole table is of one."""
        weeks = self.table.values(self.table.at("week")) or [self.named_week]
        return stage_of(weeks[0]) if len(weeks) == 1 else None

    def records(self) -> list[Record]:
        """The rows by role, once every column is certain. A grid gives one for each name and week."""
        table = self.table
        if not table.rows:
            raise table.ask("The table has no rows to read.")
        self._check_names()
        for number in table.claims.get("season", []):
            table.check_alike(number, {row.cell(number) for row in table.rows})
        if not self.weeks:
            self._check_scores()
        records = list(self._rows())
        self._check_unread()
        in_grid = [
            Record(place, {"week": week, "manager": cells["manager"], "score": cells.get(f"week {week}", "")})
            for week in self.weeks.values()
            for place, cells in records
        ]
        return in_grid or records

    def _check_names(self) -> None:
        """One column must have the manager, and at most one the opponent."""
        table = self.table
        if self.is_in_one_cell:
            if self._has_a_forfeit_mark():
                raise table.ask(
                    "A mark under Forfeit could be either side's; write 'Forfeit by' and the name."
                )
            return
        firsts, seconds = table.claims.get("manager", []), table.claims.get("opponent", [])
        if table.is_repeated("manager") and (seconds or len(firsts) > 2):
            raise table.ask("Tables stand side by side here; put them below each other.")
        has_two_scores = table.has(["opponent score", "result"]) and "matchup" not in table.used
        needs_two = bool(seconds or has_two_scores)
        if len(firsts) == 1 and len(seconds) == int(needs_two):
            if "manager" in table.chosen.values() or not (seconds and self._could_be_eithers()):
                return
            firsts = seconds = firsts + seconds
        free = sorted({*firsts, *table.headed_as(*_NAMES), *table.unread(headings.is_name)})
        remedies = [] if needs_two else table.choices({"manager": firsts or free})
        if not self.weeks:
            remedies[:0] = table.choices({"manager": firsts or free, "opponent": seconds or free})
        if table.used == {"week": 0}:
            remedies.append(answer("The headings are the names", "assume", "names-across"))
        text = "Which columns hold the names?"
        if table.has(["result", "winner", "bench", "forfeit"]):
            text += " The manager has the first score of 96-90, and any cell that does not say whose it is."
        lacking = "The table needs a column for each side's name."
        raise table.ask(text if remedies else lacking, *remedies, showing=range(table.width))

    def _could_be_eithers(self) -> bool:
        """Whether a cell does not say whose it is: `96-90` or `W` under `Away, Home`, or a forfeit's mark."""
        table = self.table
        if self.is_turned and "result" in table.used:
            return True
        outcomes = map(headings.outcome_in, table.values(table.at("winner")))
        is_one_sided = table.has(["bench", *self.parts]) or {headings.WON, headings.LOST} & set(outcomes)
        return self.style != "own" and bool(self._has_a_forfeit_mark() or (self.is_turned and is_one_sided))

    def _has_a_forfeit_mark(self) -> bool:
        marks = self.table.values(self.table.at("forfeit"))
        return any(headings.FORFEITS.get(mark.casefold()) == "yes" for mark in marks)

    def _check_scores(self) -> None:
        """One column must have the score, and one the opponent's, unless opponents have rows of their own."""
        table = self.table
        firsts, seconds = table.claims.get("score", []), table.claims.get("opponent score", [])
        if "result" in table.used and not (firsts or seconds):
            return
        needs_two = bool(table.values(table.at("opponent"))) and not self._has_a_row_for_each_side()
        needs_two |= self.is_in_one_cell
        if needs_two and not seconds and len(firsts) == 2 and table.is_repeated("score"):
            # Under `Home, Score, Away, Score`, the first name has the first score.
            table.used.update(zip(_SCORES, sorted(firsts, reverse=self.is_turned), strict=True))
            return
        has_enough = (firsts or table.has(self.parts)) and (seconds or not needs_two)
        if has_enough and self._scores_say_whose() and len(firsts) < 2 and len(seconds) < 2:
            return
        numbers = sorted({*firsts, *seconds, *table.unread(is_number)}, reverse=self.is_turned)
        names = self._names_in(table.example)
        whose = [f"{names.get(role) or f'the {role}'} has" for role in _NAMES]
        remedies = table.choices({"result": table.unread(headings.score_pair)})
        remedies += table.choices(dict.fromkeys(_SCORES if needs_two else ["score"], numbers), whose)
        text = "Which columns hold the scores?"
        lacking = "The table needs a column for each side's score, or one with both, as in 96-90."
        raise table.ask(text if remedies else lacking, *remedies, showing=range(table.width))

    def _scores_say_whose(self) -> bool:
        """`Home Score` does so only beside a name that is headed as the home side's, or after `Ana v Ben`."""
        table = self.table
        if self.style == "own" or "score" in table.chosen.values():
            return True
        if self.is_in_one_cell:
            is_away_first = any(re.search("(?i) (@|at) ", text) for text in table.values(table.at("match")))
            is_in_order = table.at("score") < table.at("opponent score")
            return is_in_order and (self.style == "numbered" or (self.style == "home" and not is_away_first))
        return any(table.at(role) in table.headed_as(role) for role in _NAMES)

    def _names_in(self, row: SheetRow) -> dict[str, str]:
        """A row's manager and opponent, by role."""
        if not self.is_in_one_cell:
            return {role: row.cell(self.table.at(role)) for role in _NAMES}
        text = row.cell(self.table.at("match"))
        return dict(
            zip(_NAMES, headings.both_names(self.answers.meaning("match", text) or text), strict=False)
        )

    def _has_a_row_for_each_side(self) -> bool:
        """Whether some game is there from both its sides."""
        roles = ("week", "date", *_NAMES)
        games = {tuple(fold(cells.get(role, "")).lstrip("@ ") for role in roles) for _, cells in self._rows()}
        return any((week, date, two, one) in games for week, date, one, two in games if one != two)

    def _check_unread(self) -> None:
        """Ask about the columns that are left. One may have a role yet, or say which rows count."""
        table, remedies = self.table, []
        unread = [number for number in table.unread() if number not in table.claims.get("season", [])]
        if not unread or self.answers.all("yes"):
            table.chosen |= dict.fromkeys(unread, IGNORE)
            return
        checks = {"week": stage_of, "opponent": headings.is_name, "status": headings.word_in}
        for role, fits in checks.items():
            if role in table.role_names and role not in table.used:
                remedies += table.choices({role: [n for n in unread if all(map(fits, table.values(n)))]})
        for number in unread:
            values = list(dict.fromkeys(row.cell(number) for row in table.rows))
            if len(values) in (2, 3):  # under a heading such as `Playoff`, only the harmless rows may be kept
                known = [role for role in headings.HARMLESS_ROLES if role.knows(table.header.cell(number))]
                remedies += table.keeping(number, filter(known[0].fits, values) if known else values)
        text = "These columns are not read. Could one of them change which games count, or who won?"
        raise table.ask(text, *remedies, answer("Leave them unread: every row counts", "yes"), showing=unread)

    def _rows(self) -> Iterator[Record]:
        """A row without a week is in that of the row or title above it, or else of its sheet.

        A title such as `Playoffs` is the stage of the numbered weeks below it.
        """
        table, week, stage, odd = self.table, self.named_week, "", []
        for row in self.sheet.rows:
            is_below = row.place > table.header.place
            if len(row.filled) == 1 and (titled := stage_of(row.filled[0])):
                week = row.filled[0]
                if stage_of(stage) != PLAYOFF:  # which goes on below titles such as `Week 15`
                    stage = week if titled == PLAYOFF or (is_below and titled > PLAYOFF) else ""
                continue
            is_title = not is_below and not (len(row.filled) > 2 and row.has_figures)
            if is_title or row.cells == table.header.cells:
                continue
            has_names = any(
                row.cell(table.at(role)) for role in (["match"] if self.is_in_one_cell else _NAMES)
            )
            is_game = is_below and len(row.filled) > 1 and has_names
            if is_game:
                week = row.cell(table.at("week")) or week
            said = self.answers.meaning("row", summary(row))
            if said == IGNORE or (is_below and not table.is_wanted(row)):
                continue
            if is_game:
                place, cells = table.record(row, dates=("date", "season"))
                if self.is_in_one_cell:
                    cells |= self._names_in(row)
                if stage and (own := stage_of(week)) and own.is_regular:
                    cells.setdefault("stage", stage)
                yield Record(place, self._with_winner({ANSWERED: said, **cells, "week": week}))
            else:
                odd.append(row)
        if texts := list(map(summary, odd)):
            remedy = means("Leave out what is no game", "row", texts, IGNORE)
            raise ask(odd[0].place, f"This is no game of the table: {quoted(texts, 4)}.", remedy)

    def _with_winner(self, cells: dict[str, str]) -> dict[str, str]:
        """Spell out what the headings say of who won. `Winner/tie` leaves a level game open."""
        number = self.table.at("manager")
        heading = self.table.header.cell(number)
        style = self.style if number in self.table.headed_as("manager") else ""
        said = headings.outcome_in(cells.get("winner", ""))
        if style == "winner" and "tie" not in heading.casefold():
            cells.setdefault("winner", cells.get("manager", ""))
        elif style == "home" and said in ("home", "away"):
            cells["winner"] = headings.WON if said == "home" else headings.LOST
        return cells
