"""A season as plain tables and sentences, for the terminal, JSON, Excel and PDF alike."""
