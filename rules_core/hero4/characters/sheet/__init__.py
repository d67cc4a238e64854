"""A character sheet: the stored document, its costs, its faults, and the edits that change it."""
