"""The keys of a season file that only Huddle has."""
