"""What players read: the aids and the rulebook, from their templates, and the robot manager's card."""

from collections import Counter
from functools import cache, partial
from itertools import repeat

from msgspec.structs import asdict, replace

from huddle.games.huddle.balance.robot import DIE_COLUMNS, ROBOTS, WORTH_A_SECOND_BID, Bids, Robot
from huddle.games.huddle.deck.cards import POSITIONS, STARS, Deck
from huddle.games.huddle.deck.checks import news_piles
from huddle.games.huddle.deck.load import load_deck
from huddle.games.huddle.printing.cards import BAD, GOOD, PILES, card_set
from huddle.games.huddle.printing.job import HuddleJob
from huddle.games.huddle.rules.houserules import HuddleRules
from huddle.render.cards.sizes import HEIGHT, WIDTH
from huddle.render.paper.box import Box
from huddle.render.paper.cardart import draw_cards
from huddle.render.paper.pages import GAP, HEAD, Pages, draw_table
from huddle.render.paper.prose import Illustration, render_prose
from huddle.render.paper.style import INK, RULE, SOFT, WHITE, Type, paler
from huddle.render.pdf.document import Document
from huddle.reports.table import Table, without
from huddle.words import count, listed, signed

_TIES = {"bench": "bench battle", "three-way": "three play", "points": "points scored"}
_ON_A_CARD = {
    "Position": "It decides the slot.",
    "Team": "Teammates stack, and share Team News.",
    "Stars": "One die for each.",
}
_ONE_STACK = "One stack: +1 die for one of them"
_ROW = 17
_CAPTION = Type("text", 9, SOFT)

_ROBOT_DRAFT = {
    "Pick": "Of the cards on sale that fill an empty starting slot, FLEX included, the one with most stars. "
    "If none does, the best of any for its bench. Bench full too? It passes.",
    "Bid": "Roll, and lay that bid in its lane. Cut it, down to 1, to keep a token for each other open spot.",
    "Again": f"Pick once more, as if it had won and paid. If that card has {WORTH_A_SECOND_BID} stars or "
    "more, bid on it too, with the same roll.",
}
_ROBOT_WEEK = {
    "News": "To help its own player or harm a rival's, it chooses most stars; otherwise fewest. "
    "It chooses the opponent with most wins.",
    "Waivers": "It wants the card that beats its best at that position by most stars. For an empty slot, all "
    "stars count. Roll, and bid that or all it has. No better card? No bid.",
    "Free agent": "It takes one a week, picked in the same way.",
    "Drop": "With ten, the fewest stars, but not the new card or its last of a position.",
    "Lineup": "Whichever rolls most dice, stacks included.",
}
_ROBOT_ALWAYS = (
    "It bids before the timer starts, and never raises or trades: one token more beats it. Robots go in "
    "seat order, and pass over any card that another robot has bid on. A tie between cards goes to the first "
    f"position of {', '.join(POSITIONS)}, and between managers to the lowest seat. If that leaves a choice, "
    "it is yours."
)
_ROBOT_ASIDE = "Plays an empty seat. You roll for it."


