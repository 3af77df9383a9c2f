"""Huddle at the prompt: what each question explains, and its short answers, which need no `=` or quotes."""

import re
from collections.abc import Callable, Mapping
from itertools import takewhile

from huddle.errors import HuddleError, Question, Remedy
from huddle.games.actions import EnterScores, GiveForfeit
from huddle.games.forms import Outcome
from huddle.games.huddle import night, rolls
from huddle.games.huddle.actions import ClaimCard, Draft, PlaceStackDice, ReadNews, WinWaiver
from huddle.games.huddle.deck.cards import SLOTS, slot_named
from huddle.games.huddle.forms import news_id
from huddle.games.huddle.reports import boards, dice, sentences, tables
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.parse import Cards, as_card_id
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.night import MEANT, POSTPONED, Asked, Briefing, Night, heading_of
from huddle.league import parse as league
from huddle.league.stage import PLAYOFF
from huddle.names import fold, matches
from huddle.reports.sentences import named, stakes, versus
from huddle.reports.table import Table, without
from huddle.words import count, listed

_Asked = Asked[HuddleSeason]

_SLOT_SCORE = 7 * DIE_FACES  # the most that a slot is likely to roll; few totals are as low
_BOTH_TABLES = 6  # the most managers for whom standings and dice fit one screen
_HELP = {
    "draft": "Each round, turn up a card from every pile and type t for the timer.\n"
    "Then type who won what, for how much: {name} {card} 3\n"
    "When the draft is over, type done. To keep only scores, do that now.",
    "pick": "{name} drafts from the free cards. Type each with its price: {card} 3\nEnter goes on.",
    "news": "Type each card by {news}. Enter skips a card, or at Team News all.\n"
    "To be asked for nothing but scores from here on, type totals.",
    "waiver": "Type t for the timer, then each win: {name} {card} 3. Enter goes on.",
    "claim": "Type who claims which card; or coin, or pass. Enter goes on.",
    "lineup": "To move a stack die, type the card that gets it. Enter goes on.\n"
    "Also: lineup NAME FLEX=CARD, or trade NAME=CARD,TOKENS NAME=CARD",
    "total": "Type a total, seven slot scores, all the totals in order, or NAME and a total.\n"
    "To go position by position, type slots.",
    "roll": "Type what each position rolls. To give whole scores instead, type totals.",
}


def _briefing(asked: _Asked) -> Briefing:
    season, step, form, week = asked.season, asked.step, asked.form, asked.form.week
    kind = "draft" if step.name == night.DRAFT else form.kind
    name = season.names[form.seat or 1]
    card = next(iter(season.unheld()), "CARD") if season.deck.players else "MIA-QB:4"
    news = "its number" if season.deck.news else "its effect, as in MIA -1, K +1 or opponent highest injury"
    text = _HELP.get(kind, "").format(name=name, card=card, news=news)
    heading, shown, timer = f"{step.name} for {season.name_of(week)}", [], ""
    match kind:
        case "draft":
            heading, shown = "The draft", [boards.rosters(season, season.active, drafting=True)]
            timer = f"Draft round {night.timer_of(asked.notes, week)[0] + 1}"
        case "pick":
            heading, shown = f"{name}'s draft", [boards.rosters(season, form.owners, drafting=True)]
        case "news":
            heading, shown = heading_of(season, week), _standings(season)
        case "waiver":
            seats, timer = season.taking_part(week), "Waivers"
            purses = ", ".join(f"{season.names[seat]} {season.balance(seat)}" for seat in seats)
            text = f"Tokens: {purses}. {sentences.assumption(season, seats)}".strip() + f"\n{text}"
        case "claim":
            text = "\n".join([*sentences.free_agency(season), text])
        case "lineup":
            shown = [boards.stacks(season, week, _waiting(asked))]
        case "rolloff":
            due = next(due for due in season.due if due.week == week and form.seat in due.contest.waiting)
            prize = league.goal(season) if week == PLAYOFF else stakes(season, due)
            heading = f"Tie in {prize}" if prize == season.name_of(week) else f"Tie for {prize}"
            text = sentences.rolls_wanted(season, due).text
            shown = _standings(season) if week == PLAYOFF else []
        case _:  # the dice
            late = step.name == POSTPONED
            games = [m for m in step.matches if m.week == week and m.postponed == late and not m.cancelled]
            shown = [dice.overview(season, week, games)] if season.with_roster else []
            if not step.path:  # no News has introduced the week
                heading = heading_of(season, week, form.seat)
            if late:
                text += " Enter passes over it."
            elif not step.path and (not shown or len(season.active) <= _BOTH_TABLES):
                shown = _standings(season) + shown
    held = {card.id: card.name for roster in season.rosters.values() for card in roster}
    return Briefing(heading, text, shown, timer, held)


