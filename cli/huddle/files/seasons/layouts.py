"""From the sheets of a results table to its rows by role: which sheets, which columns and which rows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from huddle import limits
from huddle.errors import HuddleError, Remedy
from huddle.files import columns
from huddle.files.columns import IGNORE, Answers, Columns, ReadLog, Role, answer, ask, quoted, reading
from huddle.files.seasons import headings
from huddle.files.seasons.headings import Parts, is_number, stage_of
from huddle.files.sheets import Record, Sheet, SheetRow
from huddle.words import listed

_NAMES, _SCORES = ("manager", "opponent"), ("score", "opponent score")


def results_in(sheets: Iterable[Sheet], parts: Parts, answers: Answers, read_log: ReadLog) -> list[Record]:
    """The rows of the sheets that are meant. `read_log` gets their columns, even after a question."""
    tables = [_Layout(sheet, parts, answers) for whole in sheets for sheet in _stacked(whole, parts)]
    meant = _meant(tables, answers.all("sheet"))
    read_log.tables += [each.table for each in meant]
    if others := [each.table.header.place for each in tables if each not in meant]:
        read_log.notes.append(f"Not read: what starts at {listed(others)}.")
    read_log.check_labels()
    return [record for each in meant for record in each.records(read_log)]


def _stacked(sheet: Sheet, parts: Parts) -> list[Sheet]:
    """A sheet's tables. Another header below some games starts a new one, with the titles above it."""
    roles, tables, header = headings.every_role(parts), [list[SheetRow]()], None
    for row in sheet.rows:
        if not row.has_figures and columns.known_headings(row, roles) > 1:
            above = tables[-1]
            if header and row.cells != header.cells and above[-1] is not header:
                tables.append([])
                while len(above[-1].filled) == 1:
                    tables[-1].insert(0, above.pop())
            header = row
        tables[-1].append(row)
    return [sheet._replace(rows=rows) for rows in tables if rows]


def _meant(tables: list["_Layout"], named: list[str]) -> list["_Layout"]:
    """Several sheets are read unasked only where each is one week."""
    if unknown := set(named) - {each.sheet.name for each in tables}:
        raise HuddleError(
            f"There is no sheet {quoted(unknown)}, only {quoted([t.sheet.name for t in tables])}."
        )
    tables = [each for each in tables if not named or each.sheet.name in named]
    found = [each for each in tables if each.could_be_results()] or tables[:1]
    names, weeks = dict.fromkeys(each.sheet.name for each in found), {each.only_week() for each in found}
    if named or len(names) == 1 or (None not in weeks and len(weeks) == len(found)):
        return found
    remedies = [answer(f"Read {quoted(name)}", "sheet", name) for name in names]
    remedies.append(answer("Read them all, as one season", "sheet", *names))
    raise ask(found[0].sheet.place, f"Any of {quoted(names)} could hold the results.", *remedies)


