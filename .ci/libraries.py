"""The versions of our libraries that users get. Run it with the Python in .venv, which has uv.

python .ci/libraries.py lock [--upgrade]    rewrite versions.lock from pyproject.toml
python .ci/libraries.py check               every system and Python that we name has a wheel of each
"""

import os
import runpy
import subprocess
import sys
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUN = runpy.run_path(str(ROOT / "run.py"))
LOCK = RUN["LOCK"]
PYTHONS = [f"3.{minor}" for minor in range(RUN["OLDEST_PYTHON"][1], RUN["NEWEST_PYTHON"][1] + 1)]
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
OLDEST_MACOS = "12.0"


def resolve(*options: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--no-annotate", *options]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def lock(*options: str) -> list[str]:
    """One file for every system, with the tools for tests and checks. Gives what went wrong."""
    everywhere = ["--universal", "--all-extras", "--python-version", PYTHONS[0]]
    header = ["--custom-compile-command", "python .ci/libraries.py lock"]
    done = resolve(*everywhere, *header, "--output-file", LOCK, *options)
    return [done.stderr] if done.returncode else []


def check() -> list[str]:
    """Resolve as each system would, from wheels alone. Gives what went wrong."""
    locked = {line.partition(" ")[0] for line in (ROOT / LOCK).read_text("utf-8").splitlines()}
    faults = []
    for system, python in product(SYSTEMS, PYTHONS):
        target = ["--python-platform", system, "--python-version", python]
        done = resolve(*target, "--only-binary", ":all:", "--constraint", LOCK, "--no-header")
        if done.returncode:
            faults.append(f"{system}, Python {python}: {done.stderr}")
        elif missing := sorted(set(done.stdout.split()) - locked):
            faults.append(f"{system}, Python {python}: {LOCK} lacks {', '.join(missing)}.")
    if not faults:
        print(f"Every library has a wheel for {len(SYSTEMS)} systems, on Python {', '.join(PYTHONS)}.")
    return faults


if __name__ == "__main__":
    job, *options = sys.argv[1:] or ["check"]
    sys.exit("\n".join(lock(*options) if job == "lock" else check()) or 0)
