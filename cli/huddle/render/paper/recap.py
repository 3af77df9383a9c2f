"""A recap on one page: tall, as a picture for a chat, or in two columns on paper.

The page is a stack of parts. Those that must be there go first, the others follow while there is room, and
what room is left makes them all larger. A picture is drawn 540 units wide, at two pixels a unit.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import POKER
from huddle.render.paper.box import Box, even_parts
from huddle.render.paper.champion import draw_held, draw_line, draw_trophy
from huddle.render.paper.pages import Pen
from huddle.render.paper.style import INK, RULE, SOFT, WASH, WHITE, Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import PAPERS, Document
from huddle.render.pdf.text import wrap
from huddle.reports.badges import badge
from huddle.reports.league import Race
from huddle.reports.recap import Champion, Game, Recap, Round, Row, Standings
from huddle.reports.table import cell_text
from huddle.reports.view import Held, Story
from huddle.words import capitals

PICTURE = (540, 960)
_PAPER_WIDTH, _PAPER_MARGIN = 900, 40
_EDGE, _GAP, _RADIUS, _HEADING = 16, 9, 7, 25
_TEXT, _NOTE, _LEADING = 15.5, 11.5, 1.2
_LONG_TABLE = 12  # rows; more than this are set in two columns on a picture
_MOST_STAKE_LINES = 6
_MOST_GROWTH = 3.2  # to fill a page, parts may grow by so many times what suits them


class _Part(NamedTuple):
    draw: Callable[[Box], None]
    least: float  # height
    most: float  # the largest height that suits it
    need: int  # 0 for a part that must be there; the higher, the sooner it is left out


def cards_shown(recap: Recap) -> list[Held]:
    """The player cards that a recap's page has."""
    lead = [story.card for story in recap.stories[:1] if story.card]
    return [*lead, *_best_three(recap.champion)]


def _best_three(champion: Champion | None) -> list[Held]:
    return sorted(champion.roster, key=lambda card: -card.stars)[:3] if champion else []


def render_picture(recap: Recap, style: Style, cards: CardSet | None) -> Document:
    page = _Page(recap, style._replace(low_ink=False), cards, PICTURE, PICTURE[0])
    page.rect(page.area, paler(style.color, 0.08))
    _one_column(page, page.area, _EDGE)
    return page.finish()


def _one_column(page: "_Page", area: Box, edge: float) -> None:
    """Below the head, which is as wide as `area`, the parts keep `edge` from its sides."""
    width = area.width - 2 * edge
    head, body = area.cut_bottom(_GAP)[1].cut_top(216 if len(page.rows) > 8 else 262, _GAP)
    parts = [*page.results(width), *page.stories(), *page.standings(wide=True), *page.outlook(width)]
    parts = _chosen([*parts, *page.notes(width)], body.height)
    spare = max(0, min(body.height - _height(parts, largest=True), 90))  # a small league has a larger head
    page.head(head._replace(height=head.height + spare), radius=0 if edge else 12)
    _stack(parts, body.cut_top(spare)[1].inset(edge, 0))


def render_paper(recap: Recap, style: Style, cards: CardSet | None) -> Document:
    """Draw the recap as a page in two columns, or in one if the league is too small to fill them."""
    is_small = len(recap.standings[0].rows) < 6 and len(recap.standings) == 1
    page = _Page(recap, style, cards, PAPERS[style.paper], _PAPER_WIDTH * (0.85 if is_small else 1))
    if is_small:
        _one_column(page, page.area.inset(_PAPER_MARGIN), 0)
        return page.finish()
    head, body = page.area.inset(_PAPER_MARGIN).cut_top(200 if len(page.rows) > _LONG_TABLE else 250, _GAP)
    page.head(head, radius=12)
    left, right = body.columns(2, 22)
    stories = page.stories()
    first, second = [*page.results(left.width), *stories[:3]], page.standings(wide=False)
    for part in [*page.outlook(left.width), *stories[3:], *page.notes(left.width)]:
        min(second, first, key=_height).append(part)
    _stack(_chosen(first, left.height), left)
    _stack(_chosen(second, right.height), right)
    return page.finish()


