"""Long work, shared among a process for each of the computer's cores.

Where it is safe they are forked. Elsewhere the pool is loky's: the standard library's would run the caller's
script again in every process, and a script that calls `huddle.run` need not guard against that.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import loky

from huddle.errors import HuddleError

T = TypeVar("T")
R = TypeVar("R")

_SAFE_PATH = "PYTHONSAFEPATH"
_STARTING = threading.Lock()
_inherited: Callable[[Any], Any]  # the work of forked processes, which thus need not be pickled


def on_all_cores(work: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R]:
    """Yields `work(task)` for each task, in order. Any thread may call it.

    Unless they can be forked, the processes take a fifth of a second to start, and `work` is pickled with
    each task. Make tasks long enough to be worth that; a single one is done in this process.
    """
    global _inherited
    workers = min(loky.cpu_count(), len(tasks))
    if workers < 2:
        return map(work, tasks)
    new_pool = loky.ProcessPoolExecutor
    if forkable_cores():
        _inherited, work = work, _do_inherited
        new_pool = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("fork"))
    with _STARTING, _no_imports_from_the_current_folder():
        pool = new_pool(workers, initializer=_follow, initargs=(os.getpid(),))
        return _collected(pool.map(work, tasks), pool)


def forkable_cores() -> int:
    """How many workers can start at once, as copies of this process. Only Linux does that safely."""
    return loky.cpu_count() if sys.platform == "linux" and threading.active_count() == 1 else 0


def _do_inherited(task: object) -> Any:
    return _inherited(task)


def _collected(results: Generator[R, None, None], pool: Any) -> Iterator[R]:
    try:
        yield from results
    except BrokenExecutor:
        raise HuddleError("The work was stopped half way, perhaps for lack of memory; try again.") from None
    finally:
        results.close()  # cancels the tasks that have not begun
        pool.shutdown()


@contextmanager
def _no_imports_from_the_current_folder() -> Iterator[None]:
    """Keep processes started in the block from importing from the current folder, which may be untrusted."""
    before = os.environ.get(_SAFE_PATH)
    os.environ[_SAFE_PATH] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ[_SAFE_PATH]
        else:
            os.environ[_SAFE_PATH] = before


def _follow(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and ends if the parent is killed."""

    def end_with_parent() -> None:
        if os.name == "nt" and (process := multiprocessing.parent_process()):
            process.join()
        else:
            while os.getppid() == parent:
                time.sleep(1)
        os._exit(1)

    atexit.register(gc.freeze)  # else the parent waits a tenth of a second for the collector's last sweep
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
