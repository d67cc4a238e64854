"""The calculators for building and using Powers."""
