"""Run Huddle Kit from a checkout, with nothing installed but Python.

    python run.py demo      any `huddle` command
    python run.py test      the tests; further arguments go to pytest
    python run.py check     ruff, strict mypy and the import rules
    python run.py bench     the benchmarks

The first use makes `.venv` beside this file and installs what the job needs into it.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def set_up(extra: str = "") -> None:
    """Install the project and `extra`, unless that was done for this folder and this pyproject.toml."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'huddle'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up in .venv (once; it takes a minute) ...", file=sys.stderr)
    has_pip = PYTHON.exists() and any(SCRIPTS.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv and try again.")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*install, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. Check the internet connection and try again.")
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "cli"], cwd=ROOT)  # as a wheel's install does
    for done in (stamp, VENV / "installed-huddle"):
        done.write_text(wanted)


def as_typed() -> str:
    """This launcher as the user started it, for the hints that `huddle` prints."""
    python = Path(sys.orig_argv[0]).name.removesuffix(".exe")
    return subprocess.list2cmdline([python, sys.argv[0]])


def main(args: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Huddle Kit needs Python 3.11 or newer, from https://www.python.org/downloads/")
    job, rest = (args[0] if args else ""), args[1:]
    if job == "test":
        set_up("test")
        return subprocess.call([str(PYTHON), "-m", "pytest", *(rest or ["-n", "auto"])], cwd=ROOT)
    if job == "check":
        set_up("check")
        checks = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])
        return max(subprocess.call([str(SCRIPTS / tool), *more], cwd=ROOT) for tool, *more in checks)
    set_up()
    if job == "bench":
        return subprocess.call([str(PYTHON), str(ROOT / "benchmarks" / "run.py"), *rest])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer
    environment = {**os.environ, "HUDDLE_COMMAND": as_typed()}
    return subprocess.call([str(PYTHON), "-P", "-m", "huddle", *args], env=environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
