"""A character as text for people. docs/manual/write-ups.md describes the layout."""
