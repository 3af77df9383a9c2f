"""`huddle serve` with twelve phones on a long season: its answers, its memory, and what a kill loses."""

import http.client
import itertools
import json
import random
import re
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import inputs
from measure import Job, measure

from huddle.app.league import League

PHONES, ENTRIES, KILLS = 12, 200, 10
POLL_SECONDS = 0.4  # as in screen.js
PAUSE_SECONDS = 0.25  # between entries, on average: far quicker than a table rolls

_LEDGER = "served.jsonl"


class Screen:
    def __init__(self, link: str) -> None:
        parts = urlsplit(link)
        self.path, self.line = parts.path, http.client.HTTPConnection(parts.netloc, timeout=30)

    def ask(self, form: dict[str, object] | None = None, version: str = "") -> str:
        headers = {"X-Version": version, "Content-Type": "application/x-www-form-urlencoded"}
        self.line.request("POST" if form else "GET", self.path, form and urlencode(form), headers)
        answer = self.line.getresponse()
        text = answer.read().decode()
        if answer.status not in (200, 204):
            raise SystemExit(f"The server answered {form} with {answer.status}.")
        return text


def _version(page: str) -> str:
    return re.findall(r'data-version="(\w*)"', page)[0]


def _form(page: str, start: str) -> str:
    return re.findall(rf'name="_form" value="({start}[^"]*)"', page)[0]


class Night:
    """A server, with phones that ask for news as the page's script does."""

    def __init__(self, huddle: str, folder: Path) -> None:
        command = [huddle, "serve", "--ledger", _LEDGER, "--port", "0", "--no-browser", "--json"]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE)
        links = json.loads(self.process.stdout.readline())
        self.boss, self.over = Screen(links["commissioner"]), threading.Event()
        self.seen: list[list[tuple[float, float]]] = [[] for _ in range(PHONES)]  # asked, and answered
        held = itertools.cycle([*links["managers"].values(), links["watch"]])
        self.phones = [
            threading.Thread(target=self._poll, args=each) for each in zip(held, self.seen, strict=False)
        ]
        for phone in self.phones:
            phone.start()

    def _poll(self, link: str, seen: list[tuple[float, float]]) -> None:
        phone, version = Screen(link), ""
        self.over.wait(random.uniform(0, POLL_SECONDS))
        while not self.over.wait(POLL_SECONDS):
            asked = time.perf_counter()
            try:
                version = _version(page) if (page := phone.ask(version=version)) else version
            except (OSError, http.client.HTTPException):
                return
            seen.append((asked, time.perf_counter()))

    def shown_after(self, moment: float) -> float:
        """How long until the last phone had a page that it asked for after this moment."""
        return max(next(got for asked, got in seen if asked > moment) for seen in self.seen) - moment

    def mib(self) -> float | None:
        status = Path(f"/proc/{self.process.pid}/status")
        return int(re.findall(r"VmRSS:\s*(\d+)", status.read_text())[0]) / 1024 if status.exists() else None

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.over.set()
        for phone in self.phones:
            phone.join()


def _entry(number: int, page: str, chance: random.Random) -> dict[str, object]:
    """Five totals of the last week, none level, then five undos. Every one writes to the ledger."""
    if number % 10 >= 5:
        return {"_form": _form(page, "undo")}
    seat = int((form := _form(page, "total:")).rpartition(":")[2])
    return {"_form": form, "points": 60 + seat + 6 * chance.randrange(5)}


def _lost_to_a_kill(huddle: str, folder: Path, chance: random.Random) -> tuple[int, int]:
    """How many of the entries confirmed before a kill at a random moment are lost, and of how many."""
    league, night, confirmed = League(folder / _LEDGER), Night(huddle, folder), []
    known = len(league.read().entries)
    night.boss.path += "week?week=10"
    night.boss.ask()
    threading.Timer(chance.uniform(0.5, 1.5), night.process.kill).start()
    try:
        for number in itertools.count():
            night.boss.ask({"_form": "tokens:10", "seat": 1, "amount": 1, "note": f"{known}-{number}"})
            confirmed.append(f"{known}-{number}")
    except (OSError, http.client.HTTPException):
        night.kill()
    kept = {getattr(entry, "note", "") for entry in league.read().in_force}
    return len(set(confirmed) - kept), len(confirmed)


def _slowest_twentieth(seconds: Sequence[float]) -> float:
    """Their mean, which is more than the time that one in twenty exceeds."""
    return statistics.mean(sorted(seconds)[-len(seconds) // 20 :])


def targets(huddle: str, folder: Path, rounds: int) -> Iterator[tuple[str, float | None, float]]:
    """Each target's name, what was measured, and the most allowed."""
    chance, season = random.Random(1), inputs.season(10, played=9)
    for name in (_LEDGER, "typed.jsonl"):
        inputs.write_ledger(folder / name, season)
    typed = [
        "ledger",
        "score",
        "--week",
        "10",
        "--force",
        "--ledger",
        "typed.jsonl",
    ]
    command = measure({"score": Job([huddle, *typed, "Sample 1=70"])}, folder, rounds)["score"].seconds

    night, answers, moments, memory = Night(huddle, folder), [], [], []
    try:
        page = night.boss.ask({"_form": _form(night.boss.ask(), "onward")})
        page = night.boss.ask({"_form": _form(page, "step:10:Dice"), "sure": "yes"})
        for number in range(ENTRIES):
            time.sleep(chance.uniform(0, 2 * PAUSE_SECONDS))
            form, start = _entry(number, page, chance), time.perf_counter()
            page = night.boss.ask(form)
            moments.append(time.perf_counter())
            answers.append(moments[-1] - start)
            memory.append(night.mib())
        time.sleep(3)
        lag = max(map(night.shown_after, moments))
    finally:
        night.kill()
    assert len(League(folder / _LEDGER).read().lines) == len(season.lines) + ENTRIES
    kills = [_lost_to_a_kill(huddle, folder, chance) for _ in range(KILLS)]
    lost, confirmed = sum(lost for lost, _ in kills), sum(confirmed for _, confirmed in kills)

    slow, early, late = _slowest_twentieth(answers), memory[ENTRIES // 4], memory[-1]
    print(f"{'ledger score':<44}{command:8.3f} s")
    held = f"{late:6.0f} MiB" if late else ""
    print(f"{'phones: an entry, median':<44}{statistics.median(answers):8.3f} s{held}")
    print(f"{'phones: an entry, slowest twentieth':<44}{slow:8.3f} s")
    yield "phones: slowest twentieth / ledger score", slow / command, 1
    yield "phones: seconds until all show an entry", lag, 1
    yield "phones: memory at the end / after a quarter", late / early if late and early else None, 1.1
    yield f"phones: lost of {confirmed} confirmed, {KILLS} kills", lost if confirmed else None, 0
