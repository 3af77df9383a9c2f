"""Made-up cards for the examples, which must hold whatever deck the table plays with."""

from huddle.games.huddle.deck.cards import Deck, NewsCard, Player, Team
from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.cards import card_set
from huddle.render.cards.card import CardSet

_DECK = Deck(
    teams=(
        Team(code="NOR", name="North", color="#1F63C6", accent="#FFC629"),
        Team(code="SOU", name="South", color="#B8431F", accent="#FFFFFF"),
    ),
    players=(
        Player(id="NOR-QB", name="Sam Sample", team="NOR", position="QB", stars=4),
        Player(id="NOR-TE", name="Dee Mo", team="NOR", position="TE", stars=2),
        Player(id="NOR-K", name="Ann Other", team="NOR", position="K", stars=1),
        Player(id="SOU-RB", name="Tess Trun", team="SOU", position="RB", stars=3),
    ),
    news=(
        NewsCard(
            id="T00",
            team="SOU",
            dice=-1,
            title="Wrong Stadium",
            text="South warmed up beautifully, two towns away.",
        ),
        NewsCard(
            id="P00",
            slot="WR",
            dice=1,
            title="Jam Sandwich",
            text="Your receiver's hands have never been stickier.",
        ),
    ),
)


def specimens() -> CardSet:
    """Four players, of whom three stack; then a Team News and a Player News card."""
    return card_set(DeckSource(_DECK))


def pile_looks() -> dict[str, tuple[str, str]]:
    """The colour and the drawing that each pile has on its backs."""
    return {
        pile: (str(back.values["color"]), str(back.values["art"])) for pile, back in specimens().backs.items()
    }
