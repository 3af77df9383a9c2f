"""A recap on one page: tall, as a picture for a chat, or in two columns on paper.

The page is a stack of parts. Required parts are always drawn, optional ones are added by priority while they
fit, and all then grow to fill the page. A picture is drawn 540 units wide, at two pixels a unit.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import POKER
from huddle.render.paper.box import Box
from huddle.render.paper.champion import Poster
from huddle.render.paper.style import INK, RULE, SOFT, WASH, WHITE, Style, Type, paler
from huddle.render.pdf.characters import printable
from huddle.render.pdf.document import PAPERS, Document, even_parts
from huddle.render.pdf.graphics import XY
from huddle.render.pdf.text import wrap
from huddle.reports.badges import badge
from huddle.reports.league import Race
from huddle.reports.recap import Champion, Game, Recap, Round, Row, Standings
from huddle.reports.table import Cell, Column, cell_text
from huddle.reports.view import HeldCard, Story
from huddle.words import capitals

PICTURE = (540, 960)
_PAPER_WIDTH, _PAPER_MARGIN = 900, 40
_EDGE, _GAP, _RADIUS, _HEADING = 16, 9, 7, 25
_TEXT, _NOTE, _LEADING = 15.5, 11.5, 1.2
_SMALL = Type("label", 12.5, SOFT)
_WIDE = 450  # a part wider than this spans the page, and not just one column
_LONG_TABLE = 12  # rows; more than this are set in two columns on a picture
_MOST_GROWTH = 3.2  # to fill a page, a part may grow by this many times (preferred - least)


class _Part(NamedTuple):
    """A block of the page, with the function that draws it into a box."""

    draw: Callable[[Box], None]
    least: float  # the smallest height
    preferred: float  # the height at which it looks best
    priority: int  # 0 for a required part; the higher the number, the sooner the part is left out


def cards_shown(recap: Recap, style: Style) -> list[HeldCard]:
    """List the player cards that the recap's page will draw."""
    return [*(story.card for story in recap.stories[:1] if story.card), *_best_cards(recap, style)]


def _best_cards(recap: Recap, style: Style) -> list[HeldCard]:
    """The champion's three best cards, if known. A picture has the trophy, which is quicker to render."""
    if style.for_picture or not recap.champion:
        return []
    best = sorted(recap.champion.roster, key=lambda card: -card.stars)[:3]
    return best if len(best) == 3 else []


def render_picture(recap: Recap, style: Style, cards: CardSet | None) -> Document:
    page = _Page(recap, style._replace(low_ink=False), cards, PICTURE, PICTURE[0])
    page.rect(page.area, paler(style.color, 0.08))
    _one_column(page, page.area, _EDGE)
    return page.finish()


def _one_column(page: "_Page", area: Box, edge: float) -> None:
    """Draw the recap in one column. The header fills the width; the parts have a margin of `edge`."""
    width = area.width - 2 * edge
    head, body = area.cut_bottom(_GAP)[1].cut_top(216 if len(page.rows) > 8 else 262, _GAP)
    parts = [*page.results(width), *page.stories(), *page.standings(wide=True), *page.outlook(width)]
    parts = _parts_that_fit([*parts, *page.notes(width)], body.height)
    spare = max(0, min(body.height - _height(parts, preferred=True), 90))  # goes to the header
    page.head(head._replace(height=head.height + spare), radius=0 if edge else 12)
    _stack(parts, body.cut_top(spare)[1].inset(edge, 0))


def render_paper(recap: Recap, style: Style, cards: CardSet | None) -> Document:
    """Draw the recap as a page in two columns, or in one if there is too little to fill them."""
    has_little_news = len(recap.stories) < 5 and not recap.race and len(recap.bracket) < 2
    is_small = len(recap.standings) == 1 and len(recap.standings[0].rows) < (8 if has_little_news else 6)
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
    _stack(_parts_that_fit(first, left.height), left)
    _stack(_parts_that_fit(second, right.height), right)
    return page.finish()


def _height(parts: Sequence[_Part], preferred: bool = False) -> float:
    return sum(part.preferred if preferred else part.least for part in parts) + _GAP * (len(parts) - 1)


