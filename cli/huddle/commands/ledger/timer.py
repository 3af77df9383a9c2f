"""The one-minute timer of an auction."""

import sys
import time

from huddle.commands import terminal

SECONDS = 60
_BAR = 30


def count_down(label: str) -> None:
    """Count a minute down on one line. Ctrl-C stops the timer, and nothing else."""
    terminal.say(f"{label}: one minute. Ctrl-C stops the timer early.")
    end = time.monotonic() + SECONDS
    try:
        while (left := end - time.monotonic()) > 0:
            if sys.stdout.isatty():
                bar = "#" * round(_BAR * left / SECONDS)
                print(f"\r  {left:2.0f} s [{bar:<{_BAR}}]", end="", flush=True)
            time.sleep(min(left, 0.25))
        ending = "Time! No more bids."
    except KeyboardInterrupt:
        ending = "Timer stopped."
    print(f"\r{ending:<{_BAR + 12}}\a" if sys.stdout.isatty() else ending, flush=True)
