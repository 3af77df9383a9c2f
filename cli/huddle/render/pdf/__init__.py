"""Drawing. Everything here returns bytes; `files.safe` puts them on disk."""
