"""Huddle Kit: a printable kit and a season ledger for two tabletop dice games."""
