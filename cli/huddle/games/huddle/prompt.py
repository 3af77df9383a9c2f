"""Huddle at the prompt: what each question explains, and its short answers, which need no `=` or quotes."""

import re
from collections.abc import Mapping, Sequence

from huddle.errors import HuddleError
from huddle.games.actions import Action, EnterScores, GiveForfeit
from huddle.games.huddle import night, rolls
from huddle.games.huddle.actions import ClaimCard, Draft, PlaceStackDice, ReadNews, WinWaiver
from huddle.games.huddle.deck.cards import SLOTS, slot_named
from huddle.games.huddle.forms import news_id
from huddle.games.huddle.reports import boards, dice, sentences, tables
from huddle.games.huddle.rules.houserules import DIE_FACES
from huddle.games.huddle.rules.parse import Cards, as_card_id
from huddle.games.huddle.rules.season import HuddleSeason
from huddle.games.huddle.rules.tabletop import card_label
from huddle.games.night import POSTPONED, Asked, Briefing, Night, all_numbers, heading_of
from huddle.league import parse as league
from huddle.league.stage import PLAYOFF
from huddle.names import fold, matches
from huddle.reports.sentences import named, versus
from huddle.reports.table import Table, without
from huddle.words import count, listed

_Asked = Asked[HuddleSeason]

_SLOT_SCORE = 7 * DIE_FACES  # the most that a slot is likely to roll; few totals are as low
_BOTH_TABLES = 6  # the most managers for whom standings and dice fit one screen


def briefing(asked: _Asked) -> Briefing:
    held = {card.id: card.name for roster in asked.season.rosters.values() for card in roster}
    return _briefing(asked)._replace(held=held)


def _briefing(asked: _Asked) -> Briefing:
    season, form, week = asked.season, asked.forms[0], asked.forms[0].week
    if form.kind == "pick":
        return _draft_briefing(season, None if asked.step.name == night.DRAFT else form.seat)
    if form.kind == "news":
        how = (
            "its number" if season.deck.news else "its effect, as in MIA -1, K +1 or opponent highest injury"
        )
        text = f"Type each card by {how}. Enter skips a card, or at Team News all.\n"
        text += "To be asked for nothing but scores from here on, type totals."
        return Briefing(heading_of(season, week), text, _standings(season))
    if form.kind == "waiver":
        seats = season.taking_part(week)
        purses = ", ".join(f"{season.names[seat]} {season.balance(seat)}" for seat in seats)
        text = f"Tokens: {purses}. {sentences.assumption(season, seats)}".strip()
        text += f"\nType t for the timer, then each win: {_example(season)}. Enter goes on."
        return Briefing(f"Waivers for {week.name}", text, timer="Waivers")
    if form.kind == "claim":
        text = "Type who claims which card; or coin, or pass. Enter goes on."
        return Briefing(f"Free agency for {week.name}", "\n".join([*sentences.free_agency(season), text]))
    if form.kind == "lineup":
        text = "To move a stack die, type the card that gets it. Enter goes on.\n"
        text += "Also: lineup NAME FLEX=CARD, or trade NAME=CARD,TOKENS NAME=CARD"
        seats = [each.seat for each in asked.forms if each.seat]
        return Briefing(f"Lineups for {week.name}", text, [boards.stacks(season, week, seats)])
    if form.kind == "rolloff":
        due = next(due for due in season.due if due.week == week and form.seat in due.contest.waiting)
        match = season.match_of(week, form.owners[0])
        where = f"for {match.for_place}" if match and match.for_place else f"in {week.name}"
        heading = f"Tie for {league.goal(season)}" if week == PLAYOFF else f"Tie {where}"
        shown = _standings(season) if week == PLAYOFF else []
        return Briefing(heading, sentences.rolls_wanted(season, due).text, shown)
    return _dice_briefing(asked)


