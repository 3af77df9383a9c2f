"""Everything that a user can do. Use cases take and return plain values, and know no front end."""

from pathlib import Path

OUTPUT = Path("output")  # where files go unless another place is named
