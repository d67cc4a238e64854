"""Dice for every game: reading an expression, rolling it, and its exact odds."""