def _height(parts: Sequence[_Part], largest: bool = False) -> float:
    return sum(part.most if largest else part.least for part in parts) + _GAP * (len(parts) - 1)


def _chosen(parts: Sequence[_Part], room: float) -> list[_Part]:
    """Keep the required parts and, by priority, the others that fit in `room`, in their own order."""
    kept: list[_Part] = []
    for part in sorted(parts, key=lambda part: part.need):
        if not part.need or _height([*kept, part]) <= room:
            kept.append(part)
    return [part for part in parts if part in kept]


def _stack(parts: Sequence[_Part], box: Box) -> None:
    """Draw the parts below one another, each as much nearer its largest as there is room for."""
    least, most = _height(parts), _height(parts, largest=True)
    growth = min(max((box.height - least) / max(most - least, 1), 0), _MOST_GROWTH)
    heights = [part.least + (part.most - part.least) * growth for part in parts]
    box = box.cut_top(min(box.height, sum(heights) + _GAP * (len(parts) - 1)))[0]
    for part, place in zip(parts, box.rows(heights, _GAP), strict=True):
        part.draw(place)


class _Page(Pen):
    def __init__(
        self, recap: Recap, style: Style, cards: CardSet | None, size: tuple[float, float], width: float
    ) -> None:
        """A page of `size` points, to be drawn on as if it were `width` wide."""
        super().__init__(f"{recap.title} recap", style, size, size[0] / width)
        self.recap, self.cards, self.area = recap, cards, Box(0, 0, width, self.height)
        self.rows = [row for table in recap.standings for row in table.rows]
        has_begun = any(side.won for games in recap.bracket for game in games.games for side in game.sides)
        self.shows_bracket = has_begun and len(recap.bracket) > 1

    def panel(self, box: Box) -> None:
        self.rect(box, WHITE, paler(self.style.color, 0.22), 0.8, _RADIUS)

    def titled(self, box: Box, title: str, aside: str = "") -> Box:
        """A part's heading. Returns the room beneath it."""
        head, rest = box.cut_top(_HEADING)
        words = head.inset(2, 1)
        taken = draw_line(self, words, capitals(title), Type("display", 18, self.style.color))
        if aside:
            draw_line(self, words.cut_left(taken, 12)[1], aside, Type("label", 14, SOFT), "right")
        return rest

    # The head: the title, and the champion or the leading story.

    def head(self, box: Box, radius: float) -> None:
        recap = self.recap
        ink = self.band(box, radius=radius)
        accent = ink if self.style.low_ink else self.style.accent
        art, words = box.inset(22, 14).cut_right(
            min(box.height * 0.7, 190) * (1.12 if recap.champion else 1), 14
        )
        self._stripes(box, art)
        league, words = words.cut_top(24, 2)
        draw_line(self, league, capitals(recap.league), Type("label", 19, accent))
        if recap.champion:
            self._champion(words, art, recap.champion, ink, accent)
            return
        title, headline, _, lead = words.rows((52, 28, 12, 112))
        draw_line(self, title, capitals(recap.progress), Type("display", title.height * 1.02, ink))
        draw_line(self, headline, recap.headline, Type("label", 23, ink))
        story = next(iter(recap.stories), None)
        if story:
            self._lead(lead, story, ink, accent)
        if story and story.card and self.cards:
            draw_held(self, self.cards, story.card, art.inset(4, 2), -4)
        else:
            self._own_card(art, story.seat if story else self.rows[0].seat)

    def _stripes(self, band: Box, art: Box) -> None:
        """Two slanted stripes behind the head's picture."""
        lean = band.height * 0.2
        has_trophy = self.recap.champion and not self._has_fan(self.recap.champion)  # which is gold itself
        color = paler(self.style.color, 0.86) if has_trophy else self.style.accent
        for start, width in ((0.12, 0.42), (0.6, 0.12)):
            x, across = art.x + art.width * start, art.width * width
            corners = [
                (x, band.bottom),
                (x + across, band.bottom),
                (x + across + lean, band.y),
                (x + lean, band.y),
            ]
            if not self.style.low_ink:
                self.polygon(corners, color)

    def _has_fan(self, champion: Champion) -> bool:
        return len(_best_three(champion)) == 3 and self.cards is not None

    def _own_card(self, box: Box, seat: int) -> None:
        """Draw a card with a manager's badge and name, for a week without a featured player."""
        card = box.inset(6, 4).holding(POKER.width, POKER.height)
        with self.turned(card, -4):
            self.rect(card, WHITE, self.style.color, 3, 11)
            plate, face = card.inset(7).cut_bottom(card.height * 0.17, 2)
            ink = self.band(face, badge(seat).color, 6)
            self.badge(face.inset(face.width * 0.19), seat, ink)
            name = next(row.name for row in self.rows if row.seat == seat)
            draw_line(self, plate.inset(2, 0), name, Type("display", plate.height * 0.78), "center")

    def _lead(self, box: Box, story: Story, ink: str, accent: str) -> None:
        self.line((box.x, box.y - 4), (box.right - 10, box.y - 4), paler(self.style.color, 0.7), 1)
        title, box = box.cut_top(23)
        draw_line(self, title, capitals(story.title), Type("label", 17, accent))
        if story.points:
            strip, box = box.cut_bottom(20, 3)
            self._points(strip, story.points, ink)
        size = min(box.height * 0.86, 84, 190 / len(story.figure))
        taken = draw_line(self, box, story.figure, Type("display", size, accent))
        self.sentences(box.cut_left(taken, 14)[1], story.text, Type("text", 19, ink), "middle")

    def _points(self, box: Box, points: Sequence[tuple[int, bool]], ink: str) -> None:
        """A game point by point, as the scorers' badges. A break has a ring."""
        step = min(box.height + 3, box.width / len(points))
        for number, (seat, is_break) in enumerate(points):
            disc = Box(box.x + step * number, box.y, step, box.height).centred(step - 4, step - 4)
            self.rect(disc, WHITE, self.style.accent if is_break else "", 3, disc.width / 2)
            self.badge(disc.inset(disc.width * 0.19), seat)

    def _champion(self, words: Box, art: Box, champion: Champion, ink: str, accent: str) -> None:
        title, name, how = words.inset(0, 4).rows((44, 92, 52), 2)
        label = "CHAMPIONS" if len(champion.seats) > 1 else "CHAMPION"
        self.text(title, label, Type("display", 40, accent), valign="bottom")
        self.sentences(name, champion.name, Type("display", 92, ink), "middle")
        self.sentences(how, champion.how, Type("text", 18, ink))
        best = _best_three(champion)
        if not (self.cards and self._has_fan(champion)):
            draw_trophy(self, art.inset(6), champion.seats[0])
            return
        middle = art.cut_right(10)[1].centred(art.width * 0.6, art.height)
        for card, side in ((best[1], -1), (best[2], 1), (best[0], 0)):
            moved = middle._replace(x=middle.x + side * art.width * 0.2, y=middle.y + abs(side) * 8)
            draw_held(self, self.cards, card, moved, -11 * side)

    # Games.

    def results(self, width: float) -> list[_Part]:
        """The week's or, once a bracket of several rounds is under way, that and the games for places."""
        recap = self.recap
        if not self.shows_bracket:
            return [self._round(recap.results, "" if recap.champion else "Results", width, 29, 0)]
        least = _HEADING + 46 * max(len(games.games) for games in recap.bracket)
        places = [self._round(games, "", width, 24, 6) for games in recap.placement[-1:]]
        return [_Part(self._bracket, least, least * 1.3, 0), *places]

    def _bracket(self, box: Box) -> None:
        """Round by round from the left, with a line from each game to the one that its winner plays."""
        height = min((box.height - _HEADING) / max(len(games.games) for games in self.recap.bracket) - 4, 60)
        earlier: list[Box] = []
        for games, column in zip(self.recap.bracket, box.columns(len(self.recap.bracket), 16), strict=True):
            strips = self.titled(column, games.title).rows(len(games.games))
            places = [strip.centred(strip.width, height) for strip in strips]
            for game, place in zip(games.games, places, strict=True):
                self._game(place, game, room_for_note=False)
            for number, source in enumerate(earlier if len(earlier) == 2 * len(places) else ()):
                (x, y), target = (source.right, source.middle[1]), places[number // 2].middle[1]
                for start, end in pairwise([(x, y), (x + 8, y), (x + 8, target), (x + 16, target)]):
                    self.line(start, end, RULE, 1.2)
            earlier = places

    def _round(self, round_: Round, title: str, width: float, line: float, need: int) -> _Part:
        """Its games in rows of boxes. `line` is a side's height where one row holds them all."""
        games = round_.games
        across = int(width // (120 if len(games) > 9 else 130))
        rows = even_parts(games, 2 if len(games) == 4 else across)
        if len(rows) > 1:
            line = 24 if len(rows) == 2 else 20
        is_alone = len(games) == 1  # its sides then face each other
        heights = [
            line * (1.5 if is_alone else max(len(game.sides) for game in row))
            + (15 if any(game.note for game in row) else 0)
            for row in rows
        ]

        def draw(box: Box) -> None:
            body = self.titled(box, title or round_.title, round_.bye and f"Bye: {round_.bye}")
            for strip, row in zip(body.rows(heights, 6), rows, strict=True):
                for place, game in zip(strip.columns(len(rows[0]), 6), row, strict=False):
                    self._game(place, game, any(each.note for each in row), is_alone)

        least = _HEADING + sum(heights) + 6 * (len(rows) - 1)
        growth = 0.75 if len(rows[0]) < 3 and not need else 0.35  # wide boxes of results can be larger
        return _Part(draw, least, least + sum(heights) * growth, need)

    def _game(self, box: Box, game: Game, room_for_note: bool, abreast: bool = False) -> None:
        if room_for_note:
            note, box = box.cut_bottom(15)
            draw_line(self, note.inset(2, 0), game.note, Type("label", 12.5, SOFT), "center")
        self.panel(box)
        is_decided = any(side.won for side in game.sides)
        lines = box.inset(2).columns(len(game.sides)) if abreast else box.inset(2).rows(len(game.sides))
        for line, side in zip(lines, game.sides, strict=True):
            if abreast and line.x > box.x + 2 and not is_decided:
                self.divider(line.inset(0, 5), RULE)
            if side.won:
                self.wash(line, paler(self.style.accent, 0.6), _RADIUS - 2)
            color = SOFT if is_decided and not side.won else INK
            size = min(line.height * 0.8, line.width / 7, 36)
            mark, rest = line.inset(12 if abreast else 6, 0).cut_left(size * 0.7, 5)
            if side.seat:
                self.badge(mark, side.seat)
            figure = Type("display", size * (1.1 if isinstance(side.figure, int) else 0.85), color)
            taken = draw_line(self, rest, str(side.figure), figure, "right")
            draw_line(self, rest.cut_right(taken, 5)[1], side.name, Type("label", size * 0.9, color))

    # Stories.

    def stories(self) -> list[_Part]:
        """A champion has the head, so the leading story then comes here, with its card."""
        recap, parts = self.recap, []
        if recap.champion and recap.stories:
            height = 104 if recap.stories[0].card and self.cards else 58
            parts.append(_Part(partial(self._story, recap.stories[0], height > 58), height, height + 30, 1))
        for story, need in zip(recap.stories[1:], (2, 4, 7, 8, 9, 10), strict=False):
            parts.append(_Part(partial(self._story, story, False), 54, 88, need))
        return parts

    def _story(self, story: Story, with_card: bool, box: Box) -> None:
        self.panel(box)
        figure, words = box.cut_left(76, 11)
        ink = self.band(figure, badge(story.seat).color, _RADIUS)
        draw_line(self, figure.inset(6), story.figure, Type("display", 33, ink), "center")
        if with_card and story.card and self.cards:
            place, words = words.cut_right(box.height * 0.8, 4)
            draw_held(self, self.cards, story.card, place.inset(4))
        width, face = words.width - 8, self.style.fonts["text"]
        size = min(_TEXT + (box.height - 54) / 11, 19)
        if len(wrap(story.text, face, size + 2, width)) == 1:
            size += 2
        if wrap(story.text, face, size, width)[-1].rstrip(".").isdecimal():
            width -= 2 * size  # so that a week's number is not alone on the last line
        lines = len(wrap(story.text, face, size, width))
        words = words.cut_left(width)[0].centred(width, min(box.height - 3, size * (1.2 + 1.1 * lines)))
        title, text = words.cut_top(size * 1.05, size * 0.15)
        draw_line(self, title, capitals(story.title), Type("display", size, self.style.color))
        self.sentences(text, story.text, Type("text", size))

    # Standings.

    def standings(self, wide: bool) -> list[_Part]:
        """The standings' parts of the page. On a `wide` one, long standings go side by side."""
        tables = list(self.recap.standings)
        across = 2 if wide and (len(self.rows) > _LONG_TABLE or len(tables) > 1) else 1
        if across > len(tables):
            whole, half = tables[0], math.ceil(len(self.rows) / 2)
            tables = [
                whole._replace(rows=whole.rows[:half]),
                whole._replace(title="", rows=whole.rows[half:], cut=0),
            ]
        crowded = 21.5 if len(self.rows) <= _LONG_TABLE else 19
        line = 26 if len(self.rows) <= 8 else crowded
        parts = []
        for start in range(0, len(tables), across):
            beside = tables[start : start + across]
            rows = max(len(table.rows) for table in beside)
            least = _HEADING + 4 + line * rows
            draw = partial(self._tables, beside, across, rows)
            parts.append(_Part(draw, least, least + rows * (20 if len(self.rows) <= 4 else 10), 0))
        return parts

    def _tables(self, tables: Sequence[Standings], across: int, rows: int, box: Box) -> None:
        for table, place in zip(tables, box.columns(across, 8), strict=False):
            shown = 2 if across > 1 else 4
            head, body = place.cut_top(_HEADING)
            cells = self._cells(head.inset(2, 0), shown)[1]
            self.titled(place.cut_left(cells[0].x - place.x)[0], table.title)
            for cell, column in zip(cells, table.columns, strict=False):
                self.text(
                    cell, capitals(column.short or column.name), Type("label", 12.5, SOFT), "center", "middle"
                )
            lines = body.inset(2).rows(rows)[: len(table.rows)]
            self.panel(lines[0].through(lines[-1]).inset(-2))
            for number, (line, row) in enumerate(zip(lines, table.rows, strict=True), 1):
                self._row(line, table, row, shown)
                if number < len(lines):
                    color, weight, dash = (INK, 1.4, 4) if number == table.cut else (WASH, 1, 0)
                    ends = (line.x + 4, line.bottom), (line.right - 4, line.bottom)
                    self.line(*ends, color, weight, dash=dash)

    def _cells(self, line: Box, shown: int) -> tuple[Box, list[Box]]:
        """A row's room for its rank and name, and for so many figures."""
        shown = min(shown, len(self.recap.standings[0].columns))
        figures, name = line.cut_right(shown * (56 if line.width > 450 else 49))
        return name, figures.columns(shown)

    def _row(self, line: Box, table: Standings, row: Row, shown: int) -> None:
        if self.recap.champion and row.seat in self.recap.champion.seats:
            self.wash(line, paler(self.style.accent, 0.6), _RADIUS - 2)
        size = min(line.height * 0.8, 25 if line.width > 450 else 20.5)
        name, cells = self._cells(line, shown)
        rank, name = name.cut_left(size * 1.25 + 4, 3)
        mark, name = name.cut_left(size * 0.75, 7)
        draw_line(self, rank, str(row.rank), Type("display", size * 0.9, SOFT), "center")
        self.badge(mark, row.seat)
        widest = max(self.style.fonts["label"].width(printable(each.name), size) for each in table.rows)
        has_room = name.width - 17 * max(len(each.form) for each in table.rows) - 12 > widest * 0.8
        if shown > 2 and has_room and len(row.form) > 1 and not any(each.finish for each in table.rows):
            chips, name = name.cut_right(17 * len(row.form) + 6, 6)
            self._form(chips.cut_right(6)[1], row.form)
        taken = draw_line(self, name, row.name, Type("label", size))
        if name.width - taken > self.style.fonts["label"].width(row.finish.upper(), 12.5) + 14:
            draw_line(self, name.inset(3, 0), row.finish.upper(), Type("label", 12.5, SOFT), "right")
        for number, (cell, figure, column) in enumerate(zip(cells, row.figures, table.columns, strict=False)):
            if isinstance(figure, float):
                track = cell.centred(cell.width - 6, min(cell.height - 5, 24))
                self.wash(track, radius=3)
                if figure > 0.02:
                    self.wash(track._replace(width=track.width * figure), self.style.accent)
            type_ = Type("label", size * 0.85, INK if isinstance(figure, float) else SOFT)
            type_ = Type("display", size * 0.95) if number == 0 else type_
            draw_line(self, cell, cell_text(figure, column), type_, "center")

    def _form(self, box: Box, form: str) -> None:
        for chip, result in zip(box.columns(len(form)), form, strict=True):
            square = chip.centred(15, 15)
            ink = self.band(square, radius=3) if result == "W" else SOFT
            self.text(square, result, Type("label", 11, ink), "center")

    # What is to come, the race, and the notes.

    def outlook(self, width: float) -> list[_Part]:
        recap, parts = self.recap, []
        if recap.race:
            least: float = _HEADING + max(120, 13 * len(recap.race.lines) + 18)
            parts.append(
                _Part(partial(self._race, recap.race), least, least + 90, 3 if recap.champion else 6)
            )
        stakes, lines = list[str](), 0
        for stake in recap.stakes:
            needs = len(wrap(stake, self.style.fonts["text"], _TEXT, width - 20))
            if not stakes or lines + needs <= _MOST_STAKE_LINES:
                stakes.append(stake)
                lines += needs
        if stakes:
            least = _HEADING + 8 + lines * _TEXT * _LEADING
            parts.append(_Part(partial(self._stakes, "\n".join(stakes)), least, least + 8 + lines * 4, 3))
        if recap.coming.games and not self.shows_bracket:
            parts.append(self._round(recap.coming, "", width, 24, 5))
        return parts

    def notes(self, width: float) -> list[_Part]:
        text = " ".join(self.recap.notes)
        height = len(wrap(text, self.style.fonts["text"], _NOTE, width)) * _NOTE * _LEADING
        draw = partial(self.sentences, words=text, type=Type("text", _NOTE, SOFT))
        return [_Part(draw, height, height, 0)] if text else []

    def _stakes(self, text: str, box: Box) -> None:
        body = self.titled(box, "At stake")
        self.panel(body)
        self.sentences(body.inset(10, 4), text, Type("text", _TEXT + 2), "middle")

    def _race(self, race: Race, box: Box) -> None:
        body = self.titled(box, "The race", "Wins, week by week")
        self.panel(body)
        widest = max(self.style.fonts["label"].width(printable(line.name), 15) for line in race.lines)
        labels, plot = (
            body.inset(10, 12).cut_bottom(12)[1].cut_left(16)[1].cut_right(min(widest, 100) + 16, 14)
        )
        axis = Type("label", 12, SOFT)
        for height, wins in race.wins:
            y = plot.bottom - plot.height * height
            self.line((plot.x, y), (plot.right, y), WASH, 1)
            self.text(Box(plot.x - 24, y - 7, 18, 14), str(wins), axis, "right")
        for share, week in race.weeks:
            self.text(
                Box(plot.x + plot.width * share - 12, plot.bottom + 6, 24, 14), str(week), axis, "center"
            )
        self.operators.append("q 1 J")  # round ends
        for line in reversed(race.lines):
            color, step = badge(line.seat).color, plot.width / (len(line.heights) - 1)
            points = [(plot.x + step * n, plot.bottom - plot.height * h) for n, h in enumerate(line.heights)]
            for start, end in pairwise(points):
                self.line(start, end, color, 2.4)
            label = Box(labels.x, plot.bottom - plot.height * line.label - 9, labels.width, 18)
            self.line(points[-1], (label.x - 2, label.middle[1]), RULE, 0.7)
            mark, name = label.cut_left(11, 4)
            self.badge(mark, line.seat)
            draw_line(self, name, line.name, Type("label", 15))
        self.operators.append("Q")
