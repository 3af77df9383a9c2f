"""Where the process starts and ends. Little is imported before Ctrl-C can be caught."""

import io
import os
import sys

_STOPPED = 130  # as shells report Ctrl-C


class _ForgivingOutput(io.FileIO):
    """Standard output or error that stores a write error in `failure`, so that the command can finish."""

    failure: OSError | None = None

    def write(self, data: object, /) -> int:
        assert isinstance(data, bytes | memoryview)
        if not self.failure:
            try:
                return super().write(data)
            except OSError as error:
                self.failure = error
        return len(data)


def _wrap_stream(name: str) -> _ForgivingOutput | None:
    """Replace `sys.stdout` or `sys.stderr` with a `_ForgivingOutput`, unless it is a terminal."""
    stream = getattr(sys, name)
    if stream is not None and stream.isatty():
        return None
    output = (
        _ForgivingOutput(stream.fileno(), "w", closefd=False) if stream else _ForgivingOutput(os.devnull, "w")
    )
    encoding = stream.encoding if stream else "utf-8"
    setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(output), encoding, line_buffering=True))
    return output


def _after_lost_output(failure: OSError) -> int:
    """Return the exit status after a failed output: 0 for a closed pipe or if files were written, else 1."""
    import errno

    from huddle.files import safe

    if failure.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL
        return 0
    done = ", but the command was carried out" if safe.Writes.made else ""
    print(f"Could not write the output: {safe.os_error_cause(failure)}{done}.", file=sys.stderr)
    return 0 if done else 1


def start() -> None:
    """Run the command and exit. Python's last clean-up is skipped: it is a seventh of a short run."""
    status: int | None = None

    def end_at_once() -> None:
        if status is not None:
            sys.stdout.flush()
            os._exit(status)

    try:
        import atexit
        import gc

        atexit.register(end_at_once)  # registered first, it runs after the libraries have tidied up
        gc.set_threshold(1_000_000)  # imports and decks make many lasting objects, and little to collect
        output, _ = _wrap_stream("stdout"), _wrap_stream("stderr")
        from huddle.commands.root import run

        status = run(None)
        sys.stdout.flush()
        if status == 0 and output and output.failure:
            status = _after_lost_output(output.failure)
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps a Ctrl-C that comes while a class is being defined.
        if not isinstance(error.__cause__ or error, KeyboardInterrupt):
            raise
        writes = getattr(sys.modules.get("huddle.files.safe"), "Writes", None)
        kept = "what was already written is kept" if writes and writes.made else "nothing was written"
        print(f"Stopped; {kept}.", file=sys.stderr)
        status = _STOPPED
    sys.exit(status)
