"""Brings characters in from write-ups and other programs' files."""
