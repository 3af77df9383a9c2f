"""The effect line of a News card, worded from its fields so that card and ledger cannot disagree."""

from huddle.games.huddle.deck.cards import Effect
from huddle.words import capital, count, dice

_PICKS = {
    "highest": "{whose} highest-rated player",
    "lowest": "{whose} lowest-rated player",
    "choice": "one of {whose} players (you choose)",
}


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
