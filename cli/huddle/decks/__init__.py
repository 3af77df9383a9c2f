"""Making, checking, importing, exporting and editing Huddle decks. A deck's YAML is its only state."""
