"""Powers, their modifiers and frameworks: what they cost and what they do."""
