"""Reads a character from a write-up in text."""
