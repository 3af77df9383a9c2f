"""The rules of Huddle."""
