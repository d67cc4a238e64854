"""Lifting, throwing, falling, and breaking and hiding things."""
