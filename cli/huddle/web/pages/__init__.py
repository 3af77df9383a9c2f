"""The pages. Each is a function from a `PageRequest` to a `Page`, and routes.py lists them."""
