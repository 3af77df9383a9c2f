"""The `Recap`: a week's or a season's story as one value.

The picture, the PDF, the HTML file, the chat text, the Standings screen and the workbook's Overview all draw
this value, and calculate nothing themselves. A game adds its own figures and stories through `Extras`.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from huddle.errors import HuddleError
from huddle.league.bracket import BracketGame
from huddle.league.entries import Entry, Handover, Matchups, Membership, Rename, Rolloff, Weekly
from huddle.league.ledger import Ruleset, S
from huddle.league.matches import Match
from huddle.league.season import Season
from huddle.league.stage import AFTERWARDS, PLAYOFF, Stage
from huddle.league.standings import Record
from huddle.reports import league, sentences, stories
from huddle.reports.sentences import best_first, how_decided, joined, named, state, versus
from huddle.reports.table import Cell, Column, Table, without
from huddle.reports.view import HeldCard, View
from huddle.words import capital, count

_FORM_GAMES = 5  # how many of its latest results a row shows


class Side(NamedTuple):
    seat: int  # 0 for one that is not known yet
    name: str
    figure: int | str = ""  # a score or, in a game to come, a chance or a record
    won: bool = False


class Game(NamedTuple):
    sides: Sequence[Side]
    note: str = ""  # anything unusual, such as "On the benches, 18 to 15"
    text: str = ""  # the whole game in a sentence, without a full stop


class Round(NamedTuple):
    title: str
    games: Sequence[Game]
    bye: str = ""  # the names of those who have a bye


class Row(NamedTuple):
    rank: int
    seat: int
    name: str
    figures: Mapping[str, Cell]  # by the name of their column
    form: str  # the latest results, oldest first: "WLW"
    finish: str  # "Champion", "Left"
    is_champion: bool


class Standings(NamedTuple):
    title: str
    rows: Sequence[Row]
    cut: int = 0  # how many of the top rows qualify; a line is as_game below them
    tiebreaks: Sequence[str] = ()  # sentences that explain the order of equal records


class Champion(NamedTuple):
    seats: Sequence[int]  # several if the title is shared
    title: str  # "Champion", or "Champions"
    name: str
    how: str  # a sentence on how the title was won
    record: Record  # in the regular season
    roster: Sequence[HeldCard]


class Recap:
    """The season so far, with the results of the latest week that has any."""

    def __init__(self, view: View[S], season: S) -> None:
        self._view: View[Any] = view
        self._season, played = season, _played_weeks(season)
        is_over, week = season.phase == "over", played[-1] if played else None
        covered = season.matches if is_over else [match for match in season.matches if match.week == week]
        self._extras = extras = view.extras(season, covered)
        self.league, self.game = league.league_name(season, view.game.title), view.game.title
        self.colors = view.colors
        self.results = _results(season, week) if week else Round(state(season), [])
        self.title = self.progress = "The season" if is_over else self.results.title  # "Week 3"
        if week and week.is_regular and season.setup.length.weeks and not is_over:
            self.progress += f" of {season.setup.length.weeks}"
        self.rosters = extras.rosters
        self.champion = self._champion()
        self.headline = _headline(season, self.champion) if week else "No game has been played yet"
        self.stories = [story for story in extras.stories if story and week]  # the best first
        self.columns = [Column("Record", "W–L"), *extras.columns]  # a narrow output shows only the first few
        self.standings = self._standings()
        self.coming = self._coming(week)
        due = [(named(season, each.contest.tied), sentences.stakes(season, each)) for each in season.due]
        self.stakes = [*(f"{who} roll off for {what}." for who, what in due), *extras.stakes]
        self.bracket = _bracket(season, for_title=True)  # including games whose sides are not yet known
        self.placement = _bracket(season, for_title=False)  # placement games whose sides are known
        self.race = league.race_of(season)
        self.notes = [note for note in extras.notes if note]  # to be shown wherever the figures are
        if week and not week.is_regular:
            self.notes.insert(0, "Records and points are those of the regular season.")

    @property
    def rounds(self) -> list[Round]:
        """The rounds to show in a long output. A bracket of several rounds is shown before it starts."""
        if any(side.seat for games in self.bracket for game in games.games for side in game.sides):
            return [*self.bracket, *self.placement]
        regular = [games for games in (self.results, self.coming) if games.games]
        return [*regular, *self.bracket] if len(self.bracket) > 1 else regular

    @cached_property
    def weeks(self) -> list[Round]:
        """Every regular week that was played, the latest first."""
        return [_results(self._season, w) for w in reversed(_played_weeks(self._season)) if w.is_regular]

    @cached_property
    def details(self) -> list[Table]:
        """The game's own tables, with the head-to-head grid or, once places are final, each pool's."""
        season, tables = self._season, list(self._extras.details())
        if not season.pools:
            tables.append(league.seasons_head_to_head(season, self._view.game.side))
        elif season.places:
            standings = without(self._view.standings(season), "Tiebreak")._replace(notes=())
            tables = [*league.by_pool(standings, season), *tables]
        return [table for table in tables if table.rows and not table.redundant]

    def _champion(self) -> Champion | None:
        season = self._season
        seats = [season.champion] if season.champion else self._extras.shared_title
        if not seats:
            return None
        record, target = season.record(seats[0]), season.setup.length.first_to
        if len(seats) > 1:
            how = f"Level at {record}, and on every tiebreaker."
        elif final := season.final:
            beaten = named(season.as_of(final.week), final.losers)
            points = "" if final.rolloff else sentences.score(final)
            how = joined(joined("Beat", beaten, points, "in the final", by=" "), how_decided(final)) + "."
        elif target:
            how = f"First to {count(target, 'win')}, at {record}."
        else:
            how = joined(f"Top of the table, at {record}", season.standings[0].note, by=". ") + "."
        cards = next((roster.cards for roster in self.rosters if roster.seat == seats[0]), ())
        title = "Champions" if len(seats) > 1 else "Champion"
        return Champion(seats, title, named(season, seats), how, record, cards)

    def _standings(self) -> list[Standings]:
        """Build the standings: one table, one for each pool, or the final places once the season is over."""
        season, reached = self._season, league.finishes(self._season)
        if season.places:
            return [self._table("Final places", season.places, 0, with_tiebreaks=not season.final)]
        pools = {f"Pool {pool}": rows for pool, rows in season.pools.items()}
        has_begun = any(match.decided for match in season.matches)
        qualifiers, left_over = divmod(season.bracket.size, len(pools) or 1)
        if left_over or not has_begun or not 1 < season.bracket.size < len(season.active):
            qualifiers = 0
        tables = []
        for title, rows in (pools or {"Standings": list(season.standings)}).items():
            seats = [row.manager for row in rows]
            cut = len(reached.keys() & seats) if reached else qualifiers
            tables.append(self._table(title, seats, cut, with_tiebreaks=has_begun))
        return tables

    def _table(self, title: str, seats: Sequence[int], cut: int, with_tiebreaks: bool) -> Standings:
        season, rows, tiebreaks = self._season, [], []
        finishes = dict.fromkeys(season.left, "Left") | league.finishes(season)
        notes = {row.manager: row.note for row in season.standings if row.manager not in season.left}
        for rank, seat in enumerate(seats, 1):
            figures: dict[str, Cell] = {"Record": str(season.record(seat))}
            figures |= {column.name: figure(seat) for column, figure in self._extras.columns.items()}
            form = stories.results_of(season.regular_matches, seat)[-_FORM_GAMES:]
            name, note = season.names[seat], notes.get(seat)
            is_champion = self.champion is not None and seat in self.champion.seats
            rows.append(Row(rank, seat, name, figures, form, finishes.get(seat, ""), is_champion))
            if note and with_tiebreaks:
                tiebreaks.append(f"{name}: {note[0].lower()}{note[1:]}.")
        return Standings(title, rows, cut, tiebreaks)

    def _coming(self, played: Stage | None) -> Round:
        """Build the games to come: next week's, if week `played` is finished, and any postponed games."""
        season = self._season
        week = _next_week(season, played) if played else season.matches[0].week
        must_wait = season.phase == "over" or any(m.is_due and m.week == played for m in season.matches)
        due = [] if must_wait else [match for match in season.matches_in(week) if not match.complete]
        games = []
        for match in [*due, *(m for m in season.matches if m.postponed and played and m.week < played)]:
            figures = self._extras.chances(match) or {seat: str(season.record(seat)) for seat in match.sides}
            note = f"Postponed from {season.name_of(match.week)}" if match.postponed else match.for_place
            note = capital(joined(note, season.fixture_of(match).where))
            text = versus(season, match.sides) + (f" ({note.lower()})" if note else "")
            games.append(Game([Side(s, season.names[s], figures[s]) for s in match.sides], note, text))
        if not due:
            return Round("Still to play", games)
        return Round(f"Next: {season.name_of(week)}", games, byes(season, week))


