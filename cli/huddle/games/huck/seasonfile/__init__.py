"""The keys of a season file that only Huck + Monster has."""
