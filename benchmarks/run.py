"""Every speed and memory target, as ratios of whole processes in one run. Exit status 1 means a miss."""

import argparse
import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import editing
import inputs
import phones
import photos
from measure import Cost, Job, measure

HERE = Path(__file__).resolve().parent
PROGRAM = str(Path(sysconfig.get_path("scripts")) / "huddle")
PEER = "protograf==0.5.2"
_ONE_CORE = {"LOKY_MAX_CPU_COUNT": "1"}
_READ_CSV = "import csv, sys; list(csv.DictReader(open(sys.argv[1])))"
_READ_WORKBOOK = (
    "import python_calamine, sys; "
    "python_calamine.load_workbook(sys.argv[1]).get_sheet_by_index(0, load_merged_cells=False).to_python()"
)

HUDDLE = {
    "120 players": "print players",
    "220 cards": "print cards --deck 220.yaml",
    "2,200 cards": "print cards --deck 2200.yaml",
    "kit": "print kit",
    "images": "print images",
    "JPEG photos": "print players --deck jpeg.yaml -o {job}.pdf",
    "PNG photos": "print players --deck png.yaml -o {job}.pdf",
    "rankings, 150 columns": "deck import wide.csv --preview",
    "rankings, workbook": "deck import wide.xlsx --preview",
    "standings": "ledger standings --ledger long.jsonl",
    "standings, twelve": "ledger standings --ledger twelve.jsonl",
    "standings, tenfold": "ledger standings --ledger tenfold.jsonl",
    "standings, 32 in pools": "ledger standings --ledger pools.jsonl",
    "standings, 32 in one pool": "ledger standings --ledger one-pool.jsonl",
    "1,000 token entries": "ledger status --ledger tokens-1000.jsonl",
    "10,000 token entries": "ledger status --ledger tokens-10000.jsonl",
    "100,000 token entries": "ledger status --ledger tokens-100000.jsonl",
    "export": "ledger export --ledger long.jsonl -o {job}.xlsx",
    "recap picture": "print recap --png --ledger long.jsonl -o {job}.png",
    "odds": "ledger odds --ledger drafted.jsonl",
    "balance": "deck balance",
    "balance, one core": "deck balance",
}
PYTHON = {
    "import click": ["-c", "import click"],
    "floor, rankings": ["-c", _READ_CSV, "wide.csv"],
    "floor, workbook": ["-c", _READ_WORKBOOK, "wide.xlsx"],
    "floor, 120": [str(HERE / "floor.py"), "120", "floor.pdf"],
    "floor, 2,200": [str(HERE / "floor.py"), "2200", "floor.pdf"],
    "codecs, images": [str(HERE / "codec_floor.py"), "pages.pdf"],
    "codecs, JPEG photos": [str(HERE / "codec_floor.py"), "jpeg-*.jpg"],
    "codecs, PNG photos": [str(HERE / "codec_floor.py"), "png-*.png"],
}
TIME_RATIOS = (
    ("120 players", "floor, 120", 2.5),
    ("120 players", "peer, 120", 0.15),
    ("2,200 cards", "floor, 2,200", 0.8),
    ("images", "codecs, images", 1.3),
    ("JPEG photos", "codecs, JPEG photos", 1.3),
    ("PNG photos", "codecs, PNG photos", 1.3),
    ("kit", "peer, 220", 0.5),
    ("rankings, 150 columns", "floor, rankings", 3),
    ("rankings, workbook", "floor, workbook", 2),
    ("standings", "import click", 4),
    ("standings, twelve", "import click", 3),
    ("standings, 32 in pools", "import click", 3),
    ("standings, 32 in one pool", "import click", 3),
    ("10,000 token entries", "1,000 token entries", 10),
    ("100,000 token entries", "10,000 token entries", 10),
    ("odds", "import click", 15),
    ("balance", "balance, one core", 0.7),  # on two cores or more
    ("2,200 cards", "220 cards", 10),
    ("standings, tenfold", "standings", 10),
)
MEMORY_RATIOS = (
    ("2,200 cards", "220 cards", 10),
    ("standings, tenfold", "standings", 10),
)
MEMORY_CAPS = (
    ("rankings, workbook", 300),
    ("rankings, 150 columns", 300),
    ("2,200 cards", 150),
    ("odds", 200),
    ("PNG photos", 300),
)
PHOTO_PDFS = (("JPEG photos", 25, 300), ("PNG photos", 25, 300))  # the most MiB, and the least dpi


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


