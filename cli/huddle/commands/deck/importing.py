"""`huddle deck import`."""

from collections.abc import Iterator
from pathlib import Path

import click

from huddle.commands import terminal
from huddle.commands.deck.show import summary
from huddle.commands.hints import hint, quoted
from huddle.errors import HuddleError, Place
from huddle.files.safe import write_new_file
from huddle.games.huddle.deck.cards import POSITIONS, Deck
from huddle.games.huddle.deck.files import load_deck
from huddle.games.huddle.deck.files.data import deck_as_yaml
from huddle.games.huddle.deck.files.load import YAML_SUFFIXES
from huddle.games.huddle.deck.files.rankings import MEASURES, Rankings, read_rankings
from huddle.games.huddle.deck.news import refitted
from huddle.games.huddle.deck.rankings import TEAMS, Chosen, choose
from huddle.words import count, listed, shortened

_PATH = click.Path(path_type=Path, readable=False)
_HEADING = """Made from a rankings file, and yours to edit. Stars go from 1 to 5.
A card with `stand_in: true` fills a position that the file lacked: name it, and delete that key."""
_MOST_SHOWN = 12


@click.command("import")
@click.argument("file", type=_PATH)
@click.option("-o", "--output", type=_PATH, default="deck.yaml", show_default=True, help="The deck to write.")
@click.option(
    "--by",
    type=click.Choice(MEASURES, case_sensitive=False),
    help="What to deal stars by, when the file has both.  [default: rank]",
)
def import_rankings(file: Path, output: Path, by: str | None) -> None:
    """Turn fantasy rankings or projections (CSV or XLSX) into a deck to edit."""
    if output.suffix.lower() not in YAML_SUFFIXES:
        raise HuddleError(f"The deck is written as YAML, so {output} should end in .yaml.")
    rankings = read_rankings(file, by)
    chosen = choose(rankings.players)
    news = refitted(load_deck().deck.news, chosen.teams, ())
    deck = Deck(teams=chosen.teams, players=chosen.players, news=tuple(news))
    write_new_file(output, deck_as_yaml(deck, _HEADING).encode())

    for line in (*_choices(rankings, chosen), *_skipped(rankings, chosen), *_stand_ins(deck)):
        terminal.say(line)
    terminal.say(f"Wrote {output}: {summary(deck)}.")
    terminal.suggest("Print it:", hint(f"print kit --deck {quoted(output)}"))


def _choices(rankings: Rankings, chosen: Chosen) -> Iterator[str]:
    used = listed(f"'{shortened(heading)}' as {name}" for name, heading in rankings.headings.items())
    yield f"Read {count(len(rankings.players), 'player')}, with {used}."
    teams = ", ".join(team.code for team in chosen.teams)
    which = f"the best {TEAMS} teams" if chosen.weaker_teams else count(len(chosen.teams), "team")
    yield f"Chose the best at each position for {which}: {teams}."
    yield f"Dealt stars by {rankings.measure}, on the default curve, and fitted the News to these teams."
    if rankings.unrated:
        players = count(len(rankings.unrated), "player")
        yield f"Put last {players} without a number: {_lines(rankings.unrated)}."


def _skipped(rankings: Rankings, chosen: Chosen) -> Iterator[str]:
    for reason, places in rankings.skipped.items():
        yield f"Skipped {count(len(places), 'row')} with {reason}: {_lines(places)}."
    if chosen.backups:
        yield f"Skipped {count(chosen.backups, 'player')} with a better teammate at the same position."
    if chosen.weaker_teams:
        yield f"Skipped {count(len(chosen.weaker_teams), 'weaker team')}: {_some(chosen.weaker_teams)}."


def _stand_ins(deck: Deck) -> Iterator[str]:
    for position in POSITIONS:
        if teams := [card.team for card in deck.players if card.stand_in and card.position == position]:
            whom = "any team" if len(teams) == len(deck.teams) > 1 else listed(teams)
            yield f"Could not fill {position} for {whom}: added {count(len(teams), 'marked stand-in')}."


def _lines(places: list[Place]) -> str:
    return f"{'line' if len(places) == 1 else 'lines'} {_some([str(place.line) for place in places])}"


def _some(items: list[str]) -> str:
    rest = [f"{len(items) - _MOST_SHOWN} more"] if len(items) > _MOST_SHOWN else []
    return listed(items[:_MOST_SHOWN] + rest)
