"""The night's page: the draft board, then each week step by step."""

import time
from collections.abc import Callable
from itertools import takewhile

from huddle.games.actions import ROLLED, Jot
from huddle.games.forms import Form, button
from huddle.games.huddle.actions import EndDraft
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.reports.boards import can_bid
from huddle.games.huddle.reports.sentences import describe
from huddle.games.huddle.rules.entries import Claim, Lineup, News, Pick, Stack, Trade, Waiver
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.league.entries import Weekly
from huddle.league.stage import DRAFT, PLAYOFF, Stage
from huddle.reports.sentences import pairings
from huddle.web.blocks import Block, Face, Group, Link, Page, Panel, Spot, Spread, Step, Timer
from huddle.web.pages import matches
from huddle.web.pages.huddle import cards, claims, matchups, moves, sides
from huddle.web.scene import Scene
from huddle.words import capital, listed

STEPS = NEWS, WAIVERS, CLAIMS, LINEUPS, DICE = "News", "Waivers", "Claims", "Lineups", "Dice"
ROUND_SECONDS = 60

_Scene = Scene[HuddleSeason]
_LATEST_PICKS = 3


def page(scene: _Scene) -> Page:
    season, week = scene.season, scene.season.week
    if season.phase == "draft":
        return _draft(scene)
    if due := next((due for due in season.due if due.week == PLAYOFF), None):
        return Page("The roll-off", [matchups.playoff(scene, due), *matches.around(season, True)])
    of = f" of {season.setup.length.weeks}" if week.is_regular and season.setup.length.weeks else ""
    title, step = capital(week.name) + of, _step(scene, week)
    fresh = not season.entries_in(week) or step == NEWS
    panels = [*_newcomers(scene), *_PANELS[step](scene, week), *matches.around(season, fresh)]
    panels += [] if week.is_regular else matches.bracket(season)
    if not season.on_file:
        return Page(title, panels)
    if scene.notes.get(matchups.TOTALS):
        return Page(title, panels, onward=button("steps", "Play step by step", Jot(matchups.TOTALS, None)))
    at = STEPS.index(step)
    steps = [
        Step(name, "now") if n == at else Step(name, "done" if n < at else "later", _go(scene, name, name))
        for n, name in enumerate(STEPS)
    ]
    ahead = [name for name in STEPS[at + 1 :] if name != CLAIMS or season.free_agents(week)]
    onward = _go(scene, ahead[0], f"On to {ahead[0].lower()}", "main") if ahead else None
    return Page(title, panels, steps, onward or button("totals", "Totals only", Jot(matchups.TOTALS, True)))


def _step(scene: _Scene, week: Stage) -> str:
    """Where the commissioner last went, or further if an entry or a roll since is past it."""
    season = scene.season
    if not season.on_file or scene.notes.get(matchups.TOTALS):
        return DICE
    chosen, since = scene.notes.get(f"step:{week}", (NEWS, 0))
    jotted = list(takewhile(lambda key: key != f"step:{week}", reversed(list(scene.notes))))
    reached = [STEPS.index(DICE if any(key.startswith(f"{ROLLED}{week}:") for key in jotted) else chosen)]
    for entry in season.entries_in(week):
        if entry.id > since and not entry.replaces:
            shows = {Waiver: WAIVERS, Claim: CLAIMS}.get(type(entry), DICE if entry.is_play else NEWS)
            reached.append(STEPS.index(shows))
    return STEPS[max(reached)]


def _go(scene: _Scene, step: str, label: str, look: str = "plain") -> Form:
    week, last = scene.season.week, scene.ledger.last_id
    going = Jot(f"step:{week}", [step, last], f"On to {step.lower()}.", quiet=True)
    return button(f"step:{week}:{step}:{look}", label, going, look=look)


def _timer(scene: _Scene, week: Stage) -> Timer:
    rounds, ends = scene.notes.get(f"timer:{week}", (0, 0))
    label = "The auction" if week else f"Round {max(rounds, 1)}"
    start = Form(
        id=f"timer:{week}:{rounds}",
        button="Start the timer" if not rounds else "Start again" if week else "Next round",
        act=lambda _: Jot(f"timer:{week}", [rounds + 1, time.time() + ROUND_SECONDS]),
        look="plain",
    )
    return Timer(label, ends, ROUND_SECONDS, start)


def _among(scene: _Scene, seats: list[int]) -> list[int]:
    """Those of these seats that the viewer enters for."""
    return [seat for seat in seats if scene.viewer.commissioner or seat == scene.viewer.seat]


def _rosters(scene: _Scene, seats: list[int], link: str = "") -> Group:
    rosters = [cards.roster(scene.season, s) for s in sorted(seats, key=lambda s: s != scene.viewer.seat)]
    return Group([r._replace(more=[r.link._replace(text=link)]) if link else r for r in rosters], "rosters")


