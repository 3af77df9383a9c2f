"""The process ends without freeing its objects, but only when all else is done."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys, tempfile, threading, time
import huddle.commands.root

def run(arguments):
    run.folder = tempfile.TemporaryDirectory(dir=".")
    threading.Thread(target=lambda: time.sleep(0.1) or print("late", end="")).start()
    {ending}

huddle.commands.root.run = run
from huddle.commands.main import start
start()
"""


@pytest.mark.parametrize(
    ("ending", "status"),
    [("return 0", 0), ("return 2", 2), ("sys.exit(3)", 3), ("raise KeyboardInterrupt", 130), ("1 / 0", 1)],
)
def test_threads_finish_and_libraries_tidy_up_and_the_status_is_kept(tmp_path, ending, status):
    program = PROGRAM.format(ending=ending)
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, check=False)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (status, b"late", [])
