"""Cards and rosters as a screen shows them, and the fields that ask for a card."""

from collections.abc import Iterable, Sequence

from huddle.games.forms import Answers, Field, Option, plain_options
from huddle.games.huddle.deck.cards import BENCH_SPOTS, STARS, Player
from huddle.games.huddle.rules.lineup import BENCH, Fielded, Hand, SlotRoll, best_lineup, open_spots
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.league.stage import DRAFT, Stage
from huddle.web.blocks import Face, Figure, Link, Roster, Spot, why
from huddle.words import count, dice


def figure(counted: str, reasons: Link | None) -> Figure:
    """From `3 dice`."""
    number, _, unit = counted.partition(" ")
    return Figure(number, unit, reasons)


def tokens(season: HuddleSeason, seat: int) -> Figure:
    assumed = ", assumed" * season.assumed(seat)
    return figure(count(season.balance(seat), "token") + assumed, why("tokens", seat))


def color(season: HuddleSeason, team: str) -> str:
    return next((each.color for each in season.deck.teams if each.code == team), "")


def face(season: HuddleSeason, card: Player) -> Face:
    printed = next((each for each in season.deck.players if each.id == card.id), None)
    return Face(card.id, card.name, card.position, card.stars, color(season, card.team), printed == card)


def spot(season: HuddleSeason, week: Stage, seat: int, roll: SlotRoll) -> Spot:
    """A card in its slot, with its dice in any week but the DRAFT."""
    if roll.card is None:
        return Spot(roll.slot, note="nobody")
    terms = [f"{term.dice:+d}" for term in roll.terms if term.dice]
    news = f"{roll.news:+d}" if roll.news else " and ".join(terms)  # what cancels out was not ignored
    changes = [f"{news} News" * bool(news), "+1 stack" * roll.stack, "out" * roll.out]
    rolled = figure(dice(roll.dice), why("dice", seat, week)) if week else None
    return Spot(roll.slot, face(season, roll.card), rolled, ", ".join(filter(None, changes)) if week else "")


def fielded(season: HuddleSeason, seat: int) -> tuple[Stage, Fielded]:
    """This week's lineup. For whoever does not play, the cards at their best, and DRAFT for the week."""
    playing = season.phase not in ("draft", "over") and season.lineup(season.week, seat)
    if playing:
        return season.week, playing
    return DRAFT, best_lineup(Hand(season.rosters[seat]), season.rules)


def spots(season: HuddleSeason, week: Stage, seat: int, lineup: Fielded) -> list[Spot]:
    bench = [*lineup.bench, *[SlotRoll(BENCH)] * (BENCH_SPOTS - len(lineup.bench))]
    rolls = (*lineup.starters, *bench, *lineup.reserves)
    return [spot(season, week, seat, roll) if roll.card else Spot(roll.slot) for roll in rolls]


def figures(season: HuddleSeason, week: Stage, seat: int, lineup: Fielded) -> list[Figure]:
    shown = [tokens(season, seat)]
    if season.drafting(seat):
        shown.append(Figure(str(open_spots(season.rosters[seat], season.rules)), "open", why("open", seat)))
    elif week:
        shown.append(figure(dice(lineup.dice), why("dice", seat, week)))
    return shown


def roster(season: HuddleSeason, seat: int) -> Roster:
    week, lineup = fielded(season, seat)
    whose = Link(season.names[seat], "side", {"seat": seat})
    return Roster(whose, figures(season, week, seat, lineup), spots(season, week, seat, lineup))


def options(season: HuddleSeason, cards: Iterable[Player]) -> list[Option]:
    colors = {team.code: team.color for team in season.deck.teams}
    return [Option(card.id, card.name, "★" * card.stars, colors.get(card.team, "")) for card in cards]


def chips(cards: Iterable[Player]) -> list[Option]:
    return [Option(card.id, card.name, f"{card.position} {'★' * card.stars}") for card in cards]


def card_fields(season: HuddleSeason, among: Iterable[str], value: str = "") -> Sequence[Field]:
    """What asks for a card. A ledger without a deck needs its stars too."""
    offered = options(season, (season.cards[card] for card in among))
    if season.deck.players:
        return [Field("card", "Card", "search", offered, value, hint="A few letters of its name or team")]
    stars = str(season.cards[value].stars) if value in season.cards else ""
    return [
        Field("card", "Card", "search", offered, value, hint="Team and position, as MIA-QB"),
        Field("stars", "Stars", "one", plain_options(STARS), stars),
    ]


def card_in(answers: Answers) -> str:
    """The card that `card_fields` were answered with. Only the field for stars can tell any."""
    card = answers["card"].replace(":", " ")
    return f"{card}:{answers['stars']}" if "stars" in answers else card