def _draft_briefing(season: HuddleSeason, newcomer: int | None) -> Briefing:
    board = boards.rosters(season, [newcomer] if newcomer else season.active, drafting=True)
    if newcomer:
        name, example = season.names[newcomer], _example(season).removeprefix(season.names[1])
        text = f"{name} drafts from the cards that nobody holds. Type each with its price:{example}\n"
        return Briefing(f"{name}'s draft", f"{text}Enter goes on.", [board])
    text = (
        "Each round, turn up a card from every pile and type t for the timer.\n"
        f"Then type who won what, for how much: {_example(season)}\n"
        "When the draft is over, type done. To keep only scores, do that now."
    )
    return Briefing("The draft", text, [board], timer="Draft round {}")


def _dice_briefing(asked: _Asked) -> Briefing:
    season, form, week = asked.season, asked.forms[0], asked.forms[0].week
    text = "Type a total, seven slot scores, all the totals in order, or NAME and a total.\n"
    text += "To go position by position, type slots."
    if form.kind == "roll":
        text = "Type what each position rolls. To give whole scores instead, type totals."
    late = asked.step.name == POSTPONED
    games = [m for m in asked.step.matches if m.week == week and m.postponed == late and not m.cancelled]
    shown = [dice.overview(season, week, games)] if season.with_roster else []
    if late:
        return Briefing(heading_of(season, week, form.seat), f"{text} Enter passes over it.", shown)
    if asked.step.path:
        return Briefing(f"Dice for {week.name}", text, shown)
    crowded = shown and len(season.active) > _BOTH_TABLES
    return Briefing(heading_of(season, week), text, shown if crowded else [*_standings(season), *shown])


def _standings(season: HuddleSeason) -> list[Table]:
    """For the top of a week, once there are any."""
    if not any(match.decided for match in season.matches):
        return []
    table = without(tables.standings(season), "Tiebreak")._replace(title="")
    assumed = tuple(filter(None, [sentences.assumption(season, season.names)]))
    return [table if season.phase == "season" else table._replace(notes=assumed)]  # the heading says the rest


def read(asked: _Asked, text: str) -> Sequence[Action] | None:
    """What a short answer means. For a bid without a price it is None, and the prompt asks for the rest."""
    season, form = asked.season, asked.forms[0]
    if form.kind in ("waiver", "claim", "lineup") and len(all_numbers(text)) > 1:  # scores, typed ahead
        due = [match for match in season.matches_in(form.week) if match.is_due]
        totals = [each for each in rolls.score_forms(season, asked.notes, due) if each.kind == rolls.TOTAL]
        return _scores(asked._replace(forms=totals), text)
    if form.kind in ("pick", "waiver") and not re.search(r"[\s=,]\d", text):
        return None
    return _READERS[form.kind](asked._replace(forms=[f for f in asked.forms if f.kind == form.kind]), text)


class _AfterComma(str):
    """A word before which a new bid may well begin."""

    __slots__ = ()


def _words(text: str) -> list[str]:
    return [
        _AfterComma(word) if "," in gap else word
        for gap, word in re.findall(r"([\s,=]*)([^\s,=]+)", text)
        if word.lower().lstrip("-") not in ("for", "drop")
    ]


def _names(season: HuddleSeason) -> dict[int, tuple[str]]:
    return {seat: (name.replace("=", " ").replace(",", " "),) for seat, name in season.names.items()}


def _manager(season: HuddleSeason, words: list[str]) -> int:
    """Take a manager's name, which may be several words, off the front."""
    names = _names(season)
    length = next((n for n in range(len(words), 1, -1) if matches(" ".join(words[:n]), names)), 1)
    name, words[:] = " ".join(words[:length]), words[length:]
    found = matches(name, names)
    found = [seat for seat in found if seat in season.active] or found
    return found[0] if len(found) == 1 else league.seat_of(season.names, name)


def _is_card(word: str) -> bool:
    return bool(as_card_id(word.partition(":")[0]))


def _begins_name(season: HuddleSeason, word: str) -> bool:
    return any(f" {fold(word)}" in f" {fold(name)}" for (name,) in _names(season).values())