def _draft(scene: _Scene) -> Page:
    season = scene.season
    bidding = [seat for seat in season.active if can_bid(season, seat)]
    picks = [entry for entry in season.entries if isinstance(entry, Pick)]
    latest = [
        Spot(f"{season.names[pick.manager]}, {pick.price}", cards.face(season, season.cards[pick.card]))
        for pick in picks[: -_LATEST_PICKS - 1 : -1]
        if pick.card in season.cards
    ]
    blocks: list[Block] = [_timer(scene, DRAFT)]
    if _among(scene, bidding):
        blocks.append(moves.pick(season, _among(scene, season.active)))
    elif not bidding:
        blocks = ["Every roster is full, or has no tokens left. The season can begin."]
    if not picks:
        blocks.append("Turn up a card from each pile, and bid for a minute. Each card won is entered here.")
    elif not scene.viewer.commissioner or not bidding:
        blocks.append(Spread(latest, "small"))
    label = "End the draft" if picks else "Skip the draft, and keep totals only"
    end = button("end-draft", label, EndDraft(), look="plain" if bidding else "main")
    panels = [Panel("The auction", blocks, "minor"), Panel("", [_rosters(scene, season.active)], "board")]
    return Page("The draft", panels, onward=end)


def _newcomers(scene: _Scene) -> list[Panel]:
    season = scene.season
    new = _among(scene, [seat for seat in season.joined if season.drafting(seat) and season.on_file])
    links = [Link(f"Draft cards for {season.names[seat]}", "side", {"seat": seat}) for seat in new]
    return [Panel("New in the league", [Group(links)])]


def _news(scene: _Scene, week: Stage) -> list[Panel]:
    season, spots = scene.season, []
    playing = [seat for match in season.matches_in(week) if not match.cancelled for seat in match.sides]
    for holder in sorted([None, *playing], key=lambda seat: (seat != scene.viewer.seat, seat or 0)):
        label = "Team News" if holder is None else season.names[holder]
        read = [e for e in season.entries_in(week) if isinstance(e, News) and e.manager == holder]
        spots += [_news_card(season, label, entry) for entry in read] or [
            Spot(label, form=moves.news(season, week, holder))
        ]
    return [Panel("News", [Spread(spots, "large"), f"This week: {pairings(season, week)}."])]


def _news_card(season: HuddleSeason, label: str, entry: News) -> Spot:
    card = season.deck.news_card(entry.card)
    effect, hit = entry.effect or card, season.hits.get(entry.id)
    said = effect_line(effect) if effect else ""
    face = Face(card.id, f"{card.title}. {said}", card.id, pictured=True) if card else Face("", said, "News")
    whose = f"{season.names[hit.target]}’s " if hit and hit.target else ""
    fell = listed(card_label(season.cards[each]) for each in hit.cards) if hit else ""
    return Spot(label, face, note=f"It falls on {whose}{fell}." if fell else "")


def _said(season: HuddleSeason, week: Stage, *kinds: type[Weekly]) -> str:
    return "\n".join(f"{describe(e, season)}." for e in season.entries_in(week) if isinstance(e, kinds))


def _waivers(scene: _Scene, week: Stage) -> list[Panel]:
    season, seats = scene.season, scene.season.taking_part(week)
    bidders = _among(scene, seats)
    blocks: list[Block] = [_timer(scene, week)]
    blocks += [moves.waiver(season, week, bidders)] if bidders else []
    blocks.append(_said(season, week, Waiver) or "Turn up a card from each pile, and bid for a minute.")
    return [Panel("Waivers", blocks, "minor"), Panel("", [_rosters(scene, seats)], "board")]


def _lineups(scene: _Scene, week: Stage) -> list[Panel]:
    season, own = scene.season, scene.viewer.seat
    seats = season.taking_part(week)
    told = _said(season, week, Trade, Lineup, Stack) or "Each lineup is the one that rolls most dice."
    if own in seats:
        board, choices, _ = sides.panels(scene, own)
        return [
            choices._replace(look="wide"),
            board,
            Panel("Trades and lineups", [told, "The commissioner enters trades."]),
        ]
    link = "Lineup, stacks, trades" * scene.viewer.commissioner
    return [Panel("Trades and lineups", [told, _rosters(scene, seats, link)])]


def _dice(scene: _Scene, week: Stage) -> list[Panel]:
    season, own = scene.season, scene.viewer.seat
    games = season.matches_in(week)
    others_go_on = any(not (match.decided or match.postponed) for match in games)
    boards = [
        matches.result(season, match)
        if match.postponed and others_go_on
        else matchups.scoreboard(scene, match)
        if own is None or own in match.sides
        else matchups.brief(scene, match)
        for match in sorted(games, key=lambda match: own not in match.sides)
    ]
    return [Panel("", [Group(boards, "games"), matches.byes(season, week)], "bare")]


_PANELS: dict[str, Callable[[_Scene, Stage], list[Panel]]] = {
    NEWS: _news,
    WAIVERS: _waivers,
    CLAIMS: claims.panels,
    LINEUPS: _lineups,
    DICE: _dice,
}
