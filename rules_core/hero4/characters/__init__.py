"""Characters and what they are built from."""