def recap_after(view: View[S], season: S, asked: Stage | None = None) -> Recap:
    """The recap as of the week `asked`; by default, the latest week with all its scores."""
    played = _played_weeks(season)
    if not played or asked not in (None, *played):
        which = f"in {season.name_of(asked)}" if asked else "yet"
        raise HuddleError(f"No matchup has been played {which}, so there is nothing to recap.")
    return Recap(view, _season_after(view.game, season, asked or _latest_whole_week(season)))


def _played_weeks(season: Season) -> list[Stage]:
    """List the weeks that have a complete match. A leaver's forfeits in future weeks do not count."""
    weeks = set()
    for match in season.matches:
        is_past = match.week < season.week or season.phase == "over"
        has_leaver = not season.left.keys().isdisjoint(match.forfeits)
        if match.complete and not match.cancelled and (is_past or not has_leaver):
            weeks.add(match.week)
    return sorted(weeks)


def _latest_whole_week(season: Season) -> Stage:
    """Return the latest week with no score due (postponed games aside), or else the latest begun."""
    begun = _played_weeks(season)
    whole = [week for week in begun if not any(match.is_due for match in season.matches_in(week))]
    return (whole or begun)[-1]


def _next_week(season: Season, week: Stage) -> Stage:
    if week < len(season.schedule):
        return Stage(week + 1)
    return min((stage for stage in season.bracket.weeks if stage > week), default=AFTERWARDS)


