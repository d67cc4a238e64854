"""Turns `docs/` and the core into pages. Only `plugin` knows MkDocs."""
