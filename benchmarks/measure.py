"""Timing whole processes, turn about, so that a busy moment falls on every one alike."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

# Run as an installed program runs: from compiled bytecode, and on no ledger but the one named.
_ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in ("PYTHONDONTWRITEBYTECODE", "HUDDLE_LEDGER")}

# A child's peak memory starts from its parent's, so a bare interpreter stands between us and the job.
_SPAWNER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(bool(status))
"""


class Job(NamedTuple):
    command: Sequence[str]
    environment: Mapping[str, str] = {}  # on top of ours


class Cost(NamedTuple):
    seconds: float
    mib: float | None  # peak memory, where the system tells it


def once(job: Job, folder: Path) -> Cost:
    command, tells_memory = job.command, hasattr(os, "wait4")
    start = time.perf_counter()
    whole = [sys.executable, "-S", "-c", _SPAWNER, *command] if tells_memory else command
    run = subprocess.run(
        whole, cwd=folder, env={**_ENVIRONMENT, **job.environment}, capture_output=True, text=True
    )
    if run.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{run.stderr}")
    if not tells_memory:
        return Cost(time.perf_counter() - start, None)
    seconds, mib = map(float, run.stdout.split())
    return Cost(seconds, mib)


def measure(jobs: Mapping[str, Job], folder: Path, rounds: int) -> dict[str, Cost]:
    """Each job's median time and highest memory, after one round that warms the caches."""
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for number in range(rounds + 1):
        print(f"Round {number} of {rounds}" if number else "Warming up", file=sys.stderr)
        for name, job in jobs.items():
            costs[name].append(once(job, folder))
    return {
        name: Cost(statistics.median(c.seconds for c in runs[1:]), max(c.mib or 0 for c in runs[1:]) or None)
        for name, runs in costs.items()
    }
