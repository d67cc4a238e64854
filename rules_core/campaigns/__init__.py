"""A campaign as a document: reading it, editing it, and what pages show of it."""
