"""What a News card can do: the fields of an effect, which of them go together, and their words.

A new effect needs a field on `cards.Effect`, a place in `WHAT`, its key in `keys.py`, its words below and in
`words.py`, and its rule in `rules/news.py`.
"""

from typing import Any, Literal

from huddle.games.huddle.deck.cards import Effect
from huddle.games.huddle.deck.words import NO_WORDS, Words, say
from huddle.words import listed

WHERE = ("team", "slot", "pick")
ON_PLAYERS = ("dice", "out", "injury")  # they fall on player cards, so they need one of WHERE
WHAT = (*ON_PLAYERS, "tokens", "no_stacks")
FIELDS = ("who", *WHERE, *WHAT)

WHO = ("self", "opponent")
PICKS = ("highest", "lowest", "choice")

# Words that set a field by themselves in typed News, such as `opponent:highest:injury`.
KEYWORDS: dict[str, dict[str, Any]] = {
    **{word: {"who": word} for word in WHO},
    **{word: {"pick": word} for word in PICKS},
    **{flag: {flag: True} for flag in ("out", "injury", "no_stacks")},
}


def does_something(effect: Effect) -> bool:
    """Whether the ledger can apply the effect. If not, the table applies the card's text by hand."""
    return any(getattr(effect, key) for key in WHAT)


def nonsense(effect: Effect, printed: bool = False) -> str:
    """Say why the effect is invalid, as the rest of a sentence about its card. Return "" if it is valid.

    A card that is to be `printed` may do only one thing to players, so that its effect line is complete.
    """
    where = [f"`{key}`" for key in WHERE if getattr(effect, key)]
    on_players = [f"`{key}`" for key in ON_PLAYERS if getattr(effect, key)]
    if len(where) > 1:
        return f"has {listed(where)}; keep the one that says where it strikes"
    if on_players and not where:
        remedy = "add `team`, `slot` or `pick` for where it strikes"
        return f"has {on_players[0]} but does not say for whom; {remedy}"
    if effect.team and effect.who == "opponent":
        return "is Team News, which strikes everybody's cards of that team; delete `who`"
    if effect.team and effect.tokens:
        return "is Team News, which nobody holds, so nobody would get its tokens; delete `team` or `tokens`"
    if where and not effect.team and not on_players and does_something(effect):
        wanted = listed((f"`{key}`" for key in ON_PLAYERS), "or")
        return f"has {where[0]} but does nothing to that player; delete it, or add {wanted}"
    if printed and len(on_players) > 1:
        return f"has {listed(on_players)}; keep the one that it should do"
    return ""


def effect_line(effect: Effect, team_name: str = "", words: Words = NO_WORDS) -> str:
    """Describe the effect in whole sentences. Return "" if the table applies the text by hand."""
    whose = "opponent" if effect.who == "opponent" else "your"
    team = team_name or effect.team
    if effect.team:
        target = say(words, "every_player", team=team)
    elif effect.slot:
        target = say(words, f"{whose}_slot", slot=say(words, effect.slot))
    else:
        target = say(words, f"{whose}_{effect.pick}") if effect.pick else ""

    parts = []
    if effect.injury or effect.out or effect.dice:
        parts.append(say(words, headline(effect)[0], abs(effect.dice), target=target))
    if effect.tokens:
        parts.append(say(words, f"{whose}_{'gain' if effect.tokens > 0 else 'loss'}", abs(effect.tokens)))
    if effect.no_stacks:
        parts.append(say(words, f"{'team' if effect.team else whose}_no_stacks", team=team))
    return " ".join(parts)


def headline(effect: Effect, words: Words = NO_WORDS) -> tuple[str, str, str]:
    """Return the main effect as a card shows it: its kind, a large word and a small word."""
    if effect.injury or effect.out:
        kind = "injury" if effect.injury else "out"
    elif number := effect.dice or effect.tokens:
        unit = "dice" if effect.dice else "tokens"
        change, sign = ("more", "+") if number > 0 else ("fewer", "–")
        return f"{change}_{unit}", f"{sign}{abs(number)}", say(words, unit, abs(number))
    else:
        kind = "no_stacks" if effect.no_stacks else "by_hand"
    return kind, say(words, f"{kind}_large"), say(words, f"{kind}_small")


def mood(effect: Effect) -> Literal["good", "bad", "mixed"]:
    """Rate the card for its holder or, if it is Team News, for whoever has that team's players."""
    harms = effect.out or effect.injury or effect.no_stacks or effect.dice < 0 or effect.tokens < 0
    helps = effect.dice > 0 or effect.tokens > 0
    if helps == harms:
        return "mixed"
    is_good = helps if effect.who == "self" else harms
    return "good" if is_good else "bad"
