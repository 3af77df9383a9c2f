"""Paper pieces for any game: headed pages, ruled tables, flowing text, schedules and the kit's cover.

Measures are in points, from the top left corner of the page.
"""
