"""The commands of a week: News, moves, lineups and roll-offs."""

from collections.abc import Sequence

import click

from huddle import limits
from huddle.commands.football import words
from huddle.commands.football.showing import show_tokens
from huddle.commands.ledger.options import completing, managers, managers_with_value, week_option
from huddle.commands.ledger.recording import records
from huddle.errors import HuddleError
from huddle.games.huddle.rules import parse, parse_news
from huddle.games.huddle.rules.entries import Claim, Tokens, Waiver
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league import parse as league
from huddle.league.entries import Entry
from huddle.league.ledger import Ledger
from huddle.league.parse import by_seat, open_week, seat_of, split_pair, week_to_play
from huddle.league.stage import Stage

Book = Ledger[HuddleSeason]

_manager = click.argument("manager", shell_complete=completing(managers))
_drop = click.option(
    "--drop", metavar="CARD", shell_complete=completing(words.held_cards), help="The card let go."
)


@click.command("news")
@click.argument(
    "drawn",
    nargs=-1,
    required=True,
    metavar="[MANAGER=]CARD...",
    shell_complete=completing(managers_with_value, words.news_cards),
)
@click.option(
    "--player",
    "players",
    multiple=True,
    metavar="CARD",
    shell_complete=completing(words.held_cards),
    help="The holder's choice of player.",
)
@click.option(
    "--opponent",
    "opponents",
    multiple=True,
    metavar="NAME",
    shell_complete=completing(managers),
    help="With three in a box, the holder's choice of opponent.",
)
@week_option
@records(HUDDLE)
def news_command(
    ledger: Book,
    drawn: tuple[str, ...],
    players: tuple[str, ...],
    opponents: tuple[str, ...],
    week: Stage | None,
) -> Sequence[Entry]:
    """Record News: T03 Ana=P12 Ben=P40.

    A card that the ledger does not know is typed as its effect: MIA:-1, Ana=K:+1,
    Ben=opponent:highest:injury, Cho=tokens:+2. Where several cards leave a choice, repeat
    --player and --opponent in the order of the cards.
    """
    season, cards = ledger.season, parse.Cards(ledger.season)
    split = (text.rpartition("=") for text in drawn)
    held = [(seat_of(season.names, name) if name else None, card) for name, _, card in split]
    week = week or week_to_play(season, *(holder for holder, _ in held if holder))
    entries = [parse_news.news(cards, week, holder, card) for holder, card in held]
    entries = parse_news.with_choices(
        cards, entries, players, [seat_of(season.names, name) for name in opponents]
    )
    return [*cards.told, *entries]


@click.command("waiver")
@_manager
@click.argument("bid", metavar="CARD=PRICE", shell_complete=completing(words.cards_with_value))
@_drop
@week_option
@records(HUDDLE)
def waiver_command(
    ledger: Book, manager: str, bid: str, drop: str | None, week: Stage | None
) -> Sequence[Entry]:
    """Record a card won on waivers: Ana SEA-K=2 --drop MIA-K."""
    season, cards = ledger.season, parse.Cards(ledger.season)
    seat, (card, price) = seat_of(season.names, manager), split_pair(bid, "SEA-K=2")
    won = Waiver(
        week=week or week_to_play(season, seat),
        manager=seat,
        add=cards.find(card),
        price=parse.price(price),
        drop=cards.find(drop, season.rosters[seat]) if drop else "",
    )
    return [*cards.told, won]


@click.command("claim")
@_manager
@click.argument("card", shell_complete=completing(words.cards))
@_drop
@week_option
@records(HUDDLE)
def claim_command(
    ledger: Book, manager: str, card: str, drop: str | None, week: Stage | None
) -> Sequence[Entry]:
    """Record a free agent claimed: Ben MIA-K --drop CHI-K."""
    season, cards = ledger.season, parse.Cards(ledger.season)
    seat = seat_of(season.names, manager)
    week = week or week_to_play(season, seat)
    dropped = cards.find(drop, season.rosters[seat]) if drop else ""
    claimed = Claim(week=week, manager=seat, add=cards.find(card, season.free_agents(week)), drop=dropped)
    return [*cards.told, claimed]


