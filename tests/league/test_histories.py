"""What holds for any history of a changing league, in either game."""

import random
import re
import shlex
from pathlib import Path

import pytest

import huddle as api

NAMES = ["Ana", "Ben", "Cho", "Dev", "Eve", "Fay", "Gil", "Hal"]
SEEDS = range(12)
TOURNAMENTS = range(100, 106)


class History:
    """Random commands, of which the ledger may refuse any."""

    def __init__(self, seed, capsys):
        self.rng, self.capsys, self.huck = random.Random(seed), capsys, seed % 3 == 2
        size = self.rng.choice([2, 3, 4, 4, 5, 6, 7])
        self.names, self.spare = NAMES[:size], ["Ivy", "Jo", "Kit", "Lu", "Max", "Noa", "Oz", "Pia", "Quin"]
        rules = [f"leaver={self.rng.choice(['bye', 'forfeit'])}"]
        rules += ["semifinals=true", "third_place=true"][: self.rng.randint(0, 2) * (size > 3)]
        if seed >= TOURNAMENTS[0]:
            self.names = NAMES[: (size := self.rng.randint(6, 8))]
            rules += self.rng.sample(["pools=2", "quarterfinals=true", "placement=true"], 2)
        game = "--game huck" if self.huck else "--deck none"
        length = "" if size < 4 and self.rng.random() < 0.5 else f"--weeks {self.rng.randint(2, 4)}"
        assert self.run(f"new {' '.join(self.names)} {game} {length} --rule {' --rule '.join(rules)}")

    def run(self, line):
        status = api.run("ledger", *shlex.split(line))
        self.out, self.err = self.capsys.readouterr()
        assert status in (0, 1), self.err
        return not status

    def filled(self, line):
        """A hint, with a number for each N."""
        if self.huck:
            games = (self.rng.sample([7, self.rng.randint(0, 6)], 2) for _ in range(9))
            numbers = (points for game in games for points in game)
        else:
            numbers = (self.rng.randint(*((1, 3) if "rolloff" in line else (90, 94))) for _ in range(99))
        return re.sub("=N", lambda _: f"={next(numbers)}", line)

    def mishap(self):
        rng = self.rng
        one, other = rng.sample(self.names, 2)
        week = rng.choice(["", "", f"--week {rng.randint(1, 4)}"])
        newcomer = self.spare[0] if self.spare else one
        line = rng.choice(
            [
                *(f"{verb} {one} {week}" for verb in ("postpone", "postpone", "cancel", "forfeit")),
                *[f"score {one}=N {other}=N {week}"] * 3,
                *(f"join {newcomer}", f"leave {one}", f"handover {one} {newcomer}"),
                *(f"score {one}=N {week}", f"matchups {one} {other} {week}", "undo"),
            ]
        )
        if self.run(self.filled(line)) and line.startswith(("join", "handover")):
            self.names.append(self.spare.pop(0))

    def next_step(self):
        """The sentence of `status` on what comes next, and its command."""
        assert self.run("status")
        found = re.search(r"^Next: (.*)\n +huddle ledger (.*)", self.out, re.M)
        return found and found.groups()

    def play(self, steps):
        """Follow the hints between mishaps, and see that each does what it says."""
        for _ in range(steps):
            if self.rng.random() < 0.55:
                self.mishap()
            elif step := self.next_step():
                said, line = step
                if not self.run(self.filled(line)):
                    assert "looks like a repeat" in self.err, (said, line, self.err)
                    continue
                if line.startswith("rolloff"):
                    continue
                week = re.search(r"week \d+|the \w*finals?", said)[0]
                assert re.search(f"Recorded: ({week}|[^:]*place[^:]*): ", self.out), said
                assert "is meant" not in self.err and "was meant" not in self.err, (line, self.err)


@pytest.fixture
def history(huddle, capsys):
    return lambda seed: History(seed, capsys)


@pytest.mark.parametrize("seed", [*SEEDS, *TOURNAMENTS])
def test_every_hint_does_what_it_says_and_every_dump_imports(history, huddle, seed):
    league = history(seed)
    for nth in range(2):
        league.play(12)
        Path("season.yaml").write_text(huddle("ledger dump").out, "utf-8")
        huddle(f"ledger import season.yaml --ledger {nth}.jsonl")
        ours, again = (huddle(f"ledger status --json {more}").json for more in ("", f"--ledger {nth}.jsonl"))
        for status in (ours, again):
            status["schedule"] = [sorted(map(sorted, week)) for week in status["schedule"]]
            status["problems"] = sorted(
                re.sub(r"(?i)entr(y|ies) [\d–, and]+", "", p) for p in status["problems"]
            )
        assert ours == again
        assert len(huddle("ledger log --json").json["entries"]) == Path("league.jsonl").read_text(
            "utf-8"
        ).count('"kind"')
