"""Remedies as the options to type, and questions as a terminal asks them."""

import sys
from collections.abc import Callable
from typing import TypeVar

from huddle.commands import terminal
from huddle.commands.hints import hint, quoted
from huddle.errors import HuddleError, Question, Remedy

T = TypeVar("T")
Arguments = list[tuple[str, str]]


def typed(remedy: Remedy) -> str:
    """`--week 2`, or the whole command where the remedy is another job."""
    words = []
    for name, value in remedy.arguments:
        if name:
            words.append("-o" if name == "output" else "--" + name.replace("_", "-"))
        if value:
            words.append(quoted(value))
    return hint(" ".join([remedy.job, *words])) if remedy.job else " ".join(words)


def show_error(error: HuddleError) -> None:
    terminal.warn(str(error))
    for remedy in error.remedies:
        terminal.suggest(f"  {remedy.label}:", typed(remedy), warning=True)


def with_answers(attempt: Callable[[Arguments], T]) -> T:
    """Call `attempt` with the answers so far, until it raises no question.

    Without a terminal, or when the user gives no answer, the question is raised.
    """
    answers: Arguments = []
    while True:
        try:
            return attempt(answers)
        except Question as question:
            at_terminal = sys.stdin is not None and sys.stdin.isatty()
            answer = _ask(question) if at_terminal else None
            if answer is None:
                raise
            answers += answer.arguments


def _ask(question: Question) -> Remedy | None:
    offered = [remedy for remedy in question.remedies if not remedy.job]
    if not offered:
        return None
    by_number = {str(number): remedy for number, remedy in enumerate(offered, 1)}
    terminal.say(str(question))
    for number, remedy in by_number.items():
        terminal.say(f"  {number}. {remedy.label} ({typed(remedy)})")
    while True:
        try:
            number = terminal.ask("Its number; Enter stops")
        except EOFError:
            return None
        if not number or number in by_number:
            return by_number.get(number)