def _standings(season: HuddleSeason) -> list[Table]:
    """The standings to show at the start of a week; none before the first result."""
    if not any(match.decided for match in season.matches):
        return []
    table = without(tables.standings(season), "Tiebreak")._replace(title="")
    assumed = tuple(filter(None, [sentences.assumption(season, season.names)]))
    return [table if season.phase == "season" else table._replace(notes=assumed)]  # the heading says the rest


def _waiting(asked: _Asked) -> list[int]:
    """The seats that are still to be asked this kind of question, in order. 0 stands for the Team News."""
    alike = (form for form in asked.forms if (form.kind, form.week) == (asked.form.kind, asked.form.week))
    return [form.seat or 0 for form in alike]


def _is_score(season: HuddleSeason, word: str) -> bool:
    """Whether a word is like `88` or `Ben=88`."""
    name, _, points = word.rpartition("=")
    return points.replace(",", "").isdigit() and (not name or league.could_name(season, name))


class _Words:
    """An answer about cards, whose parts are taken off the front one by one. A comma is a word too."""

    def __init__(self, season: HuddleSeason, text: str) -> None:
        self.season, words = season, re.findall(r",|[^\s,=]+", text)
        if len(text.split()) > 1 and all(_is_score(season, word) for word in text.split()):
            raise HuddleError("Scores come later. Enter goes on, and totals goes straight to them.")
        self.left = [word for word in words if word.lower().lstrip("-") not in ("for", "drop")]
        self.names = {seat: (re.sub("[=,]", " ", name),) for seat, name in season.names.items()}

    def peek(self) -> list[str]:
        """Skip any commas at the front, and look at the words up to the next one."""
        while self.left[:1] == [","]:
            del self.left[0]
        return list(takewhile(lambda word: word != ",", self.left))

    def take(self, words: int) -> str:
        taken, self.left = self.left[:words], self.left[words:]
        return " ".join(taken)

    def longest(self, fits: Callable[[str], object]) -> str:
        """Take the longest run of words that fits, or else one word."""
        fitting = (n for n in range(len(self.peek()), 1, -1) if fits(" ".join(self.left[:n])))
        return self.take(next(fitting, 1))

    def _begins_a_name(self, word: str) -> bool:
        return any(f" {fold(word)}" in f" {fold(name)}" for (name,) in self.names.values())

    def at_manager(self) -> bool:
        """Whether a manager's name comes next. A word right before a price is a card, but for `Player 2`."""
        word, *rest = self.peek()
        has_price = bool(rest) and rest[0].isdigit() and not matches(f"{word} {rest[0]}", self.names)
        return self._begins_a_name(word) and not has_price

    def manager(self) -> int:
        name = self.longest(lambda text: matches(text, self.names))
        found = matches(name, self.names)
        found = [seat for seat in found if seat in self.season.active] or found
        return found[0] if len(found) == 1 else league.seat_of(self.season.names, name)

    def card(self) -> str:
        cards = {card.id: (card.name, card.id.replace("-", " ")) for card in self.season.cards.values()}
        return _spelled_out(self.season, self.longest(lambda text: matches(text, cards)))

    def bid(self) -> tuple[str, str]:
        """A card and its price."""
        words = self.peek()
        price_at = next((at for at in range(1, len(words)) if words[at].isdigit()), len(words))
        card = self.take(price_at)
        if not (self.peek() and self.left[0].isdigit()):
            raise HuddleError("Give the manager, the card and its price, in that order.")
        return _spelled_out(self.season, card), self.take(1)

    def dropped(self) -> str:
        """Take the card that is dropped, if any: all that stands before a comma or the next bid."""
        is_last_bid = not any(word.isdigit() for word in self.left)
        words = self.peek() if is_last_bid else list(takewhile(lambda word: word != ",", self.left))
        price_at = next((at for at, word in enumerate(words) if word.isdigit()), None)
        if price_at is None:
            length = len(words)
        elif bidders := [at for at in range(price_at - 1) if self._begins_a_name(words[at])]:
            # In `MIA K Ben SEA-QB 1` the K is a position, even if Kim plays.
            length = next((at for at in bidders if not slot_named(words[at])), bidders[0])
        else:  # the same manager bids again
            length = 1 if price_at > 1 and as_card_id(words[0]) else 0
        return _spelled_out(self.season, self.take(length))