def render_text(job: HuddleJob, name: str, title: str, *, banner: bool = False) -> Document:
    """The aids or the rulebook. docs/layouts.md lists the values and figures that a template may use."""
    rules, bracket = job.house, job.timetable.bracket
    deck = job.starter_deck(job.source.deck) if job.starter else job.source.deck
    team_news, player_news = news_piles(deck)
    has_league_rules = _league_settings(rules) != _league_settings(HuddleRules())
    changing = job.beyond_rulebook or bool(job.timetable.changes()) or has_league_rules
    values = {  # these include no user's names, which could be mistaken for markup
        "rules": asdict(rules),
        "flex": flex_takes(rules),
        "managers": job.sides,
        "weeks": job.length.weeks,
        "first_to": job.length.first_to,
        "always_final": job.always_final,
        "semifinals": bracket.size > 2,
        "quarterfinals": bracket.size > 4,
        "bracket": bracket.explained,
        "starter": deck.players != job.source.deck.players,
        "third_place": any(game.place == 3 for game in bracket.games),
        "ties": job.ties,
        "in_a_box": job.in_a_box,
        "byes": any(week.resting for week in job.timetable.weeks()),
        "beyond": job.beyond_rulebook,
        "changing": changing,
        "reshuffling": job.reshuffling(team_news, player_news),
        "week_tokens": job.week_tokens,
        "players": sum(player.copies for player in deck.players),
        "team_news": team_news,
        "player_news": player_news,
        "count": count,
    }
    examples, house = _Examples(job, deck), _house_rules(job, changing)
    figures = {
        "stars": Illustration(HEAD + _ROW * (len(STARS) + 1), partial(_ratings_figure, deck=deck)),
        "house-rules": Illustration(HEAD + _ROW * len(house.rows), partial(draw_table, table=house, size=9)),
        "stack": Illustration(112, examples.draw_stack),
        "player-card": Illustration(160, examples.draw_player),
        "news-cards": Illustration(176 if deck.news or not deck.players else 0, examples.draw_news),
        "table": Illustration(118, _table_figure),
        "roll": Illustration(HEAD + 24 * 3 + 30, partial(_roll_figure, stacking=rules.max_stacks > 0)),
    }
    path = job.source.template(f"huddle/{name}.j2")
    return render_prose(path, values, title, job.style, figures, aside=job.summary(), banner=banner)


def flex_takes(rules: HuddleRules) -> str:
    return "any position" if set(rules.flex) == set(POSITIONS) else listed(rules.flex, "or")


def _house_rules(job: HuddleJob, changing: bool) -> Table:
    """The rules that matter at this table, and any other that was changed, beside its usual value."""
    now, usual = _settings(replace(job.house, final_ties=job.ties)), _settings(HuddleRules())
    unneeded = {"Pools", "Quarterfinals", "Other places"}
    if not changing:
        unneeded.update(_league_settings(job.house))
    if not job.always_final:
        unneeded.update(("The final earns", "Tie for the final"))
    rows = [
        (rule, value, usual[rule] if value != usual[rule] else "")
        for rule, value in now.items()
        if rule not in unneeded or value != usual[rule]
    ]
    table = Table.of("", ("Rule", "At this table", "Usually"), rows)
    return without(table, "Usually") if now == usual else table


def _settings(rules: HuddleRules) -> dict[str, str]:
    return {
        "Draft budget": count(rules.draft_tokens, "token"),
        "An open spot costs": count(rules.open_spot_penalty, "token"),
        "Losing a week pays": count(rules.consolation, "token"),
        "The final earns": "1 token" if rules.final_week_token else "no token",
        "FLEX takes": flex_takes(rules),
        "Stack dice a week": f"up to {rules.max_stacks}" if rules.max_stacks else "none",
        "Tie for the final": _TIES[rules.final_ties],
        **_league_settings(rules),
        "Pools": str(rules.pools),
        "Quarterfinals": "best eight" if rules.quarterfinals else "none",
        "Other places": "played for" if rules.placement else "no games",
    }


def _league_settings(rules: HuddleRules) -> dict[str, str]:
    return {
        "Semifinals": "best four" if rules.semifinals or rules.quarterfinals else "none",
        "Third place": "played for" if rules.plays_for(3) else "no game",
        "A leaver's games": f"{rules.leaver}s",
        "Keepers next year": f"up to {rules.keepers}" if rules.keepers else "none",
    }