def _season_after(game: Ruleset[S], season: S, week: Stage) -> S:
    """Replay the season up to `week`. Later moves and News stay only if it is the latest finished week."""
    is_latest = week >= _latest_whole_week(season)
    kept: list[Entry] = []
    for entry in season.entries if is_latest else _with_members_of(season, week):
        if not isinstance(entry, Weekly) or isinstance(entry, Membership) or entry.week <= week:
            kept.append(entry)
        elif entry.week == PLAYOFF:  # the roll-off for places follows the last regular week
            if week == len(season.schedule):
                kept.append(entry)
        elif is_latest and not (entry.is_play or isinstance(entry, Rolloff)):
            kept.append(entry)
        elif entry.pins and entry.week.is_regular:  # only its pairing stays
            kept.append(Matchups(id=entry.id, week=entry.week, boxes=entry.pins))
    return season if tuple(kept) == season.entries else game.replay(season.setup, kept)


def _with_members_of(season: Season, week: Stage) -> list[Entry]:
    """Return the entries, less handovers after `week` and joins and leaves after the next week."""
    kept: list[Entry] = []
    following = _next_week(season, week)
    handed_over: set[int] = set()  # a later change of name is then the newcomer's
    for entry in season.entries:
        if isinstance(entry, Handover) and entry.week > week:
            handed_over.add(entry.manager)
        elif isinstance(entry, Membership) and entry.week > following:
            continue
        elif not (isinstance(entry, Rename) and entry.manager in handed_over):
            kept.append(entry)
    absent = {seat for seat, since in season.joined.items() if since > following}
    return [entry for entry in kept if absent.isdisjoint(entry.seats)]


def _headline(season: Season, champion: Champion | None) -> str:
    """The recap's headline. It avoids verbs after a name, since a name such as Owls is plural."""
    if champion:
        return f"The title goes to {champion.name}"
    if season.finalists:
        return f"{versus(season, season.finalists)} in the final"
    if season.week in season.bracket.weeks:
        return f"On to {season.name_of(season.week)}"
    if season.phase != "season":
        return state(season)
    if len(season.pools) > 2:
        left = sum(not match.decided for match in season.regular_matches)
        return f"{count(left, 'game')} to go in the pools"
    if season.pools:
        first = [season.names[rows[0].manager] for rows in season.pools.values()]
        return f"Top of the pools: {stories.few(first)}"
    best = season.standings[0].record
    level = [row.manager for row in season.standings if row.record.net == best.net]
    top = [season.names[seat] for seat in level if seat not in season.left]
    if len(top) == 1:
        return f"{top[0]} alone on top, at {best}"
    return "All level" if len(top) == len(season.active) else f"{stories.few(top)} share the lead"


