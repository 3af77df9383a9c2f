"""The browser: parse, call, show. Only this package knows Flask."""
