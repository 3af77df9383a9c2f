"""Huddle's screens, and each step of its night. What the viewer must do now comes first."""

from msgspec.structs import replace

from huddle.games.forms import Form
from huddle.games.huddle import forms, night
from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.reports.sentences import describe
from huddle.games.huddle.rules.entries import Claim, Lineup, News, Pick, Stack, Trade, Waiver
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.night import Step
from huddle.league.entries import Weekly
from huddle.league.stage import Stage
from huddle.reports.sentences import named, pairings
from huddle.web.blocks import Block, CardFace, Group, Link, Panel, Place, Queue, Spot, Spread, Timer
from huddle.web.pages import GameScreens, PageRequest, matches
from huddle.web.pages.huddle import cards, dice
from huddle.words import listed

_LATEST_PICKS = 3
_MOST_NEWS = 100  # cards in a pile for which the laptop has a button each
_BIDDING = "Turn up a card from each pile, and bid for a minute. Each card won is entered here."


def _panels(request: PageRequest, step: Step) -> list[Panel]:
    season, viewer = request.season, request.viewer
    drafting = [
        s for s in season.joined if season.drafting(s) and season.with_roster and step.name != night.DRAFT
    ]
    links = [
        Link(f"Draft cards for {season.names[seat]}", "side", {"seat": seat})
        for seat in drafting
        if viewer.commissioner or viewer.seat == seat
    ]
    shown = [Panel("", [Group(links)], "bare"), *_PANELS.get(step.name, dice.panels)(request, step)]
    if viewer.seat and (season.rules.tables or season.rules.start):
        shown.append(matches.next_games(request, step, may_begin=False))
    return shown


def _forms(step: Step, *kinds: str) -> list[Form]:
    return [form for form in step.forms if form.kind in kinds]


def _timer(request: PageRequest, step: Step) -> list[Timer]:
    rounds, ends = night.timer_of(request.notes(), step.week)
    label, start = "The auction" if step.week else f"Round {max(rounds, 1)}", step.words.get("timer")
    return [Timer(label, ends, night.ROUND_SECONDS, start)] if start else []


def _rosters(request: PageRequest, seats: list[int], link: str = "") -> Group:
    rosters = [cards.roster(request.season, s) for s in sorted(seats, key=lambda s: s != request.viewer.seat)]
    return Group([r._replace(more=[r.link._replace(text=link)]) if link else r for r in rosters], "rosters")


def _said(season: HuddleSeason, week: Stage, *kinds: type[Weekly]) -> str:
    return "\n".join(f"{describe(e, season)}." for e in season.entries_in(week) if isinstance(e, kinds))


def _draft(request: PageRequest, step: Step) -> list[Panel]:
    season = request.season
    picks = [entry for entry in season.entries if isinstance(entry, Pick) and entry.card in season.cards]
    latest = [
        Spot(f"{season.names[pick.manager]}, {pick.price}", cards.face(season, season.cards[pick.card]))
        for pick in reversed(picks[-_LATEST_PICKS:])
    ]
    blocks: list[Block] = [*_timer(request, step), *step.forms]
    if request.viewer.commissioner and not step.forms:
        blocks = ["Every roster is full, or has no tokens left. The season can begin."]
    if not picks:
        blocks.append(_BIDDING)
    elif not (request.viewer.commissioner and step.forms):
        blocks.append(Spread(latest, "small"))
    auction = Panel("The auction", blocks, "minor")
    return [*_small_deck(request), auction, Panel("", [_rosters(request, season.active)], "board")]


def _small_deck(request: PageRequest) -> list[Panel]:
    """Said all through the draft, while cards can still be added or another deck chosen."""
    if not request.viewer.commissioner:
        return []
    most = request.folder.live.once("serves", lambda ledger: ledger.game.deck_serves(ledger.season))
    if most is None or most >= len(request.season.active):
        return []
    text = (
        f"It has player cards for {most or 'fewer than 2'} managers, and this league has "
        f"{len(request.season.active)}. Add cards or choose another deck, or some spots will stay open."
    )
    return [Panel("The deck is too small", [text, Group([Link("Go to League", "manage")])])]


def _news(request: PageRequest, step: Step) -> list[Panel]:
    season, week, asked = request.season, step.week, _forms(step, "news")
    first = next(filter(request.viewer.may, asked), None)
    playing = [seat for match in season.matches_in(week) if not match.cancelled for seat in match.sides]
    spots = []
    for holder in sorted([None, *playing], key=lambda seat: (seat != request.viewer.seat, seat is not None)):
        label = "Team News" if holder is None else season.names[holder]
        read = [e for e in season.entries_in(week) if isinstance(e, News) and e.manager == holder]
        spots += [_news_card(season, label, entry) for entry in read]
        if not read:
            form = next((form for form in asked if form.seat == holder and form is not first), None)
            by_parts = form and len(form.fields) > 1
            form = replace(form, title="Enter it", folded=True) if form and by_parts else form
            spots.append(Spot(label, note="Not read yet", form=form))
    table = Panel("On the table", [Spread(spots, "large"), f"This week: {pairings(season, week)}."])
    if first is None:
        return [table]
    title, form = (first.prompt, _with_pad(first)) if request.viewer.commissioner else ("Your News", first)
    return [Panel(title, [form], "minor"), table._replace(look="major")]


