"""A Huddle season as tables and sentences."""
