"""Run Huddle Kit from a checkout, with nothing installed but Python.

    python run.py demo      any `huddle` command
    python run.py start     the page, in the leagues' folder, as the files to double-click open it
    python run.py test      the tests; further arguments go to pytest
    python run.py check     ruff, strict mypy and the import rules
    python run.py bench     the benchmarks

The first use makes `.venv` beside this file, and installs what the job needs as versions.lock has it.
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
LOCK = "versions.lock"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
SYSTEMS = "64-bit Windows 10, macOS 12 or Linux of 2019 (glibc 2.28), or a later one"
LEAGUES = "Huddle leagues"
NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS, errno.EINVAL, errno.EBADF)  # on some shared drives


def state(extra: str) -> dict[str, Any]:
    """What tells, without starting it, whether .venv is still as it was set up."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text("utf-8", "replace").splitlines()
    except OSError:
        settings = []
    bases = [line.partition("=")[2].strip() for line in settings if line.startswith("executable")]
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / LOCK).read_bytes()
    return {
        "project": hashlib.sha256(wanted).hexdigest(),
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
    complaints = pip_install(extra, "--constraint", LOCK)
    if complaints and os.environ.get("PIP_NO_INDEX"):  # whoever brings a folder of wheels has chosen versions
        print(f"Your wheels are not those of {LOCK}; trying them as they are ...", file=sys.stderr)
        complaints = pip_install(extra)
    if complaints:
        sys.exit(f"{complaints}\n\nThe libraries could not be installed. {cause_of(complaints)}")
    # pip names the source's folder in UTF-8, which Python before 3.13 reads in the locale's code page.
    # A relative path is plain ASCII, and stays right when the folder is moved.
    for pointer in VENV.glob(f"{LIBRARIES}/*huddle_kit*.pth"):
        pointer.write_text(os.path.relpath(ROOT / "cli", pointer.parent) + "\n")
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "cli"], cwd=ROOT)  # as a wheel's install does


def pip_install(extra: str, *options: str) -> str:
    """Install from wheels alone, since users have no compiler. Gives what pip said if that failed."""
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command += ["--only-binary", ":all:", *options, "--editable", f".[{extra}]" if extra else "."]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode == 0:
        return ""
    return (done.stdout + done.stderr).strip() or f"pip ended with status {done.returncode}."


def cause_of(complaints: str) -> str:
    """Why pip failed, and what to do about it. Offline, it also finds no version, so the order matters."""

    def said(*signs: str) -> bool:
        return any(sign in complaints for sign in signs)

    if said("[Errno 28]", "[WinError 112]"):
        return "The disk is full. Free about 500 MB, and try again."
    if said("[Errno 13]", "[WinError 5]", "[WinError 32]"):
        return "A file in .venv is in use or read-only. Close Huddle Kit's other windows, and try again."
    if said("CERTIFICATE_VERIFY_FAILED"):
        return "The download was not trusted. Check this computer's date, or try on another network."
    if said("ConnectionError", "ProxyError", "TimeoutError", "ProtocolError", "connection broken"):
        return "They could not be downloaded. Check the internet connection, and try again."
    if not said("No matching distribution", "ResolutionImpossible"):
        return "The lines above give the reason."
    if sys.version_info[:2] > NEWEST_PYTHON:
        newest = ".".join(map(str, NEWEST_PYTHON))
        return f"This Python is too new for them. Install Python {newest} in its place."
    if "(ARM64)" in sys.version or sys.maxsize < 2**32:
        return "Some are not made for this kind of Python. Install the 64-bit (x64) one in its place."
    return f"One is not made for this computer. Huddle Kit needs {SYSTEMS}."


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
        checks = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"]]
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
