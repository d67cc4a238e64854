"""The calculators for computers, vehicles and bases."""
