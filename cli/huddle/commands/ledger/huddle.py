"""The ledger commands that only Huddle has."""

from collections.abc import Iterable

import click

from huddle.commands import terminal
from huddle.commands.completion import completing, managers, many, with_value
from huddle.commands.options import json_option, week_option
from huddle.commands.session import Session, on_ledger, records
from huddle.games.actions import Action
from huddle.games.huddle import actions
from huddle.games.huddle.deck.cards import SLOTS
from huddle.games.huddle.reports import dice, tables
from huddle.games.huddle.rules.replay import HUDDLE
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.parse import seats_of, split_pair
from huddle.league.season import Season
from huddle.league.stage import Stage


def _card_ids(season: Season) -> Iterable[str]:
    return season.cards if isinstance(season, HuddleSeason) else ()


def _held_ids(season: Season) -> Iterable[str]:
    rosters = season.rosters.values() if isinstance(season, HuddleSeason) else ()
    return (card.id for roster in rosters for card in roster)


def _news_ids(season: Season) -> Iterable[str]:
    return (card.id for card in season.deck.news) if isinstance(season, HuddleSeason) else ()


def _wants_summary(session: Session, names: Iterable[str]) -> bool:
    """Whether to show one line per manager: when nobody is named and the output goes to a terminal."""
    return not names and (session.playing or terminal.attended())


_Words = tuple[str, ...]
_manager = click.argument("manager", shell_complete=completing(managers))
_managers = many("names", "[MANAGER]...", managers, required=False)
_drop = click.option("--drop", metavar="CARD", shell_complete=completing(_held_ids), help="The card let go.")


@click.command("card")
@many("cards", "CARD=STARS...", with_value(_card_ids))
@click.option("--name", default="", help="The name on the card.")
@records
def card_command(session: Session, cards: _Words, name: str) -> Action:
    """Record a card as it reads on the table, in place of the deck's: MIA-QB=4."""
    if name and len(cards) > 1:
        raise click.UsageError("--name goes with one card.")
    return actions.TellCards([split_pair(pair, "MIA-QB=4") for pair in cards], name)


@click.command("draft")
@_manager
@many("picks", "CARD=PRICE...", with_value(_card_ids))
@click.option("--late", is_flag=True, help="The draft is over, and these picks were not typed at the time.")
@records
def draft_command(session: Session, manager: str, picks: _Words) -> Action:
    """Record a manager's picks and their prices: Ana MIA-QB=6 CHI-RB=2.

    For a card of the boxed game, give its stars too: MIA-QB:4=6.
    """
    return actions.Draft(manager, [split_pair(pick, "MIA-QB=6") for pick in picks])


@click.command("start")
@many("carryover", "[MANAGER=TOKENS]...", with_value(managers), required=False)
@records
def start_command(session: Session, carryover: _Words) -> Action:
    """End the draft. Cho=2 gives the tokens left to a manager whose picks were not recorded."""
    return actions.EndDraft(carryover)


@click.command("news")
@many("drawn", "[MANAGER=]CARD...", with_value(managers), _news_ids)
@click.option(
    "--player",
    multiple=True,
    metavar="CARD",
    shell_complete=completing(_held_ids),
    help="The holder's choice of player.",
)
@click.option(
    "--opponent",
    multiple=True,
    metavar="NAME",
    shell_complete=completing(managers),
    help="With three in a box, the holder's choice of opponent.",
)
@week_option
@records
def news_command(
    session: Session, drawn: _Words, player: _Words, opponent: _Words, week: Stage | None
) -> Action:
    """Record News: T03 Ana=P12 Ben=P40.

    A card that the ledger does not know is typed as its effect: MIA:-1, Ana=K:+1,
    Ben=opponent:highest:injury, Cho=tokens:+2. Where several cards leave a choice, repeat
    --player and --opponent in the order of the cards.
    """
    cards = [(manager, card) for manager, _, card in (text.rpartition("=") for text in drawn)]
    return actions.ReadNews(cards, player, opponent, week=week)


@click.command("waiver")
@_manager
@click.argument("bid", metavar="CARD=PRICE", shell_complete=completing(with_value(_card_ids)))
@_drop
@week_option
@records
def waiver_command(session: Session, manager: str, bid: str, drop: str | None, week: Stage | None) -> Action:
    """Record a card won on waivers: Ana SEA-K=2 --drop MIA-K."""
    return actions.WinWaiver(manager, *split_pair(bid, "SEA-K=2"), drop, week=week)


