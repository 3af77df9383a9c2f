"""The rules of Huck + Monster."""
