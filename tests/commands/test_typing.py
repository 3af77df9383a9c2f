"""Whatever is typed, at a command or a prompt, gives a result or a clear error."""

import io
import random

import huddle as api
from support.mutation import ROUNDS

COMMANDS = [
    *("score", "rolloff", "forfeit", "matchups", "rename", "set", "void", "accept", "undo", "card", "draft"),
    *("start", "news", "waiver", "claim", "trade", "tokens", "lineup", "stack", "dice", "roster", "odds"),
]
CHANGES = {  # with the number of names that each takes
    **dict.fromkeys(("postpone", "cancel", "join", "leave", "forfeit"), 1),
    **dict.fromkeys(("undo", "summary", "history", "merge", "next"), 0),
    "handover": 2,
}
PIECES = [
    *(
        "Ana",
        "dev",
        "Ben",
        "c",
        "MIA-QB",
        "no-k",
        "CHI-RB",
        "GB-QB:4",
        "rex",
        "T01",
        "P01",
        "p2",
        "FLEX",
        "K",
    ),
    *("0", "1", "2", "9", "96", "-1", "+2", "1,2,3,4,5,6,7", "9" * 30, "²", "٣", "é", "", " ", '"', "\x1b"),
    *("opponent", "highest", "choice", "injury", "out", "tokens", "no-stacks", "auto", "empty", "final"),
]
OPTIONS = ["--week", "--drop", "--player", "--opponent", "--replace", "--weeks", "--rule", "--name"]


def word(rng):
    first, *more = rng.choices(PIECES, k=rng.choice([1, 2, 2, 3]))
    return first + "".join(rng.choice("====:,") + piece for piece in more)


def arguments(rng):
    words = [word(rng) for _ in range(rng.randint(0, 3))]
    option = [rng.choice(OPTIONS), rng.choice(PIECES)] if rng.random() < 0.3 else []
    return [*words, *option, *(["--force"] if rng.random() < 0.3 else [])]


def ending(*typed):
    return api.run("ledger", *typed)


def test_any_arguments(drafted):
    rng = random.Random(3)
    assert {ending(rng.choice(COMMANDS), *arguments(rng)) for _ in range(ROUNDS * 3)} == {0, 1, 2}


def test_any_changes_to_the_league(huddle):
    rng, endings = random.Random(8), set()
    names = ("Ana", "ben", "Cho", "Dev", "Eve", "Fay")
    for number in range(ROUNDS * 2):
        if number % 30 == 0:
            ledger = f"--ledger={number}.jsonl"
            huddle("ledger new Ana Ben Cho Dev --deck none --weeks 2 --rule semifinals=true", ledger)
        command = rng.choice([*CHANGES, "score", "score"])
        typed = [rng.choice(names if rng.random() < 0.9 else PIECES) for _ in range(CHANGES.get(command, 0))]
        typed += [f"{name}={rng.randint(60, 99)}" for name in rng.sample(names[:5], 2) if command == "score"]
        if rng.random() < 0.3:
            typed += (
                rng.choice(["--week", "--replace", "--keep"]),
                rng.choice(["1", "2", "semifinal", word(rng)]),
            )
        typed += ["--force"] if rng.random() < 0.2 else []
        endings.add(ending(command, *typed, ledger))
        assert ending("status", ledger) == 0
    assert endings == {0, 1, 2}


def test_any_answers(drafted, monkeypatch):
    rng = random.Random(5)
    answers = [
        " ".join(
            [*rng.choice([[], [], [], [rng.choice(COMMANDS)]]), *rng.choices(PIECES, k=rng.randint(0, 3))]
        )
        for _ in range(ROUNDS * 2)
    ]
    monkeypatch.setattr("sys.stdin", typed := io.StringIO("\n".join(answers)))
    while typed.tell() < len(typed.getvalue()):
        assert ending("play") == 0