@click.command("claim")
@_manager
@click.argument("card", shell_complete=completing(_card_ids))
@_drop
@week_option
@records
def claim_command(session: Session, manager: str, card: str, drop: str | None, week: Stage | None) -> Action:
    """Record a free agent claimed: Ben MIA-K --drop CHI-K."""
    return actions.ClaimCard(manager, card, drop, week=week)


@click.command("trade")
@many("sides", "MANAGER=GIVES...", with_value(managers), _held_ids)
@week_option
@records
def trade_command(session: Session, sides: _Words, week: Stage | None) -> Action:
    """Record a trade by what each gives: Ana=MIA-TE,2 Ben=CHI-TE. A number is tokens."""
    return actions.MakeTrade([f"{side}nothing" if side.endswith("=") else side for side in sides], week=week)


@click.command("tokens")
@many("changes", "[MANAGER[=CHANGE]]...", with_value(managers), required=False)
@click.option("--note", default="", help="What it was for.")
@week_option
@records
def tokens_command(session: Session, changes: _Words, note: str, week: Stage | None) -> Action | None:
    """Give or take tokens by hand: Cho=-2. With a name alone, show every credit and debit."""
    if any("=" in text.lstrip("=") for text in changes):
        return actions.MoveTokens(changes, note, week=week)
    season = session.open().season_of(HUDDLE)
    terminal.show(*tables.tokens_report(season, changes, _wants_summary(session, changes)))
    return None


@click.command("lineup")
@_manager
@many("slots", "SLOT=CARD...", with_value(lambda season: SLOTS), _held_ids)
@week_option
@records
def lineup_command(session: Session, manager: str, slots: _Words, week: Stage | None) -> Action:
    """Set slots by hand: Ana FLEX=MIA-WR. They hold until changed or the card leaves.

    FLEX=empty leaves a slot empty, and FLEX=auto hands it back to the ledger.
    """
    return actions.SetLineup(manager, [split_pair(slot, "FLEX=MIA-WR") for slot in slots], week=week)


@click.command("stack")
@_manager
@many("cards", None, _held_ids)
@week_option
@records
def stack_command(session: Session, manager: str, cards: _Words, week: Stage | None) -> Action:
    """Say who gets this week's stack dice: Ana MIA-QB. The ledger places the rest, or all with auto."""
    return actions.PlaceStackDice(manager, () if cards == ("auto",) else cards, week=week)


@click.command("rolloff")
@many("rolls", "MANAGER=ROLL...", with_value(managers))
@week_option
@records
def rolloff_command(session: Session, rolls: _Words, week: Stage | None) -> Action:
    """Record the roll-off that is due: Ana=9 Dev=15. Benches first, then single dice.

    Several rounds go together as Ana=7,4,6. To correct a settled one, type all its rounds
    again with --week N, --week final, or --week playoff for the places in the final.
    """
    return actions.EnterRolls(rolls, week=week)


@click.command("dice")
@_managers
@week_option
@json_option
@on_ledger
def dice_command(session: Session, names: _Words, week: Stage | None, as_json: bool) -> None:
    """Show what each manager rolls, slot by slot: stars, News and stack."""
    season = session.open().season_of(HUDDLE)
    week, seats = dice.week_to_show(season, week), seats_of(season, names)
    if as_json:
        terminal.say_json(dice.dice_data(season, week, seats))
    else:
        terminal.show(*dice.dice_report(season, week, seats, _wants_summary(session, names)))


@click.command("roster")
@_managers
@on_ledger
def roster_command(session: Session, names: _Words) -> None:
    """Show the cards that each manager holds, and the free agents."""
    season = session.open().season_of(HUDDLE)
    terminal.show(*tables.roster_report(season, names, _wants_summary(session, names)))


@click.command("odds")
@json_option
@on_ledger
def odds_command(session: Session, as_json: bool) -> None:
    """Show the chances of each matchup, the final and the title; who needs what; and who has been lucky."""
    from huddle.games.huddle.odds.forecast import forecast
    from huddle.games.huddle.reports.odds import odds_data, odds_report

    odds = forecast(session.open().season_of(HUDDLE))
    if as_json:
        terminal.say_json(odds_data(odds))
    else:
        terminal.show(*odds_report(odds))
