"""Cards: a layout and each card's values give PDF operators, which go on sheets or become images.

A game builds its own `CardSet`, with a layout and drawings to match.
"""