def _with_pad(form: Form) -> Form:
    """On the laptop a News card is one tap, on its number."""
    field = form.fields[0]
    numbers = [option.value.lstrip("TP0") for option in field.options]
    if field.kind != "search" or len(numbers) > _MOST_NEWS or not all(map(str.isdecimal, numbers)):
        return form
    pad = [
        option._replace(label=n, note=option.label) for option, n in zip(field.options, numbers, strict=True)
    ]
    return replace(
        form, fields=[field._replace(label="The card’s number", kind="tap", options=pad, hint="Or type it")]
    )


def _news_card(season: HuddleSeason, label: str, entry: News) -> Spot:
    card = season.decks.news_in(entry.week).get(entry.card)
    effect, hit = entry.effect or card, season.hits.get(entry.id)
    said = effect_line(effect) if effect else ""
    face = (
        CardFace(card.id, f"{card.title}. {said}", card.id, pictured=True)
        if card
        else CardFace("", said, "News")
    )
    whose = f"{season.names[hit.target]}’s " if hit and hit.target else ""
    fell = listed(card_label(season.cards[each]) for each in hit.cards) if hit else ""
    return Spot(label, face, note=f"It falls on {whose}{fell}." if fell else "")


def _waivers(request: PageRequest, step: Step) -> list[Panel]:
    season = request.season
    blocks: list[Block] = [
        *_timer(request, step),
        *_forms(step, "waiver"),
        _said(season, step.week, Waiver) or _BIDDING,
    ]
    return [
        Panel("Waivers", blocks, "minor"),
        Panel("", [_rosters(request, season.taking_part(step.week))], "board"),
    ]


def _claims(request: PageRequest, step: Step) -> list[Panel]:
    season, notes, week = request.season, request.notes(), step.week
    agents, places, up = season.weeks[week].free_agents, [], list[int]()
    for place in night.claim_queue(season, notes, week):
        up = up or [seat for seat in place if place[seat]]
        for seat, open_to in place.items():
            record = season.record(seat)
            if open_to:
                note = f"{record}, {record.points_for} points"
                places.append(Place(season.names[seat], "now" if seat in up else "later", note=note))
            else:
                note = "passed" if night.passed(notes, week, seat) else "has none to claim"
                places.append(Place(season.names[seat], "done", note=note))
    turn = (
        "Everyone has passed. The free agents go back to their piles." if agents else "No free agent is left."
    )
    if len(up) > 1:
        turn = f"{named(season, up)} are level, so a coin decides."
    elif up:
        turn = f"{named(season, up)} may claim a card for free, or pass."
    claims = _forms(step, "claim")
    buttons = [step.words[word] for word in ("coin", "pass") if word in step.words]
    blocks: list[Block] = [turn, *(form for form in claims if not form.folded), *buttons]
    blocks += [
        Queue(places if agents else ()),
        *(form for form in claims if form.folded),
        _said(season, week, Claim),
    ]
    laid = [
        Spot(f"From {season.names[s]}", cards.face(season, season.cards[card])) for card, s in agents.items()
    ]
    rest: list[Block] = [Spread(laid), _rosters(request, season.taking_part(week))]
    return [Panel("Whose claim", blocks, "minor"), Panel("", rest, "board")]


def _lineups(request: PageRequest, step: Step) -> list[Panel]:
    season, own, seats = request.season, request.viewer.seat, request.season.taking_part(step.week)
    told = _said(season, step.week, Trade, Lineup, Stack) or "Each lineup is the one that rolls most dice."
    if own and own in seats:
        choices: list[Block] = [*_forms(step, "lineup", "stack"), told, "The commissioner enters trades."]
        return [Panel("Your choices", choices), cards.board(season, own)]
    link = "Lineup, stacks, trades" if request.viewer.commissioner else ""
    return [Panel("Trades and lineups", [told, _rosters(request, seats, link)])]


_PANELS = {
    night.DRAFT: _draft,
    night.NEWS: _news,
    night.WAIVERS: _waivers,
    night.CLAIMS: _claims,
    night.LINEUPS: _lineups,
}

SCREENS = GameScreens(
    step=_panels,
    game=dice.game_panels,
    change=dice.change,
    reasons=cards.reasons,
    correction=forms.correction,
    tool_name="Odds",
    tool=cards.odds_panels,
    late_entries=forms.late_entries,
    side=cards.side_panels,
    rosters=cards.rosters_panels,
)
