"""Printing. `jobs` makes a `Job`; `draw_*` return its files as bytes, and `write_*` save them."""