def _ratings_figure(pages: Pages, box: Box, deck: Deck) -> None:
    """Draw a table of the cards of each rating: per pile if all piles are alike, or else in total."""
    piles: dict[str, Counter[int]] = {position: Counter() for position in POSITIONS}
    for player in deck.players:
        piles[player.position][player.stars] += player.copies
    are_alike = all(pile == piles["QB"] for pile in piles.values())
    cards = piles["QB"] if are_alike else sum(piles.values(), Counter())
    rows = [(None, cards[stars] if deck.players else None) for stars in reversed(STARS)]
    heads = ("Stars", "Cards in each pile" if are_alike else "Cards in all six piles")
    lines = draw_table(pages, box, Table.of("", heads, [*rows, ("All", cards.total() or None)]), (1, 1))
    for stars, (cell, _) in zip(reversed(STARS), lines, strict=False):
        pages.stars(cell.inset(5, 2), stars, len(STARS), pages.style.color, "left")


class _Examples:
    """Figures that show example cards: the deck's own, or the default deck's if it has no stack."""

    def __init__(self, job: HuddleJob, deck: Deck) -> None:
        source = job.source
        if len({card.team for card in deck.players}) == len(deck.players):
            source = load_deck()
            deck = source.deck
        sizes = Counter(card.team for card in deck.players)
        team = next(team for team in sizes if sizes[team] > 1)
        stack = [card for card in deck.players if card.team == team][:3]
        players = stack + [card for card in deck.players if card.team != team][:1]
        team_news = [card for card in deck.news if card.team]
        player_news = [card for card in deck.news if not card.team]
        shown = replace(source.deck, players=tuple(players), news=(*team_news[:1], *player_news[:1]))
        self.cards = cache(partial(card_set, source._replace(deck=shown), font=job.font))  # only if shown
        self.stack, self.players = len(stack), len(players)

    def draw_player(self, pages: Pages, box: Box) -> None:
        place, notes = box.cut_left(box.height * WIDTH / HEIGHT, 14)
        draw_cards(pages, self.cards(), [(self.cards().cards[0], place, 0)])
        for (title, words), line in zip(_ON_A_CARD.items(), notes.rows(len(_ON_A_CARD)), strict=True):
            pages.text(pages.section(line, title, 12), words, Type("text", 10), valign="top")

    def draw_news(self, pages: Pages, box: Box) -> None:
        draw_cards(pages, self.cards(), zip(self.cards().cards[self.players :], box.columns(2, 8), repeat(0)))

    def draw_stack(self, pages: Pages, box: Box) -> None:
        captions, row = box.cut_bottom(20, 5)
        draw_cards(pages, self.cards(), zip(self.cards().cards[: self.players], row.columns(4, 5), repeat(0)))
        under = captions.columns(4, 5)
        notes = [(under[0].through(under[self.stack - 1]), pages.style.accent, _ONE_STACK)]
        if self.players > self.stack:
            notes.append((under[self.stack], SOFT, "No stack"))
        for place, color, words in notes:
            pages.underline(place._replace(height=1), color, 2)
            pages.text(place.cut_top(6)[1], words, Type("label", 10), "center")


def _table_figure(pages: Pages, box: Box) -> None:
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
    pages.wash(bank, pages.style.accent, radius=19, edge=INK)
    pages.text(bank, "BANK", Type("display", 10), "center")
    pages.text(caption, "Eight piles face down, and six players up for sale.", _CAPTION, "center")


def _roll_figure(pages: Pages, box: Box, stacking: bool) -> None:
    """The first three slots of a week, as they go on the score sheet."""
    stack_die = 1 if stacking else 0
    examples = (("QB", 4, stack_die, (5, 2, 6, 3, 4)), ("RB", 3, -1, (6, 1)), ("WR", 2, 0, (4, 5)))
    caption, grid = box.cut_bottom(26, 4)
    rows = [(slot, None, None, None, sum(dice[: stars + change])) for slot, stars, change, dice in examples]
    table = Table.of("", ("Slot", "Stars", "+/–", "Dice", "Score"), rows)
    lines = draw_table(pages, grid, table, (3, 5, 3, 10, 3.6), 11)
    for (_, rating, changed, tray, _), (_, stars, change, dice) in zip(lines, examples, strict=True):
        pages.stars(rating.inset(4), stars, len(STARS), pages.style.color)
        pages.text(changed, signed(change).replace("-", "–") if change else "", Type("label", 11), "center")
        for place, pips in zip(tray.inset(5, 4).columns(5, 3), dice[: stars + change], strict=False):
            pages.die(place, pips)
    stack = "her QB has a stack die, and " if stacking else ""
    words = f"Ana's first three slots: {stack}the News has cost her RB a die."
    pages.text(caption, words, _CAPTION, valign="top")


