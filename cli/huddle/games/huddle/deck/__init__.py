"""Huddle's cards as plain records, and their checks."""