def _spelled_out(season: HuddleSeason, text: str) -> str:
    """Turn a short form such as `miaq` (a team and the start of a position) into an id. Other text stays."""
    cards = season.cards.values()
    short, colon, stars = fold(text).partition(":")
    bare = {re.sub(r"\W", "", fold(card.id)): card for card in cards if len(short) > len(card.team)}
    found = [bare[short]] if short in bare else [card for key, card in bare.items() if key.startswith(short)]
    if len(found) != 1 or any(short in fold(card.name).split() for card in cards):
        return text
    by_name = [card for card in cards if f" {short}" in f" {fold(card.name)}"]
    if len(by_name) == 1 and by_name != found and short not in bare:
        raise HuddleError(f"'{text}' could be {found[0].id} or {by_name[0].name}; type more of it.")
    return f"{found[0].id}{colon}{stars}"


def _bids(asked: _Asked, text: str) -> list[Outcome]:
    """`Ana MIA-QB 6 CHI-RB 2, Ben SEA-K 1`. On waivers a card to drop may follow each price.

    A bid without a manager is the last one's, or the newcomer's whose prompt it is.
    """
    words, seat, made = _Words(asked.season, text), asked.form.seat, list[Outcome]()
    while words.peek():
        if not seat or words.at_manager():
            seat = words.manager()
        if asked.form.kind == "pick":
            made.append(Draft(seat, [words.bid()]))
        else:
            made.append(WinWaiver(seat, *words.bid(), words.dropped(), week=asked.form.week))
    return made


def _claim(asked: _Asked, text: str) -> list[Outcome]:
    """`Ben MIA-K`, and after it the card dropped. The only free agent need not be named."""
    words, agents = _Words(asked.season, text), asked.season.free_agents(asked.form.week)
    seat = words.manager()
    if not words.peek() and len(agents) > 1:
        raise HuddleError(f"Say which free agent, as in: {asked.season.names[seat]} {agents[0].id}")
    return [ClaimCard(seat, words.card() or agents[0].id, words.dropped(), week=asked.form.week)]


def _stacks(asked: _Asked, text: str) -> list[Outcome]:
    """The cards that get stack dice: `MIA-WR Ben CHI-RB`. After `Ana auto`, the ledger places Ana's."""
    season, words, seat, chosen = asked.season, _Words(asked.season, text), 0, dict[int, list[str]]()
    holders = {card.id: holder for holder, cards in season.rosters.items() for card in cards}
    while words.peek():
        if words.at_manager() and not (seat and slot_named(words.left[0])):
            seat = words.manager()
        if not (typed := words.card()):
            raise HuddleError(f"Say which of {season.names[seat]}'s cards gets the die, or auto.")
        if seat and typed.lower() == "auto":
            chosen[seat] = []
            continue
        card = Cards(season).find(typed, season.rosters.get(seat) or [season.cards[each] for each in holders])
        if card not in holders:
            raise HuddleError(f"Nobody holds {card}.")
        chosen.setdefault(holders[card], []).append(card)
    return [PlaceStackDice(seat, cards, week=asked.form.week) for seat, cards in chosen.items()]


def _news(asked: _Asked, text: str) -> list[Outcome]:
    """One card for the first reader, several for the readers in turn, or `Ben=P40`."""
    season, waiting, drawn = asked.season, _waiting(asked), []
    teams = {card.id.casefold(): card.team for card in season.deck.news}
    words: list[str] = []
    for word in text.replace(", ", " ").split():  # `Mary Ann=P40` stays one word
        joins = words and "=" in word and league.could_name(season, f"{words[-1]} {word}".rpartition("=")[0])
        words.append(f"{words.pop()} {word}" if joins else word)
    are_cards = all(re.search(r"=|\w:\S|^[TPtp]?\d+$", word) or word.casefold() in teams for word in words)
    for name, _, card in (word.rpartition("=") for word in (words if are_cards else [text])):
        if name:
            holder = league.seat_of(season.names, name)
        elif teams.get(card.casefold()):
            holder = 0
        elif waiting:
            holder = waiting[0]
        else:
            raise HuddleError("That is more News than is left to read this week.")
        waiting = [seat for seat in waiting if seat != holder]
        drawn.append((holder or None, news_id(season, card, holder)))
    return [ReadNews(drawn, week=asked.form.week)]


