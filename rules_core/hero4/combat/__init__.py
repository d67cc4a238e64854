"""Perception, time, movement, attacks, damage and recovery."""
