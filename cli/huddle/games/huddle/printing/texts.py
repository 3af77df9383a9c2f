"""The aids and the rulebook: the values that their templates may use, and their drawings."""

from collections import Counter
from functools import partial
from itertools import repeat

import msgspec

from huddle.games.huddle.deck.cards import POSITIONS, STARS, Deck, NewsCard, Player, Team
from huddle.games.huddle.deck.checks import news_piles
from huddle.games.huddle.deck.files import DeckSource
from huddle.games.huddle.printing.cards import PILES, card_set
from huddle.games.huddle.printing.plan import SeasonPlan
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.games.kit import Job
from huddle.render.cards.card import CardSet
from huddle.render.cards.sizes import HEIGHT, WIDTH
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_cards
from huddle.render.paper.pages import HEAD, Pages, draw_table
from huddle.render.paper.prose import Illustration, render_prose
from huddle.render.paper.style import INK, SOFT, WHITE, Type
from huddle.render.pdf.document import Document
from huddle.reports.table import Cell, Table, columns
from huddle.words import count, listed, signed

_TIES = {"bench": "bench battle", "three-way": "three play", "points": "points scored"}
_ROW = 17
_CAPTION = Type("text", 9, SOFT)
_SAMPLE_DECK = Deck(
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


def render_aids(job: Job[DeckSource]) -> Document:
    return _render(job, "huddle/aids.j2", "Table aids", banner=False)


def render_rulebook(job: Job[DeckSource]) -> Document:
    return _render(job, "huddle/rulebook.j2", "Rulebook", banner=True)


def _render(job: Job[DeckSource], name: str, title: str, *, banner: bool) -> Document:
    plan, source, style = SeasonPlan.of(job), job.source, job.style
    table = plan.timetable
    team_news, player_news = news_piles(source.deck)
    changing = plan.beyond_rulebook or bool(table.changes()) or sets_league_rules(plan.rules)
    values = {  # no names among them, so none can be taken for markup
        "rules": msgspec.structs.asdict(plan.rules),
        "flex": flex_takes(plan.rules),
        "managers": plan.managers,
        "weeks": plan.length.weeks,
        "first_to": plan.length.first_to,
        "always_final": plan.always_final,
        "semifinals": table.bracket.size > 2,
        "third_place": any(game.place == 3 for game in table.bracket.games),
        "ties": plan.ties,
        "in_a_box": plan.in_a_box,
        "byes": any(week.resting for week in table.weeks()),
        "beyond": plan.beyond_rulebook,
        "changing": changing,
        "reshuffling": plan.reshuffling(team_news, player_news),
        "week_tokens": plan.week_tokens,
        "players": sum(player.copies for player in source.deck.players),
        "team_news": team_news,
        "player_news": player_news,
        "count": count,
    }
    path, drawings = source.template(name), figures(source.deck, plan.rules, changing)
    return render_prose(path, values, title, style, drawings, aside=plan.summary, banner=banner)


def figures(deck: Deck, rules: HuddleRules, league: bool = False) -> dict[str, Illustration]:
    """The drawings that `[figure NAME]` can show, by name. `league` is as for `house_rules`."""
    house = house_rules(rules, league)
    return {
        "stars": Illustration(HEAD + _ROW * (len(STARS) + 1), partial(star_distribution, deck=deck)),
        "house-rules": Illustration(HEAD + _ROW * len(house.rows), partial(draw_table, table=house, size=9)),
        "stack": Illustration(112, _stack),
        "player-card": Illustration(182, _player_card),
        "news-cards": Illustration(176, _news_cards),
        "table": Illustration(118, _table),
        "roll": Illustration(HEAD + 24 * 3 + 30, partial(_roll, stacking=rules.max_stacks > 0)),
    }


def flex_takes(rules: HuddleRules) -> str:
    return "any position" if set(rules.flex) == set(POSITIONS) else listed(rules.flex, "or")


def sets_league_rules(rules: HuddleRules) -> bool:
    return _league_settings(rules) != _league_settings(HuddleRules())


def house_rules(rules: HuddleRules, league: bool = False) -> Table:
    """The house rules; with `league`, also those that the boxed game has no call for.

    If any was changed, a third column has its usual value.
    """
    now, usual = (
        _settings(each) | (_league_settings(each) if league else {}) for each in (rules, HuddleRules())
    )
    if now == usual:
        return Table("", columns("Rule", "At this table"), [*now.items()])
    rows = [(rule, value, usual[rule] if value != usual[rule] else "") for rule, value in now.items()]
    return Table("", columns("Rule", "At this table", "Usually"), [*rows])


def _settings(rules: HuddleRules) -> dict[str, str]:
    return {
        "Draft budget": count(rules.draft_tokens, "token"),
        "An open spot costs": count(rules.open_spot_penalty, "token"),
        "Losing a week pays": count(rules.consolation, "token"),
        "The final earns": "1 token" if rules.final_week_token else "no token",
        "FLEX takes": flex_takes(rules),
        "Stack dice a week": f"up to {rules.max_stacks}" if rules.max_stacks else "none",
        "Tie for the final": _TIES[
            "bench" if rules.semifinals and rules.final_ties == "three-way" else rules.final_ties
        ],
    }


def _league_settings(rules: HuddleRules) -> dict[str, str]:
    return {
        "Semifinals": "best four" if rules.semifinals else "none",
        "Third place": "played for" if rules.third_place else "no game",
        "A leaver's games": f"{rules.leaver}s",
        "Keepers next year": f"up to {rules.keepers}" if rules.keepers else "none",
    }


def star_distribution(pages: Pages, box: Box, deck: Deck) -> None:
    """How many cards of each rating are in each pile, the best first. Without a deck it is blank."""
    cards: Counter[tuple[str, int]] = Counter()
    for player in deck.players:
        cards[player.position, player.stars] += player.copies
    rows: list[tuple[Cell, ...]] = [
        (None, *(cards[position, stars] for position in POSITIONS)) for stars in reversed(STARS)
    ]
    rows.append(("All", *(sum(cards[position, stars] for stars in STARS) for position in POSITIONS)))
    if not deck.players:
        rows = [(row[0], *[None] * len(POSITIONS)) for row in rows]
    shares, line = (2.3, *[1] * len(POSITIONS)), (box.height - HEAD) / len(rows)
    draw_table(pages, box, Table("", columns("Stars", *POSITIONS), rows), shares, min(14, line * 0.6))
    ratings = box.cut_top(HEAD)[1].columns(shares)[0].rows(len(rows))
    for stars, cell in zip(reversed(STARS), ratings, strict=False):
        pages.stars(cell.inset(5, 2), stars, len(STARS), pages.style.color, "left")
    pages.underline(box.cut_bottom(line)[1], pages.style.color, 0.8)


def _player_card(pages: Pages, box: Box) -> None:
    cards = pages.kept(sample_cards, sample_cards)
    place, notes = box.cut_left(box.height * WIDTH / HEIGHT, 16)
    draw_cards(pages, cards, [(cards.cards[0], place, 0)])
    for down, title, words in (
        (0.08, "Position and team", "They decide the slot, and what stacks."),
        (0.69, "Stars", "One die for each."),
    ):
        y = place.y + place.height * down
        pages.line((place.right + 2, y), (notes.x - 3, y), pages.style.accent, 1.6)
        head, rest = Box(notes.x, y - 7, notes.width, 44).cut_top(14)
        pages.text(head, title.upper(), Type("display", 12))
        pages.text(rest, words, Type("text", 10), valign="top")


def _news_cards(pages: Pages, box: Box) -> None:
    cards = pages.kept(sample_cards, sample_cards)
    draw_cards(pages, cards, zip(cards.cards[-2:], box.columns(2, 8), repeat(0)))


def _stack(pages: Pages, box: Box) -> None:
    cards = pages.kept(sample_cards, sample_cards)
    captions, row = box.cut_bottom(20, 5)
    draw_cards(pages, cards, zip(cards.cards, row.columns(4, 5), repeat(0)))
    first, _, third, last = captions.columns(4, 5)
    for under, color, words in (
        (first.through(third), pages.style.accent, "One stack: +1 die for any one of the three"),
        (last, SOFT, "No stack"),
    ):
        pages.underline(under._replace(height=1), color, 2)
        pages.text(under.cut_top(6)[1], words, Type("label", 10), "center")


def _table(pages: Pages, box: Box) -> None:
    """The middle of the table, ready for the first round of the draft."""
    pages.wash(box, radius=6)
    caption, rest = box.inset(7).cut_bottom(11, 4)
    down, up = (row.columns(len(PILES), 3) for row in rest.rows(2, 5))
    for place, (name, (color, *_)) in zip(down, PILES.items(), strict=True):
        ink = pages.band(place, color, 3)
        pages.text(place.inset(1.5), name, Type("display", 11 if name in POSITIONS else 8, ink), "center")
    for card, stars in zip(up, (4, 2, 3, 1, 5, 2), strict=False):
        pages.rect(card, WHITE, INK, radius=3)
        number, star = card.inset(5).rows((3, 2))
        pages.text(number, str(stars), Type("display", 16), "center")
        pages.stars(star, 1)
    bank = up[-2].through(up[-1]).centred(38, 38)
    pages.rect(bank, "" if pages.style.low_ink else pages.style.accent, INK, radius=19)
    pages.text(bank, "BANK", Type("display", 10), "center")
    pages.text(caption, "Eight piles face down, and six players up for sale.", _CAPTION, "center")


def _roll(pages: Pages, box: Box, stacking: bool) -> None:
    """The first three slots of a week, as they go on the score sheet."""
    examples = (("QB", 4, int(stacking), (5, 2, 6, 3, 4)), ("RB", 3, -1, (6, 1)), ("WR", 2, 0, (4, 5)))
    caption, grid = box.cut_bottom(26, 4)
    shares = (3, 5, 3, 10, 3.6)
    rows: list[tuple[Cell, ...]] = [
        (slot, None, None, None, sum(dice[: stars + change])) for slot, stars, change, dice in examples
    ]
    draw_table(pages, grid, Table("", columns("Slot", "Stars", "+/–", "Dice", "Score"), rows), shares, 11)
    for line, (_, stars, change, dice) in zip(grid.cut_top(HEAD)[1].rows(len(rows)), examples, strict=True):
        _, rating, changed, tray, _ = line.columns(shares)
        pages.stars(rating.inset(4), stars, len(STARS), pages.style.color)
        pages.text(changed, signed(change).replace("-", "–") if change else "", Type("label", 11), "center")
        for place, pips in zip(tray.inset(5, 4).columns(5, 3), dice[: stars + change], strict=False):
            pages.die(place, pips)
    stack = "her QB has a stack die, and " if stacking else ""
    words = f"Ana's first three slots: {stack}the News has cost her RB a die."
    pages.text(caption, words, _CAPTION, valign="top")


def sample_cards() -> CardSet:
    """Made-up cards for any deck's examples: four players (three stack), a Team News and a Player News."""
    return card_set(DeckSource(_SAMPLE_DECK))
