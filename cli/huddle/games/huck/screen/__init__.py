"""Huck + Monster on a screen."""
