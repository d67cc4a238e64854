"""The calculators of Damaging Powers."""
