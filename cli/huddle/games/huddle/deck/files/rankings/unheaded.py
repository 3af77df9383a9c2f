"""What rates the players where no heading says: weeks to add up, the order of the rows, or the user."""

from collections.abc import Mapping, Sequence

from huddle.files.columns import column_option
from huddle.games.huddle.deck.files.rankings.evidence import (
    ALIKE,
    POINTS,
    RANK,
    ROWS,
    SORTED,
    WEEKS,
    Evidence,
    Merit,
    Numbers,
    counts_rows,
    given,
    in_alphabetical_order,
    starts_near_one,
)
from huddle.games.huddle.deck.files.rankings.headings import is_a_statistic, is_a_tier, is_a_week
from huddle.games.huddle.deck.files.rankings.identity import ListColumns
from huddle.games.huddle.deck.rankings import MEASURES, Ranked


def unheaded_merit(
    layout: ListColumns, players: Sequence[Ranked], columns: Mapping[int, Numbers], per_game: bool
) -> Merit:
    """With `per_game`, a player has many rows."""
    evidence = Evidence([player.position for player in players])
    if not layout.chosen.absent & {*MEASURES}:
        weeks = [number for number in columns if is_a_week(layout.header.cell(number))]
        if len(weeks) > 1 and not all(evidence.are_surely_ranks(columns[number]) for number in weeks):
            rows = zip(*(columns[number] for number in weeks), strict=True)
            layout.warn(f"Took {layout.named(weeks[:2])} and the like for weekly points, and added them up.")
            return Merit(WEEKS, [sum(given(row)) if given(row) else None for row in rows], weeks)
        telling = {n: numbers for n, numbers in columns.items() if _tells_apart(players, numbers)}
        if per_game or are_alphabetical(players) or _order_is_in_doubt(layout, evidence, telling):
            likely = [(role, n) for n in telling for role in _roles(layout, evidence, n, telling[n])]
            way = (
                "Name a column as rank if low is best, or as points if high is"
                if likely
                else "Add a column of ranks or points"
            )
            raise layout.unclear(
                "No heading says what rates the players, and the rows do not look sorted best first. "
                f"{way}; rank=none goes by the rows all the same.",
                [*likely[:5], (RANK, None), *likely[5:]],
            )
    layout.warn(
        "No column is known to hold ranks or points, so the players are rated by the order of the rows, "
        f"best first. If a column does rate them, name it, as {column_option(POINTS, 'HEADING')}."
    )
    return Merit(ROWS, [0.0] * len(players))


def _order_is_in_doubt(layout: ListColumns, evidence: Evidence, columns: Mapping[int, Numbers]) -> bool:
    """Whether a column could rate the players, while none bears out the order of the rows."""
    doubt = False
    for number, numbers in columns.items():
        heading, found = layout.header.cell(number), evidence.agreement(numbers, evidence.row_order)
        low_is_best = is_a_tier(heading) or evidence.are_surely_ranks(numbers)
        if found.share >= SORTED if low_is_best else found.share <= 1 - SORTED:
            return False
        if is_a_tier(heading):
            doubt |= found.same < found.pairs
        else:  # yards that mostly fall down the rows bear their order out, and are no rival to it
            doubt |= found.share > 1 - ALIKE or not is_a_statistic(heading)
    return doubt


def _roles(layout: ListColumns, evidence: Evidence, number: int, numbers: Numbers) -> tuple[str, ...]:
    """What to offer a column as. One that may be ranks is never offered as points alone."""
    if is_a_tier(layout.header.cell(number)):
        return (RANK,)
    whole = all(value.is_integer() for value in given(numbers))
    if whole and evidence.are_surely_ranks(numbers):
        return (RANK,)
    return (RANK, POINTS) if starts_near_one(numbers) else (POINTS,)


def are_alphabetical(players: Sequence[Ranked]) -> bool:
    names = [player.name for player in players]
    surnames = [name.partition(" ")[2] for name in names]
    teams = [player.team for player in players]
    return any(map(in_alphabetical_order, (names, surnames))) or (
        len(teams) > 2 * len(set(teams)) and in_alphabetical_order(teams)
    )


def _tells_apart(players: Sequence[Ranked], numbers: Numbers) -> bool:
    """Not if it counts the rows, or is the same for a whole team, as a bye week is."""
    teams = [player.team for player in players]
    by_team = len(set(zip(teams, numbers, strict=True))) == len(set(teams)) < len(teams) - 1
    return len(set(given(numbers))) > 1 and not by_team and not counts_rows(numbers)
