"""Huddle on a screen."""
