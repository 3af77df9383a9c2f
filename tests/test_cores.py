import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import loky
import pytest

from huddle.cores import on_all_cores
from huddle.errors import HuddleError


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 2)


def test_several_threads_each_get_their_results_in_order():
    before = dict(os.environ)
    with ThreadPoolExecutor(2) as threads:
        results = threads.map(lambda first: [*on_all_cores(str, range(first, first + 3))], (1, 7))
    assert [*results] == [["1", "2", "3"], ["7", "8", "9"]]
    assert dict(os.environ) == before


def test_a_worker_that_dies_is_an_error_without_a_traceback():
    with pytest.raises(HuddleError):
        [*on_all_cores(os._exit, [1, 1])]


def test_a_script_that_captures_its_output_can_use_all_cores(tmp_path):
    script = """
import contextlib, io, huddle
with contextlib.redirect_stderr(io.StringIO()), contextlib.redirect_stdout(io.StringIO()) as said:
    status = huddle.run("deck", "balance", "--seasons", "2")
print(status, bool(said.getvalue()))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["0", "True"], "")
