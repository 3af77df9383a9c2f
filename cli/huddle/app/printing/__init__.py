"""Printing. `jobs.start_job` opens a request; `draw_*` return files as bytes, and `write_*` save them."""
