"""Huddle's entries in words, what they change, and what comes next."""

from collections.abc import Iterable, Iterator

from huddle.games.huddle.deck.effects import effect_line
from huddle.games.huddle.rules import entries as kinds
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import balance, card_label
from huddle.league.entries import Entry
from huddle.league.parse import open_week
from huddle.league.season import DueRolloff
from huddle.league.stage import PLAYOFF
from huddle.reports import sentences
from huddle.reports.sentences import named
from huddle.reports.view import Next
from huddle.words import count, listed, signed


def card_text(season: HuddleSeason, card: str) -> str:
    """Describe a card with its name and stars, so that ratings from the wrong deck get noticed."""
    if card not in season.cards:
        return card
    player = season.cards[card]
    stars = count(player.stars, "star")
    return f"{card} ({stars})" if player.name == card else f"{player.name} ({card}, {stars})"


def describe(entry: Entry, season: HuddleSeason) -> str:
    names = season.names
    match entry:
        case kinds.CardAsRead(card=card, stars=stars, name=name):
            own_name = "" if name in ("", card) else f"{name}, "
            return f"{card} reads {own_name}{count(stars, 'star')}"
        case kinds.Pick(manager=seat, card=card, price=price):
            return f"{names[seat]} drafts {card_text(season, card)} for {price}"
        case kinds.Start():
            return "The draft is over"
        case kinds.Carryover(manager=seat, tokens=tokens):
            return f"{names[seat]} carries {count(tokens, 'token')} over from the draft"
        case kinds.News():
            return _news(entry, season)
        case kinds.Signing(manager=seat, add=card, drop=drop):
            dropped = f" and drops {card_text(season, drop)}" if drop else ""
            if isinstance(entry, kinds.Waiver):
                return f"{names[seat]} wins {card_text(season, card)} on waivers for {entry.price}{dropped}"
            return f"{names[seat]} claims {card_text(season, card)}{dropped}"
        case kinds.Trade(offers=offers):
            return "; ".join(f"{names[offer.manager]} gives {_offered(season, offer)}" for offer in offers)
        case kinds.Tokens(manager=seat, amount=amount, note=note):
            verb = "gets" if amount >= 0 else "pays"
            return f"{names[seat]} {verb} {count(abs(amount), 'token')}" + (f" ({note})" if note else "")
        case kinds.Lineup(manager=seat, slots=slots):
            return f"{names[seat]} sets {listed(f'{s} to {card_text(season, c)}' for s, c in slots.items())}"
        case kinds.Stack(manager=seat, cards=cards):
            chosen = listed(card_text(season, card) for card in cards)
            return f"{names[seat]}'s stack dice go " + (f"to {chosen}" if cards else "where they count most")
    return sentences.describe(entry, season)


def _offered(season: HuddleSeason, offer: kinds.Offer) -> str:
    tokens = [count(offer.tokens, "token")] if offer.tokens else []
    return listed([*(card_text(season, card) for card in offer.cards), *tokens]) or "nothing"


def _news(entry: kinds.News, season: HuddleSeason) -> str:
    card = season.decks.news_in(entry.week).get(entry.card)
    effect = entry.effect or card
    title = f"{entry.card} {card.title}" if card else entry.card or "News"
    text = f"{season.names[entry.manager]} draws {title}" if entry.manager else title
    if effect:
        team = next((team.name for team in season.deck.teams if team.code == effect.team), "")
        text += f": {effect_line(effect, team).removesuffix('.') or 'the table applies it by hand'}"
    if hit := season.hits.get(entry.id):
        whose = f"{season.names[hit.target]}'s " if hit.target else ""
        if hit.cards:
            text += f". It falls on {whose}{listed(card_label(season.cards[card]) for card in hit.cards)}"
        elif hit.target and hit.target != entry.manager:
            text += f". It falls on {season.names[hit.target]}"
    return text


def assumption(season: HuddleSeason, seats: Iterable[int]) -> str:
    """A note for token balances that assume nothing was left from an unrecorded draft, or "" if none does."""
    assumed = [seat for seat in seats if season.assumed(seat)]
    if not assumed:
        return ""
    whose = "anyone" if len(assumed) == len(season.names) else named(season, assumed)
    return f"No picks or carry-over are recorded for {whose}, so tokens assume 0 left from the draft."


def consequences(before: HuddleSeason, after: HuddleSeason) -> list[str]:
    """Sentences on what changed between two seasons: cards, tokens, dice and free agents."""
    lines = [*_card_changes(before, after), *_token_changes(before, after), *_dice_changes(before, after)]
    agents = free_agency(after)
    return lines if agents == free_agency(before) else lines + agents


