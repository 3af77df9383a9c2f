"""The page and the prompt are one night: whichever takes each turn, the ledger is the same."""

import io

import pytest

from support.served import Served

# Each turn as the page sends it, and as it is typed.
NIGHT = [
    ("pick", {"card": "MIA-QB", "seat": 1, "price": 3}, ["a miaq 3"]),
    ("pick", {"card": "MIA-WR", "seat": 1, "price": 1}, ["Ana", "MIA-WR", 1]),
    ("pick", {"card": "CHI-QB", "seat": 2, "price": 2}, ["ben CHI-QB 2"]),
    ("pick", {"card": "SEA-K", "seat": 2, "price": 1}, ["ben SEA-K 1"]),
    ("end-draft", {}, ["done"]),
    ("news:1:0", {"card": "3"}, [3]),
    ("news:1:1", {"card": "1"}, [1]),
    ("onward", {"sure": "yes"}, ["", 1]),
    ("waiver", {"card": "DEN-K", "seat": 2, "price": 2, "drop": "SEA-K"}, ["ben DEN-K 2 SEA-K"]),
    ("onward", {}, [""]),
    ("claim", {"card": "SEA-K"}, ["ana"]),
    ("onward", {}, []),
    ("onward", {}, [""]),
    ("roll:1:1:QB", {"points": 6}, ["slots", 6]),
    ("roll:1:2:QB", {"points": 5}, [5]),
    ("undo", {}, ["undo"]),
    ("roll:1:2:QB", {"points": 7}, [7]),
    ("roll:1:1:WR", {"points": 2}, [2]),
    ("roll:1:1:K", {"points": 2}, [2]),
    ("roll:1:2:K", {"points": 3}, [3]),
    ("rolloff:1:1:1", {"points": 2}, [2]),
    ("rolloff:1:2:1", {"points": 5}, [5]),
    ("onward", {}, []),
    ("totals", {}, ["totals"]),
    ("total:2:1", {"points": 14}, [14]),
    ("total:2:2", {"points": 15}, [15]),
]


def played(huddle, monkeypatch, name, on_page):
    """A step that asks nothing is left by the page's button, or by the prompt's next answer."""
    huddle(f"ledger new Ana Ben --first-to 2 --ledger {name}")
    boss = Served(name).commissioner
    for turn, (form, values, typed) in enumerate(NIGHT):
        if on_page(turn if typed else turn + 1):
            boss.send(form, **values)
        else:
            monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in typed)))
            assert huddle(f"ledger play --ledger {name}").err == ""
    assert huddle(f"ledger status --json --ledger {name}").json["champion"] == "Ben"
    return [entry["text"] for entry in huddle(f"ledger log --json --ledger {name}").json["entries"]]


@pytest.mark.parametrize(
    "on_page",
    [
        lambda turn: False,
        lambda turn: turn % 2,
        lambda turn: not turn % 2,
        lambda turn: turn < len(NIGHT) // 2,
    ],
    ids=["prompt", "odd turns", "even turns", "first half"],
)
def test_half_on_the_page_and_half_at_the_prompt_gives_one_ledger(huddle, monkeypatch, on_page):
    whole = played(huddle, monkeypatch, "page.jsonl", lambda turn: True)
    assert played(huddle, monkeypatch, "mixed.jsonl", on_page) == whole
