"""Every speed and memory target, as ratios of whole processes in one run. Exit status 1 means a miss."""

import argparse
import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import inputs
from measure import Cost, measure

HERE = Path(__file__).resolve().parent
PEER = "protograf==0.5.2"


def peer_python() -> str:
    """The peer's own venv, made on first use."""
    venv = HERE / ".venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (venv / "installed").exists():
        print(f"Installing {PEER} in {venv} ...", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True)
        (venv / "installed").touch()
    return str(python)


def prepare(folder: Path, with_peer: bool) -> dict[str, list[str]]:
    """Write the inputs, and give each job's command."""
    inputs.write_deck(folder / "220.yaml", 1)
    inputs.write_deck(folder / "2200.yaml", 10)
    long = inputs.season(10)
    inputs.write_ledger(folder / "long.jsonl", long)
    inputs.write_ledger(folder / "drafted.jsonl", inputs.season(10, played=0))
    inputs.write_ledger(
        folder / "tenfold.jsonl", inputs.corrected_until(inputs.season(52), 10 * len(long.entries))
    )
    print(f"The long season has {len(long.entries)} entries.")

    huddle = str(Path(sysconfig.get_path("scripts")) / "huddle")
    jobs = {
        "import click": [sys.executable, "-c", "import click"],
        "floor, 120": [sys.executable, str(HERE / "floor.py"), "120", "floor.pdf"],
        "floor, 2,200": [sys.executable, str(HERE / "floor.py"), "2200", "floor.pdf"],
        "120 players": [huddle, "print", "players"],
        "220 cards": [huddle, "print", "cards", "--deck", "220.yaml"],
        "2,200 cards": [huddle, "print", "cards", "--deck", "2200.yaml"],
        "kit": [huddle, "print", "kit"],
        "standings": [huddle, "ledger", "standings", "--ledger", "long.jsonl"],
        "standings, tenfold": [huddle, "ledger", "standings", "--ledger", "tenfold.jsonl"],
        "odds": [huddle, "ledger", "odds", "--ledger", "drafted.jsonl"],
    }
    for cards in ("120", "220") if with_peer else ():
        jobs[f"peer, {cards}"] = [peer_python(), str(HERE / "peer.py"), cards, "peer.pdf"]
    return jobs


TIME_RATIOS = (
    ("120 players", "floor, 120", 2.5),
    ("120 players", "peer, 120", 0.2),
    ("2,200 cards", "floor, 2,200", 1.5),
    ("kit", "peer, 220", 0.5),
    ("standings", "import click", 4),
    ("odds", "import click", 15),
    ("2,200 cards", "220 cards", 10),
    ("standings, tenfold", "standings", 10),
)
MEMORY_RATIOS = (("2,200 cards", "220 cards", 10), ("standings, tenfold", "standings", 10))
MEMORY_CAPS = (("2,200 cards", 150), ("odds", 200))


def targets(costs: Mapping[str, Cost]) -> Iterator[tuple[str, float | None, float]]:
    """Each target's name, what was measured (None where it could not be), and the most allowed."""
    for job, base, most in TIME_RATIOS:
        yield f"{job} / {base}", costs[job].seconds / costs[base].seconds if base in costs else None, most
    for job, base, most in MEMORY_RATIOS:
        larger, smaller = costs[job].mib, costs[base].mib
        yield f"memory of {job} / {base}", larger / smaller if larger and smaller else None, most
    for job, most in MEMORY_CAPS:
        yield f"MiB for {job}", costs[job].mib, most


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--no-peer", action="store_true", help="skip protograf, which takes most of the time")
    options = parser.parse_args()
    system = f"{platform.system()} {platform.machine()}"
    print(f"Python {platform.python_version()}, {system}, {os.cpu_count()} cores.")
    with tempfile.TemporaryDirectory() as folder:
        costs = measure(prepare(Path(folder), not options.no_peer), Path(folder), options.rounds)
    for name, cost in costs.items():
        print(f"{name:<44}{cost.seconds:8.3f} s" + (f"{cost.mib:6.0f} MiB" if cost.mib else ""))
    print()
    rows = list(targets(costs))
    for name, value, most in rows:
        if value is None:
            print(f"{name:<44}not measured")
        else:
            print(f"{name:<44}{value:8.2f}  at most {most:<4g} {'ok' if value <= most else 'MISSED'}")
    return any(value is not None and value > most for _, value, most in rows)


if __name__ == "__main__":
    sys.exit(main())