class _Layout:
    """A table with a row for each game or each side, or a grid with the weeks across its top."""

    def __init__(self, sheet: Sheet, parts: Parts, answers: Answers) -> None:
        self.sheet = sheet = _turned(sheet) if answers.assumes("names-across") else sheet
        self.parts, self.answers = parts, answers
        self.named_week = sheet.name if not sheet.encoding and stage_of(sheet.name) else ""
        header = columns.find_header(sheet.rows, headings.every_role(parts), answers)
        if columns.known_headings(header, headings.every_role(parts)) < 2:
            header = next(filter(_weeks_across, sheet.rows[: columns.HEADER_WITHIN]), header)
        self.weeks = _weeks_across(header)
        styles = {style: headings.results_roles(style, parts) for style in headings.STYLES}
        if self.weeks:
            weeks = [Role(f"week {week}", header.cells[number]) for number, week in self.weeks.items()]
            styles = {"own": [headings.GRID_NAME, *weeks, *headings.HARMLESS]}
        rows = [row for row in sheet.rows if not _is_a_sum(row)]
        tables = {style: Columns(header, rows, roles, answers) for style, roles in styles.items()}
        self.style = max(tables, key=lambda style: _filled(tables[style]))
        self.table = table = tables[self.style]
        # Under `Team, Score, Team, Score`, the first name has the first score.
        for first, second in (_NAMES, _SCORES):
            is_free = second in table.roles and second not in table.used
            if is_free and table.is_repeated(first) and len(table.claims[first]) == 2:
                left, right = sorted(table.claims[first], reverse=self._is_opponent_first())
                table.claims |= {first: [left], second: [right]}
                table.used |= {first: left, second: right}

    def _is_opponent_first(self) -> bool:
        return self.table.at("opponent") < self.table.at("manager")

    def could_be_results(self) -> bool:
        """Anything but a few notes, or standings: names with neither weeks nor opponents."""
        used = self.table.used
        is_standings = "manager" in used and not (self.weeks or {"week", "date", "opponent"} & used.keys())
        is_wide = any(len(row.cells) > 2 for row in self.table.rows)
        return bool(self.named_week) or (is_wide and not is_standings)

    def only_week(self) -> int | None:
        weeks = self.table.values(self.table.at("week")) or [self.named_week]
        return stage_of(weeks[0]) if len(weeks) == 1 else None

    def records(self, read_log: ReadLog) -> list[Record]:
        if not self.table.rows:
            raise self.table.ask("The table has no rows to read.")
        self._check_names()
        if not self.weeks:
            self._check_scores()
        self._check_one_season()
        records = list(self._rows(read_log))
        self._check_unread()
        in_grid = [
            Record(place, {"week": week, "manager": cells["manager"], "score": cells.get(f"week {week}", "")})
            for week in self.weeks.values()
            for place, cells in records
        ]
        return in_grid or records

    def _check_names(self) -> None:
        table = self.table
        if any(map(table.is_repeated, _NAMES)):
            raise table.ask("Tables stand side by side here; put them below each other.")
        firsts, seconds = (sorted(table.claims.get(role, [])) for role in _NAMES)
        needs_two = {"opponent score", "result"} & table.used.keys() and "matchup" not in table.used
        is_clear = len(firsts) == 1 and (len(seconds) == 1 or not (seconds or needs_two))
        if is_clear or "both names" in table.used:
            return
        free = table.unread(table.roles["manager"].fits) or table.unread() or table.claims.get("number", [])
        rivals = [*firsts, *seconds]
        firsts, seconds = firsts or free, seconds or free
        pairs = combinations(free, 2) if firsts == seconds else product(firsts, seconds)
        choices: list[Sequence[int]] = [*(pairs if "opponent" in table.roles else ())]
        if not needs_two and "opponent" not in table.used:
            choices += [[number] for number in firsts]
        remedies = [
            table.giving(
                *zip(_NAMES, choice, strict=False), *((IGNORE, n) for n in rivals if n not in choice)
            )
            for choice in choices[:12]
            if all(len(text) <= limits.NAME_LENGTH for number in choice for text in table.values(number))
        ]
        if table.at("week") == 0 and not rivals:
            remedies.append(
                answer("The headings are the names, each over its scores", "assume", "names-across")
            )
        text = "It is not certain which columns hold the names." if remedies else "No column has the names."
        raise table.ask(text, *remedies, showing=range(table.width))

    def _check_scores(self) -> None:
        table, used = self.table, self.table.used
        claims = [table.claims.get(role, []) for role in _SCORES]
        if "result" in used and not any(claims):
            return self._check_result_order()
        needs_two = ("opponent" in used and not self._has_a_row_for_each_side()) or "both names" in used
        has_enough = (claims[0] or self.parts.keys() & used.keys()) and (claims[1] or not needs_two)
        # `Home Score` says whose it is only beside a name that is headed as the home side's.
        is_anchored = any(table.roles[role].knows(table.header.cell(table.at(role))) for role in _NAMES)
        is_anchored |= self.style == "own" or "both names" in used or "score" in table.chosen.values()
        if has_enough and is_anchored and max(map(len, claims)) < 2:
            return None
        numbers = sorted(
            {*claims[0], *claims[1], *table.unread(is_number)}, reverse=self._is_opponent_first()
        )
        remedies = [table.giving(("result", number)) for number in table.unread(headings.score_pair)]
        if needs_two:
            pairs = sorted(combinations(numbers[:12], 2), key=lambda pair: abs(pair[1] - pair[0]))
            remedies += map(self._scoring, [*pairs, pairs[0][::-1]] if len(pairs) == 1 else pairs[:12])
        else:
            remedies += [table.giving(("score", number)) for number in numbers]
        text = "It is not certain which columns hold the scores, and whose they are."
        lacking = "The table lacks a column for a side's score; add one."
        raise table.ask(text if remedies else lacking, *remedies, showing=range(table.width))

    def _scoring(self, numbers: Sequence[int]) -> Remedy:
        """An answer about both scores, worded by what it makes of the first game."""
        table = self.table
        row = next((row for row in table.rows if row.cell(numbers[0])), table.header)
        names = [row.cell(table.at(role)) or f"the {role}" for role in _NAMES]
        said = [f"{name} has {row.cell(n)} ({table.name(n)})" for name, n in zip(names, numbers, strict=True)]
        return table.giving(
            *zip(_SCORES, numbers, strict=True), label=f"On line {row.place.line}, {listed(said)}"
        )

    def _check_result_order(self) -> None:
        """Ask whose score comes first in `96-90`, if the opponent's column is left of the manager's."""
        table = self.table
        if self._is_opponent_first() and "manager" not in table.chosen.values():
            left, right = table.at("opponent"), table.at("manager")
            remedies = [
                table.giving(("manager", first), ("opponent", second), label=f"That of {table.name(first)}")
                for first, second in ((left, right), (right, left))
            ]
            raise table.ask(f"Whose score comes first in {table.name(table.at('result'))}?", *remedies)

    def _has_a_row_for_each_side(self) -> bool:
        """Whether an opponent has a row of their own that week; without weeks or dates, whether all do."""
        table = self.table
        when = min(table.at("week"), table.at("date"))
        numbers = (when, table.at("manager"), table.at("opponent"))
        games = {tuple(headings.bare_name(row.cell(n)).casefold() for n in numbers) for row in table.rows}
        if when == table.width:
            return games == {(week, opponent, manager) for week, manager, opponent in games}
        return not {game[:2] for game in games}.isdisjoint((week, opponent) for week, _, opponent in games)

    def _check_one_season(self) -> None:
        table = self.table
        for number in table.claims.get("season", []):
            if len(values := table.values(number)) > 1 and number not in table.filters:
                text = f"A ledger keeps one season, and {table.name(number)} has {quoted(values)}."
                if not all(row.cell(number) for row in table.rows):
                    raise table.ask(f"{text} Fill it in for every row.")
                one = table.giving((IGNORE, number), label="They are all one season")
                raise table.ask(text, *table.keeping(number, sorted(values, reverse=True)), one)

    def _check_unread(self) -> None:
        table, remedies = self.table, []
        unread = [number for number in table.unread() if number not in table.claims.get("season", [])]
        if not unread or self.answers.all("yes"):
            table.chosen |= dict.fromkeys(unread, IGNORE)
            return
        for number in unread:
            for name, needs in {"week": all, "opponent": all, "status": any, "stage": any}.items():
                role = table.roles.get(name)
                if role and name not in table.used and needs(map(role.fits, table.values(number))):
                    remedies.append(table.giving((name, number)))
            values = list(dict.fromkeys(row.cell(number) for row in table.rows))
            if len(values) == 2 or (len(values) == 3 and not any(map(is_number, values))):
                known = [role for role in headings.HARMLESS if role.knows(table.header.cell(number))]
                remedies += table.keeping(number, filter(known[0].fits, values) if known else values)
        text = "These columns are not read. Could one of them change which games count, or who won?"
        raise table.ask(text, *remedies, answer("Leave them unread: every row counts", "yes"), showing=unread)

    def _rows(self, read_log: ReadLog) -> Iterator[Record]:
        """A row without a week is in that of the row or title above it, or else of its sheet."""
        table, week, odd, left_out = self.table, self.named_week, [], 0
        for row in self.sheet.rows:
            is_title = row.place < table.header.place and not (len(row.filled) > 2 and row.has_figures)
            if len(row.filled) == 1 and stage_of(row.filled[0]):
                week = row.filled[0]
            if is_title or row.filled == [week] or row.cells == table.header.cells or _is_a_sum(row):
                continue
            week = row.cell(table.at("week")) or week if table.is_in_table(row) else week
            if not table.is_wanted(row):
                left_out += 1
            elif table.is_in_table(row) and any(row.cell(table.at(role)) for role in (*_NAMES, "both names")):
                place, cells = table.record(row, dates=("date",))
                if self.answers.meaning("row", row.summary) == headings.BYE:
                    cells["opponent"] = headings.BYE
                yield Record(place, self._with_winner(cells | {"week": week}))
            else:
                odd.append(row)
        if texts := [row.summary for row in odd]:
            remedy = reading("Leave out what is no game", "row", texts, IGNORE)
            raise ask(odd[0].place, f"This is no game of the table: {quoted(texts, 4)}.", remedy)
        if left_out:
            read_log.notes.append(f"Rows left out, as was asked: {left_out:,}.")

    def _with_winner(self, cells: dict[str, str]) -> dict[str, str]:
        """Spell out what the headings say of who won. `Winner/tie` leaves a level game open."""
        heading, role = self.table.header.cell(self.table.at("manager")), self.table.roles["manager"]
        said = headings.outcome_word(cells.get("winner", ""))
        if self.style == "winner" and role.knows(heading) and "tie" not in heading.casefold():
            return {"winner": cells.get("manager", ""), **cells}
        if self.style == "home" and role.knows(heading) and said in ("home", "away"):
            return {**cells, "winner": headings.WON if said == "home" else headings.LOST}
        return cells


