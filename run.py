"""Run Huddle Kit from a checkout, with nothing installed but Python.

    python run.py demo      any `huddle` command
    python run.py start     the page, in the leagues' folder, as the files to double-click open it
    python run.py test      the tests; further arguments go to pytest
    python run.py check     ruff, strict mypy and the import rules
    python run.py bench     the benchmarks

The first use makes `.venv` beside this file and installs what the job needs into it.
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import contextlib
import errno
import hashlib
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
LIBRARIES = "Lib/site-packages" if os.name == "nt" else "lib/python*/site-packages"
OLDEST_PYTHON = (3, 11)
LEAGUES = "Huddle leagues"
NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS, errno.EINVAL, errno.EBADF)  # on some shared drives


def state(extra: str) -> dict[str, Any]:
    """What tells, without starting it, whether .venv is still as it was set up."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text("utf-8", "replace").splitlines()
    except OSError:
        settings = []
    bases = [line.partition("=")[2].strip() for line in settings if line.startswith("executable")]
    return {
        "project": hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest(),
        "python": [os.path.realpath(each) for each in (str(PYTHON), *bases) if Path(each).exists()],
        "folder": str(ROOT) if extra else "",  # only the tools' scripts hold the folder's name
        "libraries": [each.name for each in VENV.glob(f"{LIBRARIES}/[!_.]*") if "-" not in each.name],
    }


def changes(extra: str) -> set[str]:
    """The parts of `state` that are not as they were left. More libraries are no change."""
    now = state(extra)
    try:
        then = dict(json.loads(stamp(extra).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {"project"}
    if set(then.get("libraries", ())) <= set(now["libraries"]):
        del now["libraries"]
    return {part for part in now if now[part] != then.get(part)}


def stamp(extra: str) -> Path:
    return VENV / f"installed-{extra or 'huddle'}"


def set_up(extra: str = "") -> None:
    """Install the project and `extra` if need be. A .venv that still works is kept, and needs no internet."""
    if not changes(extra):
        return
    with alone():
        changed = changes(extra)
        afresh = bool(changed & {"libraries", "folder"}) or not works()
        if afresh or "project" in changed:
            print("Setting up in .venv (once; it takes a minute) ...", file=sys.stderr)
            install(extra, afresh)
        for done in {extra, ""}:
            stamp(done).write_text(json.dumps(state(done)))


def works() -> bool:
    try:
        return not subprocess.run([PYTHON, "-I", "-c", "import pip, huddle"], capture_output=True).returncode
    except OSError:
        return False


def install(extra: str, afresh: bool) -> None:
    base = getattr(sys, "_base_executable", sys.executable)  # this one may be in the .venv that is cleared
    if afresh and subprocess.call([base, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(
            f"Python could not make .venv in {ROOT}. Close Huddle Kit's other windows, and see that the "
            "folder is not read-only. On Debian or Ubuntu, install python3-venv. Then try again."
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        remedy = "Check the internet connection and try again."
        if "(ARM64)" in sys.version:
            remedy = "Some are not made for Windows' ARM64 Python; install the 64-bit one in its place."
        sys.exit(f"The libraries could not be installed. {remedy}")
    # pip names the source's folder in UTF-8, which Python before 3.13 reads in the locale's code page.
    # A relative path is plain ASCII, and stays right when the folder is moved.
    for pointer in VENV.glob(f"{LIBRARIES}/*huddle_kit*.pth"):
        pointer.write_text(os.path.relpath(ROOT / "cli", pointer.parent) + "\n")
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "cli"], cwd=ROOT)  # as a wheel's install does


@contextlib.contextmanager
def alone() -> Iterator[None]:
    """A second double-click waits here for the first one's set-up."""
    with Path(__file__).open("rb", buffering=0) as file:
        file.seek(1 << 30)  # Windows locks bytes against readers too, so take one far past the end
        if not locked(file.fileno()):
            print("Waiting for another window to finish setting up ...", file=sys.stderr)
            while not locked(file.fileno()):
                time.sleep(0.5)
        yield


def locked(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in NO_LOCKS
    return True


def documents() -> Path:
    if sys.platform == "win32":  # where it may have another name, or lie in OneDrive
        import ctypes

        found, personal = ctypes.create_unicode_buffer(260), 5
        if ctypes.windll.shell32.SHGetFolderPathW(None, personal, None, 0, found) == 0:
            return Path(found.value)
    return Path.home() / "Documents"


def leagues_folder() -> Path:
    """Where a ledger already is. Else in Documents, where it outlasts this download."""
    places = [documents() / LEAGUES, Path.home() / LEAGUES, ROOT]
    for place in places:
        with contextlib.suppress(OSError):
            if any(place.glob("*.jsonl")):
                return place
    for place in places:
        with contextlib.suppress(OSError):
            place.mkdir(exist_ok=True)
            return place
    return ROOT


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
    folder, script = None, sys.argv[0]
    if job == "start":
        folder, script, args = leagues_folder(), str(ROOT / "run.py"), ["serve", *rest]
        print(f"Your leagues and decks are kept in {folder}", file=sys.stderr)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer
    started = json.dumps([sys.orig_argv[0], sys.executable, script])  # for the hints that `huddle` prints
    environment = {**os.environ, "HUDDLE_LAUNCHER": started}
    return subprocess.call([str(PYTHON), "-P", "-m", "huddle", *args], cwd=folder, env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(130)
