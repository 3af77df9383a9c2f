"""A Huck + Monster league as tables and sentences."""