def _filled(table: Columns) -> list[int]:
    """How well one way of telling the sides apart suits a header."""
    return [sum(role in table.used for role in roles) for roles in (_NAMES, _SCORES)]


def _is_a_sum(row: SheetRow) -> bool:
    return bool(headings.SUMS.fullmatch(row.filled[0])) and all(map(is_number, row.filled[1:]))


def _weeks_across(header: SheetRow) -> dict[int, str]:
    """The headings that are weeks, by column: `Week 1`, or bare numbers that count from 1 after a name."""
    stages = {n: stage for n, cell in enumerate(header.cells) if n and (stage := stage_of(cell))}
    regular = [stage for stage in stages.values() if stage.is_regular]
    is_counted = len(regular) > 1 and regular == list(range(1, len(regular) + 1))
    if not regular or is_number(header.cell(0)) or (header.has_figures and not is_counted):
        return {}
    return {number: stage.typed for number, stage in stages.items()}


def _turned(sheet: Sheet) -> Sheet:
    """A sheet with its rows as columns, but for titles."""
    rows, turned = [row for row in sheet.rows if len(row.cells) > 1], []
    for number in range(max((len(row.cells) for row in rows), default=0)):
        if any(cells := tuple(row.cell(number) for row in rows)):
            turned.append(SheetRow(sheet.place._replace(line=number + 1), cells, width=len(cells)))
    return sheet._replace(rows=turned or sheet.rows)