@click.command("trade")
@click.argument(
    "sides",
    nargs=-1,
    required=True,
    metavar="MANAGER=GIVES...",
    shell_complete=completing(managers_with_value, words.held_cards),
)
@week_option
@records(HUDDLE)
def trade_command(ledger: Book, sides: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Record a trade by what each gives: Ana=MIA-TE,2 Ben=CHI-TE. A number is tokens."""
    season, cards = ledger.season, parse.Cards(ledger.season)
    spelled = (f"{side}nothing" if side.endswith("=") else side for side in sides)
    gives = {seat: text.split(",") for seat, text in by_seat(season, spelled, "Ana=MIA-TE,2").items()}
    traded = parse.trade(cards, week or week_to_play(season, *gives), gives)
    return [*cards.told, traded]


@click.command("tokens")
@click.argument(
    "changes", nargs=-1, metavar="[MANAGER[=CHANGE]]...", shell_complete=completing(managers_with_value)
)
@click.option("--note", default="", help="What it was for.")
@week_option
@records(HUDDLE, unless=show_tokens)
def tokens_command(ledger: Book, changes: tuple[str, ...], note: str, week: Stage | None) -> Sequence[Entry]:
    """Give or take tokens by hand: Cho=-2. With a name alone, or none, show every credit and debit."""
    season = ledger.season
    week = week or open_week(season) or season.matches[-1].week
    note = league.plain_text(note, "note", limits.NOTE_LENGTH)
    amounts = by_seat(season, changes, "Cho=-2")
    return [
        Tokens(week=week, manager=seat, amount=parse.amount(text), note=note)
        for seat, text in amounts.items()
    ]


@click.command("lineup")
@_manager
@click.argument(
    "slots",
    nargs=-1,
    required=True,
    metavar="SLOT=CARD...",
    shell_complete=completing(words.slots, words.held_cards),
)
@week_option
@records(HUDDLE)
def lineup_command(ledger: Book, manager: str, slots: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Set slots by hand: Ana FLEX=MIA-WR. They hold until changed or the card leaves.

    FLEX=empty leaves a slot empty, and FLEX=auto hands it back to the ledger.
    """
    season = ledger.season
    seat = seat_of(season.names, manager)
    week = week or week_to_play(season, seat)
    entry = parse.lineup(parse.Cards(season), week, seat, (split_pair(slot, "FLEX=MIA-WR") for slot in slots))
    _still_held(season, week, seat, list(entry.slots.values()))
    return [entry]


@click.command("stack")
@_manager
@click.argument("cards", nargs=-1, required=True, shell_complete=completing(words.held_cards))
@week_option
@records(HUDDLE)
def stack_command(ledger: Book, manager: str, cards: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Say who gets this week's stack dice: Ana MIA-QB. The ledger places any left over; auto, all."""
    season, known = ledger.season, parse.Cards(ledger.season)
    seat = seat_of(season.names, manager)
    week = week or week_to_play(season, seat)
    named = [] if cards == ("auto",) else [known.find(card, season.rosters[seat]) for card in cards]
    _still_held(season, week, seat, named)
    return [parse.stack(season, week, seat, named)]


def _still_held(season: HuddleSeason, week: Stage, seat: int, cards: Sequence[str]) -> None:
    """A replay lets a lineup name a card that a move then takes away; a new one should not."""
    held = {card.id for card in season.weeks[week].hands[seat].cards} if week in season.weeks else set(cards)
    if gone := [card for card in cards if card in season.cards and card not in held]:
        raise HuddleError(f"{gone[0]} is not on {season.names[seat]}'s roster.")


@click.command("rolloff")
@click.argument(
    "rolls",
    nargs=-1,
    required=True,
    metavar="MANAGER=ROLL...",
    shell_complete=completing(managers_with_value),
)
@week_option
@records(HUDDLE)
def rolloff_command(ledger: Book, rolls: tuple[str, ...], week: Stage | None) -> Sequence[Entry]:
    """Record the roll-off that is due: Ana=9 Dev=15. Benches first, then single dice.

    Several rounds go together as Ana=7,4,6. To correct a settled one, type all its rounds
    again with --week N, --week final, or --week playoff for the places in the final.
    """
    texts = by_seat(ledger.season, rolls, "Ana=9")
    return league.rolloffs(
        ledger.season, {seat: league.numbers(t, "A roll") for seat, t in texts.items()}, week
    )
