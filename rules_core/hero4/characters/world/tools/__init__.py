"""The calculators for lifting, throwing, falling, breaking and hiding."""
