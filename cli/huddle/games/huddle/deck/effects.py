"""What a News card can do: the fields of an effect, which of them go together, and their words.

A new effect needs a field on `cards.Effect`, a row in `FIELDS`, its words below, and its rule in
`rules/news.py`. Every reader of News takes its keys and ranges from `FIELDS`.
"""

from typing import Any, Literal, NamedTuple

from huddle import limits
from huddle.games.huddle.deck.cards import SLOTS, Effect
from huddle.words import capital, count, dice, listed


class EffectField(NamedTuple):
    says: Literal["whom", "where", "what"]
    kind: Literal["choice", "team", "slot", "number", "flag"]
    choices: tuple[str, ...] = ()
    most: int = 0  # a number goes from minus this to plus this
    on_players: bool = False  # it falls on player cards, so it needs a "where"


FIELDS = {
    "who": EffectField("whom", "choice", ("self", "opponent")),
    "team": EffectField("where", "team"),
    "slot": EffectField("where", "slot", SLOTS),
    "pick": EffectField("where", "choice", ("highest", "lowest", "choice")),
    "dice": EffectField("what", "number", most=limits.NEWS_DICE, on_players=True),
    "out": EffectField("what", "flag", on_players=True),
    "injury": EffectField("what", "flag", on_players=True),
    "tokens": EffectField("what", "number", most=limits.TOKENS),
    "no_stacks": EffectField("what", "flag"),
}
WHERE = tuple(key for key, field in FIELDS.items() if field.says == "where")
WHAT = tuple(key for key, field in FIELDS.items() if field.says == "what")
ON_PLAYERS = tuple(key for key, field in FIELDS.items() if field.on_players)

# Words that set a field by themselves in typed News, such as `opponent:highest:injury`.
KEYWORDS: dict[str, dict[str, Any]] = {
    **{
        word: {key: word} for key, field in FIELDS.items() if field.kind == "choice" for word in field.choices
    },
    **{key: {key: True} for key, field in FIELDS.items() if field.kind == "flag"},
}

_PICKS = {
    "highest": "{whose} highest-rated player",
    "lowest": "{whose} lowest-rated player",
    "choice": "one of {whose} players (you choose)",
}


def does_something(effect: Effect) -> bool:
    """False for a card whose text the table applies by hand."""
    return any(getattr(effect, key) for key in WHAT)


def nonsense(effect: Effect, printed: bool = False) -> str:
    """Why the effect cannot be played, as the rest of a sentence about its card. Empty if it can.

    A card that is to be `printed` may do only one thing to players, for its effect line to say it all.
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


def effect_line(effect: Effect, team_name: str = "") -> str:
    """What the card does, in whole sentences. Empty where the table applies its text by hand."""
    whose = "your opponent’s" if effect.who == "opponent" else "your"
    if effect.team:
        target = f"every {team_name or effect.team} player"
    elif effect.slot:
        target = f"{whose} {effect.slot} slot"
    else:
        target = _PICKS.get(effect.pick, "").format(whose=whose)

    parts = []
    if effect.injury:
        parts.append(f"Season-ending injury to {target}.")
    elif effect.out:
        parts.append(f"{capital(target)} rolls no dice this week.")
    elif effect.dice:
        parts.append(f"{'+' if effect.dice > 0 else '–'}{dice(abs(effect.dice))} for {target} this week.")
    if effect.tokens:
        verb = "gain" if effect.tokens > 0 else "lose"
        subject = f"Your opponent {verb}s" if effect.who == "opponent" else f"You {verb}"
        parts.append(f"{subject} {count(abs(effect.tokens), 'token')}.")
    if effect.no_stacks and effect.team:
        parts.append(f"No stack die for {team_name or effect.team} this week.")
    elif effect.no_stacks:
        parts.append(f"{capital(whose)} stacks give no dice this week.")
    return " ".join(parts)


def headline(effect: Effect) -> tuple[str, str, str]:
    """The main effect as a card shows it: its kind, a large word and a small word."""
    if effect.injury:
        return "injury", "INJURY", "for the season"
    if effect.out:
        return "out", "OUT", "this week"
    for number, one, many in ((effect.dice, "die", "dice"), (effect.tokens, "token", "tokens")):
        unit = one if abs(number) == 1 else many
        if number > 0:
            return f"more_{many}", f"+{number}", unit
        if number < 0:
            return f"fewer_{many}", f"–{-number}", unit
    if effect.no_stacks:
        return "no_stacks", "NO", "stack dice"
    return "by_hand", "READ", "and apply"


def mood(effect: Effect) -> Literal["good", "bad", "mixed"]:
    """What the card is for its holder; for Team News, for whoever has that team's players."""
    harms = effect.out or effect.injury or effect.no_stacks or effect.dice < 0 or effect.tokens < 0
    helps = effect.dice > 0 or effect.tokens > 0
    if helps == harms:
        return "mixed"
    return "good" if helps == (effect.who == "self") else "bad"