def _results(season: Season, week: Stage) -> Round:
    games = [_result(season, match) for match in season.matches_in(week)]
    return Round(capital(season.name_of(week)), games, byes(season, week))


def _result(season: Season, match: Match) -> Game:
    """A matchup with its scores so far, the winner first."""
    then, label = season.as_of(match.week), capital(match.for_place)
    figures: dict[int, int | str] = {**match.points, **dict.fromkeys(match.forfeits, "F")}
    sides = [Side(s, then.names[s], figures.get(s, ""), s == match.winner) for s in best_first(match)]
    waiting = "is postponed" if match.postponed else "is still to play"
    text = sentences.verdict(season, match) or f"{versus(then, match.sides)} {waiting}"
    return Game(sides, capital(joined(label, how_decided(match))), joined(label, text, by=": "))


def _bracket(season: Season, for_title: bool) -> list[Round]:
    """Build the bracket's rounds: the title games if `for_title`, or else the playable placement games."""

    def as_game(game: BracketGame) -> Game:
        if game.match:
            return _result(season, game.match)
        sides = []
        for seat, source, hint in zip(game.sides, game.sources, season.bracket.hints(game), strict=False):
            if source.game:  # a recap shows no numbers of games
                hint = f"{season.bracket.games[source.game - 1].week.label} winner"
            sides.append(Side(seat, season.names.get(seat, hint)))
        return Game(sides, "", " v ".join(side.name for side in sides))

    rounds, shows_undecided = [], for_title and season.bracket.size > 1 and not season.places
    for week in season.bracket.weeks:
        games = [game for game in season.bracket.games_in(week) if (game.place == 1) == for_title]
        if shown := [as_game(game) for game in games if game.match or shows_undecided]:
            title = capital(week.name) if for_title else f"For places: {week.typed} round"
            rounds.append(Round(title, shown))
    return rounds


def byes(season: Season, week: Stage) -> str:
    """Name those who have a bye in `week`, or return ""."""
    return named(season.as_of(week), season.resting(week)) if 1 <= week <= len(season.schedule) else ""


def chat_text(recap: Recap) -> str:
    """A recap in plain lines, to paste into a chat. Nothing in it needs columns to line up."""
    top = [f"{recap.league}: {recap.progress[0].lower()}{recap.progress[1:]}"]
    if recap.champion:
        is_shared = len(recap.champion.seats) > 1
        top.append(f"{recap.champion.name} {'share the title' if is_shared else 'is the champion'}!")
        top.append(f"{recap.results.title}:")
    top += [game.text for game in recap.results.games] or [f"{recap.headline}."]
    if recap.results.bye:
        top.append(f"Bye: {recap.results.bye}")
    highlights = [f"{story.title}: {story.text}" for story in recap.stories[:3]]
    tables = [[table.title, *map(_chat_row, table.rows)] for table in recap.standings]
    outlook = [*recap.stakes, *recap.notes]
    if recap.coming.games:
        bye = f"; bye: {recap.coming.bye}" if recap.coming.bye else ""
        games = ", ".join(game.text for game in recap.coming.games)
        outlook.insert(0, f"{recap.coming.title.replace(':', ',')}: {games}{bye}.")
    return "\n\n".join("\n".join(lines) for lines in (top, *tables, highlights, outlook) if lines)


def _chat_row(row: Row) -> str:
    parts = [f"{row.rank}. {row.name} {row.figures['Record']}"]
    for column, noun in (("Points For", "point"), ("Tokens", "token")):
        if isinstance(figure := row.figures.get(column), int):
            parts.append(count(figure, noun))
    return ", ".join(parts) + (f" ({row.finish.lower()})" if row.finish else "")