def arguments(name: str) -> list[str]:
    return [word.format(job=name) for word in HUDDLE[name].split()]


def prepare(names: Iterable[str], folder: Path, with_peer: bool) -> dict[str, Job]:
    """The jobs of these names that can be run, with their inputs written."""
    jobs = {}
    for name in names:
        if name in HUDDLE:
            jobs[name] = Job([PROGRAM, *arguments(name)], _ONE_CORE if name.endswith("one core") else {})
        elif name in PYTHON:
            jobs[name] = Job([sys.executable, *PYTHON[name]])
        elif with_peer:
            jobs[name] = Job([peer_python(), str(HERE / "peer.py"), name.split()[1], "peer.pdf"])
    for name, write in inputs.WRITERS.items():
        if any(name in job.command for job in jobs.values()):
            write(folder / name)
    return jobs


def chosen_jobs(word: str) -> list[str]:
    """The jobs of every target that has `word` in the name of one."""
    pairs = [(job, base) for job, base, _ in (*TIME_RATIOS, *MEMORY_RATIOS)]
    groups = [*pairs, *((job,) for job, _ in MEMORY_CAPS)]
    wanted = (group for group in groups if any(word.casefold() in name.casefold() for name in group))
    return list(dict.fromkeys(name for group in wanted for name in group))


def targets(costs: Mapping[str, Cost]) -> Iterator[tuple[str, float | None, float]]:
    """Each target's name, what was measured (None where it could not be), and the most allowed."""
    for job, base, most in TIME_RATIOS:
        if job in costs:
            yield f"{job} / {base}", costs[job].seconds / costs[base].seconds if base in costs else None, most
    for job, base, most in MEMORY_RATIOS:
        if job in costs:
            larger, smaller = costs[job].mib, costs[base].mib if base in costs else None
            yield f"memory of {job} / {base}", larger / smaller if larger and smaller else None, most
    for job, most in MEMORY_CAPS:
        if job in costs:
            yield f"MiB for {job}", costs[job].mib, most


def pdf_targets(folder: Path) -> Iterator[tuple[str, float | None, float]]:
    """Likewise, for the PDFs that the jobs left in `folder`."""
    for job, most, least in PHOTO_PDFS:
        if (pdf := folder / f"{job}.pdf").exists():
            yield f"MiB of PDF for {job}", pdf.stat().st_size / 2**20, most
            yield f"{least} dpi / the least in {job}", least / photos.least_dpi(pdf), 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--no-peer", action="store_true", help="skip protograf, which takes most of the time")
    parser.add_argument("--only", default="", metavar="WORD", help="just the targets with this in their name")
    options = parser.parse_args()
    names, with_phones = chosen_jobs(options.only), options.only.casefold() in "phones"
    with_editing = options.only.casefold() in "editing"
    if not (names or with_phones or with_editing):
        parser.error(f"no target has '{options.only}' in its name; the jobs are {'; '.join(HUDDLE)}")
    system = f"{platform.system()} {platform.machine()}"
    print(f"Python {platform.python_version()}, {system}, {os.cpu_count()} cores.")
    with tempfile.TemporaryDirectory() as folder:
        costs = measure(prepare(names, Path(folder), not options.no_peer), Path(folder), options.rounds)
        rows = [*targets(costs), *pdf_targets(Path(folder))]
        rows += phones.targets(PROGRAM, Path(folder), options.rounds) if with_phones else ()
        rows += editing.targets(PROGRAM, Path(folder), options.rounds) if with_editing else ()
    for name, cost in costs.items():
        print(f"{name:<44}{cost.seconds:8.3f} s" + (f"{cost.mib:6.0f} MiB" if cost.mib else ""))
    print()
    for name, value, most in rows:
        if value is None:
            print(f"{name:<44}not measured")
        else:
            print(f"{name:<44}{value:8.2f}  at most {most:<4g} {'ok' if value <= most else 'MISSED'}")
    return any(value is not None and value > most for _, value, most in rows)


if __name__ == "__main__":
    sys.exit(main())
