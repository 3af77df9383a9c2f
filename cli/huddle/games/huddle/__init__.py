"""Huddle, the fantasy football game."""
