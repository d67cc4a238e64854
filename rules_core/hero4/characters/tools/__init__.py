"""The calculators for building and playing characters."""
