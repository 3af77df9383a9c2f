"""The printed matter of Huck + Monster."""