def _by_name(season: HuddleSeason, text: str) -> dict[int, str]:
    """`Ben=88 Cho=71` or `Ben 88, Cho 71`; nothing where the answer names nobody."""
    if "=" not in text and re.fullmatch(r"(?:[^\d\s,][^\d,]* \d+(?:,\d+)*,?\s*)+", text):
        text = re.sub(r"\s+(\d+(?:,\d+)*),?", r"=\1", text)
    return league.by_seat(season, text.split(), "Ana=96") if "=" in text else {}


def _scores(asked: _Asked, text: str) -> list[Outcome]:
    """The first manager's total, slots or next slot, everyone's totals in the order shown, or `Ben 88`."""
    season, week, seats = asked.season, asked.form.week, _waiting(asked)
    sheet = rolls.Sheet(season, asked.notes, week, seats[0])
    if text.lower() in ("f", "forfeit"):
        return [GiveForfeit([sheet.seat], week=week)]
    if by_name := _by_name(season, text):
        late = sheet.match if sheet.match and sheet.match.postponed else None
        if late and not set(by_name) <= set(late.sides):
            raise HuddleError(
                f"This is {versus(season, late.sides)}, of {season.name_of(week)}. Enter passes over it."
            )
        return [EnterScores(by_name, week=week if late else None)]  # the gate asks if the week is in doubt
    values = league.numbers(text, "A score")
    one_each = asked.form.kind == "total" and len(values) == len(seats) and not re.search(r",\d", text)
    if one_each or len(values) == 1:
        return _rolls_or_totals(asked, sheet, dict(zip(seats, values, strict=False)))
    if len(values) != len(SLOTS):
        other = "type totals" if asked.form.kind == "roll" else f"the {count(len(seats), 'total')} still due"
        raise HuddleError(f"That is {len(values)} numbers; type one, seven slots, or {other}.")
    return [EnterScores({sheet.seat: text}, week=week)]


def _rolls_or_totals(asked: _Asked, sheet: rolls.Sheet, by_seat: Mapping[int, int]) -> list[Outcome]:
    """Take numbers as the roll or totals that were asked for. Ask if they look more like the other kind."""
    values, next_dice = list(by_seat.values()), sheet.dice(sheet.next)
    highest_roll = _SLOT_SCORE if next_dice is None else next_dice * DIE_FACES
    totals: list[Outcome] = [EnterScores({seat: str(n) for seat, n in by_seat.items()}, week=sheet.week)]
    lowest_total = _SLOT_SCORE + 1 if len(values) > 1 else sheet.dice(rolls.TOTAL) or 0
    if asked.form.kind == "total" and (len(values) > len(sheet.left) or max(values) >= lowest_total):
        return totals
    if asked.form.kind == "roll" and values[0] <= highest_roll:
        return sheet.adding(*values)
    slots = listed(f"{slot} {value}" for slot, value in zip(sheet.left, values, strict=False))
    whose = f"The {'totals' if len(values) > 1 else 'total'} of {named(asked.season, by_seat)}"
    readings = {f"{sheet.name}'s {slots}": sheet.adding(*values), whose: totals}
    if asked.meant not in readings:
        doubt = "That is high for a roll." if asked.form.kind == "roll" else "That is low for a total."
        raise Question(f"{doubt} Which is meant?", *(Remedy(label, ((MEANT, label),)) for label in readings))
    return readings[asked.meant]


def _rolloff(asked: _Asked, text: str) -> list[Outcome]:
    """The first manager's roll, everyone's in turn, or `Ben 9`."""
    seats, by_seat = _waiting(asked), _by_name(asked.season, text)
    values = () if by_seat else league.numbers(text, "A roll")
    if len(values) > len(seats):
        raise HuddleError(f"Only {count(len(seats), 'roll')} can go in this round.")
    by_seat |= zip(seats, map(str, values), strict=False)
    return [rolls.tie_rolls(asked.season, asked.form.week, by_seat)]


_READERS = {"pick": _bids, "waiver": _bids, "news": _news, "claim": _claim, "lineup": _stacks}
_READERS |= {"roll": _scores, "total": _scores, "rolloff": _rolloff}
NIGHT = Night(night.current_step, _briefing, _READERS)