def _card(season: HuddleSeason, words: Sequence[str]) -> str:
    """A card as typed. `miaq`, a team and the start of a position, is spelled out."""
    text, cards = " ".join(words), season.cards.values()
    short, colon, stars = fold(text).partition(":")
    bare = {re.sub(r"\W", "", fold(card.id)): card for card in cards if len(short) > len(card.team)}
    found = [bare[short]] if short in bare else [card for key, card in bare.items() if key.startswith(short)]
    if len(found) != 1 or any(short in fold(card.name).split() for card in cards):
        return text
    named = [card for card in cards if f" {short}" in f" {fold(card.name)}"]
    if len(named) == 1 and named != found and short not in bare:
        raise HuddleError(f"'{text}' could be {found[0].id} or {card_label(named[0])}; type more of it.")
    return f"{found[0].id}{colon}{stars}"


def _price_at(words: Sequence[str]) -> int | None:
    return next((at for at, word in enumerate(words) if at and word.isdigit()), None)


def _bid(season: HuddleSeason, words: list[str]) -> tuple[str, str]:
    """Take a card and its price off the front."""
    if (at := _price_at(words)) is None:
        raise HuddleError(f"Give the manager, the card and its price, as in: {_example(season)}")
    card, price, words[:] = _card(season, words[:at]), str(words[at]), words[at + 1 :]
    return card, price


def _example(season: HuddleSeason) -> str:
    card = next(iter(season.unheld()), "CARD") if season.deck.players else "MIA-QB:4"
    return f"{season.names[1]} {card} 3"


def _bidder(season: HuddleSeason, words: list[str], last: int | None) -> int:
    """Take the next bid's manager off the front. Without one, it is the last bid's."""
    price = _price_at(words)
    if last and (_is_card(words[0]) or (price == 1 and not _begins_name(season, words[0]))):
        return last
    if last and not league.could_name(season, words[0]) and _is_known(season, words[:price]):
        return last
    return _manager(season, words)


def _is_known(season: HuddleSeason, words: Sequence[str]) -> bool:
    try:
        return bool(Cards(season).find(_card(season, words)))
    except HuddleError:
        return False


def _picks(asked: _Asked, text: str) -> Sequence[Action]:
    """`Ana MIA-QB 6 CHI-RB 2, Ben SEA-K 1`. A newcomer's own prompt needs no name."""
    season, words, seat, made = asked.season, _words(text), asked.forms[0].seat, []
    while words:
        seat = _bidder(season, words, seat)
        made.append(Draft(seat, [_bid(season, words)]))
    return made


def _drop(season: HuddleSeason, words: list[str]) -> str:
    """Take the card dropped, if any, off the front: all that stands before the next bid."""
    if (price := _price_at(words)) is None:
        end = len(words)
    else:
        places = range(price)
        named = [at for at in places[:-1] if _begins_name(season, words[at])]
        starts = (
            [at for at in named if isinstance(words[at], _AfterComma)]
            or [at for at in named if not slot_named(words[at])]
            or [at for at in places if isinstance(words[at], _AfterComma)]
            or named
            or [at for at in places[1:] if _is_card(words[at])]
        )
        end = starts[0] if starts else 0
    dropped, words[:] = words[:end], words[end:]
    return _card(season, dropped)


def _waivers(asked: _Asked, text: str) -> Sequence[Action]:
    """As picks, each with the card dropped after it: `Ana SEA-K 2 MIA-K, Ben NO-QB 1`."""
    season, words, seat, made = asked.season, _words(text), None, []
    while words:
        seat = _bidder(season, words, seat)
        made.append(WinWaiver(seat, *_bid(season, words), _drop(season, words), week=asked.step.week))
    return made


def _claim(asked: _Asked, text: str) -> Sequence[Action]:
    """`Ben MIA-K`, and after it the card dropped. The only free agent need not be named."""
    season, week = asked.season, asked.step.week
    words, agents = _words(text), season.free_agents(week)
    seat = _manager(season, words)
    if not words and len(agents) > 1:
        raise HuddleError(f"Say which free agent, as in: {season.names[seat]} {agents[0].id}")
    whole = (
        n for n in range(len(words), 1, -1) if matches(" ".join(words[:n]), {c: (c.name,) for c in agents})
    )
    length = next(whole, 1)
    card = _card(season, words[:length]) if words else agents[0].id
    return [ClaimCard(seat, card, _card(season, words[length:]), week=week)]


