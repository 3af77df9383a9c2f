"""Editing a Huddle deck from a page: its YAML stays the only state."""