def render_robot(job: HuddleJob) -> Document:
    """Draw the robot card, which folds to an easy and a hard side. balance/robot.py has the same rules."""
    pages = Pages("Robot manager", job.style)
    area = pages.start_bare("Fold back on the dashed line, and play with the side that you want up.")
    for robot, color, box in zip(ROBOTS.values(), (GOOD, BAD), area.rows(2, 2 * GAP), strict=True):
        _robot_side(pages, box, robot, color, job.house)
    pages.line((area.x - GAP, area.middle[1]), (area.right + GAP, area.middle[1]), RULE, dash=4)
    return pages.finish()


def _robot_side(pages: Pages, box: Box, robot: Robot, color: str, rules: HuddleRules) -> None:
    head, body = box.cut_top(36, 7)
    ink = pages.band(head, color, 5)
    face, words = head.inset(10, 4).cut_left(28, 10)
    _robot_face(pages, face, ink)
    taken = pages.text(words, f"{robot.name.upper()} ROBOT", Type("display", 24, ink))
    pages.text(words.cut_left(taken, GAP)[1], _ROBOT_ASIDE, Type("label", 12, ink), "right")
    always, body = body.cut_bottom(42, 6)
    pages.wash(always, paler(color, 0.1), 4)
    pages.text(always.inset(7, 2), _ROBOT_ALWAYS, Type("text", 9.5))
    draft, week = body.columns(2, 18)
    bids = {f"{n} stars": robot.bids(n, rules) for n in robot.usual_bids} | {"Fewer": robot.bids(0, rules)}
    _robot_steps(pages, pages.section(draft, "Each draft round"), _ROBOT_DRAFT, bids, color)
    _robot_steps(pages, pages.section(week, "Each week"), _ROBOT_WEEK, {"Waivers": robot.waiver_bids}, color)


def _robot_steps(pages: Pages, box: Box, steps: dict[str, str], bids: dict[str, Bids], color: str) -> None:
    """Steps above a table of bids. Each step gets room by the length of its words."""
    table, box = box.cut_bottom(HEAD + 17 * len(bids), 4)
    lines = box.rows([1.4 + len(words) // 44 for words in steps.values()])
    for (title, words), line in zip(steps.items(), lines, strict=True):
        head, rest = line.inset(0, 1).cut_left(54, 3)
        pages.text(head, title.upper(), Type("display", 10.5, color), valign="top")
        pages.text(rest, words, Type("text", 9.5), valign="top")
    heads = ("Its bid for", *(f"Die {faces}" for faces in DIE_COLUMNS))
    draw_table(pages, table, Table.of("", heads, [(what, *bids[what]) for what in bids]), (5, 4, 4, 4), 11)


def _robot_face(pages: Pages, box: Box, ink: str) -> None:
    aerial, head = box.cut_top(7)
    pages.line((box.middle[0], aerial.y + 2), (box.middle[0], head.y), ink, 1.5)
    pages.circle(aerial.cut_top(4)[0].centred(4, 4), ink)
    pages.rect(head, stroke=ink, weight=1.8, radius=4)
    eyes, mouth = head.inset(4, 3).rows((3, 2))
    for eye in eyes.columns(2):
        pages.circle(eye.centred(5.5, 5.5), ink)
    for tooth in mouth.inset(2, 1).columns(4, 1.2):
        pages.rect(tooth, ink)