def free_agency(season: HuddleSeason) -> list[str]:
    """This week's free agents and who may claim first, until its dice are rolled."""
    week = open_week(season)
    if week is None or not season.free_agents(week) or any(match.points for match in season.matches_in(week)):
        return []
    agents = listed(card_text(season, card.id) for card in season.free_agents(week))
    groups = season.claim_order(week)
    order = (named(season, tied) + (" (coin flip)" if len(tied) > 1 else "") for tied in groups)
    return [f"Free agents: {agents}.", f"Claim order, worst record first: {'; '.join(order)}."]


def _card_changes(before: HuddleSeason, after: HuddleSeason) -> Iterator[str]:
    """Yield a sentence for each rostered card that a new deck changes or lacks."""
    if before.deck == after.deck:
        return
    in_deck = {card.id for card in after.deck.players}
    for seat, roster in after.rosters.items():
        for old, new in zip(before.rosters.get(seat, ()), roster, strict=False):
            was, now = card_text(before, old.id), card_text(after, new.id)
            if new.id not in in_deck:
                yield f"{after.names[seat]}'s {now} is not in the deck, and plays on unchanged."
            elif was != now:
                yield f"{after.names[seat]}'s {was} is now {now}."


def _token_changes(before: HuddleSeason, after: HuddleSeason) -> Iterator[str]:
    """The balances that changed, or all of them when the draft ends or reopens."""
    if (before.phase == "draft") != (after.phase == "draft"):
        shown = dict.fromkeys(after.active, "")
        turn = "The draft is open again. " if after.phase == "draft" else "The season is on. "
        lead = f"{turn if after.week == 1 else ''}Tokens"
    else:
        moved = {seat: after.balance(seat) - balance(before.tokens.get(seat, ())) for seat in after.names}
        shown, lead = {seat: f" ({signed(by)})" for seat, by in moved.items() if by}, "Tokens"
    if shown:
        balances = ", ".join(f"{after.names[seat]} {after.balance(seat)}{by}" for seat, by in shown.items())
        assumed = [seat for seat in shown if after.assumed(seat)]
        whose = "" if len(assumed) == len(shown) else f" for {named(after, assumed)}"
        yield f"{lead}: {balances}" + (f"; assuming no draft carry-over{whose}." if assumed else ".")


def _dice_changes(before: HuddleSeason, after: HuddleSeason) -> Iterator[str]:
    """Yield a sentence on whose starters' dice changed in the current week, if anyone's did."""
    week = open_week(after)
    if week is None or week != open_week(before) or after.phase == "draft":
        return
    moved = []
    for seat, name in after.names.items():
        old, new = before.lineup(week, seat), after.lineup(week, seat)
        if old and new and old.dice != new.dice:
            moved.append(f"{name} {new.dice} ({signed(new.dice - old.dice)})")
    if moved:
        yield f"Dice this week: {', '.join(moved)}."


def rolls_wanted(season: HuddleSeason, due: DueRolloff) -> Next:
    """Say who rolls next in a roll-off: their benches in its first round, and a single die after that."""
    stage, waiting = season.to_roll(due)
    benches = "their bench" if len(waiting) == 1 else "their benches"
    what = "a single die" if stage else benches
    if due.week == PLAYOFF and not stage:
        what += ", on printed stars,"
    verb = "rolls" if len(waiting) == 1 else "roll"
    text = f"{named(season, waiting)} {verb} {what} for {sentences.stakes(season, due)}."
    typed = dict.fromkeys(due.contest.waiting, "0")  # the command takes the empty benches too
    typed |= dict.fromkeys(waiting, "0,N" if stage > due.contest.rounds else "N")
    return Next(text, ("rolloff", *(f"{season.names[seat]}={rolls}" for seat, rolls in typed.items())))


def next_step(season: HuddleSeason) -> Next:
    if season.due:
        return rolls_wanted(season, season.due[0])
    if season.phase == "draft" and season.with_roster:
        return Next("more picks, or the end of the draft.", ("start",))
    wanted = sentences.scores_wanted(season)
    if season.phase == "draft":
        return wanted._replace(text=f"the draft (recording it is optional), then {wanted.text}")
    if new := [seat for seat in season.joined if season.drafting(seat) and seat not in season.with_roster]:
        return wanted._replace(text=f"any picks of {named(season, new)}, then {wanted.text}")
    return wanted
