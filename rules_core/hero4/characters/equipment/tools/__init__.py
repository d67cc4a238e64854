"""The equipment calculators."""
