"""Damaging Powers: house rules for attack powers, written for a game that they do not name."""
