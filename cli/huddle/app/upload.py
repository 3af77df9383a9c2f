"""Files that were dropped on the import screen, with the answers so far."""

import os
import tempfile
import threading
from pathlib import Path, PureWindowsPath

from huddle import limits
from huddle.errors import BadFile, HuddleError, Place, Question
from huddle.files.columns import Answers
from huddle.files.paths import file_stem
from huddle.files.safe import write_file
from huddle.words import listed, shortened


class Upload:
    """The files wait in a temporary folder. `own` is one of the user's, which is read where it is."""

    def __init__(self, own: Path | None = None) -> None:
        self.own, self.files = own, [own] if own else []
        self.answers, self.lock = Answers(), threading.RLock()
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def take(self, data: bytes, name: str) -> None:
        """The file keeps its name, which may say what position or week it lists."""
        given = PureWindowsPath(name)
        with self.lock:
            held = len(data) + sum(file.stat().st_size for file in self.files)
            if len(self.files) >= limits.RANKINGS_FILES or held > limits.RANKINGS_BYTES:
                most = f"{limits.RANKINGS_FILES} files, or {limits.RANKINGS_BYTES // limits.MIB} MiB in all"
                raise HuddleError(f"That is more than the limit of {most}.")
            self._folder = self._folder or tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            suffix = given.suffix.lower() if given.suffix[1:].isalnum() else ""
            file = Path(self._folder.name, str(len(self.files)), file_stem(given.stem) + suffix)
            write_file(file, data)
            self.files.append(file)

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()

    @property
    def names(self) -> str:
        return shortened(listed(file.name for file in self.files), 80)

    def told(self, error: HuddleError) -> str:
        """An error with its places as a person says them: `Row 4`, `Results, row 4`."""
        faults = error.faults if isinstance(error, BadFile | Question) else ()
        lines = (": ".join(filter(None, [self._where(fault.place), fault.text])) for fault in faults)
        return self.plain("\n".join(lines) or str(error))

    def _where(self, place: Place) -> str:
        """A single file needs no name, but its sheet may."""
        name = place.file.removeprefix(str(self.files[0])).strip("[]") if len(self.files) == 1 else place.file
        if not place.line:
            return name
        word = "Line" if place.file.endswith((".yaml", ".yml", ".jsonl")) else "Row"
        return f"{name}, {word.lower()} {place.line}" if name else f"{word} {place.line}"

    def plain(self, text: str) -> str:
        """A message without the folders of the files."""
        for folder in {file.parent for file in self.files} - {Path()}:
            text = text.replace(f"{folder}{os.sep}", "")
        return text