def _stack(asked: _Asked, text: str) -> Sequence[Action]:
    """`MIA-WR CHI-RB`, with or without their holders' names; `Ana auto` hands Ana's back to the ledger."""
    season, week = asked.season, asked.step.week
    holders = {card.id: seat for seat, cards in season.rosters.items() for card in cards}
    words, seat, chosen = _words(text), None, dict[int, list[str]]()
    while words:
        if not (seat and slot_named(words[0])) and _begins_name(season, words[0]):
            seat = _manager(season, words)
            if not words:
                raise HuddleError(f"Say which of {season.names[seat]}'s cards gets the die, or auto.")
        whole = (n for n in range(len(words), 1, -1) if _is_known(season, words[:n]))
        length = next(whole, 1)
        typed, words = _card(season, words[:length]), words[length:]
        if seat and typed.lower() == "auto":
            chosen[seat] = []
            continue
        among = season.rosters[seat] if seat else [season.cards[card] for card in holders]
        if (card := Cards(season).find(typed, among)) not in holders:
            raise HuddleError(f"Nobody holds {card}.")
        chosen.setdefault(holders[card], []).append(card)
    return [PlaceStackDice(seat, cards, week=week) for seat, cards in chosen.items()]


def _news(asked: _Asked, text: str) -> Sequence[Action]:
    """One card for the first reader, several for the readers in turn, or `Ben=P40`."""
    season = asked.season
    known = {card.id.casefold(): card for card in season.deck.news}
    words: list[str] = []
    for word in text.replace(", ", " ").split():
        joins = words and "=" in word and league.could_name(season, f"{words[-1]} {word}".rpartition("=")[0])
        words.append(f"{words.pop()} {word}" if joins else word)
    if not all(re.search(r"=|\w:\S|^[TPtp]?\d+$", word) or word.casefold() in known for word in words):
        words = [text]
    waiting, drawn = [form.seat for form in asked.forms], []
    for word in words:
        name, _, card = word.rpartition("=")
        if name:
            holder: int | None = league.seat_of(season.names, name)
        elif card.casefold() in known and known[card.casefold()].team:
            holder = None
        elif waiting:
            holder = waiting[0]
        else:
            raise HuddleError("That is more News than is left to read this week.")
        waiting = [seat for seat in waiting if seat != holder]
        drawn.append((holder, news_id(season, card, holder)))
    return [ReadNews(drawn, week=asked.step.week)]


def _by_name(season: HuddleSeason, text: str) -> dict[int, str]:
    """`Ben=88 Cho=71` or `Ben 88, Cho 71`; nothing where the answer names nobody."""
    if "=" not in text and re.fullmatch(r"(?:[^\d\s,][^\d,]* \d+(?:,\d+)*,?\s*)+", text):
        text = re.sub(r"\s+(\d+(?:,\d+)*),?", r"=\1", text)
    return league.by_seat(season, text.split(), "Ana=96") if "=" in text else {}


def _scores(asked: _Asked, text: str) -> Sequence[Action]:
    """The first manager's total, slots or next slot, everyone's totals in the order shown, or `Ben 88`."""
    form, values = asked.forms[0], all_numbers(text)
    side = rolls.Rolling.of(asked.season, asked.notes, form.week, form.owners[0])
    seats = [each.owners[0] for each in asked.forms if each.week == form.week]
    if text.lower() in ("f", "forfeit"):
        return [GiveForfeit([side.seat], week=form.week)]
    if by_name := _by_name(asked.season, text):
        return _named_scores(asked, side, by_name)
    if form.kind == "roll" and len(values) != len(SLOTS):
        return _slot(asked, side, values or [text])
    everyones = form.kind == rolls.TOTAL and len(values) == len(seats) and "," not in text.replace(", ", " ")
    if everyones or len(values) == 1:
        return _totals(asked, side, dict(zip(seats, values, strict=False)))
    if len(values) in (0, len(SLOTS)):
        return [EnterScores({side.seat: ",".join(values) or text}, week=form.week)]
    given, due = count(len(values), "number"), count(len(seats), "total")
    raise HuddleError(f"That is {given}; type one total, seven slots, or the {due} still due.")


