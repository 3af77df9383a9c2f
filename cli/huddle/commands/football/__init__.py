"""What the commands need to know about Huddle."""
