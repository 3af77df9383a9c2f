"""What a prompt of `ledger play` offers while an answer is typed: managers, cards, commands and its words."""

from collections.abc import Iterable, Iterator, Mapping

from huddle.app.night import DONE
from huddle.commands import printing
from huddle.commands.ledger import group
from huddle.commands.terminal import Offers
from huddle.commands.typed import last_word
from huddle.games.questions import Question
from huddle.league.season import Season
from huddle.names import fold

_ALWAYS = ("undo", "help", "quit")
_CARD_FIRST = ("stack", "news")  # the kinds of question whose answers need no manager
_SHORTEST_COMMAND = 2  # letters typed before commands are offered; one is a manager


def offers(season: Season, question: Question) -> Offers:
    own = [*["t"] * bool(question.timer), *[DONE] * question.guarded, *question.turns, *_ALWAYS]
    names = dict.fromkeys((season.names[seat] for seat in season.active), "")
    choices, cards = _labelled(question.choices), _labelled(question.held)

    def complete(line: str) -> Iterator[tuple[str, str]]:
        begun = last_word(line)
        before = line.removesuffix(begun).lower().split()
        if before == ["print"]:
            pools = [dict.fromkeys(printing.group.lazy, "")]
        elif before and before[0] in group.lazy:
            pools = [names, {**cards, **choices}]
        elif before:
            after_price = before[-1].rstrip(",").isdigit()
            pools = [names] * after_price + [choices] + [cards] * (after_price and question.kind != "pick")
            pools += [cards] * (question.kind == "claim")
        else:
            nameless = question.kind in _CARD_FIRST or question.owner or question.takes_numbers
            commands = [*own, "print", *group.lazy] if len(begun) >= _SHORTEST_COMMAND else []
            pools = [choices] if nameless and choices else [names]
            pools += [{word: "" for word in commands if word != "play"}]
        offered = {word: label for pool in pools for word, label in _fitting(begun, pool)}
        yield from offered.items() if not begun.isdigit() or question.kind == "news" else ()

    said = ", ".join("t (timer)" if word == "t" else word for word in own)
    return Offers(complete, f" Tab completes. Also: {said}")


def _labelled(choices: Mapping[str, str]) -> dict[str, str]:
    """Without the word itself, which the menu shows beside its label."""
    return {
        word: label.replace(f"{word}, ", "").removeprefix(word).strip() for word, label in choices.items()
    }


def _fitting(begun: str, pool: Mapping[str, str]) -> Iterable[tuple[str, str]]:
    """Those that begin so, hyphens aside; then those with a word that does, in them or in their label."""
    wanted = fold(begun)
    if wanted.isdigit():
        return [(word, label) for word, label in pool.items() if word.lstrip("TP0") == wanted.lstrip("0")]
    bare = wanted.replace("-", "")
    first = [word for word in pool if fold(word).replace("-", "").startswith(bare)]
    later = [
        word
        for word in pool
        if f" {wanted}" in fold(f"{word} {pool[word].partition('(')[0]}").replace("-", " ")
    ]
    return [(word, pool[word]) for word in dict.fromkeys(first + later)]