def _parts_that_fit(parts: Sequence[_Part], room: float) -> list[_Part]:
    """Keep the required parts and, by priority, the others that fit in `room`, in their own order."""
    kept: list[_Part] = []
    for part in sorted(parts, key=lambda part: part.priority):
        if part.priority == 0 or _height([*kept, part]) <= room:
            kept.append(part)
    return [part for part in parts if part in kept]


def _stack(parts: Sequence[_Part], box: Box) -> None:
    """Draw the parts from top to bottom, growing them from their least heights to fill `box`."""
    least, most = _height(parts), _height(parts, preferred=True)
    growth = min(max((box.height - least) / max(most - least, 1), 0), _MOST_GROWTH)
    heights = [part.least + (part.preferred - part.least) * growth for part in parts]
    box = box.cut_top(min(box.height, sum(heights) + _GAP * (len(parts) - 1)))[0]
    for part, place in zip(parts, box.rows(heights, _GAP), strict=True):
        part.draw(place)


class _Page(Poster):
    """A recap's page. `results`, `stories`, `standings`, `outlook` and `notes` return its parts."""

    def __init__(self, recap: Recap, style: Style, cards: CardSet | None, size: XY, width: float) -> None:
        super().__init__(f"{recap.title} recap", style, cards, size, width)
        self.recap, self.rows = recap, [row for table in recap.standings for row in table.rows]
        has_begun = any(side.won for games in recap.bracket for game in games.games for side in game.sides)
        self.shows_bracket = has_begun and len(recap.bracket) > 1

    def panel(self, box: Box) -> None:
        self.rect(box, WHITE, paler(self.style.color, 0.22), 0.8, _RADIUS)

    def titled(self, box: Box, title: str, aside: str = "") -> Box:
        """A part's heading. Returns the room beneath it."""
        head, rest = box.cut_top(_HEADING)
        words = head.inset(2, 1)
        taken = self.label(words, capitals(title), Type("display", 18, self.style.color))
        if aside:
            self.label(words.cut_left(taken, 12)[1], aside, Type("label", 14, SOFT), "right")
        return rest

    # The header: the title, and the champion or the leading story.

    def head(self, box: Box, radius: float) -> None:
        recap, ink = self.recap, self.band(box, radius=radius)
        accent = ink if self.style.low_ink else self.style.accent
        art_width = min(box.height * 0.7, 190) * (1.12 if recap.champion else 1)
        art, words = box.inset(22, 14).cut_right(art_width, 14)
        if not self.style.low_ink:
            self._stripes(box, art)
        league, words = words.cut_top(24, 2)
        self.label(league, capitals(recap.league), Type("label", 19, accent))
        if recap.champion:
            self._champion(words, art, recap.champion, ink, accent)
            return
        title, headline, _, lead = words.rows((52, 28, 12, 112))
        self.label(title, capitals(recap.progress), Type("display", title.height * 1.02, ink))
        self.label(headline, recap.headline, Type("label", 23, ink))
        story = next(iter(recap.stories), None)
        if story:
            self._lead_story(lead, story, ink, accent)
        if story and story.card:
            self.card(art.inset(4, 2), story.card, -4)
        else:
            self._manager_card(art, story.seat if story else self.rows[0].seat)

    def _stripes(self, band: Box, art: Box) -> None:
        """Draw two slanted stripes behind the header's picture: in the accent, or muted behind a trophy."""
        has_trophy = self.recap.champion and not _best_cards(self.recap, self.style)
        color = paler(self.style.color, 0.86) if has_trophy else self.style.accent
        for start, end in ((0.12, 0.54), (0.6, 0.72)):
            foot = [(art.x + art.width * share, band.bottom) for share in (start, end)]
            self.polygon([*foot, *((x + band.height * 0.2, band.y) for x, _ in reversed(foot))], color)

    def _manager_card(self, box: Box, seat: int) -> None:
        """Draw a card with a manager's badge and name, for a week without a featured player."""
        card = box.inset(6, 4).holding(POKER.width, POKER.height)
        with self.turned(card, -4):
            self.rect(card, WHITE, self.style.color, 3, 11)
            plate, face = card.inset(7).cut_bottom(card.height * 0.17, 2)
            ink = self.band(face, badge(seat).color, 6)
            self.badge(face.inset(face.width * 0.19), seat, ink)
            name = next(row.name for row in self.rows if row.seat == seat)
            self.label(plate.inset(2, 0), name, Type("display", plate.height * 0.78), "center")

    def _lead_story(self, box: Box, story: Story, ink: str, accent: str) -> None:
        self.line((box.x, box.y - 4), (box.right - 10, box.y - 4), paler(self.style.color, 0.7), 1)
        title, box = box.cut_top(23)
        self.label(title, capitals(story.title), Type("label", 17, accent))
        if story.points:
            strip, box = box.cut_bottom(20, 3)
            step = min(strip.height + 3, strip.width / len(story.points))
            for number, (seat, is_break) in enumerate(story.points):  # a break has a ring
                disc = strip._replace(x=strip.x + step * number, width=step).centred(step - 4, step - 4)
                self.rect(disc, WHITE, self.style.accent if is_break else "", 3, disc.width / 2)
                self.badge(disc.inset(disc.width * 0.19), seat)
        size = min(box.height * 0.86, 84, 190 / len(story.figure))
        taken = self.label(box, story.figure, Type("display", size, accent))
        self.sentences(box.cut_left(taken, 14)[1], story.text, Type("text", 19, ink), "middle")

    def _champion(self, words: Box, art: Box, champion: Champion, ink: str, accent: str) -> None:
        title, name, how = words.inset(0, 4).rows((44, 92, 52), 2)
        title, how = title.moved(0, -3), how.moved(0, 8)  # room for the name's dots and descenders
        self.text(title, champion.title.upper(), Type("display", 40, accent), valign="bottom")
        self.sentences(name, champion.name, Type("display", 92, ink), "middle")
        self.sentences(how, champion.how, Type("text", 18, ink))
        best = _best_cards(self.recap, self.style)
        if not best:
            self.trophy(art.inset(6), champion.seats[0])
            return
        middle = art.cut_right(10)[1].centred(art.width * 0.6, art.height)
        for card, side in ((best[1], -1), (best[2], 1), (best[0], 0)):
            moved = middle._replace(x=middle.x + side * art.width * 0.2, y=middle.y + abs(side) * 8)
            self.card(moved, card, -11 * side)

    # Games.

    def results(self, width: float) -> list[_Part]:
        """The parts for the week's games or, once a bracket of several rounds has begun, for the bracket."""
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

    def _round(self, round_: Round, title: str, width: float, line: float, priority: int) -> _Part:
        """The part for a round's games. `line` is the height of one side if the games fit in one row."""
        games = round_.games
        across = int(width // (120 if len(games) > 9 else 130))
        rows = even_parts(games, 2 if len(games) == 4 else across)
        if len(rows) > 1:
            line = 24 if len(rows) == 2 else 20
        is_alone = len(games) == 1  # its sides then face each other
        heights = []
        for row in rows:
            lines = 1.5 if is_alone else max(len(game.sides) for game in row)
            note_height = 15 if any(game.note for game in row) else 0
            heights.append(line * lines + note_height)

        def draw(box: Box) -> None:
            body = self.titled(box, title or round_.title, round_.bye and f"Bye: {round_.bye}")
            for strip, row in zip(body.rows(heights, 6), rows, strict=True):
                for place, game in zip(strip.columns(len(rows[0]), 6), row, strict=False):
                    self._game(place, game, any(each.note for each in row), is_alone)

        least = _HEADING + sum(heights) + 6 * (len(rows) - 1)
        growth = 0.75 if len(rows[0]) < 3 and priority == 0 else 0.35  # wide boxes of results can be larger
        return _Part(draw, least, least + sum(heights) * growth, priority)

    def _game(self, box: Box, game: Game, room_for_note: bool, abreast: bool = False) -> None:
        if room_for_note:
            note, box = box.cut_bottom(15)
            self.label(note.inset(2, 0), game.note, _SMALL, "center")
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
            taken = self.label(rest, str(side.figure), figure, "right")
            self.label(rest.cut_right(taken, 5)[1], side.name, Type("label", size * 0.9, color))

    # Stories.

    def stories(self) -> list[_Part]:
        """The parts for the stories. The first story is in the header, unless a champion is shown there."""
        recap, parts = self.recap, []
        if recap.champion and recap.stories:
            height = 104 if recap.stories[0].card else 58
            parts.append(_Part(partial(self._story, recap.stories[0]), height, height + 30, 1))
        for story, priority in zip(recap.stories[1:], (2, 4, 7, 8, 9, 10), strict=False):
            parts.append(_Part(partial(self._story, story._replace(card=None)), 54, 88, priority))
        return parts

    def _story(self, story: Story, box: Box) -> None:
        self.panel(box)
        figure, words = box.cut_left(76, 11)
        ink = self.band(figure, badge(story.seat).color, _RADIUS)
        self.label(figure.inset(6), story.figure, Type("display", 33, ink), "center")
        if story.card:
            place, words = words.cut_right(box.height * 0.8, 4)
            self.card(place.inset(4), story.card)
        width, face = words.width - 8, self.style.fonts["text"]
        size = min(_TEXT + (box.height - 54) / 11, 19)
        if len(wrap(story.text, face, size + 2, width)) == 1:
            size += 2
        if wrap(story.text, face, size, width)[-1].rstrip(".").isdecimal():
            width -= 2 * size  # so that a week's number is not alone on the last line
        lines = len(wrap(story.text, face, size, width))
        words = words.cut_left(width)[0].centred(width, min(box.height - 3, size * (1.2 + 1.1 * lines)))
        title, text = words.cut_top(size * 1.05, size * 0.15)
        self.label(title, capitals(story.title), Type("display", size, self.style.color))
        self.sentences(text, story.text, Type("text", size))

    # Standings.

    def standings(self, wide: bool) -> list[_Part]:
        """The standings' parts of the page. On a `wide` one, long standings go side by side."""
        tables = list(self.recap.standings)
        across = 2 if wide and (len(self.rows) > _LONG_TABLE or len(tables) > 1) else 1
        if across > len(tables):
            whole, half = tables[0], math.ceil(len(self.rows) / 2)
            tables = [whole._replace(rows=whole.rows[:half]), Standings("", whole.rows[half:], whole.cut)]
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
        columns = self.recap.columns[: 2 if across > 1 else 4]
        for table, place in zip(tables, box.columns(across, 8), strict=False):
            head, body = place.cut_top(_HEADING)
            figures_width = len(columns) * (56 if place.width > _WIDE else 49)
            cells, _ = head.inset(2, 0).cut_right(figures_width)
            self.titled(place.cut_left(cells.x - place.x)[0], table.title)
            for cell, column in zip(cells.columns(len(columns)), columns, strict=True):
                self.text(cell, capitals(column.short or column.name), _SMALL, "center")
            lines = body.inset(2).rows(rows)[: len(table.rows)]
            self.panel(lines[0].through(lines[-1]).inset(-2))
            for line, row in zip(lines, table.rows, strict=True):
                if row.is_champion:
                    self.wash(line, paler(self.style.accent, 0.6), _RADIUS - 2)
                size = min(line.height * 0.8, 25 if line.width > _WIDE else 20.5)
                cells, name = line.cut_right(figures_width)
                self._name(name, table, row, size, may_show_form=len(columns) > 2)
                for cell, column in zip(cells.columns(len(columns)), columns, strict=True):
                    self._figure(cell, row.figures[column.name], column, size)
                if row is not table.rows[-1]:
                    color, weight, dash = (INK, 1.4, 4) if row.rank == table.cut else (WASH, 1, 0)
                    self.line((line.x + 4, line.bottom), (line.right - 4, line.bottom), color, weight, dash)

    def _name(self, box: Box, table: Standings, row: Row, size: float, may_show_form: bool) -> None:
        """A row's rank, badge and name and, where there is room, its latest results or its finish."""
        rank, box = box.cut_left(size * 1.25 + 4, 3)
        mark, box = box.cut_left(size * 0.75, 7)
        self.label(rank, str(row.rank), Type("display", size * 0.9, SOFT), "center")
        self.badge(mark, row.seat)
        face = self.style.fonts["label"]
        widest = max(face.width(printable(each.name), size) for each in table.rows)
        has_room = box.width - 17 * max(len(each.form) for each in table.rows) - 12 > widest * 0.8
        if may_show_form and has_room and len(row.form) > 1 and not any(each.finish for each in table.rows):
            chips, box = box.cut_right(17 * len(row.form) + 6, 6)
            for chip, result in zip(chips.cut_right(6)[1].columns(len(row.form)), row.form, strict=True):
                ink = self.band(chip.centred(15, 15), radius=3) if result == "W" else SOFT
                self.text(chip.centred(15, 15), result, Type("label", 11, ink), "center")
        taken = self.label(box, row.name, Type("label", size))
        if box.width - taken > face.width(row.finish.upper(), _SMALL.size) + 14:
            self.label(box.inset(3, 0), row.finish.upper(), _SMALL, "right")

    def _figure(self, cell: Box, figure: Cell, column: Column, size: float) -> None:
        """Draw one figure of the standings: a record in heavy type, and a chance on a bar."""
        type_ = Type("display", size * 0.95) if column.name == "Record" else Type("label", size * 0.85, SOFT)
        if isinstance(figure, float):
            track, type_ = cell.centred(cell.width - 6, min(cell.height - 5, 24)), type_.colored(INK)
            self.wash(track, radius=3)
            if figure > 0.02:
                self.wash(track._replace(width=track.width * figure), self.style.accent)
        self.label(cell, cell_text(figure, column), type_, "center")

    # What is to come, the race, and the notes.

    def outlook(self, width: float) -> list[_Part]:
        """The parts for the race chart, what is at stake, and the games to come."""
        recap, parts = self.recap, []
        if recap.race:
            least: float = _HEADING + max(120, 13 * len(recap.race.lines) + 18)
            priority = 3 if recap.champion else 6
            parts.append(_Part(partial(self._race, recap.race), least, least + 90, priority))
        stakes: dict[str, int] = {}  # the sentences that fit, each with its number of lines
        for stake in recap.stakes:
            lines = len(wrap(stake, self.style.fonts["text"], _TEXT, width - 20))
            if not stakes or sum(stakes.values()) + lines <= (6 if width > _WIDE else 9):
                stakes[stake] = lines
        if stakes:
            least = _HEADING + 8 + sum(stakes.values()) * _TEXT * _LEADING
            parts.append(_Part(partial(self._stakes, stakes), least, least + 10 * len(stakes), 3))
        if recap.coming.games and not self.shows_bracket:
            parts.append(self._round(recap.coming, "", width, 24, 5))
        return parts

    def notes(self, width: float) -> list[_Part]:
        text = " ".join(self.recap.notes)
        height = len(wrap(text, self.style.fonts["text"], _NOTE, width)) * _NOTE * _LEADING
        draw = partial(self.sentences, words=text, type=Type("text", _NOTE, SOFT))
        return [_Part(draw, height, height, 0)] if text else []

    def _stakes(self, stakes: Mapping[str, int], box: Box) -> None:
        body = self.titled(box, "At stake")
        self.panel(body)
        rows = body.inset(10, 2).rows([lines + 0.2 for lines in stakes.values()])
        for stake, row in zip(stakes, rows, strict=True):
            self.sentences(row, stake, Type("text", _TEXT), "middle")
        for row in rows[:-1]:
            self.underline(row, RULE, 0.5)

    def _race(self, race: Race, box: Box) -> None:
        body = self.titled(box, "The race", "Wins, week by week")
        self.panel(body)
        widest = max(self.style.fonts["label"].width(printable(line.name), 15) for line in race.lines)
        within_axes = Box(body.x + 26, body.y + 12, body.width - 36, body.height - 36)
        labels, plot = within_axes.cut_right(min(widest, 100) + 16, 14)
        axis = Type("label", 12, SOFT)
        for height, wins in race.wins:
            y = plot.bottom - plot.height * height
            self.line((plot.x, y), (plot.right, y), WASH, 1)
            self.text(Box(plot.x - 24, y - 7, 18, 14), str(wins), axis, "right")
        for share, week in race.weeks:
            x = plot.x + plot.width * share
            self.text(Box(x - 12, plot.bottom + 6, 24, 14), str(week), axis, "center")
        self.operators.append("q 1 J")  # round ends
        for line in reversed(race.lines):
            points = line.corners(*plot)
            for start, end in pairwise(points):
                self.line(start, end, badge(line.seat).color, 2.4)
            label = Box(labels.x, plot.bottom - plot.height * line.label - 9, labels.width, 18)
            self.line(points[-1], (label.x - 2, label.middle[1]), RULE, 0.7)
            mark, name = label.cut_left(11, 4)
            self.badge(mark, line.seat)
            self.label(name, line.name, Type("label", 15))
        self.operators.append("Q")
