"""Release 1.0.0, taken from the history, to run beside the present code on the same interpreter."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

from measure import Job

VERSION, COMMIT = "1.0.0", "db9f80a"
_ROOT = Path(__file__).resolve().parents[1]


def unpack(folder: Path) -> str:
    """Put the release in `folder`. Returns the reason if that cannot be done."""
    command = ["git", "archive", "--format=zip", COMMIT, "cli", "templates", "cards"]
    try:
        archive = subprocess.run(command, cwd=_ROOT, capture_output=True)
    except OSError:
        return "git is not installed"
    if archive.returncode:
        return f"this copy has no git history with the commit {COMMIT}"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return ""


def job(folder: Path, arguments: list[str]) -> Job:
    """A `huddle` command of the release that was unpacked in `folder`."""
    start = "from huddle.commands.main import start; start()"
    return Job([sys.executable, "-c", start, *arguments], {"PYTHONPATH": str(folder / "cli")})
