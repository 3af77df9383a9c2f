"""Seasons in and out of files: the season file, the results table and the dump."""
