"""The calculators of Larger Than Life."""