def _named_scores(asked: _Asked, side: rolls.Rolling, by_seat: Mapping[int, str]) -> Sequence[Action]:
    """They go to the week that is asked for, unless they look like another week's postponed game."""
    season, week, seats = asked.season, side.week, set(by_seat)
    here, match = [EnterScores(by_seat, week=week)], season.match_of(week, side.seat)
    if match and match.postponed and not seats <= set(match.sides):
        raise HuddleError(f"This is {versus(season, match.sides)}, of {week.name}. Enter passes over it.")
    late = next((game for game in season.matches if game.postponed and set(game.sides) == seats), None)
    if not late or any(set(game.sides) == seats for game in season.matches_in(week)):
        return here
    readings = {
        f"The game postponed from {late.week.name}": [EnterScores(by_seat, week=late.week)],
        f"Their scores for {week.name}": here,
    }
    return asked.either(f"{versus(season, late.sides)} was postponed.", readings)


def _totals(asked: _Asked, side: rolls.Rolling, by_seat: Mapping[int, str]) -> Sequence[Action]:
    """Totals that are as low as slot scores may be one manager's slots."""
    totals, values = [EnterScores(by_seat, week=side.week)], list(by_seat.values())
    lineup, several = asked.season.lineup(side.week, side.seat), len(values) > 1
    below_any_total = lineup.dice - 1 if lineup else -1
    low = _SLOT_SCORE if several else below_any_total
    if len(values) > len(side.left) or any(len(value) > 2 or int(value) > low for value in values):
        return totals
    slots = listed(f"{slot} {value}" for slot, value in zip(side.left, values, strict=False))
    whose = f"The totals of {named(asked.season, by_seat)}" if several else f"{side.name}'s total"
    readings: dict[str, Sequence[Action]] = {
        f"{side.name}'s {slots}": side.adding(*map(int, values)),
        whose: totals,
    }
    return asked.either(f"That is low for {'totals' if several else 'a total'}.", readings)


def _slot(asked: _Asked, side: rolls.Rolling, values: Sequence[str]) -> Sequence[Action]:
    if len(values) > 1:
        raise HuddleError(f"Type one number, for {side.name}'s {side.slot}, or all seven slots.")
    points, rolled = league.number(values[0], "A roll"), side.left[side.slot]
    if points <= (_SLOT_SCORE if rolled is None else rolled * DIE_FACES):
        return side.adding(points)
    readings: dict[str, Sequence[Action]] = {
        f"{side.name}'s total": [EnterScores({side.seat: values[0]}, week=side.week)],
        f"{side.name}'s {side.slot} all the same": side.adding(points),
    }
    return asked.either(f"That is high for {side.slot}.", readings)


def _rolloff(asked: _Asked, text: str) -> Sequence[Action]:
    """The first manager's roll, or everyone's in turn."""
    if not (by_seat := _by_name(asked.season, text)):
        values = all_numbers(text) or [text]
        if len(values) > len(asked.forms):
            raise HuddleError(f"Only {count(len(asked.forms), 'roll')} can go in this round.")
        by_seat = {form.owners[0]: value for form, value in zip(asked.forms, values, strict=False)}
    return [rolls.tie_rolls(asked.season, asked.forms[0].week, by_seat)]


_READERS = {
    "pick": _picks,
    "news": _news,
    "waiver": _waivers,
    "claim": _claim,
    "lineup": _stack,
    "roll": _scores,
    "total": _scores,
    "rolloff": _rolloff,
}

NIGHT = Night(night.current_step, briefing, read)
