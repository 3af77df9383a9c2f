"""Huddle's own paper: score sheets, boards, tokens, pile labels and the figures of its aids."""
