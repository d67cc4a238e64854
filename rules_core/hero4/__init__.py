"""HERO System 4th Edition."""
