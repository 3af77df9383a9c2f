"""Printed pieces other than cards, for any game: headed pages, tables, flowing text and folding boxes.

Measures are in points, from the top left corner of the page.
"""
